//! Shortest solutions by iterative deepening, for sizes that have no complete table.
