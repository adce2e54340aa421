#include "play/campaign.h"

#include "profile/places.h"

Pack *campaign_last_pack(Library *library, Progress *progress)
{
    Place place = place_load(progress, NULL);
    Pack *pack = library_find(library, string_or(place.pack, FIRST_PACK));
    if (place.board && !(pack && pack_load(pack))) {
        /* Its file has gone, but the board was kept with the progress. */
        Collection *rescued = collection_new();
        rescued->title = string_copy(_("Last played"));
        collection_add(rescued, entry_new(place.board, place.title), NULL);
        pack = library_adopt(library, "last", rescued);
    }
    place_free(&place);
    return pack;
}

int campaign_last_index(Progress *progress, Pack *pack)
{
    if (!pack_load(pack))
        return 0;
    Place place = place_load(progress, pack->id);
    int index = place.board ? pack_find_board(pack, place.board, place.index) : -1,
        count = pack->collection->entries.count;
    if (index < 0)
        index = CLAMP(place.index, 0, count - 1);
    while (!place.board && index + 1 < count && pack->collection->entries.items[index].error)
        index++;
    place_free(&place);
    return index;
}

Pack *campaign_next_chapter(Library *library, const Pack *pack)
{
    library_scan(library);
    for (int i = 0; pack->origin == PACK_SHIPPED && i + 1 < library->packs.count; i++)
        if (library->packs.items[i] == pack && library->packs.items[i + 1]->origin == PACK_SHIPPED)
            return library->packs.items[i + 1];
    return NULL;
}
