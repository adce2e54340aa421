#include "skin/load/skin_media.h"

#include <SDL_ttf.h>

typedef enum { MEDIA_WHOLE, MEDIA_CUT_SHORT, MEDIA_JUNK } Condition;
typedef Condition Examiner(Slice bytes, Error *cause);

static SDL_RWops *stream_of(Slice bytes)
{
    return SDL_RWFromConstMem(bytes.data, (int)bytes.length);
}

static bool wav_decodes(Slice bytes)
{
    SDL_AudioSpec format;
    Uint8 *samples = NULL;
    Uint32 length = 0;
    if (!bytes.length || !SDL_LoadWAV_RW(stream_of(bytes), 1, &format, &samples, &length))
        return false;
    SDL_FreeWAV(samples);
    return length > 0;
}

/* SDL would say so only under a hint, and the audio thread reads the hints without a lock. */
static bool is_shorter_than_declared(Slice wav)
{
    enum { HEADER = 8, UNKNOWN_LENGTH = 0x7FFF0000 /* and more, from a recorder that streams */ };
    Uint32 declared;
    memcpy(&declared, wav.data + HEADER - sizeof declared, sizeof declared);
    declared = SDL_SwapLE32(declared);
    return declared < UNKNOWN_LENGTH && declared > wav.length;
}

static Condition examine_wav(Slice bytes, Error *cause)
{
    bool plays = wav_decodes(bytes);
    if (plays && !is_shorter_than_declared(bytes))
        return MEDIA_WHOLE;
    error_set(cause, "%s", plays ? _("the sound is cut short") : _("it is not a WAV sound"));
    return plays ? MEDIA_CUT_SHORT : MEDIA_JUNK;
}

/* Which formats can be decoded is for the mixer to say, when it plays them. */
static Condition examine_music(Slice bytes, Error *cause)
{
    if (slice_starts_with_nocase(bytes, "RIFF"))
        return examine_wav(bytes, cause);
    if (slice_starts_with_nocase(bytes, "OggS") || slice_starts_with_nocase(bytes, "ID3") ||
        slice_starts_with_nocase(bytes, "\xFF"))
        return MEDIA_WHOLE;
    error_set(cause, _("it is not WAV, OGG or MP3 music"));
    return MEDIA_JUNK;
}

static Condition examine_font(Slice bytes, Error *cause)
{
    enum { TRIAL_PIXELS = 15 };
    TTF_Init();
    TTF_Font *font = bytes.length ? TTF_OpenFontRW(stream_of(bytes), 1, TRIAL_PIXELS) : NULL;
    Condition condition = font ? MEDIA_WHOLE : MEDIA_JUNK;
    if (font)
        TTF_CloseFont(font);
    else
        error_set(cause, _("it is not a TrueType or OpenType font"));
    TTF_Quit();
    return condition;
}

static void take(SkinFiles *files, const char *name, Examiner *examine, Text *field)
{
    Text bytes = {0};
    Error cause;
    bool read = skin_files_read(files, name, &bytes, &cause);
    Condition condition = read ? examine(text_slice(&bytes), &cause) : MEDIA_JUNK;
    if (condition != MEDIA_WHOLE)
        skin_files_note_problem(files, name, &cause);
    if (condition == MEDIA_JUNK) {
        text_free(&bytes);
        return;
    }
    text_free(field);
    *field = bytes;
}

static bool is_named(const char *name, const char *stem, const char *extension)
{
    Slice file = slice_of(path_name(name));
    return slice_starts_with_nocase(file, stem) &&
           string_equals_nocase(file.data + strlen(stem), extension);
}

void skin_media_read(SkinFiles *files, bool at_any_depth)
{
    Skin *skin = files->skin;
    for (int i = 0; i < files->names.count; i++) {
        const char *name = files->names.items[i];
        if (!at_any_depth && !skin_files_is_in_root(files, name))
            continue;
        for (Sound sound = 0; sound < SOUND_COUNT; sound++)
            if (is_named(name, sound_names[sound], ".wav"))
                take(files, name, examine_wav, &skin->sounds[sound]);
        if (is_named(name, "music", ".wav") || is_named(name, "music", ".ogg") ||
            is_named(name, "music", ".mp3"))
            take(files, name, examine_music, &skin->music);
        if (is_named(name, "font", ".ttf") || is_named(name, "font", ".otf"))
            take(files, name, examine_font, &skin->font);
    }
}
