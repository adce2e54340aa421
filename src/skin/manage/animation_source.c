#include "skin/manage/animation_source.h"

#include "image/frame_decoder.h"

static bool same_pixels(SDL_Surface *a, SDL_Surface *b)
{
    bool same = a && b && a->w == b->w && a->h == b->h;
    for (int y = 0; same && y < a->h; y++)
        same = memcmp(pixel_at(a, 0, y), pixel_at(b, 0, y), (size_t)a->w * sizeof(Pixel)) == 0;
    return same;
}

static bool same_animation(const Animation *a, const Animation *b)
{
    bool same = a->count == b->count;
    for (int i = 0; same && i < a->count; i++)
        same = a->items[i].milliseconds == b->items[i].milliseconds &&
               same_pixels(a->items[i].picture.pixels, b->items[i].picture.pixels);
    return same;
}

/* Takes the name, which may be NULL. */
static bool try_file(SkinLayer *layer, char *name, const SpriteLine *line,
                     const Animation *animation, AnimationSource *source)
{
    const AnimationLine *strip = skin_ini_animation(&layer->ini, line->role);
    *source = (AnimationSource){
        .name = name, .part = line->has_part ? &line->part : NULL, .strip = strip};
    Cut cut = skin_sprites_cut(&layer->ini, line);
    cut.transparent =
        (SDL_Color){0}; /* the file must give the animation with no help from this key */
    DecodedImage decoded = {0};
    Animation again = {0};
    int64_t pixels_left = PIXEL_LIMIT;
    bool found = name && skin_files_read(&layer->files, name, &source->bytes, NULL) &&
                 frames_decode(text_slice(&source->bytes), &decoded, NULL) &&
                 (!cut.part || frames_have_part(&decoded, *cut.part, NULL)) &&
                 frames_cut(&decoded, cut, &pixels_left, &again, NULL) &&
                 same_animation(&again, animation);
    animation_free(&again);
    decoded_image_free(&decoded);
    if (!found)
        animation_source_free(source);
    return found;
}

bool animation_source_find(SkinLayer *layer, Sprite sprite, const Animation *animation,
                           AnimationSource *source)
{
    for (int i = 0; i < layer->ini.sprites.count; i++) {
        const SpriteLine *line = &layer->ini.sprites.items[i];
        if (line->role.sprite == sprite &&
            try_file(layer, skin_files_find(&layer->files, line->file, NULL), line, animation,
                     source))
            return true;
    }
    for (int i = 0; i < layer->files.names.count; i++) {
        const char *name = layer->files.names.items[i];
        char *stem = path_stem(name);
        SpriteLine whole = {0};
        bool has_role = skin_is_image_name(name) && skin_role_parse(stem, &whole.role);
        free(stem);
        if (has_role && whole.role.sprite == sprite &&
            try_file(layer, string_copy(name), &whole, animation, source))
            return true;
    }
    return false;
}

void animation_source_free(AnimationSource *source)
{
    free(source->name);
    text_free(&source->bytes);
    *source = (AnimationSource){0};
}
