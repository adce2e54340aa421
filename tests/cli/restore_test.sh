# Restoring profile a's backup into profile b, which has been used.
source "$(dirname "$0")/../support/shell.sh"

data=.local/share/boxman config=.config/boxman
[ -z "${BOXMAN_EXE:-}" ] || data=AppData/Boxman config=AppData/Boxman
a=a/$data b=b/$data released=$source_dir/tests/released-1.1

at() { HOME=$HOME/$1 boxman progress "${@:2}"; }
put() { mkdir -p "$(dirname "$1")" && printf '%b' "$2" >"$1"; }
files() { (cd "$1" && find . -type f ! -name 'progress.db*' -print0 | sort -z | xargs -0r cksum); }
names() { (cd "$1" && printf '%s|' *); }
titles() { boxman list "$1" --json | jq -r .title | xargs; }
back_up() { at a backup -o backup.zip 2>log; }

sql() {
    python3 -c 'import sqlite3, sys
with sqlite3.connect(sys.argv[1]) as db:
    for row in db.execute(sys.argv[2]): print(*row)' "$@"
}

# level TITLE LENGTH: a corridor, which that many pushes solve.
level() {
    local wall floor
    wall=$(printf '#%.0s' $(seq $(($2 + 4)))) floor=$(printf "%$(($2 - 1))s")
    printf '\n%s\n#@$%s.#\n%s\nTitle: %s\n' "$wall" "$floor" "$wall" "$1"
}

# The section of library.ini for an id, which is its FNV-1a hash.
section() {
    python3 -c 'import sys
hash = 0xcbf29ce484222325
for byte in sys.argv[1].encode(): hash = (hash ^ byte) * 0x100000001b3 % 2**64
print("%016x" % hash)' "$1"
}

mark() {
    python3 -c 'import configparser, sys
ini = configparser.ConfigParser()
ini.read(sys.argv[1])
print(ini.get(*sys.argv[2:], fallback="none"))' $b/library.ini "$(section "$1")" "$2"
}

state() { files b && at b export -o - 2>log && sql $b/progress.db 'SELECT * FROM places'; }

restore_twice() {
    at b restore "${1:-backup.zip}" >log
    local once
    once=$(state)
    same "$(at b restore "${1:-backup.zip}")" 'progress merged'
    same "$(state)" "$once"
}

test_the_packs_that_the_game_adds_to_are_merged() {
    mkdir -p $a/levels $b/levels
    { level 2030-01-01 1 && level 2030-01-02 2; } >$a/levels/daily-puzzles.sok
    { level 2030-01-02 2 && level 2030-01-03 3; } >$b/levels/daily-puzzles.sok
    { level 1 4 && level 2 5; } >$a/levels/endless-easy.sok
    level 1 6 >$b/levels/endless-easy.sok
    level Theirs 7 >$a/levels/Pasted.sok
    { echo ':: my remark' && level Mine 8; } >$b/levels/Pasted.sok
    back_up && restore_twice
    same "$(names $b/levels)" 'Pasted.sok|daily-puzzles.sok|endless-easy.sok|'
    same "$(titles $b/levels/daily-puzzles.sok)" '2030-01-02 2030-01-03 2030-01-01'
    same "$(titles $b/levels/endless-easy.sok)" '1 2 3'
    same "$(titles $b/levels/Pasted.sok)" 'Mine Theirs'
    same "$(head -1 $b/levels/Pasted.sok)" ':: my remark'
}

test_a_daily_pack_that_cannot_be_merged_is_kept_beside() {
    put $a/levels/daily-puzzles.sok "$(level 2030-01-01 1)"
    put $b/levels/daily-puzzles.sok 'no level'
    back_up && restore_twice
    same "$(<$b/levels/daily-puzzles.sok)" 'no level'
    cmp $a/levels/daily-puzzles.sok "$b/levels/daily-puzzles 2.sok"
}

