#include "ui/parts/dialogs.h"

enum { WIDTH = 420, INNER_WIDTH = WIDTH - 40, ANSWER_WIDTH = 110 };

typedef struct {
    char *deed, *question, *detail;
    Field field;
    Confirmed *confirmed;
    Answered *answered;
    void *context;
} Dialog;

static void dialog_frame(App *app, void *state)
{
    Dialog *dialog = state;
    Ui *ui = &app->ui;
    TextStyle style = ui_style(ui, 14, COLOR_MUTED, ALIGN_LEFT);
    double height = dialog->answered
                        ? BUTTON_HEIGHT
                        : canvas_paragraph_height(ui->canvas, INNER_WIDTH, style, dialog->detail);
    Rect content = ui_dialog(ui, dialog->question, WIDTH, height + 20 + BUTTON_HEIGHT);
    Rect buttons = cut_bottom(&content, BUTTON_HEIGHT),
         cancel = next_from_right(&buttons, ANSWER_WIDTH);
    if (dialog->answered)
        ui_field(ui, cut_top(&content, BUTTON_HEIGHT), &dialog->field, "");
    else
        canvas_paragraph(ui->canvas, content, style, dialog->detail);
    bool agreed = ui->wants_text && ui_take(ui, ACTION_CONFIRM);
    agreed |=
        ui_button(ui, cut_right(&buttons, ANSWER_WIDTH), ICON_NONE, dialog->deed, BUTTON_PRIMARY);
    if (ui_key_button(ui, cancel, ACTION_BACK, ICON_NONE, _("Cancel"), BUTTON_PLAIN) || agreed)
        app_close_screen(app);
    if (!agreed)
        return;
    char *answer = slice_copy(slice_trim(slice_of(dialog->field.text.data)));
    if (dialog->answered)
        dialog->answered(app, dialog->context, answer);
    else
        dialog->confirmed(app, dialog->context);
    free(answer);
}

static void dialog_close(App *app, void *state)
{
    (void)app;
    Dialog *dialog = state;
    free(dialog->deed);
    free(dialog->question);
    free(dialog->detail);
    text_free(&dialog->field.text);
}

static const ScreenType dialog_screen = {
    .context = IN_MENU, .overlay = true, .frame = dialog_frame, .close = dialog_close};

void confirm_open(App *app, const char *deed, const char *question, const char *detail,
                  Confirmed *confirmed, void *context)
{
    const Dialog *open = app_find_screen(app, &dialog_screen);
    if (open && app_is_top(app, open) && open->confirmed == confirmed)
        return;
    Dialog *dialog = NEW(Dialog);
    *dialog = (Dialog){.deed = string_copy(deed),
                       .question = string_copy(question),
                       .detail = string_copy(detail),
                       .confirmed = confirmed,
                       .context = context};
    app_open_screen(app, &dialog_screen, dialog);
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
    Dialog *dialog = NEW(Dialog);
    *dialog = (Dialog){.deed = string_copy(_("OK")),
                       .question = string_copy(question),
                       .answered = answered,
                       .context = context};
    field_set(&dialog->field, suggestion);
    app_open_screen(app, &dialog_screen, dialog);
}
