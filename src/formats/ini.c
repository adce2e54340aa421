#include "formats/ini.h"

#include "formats/encoding.h"

#include <ini.h>

enum { PROBLEM_LIMIT = 20 };

typedef struct {
    Slice rest, line;
    int number;
    const char *file;
    IniHandler *handler;
    void *context;
    Strings *problems;
} Reader;

static void reject(Reader *reader, const char *cause)
{
    Error problem;
    error_set(&problem, _("line %d: %s"), reader->number, cause);
    error_prefix(&problem, reader->file);
    if (reader->problems->count < PROBLEM_LIMIT)
        ARRAY_PUSH(reader->problems, string_copy(problem.message));
}

static int ignore_setting(void *stream, const char *section, const char *name, const char *value)
{
    (void)stream, (void)section, (void)name, (void)value;
    return 1;
}

static char *next_line(char *buffer, int size, void *stream)
{
    Reader *reader = stream;
    if (!slice_next_line(&reader->rest, &reader->line))
        return NULL;
    reader->number++;
    Slice line = slice_trim(reader->line); /* inih would take an indent for a continued value */
    if (line.length + 2 >= (size_t)size) {
        if (!strchr(";#", line.data[0]))
            reject(reader, _("the line is too long"));
        line.length = 0;
    }
    snprintf(buffer, (size_t)size, "%.*s\n", (int)line.length, line.data);
    /* inih names only the first bad line of a file, so it is asked about each line alone. */
    if (ini_parse_string(buffer, ignore_setting, NULL) != 0) {
        reject(reader, _("expected name = value"));
        snprintf(buffer, (size_t)size, "\n");
    }
    return buffer;
}

/* inih knows no quotes, and cuts a value at " ;" even inside them, so they are sought in the line.
 */
static Slice unquote(const char *value, Slice line)
{
    const char *open =
        *value == '"' || *value == '\'' ? memchr(line.data, *value, line.length) : NULL;
    for (const char *close = line.data + line.length - 1; open && close > open; close--) {
        Slice after = slice_trim(slice_from(line, (size_t)(close + 1 - line.data)));
        if (*close == *open && (!after.length || after.data[0] == ';'))
            return (Slice){open + 1, (size_t)(close - open - 1)};
    }
    const char *comment = strstr(value, " # "); /* a colour has no space after its # */
    return slice_trim(comment ? (Slice){value, (size_t)(comment - value)} : slice_of(value));
}

static int take_setting(void *stream, const char *section, const char *name, const char *value)
{
    Reader *reader = stream;
    char *unquoted = slice_copy(unquote(value, reader->line));
    Error cause;
    IniSetting setting = {
        .section = section, .name = name, .value = unquoted, .line = reader->number};
    if (!reader->handler(reader->context, &setting, &cause))
        reject(reader, cause.message);
    free(unquoted);
    return 1;
}

void ini_read(Text *bytes, const char *file, IniHandler *handler, void *context, Strings *problems)
{
    encoding_normalize(bytes);
    Reader reader = {.rest = slice_of(bytes->data),
                     .file = file,
                     .handler = handler,
                     .context = context,
                     .problems = problems};
    ini_parse_stream(next_line, &reader, take_setting, &reader);
}

int ini_choose(const IniSetting *setting, const char *const *names, Error *cause)
{
    for (int i = 0; names[i]; i++)
        if (string_equals_nocase(setting->value, names[i]))
            return i;
    Text list = {0};
    for (int i = 0; names[i]; i++)
        text_add_format(&list, "%s%s", i ? ", " : "", names[i]);
    error_set(cause, _("%s must be one of: %s"), setting->name, text_string(&list));
    text_free(&list);
    return -1;
}
