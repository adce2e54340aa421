/* Showing an outfit and putting it on, for the gallery and a chapter's tally. */
#pragma once

#include "play/campaign/rewards.h"
#include "ui/shell/outfit.h"

int wardrobe_outfit_of(const Reward *reward); /* NO_OUTFIT if it is something else */
void wardrobe_wear(App *app, int outfit);

char *wardrobe_read_portrait(int outfit); /* an SVG, or empty; the caller frees it */
void wardrobe_draw_portrait(Ui *ui, Rect frame, const char *svg);
