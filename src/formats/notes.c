#include "formats/notes.h"

#include "base/utf8.h"

enum { LONGEST_WORD = 12 };

void notes_add_line(Text *notes, Slice line)
{
    if (!line.length && !notes->length)
        return;
    char *printable = utf8_printable(line);
    text_add(notes, printable);
    text_add_char(notes, '\n');
    free(printable);
}

static void flush(Text *notes, char **owner)
{
    Slice added = slice_trim_end(slice_of(notes->data));
    if (added.length)
        string_take(owner, string_format("%s%s%.*s", string_or(*owner, ""), *owner ? "\n" : "",
                                         (int)added.length, added.data));
    text_free(notes);
}

static void set_field(char **field, Slice value)
{
    string_take(field, value.length ? utf8_printable(value) : NULL);
}

static void notice_tiling(Slice line, const char **tiling)
{
    static const char *const tilings[] = {"Hexoban", "Trioban", "Octoban"};
    Slice value;
    if (line_key(line, &value) != KEY_GAME)
        return;
    for (int i = 0; i < COUNT_OF(tilings); i++)
        if (slice_starts_with(value, tilings[i]))
            *tiling = tilings[i];
}

/* Takes whatever has no field of its own. */
static void add_note(Lines *lines, Slice line, Text *notes, const char **tiling)
{
    Slice value, comment;
    Key key = line_key(line, &value);
    notice_tiling(line, tiling);
    if (key == KEY_COMMENT && value.length)
        notes_add_line(notes, value);
    else if (key != KEY_COMMENT && key != KEY_COMMENT_END)
        notes_add_line(notes, line);
    if (!lines_skip_comment(lines, line, &comment))
        return;
    while (slice_next_line(&comment, &line)) {
        if (!line_is_hidden(slice_trim(line)))
            notes_add_line(notes, slice_trim_end(line));
        notice_tiling(line, tiling);
    }
    if (key == KEY_GAME_COMMENT)
        notes_add_line(notes, slice_of("Solution comment end:"));
}

void notes_read_header(Lines lines, Collection *collection, const char **tiling)
{
    Text notes = {0};
    for (Slice line, value; lines_next(&lines, &line);) {
        Key key = line_key(line, &value);
        if (key == KEY_COLLECTION || (key == KEY_TITLE && !collection->title))
            set_field(&collection->title, value);
        else if (key == KEY_AUTHOR)
            set_field(&collection->author, value);
        else if (!line_is_hidden(line))
            add_note(&lines, line, &notes, tiling);
    }
    flush(&notes, &collection->notes);
}

bool notes_are_moves(Slice line, const Entry *entry)
{
    if (!entry || !line_is_moves(line))
        return false;
    if (line.length > LONGEST_WORD || slice_has_any(line, "()[]{}*"))
        return true;
    char *notation = slice_copy(line);
    bool brief = true; /* a count of four digits is a year, and costly to replay */
    for (const char *c = notation; *c; c++)
        brief &= strspn(c, "0123456789") < 4;
    char *letters = brief ? sok_moves_parse(notation, NULL, NULL) : NULL;
    SokLevel *level = letters ? entry_level(entry, NULL) : NULL;
    bool solves = level && sok_moves_replay(&level->start, letters).verdict == SOK_VERDICT_SOLVED;
    sok_level_free(level);
    free(letters);
    free(notation);
    return solves;
}

/* A capital, then small letters with a vowel among them. */
static bool reads_as_word(Slice line)
{
    return slice_has_only((Slice){line.data, 1}, "LURD") &&
           slice_has_only(slice_from(line, 1), "lurd") && slice_has_any(line, "u");
}

/* A jump can only begin a game. */
static bool carries_game_on(Slice line)
{
    if (slice_starts_with(line, "["))
        return false;
    return line_is_moves(line) || (line.length && slice_has_only(line, "()[]{}*"));
}

/* Reads the lines that carry a game on. A line may end in the middle of a count. */
static void add_game(Lines *lines, Slice first, Slice caption, Entry *entry)
{
    SavedGame game = {.line = lines->number - 1, .first_line = lines->number - 1};
    Text moves = {0};
    text_add_bytes(&moves, first.data, first.length);
    Lines ahead = *lines;
    for (Slice line; lines_next(&ahead, &line) && carries_game_on(line); *lines = ahead)
        text_add_bytes(&moves, line.data, line.length);
    game.moves = text_take(&moves);
    game.end_line = lines->number;
    if (caption.length && caption.data[caption.length - 1] == ':')
        caption.length--;
    set_field(&game.title, line_as_title(caption));
    ARRAY_PUSH(&entry->games, game);
}

/* Whether a saved game begins at line, perhaps as its caption; if so, reads it. */
static bool read_game(Lines *lines, Slice line, bool may_be_caption, Entry *entry)
{
    const char *colon = memchr(line.data, ':', line.length);
    Slice caption = {line.data, colon ? (size_t)(colon - line.data) : 0};
    Slice moves = slice_trim(slice_from(line, caption.length + 1));
    if (colon && line_names_a_game(caption) && line_is_moves(moves)) {
        add_game(lines, moves, slice_trim(caption), entry);
        return true;
    }
    Lines ahead = *lines;
    bool followed = lines_next(&ahead, &moves) && line_is_moves(moves);
    bool wrapped = followed && carries_game_on(moves);
    if (line_is_moves(line) && (wrapped || !reads_as_word(line) || notes_are_moves(line, entry))) {
        add_game(lines, line, slice_of(""), entry);
        return true;
    }
    if (!followed || line_key(line, NULL) != KEY_NONE)
        return false;
    if (!line_names_a_game(line) &&
        (!may_be_caption || (reads_as_word(moves) && !notes_are_moves(moves, entry))))
        return false;
    *lines = ahead;
    add_game(lines, moves, line, entry);
    ARRAY_LAST(&entry->games).first_line--;
    return true;
}

void notes_read_level(Lines lines, Entry *entry, const char **tiling)
{
    Text notes = {0};
    bool after_blank = true, titled = false;
    for (Slice line, value;
         lines_next(&lines, &line) && entry->games.count <= COLLECTION_GAME_LIMIT;) {
        if (line_is_hidden(line))
            continue;
        Key key = line_key(line, &value);
        int games = entry->games.count;
        if (key == KEY_TITLE && !titled) {
            if (value.length)
                set_field(&entry->title, value);
            if (value.length || !entry->lines.title_key)
                entry->lines.title_key = lines.number - 1;
            titled = true;
        } else if (key == KEY_AUTHOR && !entry->author) {
            set_field(&entry->author, value);
            entry->lines.author_key = lines.number - 1;
        } else if (line.length && key == KEY_NONE && read_game(&lines, line, after_blank, entry)) {
            flush(&notes, games ? &entry->games.items[games - 1].notes : &entry->notes);
        } else {
            add_note(&lines, line, &notes, tiling);
        }
        after_blank = !line.length || entry->games.count > games;
    }
    flush(&notes, entry->games.count ? &ARRAY_LAST(&entry->games).notes : &entry->notes);
}
