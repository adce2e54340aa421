/* The play screen: getting into it, and what the keys do there. */
#include "ui/play/play.h"

#include "profile/places.h"
#include "ui/notices.h"
#include "ui/play/endless.h"
#include "ui/screens.h"

static void draw_dead_cells(App *app, const Play *play)
{
    const SokGrid *grid = &play->view.shown.grid;
    Rect view = canvas_logical(&app->canvas, play->view.camera.placement.area);
    for (int cell = 0; cell < grid->size; cell++) {
        if (!sok_grid_has(grid, cell, SOK_CELL_FLOOR) || play->session.live[cell])
            continue;
        Rect rect = board_view_cell(&play->view, app, cell);
        if (!rect_holds(inset(view, -rect.w, -rect.h), rect.x, rect.y))
            continue;
        canvas_fill(&app->canvas, rect, 0, (SDL_Color){20, 10, 20, 50});
        canvas_icon(&app->canvas, ICON_CROSS, rect, rect.w * 0.3, (SDL_Color){128, 110, 110, 200});
    }
}

void play_mark_box(App *app, const Play *play, int cell, Icon icon, ColorName color)
{
    Rect rect = board_view_cell(&play->view, app, cell);
    double size = MAX(rect.w * 0.36, 10);
    Rect badge = {rect.x + rect.w - size, rect.y, size, size};
    board_ring(app, rect, app->ui.colors[color]);
    canvas_fill(&app->canvas, inset(badge, -1.5, -1.5), size, app->ui.colors[COLOR_BACKGROUND]);
    canvas_fill(&app->canvas, badge, size, app->ui.colors[color]);
    canvas_icon(&app->canvas, icon, badge, size * 0.72, ui_ink_on(app->ui.colors[color]));
}

void play_mark_dot(App *app, Rect cell, double share)
{
    SDL_Color accent = app->ui.colors[COLOR_ACCENT];
    Rect dot = centred(cell, cell.w * share, cell.h * share);
    canvas_fill(&app->canvas, dot, dot.w, accent);
    canvas_outline(&app->canvas, dot, dot.w, cell.w * 0.02, ui_ink_on(accent));
}

static void play_frame(App *app, void *state)
{
    Play *play = state;
    Rect area = app->ui.screen;
    hud_bar(app, play, &area);
    if (play->session.won)
        win_panel(app, play, &area);
    else
        hud_footer(app, play, &area);
    gesture_input(app, play, area);
    if (!board_view_draw_ground(&play->view, app, area))
        return;
    if (app_setting(app, SETTING_DEAD_CELLS))
        draw_dead_cells(app, play);
    gesture_draw_floor(app, play);
    board_view_draw_pieces(&play->view, app);
    if (play->view.at_rest)
        hints_draw(app, play);
    gesture_draw_over(app, play);
    for (int i = 0; play->view.at_rest && app_setting(app, SETTING_STUCK_WARNING) &&
                    i < play->session.culprits.count;
         i++)
        play_mark_box(app, play, play->session.culprits.items[i], ICON_CROSS, COLOR_BAD);
    canvas_clip(&app->canvas, NULL);
}

/* If the level's file has been edited, the new board takes over. */
static void restart(App *app, Play *play)
{
    Session *session = &play->session;
    Pack *pack = session->pack;
    int edition = pack ? pack->revision : 0;
    if (pack && !pack_load(pack) && pack->revision != edition)
        notice_problem(app, pack->error);
    const Entry *now = pack && pack->collection && session->index < pack->collection->entries.count
                           ? &pack->collection->entries.items[session->index]
                           : NULL;
    bool edited = now && (!string_equals(now->board, session->entry.board) ||
                          !string_equals(now->title, session->entry.title));
    if (edited && play_open(app, pack, session->index))
        play = ARRAY_LAST(&app->screens).state;
    sok_game_rewind(play->session.game, 0);
    session_changed(&play->session, app);
    board_view_start(&play->view, play->session.game);
}

void play_advance(App *app, Play *play, int step)
{
    if (!play->session.pack)
        return;
    pack_load(play->session.pack);
    int index = session_neighbour(&play->session, step);
    if (step > 0 && index <= play->session.index && pack_is_endless(play->session.pack))
        endless_wait(app, play->session.pack);
    else
        play_open(app, play->session.pack, index);
}

bool history_travel(SokGame *game, Action action)
{
    switch (action) {
    case ACTION_UNDO:
        sok_game_undo(game);
        break;
    case ACTION_REDO:
        sok_game_redo(game);
        break;
    case ACTION_UNDO_PUSH:
        sok_game_undo_push(game);
        break;
    case ACTION_REDO_PUSH:
        sok_game_redo_push(game);
        break;
    case ACTION_FIRST:
        sok_game_seek(game, 0);
        break;
    case ACTION_LAST:
        sok_game_seek(game, sok_game_length(game));
        break;
    default:
        return false;
    }

    return true;
}

static bool walk(App *app, Play *play, SokDirection direction)
{
    /* Keys still coming from the run to the win must not move the panel's focus off Next. */
    if (play->session.won)
        return play->panel_since == 0 || app->now < play->panel_since + 0.3 ||
               app->ui.input.repeated;
    if (!session_play(&play->session, app,
                      (char[]){sok_move_letter(direction, SOK_STEP_WALK), '\0'}))
        board_view_bump(&play->view, app, direction);
    return true;
}

