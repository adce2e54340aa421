#include "play/campaign/examples.h"

#include "play/campaign/chapters.h"

static const Example examples[CHAPTER_COUNT] = {
    {.board = "#######\n"
              "#     #\n"
              "#@$   #\n"
              "#   . #\n"
              "#######\n",
     .solution = "RRurD",
     .telling_move = 0},
    {.board = "#######\n"
              "#@$  .#\n"
              "# . $ #\n"
              "##    #\n"
              " ######\n",
     .solution = "RRRlddrruLL",
     .telling_move = 0},
    {.board = "#######\n"
              "#@.$  #\n"
              "### # #\n"
              "  #   #\n"
              "  #####\n",
     .solution = "rRddrruuLL",
     .telling_move = 1},
    {.board = " #####\n"
              "##   #\n"
              "#@$  #\n"
              "##.  #\n"
              " #####\n",
     .solution = "RurDrdL",
     .telling_move = 0},
    {.board = "#######\n"
              "# .#@ #\n"
              "## $$ #\n"
              "#    .#\n"
              "#######\n",
     .solution = "DLdRllU",
     .telling_move = 0},
    {.board = "######\n"
              "#.#  #\n"
              "#  $@#\n"
              "# .$ #\n"
              "######\n",
     .solution = "LLdlUrrrdL",
     .telling_move = 1},
    {.board = "#######\n"
              "#   * #\n"
              "#   $@#\n"
              "####. #\n"
              "   ####\n",
     .solution = "uLDlluR",
     .telling_move = 1},
    {.board = "#####\n"
              "# $.##\n"
              "# $$.#\n"
              "# @.##\n"
              "#####\n",
     .solution = "luuRDldRuR",
     .telling_move = 3},
    {.board = "#######\n"
              "# #.# #\n"
              "#  $  #\n"
              "## *  #\n"
              "#@$.# #\n"
              "#######\n",
     .solution = "RuRUrrdL",
     .telling_move = 2},
};

const Example *example_of_chapter(int chapter)
{
    return &examples[chapter];
}
