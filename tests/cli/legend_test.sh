source "$(dirname "$0")/../support/shell.sh"
cases=$source_dir/tests/formats/cases

row() { boxman list "$1" --legend "$2" --json | head -n 1 | jq -r '[.board] | flatten | join("\n")' | sed -n 2p; }
refusal() { ! boxman list "$1" 2>&1 >/dev/null; }
proposal() { refusal "$1" | sed -n "1s/.*--legend '\([^']*\)'.*/\1/p"; }

test_each_sample_reads_under_its_legend_and_is_refused_with_one_that_can_be_won() {
    while read -r file legend; do
        cp "$cases/$file" .
        same "$(row "$file" "$legend")" '#@$ .#'
        boxman solve "$file" --legend "$(proposal "$file")" >/dev/null
    done <<'END'
digits-2goal-3box-4player.js 0=-,1=#,2=.,3=$,4=@
digits-3box-4goal-5player.map 0=-,1=#,2=-,3=$,4=.,5=@
ampersand-player.txt &=@,B=$,X=*
maze-x-walls.txt X=#,*=$
END
    [[ $(refusal ampersand-player.txt) == *'X'*' could be read another way'* ]]
    [[ $(refusal maze-x-walls.txt) != *'another way'* ]]
}

test_a_file_that_is_valid_as_it_stands_takes_another_legend_only_when_told() {
    cp "$cases/digits-one-box.txt" grid
    boxman list grid >/dev/null
    same "$(row grid '0=-,1=#,2=.,3=$,4=@')" '#@ $ .#'
}

# Either way round no box is plainly stuck, so only a search tells.
test_of_two_readings_the_one_that_can_be_won_is_proposed() {
    printf '%s\n' 1111111111111 1008079708001 1111111111111 >grid
    same "$(proposal grid)" '0=-,1=#,7=$,8=.,9=@'
    sed -i 'y/78/87/' grid
    same "$(proposal grid)" '0=-,1=#,7=.,8=$,9=@'
}

test_symbols_may_be_any_character_and_titles_are_left_alone() {
    printf '%s\n' '第一 1' '墙墙墙墙墙墙' '墙人箱=点墙' '墙墙墙墙墙墙' >grid
    boxman convert grid --legend '墙=#,人=@,箱=$,==-,点=.' --to xsb >plain
    exits 0 '第一 1' boxman list plain
    grep -qx '#@$ .#' plain
}

test_cells_may_be_parted_by_spaces_or_lie_in_json() {
    printf '%s\n' '8 8 8 8 8 8' '8 9 7 0 6 8' '8 8 8 8 8 8' >spaced
    echo '{"map": [[8,8,8,8,8,8], [8,9,7,0,6,8], [8,8,8,8,8,8]]}' >json
    for file in spaced json; do
        same "$(row $file '8=#,9=@,7=$,0=-,6=.')" '#@$ .#'
        boxman solve $file --legend "$(proposal $file)" >/dev/null
    done
}

test_a_comma_may_be_a_cell_though_some_rows_look_like_lists() {
    printf '%s\n' WWWWWWW W,,,,,W W,M,K,W W,,K,TW W,T,,,W WWWWWWW >floor
    tr ,T _, <floor >goal
    tr ,W _, <floor >wall
    same "$(boxman convert floor --legend ',=-,W=#,M=@,K=$,T=.' --to xsb | grep @)" '# @ $ #'
    for file in floor goal wall; do
        boxman solve $file --legend "$(proposal $file)" >/dev/null
    done
}

test_the_code_round_an_array_is_no_title() {
    cp "$cases/digits-2goal-3box-4player.js" code.js
    same "$(boxman list code.js --legend '0=-,1=#,2=.,3=$,4=@' --json | jq -r .title | grep -c levels)" 0
}

test_a_bad_legend_is_refused() {
    corridor >pack
    for legend in '' 1 1=x '1=#,1=$' '1=#;2=$'; do
        exits 2 --legend boxman list pack --legend "$legend"
    done
}

check_all
