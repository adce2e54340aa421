/* Playing a session: moves, jumps through its history, its lines, and the mark of help. */
#pragma once

#include "play/session/session.h"

/* Plays the legal ones as one undo step, and counts them. A fresh start wipes the mark of help. */
int session_play(Session *session, const char *letters);
void session_changed(Session *session); /* for whoever has moved the game through its history */
void session_seek(Session *session, int moves);
void session_rewind(Session *session, int moves); /* one redo takes it back */

void session_go_to_line(Session *session, int line);
void session_name_line(Session *session, int line, const char *name);
bool session_delete_line(Session *session, int line); /* false for the current one */

void session_mark_helped(Session *session);

/* Goes on from a point of a game that was watched, with the rest of it to redo. */
void session_take_over(Session *session, const SokGame *watched, bool helped);

/* The same, from a game in the notation of sok_game_save(). */
void session_go_on_from(Session *session, const char *saved, bool backward, bool helped);
