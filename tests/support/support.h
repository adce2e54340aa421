/* What the tests share. A test draws its level in XSB, plays LURD and compares a drawing. */
#pragma once

// clang-format off
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <cmocka.h>
// clang-format on

#include "base/files.h"
#include "base/random.h"
#include "core/game.h"
#include "core/moves.h"
#include "support/host.h"

#define SYSTEM_LEVELS HOST_ROOT "/usr/share/games/cavepacker/maps"
#define SHARED_DIR SOURCE_DIR "/../shared"

/* Defines a test and enters it in the list that main() runs, each in an empty home folder. */
#define TEST(name)                                              \
    static void name(void **state __attribute__((unused)));     \
    __attribute__((constructor)) static void enter_##name(void) \
    {                                                           \
        test_enter(#name, name);                                \
    }                                                           \
    static void name(void **state __attribute__((unused)))

void test_enter(const char *name, CMUnitTestFunction test);

/* The static analyser does not know that cmocka's assertions never return from a failure. */
#define require(condition) ((condition) ? (void)0 : test_fail(#condition, __FILE__, __LINE__))
_Noreturn void test_fail(const char *condition, const char *file, int line);
_Noreturn void skip_because(const char *reason);
void assert_mentions(const char *text, const char *part);
void assert_drawing(const SokPosition *position, const char *board);

/* What these return is freed when the test ends. */
void *later(void *block);
void *later_with(void *block, void (*release)(void *block));
SokLevel *level_of(const char *board);
SokGame *game_of(const char *board);
SokLevel *random_level(Random *random, int most_side, int most_boxes);

const char *put_file(const char *path, const char *text); /* returns the path */
const char *file_text(const char *path);
void play(SokGame *game, const char *letters); /* as separate key presses */
SokVerdict verdict_of(const SokPosition *position, const char *letters);
