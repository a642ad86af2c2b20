/* Every error code, and what is and is not written. Sanitizers see only the C side of a call, so
 * this also runs under Valgrind, which sees the library's own reads and writes. */

#include "support.h"

#define UNTOUCHED 0xA5

/* Room for any one answer. */
static union {
    char moves[2 * TILEBASE_15_MOVES_SIZE];
    uint8_t distance;
    TilebaseHint hint;
    TilebaseBoard boards[7];
    TilebaseBoard15 board15;
    TilebaseReport report;
    TilebaseSolution solutions[3];
} out;

static bool is_untouched_from(size_t start) {
    for (size_t at = start; at < sizeof out; at++) {
        if (((const uint8_t *)&out)[at] != UNTOUCHED) return false;
    }
    return true;
}

/* The call returns `status`, and writes no more than `size` bytes of `out`. */
#define WRITES(size, status, call)           \
    do {                                     \
        memset(&out, UNTOUCHED, sizeof out); \
        CHECK((call) == (status));           \
        CHECK(is_untouched_from(size));      \
    } while (0)

#define FAILS(status, call) WRITES(0, status, call)

static const TilebaseBoard MALFORMED[] = {
    {{0, 0, 0, 0, 0, 0, 0, 0, 0}},  {{1, 2, 3, 4, 5, 6, 7, 8, 8}},
    {{1, 2, 3, 4, 5, 6, 7, 8, 9}},  {{1, 2, 3, 4, 5, 6, 7, 8, 16}},
    {{33, 2, 3, 4, 5, 6, 7, 8, 0}}, {{1, 2, 3, 4, 255, 6, 7, 8, 0}},
    {{'1', '2', '3', '4', '5', '6', '7', '8', '0'}},
};

static void board_fails(const Family *family, const TilebaseBoard *board, TilebaseStatus status) {
    FAILS(status, family->solve(board, out.moves, sizeof out.moves));
    FAILS(status, family->distance(board, &out.distance));
    FAILS(status, family->hint(board, &out.hint));
}

static void bad_boards(const Family *family) {
    board_fails(family, NULL, TILEBASE_NULL_POINTER);
    for (size_t at = 0; at < LENGTH(MALFORMED); at++) {
        board_fails(family, &MALFORMED[at], TILEBASE_INVALID_BOARD);
    }
    TilebaseBoard swapped = *family->goal;
    swapped.cells[0] = family->goal->cells[1];
    swapped.cells[1] = family->goal->cells[0];
    board_fails(family, &swapped, TILEBASE_UNSOLVABLE);
}

static void goal_fails(const TilebaseBoard *goal, TilebaseStatus status) {
    const Family *to = &FAMILIES[LENGTH(FAMILIES) - 1];
    subject = "bad goal";
    chosen_goal = goal;
    board_fails(to, &STANDARD, status);
    FAILS(status, to->scrambles(0, 31, 0, out.boards, 1));
}

static void null_outputs(const Family *family) {
    FAILS(TILEBASE_NULL_POINTER, family->solve(family->goal, NULL, TILEBASE_MOVES_SIZE));
    FAILS(TILEBASE_NULL_POINTER, family->distance(family->goal, NULL));
    FAILS(TILEBASE_NULL_POINTER, family->hint(family->goal, NULL));
    FAILS(TILEBASE_NULL_POINTER, family->scrambles(0, 31, 0, NULL, 1));
    FAILS(TILEBASE_NULL_POINTER, family->scrambles(0, 31, 0, NULL, 0));
}

static void scramble_counts(const Family *family) {
    FAILS(TILEBASE_TOO_FEW_BOARDS, family->scrambles(0, 0, 0, out.boards, 2));
    FAILS(TILEBASE_TOO_FEW_BOARDS, family->scrambles(20, 19, 0, out.boards, 1));
    FAILS(TILEBASE_TOO_FEW_BOARDS, family->scrambles(32, 99, 0, out.boards, 1));
    FAILS(TILEBASE_TOO_FEW_BOARDS, family->scrambles(256, 287, 0, out.boards, 1));
    WRITES(0, TILEBASE_OK, family->scrambles(20, 19, 0, out.boards, 0));
    for (size_t count = 1; count < LENGTH(out.boards); count++) {
        size_t size = count * sizeof(TilebaseBoard);
        WRITES(size, TILEBASE_OK, family->scrambles(20, 256, 0, out.boards, count));
        TilebaseBoard *exact = malloc(size);
        CHECK(exact && family->scrambles(20, UINT32_MAX, 0, exact, count) == TILEBASE_OK);
        CHECK(memcmp(exact, out.boards, size) == 0);
        free(exact);
    }
}

/* Every capacity, in a guarded buffer and in an uninitialised one of exactly that size. */
static void every_capacity(const Family *family, const TilebaseBoard *board, size_t length) {
    for (size_t capacity = 0; capacity <= TILEBASE_MOVES_SIZE + 1; capacity++) {
        bool fits = capacity > length;
        TilebaseStatus status = fits ? TILEBASE_OK : TILEBASE_SHORT_BUFFER;
        WRITES(fits ? length + 1 : 0, status, family->solve(board, out.moves, capacity));
        char *exact = malloc(capacity);
        CHECK(exact && family->solve(board, exact, capacity) == status);
        CHECK(!fits || (strlen(exact) == length && strcmp(exact, out.moves) == 0));
        free(exact);
    }
}

