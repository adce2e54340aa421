#include "ui/main/launch.h"

#include "base/paths.h"
#include "edit/draft.h"
#include "formats/read.h"
#include "mod/mod.h"
#include "play/campaign/campaign.h"
#include "skin/load/skin_load.h"
#include "skin/workshop/art_pack.h"
#include "ui/arcade/beans_view.h"
#include "ui/arcade/snake_view.h"
#include "ui/main/events.h"
#include "ui/main/loop.h"
#include "ui/platform/fade.h"
#include "ui/screens/add_packs.h"
#include "ui/screens/arcade.h"
#include "ui/screens/arcade_menu.h"
#include "ui/screens/legend/legend.h"
#include "ui/screens/levels/levels.h"
#include "ui/screens/play/play.h"
#include "ui/screens/title/title.h"
#include "ui/shell/current_skin.h"
#include "ui/shell/preferences.h"
#include "ui/shell/saving.h"

static Pack *pack_to_launch(App *app, const char *file, ReadOptions read_options)
{
    if (!file)
        return campaign_last_pack(&app->library, app->progress);
    FileInfo info = system_file_info(file);
    Pack *pack;
    if (!string_equals(file, "-") && (info.is_regular || info.is_folder)) {
        pack = library_visit(&app->library, file);
    } else {
        Error error;
        Collection *collection = collection_load_as(file, read_options, &error);
        if (!collection) {
            notify_error(app, &error);
            return NULL;
        }
        pack = library_adopt(&app->library, "Levels", collection);
    }
    pack_set_read_options(pack, read_options);
    return pack;
}

/* A skin is used where it lies, as levels are. False if the file is neither a skin nor art. */
static bool open_pictures(App *app, const char *file)
{
    Contents contents = string_equals(file, "-") ? CONTENTS_OTHER : art_pack_tell_contents(file);
    char *path = system_absolute_path(file);
    if (contents == CONTENTS_SKIN && current_skin_use(app, path))
        notify(app, NOTICE_LASTING,
               _("The skin %s is used until you quit. To keep it, drop it on the window."),
               skin_summarise(path, NULL).name.text);
    if (contents == CONTENTS_ART)
        app_go(app, (Route){.kind = ROUTE_WORKSHOP, .text = path});
    free(path);
    return contents != CONTENTS_OTHER;
}

/* A lone picture that is no skin goes to the workshop. A folder may be a skin in the making. */
static void use_first_skin(App *app, const Launch *launch)
{
    const char *id = launch->skin;
    bool is_art = id && launch->game == LAUNCH_SOKOBAN && system_file_info(id).is_regular &&
                  skin_tell_contents(id) == CONTENTS_ART;
    Strings named = {0}; /* borrowed */
    if (id && !is_art)
        ARRAY_PUSH(&named, (char *)id);
    for (int i = 0; i < launch->skins_over.count; i++)
        ARRAY_PUSH(&named, launch->skins_over.items[i]);
    current_skin_use_all(app, id ? &named : &app->settings.skins);
    ARRAY_FREE(&named);
    if (is_art)
        app_go(app, (Route){.kind = ROUTE_WORKSHOP, .text = id});
}

/* The level counts from 1; 0 is where the player left off. */
static void start_playing(App *app, Pack *pack, int level)
{
    bool playing = level ? play_open(app, pack, level - 1) : play_resume(app, pack);
    if (!playing && pack->collection)
        levels_open(app, &(Route){.pack = pack});
}

/* Its levels are numbered on from one pack to the next, as the commands number them. */
static void open_mod(App *app, const Launch *launch)
{
    PackArray packs = add_packs_of_mod(app, launch->file);
    int at = 0, level = launch->level;
    for (; at + 1 < packs.count && pack_load(packs.items[at]); at++) {
        if (level <= packs.items[at]->collection->entries.count)
            break;
        level -= packs.items[at]->collection->entries.count;
    }
    if (packs.count)
        start_playing(app, packs.items[at], level);
    ARRAY_FREE(&packs);
}

