//! Responses, each with the headers that keep a page to itself.

use oxhttp::model::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use oxhttp::model::{Body, HeaderValue, Response, StatusCode};

use crate::cli::Exit;

const GUARDS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'self' 'unsafe-inline'; \
         img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub fn text(kind: &str, text: impl Into<Body>) -> Response<Body> {
    response(StatusCode::OK, &format!("{kind}; charset=utf-8"), text.into())
}

pub fn html(page: String) -> Response<Body> {
    text("text/html", page)
}

pub fn json(value: &serde_json::Value) -> Response<Body> {
    text("application/json", value.to_string())
}

/// The link that leads to it gives the file's name.
pub fn download(bytes: Vec<u8>) -> Response<Body> {
    let mut response = response(StatusCode::OK, "application/octet-stream", bytes.into());
    response.headers_mut().insert(CONTENT_DISPOSITION, HeaderValue::from_static("attachment"));
    response
}

pub fn refusal(why: &'static str) -> Response<Body> {
    response(StatusCode::FORBIDDEN, "text/plain; charset=utf-8", why.into())
}

pub fn not_found() -> Response<Body> {
    response(StatusCode::NOT_FOUND, "text/plain; charset=utf-8", "There is no such page.".into())
}

pub fn failure(error: &anyhow::Error) -> Response<Body> {
    let status = match Exit::for_error(error) {
        Exit::BadInput => StatusCode::BAD_REQUEST,
        _ => StatusCode::INTERNAL_SERVER_ERROR,
    };
    response(status, "text/plain; charset=utf-8", format!("{error:#}").into())
}

fn response(status: StatusCode, kind: &str, body: Body) -> Response<Body> {
    let start = Response::builder().status(status).header(CONTENT_TYPE, kind);
    let guarded = GUARDS.into_iter().fold(start, |response, (name, value)| response.header(name, value));
    guarded.body(body).expect("the headers are our own")
}
