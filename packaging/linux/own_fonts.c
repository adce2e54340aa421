/* The download's fontconfig reads the fonts.conf that comes with it. The host's may be missing, or
 * written for a later version, and either would be complained of. FONTCONFIG_FILE would do the
 * same, but would also reach the window's decorations and the programs that the game opens. */
#include "base/paths.h"

#include <fontconfig/fontconfig.h>

/* The linker's --wrap sends the calls of FcInitLoadConfigAndFonts here. */
// NOLINTNEXTLINE(bugprone-reserved-identifier)
FcConfig *__wrap_FcInitLoadConfigAndFonts(void)
{
    FcConfig *config = FcConfigCreate();
    char *path = path_shipped("fonts/fonts.conf");
    FcConfigParseAndLoad(config, (const FcChar8 *)path, FcTrue);
    FcConfigBuildFonts(config);
    free(path);
    return config;
}
