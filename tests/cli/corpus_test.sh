source "$(dirname "$0")/../support/shell.sh"

shared=$source_dir/../shared
[ -d "$shared/corpus" ] || skip "there is no ../shared"

boards() { (boxman list "$1" --json 2>/dev/null || true) | jq -c 'select(.error == null) | [.level, .board]'; }

test_real_files_have_their_known_levels_and_convert_without_loss() {
    while IFS=$'\t' read -r file count unplayable; do
        (boxman list "$shared/corpus/$file" --json 2>/dev/null || true) >listed
        same "$file $(wc -l <listed) $(jq 'select(.error) | .level' listed)" "$file $count $unplayable"
        for format in sok slc; do
            boxman convert "$shared/corpus/$file" --to $format -o copy 2>/dev/null || true
            cmp <(boards copy) <(boards "$shared/corpus/$file")
        done
    done < <(tail -n +2 "$shared/corpus/levels.tsv")
}

test_the_classic_notations_give_the_shipped_classics() {
    same "$(boards "$shared/classics/letters.txt")" "$(boards "$source_dir/levels/classics.sok" | head -n 1)"
    exits 0 '"moves":10,"pushes":6' boxman solve "$shared/classics/digits.txt" --optimal moves --json
    boxman solve "$shared/classics/map.txt" >/dev/null
}

test_real_skin_sheets_have_no_problem() {
    for sheet in "$shared"/corpus/skins/*; do
        exits 0 "$(basename "$sheet")" boxman skin check "$sheet"
    done
}

check_all
