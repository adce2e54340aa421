/* Any bytes are read or refused, and the boards that were read survive being written. */
#include "formats/format.h"
#include "formats/read.h"

static Collection *parse(const void *data, size_t size)
{
    return collection_parse((Slice){data, size}, "fuzz", NULL);
}

static bool keeps_boards(const Collection *pack, const Collection *again)
{
    for (int i = 0; i < pack->entries.count; i++)
        if (!pack->entries.items[i].error &&
            (!again || i >= again->entries.count ||
             !string_equals(pack->entries.items[i].board, again->entries.items[i].board)))
            return false;
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Collection *pack = parse(data, size);
    if (!pack)
        return 0;
    SokLevel *level = entry_level(&pack->entries.items[0], NULL);
    if (level)
        free(entry_solution(&pack->entries.items[0], level));
    sok_level_free(level);
    char *written = collection_write(pack, (Format)(size % 3), size % 2);
    Collection *again = parse(written, strlen(written));
    if (!keeps_boards(pack, again))
        abort();
    collection_free(again);
    free(written);
    collection_free(pack);
    return 0;
}
