//! The graders of boards.
