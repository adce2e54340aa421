#include "generator/generator.h"

#include "base/translate.h"
#include "generator/retreat.h"
#include "generator/room.h"

enum {
    WORK_LIMIT = 30000000,
    RATING_STEPS = 400000,
    RATING_WORK = 60000,
    PATIENCE = 40,
    LAYER_WIDTH = 1500,
    CELLS_PER_BOX = 3
};

/* The tangles to aim between are a little inside the difficulty's band of ratings. */
static const struct Recipe {
    int least_boxes, most_boxes, side, least_tangle, most_tangle, least_pushes, least_changes;
} recipes[DIFFICULTY_COUNT] = {
    [EASY] = {2, 3, 8, 12, 26, 8, 2},
    [MEDIUM] = {3, 4, 9, 34, 60, 18, 6},
    [HARD] = {4, 5, 10, 75, 1000, 32, 12},
};

typedef struct {
    Room room;
    Retreat retreat;
} Draft;

static void draft_free(Draft *draft)
{
    room_free(&draft->room);
    retreat_free(&draft->retreat);
}

static Draft draft_of(const Generator *generator, Room room, int boxes, int64_t *work)
{
    int ceiling = recipes[generator->request.difficulty].most_tangle;
    Draft draft = {room};
    SokPosition packed;
    /* Many boxes make wide layers, and a narrow beam gets deep for less. */
    if (room_pack(&room, &packed) && packed.boxes == boxes)
        draft.retreat = retreat_from(&packed, ceiling, boxes > 5 ? LAYER_WIDTH / 4 : LAYER_WIDTH,
                                     generator->cancel);
    *work += MAX(draft.retreat.work, room.grid.size);
    sok_position_free(&packed);
    return draft;
}

static int pick(Random *random, int low, int high)
{
    return low + random_below(random, high - low + 1);
}

static bool is_spent(const Generator *generator, int64_t work)
{
    return work > WORK_LIMIT || (generator->cancel && *generator->cancel);
}

/* Gives a draft with no tangle if its room leads nowhere. */
static Draft climb(Generator *generator, int64_t *work)
{
    Request request = generator->request;
    const struct Recipe *recipe = &recipes[request.difficulty];
    Random *random = &generator->random;
    int boxes =
        request.boxes ? request.boxes : pick(random, recipe->least_boxes, recipe->most_boxes);
    if (request.width && !request.boxes)
        boxes = CLAMP((request.width - 2) * (request.height - 2) / 5, 1, boxes);
    int side = recipe->side + boxes / 4, width = pick(random, side - 1, side + 1);
    int height = pick(random, side - 2, side - 1);
    if (request.width) {
        int area = width * height;
        height = MIN(MAX(height, area / request.width), request.height);
        width = MIN(MAX(width, area / height), request.width);
    }
    int aim =
        pick(random, recipe->least_tangle, MIN(recipe->most_tangle - 6, recipe->least_tangle + 25));
    Draft best = draft_of(generator, room_new(random, width, height, boxes), boxes, work);
    for (int failures = 0;
         best.retreat.tangle < aim && failures < PATIENCE && !is_spent(generator, *work);
         failures++) {
        Draft next = draft_of(generator, room_vary(&best.room, random), boxes, work);
        bool keep = next.retreat.tangle >= best.retreat.tangle;
        if (next.retreat.tangle > best.retreat.tangle)
            failures = 0;
        draft_free(keep ? &best : &next);
        if (keep)
            best = next;
    }
    if (best.retreat.tangle < recipe->least_tangle / (request.width || request.boxes ? 2 : 1))
        retreat_free(&best.retreat);
    return best;
}

static bool is_wanted(Request request, const SokLevel *level, const Rating *rating)
{
    const struct Recipe *recipe = &recipes[request.difficulty];
    bool free_hand = !request.width && !request.boxes;
    bool tangled = level->start.boxes == 1 ? rating->away : rating->returns;
    return tangled && rating_difficulty(rating->score) == request.difficulty &&
           level->start.placed * 2 <= level->start.boxes &&
           (!free_hand || (rating->answer.pushes >= recipe->least_pushes &&
                           rating->changes >= recipe->least_changes));
}

static bool is_new(const Generator *generator, uint64_t fingerprint)
{
    for (int i = 0; i < generator->made.count; i++)
        if (generator->made.items[i] == fingerprint)
            return false;
    return true;
}

static bool finish(Generator *generator, const Draft *draft, Entry *entry, int64_t *work)
{
    char *board = room_trim(&draft->room, &draft->retreat.start, draft->retreat.solution);
    uint64_t fingerprint = sok_board_fingerprint(board);
    SokLevel *level = is_new(generator, fingerprint) ? sok_level_new(board, NULL) : NULL;
    Rating rating =
        level ? rate(&level->start, (Limits){.steps = RATING_STEPS, .cancel = generator->cancel})
              : (Rating){0};
    *work += rating.answer.letters && rating.proven ? RATING_WORK : level ? RATING_STEPS : 0;
    bool wanted = rating.answer.letters && is_wanted(generator->request, level, &rating) &&
                  !is_spent(generator, 0);
    if (wanted) {
        ARRAY_PUSH(&generator->made, fingerprint);
        *entry = entry_new(board, NULL);
        entry->notes = string_format("Computed rating: %d (%s)\nPar: %d/%d", rating.score,
                                     difficulty_name(generator->request.difficulty),
                                     rating.answer.moves, rating.answer.pushes);
        entry_add_game(entry, "Solution", rating.answer.letters);
    }
    free(rating.answer.letters);
    sok_level_free(level);
    free(board);
    return wanted;
}

bool generator_next(Generator *generator, Entry *entry, Error *error)
{
    Request request = generator->request;
    if (request.width && MIN(request.width, request.height) < GENERATOR_LEAST_SIDE)
        return error_set(error, _("a board needs at least %d cells a side, walls included"),
                         GENERATOR_LEAST_SIDE);
    if (request.width && request.boxes * CELLS_PER_BOX > (request.width - 2) * (request.height - 2))
        return error_set(error, _("%d boxes have no room to move on a board of %d × %d"),
                         request.boxes, request.width, request.height);
    for (int64_t work = 0; !is_spent(generator, work);) {
        Draft draft = climb(generator, &work);
        bool made = draft.retreat.tangle && finish(generator, &draft, entry, &work);
        draft_free(&draft);
        if (made)
            return true;
    }
    return error_set(
        error, _("no new level of that difficulty was found; try another size or number of boxes"));
}

void generator_free(Generator *generator)
{
    ARRAY_FREE(&generator->made);
}
