/* The line under the drawing: what is missing, or else what the solver makes of the level. */
#include "formats/faults.h"
#include "ui/editor/editor.h"
#include "ui/play/play.h"

enum { STEPS = 6000000 };
static const double seconds = 5;

typedef struct {
    SokLevel *level;
    Rating rating;
} Check;

static void run(void *work, const atomic_bool *cancel)
{
    Check *check = work;
    check->rating = rate(&check->level->start, (Limits){seconds, STEPS, .cancel = cancel});
}

static void clear(void *work)
{
    Check *check = work;
    sok_level_free(check->level);
    free(check->rating.answer.letters);
}

void check_start(App *app, Editor *editor)
{
    static const TaskType type = {run, clear};
    task_drop(&editor->check);
    editor->checked = false;
    SokLevel *level = entry_level(&editor->document.entry, NULL);
    if (!level)
        return;
    Check *check = NEW(Check);
    check->level = level;
    editor->check = task_start(&app->tasks, &type, check);
}

static Label what_is_missing(const char *board)
{
    SokCensus census = sok_board_census(board);
    Error error;
    if (!*board)
        return label(
            "%s", _("Draw walls, then add goals, boxes and the player. The right button erases."));
    if (census.players == 1 && census.boxes && census.boxes == census.goals &&
        !board_is_playable(board, &error))
        return label("%s", error.message);
    Label counts = label(
        _("%s, %s"), label(translate_plural("%d box", "%d boxes", census.boxes), census.boxes).text,
        label(translate_plural("%d goal", "%d goals", census.goals), census.goals).text);
    if (census.players == 1)
        return counts;
    return label(_("%s, %s"), counts.text,
                 census.players ? label(_("%d players"), census.players).text : _("no player"));
}

static Label verdict(const Rating *rating)
{
    if (rating->answer.status == SOLVE_UNSOLVABLE)
        return label("%s", _("This level cannot be won."));
    if (rating->answer.status != SOLVE_SOLVED)
        return label("%s", _("The solver found no solution in the time it had."));
    int count = rating->answer.pushes;
    return label(rating->proven ? _("Solvable in %s. Computed rating: %d (%s).")
                                : _("Solvable in %s or fewer. Computed rating: %d (%s)."),
                 label(translate_plural("%d push", "%d pushes", count), count).text, rating->score,
                 translate(difficulty_name(rating_difficulty(rating->score))));
}

void check_draw(App *app, const Editor *editor, Rect footer)
{
    const Check *check = task_result(editor->check);
    SolveStatus status = check ? check->rating.answer.status : SOLVE_TIMEOUT;
    Label text = check           ? verdict(&check->rating)
                 : editor->check ? label("%s", _("Thinking…"))
                                 : what_is_missing(editor->document.entry.board);
    if (editor->check && editor->has_gap)
        text = label("%s %s", text.text, _("The walls have a gap."));
    Rect room = status == SOLVE_SOLVED ? hud_banner(app, footer, ICON_CHECK, COLOR_GOOD)
                : status == SOLVE_UNSOLVABLE
                    ? hud_banner(app, footer, ICON_CROSS, COLOR_BAD)
                    : hud_banner(app, footer, editor->check ? ICON_HELP : ICON_PENCIL, COLOR_MUTED);
    hud_banner_text(app, room, text.text);
}
