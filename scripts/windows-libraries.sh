# Sourced after packages.sh and debian-root.sh: cross-builds the libraries for Windows from Debian's
# sources, by the recipes in windows-recipes.sh. They are kept beside $BOXMAN_CACHE.
source "$root/scripts/licences.sh"
source "$root/scripts/windows-recipes.sh"

windows_cache=$debian_cache-windows
windows_prefix=$windows_cache/libraries
windows_toolchain=$root/cmake/windows-toolchain.cmake
mingw=x86_64-w64-mingw32
windows_packages=(
    build-essential cmake ninja-build pkg-config gettext dpkg-dev debian-archive-keyring
    gcc-mingw-w64-x86-64-posix g++-mingw-w64-x86-64-posix libz-mingw-w64-dev tcl
    fonts-inter fonts-comfortaa fonts-dejavu-core fonts-wqy-microhei librsvg2-bin icoutils
)
for_windows=(-DCMAKE_TOOLCHAIN_FILE="$windows_toolchain" -DCMAKE_FIND_ROOT_PATH="$windows_prefix")

# apt with a list of sources of its own, so that the system's is left alone.
apt_sources() {
    local apt=$windows_cache/apt
    apt-get -qq -o Dir::Etc::SourceList="$apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$apt/lists" -o Dir::Cache="$apt" "$@"
}

list_sources() {
    local mirror suite keyring=/usr/share/keyrings/debian-archive-keyring.gpg
    mirror=$(debian_mirror)
    mkdir -p "$windows_cache/apt/lists/partial"
    for suite in $(printf '%s\n' "${windows_libraries[@]}" | awk '{ print $3 }' | sort -u); do
        echo "deb-src [signed-by=$keyring] $mirror $suite main"
    done >"$windows_cache/apt/sources.list"
    apt_sources update >&2
}

# library_key NAME SOURCE [LIBRARY]...: changes with all that the library is made from.
library_key() {
    local used
    {
        apt_sources source --only-source --print-uris "$2" | awk '{ print $2, $4 }'
        declare -f "recipe_$1" cmake_library plain_library describe_library licence_text
        cat "$windows_toolchain"
        dpkg-query -W gcc-mingw-w64-x86-64-posix mingw-w64-x86-64-dev libz-mingw-w64-dev
        for used in "${@:3}"; do
            cat "$windows_prefix/keys/$used"
        done
    } | sha256sum
}

# need_library NAME PACKAGE SUITE [LIBRARY]...: its key is written last, once it is whole.
need_library() (
    set -e
    name=$1 package=$2/$3
    key=$(library_key "$name" "$package" "${@:4}")
    key_file=$windows_prefix/keys/$name
    if [ -f "$key_file" ] && [ "$(<"$key_file")" = "$key" ]; then
        exit
    fi

    echo "Building $name for Windows" >&2
    rm -f "$key_file"
    work=$windows_cache/work/$name
    rm -rf "$work"
    mkdir -p "$work" "$windows_prefix"/{keys,licences,include,lib/pkgconfig}
    cd "$work"
    exec 3>&2 >log 2>&1
    trap '[ $? = 0 ] || { tail -n 30 "$work/log"; echo "The whole log is $work/log."; } >&3' EXIT

    apt_sources source --only-source "$package"
    cd ./*/
    "recipe_$name"
    licence_text "$2" "$(dpkg-parsechangelog -S Version)" debian/copyright >"$windows_prefix/licences/$name.txt"
    echo "$key" >"$key_file"
    rm -rf "$work"
)

need_windows_libraries() (
    set -e
    need_packages "${windows_packages[@]}"
    if [ ! -w "$windows_cache" ]; then
        as_root install -d -o "$(id -u)" "$windows_cache"
    fi
    exec 9>"$windows_cache/lock"
    flock 9
    list_sources
    add_zlib
    for library in "${windows_libraries[@]}"; do
        need_library $library
    done
)
