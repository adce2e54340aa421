#include "play/campaign/chapters.h"

static const Chapter chapters[ALL_CHAPTERS] = {
    {.pack_id = SHIPPED_PREFIX "01-first-steps.sok",
     .world = "world-orchard",
     .idea = N_("Push every box onto a goal. You can push, but never pull."),
     .example = {.board = "#######\n"
                          "#     #\n"
                          "#@$   #\n"
                          "#   . #\n"
                          "#######\n",
                 .solution = "RRurD",
                 .telling_move = 0}},
    {.pack_id = SHIPPED_PREFIX "02-two-of-a-kind.sok",
     .world = "world-dock",
     .idea = N_("The nearest goal is not always the right one."),
     .example = {.board = "#######\n"
                          "#@$  .#\n"
                          "# . $ #\n"
                          "##    #\n"
                          " ######\n",
                 .solution = "RRRlddrruLL",
                 .telling_move = 0}},
    {.pack_id = SHIPPED_PREFIX "03-corridors.sok",
     .world = "world-library",
     .idea = N_("Leave a box in a corridor, and come back to it from another side."),
     .example = {.board = "#######\n"
                          "#@.$  #\n"
                          "### # #\n"
                          "  #   #\n"
                          "  #####\n",
                 .solution = "rRddrruuLL",
                 .telling_move = 1}},
    {.pack_id = SHIPPED_PREFIX "04-going-round.sok",
     .world = "world-garden",
     .idea = N_("Push a box the wrong way, to get round behind it."),
     .example = {.board = " #####\n"
                          "##   #\n"
                          "#@$  #\n"
                          "##.  #\n"
                          " #####\n",
                 .solution = "RurDrdL",
                 .telling_move = 0}},
    {.pack_id = SHIPPED_PREFIX "05-parking.sok",
     .world = "world-depot",
     .idea = N_("Set a box aside, and fetch it later."),
     .example = {.board = "#######\n"
                          "# .#@ #\n"
                          "## $$ #\n"
                          "#    .#\n"
                          "#######\n",
                 .solution = "DLdRllU",
                 .telling_move = 0}},
    {.pack_id = SHIPPED_PREFIX "06-goal-order.sok",
     .world = "world-greenhouse",
     .idea = N_("The goals can be filled in only one order."),
     .example = {.board = "######\n"
                          "#.#  #\n"
                          "#  $@#\n"
                          "# .$ #\n"
                          "######\n",
                 .solution = "LLdlUrrrdL",
                 .telling_move = 1}},
    {.pack_id = SHIPPED_PREFIX "07-leaving-home.sok",
     .world = "world-oasis",
     .idea = N_("A box that is already home may have to leave."),
     .example = {.board = "#######\n"
                          "#   * #\n"
                          "#   $@#\n"
                          "####. #\n"
                          "   ####\n",
                 .solution = "uLDlluR",
                 .telling_move = 1}},
    {.pack_id = SHIPPED_PREFIX "08-tight-spaces.sok",
     .world = "world-ice-house",
     .idea = N_("There is no room to spare: every cell counts."),
     .example = {.board = "#####\n"
                          "# $.##\n"
                          "# $$.#\n"
                          "# @.##\n"
                          "#####\n",
                 .solution = "luuRDldRuR",
                 .telling_move = 3}},
    {.pack_id = SHIPPED_PREFIX "09-master-class.sok",
     .world = "world-observatory",
     .idea = N_("All that you have learned, several ideas at once."),
     .example = {.board = "#######\n"
                          "# #.# #\n"
                          "#  $  #\n"
                          "## *  #\n"
                          "#@$.# #\n"
                          "#######\n",
                 .solution = "RuRUrrdL",
                 .telling_move = 2}},
    {.pack_id = SHIPPED_PREFIX "10-hidden-cove.sok",
     .world = "world-cove",
     .idea = N_("Nothing here is quite what it seems."),
     .example = {.board = "#######\n"
                          "#     #\n"
                          "# .$@ #\n"
                          "# $*  #\n"
                          "#  . ##\n"
                          "######\n",
                 .solution = "LDuullddR",
                 .telling_move = 1}},
};

const char *level_role_name(LevelRole role)
{
    static const char *const names[] = {"main", "side", "finale"};
    return names[role];
}

LevelRole level_role(const Entry *entry)
{
    char *note = entry_note(entry, "Role:");
    LevelRole role = LEVEL_FINALE;
    while (role != LEVEL_MAIN && !string_equals(string_or(note, ""), level_role_name(role)))
        role--;
    free(note);
    return role;
}

const Chapter *chapter_at(int index)
{
    return &chapters[index];
}

int chapter_of(const char *pack_id)
{
    for (int i = 0; i < ALL_CHAPTERS; i++)
        if (string_equals(pack_id, chapters[i].pack_id))
            return i;
    return NO_CHAPTER;
}

const char *chapter_world_for(const char *pack_id)
{
    int chapter = pack_id ? chapter_of(pack_id) : 0;
    if (chapter == NO_CHAPTER)
        chapter = (int)(string_hash(pack_id) % CHAPTER_COUNT);
    return chapters[chapter].world;
}
