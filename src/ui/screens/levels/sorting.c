#include "ui/screens/levels/sorting.h"

static const char *const orders[ORDER_COUNT] = {
    N_("As they come"), N_("Name"), N_("Author"), N_("Size"), N_("Difficulty"), N_("Progress")};
static const char *const sizes[BAND_COUNT] = {N_("Any"), N_("Small"), N_("Middling"), N_("Large")};
static const char *const difficulties[BAND_COUNT] = {N_("Any"), N_("Easy"), N_("Medium"),
                                                     N_("Hard")};
static const char *const hidden[] = {N_("Left out"), N_("Shown")};

static int choose(Ui *ui, Rect *rows, const char *name, int value, const char *const *names,
                  int count)
{
    int change = ui_chooser(ui, next_row(rows, BUTTON_HEIGHT), name, translate(names[value]));
    return (value + change + count) % count;
}

static void sorting_frame(App *app, void *state)
{
    enum { ROWS = 6 };
    LevelFilter *filter = state;
    Ui *ui = &app->ui;
    Rect rows = ui_dialog(ui, _("Sort and filter"), 440, ROWS * (BUTTON_HEIGHT + GAP));
    filter->levels_by = (SortOrder)choose(ui, &rows, _("Sort levels by"), (int)filter->levels_by,
                                          orders, ORDER_COUNT);
    filter->packs_by = (SortOrder)choose(ui, &rows, _("Sort packs by"), (int)filter->packs_by,
                                         orders, ORDER_COUNT);
    filter->size = choose(ui, &rows, _("Size"), filter->size, sizes, BAND_COUNT);
    filter->difficulty =
        choose(ui, &rows, _("Difficulty"), filter->difficulty, difficulties, BAND_COUNT);
    filter->shows_hidden =
        choose(ui, &rows, _("Hidden packs"), filter->shows_hidden, hidden, COUNT_OF(hidden));
    cut_top(&rows, GAP);
    if (ui_key_button(ui, cut_right(&rows, 110), ACTION_BACK, ICON_NONE, _("Close"),
                      BUTTON_PRIMARY))
        app_close_screen(app);
}

void sorting_open(App *app, LevelFilter *filter)
{
    static const ScreenType screen = {
        .overlay = true, .borrows_state = true, .frame = sorting_frame};
    app_open_screen(app, &screen, filter);
}
