source "$(dirname "$0")/../support/shell.sh"

# The window's messages, and the names and tips of all that ships.
wanted_messages() {
    cd "$source_dir"
    {
        cat $(find src -name '*.c')
        {
            sed -n 's/^\(Collection\|Author\|Title\|Tip\): //p' levels/*.sok levels/map.txt
            sed -n 's/^\(name\|author\) = //p' assets/skins/*/skin.ini
            sed -sn '1s|^// ||p' levels/scenes/*
        } | sed 's/.*/_("&");/'
    } | xgettext -L C --from-code=UTF-8 -k_ -kN_ -ktranslate_plural:1,2 -o - -
}

test_every_message_is_translated_and_no_translation_is_left_over() {
    (wanted_messages) >wanted.pot
    msgcmp --use-untranslated "$source_dir/assets/locale/zh_CN.po" wanted.pot 2>differences || true
    same "$(<differences)" ''
    same "$(msgattrib --untranslated "$source_dir/assets/locale/zh_CN.po")" ''
}

test_no_widget_is_given_a_bare_english_string() {
    same "$(grep -rnE '^[^_]*(ui_[a-z]+|canvas_text|canvas_paragraph|notice[a-z_]*)\([^_]*"[A-Z][a-z]+ [a-z]' "$source_dir/src/ui")" ''
}

test_the_language_follows_the_system_without_its_locale() {
    LANGUAGE= LC_ALL= LANG=zh_CN.UTF-8 exits 2 '没有可用的显示器' boxman
    LANGUAGE=zh_CN exits 2 'no display' boxman --lang en
}

check_all
