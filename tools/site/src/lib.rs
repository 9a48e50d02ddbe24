//! The static site's engine: the library, as WebAssembly. `scripts/build_site.py` builds it.

use battleship::page::{self, Largest};
use wasm_bindgen::prelude::wasm_bindgen;

/// Answers one of the page's questions. Both are JSON.
#[wasm_bindgen]
pub fn answer(question: &str) -> String {
    let answer = page::read_question(question.as_bytes())
        .map_or_else(|refusal| *refusal, |question| page::answer(question, Largest::USUAL));
    serde_json::to_string(&answer).expect("an answer has only plain data")
}
