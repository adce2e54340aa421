/* `explain`: what the coach would say of a position. */
#pragma once

#include "cli/call.h"

Status command_explain(const Call *call);
