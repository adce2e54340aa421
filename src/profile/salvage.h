/* Whatever can still be read from a progress file, however damaged. The file is not written to. */
#pragma once

#include "profile/update.h"

Updates salvage(const char *path);
