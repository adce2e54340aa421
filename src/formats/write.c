#include "formats/write.h"

char *collection_write(const Collection *collection, Format format, bool run_length)
{
    Text out = {0};
    format_info(format)->write(collection, run_length, &out);
    return text_take(&out);
}
