#include "edit/author_name.h"

#include "base/files.h"
#include "base/utf8.h"
#include "formats/bytes/encoding.h"

static const char file_name[] = "author.txt";

char *author_name_recall(void)
{
    char *path = path_user_data(file_name);
    Text text = {0};
    file_read(path, &text, NULL);
    encoding_normalize(&text);
    Slice line = slice_trim(text_slice(&text));
    char *name = line.length ? utf8_printable(line) : NULL;
    text_free(&text);
    free(path);
    return name;
}

/* It only saves typing, so a failure is not worth a message. */
void author_name_remember(const char *name)
{
    char *path = path_user_data(file_name);
    if (!string_is_empty(name))
        file_write_with_folder(path, slice_of(name), NULL);
    free(path);
}
