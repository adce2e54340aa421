#include "ui/screens/daily.h"

#include "base/system.h"
#include "play/campaign/chapters.h"
#include "play/campaign/daily.h"
#include "play/campaign/endless.h"
#include "ui/board/thumbnail.h"
#include "ui/parts/clipboard.h"
#include "ui/parts/page.h"

enum { WEEK = 7, MOST_DAYS = 31, MONTHS_BACK = 120 };
enum { WIDEST = 860, TALLEST = 470, CORNER = 16 };

static const char *const months[] = {N_("January %d"), N_("February %d"), N_("March %d"),
                                     N_("April %d"),   N_("May %d"),      N_("June %d"),
                                     N_("July %d"),    N_("August %d"),   N_("September %d"),
                                     N_("October %d"), N_("November %d"), N_("December %d")};
static const char *const weekdays[WEEK] = {N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"),
                                           N_("Fri"), N_("Sat"), N_("Sun")};

typedef struct {
    Date today, chosen;
    DailyResult results[1 + MOST_DAYS]; /* of the chosen month, by day */
    int streak;
    int grade;    /* of the chosen day */
    char *board;  /* of the chosen day, once it is known */
    Task *order;  /* for the chosen day's level, if it was never begun */
    bool playing; /* as soon as that is made */
} Calendar;

static const DailyResult *chosen_result(const Calendar *calendar)
{
    return &calendar->results[calendar->chosen.day];
}

static Task *order_for(App *app, Date day)
{
    Task *begun = app->daily_order;
    if (!begun || date_compare(day, app->daily_order_day) != 0)
        return endless_order_daily(&app->tasks, day);
    app->daily_order = NULL;
    return begun;
}

static void calendar_refresh(App *app, void *state)
{
    Calendar *calendar = state;
    const Pack *pack = endless_pack(&app->library, SERIES_DAILY);
    Date day = calendar->chosen;
    for (day.day = 1; day.day <= MOST_DAYS; day.day++)
        calendar->results[day.day] = daily_result(pack, app->progress, day);
    calendar->streak = daily_streak(pack, app->progress, calendar->today);
    int index = chosen_result(calendar)->index;
    const Entry *begun = index < 0 ? NULL : &pack->collection->entries.items[index];
    string_set(&calendar->board, begun ? begun->board : NULL);
    calendar->grade = daily_grade(begun, calendar->chosen);
    calendar->playing = false;
    task_drop(&calendar->order);
    if (index < 0)
        calendar->order = order_for(app, calendar->chosen);
}

static bool is_on_offer(const Calendar *calendar, Date day)
{
    return date_compare(day, calendar->today) <= 0 &&
           date_compare(day, date_plus_months(calendar->today, -MONTHS_BACK)) >= 0;
}

static void choose(App *app, Calendar *calendar, Date day)
{
    if (date_compare(day, calendar->today) > 0)
        day = calendar->today;
    if (!is_on_offer(calendar, day) || date_compare(day, calendar->chosen) == 0)
        return;
    calendar->chosen = day;
    calendar_refresh(app, calendar);
}

static void play(App *app, Calendar *calendar)
{
    Pack *pack = endless_pack(&app->library, SERIES_DAILY);
    int index = daily_result(pack, app->progress, calendar->chosen).index;
    if (index >= 0) {
        app_go_to_level(app, ROUTE_PLAY, pack, index);
        return;
    }
    if (!calendar->order)
        calendar_refresh(app, calendar);
    calendar->playing = true;
}

static void copy_result(App *app, const Calendar *calendar)
{
    const Pack *pack = endless_pack(&app->library, SERIES_DAILY);
    DailyResult result = daily_result(pack, app->progress, calendar->chosen);
    if (result.standing.solved)
        clipboard_put_text(
            app, daily_result_text(pack, app->progress, result.index, calendar->today).text,
            _("Your result is on the clipboard."));
}

