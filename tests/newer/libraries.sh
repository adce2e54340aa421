# libraries.sh PROGRAM LIBRARY=VERSION...: the running game has loaded each, at that version or later.
source "$(dirname "$0")/../support/window.sh"
wanted=("${@:2}")

test_the_game_has_loaded_the_libraries_under_test() {
    start
    for pair in "${wanted[@]}"; do
        file=$(grep -m 1 -o "/usr/.*/${pair%=*}\.so.*" "/proc/$game/maps")
        owner=$(dpkg-query --search "$file")
        version=$(dpkg-query --show -f '${Version}' "${owner%%: *}")
        echo "${pair%=*} $version"
        dpkg --compare-versions "$version" ge "${pair#*=}" || fail "$file is older than ${pair#*=}"
    done
    close
}

check_all
