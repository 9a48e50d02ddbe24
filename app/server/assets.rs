//! The page's files, built in as they are in `web/`.

use std::io::Write;
use std::sync::{LazyLock, OnceLock};

use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

use super::address::ServerUrl;

macro_rules! built_in {
    ($($path:literal)*) => {
        [$(($path, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/web/", $path)))),*]
    };
}

const INDEX: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/web/index.html"));
const FILES: &[(&str, &[u8])] = &built_in!(
    "main.js" "manifest.json" "site.js"
    "game/aim.js" "game/battle.js" "game/company.js" "game/ending.js" "game/invitation.js" "game/pacer.js" "game/placing.js"
    "link/desk.js" "link/link.js" "link/local.js" "link/remote.js" "link/socket.js"
    "pictures/icon.png" "pictures/icon.svg" "pictures/preview.jpg" "pictures/soundings.svg"
    "screens/adviser.js" "screens/game.js" "screens/games.js" "screens/home.js" "screens/options.js" "screens/race.js" "screens/review.js" "screens/stats.js"
    "sea/chart.js" "sea/fleet.js" "sea/hull.js" "sea/sea.js"
    "style/chart.css" "style/game.css" "style/pages.css" "style/sea.css"
    "ui/dom.js" "ui/frame.js" "ui/icons.js" "ui/navigation.js" "ui/notices.js" "ui/settings.js" "ui/sharing.js" "ui/sound.js" "ui/taps.js" "ui/updates.js" "ui/words.js"
    "worker/calls.js" "worker/engine.js" "worker/shelf.js" "worker/worker.js"
);
const TYPES: [(&str, &str); 6] = [
    (".js", "text/javascript; charset=utf-8"),
    (".css", "text/css; charset=utf-8"),
    (".json", "application/json"),
    (".svg", "image/svg+xml"),
    (".png", "image/png"),
    (".jpg", "image/jpeg"),
];

/// It differs whenever the page does, or the messages that it reads.
pub static PAGE_VERSION: LazyLock<String> = LazyLock::new(|| {
    let types = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/web/types.d.ts"));
    let hash =
        FILES.iter().fold(Sha256::new_with_prefix(types), |hash, file| hash.chain_update(file.1));
    hash.finalize()[..6].iter().map(|byte| format!("{byte:02x}")).collect()
});

/// `to_root` leads from the page's address to the site's, so that it works under any path.
pub fn index(to_root: &str, origin: Option<ServerUrl>) -> Html<String> {
    // A link's preview needs a whole address.
    let origin = origin.map_or(to_root.to_owned(), |url| url.to_string().replace('"', "%22"));
    Html(INDEX.replace("\"./", &format!("\"{to_root}")).replace("@SITE@", &origin))
}

pub fn file(path: &str, request: &HeaderMap) -> Option<Response> {
    static PACKED: [OnceLock<Bytes>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
    let index = FILES.iter().position(|&(name, _)| name == path)?;
    let (_, kind) = TYPES.into_iter().find(|(ending, _)| path.ends_with(ending))?;
    let mentions = |name, part: &str| {
        request.get(name).and_then(|it| it.to_str().ok()).is_some_and(|it| it.contains(part))
    };
    let tag = format!("W/\"{}\"", *PAGE_VERSION);
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::ETAG, &tag),
        (header::CACHE_CONTROL, "no-cache"),
        (header::VARY, "accept-encoding"),
    ];
    Some(if mentions(header::IF_NONE_MATCH, &PAGE_VERSION) {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else if mentions(header::ACCEPT_ENCODING, "gzip") {
        let packed = PACKED[index].get_or_init(|| gzip(&content(index))).clone();
        (headers, [(header::CONTENT_ENCODING, "gzip")], packed).into_response()
    } else {
        (headers, content(index)).into_response()
    })
}

fn content(index: usize) -> Bytes {
    match FILES[index] {
        ("site.js", text) => {
            String::from_utf8_lossy(text).replace("@EDITION@", &PAGE_VERSION).into()
        }
        (_, bytes) => bytes.into(),
    }
}

fn gzip(bytes: &[u8]) -> Bytes {
    let mut packer = GzEncoder::new(Vec::new(), Compression::best());
    packer.write_all(bytes).and_then(|()| packer.finish()).expect("memory takes all").into()
}
