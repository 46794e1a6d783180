//! A rule that a course writes for itself.

use std::path::PathBuf;

use serde::Serialize;

#[derive(Clone, Debug, Default, Serialize)]
pub struct CourseRule {
    pub requires: Vec<String>,
    pub forbids: Vec<String>,
    /// The methods to which those apply, with all that they call. If empty, the whole program.
    pub within: Vec<String>,
    /// The configuration, which the fingerprint covers.
    #[serde(skip)]
    pub checkstyle: Option<PathBuf>,
    pub most_violations: usize,
}
