/* Loads a board, plays the moves given on the command line, and prints the result. */
#include <boxman/game.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    char *letters = sok_moves_parse(argc > 1 ? argv[1] : "3r", NULL, NULL);
    if (!letters) {
        fputs("Moves are l, u, r and d.\n", stderr);
        return EXIT_FAILURE;
    }
    SokLevel *level = sok_level_new("#######\n#@ $ .#\n#######\n", NULL);
    SokGame *game = sok_game_new(level);
    sok_game_play(game, letters);

    char *board = sok_position_to_text(sok_game_position(game));
    printf("%s%s: %d moves, %d pushes\n", board, sok_game_is_solved(game) ? "solved" : "unsolved",
           sok_game_moves(game), sok_game_pushes(game));
    free(board);
    free(letters);
    sok_game_free(game);
    sok_level_free(level);
}
