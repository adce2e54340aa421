#include "ui/shell/early_world.h"

#include "base/system.h"
#include "skin/load/skin_load.h"

struct EarlyWorld {
    const char *world;
    Thread *thread;
    Skin *skin;
};

static void load(void *argument)
{
    EarlyWorld *early = argument;
    early->skin = skin_load_stack(early->world, &(Strings){0}, NULL, NULL);
    SDL_TLSCleanup(); /* SDL frees its error buffer only for threads that it started */
}

EarlyWorld *early_world_start(const char *world)
{
    EarlyWorld *early = NEW(EarlyWorld);
    early->world = world;
    early->thread = system_thread_start(load, early);
    return early;
}

Skin *early_world_take(EarlyWorld **early, const char *wanted)
{
    EarlyWorld *taken = *early;
    if (!taken)
        return NULL;
    *early = NULL;
    system_thread_join(taken->thread);
    Skin *skin = taken->skin;
    if (!string_equals(taken->world, wanted)) {
        skin_free(skin);
        skin = NULL;
    }
    free(taken);
    return skin;
}
