//! Does what `wasm-bindgen --target web` does, and builds in a fraction of that command's time.

use std::path::PathBuf;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [module, folder] = arguments.as_slice() else { bail!("usage: xtask MODULE.wasm FOLDER") };
    Bindgen::new()
        .input_path(module)
        .out_name("mitraille")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(folder)
}
