#include "ui/platform/keyboard.h"

#include <stdbool.h>

void keyboard_read(Keyboard *keyboard)
{
    for (SDL_Scancode place = SDL_SCANCODE_UNKNOWN; place < SDL_NUM_SCANCODES; place++)
        keyboard->keys[place] = keyboard_latin_key(place, SDL_GetKeyFromScancode(place));
}

SDL_Scancode keyboard_find(const Keyboard *keyboard, SDL_Keycode key)
{
    /* Further on are keys that few keyboards have, to which SDL gives characters all the same. */
    bool is_character = !(key & SDLK_SCANCODE_MASK);
    SDL_Scancode last = is_character ? SDL_SCANCODE_NONUSBACKSLASH : SDL_NUM_SCANCODES - 1;
    for (SDL_Scancode place = SDL_SCANCODE_A; place <= last; place++)
        if (keyboard->keys[place] == key)
            return place;
    return SDL_SCANCODE_UNKNOWN;
}

/* SDL names each place after the key that a US keyboard has there. */
SDL_Scancode keyboard_us_place(SDL_Keycode key)
{
    return SDL_GetScancodeFromName(SDL_GetKeyName(key));
}

SDL_Keycode keyboard_latin_key(SDL_Scancode place, SDL_Keycode key)
{
    enum { FIRST_NON_LATIN = 0x250 };
    bool in_main_block = place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_SLASH;
    if (in_main_block && key >= FIRST_NON_LATIN && !(key & SDLK_SCANCODE_MASK))
        return SDL_GetKeyFromName(SDL_GetScancodeName(place));
    return key;
}
