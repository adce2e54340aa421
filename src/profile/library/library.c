/* A pack is known by an id that stays the same when the profile or the game is moved:
 *
 *     shipped:NAME      comes with the game
 *     own:NAME          lies in the player's folder of levels
 *     cavepacker:SET    one-level files that the system has installed
 *     /any/path         "visiting": opened from elsewhere, and listed only for this run
 */
#include "profile/library/library.h"

#include "base/files.h"
#include "base/utf8.h"
#include "formats/read.h"
#include "profile/library/saved_read_options.h"

static const char system_prefix[] = "cavepacker:";

static const char *system_folder(void)
{
    return string_or(system_variable("BOXMAN_SYSTEM_LEVELS"), "/usr/share/games/cavepacker/maps");
}

/* The names under which the sets of cavepacker-data were published. */
static void name_system_set(Pack *pack)
{
    static const struct {
        const char *prefix, *name, *author;
    } sets[] = {
        {"microban", "Microban", "David W. Skinner"},
        {"sasquatch", "Sasquatch", "David W. Skinner"},
        {"xsokoban", "XSokoban", "Thinking Rabbit"},
        {"grigrspecial", "Grigr Special", "GRIGoRusha"},
        {"gri", "Grigr", "GRIGoRusha"},
        {"mgerhardy", "CavePacker", "Martin Gerhardy"},
        {"tutorial", "CavePacker Tutorial", "Martin Gerhardy"},
        {"multiplayer", "CavePacker Multiplayer", "Martin Gerhardy"},
    };
    static const char *const volumes[] = {"",    "",     " II",   " III", " IV", " V",
                                          " VI", " VII", " VIII", " IX",  " X"};
    for (int i = 0; i < COUNT_OF(sets); i++) {
        if (!slice_starts_with_nocase(slice_of(pack->set), sets[i].prefix))
            continue;
        const char *number = pack->set + strlen(sets[i].prefix);
        int volume = 0;
        if (*number && !string_to_int(number, 0, COUNT_OF(volumes) - 1, &volume))
            continue;
        string_take(&pack->name, string_format("%s%s", sets[i].name, volumes[volume]));
        string_set(&pack->author, sets[i].author);
        return;
    }
}

/* Reading anything else, such as a FIFO, may never end. */
static bool can_hold_levels(const char *path)
{
    FileInfo info = system_file_info(path);
    return info.is_regular || info.is_folder;
}

static void index_all(Library *library)
{
    ARRAY_FREE(&library->numbers);
    for (int i = 0; i < library->packs.count; i++)
        hash_map_put(&library->numbers, string_hash(library->packs.items[i]->id), i + 1);
}

static Pack *listed(const Library *library, const char *id)
{
    int number = hash_map_get(&library->numbers, string_hash(id));
    Pack *pack = number ? library->packs.items[number - 1] : NULL;
    return pack && string_equals(pack->id, id) ? pack : NULL;
}

static Pack *add(Library *library, PackOrigin origin, const char *id, const char *path,
                 const char *set)
{
    Pack *pack = listed(library, id);
    if (pack)
        return pack;
    if (!library->packs.count)
        pack_marks_load(&library->marks);
    pack = NEW(Pack);
    char *stem = path_stem(set ? set : string_or(path, id));
    *pack = (Pack){.origin = origin,
                   .id = string_copy(id),
                   .path = string_copy(path),
                   .set = string_copy(set),
                   .name = utf8_printable(slice_of(stem))};
    pack->alias = string_copy(pack_marks_get(&library->marks, id, MARK_NAME));
    free(stem);
    if (set)
        name_system_set(pack);
    ARRAY_PUSH(&library->packs, pack);
    hash_map_put(&library->numbers, string_hash(id), library->packs.count);
    return pack;
}

