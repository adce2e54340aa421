#include "ui/parts/wardrobe.h"

#include "base/files.h"
#include "base/paths.h"
#include "ui/shell/current_skin.h"
#include "ui/shell/preferences.h"

int wardrobe_outfit_of(const Reward *reward)
{
    int outfit = NO_OUTFIT;
    while (reward->outfit && outfit_price(outfit) != reward->stars)
        outfit++;
    return outfit;
}

/* Only the worlds' keeper wears outfits, so choosing one goes back to them. */
void wardrobe_wear(App *app, int outfit)
{
    preferences_set(app, SETTING_OUTFIT, outfit);
    current_skin_choose(app, NULL);
}

char *wardrobe_read_portrait(int outfit)
{
    Label file = outfit == NO_OUTFIT
                     ? label("skins/%s/player.svg", SKIN_DEFAULT)
                     : label("outfits/%s/player.svg", setting_info(SETTING_OUTFIT)->names[outfit]);
    char *path = path_shipped(file.text);
    Text svg = {0};
    file_read(path, &svg, NULL); /* its card does without a picture */
    free(path);
    return text_take(&svg);
}

typedef struct {
    const char *svg;
    int size;
} Portrait;

static SDL_Surface *rasterise(void *context)
{
    const Portrait *portrait = context;
    return svg_draw(portrait->svg, portrait->size);
}

void wardrobe_draw_portrait(Ui *ui, Rect frame, const char *svg)
{
    Portrait portrait = {.svg = svg, .size = canvas_pixels(ui->canvas, frame).w};
    canvas_image(ui->canvas, string_hash(svg), frame, rasterise, &portrait);
}
