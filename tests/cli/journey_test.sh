source "$(dirname "$0")/../support/shell.sh"

test_every_level_of_all_ten_chapters_is_listed_with_its_role() {
    boxman journey --json >all
    same "$(jq -sc '[.[].chapter] | unique' all)" '[1,2,3,4,5,6,7,8,9,10]'
    same "$(jq -sc '[.[].role] | unique' all)" '["finale","main","side"]'
    same "$(jq -s 'map(select(.solved or .stars > 0)) | length' all)" 0
    for file in $(jq -r .file all | uniq); do
        same "$(jq -c --arg file "$file" 'select(.file == $file) | [.level, .title]' all)" \
            "$(boxman list "$source_dir/levels/$file" --json | jq -c '[.level, .title]')"
    done
    exits 0 'Chapter 1: First Steps' boxman journey
}

test_the_players_record_is_shown() {
    boxman convert "$source_dir/levels/01-first-steps.sok" --to sok --level 1 -o mine.sok
    boxman progress import mine.sok
    same "$(boxman journey --json | jq -c 'select(.solved) | [.chapter, .level, .stars]')" '[1,1,3]'
}

check_all
