/* Every question about every board, in each family, against a breadth-first search. */

#include "support.h"

#define ARRANGEMENTS 362880
#define SOLVABLE (ARRANGEMENTS / 2)

/* What the search found, by rank. An unsolvable board has no shortest solutions. */
static struct {
    uint32_t shortest_solutions;
    uint8_t distance;
} truth[ARRANGEMENTS];

/* The solvable boards, nearest first. */
static TilebaseBoard reached[SOLVABLE];

static size_t rank(const TilebaseBoard *board) {
    size_t sum = 0;
    for (int at = 0; at < 9; at++) {
        sum *= 9 - at;
        for (int later = at + 1; later < 9; later++) sum += board->cells[later] < board->cells[at];
    }
    return sum;
}

static void search_from(const TilebaseBoard *goal) {
    memset(truth, 0, sizeof truth);
    truth[rank(goal)].shortest_solutions = 1;
    reached[0] = *goal;
    size_t count = 1;
    for (size_t at = 0; at < count; at++) {
        size_t here = rank(&reached[at]);
        for (const char *direction = "udlr"; *direction; direction++) {
            TilebaseBoard next = reached[at];
            if (!slide(&next, *direction)) continue;
            size_t there = rank(&next);
            if (truth[there].shortest_solutions == 0) {
                truth[there].distance = truth[here].distance + 1;
                reached[count++] = next;
            }
            if (truth[there].distance > truth[here].distance) {
                truth[there].shortest_solutions += truth[here].shortest_solutions;
            }
        }
    }
    CHECK(count == SOLVABLE);
}

/* Returns the first optimal move, or NUL if there is none. */
static char check_hint(const Family *family, const TilebaseBoard *board) {
    size_t here = rank(board);
    TilebaseHint hint, expected = {0};
    char best = '\0';
    expected.distance = truth[here].distance;
    for (const char *direction = "udlr"; *direction; direction++) {
        TilebaseBoard next = *board;
        uint8_t tile = slide(&next, *direction);
        if (!tile) continue;
        uint8_t distance = truth[rank(&next)].distance;
        TilebaseHintMove move = {*direction, tile, distance, distance < expected.distance};
        expected.moves[expected.move_count++] = move;
        if (move.optimal && !best) best = *direction;
    }
    CHECK(family->hint(board, &hint) == TILEBASE_OK);
    /* Compared at full width, so that a count too great for the field fails. */
    CHECK(hint.shortest_solutions == truth[here].shortest_solutions);
    CHECK(hint.distance == expected.distance && hint.move_count == expected.move_count);
    CHECK(memcmp(hint.moves, expected.moves, sizeof hint.moves) == 0);
    return best;
}

/* Returns the length of the solution. */
static size_t check_board(const Family *family, TilebaseBoard board) {
    char moves[TILEBASE_MOVES_SIZE];
    uint8_t distance;
    CHECK(family->distance(&board, &distance) == TILEBASE_OK);
    CHECK(distance == truth[rank(&board)].distance);
    CHECK(family->solve(&board, moves, sizeof moves) == TILEBASE_OK);
    CHECK(strlen(moves) == distance && moves[0] == check_hint(family, &board));
    for (const char *move = moves; *move; move++) CHECK(slide(&board, *move));
    CHECK(memcmp(&board, family->goal, sizeof board) == 0);
    return strlen(moves);
}

/* Drawing every board in the range gives each once, and one more is too many. */
static void check_scrambles(const Family *family, uint32_t min, uint32_t max) {
    static TilebaseBoard drawn[SOLVABLE + 1];
    static bool is_wanted[ARRANGEMENTS];
    size_t count = 0;
    for (size_t at = 0; at < ARRANGEMENTS; at++) {
        is_wanted[at] =
            truth[at].shortest_solutions && min <= truth[at].distance && truth[at].distance <= max;
        count += is_wanted[at];
    }
    CHECK(family->scrambles(min, max, 7, drawn, count + 1) == TILEBASE_TOO_FEW_BOARDS);
    CHECK(family->scrambles(min, max, 7, drawn, count) == TILEBASE_OK);
    for (size_t at = 0; at < count; at++) {
        CHECK(is_wanted[rank(&drawn[at])]);
        is_wanted[rank(&drawn[at])] = false;
    }

    TilebaseBoard few[5];
    CHECK(tilebase_scrambles_to(family->goal, min, max, 7, few, LENGTH(few)) == TILEBASE_OK);
    CHECK(memcmp(few, drawn, sizeof few) == 0);
    CHECK(family->scrambles(min, max, 7 + (UINT64_C(1) << 63), few, LENGTH(few)) == TILEBASE_OK);
    CHECK(memcmp(few, drawn, sizeof few) != 0);
}

static void every_board(const Family *family) {
    search_from(family->goal);
    size_t total = 0;
    for (size_t at = 0; at < SOLVABLE; at++) total += check_board(family, reached[at]);
    if (family->goal == &STANDARD) CHECK(total == 3986672);
    check_scrambles(family, 0, 31);
    check_scrambles(family, 10, 15);
}

