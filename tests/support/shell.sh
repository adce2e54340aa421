# Sourced by the tests that run the real program, whose path is their first argument.
# Each function that is given to `check` runs in an empty home folder.
set -uo pipefail
program=$(realpath "$1")
source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
if [[ $program == *.com ]]; then
    export BOXMAN_EXE=$program
    program=$source_dir/tests/windows/boxman
fi
scratch=$(mktemp -d)
unset XDG_DATA_HOME XDG_CONFIG_HOME DISPLAY WAYLAND_DISPLAY
export LANGUAGE=en LC_ALL=C.UTF-8 SDL_AUDIODRIVER=dummy BOXMAN_SYSTEM_LEVELS=none
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99
failures=0

stop_jobs() {
    local pids
    pids=$(jobs -p)
    [ -z "$pids" ] || kill "$@" $pids 2>/dev/null
    wait 2>/dev/null
}

finish() {
    stop_jobs
    rm -rf "$scratch"
    [ $failures = 0 ] || exit 1
}
trap finish EXIT

# A status is lost inside "$(...)" and <(...), so a crash or a sanitizer's report is also written down.
boxman() {
    local status=0
    "$program" "$@" || status=$?
    case $status in
    99 | 132 | 134 | 135 | 136 | 139) echo "boxman $*: crashed with status $status" >>"$scratch/crashes" ;;
    esac
    return $status
}

fail() {
    echo "$*" >&2
    exit 1
}

skip() {
    echo "Skipped: $*"
    exit 77
}

# not_on_windows REASON: skips a test there, or the whole file if it is called outside one.
not_on_windows() {
    if [ -n "${BOXMAN_EXE:-}" ]; then
        skip "$@"
    fi
}

check() {
    [ $# -gt 0 ] || fail 'there is no test to run'
    for test; do
        (
            set -eE
            trap 'echo "line $LINENO: $BASH_COMMAND" >&2' ERR
            trap 'status=$?; set +e; trap - ERR; stop_jobs -9; [ $status = 0 ] || cat "$HOME/log" 2>/dev/null; exit $status' EXIT
            export HOME=$scratch/$test
            mkdir "$HOME" && cd "$HOME"
            rm -f "$scratch/crashes"
            "$test"
            [ ! -e "$scratch/crashes" ] || fail "$(<"$scratch/crashes")"
        )
        case $? in
        0) echo "ok $test" ;;
        77) echo "skipped $test" ;;
        *) echo "FAILED $test" && failures=$((failures + 1)) ;;
        esac
    done
}

# Runs the functions whose names begin with test_.
check_all() { check $(compgen -A function test_); }

same() { [ "$1" = "$2" ] || fail "expected '$2', got '$1'"; }

# exits STATUS TEXT COMMAND...: the command ends with that status, and says that text.
exits() {
    local said status=0
    said=$("${@:3}" 2>&1) || status=$?
    [[ $status == "$1" && $said == *"$2"* ]] || fail "${*:3}: expected $1 and '$2', got $status and '$said'"
}

# Waits for a condition. The long deadline is for slow machines, and measures nothing.
eventually() {
    local deadline=$((SECONDS + ${BOXMAN_PATIENCE:-60}))
    while ((SECONDS < deadline)); do
        "$@" && return
        sleep 0.05
    done
    fail "never came true: $*"
}

corridor() { printf '########\n#      #\n#@$  . #\n#      #\n########\n'; }
