#include "ui/main/commands.h"

#include "edit/pack_install.h"
#include "profile/transfer/export.h"
#include "skin/manage/skin_install.h"
#include "ui/parts/clipboard.h"
#include "ui/parts/picker.h"
#include "ui/screens/add_packs.h"
#include "ui/screens/arcade_menu.h"
#include "ui/screens/backup.h"
#include "ui/screens/daily.h"
#include "ui/screens/editor/editor.h"
#include "ui/screens/endless.h"
#include "ui/screens/help.h"
#include "ui/screens/import.h"
#include "ui/screens/legend/legend.h"
#include "ui/screens/levels/levels.h"
#include "ui/screens/play/play.h"
#include "ui/screens/settings.h"
#include "ui/screens/skins/skins.h"
#include "ui/shell/current_skin.h"
#include "ui/shell/preferences.h"

static void quit(App *app, void *context)
{
    (void)context;
    app->quitting = true;
}

void commands_open_path(App *app, const char *path)
{
    Contents contents = skin_tell_contents(path);
    if (contents == CONTENTS_SKIN)
        current_skin_install(app, path);
    else if (contents == CONTENTS_ART)
        app_go(app, (Route){.kind = ROUTE_WORKSHOP, .text = path});
    else if (!legend_open(app, path, true))
        add_packs_open(app, path);
}

static void open_picked(App *app, void *context, const char *path)
{
    (void)context;
    commands_open_path(app, path);
}

static void paste_levels(App *app)
{
    Collection *pasted = clipboard_levels(app);
    if (!pasted)
        return;
    add_packs_tell_of_reading(app, pasted, false);
    Error error;
    int index;
    Pack *pack = pack_install_pasted(&app->library, pasted, &index, &error);
    if (!pack)
        notice_problem(&app->notices, error.message);
    else if (!play_open(app, pack, index))
        levels_open(app, pack, index);
}

static void export_progress(App *app, void *context, const char *path)
{
    (void)context;
    Error error;
    int levels;
    if (!progress_export(app->progress, path, &levels, &error))
        notice_problem(&app->notices, error.message);
    else
        notice(&app->notices,
               label(translate_plural("%d solved level was written to %s.",
                                      "%d solved levels were written to %s.", levels),
                     levels, path)
                   .text);
}

static void import_progress(App *app, void *context, const char *path)
{
    (void)context;
    import_open(app, path);
}

static void back_up(App *app, void *context, const char *path)
{
    (void)context;
    backup_open(app, path);
}

static void restore(App *app, void *context, const char *path)
{
    (void)context;
    backup_open_restore(app, path);
}

void commands_do(App *app, Action action)
{
    switch (action) {
    case ACTION_BACK:
        app_close_screen(app);
        break;
    case ACTION_TITLE:
        app_close_to_title(app);
        break;
    case ACTION_MAP:
        app_go(app, (Route){.kind = ROUTE_MAP});
        break;
    case ACTION_LIBRARY:
        levels_open_library(app);
        break;
    case ACTION_CHOOSE_LEVEL:
        levels_open(app, NULL, 0);
        break;
    case ACTION_NEW_LEVEL:
        editor_open_new(app, NULL, NULL);
        break;
    case ACTION_MY_PACKS:
        app_go(app, (Route){.kind = ROUTE_MY_PACKS});
        break;
    case ACTION_ARCADE:
        arcade_menu_open(app);
        break;
    case ACTION_ENDLESS:
        endless_open(app);
        break;
    case ACTION_DAILY:
        daily_open(app);
        break;
    case ACTION_HELP:
        help_open(app);
        break;
    case ACTION_SETTINGS:
        settings_open(app);
        break;
    case ACTION_SKINS:
        skins_open(app);
        break;
    case ACTION_PASTE:
        paste_levels(app);
        break;
    case ACTION_OPEN:
        picker_open(app, action_label(action), PICK_LEVELS_OR_ART, open_picked);
        break;
    case ACTION_IMPORT:
        picker_open(app, action_label(action), PICK_LEVELS, import_progress);
        break;
    case ACTION_EXPORT:
        picker_save(app, action_label(action), "boxman-solutions.sok", export_progress);
        break;
    case ACTION_BACKUP:
        picker_save(app, action_label(action), "boxman-backup.zip", back_up);
        break;
    case ACTION_RESTORE:
        picker_open(app, action_label(action), PICK_ZIP, restore);
        break;
    case ACTION_FULL_SCREEN:
        preferences_set(app, SETTING_FULL_SCREEN, !app_setting(app, SETTING_FULL_SCREEN));
        break;
    case ACTION_QUIT:
        confirm_open(app, _("Quit"), _("Quit Boxman?"),
                     store_has_unsaved(progress_store(app->progress))
                         ? _("Some of your progress is not saved yet, and may be lost.")
                         : _("You can carry on from here next time."),
                     quit, NULL);
        break;
    default:
        break;
    }
}
