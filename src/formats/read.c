#include "formats/read.h"

#include "formats/archive.h"
#include "formats/encoding.h"
#include "formats/parse.h"

static size_t name_length_without_extensions(const char *name)
{
    const char *extension = path_extension(name);
    if (!string_equals_nocase(extension, ".gz"))
        return (size_t)(extension - name);
    char *inner = slice_copy((Slice){name, (size_t)(extension - name)});
    size_t length = (size_t)(path_extension(inner) - inner);
    free(inner);
    return length;
}

char *collection_set_name(const char *file_name)
{
    Slice name = {file_name, name_length_without_extensions(file_name)};
    while (name.length && strchr("0123456789", name.data[name.length - 1]))
        name.length--;
    while (name.length && strchr("-_ .", name.data[name.length - 1]))
        name.length--;
    return slice_copy(name);
}

static bool is_solution_file(const char *name)
{
    return string_equals_nocase(path_extension(name), ".sol");
}

/* Members are sorted by name, so a level's .sol file is close beside it. */
static void attach_solution(Members *members, int index, Entry *entry)
{
    enum { NEARBY = 4 };
    const char *name = members->list.items[index].name;
    size_t stem = name_length_without_extensions(name);
    for (int i = MAX(index - NEARBY, 0); i < MIN(index + NEARBY + 1, members->list.count); i++) {
        Member *other = &members->list.items[i];
        if (strncmp(other->name, name, stem) != 0 ||
            !string_equals_nocase(other->name + stem, ".sol"))
            continue;
        encoding_normalize(&other->bytes);
        Text moves = {0};
        for (Slice rest = slice_of(other->bytes.data), line; slice_next_line(&rest, &line);) {
            line = slice_trim(line);
            if (slice_has_only(line, "lurdLURD0123456789()[]{}* \t"))
                text_add_bytes(&moves, line.data, line.length);
        }
        if (moves.length)
            entry_add_game(entry, "Solution", moves.data);
        text_free(&moves);
    }
}

/* A file that cannot be read stands in the pack as one refused level. */
static Collection *parse_member(Members *members, int index, const char *encoding, Error *error)
{
    Member *member = &members->list.items[index];
    Error cause;
    members->bytes -= member->bytes.length;
    bool unpacked = archive_gunzip(&member->bytes, &cause);
    members->bytes += member->bytes.length;
    if (members->bytes > FILE_LIMIT) {
        file_too_large(error);
        return NULL;
    }
    Collection *pack = unpacked ? parse_pack_among_others(&member->bytes, encoding, &cause) : NULL;
    text_free(&member->bytes);
    if (!pack) {
        pack = collection_new();
        collection_add(pack, (Entry){.board = string_copy(""), .error = string_copy(cause.message)},
                       NULL);
    }
    for (int i = 0; i < pack->entries.count; i++) {
        char **reason = &pack->entries.items[i].error;
        if (!*reason)
            continue;
        error_set(&cause, "%s: %s", member->name, *reason);
        string_set(reason, cause.message);
    }
    collection_note_encoding(pack, members->name_encoding);
    if (pack->entries.count == 1)
        attach_solution(members, index, &pack->entries.items[0]);
    return pack;
}

static char *printable_name(const char *name)
{
    Error clean;
    error_set(&clean, "%.*s", (int)name_length_without_extensions(path_name(name)),
              path_name(name));
    return string_copy(clean.message);
}

/* Runs of one-level files with one set name become one pack. */
static bool parse_members(Members *members, const char *encoding, Collections *packs, Error *error)
{
    char *set = NULL;
    bool read = true;
    int levels = 0;
    for (int i = 0; read && i < members->list.count; i++) {
        const char *name = members->list.items[i].name;
        if (is_solution_file(name))
            continue;
        Collection *pack = parse_member(members, i, encoding, error);
        if (!pack || !pack->entries.count) {
            read = pack != NULL;
            collection_free(pack);
            continue;
        }
        levels += pack->entries.count;
        char *own_set = pack->entries.count == 1 ? collection_set_name(name) : NULL;
        if (own_set && !pack->entries.items[0].title)
            pack->entries.items[0].title = printable_name(name);
        if (own_set && set && string_equals(own_set, set)) {
            read = collection_absorb(ARRAY_LAST(packs), pack, error);
        } else {
            if (!pack->title)
                pack->title = printable_name(own_set && *path_name(own_set) ? own_set : name);
            ARRAY_PUSH(packs, pack);
        }
        string_take(&set, own_set);
        if (levels > COLLECTION_LEVEL_LIMIT)
            read = collection_too_many_levels(error);
    }
    free(set);
    return read;
}

