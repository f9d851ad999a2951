//! The whole mitraille page, for this game alone. Build it with `crates/wasm/build --crate examples/picket-page`.

use mitraille::Registry;
use mitraille_wasm::Server;
use wasm_bindgen::prelude::wasm_bindgen;

/// The page looks for a function of this name.
#[wasm_bindgen]
pub fn own_server() -> Server {
    Registry::default().register::<picket::Picket>().into()
}
