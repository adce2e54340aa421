#include "ui/play/session.h"

#include "profile/places.h"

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

static void remember_place(Session *session, App *app, int index)
{
    const Collection *collection = session->pack->collection;
    if (!collection || index >= collection->entries.count)
        return;
    place_save(app->progress,
               &(Place){session->pack->id, index, collection->entries.items[index].board,
                        session->pack->name});
}

static const char *stored_title(const Session *session, Label *room)
{
    *room = session_name(session);
    const char *title = session->entry.title;
    return title && !slice_has_only(slice_of(title), "0123456789") ? title : room->text;
}

static void read_standing(Session *session, App *app)
{
    Record record = progress_record(app->progress, session->level->board);
    session->standing = record_standing(&record);
    record_free(&record);
}

bool session_open(Session *session, App *app, Pack *pack, int index, const Entry *entry,
                  Error *error)
{
    SokLevel *level = entry_level(entry, error);
    if (!level)
        return false;
    *session = (Session){pack,
                         index,
                         entry_copy(entry),
                         level,
                         sok_game_new(level),
                         .live = sok_stuck_live_cells(&level->start.grid)};
    if (!pack)
        return true;
    Record record = progress_record(app->progress, level->board);
    if (record.game)
        sok_game_restore(session->game, record.game);
    session->helped = record.game && record.helped;
    session->standing = record_standing(&record);
    record_free(&record);
    remember_place(session, app, index);
    session_changed(session, app);
    session->save_due = 0;
    return true;
}

void session_save(Session *session, App *app)
{
    if (session->save_due == 0 || !session->pack)
        return;
    Label name;
    bool in_progress = !session->won && sok_game_length(session->game);
    Record record = {session->level->board, string_copy(stored_title(session, &name)),
                     .game = in_progress ? sok_game_save(session->game) : NULL,
                     .helped = session->helped};
    progress_save_game(app->progress, &record);
    session->save_due = 0;
    free(record.title);
    free(record.game);
}

void session_close(Session *session, App *app)
{
    session_save(session, app);
    sok_game_free(session->game);
    sok_level_free(session->level);
    entry_free(&session->entry);
    ARRAY_FREE(&session->culprits);
    free(session->live);
}

static void record_win(Session *session, App *app)
{
    read_standing(session, app);
    session->before_win = session->standing;
    char *letters = sok_game_played(session->game);
    Label name;
    progress_add_solution(app->progress, session->level, stored_title(session, &name), letters,
                          session->helped);
    free(letters);
    read_standing(session, app);
    session_save(session, app);
    remember_place(session, app, session_neighbour(session, 1));
}

void session_changed(Session *session, App *app)
{
    bool was_won = session->won;
    session->won = sok_game_is_solved(session->game);
    session->edition++;
    session->culprits.count = 0;
    session->stuck =
        sok_game_pushes(session->game)
            ? sok_stuck_check(sok_game_position(session->game), session->live, &session->culprits)
            : SOK_STUCK_NO;
    app_redraw(app);
    if (!session->pack)
        return;
    if (session->save_due == 0)
        session->save_due = app->now + save_delay;
    if (session->won && !was_won)
        record_win(session, app);
    if (was_won && !session->won)
        remember_place(session, app, session->index);
}

void session_mark_helped(Session *session, App *app)
{
    if (!session->helped && session->pack && session->save_due == 0)
        session->save_due = app->now + save_delay;
    session->helped = true;
    session->helped_edition = session->edition;
}

void session_tick(Session *session, App *app)
{
    if (app->now >= session->save_due)
        session_save(session, app);
    if (session->save_due > 0)
        app_wake_at(app, session->save_due);
}

int session_play(Session *session, App *app, const char *letters)
{
    bool fresh_start =
        sok_game_moves(session->game) == 0 && session->helped_edition != session->edition;
    int played = sok_game_play(session->game, letters);
    if (played && fresh_start)
        session->helped = false;
    if (played)
        session_changed(session, app);
    return played;
}
