#include "profile/progress/scores.h"

int high_score(Progress *progress, const char *game)
{
    int score = 0;
    Database *database = progress_database(progress);
    sqlite3_stmt *row =
        database_prepare(database, "SELECT score FROM scores WHERE game = ?", &game);
    while (database_next_row(database, row))
        score = sqlite3_column_int(row, 0);
    return score;
}

void high_score_offer(Progress *progress, const char *game, int score)
{
    store_update(progress_store(progress),
                 (Update){.kind = UPDATE_SCORE, .name = string_copy(game), .number = score});
}
