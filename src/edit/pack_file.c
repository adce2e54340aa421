/* A change is first a plan: the levels as they are to be, each naming the stored level whose lines
 * it takes, or what it is to become. The plan is laid out as a splice of the file's own lines and
 * new ones, read back, and written only if it reads as planned. To swap levels 2 and 3 of four is
 * the plan 0 2 1 3, and to duplicate the first is 0 0 1 2 3. */
#include "edit/pack_file.h"

#include "base/files.h"
#include "base/utf8.h"
#include "edit/level_patch.h"
#include "formats/bytes/archive.h"
#include "formats/bytes/encoding.h"
#include "formats/format.h"
#include "formats/read.h"
#include "formats/text/lines.h"
#include "formats/text/text_pack.h"
#include "formats/text/text_write.h"

struct PackFile {
    char *path;
    TextFile source;
    Collection *levels;
    char *new_header; /* for a file that has none yet */
};

/* One level of the pack as it is to be. */
typedef struct {
    int index;           /* of the stored level that gives its text, or NEW_LEVEL */
    const Entry *wanted; /* NULL if it is not to change */
} PlannedLevel;
typedef ARRAY(PlannedLevel) Plan;
enum { NEW_LEVEL = -1 };

static bool check_writable(const char *path, Error *error)
{
    if (system_file_info(path).read_only)
        return error_set(error, _("%s is read-only, so it was left as it is."), path_name(path));
    return true;
}

static bool read_levels(PackFile *file, const char *title, Error *error)
{
    Slice text = slice_of(file->source.text.data);
    if (archive_is_zip(slice_of(file->source.bytes.data)) ||
        format_of(text)->read != text_pack_read)
        return error_set(error, _("only a pack in plain text can be changed"));
    if (!slice_trim(text).length) {
        file->levels->title = string_copy(title);
        file->new_header = collection_write(file->levels, FORMAT_SOK, false);
        return true;
    }
    if (!text_pack_read(text, file->levels, error))
        return false;
    if (!file->levels->entries.count)
        return error_set(error, _("no level was found in it"));
    return true;
}

PackFile *pack_file_open(const char *path, const char *title, Error *error)
{
    FileInfo info = system_file_info(path);
    if (info.exists && !info.is_regular) {
        error_set(error, _("%s is not an ordinary file."), path);
        return NULL;
    }
    Text bytes = {0};
    if (info.exists && !file_read(path, &bytes, error))
        return NULL;
    PackFile *file = NEW(PackFile);
    file->path = string_copy(path);
    file->levels = collection_new();
    if (text_file_open(&file->source, bytes, error) && read_levels(file, title, error))
        return file;
    error_prefix(error, path);
    pack_file_free(file);
    return NULL;
}

void pack_file_free(PackFile *file)
{
    if (!file)
        return;
    free(file->path);
    text_file_free(&file->source);
    collection_free(file->levels);
    free(file->new_header);
    free(file);
}

const Collection *pack_file_levels(const PackFile *file)
{
    return file->levels;
}

/* A level's text starts at its title, or at the `::` lines that open the title's paragraph. */
static int first_line(const PackFile *file, int index)
{
    if (index == file->levels->entries.count)
        return file->source.line_count + 1;
    const Entry *entry = &file->levels->entries.items[index];
    int first = entry->lines.heading ? entry->lines.heading : entry->lines.keys_above;
    if (!first) {
        Slice above = slice_trim(text_file_line(&file->source, entry->line - 1));
        first = entry->line - slice_starts_with_nocase(above, BOARD_MARKER);
    }
    int opening = first;
    while (line_is_hidden(slice_trim(text_file_line(&file->source, opening - 1))))
        opening--;
    return opening > 1 && text_file_is_blank(&file->source, opening - 1) ? opening : first;
}

/* The line after a level's text. Blank lines from there to the next level belong to neither. */
static int end_line(const PackFile *file, int index)
{
    int end = first_line(file, index + 1);
    while (end > file->levels->entries.items[index].lines.board_end &&
           text_file_is_blank(&file->source, end - 1))
        end--;
    return end;
}

/* An empty key keeps the line above an untitled board from being taken for its title. */
static void fence(Splice *splice, bool has_title_above, Caution caution)
{
    if (caution >= CAUTION_MARK_BOARD)
        splice_end_paragraph(splice);
    if (caution == CAUTION_SPELL_TITLES && !has_title_above)
        splice_add(splice, "Title:\n");
}

static void add_new_level(const PackFile *file, const Entry *entry, Caution caution, Splice *splice)
{
    Text text = {0};
    write_level(&text, entry, file->levels->author);
    splice_end_paragraph(splice);
    fence(splice, text.data[0] == ';', caution);
    splice_add(splice, text.data);
    text_free(&text);
}

