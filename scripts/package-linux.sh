# Sourced by scripts/package: writes the .deb and the Linux download to dist/.
source "$root/scripts/linux-libraries.sh"

linux_packages=(
    "${play_packages[@]}" dpkg-dev file libbz2-dev libjpeg-dev libpng-dev
    libasound2-dev libpulse-dev libdecor-0-dev
)

# Shows what a command said only if it fails.
silently() {
    local log
    log=$("$@" 2>&1) || { echo "$log" >&2; return 1; }
}

make_deb() {
    build_game -DCMAKE_BUILD_TYPE=Release -DBOXMAN_SANITIZE=
    silently cpack --config "$root/build/CPackConfig.cmake" -G DEB -B "$root/build/packages"
    mv "$root"/build/packages/*.deb "$root/dist"
}

# copy_licences FOLDER: one for each of our archives, for any other that the linker took code from,
# and for each font.
copy_licences() {
    local archive name licence
    cp "$linux_prefix"/licences/*.txt "$1"
    for archive in $(grep -o '^/.*\.a(' "$root/build-linux/link.map" | sed 's#.*/##; s/($//' | sort -u); do
        name=${archive%.a}
        licence=$linux_prefix/licences/$name.txt
        if [ ! -e "$licence" ]; then
            licence_of "$(cc -print-file-name="$archive")" >"$1/$name.txt"
        fi
    done
    cp /usr/share/doc/fonts-inter/copyright "$1/Inter.txt"
    cp /usr/share/doc/fonts-comfortaa/copyright "$1/Comfortaa.txt"
    cp /usr/share/doc/fonts-dejavu-core/copyright "$1/DejaVuSans.txt"
    cp /usr/share/doc/fonts-wqy-microhei/copyright "$1/wqy-microhei.txt"
    # Debian's texts refer to these by path.
    mkdir "$1/common-licenses"
    for name in $(grep -oh 'common-licenses/[-A-Za-z0-9.]*[A-Za-z0-9]' "$1"/*.txt | sort -u); do
        cp "/usr/share/$name" "$1/$name"
    done
}

# The newest version of glibc's symbols that a program asks for.
glibc_needed() { objdump -p "$1" | grep -o 'GLIBC_[0-9][0-9.]*' | sort -V | tail -n 1 | cut -d _ -f 2; }

make_tarball() {
    local stage=$root/build-linux/stage version name top multiarch
    multiarch=$(cc -print-multiarch)
    need_linux_libraries
    # What CMake found in another prefix must not be remembered.
    if ! grep -qsF "$linux_prefix" "$root/build-linux/CMakeCache.txt"; then
        rm -rf "$root/build-linux"
    fi
    build build-linux -DBOXMAN_LINUX_LIBRARIES="$linux_prefix" -DCMAKE_PREFIX_PATH="$linux_prefix" \
        -DCMAKE_IGNORE_PATH="/usr/lib/$multiarch;/lib/$multiarch"
    rm -rf "$stage"
    silently cmake --install "$root/build-linux" --component game --strip --prefix "$stage/installed"

    version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$root/build-linux/CMakeCache.txt")
    name=boxman-$version-linux
    top=$stage/$name
    mkdir -p "$top"/{share,licences}
    mv "$stage/installed/bin/boxman" "$top"
    mv "$stage"/installed/share/{boxman,doc} "$top/share"
    cp "$root/packaging/linux/fonts.conf" /usr/share/fonts/truetype/wqy/wqy-microhei.ttc \
        "$top/share/boxman/fonts"
    rm "$top/share/doc/boxman/changelog.gz"
    plain_changelog >"$top/CHANGELOG.txt"
    copy_licences "$top/licences"
    cp "$root/LICENSE" "$top/licences/boxman.txt"
    sed "s/@VERSION@/$version/; s/@GLIBC@/$(glibc_needed "$top/boxman")/; s/@MACHINE@/$(uname -m)/" \
        "$root/packaging/linux/README.txt" >"$top/README.txt"
    tar -C "$stage" --sort=name --owner=0 --group=0 --numeric-owner --mode=u+w,go-w,a+rX \
        -czf "$root/dist/$name.tar.gz" "$name"
}

package_linux() {
    need_packages "${linux_packages[@]}"
    mkdir -p "$root/dist"
    rm -f "$root"/dist/boxman_*.deb "$root"/dist/boxman-*-linux.tar.gz
    make_deb
    make_tarball
}
