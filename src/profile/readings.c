#include "profile/readings.h"

#include "base/files.h"
#include "base/label.h"
#include "formats/ini.h"

#include <inttypes.h>

static const char file_name[] = "readings.ini";

/* A path may be too long for a line. Those in the profile move with it. */
static Label section_for(const char *path)
{
    char *absolute = system_absolute_path(path), *own = path_in_this_profile(absolute, "levels");
    Label section = label("%016" PRIx64, string_hash(own ? path_name(own) : absolute));
    free(own);
    free(absolute);
    return section;
}

typedef struct {
    Label section;
    ChosenReading chosen;
} Search;

static bool read_line(void *context, const IniSetting *line, Error *cause)
{
    (void)cause;
    Search *search = context;
    if (string_equals(line->section, search->section.text) && *line->value)
        string_set(string_equals(line->name, "legend") ? &search->chosen.legend
                                                       : &search->chosen.encoding,
                   line->value);
    return true;
}

ChosenReading readings_recall(const char *path)
{
    char *file = path_user_data(file_name);
    Search search = {0};
    Text bytes = {0};
    Strings problems = {0};
    if (file_read(file, &bytes, NULL)) {
        search.section = section_for(path);
        ini_read(&bytes, file, read_line, &search, &problems);
    }
    strings_free(&problems);
    text_free(&bytes);
    free(file);
    return search.chosen;
}

bool readings_remember(const char *path, Reading reading, Error *error)
{
    char *file = path_user_data(file_name), *folder = path_parent(file);
    Label section = section_for(path);
    const char *const tables[] = {section.text, NULL};
    IniKey legend = {.section = section.text, .name = "legend", .tables = tables};
    IniKey encoding = {.section = section.text, .name = "encoding", .tables = tables};
    Text text = {0};
    bool saved = (!system_file_info(file).exists || file_read(file, &text, error)) &&
                 ini_put_text(&text, legend, string_or(reading.legend, ""), error) &&
                 ini_put_text(&text, encoding, string_or(reading.encoding, ""), error) &&
                 folder_make(folder, error) && file_write(file, text_slice(&text), error);
    text_free(&text);
    free(folder);
    free(file);
    return saved;
}

void chosen_reading_free(ChosenReading *chosen)
{
    free(chosen->legend);
    free(chosen->encoding);
}
