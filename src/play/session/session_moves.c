/* Whatever changes the position of a session. Each change ends in settle(), which records a win.
 *
 * A level can be played from both ends. When the boxes, pulled backward from the goals, come to
 * stand as they do somewhere on a forward line, the two halves are joined into one solution:
 *
 *     forward    start --> a --> b --> c
 *     backward                   b <-- d <-- solved         joined: start, a, b, d, solved
 */
#include "play/session/session_moves.h"

#include "play/campaign/campaign.h"
#include "play/session/star_costs.h"

static void record_win(Session *session)
{
    session_read_standing(session);
    session->before_win = session->standing;
    bool helped = session->now.helped;
    char *letters = sok_game_played(session->now.game);
    session_keep_letters(session, letters, helped ? ORIGIN_HELPED : ORIGIN_OWN,
                         helped ? CREDIT_HELPED : CREDIT_OWN);
    free(letters);
    session_save(session);
    campaign_remember_win(session->progress, session->pack, session->index);
    if (!session->before_win.solved)
        campaign_remember_first_win(session->progress, session->pack);
}

static void settle(Session *session)
{
    bool was_won = session->won;
    session_look_at_position(session);
    session->now.unsaved = true;
    if (!session->pack)
        return;
    if (session->won && !was_won)
        record_win(session);
    if (was_won && !session->won)
        session_remember_place(session);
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
        session_face(session, false);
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
    bool is_helped = run_is_helped(session);
    int played = sok_game_play(now->game, letters);
    if (!played)
        return 0;
    now->helped = is_helped;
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
    Attempt *now = &session->now;
    sok_game_go_to_line(now->game, line);
    now->helped = attempt_line_is_helped(now);
    now->by_hand = sok_game_moves(now->game);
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

static int sum_of_revisions(const SokGame *game)
{
    int sum = 0;
    for (int line = 0; line < sok_game_line_count(game); line++)
        sum += sok_game_line_revision(game, line);
    return sum;
}

void session_go_on_from(Session *session, const char *saved, bool backward, bool helped)
{
    session_face(session, backward);
    Attempt *now = &session->now;
    int before = sum_of_revisions(now->game);
    sok_game_restore(now->game, saved);
    if (sum_of_revisions(now->game) != before)
        variations_played(now->variations, helped);
    now->helped = helped;
    now->by_hand = sok_game_moves(now->game);
    jumped(session);
}

void session_take_over(Session *session, const SokGame *watched, bool helped)
{
    char *saved = sok_game_save(watched);
    session_go_on_from(session, saved, sok_game_is_reverse(watched), helped);
    free(saved);
}
