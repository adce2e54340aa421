# The day's copy of the progress file, and the check of a file too large to check at the start.
source "$(dirname "$0")/../support/window.sh"

database=.local/share/boxman/progress.db

has_a_copy() { compgen -G '.local/share/boxman/backups/progress-2*.db' >/dev/null; }

test_damage_to_a_large_file_is_found_and_made_up_for() {
    boxman progress import "$source_dir/levels/classics.sok" >log
    sqlite3 $database 'CREATE TABLE ballast AS SELECT zeroblob(3000000)'
    start
    eventually has_a_copy
    close
    local page
    page=$(sqlite3 $database "SELECT rootpage FROM sqlite_schema WHERE name = 'puzzle_solutions'")
    dd if=/dev/zero of=$database bs=4096 seek=$((page - 1)) count=1 conv=notrunc status=none
    start
    expect_message 'merged with the automatic copy'
    close
    same "$(boxman progress --json | jq .best_moves | xargs)" '50 10'
}

check_all
