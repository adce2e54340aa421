/* Removing a folder with all that is in it. */
#pragma once

#include <stdbool.h>

/* Hidden files go too. A link is removed and never followed, and path may be one, or a file.
 * A failure leaves its cause in errno. */
bool system_remove_tree(const char *path);
