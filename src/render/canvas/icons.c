#include "render/canvas/icons.h"

#include "image/picture.h"

#define RING "M3 12a9 9 0 0 1 18 0a9 9 0 0 1-18 0"

static const struct {
    const char *path;
    bool filled;
} shapes[ICON_COUNT] = {
    [ICON_NONE] = {""},
    [ICON_FORK] =
        {"M3 8H17M17 8a2 2 0 0 1 4 0a2 2 0 0 1-4 0M7 8C12 8 10 17 15 17H17M17 17a2 2 0 0 1 4 0a2 2 0 0 1-4 0"},
    [ICON_MAP] = {"M3 6.5L9 4L15 6.5L21 4V17.5L15 20L9 17.5L3 20zM9 4V17.5M15 6.5V20"},
    [ICON_LIBRARY] = {"M3.5 4H8V20H3.5zM8 7H12.5V20H8M14 6.5L18 5.5L21.5 19L17.5 20z"},
    [ICON_SWAP] = {"M8 4L4 8L8 12M4.5 8H19M16 12L20 16L16 20M19.5 16H5"},
    [ICON_UNDO] = {"M9 4.5L4.5 9L9 13.5M5 9H14.5a5 5 0 0 1 0 10H9"},
    [ICON_REDO] = {"M15 4.5L19.5 9L15 13.5M19 9H9.5a5 5 0 0 0 0 10H15"},
    [ICON_RESTART] = {"M4.6 14a7.7 7.7 0 1 0 1.2-6.5L4.5 9M4.5 4V9H9.5"},
    [ICON_LEVELS] = {"M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z"},
    [ICON_MENU] = {"M4 6.5H20M4 12H20M4 17.5H20"},
    [ICON_HINT] = {"M9 17C9 14 6 13 6 9a6 6 0 0 1 12 0C18 13 15 14 15 17zM10 21h4"},
    [ICON_PLAY] = {"M8 5.5L18.5 12L8 18.5z", true},
    [ICON_PAUSE] = {"M7 6h2v12H7zM15 6h2v12h-2z", true},
    [ICON_FIRST] = {"M6 6V18M17 6L11 12L17 18"},
    [ICON_LAST] = {"M18 6V18M7 6L13 12L7 18"},
    [ICON_LEFT] = {"M15 6L9 12L15 18"},
    [ICON_UP] = {"M6 15L12 9L18 15"},
    [ICON_RIGHT] = {"M9 6L15 12L9 18"},
    [ICON_DOWN] = {"M6 9L12 15L18 9"},
    [ICON_CHECK] = {"M5 12.5L10 17.5L19 7"},
    [ICON_CROSS] = {"M6 6L18 18M18 6L6 18"},
    [ICON_STAR] = {"M12 3.5L14.6 9L20.5 9.8L16.2 14L17.3 20L12 17.1L6.7 20L7.8 14L3.5 9.8L9.4 9z",
                   true},
    [ICON_WARNING] = {"M12 3.5L21.5 20H2.5zM12 10V13.5M12 16.8v.2"},
    [ICON_HELP] = {RING "M9.3 9.7a2.8 2.8 0 1 1 4.2 2.3Q12 12.8 12 13.7M12 17v.2"},
    [ICON_QUIT] = {"M12 3V11M7 6.3a8 8 0 1 0 10 0"},
    [ICON_SEARCH] = {"M4 10.5a6.5 6.5 0 0 1 13 0a6.5 6.5 0 0 1-13 0M15.5 15.5L20 20"},
    [ICON_FOLDER] = {"M3 5.5H9.5L11.5 8H21V19H3z"},
    [ICON_FILE] = {"M6 3H14L18.5 7.5V21H6zM13.5 3.5V8H18"},
    [ICON_SETTINGS] = {"M4 6.5H20M4 12H20M4 17.5H20M9 4.5v4M15.5 10v4M8 15.5v4"},
    [ICON_SKIN] = {"M8.5 4L3 8L5.5 11.5L7.5 10.5V20H16.5V10.5L18.5 11.5L21 8L15.5 4Q12 8.5 8.5 4z"},
    [ICON_PENCIL] = {"M4 20L5 15L16 4L20 8L9 19zM13.5 6.5L17.5 10.5"},
    [ICON_ARCADE] =
        {"M5 20V11a7 7 0 0 1 14 0V20L15.5 17.5L12 20L8.5 17.5zM9.5 10.5v1.5M14.5 10.5v1.5"},
    [ICON_ENDLESS] = {"M12 12C9 6 3 7 3 12S9 18 12 12S21 7 21 12S15 18 12 12z"},
    [ICON_CALENDAR] = {"M4 6H20V20H4zM4 10.5H20M8.5 3.5V7M15.5 3.5V7M8.5 15h1"},
    [ICON_BOOKMARK] = {"M6.5 3.5H17.5V20.5L12 16L6.5 20.5z"},
    [ICON_HOME] = {"M3.5 11.5L12 4L20.5 11.5M6 10V20H18V10"},
    [ICON_EXPORT] = {"M12 15V4M8 8L12 4L16 8M4.5 14V20H19.5V14"},
    [ICON_IMPORT] = {"M12 4V15M8 11L12 15L16 11M4.5 14V20H19.5V14"},
    [ICON_COPY] = {"M9 9H20V20H9zM5.5 15H4V4H15V5.5"},
    [ICON_PASTE] = {"M8.5 5H5.5V21H18.5V5H15.5M9 3H15V7H9z"},
    [ICON_PLUS] = {"M12 5V19M5 12H19"},
    [ICON_MINUS] = {"M5 12H19"},
    [ICON_TRASH] = {"M4 7H20M9.5 6.5V4H14.5V6.5M6.5 7L7.5 20H16.5L17.5 7"},
    [ICON_SAVE] = {"M4 4H16.5L20 7.5V20H4zM8 4.5V8.5H14M8 19.5V14H16V19.5"},
    [ICON_LINE] = {"M5 19L19 5"},
    [ICON_RECTANGLE] = {"M4 6H20V18H4z"},
    [ICON_FILL] = {"M12 3.5C15 8 18 11 18 14.5a6 6 0 0 1-12 0C6 11 9 8 12 3.5z"},
    [ICON_SELECT] =
        {"M4 8V4H8M16 4H20V8M20 16V20H16M8 20H4V16M11.5 4h1M11.5 20h1M4 11.5v1M20 11.5v1"},
    [ICON_ROTATE] = {"M4 12H12V20H4zM10 6H14a5 5 0 0 1 5 5V14M16 11.5L19 14.5L22 11.5"},
    [ICON_MIRROR] = {"M12 3V21M8.5 7V17H3zM15.5 7V17H21z"},
    [ICON_TAG] = {"M5 7.5V5H19V7.5M12 5V19M9 19H15"},
};

SDL_Surface *icon_draw(Icon icon, int pixels)
{
    Picture picture = {
        .svg = string_format(
            "<svg width='24' height='24'><path d='%s' fill='%s' stroke='#fff' stroke-width='2' stroke-linecap='round' stroke-linejoin='round'/></svg>",
            shapes[icon].path, shapes[icon].filled ? "#fff" : "none")};
    SDL_Surface *surface = picture_draw(&picture, pixels, true, true);
    picture_free(&picture);
    return surface;
}
