/* `boxman render`. */
#pragma once

#include "cli/call.h"

Status command_render(const Call *call);
