//! Compiles and runs programs in any supported language.
