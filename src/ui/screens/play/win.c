#include "ui/screens/play/win.h"

#include "play/campaign.h"
#include "play/endless.h"
#include "profile/par.h"
#include "ui/parts/bar.h"

#include <math.h>

enum { HEIGHT = 132, WIDEST = 760 };
static const double rise_seconds = 0.22;

static Label comparison(const Session *session, int moves, int pushes)
{
    Standing before = session->before_win;
    Label best = label_counts(before.fewest_moves.moves, before.fewest_moves.pushes);
    if (!session->pack)
        return (Label){""};
    if (session->now.helped)
        return label("%s", _("Solved with help, so your own best stands."));
    if (!before.solved || before.helped)
        return label("%s", _("Your first solution."));
    if (moves < before.fewest_moves.moves)
        return label(_("A new best! It was %s."), best.text);
    if (pushes < before.fewest_pushes.pushes)
        return label(_("A new best! It was %s."),
                     label_counts(before.fewest_pushes.moves, before.fewest_pushes.pushes).text);
    return label(_("Best: %s"), best.text);
}

static void summary(App *app, const Session *session, Rect room, bool last)
{
    Ui *ui = &app->ui;
    int moves = sok_game_moves(session->now.game), pushes = sok_game_pushes(session->now.game);
    Score score = {.moves = moves, .pushes = pushes};
    Par par = par_of(&session->entry);
    Rect heading = cut_top(&room, 32), detail = cut_top(&room, 22);
    if (par.moves) {
        ui_stars(ui, cut_right(&heading, 3 * heading.h),
                 par_stars(par, (Standing){.solved = true,
                                           .helped = session->now.helped,
                                           .fewest_moves = score,
                                           .fewest_pushes = score}));
        Label text = label(_("Par: %s"), label_counts(par.moves, par.pushes).text);
        TextStyle style = ui_style(ui, 13, COLOR_MUTED, ALIGN_RIGHT);
        canvas_text(ui->canvas,
                    cut_right(&detail, canvas_text_width(ui->canvas, style, text.text) + GAP),
                    style, text.text);
    }
    const char *cheer = last ? _("Congratulations!") : _("Solved!");
    TextStyle big = ui_bold(ui, 21, COLOR_GOOD, ALIGN_LEFT);
    canvas_text(ui->canvas, cut_left(&heading, canvas_text_width(ui->canvas, big, cheer) + 14), big,
                cheer);
    canvas_text(ui->canvas, heading, ui_style(ui, 16, COLOR_TEXT, ALIGN_LEFT),
                label_counts(moves, pushes).text);
    Label text = comparison(session, moves, pushes);
    if (session->joined)
        text = label("%s %s", _("Your backward and forward lines met."), text.text);
    else if (last)
        text = label("%s %s", _("That was the last level."), text.text);
    canvas_text(ui->canvas, detail, ui_style(ui, 13, COLOR_MUTED, ALIGN_LEFT), text.text);
}

static void buttons(App *app, const WinPanel *win, const Session *session, Rect row, bool last)
{
    Ui *ui = &app->ui;
    if (!session->pack) {
        if (ui_button(ui, column_of(row, 0, 2), ICON_PENCIL, _("Back to the editor"),
                      BUTTON_PRIMARY))
            app_do(app, ACTION_BACK);
        if (ui_button(ui, column_of(row, 1, 2), ICON_RESTART, _("Replay"), BUTTON_PLAIN))
            app_do(app, ACTION_RESTART);
        return;
    }
    Pack *chapter = win->next_chapter;
    int count = chapter ? 4 : 3;
    if (ui_button(ui, column_of(row, 0, count), ICON_RIGHT, last ? _("Level 1") : _("Next"),
                  BUTTON_PRIMARY))
        app_do(app, ACTION_NEXT);
    if (ui_button(ui, column_of(row, 1, count), ICON_RESTART, _("Replay"), BUTTON_PLAIN))
        app_do(app, ACTION_RESTART);
    if (ui_button(ui, column_of(row, 2, count), ICON_LEVELS, _("Levels"), BUTTON_PLAIN))
        app_do(app, ACTION_CHOOSE_LEVEL);
    if (chapter && ui_button(ui, column_of(row, 3, count), ICON_LAST, _("Next pack"), BUTTON_PLAIN))
        app_go(app, (Route){.kind = ROUTE_RESUME, .pack = chapter});
}

static bool is_last(const Session *session)
{
    return session->pack && !pack_is_endless(session->pack) &&
           session_neighbour(session, 1) <= session->index;
}

void win_tick(App *app, WinPanel *win, const Session *session, bool at_rest)
{
    if (!session->won) {
        win->since = 0;
        return;
    }
    if (!win->looked_ahead && is_last(session))
        win->next_chapter = campaign_next_chapter(&app->library, session->pack);
    win->looked_ahead = true;
    if (at_rest && win->since == 0) {
        win->since = app->now;
        app_sound(app, SOUND_WIN);
        app_redraw(app);
    }
}

void win_panel(App *app, const WinPanel *win, const Session *session, double footer_height,
               Rect *screen)
{
    Rect whole = *screen;
    double risen = win->since == 0 ? 0
                   : app_setting(app, SETTING_REDUCED_MOTION)
                       ? 1
                       : MIN((app->now - win->since) / rise_seconds, 1);
    if (risen < 1)
        app_redraw(app);
    double eased = 1 - pow(1 - risen, 3);
    cut_bottom(screen, footer_height + (HEIGHT - footer_height) * eased);
    Rect panel = {whole.x, whole.y + whole.h - HEIGHT * eased, whole.w, HEIGHT};
    canvas_fill(&app->canvas, panel, 0, app->ui.colors[COLOR_PANEL]);
    canvas_fill(&app->canvas, (Rect){panel.x, panel.y, panel.w, 2}, 0, app->ui.colors[COLOR_GOOD]);
    Rect room = centred(panel, MIN(panel.w - 40, WIDEST), HEIGHT - 28);
    bool last = is_last(session);
    summary(app, session, room, last);
    buttons(app, win, session, cut_bottom(&room, BUTTON_HEIGHT + 2), last);
}
