/* `boxman skin`. */
#pragma once

#include "cli/call.h"

Status command_skin(const Call *call);
