/* The name that the player last signed a level or a pack with. */
#pragma once

char *author_name_recall(void); /* NULL if there is none */
void author_name_remember(const char *name);
