#include "formats/model/faults.h"

static bool describe_counts(const SokFault *fault, Error *error)
{
    Error boxes, goals;
    error_set(&boxes, translate_plural("%d box", "%d boxes", fault->boxes), fault->boxes);
    error_set(&goals, translate_plural("%d goal", "%d goals", fault->goals), fault->goals);
    return error_set(error, _("%s, %s: there must be as many of each"), boxes.message,
                     goals.message);
}

/* Returns whether there is no fault. */
static bool describe(const SokFault *fault, Error *error)
{
    switch (fault->code) {
    case SOK_FAULT_NONE:
        break;
    case SOK_FAULT_BOARD_TOO_LARGE:
        return error_set(error, _("the board is past the limit of %d × %d cells"), fault->limit,
                         fault->limit);
    case SOK_FAULT_NO_PLAYER:
        return error_set(error, _("there is no player"));
    case SOK_FAULT_HEXOBAN:
        return error_set(error, _("this is a %s board, and Boxman plays on squares"), "Hexoban");
    case SOK_FAULT_MANY_PLAYERS:
        return error_set(error, _("there are %d players"), fault->players);
    case SOK_FAULT_NO_BOX:
        return error_set(error, _("there is no box"));
    case SOK_FAULT_BOXES_AND_GOALS_DIFFER:
        return describe_counts(fault, error);
    case SOK_FAULT_REVERSE_GAME:
        return error_set(error, _("this is a reverse-mode game, which cannot be played"));
    case SOK_FAULT_PLAYER_CHANGE:
        return error_set(error, _("this game changes player, and cannot be played"));
    case SOK_FAULT_NOT_A_MOVE:
        return error_set(error, _("character %d is not a move: use l, u, r and d"),
                         fault->character);
    case SOK_FAULT_TOO_MANY_MOVES:
        return error_set(error, _("the moves are past the limit of 10 million"));
    case SOK_FAULT_NESTED_TOO_DEEP:
        return error_set(error, _("groups are nested past the limit of %d"), fault->limit);
    case SOK_FAULT_STRAY_COUNT_OR_BRACKET:
        return error_set(error, _("a count or a bracket in the moves has nothing to go with"));
    }
    return true;
}

SokLevel *level_new(const char *board, Error *error)
{
    SokFault fault;
    SokLevel *level = sok_level_new(board, &fault);
    describe(&fault, error);
    return level;
}

bool board_is_playable(const char *board, Error *error)
{
    SokFault fault;
    bool playable = sok_board_is_playable(board, &fault);
    describe(&fault, error);
    return playable;
}

char *moves_parse(const char *notation, int *current, Error *error)
{
    SokFault fault;
    char *letters = sok_moves_parse(notation, current, &fault);
    describe(&fault, error);
    return letters;
}

bool reverse_parse(const char *notation, SokReverseGame *game, Error *error)
{
    SokFault fault;
    bool parsed = sok_reverse_parse(notation, game, &fault);
    describe(&fault, error);
    return parsed;
}
