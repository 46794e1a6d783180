//! Graders that a TA makes.
