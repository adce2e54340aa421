#include "ui/screens/import.h"

#include "profile/exchange.h"

static const double refresh_interval = 0.05;

typedef struct {
    char *progress_file, *path;
    ImportWatch watch;
    ImportReport report;
    Error error;
    bool done;
} Job;

typedef struct {
    Task *task;
    const ImportWatch *watch; /* the task's */
    int percent;
} Import;

static void run(void *work, const atomic_bool *cancel)
{
    Job *job = work;
    job->watch.cancel = cancel;
    job->done =
        progress_import(job->progress_file, job->path, &job->watch, &job->report, &job->error);
}

static void clear(void *work)
{
    Job *job = work;
    free(job->progress_file);
    free(job->path);
}

static void import_frame(App *app, void *state)
{
    enum { BAR = 8 };
    const Import *import = state;
    Ui *ui = &app->ui;
    Rect content = ui_dialog(ui, _("Importing solutions…"), 380, BAR + 24 + BUTTON_HEIGHT);
    Rect track = cut_top(&content, BAR), done = track;
    done.w = MAX(track.w * import->percent / 100, BAR);
    canvas_fill(ui->canvas, track, BAR / 2.0, ui->colors[COLOR_BUTTON]);
    canvas_fill(ui->canvas, done, BAR / 2.0, ui->colors[COLOR_ACCENT]);
    Rect buttons = cut_bottom(&content, BUTTON_HEIGHT);
    if (ui_button_from_right(ui, &buttons, ICON_NONE, _("Cancel"), BUTTON_PLAIN))
        app_close_screen(app);
}

static void import_tick(App *app, void *state)
{
    Import *import = state;
    const Job *job = task_result(import->task);
    if (!job) {
        if (import->percent != import->watch->percent)
            app_redraw(app);
        import->percent = import->watch->percent;
        app_wake_at(app, app->now + refresh_interval);
        return;
    }
    if (!app_is_top(app, state))
        return;
    app_close_screen(app);
    progress_revision(app->progress);
    if (job->done)
        notice(&app->notices,
               label(_("Solutions read: %d. Levels improved: %d. Games that solve nothing: %d."),
                     job->report.solutions, job->report.improvements, job->report.rejected)
                   .text);
    else
        notice_problem(&app->notices, job->error.message);
}

static void import_close(App *app, void *state)
{
    (void)app;
    task_drop(&((Import *)state)->task);
}

static const ScreenType import_screen = {.context = IN_MENU,
                                         .overlay = true,
                                         .frame = import_frame,
                                         .tick = import_tick,
                                         .close = import_close};

void import_open(App *app, const char *path)
{
    static const TaskType type = {.run = run, .clear = clear};
    Job *job = NEW(Job);
    job->progress_file = string_copy(store_path(progress_store(app->progress)));
    job->path = string_copy(path);
    Import *import = NEW(Import);
    import->watch = &job->watch;
    import->task = task_start(&app->tasks, &type, job);
    app_open_screen(app, &import_screen, import);
}
