#include "ui/platform/audio.h"

#include "base/system.h"
#include "ui/platform/subsystem.h"

#include <SDL_mixer.h>

enum { RATE = 44100, BUFFER_FRAMES = 512, LINGER_MILLISECONDS = 2000 };
static const double retry_seconds = 2;

struct Audio {
    const Skin *skin;
    SDL_Thread *thread;
    SDL_sem *wake;
    atomic_int wanted, volume; /* a bit for each Sound */
    atomic_bool closing;
};

typedef void AlsaHandler(const char *file, int line, const char *function, int code,
                         const char *format, ...);

static void ignore_complaint(const char *file, int line, const char *function, int code,
                             const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)code, (void)format;
}

/* Where there is no card ALSA complains at length, and SDL 3 after it. The library stays loaded,
 * or it would forget the handler. */
static void silence_drivers(void)
{
    void *alsa = SDL_LoadObject("libasound.so.2");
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

static void play_until_quiet(Audio *audio)
{
    Mix_Chunk *chunks[SOUND_COUNT] = {0};
    for (int i = 0; i < SOUND_COUNT; i++) {
        const Text *wav = &audio->skin->sounds[i];
        if (wav->length)
            chunks[i] = Mix_LoadWAV_RW(SDL_RWFromConstMem(wav->data, (int)wav->length), 1);
    }
    for (bool busy = true; busy && !audio->closing;) {
        int wanted = atomic_exchange(&audio->wanted, 0);
        Mix_Volume(-1, audio->volume * MIX_MAX_VOLUME / 100);
        for (int i = 0; i < SOUND_COUNT; i++)
            if (wanted & 1 << i && chunks[i])
                Mix_PlayChannel(i, chunks[i], 0);
        bool woken = SDL_SemWaitTimeout(audio->wake, LINGER_MILLISECONDS) == 0;
        busy = woken || Mix_Playing(-1);
    }
    for (int i = 0; i < SOUND_COUNT; i++)
        Mix_FreeChunk(chunks[i]);
}

static int run(void *argument)
{
    Audio *audio = argument;
    double next_try = 0;
    while (!audio->closing) {
        SDL_SemWait(audio->wake);
        if (audio->closing || system_seconds() < next_try) {
            audio->wanted = 0;
        } else if (open_device()) {
            play_until_quiet(audio);
            Mix_CloseAudio();
        } else {
            audio->wanted = 0;
            next_try = system_seconds() + retry_seconds;
        }
    }
    subsystem_stop(SDL_INIT_AUDIO); /* on Windows it belongs to the thread that started it */
    return 0;
}

Audio *audio_new(const Skin *skin)
{
    Audio *audio = NEW(Audio);
    audio->skin = skin;
    audio->wake = SDL_CreateSemaphore(0);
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
    free(audio);
}

void audio_play(Audio *audio, Sound sound, int volume_percent)
{
    if (volume_percent == 0 || !audio->wake)
        return;
    if (!audio->thread) {
        silence_drivers();
        audio->thread = SDL_CreateThread(run, "audio", audio);
    }
    audio->volume = volume_percent;
    int waiting = atomic_fetch_or(&audio->wanted, 1 << sound);
    if (!waiting)
        SDL_SemPost(audio->wake);
}
