#include "ui/screens/review/review.h"

#include "play/solutions/review.h"
#include "ui/board/thumbnail.h"
#include "ui/kit/list.h"
#include "ui/parts/bar.h"
#include "ui/parts/controls.h"
#include "ui/parts/page.h"
#include "ui/screens/review/race.h"

enum { SUMMARY_HEIGHT = 54, CARD_HEIGHT = 62, FOOTER_HEIGHT = 52, WIDEST = 860 };
static const double search_seconds = 8;

typedef struct {
    Review review;
    int shortest_pushes;
    Detours cards; /* the stretches, and then the whole game; none if nothing is shorter */
    List list;
    bool has_chosen; /* so that news must leave the boards alone */
    Race race;
} Reviewer;

static void show_card(Reviewer *reviewer, int index)
{
    const Review *review = &reviewer->review;
    const Detour *card = &reviewer->cards.items[index];
    reviewer->list.selected = index;
    if (!race_shows(&reviewer->race, card))
        race_set(&reviewer->race, review->session->level, review->own, card);
}

static void deal_cards(Reviewer *reviewer)
{
    const Review *review = &reviewer->review;
    const ReviewResult *result = &review->result;
    reviewer->shortest_pushes = sok_moves_measure(result->shortest, false).of[SOK_MEASURE_PUSHES];
    detours_free(&reviewer->cards);
    if (!review_waste(review))
        return;
    Detour whole = {.range.end = (int)strlen(review->own), .shortcut = result->shortest};
    for (int i = 0; i <= result->worst.count; i++) {
        Detour card = i < result->worst.count ? result->worst.items[i] : whole;
        card.shortcut = string_copy(card.shortcut);
        ARRAY_PUSH(&reviewer->cards, card);
    }
    reviewer->list.selected = MIN(reviewer->list.selected, reviewer->cards.count - 1);
    for (int i = 0; i < reviewer->cards.count; i++)
        if (race_shows(&reviewer->race, &reviewer->cards.items[i]))
            reviewer->list.selected = i;
    if (!reviewer->has_chosen)
        show_card(reviewer, 0);
}

static Label headline(const Review *review)
{
    int waste = review_waste(review);
    bool proved = review->result.is_proved;
    if (waste && proved)
        return label(translate_plural("%d move more than the shortest possible",
                                      "%d moves more than the shortest possible", waste),
                     waste);
    if (waste)
        return label(translate_plural("%d move more than the shortest known",
                                      "%d moves more than the shortest known", waste),
                     waste);
    if (proved)
        return label("%s", _("Flawless! It cannot be done in fewer moves."));
    return label("%s", review->task ? _("Looking for a shorter way…")
                                    : _("Well played! No way with fewer moves is known."));
}

static Label comparison(const Reviewer *reviewer)
{
    static const char *const sentences[] = {
        [SHORTEST_IS_OWN] = N_("This game: %s. Your best: %s."),
        [SHORTEST_IS_PACKS] = N_("This game: %s. The pack's solution: %s."),
        [SHORTEST_IS_OTHER] = N_("This game: %s. The shortest: %s.")};
    const Review *review = &reviewer->review;
    const ReviewResult *result = &review->result;
    Label own = label_counts((int)strlen(review->own), sok_game_pushes(review->session->now.game));
    if (result->whose != SHORTEST_IS_THIS)
        return label(translate(sentences[result->whose]), own.text,
                     label_counts((int)strlen(result->shortest), reviewer->shortest_pushes).text);
    if (review->task || result->is_proved)
        return own;
    return label(_("%s. The solver found nothing shorter, but has not ruled it out."), own.text);
}

static void draw_summary(Ui *ui, const Reviewer *reviewer, Rect room)
{
    room = inset(room, 0, 4);
    ui_heading_text(ui, cut_top(&room, 28), 19, COLOR_TEXT, ALIGN_CENTER,
                    headline(&reviewer->review).text);
    ui_text(ui, room, 13, COLOR_TEXT, ALIGN_CENTER, comparison(reviewer).text);
}

static void draw_card(Ui *ui, const Reviewer *reviewer, int index, Rect card)
{
    const Detour *detour = &reviewer->cards.items[index];
    bool is_whole = index == reviewer->cards.count - 1;
    Label name = is_whole ? label("%s", _("The whole game"))
                          : label(_("Moves %d–%d"), detour->range.first + 1, detour->range.end);
    ColorName color = race_shows(&reviewer->race, detour) ? COLOR_ACCENT : COLOR_TEXT;
    card = centred(card, card.w - 2 * GAP, 38);
    ui_bold_text(ui, cut_top(&card, 20), 14, color, ALIGN_CENTER, name.text);
    Label cost =
        is_whole ? label(_("%d moves against %d"), detour->range.end, (int)strlen(detour->shortcut))
                 : label(_("%d more than needed"), detour_waste(detour));
    ui_text(ui, card, 12, COLOR_TEXT, ALIGN_CENTER, cost.text);
}

