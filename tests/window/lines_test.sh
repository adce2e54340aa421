source "$(dirname "$0")/../support/window.sh"

room() { printf '########\n#      #\n#@ $ . #\n#      #\n#      #\n########\n'; }
standing() { boxman progress --json | jq -c '[.solved, .best_moves, .best_pushes]'; }

test_another_push_keeps_the_first_line_after_a_relaunch() {
    room >pack.sok
    start pack.sok
    walk rRud
    keys r
    walk urrD
    expect_title '4 moves, 1 pushes'
    keys z z z z
    walk urrDl
    expect_title '5 moves, 1 pushes'
    close

    start pack.sok
    expect_title '5 moves, 1 pushes'
    keys v Right Return
    expect_title '4 moves, 1 pushes'
    walk R
    expect_title '5 moves, 2 pushes — Solved'
    close
}

test_the_recorded_move_keeps_the_rest_of_the_line() {
    room >pack.sok
    start pack.sok
    walk rRudud
    keys Home
    walk rR
    keys End
    expect_title '6 moves, 1 pushes'
    close
}

test_a_backward_line_joins_the_forward_one() {
    room >pack.sok
    start pack.sok
    walk rR
    keys x
    expect_title '0 moves, 0 pushes — Backward'
    walk rrrl
    expect_title '3 moves, 2 pushes — Solved'
    close
    same "$(standing)" '[true,3,2]'
}

test_backward_play_by_mouse() {
    paint magenta marks/player.png
    room >pack.sok
    start pack.sok --skin ./marks
    keys x
    expect_title Backward
    eventually locate magenta
    drag $((x + 4 * size)) "$y" $((x + 2 * size)) "$y"
    expect_title '3 moves, 2 pushes — Solved'
    close
}

test_keys_follow_a_turned_or_mirrored_view() {
    room >pack.sok
    start pack.sok
    keys o Down Down
    expect_title '2 moves, 1 pushes'
    keys o m Right
    expect_title '3 moves, 2 pushes — Solved'
    close
    same "$(standing)" '[true,3,2]'
}


test_a_restore_shows_in_the_open_level() {
    room >pack.sok
    start pack.sok
    walk rRud
    close
    boxman progress backup -o "$HOME/all.zip" 2>/dev/null
    rm -r "$HOME/.local/share/boxman"
    mkdir -p "$HOME/.config/boxman"
    printf '[keys]\nrestore = F9\n' >"$HOME/.config/boxman/settings.ini"


    start pack.sok
    expect_title '0 moves'
    keys F9
    xdotool type "$HOME/all.zip"
    keys Return
    expect_title '4 moves, 1 pushes'
    close
}

check_all