test_marks_are_merged_and_the_players_own_stand() {
    put $a/library.ini "[$(section own:x.sok)]\nname = Old\nfavourite = 1\n"
    put $b/library.ini "[$(section own:x.sok)]\nname = New\n"
    put $a/author.txt Ann
    put $b/author.txt Bob
    back_up && restore_twice
    same "$(mark own:x.sok name) $(mark own:x.sok favourite) $(<$b/author.txt)" 'New 1 Bob'
    same "$(find b -name '* 2*')" ''
}

test_all_that_pointed_at_a_renamed_pack_follows_it() {
    put $b/levels/yard.sok "$(level Unrelated 2)"
    mkdir a && cp -r "$released"/backup.zip . && at a restore backup.zip >log
    put $a/levels/yard.sol RRR
    printf '[%s]\nlegend = mine\n' "$(section yard.sok)" >>$a/library.ini
    sql $a/progress.db "REPLACE INTO places SELECT 'own:yard.sok', 1, board, 'Yard' FROM boards LIMIT 1"
    back_up && restore_twice
    same "$(names $b/levels)" 'spare.sok|yard 2.sok|yard 2.sol|yard.sok|'
    same "$(sed 's/yard 2.sok/yard.sok/' $b/draft.sok)" "$(<$a/draft.sok)"
    same "$(head -1 $b/draft.sok)" 'Collection: yard 2.sok'
    same "$(mark 'own:yard 2.sok' favourite) $(mark own:yard.sok favourite)" '1 none'
    same "$(mark 'yard 2.sok' legend) $(mark yard.sok legend)" 'mine none'
    same "$(sql $b/progress.db "SELECT pack FROM places WHERE pack LIKE '%yard%'")" 'own:yard 2.sok'
}

test_all_that_pointed_at_a_renamed_skin_follows_it() {
    put $a/skins/wood/box.png theirs
    put $a/skins/ash/skin.ini 'base = Wood\n'
    put $a/skins/stone.zip theirs
    put $a/skins/moss/skin.ini '[skin]\nbase = stone\n'
    put $a/skins/loop/skin.ini 'base = pool\n'
    put $a/skins/pool/skin.ini 'base = loop\n'
    put a/$config/settings.ini '[window]\nskin = wood\n'
    put skin.ini 'base = wood\n' && python3 -m zipfile -c $a/skins/elm.zip skin.ini
    put $b/skins/wood/wall.png mine
    put $b/skins/Stone/wall.png mine
    back_up && restore_twice
    same "$(names $b/skins)" 'Stone|ash|elm.zip|loop|moss|pool|stone 2.zip|wood|wood 2|'
    python3 -m zipfile -e $b/skins/elm.zip elm
    same "$(<elm/skin.ini)" 'base = wood 2'
    same "$(names $b/skins/wood)" 'wall.png|'
    same "$(grep -h = $b/skins/{ash,moss}/skin.ini b/$config/settings.ini | xargs)" \
        'base = wood 2 base = stone 2 skin = wood 2'
}

test_a_restore_changes_nobodys_word_on_whose_a_solution_is() {
    { corridor && printf '\nSolution\nRRR\n'; } >in.sok
    at a import in.sok >log
    at b import in.sok --not-mine >log
    back_up && restore_twice
    same "$(at b show in.sok --json | jq .solved)" false
    at b backup -o disowned.zip 2>log
    at a restore disowned.zip >log
    at c restore disowned.zip >log
    same "$(at a show in.sok --json | jq .solved) $(at c show in.sok --json | jq .solved)" 'true false'
    sql $a/progress.db 'UPDATE puzzle_solutions SET origin = 0' # as if it had been played
    back_up && restore_twice
    same "$(at b show in.sok --json | jq .solved)" true
}

test_any_name_comes_back_as_itself() {
    not_on_windows 'it does not allow these names'
    for name in 'Set 1: why?.sok' 'a\b.sok' 'a\..\b.sok' 'end\' 'b\.' con.sok $'caf\xe9.sok' $'a\1b'; do
        put "$a/levels/$name" x
    done
    put "$a/levels/$(printf 'deep/%.0s' {1..20})x.sok" x
    back_up && restore_twice
    same "$(files b)" "$(files a)"
    same "$(at a restore backup.zip)" 'progress merged'
}

