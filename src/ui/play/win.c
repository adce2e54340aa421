/* The panel that rises after a win. The board makes room for it, and stays in view. */
#include "profile/par.h"
#include "ui/play/endless.h"
#include "ui/play/play.h"
#include "ui/screens.h"

#include <math.h>

enum { HEIGHT = 132, WIDEST = 760 };
static const double rise_seconds = 0.22;

static Label comparison(const Session *session, int moves, int pushes)
{
    Standing before = session->before_win;
    Label best = label_counts(before.moves, before.pushes);
    if (!session->pack)
        return (Label){""};
    if (session->helped)
        return label("%s", _("Solved with help, so your own best stands."));
    if (!before.solved || before.helped)
        return label("%s", _("Your first solution."));
    if (moves < before.moves || pushes < before.pushes)
        return label(_("A new best! It was %s."), best.text);
    return label(_("Best: %s"), best.text);
}

static void summary(App *app, const Session *session, Rect room, bool last)
{
    Ui *ui = &app->ui;
    int moves = sok_game_moves(session->game), pushes = sok_game_pushes(session->game);
    Par par = par_of(&session->entry);
    Rect heading = cut_top(&room, 32), detail = cut_top(&room, 22);
    if (par.moves) {
        ui_stars(ui, cut_right(&heading, 3 * heading.h),
                 par_stars(par, (Standing){true, session->helped, moves, pushes}));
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
    if (last)
        text = label("%s %s", _("That was the last level."), text.text);
    canvas_text(ui->canvas, detail, ui_style(ui, 13, COLOR_MUTED, ALIGN_LEFT), text.text);
}

static Pack *next_chapter(App *app, const Pack *pack)
{
    for (int i = 0; pack->origin == PACK_SHIPPED && i + 1 < app->library.packs.count; i++)
        if (app->library.packs.items[i] == pack &&
            app->library.packs.items[i + 1]->origin == PACK_SHIPPED)
            return app->library.packs.items[i + 1];
    return NULL;
}

static void buttons(App *app, Play *play, Rect row, bool last)
{
    Ui *ui = &app->ui;
    Pack *pack = play->session.pack;
    if (!pack) {
        if (ui_button(ui, column_of(row, 0, 2), ICON_PENCIL, _("Back to the editor"),
                      BUTTON_PRIMARY))
            app_do(app, ACTION_BACK);
        if (ui_button(ui, column_of(row, 1, 2), ICON_RESTART, _("Replay"), BUTTON_PLAIN))
            app_do(app, ACTION_RESTART);
        return;
    }
    if (last && !play->scanned)
        library_scan(&app->library);
    play->scanned |= last;
    Pack *chapter = last ? next_chapter(app, pack) : NULL;
    int count = chapter ? 4 : 3;
    if (ui_button(ui, column_of(row, 0, count), ICON_RIGHT, last ? _("Level 1") : _("Next"),
                  BUTTON_PRIMARY))
        app_do(app, ACTION_NEXT);
    if (ui_button(ui, column_of(row, 1, count), ICON_RESTART, _("Replay"), BUTTON_PLAIN))
        app_do(app, ACTION_RESTART);
    if (ui_button(ui, column_of(row, 2, count), ICON_LEVELS, _("Levels"), BUTTON_PLAIN))
        app_do(app, ACTION_CHOOSE_LEVEL);
    if (chapter && ui_button(ui, column_of(row, 3, count), ICON_LAST, _("Next pack"), BUTTON_PLAIN))
        play_resume(app, chapter);
}

void win_panel(App *app, Play *play, Rect *screen)
{
    const Session *session = &play->session;
    Rect whole = *screen;
    double risen = play->panel_since == 0 ? 0
                   : app_setting(app, SETTING_REDUCED_MOTION)
                       ? 1
                       : MIN((app->now - play->panel_since) / rise_seconds, 1);
    if (risen < 1)
        app_redraw(app);
    double eased = 1 - pow(1 - risen, 3);
    cut_bottom(screen, play->footer_height + (HEIGHT - play->footer_height) * eased);
    Rect panel = {whole.x, whole.y + whole.h - HEIGHT * eased, whole.w, HEIGHT};
    canvas_fill(&app->canvas, panel, 0, app->ui.colors[COLOR_PANEL]);
    canvas_fill(&app->canvas, (Rect){panel.x, panel.y, panel.w, 2}, 0, app->ui.colors[COLOR_GOOD]);
    Rect room = centred(panel, MIN(panel.w - 40, WIDEST), HEIGHT - 28);
    bool last = session->pack && !pack_is_endless(session->pack) &&
                session_neighbour(session, 1) <= session->index;
    summary(app, session, room, last);
    buttons(app, play, cut_bottom(&room, BUTTON_HEIGHT + 2), last);
}
