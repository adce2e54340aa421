/* `solve` and `optimize`, which print the same fields. */
#pragma once

#include "cli/call.h"

Status command_solve(const Call *call);
Status command_optimize(const Call *call);
