#include "ui/parts/pasting.h"

#include "play/session/pasted_game.h"
#include "ui/parts/bar.h"

typedef struct {
    Session *session;
    char *solution;
    Label counts;
} Offer;

static void store(App *app, const Offer *offer, bool is_own)
{
    pasted_solution_keep(offer->session, offer->solution, is_own);
    notice(&app->notices, _("The solution is stored."));
    app_close_screen(app);
}

static void offer_frame(App *app, void *state)
{
    enum { WIDTH = 440, LINE = 22 };
    const Offer *offer = state;
    Ui *ui = &app->ui;
    Rect content =
        ui_dialog(ui, _("Store this solution?"), WIDTH, LINE + 3 * (BUTTON_HEIGHT + GAP));
    canvas_text(ui->canvas, next_row(&content, LINE), ui_style(ui, 14, COLOR_MUTED, ALIGN_LEFT),
                offer->counts.text);
    if (ui_button(ui, next_row(&content, BUTTON_HEIGHT), ICON_STAR,
                  _("It is mine: count it for my records"), BUTTON_LEFT))
        store(app, offer, true);
    if (ui_button(ui, next_row(&content, BUTTON_HEIGHT), ICON_SAVE,
                  _("It is somebody else's: only keep it"), BUTTON_LEFT))
        store(app, offer, false);
    if (ui_key_button(ui, next_row(&content, BUTTON_HEIGHT), ACTION_BACK, ICON_CROSS, _("Cancel"),
                      BUTTON_LEFT))
        app_close_screen(app);
}

static void offer_close(App *app, void *state)
{
    (void)app;
    free(((Offer *)state)->solution);
}

static const ScreenType offer_screen = {
    .context = IN_MENU, .overlay = true, .frame = offer_frame, .close = offer_close};

void pasting_ask_whose(App *app, Session *session, const char *solution)
{
    SokMeasures counts = sok_moves_measure(solution, false);
    Offer *offer = NEW(Offer);
    *offer = (Offer){.session = session,
                     .solution = string_copy(solution),
                     .counts =
                         label_counts(counts.of[SOK_MEASURE_MOVES], counts.of[SOK_MEASURE_PUSHES])};
    app_open_screen(app, &offer_screen, offer);
}

static void use_moves(App *app, Session *session, const PastedGame *pasted, bool asks_at_once)
{
    Credit credit = CREDIT_NONE;
    bool is_new = pasted->solution && session->pack &&
                  !pasted_solution_find(session, pasted->solution, &credit);
    if (is_new && asks_at_once) {
        pasting_ask_whose(app, session, pasted->solution);
        return;
    }
    app_go(app, (Route){.kind = ROUTE_REPLAY,
                        .session = session,
                        .name = _("Pasted moves"),
                        .text = pasted->game,
                        .index = pasted->start,
                        .is_own = credit == CREDIT_OWN,
                        .offer = is_new ? pasted->solution : NULL});
}

static bool paste(App *app, Session *session, bool asks_at_once)
{
    notices_retire(&app->notices, true);
    char *clipboard = SDL_GetClipboardText();
    PastedGame pasted = pasted_game_read(session, clipboard);
    SDL_free(clipboard);
    if (pasted.kind == PASTED_MOVES)
        use_moves(app, session, &pasted, asks_at_once);
    else if (pasted.kind == PASTED_UNREADABLE_MOVES)
        notice_problem(&app->notices, pasted.error.message);
    else if (pasted.kind == PASTED_BARE_LEVEL)
        notice(&app->notices, _("That is the level you are playing."));
    pasted_game_free(&pasted);
    return pasted.kind != PASTED_SOMETHING_ELSE;
}

bool pasting_show(App *app, Session *session)
{
    return paste(app, session, false);
}

bool pasting_store(App *app, Session *session)
{
    return paste(app, session, true);
}
