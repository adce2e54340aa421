#include "play/campaign/daily.h"

#include "base/paths.h"
#include "generator/generator.h"
#include "profile/progress/par.h"

static DailyResult result_at(const Pack *pack, Progress *progress, int index)
{
    const Entry *entry = &pack->collection->entries.items[index];
    progress_revision(progress); /* so that a win of a moment ago is seen */
    Standing standing = progress_standing(progress, entry->board);
    return (DailyResult){
        .index = index, .standing = standing, .stars = par_stars(par_of(entry), standing)};
}

DailyResult daily_result(const Pack *pack, Progress *progress, Date day)
{
    Label title = date_text(day);
    int count = pack && pack->collection ? pack->collection->entries.count : 0;
    /* A restore may bring a second puzzle for a day, made by another version. Either counts. */
    DailyResult result = {.index = -1};
    for (int i = count - 1; i >= 0 && !result.standing.solved; i--) {
        const Entry *entry = &pack->collection->entries.items[i];
        if (!entry->error && string_equals(entry->title, title.text))
            result = result_at(pack, progress, i);
    }
    return result;
}

int daily_grade(const Entry *begun, Date day)
{
    char *rating = begun ? entry_note(begun, "Computed rating:") : NULL;
    int grade = rating ? generator_grade_of((int)strtol(rating, NULL, 10)) : 1 + date_weekday(day);
    free(rating);
    return grade;
}

int daily_streak(const Pack *pack, Progress *progress, Date today)
{
    int before = 0;
    while (daily_result(pack, progress, date_plus_days(today, -1 - before)).standing.solved)
        before++;
    return before + daily_result(pack, progress, today).standing.solved;
}

Label daily_streak_text(int streak)
{
    return label(translate_plural("%d day in a row", "%d days in a row", streak), streak);
}

Label daily_result_text(const Pack *pack, Progress *progress, int index, Date today)
{
    static const char *const stars[] = {"☆☆☆", "★☆☆", "★★☆", "★★★"};
    const Entry *entry = &pack->collection->entries.items[index];
    DailyResult result = result_at(pack, progress, index);
    Par par = par_of(entry);
    int streak = daily_streak(pack, progress, today);
    Label heading = label(_("Boxman daily puzzle, %s"), string_or(entry->title, ""));
    Label counts =
        label(_("Pushes %d (par %d), moves %d (par %d)"), result.standing.fewest_pushes.pushes,
              par.pushes, result.standing.fewest_moves.moves, par.moves);
    return label("%s\n%s %s\n%s%s", heading.text, stars[result.stars],
                 result.standing.helped ? _("With help") : counts.text,
                 streak ? daily_streak_text(streak).text : "", streak ? "\n" : "");
}

/* Version 1.0 knew the pack by its path. */
bool daily_is_pack_id(const char *id)
{
    return string_equals(id, PLAYERS_PREFIX DAILY_FILE) || string_equals(path_name(id), DAILY_FILE);
}
