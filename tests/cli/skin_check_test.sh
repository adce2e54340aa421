# What `skin check` says of art that is not a skin yet.
source "$(dirname "$0")/../support/shell.sh"

# A picture of a level, which is no sheet.
picture() {
    corridor >level.sok
    mkdir -p "$(dirname "$1")"
    boxman render level.sok -o "$1"
}

test_a_picture_that_is_no_sheet_is_answered_with_no() {
    picture shot.png
    exits 1 'not a sheet in the Common Skin Format' boxman skin check shot.png
}

test_a_pack_with_nothing_known_lists_what_was_ignored() {
    picture pack/art/crate.png
    exits 1 'art/crate.png is not used' boxman skin check pack
    printf '[sprites]\nbox = art/crate.png\n' >pack/skin.ini
    exits 0 'no problems' boxman skin check pack
}

test_a_link_does_not_lead_out_of_the_skin() {
    not_on_windows 'it has no links'
    picture elsewhere/crate.png
    mkdir linked
    ln -s ../elsewhere linked/art
    printf '[sprites]\nbox = art/crate.png\n' >linked/skin.ini
    exits 1 "line 2: art/crate.png is outside the skin's folder" boxman skin check linked
}

test_each_mistake_is_named_in_the_order_of_the_lines() {
    picture bad/a.png
    printf '%s\n' 'base = nosuch' '[sprites]' 'goal = gone.png' 'floor = a.png 0 0 64' 'crate = a.png' \
        'prop = a.png 0,0, 8,8' '[animation]' 'bean = 4' '[sprite]' 'box = a.png' >bad/skin.ini
    exits 1 'problem' boxman skin check bad
    { boxman skin check bad || true; } | tr -d '\r' | sed -n 's/^problem: .*skin.ini: //p' >said
    diff - said <<'END'
line 1: there is no skin called nosuch
line 3: the skin has no file called gone.png
line 4: a rectangle needs four numbers: x, y, width and height
line 5: there is no role called crate
line 8: the skin has no bean of its own to animate
line 10: box belongs under [sprites] or [animation], not under [sprite]
END
}

test_strips_and_variants_are_told() {
    picture mine/a.png
    printf '[sprites]\nplayer = a.png 0 0 32 8\nbox = a.png\nbox-2 = a.png\n' >mine/skin.ini
    exits 0 'write player = 4 under [animation]' boxman skin check mine
    exits 0 'a.png, 2 variants' boxman skin check mine
    printf '[animation]\nplayer = 4\n' >>mine/skin.ini
    exits 0 'a.png, 4 frames' boxman skin check mine
}

test_a_pack_with_a_stray_background_is_no_skin() {
    picture stray/background.png
    mkdir stray/art
    for number in $(seq 24); do
        cp stray/background.png "stray/art/$number.png"
    done
    exits 1 'a pack of pictures' boxman skin check stray
}

check_all
