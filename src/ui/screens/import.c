#include "ui/screens/import.h"

#include "base/paths.h"
#include "formats/read.h"
#include "profile/transfer/import.h"
#include "ui/parts/dialogs.h"
#include "ui/parts/waiting.h"

typedef struct {
    char *progress_file, *path;
    ImportWatch watch;
    ImportReport report;
    Error error;
    char *warning; /* the reader's */
    bool answered, must_ask, done;
} ImportJob;

static void run(void *work, const atomic_bool *cancel)
{
    ImportJob *job = work;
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
    ImportJob *job = work;
    free(job->progress_file);
    free(job->path);
    free(job->warning);
    strings_free(&job->report.reasons);
}

typedef enum { OWNER_UNASKED, OWNER_PLAYER, OWNER_OTHER } SolutionOwner;

static void start(App *app, const char *path, SolutionOwner owner);

static void add_count(Text *news, const char *sentence, int count)
{
    if (count)
        text_add_format(news, "%s%s", news->length ? " · " : "", label(sentence, count).text);
}

static void tell_result(App *app, const ImportJob *job)
{
    const ImportReport *report = &job->report;
    const char *name = path_name(job->path);
    if (job->warning)
        notify(app, NOTICE_PROBLEM, "%s: %s", name, job->warning);
    if (report->reasons.count)
        notify(app, NOTICE_PROBLEM, "%s: %s", name, report->reasons.items[0]);
    Text news = {0};
    add_count(&news, _("Solutions credited to you: %d"), report->credited);
    add_count(&news, _("Solutions kept to watch: %d"), report->solutions - report->credited);
    add_count(&news, _("Levels with a new best: %d"), report->improvements);
    add_count(&news, _("Games in progress kept: %d"), report->unfinished);
    add_count(&news, _("Games that could not be used: %d"), report->rejected);
    notify(app, NOTICE_LASTING, "%s",
           string_or(news.data, _("The file holds no solutions or games.")));
    text_free(&news);
}

/* Its state is the file's path. */
static void ask_whose(App *app, void *path)
{
    Ui *ui = &app->ui;
    Label detail = label(
        _("%s does not say. If they are yours, their levels count as solved. If not, they are kept to watch."),
        path_name(path));
    Rect row = dialog_with_text(ui, _("Whose solutions are these?"), 480, detail.text);
    bool mine = ui_button(ui, column_of(row, 0, 3), ICON_NONE, _("Mine"), BUTTON_PRIMARY);
    bool other = ui_button(ui, column_of(row, 1, 3), ICON_NONE, _("Somebody else's"), BUTTON_PLAIN);
    dialog_cancel(app, column_of(row, 2, 3));
    if (!mine && !other)
        return;
    app_close_screen(app);
    start(app, path, mine ? OWNER_PLAYER : OWNER_OTHER);
}

static void finish(App *app, const Task *task)
{
    static const ScreenType question = {.overlay = true, .frame = ask_whose};
    const ImportJob *job = task_result(task);
    if (job->must_ask) {
        app_open_screen(app, &question, string_copy(job->path));
        return;
    }
    progress_revision(app->progress);
    app->merges++;
    if (job->done)
        tell_result(app, job);
    else
        notify_error(app, &job->error);
}

static void start(App *app, const char *path, SolutionOwner owner)
{
    static const TaskType type = {.run = run, .clear = clear};
    ImportJob *job = NEW(ImportJob);
    job->progress_file = string_copy(store_path(progress_store(app->progress)));
    job->path = string_copy(path);
    job->answered = owner != OWNER_UNASKED;
    job->watch.not_mine = owner == OWNER_OTHER;
    waiting_open(app, (Waiting){.title = _("Importing solutions…"),
                                .task = task_start(&app->tasks, &type, job),
                                .ended = finish,
                                .percent = &job->watch.percent});
}

void import_open(App *app, const char *path)
{
    start(app, path, OWNER_UNASKED);
}
