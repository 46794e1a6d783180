//! The engine, its limits and its jail.
