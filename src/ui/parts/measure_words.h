/* The six measures in the player's words. */
#pragma once

#include "core/measures.h"

const char *measure_name(SokMeasure measure);
const char *measure_meaning(SokMeasure measure);