static bool play_act(App *app, void *state, Action action)
{
    Play *play = state;
    Session *session = &play->session;
    if (action_is_direction(action))
        return walk(app, play, (SokDirection)(action - ACTION_LEFT));
    if (camera_act(&play->view.camera, app, &play->view.shown.grid, action) ||
        hints_act(app, play, action))
        return true;
    int moves = sok_game_moves(session->game);
    if (history_travel(session->game, action)) {
        if (sok_game_moves(session->game) != moves)
            session_changed(session, app);
        return true;
    }
    if (!session->pack &&
        (action == ACTION_BACK || action == ACTION_TEST || action == ACTION_EDIT)) {
        app_close_screen(app);
        return true;
    }
    switch (action) {
    case ACTION_BACK:
        if (play->gesture.box)
            gesture_end(&play->gesture);
        else
            pause_open(app);
        return true;
    case ACTION_RESTART:
        restart(app, play);
        return true;
    case ACTION_PREVIOUS:
        play_advance(app, play, -1);
        return true;
    case ACTION_NEXT:
        play_advance(app, play, 1);
        return true;
    case ACTION_CHOOSE_LEVEL:
        levels_open(app, session->pack, session->index);
        return true;
    case ACTION_EDIT:
        editor_open(app, session->pack, session->index);
        return true;
    case ACTION_SOLUTIONS:
        solutions_open(app, play);
        return true;
    case ACTION_BOOKMARKS:
        bookmarks_open(app, play);
        return true;
    case ACTION_COPY:
        share_copy(app, play);
        return true;
    case ACTION_PASTE:
        return share_paste_moves(app, play);
    default:
        return false;
    }
}

static void play_tick(App *app, void *state)
{
    Play *play = state;
    session_tick(&play->session, app);
    hints_tick(app, play);
    if (app_is_top(app, play))
        endless_supply(app, play->session.pack, play->session.index, &play->supply);
    board_view_follow(&play->view, app, play->session.game, 0);
    if (!play->session.won)
        play->panel_since = 0;
    if (play->session.won && play->view.at_rest && play->panel_since == 0) {
        play->panel_since = app->now;
        app_sound(app, SOUND_WIN);
        app_redraw(app);
    }
}

/* Scripts read the title, so its words are fixed: English, and plural whatever the count. */
Label play_window_title(const Session *session, const SokGame *game, const char *state)
{
    return label("%s — %d moves, %d pushes%s%s", session_name(session).text, sok_game_moves(game),
                 sok_game_pushes(game), *state ? " — " : "", state);
}

static Label play_title(App *app, void *state)
{
    (void)app;
    const Session *session = &((Play *)state)->session;
    return play_window_title(session, session->game, session->won ? "Solved" : "");
}

static void play_close(App *app, void *state)
{
    Play *play = state;
    gesture_end(&play->gesture);
    coach_free(&play->coach);
    task_drop(&play->supply);
    board_view_free(&play->view);
    session_close(&play->session, app);
}

static const ScreenType play_screen = {IN_PLAY,           .frame = play_frame, .act = play_act,
                                       .tick = play_tick, .title = play_title, .close = play_close};

static bool begin(App *app, Pack *pack, int index, const Entry *entry)
{
    Play *old = app_find_screen(app, &play_screen), *play = NEW(Play);
    if (old)
        session_save(&old->session, app); /* it may be the same level */
    Error error;
    if (!session_open(&play->session, app, pack, index, entry, &error)) {
        notice_problem(app, pack ? label(_("Level %d of %s cannot be played: %s"), index + 1,
                                         pack_name(pack), error.message)
                                       .text
                                 : error.message);
        free(play);
        return false;
    }
    board_view_start(&play->view, play->session.game);
    if (pack)
        app_close_to_title(app);
    app_open_screen(app, &play_screen, play);
    return true;
}

void play_trial(App *app, const Entry *entry)
{
    begin(app, NULL, 0, entry);
}

bool play_open(App *app, Pack *pack, int index)
{
    if (!pack_load(pack)) {
        notice_problem(app, pack->error);
        return false;
    }
    int count = pack->collection->entries.count;
    if (index >= 0 && index < count)
        return begin(app, pack, index, &pack->collection->entries.items[index]);
    notice_problem(app, label(_("There is no level %d: %s has levels 1 to %d."), index + 1,
                              pack_name(pack), count)
                            .text);
    return false;
}

Pack *play_last_pack(App *app)
{
    Place place = place_load(app->progress, NULL);
    Pack *pack = library_find(&app->library, string_or(place.pack, FIRST_PACK));
    if (place.board && !(pack && pack_load(pack))) {
        /* Its file has gone, but the board was kept with the progress. */
        Collection *rescued = collection_new();
        rescued->title = string_copy(_("Last played"));
        collection_add(rescued, entry_new(place.board, place.title), NULL);
        pack = library_adopt(&app->library, "last", rescued);
    }
    place_free(&place);
    return pack;
}

int play_last_index(App *app, Pack *pack)
{
    if (!pack_load(pack))
        return 0;
    Place place = place_load(app->progress, pack->id);
    int index = place.board ? pack_find_board(pack, place.board, place.index) : -1,
        count = pack->collection->entries.count;
    if (index < 0)
        index = CLAMP(place.index, 0, count - 1);
    while (!place.board && index + 1 < count && pack->collection->entries.items[index].error)
        index++;
    place_free(&place);
    return index;
}

bool play_resume(App *app, Pack *pack)
{
    if (!pack)
        pack = play_last_pack(app);
    return pack && play_open(app, pack, play_last_index(app, pack));
}
