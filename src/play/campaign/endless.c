#include "play/campaign/endless.h"

#include "base/paths.h"
#include "base/system.h"
#include "edit/pack_file.h"
#include "generator/generator.h"
#include "play/campaign/campaign.h"
#include "play/campaign/daily.h"

/* The rest of a second is for rating the level, storing it and showing it. */
static const double hurried_seconds = 0.75;

static const struct {
    const char *file, *title;
} packs[] = {
    {"endless-easy.sok", N_("Endless: Easy")},
    {"endless-medium.sok", N_("Endless: Medium")},
    {"endless-hard.sok", N_("Endless: Hard")},
    {DAILY_FILE, N_("Daily puzzle")},
};

typedef struct {
    Series series;
    Label date; /* of a daily puzzle */
    Generator generator;
    Entry entry;
    Error error;
} LevelOrder;

Series endless_series_of(const Pack *pack)
{
    for (int i = 0; pack && i < COUNT_OF(packs); i++) {
        bool on_disk = pack->origin == PACK_PLAYERS && pack->path;
        if (string_equals(on_disk ? path_name(pack->path) : pack->id, packs[i].file))
            return i;
    }
    return NO_SERIES;
}

bool pack_is_endless(const Pack *pack)
{
    Series series = endless_series_of(pack);
    return series != NO_SERIES && series != SERIES_DAILY;
}

bool pack_is_daily(const Pack *pack)
{
    return endless_series_of(pack) == SERIES_DAILY;
}

Pack *endless_pack(Library *library, Series which)
{
    char *path = library_own_path(packs[which].file);
    Pack *pack = library_find(library, packs[which].file);
    if (!pack && system_file_info(path).exists)
        pack = library_visit(library, path);
    free(path);
    return pack && pack_load(pack) ? pack : NULL;
}

static void make(void *work, const atomic_bool *cancel)
{
    LevelOrder *order = work;
    order->generator.cancel = cancel;
    generator_next(&order->generator, &order->entry, &order->error);
}

static void clear_order(void *work)
{
    LevelOrder *order = work;
    generator_free(&order->generator);
    entry_free(&order->entry);
}

static Task *place_order(Tasks *tasks, LevelOrder wanted)
{
    static const TaskType type = {.run = make, .clear = clear_order};
    LevelOrder *order = NEW(LevelOrder);
    *order = wanted;
    return task_start(tasks, &type, order);
}

static Task *order_any_level(Tasks *tasks, Series series, double deadline)
{
    return place_order(tasks, (LevelOrder){.series = series,
                                           .generator.request.difficulty = (Difficulty)series,
                                           .generator.random.state = system_entropy(),
                                           .generator.deadline = deadline});
}

void endless_order(Tasks *tasks, Series series, Task **order)
{
    if (!*order)
        *order = order_any_level(tasks, series, 0);
}

/* Little is lost by starting afresh: the generator tries one room after another. */
void endless_hurry(Tasks *tasks, Series series, Task **order)
{
    if (task_result(*order))
        return;
    task_drop(order);
    *order = order_any_level(tasks, series, system_seconds() + hurried_seconds);
}

Task *endless_order_daily(Tasks *tasks, Date day)
{
    Label date = date_text(day);
    return place_order(tasks, (LevelOrder){.series = SERIES_DAILY,
                                           .date = date,
                                           .generator.request.grade = daily_grade(NULL, day),
                                           .generator.random.state = string_hash(date.text)});
}

const Entry *endless_order_level(const Task *task)
{
    const LevelOrder *order = task_result(task);
    return order && order->entry.board ? &order->entry : NULL;
}

static bool append(const char *path, const char *title, const Entry *entry, Error *error)
{
    PackFile *file = pack_file_open(path, title, error);
    bool appended = file && pack_file_append(file, entry, 1, error);
    pack_file_free(file);
    return appended;
}

Pack *endless_deliver(Library *library, const Task *task, Error *trouble)
{
    const LevelOrder *order = task_result(task);
    if (!order->entry.board) {
        *trouble = order->error;
        return NULL;
    }
    char *path = library_own_path(packs[order->series].file);
    Pack *pack = endless_pack(library, order->series);
    Collection *all = pack ? collection_copy(pack->collection) : collection_new();
    if (!all->title)
        all->title = string_copy(packs[order->series].title);
    Entry entry = entry_copy(&order->entry);
    entry.title = order->series == SERIES_DAILY ? string_copy(order->date.text)
                                                : string_format("%d", all->entries.count + 1);
    collection_add(all, entry, NULL);
    bool on_disk = pack ? pack->path != NULL : !system_file_info(path).exists;
    if (on_disk && append(path, all->title, &entry, trouble)) {
        collection_free(all);
        pack = endless_pack(library, order->series);
    } else {
        pack = library_adopt(library, packs[order->series].file, all);
    }
    free(path);
    return pack;
}

bool endless_runs_out(const Pack *pack, int index)
{
    return pack_is_endless(pack) && pack->path && pack->collection &&
           index + 1 >= pack->collection->entries.count;
}

Pack *endless_find(Library *library, Progress *progress, Series series, int *index)
{
    Pack *pack = endless_pack(library, series);
    if (!pack)
        return NULL;
    const Collection *levels = pack->collection;
    for (*index = campaign_last_index(progress, pack); *index < levels->entries.count; ++*index) {
        const Entry *entry = &levels->entries.items[*index];
        if (!entry->error && !progress_standing(progress, entry->board).solved)
            return pack;
    }
    return NULL;
}
