/* Draws a board, solves it, and shows where each first move leads. It is both C99 and C++. */

#include <stdio.h>
#include <stdlib.h>

#include "tilebase.h"

static void exit_on_error(TilebaseStatus status) {
    if (status != TILEBASE_OK) {
        fprintf(stderr, "tilebase: %s\n", tilebase_status_text(status));
        exit(EXIT_FAILURE);
    }
}

int main(void) {
    TilebaseBoard board;
    exit_on_error(tilebase_scrambles(12, 12, /* seed */ 2026, &board, 1));
    for (int cell = 0; cell < 9; cell++) {
        printf("%c%c", "x12345678"[board.cells[cell]], cell % 3 == 2 ? '\n' : ' ');
    }

    char moves[TILEBASE_MOVES_SIZE];
    exit_on_error(tilebase_solve(&board, moves, sizeof moves));
    printf("solution: %s\n", moves);

    TilebaseHint hint;
    exit_on_error(tilebase_hint(&board, &hint));
    for (int at = 0; at < hint.move_count; at++) {
        TilebaseHintMove move = hint.moves[at];
        printf("%c slides tile %d and leaves %d moves%s\n", move.direction, move.tile,
               move.distance, move.optimal ? " (best)" : "");
    }
    return EXIT_SUCCESS;
}
