//! The page's files, built in as they are in `web/`.

use std::sync::LazyLock;

use axum::body::Body;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use sha2::{Digest, Sha256};

use crate::address::ServerUrl;

#[derive(rust_embed::Embed)]
#[folder = "web"]
struct Files;

/// Differs whenever the page does, or the types of the messages that it reads.
pub static PAGE_VERSION: LazyLock<String> = LazyLock::new(|| {
    let hashes = Files::iter().filter_map(|path| Some(Files::get(&path)?.metadata.sha256_hash()));
    let hash = hashes.fold(Sha256::new(), Digest::chain_update).finalize();
    hash[..6].iter().map(|byte| format!("{byte:02x}")).collect()
});

/// The cure for a request that names no version.
pub const NO_QUERY: &str = "The request names no version, so a proxy may be dropping its query. Tell whoever runs the server";

/// `to_root` leads from the page's address to the site's, so that it works under any path.
/// `page` is the path from the site to the game that it shows, if any.
pub fn index(to_root: &str, site: Option<ServerUrl>, page: &str) -> Html<String> {
    let to_root = to_root.replace('"', "%22");
    // A link's preview needs a whole address.
    let site = site.map_or(to_root.clone(), |url| url.to_string().replace('"', "%22"));
    let text = text_of("index.html").replace("\"./", &format!("\"{to_root}"));
    Html(text.replace("@SITE@", &site).replace("@PAGE@", page))
}

pub async fn file(uri: Uri, request: HeaderMap) -> Response {
    let path = uri.path().trim_start_matches('/');
    let Some(file) = Files::get(path).filter(|_| !["index.html", "types.d.ts"].contains(&path))
    else {
        return (StatusCode::NOT_FOUND, "There is nothing here. Check the link.\n").into_response();
    };
    let tag = format!("W/\"{}\"", *PAGE_VERSION);
    let headers = [
        (header::CONTENT_TYPE, file.metadata.mimetype()),
        (header::ETAG, &tag),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    let known = request.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());
    if known.is_some_and(|tags| tags.contains(&*PAGE_VERSION)) {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else if path == "site.js" {
        (headers, text_of(path).replace("@PAGE_VERSION@", &PAGE_VERSION)).into_response()
    } else {
        (headers, Body::from(file.data)).into_response()
    }
}

fn text_of(path: &str) -> String {
    String::from_utf8_lossy(&Files::get(path).expect("it is built in").data).into_owned()
}
