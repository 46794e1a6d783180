//! Who may ask: only a page of our own, or a person who has the address.

use anyhow::Result;
use oxhttp::model::header::{HOST, ORIGIN};
use oxhttp::model::{Body, Request};

use crate::batch::digest;
use crate::cli::class::secret::new_secret;

pub struct Gate {
    token: String,
}

impl Gate {
    pub fn new() -> Result<Self> {
        Ok(Self { token: new_secret(16)? })
    }

    /// The token is a folder, so that every relative link carries it.
    pub fn root(&self) -> String {
        format!("/{}/", self.token)
    }

    /// The path after the token, or why the request is refused.
    pub fn admit(&self, request: &Request<Body>) -> Result<String, &'static str> {
        let header = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
        // Another site's name may be made to lead to this machine. The port is free, for a tunnel's sake.
        let host = header(HOST).unwrap_or_default();
        let name = host.rsplit_once(':').map_or(host, |(name, _)| name);
        if !["127.0.0.1", "localhost"].contains(&name) {
            return Err("This answers only as 127.0.0.1 or localhost.");
        }
        if header(ORIGIN).is_some_and(|origin| origin != format!("http://{host}")) {
            return Err("This answers only its own pages.");
        }
        let mut parts = request.uri().path().splitn(3, '/').skip(1);
        match (parts.next(), parts.next()) {
            // Comparing digests takes a time that tells nothing of the token.
            (Some(token), Some(route)) if digest(&token) == digest(&self.token) => Ok(route.to_owned()),
            _ => Err("Use the whole address that `fairmark open` printed. It is new each time."),
        }
    }
}
