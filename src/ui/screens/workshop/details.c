#include "ui/screens/workshop/details.h"

#include "base/paths.h"

enum { WIDTH = 440, CAPTION_WIDTH = 90, ANSWER_WIDTH = 110, USUAL_ROWS = 5 };

typedef struct {
    Workbench *bench;
    Field name, author, licence;
    bool pixel_art, is_keyed, plays_music;
} Details;

static void captioned_field(Ui *ui, Rect *content, const char *caption, Field *field)
{
    Rect row = next_row(content, BUTTON_HEIGHT);
    canvas_text(ui->canvas, cut_left(&row, CAPTION_WIDTH), ui_style(ui, 14, COLOR_TEXT, ALIGN_LEFT),
                caption);
    ui_field(ui, row, field, "");
}

static char *trimmed(const Field *field)
{
    return slice_copy(slice_trim(slice_of(text_string(&field->text))));
}

static void keep(const Details *details)
{
    SkinPlan *plan = details->bench->plan;
    string_take(&plan->name, trimmed(&details->name));
    if (string_is_empty(plan->name))
        string_set(&plan->name, details->bench->pack->title);
    string_take(&plan->author, trimmed(&details->author));
    string_take(&plan->licence, trimmed(&details->licence));
    plan->scaling_is_chosen |= plan->pixel_art != details->pixel_art;
    plan->pixel_art = details->pixel_art;
    plan->key_is_chosen |= plan->is_keyed != details->is_keyed;
    plan->is_keyed = details->is_keyed;
    plan->plays_music = details->plays_music;
    workbench_changed(details->bench);
}

/* What only some packs have. */
static void offers(Ui *ui, Rect *content, Details *details)
{
    const SkinPlan *plan = details->bench->plan;
    SDL_Color key = plan->key_color;
    Label color = label("#%02x%02x%02x", key.r, key.g, key.b);
    if (key.a && ui_chooser(ui, next_row(content, BUTTON_HEIGHT), _("See-through colour"),
                            details->is_keyed ? color.text : _("Off")))
        details->is_keyed = !details->is_keyed;
    if (plan->music && ui_chooser(ui, next_row(content, BUTTON_HEIGHT), _("Music"),
                                  details->plays_music ? path_name(plan->music) : _("Off")))
        details->plays_music = !details->plays_music;
}

static void details_frame(App *app, void *state)
{
    Details *details = state;
    Ui *ui = &app->ui;
    const SkinPlan *plan = details->bench->plan;
    int rows = USUAL_ROWS + (plan->key_color.a != 0) + (plan->music != NULL);
    Rect content = ui_dialog(ui, _("Details"), WIDTH, rows * (BUTTON_HEIGHT + GAP));
    captioned_field(ui, &content, _("Name"), &details->name);
    captioned_field(ui, &content, _("Author"), &details->author);
    captioned_field(ui, &content, _("Licence"), &details->licence);
    bool agreed = ui->wants_text && ui_take(ui, ACTION_CONFIRM);
    if (ui_chooser(ui, next_row(&content, BUTTON_HEIGHT), _("Edges"),
                   details->pixel_art ? _("Hard pixels") : _("Smooth")))
        details->pixel_art = !details->pixel_art;
    offers(ui, &content, details);
    Rect buttons = cut_bottom(&content, BUTTON_HEIGHT);
    Rect cancel = next_from_right(&buttons, ANSWER_WIDTH);
    agreed |= ui_button(ui, cut_right(&buttons, ANSWER_WIDTH), ICON_NONE, _("OK"), BUTTON_PRIMARY);
    if (agreed)
        keep(details);
    if (ui_key_button(ui, cancel, ACTION_BACK, ICON_NONE, _("Cancel"), BUTTON_PLAIN) || agreed)
        app_close_screen(app);
}

static void details_close(App *app, void *state)
{
    (void)app;
    Details *details = state;
    text_free(&details->name.text);
    text_free(&details->author.text);
    text_free(&details->licence.text);
}

static const ScreenType details_screen = {
    .context = IN_MENU, .overlay = true, .frame = details_frame, .close = details_close};

void details_open(App *app, Workbench *bench)
{
    Details *details = NEW(Details);
    *details = (Details){.bench = bench,
                         .pixel_art = bench->plan->pixel_art,
                         .is_keyed = bench->plan->is_keyed,
                         .plays_music = bench->plan->plays_music};
    field_set(&details->name, bench->plan->name);
    field_set(&details->author, bench->plan->author);
    field_set(&details->licence, bench->plan->licence);
    app_open_screen(app, &details_screen, details);
}
