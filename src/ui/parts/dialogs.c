#include "ui/parts/dialogs.h"

enum { WIDTH = 420, SPACE_ABOVE_BUTTONS = 20, MARGINS = 40 };

typedef struct {
    char *deed, *question, *detail;
    Field field;
    Confirmed *confirmed;
    Answered *answered;
    void *context;
} Dialog;

Rect dialog_with_text(Ui *ui, const char *title, double width, const char *text)
{
    TextStyle style = ui_style(ui, 14, COLOR_MUTED, ALIGN_LEFT);
    double height = canvas_paragraph_height(ui->canvas, width - MARGINS, style, text);
    Rect content = ui_dialog(ui, title, width, height + SPACE_ABOVE_BUTTONS + BUTTON_HEIGHT);
    canvas_paragraph(ui->canvas, content, style, text);
    return cut_bottom(&content, BUTTON_HEIGHT);
}

void dialog_cancel(App *app, Rect rect)
{
    if (ui_key_button(&app->ui, rect, ACTION_BACK, ICON_NONE, _("Cancel"), BUTTON_PLAIN))
        app_close_screen(app);
}

bool dialog_agrees(App *app, Rect row, const char *deed)
{
    Ui *ui = &app->ui;
    Rect cancel = next_from_right(&row, DIALOG_BUTTON_WIDTH);
    bool agreed = ui->wants_text && ui_take(ui, ACTION_CONFIRM);
    agreed |= ui_button(ui, cut_right(&row, DIALOG_BUTTON_WIDTH), ICON_NONE, deed, BUTTON_PRIMARY);
    dialog_cancel(app, cancel);
    return agreed;
}

static void confirm_frame(App *app, void *state)
{
    Dialog *dialog = state;
    Rect buttons = dialog_with_text(&app->ui, dialog->question, WIDTH, dialog->detail);
    if (!dialog_agrees(app, buttons, dialog->deed))
        return;
    app_close_screen(app);
    dialog->confirmed(app, dialog->context);
}

static void prompt_frame(App *app, void *state)
{
    Dialog *dialog = state;
    Rect rows =
        ui_dialog(&app->ui, dialog->question, WIDTH, 2 * BUTTON_HEIGHT + SPACE_ABOVE_BUTTONS);
    ui_field(&app->ui, cut_top(&rows, BUTTON_HEIGHT), &dialog->field, "");
    if (!dialog_agrees(app, cut_bottom(&rows, BUTTON_HEIGHT), _("OK")))
        return;
    app_close_screen(app);
    char *answer = slice_copy(slice_trim(text_slice(&dialog->field.text)));
    dialog->answered(app, dialog->context, answer);
    free(answer);
}

static void dialog_clear(void *state)
{
    Dialog *dialog = state;
    free(dialog->deed);
    free(dialog->question);
    free(dialog->detail);
    text_free(&dialog->field.text);
}

void confirm_open(App *app, const char *deed, const char *question, const char *detail,
                  Confirmed *confirmed, void *context)
{
    static const ScreenType screen = {
        .overlay = true, .frame = confirm_frame, .clear = dialog_clear};
    const Dialog *open = app_find_screen(app, &screen);
    if (open && app_is_top(app, open) && open->confirmed == confirmed)
        return;
    Dialog *dialog = NEW(Dialog);
    *dialog = (Dialog){.deed = string_copy(deed),
                       .question = string_copy(question),
                       .detail = string_copy(detail),
                       .confirmed = confirmed,
                       .context = context};
    app_open_screen(app, &screen, dialog);
}

void confirm_open_warily(App *app, const char *deed, const char *question, const char *detail,
                         Confirmed *confirmed, void *context)
{
    enum { FOCUS_ON_CANCEL = 1 };
    confirm_open(app, deed, question, detail, confirmed, context);
    ARRAY_LAST(&app->screens).focus = FOCUS_ON_CANCEL;
}

void prompt_open(App *app, const char *question, const char *suggestion, Answered *answered,
                 void *context)
{
    static const ScreenType screen = {
        .overlay = true, .frame = prompt_frame, .clear = dialog_clear};
    Dialog *dialog = NEW(Dialog);
    *dialog = (Dialog){.question = string_copy(question), .answered = answered, .context = context};
    field_set(&dialog->field, suggestion);
    app_open_screen(app, &screen, dialog);
}
