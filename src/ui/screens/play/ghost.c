#include "ui/screens/play/ghost.h"

#include "render/board/box_homes.h"
#include "ui/board/marks.h"
#include "ui/screens/play/hint_marks.h"

static const double pause_seconds = 0.6, steps_per_second = 6, longest_seconds = 9;

void ghost_start(Ghost *ghost, App *app, const SokPosition *position, const Explanation *loss,
                 Camera camera)
{
    ghost_end(ghost);
    SokPosition shown = sok_position_copy(position);
    for (int cell = 0; cell < shown.grid.size; cell++)
        sok_grid_set(&shown.grid, cell, SOK_CELL_BOX, false);
    shown.boxes = loss->boxes.count;
    shown.placed = 0;
    for (int i = 0; i < loss->boxes.count; i++) {
        sok_grid_set(&shown.grid, loss->boxes.items[i], SOK_CELL_BOX, true);
        shown.placed += sok_grid_has(&shown.grid, loss->boxes.items[i], SOK_CELL_GOAL);
    }
    camera.loose = false;
    *ghost = (Ghost){.letters = string_copy(loss->attempt),
                     .length = (int)strlen(loss->attempt),
                     .view = {.shown = shown, .stride.facing = SOK_DOWN, .camera = camera},
                     .lacks_boxes = shown.boxes < position->boxes,
                     .began = app->now + pause_seconds};
    ghost->view.homes = box_homes_after(&shown, "", 0, false);
    ghost_tick(ghost, app);
}

void ghost_end(Ghost *ghost)
{
    free(ghost->letters);
    board_view_free(&ghost->view);
    ARRAY_FREE(&ghost->trail);
    *ghost = (Ghost){0};
}

static void take_step(Ghost *ghost)
{
    BoardView *view = &ghost->view;
    SokDirection direction = sok_move_direction(ghost->letters[ghost->moves]);
    char letter = sok_move_letter(direction, sok_position_step(&view->shown, direction));
    view->stride = stride_of_move(letter, ++ghost->moves, 0);
    box_homes_follow(view->homes, &view->shown, letter, false);
    if (view->stride.pushing)
        ARRAY_PUSH(&ghost->trail, view->shown.player);
}

/* With reduced motion it is at its end at once, and the trail tells how it got there. */
void ghost_tick(Ghost *ghost, App *app)
{
    BoardView *view = &ghost->view;
    if (!ghost->letters || view->at_rest)
        return;
    double pace = MAX(steps_per_second, ghost->length / longest_seconds);
    double due = CLAMP((app->now - ghost->began) * pace, 0, ghost->length);
    if (app_setting(app, SETTING_REDUCED_MOTION))
        due = ghost->length;
    while (ghost->moves < due)
        take_step(ghost);
    view->stride.lag = app->skin->jumps ? 0 : ghost->moves - due;
    view->at_rest = due >= ghost->length;
    if (view->at_rest)
        view->stride = (PlayerMotion){.facing = view->stride.facing};
    app_redraw(app);
}

/* If every box has reached a goal, then all of them are in the way. */
static void mark_jam(const Ghost *ghost, App *app)
{
    const SokPosition *end = &ghost->view.shown;
    for (int cell = 0; cell < end->grid.size; cell++) {
        if (!sok_grid_has(&end->grid, cell, SOK_CELL_BOX))
            continue;
        if (!sok_grid_has(&end->grid, cell, SOK_CELL_GOAL) || end->placed == end->boxes)
            mark_piece(app, board_view_cell(&ghost->view, app, cell), ICON_CROSS, COLOR_BAD);
    }
}

/* A blue haze lies thick on the scenery and thin on the pieces. */
static void draw_haze(App *app, Rect area, Uint8 opacity)
{
    canvas_clip(&app->canvas, NULL);
    canvas_fill(&app->canvas, app->ui.screen, 0,
                (SDL_Color){.r = 44, .g = 72, .b = 150, .a = opacity});
    canvas_clip(&app->canvas, &area);
}

void ghost_draw(Ghost *ghost, App *app, const Explanation *loss, Rect area)
{
    enum { ON_GROUND = 110, ON_ALL = 70 };
    BoardView *view = &ghost->view;
    if (!board_view_draw_ground(view, app, area))
        return;
    draw_haze(app, area, ON_GROUND);
    hint_marks_places(app, view, loss);
    for (int i = 0; i < ghost->trail.count; i++)
        mark_dot(app, board_view_cell(view, app, ghost->trail.items[i]), 0.2);
    board_view_draw_pieces(view, app);
    draw_haze(app, area, ON_ALL);
    if (view->at_rest)
        mark_jam(ghost, app);
    canvas_clip(&app->canvas, NULL);
}

static const char *commentary(const Ghost *ghost)
{
    if (!ghost->view.at_rest)
        return ghost->lacks_boxes
                   ? _("Not your game: the best try, with the other boxes taken away.")
                   : _("Not your game: the best try from here.");
    return ghost->lacks_boxes
               ? _("Even with the other boxes taken away, the best try ends like this. Every other try is lost too.")
               : _("Even the best try ends like this. Every other try is lost too.");
}

Banner ghost_banner(const Ghost *ghost)
{
    bool jammed = ghost->view.at_rest;
    Banner banner = {.icon = jammed ? ICON_WARNING : ICON_PLAY,
                     .color = jammed ? COLOR_BAD : COLOR_ACCENT,
                     .text = label("%s", commentary(ghost)),
                     .progress = jammed ? 0 : (double)ghost->moves / ghost->length};
    banner_add(&banner, ACTION_BACK, _("Back to my game"), BUTTON_PRIMARY);
    return banner;
}
