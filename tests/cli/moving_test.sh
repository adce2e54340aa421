# Export, import, show, backup and restore, between two profiles.
source "$(dirname "$0")/../support/shell.sh"

data=.local/share/boxman config=.config/boxman
[ -z "${BOXMAN_EXE:-}" ] || data=AppData/Boxman config=AppData/Boxman

at() { HOME=$HOME/$1 boxman progress "${@:2}"; }
put() { mkdir -p "$(dirname "$1")" && printf '%b' "$2" >"$1"; }
files() { (cd "$1" && find . -type f ! -name 'progress.db*' -print0 | sort -z | xargs -0r cksum); }
zip_of() { python3 -m zipfile -c "$@"; }

game() { printf '\n%s\n%s\nKind: %s\nCredit: %s\n%b' "$@"; }

everything() {
    corridor
    echo 'Title: Hall'
    game Solution RRR solution own 'Name: a/b: #1\nDate: 2020-02-03\nOrigin: own\n'
    game Solution udRRR solution none 'Origin: solver\n'
    game 'Saved game' 'R*urrdd' 'game in progress' helped ''
    game 'Saved game' '[rrr]L*L' 'game in progress' own ''
    game 'Saved line' urrd line own 'Name: from above\n'
    game Snapshot 'RR*' bookmark own 'Name: nearly\n'
    game Snapshot '[rrr]L*' bookmark own 'Name: backward\n'
}

test_an_export_carries_everything_and_comes_back_the_same() {
    everything >in.sok
    exits 0 'solutions read: 2; levels improved: 1; games that solve nothing: 0' at a import in.sok
    at a export -o a.sok 2>log
    for line in Hall 'Name: a/b: #1' 'Date: 2020-02-03' 'Origin: solver' 'R*urrdd' '[rrr]L*L' \
        'Snapshot (nearly)' '[rrr]L*' 'Name: from above'; do
        grep -qxF "$line" a.sok || fail "no line '$line' in $(<a.sok)"
    done
    same "$(grep -c '^;' a.sok || true)" 0
    at b import a.sok >log
    at b import a.sok >log
    at b export -o - 2>log | cmp - a.sok
    same "$(at b --json | jq -r '"\(.current) \(.best_moves)"')" 'R 3'
}

test_captions_become_names_and_show_turns_the_moves() {
    { corridor && printf '\nBest Solution 3/3\nRRR\n\nSolution by Ann\nudRRR\n\nSolution with help 7/3\nududRRR\n'; } >in.sok
    printf '########\n#      #\n# .  $@#\n#      #\n########\n\n####\n#@$.#\n#####\n' >mirrored.sok
    at a import in.sok >log
    same "$(at a show mirrored.sok --json | jq -c '[.level, .solved, (.solutions[] | .name, .origin, .solution[-3:])]')" \
        '[1,true,"","imported","LLL","Solution by Ann","imported","LLL","","helped","LLL"]
[2,false]'
}

test_somebody_elses_solutions_earn_no_credit() {
    { corridor && printf '\nSolution\nRRR\n'; } >in.sok
    exits 0 'solutions read: 1; levels improved: 0' at a import in.sok --not-mine
    same "$(at a show in.sok --json | jq -c '[.solved, .solutions[].moves]')" '[false,3]'
    exits 2 usage at a export -o out --not-mine
}

credits() { at "$1" show in.sok --json | jq -c '[.solved, .solutions[].origin]'; }
current() { at "$1" --json | jq -r .current; }

test_a_file_that_names_a_solver_is_believed() {
    { corridor && printf '\nSolution (YASS 2.1)\nRRR\n\nSolution\nudRRR\nSolver: Brute\n\nSolution\nududRRR\nOwn solution: no\n'; } >in.sok
    exits 0 'credited to you: 0; kept without credit: 3' at a import in.sok
    same "$(credits a)" '[false,"solver","solver","imported"]'
    same "$(at a export -o - 2>log | grep ^Solution)" 'Solution by the solver (Solution (YASS 2.1))
Solution by the solver
Solution by somebody else'
}

test_where_own_solutions_are_marked_the_others_earn_no_credit() {
    { corridor && printf '\nSolution 3/3\nRRR\n\nSolution 5/3\nudRRR\nOwn solution: yes\n'; } >in.sok
    exits 0 'credited to you: 1; kept without credit: 1' at a import in.sok
    same "$(at a --json | jq .best_moves)" 5
    exits 0 'credited to you: 0' at b import in.sok --not-mine
}

test_an_older_export_does_not_undo_not_mine() {
    { corridor && game Solution RRR solution own 'Origin: imported\n'; } >in.sok
    at a import in.sok --not-mine >log
    at a import in.sok >log
    same "$(credits a)" '[false,"imported"]'
}

test_somebody_elses_unfinished_game_is_only_a_helped_line() {
    { corridor && printf '\nSaved game\nR*R\n'; } >in.sok
    at a import in.sok --not-mine >log
    same "$(current a)" null
    same "$(at a export -o - 2>log | grep -E '^(RR|Kind|Credit)' | xargs)" 'RR* Kind: line Credit: helped'
}

