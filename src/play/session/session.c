#include "play/session/session.h"

#include "play/campaign/campaign.h"
#include "profile/library/places.h"

#include <math.h>

static const double save_delay = 0.25;

Label session_name(const Session *session)
{
    if (!session->pack)
        return label("%s", string_or(session->entry.title, _("Untitled")));
    return label("%.200s %d", pack_name(session->pack), session->index + 1);
}

int session_neighbour(const Session *session, int step)
{
    const Collection *collection = session->pack->collection;
    int count = collection ? collection->entries.count : 0;
    for (int i = 1; i <= count; i++) {
        int index = ((session->index + step * i) % count + count) % count;
        if (!collection->entries.items[index].error)
            return index;
    }
    return 0;
}

static void remember_place(Session *session, int index)
{
    const Collection *collection = session->pack->collection;
    if (!collection || index >= collection->entries.count)
        return;
    place_save(session->progress,
               &(Place){session->pack->id, index, collection->entries.items[index].board,
                        session->pack->name});
}

Label session_stored_title(const Session *session)
{
    const char *title = session->entry.title;
    bool is_number = !title || slice_has_only(slice_of(title), "0123456789");
    return is_number ? session_name(session) : label("%s", title);
}

void session_read_standing(Session *session)
{
    progress_revision(session->progress);
    session->standing = progress_standing(session->progress, session->level->board);
}

void session_read_bookmarks(Session *session)
{
    bookmarks_free(&session->bookmarks);
    session->bookmarks = bookmarks_load(session->progress, session->level->board);
}

static Attempt open_attempt(const Session *session, bool backward)
{
    return attempt_open(session->level, session->pack ? session->progress : NULL, &session->puzzle,
                        backward);
}

static void save_attempts(Session *session, bool leaving)
{
    Label title = session_stored_title(session);
    attempt_save(&session->other, session->listed_board, title.text, leaving);
    attempt_save(&session->now, session->listed_board, title.text, leaving);
}

static void look_at_position(Session *session)
{
    const SokGame *game = session->now.game;
    session->won = sok_game_is_solved(game);
    session->joined &= session->won;
    session->revision++;
    session->culprits.count = 0;
    bool can_be_stuck = sok_game_pushes(game) && !session_is_backward(session);
    session->stuck =
        can_be_stuck ? sok_stuck_check(sok_game_position(game), session->live, &session->culprits)
                     : SOK_STUCK_NO;
}

static void load(Session *session)
{
    session->live = sok_stuck_live_cells(&session->level->start.grid);
    session->now = open_attempt(session, false);
    if (session->pack) {
        session_read_standing(session);
        session_read_bookmarks(session);
    }
    look_at_position(session);
}

static void unload(Session *session)
{
    save_attempts(session, true);
    attempt_close(&session->other);
    attempt_close(&session->now);
    sok_level_free(session->level);
    free(session->live);
}

bool session_open(Session *session, Progress *progress, Pack *pack, int index, const Entry *entry,
                  Error *error)
{
    SokLevel *level = entry_level(entry, error);
    if (!level)
        return false;
    *session = (Session){.progress = progress,
                         .pack = pack,
                         .index = index,
                         .entry = entry_copy(entry),
                         .listed_board = string_copy(level->board),
                         .level = level,
                         .puzzle = sok_puzzle_of(level->board)};
    load(session);
    if (pack)
        remember_place(session, index);
    return true;
}

void session_save(Session *session)
{
    save_attempts(session, false);
    session->save_due = 0;
}

void session_reload(Session *session)
{
    char *board = string_copy(session->level->board);
    unload(session);
    session->level = sok_level_new(board, NULL);
    load(session);
    session->jumps++;
    free(board);
}

void session_close(Session *session)
{
    unload(session);
    entry_free(&session->entry);
    bookmarks_free(&session->bookmarks);
    ARRAY_FREE(&session->culprits);
    free(session->listed_board);
    free(session->puzzle.board);
}

char *session_unturned_moves(const Session *session, const char *moves)
{
    char *unturned = string_copy(moves);
    sok_moves_turn(unturned, sok_symmetry_inverse(session->view));
    return unturned;
}

