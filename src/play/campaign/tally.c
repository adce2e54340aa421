#include "play/campaign/tally.h"

#include "profile/progress/par.h"

static void add(StarTally *sum, StarTally part)
{
    sum->solved += part.solved;
    sum->levels += part.levels;
    sum->main_solved += part.main_solved;
    sum->main_levels += part.main_levels;
    sum->stars += part.stars;
    sum->most_stars += part.most_stars;
}

static StarTally tally_of_level(const Entry *entry, Progress *progress)
{
    if (entry->error)
        return (StarTally){0};
    Standing standing = progress_standing(progress, entry->board);
    Par par = par_of(entry);
    bool is_main = level_role(entry) != LEVEL_SIDE;
    return (StarTally){.solved = standing.solved,
                       .levels = 1,
                       .main_solved = is_main && standing.solved,
                       .main_levels = is_main,
                       .stars = par.moves ? par_stars(par, standing) : 0,
                       .most_stars = par.moves ? AWARD_COUNT : 0};
}

StarTally tally_of_pack(const Pack *pack, Progress *progress)
{
    StarTally tally = {0};
    for (int i = 0; pack->collection && i < pack->collection->entries.count; i++)
        add(&tally, tally_of_level(&pack->collection->entries.items[i], progress));
    return tally;
}

CampaignTally tally_of_campaign(Library *library, Progress *progress)
{
    CampaignTally tally = {0};
    LevelRef unsolved = {0}, imperfect = {0};
    progress_revision(progress); /* to take in what other windows have won */
    for (int chapter = 0; chapter < ALL_CHAPTERS; chapter++) {
        bool is_secret = chapter == SECRET_CHAPTER;
        if (is_secret && tally.whole.stars < SECRET_STARS)
            break;
        Pack *pack = campaign_chapter_pack(library, chapter);
        tally.chapter_count += pack || !is_secret;
        tally.packs[chapter] = pack;
        for (int i = 0; pack && i < pack->collection->entries.count; i++) {
            StarTally level = tally_of_level(&pack->collection->entries.items[i], progress);
            add(&tally.chapters[chapter], level);
            if (!unsolved.pack && level.solved < level.levels)
                unsolved = (LevelRef){.pack = pack, .index = i};
            if (!imperfect.pack && level.stars < level.most_stars)
                imperfect = (LevelRef){.pack = pack, .index = i};
        }
        StarTally part = tally.chapters[chapter];
        if (is_secret)
            part.main_solved = part.main_levels = 0;
        add(&tally.whole, part);
    }
    tally.unfinished = unsolved.pack ? unsolved : imperfect;
    return tally;
}

bool tally_main_path_is_solved(StarTally tally)
{
    return tally.main_levels && tally.main_solved == tally.main_levels;
}
