#include "base/languages.h"
#include "render/canvas/fonts.h"
#include "support/support.h"

#ifndef _WIN32
#include <fontconfig/fontconfig.h>
#endif

static uint64_t fingerprint(Face face, const char *text)
{
    Fonts *fonts = fonts_new(slice_of(""));
    assert_true(fonts_are_real(fonts));
    SDL_Surface *line = fonts_draw(fonts, face, text);
    uint64_t print = 0;
    for (int y = 0; y < line->h; y++)
        for (int x = 0; x < line->w; x++)
            print = print * 31 + pixel_at(line, x, y)->a;
    SDL_FreeSurface(line);
    fonts_free(fonts);
    return print;
}

TEST(a_character_that_the_main_font_lacks_is_drawn_from_another)
{
    Face face = {.pixels = 32};
    assert_int_not_equal(fingerprint(face, "关"),
                         fingerprint(face, "卡")); /* not two empty boxes */
    face.bold = true;
    assert_int_not_equal(fingerprint(face, "Boxman"), fingerprint((Face){.pixels = 32}, "Boxman"));
}

TEST(headings_have_a_face_of_their_own)
{
    Face bold = {.pixels = 32, .bold = true};
    Face display = {.pixels = 32, .bold = true, .display = true};
    assert_int_not_equal(fingerprint(display, "Boxman"), fingerprint(bold, "Boxman"));
}

TEST(a_counter_keeps_its_width_as_it_counts)
{
    Fonts *fonts = fonts_new(slice_of(""));
    Face face = {.pixels = 16, .bold = true, .tabular = true};
    for (int number = 101; number < 1000; number += 37)
        assert_int_equal(fonts_measure(fonts, face, later(string_format("%d", number))),
                         fonts_measure(fonts, face, "111"));
    fonts_free(fonts);
}

#ifndef _WIN32 /* the rest is about fontconfig, which is not used there */
/* A fingerprint of the text as drawn on a system that has only these families. `sans` is the one
 * that its rules give for sans-serif. Skips the test if one is not installed. */
static uint64_t drawn_with(const char *const *families, const char *sans, const char *text)
{
    Text rules = {0};
    text_add_format(
        &rules,
        "<fontconfig><dir>/usr/share/fonts</dir><cachedir>/var/cache/fontconfig</cachedir>"
        "<alias><family>sans-serif</family><prefer><family>%s</family></prefer></alias>"
        "<selectfont><rejectfont><pattern><patelt name='outline'><bool>true</bool></patelt>"
        "</pattern></rejectfont><acceptfont>",
        sans);
    for (; *families; families++)
        text_add_format(&rules,
                        "<pattern><patelt name='family'><string>%s</string></patelt></pattern>",
                        *families);
    text_add(&rules, "</acceptfont></selectfont></fontconfig>");
    host_set_variable("FONTCONFIG_FILE",
                      later(system_absolute_path(put_file("fonts.conf", rules.data))));
    text_free(&rules);

    FcConfig *config = FcInitLoadConfigAndFonts();
    bool installed = FcConfigGetFonts(config, FcSetSystem)->nfont > 0;
    FcConfigDestroy(config);
    if (!installed)
        skip_because("the system has no fonts");
    return fingerprint((Face){.pixels = 32}, text);
}

static uint64_t drawn_in(const char *family, const char *text)
{
    return drawn_with((const char *[]){family, NULL}, family, text);
}

TEST(our_typefaces_come_before_the_systems)
{
    assert_int_equal(drawn_in("DejaVu Sans Mono", "Boxman"), drawn_in("DejaVu Serif", "Boxman"));
}

TEST(a_script_that_ours_lack_is_set_in_the_systems_sans_serif)
{
    static const char *const families[] = {"DejaVu Sans Mono", "DejaVu Serif", NULL};
    static const char armenian[] = "Արկղ";
    assert_int_not_equal(drawn_in(families[0], armenian), drawn_in(families[1], armenian));
    for (int i = 0; families[i]; i++)
        assert_int_equal(drawn_with(families, families[i], armenian),
                         drawn_in(families[i], armenian));
}

TEST(chinese_is_set_in_a_simplified_chinese_face)
{
    static const char *const families[] = {"DejaVu Sans", "Noto Sans CJK JP", "Noto Sans CJK TC",
                                           "Noto Sans CJK SC", NULL};
    static const char text[] = "直骨关";
    uint64_t simplified = drawn_in("Noto Sans CJK SC", text);
    assert_int_not_equal(drawn_in("Noto Sans CJK JP", text), simplified);
    assert_int_equal(drawn_with(families, "Noto Sans CJK JP", text), simplified);
}

TEST(chinese_is_bold_only_in_a_family_that_has_a_bold_face)
{
    Face bold = {.pixels = 32, .bold = true};
    uint64_t plain = drawn_in("WenQuanYi Micro Hei", "题");
    assert_int_equal(fingerprint(bold, "题"), plain);
    plain = drawn_in("Noto Sans CJK SC", "题");
    assert_int_not_equal(fingerprint(bold, "题"), plain);
}

TEST(a_system_with_no_fonts_draws_the_same_text_from_the_shipped_one)
{
    uint64_t usual = drawn_in("DejaVu Sans", "Boxman é");
    host_set_variable("FONTCONFIG_FILE",
                      later(system_absolute_path(put_file("none.conf", "<fontconfig/>"))));
    assert_int_equal(fingerprint((Face){.pixels = 32}, "Boxman é"), usual);
    assert_int_not_equal(fingerprint((Face){.pixels = 32, .bold = true}, "Boxman é"), usual);
}

TEST(the_language_in_use_chooses_how_shared_characters_are_shaped)
{
    static const char text[] = "直骨关";
    static char *families[] = {"Noto Sans CJK JP"};
    uint64_t japanese = drawn_in(families[0], text);
    uint64_t simplified = drawn_in("Noto Sans CJK SC", text);

    /* As if a catalogue had been found that asks for this family. */
    Language made_up = *language_with_code("zh");
    made_up.locale = "xx_YY";
    made_up.code = "xx";
    made_up.font_families = (Strings){.items = families, .count = 1};
    ARRAY_PUSH((Languages *)languages_all(), made_up);

    host_set_variable("FONTCONFIG_FILE",
                      NULL); /* the system's own rules must not overrule the language */
    translate_use("xx");
    assert_int_equal(fingerprint((Face){.pixels = 32}, text), japanese);
    translate_use("zh");
    assert_int_equal(fingerprint((Face){.pixels = 32}, text), simplified);
    translate_use("en");
}
#endif
