# The folders that a player of 1.0 left behind open whole.
source "$(dirname "$0")/../support/window.sh"

released=$source_dir/tests/released-1.0

move_in() {
    cp -r "$released/data" "$released/config" .
    export XDG_DATA_HOME=$HOME/data XDG_CONFIG_HOME=$HOME/config
}

rows() { sqlite3 "$1" 'SELECT * FROM bookmarks; SELECT * FROM scores; SELECT * FROM solutions ORDER BY 1, 2'; }

test_progress_is_all_there() {
    move_in
    cp data/boxman/progress.db original.db
    boxman progress --json >listed 2>log
    cmp listed "$released/progress.jsonl"
    rows original.db >expected
    rows data/boxman/progress.db >found
    cmp expected found
    same "$(<log)" ''
}

test_progress_comes_back_after_1_0_set_it_aside() {
    move_in
    cp data/boxman/progress.db original.db
    mv data/boxman/progress.db data/boxman/progress-damaged.db
    touch data/boxman/progress.db 'data/boxman/progress-damaged 2.db'
    boxman progress --json >listed
    cmp listed "$released/progress.jsonl"
    rows original.db >expected
    rows data/boxman/progress.db >found
    cmp expected found
    same "$(ls data/boxman | xargs)" 'levels progress-merged.db progress.db skins'
}

test_the_game_in_progress_its_redo_the_keys_and_the_skin_are_there() {
    move_in
    start
    keys Return
    expect_title 'First Steps 6 — 4 moves'
    eventually locate '#ff00fe'
    keys y
    expect_title '5 moves'
    keys q q
    expect_title '3 moves'
    close
    same "$(<log)" ''
    cmp config/boxman/settings.ini "$released/config/boxman/settings.ini"
}

test_the_pack_is_there() {
    move_in
    exits 0 '"solved"' boxman verify data/boxman/levels/mine.sok --level 3 --json
    start
    keys l slash m i n e Return Return
    expect_title 'Mine 1'
    close
    cmp data/boxman/levels/mine.sok "$released/data/boxman/levels/mine.sok"
}

check_all
