//! Grading a class on all cores, and keeping its `--out` folder.
