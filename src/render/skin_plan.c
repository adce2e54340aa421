#include "render/skin_plan.h"

#include "base/label.h"
#include "base/utf8.h"
#include "formats/encoding.h"
#include "formats/ini.h"
#include "render/grid_guess.h"
#include "render/role_guess.h"

enum { LARGEST_PIXEL_ART = 32, USUAL_FPS = 8 };

static const char *const tables[] = {"sprites", "animation", NULL};

static IniKey key_of(const char *section, const char *name)
{
    return (IniKey){.section = section, .name = name, .tables = tables};
}

static int role_named(const char *name)
{
    for (int role = 0; role < SPRITE_COUNT; role++)
        if (string_equals_nocase(name, sprite_names[role]))
            return role;
    return -1;
}

/* The role that a file plays without a line in skin.ini, or -1. */
static int role_by_name(const char *file)
{
    char *stem = path_stem(file);
    int role = path_has_folder(file) ? -1 : role_named(stem);
    free(stem);
    return role;
}

/* Takes `count` numbers off the end of the text, or none if there are fewer. */
static bool take_numbers(Slice *text, int *numbers, int count)
{
    Slice rest = *text;
    for (int i = count - 1; i >= 0; i--) {
        size_t start = rest.length;
        while (start && !strchr(" \t", rest.data[start - 1]))
            start--;
        char *word = slice_copy(slice_from(rest, start));
        bool is_number = string_to_int(word, 0, PICTURE_LIMIT, &numbers[i]);
        free(word);
        if (!is_number)
            return false;
        rest = slice_trim_end((Slice){rest.data, start});
    }
    *text = rest;
    return true;
}

static void read_sprite(RoleChoice *choice, Slice value)
{
    int numbers[4];
    choice->part = (SDL_Rect){0};
    if (take_numbers(&value, numbers, COUNT_OF(numbers)))
        choice->part =
            (SDL_Rect){.x = numbers[0], .y = numbers[1], .w = numbers[2], .h = numbers[3]};
    string_take(&choice->file, value.length ? slice_copy(value) : NULL);
}

static void read_animation(RoleChoice *choice, Slice value)
{
    int numbers[2] = {0};
    if (!take_numbers(&value, numbers, 2) && !take_numbers(&value, numbers, 1))
        return;
    choice->frames = numbers[0];
    choice->fps = value.length ? 0 : numbers[1];
}

/* What is wrong with a line is for the loader to say. */
static bool read_setting(void *context, const IniSetting *setting, Error *cause)
{
    (void)cause;
    SkinPlan *plan = context;
    const char *name = setting->name;
    int role = role_named(name);
    if (role >= 0 && string_equals_nocase(setting->section, "sprites")) {
        read_sprite(&plan->roles[role], slice_of(setting->value));
    } else if (role >= 0 && string_equals_nocase(setting->section, "animation")) {
        read_animation(&plan->roles[role], slice_of(setting->value));
    } else if (string_equals_nocase(name, "name")) {
        string_set(&plan->name, setting->value);
    } else if (string_equals_nocase(name, "author")) {
        string_set(&plan->author, setting->value);
    } else if (string_equals_nocase(name, "licence") || string_equals_nocase(name, "license")) {
        string_set(&plan->licence, setting->value);
        plan->says_license = string_equals_nocase(name, "license");
    } else if (string_equals_nocase(name, "scaling")) {
        plan->pixel_art = string_equals_nocase(setting->value, "pixel");
        plan->scaling_is_chosen = true;
    }
    return true;
}

static SkinPlan *plan_of(const char *ini)
{
    SkinPlan *plan = NEW(SkinPlan);
    Text bytes = {0};
    Strings problems = {0};
    text_add(&bytes, string_or(ini, ""));
    ini_read(&bytes, "", read_setting, plan, &problems);
    strings_free(&problems);
    text_free(&bytes);
    plan->ini = string_copy(ini);
    return plan;
}

static bool is_tile(Sprite role)
{
    return role != SPRITE_BACKDROP && role != SPRITE_BACKGROUND;
}

/* A picture that is named for a role may hold several poses or colours. The first is taken. */
static SDL_Rect first_cell(const ArtPack *pack, const char *file)
{
    Picture picture;
    SheetGrid grid;
    art_pack_decode(pack, file, &picture, NULL);
    bool is_sheet = picture.pixels && grid_guess(picture.pixels, file, &grid);
    picture_free(&picture);
    return is_sheet ? sheet_grid_cell(grid, 0, 0) : (SDL_Rect){0};
}

static void propose(SkinPlan *plan, const ArtPack *pack)
{
    int proposals[SPRITE_COUNT];
    role_guess(&pack->pictures, proposals);
    for (Sprite role = 0; role < SPRITE_COUNT; role++) {
        if (proposals[role] < 0)
            continue;
        const char *file = pack->pictures.items[proposals[role]];
        SDL_Rect part = is_tile(role) ? first_cell(pack, file) : (SDL_Rect){0};
        skin_plan_choose(plan, pack, role, file, part, NULL);
    }
}