static void day_cell(App *app, Calendar *calendar, Rect cell, Date day)
{
    Ui *ui = &app->ui;
    const DailyResult *result = &calendar->results[day.day];
    bool open = is_on_offer(calendar, day), chosen = day.day == calendar->chosen.day;
    bool is_today = date_compare(day, calendar->today) == 0;
    Touch touch = ui_touch(ui, cell, false);
    SDL_Color fill = result->standing.solved
                         ? color_mix(ui->colors[COLOR_PANEL], ui->colors[COLOR_GOOD], 0.32)
                         : ui->colors[COLOR_BUTTON];
    if (open)
        canvas_fill(ui->canvas, cell, ROUNDING,
                    color_mix(fill, ui->colors[COLOR_TEXT], touch.hovered ? 0.16 : 0));
    if (chosen)
        canvas_outline(ui->canvas, inset(cell, -2, -2), ROUNDING + 2, 2, ui->colors[COLOR_TEXT]);
    if (result->standing.solved) {
        double star = MIN(cell.w / 3.6, 14);
        ui_stars(ui, centred(cut_bottom(&cell, star + 6), 3 * star, star), result->stars);
        cut_top(&cell, 4);
    }
    TextStyle style = is_today ? ui_bold(ui, 15, COLOR_ACCENT, ALIGN_CENTER)
                               : ui_style(ui, 14, open ? COLOR_TEXT : COLOR_MUTED, ALIGN_CENTER);
    canvas_text(ui->canvas, cell, style, label("%d", day.day).text);
    if (touch.clicked && chosen)
        play(app, calendar);
    else if (touch.clicked && open)
        choose(app, calendar, day);
}

static void month_button(App *app, Calendar *calendar, Rect rect, int step)
{
    Date other = date_plus_months(calendar->chosen, step), first = other;
    first.day = 1;
    bool possible = is_on_offer(calendar, step > 0 ? first : other);
    if (ui_button(&app->ui, rect, step > 0 ? ICON_RIGHT : ICON_LEFT, NULL,
                  BUTTON_QUIET | BUTTON_NO_FOCUS | enabled_if(possible)))
        choose(app, calendar, other);
}

static void month_panel(App *app, Calendar *calendar, Rect room)
{
    Ui *ui = &app->ui;
    canvas_fill(ui->canvas, room, CORNER, ui->colors[COLOR_PANEL]);
    room = inset(room, 12, 12);
    Rect heading = cut_top(&room, BUTTON_HEIGHT), names = cut_top(&room, 28);
    month_button(app, calendar, cut_left(&heading, BUTTON_HEIGHT), -1);
    month_button(app, calendar, cut_right(&heading, BUTTON_HEIGHT), 1);
    Date day = calendar->chosen;
    ui_heading_text(ui, heading, 17, COLOR_TEXT, ALIGN_CENTER,
                    label(translate(months[day.month - 1]), day.year).text);
    for (int i = 0; i < WEEK; i++)
        ui_text(ui, cut_left(&names, room.w / WEEK), 12, COLOR_MUTED, ALIGN_CENTER,
                translate(weekdays[i]));
    day.day = 1;
    int blanks = date_weekday(day), days = date_days_in_month(day);
    int weeks = (blanks + days + WEEK - 1) / WEEK;
    for (; day.day <= days; day.day++) {
        int place = blanks + day.day - 1, week = place / WEEK;
        Rect cell = {.x = room.x + place % WEEK * room.w / WEEK,
                     .y = room.y + week * room.h / weeks,
                     .w = room.w / WEEK,
                     .h = room.h / weeks};
        day_cell(app, calendar, inset(cell, 3, 3), day);
    }
}

/* A word, and a bar for each day of the week, lit as far as the grade. */
static void draw_grade(Ui *ui, Rect row, int grade)
{
    enum { BAR = 6, PITCH = 9, LOWEST = 4, RISE = 2 };
    static const char *const names[WEEK] = {N_("Very easy"), N_("Easy"),   N_("Fairly easy"),
                                            N_("Medium"),    N_("Tricky"), N_("Fairly hard"),
                                            N_("Hard")};
    const char *name = translate(names[grade - 1]);
    TextStyle style = ui_bold(ui, 13, COLOR_TEXT, ALIGN_RIGHT);
    row = centred(row, WEEK * PITCH + GAP + canvas_text_width(ui->canvas, style, name),
                  LOWEST + (WEEK - 1) * RISE);
    for (int i = 0; i < WEEK; i++) {
        Rect column = cut_left(&row, PITCH);
        column.w = BAR;
        canvas_fill(ui->canvas, cut_bottom(&column, LOWEST + i * RISE), 2,
                    i < grade ? ui->colors[COLOR_ACCENT]
                              : color_fade(ui->colors[COLOR_MUTED], 0.3));
    }
    canvas_text(ui->canvas, row, style, name);
}

