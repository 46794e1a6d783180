//! Text that nobody can guess.

use anyhow::{Result, anyhow};

use crate::model::hex;

/// So many random bytes, in hexadecimal.
pub fn new_secret(length: usize) -> Result<String> {
    let mut bytes = vec![0; length];
    getrandom::fill(&mut bytes).map_err(|cause| anyhow!("cannot make a secret: {cause}"))?;
    Ok(hex(&bytes))
}