static void add_stored_level(const PackFile *file, PlannedLevel level, PlannedLevel previous,
                             Caution caution, Splice *splice)
{
    const Entry *stored = &file->levels->entries.items[level.index];
    if (previous.index + 1 != level.index || previous.wanted)
        fence(splice, stored->lines.heading || stored->lines.keys_above, caution);
    int first = first_line(file, level.index), end = end_line(file, level.index);
    if (level.wanted)
        level_patch(splice, first, end, stored, level.wanted, caution);
    else
        splice_keep(splice, first, end);
}

/* Levels that change places leave the blank lines between them where they were. */
static void add_gap(const PackFile *file, const Plan *plan, int place, Splice *splice)
{
    int count = file->levels->entries.count, index = plan->items[place].index;
    bool copied = place + 1 < plan->count && plan->items[place + 1].index == index;
    if (copied) {
        splice_end_paragraph(splice);
        return;
    }
    int gap = plan->count == count ? place : index;
    if (place + 1 == plan->count)
        gap = count - 1;
    splice_keep(splice, end_line(file, gap), first_line(file, gap + 1));
}

static Splice lay_out(const PackFile *file, const Plan *plan, Caution caution)
{
    Splice splice = {.file = &file->source};
    splice_keep(&splice, 1, first_line(file, 0));
    splice_add(&splice, file->new_header);
    PlannedLevel previous = {.index = -1};
    for (int place = 0; place < plan->count; place++) {
        PlannedLevel level = plan->items[place];
        if (level.index == NEW_LEVEL) {
            add_new_level(file, level.wanted, caution, &splice);
        } else {
            add_stored_level(file, level, previous, caution, &splice);
            add_gap(file, plan, place, &splice);
        }
        previous = level;
    }
    return splice;
}

/* Wrapping a game's lines anew may drop the blanks between its moves. */
static bool same_moves(const char *a, const char *b)
{
    for (;; a++, b++) {
        a += strspn(a, " \t");
        b += strspn(b, " \t");
        if (*a != *b || !*a)
            return *a == *b;
    }
}

/* Reading trims a title or an author, and makes odd spaces plain. */
static bool same_field(const char *read, const char *meant)
{
    if (string_equals(read, meant))
        return true;
    Text clean = {0};
    char *printable = utf8_printable(slice_of(meant));
    text_add(&clean, printable);
    encoding_normalize(&clean);
    string_take(&printable, slice_copy(slice_trim(slice_of(clean.data))));
    bool same = string_equals(read, printable);
    free(printable);
    text_free(&clean);
    return same;
}

static bool same_games(const Entry *a, const Entry *b, bool with_their_text)
{
    if (a->games.count != b->games.count)
        return false;
    for (int i = 0; i < a->games.count; i++) {
        const SavedGame *x = &a->games.items[i], *y = &b->games.items[i];
        bool same_text = string_equals(x->title, y->title) && string_equals(x->notes, y->notes);
        if (!same_moves(x->moves, y->moves) || (with_their_text && !same_text))
            return false;
    }
    return true;
}

static bool same_note(const Entry *read, const Entry *meant, const char *key)
{
    char *found = entry_note(read, key), *wanted = entry_note(meant, key);
    bool same = same_field(found, wanted);
    free(found);
    free(wanted);
    return same;
}

static bool reads_as(const PackFile *file, const Entry *read, PlannedLevel level)
{
    const Entry *meant = level.wanted ? level.wanted : &file->levels->entries.items[level.index];
    if (!string_equals(read->board, meant->board) || !same_field(read->title, meant->title) ||
        !same_field(read->author, string_or(meant->author, file->levels->author)))
        return false;
    if (level.wanted)
        return same_games(read, meant, false) && same_note(read, meant, "Tip:") &&
               same_note(read, meant, "Par:");
    return same_games(read, meant, true) && string_equals(read->notes, meant->notes) &&
           string_equals(read->rows, meant->rows) && !read->error == !meant->error;
}

/* NULL if the bytes are past a limit. */
static Collection *read_back(Slice bytes, const char *path, Error *error)
{
    if (bytes.length > FILE_LIMIT) {
        file_too_large(error);
        error_prefix(error, path);
        return NULL;
    }
    return collection_parse(bytes, path, error);
}

static bool would_be_misread(const char *path, Error *error)
{
    return error_set(error,
                     _("%s was not written, because its levels would not read back the same."),
                     path_name(path));
}

static bool holds(const PackFile *file, const Plan *plan, Slice bytes, Error *error)
{
    Collection *read = read_back(bytes, file->path, error);
    if (!read)
        return false;
    const Collection *old = file->levels;
    bool same = read->entries.count == plan->count && string_equals(read->author, old->author) &&
                string_equals(read->notes, old->notes) &&
                (file->new_header || string_equals(read->title, old->title));
    for (int i = 0; same && i < plan->count; i++)
        same = reads_as(file, &read->entries.items[i], plan->items[i]);
    collection_free(read);
    return same || would_be_misread(file->path, error);
}

