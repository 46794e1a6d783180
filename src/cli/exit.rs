//! Exit codes. Scripts depend on them.

use crate::model::BadInput;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Success = 0,
    /// A check failed, or a verdict was not as declared.
    Failed = 1,
    /// Bad usage or unusable input.
    BadInput = 2,
    /// Nothing failed, but something needs review.
    Review = 3,
    /// Our fault or the machine's.
    Fault = 4,
}

impl Exit {
    pub fn for_error(error: &anyhow::Error) -> Self {
        if error.chain().any(|cause| cause.is::<BadInput>()) { Self::BadInput } else { Self::Fault }
    }
}
