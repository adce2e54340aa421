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

check_all
