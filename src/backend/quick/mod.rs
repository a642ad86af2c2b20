//! A solution at once, for any size, which may not be the shortest.
