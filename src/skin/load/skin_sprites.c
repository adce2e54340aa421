/* A role gets its picture in the first of three ways that gives it one:
 *
 *     1. a line under [sprites] in skin.ini      take_listed()
 *     2. a file that is named for the role       take_named()
 *     3. its place in a Common sheet             take_sheet()
 *
 * The result is this layer's alone. skin_sprites_lay() then puts it over the base's, and removes
 * those of the base that would hide it: a new plain wall must not vanish behind the old joined
 * ones. */
#include "skin/load/skin_sprites.h"

#include "image/gif.h"
#include "skin/load/badge.h"
#include "skin/load/common_sheet.h"
#include "skin/load/sheet_content.h"

typedef struct {
    SkinFiles *files;
    const SkinIni *ini;
    const Skin *last_good;
    OwnSprites *own;
    int64_t pixels_left;
    bool is_offered[SPRITE_COUNT][VARIANT_LIMIT]; /* a line or a file is for it, if a broken one */
} SpriteReader;

static Animation *animation_of(OwnSprites *own, Role role)
{
    return &own->animations[role.sprite][role.variant];
}

static void set_origin(SpriteReader *reader, Role role, const char *name)
{
    if (role.variant == 0)
        string_take(&reader->own->origins[role.sprite], skin_files_where(reader->files, name));
}

static void keep_last_good(SpriteReader *reader, Role role, const char *name)
{
    if (!reader->last_good)
        return;
    const SpriteArt *art = &reader->last_good->sprites[role.sprite];
    char *where = skin_files_where(reader->files, name);
    bool was_there = role.variant ? string_equals(reader->last_good->id, reader->files->skin->id)
                                  : string_equals(art->origin, where);
    free(where);
    if (!was_there || role.variant >= art->variants.count)
        return;
    const Animation *good = &art->variants.items[role.variant];
    for (int i = 0; i < good->count; i++)
        ARRAY_PUSH(animation_of(reader->own, role),
                   (Frame){.picture = picture_copy(&good->items[i].picture),
                           .milliseconds = good->items[i].milliseconds});
    set_origin(reader, role, name);
}

static void note_undrawn(const SpriteReader *reader, const char *name, const char *svg)
{
    char *undrawn = svg ? svg_undrawn(svg) : NULL;
    if (!undrawn)
        return;
    skin_files_note_problem(
        reader->files, 0, name,
        label(
            _("these are not drawn: %s. Use paths and colours such as #ff8800, or save it as a PNG"),
            undrawn)
            .text);
    Skin *skin = reader->files->skin;
    ARRAY_PUSH(&skin->blemishes, string_copy(ARRAY_LAST(&skin->problems)));
    free(undrawn);
}

/* Decoding an SVG is only a trial, which a shipped one is spared: they lie under every skin, and
 * most are never drawn. */
static bool open_image(SpriteReader *reader, const char *name, int line, Animation *decoded)
{
    Text bytes = {0};
    Error cause;
    bool read = skin_files_read(reader->files, name, &bytes, &cause);
    bool is_shipped_svg = reader->files->is_shipped && string_equals(path_extension(name), ".svg");
    if (read && is_shipped_svg && strstr(text_string(&bytes), "</svg"))
        *decoded = animation_still((Picture){.svg = text_take(&bytes)});
    else if (read && frames_decode(text_slice(&bytes), decoded, &cause))
        note_undrawn(reader, name, decoded->items[0].picture.svg);
    else
        skin_files_note_problem(reader->files, line, name, cause.message);
    text_free(&bytes);
    return decoded->count > 0;
}

static void remark_on_strip(const SpriteReader *reader, const Animation *decoded, const char *name,
                            const SpriteLine *wanted)
{
    const SDL_Surface *pixels = decoded->items[0].picture.pixels;
    if (!pixels || decoded->count > 1)
        return;
    int frames =
        strip_guess(wanted->role.sprite, wanted->has_part ? wanted->part : pixels_bounds(pixels));
    if (!frames)
        return;
    char *where = skin_files_where(reader->files, name);
    ARRAY_PUSH(&reader->files->skin->remarks,
               string_format(
                   _("%s looks like a strip of frames; if it is, write %s = %d under [animation]"),
                   where, skin_role_name(wanted->role).text, frames));
    free(where);
}

