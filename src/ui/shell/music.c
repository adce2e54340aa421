#include "ui/shell/music.h"

#include "base/files.h"
#include "base/paths.h"

static Text read_own_piece(App *app)
{
    char *path = path_shipped("music.ogg");
    Text file = {0};
    Error error;
    if (!file_read(path, &file, &error))
        notify_error(app, &error);
    free(path);
    return file;
}

void music_follow(App *app)
{
    bool plays_own = !app->skin->music.length && app_setting(app, SETTING_MUSIC);
    Text own = plays_own ? read_own_piece(app) : (Text){0};
    audio_use_music(app->audio, text_slice(plays_own ? &own : &app->skin->music),
                    app_setting(app, SETTING_MUSIC_VOLUME));
    text_free(&own);
}

void music_report(App *app)
{
    if (audio_music_failed(app->audio))
        notify(app, NOTICE_PROBLEM,
               _("The music of %s cannot be played: it is damaged, or is neither WAV nor OGG."),
               app->skin->name);
}
