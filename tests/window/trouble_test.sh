source "$(dirname "$0")/../support/window.sh"

database=.local/share/boxman/progress.db

win() {
    corridor >pack.sok
    start pack.sok "$@"
    walk rrr
    expect_title Solved
}

test_kill_loses_no_win_and_no_settled_move() {
    start --level 1
    keys Right
    expect_title Solved
    kill -9 "$game"
    same "$(boxman progress --json | jq .solved)" true

    start --level 2
    walk rr
    eventually eval '[ "$(boxman progress --json | jq -r .current | tail -n 1)" = rR ]'
    for pause in 0.05 0.2 0.25 0.3; do
        walk ud
        sleep $pause
        kill -9 "$game"
        start --level 2
        expect_title '1 pushes'
    done
    close
    same "$(sqlite3 $database 'PRAGMA integrity_check')" ok
}

test_two_windows_keep_each_others_records() {
    corridor >pack.sok
    start pack.sok
    local other_game=$game other_window=$window
    win
    close
    game=$other_game window=$other_window
    xdotool windowfocus --sync "$window"
    walk udrrr
    expect_title '5 moves, 3 pushes — Solved'
    close
    same "$(boxman progress --json | jq .best_moves)" 3
}

test_a_full_disk_warns_and_the_win_is_saved_once_there_is_room() {
    corridor >pack.sok
    "$program" pack.sok 2> >(cat >log) &
    adopt
    prlimit --pid "$game" --fsize=1:
    walk rrr
    expect_title Solved
    expect_message 'Progress could not be saved'
    prlimit --pid "$game" --fsize=unlimited:
    close
    same "$(boxman progress --json | jq .best_moves)" 3
}

test_play_goes_on_under_another_programs_lock() {
    boxman progress 2>/dev/null
    mkfifo commands
    sqlite3 $database <commands >locked &
    exec 4>commands
    echo 'BEGIN IMMEDIATE; SELECT 1;' >&4
    eventually test -s locked
    win
    expect_message 'another program is using it'
    echo 'COMMIT;' >&4
    eventually eval '[ "$(boxman progress --json | jq .best_moves)" = 3 ]'
    close
}

test_a_resize_keeps_a_hand_edit_of_the_settings() {
    start
    mkdir -p .config/boxman
    printf '; by hand\n[play]\nvolume = 5\n' >.config/boxman/settings.ini
    xdotool windowsize "$window" $((800 * scale)) $((600 * scale))
    eventually grep -q 'width = 800' .config/boxman/settings.ini
    close
    same "$(head -n 3 .config/boxman/settings.ini | xargs)" '; by hand [play] volume = 5'
}

test_a_damaged_database_is_set_aside() {
    mkdir -p "$(dirname $database)"
    seq 5000 | tee $database >original
    win
    expect_message 'was damaged'
    close
    cmp original "${database%.db}-damaged.db"
    same "$(boxman progress --json | jq .solved)" true
}

test_a_newer_database_is_left_untouched() {
    mkdir -p "$(dirname $database)"
    sqlite3 $database 'PRAGMA user_version = 99; CREATE TABLE future (x)'
    cp $database original
    win
    expect_message 'newer Boxman'
    close
    cmp original $database
}

test_a_home_that_cannot_be_written_still_plays() {
    touch .local .config # in the way of root too
    win
    expect_message 'Progress is not being saved'
    close
}

test_no_font_still_plays() {
    echo '<fontconfig></fontconfig>' >fonts.conf
    FONTCONFIG_FILE=$HOME/fonts.conf win
    close
    same "$(<log)" ''
}

test_the_mixer_and_libzip_are_not_loaded_before_they_are_needed() {
    SDL_AUDIODRIVER=dummy start --level 1
    same "$(grep -o 'libSDL2_mixer\|libzip\.so' "/proc/$game/maps" || true)" ''
    keys Right
    eventually grep -q libSDL2_mixer "/proc/$game/maps"
    close
}

# A child that is forked beside a thread may wait for ever for a lock that the thread held.
test_the_search_for_a_session_bus_forks_before_any_thread_starts() {
    x11_only 'D-Bus looks for a bus only on X11'
    unset DBUS_SESSION_BUS_ADDRESS XDG_RUNTIME_DIR
    printf '#!/bin/sh\nls /proc/$PPID/task | wc -l >>threads\n' >dbus-launch
    chmod +x dbus-launch
    PATH=$HOME:$PATH start
    close
    [ -e threads ] || skip 'SDL did not run our dbus-launch'
    same "$(sort -u threads)" 1
}

test_no_sound_device_says_nothing() {
    SDL_AUDIODRIVER=none win
    close
    same "$(<log)" ''
}

test_a_broken_sprite_and_a_bad_setting_are_named() {
    mkdir -p skin .config/boxman
    echo rubbish >skin/box.png
    printf '[play]\nvolume = loud\n' >.config/boxman/settings.ini
    win --skin ./skin
    expect_message box.png
    expect_message 'settings.ini: line 2'
    close
}

test_a_missing_file_or_level_is_named_in_the_window() {
    start missing.sok
    expect_message 'missing.sok: cannot be read'
    close
    start --level 999
    expect_message 'There is no level 999'
    close
}

check_all
