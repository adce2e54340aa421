/* Records are kept by board, so a board that stopped shipping would orphan them. */
#include "support/packs.h"
#include "support/support.h"

static const uint64_t campaign_of_1_0[] = {
    /* First Steps */
    0x207e063c8002922c,
    0x3c24347fe56bda42,
    0x3503ff0abde84541,
    0x11d580c781ebae78,
    0x336a3fd04cddeb80,
    0x08694004f99d9c70,
    0x007898776a3fc3c3,
    0x02f9c7389e6085bf,
    0x0cea527e3ee36a44,
    0x0fac2e7f5994bf2b,
    0x198f137ebfaac6ed,
    0x03b518784a8f8549,
    0x9185537ad3619cf1,
    0x07d6001859cb5a8f,
    0x3fc600aaa0073839,
    0x043a80c861de5505,
    0x246b3e5d2a5ceb58,
    0x458ecab395c90f0b,
    0x34fe9e5cd3acb5fe,
    0x73cc4a8d3d4470b3,
    0x1a4728d0e8a8001b,
    0x32a946557f3ab93c,
    0x6f277f17da213c04,
    0x6b6224dba96ab63c,
    /* Two of a Kind */
    0x1201c86e1a3d6ddc,
    0x217ab64a5270a24f,
    0x09c8c7518ac7831b,
    0x360fddd6f8752fa7,
    0x4985c0f0613e1c1d,
    0x366e0ef92a970f6b,
    0x09211fbd297239cc,
    0x032053f15e3abaa3,
    0x154225429f82db00,
    0x0c2fe6f5572c7709,
    0x0d064ba892262dad,
    0x01a9064b65bde23d,
    0x1626c00848eb049b,
    0x3bdb3e4cb3f867b9,
    /* Corridors */
    0x4739443df0d2831d,
    0x0335b6cc283a530c,
    0x0b18295ccc330748,
    0x0168794c8d303a5c,
    0x3cd20817cbb47876,
    0x1ad1d03f57955b48,
    0x1fb98666cd16cb9c,
    0x49995a37d9233767,
    0x0cef146275a65eed,
    0x01ba503dc18be35e,
    0x09290e6fc0e6cccc,
    0x46bac6dda1ed46b1,
    0x03011634c8467664,
    0x021cf73f3c703984,
    /* Going Round */
    0x09b6d38bec976462,
    0x04466caaf5e7fe1a,
    0x00295960e449ff6f,
    0x0b6fde603074490a,
    0x0152d7bd4df69340,
    0x326bb15576d14790,
    0x2cda62b752c59576,
    0x087803fc684eb718,
    0x2e7a7d6cf9713bf8,
    0x27b481edfc5592ce,
    0x4017bee6cbe56931,
    0x28ade0217e4acea6,
    0x44d4fb79ea662cc3,
    0x5e85d25d8e8bd87c,
    /* Parking */
    0x0bb4a2aad7ccdc96,
    0x06d747b26952b4f1,
    0x00d4a3671a524f8e,
    0x0205def30e19a161,
    0x0a62b680121f55ad,
    0x27f752b1062b0cc7,
    0x0646a0c47c1a5c8d,
    0x38664a4646d49482,
    0x17fdccf1b4ae3548,
    0x092603773b4704c0,
    0x17e76f207914c0af,
    0x12b06a91daeb1e57,
    0x456fd7d1a561a06f,
    0x035990b970e67ed8,
    /* Goal Order */
    0x3f0b3394286ce71f,
    0x20af514bb739f11b,
    0x57bfe1926316c571,
    0x154fd1309b4b02cf,
    0x00beb43e52a7df9d,
    0x05d4cabf28c5c594,
    0x5f0dd0f0284966bc,
    0x0a0cccbd69d1867d,
    0x376ee3d33faeb6e7,
    0x96bf677da3080a91,
    0x04b7fdf336520aed,
    0x1e13d74a2e8b43bd,
    0x48eb959deceed42d,
    0x11e3ce6107fa8982,
    /* Leaving Home */
    0x0e41db4920979164,
    0x0d3a3d8187346407,
    0x1a31f5069b8d94bd,
    0x257eb5225084f8d0,
    0x1ab488bf9dd68dd2,
    0x0c97288c2f244dfc,
    0x0bace64868e2865f,
    0x1ebbd7f232248512,
    0x108863be6a75381b,
    0x5dbe3234bf52dac6,
    0x15bad6a09ddea678,
    0x9fdf4b75b83c40ff,
    0x129d6553ed1d1ac5,
    0x16ea5fb0260d18ee,
    /* Tight Spaces */
    0x2dafe20d42c87537,
    0x11d7a9b0bc1ce461,
    0x2ec966a984de41f7,
    0x3750bf49ff96e40d,
    0x0a97d141d5864eab,
    0x3a7fb585ca29789c,
    0x06d97176c9283493,
    0x1b01dc2731f14060,
    0x07187724ff74feaa,
    0x2e3d24106a810a17,
    0x209136ca447e74ca,
    0x056ca9ce6addeacd,
    0x1e731e6670d0dd65,
    0x454e965d47b24826,
    /* Master Class */
    0x0898bc69d40e98ff,
    0x24caba1bc3a45b88,
    0x1d97477133ef1c5e,
    0x22f0e11ae76d812d,
    0x060971f424e04fb6,
    0x409846f54f3a9bbb,
    0x17e7bcc2af2be93e,
    0x15cbc4f56317bc8d,
    0x3eb18969fd8b8019,
    0x1da4b0d6833012b8,
    0x323ad3e3309992f9,
    0x0cd896865b24ac78,
    0x0b5530acfeb8f9b9,
    0x0028492aafe32375,
};

static int copies_in(const Collection *pack, uint64_t fingerprint)
{
    int copies = 0;
    for (int i = 0; i < pack->entries.count; i++)
        copies += sok_board_fingerprint(pack->entries.items[i].board) == fingerprint;
    return copies;
}

TEST(every_board_of_the_released_campaign_ships_once)
{
    const Collection *shipped = pack_at(SOURCE_DIR "/levels");
    for (int i = 0; i < COUNT_OF(campaign_of_1_0); i++) {
        int copies = copies_in(shipped, campaign_of_1_0[i]);
        if (copies != 1)
            fail_msg("level %d of 1.0 ships %d times", i + 1, copies);
    }
}
