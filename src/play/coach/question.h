/* One of the coach's questions about the game so far, answered on another thread. */
#pragma once

#include "base/task.h"
#include "play/coach/findings.h"

typedef enum {
    TOPIC_VERDICT,     /* can its end be won? */
    TOPIC_GUIDANCE,    /* if so, how? */
    TOPIC_EXPLANATION, /* if not, why? */
    TOPIC_MISTAKE,     /* and which push lost it? */

} Topic;

/* It owns a copy of all that it needs, and adds its answers to the last two. */
typedef struct {
    Topic topic;
    Limits limits;
    SokLevel *level;
    char *letters; /* the game up to its last push */
    Idea told;     /* an idea that needs no proof, as the player has had it */
    Knowledge knowledge;
    Findings findings;
} Question;

Task *question_start(Tasks *tasks, Question question); /* its result is the Question */
