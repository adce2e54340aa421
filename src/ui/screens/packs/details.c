#include "ui/screens/packs/details.h"

#include "edit/author_name.h"
#include "edit/pack_file.h"
#include "ui/parts/dialogs.h"

enum { NAME, AUTHOR, DESCRIPTION, FIELD_COUNT, LABEL_HEIGHT = 22 };

typedef struct {
    char *path, *pack_id;
    Field fields[FIELD_COUNT];
    char *stored[FIELD_COUNT]; /* what the file said when the dialog opened */
} PackDetails;

/* A field shows only the first line of the description. */
static const char *later_lines(const Collection *levels)
{
    const char *notes = string_or(levels->notes, "");
    return notes + strcspn(notes, "\n");
}

static char *stored_value(const Collection *levels, int field)
{
    const char *values[FIELD_COUNT] = {levels->title, levels->author, levels->notes};
    const char *value = string_or(values[field], "");
    return slice_copy((Slice){value, strcspn(value, "\n")});
}

static void save(App *app, const PackDetails *details)
{
    Error error;
    PackFile *file = pack_file_open(details->path, NULL, &error);
    if (!file) {
        notify_error(app, &error);
        return;
    }
    const Collection *on_disk = pack_file_levels(file);
    char *values[FIELD_COUNT];
    for (int i = 0; i < FIELD_COUNT; i++) {
        values[i] = slice_copy(slice_trim(text_slice(&details->fields[i].text)));
        if (string_equals(values[i], details->stored[i])) /* the file may have changed since */
            string_take(&values[i], stored_value(on_disk, i));
    }
    string_take(&values[DESCRIPTION],
                string_format("%s%s", values[DESCRIPTION], later_lines(on_disk)));
    Collection header = {
        .title = values[NAME], .author = values[AUTHOR], .notes = values[DESCRIPTION]};
    if (pack_file_describe(file, &header, &error)) {
        author_name_remember(header.author);
        /* A name given in the library would hide this one. */
        if (pack_marks_get(&app->library.marks, details->pack_id, MARK_NAME))
            pack_marks_put(&app->library.marks, details->pack_id, MARK_NAME, NULL, NULL);
        app_close_screen(app);
    } else {
        notify_error(app, &error);
    }
    pack_file_free(file);
    for (int i = 0; i < FIELD_COUNT; i++)
        free(values[i]);
}

static void details_frame(App *app, void *state)
{
    static const char *const names[FIELD_COUNT] = {N_("Name"), N_("Author"), N_("Description")};
    PackDetails *details = state;
    Ui *ui = &app->ui;
    Rect rows = ui_dialog(ui, _("About this pack"), 480,
                          FIELD_COUNT * (LABEL_HEIGHT + BUTTON_HEIGHT + GAP) + GAP + BUTTON_HEIGHT);
    for (int i = 0; i < FIELD_COUNT; i++) {
        ui_text(ui, cut_top(&rows, LABEL_HEIGHT), 13, COLOR_MUTED, ALIGN_LEFT, translate(names[i]));
        ui_field(ui, next_row(&rows, BUTTON_HEIGHT), &details->fields[i], "");
    }
    if (dialog_agrees(app, cut_bottom(&rows, BUTTON_HEIGHT), _("Save")))
        save(app, details);
}

static void details_clear(void *state)
{
    PackDetails *details = state;
    for (int i = 0; i < FIELD_COUNT; i++) {
        text_free(&details->fields[i].text);
        free(details->stored[i]);
    }
    free(details->path);
    free(details->pack_id);
}

void pack_details_open(App *app, const Pack *pack)
{
    static const ScreenType screen = {
        .overlay = true, .frame = details_frame, .clear = details_clear};
    char *author = author_name_recall();
    PackDetails *details = NEW(PackDetails);
    details->path = string_copy(pack->path);
    details->pack_id = string_copy(pack->id);
    for (int i = 0; i < FIELD_COUNT; i++)
        details->stored[i] = stored_value(pack->collection, i);
    field_set(&details->fields[NAME], pack_name(pack));
    field_set(&details->fields[AUTHOR], string_or(pack->author, author));
    field_set(&details->fields[DESCRIPTION], details->stored[DESCRIPTION]);
    free(author);
    app_open_screen(app, &screen, details);
}
