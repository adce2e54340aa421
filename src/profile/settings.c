#include "profile/settings.h"

#include "base/files.h"
#include "formats/ini.h"

static const char *const switches[] = {"off", "on", NULL};
static const char *const animations[] = {"slow", "normal", "fast", "instant", NULL};
static const char *const languages[] = {"auto", "en", "zh", NULL};
static const char *const speeds[] = {"classic", "lively", "fast", NULL};
static const char unread_mark[] = "; not understood: ";

static const SettingInfo table[SETTING_COUNT] = {
    [SETTING_ANIMATION] = {"play", "animation", 1, 0, 3, animations},
    [SETTING_REDUCED_MOTION] = {"play", "reduced_motion", 0, 0, 1, switches},
    [SETTING_VOLUME] = {"play", "volume", 60, 0, 100, NULL},
    [SETTING_STUCK_WARNING] = {"play", "stuck_warning", 1, 0, 1, switches},
    [SETTING_DEAD_CELLS] = {"play", "shade_dead_cells", 0, 0, 1, switches},
    [SETTING_WINNABLE_LIGHT] = {"play", "winnable_light", 0, 0, 1, switches},
    [SETTING_SCALE] = {"window", "scale", 100, 75, 200, NULL},
    [SETTING_LANGUAGE] = {"window", "language", 0, 0, 2, languages},
    [SETTING_WIDTH] = {"window", "width", 960, 640, 16384, NULL},
    [SETTING_HEIGHT] = {"window", "height", 680, 480, 16384, NULL},
    [SETTING_FULL_SCREEN] = {"window", "full_screen", 0, 0, 1, switches},
    [SETTING_ARCADE_SPEED] = {"arcade", "speed", 0, 0, 2, speeds},
    [SETTING_MONSTERS_CHASE] = {"arcade", "monsters_chase", 0, 0, 1, switches},
    [SETTING_SMALL_FIELD] = {"arcade", "small_field", 0, 0, 1, switches},
};

const SettingInfo *setting_info(Setting setting)
{
    return &table[setting];
}

static bool read_value(const SettingInfo *info, const IniSetting *line, int *value, Error *cause)
{
    static const char *const other_switches[] = {"no", "yes", "false", "true", "0", "1", NULL};
    if (!info->names)
        return string_to_int(line->value, info->low, info->high, value) ||
               error_set(cause, _("%s must be a number from %d to %d"), info->name, info->low,
                         info->high);
    int choice = info->names == switches ? ini_choose(line, other_switches, NULL) % 2 : -1;
    if (choice < 0)
        choice = ini_choose(line, info->names, cause);
    if (choice >= 0)
        *value = choice;
    return choice >= 0;
}

static bool read_setting(void *context, const IniSetting *line, Error *cause)
{
    Settings *settings = context;
    if (string_equals_nocase(line->section, "keys")) {
        settings_set_keys(settings, line->name, line->value);
        ARRAY_LAST(&settings->keys).line = line->line;
        return true;
    }
    if (string_equals_nocase(line->name, "skin")) {
        string_set(&settings->skin, line->value);
        return true;
    }
    for (int i = 0; i < SETTING_COUNT; i++)
        if (string_equals_nocase(line->name, table[i].name))
            return read_value(&table[i], line, &settings->values[i], cause);
    return error_set(cause, _("there is no setting called %s"), line->name);
}

void settings_load(Settings *settings, const char *path, Strings *problems)
{
    *settings = (Settings){0};
    for (int i = 0; i < SETTING_COUNT; i++)
        settings->values[i] = table[i].usual;
    Text bytes = {0};
    Error error;
    if (system_file_info(path).exists && !file_read(path, &bytes, &error))
        ARRAY_PUSH(problems, string_copy(error.message));
    ini_read(&bytes, path, read_setting, settings, problems, &settings->unread);
    for (Slice rest = slice_of(bytes.data), line; slice_next_line(&rest, &line);)
        if (slice_starts_with(line, unread_mark))
            text_add_format(&settings->unread, "%.*s\n", (int)(line.length - strlen(unread_mark)),
                            line.data + strlen(unread_mark));
    text_free(&bytes);
}

bool settings_save(const Settings *settings, const char *path, Error *error)
{
    Text out = {0};
    text_add(&out, "; Boxman's settings. The game rewrites this file when one changes.\n");
    for (int i = 0; i < SETTING_COUNT; i++) {
        const SettingInfo *info = &table[i];
        if (i == 0 || !string_equals(info->section, table[i - 1].section))
            text_add_format(&out, "\n[%s]\n", info->section);
        if (i == SETTING_SCALE && settings->skin && !strchr(settings->skin, '\n'))
            text_add_format(&out,
                            strpbrk(settings->skin, "; '\"") ? "skin = \"%s\"\n" : "skin = %s\n",
                            settings->skin);
        if (info->names)
            text_add_format(&out, "%s = %s\n", info->name, info->names[settings->values[i]]);
        else
            text_add_format(&out, "%s = %d\n", info->name, settings->values[i]);
    }
    text_add(&out, "\n[keys]\n");
    for (int i = 0; i < settings->keys.count; i++)
        text_add_format(&out, "%s = %s\n", settings->keys.items[i].action,
                        settings->keys.items[i].keys);
    for (Slice rest = slice_of(settings->unread.data), line; slice_next_line(&rest, &line);)
        text_add_format(&out, "%s%.*s\n", unread_mark, (int)line.length, line.data);
    char *folder = path_parent(path);
    bool saved = folder_make(folder, error) && file_write(path, slice_of(out.data), error);
    free(folder);
    text_free(&out);
    return saved;
}

void settings_set_keys(Settings *settings, const char *action, const char *keys)
{
    for (int i = settings->keys.count - 1; i >= 0; i--) {
        KeySetting old = settings->keys.items[i];
        if (!string_equals_nocase(old.action, action))
            continue;
        ARRAY_REMOVE(&settings->keys, i);
        free(old.action);
        free(old.keys);
    }
    if (keys)
        ARRAY_PUSH(&settings->keys, (KeySetting){string_copy(action), string_copy(keys), 0});
}

void settings_free(Settings *settings)
{
    for (int i = 0; i < settings->keys.count; i++) {
        free(settings->keys.items[i].action);
        free(settings->keys.items[i].keys);
    }
    ARRAY_FREE(&settings->keys);
    text_free(&settings->unread);
    free(settings->skin);
}
