/* Why a board or a string of moves was refused: a code, and the facts that a sentence about it
 * needs. The words are the caller's. Whatever takes a SokFault also takes NULL. */
#pragma once

typedef enum {
    SOK_FAULT_NONE,
    SOK_FAULT_BOARD_TOO_LARGE, /* limit: cells a side */
    SOK_FAULT_NO_PLAYER,
    SOK_FAULT_HEXOBAN,
    SOK_FAULT_MANY_PLAYERS, /* players */
    SOK_FAULT_NO_BOX,
    SOK_FAULT_BOXES_AND_GOALS_DIFFER, /* boxes, goals */
    SOK_FAULT_REVERSE_GAME,
    SOK_FAULT_PLAYER_CHANGE,
    SOK_FAULT_NOT_A_MOVE,      /* character */
    SOK_FAULT_TOO_MANY_MOVES,  /* limit: moves */
    SOK_FAULT_NESTED_TOO_DEEP, /* limit: brackets */
    SOK_FAULT_STRAY_COUNT_OR_BRACKET
} SokFaultCode;

typedef struct {
    SokFaultCode code;
    int limit;
    int players, boxes, goals;
    int character; /* counted in bytes, from 1 */
} SokFault;
