#include "render/skin_layer.h"

#include "base/utf8.h"
#include "formats/ini.h"
#include "render/sheet.h"

#include <ctype.h>

enum { LONGEST_NAME = 40 };

/* Where one sprite comes in two formats, the earlier wins: a painted PNG beats the SVG beside it.
 */
static const char *const image_extensions[] = {".png", ".bmp", ".jpg", ".jpeg", ".svg"};

static int image_rank(const char *name)
{
    int rank = 0;
    while (rank < COUNT_OF(image_extensions) &&
           !string_equals_nocase(path_extension(name), image_extensions[rank]))
        rank++;
    return rank;
}

bool skin_is_image_name(const char *name)
{
    return image_rank(name) < COUNT_OF(image_extensions);
}

static bool is_font_name(const char *name)
{
    return string_equals_nocase(path_name(name), "font.ttf") ||
           string_equals_nocase(path_name(name), "font.otf");
}

static bool is_sound_name(const char *name)
{
    return string_equals_nocase(path_extension(name), ".wav");
}

static bool read_color(const IniSetting *setting, SDL_Color *color, Error *cause)
{
    Slice digits = slice_from(slice_of(setting->value), *setting->value == '#');
    if (digits.length != 6 || !slice_has_only(digits, "0123456789abcdefABCDEF"))
        return error_set(cause, _("%s must be a colour such as #1c2632"), setting->name);
    unsigned long rgb = strtoul(digits.data, NULL, 16);
    *color = pixels_rgb((uint32_t)rgb);
    return true;
}

static bool read_text(const IniSetting *setting, char **field)
{
    if (*setting->value)
        string_take(field, utf8_printable(slice_of(setting->value)));
    return true;
}

static bool read_setting(void *context, const IniSetting *setting, Error *cause)
{
    static const char *const scalings[] = {"smooth", "pixel", NULL};
    static const char *const walls[] = {"flat", "raised", NULL};
    SkinLayer *layer = context;
    const char *name = setting->name;
    if (string_equals_nocase(name, "name"))
        return read_text(setting, &layer->name);
    if (string_equals_nocase(name, "author"))
        return read_text(setting, &layer->author);
    if (string_equals_nocase(name, "licence") || string_equals_nocase(name, "license"))
        return read_text(setting, &layer->licence);
    if (string_equals_nocase(name, "base"))
        return read_text(setting, &layer->base);
    if (string_equals_nocase(name, "scaling")) {
        layer->scaling = ini_choose(setting, scalings, cause);
        return layer->scaling >= 0;
    }
    if (string_equals_nocase(name, "walls")) {
        layer->walls = ini_choose(setting, walls, cause);
        return layer->walls >= 0;
    }
    for (int i = 0; i < COLOR_COUNT; i++)
        if (string_equals_nocase(name, color_names[i]))
            return read_color(setting, &layer->colors[i], cause);
    return error_set(cause, _("there is no setting called %s"), name);
}

static bool read_folder(SkinLayer *layer, Strings *watched, Error *error)
{
    Strings all = {0}, wanted = {0};
    system_list_folder(layer->path, &all);
    for (int i = 0; i < all.count; i++) {
        char *name = all.items[i];
        if (!skin_is_image_name(name) && !is_sound_name(name) && !is_font_name(name) &&
            !string_equals_nocase(name, "skin.ini"))
            continue;
        ARRAY_PUSH(&wanted, name);
        ARRAY_PUSH(watched, path_join(layer->path, name));
    }
    bool read = archive_read_files(layer->path, &wanted, &layer->files, error);
    ARRAY_FREE(&wanted);
    strings_free(&all);
    return read;
}

static bool read_file(SkinLayer *layer, Error *error)
{
    FileInfo info = system_file_info(layer->path);
    if (info.exists && !info.is_regular) /* reading a pipe may never end */
        return error_set(error, _("%s: it is neither a file nor a folder"), layer->path);
    Text bytes = {0};
    if (!file_read(layer->path, &bytes, error))
        return false;
    Slice all = {text_string(&bytes), bytes.length};
    layer->is_sheet = !archive_is_zip(all);
    bool read =
        layer->is_sheet ? sheet_check(all, error) : archive_read_zip(all, &layer->files, error);
    if (layer->is_sheet) {
        ARRAY_PUSH(&layer->files.list, (Member){string_copy(""), bytes});
        layer->files.bytes = bytes.length;
    } else {
        text_free(&bytes);
    }
    if (!read)
        return error_prefix(error, layer->path);
    return true;
}

