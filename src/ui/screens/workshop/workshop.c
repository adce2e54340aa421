#include "ui/screens/workshop/workshop.h"

#include "base/paths.h"
#include "ui/parts/page.h"

typedef struct {
    Label name;
} Workshop;

static void workshop_frame(App *app, void *state)
{
    Workshop *workshop = state;
    Rect body = app->ui.screen;
    page_title(app, page_bar(app, &body), workshop->name.text);
}

static const ScreenType workshop_screen = {.context = IN_MENU, .frame = workshop_frame};

void workshop_open(App *app, const char *path)
{
    Workshop *workshop = NEW(Workshop);
    workshop->name = label("%s", path_name(path));
    app_open_screen(app, &workshop_screen, workshop);
}