/* In a batch, and judged, each board has the answer that it gets alone. */
static void batch_and_check(const Family *family) {
    enum { COUNT = 1000 };
    static TilebaseBoard boards[COUNT];
    static TilebaseSolution solutions[COUNT];
    CHECK(family->scrambles(0, 31, 1, boards, COUNT) == TILEBASE_OK);
    boards[0] = *family->goal;
    boards[1] = boards[0];
    boards[1].cells[0] = boards[0].cells[1];
    boards[1].cells[1] = boards[0].cells[0];
    CHECK(tilebase_solve_many(boards, COUNT, family->goal, solutions) == TILEBASE_OK);
    for (size_t at = 0; at < COUNT; at++) {
        char moves[TILEBASE_MOVES_SIZE] = "";
        bool is_solvable = family->solve(&boards[at], moves, sizeof moves) == TILEBASE_OK;
        CHECK(is_solvable == (at != 1) && strcmp(solutions[at].moves, moves) == 0);
        CHECK(solutions[at].length == (is_solvable ? (int)strlen(moves) : -1));

        TilebaseReport report;
        const char *answer = is_solvable ? moves : "no solution";
        CHECK(tilebase_check(&boards[at], family->goal, answer, &report) == TILEBASE_OK);
        CHECK(report.verdict == TILEBASE_VERDICT_OPTIMAL && report.distance == solutions[at].length);
    }
}

static void every_verdict(void) {
    static const struct {
        const char *answer;
        TilebaseReport report;
    } cases[] = {
        {"Right", {1, 0, 0, TILEBASE_VERDICT_OPTIMAL, 1, 0, true}},
        {"8 8 8", {3, 2, 0, TILEBASE_VERDICT_LONGER, 1, 0, true}},
        {"lu", {2, 1, 0, TILEBASE_VERDICT_UNFINISHED, 1, 3, false}},
        {"rrl", {3, 0, 2, TILEBASE_VERDICT_ILLEGAL, 1, 0, false}},
        {"unsolvable", {0, 0, 0, TILEBASE_VERDICT_WRONG, 1, 0, false}},
        {"r\xff", {0, 0, 0, TILEBASE_VERDICT_UNREADABLE, 1, 0, false}},
    };
    for (size_t at = 0; at < LENGTH(cases); at++) {
        TilebaseReport got, wanted = cases[at].report;
        subject = cases[at].answer;
        CHECK(tilebase_check(&LAST_BUT_ONE, &STANDARD, subject, &got) == TILEBASE_OK);
        CHECK(got.verdict == wanted.verdict && got.passes == wanted.passes);
        CHECK(got.length == wanted.length && got.distance == wanted.distance);
        CHECK(got.wasted_at == wanted.wasted_at && got.illegal_at == wanted.illegal_at);
        CHECK(got.remaining == wanted.remaining);
    }
}

/* Each hint is the solution's next letter, down to its NUL at the goal. */
static void games_of_15(void) {
    subject = "the 15-puzzle";
    for (uint64_t seed = 0; seed < 1000; seed++) {
        TilebaseBoard15 board;
        char moves[TILEBASE_15_MOVES_SIZE], hint;
        CHECK(tilebase_15_scramble(seed, &board) == TILEBASE_OK);
        CHECK(tilebase_15_quick_solve(&board, moves, sizeof moves) == TILEBASE_OK && *moves);
        for (size_t at = 0; at <= strlen(moves); at++) {
            CHECK(tilebase_15_quick_move(&board, &hint) == TILEBASE_OK && hint == moves[at]);
            CHECK(!hint || slide_cells(board.cells, 4, hint));
        }
        CHECK(memcmp(&board, &STANDARD_15, sizeof board) == 0);
    }
}

static void walks_and_slides(void) {
    subject = "walks and slides";
    for (uint64_t seed = 0; seed < 100; seed++) {
        TilebaseBoard15 board;
        char moves[TILEBASE_15_MOVES_SIZE];
        CHECK(tilebase_15_walk(3, seed, &board) == TILEBASE_OK);
        CHECK(tilebase_15_quick_solve(&board, moves, sizeof moves) == TILEBASE_OK && strlen(moves) >= 3);
        for (const char *move = moves; *move; move++) {
            CHECK(tilebase_15_slide(&board, *move) == TILEBASE_OK);
        }
        CHECK(memcmp(&board, &STANDARD_15, sizeof board) == 0);
    }
    TilebaseBoard board = {{1, 2, 3, 5, 0, 6, 4, 7, 8}};
    for (const char *move = "ldrr"; *move; move++) CHECK(tilebase_slide(&board, *move) == TILEBASE_OK);
    CHECK(memcmp(&board, &STANDARD, sizeof board) == 0);
}

int main(void) {
    walks_and_slides();
    games_of_15();
    for_each_family(batch_and_check);
    every_verdict();
    for_each_family(every_board);
    return EXIT_SUCCESS;
}
