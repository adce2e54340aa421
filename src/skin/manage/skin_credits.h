/* The texts that must travel with a skin: its licences, and the lists of its authors. */
#pragma once

#include "skin/load/skin_files.h"

bool skin_is_credit_name(const char *name);
Strings skin_credit_names(const SkinFiles *files); /* in subfolders too, but none through a link */
