source "$(dirname "$0")/../support/shell.sh"
not_on_windows 'these copy the program for Linux; tests/windows/downloads.sh has a portable folder'

# A copy of the program in that folder, which finds the shipped data.
unpack_into() {
    mkdir -p "$1"
    cp "$program" "$1/boxman"
    ln -s "$(dirname "$program")/share" "$1/share"
}

import_a_win() {
    { corridor && printf '\nSolution\nRRR\n'; } >won.sok
    "$1" progress import won.sok >log
}

test_a_portable_folder_beside_the_program_holds_the_profile() {
    unpack_into game
    mkdir game/portable
    import_a_win game/boxman
    [ -f game/portable/progress.db ]
    [ ! -e .local ]
}

test_it_may_lie_beside_bin() {
    unpack_into game/bin
    mkdir game/portable
    ln -s bin/boxman game/boxman
    import_a_win game/boxman
    [ -f game/portable/progress.db ]
    [ ! -e .local ]
}

test_one_that_is_only_nearby_is_not_used() {
    unpack_into game
    mkdir portable
    import_a_win game/boxman
    [ -f .local/share/boxman/progress.db ]
}

check_all
