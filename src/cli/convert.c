#include "cli/convert.h"

#include "base/files.h"
#include "cli/complain.h"
#include "cli/levels.h"
#include "cli/options.h"
#include "formats/read.h"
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

/* Whether the text, read back, gives every level, note and game of the pack. SOK can hold them all. */
static bool holds_whole_pack(const char *text, const Collection *pack)
{
    Text bytes = {0};
    text_add(&bytes, text);
    Collection *copy = collection_parse(&bytes, "", NULL);
    if (!copy)
        return false;
    char *before = collection_write(pack, FORMAT_SOK, true);
    char *after = collection_write(copy, FORMAT_SOK, true);
    bool is_whole = string_equals(before, after);
    free(after);
    free(before);
    collection_free(copy);
    return is_whole;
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
    if (files_are_same(call->words[0], output) && !collection->warning &&
        holds_whole_pack(text, collection))
        file_guard_output(NULL);
    Error error;
    Status status = STATUS_DONE;
    if (!file_write(output, slice_of(text), &error))
        status = complain(STATUS_WRONG, "%s", error.message);
    free(text);
    collection_free(collection);
    return status;
}
