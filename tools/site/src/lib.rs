//! The static site's engine: the library, as WebAssembly. `scripts/build_site.py` builds it.

use std::sync::LazyLock;

use battleship::page::{Engine, PageAnswer, PageQuestion, SizeLimit};
use wasm_bindgen::prelude::wasm_bindgen;

static ENGINE: LazyLock<Engine> = LazyLock::new(|| Engine::new(SizeLimit::DEFAULT));

/// Answers one of the page's questions. Both are JSON.
#[wasm_bindgen]
pub fn answer(question: &str) -> String {
    let answer = PageQuestion::parse(question.as_bytes())
        .map_or_else(|cause| PageAnswer::refused(&cause), |question| ENGINE.answer(question));
    serde_json::to_string(&answer).expect("an answer has only plain data")
}
