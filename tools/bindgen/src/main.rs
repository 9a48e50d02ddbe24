//! Makes a WebAssembly file into a module for Node: `bindgen FILE.wasm FOLDER`.
//!
//! The `wasm-bindgen` command does the same, but must be installed in just the version that the
//! file was built with. Here one lock file sees to that.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [file, folder] = &arguments[..] else { bail!("usage: bindgen FILE.wasm FOLDER") };
    Bindgen::new().input_path(file).nodejs(true)?.generate(folder)
}
