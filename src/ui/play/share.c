/* The level and its moves, to and from other programs. */
#include "formats/encoding.h"
#include "formats/lines.h"
#include "formats/write.h"
#include "ui/clipboard.h"
#include "ui/notices.h"
#include "ui/play/play.h"

void share_copy(App *app, const Play *play)
{
    const Session *session = &play->session;
    Entry entry = entry_new(session->level->board,
                            string_or(session->entry.title, session_name(session).text));
    entry.author = string_copy(session->entry.author);
    char *letters = game_played(session->game);
    if (*letters)
        entry_add_game(&entry, session->won ? "Solution" : "Saved game", letters);
    clipboard_put(app, entry, FORMAT_SOK, _("The level and your moves are on the clipboard."));
    free(letters);
}

/* The lines of moves, if the text has nothing else but a caption such as "Solution:". */
static char *moves_in(const char *text)
{
    Text clean = {0}, moves = {0};
    text_add(&clean, text);
    encoding_normalize(&clean);
    Lines lines = {slice_of(clean.data), 1};
    bool only_moves = true;
    for (Slice line; only_moves && lines_next(&lines, &line);) {
        const char *colon = memchr(line.data, ':', line.length);
        Slice rest = !moves.length && line_names_a_game(line)
                         ? slice_from(line, colon ? (size_t)(colon - line.data) + 1 : line.length)
                         : line;
        if (line_is_moves(rest))
            text_add_bytes(&moves, rest.data, rest.length);
        else
            only_moves = !rest.length || rest.length < line.length;
    }
    text_free(&clean);
    if (only_moves && moves.length)
        return text_take(&moves);
    text_free(&moves);
    return NULL;
}

bool share_paste_moves(App *app, Play *play)
{
    char *clipboard = SDL_GetClipboardText(), *notation = moves_in(clipboard);
    SDL_free(clipboard);
    if (!notation)
        return false;
    Error error;
    char *letters = moves_parse(notation, NULL, &error);
    free(notation);
    if (!letters) {
        notice_problem(app, error.message);
        return true;
    }
    /* They may be a whole game or the rest of this one: take the reading that gets further. */
    Game *game = play->session.game;
    char *continued = string_format("%.*s%s", game_moves(game), game_history(game), letters);
    Outcome whole = moves_replay(&play->session.level->start, letters),
            rest = moves_replay(&play->session.level->start, continued);
    bool continues =
        whole.verdict != VERDICT_SOLVED &&
        (rest.verdict == VERDICT_SOLVED || rest.moves - game_moves(game) > whole.moves);
    replay_open(app, play, _("Pasted moves"), continues ? continued : letters,
                continues ? game_moves(game) : 0);
    free(continued);
    free(letters);
    return true;
}
