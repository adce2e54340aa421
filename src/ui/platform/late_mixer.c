#include "ui/platform/late_mixer.h"

#include "base/late_library.h"

#ifdef BOXMAN_MIXER_FILE
#define REAL(name) LATE(BOXMAN_MIXER_FILE, name)

/* clang-format off */
/* It comes before all the others, so without the library the game is only silent. */
int Mix_OpenAudio(int frequency, Uint16 format, int channels, int chunksize) {
    if (!late_library_loads(BOXMAN_MIXER_FILE))
        return -1;
    return REAL(Mix_OpenAudio)(frequency, format, channels, chunksize);
}

void Mix_CloseAudio(void) { REAL(Mix_CloseAudio)(); }
Mix_Chunk *Mix_LoadWAV_RW(SDL_RWops *src, int freesrc)
    { return REAL(Mix_LoadWAV_RW)(src, freesrc); }
void Mix_FreeChunk(Mix_Chunk *chunk) { REAL(Mix_FreeChunk)(chunk); }
int Mix_PlayChannelTimed(int channel, Mix_Chunk *chunk, int loops, int ticks)
    { return REAL(Mix_PlayChannelTimed)(channel, chunk, loops, ticks); }
int Mix_Playing(int channel) { return REAL(Mix_Playing)(channel); }
int Mix_Volume(int channel, int volume) { return REAL(Mix_Volume)(channel, volume); }
Mix_Music *Mix_LoadMUS_RW(SDL_RWops *src, int freesrc)
    { return REAL(Mix_LoadMUS_RW)(src, freesrc); }
void Mix_FreeMusic(Mix_Music *music) { REAL(Mix_FreeMusic)(music); }
int Mix_PlayMusic(Mix_Music *music, int loops) { return REAL(Mix_PlayMusic)(music, loops); }
int Mix_PlayingMusic(void) { return REAL(Mix_PlayingMusic)(); }
int Mix_VolumeMusic(int volume) { return REAL(Mix_VolumeMusic)(volume); }
int Mix_FadeOutMusic(int ms) { return REAL(Mix_FadeOutMusic)(ms); }
Mix_Fading Mix_FadingMusic(void) { return REAL(Mix_FadingMusic)(); }
int Mix_HaltMusic(void) { return REAL(Mix_HaltMusic)(); }
/* clang-format on */
#endif
