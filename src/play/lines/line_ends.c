#include "play/lines/line_ends.h"

#include "play/session/losing_cells.h"
#include "play/session/shown_position.h"

static int rank(const LineEnd *end)
{
    enum { CURRENT, NAMED, BOOKMARK, OTHER };
    if (end->line == NOT_A_LINE)
        return BOOKMARK;
    return end->current ? CURRENT : end->name ? NAMED : OTHER;
}

static int compare_ends(const void *left, const void *right)
{
    const LineEnd *a = left, *b = right;
    if (rank(a) != rank(b))
        return rank(a) - rank(b);
    if (a->time != b->time)
        return a->time < b->time ? 1 : -1;
    return a->line != b->line ? b->line - a->line : a->bookmark - b->bookmark;
}

LineEnds line_ends_of(const Session *session, bool with_lines)
{
    LineEnds ends = {0};
    const SokGame *game = session->now.game;
    for (int line = 0; with_lines && line < sok_game_line_count(game); line++) {
        if (!sok_game_has_line(game, line))
            continue;
        LineDetails details = variations_details(session->now.variations, line);
        ARRAY_PUSH(&ends, (LineEnd){.line = line,
                                    .bookmark = NOT_A_BOOKMARK,
                                    .name = details.name,
                                    .current = line == sok_game_line(game),
                                    .helped = details.helped,
                                    .backward = session_is_backward(session),
                                    .time = details.time});
    }
    for (int i = 0; i < session->bookmarks.count; i++) {
        const Bookmark *bookmark = &session->bookmarks.items[i];
        ARRAY_PUSH(&ends, (LineEnd){.line = NOT_A_LINE,
                                    .bookmark = i,
                                    .name = bookmark->name,
                                    .helped = bookmark->helped,
                                    .backward = bookmark_is_backward(bookmark)});
    }
    ARRAY_SORT(&ends, compare_ends);
    return ends;
}

void line_end_find(LineEnd *end, const Session *session)
{
    if (end->board)
        return;
    SokGame *game =
        end->backward ? sok_game_new_reverse(session->level) : sok_game_new(session->level);
    if (end->line == NOT_A_LINE) {
        sok_game_restore(game, bookmark_moves(&session->bookmarks.items[end->bookmark]));
    } else {
        /* The tree may know a shorter walk than the one that the player has just taken. */
        const SokGame *played = session->now.game;
        char *marked = end->current && !sok_game_is_aside(played)
                           ? sok_game_marked(played, 0, sok_game_length(played))
                           : sok_game_line_marked(played, end->line);
        sok_game_add_marked(game, marked);
        free(marked);
    }
    end->moves = sok_game_moves(game);
    if (end->backward && !sok_game_pushes(game))
        sok_game_seek(game, 0); /* he may be standing on a wall, which no board can show */
    SokPosition shown = shown_position(game);
    end->board = sok_position_to_text(&shown);
    sok_position_free(&shown);
    end->pushes = sok_game_pushes(game);
    end->solved = sok_game_is_solved(game);
    end->letters = sok_game_played(game);
    end->stuck =
        !end->backward && end->pushes && position_is_stuck(sok_game_position(game), session->live);
    sok_game_free(game);
}

void line_ends_free(LineEnds *ends)
{
    for (int i = 0; i < ends->count; i++) {
        free(ends->items[i].board);
        free(ends->items[i].letters);
    }
    ARRAY_FREE(ends);
}
