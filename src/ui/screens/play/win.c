#include "ui/screens/play/win.h"

#include "base/system.h"
#include "play/campaign/campaign.h"
#include "play/campaign/daily.h"
#include "play/campaign/endless.h"
#include "ui/parts/bar.h"
#include "ui/parts/controls.h"
#include "ui/parts/way_out.h"
#include "ui/screens/play/confetti.h"
#include "ui/screens/play/win_stars.h"

#include <math.h>

enum { HEIGHT = 174, WIDEST = 700, STARS_WIDTH = 330, ROW_HEIGHT = 42 };
static const double rise_seconds = 0.28;

static OnwardKind onward_of(const Session *session)
{
    if (!session->pack || pack_is_endless(session->pack) || pack_is_daily(session->pack))
        return ONWARD_LEVEL;
    return campaign_onward(session->pack, session->index);
}

static bool is_only_level(const Session *session)
{
    return onward_of(session) == ONWARD_WRAP &&
           campaign_neighbour(session->pack, session->index, 1) == session->index;
}

/* With reduced motion, all has long since arrived. */
static double seconds_shown(const App *app, const WinPanel *win)
{
    if (win->since == 0)
        return 0;
    return app_setting(app, SETTING_REDUCED_MOTION) ? INFINITY : app->now - win->since;
}

static double risen(const App *app, const WinPanel *win)
{
    return 1 - pow(1 - MIN(seconds_shown(app, win) / rise_seconds, 1), 3);
}

static bool has_all_stars(const WinPanel *win, Standing standing)
{
    return win->par.moves && par_stars(win->par, standing) == AWARD_COUNT;
}

static bool completes_the_stars(const WinPanel *win, const Session *session)
{
    return has_all_stars(win, session->standing) && !has_all_stars(win, session->before_win);
}

/* By its last level, or by the one that was still missing. */
static bool ends_the_chapter(const WinPanel *win, const Session *session)
{
    return win->chapter.levels && win->chapter.solved == win->chapter.levels &&
           (onward_of(session) != ONWARD_LEVEL || !session->before_win.solved);
}

static const char *cheer(const WinPanel *win, const Session *session)
{
    if (pack_is_daily(session->pack))
        return _("The day is won!");
    if (ends_the_chapter(win, session))
        return _("Chapter done!");
    if (onward_of(session) != ONWARD_LEVEL)
        return _("Congratulations!");
    return completes_the_stars(win, session) ? _("Perfect!") : _("Solved!");
}

/* The one thing most worth saying, if there is any. */
static Label remark(const WinPanel *win, const Session *session)
{
    int moves = sok_game_moves(session->now.game), pushes = sok_game_pushes(session->now.game);
    Standing before = session->before_win;
    bool lacks_stars = win->par.moves && !has_all_stars(win, session->standing);
    bool had_best = before.solved && !before.helped;
    if (!session->pack)
        return (Label){""};
    if (pack_is_daily(session->pack))
        return win->streak ? daily_streak_text(win->streak) : (Label){""};
    if (ends_the_chapter(win, session))
        return label(_("You have %d of its %d stars."), win->chapter.stars,
                     win->chapter.most_stars);
    if (win->chapter.levels && onward_of(session) != ONWARD_LEVEL)
        return label(_("Solved in this chapter: %d of %d, with %d of %d stars."),
                     win->chapter.solved, win->chapter.levels, win->chapter.stars,
                     win->chapter.most_stars);
    if (session->now.helped && lacks_stars)
        return label("%s", _("A run on your own can earn the other stars."));
    if (session->now.helped)
        return label("%s", had_best ? _("Solved with help, so your own best stands.")
                                    : _("Solved with help."));
    if (session->joined)
        return label("%s", _("Your backward and forward lines met."));
    if (lacks_stars && win->takes_two_runs)
        return label("%s", _("Try one run for few pushes and another for few moves."));
    if (had_best && pushes < before.fewest_pushes.pushes)
        return label(_("Fewer pushes than ever! Your best was %d."), before.fewest_pushes.pushes);
    if (had_best && moves < before.fewest_moves.moves)
        return label(_("Fewer moves than ever! Your best was %d."), before.fewest_moves.moves);
    if (onward_of(session) != ONWARD_LEVEL && !is_only_level(session))
        return label("%s", _("That was the last level."));
    return (Label){""};
}

