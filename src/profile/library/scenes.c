#include "profile/library/scenes.h"

#include "base/files.h"
#include "base/utf8.h"
#include "formats/bytes/encoding.h"

static const char classic[] = "scene.txt";

Strings scenes_list(void)
{
    char *folders[] = {path_shipped("levels/scenes"), path_user_data("scenes")};
    Strings paths = {0};
    ARRAY_PUSH(&paths, path_join(folders[0], classic));
    for (int i = 0; i < COUNT_OF(folders); i++) {
        Strings names = {0};
        system_list_folder(folders[i], &names);
        for (int j = 0; j < names.count; j++) {
            char *path = path_join(folders[i], names.items[j]);
            if (system_file_info(path).is_regular && !string_equals(path, paths.items[0]))
                ARRAY_PUSH(&paths, path);
            else
                free(path);
        }
        strings_free(&names);
        free(folders[i]);
    }
    return paths;
}

char *scenes_find(const char *wanted)
{
    if (wanted && system_file_info(wanted).exists)
        return string_copy(wanted);
    Strings paths = scenes_list();
    char *found = string_copy(wanted ? wanted : paths.items[0]);
    for (int i = 0; wanted && i < paths.count; i++) {
        char *stem = path_stem(paths.items[i]);
        if (string_equals_nocase(stem, wanted) || string_equals(path_name(paths.items[i]), wanted))
            string_set(&found, paths.items[i]);
        free(stem);
    }
    strings_free(&paths);
    return found;
}

Scene *scene_load(const char *path, Error *error)
{
    Text bytes = {0};
    Scene *scene = NULL;
    if (file_read(path, &bytes, error)) {
        encoding_normalize(&bytes);
        scene = scene_parse(slice_of(bytes.data), error);
        if (!scene)
            error_prefix(error, path);
    }
    if (scene && string_is_empty(scene->name)) {
        char *stem = path_stem(path);
        string_take(&scene->name, utf8_printable(slice_of(stem)));
        free(stem);
    }
    text_free(&bytes);
    return scene;
}
