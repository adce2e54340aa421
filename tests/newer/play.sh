# A new player's first evening. The program is scripts/play itself.
source "$(dirname "$0")/../support/window.sh"
unset BOXMAN_SYSTEM_LEVELS

test_a_real_level_is_won_and_remembered() {
    solved=$(boxman solve /usr/share/games/cavepacker/maps/microban01_0001.sok --json 2>/dev/null)
    solution=$(jq -er .solution <<<"$solved")
    start
    keys l slash
    xdotool type microban
    keys Return Return
    expect_title 'Microban 1 — 0 moves'
    walk "$solution"
    expect_title Solved
    keys Return
    expect_title 'Microban 2 — 0 moves'
    walk rdd
    expect_title 'Microban 2 — 3 moves'
    close

    start
    keys Return
    expect_title 'Microban 2 — 3 moves'
    close
    progress=$(boxman progress --json 2>/dev/null)
    same "$(jq 'select(.solved) | .best_moves' <<<"$progress")" ${#solution}
    same "$(sed -n '/^boxman:/p' log)" ''
}

check_all