bool session_keep_solution(Session *session, const Solution *solution, bool dated_today)
{
    /* It is filed under the board that the pack has, however that is turned on screen. */
    SokLevel *listed = sok_level_new(session->listed_board, NULL);
    Solution turned = *solution;
    turned.letters = session_unturned_moves(session, solution->letters);
    bool kept = solution_add(session->progress, listed, session_stored_title(session).text, &turned,
                             dated_today);
    free(turned.letters);
    sok_level_free(listed);
    session_read_standing(session);
    return kept;
}

static void record_win(Session *session)
{
    session_read_standing(session);
    session->before_win = session->standing;
    bool helped = session->now.helped;
    Solution solution = {.letters = sok_game_played(session->now.game),
                         .facts = {.origin = helped ? ORIGIN_HELPED : ORIGIN_OWN,
                                   .credit = helped ? CREDIT_HELPED : CREDIT_OWN}};
    session_keep_solution(session, &solution, true);
    free(solution.letters);
    session_save(session);
    campaign_remember_win(session->progress, session->pack, session->index);
}

static void settle(Session *session)
{
    bool was_won = session->won;
    look_at_position(session);
    session->now.unsaved = true;
    if (!session->pack)
        return;
    if (session->won && !was_won)
        record_win(session);
    if (was_won && !session->won)
        remember_place(session, session->index);
}

static void jumped(Session *session)
{
    session->jumps++;
    settle(session);
}

/* Going over a helped line by hand is the player's own work, but redoing it is not. */
void session_changed(Session *session)
{
    Attempt *now = &session->now;
    now->helped |= sok_game_moves(now->game) > now->by_hand && attempt_line_is_helped(now);
    settle(session);
}

void session_mark_helped(Session *session)
{
    session->now.unsaved |= !session->now.helped;
    session->now.helped = true;
    session->helped_revision = session->revision;
}

double session_tick(Session *session, double now)
{
    if (!session->now.unsaved && !session->other.unsaved)
        return INFINITY;
    if (session->save_due == 0)
        session->save_due = now + save_delay;
    if (now < session->save_due)
        return session->save_due;
    session_save(session);
    return INFINITY;
}

bool session_is_backward(const Session *session)
{
    return sok_game_is_reverse(session->now.game);
}

static void face(Session *session, bool backward)
{
    if (backward == session_is_backward(session))
        return;
    if (!session->other.game)
        session->other = open_attempt(session, backward);
    Attempt left = session->now;
    session->now = session->other;
    session->other = left;
}

/* A win that is only come back to has been recorded already. */
void session_set_backward(Session *session, bool backward)
{
    face(session, backward);
    session->jumps++;
    look_at_position(session);
}

/* Once a level is solved, nearly every pull meets the solution. Then only the start, or a better
 * solution, is worth stopping for. */
static bool is_worth_joining(const Session *session, const char *solution, int forward_pushes)
{
    SokMeasures counts = sok_moves_measure(solution, false);
    Standing best = session->standing;
    return forward_pushes == 0 || !best.solved || best.helped ||
           counts.of[SOK_MEASURE_MOVES] < best.fewest_moves.moves ||
           counts.of[SOK_MEASURE_PUSHES] < best.fewest_pushes.pushes;
}

static bool join_lines(Session *session)
{
    int forward_pushes = 0;
    char *solution = sok_game_meet(session->other.game, session->now.game, &forward_pushes);
    bool joins = solution && is_worth_joining(session, solution, forward_pushes);
    if (joins) {
        bool pulled_with_help = session->now.helped;
        face(session, false);
        Attempt *forward = &session->now;
        sok_game_seek(forward->game, 0);
        bool borrowed_help = false;
        for (const char *c = solution; *c && !sok_game_is_solved(forward->game); c++) {
            sok_game_step(forward->game, sok_move_direction(*c));
            if (forward_pushes && sok_move_is_push(*c) &&
                sok_game_pushes(forward->game) == forward_pushes)
                borrowed_help = attempt_line_is_helped(forward);
        }
        forward->helped = pulled_with_help || borrowed_help;
        attempt_note_new_moves(forward);
        session->joined = true;
        jumped(session);
    }
    free(solution);
    return joins;
}

