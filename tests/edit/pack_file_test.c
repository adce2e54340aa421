#include "edit/pack_file.h"
#include "edit/redrawn_level.h"
#include "support/packs.h"
#include "support/support.h"

#define FIRST ":: about one\n; One\n5#|#@$.#|5#\n:: below\n"
#define SECOND "Title: Two\nAuthor: A\n######\n#@$ .#\n######\n\nSolution\nRR\n"
#define HEADER ":: private\nCollection: Mine\n\n"

static const char path[] = "pack.sok";

typedef bool Change(const PackFile *file, int index, Error *error);

static const char *after(Change *change, const char *text, int index)
{
    Error error;
    PackFile *file = pack_file_open(put_file(path, text), NULL, NULL);
    require(file);
    if (!change(file, index, &error))
        fail_msg("%s", error.message);
    pack_file_free(file);
    return file_text(path);
}

TEST(levels_are_moved_copied_and_removed_with_their_own_text)
{
    const char *text = HEADER FIRST "\n\n" SECOND;
    assert_string_equal(after(pack_file_swap_with_next, text, 0), HEADER SECOND "\n\n" FIRST);
    assert_string_equal(after(pack_file_duplicate, text, 0), HEADER FIRST "\n" FIRST "\n\n" SECOND);
    assert_string_equal(after(pack_file_remove_level, text, 0), HEADER SECOND);
    assert_string_equal(after(pack_file_remove_level, text, 1), HEADER FIRST);
}

TEST(a_change_that_would_alter_how_the_rest_is_read_is_refused)
{
    /* Without the second title, the bytes of the first are valid UTF-8 for another word. */
    const char *text = "; Caf\xC3\xA9\n5#|#@$.#|5#\n\n; Cr\xE8me\n5#|#.$@#|5#\n";
    PackFile *file = pack_file_open(put_file(path, text), NULL, NULL);
    Error error;
    assert_false(pack_file_remove_level(file, 1, &error));
    assert_mentions(error.message, "pack.sok was not written");
    assert_string_equal(file_text(path), text);
    pack_file_free(file);
}

TEST(a_read_only_pack_is_not_deleted)
{
    host_set_read_only(put_file(path, FIRST), true);
    assert_false(pack_file_delete(path, NULL));
    assert_string_equal(file_text(path), FIRST);
}

#define PICK(random, table) (table)[random_below(random, COUNT_OF(table))]

static const char *random_pack(Random *random)
{
    static const char *const headers[] = {"", ":: private\n\n", "Collection: C\nAuthor: A\n\n",
                                          "Some words\nabout the pack\n\n"};
    static const char *const above[] = {"",
                                        "; 1\n",
                                        "; Name\n\n",
                                        "Level 3\n",
                                        ":: todo\n; x\n",
                                        "Title: Up\nAuthor: B\n",
                                        "; 4\n'Nick'\n",
                                        ":: plan\n"};
    static const char *const below[] = {"",
                                        "Title: Down\n",
                                        ":: idea\nAuthor: C\n",
                                        "a note\n",
                                        "Par: 3/3\nComment:\n#####\n:: in\nComment-End:\n",
                                        "one\ntwo  \n\nSolution\nlurd\nRR\nDate: today\n",
                                        "Solution: 3(lu)R\n\nSaved game\nrr*d\n"};
    static const char *const gaps[] = {"\n", "\n", "\n\n", "\n;-----\n\n"};
    Text text = {0};
    text_add(&text, PICK(random, headers));
    for (int left = 2 + random_below(random, 3); left > 0; left--) {
        text_add(&text, PICK(random, above));
        text_add(&text,
                 random_below(random, 4) ? random_level(random, 4, 1)->board : "5#|#@$.#|5#\n");
        text_add(&text, PICK(random, below));
        text_add(&text, left > 1 ? PICK(random, gaps) : "");
    }
    text_truncate(&text, text.length - (size_t)random_below(random, 2));
    return later(text_take(&text));
}

static Entry random_edit(Random *random, const Entry *stored)
{
    static const char *const titles[] = {NULL,   "New",      "#####",        "RRR",   "Author: me",
                                         ":: x", "Comment:", "Solution: rr", "#@$.#", "123"};
    const char *boards[] = {stored->board,
                            later(sok_board_transform(stored->board, SOK_BOARD_TRANSPOSE)),
                            random_level(random, 4, 1)->board,
                            "##\n $ .\n",
                            "#\n\n\n  @\n",
                            "*\n"};
    Entry entry = entry_redrawn(stored, PICK(random, boards));
    if (random_below(random, 2))
        string_set(&entry.title, PICK(random, titles));
    if (!random_below(random, 4))
        string_set(&entry.author, "Someone");
    return entry;
}

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part))
        count++;
    return count;
}

