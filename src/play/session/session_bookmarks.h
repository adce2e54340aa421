/* The named positions of the level in hand. An index is one of the session's `bookmarks`. */
#pragma once

#include "play/session/session_moves.h"

void session_add_bookmark(Session *session, const char *name);
void session_rename_bookmark(Session *session, int index, const char *name); /* if it is free */
void session_delete_bookmark(Session *session, int index);
void session_go_to_bookmark(Session *session, int index);
