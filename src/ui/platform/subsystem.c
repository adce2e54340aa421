#include "ui/platform/subsystem.h"

static SDL_SpinLock lock;

bool subsystem_start(Uint32 subsystem)
{
    SDL_AtomicLock(&lock);
    bool running = SDL_WasInit(subsystem) || SDL_InitSubSystem(subsystem) == 0;
    SDL_AtomicUnlock(&lock);
    return running;
}

void subsystem_stop(Uint32 subsystem)
{
    SDL_AtomicLock(&lock);
    SDL_QuitSubSystem(subsystem);
    SDL_AtomicUnlock(&lock);
}
