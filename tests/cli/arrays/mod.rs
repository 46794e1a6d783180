//! The graders of arrays and draws.
