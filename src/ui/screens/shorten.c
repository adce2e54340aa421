#include "ui/screens/shorten.h"

#include "play/solutions/shortening.h"
#include "ui/board/thumbnail.h"
#include "ui/parts/bar.h"
#include "ui/parts/controls.h"
#include "ui/parts/measure_words.h"
#include "ui/parts/page.h"
#include "ui/parts/range_chooser.h"

enum { WIDEST = 860, FOOTER_HEIGHT = BUTTON_HEIGHT + 2 * GAP, LINE = 22, MEASURES_HEIGHT = 76 };
static const double poll_seconds = 0.1;

static const struct {
    Aim aim;
    SokMeasure measure;
} aims[] = {{FEWEST_MOVES, SOK_MEASURE_MOVES},
            {FEWEST_PUSHES, SOK_MEASURE_PUSHES},
            {FEWEST_BOX_LINES, SOK_MEASURE_BOX_LINES}};

typedef struct {
    Label name;
    bool is_own, started;
    int aim; /* in aims */
    RangeChooser chooser;
    Shortening search;
    char *parting_board; /* NULL until there is a gain */
} Shortener;

static void note_gains(App *app, Shortener *shortener)
{
    const Shortening *search = &shortener->search;
    if (search->gains)
        string_take(&shortener->parting_board, excerpt_board(search->session->level, search->best,
                                                             shortening_shared_moves(search)));
    app_redraw(app);
}

static bool footer_button(Ui *ui, Rect *footer, Icon icon, const char *text, int style)
{
    return ui_button(ui, next_from_right(footer, MAX(ui_button_width(ui, icon, text), 120)), icon,
                     text, style);
}

static void choices(App *app, Shortener *shortener, Rect body, Rect footer)
{
    Ui *ui = &app->ui;
    if (footer_button(ui, &footer, ICON_HINT, _("Shorten"), BUTTON_PRIMARY)) {
        shortening_start(&shortener->search, &app->tasks, aims[shortener->aim].aim,
                         shortener->chooser.range);
        shortener->started = true;
    }
    bar_banner_text(app, footer, _("The solver looks for a better way. The original is kept."));
    SokMeasure measure = aims[shortener->aim].measure;
    int change =
        ui_chooser(ui, cut_top(&body, BUTTON_HEIGHT), _("Aim for fewer"), measure_name(measure));
    shortener->aim = (shortener->aim + change + COUNT_OF(aims)) % COUNT_OF(aims);
    ui_text(ui, inset(next_row(&body, LINE + GAP), 14, 0), 12, COLOR_MUTED, ALIGN_LEFT,
            measure_meaning(measure));
    range_chooser_run(&shortener->chooser, app, body);
}

static void draw_measure(Ui *ui, Rect card, const Shortener *shortener, int aim)
{
    SokMeasure measure = aims[aim].measure;
    int before = shortener->search.before.of[measure], after = shortener->search.after.of[measure];
    canvas_fill(ui->canvas, card, ROUNDING,
                ui->colors[aim == shortener->aim ? COLOR_BUTTON : COLOR_PANEL]);
    card = inset(card, GAP, GAP);
    ui_text(ui, cut_top(&card, LINE), 13, COLOR_MUTED, ALIGN_CENTER, measure_name(measure));
    Label count = after == before ? label("%d", after) : label("%d (%+d)", after, after - before);
    ui_bold_text(ui, card, 22, after < before ? COLOR_GOOD : COLOR_TEXT, ALIGN_CENTER, count.text);
}

static Label news_of(const Shortening *search)
{
    if (search->optimization.task)
        return label("%s",
                     search->gains ? _("Shorter already, and still looking…") : _("Thinking…"));
    if (!search->gains)
        return label("%s", _("No shorter way was found for these moves."));
    return label(_("The two solutions part here, at move %d."),
                 shortening_shared_moves(search) + 1);
}

static void watch(App *app, const Shortener *shortener, bool original)
{
    const Shortening *search = &shortener->search;
    app_go(app, (Route){.kind = ROUTE_REPLAY,
                        .session = search->session,
                        .name = original ? shortener->name.text : _("Shortened"),
                        .text = original ? search->original : search->best,
                        .index = shortening_shared_moves(search),
                        .is_own = original && shortener->is_own});
}

static void result_buttons(App *app, Shortener *shortener, Rect footer)
{
    Ui *ui = &app->ui;
    Shortening *search = &shortener->search;
    if (search->optimization.task) {
        if (footer_button(ui, &footer, ICON_PAUSE, _("Stop"), BUTTON_PRIMARY)) {
            shortening_stop(search);
            note_gains(app, shortener);
        }
        bar_banner_text(app, footer, _("Stop when you like: what is gained is kept."));
    } else if (search->gains) {
        if (footer_button(ui, &footer, ICON_PLAY, _("Watch the new way"), BUTTON_PRIMARY))
            watch(app, shortener, false);
        if (footer_button(ui, &footer, ICON_PLAY, _("Watch the old way"), BUTTON_PLAIN))
            watch(app, shortener, true);
    } else if (footer_button(ui, &footer, ICON_RESTART, _("Choose again"), BUTTON_PRIMARY)) {
        shortener->started = false;
    }
}

static void results(App *app, Shortener *shortener, Rect body, Rect footer)
{
    Ui *ui = &app->ui;
    result_buttons(app, shortener, footer);
    Rect measures = next_row(&body, MEASURES_HEIGHT);
    for (int i = 0; i < COUNT_OF(aims); i++)
        draw_measure(ui, column_of(measures, i, COUNT_OF(aims)), shortener, i);
    ui_text(ui, next_row(&body, LINE + GAP), 14, COLOR_TEXT, ALIGN_CENTER,
            news_of(&shortener->search).text);
    thumbnail_draw(app, body, string_or(shortener->parting_board, shortener->chooser.first_board));
}

static void shorten_frame(App *app, void *state)
{
    Shortener *shortener = state;
    Rect body = app->ui.screen, bar = page_bar(app, &body);
    Rect footer = footer_cut(app, &body, FOOTER_HEIGHT, WIDEST);
    body = centred(body, footer.w, body.h - 2 * PADDING);
    if (shortener->started)
        results(app, shortener, body, footer);
    else
        choices(app, shortener, body, footer);
    page_title(app, bar, label("%s · %s", _("Shorten"), shortener->name.text).text);
}

static void shorten_tick(App *app, void *state)
{
    Shortener *shortener = state;
    if (shortening_poll(&shortener->search))
        note_gains(app, shortener);
    if (shortener->search.optimization.task)
        app_wake_at(app, app->now + poll_seconds);
}

static void shorten_clear(void *state)
{
    Shortener *shortener = state;
    range_chooser_free(&shortener->chooser);
    shortening_free(&shortener->search);
    free(shortener->parting_board);
}

static const ScreenType shorten_screen = {
    .frame = shorten_frame, .tick = shorten_tick, .clear = shorten_clear};

void shorten_open(App *app, const Route *route)
{
    Shortener *shortener = NEW(Shortener);
    *shortener = (Shortener){.name = label("%s", route->name),
                             .is_own = route->is_own,
                             .search = shortening_new(route->session, route->text)};
    shortener->chooser = range_chooser_new(route->session->level, shortener->search.original);
    app_open_screen(app, &shorten_screen, shortener);
}
