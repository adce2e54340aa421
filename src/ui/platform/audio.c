/* Opening a sound device can take seconds, so a thread of its own does it. The window only sets a
 * bit for each sound that it wants, and wakes the thread. That opens the device, plays, and closes
 * it again after two seconds of silence. */
#include "ui/platform/audio.h"

#include "base/system.h"
#include "ui/platform/late_mixer.h"
#include "ui/platform/subsystem.h"

enum { RATE = 44100, BUFFER_FRAMES = 512, LINGER_MILLISECONDS = 2000, FOR_EVER = -1 };
enum { RETRY_MILLISECONDS = 2000, FADE_MILLISECONDS = 300, FADE_CHECK_MILLISECONDS = 30 };
enum { TRACK_CHECK_MILLISECONDS = 250, PREVIEW = SOUND_COUNT /* its bit and its channel */ };

struct Audio {
    SDL_Thread *thread;
    SDL_sem *wake;
    atomic_int wanted; /* a bit for each Sound */
    atomic_int volume, music_volume;
    atomic_bool closing, sound_failed, music_failed, device_lost;

    SDL_mutex *lock; /* for what follows */
    Text sounds[SOUND_COUNT], preview;
    Tracks tracks;
    int sounds_revision, music_revision;
};

/* What the thread has loaded into an open device. */
typedef struct {
    Mix_Chunk *chunks[SOUND_COUNT], *preview;
    Mix_Music *music;
    Text music_file; /* it is decoded as it plays */
    int next_track;
    bool takes_turns;
    int sounds_revision, music_revision;
} Loaded;

typedef void AlsaHandler(const char *file, int line, const char *function, int code,
                         const char *format, ...);

static void ignore_complaint(const char *file, int line, const char *function, int code,
                             const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)code, (void)format;
}

static bool has_alsa_driver(void)
{
    for (int i = 0; i < SDL_GetNumAudioDrivers(); i++)
        if (string_equals(SDL_GetAudioDriver(i), "alsa"))
            return true;
    return false;
}

/* Where there is no card ALSA complains at length, and SDL 3 after it. The library stays loaded,
 * or it would forget the handler. */
static void silence_drivers(void)
{
    void *alsa = has_alsa_driver() ? SDL_LoadObject("libasound.so.2") : NULL;
    int (*set_handler)(AlsaHandler *) = NULL;
    if (alsa)
        *(void **)&set_handler = SDL_LoadFunction(alsa, "snd_lib_error_set_handler");
    if (set_handler)
        set_handler(ignore_complaint);
    SDL_LogSetPriority(SDL_LOG_CATEGORY_AUDIO, SDL_LOG_PRIORITY_CRITICAL);
}

static bool open_device(void)
{
    if (!subsystem_start(SDL_INIT_AUDIO))
        return false;
    if (Mix_OpenAudio(RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES) == 0)
        return true;
    /* So that the next try chooses its driver afresh: a sound server may have started. */
    subsystem_stop(SDL_INIT_AUDIO);
    return false;
}

static SDL_RWops *read_from(const Text *file)
{
    return SDL_RWFromConstMem(file->data, (int)file->length);
}

static void replace(Text *file, Slice bytes)
{
    text_free(file);
    text_add_bytes(file, bytes.data, bytes.length);
}

static void unload_sounds(Loaded *loaded)
{
    for (int i = 0; i < SOUND_COUNT; i++) {
        Mix_FreeChunk(loaded->chunks[i]);
        loaded->chunks[i] = NULL;
    }
}

static void unload_music(Loaded *loaded)
{
    Mix_HaltMusic(); /* or freeing it would wait for a fade */
    Mix_FreeMusic(loaded->music);
    loaded->music = NULL;
    text_free(&loaded->music_file);
}

static void load_sounds(Audio *audio, Loaded *loaded)
{
    unload_sounds(loaded);
    for (int i = 0; i < SOUND_COUNT; i++) {
        if (!audio->sounds[i].length)
            continue;
        loaded->chunks[i] = Mix_LoadWAV_RW(read_from(&audio->sounds[i]), true);
        if (loaded->chunks[i])
            continue;
        text_free(&audio->sounds[i]);
        audio->sound_failed = true;
    }
    loaded->sounds_revision = audio->sounds_revision;
}

