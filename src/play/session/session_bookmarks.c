#include "play/session/session_bookmarks.h"

void session_add_bookmark(Session *session, const char *name)
{
    char *saved = sok_game_save(session->now.game);
    Bookmark bookmark = {
        .name = string_copy(name),
        .game = string_format("%s%s", session_is_backward(session) ? BOOKMARK_BACKWARD : "", saved),
        .helped = session->now.helped};
    bookmark_save(session->progress, session->level->board, &bookmark);
    session->now.unsaved = true; /* which lists the board */
    session_read_bookmarks(session);
    session->revision++;
    free(bookmark.name);
    free(bookmark.game);
    free(saved);
}

void session_delete_bookmark(Session *session, int index)
{
    bookmark_delete(session->progress, session->level->board, session->bookmarks.items[index].name);
    session_read_bookmarks(session);
    session->revision++;
}

void session_rename_bookmark(Session *session, int index, const char *name)
{
    for (int i = 0; i < session->bookmarks.count; i++)
        if (string_equals(session->bookmarks.items[i].name, name))
            return;
    Bookmark renamed = session->bookmarks.items[index];
    renamed.name = string_copy(name);
    bookmark_save(session->progress, session->level->board, &renamed);
    free(renamed.name);
    session_delete_bookmark(session, index);
}

void session_go_to_bookmark(Session *session, int index)
{
    const Bookmark *bookmark = &session->bookmarks.items[index];
    session_go_on_from(session, bookmark_moves(bookmark), bookmark_is_backward(bookmark),
                       bookmark->helped);
}