static Pack *add_shipped(Library *library, const char *name)
{
    char *folder = path_shipped("levels"), *path = path_join(folder, name),
         *id = string_format("%s%s", SHIPPED_PREFIX, name);
    Pack *pack =
        system_file_info(path).is_regular ? add(library, PACK_SHIPPED, id, path, NULL) : NULL;
    free(id);
    free(path);
    free(folder);
    return pack;
}

static Pack *add_system_set(Library *library, const char *set)
{
    char *id = string_format("%s%s", system_prefix, set);
    Pack *pack = add(library, PACK_SYSTEM, id, system_folder(), set);
    free(id);
    return pack;
}

static char *players_folder(void)
{
    char *folder = path_user_data("levels");
    string_take(&folder, system_absolute_path(folder));
    return folder;
}

/* It is given by the folder that the file lies in, with links resolved. */
static PackOrigin origin_of(const char *absolute)
{
    char *parent = path_parent(absolute), *shipped = path_shipped("levels"),
         *players = players_folder();
    PackOrigin origin = string_equals(parent, shipped)   ? PACK_SHIPPED
                        : string_equals(parent, players) ? PACK_PLAYERS
                                                         : PACK_VISITING;
    free(players);
    free(shipped);
    free(parent);
    return origin;
}

/* To know that the path lies in the player's folder saves finding that for each of many packs. */
static Pack *visit(Library *library, const char *path, bool lies_with_players)
{
    char *absolute = system_absolute_path(path);
    bool is_own = lies_with_players && string_equals(absolute, path);
    PackOrigin origin = is_own ? PACK_PLAYERS : origin_of(absolute);
    Pack *pack = origin == PACK_SHIPPED ? add_shipped(library, path_name(absolute)) : NULL;
    if (origin == PACK_PLAYERS) {
        char *id = string_format("%s%s", PLAYERS_PREFIX, path_name(absolute));
        pack = add(library, origin, id, absolute, NULL);
        free(id);
    }
    if (!pack)
        pack = add(library, PACK_VISITING, absolute, absolute, NULL);
    free(absolute);
    return pack;
}

Pack *library_visit(Library *library, const char *path)
{
    return visit(library, path, false);
}

char *library_own_path(const char *file_name)
{
    char *folder = path_user_data("levels"), *path = path_join(folder, file_name);
    free(folder);
    return path;
}

Pack *library_find(Library *library, const char *id)
{
    Pack *pack = listed(library, id);
    if (pack)
        return pack;
    if (slice_starts_with_nocase(slice_of(id), SHIPPED_PREFIX))
        return add_shipped(library, id + strlen(SHIPPED_PREFIX));
    if (slice_starts_with_nocase(slice_of(id), system_prefix))
        return add_system_set(library, id + strlen(system_prefix));
    /* Version 1.0 knew the player's own packs by their paths too. */
    bool is_own = slice_starts_with_nocase(slice_of(id), PLAYERS_PREFIX);
    char *path =
        is_own ? library_own_path(id + strlen(PLAYERS_PREFIX)) : path_in_this_profile(id, "levels");
    if (!path && system_path_is_absolute(id))
        path = string_copy(id);
    if (path && can_hold_levels(path))
        pack = library_visit(library, path);
    free(path);
    return pack;
}

static void take_collection(Pack *pack, Collection *collection)
{
    collection_free(pack->collection);
    pack->collection = collection;
    pack->revision++;
    pack->solved_revision = 0;
    if (!collection || pack->set)
        return;
    if (collection->title)
        string_set(&pack->name, collection->title);
    /* Where the pack names no author, one whom all its levels name will do. */
    const char *author = collection->entries.count ? collection->entries.items[0].author : NULL;
    for (int i = 1; author && i < collection->entries.count; i++)
        if (!string_equals(collection->entries.items[i].author, author))
            author = NULL;
    string_set(&pack->author, string_or(collection->author, author));
}

Pack *library_adopt(Library *library, const char *id, Collection *collection)
{
    Pack *pack = add(library, PACK_VISITING, id, NULL, NULL);
    take_collection(pack, collection);
    return pack;
}

