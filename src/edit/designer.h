/* The name that the player last signed a level or a pack with. */
#pragma once

char *designer_name(void); /* NULL if there is none */
void designer_remember(const char *name);
