#include "ui/shell/current_skin.h"

#include "base/system.h"
#include "play/campaign/chapters.h"
#include "skin/load/skin_finder.h"
#include "skin/load/skin_load.h"
#include "skin/manage/skin_install.h"
#include "skin/workshop/skin_originals.h"
#include "ui/platform/fade.h"
#include "ui/shell/music.h"
#include "ui/shell/outfit.h"
#include "ui/shell/preferences.h"

static const double watch_interval = 0.5;

/* The old one holds pictures of the old skin. Its fonts are kept if they will do, because finding
 * those of another script is slow. */
static void renew_canvas(App *app, Slice own_font)
{
    Canvas old = app->canvas;
    bool keeps_fonts = old.fonts && fonts_prefer(old.fonts, own_font);
    app->canvas = canvas_new(app->window.renderer, keeps_fonts ? old.fonts : fonts_new(own_font));
    app->canvas.dry = true; /* skins change between frames */
    app->ui.canvas = &app->canvas;
    if (old.fonts)
        app->canvas.scale = old.scale;
    if (keeps_fonts)
        old.fonts = NULL;
    canvas_free(&old);
}

void current_skin_tell_problems(App *app, const Skin *skin)
{
    enum { ROOM = 3 };
    int count = skin->problems.count, told = count > ROOM ? ROOM - 1 : count;
    for (int i = 0; i < told; i++)
        notify(app, NOTICE_PROBLEM, "%s", skin->problems.items[i]);
    if (told < count)
        notify(app, NOTICE_PROBLEM,
               _("The skin has %d more problems. To list them, run: boxman skin check"),
               count - told);
}

static bool put_on(App *app, const char *id, bool with_outfit)
{
    Error error;
    Skin *old = app->skin, *skin = skin_load(id, old, &error);
    if (!skin) {
        notify_error(app, &error);
        return false;
    }
    const char *outfit = with_outfit ? outfit_to_wear(app) : NULL;
    if (outfit)
        skin_dress(skin, outfit);
    tiles_free(app->tiles);
    renew_canvas(app, text_slice(&skin->font));
    skin_free(old);
    system_release_small_blocks();
    app->skin = skin;
    app->tiles = tiles_new(skin);
    music_use_sounds(app);
    music_follow(app);

    app->ui.colors = skin->colors;
    current_skin_tell_problems(app, skin);
    fade_start(app->fade);
    app_redraw(app);
    return true;
}

/* Over screens that do not care, the world stays as it is. */
static const char *wanted_world(App *app)
{
    for (int i = app->screens.count - 1; i >= 0; i--) {
        Screen screen = app->screens.items[i];
        const char *world =
            screen.type->world ? screen.type->world(app, screen.state) : screen.world;
        if (world)
            return world;
    }
    return string_or(app->world, chapter_world_for(NULL));
}

void current_skin_follow_screens(App *app)
{
    if (!app->wears_worlds || !app->screens.count)
        return;
    const char *world = wanted_world(app);
    if (string_equals(world, app->world))
        return;
    app->world = world;
    if (!put_on(app, world, true))
        put_on(app, SKIN_DEFAULT, true);
}

bool current_skin_use(App *app, const char *id)
{
    if (id && !put_on(app, id, false))
        return false;
    app->wears_worlds = !id;
    app->world = NULL;
    current_skin_follow_screens(app);
    return true;
}

void current_skin_reload(App *app)
{
    put_on(app, app->skin->id, app->wears_worlds);
}

bool current_skin_choose(App *app, const char *id)
{
    if (!current_skin_use(app, id))
        return false;
    string_take(&app->settings.skin, id ? skin_lasting_id(app->skin->id) : NULL);
    preferences_changed(app);
    return true;
}

void current_skin_install(App *app, const char *path)
{
    Error error;
    char *name = skin_install(path, &error);
    if (!name)
        notify_error(app, &error);
    else if (current_skin_choose(app, name))
        notify(app, NOTICE_NEWS, _("The skin %s is installed."), app->skin->name);
    free(name);
}

void current_skin_watch(App *app)
{
    if (app->now >= app->skin_checked_at + watch_interval * 0.9) {
        app->skin_checked_at = app->now;
        skin_originals_follow(app->skin);
        if (skin_changed(app->skin))
            current_skin_reload(app);
    }
    music_report(app);
    app_wake_at(app, app->skin_checked_at + watch_interval);
}
