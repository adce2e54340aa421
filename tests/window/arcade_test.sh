source "$(dirname "$0")/../support/window.sh"

test_beans_is_won_played_again_and_paused() {
    printf '3,6\r\n111111\r\n1A0001\r\n111111' >scene.txt
    start beans scene.txt --seed 1
    expect_title 'Score 0'
    keys Right
    expect_title 'Score 3 — You win'
    keys Return
    expect_title 'Score 0'
    keys Left space
    expect_title Paused
    close
}

test_beans_is_won_by_a_click() {
    echo '5,5 11111 1A011 11011 11111 11111' >scene.txt
    start beans scene.txt --seed 1
    expect_title 'Score 0'
    eval "$(xdotool getwindowgeometry --shell "$window")"
    click $((WIDTH / scale / 2)) $((HEIGHT / scale / 2))
    expect_title 'Score 2 — You win'
    close
}

test_beans_is_lost_to_a_monster() {
    echo '3,7 1111111 1A0M001 1111111' >scene.txt
    start beans scene.txt --seed 1
    keys d
    expect_title 'Game over'
    close
}

test_snake_pauses_on_any_idle_key_and_ends_at_the_wall() {
    start snake --seed 1
    keys Right x
    expect_title Paused
    keys Up
    expect_title 'Game over'
    keys Return
    eventually eval '! title_has "Game over"'
    close
}

check_all
