#include "ui/shell/music.h"

void music_follow(App *app)
{
    audio_use_music(app->audio, text_slice(&app->skin->music),
                    app_setting(app, SETTING_MUSIC_VOLUME));
}

void music_report(App *app)
{
    if (audio_music_failed(app->audio))
        notice_problem(
            &app->notices,
            label(_("The music of %s cannot be played: it is damaged, or is neither WAV nor OGG."),
                  app->skin->name)
                .text);
}
