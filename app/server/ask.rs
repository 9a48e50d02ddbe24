//! The page's questions, which need no stored game. All their work is done by the workers.

use std::net::IpAddr;
use std::time::Duration;

use axum::body::{Body, to_bytes};
use axum::extract::ws::Utf8Bytes;
use battleship::page::{PageAnswer, PageQuestion};
use battleship::session::{Denial, Reason};

use super::outbox::to_json;
use super::service::Service;

/// The review of the largest game sends over 1 MiB of verdicts.
const MAX_QUESTION_BYTES: usize = 2 << 20;
const BODY_TIMEOUT: Duration = Duration::from_secs(30);

/// Returns JSON. A question that is denied may be asked again.
pub async fn answer(service: &Service, address: IpAddr, body: Body) -> Result<Utf8Bytes, Denial> {
    service.rate_limits.analyses.check(address)?;
    let (quick, slow) = (&service.workers.setup, &service.workers.hints);
    // Taken first, so that only so many bodies are held at once.
    let permit = quick.reserve(address)?;
    let too_slow = |_| Reason::TooFast.because("the question took too long to arrive");
    let body = tokio::time::timeout(BODY_TIMEOUT, to_bytes(body, MAX_QUESTION_BYTES))
        .await
        .map_err(too_slow)?;
    let Ok(body) = body else {
        let cause = "that is too large for the page. Use the terminal for it";
        return Ok(to_json(&PageAnswer::refused(cause)));
    };
    let question = match quick.run(Some(permit), move || PageQuestion::parse(&body)).await? {
        Ok(question) => question,
        Err(cause) => return Ok(to_json(&PageAnswer::refused(&cause))),
    };
    let (pool, engine) = (if question.is_slow() { slow } else { quick }, service.engine.clone());
    pool.run(Some(pool.reserve(address)?), move || to_json(&engine.answer(question))).await
}
