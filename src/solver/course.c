#include "solver/course.h"

#include "core/moves.h"
#include "core/walk.h"

enum { MOST_COURSES = 64, ALWAYS_KEPT = 4 /* the stored solutions, which are added first */ };

static void course_free(Course *course)
{
    position_free(&course->start);
    free(course->letters);
}

void courses_add(Courses *courses, const Position *start, const char *letters)
{
    if (courses->count == MOST_COURSES) {
        course_free(&courses->items[ALWAYS_KEPT]);
        ARRAY_REMOVE(courses, ALWAYS_KEPT);
    }
    Course course = {position_copy(start), string_copy(letters)};
    moves_replay(start, course.letters);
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
        pushes += move_is_push(*letters);
    return pushes;
}

/* Joins the course at the last push that finds the same boxes, with the player on the same side. */
static char *join(const Course *course, const Position *position, const int *distance)
{
    const Grid *wanted = &position->grid;
    int astray = 0, player = course->start.player, stand = NO_CELL;
    for (int cell = 0; cell < wanted->size; cell++)
        astray +=
            grid_has(&course->start.grid, cell, CELL_BOX) && !grid_has(wanted, cell, CELL_BOX);
    const char *rest = NULL;
    for (const char *letter = course->letters; *letter; letter++) {
        int offset = grid_offset(wanted, move_direction(*letter));
        if (move_is_push(*letter) && !astray && distance[player] >= 0) {
            rest = letter;
            stand = player;
        }
        player += offset;
        if (move_is_push(*letter))
            astray +=
                grid_has(wanted, player, CELL_BOX) - grid_has(wanted, player + offset, CELL_BOX);
    }
    char *walk = rest ? walk_to(position, stand) : NULL,
         *letters = rest ? string_format("%s%s", string_or(walk, ""), rest) : NULL;
    free(walk);
    return letters;
}

char *courses_follow(const Courses *courses, const Position *position)
{
    int *distance = grid_distances(&position->grid, position->player, CELL_WALL | CELL_BOX);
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

bool courses_pass_through(const Courses *courses, const Position *position, Budget *budget)
{
    int *distance = grid_distances(&position->grid, position->player, CELL_WALL | CELL_BOX);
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

Hint hint_new(const Position *position, const char *solution)
{
    Hint hint = {0};
    size_t length = 0;
    int player = position->player;
    for (size_t i = 0; solution[i]; i++) {
        int offset = grid_offset(&position->grid, move_direction(solution[i]));
        player += offset;
        if (!move_is_push(solution[i]))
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
