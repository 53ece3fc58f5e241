//! A second copy of a guest's token, in a cookie. Safari erases a page's own storage after seven idle
//! days, but not a cookie that the server has set.

use std::sync::Arc;

use axum::extract::rejection::JsonRejection;
use axum::extract::{DefaultBodyLimit, FromRequestParts};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use gridhall_protocol::{ErrorCode, Player, Refusal, Token};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::access::check_origin;
use super::api::client;
use super::app_state::AppState;
use super::forwarded::site;
use super::refused::Refused;

pub(super) const PATH: &str = "/api/session";

/// The most that browsers allow.
const LIFETIME: Duration = Duration::days(400);

pub(super) fn routes() -> Router {
    let methods = get(read).put(keep).delete(forget);
    Router::new().route(PATH, methods).layer(DefaultBodyLimit::max(1024))
}

#[derive(Deserialize)]
struct Body {
    token: Token,
}

/// With the player, since `hello` must give their name again.
#[derive(Serialize)]
struct Guest {
    token: Token,
    player: Player,
}

/// A request from one of the server's own pages.
struct CookieRequest {
    app: Arc<AppState>,
    /// It differs by port, since cookies do not.
    name: String,
    is_secure: bool,
    token: Option<Token>,
}

impl FromRequestParts<()> for CookieRequest {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, (): &()) -> Result<CookieRequest, Refused> {
        let (permit, _) = client(parts);
        let (app, headers) = (Arc::clone(&permit.app), &parts.headers);
        check_origin(&app, permit.ip, headers)?;
        let site = site(permit, headers).unwrap_or_default();
        let name = format!("gridhall-{:.8x}", Sha256::digest(&site));
        let lines = headers.get_all(header::COOKIE).iter().filter_map(|line| line.to_str().ok());
        let cookie = lines.flat_map(Cookie::split_parse).flatten().find(|it| it.name() == name);
        let origin = headers.get(header::ORIGIN).and_then(|origin| origin.to_str().ok());
        let is_secure = origin.unwrap_or(&site).starts_with("https://");
        Ok(CookieRequest { app, name, is_secure, token: cookie.map(|it| Token(it.value().into())) })
    }
}

impl CookieRequest {
    /// With no path, a browser sends it only to `api` under whatever prefix the server has.
    fn set(self, value: String, lifetime: Duration) -> Response {
        let cookie = Cookie::build((self.name, value)).max_age(lifetime).http_only(true);
        let cookie = cookie.same_site(SameSite::Strict).secure(self.is_secure);
        (StatusCode::NO_CONTENT, [(header::SET_COOKIE, cookie.to_string())]).into_response()
    }

    async fn guest(&self, token: Option<Token>) -> Result<Option<Guest>, Refusal> {
        let Some(token) = token else { return Ok(None) };
        let owner = self.app.store.identity((&token).into()).await?.map(|owner| owner.player);
        Ok(owner.filter(|player| !player.registered).map(|player| Guest { token, player }))
    }
}

async fn read(request: CookieRequest) -> Result<Json<Guest>, Refused> {
    let missing = || Refusal::new(ErrorCode::PlayerNotFound, "this browser has no guest");
    Ok(Json(request.guest(request.token.clone()).await?.ok_or_else(missing)?))
}

async fn keep(
    request: CookieRequest,
    body: Result<Json<Body>, JsonRejection>,
) -> Result<Response, Refused> {
    let Json(Body { token }) = body.map_err(Refused::malformed)?;
    let refused = || Refusal::new(ErrorCode::NotAllowed, "that is no guest's token");
    let guest = request.guest(Some(token)).await?.ok_or_else(refused)?;
    Ok(request.set(guest.token.0, LIFETIME))
}

async fn forget(request: CookieRequest) -> Response {
    request.set(String::new(), Duration::ZERO)
}
