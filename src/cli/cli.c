/* The table of subcommands, and the parsing of a call. */
#include "cli/cli.h"

#include "base/system.h"

#include <errno.h>

#define TAKES(option) (1U << OPTION_##option)

typedef struct {
    const char *name;
    Status (*run)(const Call *call);
    int least_words, most_words;
    unsigned options;
    const char *usage, *summary;
} Command;

static const Command commands[] = {
    {"", command_play, 0, 1, TAKES(LEVEL) | TAKES(SKIN) | TAKES(LANG),
     "[FILE] [--level N] [--skin NAME|PATH] [--lang en|zh]",
     "Play. With FILE, go straight into it."},
    {"list", command_list, 1, 1, TAKES(JSON), "FILE [--json]",
     "List the levels of a file, a zip or a folder."},
    {"verify", command_verify, 1, 1, TAKES(LEVEL) | TAKES(MOVES) | TAKES(JSON),
     "FILE [--level N] [--moves LURD] [--json]",
     "Replay the given moves, or else the file's own solutions."},
    {"convert", command_convert, 1, 1, TAKES(TO) | TAKES(LEVEL) | TAKES(RLE) | TAKES(OUTPUT),
     "FILE --to xsb|sok|slc|map [--level N] [--rle] [-o OUT]",
     "Write the levels in another format."},
    {"progress", command_progress, 0, 2, TAKES(JSON) | TAKES(OUTPUT),
     "[--json] | export -o OUT.sok | import FILE",
     "Show your progress, save it as solutions, or take in better ones."},
    {"render", command_render, 1, 1,
     TAKES(LEVEL) | TAKES(MOVES) | TAKES(SKIN) | TAKES(TILE) | TAKES(OUTPUT),
     "FILE [--level N] [--moves LURD] [--skin NAME|PATH] [--tile PX] -o OUT.png",
     "Draw a level as a picture."},
    {"skin", command_skin, 1, 2, TAKES(FROM), "list | new DIR [--from NAME] | check PATH",
     "List the skins, start one of your own, or check one."},
    {"solve", command_solve, 1, 1,
     TAKES(LEVEL) | TAKES(MOVES) | TAKES(OPTIMAL) | TAKES(TIME_LIMIT) | TAKES(MEMORY_LIMIT) |
         TAKES(THREADS) | TAKES(JSON),
     "FILE [--level N|A-B] [--moves LURD] [--optimal moves|pushes]\n       [--time-limit SECONDS] [--memory-limit MB] [--threads N] [--json]",
     "Solve levels, from the start or from after the given moves."},
    {"optimize", command_optimize, 1, 1,
     TAKES(LEVEL) | TAKES(MOVES) | TAKES(FOR) | TAKES(TIME_LIMIT) | TAKES(JSON),
     "FILE --level N --moves LURD [--for moves|pushes] [--time-limit SECONDS] [--json]",
     "Shorten a solution."},
    {"generate", command_generate, 0, 0,
     TAKES(SEED) | TAKES(COUNT) | TAKES(DIFFICULTY) | TAKES(SIZE) | TAKES(BOXES),
     "[--seed S] [--count N] [--difficulty easy|medium|hard] [--size WxH] [--boxes N]",
     "Make new levels, and print them with their solutions."},
    {"beans", command_beans, 0, 1, TAKES(SEED) | TAKES(SKIN) | TAKES(LANG), "[SCENE] [--seed S]",
     "Play Beans, a maze chase."},
    {"snake", command_snake, 0, 0, TAKES(SEED) | TAKES(SKIN) | TAKES(LANG), "[--seed S]",
     "Play Snake."},
};

static const struct {
    const char *name;
    bool is_flag;
    const char *help;
} options[OPTION_KINDS] = {
    [OPTION_LEVEL] = {"--level", false, "which level, counting from 1"},
    [OPTION_MOVES] = {"--moves", false, "l, u, r and d; - reads them from standard input"},
    [OPTION_JSON] = {"--json", true, "print one JSON object a line"},
    [OPTION_TO] = {"--to", false, "the format to write"},
    [OPTION_RLE] = {"--rle", true, "run-length code the boards and moves"},
    [OPTION_OUTPUT] = {"-o", false, "the file to write"},
    [OPTION_SKIN] = {"--skin", false, "a name from `boxman skin list`, a folder, a zip or a sheet"},
    [OPTION_TILE] = {"--tile", false, "pixels a cell (64)"},
    [OPTION_FROM] = {"--from", false, "the skin to copy (warehouse)"},
    [OPTION_LANG] = {"--lang", false, "the window's language"},
    [OPTION_OPTIMAL] = {"--optimal", false, "find a proven shortest solution"},
    [OPTION_FOR] = {"--for", false, "what to have fewer of (moves)"},
    [OPTION_TIME_LIMIT] = {"--time-limit", false, "seconds for each level (10)"},
    [OPTION_MEMORY_LIMIT] = {"--memory-limit", false, "megabytes (512)"},
    [OPTION_THREADS] = {"--threads", false, "how many to search with (1)"},
    [OPTION_SEED] = {"--seed", false, "a whole number; the same seed gives the same result"},
    [OPTION_COUNT] = {"--count", false, "how many levels (1)"},
    [OPTION_DIFFICULTY] = {"--difficulty", false, "by the computed rating (medium)"},
    [OPTION_SIZE] = {"--size", false, "the largest board, walls included"},
    [OPTION_BOXES] = {"--boxes", false, "how many boxes"},
};