static Slice lines_up_to(const char *text, int end)
{
    Slice rest = slice_of(text), line;
    for (int number = 1; number < end; number++)
        slice_next_line(&rest, &line);
    return (Slice){text, strlen(text) - rest.length};
}

/* The bytes up to the end of the board before the level, and from the board after it. */
static void assert_rest_untouched(const char *old, const char *new, int index)
{
    const Collection *levels = pack_of(old);
    const Entry *entries = levels->entries.items;
    if (index > 0)
        assert_memory_equal(new, old, lines_up_to(old, entries[index - 1].lines.board_end).length);
    if (index + 1 < levels->entries.count) {
        const char *tail = old + lines_up_to(old, entries[index + 1].line).length;
        assert_string_equal(new + strlen(new) - strlen(tail), tail);
    }
    assert_int_equal(count_of(new, "\n::") - count_of(new, "\n:: board\n"), count_of(old, "\n::"));
}

static void assert_same_level(const Entry *read, const Entry *meant)
{
    assert_string_equal(read->board, meant->board);
    assert_string_equal(string_or(read->title, ""), string_or(meant->title, ""));
    assert_int_equal(read->games.count, meant->games.count);
}

TEST(a_title_under_its_board_is_changed_there)
{
    put_file(path, "#####\n#@$.#\n#####\n; One\n\n#####\n#.$@#\n#####\n; Two\n");
    PackFile *file = pack_file_open(path, NULL, NULL);
    require(file);
    Entry entry = entry_copy(&pack_file_levels(file)->entries.items[0]);
    string_set(&entry.title, "First");
    assert_true(pack_file_replace(file, 0, &entry, NULL));
    assert_string_equal(file_text(path),
                        "#####\n#@$.#\n#####\n; First\n\n#####\n#.$@#\n#####\n; Two\n");
    entry_free(&entry);
    pack_file_free(file);
}

TEST(any_change_to_a_pack_of_mixed_layouts_succeeds_and_spares_the_rest)
{
    enum { REPLACE, APPEND, SWAP, DUPLICATE, REMOVE, KIND_COUNT, ROUNDS = 400 };
    Random random = {.state = 13};
    for (int round = 0; round < ROUNDS; round++) {
        const char *old = later(string_format("\n%s", random_pack(&random)));
        PackFile *file = pack_file_open(put_file(path, old), NULL, NULL);
        require(file);
        const Entry *entries = pack_file_levels(file)->entries.items;
        int count = pack_file_levels(file)->entries.count,
            kind = round % 2 ? REPLACE : round / 2 % KIND_COUNT;
        int index = random_below(&random, count - (kind == SWAP));
        Entry edited = random_edit(&random, &entries[index]);
        bool done = kind == REPLACE     ? pack_file_replace(file, index, &edited, NULL)
                    : kind == APPEND    ? pack_file_append(file, &edited, 1, NULL)
                    : kind == SWAP      ? pack_file_swap_with_next(file, index, NULL)
                    : kind == DUPLICATE ? pack_file_duplicate(file, index, NULL)
                                        : pack_file_remove_level(file, index, NULL);
        if (!done)
            fail_msg("change %d of level %d to \"%s\"\n%swas refused in:\n%s", kind, index,
                     string_or(edited.title, ""), edited.board, old);
        const Collection *new = pack_at(path);
        assert_int_equal(new->entries.count,
                         count + (kind == APPEND || kind == DUPLICATE) - (kind == REMOVE));
        for (int i = 0; i < new->entries.count; i++) {
            int from = i + (kind == REMOVE && i >= index) - (kind == DUPLICATE && i > index);
            if (kind == SWAP)
                from += (i == index) - (i == index + 1);
            bool is_edited = from == count || (kind == REPLACE && i == index);
            assert_same_level(&new->entries.items[i], is_edited ? &edited : &entries[from]);
        }
        if (kind == REPLACE)
            assert_rest_untouched(old, file_text(path), index);
        if (kind == APPEND)
            assert_memory_equal(file_text(path), old, strlen(old));
        entry_free(&edited);
        pack_file_free(file);
    }
}
