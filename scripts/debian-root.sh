# Sourced after packages.sh: runs a command on a Debian 13 that has nothing installed.
# The bare system is kept in $BOXMAN_CACHE, and each command gets a copy that is then thrown away.

debian_suite=trixie
debian_cache=${BOXMAN_CACHE:-/var/cache/boxman}

# Mounts and processes that the command leaves behind end with it.
isolated() { as_root unshare --mount --propagation private --pid --fork --kill-child --mount-proc "$@"; }

remove_root() { as_root rm -rf --one-file-system "$1"; }

debian_mirror() {
    local mirror=${BOXMAN_DEBIAN_MIRROR:-}
    if [ -z "$mirror" ]; then
        as_root apt-get update -qq >&2 || return
        mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    fi
    if [ -z "$mirror" ]; then
        echo "apt's sources name no mirror of Debian. Give one in BOXMAN_DEBIAN_MIRROR." >&2
        return 1
    fi
    echo "$mirror"
}

# make_bare_root FOLDER: it takes that name only once it is whole.
make_bare_root() (
    set -e
    need_packages debootstrap debian-archive-keyring
    mirror=$(debian_mirror)
    partial=$(as_root mktemp -d "$1.partial.XXXXXX")
    trap 'remove_root "$partial"' EXIT
    echo "Making a Debian 13 root in $1" >&2
    log=$(isolated debootstrap --variant=minbase $debian_suite "$partial/root" "$mirror" 2>&1) ||
        { echo "$log" >&2; exit 1; }
    as_root mv -T "$partial/root" "$1"
)

# Gives a root this machine's way to the mirror, and makes it install quickly and start no service.
configure_root() {
    as_root cp -L --remove-destination /etc/hosts /etc/resolv.conf "$1/etc"
    apt-config dump Acquire | sed -nE '/^[^ ]*(Proxy|Check-)/Ip' |
        as_root tee "$1/etc/apt/apt.conf.d/host" >/dev/null
    printf '%s\n' force-unsafe-io 'path-exclude=/usr/share/doc/*' 'path-exclude=/usr/share/man/*/*' \
        'path-include=/usr/share/doc/*/copyright' |
        as_root tee "$1/etc/dpkg/dpkg.cfg.d/quick" >/dev/null
    printf '#!/bin/sh\nexit 101\n' | as_root tee "$1/usr/sbin/policy-rc.d" >/dev/null
    as_root chmod +x "$1/usr/sbin/policy-rc.d"
}

# Sets $copy to a copy of the bare system, which is removed when the calling shell ends.
copy_bare_root() {
    local bare=$debian_cache/$debian_suite
    as_root install -d -m 700 "$debian_cache"
    if ! as_root test -d "$bare"; then
        make_bare_root "$bare"
    fi

    copy=$(as_root mktemp -d "$debian_cache/run.XXXXXX")
    trap 'remove_root "$copy"' EXIT
    as_root cp -a "$bare/." "$copy"
    configure_root "$copy"
}

# in_fresh_debian COMMAND...: runs it as root in /boxman, a copy of the checkout without its builds.
in_fresh_debian() (
    set -e
    copy_bare_root
    as_root mkdir "$copy/boxman"
    tar -C "$root" --anchored --exclude=./.git --exclude=./build --exclude='./build-*' -c . |
        as_root tar -C "$copy/boxman" --no-same-owner -x

    isolated bash -ec '
        copy=$1 shared=$2
        mount --bind "$copy" "$copy"
        mount -t proc proc "$copy/proc"
        mount --rbind /dev "$copy/dev"
        if [ -d "$shared" ]; then
            mkdir "$copy/shared"
            mount --bind -o ro "$shared" "$copy/shared"
        fi
        chroot "$copy" env -i -C /boxman HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin "${@:3}"
    ' - "$copy" "$root/../shared" ${http_proxy:+"http_proxy=$http_proxy"} "$@"
)
