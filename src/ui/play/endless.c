#include "ui/play/endless.h"

#include "base/files.h"
#include "edit/pack_file.h"
#include "generator/generator.h"
#include "ui/notices.h"
#include "ui/screens.h"

#include <time.h>

enum { DAILY = DIFFICULTY_COUNT, SERIES_COUNT };
static const struct {
    const char *file, *title;
} series[SERIES_COUNT] = {
    {"endless-easy.sok", N_("Endless: Easy")},
    {"endless-medium.sok", N_("Endless: Medium")},
    {"endless-hard.sok", N_("Endless: Hard")},
    {"daily-puzzles.sok", N_("Daily puzzle")},
};

typedef struct {
    int series;
    Label date; /* of a daily puzzle */
    Generator generator;
    Entry entry;
    Error error;
} Order;

static int series_of(const Pack *pack)
{
    for (int i = 0; pack && pack->origin == PACK_PLAYERS && i < DAILY; i++)
        if (string_equals(path_name(pack->path), series[i].file))
            return i;
    for (int i = 0; pack && !pack->path && i < DAILY; i++)
        if (string_equals(pack->id, series[i].file))
            return i;
    return -1;
}

bool pack_is_endless(const Pack *pack)
{
    return series_of(pack) >= 0;
}

static char *series_path(int which)
{
    return path_user_data(label("levels/%s", series[which].file).text);
}

/* NULL if it has no level yet. */
static Pack *series_pack(App *app, int which)
{
    char *path = series_path(which);
    Pack *pack = library_find(&app->library, series[which].file);
    if (!pack && system_file_info(path).exists)
        pack = library_visit(&app->library, path);
    free(path);
    return pack && pack_load(pack) ? pack : NULL;
}

static Label today(void)
{
    Label date;
    time_t now = time(NULL);
    strftime(date.text, sizeof date.text, "%Y-%m-%d", localtime(&now));
    return date;
}

static void make(void *work, const atomic_bool *cancel)
{
    Order *order = work;
    order->generator.cancel = cancel;
    generator_next(&order->generator, &order->entry, &order->error);
}

static void clear_order(void *work)
{
    Order *order = work;
    generator_free(&order->generator);
    entry_free(&order->entry);
}

static Task *place_order(App *app, int which)
{
    static const TaskType type = {make, clear_order};
    Order *order = NEW(Order);
    *order = (Order){which, today()};
    uint64_t seed = which == DAILY ? string_hash(order->date.text)
                                   : (uint64_t)time(NULL) ^ SDL_GetPerformanceCounter();
    order->generator = (Generator){{which == DAILY ? MEDIUM : (Difficulty)which}, {seed}};
    return task_start(&app->tasks, &type, order);
}

static bool append(const char *path, const char *title, const Entry *entry, Error *error)
{
    PackFile *file = pack_file_open(path, title, error);
    bool appended = file && pack_file_append(file, entry, 1, error);
    pack_file_free(file);
    return appended;
}

/* Adds the level to its pack. A pack that cannot be written lives in memory for this run. */
static Pack *deliver(App *app, const Order *order)
{
    if (!order->entry.board) {
        notice_problem(app, order->error.message);
        return NULL;
    }
    char *path = series_path(order->series);
    Pack *pack = series_pack(app, order->series);
    Collection *all = pack ? collection_copy(pack->collection) : collection_new();
    if (!all->title)
        all->title = string_copy(translate(series[order->series].title));
    Entry entry = entry_copy(&order->entry);
    entry.title = order->series == DAILY ? string_copy(order->date.text)
                                         : string_format("%d", all->entries.count + 1);
    collection_add(all, entry, NULL);
    Error error;
    bool on_disk = pack ? pack->path != NULL : !system_file_info(path).exists;
    if (on_disk && append(path, all->title, &entry, &error)) {
        collection_free(all);
        pack = series_pack(app, order->series);
    } else {
        if (on_disk)
            notice_problem(app, error.message);
        pack = library_adopt(&app->library, series[order->series].file, all);
    }
    free(path);
    return pack;
}

void endless_supply(App *app, Pack *pack, int index, Task **task)
{
    if (!pack_is_endless(pack) || !pack->path || !pack->collection ||
        index + 1 < pack->collection->entries.count)
        return;
    if (!*task)
        *task = place_order(app, series_of(pack));
    Order *order = task_result(*task);
    if (!order || !order->entry.board)
        return;
    deliver(app, order);
    entry_free(&order->entry); /* the spent task stays, so that a failure is not tried for ever */
}

static void waiting_frame(App *app, void *state)
{
    (void)state;
    Rect content = ui_dialog(&app->ui, _("Making a level…"), 340, BUTTON_HEIGHT);
    if (ui_button_from_right(&app->ui, &content, ICON_NONE, _("Cancel"), BUTTON_PLAIN))
        app_close_screen(app);
}

static void waiting_tick(App *app, void *state)
{
    const Order *order = task_result(*(Task **)state);
    if (!order || !app_is_top(app, state))
        return;
    app_close_screen(app);
    Pack *pack = deliver(app, order);
    if (pack)
        play_open(app, pack, pack->collection->entries.count - 1);
}

static void waiting_close(App *app, void *state)
{
    (void)app;
    task_drop(state);
}

static void wait_for(App *app, int which)
{
    static const ScreenType screen = {IN_MENU, .overlay = true, .frame = waiting_frame,
                                      .tick = waiting_tick, .close = waiting_close};
    Task **task = NEW(Task *);
    *task = place_order(app, which);
    app_open_screen(app, &screen, task);
}

void endless_wait(App *app, const Pack *pack)
{
    wait_for(app, series_of(pack));
}

void daily_open(App *app)
{
    Pack *pack = series_pack(app, DAILY);
    for (int i = 0; pack && i < pack->collection->entries.count; i++)
        if (string_equals(pack->collection->entries.items[i].title, today().text) &&
            play_open(app, pack, i))
            return;
    wait_for(app, DAILY);
}

static void start(App *app, int which)
{
    Pack *pack = series_pack(app, which);
    int index = pack ? play_last_index(app, pack) : 0,
        count = pack ? pack->collection->entries.count : 0;
    while (index < count &&
           progress_standing(app->progress, pack->collection->entries.items[index].board).solved)
        index++;
    if (index == count || !play_open(app, pack, index))
        wait_for(app, which);
}

static void choice_frame(App *app, void *state)
{
    (void)state;
    Ui *ui = &app->ui;
    Rect content = ui_dialog(ui, action_label(ACTION_ENDLESS), 440, 2 * BUTTON_HEIGHT + 78);
    Rect last_row = cut_bottom(&content, BUTTON_HEIGHT);
    canvas_paragraph(ui->canvas, cut_top(&content, 48), ui_style(ui, 14, COLOR_MUTED, ALIGN_LEFT),
                     _("New levels for as long as you like, sorted by a computed rating."));
    Rect row = cut_top(&content, 52);
    for (Difficulty difficulty = EASY; difficulty < DIFFICULTY_COUNT; difficulty++)
        if (ui_button(ui, column_of(row, (int)difficulty, DIFFICULTY_COUNT), ICON_NONE,
                      translate(difficulty_name(difficulty)), BUTTON_PRIMARY))
            start(app, (int)difficulty);
    if (ui_button_from_right(ui, &last_row, ICON_NONE, _("Cancel"), BUTTON_PLAIN))
        app_close_screen(app);
}

void endless_open(App *app)
{
    static const ScreenType screen = {IN_MENU, .overlay = true, .frame = choice_frame};
    app_open_screen(app, &screen, NEW(char));
}
