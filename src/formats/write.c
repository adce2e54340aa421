#include "formats/write.h"

char *collection_write(const Collection *collection, Format format, bool run_length)
{
    const FormatInfo *info = format_info(format);
    Text out = {0};
    if (run_length && info->write_run_length)
        info->write_run_length(collection, &out);
    else
        info->write(collection, &out);
    return text_take(&out);
}
