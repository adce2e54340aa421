#include "play/session.h"

#include "profile/places.h"

#include <math.h>

static const double save_delay = 0.25;

Label session_name(const Session *session)
{
    if (!session->pack)
        return label("%s", string_or(session->entry.title, _("Untitled")));
    return label("%.200s %d", pack_name(session->pack), session->index + 1);
}

int session_neighbour(const Session *session, int step)
{
    const Collection *collection = session->pack->collection;
    int count = collection ? collection->entries.count : 0;
    for (int i = 1; i <= count; i++) {
        int index = ((session->index + step * i) % count + count) % count;
        if (!collection->entries.items[index].error)
            return index;
    }
    return 0;
}

static void remember_place(Session *session, int index)
{
    const Collection *collection = session->pack->collection;
    if (!collection || index >= collection->entries.count)
        return;
    place_save(session->progress,
               &(Place){session->pack->id, index, collection->entries.items[index].board,
                        session->pack->name});
}

static const char *stored_title(const Session *session, Label *room)
{
    *room = session_name(session);
    const char *title = session->entry.title;
    return title && !slice_has_only(slice_of(title), "0123456789") ? title : room->text;
}

static void read_standing(Session *session)
{
    Record record = progress_record(session->progress, session->level->board);
    session->standing = record_standing(&record);
    record_free(&record);
}

bool session_open(Session *session, Progress *progress, Pack *pack, int index, const Entry *entry,
                  Error *error)
{
    SokLevel *level = entry_level(entry, error);
    if (!level)
        return false;
    *session = (Session){.progress = progress,
                         .pack = pack,
                         .index = index,
                         .entry = entry_copy(entry),
                         .level = level,
                         .game = sok_game_new(level),
                         .live = sok_stuck_live_cells(&level->start.grid)};
    if (!pack)
        return true;
    Record record = progress_record(session->progress, level->board);
    if (record.game)
        sok_game_restore(session->game, record.game);
    session->helped = record.game && record.helped;
    session->standing = record_standing(&record);
    record_free(&record);
    remember_place(session, index);
    session_changed(session);
    session->unsaved = false;
    return true;
}

void session_save(Session *session)
{
    if (!session->unsaved)
        return;
    Label name;
    bool in_progress = !session->won && sok_game_length(session->game);
    Record record = {session->level->board, string_copy(stored_title(session, &name)),
                     .game = in_progress ? sok_game_save(session->game) : NULL,
                     .helped = session->helped};
    progress_save_game(session->progress, &record);
    session->unsaved = false;
    session->save_due = 0;
    free(record.title);
    free(record.game);
}

void session_close(Session *session)
{
    session_save(session);
    sok_game_free(session->game);
    sok_level_free(session->level);
    entry_free(&session->entry);
    ARRAY_FREE(&session->culprits);
    free(session->live);
}

static void record_win(Session *session)
{
    read_standing(session);
    session->before_win = session->standing;
    char *letters = sok_game_played(session->game);
    Label name;
    progress_add_solution(session->progress, session->level, stored_title(session, &name), letters,
                          session->helped);
    free(letters);
    read_standing(session);
    session_save(session);
    remember_place(session, session_neighbour(session, 1));
}

void session_changed(Session *session)
{
    bool was_won = session->won;
    session->won = sok_game_is_solved(session->game);
    session->revision++;
    session->culprits.count = 0;
    session->stuck =
        sok_game_pushes(session->game)
            ? sok_stuck_check(sok_game_position(session->game), session->live, &session->culprits)
            : SOK_STUCK_NO;
    if (!session->pack)
        return;
    session->unsaved = true;
    if (session->won && !was_won)
        record_win(session);
    if (was_won && !session->won)
        remember_place(session, session->index);
}

void session_mark_helped(Session *session)
{
    session->unsaved |= !session->helped && session->pack;
    session->helped = true;
    session->helped_revision = session->revision;
}

double session_tick(Session *session, double now)
{
    if (session->unsaved && session->save_due == 0)
        session->save_due = now + save_delay;
    if (now >= session->save_due)
        session_save(session);
    return session->unsaved ? session->save_due : INFINITY;
}

int session_play(Session *session, const char *letters)
{
    bool fresh_start =
        sok_game_moves(session->game) == 0 && session->helped_revision != session->revision;
    int played = sok_game_play(session->game, letters);
    if (played && fresh_start)
        session->helped = false;
    if (played)
        session_changed(session);
    return played;
}

static void jumped(Session *session)
{
    session->jumps++;
    session_changed(session);
}

void session_seek(Session *session, int moves)
{
    sok_game_seek(session->game, moves);
    jumped(session);
}

void session_rewind(Session *session, int moves)
{
    sok_game_rewind(session->game, moves);
    jumped(session);
}

void session_take_over(Session *session, const char *letters)
{
    sok_game_restore(session->game, letters);
    session->helped = true;
    jumped(session);
}

void session_add_bookmark(Session *session, const char *name)
{
    Bookmark bookmark = {
        .name = string_copy(name), .game = sok_game_save(session->game), .helped = session->helped};
    bookmark_save(session->progress, session->level->board, &bookmark);
    free(bookmark.name);
    free(bookmark.game);
}

static bool is_bookmarked(const Session *session)
{
    Bookmarks bookmarks = bookmarks_load(session->progress, session->level->board);
    char *game = sok_game_save(session->game);
    bool found = false;
    for (int i = 0; i < bookmarks.count; i++)
        found |= string_equals(bookmarks.items[i].game, game);
    free(game);
    bookmarks_free(&bookmarks);
    return found;
}

void session_go_to_bookmark(Session *session, const Bookmark *bookmark)
{
    if (sok_game_length(session->game) && !session->won && !is_bookmarked(session))
        session_add_bookmark(session, _("Before the last jump"));
    sok_game_restore(session->game, bookmark->game);
    session->helped = bookmark->helped;
    jumped(session);
}

char *session_whole_game(const Session *session, const char *letters, int *start)
{
    int played = sok_game_moves(session->game);
    char *alone = string_copy(letters),
         *continued = string_format("%.*s%s", played, sok_game_history(session->game), letters);
    SokOutcome whole = sok_moves_replay(&session->level->start, alone),
               rest = sok_moves_replay(&session->level->start, continued);
    bool continues = whole.verdict != SOK_VERDICT_SOLVED &&
                     (rest.verdict == SOK_VERDICT_SOLVED || rest.moves - played > whole.moves);
    *start = continues ? played : 0;
    free(continues ? alone : continued);
    return continues ? continued : alone;
}

bool session_differs_from_pack(const Session *session)
{
    const Collection *levels = session->pack ? session->pack->collection : NULL;
    if (!levels || session->index >= levels->entries.count)
        return false;
    const Entry *entry = &levels->entries.items[session->index];
    return !string_equals(entry->board, session->entry.board) ||
           !string_equals(entry->title, session->entry.title);
}

Label session_window_title(const Session *session, const SokGame *game, const char *state)
{
    return label("%s — %d moves, %d pushes%s%s", session_name(session).text, sok_game_moves(game),
                 sok_game_pushes(game), *state ? " — " : "", state);
}
