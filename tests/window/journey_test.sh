source "$(dirname "$0")/../support/window.sh"

test_the_first_chapter_leads_into_the_second_and_continue_stays_there() {
    local first=$source_dir/levels/01-first-steps.sok last
    last=$(boxman list "$first" --json | wc -l)
    start --level "$last"
    expect_title "First Steps $last — 0 moves"
    walk "$(boxman solve "$first" --level "$last" --json | jq -r .solution)"
    expect_title Solved
    keys Return
    expect_title 'Tally: First Steps'
    keys Return
    expect_title 'Map: Two of a Kind'
    keys Return
    expect_title 'Chapter 2: Two of a Kind'
    keys Return
    expect_title 'Two of a Kind 1 — 0 moves'
    close

    printf '#####\n#@$.#\n#####\n' >other.sok
    start other.sok
    keys Next
    expect_title 'other 1 — 0 moves'
    close

    start
    keys Return
    expect_title 'Two of a Kind 1 — 0 moves'
    close
}

test_imported_solutions_count_for_continue() {
    boxman progress import "$source_dir/levels/01-first-steps.sok" >imported
    boxman convert "$source_dir/levels/02-two-of-a-kind.sok" --level 1 --to sok | boxman progress import - >imported
    start
    keys Return
    expect_title 'Two of a Kind 2 — '
    close
}

check_all
