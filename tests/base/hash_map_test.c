#include "base/hash_map.h"
#include "support/support.h"

TEST(every_key_keeps_its_last_value_while_the_map_grows)
{
    HashMap map = {0};
    assert_int_equal(hash_map_get(&map, 0), 0);
    for (int i = 0; i < 1000; i++) {
        hash_map_put(&map, (uint64_t)i * 17, -1); /* multiples of the first capacity collide */
        hash_map_put(&map, (uint64_t)i * 17, i + 1);
    }
    assert_int_equal(map.count, 1000);
    for (int i = 0; i < 1000; i++) {
        assert_int_equal(hash_map_get(&map, (uint64_t)i * 17), i + 1);
        assert_int_equal(hash_map_get(&map, (uint64_t)i * 17 + 1), 0);
    }
    ARRAY_FREE(&map);
}