FrameCut skin_sprites_cut(const SkinIni *ini, const SpriteLine *line)
{
    const AnimationLine *strip = skin_ini_animation(ini, line->role);
    FrameCut cut = {.part = line->has_part ? &line->part : NULL,
                    .transparent = ini->transparent,
                    .largest_side = PICTURE_LARGEST_KEPT};
    if (strip) {
        cut.frames = strip->frames;
        cut.milliseconds = strip->milliseconds;
        cut.gap = strip->gap;
    }
    if (line->role.sprite == SPRITE_BACKDROP) {
        cut.transparent = (SDL_Color){0};
        cut.largest_side = BACKDROP_LARGEST_KEPT;
    }
    return cut;
}

static bool cut_role(SpriteReader *reader, const Animation *decoded, const char *name,
                     const SpriteLine *wanted)
{
    Error cause;
    if (wanted->has_part && !frames_have_part(decoded, wanted->part, &cause)) {
        skin_files_note_problem(reader->files, wanted->line, name, cause.message);
        return false;
    }
    const AnimationLine *strip = skin_ini_animation(reader->ini, wanted->role);
    FrameCut cut = skin_sprites_cut(reader->ini, wanted);
    if (!frames_cut(decoded, cut, &reader->pixels_left, animation_of(reader->own, wanted->role),
                    &cause)) {
        skin_files_note_problem(reader->files, strip ? strip->line : wanted->line, name,
                                cause.message);
        return false;
    }
    if (!strip)
        remark_on_strip(reader, decoded, name, wanted);
    set_origin(reader, wanted->role, name);
    return true;
}

/* File by file, so that each is decoded once and only one is in memory. */
static void take_listed(SpriteReader *reader)
{
    const SpriteLine *lines = reader->ini->sprites.items;
    int count = reader->ini->sprites.count;
    Strings names = {0};
    for (int i = 0; i < count; i++) {
        Error cause;
        char *name = skin_files_find(reader->files, lines[i].file, &cause);
        if (!name)
            skin_files_note_problem(reader->files, lines[i].line, NULL, cause.message);
        ARRAY_PUSH(&names, name);
        reader->is_offered[lines[i].role.sprite][lines[i].role.variant] = true;
    }
    for (int first = 0; first < count; first++) {
        const char *name = names.items[first];
        if (!name || skin_files_was_read(reader->files, name))
            continue;
        Animation decoded = {0};
        bool opened = open_image(reader, name, lines[first].line, &decoded);
        for (int i = first; i < count; i++) {
            if (!string_equals(names.items[i], name))
                continue;
            bool taken = opened && cut_role(reader, &decoded, name, &lines[i]);
            if (!taken)
                keep_last_good(reader, lines[i].role, name);
        }
        animation_free(&decoded);
    }
    strings_free(&names);
}

static bool is_moving_gif(const SpriteReader *reader, const char *name)
{
    Text bytes = {0};
    bool moves = skin_files_read(reader->files, name, &bytes, NULL) &&
                 gif_outline(text_slice(&bytes)).frames > 1;
    text_free(&bytes);
    return moves;
}

static void take_file(SpriteReader *reader, const char *name, Role role)
{
    if (role.variant >= VARIANT_LIMIT) {
        skin_files_note_problem(
            reader->files, 0, name,
            label(_("a sprite may have at most %d variants"), VARIANT_LIMIT).text);
        return;
    }
    reader->is_offered[role.sprite][role.variant] = true;
    if (animation_of(reader->own, role)->count)
        return;
    Animation decoded = {0};
    bool taken = open_image(reader, name, 0, &decoded) &&
                 cut_role(reader, &decoded, name, &(SpriteLine){.role = role});
    if (!taken)
        keep_last_good(reader, role, name);
    animation_free(&decoded);
}

/* A zip's sprites may lie at any depth, unless it is a pack from which skin.ini picks. */
static bool goes_by_name(const SpriteReader *reader, const char *name)
{
    const SkinFiles *files = reader->files;
    bool is_in_reach = !reader->ini->sprites.count || skin_files_is_in_root(files, name);
    return is_in_reach && files->kind != SOURCE_PICTURE && !skin_files_was_read(files, name);
}