static int play_moves(Session *session, const char *letters)
{
    Attempt *now = &session->now;
    bool fresh_start =
        sok_game_moves(now->game) == 0 && session->helped_revision != session->revision;
    int played = sok_game_play(now->game, letters);
    if (!played)
        return 0;
    now->helped &= !fresh_start;
    attempt_note_new_moves(now);
    settle(session);
    return played;
}

/* A drag may pull a box through the place where the lines meet, so each pull is looked at. */
int session_play(Session *session, const char *letters)
{
    int played = play_moves(session, letters);
    if (!played || !session_is_backward(session))
        return played;
    SokGame *game = session->now.game;
    int end = sok_game_moves(game);
    for (int moves = end - played + 1; moves <= end; moves++) {
        sok_game_seek(game, moves);
        if (sok_move_is_push(sok_game_history(game)[moves - 1]) && join_lines(session))
            break;
    }
    return played;
}

void session_seek(Session *session, int moves)
{
    sok_game_seek(session->now.game, moves);
    session->jumps++;
    session_changed(session);
}

void session_rewind(Session *session, int moves)
{
    sok_game_rewind(session->now.game, moves);
    jumped(session);
}

void session_go_to_line(Session *session, int line)
{
    attempt_go_to_line(&session->now, line);
    jumped(session);
}

void session_name_line(Session *session, int line, const char *name)
{
    variations_set_name(session->now.variations, line, name);
    session->now.unsaved = true;
}

bool session_delete_line(Session *session, int line)
{
    bool deleted = sok_game_delete_line(session->now.game, line);
    session->now.unsaved |= deleted;
    session->revision++;
    return deleted;
}

void session_go_on_from(Session *session, const char *saved, bool backward, bool helped)
{
    face(session, backward);
    attempt_go_on_from(&session->now, saved, helped);
    jumped(session);
}

void session_take_over(Session *session, const SokGame *watched, bool helped)
{
    char *saved = sok_game_save(watched);
    session_go_on_from(session, saved, sok_game_is_reverse(watched), helped);
    free(saved);
}

/* Progress follows the puzzle, so the turned board is simply opened. A trial has nothing stored,
 * and a won game is stored as at its start, so the game in hand is carried over too. */
void session_turn(Session *session, int symmetry)
{
    bool backward = session_is_backward(session), helped = session->now.helped;
    int by_hand = session->now.by_hand;
    char *saved = sok_game_save(session->now.game),
         *board = sok_board_transform(session->level->board, symmetry);
    sok_moves_turn(saved, symmetry);
    for (int i = 0; i < session->entry.games.count; i++)
        sok_moves_turn(session->entry.games.items[i].moves, symmetry);
    unload(session);
    string_take(&session->entry.board, board);
    session->level = sok_level_new(board, NULL);
    session->view = sok_symmetry_then(session->view, symmetry);
    session->puzzle.symmetry =
        sok_symmetry_then(sok_symmetry_inverse(symmetry), session->puzzle.symmetry);
    load(session);
    face(session, backward);
    sok_game_restore(session->now.game, saved);
    session->now.helped = helped;
    session->now.by_hand = by_hand;
    session->jumps++;
    look_at_position(session);
    free(saved);
}

bool session_differs_from_pack(const Session *session)
{
    const Collection *levels = session->pack ? session->pack->collection : NULL;
    if (!levels || session->index >= levels->entries.count)
        return false;
    const Entry *entry = &levels->entries.items[session->index];
    return !string_equals(entry->board, session->listed_board) ||
           !string_equals(entry->title, session->entry.title);
}

Label session_window_title(const Session *session, const SokGame *game, const char *state)
{
    const Pack *pack = session->pack;
    Label name = pack ? label("%.200s %d", string_or(pack->alias, pack_text(pack, pack->name)),
                              session->index + 1)
                      : label("%s", string_or(session->entry.title, "Untitled"));
    return label("%s — %d moves, %d pushes%s%s", name.text, sok_game_moves(game),
                 sok_game_pushes(game), *state ? " — " : "", state);
}
