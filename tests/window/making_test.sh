source "$(dirname "$0")/../support/window.sh"

draw_a_level() {
    keys ctrl+n
    expect_title Editor
    keys ctrl+a Delete p 1 space Right 5 space Right 4 space Right 3 space Right 1 space
}

test_a_level_is_drawn_saved_found_and_solved() {
    start
    draw_a_level
    keys n
    xdotool type 'Zebra %s'
    keys Return Return ctrl+s
    expect_title 'Zebra %s'
    eventually test -s '.local/share/boxman/levels/My levels.sok'
    close
    start
    keys l slash
    xdotool type zebra
    keys Return Return
    expect_title 'My levels 1'
    keys Right
    expect_title Solved
    close
}

test_unsaved_work_survives_a_crash() {
    start
    draw_a_level
    eventually grep -qsF '#@$.#' .local/share/boxman/draft.sok
    kill -9 "$game"
    wait "$game" || true
    start
    keys ctrl+n t Right
    expect_title Solved
    close
}

test_a_saved_sprite_shows_at_once_and_a_broken_one_keeps_the_last() {
    corridor >pack.sok
    paint magenta skin/BOX.png
    start pack.sok --skin ./skin
    keys Up
    eventually locate magenta
    paint cyan skin/BOX.png
    eventually locate cyan
    truncate -s 60 skin/BOX.png
    expect_message BOX.png
    locate cyan
    expect_title '1 moves'
    close
}

check_all
