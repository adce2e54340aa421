# What -o refuses to destroy, and what a command does when it cannot read all of the progress.
source "$(dirname "$0")/../support/shell.sh"

classics=$source_dir/levels/classics.sok

# survives FILE MESSAGE COMMAND...: the command is refused, and the file keeps its bytes.
survives() {
    local before
    before=$(cksum <"$1")
    exits 2 "$2" boxman "${@:3}"
    same "$(cksum <"$1")" "$before"
}

test_no_output_replaces_the_progress_by_any_name() {
    boxman progress import "$classics" >log
    database=$(find . -name progress.db)
    ln "$database" hard.db
    for name in "$database" "$(dirname "$database")/./progress.db" hard.db; do
        survives "$database" 'keeps your progress' progress export -o "$name"
        survives "$database" 'keeps your progress' progress backup -o "$name"
    done
    survives "$database" 'keeps your progress' render "$classics" -o "$database"
    survives "$database" 'keeps your progress' convert "$classics" --to sok -o "$database"
    survives "$database" 'keeps your progress' skin export dusk -o "$database"
}

test_no_reader_opens_the_progress() {
    boxman progress import "$classics" >log
    ln "$(find . -name progress.db)" pack.sok
    for command in list 'progress import' 'progress restore'; do
        exits 2 'keeps your progress' boxman $command pack.sok
    done
}

test_no_output_replaces_the_levels_that_were_read() {
    cp "$classics" p.sok
    ln p.sok hard.sok
    survives p.sok 'also the input' render p.sok -o p.sok
    survives p.sok 'also the input' render p.sok -o ./hard.sok
    survives p.sok 'also the input' convert p.sok --to sok --level 1 -o p.sok
    mkdir folder
    corridor | tee folder/1.txt >folder/2.txt
    survives folder/1.txt 'also the input' convert folder --to sok -o folder/1.txt
    corridor >one.xsb
    echo rrr >one.sol
    survives one.sol 'also the input' render one.xsb -o one.sol
}

test_a_link_or_standard_input_is_the_same_file() {
    not_on_windows 'neither links nor /dev/stdin are there'
    cp "$classics" p.sok
    ln -s p.sok link.sok
    survives p.sok 'also the input' render p.sok -o link.sok
    survives p.sok 'also the input' render - -o p.sok <p.sok
}

test_no_output_replaces_the_skin_that_was_read() {
    boxman skin new mine 2>log
    boxman skin export ./mine -o mine.zip
    survives mine.zip 'also the input' skin export ./mine.zip -o mine.zip
    survives mine/box.png 'also the input' skin export ./mine -o mine/box.png
    survives mine/box.png 'also the input' render "$classics" --skin ./mine -o mine/box.png
    boxman render "$classics" --skin ./mine -o picture.png
    boxman render "$classics" --skin ./mine -o picture.png
}

test_a_backup_replaces_no_file_that_it_holds() {
    boxman progress import "$classics" >log
    levels=$(dirname "$(find . -name progress.db)")/levels
    mkdir -p "$levels"
    corridor >"$levels/mine.sok"
    survives "$levels/mine.sok" 'also the input' progress backup -o "$levels/mine.sok"
}

test_a_pack_is_rewritten_in_place_only_if_nothing_is_lost() {
    cp "$classics" p.sok
    boxman convert p.sok --to sok --rle -o p.sok
    same "$(boxman verify p.sok --json)" "$(boxman verify "$classics" --json)"
    survives p.sok 'also the input' convert p.sok --to xsb -o p.sok
    survives p.sok 'also the input' convert p.sok --to map -o p.sok
    { echo ':: my own remark' && corridor; } >remark.sok
    survives remark.sok 'also the input' convert remark.sok --to sok -o remark.sok
    echo '{"best": 7, "rows": ["#####", "#@$.#", "#####"]}' >p.json
    survives p.json 'also the input' convert p.json --to sok -o p.json
    echo 'Have fun.' >readme.txt
    zip -q p.zip p.sok readme.txt
    survives p.zip 'also the input' convert p.zip --to sok -o p.zip
}

test_a_conversion_counts_the_games_that_it_leaves_out() {
    exits 0 'saved games left out: 2;' boxman convert "$classics" --to xsb -o p.xsb
    same "$(boxman convert "$classics" --to slc -o p.slc 2>&1)" ''
}

many_solved_levels() {
    python3 - "$1" <<'END'
import sys
for n in range(int(sys.argv[1])):
    marks = format(n, "014b").replace("0", " ").replace("1", "#")
    print(f"{'#' * 40}\n#@$.{' ' * 35}#\n#{' ' * 38}#\n#{marks:38}#\n{'#' * 40}\n\nSolution\nR\n")
END
}

test_progress_is_read_whole_from_a_full_disk() {
    not_on_windows 'there is no limit on the size of files'
    many_solved_levels 8000 >many.sok
    boxman progress import many.sok >log
    same "$(ulimit -f 100 && boxman progress | wc -l)" 8000
    same "$(ulimit -f 100 && boxman progress export -o - 2>/dev/null | grep -c '^R$')" 8000
}

test_progress_that_cannot_be_read_replaces_no_export() {
    boxman progress import "$classics" >log
    boxman progress export -o good.sok 2>log
    boxman progress backup -o good.zip 2>log
    database=$(find . -name progress.db)
    cp "$database" sound.db
    sqlite3 "$database" 'ALTER TABLE puzzle_bookmarks RENAME TO gone'
    survives good.sok 'cannot be read' progress export -o good.sok
    exits 2 'cannot be read' boxman progress

    head -c 4096 sound.db >"$database"
    survives good.sok 'was damaged' progress export -o good.sok
    head -c 4096 sound.db >"$database"
    survives good.zip 'was damaged' progress backup -o good.zip
}

test_progress_that_cannot_be_opened_replaces_no_export() {
    not_on_windows 'every file may be read there'
    boxman progress import "$classics" >log
    boxman progress export -o good.sok 2>log
    chmod 000 "$(find . -name progress.db)"
    if [ "$(id -u)" = 0 ]; then
        boxman() { setpriv --bounding-set -dac_override,-dac_read_search "$program" "$@"; }
    fi
    survives good.sok 'cannot be read' progress export -o good.sok
    survives good.sok 'cannot be read' progress backup -o good.sok
    exits 2 'cannot be read' boxman journey
}

check_all
