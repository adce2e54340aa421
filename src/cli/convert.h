/* `boxman convert`. */
#pragma once

#include "cli/call.h"

Status command_convert(const Call *call);