/* Where one role comes in two formats, the earlier wins: a painted PNG beats the SVG beside it. But
 * a GIF that moves beats them all, so GIFs have two turns. */
static void take_named(SpriteReader *reader)
{
    static const char *const formats[] = {".gif", ".png", ".bmp", ".jpg", ".jpeg", ".svg", ".gif"};
    for (int turn = 0; turn < COUNT_OF(formats); turn++) {
        for (int i = 0; i < reader->files->names.count; i++) {
            const char *name = reader->files->names.items[i];
            Role role;
            bool has_turn = string_equals_nocase(path_extension(name), formats[turn]);
            if (!has_turn || !goes_by_name(reader, name) || !skin_role_of_file(name, &role))
                continue;
            bool moves = name_has_extension(name, ".gif") && is_moving_gif(reader, name);
            if (turn == 0 && !moves)
                skin_files_forget(reader->files, name); /* until the last turn */
            else
                take_file(reader, name, role);
        }
    }
}

/* A skin may have a sheet in place of sprites: its only picture that is named for no sprite of the
 * board. A GIF beside it is a preview. */
static const char *find_sheet(const SkinFiles *files)
{
    if (files->kind == SOURCE_PICTURE)
        return files->names.items[0];
    const char *sheet = NULL;
    for (int i = 0; i < files->names.count; i++) {
        const char *name = files->names.items[i];
        Role role;
        if (!skin_is_image_name(name) || name_has_extension(name, ".gif"))
            continue;
        bool has_role = skin_role_of_file(name, &role);
        if (has_role && (role.sprite == SPRITE_BACKDROP || role.sprite == SPRITE_PROP))
            continue;
        if (sheet || has_role)
            return NULL;
        sheet = name;
    }
    return sheet;
}

/* A wall or a player of the skin's own would not be seen under the sheet's joins or poses. */
static bool would_hide_a_pick(const SkinIni *ini, Sprite sprite)
{
    for (int i = 0; i < ini->sprites.count; i++) {
        Role picked = ini->sprites.items[i].role;
        if (!picked.variant && skin_sprites_hides(sprite, picked.sprite))
            return true;
    }
    return false;
}

static void take_sheet(SpriteReader *reader)
{
    SkinFiles *files = reader->files;
    const char *name = find_sheet(files);
    bool is_picked_from = reader->ini->sprites.count && files->kind == SOURCE_PICTURE;
    if (!name)
        return;
    if (reader->ini->common_sheet != 1 && (is_picked_from || skin_files_was_read(files, name)))
        return;
    Text bytes = {0};
    Picture sprites[SPRITE_COUNT] = {0};
    bool read = skin_files_read(files, name, &bytes, NULL);
    SDL_Surface *sheet = read ? sheet_decode(name, text_slice(&bytes), NULL) : NULL;
    if (sheet)
        sheet_cut(sheet, sprites, files->skin);
    else
        skin_files_forget(files, name);
    SDL_FreeSurface(sheet);
    text_free(&bytes);
    for (Sprite sprite = 0; sprite < SPRITE_COUNT; sprite++) {
        Role role = {.sprite = sprite};
        bool is_replaced =
            animation_of(reader->own, role)->count || would_hide_a_pick(reader->ini, sprite);
        if (is_replaced)
            picture_free(&sprites[sprite]);
        if (!picture_exists(&sprites[sprite]))
            continue;
        *animation_of(reader->own, role) = animation_still(sprites[sprite]);
        set_origin(reader, role, name);
    }
}

/* A lone box.png keeps the base's box on a goal, but one that skin.ini picks does not. */
static bool picks_a_box(const SkinIni *ini)
{
    for (int i = 0; i < ini->sprites.count; i++)
        if (ini->sprites.items[i].role.sprite == SPRITE_BOX)
            return true;
    return false;
}

void skin_sprites_derive_box_on_goal(OwnSprites *own)
{
    if (!own->origins[SPRITE_BOX] || own->origins[SPRITE_BOX_ON_GOAL])
        return;
    skin_sprites_drop(own, SPRITE_BOX_ON_GOAL);
    for (int variant = 0; variant < VARIANT_LIMIT; variant++) {
        const Animation *box = &own->animations[SPRITE_BOX][variant];
        for (int i = 0; i < box->count; i++)
            ARRAY_PUSH(&own->animations[SPRITE_BOX_ON_GOAL][variant],
                       (Frame){.picture = badge_box(&box->items[i].picture),
                               .milliseconds = box->items[i].milliseconds});
    }
    own->origins[SPRITE_BOX_ON_GOAL] = string_copy(own->origins[SPRITE_BOX]);
}

