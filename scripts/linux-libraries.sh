# Sourced by package-linux.sh: the static libraries of the Linux download.
#
# They are static because the host's graphics driver and window decorations load into the same
# process, and must get the host's own zlib, FreeType and C++ library, never older ones of ours.
source "$root/scripts/licences.sh"

linux_cache=$debian_cache-linux

# Debian's archives of these will do as they are.
linux_archives=(
    z bz2 png16 jpeg freetype brotlidec brotlicommon fontconfig expat sqlite3 uchardet inih
    utf8proc stdc++
)

# Debian has no archive of these, or one that needs far more than the game does. Its SDL needs every
# sound and window library at once; ours loads those that the host has.
linux_sources=(libsdl2 libsdl2-image libsdl2-mixer libsdl2-ttf libxml2 libzip cjson)
declare -A linux_options=(
    [libsdl2]='-DSDL_SHARED=OFF -DSDL_TEST=OFF -DSDL_STATIC_PIC=ON -DSDL_RPATH=OFF -DSDL_VULKAN=OFF
        -DSDL_PIPEWIRE=OFF -DSDL_SNDIO=OFF -DSDL_JACK=OFF -DSDL_NAS=OFF -DSDL_ESD=OFF
        -DSDL_LIBSAMPLERATE=OFF'
    [libsdl2-image]='-DSDL2IMAGE_SAMPLES=OFF -DSDL2IMAGE_VENDORED=OFF -DSDL2IMAGE_DEPS_SHARED=OFF
        -DSDL2IMAGE_BACKEND_STB=OFF'
    [libsdl2-mixer]='-DSDL2MIXER_SAMPLES=OFF -DSDL2MIXER_VENDORED=OFF -DSDL2MIXER_CMD=OFF
        -DSDL2MIXER_FLAC=OFF -DSDL2MIXER_MOD=OFF -DSDL2MIXER_MIDI=OFF
        -DSDL2MIXER_OPUS=OFF -DSDL2MIXER_VORBIS=STB'
    [libsdl2-ttf]='-DSDL2TTF_SAMPLES=OFF -DSDL2TTF_VENDORED=OFF'
    [libxml2]=$(printf -- '-DLIBXML2_WITH_%s=OFF ' C14N CATALOG DEBUG DOCB FTP HTML HTTP LEGACY LZMA \
        MODULES PROGRAMS PYTHON SCHEMAS SCHEMATRON TESTS XINCLUDE XPATH XPTR ZLIB)
    [libzip]='-DENABLE_GNUTLS=OFF -DENABLE_MBEDTLS=OFF -DENABLE_OPENSSL=OFF -DENABLE_LZMA=OFF
        -DENABLE_ZSTD=OFF -DBUILD_TOOLS=OFF -DBUILD_REGRESS=OFF -DBUILD_EXAMPLES=OFF -DBUILD_DOC=OFF'
    [cjson]='-DENABLE_CJSON_TEST=OFF -DENABLE_CUSTOM_COMPILER_FLAGS=OFF'
)

# fetch_linux_sources FOLDER: unpacks each there as NAME-VERSION, and leaves apt's own lists alone.
fetch_linux_sources() (
    cd "$1"
    mkdir -p lists/partial
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' |
        sort -u >sources.list
    own=(-qq -o Dir::Etc::SourceList="$1/sources.list" -o Dir::Etc::SourceParts=-
        -o Dir::State::Lists="$1/lists" -o Dir::Cache="$1")
    silently apt-get "${own[@]}" update
    silently apt-get "${own[@]}" source "${linux_sources[@]}"
)

# build_linux_source NAME FOLDER PREFIX: each archive that it installs gets its licence.
build_linux_source() {
    local source=("$2/$1"-[0-9]*/) binary=$2/build-$1 archive
    echo "Building $1" >&2
    # shellcheck disable=SC2086
    silently cmake -S "${source[0]}" -B "$binary" -G Ninja -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG' -DBUILD_SHARED_LIBS=OFF -DCMAKE_PREFIX_PATH="$3" \
        -DCMAKE_INSTALL_PREFIX="$3" -DCMAKE_INSTALL_LIBDIR=lib ${linux_options[$1]}
    silently cmake --build "$binary" --target install
    for archive in $(grep -o '[^/]*\.a$' "$binary/install_manifest.txt"); do
        licence_text "$1" "$(dpkg-parsechangelog -l "${source[0]}/debian/changelog" -S Version)" \
            "${source[0]}/debian/copyright" >"$3/licences/${archive%.a}.txt"
    done
}

# make_linux_libraries PREFIX: PREFIX/lib gets the archives, and PREFIX/licences a text for each.
make_linux_libraries() (
    prefix=$1
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    rm -rf "$prefix"
    mkdir -p "$prefix"/{lib,licences}
    for name in "${linux_archives[@]}"; do
        archive=$(cc -print-file-name="lib$name.a")
        ln -s "$archive" "$prefix/lib"
        licence_of "$archive" >"$prefix/licences/lib$name.txt"
    done
    as_root apt-get update -qq
    fetch_linux_sources "$work"
    for name in "${linux_sources[@]}"; do
        build_linux_source "$name" "$work" "$prefix"
    done
    touch "$prefix/complete"
)

# Sets linux_prefix to a folder of the cache that has them. A new recipe or version makes a new one.
need_linux_libraries() {
    local recipe
    recipe=$(dpkg-query --show "${play_packages[@]}" | cat - "${BASH_SOURCE[0]}" "$root/scripts/licences.sh" | sha256sum)
    linux_prefix=$linux_cache/${recipe:0:12}
    if [ ! -w "$linux_cache" ]; then
        as_root install -d -o "$(id -u)" "$linux_cache"
    fi
    if [ ! -e "$linux_prefix/complete" ]; then
        make_linux_libraries "$linux_prefix"
    fi
}
