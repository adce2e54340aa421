#include "ui/screens/copy_moves.h"

#include "core/reverse.h"
#include "ui/parts/clipboard.h"
#include "ui/parts/dialogs.h"
#include "ui/parts/range_chooser.h"

enum { WIDTH = 600, RANGE_HEIGHT = 230 };

typedef struct {
    Session *session;
    char *game;
    bool solves, backward;
    RangeChooser chooser; /* not shown for a reverse game, so its range stays whole */
} Copying;

static void copy_moves_alone(App *app, const Copying *copying)
{
    char *moves = excerpt_moves(copying->game, copying->chooser.range);
    string_take(&moves, session_unturned_moves(copying->session, moves));
    clipboard_put_text(app, moves, _("The moves are on the clipboard."));
    free(moves);
    app_close_screen(app);
}

static void copying_frame(App *app, void *state)
{
    Copying *copying = state;
    Ui *ui = &app->ui;
    double range_height = copying->backward ? 0 : RANGE_HEIGHT + PADDING;
    Rect content = ui_dialog(ui, _("Copy"), WIDTH, range_height + BUTTON_HEIGHT);
    Rect buttons = cut_bottom(&content, BUTTON_HEIGHT);
    if (ui_button(ui, column_of(buttons, 0, 3), ICON_COPY, _("Moves alone"), BUTTON_PRIMARY))
        copy_moves_alone(app, copying);
    if (ui_button(ui, column_of(buttons, 1, 3), ICON_LEVELS, _("With the board"), BUTTON_PLAIN)) {
        Entry entry =
            excerpt_entry(copying->session, copying->game, copying->chooser.range, copying->solves);
        clipboard_put(app, entry, FORMAT_SOK, _("The board and the moves are on the clipboard."));
        app_close_screen(app);
    }
    dialog_cancel(app, column_of(buttons, 2, 3));
    if (!copying->backward)
        range_chooser_run(&copying->chooser, app, cut_top(&content, RANGE_HEIGHT));
}

static void copying_clear(void *state)
{
    Copying *copying = state;
    range_chooser_free(&copying->chooser);
    free(copying->game);
}

static const ScreenType copying_screen = {
    .overlay = true, .frame = copying_frame, .clear = copying_clear};

void copy_moves_open(App *app, const Route *route)
{
    Copying *copying = NEW(Copying);
    *copying = (Copying){.session = route->session,
                         .game = string_copy(route->text),
                         .solves = route->solves,
                         .backward = sok_is_reverse_game(route->text)};
    copying->chooser = range_chooser_new(route->session->level, copying->game);
    app_open_screen(app, &copying_screen, copying);
}
