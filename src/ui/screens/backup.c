#include "ui/screens/backup.h"

#include "base/paths.h"
#include "profile/transfer/backup.h"
#include "profile/transfer/restore.h"
#include "ui/parts/waiting.h"
#include "ui/shell/current_skin.h"
#include "ui/shell/preferences.h"

typedef struct {
    char *path, *progress_file;
    Database *snapshot; /* NULL for a restore */
    RestoreReport report;
    Error error;
    bool restores, done;
} BackupJob;

/* It is not cancelled: quitting waits, so that no restore is left half done. */
static void run(void *work, const atomic_bool *cancel)
{
    (void)cancel;
    BackupJob *job = work;
    if (job->snapshot)
        job->done = backup_write(job->snapshot, job->path, &job->error);
    else
        job->done = restore_backup(job->progress_file, job->path, &job->report, &job->error);
}

static void clear(void *work)
{
    BackupJob *job = work;
    database_close(job->snapshot);
    free(job->progress_file);
    free(job->path);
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

static void tell_result(App *app, const Task *task)
{
    const BackupJob *job = task_result(task);
    progress_revision(app->progress);
    app->merges += job->restores;

    if (!job->done) {
        notify_error(app, &job->error);
    } else if (job->restores) {
        use_restored_settings(app);
        notify(app, NOTICE_NEWS, "%s", news_of(job->report).text);
    } else {
        notify(app, NOTICE_NEWS, _("Your profile is backed up in %s."), job->path);
    }
}

static void start(App *app, const char *path, Database *snapshot)
{
    static const TaskType type = {.run = run, .clear = clear};
    BackupJob *job = NEW(BackupJob);
    job->path = string_copy(path);
    job->progress_file = string_copy(store_path(progress_store(app->progress)));
    job->snapshot = snapshot;
    job->restores = !snapshot;
    const char *title = job->restores ? _("Restoring the backup…") : _("Making a backup…");
    Task *task = task_start(&app->tasks, &type, job);
    waiting_open(app,
                 (Waiting){.title = title, .task = task, .ended = tell_result, .must_end = true});
}

void backup_open(App *app, const char *path)
{
    Error error;
    Database *snapshot = backup_snapshot(progress_store(app->progress), &error);
    if (snapshot)
        start(app, path, snapshot);
    else
        notify_error(app, &error);
}

void backup_open_restore(App *app, const char *path)
{
    start(app, path, NULL);
}
