//! Filling in the TA's own gradebook file.