static void take_named_files(SkinPlan *plan, const ArtPack *pack)
{
    for (int i = 0; i < pack->pictures.count; i++) {
        int role = role_by_name(pack->pictures.items[i]);
        if (role < 0 || plan->roles[role].file)
            continue;
        plan->roles[role].file = string_copy(pack->pictures.items[i]);
        plan->is_by_name[role] = true;
    }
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
    } else {
        propose(plan, pack);
    }
    if (string_is_empty(plan->name))
        string_take(&plan->name, utf8_printable(slice_of(pack->title)));
    return plan;
}

void skin_plan_free(SkinPlan *plan)
{
    if (!plan)
        return;
    for (int role = 0; role < SPRITE_COUNT; role++)
        free(plan->roles[role].file);
    free(plan->name);
    free(plan->author);
    free(plan->licence);
    free(plan->ini);
    free(plan);
}

static bool put_sprite(Text *ini, Sprite role, const char *file, SDL_Rect part, Error *error)
{
    Text value = {0};
    text_add(&value, file);
    if (!SDL_RectEmpty(&part))
        text_add_format(&value, " %d %d %d %d", part.x, part.y, part.w, part.h);
    bool put = ini_put_text(ini, key_of("sprites", sprite_names[role]), value.data, NULL);
    text_free(&value);
    if (put)
        return true;
    char *printable = utf8_printable(slice_of(file));
    error_set(error, _("skin.ini cannot hold this name; give the file a short, plain one: %s"),
              printable);
    free(printable);
    return false;
}

/* The size is the shorter side, which a strip shares with its frames; 0 for an SVG. */
static bool measure(const ArtPack *pack, const char *file, SDL_Rect part, int *size, Error *error)
{
    Picture picture;
    if (!art_pack_decode(pack, file, &picture, error))
        return false;
    SDL_Rect whole = picture.pixels ? pixels_bounds(picture.pixels) : (SDL_Rect){0};
    picture_free(&picture);
    *size = SDL_RectEmpty(&part) ? MIN(whole.w, whole.h) : MIN(part.w, part.h);
    bool is_inside =
        part.x >= 0 && part.y >= 0 && part.w <= whole.w - part.x && part.h <= whole.h - part.y;
    if (!SDL_RectEmpty(&part) && !is_inside)
        return error_set(error, _("%s: the cell lies outside the picture"), file);
    return true;
}

bool skin_plan_choose(SkinPlan *plan, const ArtPack *pack, Sprite role, const char *file,
                      SDL_Rect part, Error *error)
{
    Text trial = {0};
    int size = 0;
    bool usable =
        put_sprite(&trial, role, file, part, error) && measure(pack, file, part, &size, error);
    text_free(&trial);
    if (!usable)
        return false;
    char *copy = string_copy(file); /* it may be the role's own */
    skin_plan_clear(plan, role);
    plan->roles[role] = (RoleChoice){.file = copy, .part = part};
    if (is_tile(role) && !plan->scaling_is_chosen)
        plan->pixel_art = size && size <= LARGEST_PIXEL_ART;
    return true;
}

void skin_plan_clear(SkinPlan *plan, Sprite role)
{
    free(plan->roles[role].file);
    plan->roles[role] = (RoleChoice){0};
    plan->is_by_name[role] = false;
}

static bool put_text(Text *ini, const char *name, const char *text, const char *before,
                     Error *error)
{
    return string_equals(text, before) ||
           ini_put_text(ini, key_of("skin", name), string_or(text, ""), error);
}

static bool put_role(Text *ini, const SkinPlan *plan, const SkinPlan *before, Sprite role,
                     Error *error)
{
    const RoleChoice *new = &plan->roles[role], *old = &before->roles[role];
    const char *name = sprite_names[role];
    if (new->frames != old->frames || new->fps != old->fps) {
        Label strip = label("%d %d", new->frames, new->fps ? new->fps : USUAL_FPS);
        ini_put(ini, key_of("animation", name), new->frames > 1 ? strip.text : NULL);
    }
    bool is_same = string_equals(new->file, old->file) && SDL_RectEquals(&new->part, &old->part);
    if (is_same || plan->is_by_name[role])
        return true;
    if (new->file)
        return put_sprite(ini, role, new->file, new->part, error);
    ini_put(ini, key_of("sprites", name), NULL);
    return true;
}

bool skin_plan_put(const SkinPlan *plan, Text *ini, Error *error)
{
    SkinPlan *before = plan_of(plan->ini);
    const char *licence = plan->says_license ? "license" : "licence";
    bool put = put_text(ini, "name", plan->name, before->name, error) &&
               put_text(ini, "author", plan->author, before->author, error) &&
               put_text(ini, licence, plan->licence, before->licence, error);
    if (!plan->ini || plan->pixel_art != before->pixel_art)
        ini_put(ini, key_of("skin", "scaling"), plan->pixel_art ? "pixel" : "smooth");
    for (Sprite role = 0; put && role < SPRITE_COUNT; role++)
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
