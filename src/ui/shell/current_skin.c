#include "ui/shell/current_skin.h"

#include "base/system.h"
#include "mod/mod.h"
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

static void remove_at(Strings *ids, int place)
{
    free(ids->items[place]);
    ARRAY_REMOVE(ids, place);
}

static void tell_of_namesake(App *app, const char *id)
{
    char *path = skin_namesake(id);
    if (path && current_skin_place(app, path) < 0)
        notify(
            app, NOTICE_NEWS,
            _("Your skin %s has the name of one of Boxman's. To use yours, choose it in the gallery."),
            id);
    free(path);
}

static Skin *load_with_look(App *app, Error *error)
{
    Strings ids = {0}; /* borrowed */
    int look_place = current_skin_place(app, app->look);
    for (int i = 0; !app->look_is_alone && i < app->skins.count; i++)
        if (i != look_place && skin_summarise(app->skins.items[i], NULL).over_worlds)
            ARRAY_PUSH(&ids, app->skins.items[i]);
    ARRAY_PUSH(&ids, app->look);
    Skin *skin = skin_load_stack(skin_bottom_for_look(app->look).text, &ids, app->skin, error);
    ARRAY_FREE(&ids);
    return skin;
}

/* A mod that is shown as a friend will get it keeps its look. */
static bool wants_high_contrast(const App *app)
{
    return app_setting(app, SETTING_HIGH_CONTRAST) && !(app->look && app->look_is_alone);
}

/* A skin that cannot be opened is left out, and the rest stay on. */
static Skin *load(App *app)
{
    for (int i = app->skins.count - 1; i >= 0; i--)
        if (!outfit_is_earned(app, app->skins.items[i]))
            remove_at(&app->skins, i);
    Error error;
    Skin *skin = NULL;
    if (app->ui.high_contrast)
        skin = skin_load("contrast", NULL, &error);
    else if (app->look)
        skin = load_with_look(app, &error);
    if ((app->ui.high_contrast || app->look) && !skin)
        notify_error(app, &error);
    while (!skin && !(skin = skin_load_stack(app->world, &app->skins, app->skin, &error))) {
        notify_error(app, &error);
        int broken = 0;
        while (broken < app->skins.count - 1 &&
               skin_summarise(app->skins.items[broken], NULL).opens)
            broken++;
        remove_at(&app->skins, broken);
    }
    return skin;
}

