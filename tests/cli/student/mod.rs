//! A student's commands, and reports.
