//! Limits and isolation for child processes. All system-specific code is here.
