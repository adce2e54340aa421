/* Each file is tried here, so that a bad one is named when the skin loads and not when it first
 * plays. What is kept is its bytes: the mixer and the canvas decode them for themselves. */
#include "skin/load/skin_media.h"

#include <SDL_ttf.h>

/* Whether it can be used. The cause is set for any fault, even one that leaves it usable. */
typedef bool Examiner(Slice bytes, Error *cause);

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

static bool examine_wav(Slice bytes, Error *cause)
{
    bool plays = wav_decodes(bytes);
    if (!plays || is_shorter_than_declared(bytes))
        error_set(cause, "%s", plays ? _("the sound is cut short") : _("it is not a WAV sound"));
    return plays;
}

/* Which formats can be decoded is for the mixer to say, when it plays them. */
static bool examine_music(Slice bytes, Error *cause)
{
    if (slice_starts_with_nocase(bytes, "RIFF"))
        return examine_wav(bytes, cause);
    if (slice_starts_with_nocase(bytes, "OggS") || slice_starts_with_nocase(bytes, "ID3") ||
        slice_starts_with_nocase(bytes, "\xFF"))
        return true;
    return error_set(cause, _("it is not WAV, OGG or MP3 music"));
}

static bool examine_font(Slice bytes, Error *cause)
{
    enum { TRIAL_PIXELS = 15 };
    TTF_Init();
    TTF_Font *font = bytes.length ? TTF_OpenFontRW(stream_of(bytes), 1, TRIAL_PIXELS) : NULL;
    bool opens = font != NULL;
    if (opens)
        TTF_CloseFont(font);
    TTF_Quit();
    return opens || error_set(cause, _("it is not a TrueType or OpenType font"));
}

static void take(SkinFiles *files, const char *name, Examiner *examine, Text *field)
{
    Text bytes = {0};
    Error cause = {0};
    if (skin_files_read(files, name, &bytes, &cause) && examine(text_slice(&bytes), &cause)) {
        text_free(field);
        *field = bytes;
    } else {
        text_free(&bytes);
    }
    if (*cause.message)
        skin_files_note_problem(files, 0, name, cause.message);
}

void skin_media_read(SkinFiles *files, bool at_any_depth)
{
    Skin *skin = files->skin;
    for (int i = 0; i < files->names.count; i++) {
        const char *name = files->names.items[i];
        if (!at_any_depth && !skin_files_is_in_root(files, name))
            continue;
        for (Sound sound = 0; sound < SOUND_COUNT; sound++)
            if (name_has_stem(name, sound_names[sound]) && name_has_extension(name, ".wav"))
                take(files, name, examine_wav, &skin->sounds[sound]);
        if (name_has_stem(name, "music") && name_has_extension(name, ".wav .ogg .mp3"))
            take(files, name, examine_music, &skin->music);
        if (name_has_stem(name, "font") && name_has_extension(name, ".ttf .otf"))
            take(files, name, examine_font, &skin->font);
    }
}
