/* Each line of a level's notes is tried as a saved game, then as a key with a field of its own, and
 * is otherwise kept as a note. Notes that follow a game are that game's.
 *
 *     Author: Ann        a key
 *     Made in 1999       a note of the level
 *
 *     Best solution      a caption, because moves follow it
 *     rrUUld             a game, which may be wrapped
 *     steps: "rrUUld"    a game only if it solves the level above or the one below
 */
#include "formats/text/notes.h"

#include "base/utf8.h"
#include "formats/text/unused.h"

enum { LONGEST_WORD = 12 };

typedef struct {
    Lines lines;
    NotesPlace place;
    Text notes;
    UnusedWatch unused;
    const char **tiling;
    int joined_until; /* the lines before this one were tried as one wrapped game, in vain */
} NotesReader;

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
        if (slice_starts_with_nocase(value, tilings[i]))
            *tiling = tilings[i];
}

/* Takes whatever has no field of its own. */
static void add_note(NotesReader *reader, Slice line)
{
    Text *notes = &reader->notes;
    Slice value, comment;
    Key key = line_key(line, &value);
    notice_tiling(line, reader->tiling);
    if (key == KEY_COMMENT && value.length)
        notes_add_line(notes, value);
    else if (key != KEY_COMMENT && key != KEY_COMMENT_END)
        notes_add_line(notes, line);
    if (key == KEY_NONE)
        unused_watch_line(&reader->unused, line, reader->lines.number - 1);
    if (!lines_skip_comment(&reader->lines, line, &comment))
        return;
    while (slice_next_line(&comment, &line)) {
        if (!line_is_hidden(slice_trim(line)))
            notes_add_line(notes, slice_trim_end(line));
        notice_tiling(line, reader->tiling);
    }
    if (key == KEY_GAME_COMMENT)
        notes_add_line(notes, slice_of("Solution comment end:"));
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
    if (slice_starts_with_nocase(line, "["))
        return false;
    return line_is_moves(line) || (line.length && slice_has_only(line, "()[]{}*"));
}

static void set_caption(SavedGame *game, Slice caption)
{
    if (caption.length && caption.data[caption.length - 1] == ':')
        caption.length--;
    set_field(&game->title, line_as_title(caption));
}

static Slice without_marks(Slice text)
{
    while (text.length && !line_has_text((Slice){text.data, 1}))
        text = slice_from(text, 1);
    while (text.length && strchr(" \t:=\"'`>[", text.data[text.length - 1]))
        text.length--;
    return text;
}

static Entry *level_solved_by(NotesPlace place, const char *moves)
{
    if (game_owner_is_solved_by(place.own, moves))
        return place.own->entry;
    return game_owner_is_solved_by(place.other, moves) ? place.other->entry : NULL;
}

/* Moves behind any key or mark, at line or under it as their caption, are a game if they solve one
 * of the two levels. Returns that level. */
static Entry *read_solution(NotesReader *reader, Slice line, SavedGame *game)
{
    Lines after = reader->lines;
    MovesInLine found;
    Slice caption = {0};
    if (!moves_find_in_line(line, &found)) {
        caption = line;
        if (!line_names_a_game(caption) || !lines_next(&after, &line) ||
            !moves_find_in_line(line, &found) || line_has_text(found.before))
            return NULL;
    }
    if (line_key(line, NULL) != KEY_NONE || line_is_hidden(line) ||
        slice_starts_with_nocase(line, "Tip:"))
        return NULL;
    Lines end = after;
    char *moves = after.number > reader->joined_until ? moves_join_wrapped(found.moves, &end)
                                                      : slice_copy(found.moves);
    Entry *owner = level_solved_by(reader->place, moves);
    if (!owner && end.number > after.number) {
        reader->joined_until = end.number;
        end = after;
        string_take(&moves, slice_copy(found.moves));
        owner = level_solved_by(reader->place, moves);
    }
    if (!owner) {
        free(moves);
        return NULL;
    }
    *game = (SavedGame){.moves = moves,
                        .first_line = reader->lines.number - 1,
                        .line = after.number - 1,
                        .end_line = end.number,
                        .marked = true};
    set_field(&game->title, without_marks(caption.length ? caption : found.before));
    if (line_has_text(found.after))
        set_field(&game->notes, slice_trim(found.after));
    reader->lines = end;
    return owner;
}

static bool is_unfinished(const SavedGame *game)
{
    return string_contains_nocase(game->title, "save") ||
           string_contains_nocase(game->title, "snapshot");
}

/* Reads the lines that carry a game on. A line may end in the middle of a count. Returns its level:
 * the one that the layout gives, unless it is a solution of the other alone. */
