#include "arcade/beans.h"

/* A monster as fast as the player that never erred could not be escaped. */
enum { CHASE_PERCENT = 60 };

static Walker walker_at(int cell)
{
    return (Walker){.cell = cell, .previous = cell, .facing = SOK_DOWN};
}

Beans beans_new(const Scene *scene, bool chase, uint64_t seed)
{
    Beans beans = {.round = {.grid = sok_grid_copy(&scene->grid), .random = {.state = seed}},
                   .player = walker_at(scene->player),
                   .has_bean = NEW_ARRAY(bool, scene->grid.size),
                   .left = scene->beans.count,
                   .chase = chase};
    for (int i = 0; i < scene->beans.count; i++)
        beans.has_bean[scene->beans.items[i]] = true;
    for (int i = 0; i < scene->monsters.count; i++)
        ARRAY_PUSH(&beans.monsters, walker_at(scene->monsters.items[i]));
    return beans;
}

void beans_free(Beans *beans)
{
    sok_grid_free(&beans->round.grid);
    ARRAY_FREE(&beans->monsters);
    free(beans->has_bean);
}

void beans_steer(Round *round, SokDirection direction)
{
    Beans *beans = (Beans *)round;
    beans->wanted = direction;
    beans->destination = SOK_NO_CELL;
    if (round->phase != PHASE_WAITING)
        return;
    beans->player.facing = direction;
    round->phase = PHASE_GOING;
}

void beans_send(Round *round, int cell)
{
    Beans *beans = (Beans *)round;
    int *distance = sok_grid_distances(&round->grid, beans->player.cell, SOK_CELL_SOLID);
    bool reachable = distance[cell] >= 0;
    free(distance);
    if (!reachable)
        return;
    beans->destination = cell;
    if (round->phase == PHASE_WAITING)
        round->phase = PHASE_GOING;
}

/* Of two ways as short, the one with a bean first. */
static void turn_toward_destination(Beans *beans)
{
    const SokGrid *grid = &beans->round.grid;
    int *distance = sok_grid_distances(grid, beans->destination, SOK_CELL_SOLID);
    int here = beans->player.cell;
    bool chosen = false;
    SOK_EACH_DIRECTION (direction) {
        int next = here + sok_grid_offset(grid, direction);
        if (distance[next] != distance[here] - 1 || (chosen && !beans->has_bean[next]))
            continue;
        beans->wanted = direction;
        chosen = true;
    }
    free(distance);
}

static bool is_open(const SokGrid *grid, int cell, SokDirection direction)
{
    return !sok_grid_has(grid, cell + sok_grid_offset(grid, direction), SOK_CELL_SOLID);
}

/* A turn that is asked for early waits for its opening.
 *
 *     ###.#
 *     @...#      going right with "up" wanted, the player runs on and turns at the gap
 *     #####
 */
static void move_player(Beans *beans)
{
    Round *round = &beans->round;
    Walker *player = &beans->player;
    if (beans->destination == player->cell)
        return;
    if (beans->destination)
        turn_toward_destination(beans);
    if (is_open(&round->grid, player->cell, beans->wanted))
        player->facing = beans->wanted;
    if (is_open(&round->grid, player->cell, player->facing))
        player->cell += sok_grid_offset(&round->grid, player->facing);
    if (!beans->has_bean[player->cell])
        return;
    beans->has_bean[player->cell] = false;
    round->eaten = player->cell;
    beans->left--;
    round->score++;
}

/* `distance` is from the player, or NULL for a monster that only wanders. */
static void move_monster(Round *round, Walker *monster, const int *distance)
{
    bool hunts = false;
    if (distance && distance[monster->cell] > 0)
        hunts = random_below(&round->random, 100) < CHASE_PERCENT;
    SokDirection choices[SOK_DIRECTION_COUNT];
    int count = 0;
    SOK_EACH_DIRECTION (direction) {
        if (!is_open(&round->grid, monster->cell, direction))
            continue;
        int next = monster->cell + sok_grid_offset(&round->grid, direction);
        if (!hunts || distance[next] < distance[monster->cell])
            choices[count++] = direction;
    }
    if (!count)
        return;
    monster->facing = choices[random_below(&round->random, count)];
    monster->cell += sok_grid_offset(&round->grid, monster->facing);
}

static void check_catch(Beans *beans)
{
    for (int i = 0; i < beans->monsters.count; i++)
        if (beans->monsters.items[i].cell == beans->player.cell)
            beans->round.phase = PHASE_LOST;
}

/* A catch is looked for after the player's step and again after the monsters', or two that meet
 * head on would pass through each other. It counts even on the last bean.
 *
 *     #.@M.#
 */
void beans_tick(Round *round)
{
    Beans *beans = (Beans *)round;
    if (round->phase != PHASE_GOING)
        return;
    round->eaten = SOK_NO_CELL;
    beans->player.previous = beans->player.cell;
    for (int i = 0; i < beans->monsters.count; i++)
        beans->monsters.items[i].previous = beans->monsters.items[i].cell;
    move_player(beans);
    if (!beans->left)
        round->phase = PHASE_WON;
    check_catch(beans);
    if (round->phase != PHASE_GOING)
        return;
    int *distance =
        beans->chase ? sok_grid_distances(&round->grid, beans->player.cell, SOK_CELL_WALL) : NULL;
    for (int i = 0; i < beans->monsters.count; i++)
        move_monster(round, &beans->monsters.items[i], distance);
    free(distance);
    check_catch(beans);
}
