source "$(dirname "$0")/../support/window.sh"

# Runs a command while the game is stopped, so that it finds all the input waiting at once.
in_a_stall() {
    kill -STOP "$game"
    "$@"
    kill -CONT "$game"
}

# The system starts to repeat a key after about 0.6 s.
outlast_the_repeat_delay() { sleep 1.2; }

# X11's codes for the places of these keys on a US keyboard.
w=25 s=39 z=52 shift=50

room() { printf '%s\n' '####################' '#                  #' '#@               $.#' '#                  #' '####################'; }

search_for_zebra() {
    keys l slash
    xdotool type 'Zebra %s'
    keys Return Return
}

test_what_is_typed_with_the_key_that_opens_a_field_is_kept() {
    mkdir -p .local/share/boxman/levels
    { room && printf 'Title: Zebra\n\n' && corridor && echo 'Title: Zebra %s'; } >.local/share/boxman/levels/Stripes.sok
    start
    in_a_stall search_for_zebra
    expect_title 'Stripes 2'
    close
}

name_the_level() {
    keys n
    xdotool type 'Near'
    keys Return
    xdotool type 'Ann'
    keys Return n End
    xdotool type ' miss'
    keys Return Return ctrl+s
}

test_text_goes_to_each_of_several_fields_opened_at_once() {
    corridor >pack.sok
    start pack.sok
    keys e
    expect_title Editor
    in_a_stall name_the_level
    expect_title 'Near miss'
    eventually grep -rqx 'Author: Ann' pack.sok .local/share/boxman/levels
    close
}

test_a_paste_in_a_stall_is_made_once() {
    corridor >pack.sok
    start pack.sok
    printf Pasted | xclip -selection clipboard
    keys e n
    expect_title Editor
    in_a_stall keys ctrl+v
    outlast_the_repeat_delay
    keys Return Return
    expect_title 'Pasted — Editor'
    close
}

test_full_screen_is_changed_once_by_a_key_in_a_stall() {
    start
    in_a_stall keys F11
    eventually grep -qs 'full_screen = on' .config/boxman/settings.ini
    outlast_the_repeat_delay
    close
    grep -q 'full_screen = on' .config/boxman/settings.ini
}

hold_right() {
    xdotool keydown Right
    outlast_the_repeat_delay
    xdotool keyup Right
}

test_a_key_held_through_a_stall_moves_once() {
    printf '%s\n' '######' '# .###' '# $###' '#@   #' '######' >pack.sok
    start pack.sok
    in_a_stall hold_right
    keys Up
    expect_title '2 moves, 1 pushes — Solved'
    close
}

test_a_key_typed_many_times_in_a_stall_moves_each_time() {
    room >pack.sok
    start pack.sok
    in_a_stall xdotool key --delay 0 Right Right Right Right Right Right Right
    expect_title '7 moves'
    close
}

test_the_keys_follow_a_change_of_layout() {
    room >pack.sok
    start pack.sok
    setxkbmap fr
    keys Right Right $w
    expect_title '3 moves'
    keys $shift+$w # Shift+Z
    expect_title '0 moves'
    setxkbmap us -variant colemak
    keys Right $s
    expect_title '2 moves'
    keys $shift+$s # Shift+R
    expect_title '0 moves'
    setxkbmap ru -variant ''
    keys Right $w
    expect_title '2 moves'
    keys $z
    expect_title '1 moves'
    setxkbmap us
    close
}

check_all