# rezip ZIP PREFIX SEPARATOR [EXTRA_ENTRY...]: streams it as other tools do, with sizes after the data.
rezip() {
    python3 -c 'import sys, zipfile
source, prefix, separator, *extra = sys.argv[1:]
with zipfile.ZipFile(source) as old, zipfile.ZipFile(sys.stdout.buffer, "w") as new:
    for name in extra: new.writestr(name, "")
    for name in old.namelist():
        with new.open((prefix + name).replace("/", separator), "w", force_zip64=True) as entry:
            entry.write(old.read(name))' "$@" | cat >again.zip
}

test_the_backup_of_1_1_restores_whole_however_it_is_zipped() {
    python3 -m zipfile -e "$released/backup.zip" unzipped
    mv unzipped/settings.ini .
    restores_whole() {
        rm -rf b
        exits 0 '6 files added' at b restore "$1"
        cmp settings.ini b/$config/settings.ini
        same "$(files $b | grep -v settings.ini)" "$(files unzipped)"
        same "$(at b --json | jq -c '[.title, .solved, .best_moves, .current]')" \
            "$(jq -c '[.title, .solved, .best_moves, .current]' "$released/progress.jsonl")"
    }
    restores_whole "$released/backup.zip"
    rezip "$released/backup.zip" '' / && restores_whole again.zip
    rezip "$released/backup.zip" ./ / ./ && restores_whole again.zip
    rezip "$released/backup.zip" top/ '\' 'top\levels\' && restores_whole again.zip
    rezip "$released/backup.zip" top/ / top/ top/levels/ top/levels/.DS_Store \
        top/levels/._yard.sok __MACOSX/top/._progress.db
    restores_whole again.zip
}

test_names_in_the_code_page_of_windows_are_read() {
    rezip "$released/backup.zip" '' / levels/XXXXXXXXXXXXXXXXXXXXXXXX.sok
    python3 -c 'import re
zip = open("again.zip", "rb").read().replace(b"X" * 24, "我的推箱子关卡合集第一部".encode("gbk"))
open("again.zip", "wb").write(re.sub(b"(PK\1\2.)\3", b"\\1\0", zip))'
    at b restore again.zip >log
    [ -e $b/levels/我的推箱子关卡合集第一部.sok ]
}

test_no_entry_leaves_the_profile_and_a_damaged_name_is_found() {
    for name in ../x levels/../../x /x 'levels\..\..\x' 'levels/..\..\x' C:x; do
        rezip "$released/backup.zip" '' / "$name"
        exits 2 'points outside' at b restore again.zip
    done
    LC_ALL=C sed '0,/spare.sok/s//spore.sok/' "$released/backup.zip" >damaged.zip
    exits 2 'the zip file is damaged' at b restore damaged.zip
    same "$(files b)" ''
}

test_links_do_not_spoil_a_backup_and_the_live_database_is_not_read() {
    not_on_windows 'it has no such links'
    mkdir -p $a/levels one two
    at a >log 2>&1
    ln $a/progress.db $a/levels/hard.sok
    ln -s ../progress.db-shm $a/levels/soft.sok
    ln -s nowhere $a/levels/gone.sok
    ln -s "$PWD/one" $a/levels/one && ln -s ../two one/two && ln -s ../one two/one
    put two/x.sok x
    back_up && restore_twice
    same "$(cd $b/levels && find . -type f)" ./one/two/x.sok
    exits 2 'left alone' at a restore $a/progress.db
}

test_unsaved_work_that_was_not_read_whole_is_not_deleted() {
    at a restore "$released/backup.zip" >log
    mkdir -p $b
    head -c 40000 $a/progress.db >$b/progress-unsaved.db
    cp $a/progress.db "$b/progress-unsaved 2.db"
    sql "$b/progress-unsaved 2.db" 'PRAGMA user_version = 99'
    at b >log
    head -c 40000 $a/progress.db | cmp - $b/progress-damaged.db
    [ -e "$b/progress-unsaved 2.db" ]
}

check_all
