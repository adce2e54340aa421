#include "solver/course.h"

#include "base/text.h"
#include "core/moves.h"
#include "core/walk.h"
#include "solver/board/budget.h"

enum { MOST_COURSES = 64, ALWAYS_KEPT = 4 /* the stored solutions, which are added first */ };

static void course_free(Course *course)
{
    sok_position_free(&course->start);
    free(course->letters);
}

void courses_add(Courses *courses, const SokPosition *start, const char *letters)
{
    if (courses->count == MOST_COURSES) {
        course_free(&courses->items[ALWAYS_KEPT]);
        ARRAY_REMOVE(courses, ALWAYS_KEPT);
    }
    Course course = {.start = sok_position_copy(start), .letters = string_copy(letters)};
    sok_moves_replay(start, course.letters);
    ARRAY_PUSH(courses, course);
}

Courses courses_copy(const Courses *courses)
{
    Courses copy = {0};
    for (int i = 0; i < courses->count; i++)
        courses_add(&copy, &courses->items[i].start, courses->items[i].letters);
    return copy;
}

void courses_free(Courses *courses)
{
    for (int i = 0; i < courses->count; i++)
        course_free(&courses->items[i]);
    ARRAY_FREE(courses);
}

static int count_pushes(const char *letters)
{
    int pushes = 0;
    for (; *letters; letters++)
        pushes += sok_move_is_push(*letters);
    return pushes;
}

/* Joins the course at the last push that finds the same boxes, with the player on the same side. */
static char *join(const Course *course, const SokPosition *position, const int *distance)
{
    const SokGrid *wanted = &position->grid;
    int astray = 0, player = course->start.player, stand = SOK_NO_CELL;
    for (int cell = 0; cell < wanted->size; cell++)
        astray += sok_grid_has(&course->start.grid, cell, SOK_CELL_BOX) &&
                  !sok_grid_has(wanted, cell, SOK_CELL_BOX);
    const char *rest = NULL;
    for (const char *letter = course->letters; *letter; letter++) {
        int offset = sok_grid_offset(wanted, sok_move_direction(*letter));
        if (sok_move_is_push(*letter) && !astray && distance[player] >= 0) {
            rest = letter;
            stand = player;
        }
        player += offset;
        if (sok_move_is_push(*letter))
            astray += sok_grid_has(wanted, player, SOK_CELL_BOX) -
                      sok_grid_has(wanted, player + offset, SOK_CELL_BOX);
    }
    char *walk = rest ? sok_walk_to(position, stand) : NULL,
         *letters = rest ? string_format("%s%s", string_or(walk, ""), rest) : NULL;
    free(walk);
    return letters;
}

char *courses_follow(const Courses *courses, const SokPosition *position)
{
    int *distance =
        sok_grid_distances(&position->grid, position->player, SOK_CELL_WALL | SOK_CELL_BOX);
    char *best = NULL;
    for (int i = 0; i < courses->count; i++) {
        char *letters = join(&courses->items[i], position, distance);
        if (letters && (!best || count_pushes(letters) < count_pushes(best)))
            string_take(&best, letters);
        else
            free(letters);
    }
    free(distance);
    return best;
}

bool courses_pass_through(const Courses *courses, const SokPosition *position, Budget *budget)
{
    int *distance =
        sok_grid_distances(&position->grid, position->player, SOK_CELL_WALL | SOK_CELL_BOX);
    bool found = false;
    for (int i = 0; i < courses->count && !found; i++) {
        const Course *course = &courses->items[i];
        if (!budget_spend(budget, position->grid.size + (int64_t)strlen(course->letters)))
            break;
        char *letters = join(course, position, distance);
        found = letters;
        free(letters);
    }
    free(distance);
    return found;
}

Hint hint_new(const SokPosition *position, const char *solution)
{
    Hint hint = {0};
    size_t length = 0;
    int player = position->player;
    for (size_t i = 0; solution[i]; i++) {
        int offset = sok_grid_offset(&position->grid, sok_move_direction(solution[i]));
        player += offset;
        if (!sok_move_is_push(solution[i]))
            continue;
        if (!hint.cells.count)
            ARRAY_PUSH(&hint.cells, player);
        if (ARRAY_LAST(&hint.cells) != player)
            break;
        ARRAY_PUSH(&hint.cells, player + offset);
        length = i + 1;
    }
    hint.letters = slice_copy((Slice){solution, length});
    return hint;
}

void hint_free(Hint *hint)
{
    ARRAY_FREE(&hint->cells);
    string_set(&hint->letters, NULL);
}
