//! What the library answers to a fixed list of questions, one a line. It must read the same on
//! every machine; `tools/transcript/compare` holds WebAssembly to that.

mod configs;
mod games;
mod layouts;
mod odds;
mod spelling;

/// Every line of the transcript.
#[cfg_attr(target_family = "wasm", wasm_bindgen::prelude::wasm_bindgen)]
pub fn transcript() -> String {
    #[cfg(target_family = "wasm")]
    console_error_panic_hook::set_once();
    [odds::lines(), layouts::lines(), games::lines()].concat().join("\n")
}