static void start_preview(Audio *audio, Loaded *loaded)
{
    Mix_FreeChunk(loaded->preview);
    SDL_LockMutex(audio->lock);
    Text file = audio->preview;
    audio->preview = (Text){0};
    SDL_UnlockMutex(audio->lock);
    loaded->preview = file.length ? Mix_LoadWAV_RW(read_from(&file), true) : NULL;
    if (loaded->preview)
        Mix_PlayChannelTimed(PREVIEW, loaded->preview, 0, FOR_EVER);
    else if (file.length)
        audio->sound_failed = true;
    text_free(&file);
}

static void play_next_track(Audio *audio, Loaded *loaded)
{
    Tracks *tracks = &audio->tracks;
    unload_music(loaded);
    loaded->takes_turns = false;
    while (tracks->count) {
        int track = loaded->next_track % tracks->count;
        replace(&loaded->music_file, text_slice(&tracks->items[track]));
        loaded->music = Mix_LoadMUS_RW(read_from(&loaded->music_file), true);
        if (loaded->music && Mix_PlayMusic(loaded->music, tracks->count > 1 ? 1 : FOR_EVER) == 0) {
            loaded->takes_turns = tracks->count > 1;
            loaded->next_track = track + 1;
            return;
        }
        unload_music(loaded);
        text_free(&tracks->items[track]); /* or every later sound would try it again */
        ARRAY_REMOVE(tracks, track);
        audio->music_failed = true;
    }
}

/* Returns whether the old music is still fading out, before the new. */
static bool load_changes(Audio *audio, Loaded *loaded)
{
    SDL_LockMutex(audio->lock);
    if (loaded->sounds_revision != audio->sounds_revision)
        load_sounds(audio, loaded);
    bool changed = loaded->music_revision != audio->music_revision;
    bool fades = changed && Mix_PlayingMusic();
    if (changed && !fades) {
        loaded->music_revision = audio->music_revision;
        loaded->next_track = 0;
    }
    if ((changed || loaded->takes_turns) && !Mix_PlayingMusic())
        play_next_track(audio, loaded);
    SDL_UnlockMutex(audio->lock);
    if (fades && Mix_FadingMusic() != MIX_FADING_OUT)
        Mix_FadeOutMusic(FADE_MILLISECONDS);
    return fades;
}

/* A device that is unplugged, or whose server dies, stays open and plays to nobody. */
static int watch_device(void *argument, SDL_Event *event)
{
    Audio *audio = argument;
    if (event->type == SDL_AUDIODEVICEREMOVED && !event->adevice.iscapture &&
        event->adevice.which) {
        audio->device_lost = true;
        SDL_SemPost(audio->wake);
    }
    return 0;
}

static void play_until_quiet(Audio *audio)
{
    Loaded loaded = {0};
    audio->device_lost = false;
    SDL_AddEventWatch(watch_device, audio);
    for (bool busy = true; busy && !audio->closing && !audio->device_lost;) {
        int wanted = atomic_exchange(&audio->wanted, 0);
        Mix_Volume(-1, audio->volume * MIX_MAX_VOLUME / 100);
        if (wanted & 1 << PREVIEW)
            start_preview(audio, &loaded);
        Mix_VolumeMusic(Mix_Playing(PREVIEW) ? 0 : audio->music_volume * MIX_MAX_VOLUME / 100);
        bool fades = load_changes(audio, &loaded);
        for (int i = 0; i < SOUND_COUNT; i++)
            if (wanted & 1 << i && loaded.chunks[i])
                Mix_PlayChannelTimed(i, loaded.chunks[i], 0, FOR_EVER);
        Uint32 patience = loaded.takes_turns || Mix_Playing(PREVIEW) ? TRACK_CHECK_MILLISECONDS
                                                                     : LINGER_MILLISECONDS;
        bool woken =
            SDL_SemWaitTimeout(audio->wake, fades ? FADE_CHECK_MILLISECONDS : patience) == 0;
        busy = woken || fades || loaded.takes_turns || Mix_Playing(-1) || Mix_PlayingMusic();
    }
    SDL_DelEventWatch(watch_device, audio);
    Mix_FreeChunk(loaded.preview);
    unload_sounds(&loaded);
    unload_music(&loaded);
}

