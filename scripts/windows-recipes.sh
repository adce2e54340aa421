# How each library is built for Windows. A recipe runs in the unpacked source, and installs a static
# library and its pkg-config file in $windows_prefix.

windows_libraries=(
    # name       Debian's source  suite     built against
    'sdl         libsdl2          trixie'
    'sdl_image   libsdl2-image    trixie    sdl'
    'sdl_mixer   libsdl2-mixer    trixie    sdl'
    'freetype    freetype         bookworm'
    'sdl_ttf     libsdl2-ttf      trixie    sdl freetype'
    'sqlite      sqlite3          trixie'
    'libzip      libzip           trixie'
    'uchardet    uchardet         trixie'
    'libiconv    node-iconv       trixie'
    'libxml2     libxml2          trixie    libiconv'
    'cjson       cjson            trixie'
    'inih        libinih          trixie'
    'utf8proc    utf8proc         trixie'
    'cmocka      cmocka           trixie'
)

# cmake_library [CMAKE OPTION]...
cmake_library() {
    cmake -S . -B ../build -G Ninja "${for_windows[@]}" -DCMAKE_INSTALL_PREFIX="$windows_prefix" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG' -DBUILD_SHARED_LIBS=OFF "$@"
    cmake --build ../build --target install
}

# describe_library NAME VERSION LIBS [CFLAGS]: writes its pkg-config file.
describe_library() {
    printf '%s\n' "Name: $1" "Description: $1" "Version: $2" "Libs: -L$windows_prefix/lib $3" \
        "Cflags: -I$windows_prefix/include ${4:-}" >"$windows_prefix/lib/pkgconfig/$1.pc"
}

# plain_library NAME HEADER COMPILER-ARGUMENT...: for one that is a C file or two.
plain_library() {
    local archive=$windows_prefix/lib/lib${1#lib}.a
    "$mingw-gcc-posix" -O2 -DNDEBUG -c "${@:3}"
    rm -f "$archive"
    "$mingw-ar" rcs "$archive" ./*.o
    cp "$2" "$windows_prefix/include"
    describe_library "$1" "$(dpkg-parsechangelog -S Version | grep -o '^[0-9.]*')" "-l${1#lib}"
}

# Debian has zlib ready built. The copy leaves its DLL behind.
add_zlib() {
    mkdir -p "$windows_prefix"/{licences,include,lib/pkgconfig}
    cp -p "/usr/$mingw/lib/libz.a" "$windows_prefix/lib"
    cp -p "/usr/$mingw"/include/{zlib,zconf}.h "$windows_prefix/include"
    licence_of "/usr/$mingw/lib/libz.a" >"$windows_prefix/licences/zlib.txt"
    describe_library zlib "$(pkg-config --modversion "/usr/$mingw/lib/pkgconfig/zlib.pc")" -lz
}

recipe_sdl() {
    cmake_library -DSDL_SHARED=OFF -DSDL_TEST=OFF -DSDL_VULKAN=OFF -DSDL_OPENGLES=OFF
    # The game has its own main, and chooses its own subsystem.
    sed -i -E 's/-Dmain=SDL_main/-DSDL_MAIN_HANDLED/; s/ -(lSDL2main|lmingw32|mwindows)//g' \
        "$windows_prefix/lib/pkgconfig/sdl2.pc"
}

recipe_sdl_image() {
    cmake_library -DSDL2IMAGE_{SAMPLES,VENDORED,AVIF,TIF,WEBP}=OFF -DSDL2IMAGE_BACKEND_STB=ON
}

recipe_sdl_mixer() {
    cmake_library -DSDL2MIXER_{SAMPLES,VENDORED,CMD,FLAC,MOD,MP3,MIDI,OPUS,WAVPACK}=OFF -DSDL2MIXER_VORBIS=STB
}

recipe_freetype() {
    cmake_library -DFT_REQUIRE_ZLIB=ON -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON
}

recipe_sdl_ttf() {
    cmake_library -DSDL2TTF_{SAMPLES,VENDORED,HARFBUZZ}=OFF
}

recipe_sqlite() {
    # The tools that join the sources into one file run on this machine.
    ./configure --disable-tcl --disable-readline CFLAGS=-O0
    make sqlite3.c
    plain_library sqlite3 sqlite3.h -DSQLITE_OMIT_LOAD_EXTENSION sqlite3.c
}

recipe_libzip() {
    cmake_library -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA,ZSTD}=OFF \
        -DBUILD_{TOOLS,REGRESS,OSSFUZZ,EXAMPLES,DOC}=OFF
    describe_library libzip "$(pkg-config --modversion ../build/libzip.pc)" '-lzip -lz -ladvapi32'
}

recipe_uchardet() {
    cmake_library -DBUILD_BINARY=OFF
    describe_library uchardet "$(pkg-config --modversion ../build/uchardet.pc)" '-luchardet -lstdc++' \
        "-I$windows_prefix/include/uchardet"
}

# Debian has GNU libiconv only inside this package. Unlike an iconv that calls Windows, it knows the
# same encodings on every computer.
recipe_libiconv() {
    # POSIX has no const on the input.
    sed -i 's/const \(char\* \* inbuf\)/\1/' support/iconv.h
    plain_library libiconv support/iconv.h -DICONV_CONST= -DENABLE_EXTRA=1 -Isupport \
        deps/libiconv/lib/iconv.c support/localcharset.c
}

recipe_libxml2() {
    # It decodes with iconv what a document declares.
    cmake_library -DLIBXML2_WITH_{C14N,CATALOG,DEBUG,DOCB,FTP,HTML,HTTP,LZMA,MODULES,PROGRAMS}=OFF \
        -DLIBXML2_WITH_{PYTHON,SCHEMAS,SCHEMATRON,TESTS,XINCLUDE,XPATH,XPTR,ZLIB}=OFF
    describe_library libxml-2.0 "$(pkg-config --modversion ../build/libxml-2.0.pc)" '-lxml2 -liconv -lws2_32' \
        "-I$windows_prefix/include/libxml2 -DLIBXML_STATIC"
}

recipe_cjson() {
    plain_library libcjson cJSON.h -DCJSON_HIDE_SYMBOLS cJSON.c
    install -D -m 644 -t "$windows_prefix/include/cjson" cJSON.h
    sed -i 's/^Cflags:/& -DCJSON_HIDE_SYMBOLS/' "$windows_prefix/lib/pkgconfig/libcjson.pc"
}

recipe_inih() {
    plain_library inih ini.h ini.c
}

recipe_utf8proc() {
    plain_library libutf8proc utf8proc.h -DUTF8PROC_STATIC utf8proc.c
    sed -i 's/^Cflags:/& -DUTF8PROC_STATIC/' "$windows_prefix/lib/pkgconfig/libutf8proc.pc"
}

recipe_cmocka() {
    cmake_library -DWITH_EXAMPLES=OFF -DPICKY_DEVELOPER=OFF
}