/* A text pack has no brackets round a level, so a line can change its meaning with its neighbours:
 *
 *     Nice and easy      a note of the level above, but the title of the board below
 *                        once that has no title of its own
 *     #####
 *     #@$.#
 *
 * So the new text is read back before it is written, and laid out with more caution each time that
 * it reads differently from the plan. Frees the plan. */
static bool carry_out(const PackFile *file, Plan plan, Error *error)
{
    Text bytes = {0};
    bool sound = false, possible = check_writable(file->path, error);
    for (Caution caution = CAUTION_NONE; possible && !sound && caution <= CAUTION_SPELL_TITLES;
         caution++) {
        Splice splice = lay_out(file, &plan, caution);
        text_free(&bytes);
        possible = splice_to_bytes(&splice, &bytes, error);
        if (!possible)
            error_prefix(error, file->path);
        sound = possible && holds(file, &plan, text_slice(&bytes), error);
        splice_free(&splice);
    }
    bool written = sound && file_write_with_folder(file->path, text_slice(&bytes), error);
    text_free(&bytes);
    ARRAY_FREE(&plan);
    return written;
}

/* Every level where it is, with the one at index there so many times. */
static Plan plan_with_copies(const PackFile *file, int index, int copies)
{
    Plan plan = {0};
    ARRAY_RESERVE(&plan, file->levels->entries.count);
    for (int i = 0; i < file->levels->entries.count; i++)
        for (int copy = 0; copy < (i == index ? copies : 1); copy++)
            ARRAY_PUSH(&plan, (PlannedLevel){.index = i});
    return plan;
}

static Plan plan_unchanged(const PackFile *file)
{
    return plan_with_copies(file, 0, 1);
}

bool pack_file_replace(const PackFile *file, int index, const Entry *entry, Error *error)
{
    PlannedLevel changed = {.index = index, .wanted = entry};
    if (reads_as(file, &file->levels->entries.items[index], changed))
        return true;
    Plan plan = plan_unchanged(file);
    plan.items[index] = changed;
    return carry_out(file, plan, error);
}

bool pack_file_append(const PackFile *file, const Entry *entries, int count, Error *error)
{
    Plan plan = plan_unchanged(file);
    for (int i = 0; i < count; i++)
        ARRAY_PUSH(&plan, (PlannedLevel){.index = NEW_LEVEL, .wanted = &entries[i]});
    return carry_out(file, plan, error);
}

bool pack_file_swap_with_next(const PackFile *file, int index, Error *error)
{
    Plan plan = plan_unchanged(file);
    plan.items[index].index = index + 1;
    plan.items[index + 1].index = index;
    return carry_out(file, plan, error);
}

bool pack_file_duplicate(const PackFile *file, int index, Error *error)
{
    return carry_out(file, plan_with_copies(file, index, 2), error);
}

bool pack_file_remove_level(const PackFile *file, int index, Error *error)
{
    return carry_out(file, plan_with_copies(file, index, 0), error);
}

/* Writes the bytes if they read back with the same boards, and if asked the same titles and games.
 */
static bool write_checked(const char *path, Slice bytes, const Collection *meant, bool with_text,
                          Error *error)
{
    Collection *read = read_back(bytes, path, error);
    if (!read)
        return false;
    bool same = read->entries.count == meant->entries.count;
    for (int i = 0; same && i < read->entries.count; i++) {
        const Entry *now = &read->entries.items[i], *was = &meant->entries.items[i];
        bool same_text = string_equals(now->title, was->title) && same_games(now, was, true);
        same = string_equals(now->board, was->board) && (same_text || !with_text);
    }
    collection_free(read);
    return same ? file_write_with_folder(path, bytes, error) : would_be_misread(path, error);
}

/* The levels that named no author follow the pack's. */
bool pack_file_describe(const PackFile *file, const Collection *header, Error *error)
{
    int first = first_line(file, 0);
    char *text = collection_write(header, FORMAT_SOK, false);
    Splice splice = {.file = &file->source};
    for (int number = 1; number < first; number++)
        if (line_is_hidden(slice_trim(text_file_line(&file->source, number))))
            splice_keep(&splice, number, number + 1);
    splice_add(&splice, text);
    splice_end_paragraph(&splice);
    splice_keep(&splice, first, file->source.line_count + 1);
    Text bytes = {0};
    bool written = check_writable(file->path, error) && splice_to_bytes(&splice, &bytes, error) &&
                   write_checked(file->path, text_slice(&bytes), file->levels, true, error);
    text_free(&bytes);
    splice_free(&splice);
    free(text);
    return written;
}

bool pack_file_create(const char *path, const Collection *levels, Error *error)
{
    char *text = collection_write(levels, FORMAT_SOK, false);
    bool written = write_checked(path, slice_of(text), levels, false, error);
    free(text);
    return written;
}

bool pack_file_delete(const char *path, Error *error)
{
    if (!check_writable(path, error))
        return false;
    return system_remove_file(path) || error_set(error, "%s: %s", path, error_of_system());
}
