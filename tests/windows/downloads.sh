# The downloads, as a player with a Chinese user name meets them under Wine.
#   bash tests/windows/downloads.sh LINUX-PROGRAM ZIP INSTALLER [TEST]...

# Root may write anywhere, unless it gives that up.
if [ "$(id -u)" = 0 ] && [ -z "${BOXMAN_UNPRIVILEGED:-}" ]; then
    BOXMAN_UNPRIVILEGED=1 exec setpriv --bounding-set=-dac_override --inh-caps=-dac_override bash "$0" "$@"
fi
source "$(dirname "$0")/../support/window.sh"
source "$source_dir/tests/support/wine.sh"

zip=$(realpath "$2")
installer=$(realpath "$3")
released=$source_dir/tests/released-1.0

export USER=玩家
trap 'stop_wine; chmod -R u+w "$scratch"; finish' EXIT
HOME=$scratch start_wine "$scratch/wine" || fail 'Wine does not start'
user=$WINEPREFIX/drive_c/users/$USER
profile=$user/AppData/Roaming/Boxman
installed=$user/AppData/Local/Programs/Boxman
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Boxman.lnk"
uninstall_key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Boxman'

# Each of these begins a test: it sets $folder to a copy of the game that has never been played.
unpack() {
    rm -rf "$profile"
    unzip -q "$zip" -d 游戏
    folder=$HOME/游戏/Boxman
}

install_game() {
    rm -rf "$profile" "$installed"
    wine "$installer" /S
    folder=$installed
}

# The uninstaller hands over to a copy of itself, whose last act is to delete this key.
uninstall_game() {
    wine "$installed/uninstall.exe" /S
    eventually lacks_key "$uninstall_key"
}

lacks_key() { ! wine reg query "$1" >/dev/null 2>&1; }
file_type() { wine reg query "HKCU\\Software\\Classes\\$1" /ve | tr -d '\r' | awk '/REG_SZ/ { print $3 }'; }

on_windows() { wine "$folder/boxman.com" "$@"; }
best() { jq -c 'select(.solved) | [.best_moves, .best_pushes]'; }

# Windows starts the game in a process of its own, so the window is known by its name alone.
find_window() { window=$(xdotool search --onlyvisible --name 'Boxman$' 2>/dev/null); }
lacks_window() { ! find_window; }

# open FILE [ARGUMENT]...: as a double click does.
open() {
    wine start /wait /unix "$@" 2>>"$HOME/log" &
    adopt
}

quit() {
    keys ctrl+q Return
    eventually lacks_window
    wait "$game"
}

test_each_download_is_small_and_has_its_fonts_and_licences() {
    same "$(find "$zip" "$installer" -size +24999999c)" ''
    unpack
    ls "$folder"/share/boxman/fonts/{Inter-{Regular,SemiBold}.otf,Comfortaa-Bold.ttf,DejaVuSans.ttf,wqy-microhei.ttc} >/dev/null
    ls "$folder"/share/boxman/fonts/LICENSE-{Inter,Comfortaa,DejaVuSans,wqy-microhei} >/dev/null
    ls "$folder"/{LICENSE,licences/{sdl,freetype,libiconv,LGPL-2,zlib,mingw-w64}}.txt >/dev/null
    ls "$folder"/{CHANGELOG.txt,share/doc/boxman/{README.md,LICENSE}} >/dev/null
    exits 0 "Boxman $(basename "$zip" | cut -d - -f 2)," cat "$folder/README.txt"
    for name in uchardet libiconv zlib; do
        exits 0 'source is at https://' cat "$folder/licences/$name.txt"
    done
    same "$(find "$folder" -type l)" ''
    install_game
    diff -r --exclude=uninstall.exe "$HOME/游戏/Boxman" "$installed"
}

test_the_program_has_its_icon_version_and_manifest_and_no_console() {
    unpack
    same "$(wrestool --list "$folder/boxman.exe" | grep -oP 'type=\K[a-z_]+' | sort -u | xargs)" 'group_icon icon version'
    wrestool --extract --raw --type=24 "$folder/boxman.exe" >manifest
    cmp manifest "$source_dir/packaging/windows/boxman.manifest"
    wrestool --extract --raw --type=16 "$folder/boxman.exe" | tr -d '\0' >version
    grep -qaF "ProductVersion$(boxman --version | grep -o '[0-9][0-9.]*')" version
    exits 0 '(Windows GUI)' x86_64-w64-mingw32-objdump -p "$folder/boxman.exe"
}

