# The player's data on a file system that is really full. It is mounted for this script alone.
if [ -z "${BOXMAN_OWN_MOUNTS:-}" ]; then
    [ "$(id -u)" = 0 ] && apart=(unshare --mount) || apart=(unshare --map-root-user --mount)
    if ! "${apart[@]}" mount -t tmpfs none /tmp 2>/dev/null; then
        echo 'Skipped: mounting is not allowed here'
        exit 77
    fi
    BOXMAN_OWN_MOUNTS=1 exec "${apart[@]}" bash "$0" "$@"
fi
source "$(dirname "$0")/../support/window.sh"

small_disk() {
    export XDG_DATA_HOME=$disk
    mount -t tmpfs -o size=1m none "$disk"
    { corridor && printf '\n#######\n#@$ . #\n#     #\n#######\n'; } >pack.sok
}

fill() { ! cat /dev/zero >"$disk/filler" 2>/dev/null; }
mark_shows() { locate "$mark_colour"; }
saved() { [ "$(boxman progress --json 2>/dev/null | jq -c '[.best_moves, .current]' | xargs)" = "$1" ]; }

disk=$(mktemp -d)
mark_colour='#ff00ff'

play_both_levels() {
    walk rrr
    expect_title Solved
    keys Next
    walk dr
    keys Prior Next
    expect_title 'pack 2 — 2 moves'
}

launch() {
    mkdir -p skin
    printf '[colors]\nbad = %s\n' "$mark_colour" >skin/skin.ini
    start pack.sok --skin ./skin "$@"
}

test_full_at_the_first_launch() {
    small_disk
    fill
    launch
    expect_message 'Progress is not being saved'
    play_both_levels
    eventually mark_shows
    rm "$disk/filler"
    eventually eval '! mark_shows'
    kill -9 "$game"
    saved '[3,null] [null,dr]'
}

test_full_at_a_later_launch_still_shows_the_progress() {
    small_disk
    launch
    walk d
    expect_title '1 moves'
    close
    fill
    launch
    expect_title '1 moves'
    keys z
    play_both_levels
    rm "$disk/filler"
    eventually saved '[3,null] [null,dr]'
    close
}

test_filled_during_play() {
    small_disk
    launch
    fill
    play_both_levels
    expect_message 'Progress could not be saved'
    expect_message 'the disk is full'
    rm "$disk/filler"
    eventually saved '[3,null] [null,dr]'
    close
}

check_all
while umount "$disk" 2>/dev/null; do :; done
rmdir "$disk"
