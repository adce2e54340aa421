source "$(dirname "$0")/../support/shell.sh"

board() { printf '#######\n#@$ . #\n#######\n'; }
room() { printf '#######\n#@    #\n# $   #\n#     #\n#   . #\n#     #\n#######\n'; }

measures() {
    boxman verify "$@" --json |
        jq -r '[.status, .moves, .pushes, .box_lines, .box_changes, .pushing_sessions, .player_lines] | join(" ")'
}

test_verify_gives_six_measures_of_the_legal_moves() {
    room >pack
    same "$(measures pack --moves drurdldrurd)" 'solved 11 4 4 1 4 11'
    same "$(measures pack --moves drrrrl 2>/dev/null)" 'illegal 4 3 1 1 1 2'
}

test_verify_takes_a_reverse_game_and_counts_no_jump() {
    board >pack
    same "$(measures pack --moves '[rr]LL')" 'solved 2 2 1 1 1 1'
    same "$(measures pack --moves - <<<'[]2r 2L')" 'solved 4 2 1 1 1 2'
    exits 1 'unsolved' boxman verify pack --moves '[rr]ll'
    exits 1 'the jump does not end on free floor' boxman verify pack --moves '[u]'
    exits 1 'move 1 (L) is blocked' boxman verify pack --moves '[r]L'
    exits 2 'bracket' boxman verify pack --moves '[rrLL'
}

test_a_stored_reverse_game_is_read_and_written_however_it_is_laid_out() {
    local long
    long="[$(printf 'rl%.0s' {1..50})]$(printf 'rl%.0s' {1..50})rrLL"
    for game in '[rr]LL' '\n[]rrLL' '\n[]\nrrLL' '\nBack\n[2r]2L' '\nSolution\n[r\nr]L\nL' \
        'Solution: [] rr LL' '\nR\n[rr]LL' "\n$long"; do
        { board && printf '%b\n\nNext\n' "$game" && board && echo RR; } >pack
        local expected
        expected=$(measures pack)
        same "$(grep -c '^solved' <<<"$expected")" 2
        for options in '' --rle; do
            boxman convert pack --to sok ${options:+"$options"} -o copy
            same "$(measures copy)" "$expected"
            same "$(grep -c '^\[' copy)" 1
        done
    done
}

test_optimize_straightens_box_lines() {
    room >pack
    local moves
    moves=$(boxman optimize pack --moves drurdldrurd --for box-lines --threads 2 --json | jq -r .solution)
    same "$(measures pack --moves "$moves")" 'solved 7 4 2 1 2 5'
    exits 2 'moves|pushes' boxman solve pack --optimal box-lines
}

check_all
