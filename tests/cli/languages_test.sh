source "$(dirname "$0")/../support/shell.sh"
not_on_windows 'these read the complaint that there is no display, and it always has one'

# add_language LOCALE WORDS: a copy of the game gains a language that says WORDS for "no display".
add_language() {
    if [ ! -e game ]; then
        mkdir -p game/share/boxman
        cp "$program" game
        cp -r "$(dirname "$program")/share/boxman/locale" game/share/boxman
        program=$PWD/game/boxman
    fi
    {
        cat "$source_dir/tests/base/xx_YY.po"
        grep 'msgid "there is no display' "$source_dir/assets/locale/zh_CN.po"
        echo "msgstr \"$2\""
    } >"$1.po"
    sh "$source_dir/scripts/compile-language" "$1.po" "game/share/boxman/locale/$1.mo"
}

test_a_new_catalogue_is_offered_everywhere() {
    exits 2 'en|zh' boxman --lang xx
    add_language xx_YY 'nix screeno'
    exits 2 'nix screeno' boxman --lang xx
    exits 2 'en|xx|zh' boxman --lang fr
    LANGUAGE=fr:xx_ZZ.UTF-8:zh exits 2 'nix screeno' boxman
    mkdir -p .config/boxman
    printf '[window]\nlanguage = xx\n' >.config/boxman/settings.ini
    exits 2 'nix screeno' boxman
    printf '[window]\nlanguage = zh\n' >.config/boxman/settings.ini
    exits 2 '没有可用的显示器' boxman
}

test_a_second_country_leaves_the_short_code_to_the_first() {
    add_language zh_TW 'second country'
    exits 2 '没有可用的显示器' boxman --lang zh
    exits 2 'second country' boxman --lang zh_TW
    LANGUAGE=zh_TW.UTF-8 exits 2 'second country' boxman
    LANGUAGE=zh_SG exits 2 '没有可用的显示器' boxman
}

test_a_translation_with_a_wrong_plural_rule_does_not_compile() {
    sed 's/? 1 : 2/? 1 : 3/' "$source_dir/tests/base/xx_YY.po" >wrong.po
    exits 1 wrong.po sh "$source_dir/scripts/compile-language" wrong.po wrong.mo
}

check_all
