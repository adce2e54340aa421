/* The least that an SDL program can do on the software path: the yardstick for start-up. */
#include <SDL.h>

int main(void)
{
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_Window *window;
    SDL_Renderer *renderer;
    if (SDL_Init(SDL_INIT_VIDEO) || SDL_CreateWindowAndRenderer(960, 680, 0, &window, &renderer))
        return 1;
    SDL_RenderClear(renderer);
    SDL_RenderPresent(renderer);
    for (SDL_Event event; SDL_WaitEvent(&event) && event.type != SDL_QUIT;) {
    }
    return 0;
}