static void note_idle_animations(const SpriteReader *reader)
{
    for (int i = 0; i < reader->ini->animations.count; i++) {
        const AnimationLine *strip = &reader->ini->animations.items[i];
        bool is_offered = reader->is_offered[strip->role.sprite][strip->role.variant];
        if (!is_offered && !animation_of(reader->own, strip->role)->count)
            skin_files_note_problem(reader->files, strip->line, NULL,
                                    label(_("the skin has no %s of its own to animate"),
                                          skin_role_name(strip->role).text)
                                        .text);
    }
}

OwnSprites *skin_sprites_read(SkinFiles *files, const SkinIni *ini, const Skin *last_good)
{
    SpriteReader reader = {.files = files,
                           .ini = ini,
                           .last_good = last_good,
                           .own = NEW(OwnSprites),
                           .pixels_left = PIXEL_LIMIT};
    take_listed(&reader);
    take_named(&reader);
    take_sheet(&reader);
    if (picks_a_box(ini))
        skin_sprites_derive_box_on_goal(reader.own);
    note_idle_animations(&reader);
    return reader.own;
}

void skin_sprites_drop(OwnSprites *own, Sprite sprite)
{
    for (int variant = 0; variant < VARIANT_LIMIT; variant++)
        animation_free(&own->animations[sprite][variant]);
    string_set(&own->origins[sprite], NULL);
}

void skin_sprites_free(OwnSprites *own)
{
    for (Sprite sprite = 0; sprite < SPRITE_COUNT; sprite++)
        skin_sprites_drop(own, sprite);
    free(own);
}

static bool is_facing(Sprite sprite, Sprite first)
{
    return sprite >= first && sprite < first + SOK_DIRECTION_COUNT;
}

bool skin_sprites_hides(Sprite special, Sprite plain)
{
    bool is_step =
        is_facing(special, SPRITE_WALK_1_FACING) || is_facing(special, SPRITE_WALK_2_FACING);
    bool same_way = ((int)special - (int)plain) % SOK_DIRECTION_COUNT == 0;
    if (plain == SPRITE_WALL)
        return special > SPRITE_WALL && special <= SPRITE_WALL_CAP;
    if (plain == SPRITE_PLAYER)
        return special > SPRITE_PLAYER && special <= SPRITE_CHEER;
    if (plain == SPRITE_WALK)
        return is_step || is_facing(special, SPRITE_WALK_FACING);
    if (plain == SPRITE_PUSH)
        return is_facing(special, SPRITE_PUSH_FACING);
    if (is_facing(plain, SPRITE_STAND_FACING))
        return same_way && special > plain && special < SPRITE_WALK;
    if (is_facing(plain, SPRITE_WALK_1_FACING) || is_facing(plain, SPRITE_WALK_2_FACING))
        return same_way && is_facing(special, SPRITE_WALK_FACING);
    return false;
}

void skin_sprites_lay(OwnSprites *own, Skin *skin)
{
    for (Sprite sprite = 0; sprite < SPRITE_COUNT; sprite++)
        for (Sprite other = 0; own->origins[sprite] && other < SPRITE_COUNT; other++)
            if (other == sprite || skin_sprites_hides(other, sprite))
                sprite_art_free(&skin->sprites[other]);
    /* Variants with no first of their own join the base's. */
    for (Sprite sprite = 0; sprite < SPRITE_COUNT; sprite++) {
        SpriteArt *art = &skin->sprites[sprite];
        for (int variant = 0; variant < VARIANT_LIMIT; variant++) {
            Animation *animation = &own->animations[sprite][variant];
            if (!animation->count || art->variants.count == VARIANT_LIMIT)
                continue;
            ARRAY_PUSH(&art->variants, *animation);
            *animation = (Animation){0};
        }
        if (own->origins[sprite])
            string_set(&art->origin, own->origins[sprite]);
    }
}
