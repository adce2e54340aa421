/* Where each line of a session ends, and where each bookmark lies, for showing side by side. */
#pragma once

#include "play/session/session.h"
#include "solver/coach/knowledge.h"

enum { NOT_A_LINE = -1, NOT_A_BOOKMARK = -1 };

typedef struct {
    int line, bookmark; /* it is one of the two */
    const char *name;   /* the session's; or NULL */
    bool current, helped, backward;
    int64_t time;
    char *board, *letters; /* NULL until line_end_find() */
    int moves, pushes;
    bool solved, stuck;
    bool is_judged; /* by line_judge.h, which sets the winnability */
    Winnability winnability;
} LineEnd;

typedef ARRAY(LineEnd) LineEnds;

/* The current line, the named ones, the bookmarks, and then the rest, the latest first. */
LineEnds line_ends_of(const Session *session, bool with_lines);
void line_end_find(LineEnd *end, const Session *session);
void line_ends_free(LineEnds *ends);