test_other_programs_games_in_progress_are_kept() {
    { corridor && printf '\nSavegame:\nRRl\n\nSnapshot 1/1\n[rrr]L\n'; } >in.sok
    exits 0 'unfinished games kept: 2' at a import in.sok
    same "$(current a)" RRl
    same "$(at a export -o - 2>log | grep -F '*' | xargs)" 'RRl* [rrr]L*'
    { corridor && printf '\nSavegame:\nR*RR\n'; } >in.sok
    at b import in.sok >log
    same "$(at b --json | jq -c '[.current, .best_moves]')" '["R",3]'
}

test_names_and_comments_below_the_moves_survive_an_export() {
    { corridor && printf '\nSolution 3/3\nRRR\n'; } >bare.sok
    { cat bare.sok && printf 'Solution name: straight\nSolution comment: Easy.\nCredit: none\nSolution comment end:\n'; } >in.sok
    at a import bare.sok >log
    at a import in.sok >log
    at a export -o a.sok 2>log
    at b import a.sok >log
    same "$(at b show in.sok | tail -n +2)" '      3 moves, 3 pushes, imported: straight
        Easy.
        Credit: none'
    same "$(credits b)" '[true,"imported"]'
}

test_a_game_that_is_not_used_is_named_by_its_line() {
    { corridor && printf '\nSolution\nRR\n\nSolution\nRuu\n'; } >in.sok
    exits 0 'in.sok: line 8: a game of level 1 was not imported: the moves do not solve' at a import in.sok
    exits 0 'line 11: a game of level 1 was not imported: move 3 (u) is blocked' at a import in.sok
}

test_many_solutions_of_one_level_are_each_kept_once() {
    { corridor && for ((i = 300; i > 0; i--)); do printf '\nSolution\n%d(ud)RRR\n' $i; done; } >in.sok
    exits 0 'levels improved: 1' at a import in.sok
    exits 0 'levels improved: 0' at a import in.sok
    same "$(at a show in.sok --json | jq '.solutions | length')" 300
}

test_a_puzzle_is_exported_once() {
    { corridor && printf '\nSolution\nRRR\n\n########\n#      #\n# .  $@#\n#      #\n########\n\nSolution\nudLLL\n'; } >in.sok
    at a import in.sok >log
    exits 0 ': 1' at a export -o out.sok
    same "$(boxman list out.sok | wc -l)" 1
}

make_backup() {
    { corridor && printf '\nSolution\nRRR\n'; } >in.sok
    at a import in.sok >log
    put a/$data/levels/same.sok same
    put a/$data/levels/mine.sok theirs
    put a/$data/scenes/空.txt ''
    put a/$data/skins/wood/skin.ini theirs
    put a/$data/skins/wood/art/box.png box
    put a/$data/draft.sok draft
    put a/$config/settings.ini '[play]\nvolume = 10\nanimation = fast\n[keys]\nundo = Q\n'
    at a backup -o - >backup.zip 2>log
}

test_a_restore_into_an_empty_profile_gives_the_same_one() {
    make_backup
    at b restore backup.zip >log
    same "$(files b)" "$(files a)"
    same "$(at b --json)" "$(at a --json)"
}

test_a_restore_merges_and_a_second_changes_nothing() {
    make_backup
    at b import "$source_dir/levels/classics.sok" >log
    put b/$data/levels/same.sok same
    put b/$data/levels/mine.sok mine
    put b/$data/skins/wood/skin.ini mine
    put b/$config/settings.ini '[play]\nvolume = 90\n'
    exits 0 '4 files added, 2 under a new name' at b restore backup.zip
    same "$(cd b/$data && cat levels/mine{,' 2'}.sok skins/wood{,' 2'}/skin.ini)" minetheirsminetheirs
    same "$(grep = b/$config/settings.ini | xargs)" 'volume = 90 animation = fast undo = Q'
    same "$(at b --json | jq .best_moves | xargs)" '50 10 3'
    local before
    before=$(files b && at b export -o - 2>log)
    same "$(at b restore backup.zip)" 'progress merged'
    same "$(files b && at b export -o - 2>log)" "$before"
}

test_a_bad_backup_changes_nothing() {
    make_backup
    head -c 400 backup.zip >cut.zip
    exits 2 'cut.zip: the zip file is damaged' at b restore cut.zip
    exits 2 'in.sok: it is not a Boxman backup' at b restore in.sok
    zip_of foreign.zip in.sok
    exits 2 'foreign.zip: it is not a Boxman backup' at b restore foreign.zip
    put levels/new.sok new
    put progress.db 'this is no database, though it has the name'
    zip_of rubbish.zip levels progress.db
    exits 2 'progress.db: cannot be read' at b restore rubbish.zip
    cp a/$data/progress.db .
    put levels/xx/out.sok out
    zip_of escaping.zip levels progress.db
    LC_ALL=C sed -i 's,levels/xx/,levels/../,g' escaping.zip
    exits 2 'points outside' at b restore escaping.zip
    same "$(files b)$(at b --json)" ''
}

check_all