static bool finish(bool read, const char *name, const Collections *packs, Error *error)
{
    if (read && (!packs->count || !packs->items[0]->entries.count))
        read = error_set(error, _("no level was found in it"));
    if (!read)
        error_prefix(error, name);
    return read;
}

static bool parse_bytes(Text *bytes, const char *name, const char *encoding, Collections *packs,
                        Error *error)
{
    bool read = archive_gunzip(bytes, error);
    Slice all = {text_string(bytes), bytes->length};
    if (read && archive_is_zip(all)) {
        Members members = {0};
        read = archive_read_zip_as(all, encoding, &members, error) &&
               parse_members(&members, encoding, packs, error);
        members_free(&members);
    } else if (read) {
        Collection *pack = parse_pack(bytes, encoding, error);
        read = pack != NULL;
        if (pack)
            ARRAY_PUSH(packs, pack);
    }
    text_free(bytes);
    return finish(read, name, packs, error);
}

static bool load_folder(const char *folder, const char *set, const char *encoding,
                        Collections *packs, Error *error)
{
    Strings all = {0}, names = {0};
    if (!system_list_folder(folder, &all))
        return error_set(error, _("%s: cannot be read (%s)"), folder, error_of_system());
    for (int i = 0; i < all.count; i++) {
        char *own_set = collection_set_name(all.items[i]);
        if (!set || string_equals(own_set, set))
            ARRAY_PUSH(&names, all.items[i]);
        free(own_set);
    }
    Members members = {0};
    bool read = archive_read_files(folder, &names, &members, error) &&
                finish(parse_members(&members, encoding, packs, error), folder, packs, error);
    members_free(&members);
    ARRAY_FREE(&names);
    strings_free(&all);
    return read;
}

void entry_load_solution_beside(const char *path, Entry *entry)
{
    Members pair = {0};
    ARRAY_PUSH(&pair.list, (Member){.name = string_copy(path)});
    ARRAY_PUSH(&pair.list,
               (Member){.name = string_format("%.*s.sol", (int)name_length_without_extensions(path),
                                              path)});
    Member *solution = &ARRAY_LAST(&pair.list);
    if (!is_solution_file(path) && system_file_info(solution->name).is_regular &&
        file_read(solution->name, &solution->bytes, NULL))
        attach_solution(&pair, 0, entry);
    members_free(&pair);
}

static bool load(const char *path, const char *encoding, Collections *packs, Error *error)
{
    if (system_file_info(path).is_folder)
        return load_folder(path, NULL, encoding, packs, error);
    Text bytes = {0};
    bool piped = string_equals(path, "-");
    if (!file_read(path, &bytes, error) ||
        !parse_bytes(&bytes, piped ? _("standard input") : path, encoding, packs, error))
        return false;
    if (!piped && packs->count == 1 && packs->items[0]->entries.count == 1)
        entry_load_solution_beside(path, &packs->items[0]->entries.items[0]);
    return true;
}

static Collection *merge(bool read, Collections *packs, const char *name, Error *error)
{
    Collection *merged = NULL;
    if (read && packs->count == 1) {
        merged = packs->items[0];
        packs->count = 0;
    } else if (read) {
        merged = collection_new();
        for (int i = 0; i < packs->count; i++)
            read &= collection_absorb(merged, packs->items[i], error);
        packs->count = 0;
        if (!read) {
            error_prefix(error, name);
            collection_free(merged);
        }
    }
    collections_free(packs);
    return read ? merged : NULL;
}

Collection *collection_load(const char *path, Error *error)
{
    return collection_load_as(path, NULL, error);
}

Collection *collection_load_as(const char *path, const char *encoding, Error *error)
{
    if (encoding && !encoding_is_known(encoding)) {
        error_set(error, _("there is no encoding named “%s”"), encoding);
        return NULL;
    }
    Collections packs = {0};
    return merge(load(path, encoding, &packs, error), &packs, path, error);
}

Collection *collection_parse(Text *bytes, const char *name, Error *error)
{
    Collections packs = {0};
    return merge(parse_bytes(bytes, name, NULL, &packs, error), &packs, name, error);
}

Collection *collection_load_set(const char *folder, const char *set, Error *error)
{
    Collections packs = {0};
    return merge(load_folder(folder, set, NULL, &packs, error), &packs, folder, error);
}

bool collections_load(const char *path, Collections *packs, Error *error)
{
    if (!load(path, NULL, packs, error))
        return false;
    if (!packs->items[0]->title)
        packs->items[0]->title = printable_name(path);
    return true;
}

void collections_free(Collections *packs)
{
    for (int i = 0; i < packs->count; i++)
        collection_free(packs->items[i]);
    ARRAY_FREE(packs);
}
