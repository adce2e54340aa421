/* Each file but a shipped one is tried here, so that a bad one is named when the skin loads and not
 * when it first plays. What is kept is its bytes: the mixer and the canvas decode them for
 * themselves. */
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
        error_set(cause, "%s",
                  plays ? _("the sound is cut short") : _("it is not a WAV or OGG sound"));
    return plays;
}

static bool examine_sound(Slice bytes, Error *cause)
{
    return slice_starts_with_nocase(bytes, "OggS") || examine_wav(bytes, cause);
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

static bool take(SkinFiles *files, const char *name, Examiner *examine, Text *field)
{
    Text bytes = {0};
    Error cause = {0};
    bool taken = skin_files_read(files, name, &bytes, &cause) &&
                 (files->is_shipped || examine(text_slice(&bytes), &cause));
    if (taken) {
        files->skin->media_taken++;
        text_free(field);
        *field = bytes;
    } else {
        text_free(&bytes);
    }
    if (*cause.message)
        skin_files_note_problem(files, 0, name, cause.message);
    return taken;
}

static void take_sound(SkinFiles *files, const char *name)
{
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        if (!name_has_stem(name, sound_names[sound]) ||
            !take(files, name, examine_sound, &files->skin->sounds[sound]))
            continue;
        string_take(&files->skin->sound_origins[sound], skin_files_where(files, name));
        if (sound == SOUND_PUSH)
            files->skin->has_custom_push = !files->is_shipped;
    }
}

/* A skin's tracks replace all of its base's. A gap in their numbers is closed. */
static void replace_tracks(Skin *skin, const Text numbered[TRACK_LIMIT])
{
    Tracks tracks = {0};
    for (int i = 0; i < TRACK_LIMIT; i++)
        if (numbered[i].length)
            ARRAY_PUSH(&tracks, numbered[i]);
    if (!tracks.count)
        return;
    ARRAY_FREE_EACH(&skin->tracks, text_free);
    skin->tracks = tracks;
}

void skin_media_read(SkinFiles *files, bool at_any_depth)
{
    Text tracks[TRACK_LIMIT] = {0};
    for (int i = 0; i < files->names.count; i++) {
        const char *name = files->names.items[i];
        if (!at_any_depth && !skin_files_is_in_root(files, name))
            continue;
        if (name_has_extension(name, ".wav .ogg"))
            take_sound(files, name);
        for (int track = 0; name_has_extension(name, ".wav .ogg .mp3") && track < TRACK_LIMIT;
             track++)
            if (name_has_stem(name, skin_track_name(track).text))
                take(files, name, examine_music, &tracks[track]);
        if (name_has_stem(name, "font") && name_has_extension(name, ".ttf .otf"))
            take(files, name, examine_font, &files->skin->font);
    }
    replace_tracks(files->skin, tracks);
}

bool skin_media_plays(Slice bytes, bool is_music, Error *cause)
{
    return is_music ? examine_music(bytes, cause) : examine_sound(bytes, cause);
}

const char *skin_sound_extension(Slice bytes)
{
    if (slice_starts_with_nocase(bytes, "RIFF"))
        return ".wav";
    return slice_starts_with_nocase(bytes, "OggS") ? ".ogg" : ".mp3";
}

Label skin_track_name(int index)
{
    return index ? label("music-%d", index + 1) : label("music");
}