static int rank_of(const Pack *pack)
{
    return pack->origin == PACK_VISITING ? -1 : (int)pack->origin;
}

/* Visitors first, as the player has just asked for them; then by origin and file name. */
static int compare_packs(const void *left, const void *right)
{
    const Pack *a = *(Pack *const *)left, *b = *(Pack *const *)right;
    if (a->origin != b->origin)
        return rank_of(a) - rank_of(b);
    bool a_leads = a->set && strstr(a->set, "microban"),
         b_leads = b->set && strstr(b->set, "microban");
    return a_leads != b_leads ? b_leads - a_leads : string_compare_naturally(a->id, b->id);
}

static void retire_missing(Library *library)
{
    for (int i = library->packs.count - 1; i >= 0; i--) {
        Pack *pack = library->packs.items[i];
        if (pack->path && !can_hold_levels(pack->path)) {
            ARRAY_PUSH(&library->retired, pack);
            ARRAY_REMOVE(&library->packs, i);
        }
    }
    index_all(library);
}

void library_scan(Library *library)
{
    retire_missing(library);
    pack_marks_load(&library->marks);
    for (int i = 0; i < library->packs.count; i++) {
        Pack *pack = library->packs.items[i];
        string_set(&pack->alias, pack_marks_get(&library->marks, pack->id, MARK_NAME));
        pack->look_is_known = false;
    }
    char *folders[] = {path_shipped("levels"), players_folder(), string_copy(system_folder())};
    for (PackOrigin origin = PACK_SHIPPED; origin <= PACK_SYSTEM; origin++) {
        Strings names = {0};
        system_list_folder(folders[origin], &names);
        for (int i = 0; i < names.count; i++) {
            const char *name = names.items[i], *extension = path_extension(name);
            char *path = path_join(folders[origin], name), *set = collection_set_name(name);
            bool clutter = string_equals_nocase(extension, ".sol") || name[strlen(name) - 1] == '~';
            if (origin == PACK_SYSTEM && string_equals(extension, ".sok"))
                add_system_set(library, set);
            else if (origin == PACK_SHIPPED && !clutter)
                add_shipped(library, name);
            else if (origin == PACK_PLAYERS && !clutter && can_hold_levels(path))
                visit(library, path, true);
            free(set);
            free(path);
        }
        strings_free(&names);
        free(folders[origin]);
    }
    ARRAY_SORT(&library->packs, compare_packs);
    index_all(library);
}

Pack *pack_copy(const Pack *pack)
{
    Pack *copy = NEW(Pack);
    *copy = (Pack){.origin = pack->origin,
                   .id = string_copy(pack->id),
                   .path = string_copy(pack->path),
                   .set = string_copy(pack->set),
                   .encoding = string_copy(pack->encoding),
                   .legend = string_copy(pack->legend),
                   .name = string_copy(pack->name),
                   .author = string_copy(pack->author)};
    if (!pack->path && pack->collection)
        copy->collection = collection_copy(pack->collection);
    return copy;
}

void pack_free(Pack *copy)
{
    collection_free(copy->collection);
    char *strings[] = {copy->id,   copy->path,  copy->set,    copy->encoding, copy->legend,
                       copy->name, copy->alias, copy->author, copy->error,    copy->look};
    for (int i = 0; i < COUNT_OF(strings); i++)
        free(strings[i]);
    free(copy);
}

void library_forget_counts(Library *library)
{
    for (int i = 0; i < library->packs.count; i++)
        library->packs.items[i]->solved = library->packs.items[i]->counted = 0;
    for (int i = 0; i < library->retired.count; i++)
        library->retired.items[i]->solved = library->retired.items[i]->counted = 0;
}

