//! Finding programs, the hand-in rules, settings and verification.

mod graders;
mod layouts;
mod settings;
mod strays;
mod verify;
