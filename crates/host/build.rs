//! A release build holds the page, and so must be made again once there is one.

use std::path::Path;

fn main() {
    let is_release = std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none();
    let page =
        ["../wasm/dist/page", "../wasm"].into_iter().find(|folder| is_release && Path::new(folder).exists());
    println!("cargo::rerun-if-changed={}", page.unwrap_or("build.rs"));
}
