//! Renderers. They use only `model`, and never decide a score.
