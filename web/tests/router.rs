//! The routes' headers, and what the client must keep in step with the protocol.

use std::io::Read;

use axum::body::{Body, to_bytes};
use axum::http::{Request, StatusCode};
use axum::response::Response;
use flate2::read::GzDecoder;
use gridhall_protocol::{Avatar, VERSION, text};
use tower::ServiceExt;

async fn get(path: &str, headers: &[(&str, &str)]) -> Response {
    let request = headers.iter().fold(Request::get(path), |all, &(key, it)| all.header(key, it));
    gridhall_web::router().oneshot(request.body(Body::empty()).unwrap()).await.unwrap()
}

async fn bytes(response: Response) -> Vec<u8> {
    to_bytes(response.into_body(), usize::MAX).await.unwrap().into()
}

async fn body(path: &str) -> String {
    String::from_utf8(bytes(get(path, &[]).await).await).unwrap()
}

fn addresses(page: &str) -> Vec<&str> {
    let after = |attribute| page.split(attribute).skip(1);
    after("href=\"").chain(after("src=\"")).map(|rest| rest.split('"').next().unwrap()).collect()
}

#[tokio::test]
async fn all_pages_name_their_assets_by_relative_addresses() {
    let top = ["/", "/games", "/leaderboard", "/tournaments", "/analysis"].map(|page| (page, ""));
    let nested = ["/r/K7MQ2X", "/g/1", "/t/1", "/s/1", "/study/1", "/u/Nguy%E1%BB%85n"]
        .map(|page| (page, "../"));
    for (page, up) in top.into_iter().chain(nested) {
        let html = body(page).await;
        assert!(addresses(&html).len() > 20);
        for address in addresses(&html) {
            let response = get(&format!("/{}", address.strip_prefix(up).unwrap()), &[]).await;
            assert_eq!(response.status(), StatusCode::OK, "{address}");
            let caching = response.headers()["cache-control"].to_str().unwrap();
            assert_eq!(caching.contains("immutable"), address.contains("assets/"), "{address}");
        }
    }
}

#[tokio::test]
async fn the_worker_and_the_manifest_name_this_versions_assets() {
    for (path, media_type) in [
        ("/service-worker.js", "text/javascript; charset=utf-8"),
        ("/manifest.webmanifest", "application/manifest+json"),
    ] {
        let response = get(path, &[]).await;
        assert_eq!(response.headers()["content-type"], media_type);
        assert_eq!(response.headers()["cache-control"], "no-cache");
        let text = body(path).await;
        let named: Vec<_> = text.split('"').filter(|part| part.contains("assets")).collect();
        assert!(named.len() > 1, "{path}");
        for address in named {
            let asset = format!("/{}", address.trim_start_matches("./"));
            assert_eq!(get(&asset, &[]).await.status(), StatusCode::OK, "{address}");
        }
    }
}

#[tokio::test]
async fn a_page_is_revalidated_and_has_a_strict_policy() {
    let response = get("/", &[]).await;
    let header = |name: &str| response.headers()[name].to_str().unwrap();
    assert_eq!(header("cache-control"), "no-cache");
    assert!(header("content-security-policy").starts_with("default-src 'none'"));
    assert!(!header("content-security-policy").contains("unsafe"));
    let again = get("/", &[("if-none-match", header("etag"))]).await;
    assert_eq!(again.status(), StatusCode::NOT_MODIFIED);
    assert_eq!(get("/", &[("if-none-match", "\"old\"")]).await.status(), StatusCode::OK);
}

#[tokio::test]
async fn errors_and_redirects_have_a_pages_security_headers() {
    let page = get("/", &[]).await;
    for path in ["/mistyped", "/assets/0/icon.svg", "/u/%FF", "/games/"] {
        let response = get(path, &[]).await;
        for name in ["content-security-policy", "x-content-type-options", "referrer-policy"] {
            assert_eq!(response.headers().get(name), Some(&page.headers()[name]), "{path}");
        }
    }
}

#[tokio::test]
async fn only_a_client_that_accepts_gzip_gets_it() {
    let packed = bytes(get("/", &[("accept-encoding", "br, gzip;q=0.5")]).await).await;
    let mut unpacked = String::new();
    GzDecoder::new(&packed[..]).read_to_string(&mut unpacked).unwrap();
    assert_eq!(unpacked, body("/").await);
    for refusal in ["br", "gzip;q=0", "gzip; q=0.0"] {
        let response = get("/", &[("accept-encoding", refusal)]).await;
        assert!(!response.headers().contains_key("content-encoding"), "{refusal}");
    }
}

#[tokio::test]
async fn each_kind_of_file_has_its_media_type() {
    let html = body("/").await;
    assert_eq!(get("/", &[]).await.headers()["content-type"], "text/html; charset=utf-8");
    for (extension, media_type) in [
        (".js", "text/javascript; charset=utf-8"),
        (".css", "text/css; charset=utf-8"),
        (".svg", "image/svg+xml"),
    ] {
        let address = addresses(&html).into_iter().find(|it| it.ends_with(extension)).unwrap();
        assert_eq!(get(&format!("/{address}"), &[]).await.headers()["content-type"], media_type);
    }
}

#[tokio::test]
async fn another_version_or_an_unknown_file_is_not_found() {
    let html = body("/").await;
    let assets = addresses(&html)[0].strip_suffix("/icon.svg").unwrap();
    let paths = [format!("/{assets}/none.js"), format!("/{assets}/../Cargo.toml")];
    for path in paths.iter().map(String::as_str).chain(["/assets/0/icon.svg"]) {
        assert_eq!(get(path, &[]).await.status(), StatusCode::NOT_FOUND, "{path}");
    }
}

#[tokio::test]
async fn a_mistyped_address_leads_home() {
    for (path, home) in [("/tournament", "./"), ("/room/K7MQ2X", "./../"), ("/t/", "./../")] {
        assert_eq!(get(path, &[]).await.status(), StatusCode::NOT_FOUND, "{path}");
        assert_eq!(addresses(&body(path).await), [home]);
    }
}

#[tokio::test]
async fn a_last_slash_is_redirected_away() {
    assert_eq!(get("/r/K7MQ2X/", &[]).await.headers()["location"], "../K7MQ2X");
    assert_eq!(get("/games/", &[]).await.headers()["location"], "../games");
    assert_eq!(get("/t/1/?view=cross", &[]).await.headers()["location"], "../1?view=cross");
}

#[test]
fn every_avatar_has_a_picture_and_a_name() {
    let pictures = include_str!("../static/js/core/avatars.js");
    let drawn: Vec<_> =
        pictures.lines().filter_map(|line| line.strip_prefix("  ")?.strip_suffix(": [")).collect();
    let names: Vec<_> = Avatar::ALL.iter().map(|avatar| avatar.name).collect();
    assert_eq!(drawn, names);
    for name in names {
        assert!(gridhall_languages::Language::English.keyed(&format!("avatar.{name}")).is_some());
    }
}

#[test]
fn the_client_has_the_protocols_version_and_limits() {
    for constant in [
        format!("VERSION = {VERSION};"),
        format!("MAX_NAME_CHARS = {};", text::MAX_NAME_CHARS),
        format!("MAX_CHAT_CHARS = {};", text::MAX_CHAT_CHARS),
        format!("MAX_TITLE_CHARS = {};", text::MAX_TITLE_CHARS),
    ] {
        assert!(include_str!("../static/js/protocol.js").contains(&constant), "{constant}");
    }
}