bool skin_layer_open(SkinLayer *layer, const char *path, Skin *skin, Error *error)
{
    bool is_folder = system_file_info(path).is_folder;
    char *stem = is_folder ? string_copy(path_name(path)) : path_stem(path);
    *layer = (SkinLayer){.path = string_copy(path),
                         .name = utf8_printable(slice_of(stem)),
                         .scaling = -1,
                         .walls = -1};
    free(stem);
    if (!(is_folder ? read_folder(layer, &skin->watched, error) : read_file(layer, error))) {
        skin_layer_close(layer);
        return false;
    }
    for (int i = 0; i < layer->files.list.count; i++) {
        Member *file = &layer->files.list.items[i];
        if (!string_equals_nocase(path_name(file->name), "skin.ini"))
            continue;
        char *where = path_join(path, file->name);
        ini_read(&file->bytes, where, read_setting, layer, &skin->problems);
        free(where);
    }
    return true;
}

void skin_layer_set_aside(SkinLayer *layer)
{
    members_free(&layer->files);
    layer->set_aside = true;
}

void skin_layer_close(SkinLayer *layer)
{
    members_free(&layer->files);
    free(layer->path);
    free(layer->name);
    free(layer->author);
    free(layer->licence);
    free(layer->base);
}

static int edit_distance(const char *a, const char *b)
{
    int row[LONGEST_NAME + 1], length = (int)MIN(strlen(b), LONGEST_NAME);
    for (int j = 0; j <= length; j++)
        row[j] = j;
    for (; *a; a++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int replaced = diagonal + (tolower((unsigned char)*a) != b[j - 1]);
            diagonal = row[j];
            row[j] = MIN(replaced, MIN(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

/* The index of the name that the file bears. Otherwise -1, and a near miss is a problem. */
static int identify(const char *where, const char *const *names, int count, Skin *skin)
{
    char *stem = path_stem(where);
    int nearest = 0, distance = edit_distance(stem, names[0]);
    for (int i = 1; i < count; i++) {
        int other = edit_distance(stem, names[i]);
        if (other < distance)
            nearest = i;
        distance = MIN(distance, other);
    }
    free(stem);
    if (distance == 0)
        return nearest;
    Error note;
    bool near = distance <= 1 + (int)strlen(names[nearest]) / 5 + (strlen(names[nearest]) == 4);
    if (near)
        error_set(&note, _("%s is not used: did you mean %s?"), where, names[nearest]);
    else
        error_set(&note, _("%s is not used"), where);
    ARRAY_PUSH(near ? &skin->problems : &skin->remarks, string_copy(note.message));
    return -1;
}

static void note_problem(Skin *skin, const char *where, Error *cause)
{
    error_prefix(cause, where);
    ARRAY_PUSH(&skin->problems, string_copy(cause->message));
}

typedef struct {
    Picture sprites[SPRITE_COUNT];
    char *origins[SPRITE_COUNT];
} OwnSprites;

static void take_sprite(Slice bytes, const char *where, OwnSprites *own, Skin *skin,
                        const Skin *last_good)
{
    int sprite = identify(where, sprite_names, SPRITE_COUNT, skin);
    if (sprite < 0)
        return;
    Error cause;
    Picture picture;
    if (!picture_decode(bytes, &picture, &cause)) {
        note_problem(skin, where, &cause);
        if (!last_good || !string_equals(last_good->looks[sprite].origin, where))
            return;
        picture = picture_copy(skin_picture(last_good, sprite));
    }
    if (own->origins[sprite] && image_rank(own->origins[sprite]) <= image_rank(where)) {
        picture_free(&picture);
        return;
    }
    picture_free(&own->sprites[sprite]);
    own->sprites[sprite] = picture;
    string_set(&own->origins[sprite], where);
}

static void take_sound(Member *file, const char *where, Skin *skin)
{
    int sound = identify(where, sound_names, SOUND_COUNT, skin);
    Error cause;
    if (sound < 0)
        return;
    if (!slice_starts_with(slice_of(file->bytes.data), "RIFF")) {
        error_set(&cause, _("it is not a WAV sound"));
        note_problem(skin, where, &cause);
        return;
    }
    text_free(&skin->sounds[sound]);
    skin->sounds[sound] = file->bytes;
    file->bytes = (Text){0};
}

/* A folder or zip may hold a sheet in place of sprites: its only image, by no sprite's name. */
static const Member *find_sheet(const SkinLayer *layer)
{
    const Member *sheet = NULL;
    for (int i = 0; i < layer->files.list.count; i++) {
        const Member *file = &layer->files.list.items[i];
        if (!layer->is_sheet && !skin_is_image_name(file->name))
            continue;
        if (sheet)
            return NULL;
        sheet = file;
    }
    char *stem = path_stem(sheet ? sheet->name : "");
    for (int i = 0; sheet && i < SPRITE_COUNT; i++)
        if (edit_distance(stem, sprite_names[i]) <= 3 && !layer->is_sheet)
            sheet = NULL;
    free(stem);
    return sheet && (layer->is_sheet ||
                     sheet_check((Slice){sheet->bytes.data, sheet->bytes.length}, NULL))
               ? sheet
               : NULL;
}

static void drop_family(Skin *skin, Sprite first, Sprite end)
{
    for (Sprite sprite = first; sprite < end; sprite++)
        look_free(&skin->looks[sprite]);
}

static void lay_sprites(OwnSprites *own, Skin *skin)
{
    /* A plain sprite stands for its whole family, or the base's would hide it. */
    if (own->origins[SPRITE_WALL])
        drop_family(skin, SPRITE_WALL, SPRITE_PLAYER);
    if (own->origins[SPRITE_PLAYER])
        drop_family(skin, SPRITE_PLAYER, SPRITE_BEAN);
    for (Sprite sprite = 0; sprite < SPRITE_COUNT; sprite++) {
        if (!own->origins[sprite])
            continue;
        bool stands = sprite >= SPRITE_STAND_FACING && sprite < SPRITE_ON_GOAL_FACING;
        for (Sprite pose = sprite + SOK_DIRECTION_COUNT; stands && pose < SPRITE_WALK;
             pose += SOK_DIRECTION_COUNT)
            drop_family(skin, pose, pose + 1);
        drop_family(skin, sprite, sprite + 1);
        ARRAY_PUSH(&skin->looks[sprite].variants, film_still(own->sprites[sprite]));
        skin->looks[sprite].origin = own->origins[sprite];
    }
}

static void read_again(SkinLayer *layer, Skin *skin)
{
    Error cause;
    Strings watched = {0}; /* the skin has these already */
    bool read = system_file_info(layer->path).is_folder ? read_folder(layer, &watched, &cause)
                                                        : read_file(layer, &cause);
    strings_free(&watched);
    if (read)
        return;
    members_free(&layer->files);
    ARRAY_PUSH(&skin->problems, string_copy(cause.message));
}

void skin_layer_apply(SkinLayer *layer, Skin *skin, const Skin *last_good)
{
    if (layer->set_aside)
        read_again(layer, skin);
    OwnSprites own = {0};
    const Member *sheet = find_sheet(layer);
    for (int i = 0; i < layer->files.list.count; i++) {
        Member *file = &layer->files.list.items[i];
        Slice bytes = {text_string(&file->bytes), file->bytes.length};
        char *where = path_join(layer->path, file->name);
        if (file == sheet) {
            sheet_cut(bytes, own.sprites, skin);
            for (int sprite = 0; sprite < SPRITE_COUNT; sprite++)
                if (picture_exists(&own.sprites[sprite]))
                    own.origins[sprite] = string_copy(where);
        } else if (skin_is_image_name(file->name)) {
            take_sprite(bytes, where, &own, skin, last_good);
        } else if (is_sound_name(file->name)) {
            take_sound(file, where, skin);
        } else if (is_font_name(file->name)) {
            text_truncate(&skin->font, 0);
            text_add_bytes(&skin->font, bytes.data, bytes.length);
        }
        free(where);
    }
    if (layer->walls >= 0 || own.origins[SPRITE_WALL])
        skin->raised_walls = layer->walls == 1;
    if (layer->scaling >= 0)
        skin->pixel_art = layer->scaling == 1;
    for (int i = 0; i < COLOR_COUNT; i++)
        if (layer->colors[i].a)
            skin->colors[i] = layer->colors[i];
    lay_sprites(&own, skin);
}
