#include "ui/audio.h"

#include "base/system.h"

#include <SDL_mixer.h>

enum { RATE = 44100, BUFFER_FRAMES = 512, LINGER_MILLISECONDS = 2000 };

struct Audio {
    const Skin *skin;
    SDL_Thread *thread;
    SDL_sem *wake;
    atomic_int wanted, volume; /* a bit for each Sound */
    atomic_bool closing;
    bool tried;
};

static bool open_device(const Audio *audio, Mix_Chunk **chunks)
{
    int muted = system_mute_errors(); /* ALSA complains at length where there is no card */
    bool open = Mix_OpenAudio(RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES) == 0;
    system_unmute_errors(muted);
    for (int i = 0; open && i < SOUND_COUNT; i++) {
        const Text *wav = &audio->skin->sounds[i];
        chunks[i] =
            wav->length ? Mix_LoadWAV_RW(SDL_RWFromConstMem(wav->data, (int)wav->length), 1) : NULL;
    }
    return open;
}

static int run(void *argument)
{
    Audio *audio = argument;
    Mix_Chunk *chunks[SOUND_COUNT];
    while (!audio->closing && SDL_SemWait(audio->wake) == 0 && !audio->closing &&
           open_device(audio, chunks)) {
        do {
            int wanted = atomic_exchange(&audio->wanted, 0);
            Mix_Volume(-1, audio->volume * MIX_MAX_VOLUME / 100);
            for (int i = 0; i < SOUND_COUNT; i++)
                if (wanted & 1 << i && chunks[i])
                    Mix_PlayChannel(i, chunks[i], 0);
        } while ((SDL_SemWaitTimeout(audio->wake, LINGER_MILLISECONDS) == 0 || Mix_Playing(-1)) &&
                 !audio->closing);
        for (int i = 0; i < SOUND_COUNT; i++)
            Mix_FreeChunk(chunks[i]);
        Mix_CloseAudio();
    }
    return 0;
}

Audio *audio_new(const Skin *skin)
{
    Audio *audio = NEW(Audio);
    audio->skin = skin;
    return audio;
}

void audio_free(Audio *audio)
{
    if (audio && audio->wake) {
        audio->closing = true;
        SDL_SemPost(audio->wake);
        SDL_WaitThread(audio->thread, NULL);
        SDL_DestroySemaphore(audio->wake);
    }
    free(audio);
}

void audio_play(Audio *audio, Sound sound, int volume_percent)
{
    if (volume_percent == 0)
        return;
    if (!audio->tried) {
        audio->tried = true;
        int muted = system_mute_errors();
        bool started = SDL_WasInit(SDL_INIT_AUDIO) || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
        system_unmute_errors(muted);
        audio->wake = started ? SDL_CreateSemaphore(0) : NULL;
        if (audio->wake)
            audio->thread = SDL_CreateThread(run, "audio", audio);
    }
    audio->volume = volume_percent;
    if (audio->wake && !atomic_fetch_or(&audio->wanted, 1 << sound))
        SDL_SemPost(audio->wake);
}
