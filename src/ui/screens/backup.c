#include "ui/screens/backup.h"

#include "base/paths.h"
#include "profile/transfer/backup.h"
#include "profile/transfer/restore.h"
#include "ui/shell/current_skin.h"
#include "ui/shell/preferences.h"

typedef struct {
    char *path, *progress_file;
    Database *snapshot; /* NULL for a restore */
    RestoreReport report;
    Error error;
    bool done;
} Job;

typedef struct {
    Task *task;
    bool restores;
} Backup;

/* It is not cancelled: quitting waits, so that no restore is left half done. */
static void run(void *work, const atomic_bool *cancel)
{
    (void)cancel;
    Job *job = work;
    if (job->snapshot)
        job->done = backup_write(job->snapshot, job->path, &job->error);
    else
        job->done = restore_backup(job->progress_file, job->path, &job->report, &job->error);
}

static void clear(void *work)
{
    Job *job = work;
    database_close(job->snapshot);
    free(job->progress_file);
    free(job->path);
}

static void backup_frame(App *app, void *state)
{
    enum { WIDTH = 380, LINE = 24 };
    const Backup *backup = state;
    Ui *ui = &app->ui;
    const char *title = backup->restores ? _("Restoring the backup…") : _("Making a backup…");
    Rect content = ui_dialog(ui, title, WIDTH, LINE);
    canvas_text(ui->canvas, content, ui_style(ui, 14, COLOR_MUTED, ALIGN_LEFT),
                _("This takes a moment."));
}

static bool backup_act(App *app, void *state, Action action)
{
    (void)app;
    (void)state;
    return action != ACTION_QUIT;
}

static void use_restored_settings(App *app)
{
    Settings before = app->settings;
    char *path = path_user_config("settings.ini");
    Strings problems = {0};
    settings_load(&app->settings, path, &problems);
    int language = app_setting(app, SETTING_LANGUAGE);
    if (language != before.values[SETTING_LANGUAGE])
        preferences_use_language(app, setting_info(SETTING_LANGUAGE)->names[language]);
    if (app->settings.skin && !string_equals(app->settings.skin, before.skin))
        current_skin_use(app, app->settings.skin);
    preferences_use_keys(app);
    settings_free(&before);
    strings_free(&problems);
    free(path);
}

static Label news_of(RestoreReport report)
{
    if (!report.added)
        return label("%s", _("The backup's solutions and games are merged with yours."));
    Label added = label(
        translate_plural(
            "The backup's solutions and games are merged with yours, and %d file was added.",
            "The backup's solutions and games are merged with yours, and %d files were added.",
            report.added),
        report.added);
    if (!report.renamed)
        return added;
    return label("%s %s", added.text, _("Where a name was taken, both files are kept."));
}

static void backup_tick(App *app, void *state)
{
    const Backup *backup = state;
    const Job *job = task_result(backup->task);
    if (!job || !app_is_top(app, state))
        return;
    app_close_screen(app);
    progress_revision(app->progress);
    app->merges += backup->restores;

    if (!job->done) {
        notice_problem(&app->notices, job->error.message);
    } else if (backup->restores) {
        use_restored_settings(app);
        notice(&app->notices, news_of(job->report).text);
    } else {
        notice(&app->notices, label(_("Your profile is backed up in %s."), job->path).text);
    }
}

static void backup_close(App *app, void *state)
{
    (void)app;
    task_drop(&((Backup *)state)->task);
}

static const ScreenType backup_screen = {.context = IN_MENU,
                                         .overlay = true,
                                         .frame = backup_frame,
                                         .act = backup_act,
                                         .tick = backup_tick,
                                         .close = backup_close};

static void start(App *app, const char *path, Database *snapshot)
{
    static const TaskType type = {.run = run, .clear = clear};
    Job *job = NEW(Job);
    job->path = string_copy(path);
    job->progress_file = string_copy(store_path(progress_store(app->progress)));
    job->snapshot = snapshot;
    Backup *backup = NEW(Backup);
    backup->restores = !snapshot;
    backup->task = task_start(&app->tasks, &type, job);
    app_open_screen(app, &backup_screen, backup);
}

void backup_open(App *app, const char *path)
{
    Error error;
    Database *snapshot = backup_snapshot(progress_store(app->progress), &error);
    if (snapshot)
        start(app, path, snapshot);
    else
        notice_problem(&app->notices, error.message);
}

void backup_open_restore(App *app, const char *path)
{
    start(app, path, NULL);
}
