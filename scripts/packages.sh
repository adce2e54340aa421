# Sourced by the other scripts: the Debian packages that they need, and how to get them.

play_packages=(
    build-essential cmake ninja-build pkg-config gettext
    libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev libsdl2-mixer-dev libfontconfig-dev libx11-dev
    libsqlite3-dev libexpat1-dev libmxml-dev libcjson-dev libinih-dev zlib1g-dev libzip-dev
    libuchardet-dev fonts-dejavu-core fonts-wqy-microhei cavepacker-data
)
window_packages=(xvfb xdotool imagemagick)
test_packages=(
    "${play_packages[@]}" "${window_packages[@]}"
    libcmocka-dev clang clang-format clang-tidy git xclip sqlite3 zip jq python3
    dpkg-dev file lintian appstream desktop-file-utils
)

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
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
    echo "Installing ${missing[*]}" >&2
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}"
}

# build FOLDER [CMAKE OPTION]...
build() {
    local log
    log=$(cmake -S "$root" -B "$root/$1" -G Ninja "${@:2}" 2>&1) || { echo "$log" >&2; return 1; }
    cmake --build "$root/$1" >&2
}
