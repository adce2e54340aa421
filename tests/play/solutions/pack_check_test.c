#include "play/solutions/pack_check.h"
#include "support/packs.h"
#include "support/support.h"

#define SOUND "######\n#@$ .#\n######\n\n"
#define CORNERED "#####\n#$@.#\n#####\n\n"
#define GOALLESS "######\n#@$$.#\n######\n\n"

static const atomic_bool never;

TEST(a_sound_pack_has_no_warning)
{
    assert_null(pack_check(pack_of(SOUND SOUND), &never));
}

TEST(levels_that_cannot_be_played_or_won_are_named)
{
    assert_string_equal(later(pack_check(pack_of(SOUND CORNERED GOALLESS CORNERED), &never)),
                        "Level 3 cannot be played.\nLevels 2, 4 cannot be won.");
}
