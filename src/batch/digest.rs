//! Short, stable hashes, for cache keys, checksums and shards.

use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::model::hex;

/// 128 bits of the value's SHA-256, in hexadecimal.
pub fn digest(value: &impl Serialize) -> String {
    digest_bytes(&serde_json::to_vec(value).expect("plain data has a JSON form"))
}

pub fn digest_bytes(bytes: &[u8]) -> String {
    hex(&Sha256::digest(bytes)[..16])
}
