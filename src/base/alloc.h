/* Allocation that never returns NULL. Readers bound their input and the solver has a budget of its
 * own, so a failure here means that the machine is out of memory, and the process aborts. */
#pragma once

#include <stddef.h>
#include <stdlib.h>

#define NEW(type) ((type *)alloc_zeroed(1, sizeof(type)))
#define NEW_ARRAY(type, count) ((type *)alloc_zeroed((size_t)(count), sizeof(type)))

void *alloc_zeroed(size_t count, size_t size);
void *alloc_resize(void *block, size_t bytes);
void *alloc_copy(const void *block, size_t bytes);