static void open_first_screens(App *app, const Launch *launch)
{
    title_open(app);
    const uint64_t *seed = launch->seeded ? &launch->seed : NULL;
    if (launch->game != LAUNCH_SOKOBAN) {
        arcade_menu_open(app);
        arcade_open(app, launch->game == LAUNCH_BEANS ? &beans_game : &snake_game, launch->file,
                    seed);
        return;
    }
    if (!launch->file && !launch->level)
        return;
    if (launch->file && mod_is_at(launch->file)) {
        open_mod(app, launch);
        return;
    }
    if (launch->file && open_pictures(app, launch->file))
        return;
    if (launch->file && !launch->read_options.legend &&
        !(launch->read_options.encoding && collection_needs_encoding(launch->file)) &&
        legend_open(app, launch->file, false))
        return;
    Pack *pack = pack_to_launch(app, launch->file, launch->read_options);
    if (!pack)
        return;
    start_playing(app, pack, launch->level);
    if (launch->file)
        add_packs_tell_of_reading(app, pack->collection, !launch->read_options.encoding);
}

static void handle_event(void *app, const SDL_Event *event)
{
    events_handle(app, event);
}

/* On the task's own thread. */
static void wake_loop(void)
{
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

App *app_new(const Launch *launch, Error *error)
{
    system_release_large_blocks(); /* pictures as large as the window come and go */
    App *app = NEW(App);
    app->now = app->skin_checked_at = system_seconds();
    app->focused = true;
    app->audio = audio_new();
    app->tasks.wake = wake_loop;
    app->pump = (Pump){.handle = handle_event, .context = app, .has_field = &app->ui.wants_text};
    app->ui = (Ui){.bindings = &app->bindings, .mouse_x = -1, .mouse_y = -1};
    Strings problems = {0};
    app->player = launch->player ? *launch->player : players_last();
    player_load_settings(app->player, &app->settings, &problems);
    preferences_use_language(
        app, string_or(launch->language,
                       setting_info(SETTING_LANGUAGE)->names[app_setting(app, SETTING_LANGUAGE)]));

    bool opened =
        window_open(&app->window, app_setting(app, SETTING_WIDTH), app_setting(app, SETTING_HEIGHT),
                    app_setting(app, SETTING_FULL_SCREEN), error);
    if (opened) {
        app->fade = fade_new(app->window.renderer);
        for (int i = 0; i < problems.count; i++)
            notify(app, NOTICE_PROBLEM, "%s", problems.items[i]);
        preferences_use_keys(app);
        use_first_skin(app, launch);
        saving_start(app);
        if (draft_exists())
            notify(app, NOTICE_LASTING, "%s",
                   _("An unsaved level is waiting. Choose New level to carry on with it."));
        open_first_screens(app, launch);
        loop_ready_top(app); /* only then is it known which world to put on */
        if (!fonts_are_real(app->canvas.fonts))
            notify(app, NOTICE_PROBLEM, "%s",
                   _("No font was found. Install Boxman again for proper text."));
    }
    strings_free(&problems);
    if (!opened)
        app_free(app);
    return opened ? app : NULL;
}

void app_free(App *app)
{
    app->quitting = true;
    while (app->screens.count)
        ARRAY_PUSH(&app->closed, app->screens.items[--app->screens.count]);
    app_free_closed(app);
    pack_job_free(&app->job);
    tasks_free(&app->tasks);
    preferences_save_if_due(app);
    saving_end(app);
    library_change_free(&app->library_change);
    library_free(&app->library);
    audio_free(app->audio);
    current_skin_free(app);
    canvas_free(&app->canvas);
    fade_free(app->fade);
    gamepads_close(&app->gamepads);
    window_close(&app->window);
    settings_free(&app->settings);
    notices_free(&app->notices);
    ARRAY_FREE(&app->routes);
    ARRAY_FREE(&app->screens);
    ARRAY_FREE(&app->closed);
    ARRAY_FREE(&app->ui.stops);
    ARRAY_FREE(&app->ui.targets);
    free(app);
}

bool launch_window(const Launch *launch, Error *error)
{
    App *app = app_new(launch, error);
    if (!app)
        return false;
    loop_turn(app, true);
    window_set_icon(&app->window); /* it need not hold up the first frame */
    while (!app->quitting)
        loop_turn(app, true);
    app_free(app);
    return true;
}
