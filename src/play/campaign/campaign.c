/* The progress remembers a place (a pack, an index and a board) for each pack that was played. A
 * pack may have been edited or removed since, so a place is looked up by its board first, and its
 * index is only the fallback. */
#include "play/campaign/campaign.h"

#include "play/campaign/daily.h"
#include "profile/progress/stored_lines.h"

static bool is_chapter(const char *id)
{
    return chapter_of(id) != NO_CHAPTER;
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

static int first_unsolved(Progress *progress, const Pack *pack) /* or -1 */
{
    for (int i = 0; i < pack->collection->entries.count; i++) {
        const Entry *entry = &pack->collection->entries.items[i];
        if (!entry->error && !progress_standing(progress, entry->board).solved)
            return i;
    }
    return -1;
}

/* Winning a chapter's last level leaves the place one beyond it. */
static bool is_beyond_chapter(const Pack *pack, const Place *place)
{
    int count = pack->collection->entries.count;
    return is_chapter(pack->id) && place->board && place->index == count &&
           pack_find_board(pack, place->board, count - 1) == count - 1;
}

static int index_of_place(Progress *progress, const Pack *pack, const Place *place)
{
    if (!place->board || is_beyond_chapter(pack, place))
        return campaign_neighbour(pack, -1, 1);
    int index = pack_find_board(pack, place->board, place->index);
    if (index < 0 && is_chapter(pack->id))
        index = first_unsolved(progress, pack);
    return index >= 0 ? index : CLAMP(place->index, 0, pack->collection->entries.count - 1);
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

static LevelRef after_chapter(Library *library, Progress *progress, int chapter)
{
    if (chapter + 1 < CHAPTER_COUNT) {
        Pack *next = campaign_chapter_pack(library, chapter + 1);
        return (LevelRef){.pack = next, .index = next ? campaign_last_index(progress, next) : 0};
    }
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        Pack *pack = campaign_chapter_pack(library, i);
        int index = pack ? first_unsolved(progress, pack) : -1;
        if (index >= 0)
            return (LevelRef){.pack = pack, .index = index};
    }
    return (LevelRef){.pack = campaign_chapter_pack(library, chapter)};
}

static LevelRef level_in_chapters(Library *library, Progress *progress, const Place *place)
{
    Pack *pack = loaded_pack(library, string_or(place->pack, FIRST_PACK));
    if (!pack)
        return (LevelRef){0};
    if (is_beyond_chapter(pack, place))
        return after_chapter(library, progress, chapter_of(pack->id));
    return (LevelRef){.pack = pack, .index = index_of_place(progress, pack, place)};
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
    Place place = place_load_latest(progress, is_chapter);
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
    Place place = place_load_latest(progress, is_chapter);
    LevelRef level = place.board ? (LevelRef){0} : campaign_other(library, progress);
    if (!level.pack)
        level = level_in_campaign(library, progress, &place);
    place_free(&place);
    return level;
}

Place campaign_continue_place(Library *library, Progress *progress)
{
    Place place = place_load_latest(progress, is_chapter);
    if (!place.board)
        return place_load_latest(progress, is_other);
    LevelRef level = level_in_campaign(library, progress, &place);
    if (!level.pack)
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
        if (!pack->collection->entries.items[neighbour].error)
            return neighbour;
    }
    return 0;
}

OnwardKind campaign_onward(const Pack *pack, int index)
{
    if (campaign_neighbour(pack, index, 1) > index)
        return ONWARD_LEVEL;
    int chapter = chapter_of(pack->id);
    if (chapter == NO_CHAPTER)
        return ONWARD_WRAP;
    return chapter + 1 < CHAPTER_COUNT ? ONWARD_CHAPTER : ONWARD_ENDING;
}

void campaign_remember_win(Progress *progress, const Pack *pack, int index)
{
    if (!pack->collection || !pack->collection->entries.count)
        return;
    int count = pack->collection->entries.count, next = campaign_neighbour(pack, index, 1);
    bool ends_chapter = is_chapter(pack->id) && next <= index;
    const Entry *entry = &pack->collection->entries.items[ends_chapter ? count - 1 : next];
    place_save(progress, &(Place){.pack = pack->id,
                                  .index = ends_chapter ? count : next,
                                  .board = entry->board,
                                  .title = pack->name});
}
