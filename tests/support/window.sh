# Sourced by the tests that drive the real window, on an X server of their own.
# BOXMAN_TEST_DESKTOP=wayland puts the game on Wayland, where BOXMAN_TEST_SCALE may be 2.
# Places and sizes are in the window's own units at any scale.
source "$(dirname "${BASH_SOURCE[0]}")/shell.sh"

scale=${BOXMAN_TEST_SCALE:-1}
Xvfb -displayfd 3 -screen 0 $((1280 * scale))x$((800 * scale))x24 -nolisten tcp -noreset \
    3>"$scratch/display" 2>/dev/null &
eventually test -s "$scratch/display"
export DISPLAY=:$(<"$scratch/display")

find_window() { window=$(xdotool search --onlyvisible --all --pid "$game" --name Boxman 2>/dev/null); }
title() { xdotool getwindowname "$window"; }

# x11_only REASON: ends a test on Wayland, where it cannot run.
x11_only() { :; }

[ "${BOXMAN_TEST_DESKTOP:-x11}" = x11 ] || source "$source_dir/tests/support/wayland.sh"

# Takes over the game that was last put in the background.
adopt() {
    game=$!
    eventually find_window
    xdotool windowmove "$window" 0 0 windowfocus --sync "$window"
    eventually has_drawn
}

start() {
    "$program" "$@" 2>>"$HOME/log" &
    adopt
}

# SDL takes SIGTERM as it does the close button.
close() {
    kill "$game"
    wait "$game"
}

keys() { xdotool key --delay 20 "$@"; }
walk() { keys $(sed 's/[lL]/Left_/g; s/[uU]/Up_/g; s/[rR]/Right_/g; s/[dD]/Down_/g; s/_/ /g' <<<"$1"); }
point() { xdotool mousemove $(($1 * scale)) $(($2 * scale)) "${@:3}"; }
click() { point "$1" "$2" click "${3:-1}"; }
drag() { point "$1" "$2" mousedown 1 mousemove $(($3 * scale)) $(($4 * scale)) mouseup 1; }

title_has() { [[ $(title) == *"$1"* ]]; }
expect_title() { (eventually title_has "$1") || fail "the title is '$(title)'"; }
expect_message() { eventually grep -qF -- "$1" "$HOME/log"; }

has_drawn() { [ "$(import -silent -window "$window" -format %k info:)" -gt 8 ]; }

# Sets x and y to the middle of the pixels of one colour; fails if there are none.
locate() {
    local width height left top
    IFS='x+' read -r width height left top < <(import -silent -window "$window" miff:- |
        convert - -fill black +opaque "$1" -format '%@\n' info: 2>/dev/null)
    x=$(((left + width / 2) / scale)) y=$(((top + height / 2) / scale)) size=$((width / scale))
    [ "$width" -gt 8 ]
}

paint() { mkdir -p "$(dirname "$2")" && convert -size 32x32 "xc:$1" "PNG32:$2"; }

# plays_to_a_win PROGRAM: an installed copy finds its levels, skins and languages.
plays_to_a_win() {
    program=$1
    cd /
    start --level 1 --lang zh
    keys Right
    expect_title Solved
    close
    same "$(cat "$HOME/log")" ''
    cd "$HOME"
}
