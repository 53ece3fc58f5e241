//! Gridhall's browser client, embedded in the binary.
//!
//! The client is the plain ES modules under `static/`. Every address in it is relative, so it works
//! under any path prefix, and it expects `ws` and `api/` beside its own routes.
//! `gridhall-server`'s `Config` takes it as `gridhall_web::router().into()`.

mod comments;
mod contest;
mod embedded;
mod file;
mod security;
mod site;

use std::sync::LazyLock;

use axum::Router;
use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::middleware::map_response;
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;

pub use contest::contest_page;
use site::{MANIFEST, Site, WORKER};

static SITE: LazyLock<Site> = LazyLock::new(Site::new);

/// The routes of the browser client: its screens and their assets.
///
/// Only its conversion to the server's `Pages` is promised: any release may move to another version
/// of axum.
pub fn router() -> Router {
    let top = get(async |headers: HeaderMap| SITE.top.respond(&headers));
    // Extracting the name refuses one that is not UTF-8, which the client could not read.
    let nested = get(async |_: Path<String>, headers: HeaderMap| SITE.nested.respond(&headers));
    let tournament =
        get(async |_: Path<String>, headers: HeaderMap| SITE.tournament.respond(&headers));
    let training = get(async |headers: HeaderMap| SITE.training.respond(&headers));
    let study = get(async |_: Path<String>, headers: HeaderMap| SITE.study.respond(&headers));
    let screens = [
        ("/games", &top),
        ("/leaderboard", &top),
        ("/tournaments", &top),
        ("/moderation", &top),
        ("/analysis", &training),
        ("/puzzles", &training),
        ("/search", &training),
        ("/studies", &training),
        ("/study/{id}", &study),
        ("/i/{invitation}", &nested),
        ("/r/{code}", &nested),
        ("/g/{id}", &nested),
        ("/u/{username}", &nested),
        ("/t/{id}", &tournament),
        ("/s/{id}", &nested),
    ];
    let base = Router::new()
        .route("/", top.clone())
        .route(&format!("/{WORKER}"), get(async |headers: HeaderMap| SITE.worker.respond(&headers)))
        .route(
            &format!("/{MANIFEST}"),
            get(async |headers: HeaderMap| SITE.manifest.respond(&headers)),
        )
        .route("/assets/{version}/{*path}", get(asset))
        .fallback(not_found);
    let routes = screens.into_iter().fold(base, |router, (path, page)| {
        router.route(path, page.clone()).route(&format!("{path}/"), get(without_last_slash))
    });
    routes.layer(map_response(security::add_headers))
}

/// A page finds its assets by its own depth, which a last slash would change.
async fn without_last_slash(uri: Uri) -> Redirect {
    let last = uri.path().rsplit('/').nth(1).unwrap_or_default();
    let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
    Redirect::permanent(&format!("../{last}{query}"))
}

/// A mistyped link gets a way home, in no language. The way is relative, as under a path prefix it must be.
async fn not_found(uri: Uri) -> (StatusCode, Html<String>) {
    let depth = uri.path().matches('/').count().saturating_sub(1);
    let page = include_str!("not-found.html").replace("{up}", &"../".repeat(depth));
    (StatusCode::NOT_FOUND, Html(page))
}

async fn asset(Path((version, path)): Path<(String, String)>, headers: HeaderMap) -> Response {
    match SITE.asset(&version, &path) {
        Some(file) => file.respond(&headers),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}
