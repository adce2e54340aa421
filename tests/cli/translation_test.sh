source "$(dirname "$0")/../support/shell.sh"
not_on_windows 'this reads the source, and runs no program'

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
    for language in "$source_dir"/assets/locale/*.po; do
        msgcmp --use-untranslated "$language" wanted.pot 2>differences || true
        [ ! -s differences ] ||
            fail "Only the source, or only $language, has these:"$'\n'"$(msgcomm --unique --no-wrap "$language" wanted.pot | grep '^msgid .[^"]')"
        same "$(msgattrib --untranslated "$language")" ''
        grep -q '^"X-Language-Name: ' "$language" || fail "$language does not give its own name"
    done
}

# strings_in FOLDER OPTION...: each string that xgettext extracts, as FILE:LINE "TEXT".
strings_in() {
    find "$1" -name '*.[ch]' -exec xgettext -L C --from-code=UTF-8 --no-wrap -o - "${@:2}" {} + 2>/dev/null |
        awk '/^#: / { for (i = 2; i <= NF; i++) { sub(".*/", "", $i); places[$i] } }
            /^msgid / { text = ""; sub(/^msgid /, "") }
            /^"/ { text = text substr($0, 2, length($0) - 2) }
            /^msgstr / { for (place in places) print place, "\"" text "\""; delete places }'
}

marked_strings() {
    strings_in "$1" -k_ -kN_ -ktranslate_plural:1
    strings_in "$1" -ktranslate_plural:2
}

# Every string with a word in it that is not marked for translation, nor listed as no message.
bare_strings() {
    comm -23 <(strings_in "$1" --extract-all | sort -u) \
        <(marked_strings "$1" | sort -u) |
        awk '{ words = $0; sub(/^[^ ]* /, "", words); gsub(/\\.|%[-+#0-9.*lzh]*[a-zA-Z]/, "", words) }
            words ~ /[A-Za-z][A-Za-z]/' |
        grep -vEf <(grep -v '^#\|^$' "$source_dir/tests/cli/not_messages.txt") || true
}

test_the_window_has_no_bare_english_string() {
    same "$(bare_strings "$source_dir/src/ui")" ''
}

test_a_bare_string_of_any_shape_is_found() {
    cat >planted.c <<'END'
static const char *const choices[] = {N_("Fast"), "Slow"};
#define HEADING "Heading"
void frame(Ui *ui, int count)
{
    ui_button(ui, ICON_PLAY, _("Play"));
    ui_button(ui, ICON_PLAY, "Play");
    canvas_text(ui->canvas, cut_top(&area, 9), style,
                count ? _("on") : "off");
    show(label("%d moves", count), label("%s (%d)", _("Best"), count));
    show("Two lines,\n"
         "in two parts.");
    show(translate_plural("%d box", "%d boxes", count), path_user_data("drafts.sok"));
    show("yes/no", "Wait...", "OK");
}
END
    same "$(bare_strings . | cut -d' ' -f2- | sort)" "$(printf '"%s"\n' Slow Heading Play off \
        '%d moves' 'Two lines,\nin two parts.' yes/no Wait... OK | sort)"
}

test_the_first_language_of_the_list_that_we_have_is_used() {
    LANGUAGE=fr_FR:de:zh_CN:en exits 2 '没有可用的显示器' boxman
    LANGUAGE=:zh exits 2 '没有可用的显示器' boxman
    LANGUAGE=fr:en_GB:zh_CN exits 2 'no display' boxman
    LANGUAGE=fr:de exits 2 'no display' boxman
}

test_the_language_follows_the_system_without_its_locale() {
    LANGUAGE= LC_ALL= LANG=zh_CN.UTF-8 exits 2 '没有可用的显示器' boxman
    LANGUAGE=zh_CN exits 2 'no display' boxman --lang en
}

check_all