static void every_length(const Family *family) {
    TilebaseBoard *board = malloc(sizeof *board);
    CHECK(board);
    /* No board is 31 moves from a goal whose blank is in the centre. */
    uint32_t farthest = family->goal == &SPIRAL ? 30 : 31;
    CHECK(family->scrambles(farthest, farthest, 0, board, 1) == TILEBASE_OK);
    char moves[TILEBASE_MOVES_SIZE];
    CHECK(family->solve(board, moves, sizeof moves) == TILEBASE_OK);
    for (uint32_t played = 0; played <= farthest; played++) {
        every_capacity(family, board, farthest - played);
        WRITES(sizeof out.distance, TILEBASE_OK, family->distance(board, &out.distance));
        WRITES(sizeof out.hint, TILEBASE_OK, family->hint(board, &out.hint));
        slide(board, moves[played]);
    }
    free(board);
}

static void output_overlaps_input(const Family *family) {
    TilebaseBoard board;
    char moves[TILEBASE_MOVES_SIZE];
    TilebaseHint hint;
    CHECK(family->scrambles(20, 20, 0, &board, 1) == TILEBASE_OK);
    CHECK(family->solve(&board, moves, sizeof moves) == TILEBASE_OK);
    CHECK(family->hint(&board, &hint) == TILEBASE_OK);

    out.boards[0] = board;
    CHECK(family->solve(out.boards, out.moves, sizeof out.moves) == TILEBASE_OK);
    CHECK(strcmp(out.moves, moves) == 0);
    out.boards[0] = board;
    CHECK(family->distance(out.boards, &out.distance) == TILEBASE_OK && out.distance == 20);
    out.boards[0] = board;
    CHECK(family->hint(out.boards, &out.hint) == TILEBASE_OK);
    CHECK(memcmp(&out.hint, &hint, sizeof hint) == 0);
    out.boards[0] = *family->goal;
    CHECK(tilebase_scrambles_to(out.boards, 20, 20, 0, out.boards, 2) == TILEBASE_OK);
    CHECK(memcmp(out.boards, &board, sizeof board) == 0);
}

/* Compiled programs and other languages rely on these numbers. */
static void frozen_numbers(void) {
    static const struct {
        TilebaseStatus status;
        const char *word;
    } in_order[] = {
        {TILEBASE_OK, "success"},           {TILEBASE_NULL_POINTER, "null"},
        {TILEBASE_SHORT_BUFFER, "short"},   {TILEBASE_INVALID_BOARD, "board's"},
        {TILEBASE_INVALID_GOAL, "goal's"},  {TILEBASE_UNSOLVABLE, "reach"},
        {TILEBASE_TOO_FEW_BOARDS, "few"},   {TILEBASE_ILLEGAL_MOVE, "move is"},
    };
    subject = "frozen numbers";
    int32_t count = LENGTH(in_order);
    for (int32_t number = 0; number < count; number++) {
        CHECK(in_order[number].status == number);
        CHECK(strstr(tilebase_status_text(number), in_order[number].word));
    }
    CHECK(strstr(tilebase_status_text(count), "unknown"));
    CHECK(strstr(tilebase_status_text(INT32_MIN), "unknown"));
    CHECK(sizeof(TilebaseStatus) == 4 && sizeof(TilebaseBoard) == 9 && sizeof(TilebaseHint) == 20);
}

static void check_and_batch(void) {
    const TilebaseBoard *bad = &MALFORMED[0], boards[] = {STANDARD, SPIRAL, MALFORMED[0]};
    subject = "check and batch";
    WRITES(sizeof out.report, TILEBASE_OK, tilebase_check(&SPIRAL, &SPIRAL, "", &out.report));
    FAILS(TILEBASE_NULL_POINTER, tilebase_check(NULL, &SPIRAL, "", &out.report));
    FAILS(TILEBASE_NULL_POINTER, tilebase_check(&SPIRAL, NULL, "", &out.report));
    FAILS(TILEBASE_NULL_POINTER, tilebase_check(&SPIRAL, &SPIRAL, NULL, &out.report));
    FAILS(TILEBASE_NULL_POINTER, tilebase_check(&SPIRAL, &SPIRAL, "", NULL));
    FAILS(TILEBASE_INVALID_BOARD, tilebase_check(bad, &SPIRAL, "", &out.report));
    FAILS(TILEBASE_INVALID_GOAL, tilebase_check(&SPIRAL, bad, "", &out.report));

    for (size_t count = 0; count < 3; count++) {
        WRITES(count * sizeof *out.solutions, TILEBASE_OK,
               tilebase_solve_many(boards, count, &SPIRAL, out.solutions));
    }
    FAILS(TILEBASE_INVALID_BOARD, tilebase_solve_many(boards, 3, &SPIRAL, out.solutions));
    FAILS(TILEBASE_INVALID_GOAL, tilebase_solve_many(boards, 2, bad, out.solutions));
    FAILS(TILEBASE_NULL_POINTER, tilebase_solve_many(NULL, 2, &SPIRAL, out.solutions));
    FAILS(TILEBASE_NULL_POINTER, tilebase_solve_many(boards, 2, NULL, out.solutions));
    FAILS(TILEBASE_NULL_POINTER, tilebase_solve_many(boards, 2, &SPIRAL, NULL));
}

