/* Moves as they come from the clipboard: wrapped anywhere, and perhaps under a caption. */
#pragma once

/* Their notation in one line, to be freed; NULL if the text holds anything else. */
char *pasted_moves(const char *text);
