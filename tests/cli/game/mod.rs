//! The `game` kind.

mod connect_four;
mod examples;
