source "$(dirname "$0")/../support/window.sh"

desktop_name=$(basename "$source_dir"/packaging/*.desktop .desktop)

on_wayland() { [ -n "${WAYLAND_DISPLAY:-}" ]; }
size_on_x11() { xdotool getwindowgeometry "$window" | sed -n 's/.*Geometry: //p'; }

# bar_is PIXELS: the height of a page's bar, with the line under it.
bar_is() {
    [ "$1" = "$(import -silent -window "$window" -crop 1x200+2+0 txt:- |
        awk 'NR > 1 { print $3 }' | uniq -c | awk 'NR <= 2 { sum += $1 } END { print sum }')" ]
}

set_dpi() { xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER "Xft.dpi: $1"; }

test_the_window_bears_the_name_of_the_desktop_file() {
    start
    if on_wayland; then
        same "$(window_property .app_id)" "$desktop_name"
    else
        same "$(xprop -id "$window" WM_CLASS | sed 's/.*, //')" "\"$desktop_name\""
    fi
    close
}

test_a_scaled_desktop_gets_a_window_as_much_larger() {
    if on_wayland; then
        swaymsg -q 'output * scale 2'
        start
        local width
        width=$(window_property .geometry.width)
        swaymsg -q "output * scale $scale"
        ((width >= 640)) || fail "the window asked for a width of $width"
    else
        start
        keys F2
        eventually bar_is 54
        close
        rm -rf .config
        set_dpi 144
        start
        xprop -root -remove RESOURCE_MANAGER
        keys F2
        eventually bar_is 81
        same "$(size_on_x11)" $((scale == 1 ? 1280 : 1440))x$((scale == 1 ? 800 : 1020))
    fi
    close
}

test_a_wild_dpi_still_gives_a_window_that_fits() {
    x11_only 'Xft.dpi is X11 alone'
    set_dpi 1e99
    start
    xprop -root -remove RESOURCE_MANAGER
    same "$(size_on_x11)" $((1280 * scale))x$((800 * scale))
    close
}

test_a_system_without_opengl_gets_a_window_or_a_reason() {
    export __EGL_VENDOR_LIBRARY_FILENAMES=none VK_ICD_FILENAMES=none
    if on_wayland; then
        exits 2 GL timeout 60 "$program" # "install OpenGL", or SDL's own words on EGL
    else
        start
        close
    fi
}

check_all
