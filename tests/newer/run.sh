# What `scripts/test newer` does inside its bare Debian 13, which it changes as it likes.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
source "$root/scripts/packages.sh"
cd "$root"

step() {
    current_step=$*
    echo "== newer, at $SECONDS s: $*"
}

# A failed test does not stop the run, since getting this far again takes minutes.
failed=()
attempt() { "$@" || failed+=("$current_step"); }

quietly() {
    local log
    log=$("$@" 2>&1) || { echo "$log" >&2; return 1; }
}

# window_tests FOLDER LIBRARY=VERSION...: on the desktop that the environment names.
window_tests() {
    attempt bash tests/newer/libraries.sh "$1/boxman" "${@:2}"
    attempt run_tests "$1" -R '^window/'
    sed -n '/^Skipped/p' "$1/Testing/Temporary/LastTest.log"
}

step 'scripts/play installs and builds'
quietly scripts/play --version
quietly need_packages "${test_packages[@]}" "${wayland_packages[@]}"
step 'scripts/play plays a real level and remembers it'
attempt bash tests/newer/play.sh scripts/play

step 'the tests'
quietly build build -DBOXMAN_TESTS=ON # the next build has this compiler judge the warnings
attempt bash tests/newer/libraries.sh build/boxman libSDL2-2.0=2.32 libsqlite3=3.46
attempt run_tests build -LE packaging

step "Debian unstable's SDL, SQLite and libxml2"
sed -n 's/ trixie / sid /p' /etc/apt/sources.list >/etc/apt/sources.list.d/sid.list
apt-get update -qq
quietly apt_install --target-release sid libsdl2-dev libsqlite3-dev sqlite3 libxml2-dev
quietly build build-sid "${checked[@]}" "${quick_to_build[@]}"
attempt run_tests build-sid -R '^(formats/|profile/|image/|skin/|render/|ui/input|cli/(corpus|files))'

# Only sdl2-compat loads SDL3.
newest=(libSDL3=3.4 libsqlite3=3.53 libxml2=2.15)
step 'sdl2-compat on X11'
window_tests build-sid "${newest[@]}"
for scale in 1 2; do
    step "sdl2-compat on Wayland at scale $scale"
    BOXMAN_TEST_DESKTOP=wayland BOXMAN_TEST_SCALE=$scale window_tests build-sid "${newest[@]}"
done

step "${#failed[@]} failed"
for name in "${failed[@]}"; do
    echo "FAILED $name"
done
[ ${#failed[@]} = 0 ]
