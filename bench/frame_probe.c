/* Preloaded into an unchanged program, it prints a line after each frame. With PROBE_GAMEPAD set
 * it also plugs in a virtual gamepad. */
#include <SDL.h>
#include <dlfcn.h>

void SDL_RenderPresent(SDL_Renderer *renderer)
{
    void (*present)(SDL_Renderer *);
    *(void **)&present = dlsym(RTLD_NEXT, "SDL_RenderPresent");
    present(renderer);
    puts("frame");
    fflush(stdout);
    if (getenv("PROBE_GAMEPAD") && !SDL_WasInit(SDL_INIT_GAMECONTROLLER)) {
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                  SDL_CONTROLLER_BUTTON_MAX, 0);
    }
}
