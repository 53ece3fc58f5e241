//! One file's HTTP response: its type, compression and caching.

use std::sync::OnceLock;

use axum::body::Bytes;
use axum::http::header::{CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use fly_accept_encoding::{Encoding, encodings_iter};
use headers::{ETag, HeaderMapExt, IfNoneMatch};
use libdeflater::{CompressionLvl, Compressor};
use mime_guess::mime;
use sha2::{Digest, Sha256};

#[derive(Clone, Copy)]
pub(crate) enum Caching {
    /// The address stays when the content changes.
    Revalidate,
    /// The address holds the version.
    Forever,
}

pub(crate) struct File {
    content: Bytes,
    media_type: String,
    caching: Caching,
    etag: ETag,
    /// `None` where compression gains nothing.
    gzipped: OnceLock<Option<Bytes>>,
}

impl File {
    pub(crate) fn new(path: &str, content: Bytes, caching: Caching) -> File {
        // Weak, since the plain and the compressed bytes share it.
        let etag = format!("W/\"{:.16x}\"", Sha256::digest(&content));
        let etag = etag.parse().expect("hex digits in quotes are an ETag");
        File { content, media_type: media_type(path), caching, etag, gzipped: OnceLock::new() }
    }

    pub(crate) fn respond(&self, request: &HeaderMap) -> Response {
        let cache_control = match self.caching {
            Caching::Revalidate => "no-cache",
            Caching::Forever => "public, max-age=31536000, immutable",
        };
        let headers = [
            (CACHE_CONTROL, cache_control),
            (VARY, "accept-encoding"),
            (CONTENT_TYPE, &self.media_type),
        ];
        let cached = request.typed_get::<IfNoneMatch>();
        let mut response = if cached.is_some_and(|tags| !tags.precondition_passes(&self.etag)) {
            (StatusCode::NOT_MODIFIED, headers).into_response()
        } else if let Some(gzipped) = accepts_gzip(request).then(|| self.gzipped()).flatten() {
            (headers, [(CONTENT_ENCODING, "gzip")], gzipped).into_response()
        } else {
            (headers, self.content.clone()).into_response()
        };
        response.headers_mut().typed_insert(self.etag.clone());
        response
    }

    fn gzipped(&self) -> Option<Bytes> {
        let compress = || {
            let mut bytes = vec![0; self.content.len()];
            let mut compressor = Compressor::new(CompressionLvl::best());
            let length = compressor.gzip_compress(&self.content, &mut bytes).ok()?;
            Some(Bytes::copy_from_slice(&bytes[..length]))
        };
        self.gzipped.get_or_init(compress).clone()
    }
}

/// All of our text is UTF-8.
fn media_type(path: &str) -> String {
    match mime_guess::from_path(path).first_or_text_plain() {
        text if text.type_() == mime::TEXT => format!("{text}; charset=utf-8"),
        other => other.to_string(),
    }
}

fn accepts_gzip(request: &HeaderMap) -> bool {
    encodings_iter(request).flatten().any(|(it, weight)| it == Some(Encoding::Gzip) && weight > 0.0)
}
