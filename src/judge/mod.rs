//! Judging one submission on one assignment.
