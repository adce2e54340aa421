# `solve` on a terminal, where no thread can start: each would want a terabyte of stack.
source "$(dirname "$0")/../support/shell.sh"

[ "$(cat /proc/sys/vm/overcommit_memory)" != 1 ] || skip "this system grants any stack"
(ulimit -s $((1 << 30))) 2>/dev/null || skip "the stack limit cannot be raised"

# The deadline is for a hang, and measures nothing.
on_a_terminal_without_threads() {
    local command
    command=$(printf '%q ' timeout --foreground -s KILL "${BOXMAN_PATIENCE:-60}" "$program" "$@")
    SHELL=bash script -qec "ulimit -s $((1 << 30)); $command" /dev/null </dev/null
}

test_solve_and_optimize_go_without_their_progress_bar() {
    corridor >level.sok
    on_a_terminal_without_threads solve level.sok --threads 4 >log
    on_a_terminal_without_threads optimize level.sok --moves udRRR >>log
    same "$(grep -c 'solved, 3 moves' log)" 2
    # A bar that had started would have wiped its line.
    same "$(grep -c $'\033' log || true)" 0
}

check_all
