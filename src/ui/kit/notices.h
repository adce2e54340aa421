/* Sentences that appear over the game for a while and take no keys. A click dismisses one. */
#pragma once

#include "ui/kit/ui.h"

/* A problem lasts too, and also goes to standard error. */
typedef enum { NOTICE_NEWS, NOTICE_LASTING, NOTICE_PROBLEM } NoticeKind;

typedef struct {
    char *text;
    bool bad, was_seen;
    double seconds, until; /* until is 0 before its first tick */
} Notice;

typedef struct {
    ARRAY(Notice) list;
    bool changed;  /* the owner draws again, and clears it */
    double margin; /* more room to leave under the bar */
    double floor;  /* if it is set, they stand on a footer so high instead */
} Notices;

void notices_add(Notices *notices, NoticeKind kind, const char *text);

/* Takes away the news that has been on screen, and the problems that have been there long enough
 * to be seen, or with `problems_too` for any time. */
void notices_retire(Notices *notices, bool problems_too);

double notices_tick(Notices *notices, double now); /* returns when to call it again */
void notices_draw(const Notices *notices, Ui *ui);
bool notices_dismiss(Notices *notices, Ui *ui); /* the one under the mouse, if there is one */
void notices_free(Notices *notices);
