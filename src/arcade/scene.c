/* A scene file gives its height and width, and then its rows: 1 is a wall, 0 a bean, A the player
 * and M a monster. A comment before the size is the scene's name.
 *
 *     // Corridor
 *     3,6
 *     111111
 *     1A00M1
 *     111111 */
#include "arcade/scene.h"

#include "base/translate.h"
#include "base/utf8.h"

typedef struct {
    int line, column;
} SourcePlace;

/* Gives the words of a text, without its comments. */
typedef struct {
    Slice rest, line;
    SourcePlace next, word;
    char *first_comment;
} Words;

static const SourcePlace start_of_file = {.line = 1, .column = 1};

static bool fail_at(Error *error, SourcePlace place, const char *cause)
{
    return error_set(error, _("line %d, column %d: %s"), place.line, place.column, cause);
}

static bool next_word(Words *words, const char *gaps, Slice *word)
{
    for (;;) {
        for (; words->line.length && strchr(gaps, *words->line.data); words->next.column++)
            words->line = slice_from(words->line, 1);
        bool comment = slice_starts_with_nocase(words->line, "//");
        if (words->line.length && !comment)
            break;
        if (comment && !words->first_comment && !words->word.line)
            words->first_comment = utf8_printable(slice_trim(slice_from(words->line, 2)));
        if (!slice_next_line(&words->rest, &words->line))
            return false;
        words->next = (SourcePlace){.line = words->next.line + 1, .column = 1};
    }
    words->word = words->next;
    *word = words->line;
    for (; words->line.length && !strchr(gaps, *words->line.data) &&
           !slice_starts_with_nocase(words->line, "//");
         words->next.column++)
        utf8_next(&words->line);
    word->length -= words->line.length;
    return true;
}

static bool read_side(Words *words, int *side, Error *error)
{
    Slice word = slice_of("");
    next_word(words, " \t,", &word);
    char *number = slice_copy(word);
    bool valid = string_to_int(number, 1, SOK_GRID_LIMIT, side);
    free(number);
    if (valid)
        return true;
    return fail_at(error, words->word.line ? words->word : start_of_file,
                   _("a scene begins with its size, such as 10,10, up to the limit of 255,255"));
}

static bool read_cell(Scene *scene, int cell, Slice symbol, SourcePlace place, Error *error)
{
    if (*symbol.data == 'A' && scene->player)
        return fail_at(error, place, _("there is a second player"));
    if (*symbol.data == 'A') {
        scene->player = cell;
    } else if (*symbol.data == '1') {
        sok_grid_set(&scene->grid, cell, SOK_CELL_WALL, true);
    } else if (*symbol.data == '0' || *symbol.data == 'M') {
        Ints *cells = *symbol.data == '0' ? &scene->beans : &scene->monsters;
        ARRAY_PUSH(cells, cell);
    } else {
        char *printable = utf8_printable(symbol);
        Label cause = label(_("\"%s\" is none of 1, 0, A and M"), printable);
        free(printable);
        return fail_at(error, place, cause.text);
    }
    return true;
}

static bool read_row(Scene *scene, int y, Slice row, SourcePlace place, Error *error)
{
    int x = 0;
    for (; row.length && x < scene->grid.width; x++, place.column++) {
        Slice symbol = row;
        utf8_next(&row);
        symbol.length -= row.length;
        if (!read_cell(scene, sok_grid_cell(&scene->grid, x, y), symbol, place, error))
            return false;
    }
    if (x == scene->grid.width && !row.length)
        return true;
    Label cause = label(_("the row has %d cells, and the size says %d"), x + (int)row.length,
                        scene->grid.width);
    return fail_at(error, place, cause.text);
}

static bool check_reach(Scene *scene, const SourcePlace *rows, Error *error)
{
    if (!scene->player)
        return fail_at(error, rows[0], _("there is no player"));
    if (!scene->beans.count)
        return fail_at(error, rows[0], _("there is no bean"));
    SokGrid *grid = &scene->grid;
    sok_grid_mark_floor(grid, scene->player);
    for (int i = 0; i < scene->beans.count; i++) {
        int bean = scene->beans.items[i];
        SourcePlace row = rows[sok_grid_y(grid, bean)];
        if (!sok_grid_has(grid, bean, SOK_CELL_FLOOR))
            return fail_at(error, (SourcePlace){row.line, row.column + sok_grid_x(grid, bean)},
                           _("this bean cannot be reached"));
    }
    for (int i = 0; i < scene->monsters.count; i++)
        sok_grid_set(grid, scene->monsters.items[i], SOK_CELL_FLOOR, true);
    return true;
}

static bool read_rows(Scene *scene, Words *words, Error *error)
{
    SourcePlace places[SOK_GRID_LIMIT] = {{0}};
    Text rows = {0};
    int y = 0;
    bool valid = true;
    Slice row;
    for (; valid && y < scene->grid.height && next_word(words, " \t", &row); y++) {
        places[y] = words->word;
        valid = read_row(scene, y, row, places[y], error);
        text_add_bytes(&rows, row.data, row.length);
        text_add_char(&rows, '\n');
    }
    scene->rows = text_take(&rows);
    if (!valid)
        return false;
    bool surplus = next_word(words, " \t", &row);
    if (!surplus && y == scene->grid.height)
        return check_reach(scene, places, error);
    Label cause = label(surplus ? _("there are more rows than the %d that the size says")
                                : _("there are fewer rows than the %d that the size says"),
                        scene->grid.height);
    return fail_at(error, words->word, cause.text);
}

Scene *scene_parse(Slice text, Error *error)
{
    Words words = {.rest = text, .line = slice_of("")};
    int height, width;
    bool valid = read_side(&words, &height, error) && read_side(&words, &width, error);
    Scene *scene = NEW(Scene);
    scene->name = words.first_comment;
    if (valid)
        scene->grid = sok_grid_new(width, height);
    if (valid && read_rows(scene, &words, error))
        return scene;
    scene_free(scene);
    return NULL;
}

void scene_free(Scene *scene)
{
    if (!scene)
        return;
    sok_grid_free(&scene->grid);
    ARRAY_FREE(&scene->monsters);
    ARRAY_FREE(&scene->beans);
    free(scene->name);
    free(scene->rows);
    free(scene);
}
