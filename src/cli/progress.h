/* `boxman progress`. */
#pragma once

#include "cli/call.h"

Status command_progress(const Call *call);