test_install_win_reload_relaunch_and_uninstall() {
    install_game
    # Wine cannot follow a shortcut whose target has letters outside its code page.
    grep -qaF '\AppData\Local\Programs\Boxman\boxman.exe' "$shortcut"
    open "$installed/boxman.exe"
    keys l 2 Return
    expect_title 'First Steps 2 — 0 moves'
    walk rrrrr
    expect_title '5 moves, 4 pushes — Solved'
    keys Return
    walk lu
    expect_title 'First Steps 3 — 2 moves'
    quit

    paint magenta 皮肤/box.png
    open "$installed/boxman.exe" --skin "Z:$HOME/皮肤"
    keys Return
    expect_title 'First Steps 3 — 2 moves'
    eventually locate magenta
    paint cyan 皮肤/box.png
    eventually locate cyan
    quit
    same "$(on_windows progress --json | best)" '[5,4]'

    uninstall_game
    [ ! -e "$installed" ]
    [ ! -e "$shortcut" ]
    for key in .sok .xsb .slc Boxman.Levels; do
        lacks_key "HKCU\\Software\\Classes\\$key" || fail "$key is still in the registry"
    done
    same "$(sqlite3 "$profile/progress.db" 'SELECT count(*) > 0 FROM puzzle_solutions')" 1
}

test_a_level_file_opens_with_a_double_click() {
    install_game
    # Windows merges the user's file types with the machine's, and Wine reads only the latter.
    wine reg copy 'HKCU\Software\Classes' 'HKLM\Software\Classes' /s /f >/dev/null
    corridor >"$user/关卡.sok"
    cp "$user"/关卡.{sok,xsb}
    boxman convert "$user/关卡.sok" --to slc -o "$user/关卡.slc"
    for file in "$user"/关卡.{sok,xsb,slc}; do
        open "$file"
        expect_title '关卡 1 — '
        quit
    done
}

test_installing_again_and_uninstalling_leave_what_is_not_the_games() {
    wine reg add 'HKCU\Software\Classes\.sok' /ve /d Other.Game /f >/dev/null
    install_game
    mkdir "$installed/portable"
    on_windows progress import "$source_dir/levels/classics.sok" >/dev/null
    corridor >"$installed/share/boxman/levels/mine.sok"
    wine "$installer" /S
    same "$(file_type .sok)" Boxman.Levels
    same "$(on_windows progress --json | best | xargs)" '[50,11] [10,6]'

    uninstall_game
    same "$(file_type .sok)" Other.Game
    wine reg delete 'HKCU\Software\Classes\.sok' /f >/dev/null
    same "$(find "$installed" -type f -not -path '*/portable/*' -printf %P)" share/boxman/levels/mine.sok
    [ -s "$installed/portable/progress.db" ]
    [ ! -e "$profile" ]
}

test_the_installer_stops_while_the_game_is_running() {
    install_game
    open "$installed/boxman.exe"
    exits 2 '' wine "$installer" /S
    quit
    [ -e "$installed/boxman.com" ]
}

test_it_starts_from_a_read_only_folder_and_from_any_working_directory() {
    unpack
    mkdir elsewhere
    chmod -R a-w "$folder" elsewhere
    exits 1 'Permission denied' touch "$folder/file"
    for directory in "$HOME/elsewhere" "$folder"; do
        rm -rf "$profile"
        (cd "$directory" && exec wine "$folder/boxman.exe") 2>>log &
        adopt
        keys l 2 Return
        walk rrrrr
        expect_title Solved
        quit
        same "$(on_windows progress --json | best)" '[5,4]'
    done
}

test_the_command_line_prints_utf_8_into_a_pipe() {
    unpack
    { printf '; 第一关\n\n' && corridor; } >关卡.sok
    same "$(on_windows list 关卡.sok --json | jq -r .title)" 第一关
    exits 2 '没有.sok: cannot be read' on_windows list 没有.sok
}

test_a_seed_generates_the_levels_that_it_does_on_linux() {
    unpack
    on_windows generate --seed 5 --count 3 --difficulty easy >made.sok
    cmp made.sok "$source_dir/tests/cli/seed-5.sok"
}

test_a_profile_of_1_0_goes_to_windows_and_back() {
    unpack
    cp -r "$released/data/boxman" "$profile"
    cp "$released/config/boxman/settings.ini" "$profile"
        # Left and Right are one puzzle in mirror image, so each has the better record.
    sed '/"title":"Right"/s/"best_moves":4/"best_moves":2/' "$released/progress.jsonl" >expected
    on_windows progress --json >listed
    cmp listed expected
    # The game in progress, its redo, the skin, and a key of the player's own.
    open "$folder/boxman.exe"
    keys Return
    expect_title 'First Steps 6 — 4 moves'
    eventually locate '#ff00fe'
    keys y
    expect_title '5 moves'
    keys q q
    expect_title '3 moves'
    quit

    mkdir -p .local/share .config/boxman
    cp -r "$profile" .local/share/boxman
    mv .local/share/boxman/settings.ini .config/boxman
    boxman progress --json >listed
    sed 's/"current":"lldu"/"current":"lld"/' expected | cmp - listed
    find_window() { window=$(xdotool search --onlyvisible --all --pid "$game" --name Boxman 2>/dev/null); }
    start
    keys Return
    expect_title 'First Steps 6 — 3 moves'
    eventually locate '#ff00fe'
    keys y y
    expect_title '5 moves'
    close
}

if [ $# -gt 3 ]; then check "${@:4}"; else check_all; fi
