/* The commands that open the window. */
#pragma once

#include "cli/call.h"

Status command_play(const Call *call);
Status command_beans(const Call *call);
Status command_snake(const Call *call);
