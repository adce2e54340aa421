# Sourced by window.sh to put the game on Wayland. Sway runs with no GPU inside the X server, which
# is only its screen, keyboard and mouse. So $window is sway's, the game fills it, and xdotool's keys
# and import's pictures work as they do on X11.

export XDG_RUNTIME_DIR=$scratch/runtime
mkdir -m 700 "$XDG_RUNTIME_DIR"
cat >"$scratch/sway.conf" <<END
xwayland disable
default_border none
swaybg_command -
output * scale $scale resolution $((1280 * scale))x$((800 * scale))
exec echo \$WAYLAND_DISPLAY \$SWAYSOCK >"$XDG_RUNTIME_DIR/sockets"
END

# Sway is not to be run as root.
as_user=()
if [ "$(id -u)" = 0 ]; then
    as_user=(setpriv --reuid nobody --regid nogroup --clear-groups)
    chmod a+x "$scratch"
    chmod a+r "$scratch/sway.conf"
    chown nobody "$XDG_RUNTIME_DIR"
fi
HOME=$XDG_RUNTIME_DIR WLR_BACKENDS=x11 WLR_RENDERER=pixman \
    "${as_user[@]}" sway --config "$scratch/sway.conf" 2>"$scratch/sway.log" &
(eventually test -s "$XDG_RUNTIME_DIR/sockets") || fail "$(<"$scratch/sway.log")"
read -r WAYLAND_DISPLAY SWAYSOCK <"$XDG_RUNTIME_DIR/sockets"
export WAYLAND_DISPLAY SWAYSOCK SDL_VIDEODRIVER=wayland

# Sway's window has no name; it is the one that follows the root.
find_sway() { sway_window=$(xdotool search --onlyvisible --name '' | sed -n 2p | grep .); }
eventually find_sway

# What sway knows of the game's window, such as .app_id; fails if there is no window.
window_property() {
    swaymsg -t get_tree | jq -er --argjson pid "$game" ".. | objects | select(.pid == \$pid) | $1"
}

find_window() {
    window=$sway_window
    window_property .id >/dev/null
}

title() { window_property .name; }

xclip() {
    if [[ " $* " == *" -o "* ]]; then wl-paste --no-newline; else wl-copy 2>/dev/null; fi
}

# xdotool finds a key by the X server's layout, and the game reads it by sway's.
setxkbmap() {
    command setxkbmap "$@"
    local layout variant
    layout=$(command setxkbmap -query | sed -n 's/^layout: *//p')
    variant=$(command setxkbmap -query | sed -n 's/^variant: *//p')
    swaymsg -q "input * xkb_variant ''; input * xkb_layout $layout; input * xkb_variant '$variant'"
}

x11_only() {
    echo "Skipped on Wayland: $*"
    exit 0
}

prlimit() {
    [[ $* != *--pid*--fsize* ]] || x11_only "a limit on the size of files also hits the window's pixels"
    command prlimit "$@"
}
