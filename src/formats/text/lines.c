/* Tests of a single line, which know nothing of its neighbours:
 *
 *     Title: One     a key          ;-----     a rule, which only separates
 *     :: remark      hidden         3r2(dl)    moves
 */
#include "formats/text/lines.h"

#include "base/utf8.h"
#include "formats/text/rows.h"

#include <ctype.h>

bool lines_next(Lines *lines, Slice *line)
{
    if (!slice_next_line(&lines->rest, line))
        return false;
    lines->number++;
    *line = slice_trim(row_unwrap(*line));
    if (line->length >= 3 &&
        (memcmp(line->data, "```", 3) == 0 || memcmp(line->data, "~~~", 3) == 0))
        line->length = 0;
    return true;
}

Lines lines_until(Lines lines, const char *end)
{
    return (Lines){.rest = slice_until(lines.rest, end), .number = lines.number};
}

/* The word is in small letters. Every line is asked this many times, and most differ at once. */
static bool begins_with_word(Slice text, const char *word)
{
    return text.length && (text.data[0] | ('a' - 'A')) == *word &&
           slice_starts_with_nocase(text, word);
}

Key line_key(Slice line, Slice *value)
{
    static const struct {
        const char *name;
        Key key;
    } keys[] = {
        {"title", KEY_TITLE},
        {"author", KEY_AUTHOR},
        {"collection", KEY_COLLECTION},
        {"set", KEY_COLLECTION},
        {"game", KEY_GAME},
        {"comment", KEY_COMMENT},
        {"comment-end", KEY_COMMENT_END},
        {"comment_end", KEY_COMMENT_END},
        {"solution name", KEY_GAME_NOTE},
        {"own solution", KEY_GAME_NOTE},
        {"solution comment", KEY_GAME_COMMENT},
        {"solution comment end", KEY_GAME_COMMENT_END},
    };
    Slice name, rest;
    if (!slice_split(line, ':', &name, &rest))
        return KEY_NONE;
    name = slice_trim(name);
    bool commented = slice_starts_with_nocase(name, ";");
    name = slice_trim(slice_from(name, commented));
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (!begins_with_word(name, keys[i].name) || name.length != strlen(keys[i].name))
            continue;
        if (commented && keys[i].key != KEY_TITLE && keys[i].key != KEY_AUTHOR)
            break;
        if (value)
            *value = slice_trim(rest);
        return keys[i].key;
    }
    return KEY_NONE;
}

bool lines_skip_comment(Lines *lines, Slice line, Slice *comment)
{
    Key opening = line_key(line, NULL);
    if (opening != KEY_COMMENT && opening != KEY_GAME_COMMENT)
        return false;
    Key closing = opening == KEY_COMMENT ? KEY_COMMENT_END : KEY_GAME_COMMENT_END;
    Lines ahead = *lines;
    for (const char *end = ahead.rest.data; lines_next(&ahead, &line); end = ahead.rest.data) {
        Key key = line_key(line, NULL);
        if (key == opening)
            break;
        if (key != closing)
            continue;
        if (comment)
            *comment = slice_until(lines->rest, end);
        *lines = ahead;
        return true;
    }
    return false;
}

bool line_is_hidden(Slice line)
{
    return slice_starts_with_nocase(line, "::");
}

/* Once or many times. A level may be called "???". */
static bool is_one_mark(Slice line)
{
    uint32_t mark = utf8_next(&line);
    bool is_ornament = mark == 0xA7 || mark == 0xB7 || (mark >= 0x2010 && mark <= 0x27BF);
    if (!is_ornament && (mark > '~' || !ispunct((int)mark) || mark == '?'))
        return false;
    while (line.length)
        if (utf8_next(&line) != mark)
            return false;
    return true;
}

bool line_is_rule(Slice line)
{
    if (!line.length)
        return false;
    char last = line.data[line.length - 1];
    if (isalnum((unsigned char)last))
        return false;
    bool opens_array =
        (slice_has_any(line, "=") && slice_has_any(line, "[") && strchr("{=", last)) ||
        (slice_has_any(line, "=:") && last == '[');
    return opens_array || is_one_mark(line) || slice_has_only(line, "{}],; ") ||
           (line.length >= 3 && slice_has_only(line, ";-=_#*~/ "));
}

bool line_is_moves(Slice line)
{
    bool has_letter = false;
    for (size_t i = 0; i < line.length; i++) {
        char small = (char)(line.data[i] | ('a' - 'A'));
        if (small == 'l' || small == 'u' || small == 'r' || small == 'd')
            has_letter = true;
        else if (!line.data[i] || !strchr("0123456789()[]{}* \t", line.data[i]))
            return false;
    }
    return has_letter || slice_starts_with_nocase(slice_trim(line), "[]");
}

bool line_names_a_game(Slice line)
{
    static const char *const words[] = {"solution", "saved", "savegame",
                                        "snapshot", "moves", "lurd"};
    for (; line.length; line = slice_from(line, 1))
        for (int i = 0; i < COUNT_OF(words); i++)
            if (begins_with_word(line, words[i]))
                return true;
    return false;
}

static bool is_text(char c)
{
    return isalnum((unsigned char)c) || (unsigned char)c > '~';
}

bool line_has_text(Slice line)
{
    for (size_t i = 0; i < line.length; i++)
        if (is_text(line.data[i]))
            return true;
    return false;
}

bool line_next_word(Slice *rest, Slice *word)
{
    *word = (Slice){rest->data, 0};
    for (; rest->length; *rest = slice_from(*rest, 1)) {
        if (is_text(rest->data[0]) || strchr("()[]{}*", rest->data[0]))
            word->length++;
        else if (word->length)
            break;
        else
            word->data++;
    }
    return word->length > 0;
}

Slice line_as_title(Slice line)
{
    if (slice_starts_with_nocase(line, ";"))
        return slice_trim(slice_from(line, 1));
    if (slice_starts_with_nocase(line, "//")) {
        line = slice_trim(slice_from(line, 2));
        if (line.length >= 2 && slice_starts_with_nocase(slice_from(line, line.length - 2), "//"))
            line.length -= 2;
        return slice_trim(line);
    }
    if (line.length > 2 && line.data[0] == '[' && line.data[line.length - 1] == ']') {
        Slice inside = {line.data + 1, line.length - 2};
        if (slice_has_only(inside, "0123456789 "))
            return slice_trim(inside);
    }
    return line;
}