static void board_15_fails(const TilebaseBoard15 *board, TilebaseStatus status) {
    FAILS(status, tilebase_15_quick_move(board, out.moves));
    FAILS(status, tilebase_15_quick_solve(board, out.moves, sizeof out.moves));
    FAILS(status, tilebase_15_quick_solve(board, out.moves, 1));
}

static void bad_arguments_15(void) {
    subject = "bad arguments for the 15-puzzle";
    FAILS(TILEBASE_NULL_POINTER, tilebase_15_scramble(1, NULL));
    FAILS(TILEBASE_NULL_POINTER, tilebase_15_quick_move(&STANDARD_15, NULL));
    FAILS(TILEBASE_NULL_POINTER, tilebase_15_quick_solve(&STANDARD_15, NULL, 1));
    board_15_fails(NULL, TILEBASE_NULL_POINTER);

    TilebaseBoard15 board = STANDARD_15;
    for (int tile = 0; tile <= UINT8_MAX; tile++) {
        board.cells[0] = (uint8_t)tile;
        if (tile != 1) board_15_fails(&board, TILEBASE_INVALID_BOARD);
    }
    board.cells[0] = 2;
    board.cells[1] = 1;
    board_15_fails(&board, TILEBASE_UNSOLVABLE);
}

static void outputs_15(void) {
    subject = "outputs of the 15-puzzle";
    WRITES(sizeof out.board15, TILEBASE_OK, tilebase_15_scramble(1, &out.board15));
    const TilebaseBoard15 board = out.board15;
    char moves[TILEBASE_15_MOVES_SIZE];
    CHECK(tilebase_15_quick_solve(&board, moves, sizeof moves) == TILEBASE_OK);
    size_t length = strlen(moves);

    for (size_t capacity = 0; capacity <= TILEBASE_15_MOVES_SIZE + 1; capacity++) {
        bool fits = capacity > length;
        TilebaseStatus status = fits ? TILEBASE_OK : TILEBASE_SHORT_BUFFER;
        WRITES(fits ? length + 1 : 0, status, tilebase_15_quick_solve(&board, out.moves, capacity));
        CHECK(!fits || strcmp(out.moves, moves) == 0);
    }
    WRITES(1, TILEBASE_OK, tilebase_15_quick_move(&board, out.moves));

    /* The output overlaps the input. */
    out.board15 = board;
    CHECK(tilebase_15_quick_solve(&out.board15, out.moves, sizeof out.moves) == TILEBASE_OK);
    CHECK(strcmp(out.moves, moves) == 0);
    out.board15 = board;
    CHECK(tilebase_15_quick_move(&out.board15, out.moves) == TILEBASE_OK && *out.moves == *moves);
}

static void bad_slides(void) {
    TilebaseBoard board = STANDARD, malformed = MALFORMED[0];
    TilebaseBoard15 board15 = STANDARD_15, malformed15 = {{0}};
    subject = "bad slides";
    FAILS(TILEBASE_NULL_POINTER, tilebase_slide(NULL, 'u'));
    FAILS(TILEBASE_NULL_POINTER, tilebase_15_slide(NULL, 'u'));
    FAILS(TILEBASE_NULL_POINTER, tilebase_15_walk(1, 1, NULL));
    FAILS(TILEBASE_INVALID_BOARD, tilebase_slide(&malformed, 'u'));
    FAILS(TILEBASE_INVALID_BOARD, tilebase_15_slide(&malformed15, 'u'));
    for (int direction = 0; direction <= UINT8_MAX; direction++) {
        if (direction == 'u' || direction == 'l') continue;
        FAILS(TILEBASE_ILLEGAL_MOVE, tilebase_slide(&board, (char)direction));
        FAILS(TILEBASE_ILLEGAL_MOVE, tilebase_15_slide(&board15, (char)direction));
    }
    CHECK(memcmp(&board, &STANDARD, sizeof board) == 0);
    CHECK(memcmp(&board15, &STANDARD_15, sizeof board15) == 0);
}

int main(void) {
    bad_slides();
    bad_arguments_15();
    outputs_15();
    check_and_batch();
    for_each_family(bad_boards);
    for_each_family(null_outputs);
    for_each_family(scramble_counts);
    for_each_family(every_length);
    for_each_family(output_overlaps_input);
    goal_fails(NULL, TILEBASE_NULL_POINTER);
    for (size_t at = 0; at < LENGTH(MALFORMED); at++) {
        goal_fails(&MALFORMED[at], TILEBASE_INVALID_GOAL);
    }
    frozen_numbers();
    return EXIT_SUCCESS;
}
