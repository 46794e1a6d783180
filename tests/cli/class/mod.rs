//! A TA's commands.
