#include "formats/format.h"

#include "formats/slc/slc_read.h"
#include "formats/slc/slc_write.h"
#include "formats/text/map_write.h"
#include "formats/text/text_pack.h"
#include "formats/text/text_write.h"

static const FormatInfo formats[] = {
    [FORMAT_XSB] = {.name = "xsb",
                    .read = text_pack_read,
                    .write = xsb_write,
                    .has_run_length = true},
    [FORMAT_SOK] = {.name = "sok",
                    .read = text_pack_read,
                    .write = sok_file_write,
                    .has_run_length = true},
    [FORMAT_SLC] = {.name = "slc",
                    .recognize = slc_recognize,
                    .read = slc_read,
                    .write = slc_write},
    [FORMAT_MAP] = {.name = "map", .read = text_pack_read, .write = map_write},
};

int format_count(void)
{
    return COUNT_OF(formats);
}

const FormatInfo *format_info(Format format)
{
    return &formats[format];
}

const FormatInfo *format_of(Slice text)
{
    for (int i = 0; i < COUNT_OF(formats); i++)
        if (formats[i].recognize && formats[i].recognize(text))
            return &formats[i];
    return &formats[FORMAT_SOK];
}

char *format_names(void)
{
    Text names = {0};
    for (int i = 0; i < COUNT_OF(formats); i++)
        text_add_format(&names, "%s%s", i ? "|" : "", formats[i].name);
    return text_take(&names);
}

char *collection_write(const Collection *collection, Format format, bool run_length)
{
    Text out = {0};
    format_info(format)->write(collection, run_length, &out);
    return text_take(&out);
}