const char *option_name(Option option)
{
    return options[option].name;
}

static void print_help(const Command *command)
{
    printf("Usage: boxman %s%s%s\n\n%s\n\n", command->name, *command->name ? " " : "",
           command->usage, command->summary);
    for (int i = 0; i < OPTION_KINDS; i++)
        if (command->options & 1U << i)
            printf("  %-16s%s\n", options[i].name, options[i].help);
    if (*command->name)
        return;
    printf("  %-16s%s\n\nOther commands, each with its own --help:\n", "--version",
           "print the version");
    for (int i = 1; i < COUNT_OF(commands); i++)
        printf("  %-16s%s\n", commands[i].name, commands[i].summary);
    printf(
        "\nFILE may be - for standard input.\nExit status: 0 done; 1 the answer is no; 2 a wrong call or an unreadable file.\n");
}

/* Takes the option at argv[*at], and its value. */
static bool take_option(const Command *command, char **argv, int *at, Call *call)
{
    const char *argument = argv[*at];
    size_t length = strcspn(argument, "=");
    for (int i = 0; i < OPTION_KINDS; i++) {
        if (!(command->options & 1U << i) || strlen(options[i].name) != length ||
            strncmp(argument, options[i].name, length) != 0)
            continue;
        if (options[i].is_flag && argument[length])
            return !complain(STATUS_WRONG, "%s takes no value", options[i].name);
        call->options[i] = options[i].is_flag ? ""
                           : argument[length] ? argument + length + 1
                                              : argv[++*at];
        return call->options[i] || !complain(STATUS_WRONG, "%s needs a value", options[i].name);
    }
    return !complain(STATUS_WRONG, "unknown option %s; see boxman %s%s--help", argument,
                     command->name, *command->name ? " " : "");
}

static Status parse_and_run(const Command *command, char **argv)
{
    Call call = {0};
    int words = 0;
    bool options_ended = false;
    for (int at = 0; argv[at]; at++) {
        const char *argument = argv[at];
        if (options_ended || argument[0] != '-' || !argument[1]) {
            if (words == command->most_words)
                return complain(STATUS_WRONG, "unexpected argument %s; see boxman --help",
                                argument);
            call.words[words++] = argument;
        } else if (string_equals(argument, "--")) {
            options_ended = true;
        } else if (string_equals(argument, "--help") || string_equals(argument, "-h")) {
            print_help(command);
            return STATUS_DONE;
        } else if (string_equals(argument, "--version")) {
            puts("boxman " BOXMAN_VERSION);
            return STATUS_DONE;
        } else if (!take_option(command, argv, &at, &call)) {
            return STATUS_WRONG;
        }
    }
    if (words < command->least_words)
        return complain(STATUS_WRONG, "usage: boxman %s %s", command->name, command->usage);
    return command->run(&call);
}

/* The option that an argument such as "--lang" or "--lang=zh" names, or OPTION_KINDS. */
static Option option_named(const char *argument)
{
    size_t length = strcspn(argument, "=");
    Option option = 0;
    while (option < OPTION_KINDS && (strlen(options[option].name) != length ||
                                     strncmp(argument, options[option].name, length) != 0))
        option++;
    return option;
}

/* Finds the command, which may follow its options as in `--lang zh beans`, and moves it to argv[1].
 */
static const Command *take_command(int argc, char **argv)
{
    int at = 1;
    unsigned given = 0;
    while (at < argc && option_named(argv[at]) < OPTION_KINDS) {
        Option option = option_named(argv[at]);
        given |= 1U << option;
        at += options[option].is_flag || strchr(argv[at], '=') ? 1 : 2;
    }
    for (int i = 1; at < argc && i < COUNT_OF(commands); i++) {
        char *name = argv[at];
        if (!string_equals(name, commands[i].name) ||
            given & ~(commands[i].options | TAKES(LANG) | TAKES(SKIN)))
            continue;
        memmove(argv + 2, argv + 1, (size_t)(at - 1) * sizeof *argv);
        argv[1] = name;
        return &commands[i];
    }
    return &commands[0];
}

int cli_main(int argc, char **argv)
{
    system_survive_size_limits();
    const Command *command = take_command(argc, argv);
    Status status = parse_and_run(command, argv + MIN(argc, *command->name ? 2 : 1));
    if (fflush(stdout) != 0 || ferror(stdout))
        status =
            complain(STATUS_WRONG, "standard output cannot be written (%s)", error_of_system());
    return (int)status;
}
