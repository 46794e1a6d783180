//! Programs that make an array or a stream of draws, and report on it.
