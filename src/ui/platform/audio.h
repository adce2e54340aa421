/* The skin's sounds. An open device costs CPU even in silence, so a thread opens it for the first
 * sound and closes it after the last; the game never waits for either. A device that will not open
 * is tried again for a later sound. */
#pragma once

#include "render/skin.h"

typedef struct Audio Audio;

Audio *audio_new(const Skin *skin); /* borrows skin */
void audio_free(Audio *audio);
void audio_play(Audio *audio, Sound sound, int volume_percent);
