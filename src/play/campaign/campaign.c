/* The progress remembers a place (a pack, an index and a board) for each pack that was played. A
 * pack may have been edited or removed since, so a place is looked up by its board first, and its
 * index is only the fallback. */
#include "play/campaign/campaign.h"

#include "play/campaign/daily.h"
#include "play/campaign/rewards.h"
#include "profile/progress/stored_lines.h"

static bool is_chapter(const char *id)
{
    return chapter_of(id) != NO_CHAPTER;
}

static bool is_on_road(const char *id)
{
    return is_chapter(id) && chapter_of(id) != SECRET_CHAPTER;
}

static bool is_side_level(const Pack *pack, int index)
{
    return is_chapter(pack->id) &&
           level_role(&pack->collection->entries.items[index]) == LEVEL_SIDE;
}

static bool is_other(const char *id)
{
    return !is_chapter(id) && !daily_is_pack_id(id);
}

static Pack *loaded_pack(Library *library, const char *id)
{
    Pack *pack = library_find(library, id);
    return pack && pack_load(pack) ? pack : NULL;
}

static Pack *pack_of_place(Library *library, const Place *place)
{
    Pack *pack = loaded_pack(library, place->pack);
    if (pack)
        return pack;
    /* Its file has gone, but the board was kept with the progress. */
    Collection *rescued = collection_new();
    rescued->title = string_copy(N_("Last played"));
    collection_add(rescued, entry_new(place->board, place->title), NULL);
    return library_adopt(library, "last", rescued);
}

Pack *campaign_last_pack(Library *library, Progress *progress)
{
    Place place = place_load(progress, NULL);
    Pack *pack = place.board ? pack_of_place(library, &place) : library_find(library, FIRST_PACK);
    place_free(&place);
    return pack;
}

Pack *campaign_chapter_pack(Library *library, int chapter)
{
    return loaded_pack(library, chapter_at(chapter)->pack_id);
}

static int first_unsolved(Progress *progress, const Pack *pack, bool or_side) /* or -1 */
{
    for (int i = 0; pack && i < pack->collection->entries.count; i++) {
        const Entry *entry = &pack->collection->entries.items[i];
        if (!entry->error && (or_side || !is_side_level(pack, i)) &&
            !progress_standing(progress, entry->board).solved)
            return i;
    }
    return -1;
}

LevelRef campaign_remaining(Library *library, Progress *progress, int chapter)
{
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        Pack *pack = campaign_chapter_pack(library, (chapter + i) % CHAPTER_COUNT);
        int index = first_unsolved(progress, pack, false);
        if (index >= 0)
            return (LevelRef){.pack = pack, .index = index};
    }
    return (LevelRef){0};
}

/* The end of a chapter leaves the place one beyond its last level, with that level's board. */
static bool is_beyond(const Pack *pack, const Place *place, int last)
{
    return is_chapter(pack->id) && place->board && last >= 0 && place->index == last + 1 &&
           pack_find_board(pack, place->board, last) == last;
}

static bool is_beyond_chapter(const Pack *pack, const Place *place)
{
    return is_beyond(pack, place, pack->collection->entries.count - 1);
}

static int index_of_place(Progress *progress, const Pack *pack, const Place *place)
{
    int last = pack->collection->entries.count - 1;
    if (!place->board && !is_chapter(pack->id))
        return campaign_neighbour(pack, -1, 1);
    if (!place->board || is_beyond_chapter(pack, place))
        return MAX(first_unsolved(progress, pack, false), 0);
    if (is_beyond(pack, place, last - 1))
        return last; /* the chapters of version 1.1 ended before their finales */
    int index = pack_find_board(pack, place->board, place->index);
    if (index < 0 && is_chapter(pack->id))
        index = first_unsolved(progress, pack, false);
    return index >= 0 ? index : CLAMP(place->index, 0, last);
}

int campaign_last_index(Progress *progress, Pack *pack)
{
    if (!pack_load(pack))
        return 0;
    Place place = place_load(progress, pack->id);
    int index = index_of_place(progress, pack, &place);
    place_free(&place);
    return index;
}

/* With the main paths solved, the secret chapter comes first, and then the side levels. */
static LevelRef after_chapter(Library *library, Progress *progress, int chapter)
{
    LevelRef level = campaign_remaining(library, progress, MIN(chapter + 1, CHAPTER_COUNT));
    if (level.pack)
        return level;
    for (int i = reward_secret_is_earned(library, progress) ? -1 : 0; i < CHAPTER_COUNT; i++) {
        Pack *pack = campaign_chapter_pack(library, i < 0 ? SECRET_CHAPTER : i);
        int index = first_unsolved(progress, pack, true);
        if (index >= 0)
            return (LevelRef){.pack = pack, .index = index};
    }
    return (LevelRef){.pack = campaign_chapter_pack(library, chapter)};
}

static bool is_half_played(Progress *progress, const char *board)
{
    if (progress_standing(progress, board).solved)
        return false;
    SokPuzzle puzzle = sok_puzzle_of(board);
    StoredLines stored = stored_lines_load(progress_database(progress), &puzzle, false);
    bool has_moves = false;
    for (int i = 0; i < stored.lines.count; i++)
        has_moves |=
            stored.lines.items[i].chunks.count || *string_or(stored.lines.items[i].rest, "");
    stored_lines_free(&stored);
    free(puzzle.board);
    return has_moves;
}

