//! One file's HTTP response: its type, compression, caching and security headers.

use std::io::Read;
use std::sync::OnceLock;

use axum::body::Bytes;
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ETAG,
    IF_NONE_MATCH, REFERRER_POLICY, VARY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderName, StatusCode};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::read::GzEncoder;
use sha2::{Digest, Sha256};

/// Nothing inline, nothing from another host, and no markup but lit-html's own templates.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types lit-html";

#[derive(Clone, Copy)]
pub(crate) enum Caching {
    /// The address stays when the content changes.
    Revalidate,
    /// The address holds the version.
    Forever,
}

pub(crate) struct File {
    content: Bytes,
    media_type: &'static str,
    caching: Caching,
    tag: String,
    /// `None` where compression gains nothing.
    gzipped: OnceLock<Option<Bytes>>,
}

impl File {
    pub(crate) fn new(path: &str, content: Bytes, caching: Caching) -> File {
        let tag = format!("\"{:.16x}\"", Sha256::digest(&content));
        File { content, media_type: media_type(path), caching, tag, gzipped: OnceLock::new() }
    }

    pub(crate) fn respond(&self, request: &HeaderMap) -> Response {
        let cache_control = match self.caching {
            Caching::Revalidate => "no-cache",
            Caching::Forever => "public, max-age=31536000, immutable",
        };
        // Weak, since the plain and the compressed bytes share it.
        let tag = format!("W/{}", self.tag);
        let headers = [
            (CACHE_CONTROL, cache_control),
            (ETAG, &tag),
            (VARY, "accept-encoding"),
            (CONTENT_TYPE, self.media_type),
            (CONTENT_SECURITY_POLICY, POLICY),
            (X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (REFERRER_POLICY, "no-referrer"),
        ];
        if listed(request, IF_NONE_MATCH).any(|known| known.ends_with(&self.tag)) {
            return (StatusCode::NOT_MODIFIED, headers).into_response();
        }
        match accepts_gzip(request).then(|| self.gzipped()).flatten() {
            Some(gzipped) => (headers, [(CONTENT_ENCODING, "gzip")], gzipped).into_response(),
            None => (headers, self.content.clone()).into_response(),
        }
    }

    fn gzipped(&self) -> Option<Bytes> {
        let compress = || {
            let mut bytes = Vec::new();
            GzEncoder::new(&self.content[..], Compression::best()).read_to_end(&mut bytes).ok()?;
            (bytes.len() < self.content.len()).then(|| bytes.into())
        };
        self.gzipped.get_or_init(compress).clone()
    }
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit_once('.').map(|(_, extension)| extension) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("woff2") => "font/woff2",
        _ => "text/plain; charset=utf-8",
    }
}

/// The items of a header that is a list.
fn listed(request: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lines = request.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

fn accepts_gzip(request: &HeaderMap) -> bool {
    listed(request, ACCEPT_ENCODING).any(|item| {
        let (coding, weight) = item.split_once(';').unwrap_or((item, ""));
        let weight = weight.trim().strip_prefix("q=").and_then(|q| q.parse::<f32>().ok());
        coding.trim().eq_ignore_ascii_case("gzip") && weight != Some(0.0)
    })
}