static void summary(App *app, const WinPanel *win, const Session *session, Rect room)
{
    enum { CHEER_HEIGHT = 36, COUNTS_HEIGHT = 22 };
    Ui *ui = &app->ui;
    Align align = win->par.moves ? ALIGN_LEFT : ALIGN_CENTER;
    if (win->par.moves)
        win_stars_draw(app, session, win->par, next_from_right(&room, STARS_WIDTH),
                       seconds_shown(app, win));
    Label said = remark(win, session);
    TextStyle style = pack_is_daily(session->pack) ? ui_bold(ui, 15, COLOR_ACCENT, align)
                                                   : ui_style(ui, 13, COLOR_MUTED, align);
    room = inset(room, 6, 0);
    double height = *said.text ? canvas_paragraph_height(ui->canvas, room.w, style, said.text) : 0;
    room = centred(room, room.w, CHEER_HEIGHT + COUNTS_HEIGHT + height);
    ui_heading_text(ui, cut_top(&room, CHEER_HEIGHT), 28, COLOR_TEXT, align, cheer(win, session));
    const SokGame *game = session->now.game;
    ui_text(ui, cut_top(&room, COUNTS_HEIGHT), 14, COLOR_TEXT, align,
            label_counts(sok_game_moves(game), sok_game_pushes(game)).text);
    canvas_paragraph(ui->canvas, room, style, said.text);
}

static void button(App *app, Rect rect, Action action, const char *text, int style)
{
    if (ui_key_button(&app->ui, rect, action, action_info(action)->icon, text, style))
        app_do(app, action);
}

static void main_button(App *app, const Session *session, Rect rect)
{
    static const char *const names[] = {[ONWARD_LEVEL] = N_("Next level"),
                                        [ONWARD_CHAPTER] = N_("Next chapter"),
                                        [ONWARD_ENDING] = N_("To the journey's end"),
                                        [ONWARD_WRAP] = N_("Level 1")};
    bool daily = pack_is_daily(session->pack);
    const char *name = daily ? _("Copy result") : translate(names[onward_of(session)]);
    if (ui_key_button(&app->ui, rect, ACTION_CONFIRM, daily ? ICON_COPY : ICON_RIGHT, name,
                      BUTTON_PRIMARY))
        app_do(app, daily ? ACTION_COPY : ACTION_NEXT);
}

static void buttons(App *app, const Session *session, Rect row)
{
    WayOut out = way_out_of(session);
    Label text = caption_with_key(app, _("Review"), ACTION_REVIEW);
    Rect first = cut_left(&row, row.w * 0.28), review = {0};
    cut_left(&row, GAP);
    if (session->pack)
        review = next_from_right(&row, ui_button_width(&app->ui, ICON_NONE, text.text));
    if (!session->pack || is_only_level(session)) {
        button(app, first, out.action, out.name, BUTTON_PRIMARY);
        button(app, row, ACTION_RESTART, _("Play again"), BUTTON_PLAIN);
    } else {
        main_button(app, session, first);
        double needed = ui_button_width(&app->ui, out.icon, out.name);
        Rect way_out = next_from_right(&row, MAX(needed, (row.w - GAP) / 2));
        button(app, row, ACTION_RESTART, _("Play again"), BUTTON_PLAIN);
        button(app, way_out, out.action, out.name, BUTTON_PLAIN);
    }
    if (session->pack && ui_button(&app->ui, review, ICON_NONE, text.text, BUTTON_PLAIN))
        app_do(app, ACTION_REVIEW);
}

void win_tick(App *app, WinPanel *win, const Session *session, bool at_rest)
{
    if (!session->won) {
        win->since = 0;
        return;
    }
    if (at_rest && win->since == 0) {
        win->since = app->now;
        win->stars_sounded = 0;
        if (pack_is_daily(session->pack))
            win->streak = daily_streak(session->pack, app->progress, system_today());
        if (session->pack && chapter_of(session->pack->id) != NO_CHAPTER)
            win->chapter = tally_of_pack(session->pack, app->progress);
        app_sound(app, SOUND_WIN);
        app_redraw(app);
    }
    double seconds = seconds_shown(app, win);
    int arrived = win->par.moves ? win_stars_arrived(session, win->par, seconds) : 0;
    if (arrived > win->stars_sounded && seconds < INFINITY)
        app_sound(app, SOUND_GOAL);
    win->stars_sounded = arrived;
}

double win_height(const App *app, const WinPanel *win, double footer_height)
{
    return footer_height + (HEIGHT + GAP - footer_height) * risen(app, win);
}

void win_panel(App *app, const WinPanel *win, const Session *session)
{
    Rect screen = app->ui.screen;
    double up = risen(app, win);
    if (up < 1)
        app_redraw(app);
    if (pack_is_daily(session->pack) || onward_of(session) != ONWARD_LEVEL ||
        completes_the_stars(win, session) || ends_the_chapter(win, session))
        confetti_draw(app, screen, seconds_shown(app, win));
    Rect panel = centred(screen, MIN(screen.w - 2 * GAP, WIDEST), HEIGHT);
    panel.y = screen.h + PADDING - (HEIGHT + GAP + PADDING) * up;
    ui_panel(&app->ui, panel);
    Rect room = inset(panel, PADDING, PADDING), row = cut_bottom(&room, ROW_HEIGHT);
    cut_bottom(&room, 12);
    summary(app, win, session, room);
    buttons(app, session, row);
}