static void run_cards(App *app, Reviewer *reviewer, Rect row)
{
    enum { CARD_INSET = 4, SCROLL_BAR_WIDTH = 12 };
    Ui *ui = &app->ui;
    List *list = &reviewer->list;
    int before = list->selected, count = reviewer->cards.count;
    row = centred(row, MIN(row.w, WIDEST * count / (REVIEW_STRETCHES + 1.0)), row.h);
    /* A list keeps room at its right for a scroll bar, and insets its cards. */
    row = inset(row, -CARD_INSET, 0);
    row.w += SCROLL_BAR_WIDTH;
    list_begin(ui, list, row, count, count, row.h);
    if (list->touch.focused) {
        ui_take(ui, ACTION_LEFT); /* at either end, the focus stays */
        ui_take(ui, ACTION_RIGHT);
    }
    for (int i = list->first; i < list->end; i++)
        draw_card(ui, reviewer, i, list_item(ui, list, i));
    bool activated = list_end(ui, list);
    if (activated || list->selected != before) {
        reviewer->has_chosen = true;
        show_card(reviewer, list->selected);
    }
    if (activated)
        race_toggle(&reviewer->race, app);
}

static void compare(App *app, Reviewer *reviewer, Rect body, Rect footer)
{
    run_cards(app, reviewer, cut_top(&body, CARD_HEIGHT));
    race_frame(&reviewer->race, app, inset(body, 0, GAP), footer);
    reviewer->has_chosen |= reviewer->race.playback.playing || reviewer->race.step > 0;
}

static void admire(App *app, const Review *review, Rect body, Rect footer)
{
    thumbnail_draw(app, inset(body, PADDING, PADDING), review->session->level->board);
    if (ui_button(&app->ui, centred(footer, 200, footer.h), ICON_PLAY, _("Watch your game"),
                  BUTTON_PRIMARY))
        app_go(app, (Route){.kind = ROUTE_REPLAY,
                            .session = review->session,
                            .name = _("Solution"),
                            .text = review->own,
                            .is_own = !review->session->now.helped});
}

static void search_controls(App *app, Reviewer *reviewer, Rect *bar)
{
    enum { GAUGE_WIDTH = 130 };
    Ui *ui = &app->ui;
    if (ui_button_from_right(ui, bar, ICON_NONE, _("Stop"), BUTTON_PLAIN)) {
        review_stop(&reviewer->review);
        deal_cards(reviewer);
    }
    Rect room = inset(next_from_right(bar, GAUGE_WIDTH), 4, 4), gauge = cut_bottom(&room, 6);
    ui_text(ui, room, 12, COLOR_MUTED, ALIGN_LEFT, _("Thinking…"));
    ui_progress_bar(ui, gauge, review_progress(&reviewer->review));
}

static void reviewer_frame(App *app, void *state)
{
    Reviewer *reviewer = state;
    Ui *ui = &app->ui;
    Rect body = ui->screen, bar = page_bar(app, &body);
    Rect footer = footer_cut(app, &body, FOOTER_HEIGHT, WIDEST);
    body = inset(body, GAP, 0);
    draw_summary(ui, reviewer, cut_top(&body, SUMMARY_HEIGHT));
    if (reviewer->cards.count)
        compare(app, reviewer, body, footer);
    else
        admire(app, &reviewer->review, body, footer);
    if (reviewer->review.task)
        search_controls(app, reviewer, &bar);
    Label name = session_name(reviewer->review.session);
    page_title(app, bar, label("%s · %s", action_label(ACTION_REVIEW), name.text).text);
}

static bool reviewer_act(App *app, void *state, Action action)
{
    (void)app;
    Reviewer *reviewer = state;
    return reviewer->cards.count && race_act(&reviewer->race, action);
}

static void reviewer_tick(App *app, void *state)
{
    Reviewer *reviewer = state;
    if (review_poll(&reviewer->review)) {
        deal_cards(reviewer);
        app_redraw(app);
    }
    if (reviewer->review.task)
        progress_bar_tick(app);
    reviewer->race.playback.playing &= app_is_top(app, state);
    if (reviewer->cards.count)
        race_tick(&reviewer->race, app);
}

static Label reviewer_title(void *state)
{
    const Reviewer *reviewer = state;
    const Session *session = reviewer->review.session;
    const SokGame *shown = reviewer->cards.count ? reviewer->race.own.game : session->now.game;
    return session_window_title(session, shown, reviewer->review.task ? "Reviewing" : "Reviewed");
}

static void reviewer_close(App *app, void *state)
{
    (void)app;
    Reviewer *reviewer = state;
    race_free(&reviewer->race);
    detours_free(&reviewer->cards);
    review_free(&reviewer->review);
}

static const ScreenType review_screen = {.frame = reviewer_frame,
                                         .act = reviewer_act,
                                         .tick = reviewer_tick,
                                         .title = reviewer_title,
                                         .close = reviewer_close};

void review_screen_open(App *app, const Route *route)
{
    if (!route->session->won) {
        notify(app, NOTICE_NEWS,
               _("Win the level first, and Review shows where you can save moves."));
        return;
    }
    Reviewer *reviewer = NEW(Reviewer);
    reviewer->review = review_start(route->session, &app->tasks, search_seconds);

    deal_cards(reviewer);
    app_open_screen(app, &review_screen, reviewer);
}
