#include "cli/convert.h"

#include "base/files.h"
#include "cli/complain.h"
#include "cli/levels.h"
#include "cli/options.h"
#include "formats/write.h"

static Status choose_format(const Call *call, int *format)
{
    char *names = format_names();
    Status status = STATUS_DONE;
    if (!call->options[OPTION_TO])
        status = complain(STATUS_WRONG, "convert needs --to %s", names);
    else if (!option_choice(call, OPTION_TO, names, format))
        status = STATUS_WRONG;
    free(names);
    return status;
}

static Status refuse_run_length(void)
{
    Text names = {0};
    for (int i = 0; i < format_count(); i++) {
        const FormatInfo *info = format_info((Format)i);
        if (info->write_run_length)
            text_add_format(&names, "%s%s", names.length ? " or " : "", info->name);
    }
    complain(STATUS_WRONG, "--rle goes with %s", text_string(&names));
    text_free(&names);
    return STATUS_WRONG;
}

Status command_convert(const Call *call)
{
    int format = 0;
    if (choose_format(call, &format) != STATUS_DONE)
        return STATUS_WRONG;
    if (call->options[OPTION_RLE] && !format_info((Format)format)->write_run_length)
        return refuse_run_length();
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
