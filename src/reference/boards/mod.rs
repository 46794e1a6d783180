//! Programs that show a board.
