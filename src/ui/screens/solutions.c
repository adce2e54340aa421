#include "ui/screens/solutions.h"

#include "play/solution_list.h"
#include "ui/kit/list.h"
#include "ui/parts/bar.h"

typedef struct {
    Session *session;
    SolutionList stored;
    List list;
} SolutionsScreen;

static void solutions_tick(App *app, void *state)
{
    SolutionsScreen *solutions = state;
    ShorteningNews news = solution_list_tick(&solutions->stored);
    if (news == SHORTENING_FOUND_NONE)
        notice(&app->notices, _("No shorter solution was found."));
    if (news == SHORTENING_ADDED_ONE) {
        solutions->list.selected = solutions->stored.solutions.count - 1;
        solutions->list.reveal = true;
        app_redraw(app);
    }
}

static Label detail_of(const ListedSolution *solution)
{
    if (!solution->letters)
        return label("%s", solution->why.message);
    Label counts = label_counts(solution->outcome.moves, solution->outcome.pushes);
    return solution->outcome.verdict == SOK_VERDICT_SOLVED
               ? counts
               : label(_("%s (unfinished)"), counts.text);
}

static void watch(App *app, Session *session, const ListedSolution *solution)
{
    if (solution->letters)
        app_go(app, (Route){.kind = ROUTE_REPLAY,
                            .session = session,
                            .name = solution->name.text,
                            .text = solution->letters});
    else
        notice_problem(&app->notices, solution->why.message);
}

static void solutions_frame(App *app, void *state)
{
    SolutionsScreen *solutions = state;
    SolutionList *stored = &solutions->stored;
    List *list = &solutions->list;
    Ui *ui = &app->ui;
    Rect content = ui_dialog(ui, _("Solutions"), 500, 290),
         buttons = cut_bottom(&content, BUTTON_HEIGHT);
    cut_bottom(&content, GAP);
    list_begin(ui, list, content, stored->solutions.count, 1, 56);
    for (int i = list->first; i < list->end; i++) {
        const ListedSolution *solution = &stored->solutions.items[i];
        Rect row = inset(list_item(ui, list, i), 6, 6);
        canvas_icon(ui->canvas, ICON_PLAY, cut_right(&row, 32), 18, ui->colors[COLOR_ACCENT]);
        bar_names(app, row, solution->name.text, detail_of(solution).text);
    }
    if (list_end(ui, list))
        watch(app, solutions->session, &stored->solutions.items[list->selected]);
    if (!stored->solutions.count)
        canvas_paragraph(ui->canvas, centred(content, content.w - 60, 40),
                         ui_style(ui, 14, COLOR_MUTED, ALIGN_CENTER),
                         _("None yet. Solve the level, or paste moves to watch them."));
    if (ui_button(ui, cut_left(&buttons, 220), ICON_HINT,
                  stored->shortening ? _("Thinking…") : _("Shorten my solution"),
                  solution_list_can_shorten(stored, list->selected) ? BUTTON_PLAIN
                                                                    : BUTTON_DISABLED))
        solution_list_shorten(stored, list->selected, &app->tasks);
    if (ui_button_from_right(ui, &buttons, ICON_NONE, _("Close"), BUTTON_PLAIN))
        app_close_screen(app);
}

static void solutions_close(App *app, void *state)
{
    (void)app;
    solution_list_free(&((SolutionsScreen *)state)->stored);
}

static const ScreenType solutions_screen = {.context = IN_MENU,
                                            .overlay = true,
                                            .frame = solutions_frame,
                                            .tick = solutions_tick,
                                            .close = solutions_close};

void solutions_open(App *app, Session *session)
{
    SolutionsScreen *solutions = NEW(SolutionsScreen);
    *solutions = (SolutionsScreen){.session = session, .stored = solution_list_new(session)};
    app_open_screen(app, &solutions_screen, solutions);
}