static int run(void *argument)
{
    Audio *audio = argument;
    double next_try = 0;
    while (!audio->closing) {
        /* No sound may come to prompt another try, and the music must still come back. */
        bool resumes = audio->device_lost && audio->music_volume > 0;
        SDL_SemWaitTimeout(audio->wake, resumes ? RETRY_MILLISECONDS : SDL_MUTEX_MAXWAIT);
        if (audio->closing || system_seconds() < next_try) {
            audio->wanted = 0;
        } else if (open_device()) {
            play_until_quiet(audio);
            Mix_CloseAudio();
            if (audio->device_lost) {
                audio->wanted = 0;
                subsystem_stop(SDL_INIT_AUDIO); /* its link to the server may be dead too */
            }
        } else {
            audio->wanted = 0;
            next_try = system_seconds() + RETRY_MILLISECONDS / 1000.0;
        }
    }
    subsystem_stop(SDL_INIT_AUDIO); /* on Windows it belongs to the thread that started it */
    return 0;
}

Audio *audio_new(void)
{
    Audio *audio = NEW(Audio);
    audio->wake = SDL_CreateSemaphore(0);
    audio->lock = SDL_CreateMutex();
    return audio;
}

void audio_free(Audio *audio)
{
    if (!audio)
        return;
    audio->closing = true;
    SDL_SemPost(audio->wake);
    SDL_WaitThread(audio->thread, NULL);
    SDL_DestroySemaphore(audio->wake);
    SDL_DestroyMutex(audio->lock);
    for (int i = 0; i < SOUND_COUNT; i++)
        text_free(&audio->sounds[i]);
    ARRAY_FREE_EACH(&audio->tracks, text_free);
    text_free(&audio->preview);
    free(audio);
}

static void wake(Audio *audio)
{
    if (!audio->wake || !audio->lock)
        return;
    if (!audio->thread) {
        silence_drivers();
        audio->thread = SDL_CreateThread(run, "audio", audio);
    }
    SDL_SemPost(audio->wake);
}

void audio_use_sounds(Audio *audio, const Skin *skin)
{
    SDL_LockMutex(audio->lock);
    for (int i = 0; i < SOUND_COUNT; i++)
        replace(&audio->sounds[i], text_slice(&skin->sounds[i]));
    audio->sounds_revision++;
    SDL_UnlockMutex(audio->lock);
}

void audio_play(Audio *audio, Sound sound, int volume_percent)
{
    if (volume_percent == 0)
        return;
    audio->volume = volume_percent;
    int waiting = atomic_fetch_or(&audio->wanted, 1 << sound);
    if (!waiting)
        wake(audio);
}

void audio_preview(Audio *audio, Slice file, int volume_percent)
{
    if (!file.length && !audio->thread)
        return;
    SDL_LockMutex(audio->lock);
    replace(&audio->preview, file);
    SDL_UnlockMutex(audio->lock);
    audio->volume = volume_percent;
    audio->wanted |= 1 << PREVIEW;
    wake(audio);
}

void audio_use_music(Audio *audio, const Tracks *tracks, int volume_percent)
{
    int count = volume_percent ? tracks->count : 0;
    audio->music_volume = volume_percent;
    SDL_LockMutex(audio->lock);
    bool changed = count != audio->tracks.count;
    for (int i = 0; !changed && i < count; i++)
        changed = !slices_equal(text_slice(&tracks->items[i]), text_slice(&audio->tracks.items[i]));
    if (changed) {
        ARRAY_FREE_EACH(&audio->tracks, text_free);
        for (int i = 0; i < count; i++) {
            ARRAY_PUSH(&audio->tracks, (Text){0});
            replace(&audio->tracks.items[i], text_slice(&tracks->items[i]));
        }
        audio->music_revision++;
    }
    SDL_UnlockMutex(audio->lock);
    if (changed || count)
        wake(audio);
}

bool audio_sound_failed(Audio *audio)
{
    return atomic_exchange(&audio->sound_failed, false);
}

bool audio_music_failed(Audio *audio)
{
    return atomic_exchange(&audio->music_failed, false);
}
