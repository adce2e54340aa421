source "$(dirname "$0")/../support/shell.sh"

shared=$source_dir/../shared
[ -d "$shared/corpus" ] || skip "there is no ../shared"

# ends_with STATUS COMMAND...: what it says on the way is shown only if it does not.
ends_with() {
    local status=0
    "${@:2}" 2>said || status=$?
    [ $status = "$1" ] || fail "${*:2}: expected $1, got $status and '$(<said)'"
}

boards() { jq -c 'select(.error == null) | [.level, .board]' "$1"; }

test_real_files_have_their_known_levels_and_convert_without_loss() {
    tail -n +2 "$shared/corpus/levels.tsv" >known
    [ -s known ]
    while IFS=$'\t' read -r file count unplayable; do
        local status=0
        [ -z "$unplayable" ] || status=1
        ends_with $status boxman list "$shared/corpus/$file" --json >listed
        same "$file $(wc -l <listed) $(jq 'select(.error) | .level' listed)" "$file $count $unplayable"
        boards listed >original
        for format in sok slc; do
            rm -f copy
            ends_with 0 boxman convert "$shared/corpus/$file" --to $format -o copy
            ends_with $status boxman list copy --json >listed
            boards listed >copied
            cmp original copied || fail "$file changed on its way to $format"
        done
    done <known
}

test_the_classic_notations_give_the_shipped_classics() {
    boxman list "$shared/classics/letters.txt" --json >letters
    boxman list "$source_dir/levels/classics.sok" --json >shipped
    [ -s letters ]
    same "$(boards letters)" "$(boards shipped | head -n 1)"
    exits 0 '"moves":10,"pushes":6' boxman solve "$shared/classics/digits.txt" --optimal moves --json
    boxman solve "$shared/classics/map.txt" >/dev/null
}

test_real_skin_sheets_have_no_problem() {
    for sheet in "$shared"/corpus/skins/*; do
        exits 0 "$(basename "$sheet")" boxman skin check "$sheet"
    done
}

check_all