static void day_panel(App *app, Calendar *calendar, Rect room)
{
    Ui *ui = &app->ui;
    const DailyResult *result = chosen_result(calendar);
    bool solved = result->standing.solved;
    bool is_today = date_compare(calendar->chosen, calendar->today) == 0;
    canvas_fill(ui->canvas, room, CORNER, ui->colors[COLOR_PANEL]);
    room = inset(room, PADDING, 12);
    ui_heading_text(ui, cut_top(&room, BUTTON_HEIGHT), 17, COLOR_TEXT, ALIGN_CENTER,
                    is_today ? _("Today") : date_text(calendar->chosen).text);
    draw_grade(ui, next_row(&room, 20), calendar->grade);
    cut_bottom(&room, 4);
    if (ui_button(ui, cut_bottom(&room, BUTTON_HEIGHT), ICON_COPY, _("Copy result"),
                  BUTTON_NO_FOCUS | enabled_if(solved)))
        copy_result(app, calendar);
    cut_bottom(&room, GAP);
    if (ui_button(ui, cut_bottom(&room, BUTTON_HEIGHT + 6), ICON_PLAY,
                  solved ? _("Play again") : _("Play"), BUTTON_PRIMARY | BUTTON_NO_FOCUS))
        play(app, calendar);
    Rect status = cut_bottom(&room, 44);
    if (solved)
        ui_stars(ui, centred(status, 3 * 26, 26), result->stars);
    else
        ui_text(ui, status, 13, COLOR_MUTED, ALIGN_CENTER,
                !calendar->board ? _("Making a level…")
                : is_today       ? _("The same puzzle for everyone.")
                                 : _("It still counts for your streak."));
    if (calendar->board)
        thumbnail_draw(app, room, calendar->board);
}

static void calendar_frame(App *app, void *state)
{
    Calendar *calendar = state;
    Ui *ui = &app->ui;
    Rect body = ui->screen, bar = page_bar(app, &body);
    body = centred(body, MIN(body.w - 2 * PADDING, WIDEST), MIN(body.h - 2 * GAP, TALLEST));
    day_panel(app, calendar, cut_right(&body, body.w * 0.38));
    cut_right(&body, 12);
    month_panel(app, calendar, body);
    canvas_text(ui->canvas, inset(bar, GAP, 0),
                calendar->streak ? ui_bold(ui, 15, COLOR_ACCENT, ALIGN_RIGHT)
                                 : ui_style(ui, 13, COLOR_MUTED, ALIGN_RIGHT),
                calendar->streak ? daily_streak_text(calendar->streak).text
                                 : _("Solve one a day to build a streak."));
    if (ui_button(ui, cut_left(&bar, BUTTON_HEIGHT), ICON_LEFT, NULL,
                  BUTTON_QUIET | BUTTON_NO_FOCUS))
        app_close_screen(app);
    ui_heading_text(ui, inset(bar, 10, 0), 20, COLOR_TEXT, ALIGN_LEFT, action_label(ACTION_DAILY));
}

static bool calendar_act(App *app, void *state, Action action)
{
    Calendar *calendar = state;
    if (action_is_direction(action)) {
        SokDirection direction = (SokDirection)(action - ACTION_LEFT);
        int days = sok_direction_x(direction) + WEEK * sok_direction_y(direction);
        choose(app, calendar, date_plus_days(calendar->chosen, days));
    } else if (action == ACTION_PREVIOUS || action == ACTION_NEXT) {
        choose(app, calendar, date_plus_months(calendar->chosen, action == ACTION_NEXT ? 1 : -1));
    } else if (action == ACTION_CONFIRM) {
        play(app, calendar);
    } else if (action == ACTION_COPY) {
        copy_result(app, calendar);
    } else {
        return action == ACTION_DAILY;
    }
    return true;
}

static void calendar_tick(App *app, void *state)
{
    Calendar *calendar = state;
    if (!calendar->order || !task_result(calendar->order))
        return;
    const Entry *made = endless_order_level(calendar->order);
    if (made && !calendar->board) {
        calendar->board = string_copy(made->board);
        app_redraw(app);
    }
    if (!calendar->playing || !app_is_top(app, calendar))
        return;
    Error trouble = {0};
    bool delivered = endless_deliver(&app->library, calendar->order, &trouble);
    task_drop(&calendar->order);
    calendar->playing = false;
    if (*trouble.message)
        notify_error(app, &trouble);
    if (delivered)
        play(app, calendar);
}

static void calendar_clear(void *state)
{
    Calendar *calendar = state;
    task_drop(&calendar->order);
    free(calendar->board);
}

static const ScreenType calendar_screen = {.frame = calendar_frame,
                                           .refresh = calendar_refresh,
                                           .act = calendar_act,
                                           .tick = calendar_tick,

                                           .clear = calendar_clear};

void daily_open(App *app)
{
    Date today = system_today();
    Calendar *calendar = NEW(Calendar);
    *calendar = (Calendar){.today = today, .chosen = today};
    app_open_screen(app, &calendar_screen, calendar)->world =
        chapter_world_for(PLAYERS_PREFIX "daily-puzzles.sok");
}
