source "$(dirname "$0")/../support/shell.sh"
command -v dpkg >/dev/null || skip "there is no dpkg"

mock() { printf '#!/bin/bash\n%s\n' "$2" >"bin/$1" && chmod +x "bin/$1"; }

# A system with nothing installed, whose apt offers these PACKAGE=VERSION and version 99 of the rest.
# Asking it to install anything ends with status 42.
system_offering() {
    mkdir bin
    printf '%s\n' "$@" >offers
    mock apt-cache 'version=$(sed -n "s/^$2=//p" ~/offers); printf "%s:\n  Installed: (none)\n  Candidate: %s\n" "$2" "${version:-99}"'
    mock apt-get 'echo "$*" >>~/asked; [ "$1" = update ] || exit 42'
    mock dpkg-query 'exit 1'
    mock pkg-config 'exit 1'
    mock sudo 'exec "$@"'
    PATH=$HOME/bin:$PATH
}

play() { "$source_dir/scripts/play"; }

test_ubuntu_22_04_is_told_before_anything_is_installed() {
    system_offering libsdl2-dev=2.0.20+dfsg-2ubuntu1 libsdl2-image-dev=2.0.5+dfsg1-3build1
    exits 1 'libsdl2-image-dev 2.6 or newer is needed, and apt offers 2.0.5' play
    exits 1 'libsdl2-dev 2.0.22 or newer' play
    same "$(cut -d ' ' -f 1 asked | sort -u)" update
}

test_a_system_exactly_at_every_floor_goes_on_to_install() {
    system_offering $(awk '!/^#/ { print $3 "=" $2 "-1" }' "$source_dir/packaging/floors.txt")
    exits 42 Installing play
}

test_an_epoch_does_not_make_a_version_newer() {
    system_offering zlib1g-dev=1:1.1.4-1
    exits 1 'apt offers 1.1.4' play
}

test_a_library_that_apt_lacks_is_named() {
    system_offering 'libinih-dev=(none)'
    exits 1 'libinih-dev 50 or newer is needed, and apt offers none' play
}

test_a_newer_library_installed_by_hand_will_do() {
    system_offering libsdl2-image-dev=2.0.5-1
    mock pkg-config '[ "$2" = SDL2_image ]'
    exits 42 Installing play
}

test_cmake_holds_the_same_floors() {
    printf 'Name: old\nDescription: old\nVersion: 3.35.5\n' >sqlite3.pc
    PKG_CONFIG_PATH=$HOME exits 1 'sqlite3>=3.36' cmake -S "$source_dir" -B build -G Ninja
}

test_the_manual_states_every_floor() {
    while read -r name floor package _; do
        [[ $name == '#'* ]] || grep -qF "| $floor | \`$package\` |" "$source_dir/docs/installing.md" ||
            fail "docs/installing.md does not give $floor for $package"
    done <"$source_dir/packaging/floors.txt"
}

check_all