/* Only a game under way holds the player to a side level. */
static LevelRef level_in_chapters(Library *library, Progress *progress, const Place *place)
{
    Pack *pack = loaded_pack(library, string_or(place->pack, FIRST_PACK));
    if (!pack)
        return (LevelRef){0};
    /* Solutions may have been imported into a profile that has no place yet. */
    if (!place->board && first_unsolved(progress, pack, false) < 0)
        return after_chapter(library, progress, 0);
    if (is_beyond_chapter(pack, place))
        return after_chapter(library, progress, chapter_of(pack->id));
    int index = index_of_place(progress, pack, place);
    if (is_side_level(pack, index) &&
        !is_half_played(progress, pack->collection->entries.items[index].board))
        index = campaign_neighbour(pack, index, 1);
    return (LevelRef){.pack = pack, .index = index};
}

/* The secret chapter's file can be opened like any other, which does not earn it. */
static Place latest_place(Library *library, Progress *progress)
{
    Place place = place_load_latest(progress, is_chapter);
    if (!place.board || is_on_road(place.pack) || reward_secret_is_earned(library, progress))
        return place;
    place_free(&place);
    return place_load_latest(progress, is_on_road);
}

/* A game that was left on a board which has since moved to Extras is finished there. */
static LevelRef level_in_campaign(Library *library, Progress *progress, const Place *place)
{
    Pack *chapter = place->board ? loaded_pack(library, place->pack) : NULL;
    if (chapter && pack_find_board(chapter, place->board, place->index) < 0 &&
        is_half_played(progress, place->board)) {
        Pack *extras = loaded_pack(library, EXTRAS_PACK);
        int index = extras ? pack_find_board(extras, place->board, 0) : -1;
        if (index >= 0)
            return (LevelRef){.pack = extras, .index = index};
    }
    return level_in_chapters(library, progress, place);
}

int campaign_chapter(Library *library, Progress *progress)
{
    Place place = latest_place(library, progress);
    LevelRef level = level_in_chapters(library, progress, &place);
    place_free(&place);
    return level.pack ? chapter_of(level.pack->id) : 0;
}

LevelRef campaign_other(Library *library, Progress *progress)
{
    Place place = place_load_latest(progress, is_other);
    LevelRef level = {0};
    if (place.board) {
        level.pack = pack_of_place(library, &place);
        level.index = index_of_place(progress, level.pack, &place);
    }
    place_free(&place);
    return level;
}

LevelRef campaign_continue(Library *library, Progress *progress)
{
    Place place = latest_place(library, progress);
    LevelRef level = place.board ? (LevelRef){0} : campaign_other(library, progress);
    if (!level.pack)
        level = level_in_campaign(library, progress, &place);
    place_free(&place);
    return level;
}

Place campaign_continue_place(Library *library, Progress *progress)
{
    Place place = latest_place(library, progress);
    Place other = place.board ? (Place){0} : place_load_latest(progress, is_other);
    if (other.board)
        return other;
    LevelRef level = level_in_campaign(library, progress, &place);
    bool is_new_player =
        !place.board && !level.index && level.pack == campaign_chapter_pack(library, 0);
    if (!level.pack || is_new_player)
        return place;
    place_free(&place);
    return (Place){.pack = string_copy(level.pack->id),
                   .index = level.index,
                   .board = string_copy(level.pack->collection->entries.items[level.index].board),
                   .title = string_copy(level.pack->name)};
}

Place campaign_other_place(Progress *progress)
{
    Place in_campaign = place_load_latest(progress, is_chapter);
    Place other = in_campaign.board ? place_load_latest(progress, is_other) : (Place){0};
    place_free(&in_campaign);
    return other;
}

int campaign_neighbour(const Pack *pack, int index, int step)
{
    int count = pack->collection ? pack->collection->entries.count : 0;
    for (int i = 1; i <= count; i++) {
        int neighbour = ((index + step * i) % count + count) % count;
        if (!pack->collection->entries.items[neighbour].error && !is_side_level(pack, neighbour))
            return neighbour;
    }
    return 0;
}

OnwardKind campaign_onward(const Pack *pack, int index)
{
    if (campaign_neighbour(pack, index, 1) > index)
        return ONWARD_LEVEL;
    return is_chapter(pack->id) ? ONWARD_CHAPTER : ONWARD_WRAP;
}

static void save_place(Progress *progress, const Pack *pack, int index)
{
    int last = pack->collection->entries.count - 1;
    place_save(progress, &(Place){.pack = pack->id,
                                  .index = index,
                                  .board = pack->collection->entries.items[MIN(index, last)].board,
                                  .title = pack->name});
}

void campaign_remember_win(Progress *progress, const Pack *pack, int index)
{
    if (!pack->collection || !pack->collection->entries.count)
        return;
    int count = pack->collection->entries.count;
    bool ends_chapter =
        campaign_onward(pack, index) == ONWARD_CHAPTER ||
        (index < count && is_side_level(pack, index) && first_unsolved(progress, pack, false) < 0);
    save_place(progress, pack, ends_chapter ? count : campaign_neighbour(pack, index, 1));
}

void campaign_remember_first_win(Progress *progress, const Pack *pack)
{
    if (pack->collection && is_chapter(pack->id) && first_unsolved(progress, pack, false) < 0)
        save_place(progress, pack, pack->collection->entries.count);
}

bool campaign_chapter_has_ended(Progress *progress, const Pack *pack)
{
    Place place = place_load(progress, pack->id);
    bool has_ended = pack->collection && is_beyond_chapter(pack, &place);
    place_free(&place);
    return has_ended;
}
