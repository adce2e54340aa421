/* The game in `core` holds a tree of lines, and this keeps rows in step with it. For each line it
 * remembers the rows that hold it, and the line's revision when they were written. A save writes a
 * new row for each line that has changed, and deletes the rows which that replaces. The line being
 * played changes at every move, so it waits until the player leaves it: meanwhile the game's own
 * row holds its moves, and only the part after the last whole chunk is written again. */
#include "profile/progress/variations.h"

#include "profile/progress/stored_lines.h"

enum { NO_ROW = 0, NEVER_SAVED = -1 };

typedef ARRAY(int64_t) RowIds;

typedef struct {
    LineDetails details;
    bool played; /* in this window */
    bool details_changed;
    int saved_revision;
    RowIds rows; /* that hold it; more than one if two windows have played it */
} KeptLine;

struct Variations {
    Progress *progress;
    SokGame *game;
    SokPuzzle puzzle;
    ARRAY(KeptLine) lines; /* by the game's numbers */
    RowIds game_rows;      /* this window's, and any that were found on opening */
    ChunkIds game_chunks;
    int64_t latest;
};

static KeptLine *kept(Variations *variations, int line)
{
    while (variations->lines.count <= line)
        ARRAY_PUSH(&variations->lines, (KeptLine){0});
    return &variations->lines.items[line];
}

/* It goes back only as far as this line parts from the one before. */
static void play_stored(SokGame *game, const StoredLines *stored, int index)
{
    const Ints *chunks = &stored->lines.items[index].chunks;
    const Ints *before = index ? &stored->lines.items[index - 1].chunks : &(Ints){0};
    int shared = 0;
    while (shared < MIN(chunks->count, before->count) &&
           chunks->items[shared] == before->items[shared])
        shared++;
    sok_game_seek(game, shared * CHUNK_MOVES);
    bool legal = sok_game_moves(game) == shared * CHUNK_MOVES;
    for (int i = shared; legal && i < chunks->count; i++)
        legal = sok_game_add_marked(game, stored->chunks.items[chunks->items[i]].moves);
    if (legal)
        sok_game_add_marked(game, stored->lines.items[index].rest);
}

static void take_stored(Variations *variations, const StoredLine *stored, bool adds_to_line)
{
    int line = sok_game_line(variations->game);
    KeptLine *own = kept(variations, line);
    if (stored->name && (!own->details.name || stored->facts.time >= own->details.time))
        string_set(&own->details.name, stored->name);
    if (adds_to_line)
        own->details.helped = stored->facts.helped;
    own->details.time = MAX(own->details.time, stored->facts.time);
    variations->latest = MAX(variations->latest, stored->facts.time);
    if (stored->facts.position != NO_POSITION) {
        ARRAY_PUSH(&variations->game_rows, stored->id);
        return;
    }
    ARRAY_PUSH(&own->rows, stored->id);
    own->saved_revision =
        own->rows.count == 1 ? sok_game_line_revision(variations->game, line) : NEVER_SAVED;
}

static bool load(Variations *variations)
{
    SokGame *game = variations->game;
    StoredLines stored = stored_lines_load(progress_database(variations->progress),
                                           &variations->puzzle, sok_game_is_reverse(game));
    for (int i = 0; i < stored.lines.count; i++) {
        play_stored(game, &stored, i);
        take_stored(variations, &stored.lines.items[i],
                    sok_game_moves(game) == sok_game_extent(game) && !sok_game_is_aside(game));
    }
    LineFacts last = stored.lines.count ? ARRAY_LAST(&stored.lines).facts : (LineFacts){0};
    sok_game_seek(game, MAX(last.position, last.rewound_from));
    sok_game_rewind(game, MAX(last.position, 0));
    stored_lines_free(&stored);
    return last.game_helped;
}

Variations *variations_open(Progress *progress, const SokPuzzle *puzzle, SokGame *game,
                            bool *helped)
{
    Variations *variations = NEW(Variations);
    *variations =
        (Variations){.progress = progress,
                     .game = game,

                     .puzzle = {.board = string_copy(puzzle->board), .symmetry = puzzle->symmetry}};
    *helped = progress && load(variations);
    return variations;
}

