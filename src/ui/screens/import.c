#include "ui/screens/import.h"

#include "base/files.h"
#include "formats/read.h"
#include "profile/transfer/import.h"
#include "ui/parts/page.h"

static const double refresh_interval = 0.05;

typedef struct {
    char *progress_file, *path;
    ImportWatch watch;
    ImportReport report;
    Error error;
    char *warning; /* the reader's */
    bool answered, must_ask, done;
} Job;

typedef struct {
    char *path;
    Task *task;               /* NULL while the player is asked whose the solutions are */
    const ImportWatch *watch; /* the task's */
    int percent;
} Import;

static void run(void *work, const atomic_bool *cancel)
{
    Job *job = work;
    job->watch.cancel = cancel;
    Collection *collection = collection_load(job->path, &job->error);
    if (!collection)
        return;
    job->warning = string_copy(collection->warning);
    job->must_ask = !job->answered && import_leaves_owner_unsaid(collection);
    job->done = !job->must_ask && progress_import(job->progress_file, collection, &job->watch,
                                                  &job->report, &job->error);
    collection_free(collection);
}

static void clear(void *work)
{
    Job *job = work;
    free(job->progress_file);
    free(job->path);
    free(job->warning);
    strings_free(&job->report.reasons);
}

typedef enum { ANSWER_NONE, ANSWER_MINE, ANSWER_NOT_MINE } Answer;

static void start(App *app, Import *import, Answer answer)
{
    static const TaskType type = {.run = run, .clear = clear};
    Job *job = NEW(Job);
    job->progress_file = string_copy(store_path(progress_store(app->progress)));
    job->path = string_copy(import->path);
    job->answered = answer != ANSWER_NONE;
    job->watch.not_mine = answer == ANSWER_NOT_MINE;
    import->watch = &job->watch;
    import->task = task_start(&app->tasks, &type, job);
}

static void ask_whose(App *app, Import *import)
{
    enum { WIDTH = 480, INNER_WIDTH = WIDTH - 40 };
    Ui *ui = &app->ui;
    TextStyle style = ui_style(ui, 14, COLOR_MUTED, ALIGN_LEFT);
    Label detail = label(
        _("%s does not say. If they are yours, their levels count as solved. If not, they are kept to watch."),
        path_name(import->path));
    double height = canvas_paragraph_height(ui->canvas, INNER_WIDTH, style, detail.text);
    Rect content =
        ui_dialog(ui, _("Whose solutions are these?"), WIDTH, height + 20 + BUTTON_HEIGHT);
    Rect buttons = cut_bottom(&content, BUTTON_HEIGHT);
    canvas_paragraph(ui->canvas, content, style, detail.text);
    if (ui_button(ui, column_of(buttons, 0, 3), ICON_NONE, _("Mine"), BUTTON_PRIMARY))
        start(app, import, ANSWER_MINE);
    else if (ui_button(ui, column_of(buttons, 1, 3), ICON_NONE, _("Somebody else's"), BUTTON_PLAIN))
        start(app, import, ANSWER_NOT_MINE);
    else if (ui_key_button(ui, column_of(buttons, 2, 3), ACTION_BACK, ICON_NONE, _("Cancel"),
                           BUTTON_PLAIN))
        app_close_screen(app);
}

static void show_progress(App *app, const Import *import)
{
    enum { BAR = 8 };
    Ui *ui = &app->ui;
    Rect content = ui_dialog(ui, _("Importing solutions…"), 380, BAR + 24 + BUTTON_HEIGHT);
    Rect track = cut_top(&content, BAR), done = track;
    done.w = MAX(track.w * import->percent / 100, BAR);
    canvas_fill(ui->canvas, track, BAR / 2.0, ui->colors[COLOR_BUTTON]);
    canvas_fill(ui->canvas, done, BAR / 2.0, ui->colors[COLOR_ACCENT]);
    Rect buttons = cut_bottom(&content, BUTTON_HEIGHT);
    if (key_button_from_right(app, &buttons, ACTION_BACK, ICON_NONE, _("Cancel"), BUTTON_PLAIN))
        app_close_screen(app);
}

static void import_frame(App *app, void *state)
{
    Import *import = state;
    if (import->task)
        show_progress(app, import);
    else
        ask_whose(app, import);
}

static void add_count(Text *news, const char *sentence, int count)
{
    if (count)
        text_add_format(news, "%s%s", news->length ? "\n" : "", label(sentence, count).text);
}

static void tell_result(App *app, const Job *job)
{
    const ImportReport *report = &job->report;
    const char *name = path_name(job->path);
    if (job->warning)
        notice_problem(&app->notices, label("%s: %s", name, job->warning).text);
    if (report->reasons.count)
        notice_problem(&app->notices, label("%s: %s", name, report->reasons.items[0]).text);
    Text news = {0};
    add_count(&news, _("Solutions credited to you: %d"), report->credited);
    add_count(&news, _("Solutions kept to watch: %d"), report->solutions - report->credited);
    add_count(&news, _("Levels with a new best: %d"), report->improvements);
    add_count(&news, _("Games in progress kept: %d"), report->unfinished);
    add_count(&news, _("Games that could not be used: %d"), report->rejected);
    notice_lasting(&app->notices, string_or(news.data, _("The file holds no solutions or games.")));
    text_free(&news);
}

static void import_tick(App *app, void *state)
{
    Import *import = state;
    if (!import->task)
        return;
    const Job *job = task_result(import->task);
    if (!job) {
        if (import->percent != import->watch->percent)
            app_redraw(app);
        import->percent = import->watch->percent;
        app_wake_at(app, app->now + refresh_interval);
        return;
    }
    if (job->must_ask) {
        task_drop(&import->task);
        app_redraw(app);
        return;
    }
    if (!app_is_top(app, state))
        return;
    app_close_screen(app);
    progress_revision(app->progress);
    app->merges++;

    if (job->done)
        tell_result(app, job);
    else
        notice_problem(&app->notices, job->error.message);
}

static void import_close(App *app, void *state)
{
    (void)app;
    Import *import = state;
    task_drop(&import->task);
    free(import->path);
}

static const ScreenType import_screen = {.context = IN_MENU,
                                         .overlay = true,
                                         .frame = import_frame,
                                         .tick = import_tick,
                                         .close = import_close};

void import_open(App *app, const char *path)
{
    notices_retire(&app->notices, true);
    Import *import = NEW(Import);
    import->path = string_copy(path);
    start(app, import, ANSWER_NONE);
    app_open_screen(app, &import_screen, import);
}
