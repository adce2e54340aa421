/* Putting the player's settings and skin into effect, and keeping them. */
#include "ui/app.h"

#include "base/files.h"
#include "ui/notices.h"

static const double save_delay = 0.5, retry_delay = 5, watch_interval = 0.5;

int app_setting(const App *app, Setting setting)
{
    return app->settings.values[setting];
}

void app_settings_changed(App *app)
{
    app->settings_due = app->now + save_delay;
    app_redraw(app);
}

void app_change_setting(App *app, Setting setting, int value)
{
    const SettingInfo *info = setting_info(setting);
    value = CLAMP(value, info->low, info->high);
    if (value == app_setting(app, setting))
        return;
    app->settings.values[setting] = value;
    if (setting == SETTING_LANGUAGE)
        app_use_language(app, info->names[value]);
    if (setting == SETTING_VOLUME)
        app_sound(app, SOUND_GOAL);
    app_settings_changed(app);
}

void app_use_language(App *app, const char *language)
{
    if (!translate_use(language))
        notice_problem(app, _("The translation is missing, so the game stays in English."));
}

void app_save_settings_if_due(App *app)
{
    if (app->settings_due == 0)
        return;
    if (app->now >= app->settings_due || app->quitting) {
        char *path = path_user_config("settings.ini");
        Error error;
        bool saved = settings_save(&app->settings, path, &error);
        free(path);
        if (!saved && !app->settings_have_failed)
            notice_problem(app, error.message);
        app->settings_have_failed = !saved;
        app->settings_due = saved ? 0 : app->now + retry_delay;
    }
    if (app->settings_due > 0)
        app_wake_at(app, app->settings_due);
}

bool app_use_skin(App *app, const char *id)
{
    Error error;
    Skin *old = app->skin, *skin = skin_load(id, old, &error);
    if (!skin) {
        notice_problem(app, error.message);
        return false;
    }
    audio_free(app->audio);
    tiles_free(app->tiles);
    double scale = old ? app->canvas.scale : 1;
    canvas_free(&app->canvas);
    skin_free(old);
    app->skin = skin;
    app->tiles = tiles_new(skin);
    app->audio = audio_new(skin);

    app->canvas = canvas_new(app->window.renderer, (Slice){skin->font.data, skin->font.length});
    app->canvas.scale = scale;
    app->canvas.dry = true; /* skins change between frames */
    app->ui.canvas = &app->canvas;
    app->ui.colors = skin->colors;
    notice_problems(app, &skin->problems);
    app_redraw(app);
    return true;
}

bool app_choose_skin(App *app, const char *id)
{
    if (!app_use_skin(app, id))
        return false;
    string_take(&app->settings.skin, strchr(app->skin->id, '/')
                                         ? system_absolute_path(app->skin->id)
                                         : string_copy(app->skin->id));
    app_settings_changed(app);
    return true;
}

void app_watch_skin(App *app)
{
    if (app->now >= app->skin_checked_at + watch_interval * 0.9) {
        app->skin_checked_at = app->now;
        if (skin_changed(app->skin))
            app_use_skin(app, app->skin->id);
    }
    app_wake_at(app, app->skin_checked_at + watch_interval);
}

void app_sound(App *app, Sound sound)
{
    audio_play(app->audio, sound, app_setting(app, SETTING_VOLUME));
}
