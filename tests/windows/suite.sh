# Runs the C tests and the command-line tests of a build for Windows, all in one Wine.
#   bash tests/windows/suite.sh build-windows
set -euo pipefail
tests=$(dirname "$0")/..
source "$tests/support/wine.sh"

scratch=$(mktemp -d)
trap 'stop_wine; rm -rf "$scratch"' EXIT
unset DISPLAY WAYLAND_DISPLAY
start_wine "$scratch/wine"
# Wine would put this in place of the one that each test sets.
wine reg delete 'HKCU\Volatile Environment' /v APPDATA /f >/dev/null

status=0
ctest --test-dir "$1" --output-on-failure --no-tests=error -j "$(nproc)" || status=1
printf '%s\0' "$tests"/cli/*_test.sh | xargs -0 -n 1 -P "$(nproc)" bash -c '
    said=$(bash "$1" "$0/boxman.com" 2>&1)
    status=$?
    printf -- "-- cli/%s\n%s\n" "${1##*/}" "$said"
    [[ $status == 0 || $status == 77 ]]' "$1" || status=1
exit $status
