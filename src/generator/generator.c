#include "generator/generator.h"

#include "base/system.h"
#include "base/translate.h"
#include "generator/room.h"
#include "solver/pull_search.h"

#include <limits.h>

enum {
    WORK_LIMIT = 30000000,

    PATIENCE = 40,
    LAYER_WIDTH = 1500,
    ON_GOAL_PENALTY = 4,
    CELLS_PER_BOX = 3
};

/* A hard level nearly always comes from a tight room, where few positions can be reached, and shows
 * promise early. A roomy one is slow to search, and the beam's detours only make it look hard. */
enum { TIGHTENING = 6, TIGHT_POSITIONS = 4000, TRIAL_VARIATIONS = 20, PROMISING_ESTIMATE = 50 };

/* The estimates to aim between are a little inside the difficulty's band of ratings. */
static const struct Recipe {
    int least_boxes, most_boxes, side, least_estimate, most_estimate, least_pushes, least_changes;
} recipes[DIFFICULTY_COUNT] = {
    [EASY] = {.least_boxes = 2,
              .most_boxes = 3,
              .side = 8,
              .least_estimate = 12,
              .most_estimate = 26,
              .least_pushes = 8,
              .least_changes = 2},
    [MEDIUM] = {.least_boxes = 3,
                .most_boxes = 4,
                .side = 9,
                .least_estimate = 34,
                .most_estimate = 60,
                .least_pushes = 18,
                .least_changes = 6},
    [HARD] = {.least_boxes = 4,
              .most_boxes = 5,
              .side = 10,
              .least_estimate = 75,
              .most_estimate = 1000,
              .least_pushes = 32,
              .least_changes = 12},
};

/* Each grade's ratings end where the next one's begin. */
static const int grade_ratings[GRADE_COUNT + 1] = {16, 23, 30, 37, 45, 54, 64, 80};
/* clang-format off */
static const struct Recipe grade_recipes[GRADE_COUNT] = {
    /* boxes  side  estimate  pushes  changes */
    {2, 2,    8,     7, 13,    6,     2},
    {2, 3,    8,    12, 19,    8,     2},
    {3, 3,    8,    18, 25,   10,     3},
    {3, 3,    8,    24, 32,   13,     4},
    {3, 4,    9,    31, 40,   16,     5},
    {3, 4,    9,    40, 50,   18,     6},
    {4, 4,    9,    50, 64,   22,     8},
};
/* clang-format on */

static const struct Recipe *recipe_of(LevelRequest request)
{
    return request.grade ? &grade_recipes[request.grade - 1] : &recipes[request.difficulty];
}

static bool has_free_hand(LevelRequest request)
{
    return !request.width && !request.boxes;
}

/* Only against the clock, so that a seed keeps its levels. */
static bool wants_tight_room(const Generator *generator)
{
    LevelRequest request = generator->request;
    return generator->deadline > 0 && request.difficulty == HARD && !request.grade &&
           has_free_hand(request);
}

int generator_grade_of(int rating)
{
    int grade = 1;
    while (grade < GRADE_COUNT && rating >= grade_ratings[grade])
        grade++;
    return grade;
}

static bool rates_as_asked(LevelRequest request, int rating)
{
    if (!request.grade)
        return rating_difficulty(rating) == request.difficulty;
    return rating >= grade_ratings[request.grade - 1] && rating < grade_ratings[request.grade];
}

typedef struct {
    Room room;
    Scramble scramble;
} RoomDraft;

static void draft_free(RoomDraft *draft)
{
    sok_grid_free(&draft->room.grid);
    scramble_free(&draft->scramble);
}

/* A guess at the rating, from the way that the backward search came. */
static int estimate_rating(const ScrambleCounts *counts)
{
    return rating_score(counts->returns, counts->away, 0) + counts->pushes / 3 -
           ON_GOAL_PENALTY * counts->on_goals;
}

