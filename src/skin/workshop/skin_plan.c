#include "skin/workshop/skin_plan.h"

#include "base/label.h"
#include "base/utf8.h"
#include "formats/bytes/encoding.h"
#include "formats/bytes/ini.h"
#include "skin/load/common_sheet.h"
#include "skin/load/skin_ini.h"
#include "skin/load/strip_guess.h"
#include "skin/workshop/role_guess.h"

enum { LARGEST_PIXEL_ART = 32, USUAL_FPS = 8, SECOND_MS = 1000, MAGENTA = 0xFF00FF };

static const char *const tables[] = {"sprites", "animation", NULL};

static IniKey key_of(const char *section, const char *name)
{
    return (IniKey){.section = section, .name = name, .tables = tables};
}

RoleChoice *skin_plan_role(SkinPlan *plan, Sprite role, int variant)
{
    return variant ? &plan->variants[role][variant - 1] : &plan->roles[role];
}

static const RoleChoice *choice_for(const SkinPlan *plan, Role role)
{
    return role.variant ? &plan->variants[role.sprite][role.variant - 1]
                        : &plan->roles[role.sprite];
}

static void take_lines(SkinPlan *plan, const SkinIni *ini)
{
    for (int i = 0; i < ini->sprites.count; i++) {
        const SpriteLine *line = &ini->sprites.items[i];
        if (line->role.variant < PLAN_VARIANTS)
            *skin_plan_role(plan, line->role.sprite, line->role.variant) =
                (RoleChoice){.file = string_copy(line->file), .part = line->part};
    }
    for (int i = 0; i < ini->animations.count; i++) {
        const AnimationLine *line = &ini->animations.items[i];
        if (line->role.variant >= PLAN_VARIANTS)
            continue;
        RoleChoice *choice = skin_plan_role(plan, line->role.sprite, line->role.variant);
        choice->frames = line->frames;
        choice->gap = line->gap;
        choice->fps = (SECOND_MS + line->milliseconds / 2) / line->milliseconds;
    }
}

/* What is wrong with a line is for the loader to say. */
static SkinPlan *plan_of(const char *text)
{
    Text bytes = {0};
    Strings problems = {0};
    text_add(&bytes, string_or(text, ""));
    SkinIni ini = skin_ini_read(&bytes, "", &problems);
    SkinPlan *plan = NEW(SkinPlan);
    plan->ini = string_copy(text);
    plan->name = string_copy(ini.name);
    plan->author = string_copy(ini.author);
    plan->licence = string_copy(ini.licence);
    plan->pixel_art = ini.scaling == 1;
    bool is_switched_off = ini.names_transparent && !ini.transparent.a;
    plan->key_color = is_switched_off ? pixels_rgb(MAGENTA) : ini.transparent;
    plan->is_keyed = ini.transparent.a;
    plan->key_is_chosen = ini.names_transparent;
    plan->on_common_sheet = ini.common_sheet;
    take_lines(plan, &ini);
    skin_ini_free(&ini);
    strings_free(&problems);
    text_free(&bytes);
    return plan;
}

static bool is_tile(Sprite role)
{
    return role != SPRITE_BACKDROP && role != SPRITE_BACKGROUND;
}

static void take_named_files(SkinPlan *plan, const ArtPack *pack)
{
    for (int i = 0; i < pack->pictures.count; i++) {
        const char *file = pack->pictures.items[i];
        char *stem = path_stem(file);
        Role role;
        bool is_named = !path_has_folder(file) && skin_role_parse(stem, &role);
        free(stem);
        if (!is_named || role.variant >= PLAN_VARIANTS || choice_for(plan, role)->file)
            continue;
        RoleChoice *choice = skin_plan_role(plan, role.sprite, role.variant);
        choice->file = string_copy(file);
        choice->is_by_name = true;
    }
}

bool skin_plan_has_choices(const SkinPlan *plan)
{
    for (Sprite role = 0; role < SPRITE_COUNT; role++)
        if (plan->roles[role].file)
            return true;
    return false;
}

/* In the folder of a saved skin, a GIF is a preview and a role's name is that role. */
static bool may_name_a_sheet(const char *name)
{
    char *stem = path_stem(name);
    Role role;
    bool names_a_role = skin_role_parse(stem, &role);
    free(stem);
    return !names_a_role && !string_equals_nocase(path_extension(name), ".gif");
}

/* A square crate or a wall of bricks can pass for four rows of tiles. */
static bool suggests_a_role(const Strings *names)
{
    int proposals[SPRITE_COUNT];
    role_guess(names, proposals);
    for (Sprite role = 0; role < SPRITE_COUNT; role++)
        if (proposals[role] >= 0)
            return true;
    return false;
}

