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
for script in "$tests"/cli/*_test.sh; do
    echo "-- cli/${script##*/}"
    bash "$script" "$1/boxman.com" || [ $? = 77 ] || status=1
done
exit $status
