#include "profile/game_notes.h"

#include "base/utf8.h"
#include "formats/text_write.h"
#include "profile/solutions.h"

/* Version 1.0 knows a solution that is not the player's own by this caption. */
static const char helped_caption[] = "Solution with help";

static const char *const captions[GAME_KINDS] = {[GAME_SOLUTION] = "Solution",
                                                 [GAME_IN_PROGRESS] = "Saved game",
                                                 [GAME_LINE] = "Saved line",
                                                 [GAME_BOOKMARK] = "Snapshot"};
static const char *const kinds[GAME_KINDS] = {[GAME_SOLUTION] = "solution",
                                              [GAME_IN_PROGRESS] = "game in progress",
                                              [GAME_LINE] = "line",
                                              [GAME_BOOKMARK] = "bookmark"};
static const char *const credits[] = {
    [CREDIT_NONE] = "none", [CREDIT_HELPED] = "helped", [CREDIT_OWN] = "own"};

/* Other programs show only the caption, so it has the name too if that cannot be misread. */
static char *caption_for(const GameNotes *notes, const char *name)
{
    bool helped = notes->kind == GAME_SOLUTION && notes->credit != CREDIT_OWN;
    const char *stock = helped ? helped_caption : captions[notes->kind];
    if (!*name || slice_has_any(slice_of(name), ":;>`~/#"))
        return string_copy(stock);
    return string_format("%s (%s)", stock, name);
}

void game_notes_write(Text *out, const GameNotes *notes, const char *moves)
{
    char *name = utf8_printable(slice_of(notes->name));
    Text lines = {0};
    text_add_format(&lines, "Kind: %s\n", kinds[notes->kind]);
    if (*name)
        text_add_format(&lines, "Name: %s\n", name);
    if (notes->date)
        text_add_format(&lines, "Date: %s\n", notes->date);
    if (notes->kind == GAME_SOLUTION)
        text_add_format(&lines, "Origin: %s\n", origin_name(notes->origin));
    text_add_format(&lines, "Credit: %s", credits[MIN(notes->credit, CREDIT_OWN)]);
    SavedGame game = {
        .title = caption_for(notes, name), .notes = text_take(&lines), .moves = string_copy(moves)};
    write_game(out, &game, false);
    saved_game_free(&game);
    free(name);
}

static char *note(const SavedGame *game, const char *key)
{
    return game->notes ? entry_note(&(Entry){.notes = game->notes}, key) : NULL;
}

/* The index of the note among the choices, or -1. */
static int choice(const SavedGame *game, const char *key, const char *const *choices, int count)
{
    char *value = note(game, key);
    int found = -1;
    for (int i = 0; value && i < count; i++)
        if (string_equals(value, choices[i]))
            found = i;
    free(value);
    return found;
}

static Origin origin_of(const SavedGame *game)
{
    const char *names[ORIGIN_COUNT];
    for (Origin origin = 0; origin < ORIGIN_COUNT; origin++)
        names[origin] = origin_name(origin);
    int found = choice(game, "Origin:", names, ORIGIN_COUNT);
    return found < 0 ? ORIGIN_IMPORTED : (Origin)found;
}

static char *date_of(const SavedGame *game)
{
    static const char pattern[] = "0000-00-00";
    char *date = note(game, "Date:");
    for (size_t i = 0; date && i < strlen(pattern); i++) {
        bool fits = pattern[i] == '-' ? date[i] == '-' : date[i] >= '0' && date[i] <= '9';
        if (!fits)
            string_set(&date, NULL);
    }
    if (date)
        date[strlen(pattern)] = '\0'; /* a time may follow */
    return date;
}

static bool is_stock_word(Slice word)
{
    static const char *const words[] = {"solution", "best", "moves", "pushes", "move",     "push",
                                        "with",     "help", "saved", "game",   "snapshot", "lurd"};
    for (int i = 0; i < COUNT_OF(words); i++)
        if (word.length == strlen(words[i]) && slice_starts_with(word, words[i]))
            return true;
    return false;
}

/* Such as "Solution 97/230" or "Best Solution (moves)". */
static bool is_stock_caption(const char *caption)
{
    static const char between[] = " \t0123456789/()[],.:;-_=#";
    for (const char *c = caption + strspn(caption, between); *c; c += strspn(c, between)) {
        Slice word = {.data = c, .length = strcspn(c, between)};
        if (!is_stock_word(word))
            return false;
        c += word.length;
    }
    return true;
}

GameNotes game_notes_read(const SavedGame *game)
{
    int kind = choice(game, "Kind:", kinds, GAME_KINDS);
    int credit = choice(game, "Credit:", credits, COUNT_OF(credits));
    if (kind >= 0 && credit >= 0)
        return (GameNotes){.kind = (GameKind)kind,
                           .name = note(game, "Name:"),
                           .date = date_of(game),
                           .origin = origin_of(game),
                           .credit = (Credit)credit};
    const char *caption = string_or(game->title, "");
    bool helped = slice_starts_with(slice_of(caption), helped_caption);
    return (GameNotes){.kind = GAME_SOLUTION,
                       .name = is_stock_caption(caption) ? NULL : string_copy(caption),
                       .date = date_of(game),
                       .origin = helped ? ORIGIN_HELPED : ORIGIN_IMPORTED,
                       .credit = helped ? CREDIT_HELPED : CREDIT_OWN};
}
