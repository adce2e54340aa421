#include "ui/parts/pasting.h"

#include "play/session/pasted_game.h"
#include "ui/parts/bar.h"

typedef struct {
    Session *session;
    char *solution;
    Label counts;
} StoreOffer;

static void store(App *app, const StoreOffer *offer, Credit credit)
{
    session_keep_letters(offer->session, offer->solution, ORIGIN_IMPORTED, credit);
    notify(app, NOTICE_NEWS, _("The solution is stored."));
    app_close_screen(app);
}

static void offer_frame(App *app, void *state)
{
    enum { WIDTH = 440, LINE = 22 };
    const StoreOffer *offer = state;
    Ui *ui = &app->ui;
    Rect content =
        ui_dialog(ui, _("Store this solution?"), WIDTH, LINE + 3 * (BUTTON_HEIGHT + GAP));
    ui_text(ui, next_row(&content, LINE), 14, COLOR_MUTED, ALIGN_LEFT, offer->counts.text);
    if (ui_button(ui, next_row(&content, BUTTON_HEIGHT), ICON_STAR,
                  _("It is mine: count it for my records"), BUTTON_LEFT))
        store(app, offer, CREDIT_OWN);
    if (ui_button(ui, next_row(&content, BUTTON_HEIGHT), ICON_SAVE,
                  _("It is somebody else's: only keep it"), BUTTON_LEFT))
        store(app, offer, CREDIT_NONE);
    if (ui_key_button(ui, next_row(&content, BUTTON_HEIGHT), ACTION_BACK, ICON_CROSS, _("Cancel"),
                      BUTTON_LEFT))
        app_close_screen(app);
}

static void offer_clear(void *state)
{
    free(((StoreOffer *)state)->solution);
}

static const ScreenType offer_screen = {
    .overlay = true, .frame = offer_frame, .clear = offer_clear};

void pasting_ask_whose(App *app, Session *session, const char *solution)
{
    SokMeasures counts = sok_moves_measure(solution, false);
    StoreOffer *offer = NEW(StoreOffer);
    *offer = (StoreOffer){
        .session = session,
        .solution = string_copy(solution),
        .counts = label_counts(counts.of[SOK_MEASURE_MOVES], counts.of[SOK_MEASURE_PUSHES])};
    app_open_screen(app, &offer_screen, offer);
}

static void use_moves(App *app, Session *session, const PastedGame *pasted, PastePurpose purpose)
{
    Credit credit = CREDIT_NONE;
    bool is_new = pasted->solution && session->pack &&
                  !pasted_solution_find(session, pasted->solution, &credit);
    if (is_new && purpose == PASTE_TO_STORE) {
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

bool pasting_take(App *app, Session *session, PastePurpose purpose)
{
    notices_retire(&app->notices, true);
    char *clipboard = SDL_GetClipboardText();
    PastedGame pasted = pasted_game_read(session, clipboard);
    SDL_free(clipboard);
    if (pasted.kind == PASTED_MOVES)
        use_moves(app, session, &pasted, purpose);
    else if (pasted.kind == PASTED_UNREADABLE_MOVES)
        notify_error(app, &pasted.error);
    else if (pasted.kind == PASTED_BARE_LEVEL)
        notify(app, NOTICE_NEWS, _("That is the level you are playing."));
    pasted_game_free(&pasted);
    return pasted.kind != PASTED_SOMETHING_ELSE;
}