static Entry *read_moves(NotesReader *reader, Slice first, Slice caption, SavedGame *game)
{
    Lines *lines = &reader->lines;
    *game = (SavedGame){.line = lines->number - 1, .first_line = lines->number - 1};
    Text moves = {0};
    text_add_bytes(&moves, first.data, first.length);
    Lines ahead = *lines;
    for (Slice line; lines_next(&ahead, &line) && carries_game_on(line); *lines = ahead)
        text_add_bytes(&moves, line.data, line.length);
    game->moves = text_take(&moves);
    game->end_line = lines->number;
    set_caption(game, caption);
    NotesPlace place = reader->place;
    bool strayed = game_owner_is_solved_by(place.other, game->moves) && !is_unfinished(game) &&
                   !game_owner_is_solved_by(place.own, game->moves);
    return strayed ? place.other->entry : place.own->entry;
}

/* If a saved game begins at line, perhaps as its caption, reads it and returns its level. */
static Entry *read_game(NotesReader *reader, Slice line, bool may_be_caption, SavedGame *game)
{
    const Entry *entry = reader->place.own->entry;
    Slice caption, moves;
    if (slice_split(line, ':', &caption, &moves) && line_names_a_game(caption) &&
        line_is_moves(moves)) {
        bool commented = line_as_title(line).length < line.length;
        Entry *owner = commented ? read_solution(reader, line, game) : NULL;
        return owner ? owner : read_moves(reader, slice_trim(moves), slice_trim(caption), game);
    }
    Lines ahead = reader->lines;
    bool followed = lines_next(&ahead, &moves) && line_is_moves(moves);
    bool wrapped = followed && carries_game_on(moves);
    if (line_is_moves(line) && (wrapped || !reads_as_word(line) || notes_are_moves(line, entry)))
        return read_moves(reader, line, slice_of(""), game);
    if (!followed || !line_names_a_game(line)) {
        Entry *owner = read_solution(reader, line, game);
        if (owner || !followed || !may_be_caption ||
            (reads_as_word(moves) && !notes_are_moves(moves, entry)))
            return owner;
    }
    reader->lines = ahead;
    Entry *owner = read_moves(reader, moves, line, game);
    game->first_line--;
    return owner;
}

static NotesReader reader_of(Lines lines, NotesPlace place, const char **tiling)
{
    return (NotesReader){
        .lines = lines, .place = place, .unused.collection = place.pack, .tiling = tiling};
}

bool notes_open_with_solution(Lines lines, NotesPlace place)
{
    NotesReader reader = reader_of(lines, place, NULL);
    Slice line = {0};
    while (!line.length)
        if (!lines_next(&reader.lines, &line))
            return false;
    SavedGame game = {0};
    bool found = read_solution(&reader, line, &game);
    saved_game_free(&game);
    return found;
}

void notes_read_header(Lines lines, NotesPlace place, const char **tiling)
{
    NotesReader reader = reader_of(lines, place, tiling);
    Collection *pack = place.pack;
    for (Slice line, value; lines_next(&reader.lines, &line);) {
        if (line_is_hidden(line))
            continue;
        Key key = line_key(line, &value);
        SavedGame game;
        Entry *owner = key == KEY_NONE ? read_solution(&reader, line, &game) : NULL;
        if (owner)
            ARRAY_PUSH(&owner->games, game);
        else if (key == KEY_COLLECTION || (key == KEY_TITLE && !pack->title))
            set_field(&pack->title, value);
        else if (key == KEY_AUTHOR)
            set_field(&pack->author, value);
        else
            add_note(&reader, line);
    }
    flush(&reader.notes, &pack->notes);
}

void notes_read_level(Lines lines, NotesPlace place, const char **tiling)
{
    NotesReader reader = reader_of(lines, place, tiling);
    Entry *entry = place.own->entry;
    char **notes_owner = &entry->notes;
    bool after_blank = true, titled = false;
    int games = 0;
    for (Slice line, value; lines_next(&reader.lines, &line) && games <= COLLECTION_GAME_LIMIT;) {
        if (line_is_hidden(line))
            continue;
        Key key = line_key(line, &value);
        SavedGame game;
        Entry *owner =
            line.length && key == KEY_NONE ? read_game(&reader, line, after_blank, &game) : NULL;
        if (owner) {
            flush(&reader.notes, notes_owner);
            ARRAY_PUSH(&owner->games, game);
            notes_owner = &ARRAY_LAST(&owner->games).notes;
            games++;
        } else if (key == KEY_TITLE && !titled) {
            if (value.length)
                set_field(&entry->title, value);
            if (value.length || !entry->lines.title_key)
                entry->lines.title_key = reader.lines.number - 1;
            titled = true;
        } else if (key == KEY_AUTHOR && !entry->author) {
            set_field(&entry->author, value);
            entry->lines.author_key = reader.lines.number - 1;
        } else {
            add_note(&reader, line);
        }
        after_blank = !line.length || owner;
    }
    flush(&reader.notes, notes_owner);
}
