# libraries.sh PROGRAM LIBRARY=VERSION...: the running game has loaded each, at that version or later.
source "$(dirname "$0")/../support/window.sh"
wanted=("${@:2}")

test_the_game_has_loaded_the_libraries_under_test() {
    start
    for pair in "${wanted[@]}"; do
        # The graphics driver may bring an older libxml2 for its own use.
        file=$(grep -o "/usr/.*/${pair%=*}\.so.*" "/proc/$game/maps" | sort -V | tail -n 1)
        owner=$(dpkg-query --search "$file")
        version=$(dpkg-query --show -f '${Version}' "${owner%%: *}")
        echo "${pair%=*} $version"
        dpkg --compare-versions "$version" ge "${pair#*=}" || fail "$file is older than ${pair#*=}"
    done
    close
}

check_all