void variations_free(Variations *variations)
{
    if (!variations)
        return;
    for (int i = 0; i < variations->lines.count; i++) {
        free(variations->lines.items[i].details.name);
        ARRAY_FREE(&variations->lines.items[i].rows);
    }
    ARRAY_FREE(&variations->lines);
    ARRAY_FREE(&variations->game_rows);
    ARRAY_FREE(&variations->game_chunks);
    free(variations->puzzle.board);

    free(variations);
}

/* A name that has been taken away is stored as "", so that no older one comes back. */
LineDetails variations_details(Variations *variations, int line)
{
    LineDetails details = kept(variations, line)->details;
    if (string_is_empty(details.name))
        details.name = NULL;
    return details;
}

void variations_set_name(Variations *variations, int line, const char *name)
{
    KeptLine *own = kept(variations, line);
    string_set(&own->details.name, string_or(name, ""));
    own->details_changed = true;
    own->played = true;
}

void variations_played(Variations *variations, bool helped)
{
    KeptLine *own = kept(variations, sok_game_line(variations->game));
    own->details_changed |= own->rows.count && own->details.helped != helped;
    own->details.helped = helped;
    variations->latest++;
    own->details.time = variations->latest;
    own->played = true;
}

static void replace_rows(Updates *updates, RowIds *rows, int64_t new_row)
{
    for (int i = 0; i < rows->count; i++)
        if (rows->items[i] != new_row)
            ARRAY_PUSH(updates, (Update){.kind = UPDATE_NO_LINE, .id = rows->items[i]});
    rows->count = 0;
    if (new_row != NO_ROW)
        ARRAY_PUSH(rows, new_row);
}

static void save_line(Variations *variations, int line, Updates *updates)
{
    KeptLine *own = kept(variations, line);
    const SokGame *game = variations->game;
    char *marked = sok_game_has_line(game, line) ? sok_game_line_marked(game, line) : NULL;
    int64_t row = NO_ROW;
    if (!string_is_empty(marked)) {
        sok_moves_turn(marked, variations->puzzle.symmetry);
        ChunkIds chunks = {0};
        LineFacts facts = {.reverse = sok_game_is_reverse(game),
                           .helped = own->details.helped,
                           .position = NO_POSITION,
                           .time = own->played ? 0 : own->details.time};
        row = chunks_add_line(updates, variations->puzzle.board, &chunks, marked, own->details.name,
                              facts);
        ARRAY_FREE(&chunks);
    }
    free(marked);
    replace_rows(updates, &own->rows, row);
    own->saved_revision = sok_game_line_revision(game, line);
    own->details_changed = false;
}

static void save_game(Variations *variations, Saving saving, Updates *updates)
{
    SokGame *game = variations->game;
    ChunkIds *chunks = &variations->game_chunks;
    int unchanged = sok_game_take_unchanged(game);
    chunks->count = MIN(chunks->count, unchanged / CHUNK_MOVES);
    int64_t row = NO_ROW;
    if (sok_game_length(game)) {
        char *marked = sok_game_marked(game, chunks->count * CHUNK_MOVES, sok_game_length(game));
        sok_moves_turn(marked, variations->puzzle.symmetry);
        LineFacts facts = {.reverse = sok_game_is_reverse(game),
                           .helped = kept(variations, sok_game_line(game))->details.helped};
        if (!saving.finished) {
            facts.position = sok_game_moves(game);
            facts.rewound_from = sok_game_rewound_from(game);
            facts.game_helped = saving.helped;
        }
        row = chunks_add_line(updates, variations->puzzle.board, chunks, marked, NULL, facts);
        free(marked);
    }
    replace_rows(updates, &variations->game_rows, row);
}

void variations_save(Variations *variations, Saving saving)
{
    const SokGame *game = variations->game;
    if (!variations->progress)
        return;
    Updates updates = {0};
    ARRAY_PUSH(&updates, update_for_board(saving.board, &variations->puzzle, saving.title, false));
    /* The game's own row holds the current line, unless it has walked off it. */
    int covered = saving.leaving || sok_game_is_aside(game) ? -1 : sok_game_line(game);
    for (int line = 0; line < sok_game_line_count(game); line++) {
        const KeptLine *own = kept(variations, line);
        bool grown = own->saved_revision != sok_game_line_revision(game, line);
        if (own->details_changed || (grown && line != covered))
            save_line(variations, line, &updates);
    }
    save_game(variations, saving, &updates);
    store_update_all(progress_store(variations->progress), &updates);
}
