/* `boxman generate`. */
#pragma once

#include "cli/call.h"

Status command_generate(const Call *call);
