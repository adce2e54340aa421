#include "ui/parts/clipboard.h"

#include "formats/read.h"

void clipboard_put_text(App *app, const char *text, const char *news)
{
    if (SDL_SetClipboardText(text) == 0)
        notify(app, NOTICE_NEWS, "%s", news);
    else
        notify(app, NOTICE_PROBLEM, "%s", SDL_GetError());
}

void clipboard_put(App *app, Entry entry, Format format, const char *news)
{
    Collection *collection = collection_new();
    collection_add(collection, entry, NULL);
    char *text = collection_write(collection, format, false);
    clipboard_put_text(app, text, news);
    free(text);
    collection_free(collection);
}

Collection *clipboard_levels(App *app)
{
    char *clipboard = SDL_GetClipboardText();
    Error error;
    Collection *pasted = collection_parse(slice_of(clipboard), _("The clipboard"), &error);
    SDL_free(clipboard);
    if (!pasted)
        notify_error(app, &error);
    return pasted;
}
