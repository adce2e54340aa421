#include "cli/cli.h"

#include "base/files.h"
#include "formats/write.h"

Status command_convert(const Call *call)
{
    int format = -1;
    if (!option_choice(call, OPTION_TO, "xsb|sok|slc|map", &format))
        return STATUS_WRONG;
    if (format < 0)
        return complain(STATUS_WRONG, "convert needs --to xsb|sok|slc|map");
    if (call->options[OPTION_RLE] && format != FORMAT_XSB && format != FORMAT_SOK)
        return complain(STATUS_WRONG, "--rle goes with xsb or sok");
    Range range;
    Collection *collection = load_levels(call, &range);
    if (!collection)
        return STATUS_WRONG;

    Collection chosen = *collection;
    chosen.entries.items += range.first;
    chosen.entries.count = range.last - range.first + 1;
    for (int i = range.first; i <= range.last; i++)
        if (collection->entries.items[i].error)
            complain(STATUS_DONE, "%s: level %d is kept, but cannot be played: %s", call->words[0],
                     i + 1, collection->entries.items[i].error);
    char *text = collection_write(&chosen, (Format)format, call->options[OPTION_RLE]);
    const char *output = string_or(call->options[OPTION_OUTPUT], "-");
    Error error;
    Status status = STATUS_DONE;
    if (!file_write(output, slice_of(text), &error))
        status = complain(STATUS_WRONG, "%s", error.message);
    free(text);
    collection_free(collection);
    return status;
}
