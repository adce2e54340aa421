/* `boxman verify`. */
#pragma once

#include "cli/call.h"

Status command_verify(const Call *call);
