/* `boxman list`. */
#pragma once

#include "cli/call.h"

Status command_list(const Call *call);
