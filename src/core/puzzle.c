#include "core/puzzle.h"

#include "base/random.h"
#include "base/text.h"
#include "core/moves.h"

/* The floor that the player could reach if no box were in the way, and any piece beyond it that
 * bears on winning. A box that is walled in on its goal is an ornament. */
static bool matters(const SokGrid *grid, int cell)
{
    return sok_grid_has(grid, cell, SOK_CELL_FLOOR) ||
           sok_grid_has(grid, cell, SOK_CELL_BOX) != sok_grid_has(grid, cell, SOK_CELL_GOAL);
}

/* A rectangle of symbols, with no line ends. */
typedef struct {
    char *cells;
    int width, height;
} Cutting;

static Cutting cut_out(const SokPosition *position)
{
    const SokGrid *grid = &position->grid;
    int left = grid->width, top = grid->height, right = 0, bottom = 0;
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            if (!matters(grid, sok_grid_cell(grid, x, y)))
                continue;
            left = MIN(left, x);
            right = MAX(right, x + 1);
            top = MIN(top, y);
            bottom = y + 1;
        }
    }
    Cutting cutting = {.width = MAX(right - left, 0), .height = MAX(bottom - top, 0)};
    char *next = NEW_ARRAY(char, cutting.width *cutting.height);
    cutting.cells = next;
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++, next++) {
            int cell = sok_grid_cell(grid, x, y);
            *next = (char)(matters(grid, cell) ? sok_position_symbol(position, cell) : '#');
            if (*next == ' ')
                *next = '-';
        }
    }
    return cutting;
}

static void write_turned(Cutting cutting, int symmetry, char *out)
{
    bool transposed = symmetry & SOK_BOARD_TRANSPOSE;
    int width = transposed ? cutting.height : cutting.width;
    int height = transposed ? cutting.width : cutting.height;
    for (int y = 0; y < height; y++) {
        int v = symmetry & SOK_BOARD_MIRROR_Y ? height - 1 - y : y;
        for (int x = 0; x < width; x++) {
            int u = symmetry & SOK_BOARD_MIRROR_X ? width - 1 - x : x;
            *out++ = cutting.cells[transposed ? u * cutting.width + v : v * cutting.width + u];
        }
        *out++ = '\n';
    }
    *out = '\0';
}

/* What matters is cut out, with all else as wall; the edge of a board is a wall too. Of its eight
 * symmetries, the one that sorts first is the puzzle. Progress is stored under this text, so it
 * must never change.
 *
 *     ########
 *     # @$ .#*       -@$-.
 *     ## ####        #-###
 *      ###
 */
SokPuzzle sok_puzzle_of(const char *board)
{
    SokPosition position = sok_position_from_text(board);
    Cutting cutting = cut_out(&position);
    sok_position_free(&position);
    int size = (cutting.width + 1) * (cutting.height + 1);
    SokPuzzle puzzle = {.board = NEW_ARRAY(char, size)};
    char *turned = NEW_ARRAY(char, size);
    write_turned(cutting, 0, puzzle.board);
    for (int symmetry = 1; symmetry < SOK_BOARD_SYMMETRIES; symmetry++) {
        write_turned(cutting, symmetry, turned);
        if (strcmp(turned, puzzle.board) >= 0)
            continue;
        memcpy(puzzle.board, turned, (size_t)size);
        puzzle.symmetry = symmetry;
    }
    free(turned);
    free(cutting.cells);
    return puzzle;
}

/* Sums over each loose box and empty goal how far it is from the player along the two axes, the
 * nearer first. No wall, ornament or symmetry changes that. It is stored too. */
uint64_t sok_puzzle_hash(const char *board)
{
    int player_x = 0, player_y = 0;
    for (const char *c = board; *c && *c != '@' && *c != '+'; c++) {
        player_x = *c == '\n' ? 0 : player_x + 1;
        player_y += *c == '\n';
    }
    uint64_t sum = 0;
    int x = 0, y = 0;
    for (const char *c = board; *c; c++) {
        if (*c == '$' || *c == '.' || *c == '+') {
            int across = abs(x - player_x), down = abs(y - player_y);
            Random mixer = {(uint64_t)MIN(across, down) << 32 | (uint64_t)MAX(across, down) << 8 |
                            (uint64_t)*c};
            sum += random_next(&mixer);
        }
        x = *c == '\n' ? 0 : x + 1;
        y += *c == '\n';
    }
    return sum;
}

/* A symmetry transposes and then mirrors, so undoing it mirrors along the other axis. */
int sok_symmetry_inverse(int symmetry)
{
    bool mirrors_one_axis = !(symmetry & SOK_BOARD_MIRROR_X) != !(symmetry & SOK_BOARD_MIRROR_Y);
    if (symmetry & SOK_BOARD_TRANSPOSE && mirrors_one_axis)
        return symmetry ^ (SOK_BOARD_MIRROR_X | SOK_BOARD_MIRROR_Y);
    return symmetry;
}

static SokDirection turn(SokDirection direction, int symmetry)
{
    static const SokDirection transposed[] = {
        [SOK_LEFT] = SOK_UP, [SOK_UP] = SOK_LEFT, [SOK_RIGHT] = SOK_DOWN, [SOK_DOWN] = SOK_RIGHT};
    if (symmetry & SOK_BOARD_TRANSPOSE)
        direction = transposed[direction];
    int mirror = sok_direction_x(direction) ? SOK_BOARD_MIRROR_X : SOK_BOARD_MIRROR_Y;
    return symmetry & mirror ? sok_direction_opposite(direction) : direction;
}

void sok_moves_turn(char *notation, int symmetry)
{
    char turned[UINT8_MAX + 1] = {0};
    SOK_EACH_DIRECTION (direction) {
        for (SokStep step = SOK_STEP_WALK; step <= SOK_STEP_PUSH; step++)
            turned[(uint8_t)sok_move_letter(direction, step)] =
                sok_move_letter(turn(direction, symmetry), step);
    }
    for (char *c = notation; *c; c++)
        if (turned[(uint8_t)*c])
            *c = turned[(uint8_t)*c];
}

int sok_symmetry_then(int first, int second)
{
    int both = 0;
    while (turn(SOK_LEFT, both) != turn(turn(SOK_LEFT, first), second) ||
           turn(SOK_UP, both) != turn(turn(SOK_UP, first), second))
        both++;
    return both;
}