static void recognise_sheet(SkinPlan *plan, const ArtPack *pack)
{
    const char *name = pack->pictures.items[0];
    if (pack->pictures.count > 1 || !may_name_a_sheet(name) || suggests_a_role(&pack->pictures))
        return;
    Text bytes = {0};
    Picture sheet = {0};
    plan->on_common_sheet = art_pack_read(pack, name, &bytes, NULL) &&
                            sheet_check_file(name, text_slice(&bytes), NULL) &&
                            picture_decode_raw(text_slice(&bytes), &sheet, NULL);
    if (plan->on_common_sheet && !plan->scaling_is_chosen)
        plan->pixel_art = sheet_tiles(sheet.pixels).width <= LARGEST_PIXEL_ART;
    plan->scaling_is_chosen |= plan->on_common_sheet;
    picture_free(&sheet);
    text_free(&bytes);
}

SkinPlan *skin_plan_new(const ArtPack *pack)
{
    Text ini = {0};
    const char *ini_name = art_pack_ini_name(pack);
    if (ini_name && art_pack_read(pack, ini_name, &ini, NULL))
        encoding_normalize(&ini);
    SkinPlan *plan = plan_of(ini_name ? text_string(&ini) : NULL);
    text_free(&ini);
    if (ini_name) {
        take_named_files(plan, pack);
        plan->scaling_is_chosen = true; /* by its base, if not by a line */
    }
    if (!skin_plan_has_choices(plan))
        recognise_sheet(plan, pack);
    if (string_is_empty(plan->name))
        string_take(&plan->name, utf8_printable(slice_of(pack->title)));
    return plan;
}

void skin_plan_free(SkinPlan *plan)
{
    if (!plan)
        return;
    for (Sprite role = 0; role < SPRITE_COUNT; role++)
        for (int variant = 0; variant < PLAN_VARIANTS; variant++)
            skin_plan_clear_variant(plan, role, variant);
    free(plan->name);
    free(plan->author);
    free(plan->licence);
    free(plan->music);
    free(plan->ini);
    free(plan);
}

static bool put_sprite(Text *ini, Role role, const char *file, SDL_Rect part, Error *error)
{
    Text value = {0};
    text_add(&value, file);
    if (!SDL_RectEmpty(&part))
        text_add_format(&value, " %d %d %d %d", part.x, part.y, part.w, part.h);
    bool put = ini_put_text(ini, key_of("sprites", skin_role_name(role).text), value.data, NULL);
    text_free(&value);
    if (put)
        return true;
    char *printable = utf8_printable(slice_of(file));
    error_set(error, _("skin.ini cannot hold this name; give the file a short, plain one: %s"),
              printable);
    free(printable);
    return false;
}

/* Art with no alpha often has magenta where nothing is to be drawn. */
static bool is_keyed(SDL_Surface *pixels, SDL_Color key)
{
    enum { LEAST_SHARE = 100 };
    int keyed = 0, all = pixels->w * pixels->h;
    for (int y = 0; y < pixels->h; y++) {
        for (int x = 0; x < pixels->w; x++) {
            Pixel pixel = *pixel_at(pixels, x, y);
            if (pixel.a != SDL_ALPHA_OPAQUE)
                return false;
            keyed += pixel.r == key.r && pixel.g == key.g && pixel.b == key.b;
        }
    }
    return keyed > all / LEAST_SHARE && keyed < all;
}

typedef struct {
    SDL_Rect whole; /* empty for an SVG */
    bool is_keyed;
} Measures;

static bool measure(const ArtPack *pack, const char *file, SDL_Rect part, Measures *measures,
                    Error *error)
{
    Picture picture;
    if (!art_pack_decode(pack, file, &picture, error))
        return false;
    SDL_Rect whole = picture.pixels ? pixels_bounds(picture.pixels) : (SDL_Rect){0};
    *measures =
        (Measures){.whole = whole,
                   .is_keyed = picture.pixels && is_keyed(picture.pixels, pixels_rgb(MAGENTA))};
    picture_free(&picture);
    bool is_inside =
        part.x >= 0 && part.y >= 0 && part.w <= whole.w - part.x && part.h <= whole.h - part.y;
    if (!SDL_RectEmpty(&part) && !is_inside)
        return error_set(error, _("%s: the cell lies outside the picture"), file);
    return true;
}

bool skin_plan_choose_variant(SkinPlan *plan, const ArtPack *pack, Sprite role, int variant,
                              const char *file, SDL_Rect part, Error *error)
{
    Role wanted = {.sprite = role, .variant = variant}, read;
    Label name = skin_role_name(wanted);
    if (!skin_role_parse(name.text, &read) || !skin_roles_equal(read, wanted))
        return error_set(error, _("%s is the name of another role"), name.text);
    Text trial = {0};
    Measures measures = {0};
    bool usable = put_sprite(&trial, wanted, file, part, error) &&
                  measure(pack, file, part, &measures, error);
    text_free(&trial);
    if (!usable)
        return false;
    RoleChoice chosen = {.file = string_copy(file), .part = part}; /* it may be the role's own */
    bool is_whole = SDL_RectEmpty(&part);
    if (is_whole && !string_equals_nocase(path_extension(file), ".gif"))
        chosen.frames = strip_guess(role, measures.whole);
    if (is_tile(role) && measures.is_keyed && !plan->key_is_chosen) {
        plan->key_color = pixels_rgb(MAGENTA);
        plan->is_keyed = true;
    }
    /* A strip shares its shorter side with its frames. */
    int size = is_whole ? MIN(measures.whole.w, measures.whole.h) : MIN(part.w, part.h);
    skin_plan_clear_variant(plan, role, variant);
    *skin_plan_role(plan, role, variant) = chosen;
    if (is_tile(role) && !plan->scaling_is_chosen)
        plan->pixel_art = size && size <= LARGEST_PIXEL_ART;
    return true;
}

