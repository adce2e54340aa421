# linux.sh TARBALL SYSTEM: run by run.sh as root, with mounts of its own.
# BOXMAN_SCREENSHOTS may name a folder for pictures of the window.
source "$(dirname "$0")/../support/window.sh"
tarball=$program system=$2 player=1000:1000

chmod 755 "$scratch"
for shared in /proc /dev /tmp/.X11-unix "$scratch"; do
    mkdir -p "$system$shared" && mount --rbind "$shared" "$system$shared" || fail "cannot share $shared"
done
mkdir -p "$system/read-only$scratch"
mount --bind -o ro "$scratch" "$system/read-only$scratch" || fail 'cannot make a read-only disk'

# Runs a command there as an ordinary user, in a folder that has nothing to do with the game.
as_player=$scratch/as-player
cat >"$as_player" <<END
#!/bin/sh
exec chroot --userspec=$player --groups= '$system' env -i -C /usr PATH=/usr/bin LANG=C.UTF-8 \\
    HOME="\$HOME/player" DISPLAY=$DISPLAY "\$@"
END
chmod +x "$as_player"

# unpack [DISK]: sets folder to the download, and program to what starts it from that disk there.
unpack() {
    install -d -o ${player%:*} player '我的 games'
    "$as_player" tar -C "$HOME/我的 games" -xz <"$tarball"
    folder=$(echo "$HOME/我的 games"/boxman-*-linux)
    program=$HOME/start
    printf '#!/bin/sh\nexec "%s" "%s/boxman" "$@"\n' "$as_player" "${1:-}$folder" >"$program"
    chmod +x "$program"
    chmod -R a-w "$folder"
}

photograph() { import -silent -window "$window" "${BOXMAN_SCREENSHOTS:-$HOME}/$1.png"; }

# wins_and_remembers LANGUAGE
wins_and_remembers() {
    start --level 1 --lang "$1"
    photograph "play-$1"
    keys Right
    expect_title Solved
    close
    same "$(boxman progress --json | jq -s 'map(select(.solved)) | length')" 1
    same "$(<log)" ''
}

test_the_system_has_no_sdl_sound_wayland_or_font() {
    same "$(find "$system"/{etc,usr} -regextype egrep \
        -regex '.*/(lib(SDL|pulse|asound|wayland|GL|fontconfig|freetype).*|fonts|.*\.(ttf|ttc|otf))')" ''
}

test_a_level_is_won_from_a_read_only_folder() {
    unpack /read-only
    wins_and_remembers en
    [ -s player/.local/share/boxman/progress.db ] || fail 'no progress was kept in the home folder'
}

test_a_portable_folder_holds_the_profile() {
    unpack
    install -d -o ${player%:*} "$folder/portable"
    wins_and_remembers en
    [ -n "$(find "$folder/portable" -name progress.db)" ] || fail 'no progress was kept in portable'
    same "$(find player -type f -not -path 'player/.cache/*')" ''
}

has_open() { ls -l "/proc/$game/fd" | cat - "/proc/$game/maps" | grep -F "$1" >/dev/null; }

test_chinese_is_drawn_with_the_fonts_that_it_brings() {
    unpack
    start --lang zh
    eventually has_open "$folder/share/boxman/fonts/wqy-microhei.ttc"
    close
    wins_and_remembers zh
}

test_it_is_under_25_mb() {
    (($(stat -c %s "$tarball") < 25000000)) || fail "it is $(stat -c %s "$tarball") bytes"
}

# Any other library would be one more that a host must have, or one that its own would clash with.
test_it_links_only_glibc_and_x11_and_lends_them_nothing() {
    unpack
    same "$(objdump -p "$folder/boxman" | awk '$1 == "NEEDED" && $2 !~ /^ld-/ { print $2 }' | LC_ALL=C sort | xargs)" \
        'libX11.so.6 libc.so.6 libm.so.6'
    same "$(nm -D --defined-only "$folder/boxman" | awk '$2 == "T"')" ''
    same "$(find "$folder" -name '*.so' -o -name '*.so.*' -o -type l)" ''
}

test_it_states_the_glibc_that_it_needs() {
    unpack
    needed=$(readelf -V "$folder/boxman" | sed -n 's/.*Name: GLIBC_\([0-9.]\+\) .*/\1/p' | sort -V | tail -n 1)
    exits 0 "glibc $needed or newer" cat "$folder/README.txt"
    promised=$(grep -oP 'glibc \K[0-9.]+(?= or newer)' "$source_dir/docs/installing.md")
    dpkg --compare-versions "$needed" le "$promised" || fail "it needs glibc $needed, and the manual says $promised"
}

test_every_library_and_font_has_its_licence() {
    unpack
    linked=$(grep -oE '/lib[^/ ]*\.a\(' "$source_dir/build-linux/link.map" | tr -d '/(' | sort -u)
    exits 0 libSDL2.a echo "$linked"
    for file in $linked "$folder"/share/boxman/fonts/*.[ot]t[fc]; do
        name=$(basename "${file%.*}" | sed -E 's/-(Regular|SemiBold|Bold)$//')
        [ -e "$source_dir/build-linux/$file" ] && name=boxman
        grep -qi copyright "$folder/licences/$name.txt" || fail "$file has no licence"
    done
    same "$(grep -L 'source is at https://' "$folder"/licences/lib*.txt)" ''
    ls "$folder"/share/doc/boxman/{README.md,LICENSE} >/dev/null
    exits 0 LGPL-2.1 cat "$folder/licences/libuchardet.txt"
    same "$(head -n 1 "$folder/CHANGELOG.txt")" "$(grep -o '^Boxman [0-9.]*' "$folder/README.txt" | head -n 1)"
    exits 0 'uchardet is used under the LGPL' cat "$folder/README.txt"
    for text in $(grep -ohE 'common-licenses/[-A-Za-z0-9.]*[A-Za-z0-9]' "$folder"/licences/*.txt); do
        [ -s "$folder/licences/$text" ] || fail "$text is referred to, and missing"
    done
}

check_all
