source "$(dirname "$0")/../support/window.sh"

data=.local/share/boxman
annotated=$(cd "$(dirname "${BASH_SOURCE[0]}")/../profile" && pwd)/annotated.sok

new_level() {
    keys ctrl+n
    expect_title Editor
}

has_draft() { grep -qsF -- "$1" $data/draft*.sok; }

test_mirroring_and_undoing_changes_nothing_but_the_level() {
    install -D -m 644 "$annotated" $data/levels/mine.sok
    start $data/levels/mine.sok
    keys e
    expect_title Editor
    keys m ctrl+s
    eventually grep -qx LLL $data/levels/mine.sok
    keys ctrl+z ctrl+s
    eventually cmp -s "$annotated" $data/levels/mine.sok
    close
}

test_two_windows_keep_their_own_drafts() {
    start
    local first=$game
    new_level
    keys 1 space Right 5 space Right 4 space Right 3 space Right 1 space
    eventually has_draft '#@$.#'
    start
    new_level
    keys 1 space Right 3 space Right 4 space Right 5 space Right 1 space
    eventually has_draft '#.$@#'
    keys ctrl+s
    eventually grep -qsF '#.$@#' "$data/levels/My levels.sok"
    close
    kill -9 "$first"
    wait "$first" || true
    start
    new_level
    keys t Right
    expect_title Solved
    close
}

test_a_fifo_among_the_levels_is_passed_over() {
    mkdir -p $data/levels
    mkfifo $data/levels/pipe.sok
    { echo '; Zebra' && corridor; } >$data/levels/zoo.sok
    start
    keys l slash
    xdotool type --delay 50 zebra
    keys Return Return
    expect_title 'zoo 1'
    close
}

check_all
