//! Makes a WebAssembly file into a module: `bindgen node|web FILE.wasm FOLDER`.
//!
//! The `wasm-bindgen` command does the same, but must be installed in just the version that the
//! file was built with. Here one lock file sees to that.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [host, file, folder] = &arguments[..] else {
        bail!("usage: bindgen node|web FILE.wasm FOLDER")
    };
    let mut bindgen = Bindgen::new();
    if host == "web" {
        bindgen.web(true)?.remove_name_section(true)
    } else {
        bindgen.nodejs(true)?
    };
    bindgen.input_path(file).omit_default_module_path(false).generate(folder)
}
