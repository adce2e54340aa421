#include "ui/platform/x11_keys.h"

#include <SDL_syswm.h>

void x11_keys_notice(X11Keys *keys, const SDL_SysWMmsg *message)
{
#ifdef SDL_VIDEO_DRIVER_X11
    if (message->subsystem != SDL_SYSWM_X11)
        return;
    /* SDL asks the server to send no releases between the repeats of a held key. */
    const XEvent *event = &message->msg.x11.event;
    if (event->type == KeyPress) {
        keys->struck = event->xkey.keycode != keys->held;
        keys->held = event->xkey.keycode;
    }
    if (event->type == KeyRelease && event->xkey.keycode == keys->held)
        keys->held = 0;
#else
    (void)keys;
    (void)message;
#endif
}
