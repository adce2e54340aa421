/* The command line. Each subcommand is a row in a table and a file of its own. */
#pragma once

#include "formats/read.h"

#include <cJSON.h>

typedef enum { STATUS_DONE, STATUS_NO, STATUS_WRONG } Status;

typedef enum {
    OPTION_LEVEL,
    OPTION_MOVES,
    OPTION_JSON,
    OPTION_TO,
    OPTION_RLE,
    OPTION_OUTPUT,
    OPTION_SKIN,
    OPTION_TILE,
    OPTION_FROM,
    OPTION_LANG,
    OPTION_OPTIMAL,
    OPTION_FOR,
    OPTION_TIME_LIMIT,
    OPTION_MEMORY_LIMIT,
    OPTION_THREADS,
    OPTION_SEED,
    OPTION_COUNT,
    OPTION_DIFFICULTY,
    OPTION_SIZE,
    OPTION_BOXES,
    OPTION_KINDS,
} Option;

enum { MOST_WORDS = 2 };

typedef struct {
    const char *words[MOST_WORDS];     /* what is not an option; NULL where there is none */
    const char *options[OPTION_KINDS]; /* NULL if it was not given, "" for a flag */
} Call;

typedef struct {
    int first, last;
} Range; /* of indexes, inclusive */

int cli_main(int argc, char **argv);

Status command_play(const Call *call);
Status command_list(const Call *call);
Status command_verify(const Call *call);
Status command_convert(const Call *call);
Status command_progress(const Call *call);
Status command_render(const Call *call);
Status command_skin(const Call *call);
Status command_solve(const Call *call);
Status command_optimize(const Call *call);
Status command_generate(const Call *call);
Status command_beans(const Call *call);
Status command_snake(const Call *call);

/* Says what is wrong on standard error, and returns status. */
Status complain(Status status, const char *format, ...) PRINTF_LIKE(2);

/* These complain and return false if the option is malformed; if it is absent they change nothing.
 */
bool option_int(const Call *call, Option option, int low, int high, int *value);
bool option_choice(const Call *call, Option option, const char *choices, int *index); /* "a|b" */
bool option_seconds(const Call *call, double *seconds);
bool option_seed(const Call *call, uint64_t *seed);
bool option_moves(const Call *call, char **letters);
const char *option_name(Option option);

/* FILE and the levels that --level picks: all, if it is absent. NULL after complaining. */
Collection *load_levels(const Call *call, Range *range);
SokLevel *level_or_complain(const Call *call, const Collection *collection, int index);
bool position_after_moves(const SokLevel *level, char *letters,
                          SokPosition *position); /* or complains */

cJSON *json_for_level(int index);
void json_add_int(cJSON *object, const char *name, int value);
void json_add_count(cJSON *object, const char *name, bool known, int value); /* or null */
void json_add_text(cJSON *object, const char *name, const char *text);       /* null for NULL */
void json_add_board(cJSON *object, const char *board);
void json_print(cJSON *object); /* and frees it */
