# run.sh TARBALL: what `scripts/test download` does. It plays the Linux download on a Debian 13
# that has been given X11's client libraries and nothing else. The X server stays outside.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
source "$root/scripts/packages.sh"
source "$root/scripts/debian-root.sh"

copy_bare_root
log=$(isolated chroot "$copy" env ${http_proxy:+"http_proxy=$http_proxy"} sh -ec '
    apt-get update
    apt-get install -y --no-install-recommends libx11-6 libxext6' 2>&1) || { echo "$log" >&2; exit 1; }

isolated env ${BOXMAN_SCREENSHOTS:+"BOXMAN_SCREENSHOTS=$BOXMAN_SCREENSHOTS"} \
    bash "$root/tests/download/linux.sh" "$1" "$copy"
