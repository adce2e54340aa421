# Sourced by scripts/package: writes the zip and the installer for Windows.
source "$root/scripts/windows-libraries.sh"

windows_build=$root/build-windows

# build_for_windows [CMAKE OPTION]...
build_for_windows() {
    need_windows_libraries
    # Ninja sees that a library has changed, but CMake would keep the old one's flags.
    local keys
    keys=$(cat "$windows_prefix"/keys/* | sha256sum)
    if [ "$(cat "$windows_build/libraries.key" 2>/dev/null)" != "$keys" ]; then
        rm -rf "$windows_build"
        mkdir "$windows_build"
        echo "$keys" >"$windows_build/libraries.key"
    fi
    build build-windows "${for_windows[@]}" -DCMAKE_BUILD_TYPE=Release "$@"
}

# add_licences FOLDER
add_licences() {
    local name text
    mkdir "$1"
    cp packaging/windows/licences.txt "$1/README.txt"
    for name in zlib "${windows_libraries[@]%% *}"; do
        [ "$name" = cmocka ] || cp "$windows_prefix/licences/$name.txt" "$1"
    done
    cp /usr/share/doc/mingw-w64-common/copyright "$1/mingw-w64.txt"
    cp /usr/share/doc/gcc-mingw-w64-base/copyright "$1/gcc-runtime.txt"
    cp /usr/share/doc/nsis-common/copyright "$1/nsis.txt"
    for text in $(grep -rhoP 'common-licenses/\K[\w.-]*\w' "$1/.." | sort -u); do
        [ ! -f "/usr/share/common-licenses/$text" ] || cp "/usr/share/common-licenses/$text" "$1/$text.txt"
    done
}

# make_windows_tree FOLDER VERSION: what CMake installs, with the programs on top and nothing for Linux.
make_windows_tree() {
    local installed=$1.installed
    cmake --install "$windows_build" --component game --strip --prefix "$installed" >/dev/null
    mkdir -p "$1/share"
    rm "$installed"/share/doc/boxman/{changelog.gz,copyright}
    mv "$installed"/bin/* "$1"
    mv "$installed"/share/{boxman,doc} "$1/share"
    sed "s/@VERSION@/$2/" packaging/windows/README.txt >"$1/README.txt"
    plain_changelog >"$1/CHANGELOG.txt"
    cp LICENSE "$1/LICENSE.txt"
    add_licences "$1/licences"
}

# removals FOLDER: the installer's commands that delete it, but keep whatever the player has added.
removals() {
    find "$1" -mindepth 1 -depth -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n' |
        tr / '\\'
}

make_windows_downloads() {
    local version download stage=$windows_build/stage
    need_packages nsis zip
    version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$windows_build/CMakeCache.txt")
    download=$root/dist/boxman-$version-windows

    rm -rf "$stage" "$root"/dist/boxman-*-windows{.zip,-setup.exe}
    mkdir -p "$root/dist"
    make_windows_tree "$stage/Boxman" "$version"
    (cd "$stage" && zip -q -r -9 -X "$download.zip" Boxman)

    removals "$stage/Boxman" >"$stage/removals.nsh"
    LC_ALL=C.UTF-8 makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION="$version" -DICON="$windows_build/boxman.ico" \
        -DTREE="$stage/Boxman" -DREMOVALS="$stage/removals.nsh" -DOUTPUT="$download-setup.exe" \
        packaging/windows/installer.nsi
    ls "$download.zip" "$download-setup.exe"
}

package_windows() {
    build_for_windows
    make_windows_downloads
}
