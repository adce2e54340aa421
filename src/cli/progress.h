/* `boxman progress`. */
#pragma once

#include "cli/call.h"

#define PROGRESS_USAGE "[show FILE] [--json] | export|backup -o OUT | import|restore FILE"

Status command_progress(const Call *call);
