source "$(dirname "$0")/../support/window.sh"

build_dir=$(dirname "$program")

test_the_package_is_clean_installs_and_plays() {
    cpack --config "$build_dir/CPackConfig.cmake" -B "$HOME" >/dev/null
    exits 0 '' lintian --fail-on error ./*.deb
    for unlinked in fonts-wqy-microhei libsdl2-mixer-2.0-0 libzip; do
        exits 0 "$unlinked" dpkg-deb --field ./*.deb Depends
    done

    # Into a root of its own, whose list of packages is this machine's, so dependencies are checked.
    mkdir -p root/var/lib/dpkg/{info,updates}
    cp /var/lib/dpkg/status root/var/lib/dpkg
    cp /var/lib/dpkg/info/format root/var/lib/dpkg/info
    PATH=$PATH:/usr/sbin:/sbin dpkg --root="$HOME/root" --log=/dev/null --force-not-root --install ./*.deb >installed 2>&1 || fail "$(tail installed)"
    desktop-file-validate root/usr/share/applications/*.desktop
    appstreamcli validate --no-net root/usr/share/metainfo/*.xml >/dev/null
    same "$(grep -rlF "$source_dir" root/usr || true; find root/usr -type l | sort)" "$(find root/usr/share/boxman/fonts/* | sort)"
    # Each font of the build is a link to a file of a package that this one depends on.
    for font in $(find "$build_dir/" -path '*/share/boxman/fonts/*.[ot]tf' -printf '%f\n'); do
        owner=$(dpkg-query --search "$(realpath -m "/usr/share/boxman/fonts/$(readlink "root/usr/share/boxman/fonts/$font")")")
        exits 0 "${owner%%:*}" dpkg-deb --field ./*.deb Depends
    done
    ln -s /usr/share/fonts root/usr/share/fonts
    plays_to_a_win "$HOME/root/usr/bin/boxman"

    tar -xf ./*.tar.gz
    plays_to_a_win "$HOME"/boxman-*/bin/boxman
}

check_all
