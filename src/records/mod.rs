//! Boards from files and streams, with the fields that stand beside them.
