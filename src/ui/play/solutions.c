/* The level's stored solutions: the player's own, and those that came with the pack. */
#include "formats/faults.h"
#include "ui/list.h"
#include "ui/notices.h"
#include "ui/play/play.h"
#include "ui/screens.h"

typedef struct {
    Label name, detail;
    char *letters; /* NULL if it cannot be played */
    bool solves;
    Aim aim; /* for shortening it */
} Stored;

typedef struct {
    Play *play;
    ARRAY(Stored) stored;
    List list;
    Task *task;
} Solutions;

typedef struct {
    SokPosition start;
    char *letters;
    Aim aim;
    Answer answer;
} Shortening;

static const double shortening_seconds = 4;

static void add(Solutions *solutions, const char *name, const char *notation, Aim aim)
{
    Error error;
    Stored stored = {label("%s", name), .letters = moves_parse(notation, NULL, &error), .aim = aim};
    if (stored.letters) {
        SokOutcome outcome =
            sok_moves_replay(&solutions->play->session.level->start, stored.letters);
        stored.detail = label_counts(outcome.moves, outcome.pushes);
        stored.solves = outcome.verdict == SOK_VERDICT_SOLVED;
        if (!stored.solves)
            stored.detail = label(_("%s (unfinished)"), stored.detail.text);
    } else {
        stored.detail = label("%s", error.message);
    }
    ARRAY_PUSH(&solutions->stored, stored);
}

static void shorten(void *work, const atomic_bool *cancel)
{
    Shortening *job = work;
    job->answer = optimize(&job->start, job->letters, job->aim,
                           (Limits){shortening_seconds, .cancel = cancel});
}

static void clear_shortening(void *work)
{
    Shortening *job = work;
    sok_position_free(&job->start);
    free(job->letters);
    free(job->answer.letters);
}

static void shorten_button(App *app, Solutions *solutions, Rect rect)
{
    static const TaskType type = {shorten, clear_shortening};
    const Stored *stored =
        solutions->stored.count ? &solutions->stored.items[solutions->list.selected] : NULL;
    bool ready = stored && stored->solves && !solutions->task;
    if (!ui_button(&app->ui, rect, ICON_HINT,
                   solutions->task ? _("Thinking…") : _("Shorten my solution"),
                   ready ? BUTTON_PLAIN : BUTTON_DISABLED) ||
        !ready)
        return;
    Shortening *job = NEW(Shortening);
    *job = (Shortening){sok_position_copy(&solutions->play->session.level->start),
                        string_copy(stored->letters), stored->aim};
    solutions->task = task_start(&app->tasks, &type, job);
}

/* The result is kept as one found with help, so the player's own bests stand. */
static void solutions_tick(App *app, void *state)
{
    Solutions *solutions = state;
    Shortening *job = task_result(solutions->task);
    if (!job)
        return;
    const Session *session = &solutions->play->session;
    SokOutcome before = sok_moves_replay(&job->start, job->letters);
    if (before.moves == job->answer.moves && before.pushes == job->answer.pushes) {
        notice(app, _("No shorter solution was found."));
    } else {
        add(solutions, _("Shortened"), job->answer.letters, job->aim);
        solutions->list.selected = solutions->stored.count - 1;
        solutions->list.reveal = true;
        if (session->pack && session->standing.solved)
            progress_add_solution(app->progress, session->level,
                                  string_or(session->entry.title, session_name(session).text),
                                  job->answer.letters, true);
    }
    task_drop(&solutions->task);
    app_redraw(app);
}

static void solutions_frame(App *app, void *state)
{
    Solutions *solutions = state;
    Ui *ui = &app->ui;
    Rect content = ui_dialog(ui, _("Solutions"), 500, 290),
         buttons = cut_bottom(&content, BUTTON_HEIGHT);
    cut_bottom(&content, GAP);
    list_begin(ui, &solutions->list, content, solutions->stored.count, 1, 56);
    for (int i = solutions->list.first; i < solutions->list.end; i++) {
        Rect row = inset(list_item(ui, &solutions->list, i), 6, 6);
        canvas_icon(ui->canvas, ICON_PLAY, cut_right(&row, 32), 18, ui->colors[COLOR_ACCENT]);
        hud_names(app, row, solutions->stored.items[i].name.text,
                  solutions->stored.items[i].detail.text);
    }
    if (list_end(ui, &solutions->list)) {
        const Stored *stored = &solutions->stored.items[solutions->list.selected];
        if (stored->letters)
            replay_open(app, solutions->play, stored->name.text, stored->letters, 0);
        else
            notice_problem(app, stored->detail.text);
    }
    if (!solutions->stored.count)
        canvas_paragraph(ui->canvas, centred(content, content.w - 60, 40),
                         ui_style(ui, 14, COLOR_MUTED, ALIGN_CENTER),
                         _("None yet. Solve the level, or paste moves to watch them."));
    shorten_button(app, solutions, cut_left(&buttons, 220));
    if (ui_button_from_right(ui, &buttons, ICON_NONE, _("Close"), BUTTON_PLAIN))
        app_close_screen(app);
}

static void solutions_close(App *app, void *state)
{
    (void)app;
    Solutions *solutions = state;
    for (int i = 0; i < solutions->stored.count; i++)
        free(solutions->stored.items[i].letters);
    ARRAY_FREE(&solutions->stored);
    task_drop(&solutions->task);
}

static const ScreenType solutions_screen = {IN_MENU, .overlay = true, .frame = solutions_frame,
                                            .tick = solutions_tick, .close = solutions_close};

void solutions_open(App *app, Play *play)
{
    enum { MOST_FROM_THE_PACK = 100 };
    static const char *const names[BEST_KINDS] = {N_("My fewest moves"), N_("My fewest pushes"),
                                                  N_("Found with help")};
    Solutions *solutions = NEW(Solutions);
    solutions->play = play;
    Record record = progress_record(app->progress, play->session.level->board);
    for (int kind = 0; kind < BEST_KINDS; kind++) {
        const char *letters = record.best[kind].letters;
        if (letters &&
            !(kind == BEST_PUSHES && string_equals(letters, record.best[BEST_MOVES].letters)))
            add(solutions, translate(names[kind]), letters,
                kind == BEST_PUSHES ? FEWEST_PUSHES : FEWEST_MOVES);
    }
    record_free(&record);
    for (int i = 0; i < MIN(play->session.entry.games.count, MOST_FROM_THE_PACK); i++) {
        const SavedGame *game = &play->session.entry.games.items[i];
        add(solutions,
            string_equals(string_or(game->title, "Solution"), "Solution") ? _("The pack's solution")
                                                                          : game->title,
            game->moves, FEWEST_MOVES);
    }
    app_open_screen(app, &solutions_screen, solutions);
}
