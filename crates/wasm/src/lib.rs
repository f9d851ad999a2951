//! The JSON protocol of [`mitraille`], for node and browsers.
//!
//! As it stands, this crate builds a module with the rulesets that its features name. For a module with a ruleset of
//! your own, depend on it, and export a function called `own_server`. The client and the page then use that:
//!
//! ```
//! use mitraille::Registry;
//! use mitraille_wasm::Server;
//! use wasm_bindgen::prelude::wasm_bindgen;
//!
//! #[wasm_bindgen]
//! pub fn own_server() -> Server {
//!     let registry = Registry::standard(); // .register::<ClubRules>()
//!     Server::from(registry)
//! }
//!
//! let response = own_server().handle(r#"{"version": 1, "id": 1, "method": "schemas"}"#);
//! assert!(response.contains(r#""request""#));
//! ```

use mitraille::{Document, Error, Language, Registry, Vocabulary};
use wasm_bindgen::prelude::wasm_bindgen;

/// The text of the file called `name`. If its bytes are not text, the error is the protocol's, in JSON.
///
/// That is in English, unless `language` is `fr`.
#[wasm_bindgen]
pub fn decode(name: &str, bytes: &[u8], language: Option<String>) -> Result<String, String> {
    let language = language.as_deref().and_then(Language::parse).unwrap_or_default();
    Document::decode(name, bytes).map_err(|error| Error::from(error).to_json(language).to_string())
}

/// Answers requests in JSON, and holds the games that they open.
#[wasm_bindgen]
pub struct Server(mitraille::Server);

#[wasm_bindgen]
impl Server {
    /// A server of the rulesets that are built in.
    pub fn standard() -> Self {
        Registry::standard().into()
    }

    /// The response to one request. A request that fails changes nothing.
    pub fn handle(&mut self, request: &str) -> String {
        self.0.handle(request)
    }
}

impl From<Registry> for Server {
    fn from(registry: Registry) -> Self {
        Self(mitraille::Server::new(registry))
    }
}