void current_skin_reload(App *app)
{
    app->ui.high_contrast = wants_high_contrast(app);
    Skin *old = app->skin, *skin = load(app);
    if (skin->bottom && !(old && string_equals(old->bottom, skin->bottom)))
        tell_of_namesake(app, skin->bottom);
    app->wears_worlds = skin->over_worlds && !app->look;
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

/* Returns whether the skin must be loaded again. */
static bool note_wanted_world(App *app)
{
    const char *wanted = wanted_world(app);
    bool was_alone = app->look_is_alone;
    app->look_is_alone = ARRAY_LAST(&app->screens).type->shows_look_alone;
    if (string_equals(wanted, string_or(app->look, app->world)))
        return app->look && app->look_is_alone != was_alone;
    bool had_look = app->look != NULL;
    string_set(&app->look, skin_is_world(wanted) ? NULL : wanted);
    if (wanted != app->world && (!app->look || !*app->world))
        SDL_strlcpy(app->world, app->look ? SKIN_FIRST_WORLD : wanted, sizeof app->world);
    return app->look || had_look || app->wears_worlds;
}

void current_skin_follow_screens(App *app)
{
    if (app->screens.count &&
        (note_wanted_world(app) || !app->skin || app->ui.high_contrast != wants_high_contrast(app)))
        current_skin_reload(app);
}

/* Before the first screen it is not known which world to put on. */
static void show_change(App *app)
{
    if (!app->screens.count)
        return;
    note_wanted_world(app);
    current_skin_reload(app);
}

static void remember(App *app)
{
    settings_set_skins(&app->settings, &app->skins);
    preferences_changed(app);
}

static int place_in(const Strings *ids, const char *id)
{
    char *path = skin_find(id, NULL, NULL);
    int place = ids->count - 1;
    while (place >= 0 && !(path && skin_is_at(ids->items[place], NULL, path)))
        place--;
    free(path);
    return place;
}

int current_skin_place(const App *app, const char *id)
{
    return place_in(&app->skins, id);
}

void current_skin_use_all(App *app, const Strings *ids)
{
    strings_free(&app->skins);
    for (int i = 0; i < ids->count; i++)
        if (!string_equals(ids->items[i], SKIN_WORLDS))
            ARRAY_PUSH(&app->skins, skin_lasting_id(ids->items[i]));
    show_change(app);
}

bool current_skin_use(App *app, const char *id)
{
    Error error;
    SkinSummary summary = id ? skin_summarise(id, &error) : (SkinSummary){.opens = true};
    if (!summary.opens) {
        notify_error(app, &error);
        return false;
    }
    char *lasting = id ? skin_lasting_id(id) : NULL;
    /* An outfit would hide the player of a whole skin that has just been chosen. */
    bool ends_outfit = id && (!summary.over_worlds || outfit_price(id));
    int old_place = id ? current_skin_place(app, id) : -1;
    for (int i = app->skins.count - 1; i >= 0; i--) {
        const char *on = app->skins.items[i];
        if (i == old_place || (ends_outfit && outfit_price(on)) ||
            (!summary.over_worlds && !skin_summarise(on, NULL).over_worlds))
            remove_at(&app->skins, i);
    }
    if (lasting && app->skins.count >= SKINS_ON_LIMIT) {
        notify(app, NOTICE_PROBLEM, _("At most %d skins can be on at once. Switch one off first."),
               SKINS_ON_LIMIT);
        free(lasting);
        return false;
    }
    /* Or the choice would not be seen. A prize must not cost a player the contrast, though. */
    if (app->screens.count && !(id && outfit_price(id)))
        preferences_set(app, SETTING_HIGH_CONTRAST, false);
    if (lasting) {
        ARRAY_PUSH(&app->skins, lasting);
        for (int i = app->skins.count - 1; i > 0 && !summary.over_worlds; i--) {
            app->skins.items[i] = app->skins.items[i - 1];
            app->skins.items[i - 1] = lasting;
        }
    }
    show_change(app);
    return true;
}

bool current_skin_choose(App *app, const char *id)
{
    if (!current_skin_use(app, id))
        return false;
    remember(app);
    return true;
}

void current_skin_switch_off(App *app, int place)
{
    remove_at(&app->skins, place);
    show_change(app);
    remember(app);
}

void current_skin_swap(App *app, int place, int other)
{
    char *id = app->skins.items[place];
    app->skins.items[place] = app->skins.items[other];
    app->skins.items[other] = id;
    show_change(app);
    remember(app);
}

void current_skin_delete(App *app, const char *id)
{
    Strings *remembered = &app->settings.skins; /* --skin may stand in for them */
    int place = current_skin_place(app, id), remembered_place = place_in(remembered, id);
    bool is_mod = mod_brought_skin(&app->library, id);
    Label name = skin_summarise(id, NULL).name;
    Error error;
    if (!mod_remove(&app->library_change, &app->library, id, &error)) {
        notify_error(app, &error);
        return;
    }
    notify(app, NOTICE_NEWS,
           is_mod ? _("%s and its levels are in the trash. Undo in the library brings them back.")
                  : _("The skin %s is deleted."),
           name.text);
    if (remembered_place >= 0) {
        remove_at(remembered, remembered_place);
        preferences_changed(app);
    }
    if (place >= 0) {
        remove_at(&app->skins, place);
        show_change(app);
    }
}

void current_skin_free(App *app)
{
    tiles_free(app->tiles);
    skin_free(app->skin);
    strings_free(&app->skins);
    free(app->look);
}

void current_skin_install(App *app, const char *path)
{
    Error error;
    char *name = skin_install(path, &error);
    if (!name)
        notify_error(app, &error);
    else if (current_skin_choose(app, name))
        notify(app, NOTICE_NEWS, _("The skin %s is installed."),
               skin_summarise(name, NULL).name.text);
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