void library_free(Library *library)
{
    for (int i = 0; i < library->retired.count; i++)
        pack_free(library->retired.items[i]);
    for (int i = 0; i < library->packs.count; i++)
        pack_free(library->packs.items[i]);
    pack_marks_free(&library->marks);
    ARRAY_FREE(&library->packs);
    ARRAY_FREE(&library->retired);
    ARRAY_FREE(&library->numbers);
}

static Collection *read_pack(const Pack *pack, Error *error)
{
    if (pack->set)
        return collection_load_set(pack->path, pack->set, error);
    if (system_file_info(pack->path).exists && !can_hold_levels(pack->path)) {
        error_set(error, _("%s is not an ordinary file."), pack->path);
        return NULL;
    }
    SavedReadOptions chosen = read_options_recall(pack->path);
    ReadOptions read_options = {.encoding = string_or(pack->encoding, chosen.encoding),
                                .legend = string_or(pack->legend, chosen.legend)};
    Collection *collection = collection_load_as(pack->path, read_options, error);
    saved_read_options_free(&chosen);
    return collection;
}

bool pack_load(Pack *pack)
{
    if (!pack->path)
        return pack->collection;
    /* Nobody edits a system set in place, so its folder's own stamp is enough. */
    uint64_t stamp = pack->set ? system_file_info(pack->path).stamp : path_stamp(pack->path);
    if (pack->revision && stamp == pack->stamp)
        return pack->collection;
    Error error;
    pack->stamp = stamp;
    take_collection(pack, read_pack(pack, &error));
    string_set(&pack->error, pack->collection ? NULL : error.message);
    FileInfo info = system_file_info(pack->path);
    pack->is_blank = info.is_regular && info.size == 0;
    return pack->collection;
}

void pack_set_read_options(Pack *pack, ReadOptions read_options)
{
    string_set(&pack->encoding, read_options.encoding);
    string_set(&pack->legend, read_options.legend);
    pack->stamp = 0;
}

const char *pack_text(const Pack *pack, const char *text)
{
    text = string_or(text, "");
    return pack && pack->origin == PACK_SHIPPED ? translate(text) : text;
}

const char *pack_level_title(const Pack *pack, int index)
{
    const char *title = pack->collection->entries.items[index].title;
    return string_equals(title, label("%d", index + 1).text) ? "" : pack_text(pack, title);
}

/* These are stored in English, so that they follow a change of language. */
const char *translate_pack_name(const char *name)
{
    static const char *const made_by_the_game[] = {
        N_("My levels"),     N_("Pasted"),          N_("Levels"),        N_("Daily puzzle"),
        N_("Endless: Easy"), N_("Endless: Medium"), N_("Endless: Hard"), N_("Last played")};
    for (int i = 0; i < COUNT_OF(made_by_the_game); i++)
        if (string_equals(name, made_by_the_game[i]))
            return translate(name);
    return name;
}

const char *pack_name(const Pack *pack)
{
    return pack->alias ? pack->alias : translate_pack_name(pack_text(pack, pack->name));
}

bool pack_count_solved(Pack *pack, Progress *progress, int progress_revision)
{
    static const double most_seconds = 0.004;
    if (!pack->collection)
        return true;
    if (pack->solved_revision != progress_revision) {
        pack->solved_revision = progress_revision;
        pack->counted = 0;
        pack->solved = 0;
    }
    double deadline = system_seconds() + most_seconds;
    for (; pack->counted < pack->collection->entries.count; pack->counted++) {
        if (pack->counted % 64 == 63 && system_seconds() > deadline)
            return false;
        pack->solved +=
            progress_standing(progress, pack->collection->entries.items[pack->counted].board)
                .solved;
    }
    return true;
}

int pack_find_board(const Pack *pack, const char *board, int likely_index)
{
    return pack->collection ? collection_find_board(pack->collection, board, likely_index) : -1;
}

bool library_holds(const char *path)
{
    char *absolute = system_absolute_path(path);
    bool held = origin_of(absolute) != PACK_VISITING;
    free(absolute);
    return held;
}
