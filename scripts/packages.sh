# Sourced by the other scripts: the Debian packages that they need, and how to get them.

play_packages=(
    build-essential cmake ninja-build pkg-config gettext
    libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev libsdl2-mixer-dev libfontconfig-dev libx11-dev
    libsqlite3-dev libxml2-dev libcjson-dev libinih-dev zlib1g-dev libzip-dev
    libuchardet-dev libutf8proc-dev cavepacker-data
    fonts-inter fonts-comfortaa fonts-dejavu-core fonts-wqy-microhei
)
window_packages=(xvfb xdotool imagemagick)
wayland_packages=(sway wl-clipboard)
test_packages=(
    "${play_packages[@]}" "${window_packages[@]}"
    libcmocka-dev xclip x11-utils x11-xkb-utils fonts-noto-cjk bsdutils sqlite3 zip jq python3
)
lint_packages=(clang clang-format clang-tidy)
packaging_packages=(git dpkg-dev file lintian appstream desktop-file-utils)
music_packages=(vorbis-tools python3-numpy)

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# The version of a package that apt would install; nothing if it has none.
offered_version() {
    LC_ALL=C apt-cache policy "$1" | sed -n 's/^ *Candidate: \([0-9]*:\)\?\([0-9].*\)/\2/p'
}

# require_floors PACKAGE...: fails, and says why, if apt has one of them only below its floor.
require_floors() {
    local name floor package offered faults=()
    while read -r name floor package _; do
        [[ $name != '#'* && " $* " == *" $package "* ]] || continue
        # A library may have been installed by hand.
        if pkg-config --atleast-version="$floor" "$name" 2>/dev/null; then
            continue
        fi
        offered=$(offered_version "$package")
        if [ -z "$offered" ] || dpkg --compare-versions "$offered" lt "$floor"; then
            faults+=("$package $floor or newer is needed, and apt offers ${offered:-none}")
        fi
    done <"$root/packaging/floors.txt"
    [ ${#faults[@]} = 0 ] && return
    {
        echo "This system is too old for Boxman, so nothing was installed:"
        printf '  %s\n' "${faults[@]}"
        echo "Debian 12 and later are new enough. docs/installing.md lists what is needed."
    } >&2
    return 1
}

need_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt here. If the build fails, install your system's equivalents of: $*" >&2
        return
    fi
    local package missing=()
    for package; do
        [ "$(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | head -n 1)" = installed ] ||
            missing+=("$package")
    done
    [ ${#missing[@]} = 0 ] && return
    as_root apt-get update -qq >&2 || return
    require_floors "$@" || return
    echo "Installing ${missing[*]}" >&2
    apt_install "${missing[@]}"
}

apt_install() {
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" >&2
}

# configure FOLDER [CMAKE OPTION]...
configure() {
    local log
    log=$(cmake -S "$root" -B "$root/$1" -G Ninja "${@:2}" 2>&1) || { echo "$log" >&2; return 1; }
}

# build FOLDER [CMAKE OPTION]...: everything that the folder is configured for.
build() {
    configure "$@" && cmake --build "$root/$1" >&2
}

# build_game [CMAKE OPTION]...: the game alone, in the build that the tests share.
build_game() {
    configure build "$@" && cmake --build "$root/build" --target game >&2
}

# The changelog for a download, without Debian's marks: "unstable" would alarm a player.
plain_changelog() {
    sed -E 's/^boxman \((.*)\) .*/Boxman \1/; s/^ -- .*>  (.*) [0-9:]{8} .*/  \1/' "$root/packaging/changelog"
}

checked=(-DBOXMAN_TESTS=ON -DBOXMAN_WERROR=ON)
quick_to_build=(-DCMAKE_BUILD_TYPE=Release '-DCMAKE_C_FLAGS_RELEASE=-O1')

# run_tests FOLDER [CTEST OPTION]...: two to a core, since those of the window mostly wait.
run_tests() {
    ctest --test-dir "$root/$1" --output-on-failure --no-tests=error -j $((2 * $(nproc))) "${@:2}"
}