static RoomDraft draft_of(const Generator *generator, Room room, int boxes, int64_t *work)
{
    /* Many boxes make wide layers, and a narrow beam gets deep for less. */
    ScrambleQuery query = {.estimate = estimate_rating,
                           .ceiling = recipe_of(generator->request)->most_estimate,
                           .width = boxes > 5 ? LAYER_WIDTH / 4 : LAYER_WIDTH,
                           .most_positions =
                               wants_tight_room(generator) ? TIGHT_POSITIONS : INT_MAX,
                           .cancel = generator->cancel};
    RoomDraft draft = {.room = room};
    SokPosition packed;
    if (room_pack(&room, &packed) && packed.boxes == boxes)
        draft.scramble = scramble_from(&packed, query);
    *work += MAX(draft.scramble.work, room.grid.size);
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

static bool is_late(const Generator *generator)
{
    return generator->deadline > 0 && system_seconds() >= generator->deadline;
}

static RoomDraft climb(Generator *generator, int64_t *work)
{
    LevelRequest request = generator->request;
    const struct Recipe *recipe = recipe_of(request);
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
    int aim = pick(random, recipe->least_estimate,
                   MIN(recipe->most_estimate - 6, recipe->least_estimate + 25));
    bool tight = wants_tight_room(generator);
    Room room = room_new(random, width, height, boxes, tight ? TIGHTENING : 0);
    RoomDraft best = draft_of(generator, room, boxes, work);
    /* A room has few variations, and each comes up again and again. One that was rejected is not
     * searched twice, but its work counts each time. */
    HashMap rejected = {0};
    for (int tries = 0, failures = 0; best.scramble.estimate < aim && failures < PATIENCE;
         tries++, failures++) {
        bool lags =
            tight && tries >= TRIAL_VARIATIONS && best.scramble.estimate < PROMISING_ESTIMATE;
        if (lags || is_spent(generator, *work) || is_late(generator))
            break;
        RoomDraft next = {.room = room_vary(&best.room, random)};
        uint64_t hash = room_hash(&next.room);
        int known_work = hash_map_get(&rejected, hash);
        if (known_work) {
            *work += known_work;
            draft_free(&next);
            continue;
        }
        int64_t work_before = *work;
        next = draft_of(generator, next.room, boxes, work);
        bool keep = next.scramble.estimate >= best.scramble.estimate;
        if (next.scramble.estimate > best.scramble.estimate)
            failures = 0;
        draft_free(keep ? &best : &next);
        if (keep)
            best = next;
        else
            hash_map_put(&rejected, hash, (int)(*work - work_before));
    }
    ARRAY_FREE(&rejected);
    return best;
}

static bool is_worth_rating(LevelRequest request, const RoomDraft *draft)
{
    return draft->scramble.estimate >=
           recipe_of(request)->least_estimate / (has_free_hand(request) ? 1 : 2);
}

static bool is_wanted(LevelRequest request, const SokLevel *level, const Rating *rating)
{
    const struct Recipe *recipe = recipe_of(request);
    bool has_detour = level->start.boxes == 1 ? rating->away : rating->returns;
    return has_detour && rates_as_asked(request, rating->score) &&
           level->start.placed * 2 <= level->start.boxes &&
           (!has_free_hand(request) || (rating->answer.pushes >= recipe->least_pushes &&
                                        rating->changes >= recipe->least_changes));
}

typedef enum { ONLY_AS_ASKED, AS_IT_IS } Acceptance;

static bool finish(Generator *generator, const RoomDraft *draft, Acceptance acceptance,
                   Entry *entry, int64_t *work)
{
    char *board = room_trim(&draft->room, &draft->scramble.start, draft->scramble.solution);
    uint64_t fingerprint = sok_board_fingerprint(board);
    bool is_new = !hash_map_get(&generator->made, fingerprint);
    SokLevel *level = is_new ? sok_level_new(board, NULL) : NULL;
    Limits limits = {.steps = POLISHING_STEPS, .cancel = generator->cancel};
    Rating rating = level ? rate_by_pulls(&level->start, limits) : (Rating){0};
    *work += rating.answer.steps;
    bool wanted = rating.answer.letters && !is_spent(generator, 0) &&
                  (acceptance == AS_IT_IS || is_wanted(generator->request, level, &rating));
    if (wanted) {
        hash_map_put(&generator->made, fingerprint, 1);
        *entry = entry_new(board, NULL);
        Answer par = optimize(&level->start, rating.answer.letters, FEWEST_PUSHES, limits);
        entry->notes =
            string_format("Computed rating: %d (%s)\nPar: %d/%d", rating.score,
                          difficulty_name(rating_difficulty(rating.score)), par.moves, par.pushes);
        entry_add_game(entry, "Solution", par.letters);
        free(par.letters);
    }
    free(rating.answer.letters);
    sok_level_free(level);
    free(board);
    return wanted;
}

static bool search(Generator *generator, Entry *entry)
{
    RoomDraft best = {0};
    bool made = false;
    for (int64_t work = 0; !made && !is_spent(generator, work);) {
        RoomDraft draft = climb(generator, &work);
        made = is_worth_rating(generator->request, &draft) &&
               finish(generator, &draft, ONLY_AS_ASKED, entry, &work);
        bool keep = draft.scramble.estimate > best.scramble.estimate;
        draft_free(keep ? &best : &draft);
        if (keep)
            best = draft;
        if (!made && best.scramble.estimate && is_late(generator)) {
            made = finish(generator, &best, AS_IT_IS, entry, &work);
            scramble_free(&best.scramble);
        }
    }
    draft_free(&best);
    return made;
}

bool generator_next(Generator *generator, Entry *entry, Error *error)
{
    LevelRequest request = generator->request;
    if (request.width && MIN(request.width, request.height) < GENERATOR_LEAST_SIDE)
        return error_set(error, _("a board needs at least %d cells a side, walls included"),
                         GENERATOR_LEAST_SIDE);
    if (request.width && request.boxes * CELLS_PER_BOX > (request.width - 2) * (request.height - 2))
        return error_set(error, _("%d boxes have no room to move on a board of %d × %d"),
                         request.boxes, request.width, request.height);
    return search(generator, entry) ||
           error_set(
               error,
               _("no new level of that difficulty was found; try another size or number of boxes"));
}

void generator_free(Generator *generator)
{
    ARRAY_FREE(&generator->made);
}
