#include "ui/screens/add_packs.h"

#include "base/system.h"
#include "edit/pack_install.h"
#include "mod/mod.h"
#include "ui/parts/page.h"

enum { FEW_PACKS = 8 }; /* which are added at once, with no dialog */
static const double seconds_between_frames = 0.05;

typedef struct {
    char *path;
    PackInstall install;
    bool ended; /* done, failed or stopped */
} Adding;

void add_packs_tell_of_reading(App *app, const Collection *collection, bool guessed_encoding)
{
    if (collection && collection->warning)
        notify(app, NOTICE_PROBLEM, "%s", collection->warning);
    if (!collection || !collection->encoding || !guessed_encoding)
        return;
    notify(app, NOTICE_LASTING,
           _("This file was read as %s. If its text looks wrong, start Boxman with "
             "the file and --encoding NAME."),
           collection->encoding);
}

static void tell_of_adding(App *app, Pack *first, int count)
{
    pack_load(first);
    int levels = first->collection ? first->collection->entries.count : 0;
    const char *one = translate_plural("“%s” is in your library, with %d level.",
                                       "“%s” is in your library, with %d levels.", levels);
    const char *many =
        translate_plural("%d pack is in your library.", "%d packs are in your library.", count);
    if (count == 1)
        notify(app, NOTICE_NEWS, one, pack_name(first), levels);
    else
        notify(app, NOTICE_NEWS, many, count);
}

/* The library's copies are clean UTF-8, so only the packs as they were read can tell this. */
static void tell_of_packs(App *app, const Collections *packs)
{
    Collection *all = collection_new();
    for (int i = 0; i < packs->count; i++) {
        collection_note_encoding(all, packs->items[i]->encoding);
        if (!all->warning)
            all->warning = string_copy(packs->items[i]->warning);
    }
    add_packs_tell_of_reading(app, all, true);
    collection_free(all);
}

/* At the end it shows the first pack, if `may_show`. */
static void store_for_a_moment(App *app, Adding *adding, bool may_show)
{
    PackInstall *install = &adding->install;
    double deadline = system_seconds() + seconds_between_frames;
    Error error;
    do {
        pack_install_store_next(install, &app->library);
        adding->ended = pack_install_is_done(install);
    } while (!adding->ended && system_seconds() < deadline);
    if (!adding->ended)
        return;
    if (!pack_install_is_whole(install, &error))
        notify_error(app, &error);
    int stored = install->stored.count;
    if (stored)
        tell_of_adding(app, install->stored.items[0], stored);
    tell_of_packs(app, &install->packs);
    /* A file that could not be copied can still be played where it lies. */
    Pack *pack = stored ? install->stored.items[0] : library_visit(&app->library, adding->path);
    if (may_show)
        app_go(app, (Route){.kind = ROUTE_LEVELS, .pack = pack});
}

static void adding_frame(App *app, void *state)
{
    enum { BAR = 8, LINE = 22 };
    Adding *adding = state;
    const PackInstall *install = &adding->install;
    Ui *ui = &app->ui;
    Rect content = ui_dialog(ui, _("Adding packs…"), 380, BAR + LINE + BUTTON_HEIGHT);
    ui_progress_bar(ui, cut_top(&content, BAR),
                    (double)install->stored.count / install->packs.count);
    Rect foot = cut_bottom(&content, BUTTON_HEIGHT);
    if (key_button_from_right(app, &foot, ACTION_BACK, ICON_NONE, _("Stop"), BUTTON_PLAIN)) {
        adding->ended = true;
        app_close_screen(app);
    }
    ui_text(ui, foot, 14, COLOR_MUTED, ALIGN_LEFT,
            label("%d / %d", install->stored.count, install->packs.count).text);
}

/* Another file that is dropped meanwhile may cover or close the dialog. The work goes on. */
static void adding_tick(App *app, void *state)
{
    Adding *adding = state;
    if (!adding->ended) {
        store_for_a_moment(app, adding, app_is_top(app, adding));
        app_redraw(app);
        app_wake_at(app, app->now);
    }
    if (adding->ended && app_is_top(app, adding))
        app_close_screen(app);
}

static void adding_close(App *app, void *state)
{
    Adding *adding = state;
    while (!adding->ended && !app->quitting)
        store_for_a_moment(app, adding, false);
    pack_install_free(&adding->install);
    free(adding->path);
}

PackArray add_packs_of_mod(App *app, const char *path)
{
    notices_retire(&app->notices, true);
    PackInstall install;
    Error error;
    bool installed = mod_install(&app->library, path, &install, &error);
    if (!installed || !pack_install_is_whole(&install, &error))
        notify_error(app, &error);
    if (installed)
        notify(app, NOTICE_NEWS, "%s",
               _("The mod is in your library. Only its levels have its look."));
    tell_of_packs(app, &install.packs);
    PackArray packs = install.stored;
    install.stored = (PackArray){0};
    pack_install_free(&install);
    return packs;
}

void add_packs_open(App *app, const char *path)
{
    notices_retire(&app->notices, true);
    static const ScreenType screen = {
        .overlay = true, .frame = adding_frame, .tick = adding_tick, .close = adding_close};
    if (library_holds(path)) {
        Pack *pack = library_visit(&app->library, path);
        app_go(app, (Route){.kind = ROUTE_LEVELS, .pack = pack});
        tell_of_adding(app, pack, 1);
        add_packs_tell_of_reading(app, pack->collection, true);
        return;
    }
    Adding *adding = NEW(Adding);
    adding->path = string_copy(path);
    Error error;
    adding->ended = !pack_install_begin(&adding->install, path, &error);
    if (adding->ended)
        notify_error(app, &error);
    while (!adding->ended && adding->install.packs.count <= FEW_PACKS)
        store_for_a_moment(app, adding, true);
    if (!adding->ended) {
        app_open_screen(app, &screen, adding);
        return;
    }
    adding_close(app, adding);
    free(adding);
}