bool skin_plan_choose(SkinPlan *plan, const ArtPack *pack, Sprite role, const char *file,
                      SDL_Rect part, Error *error)
{
    return skin_plan_choose_variant(plan, pack, role, 0, file, part, error);
}

bool skin_plan_set_frames(SkinPlan *plan, const ArtPack *pack, Sprite role, int variant, int frames,
                          int gap, Error *error)
{
    RoleChoice *choice = skin_plan_role(plan, role, variant);
    SDL_Rect part = choice->part;
    bool is_whole = SDL_RectEmpty(&part);
    if (!is_whole) {
        int before = MAX(choice->frames, 1);
        int cell = MAX((part.w - choice->gap * (before - 1)) / before, 1);
        part.w = cell * frames + gap * (frames - 1);
    }
    Measures measures;
    if (!measure(pack, choice->file, (SDL_Rect){0}, &measures, error))
        return false;
    if (!is_whole && part.w > measures.whole.w - part.x)
        return error_set(error, _("%d frames would run off the right edge of the sheet."), frames);
    choice->part = part;
    choice->frames = frames > 1 ? frames : 0;
    choice->gap = frames > 1 && !is_whole ? gap : 0;
    return true;
}

void skin_plan_clear_variant(SkinPlan *plan, Sprite role, int variant)
{
    RoleChoice *choice = skin_plan_role(plan, role, variant);
    free(choice->file);
    *choice = (RoleChoice){0};
}

void skin_plan_clear(SkinPlan *plan, Sprite role)
{
    skin_plan_clear_variant(plan, role, 0);
}

static bool put_text(Text *ini, const char *name, const char *text, const char *before,
                     Error *error)
{
    return string_equals(text, before) ||
           ini_put_text(ini, key_of("skin", name), string_or(text, ""), error);
}

static bool put_role(Text *ini, const SkinPlan *plan, const SkinPlan *before, Role role,
                     Error *error)
{
    const RoleChoice *chosen = choice_for(plan, role), *old = choice_for(before, role);
    Label name = skin_role_name(role);
    if (chosen->frames != old->frames || chosen->fps != old->fps || chosen->gap != old->gap) {
        int fps = chosen->fps ? chosen->fps : USUAL_FPS;
        Label strip = chosen->gap ? label("%d %d %d", chosen->frames, fps, chosen->gap)
                                  : label("%d %d", chosen->frames, fps);
        ini_put(ini, key_of("animation", name.text), chosen->frames > 1 ? strip.text : NULL);
    }
    bool is_same =
        string_equals(chosen->file, old->file) && SDL_RectEquals(&chosen->part, &old->part);
    if (is_same || chosen->is_by_name)
        return true;
    if (chosen->file)
        return put_sprite(ini, role, chosen->file, chosen->part, error);
    ini_put(ini, key_of("sprites", name.text), NULL);
    return true;
}

bool skin_plan_put(const SkinPlan *plan, Text *ini, Error *error)
{
    SkinPlan *before = plan_of(plan->ini);
    if (!string_equals(plan->licence, before->licence))
        ini_put(ini, key_of("skin", "license"), NULL); /* its other spelling */
    bool put = put_text(ini, "name", plan->name, before->name, error) &&
               put_text(ini, "author", plan->author, before->author, error) &&
               put_text(ini, "licence", plan->licence, before->licence, error);
    if (!plan->ini || plan->pixel_art != before->pixel_art)
        ini_put(ini, key_of("skin", "scaling"), plan->pixel_art ? "pixel" : "smooth");
    if (plan->on_common_sheet && !before->on_common_sheet)
        ini_put(ini, key_of("skin", "common_sheet"), "yes");
    SDL_Color key = plan->key_color;
    if (key.a && (plan->is_keyed != before->is_keyed || !before->key_is_chosen))
        ini_put(ini, key_of("skin", "transparent"),
                plan->is_keyed ? label("#%02x%02x%02x", key.r, key.g, key.b).text : "none");
    for (Sprite sprite = 0; sprite < SPRITE_COUNT; sprite++)
        for (Role role = {.sprite = sprite}; put && role.variant < PLAN_VARIANTS; role.variant++)
            put = put_role(ini, plan, before, role, error);
    skin_plan_free(before);
    return put;
}

char *skin_plan_ini(const SkinPlan *plan, Error *error)
{
    Text ini = {0};
    text_add(&ini, string_or(plan->ini, ""));
    if (skin_plan_put(plan, &ini, error))
        return text_take(&ini);
    text_free(&ini);
    return NULL;
}
