//! What every request and response has, and their schemas.

use mitraille_core::{Language, wording};
use schemars::{JsonSchema, SchemaGenerator};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Map, Value, json};

use super::method::METHODS;
use super::rejection::{Failure, Rejection};
use super::server::Server;
use crate::files::{Table, Tree};
use crate::{InputError, Json};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Request {
    #[serde(rename = "version")]
    _version: u32,
    #[serde(rename = "id")]
    #[schemars(with = "Value")]
    _id: IgnoredAny,
    pub(super) method: String,
    #[serde(rename = "language")]
    _language: Option<Language>,
    #[serde(default = "no_params")]
    pub(super) params: Json,
}

fn no_params() -> Json {
    Json(Tree::Table(Table::new()))
}

impl Request {
    pub(super) fn read(mut request: Json) -> Result<Self, Failure> {
        if request.0.as_table().is_none() {
            return Err(InputError::new(
                "",
                wording!(
                    "expected a request: a table of `version`, `id`, `method` and `params`",
                    "il faut une requête : une table avec `version`, `id`, `method` et `params`"
                ),
            )
            .into());
        }
        // Another version may differ in any other way, so its number is the only fault worth telling.
        match request.0.get("version").and_then(Tree::as_u64) {
            Some(version) if !(1..=Server::VERSION.into()).contains(&version) => {
                Err(Failure::Version(version))
            }
            _ => {
                // The limits on text do not hold for an id.
                request.0.take("id");
                let params = request.0.take("params").map_or_else(no_params, Json);
                Ok(Self { params, ..request.read("")? })
            }
        }
    }
}

/// The response that gives a result, which is JSON already, or a rejection's own key and value.
///
/// The `id` is repeated as it was written: as a number, it might be rounded.
pub(super) fn respond(id: Option<&str>, answer: Result<String, Json>) -> String {
    let (key, value) = match answer {
        Ok(result) => ("result".into(), result),
        Err(Json(Tree::Table(rejection))) => {
            let (key, value) = rejection.into_iter().next().unwrap_or_default();
            (key, Json(value).to_string())
        }
        Err(other) => ("error".into(), other.to_string()),
    };
    // In JSON a line ends only between values.
    let id = id.unwrap_or("null").replace('\n', " ");
    format!(r#"{{"version":{},"id":{id},"{key}":{value}}}"#, Server::VERSION)
}

/// A table with the keys that every message has, and those of `own`, of which these are `required`.
fn envelope(own: Value, required: &[&str]) -> Value {
    let mut properties = json!({
        "version": { "const": Server::VERSION },
        "id": { "description": "Any value. The response repeats it." },
    });
    own.as_object().into_iter().flatten().for_each(|(key, schema)| properties[key] = schema.clone());
    let required = [&["version", "id"], required].concat();
    json!({ "type": "object", "properties": properties, "required": required })
}

pub(crate) fn request_schema(generator: &mut SchemaGenerator) -> Value {
    let language = generator.subschema_for::<Language>();
    let requests = METHODS.iter().map(|(name, summary, method)| {
        let params = method.params(generator);
        let required = if params.get("required").is_some() { &["method", "params"][..] } else { &["method"] };
        let mut request = envelope(
            json!({ "method": { "const": name }, "language": language, "params": params }),
            required,
        );
        (request["description"], request["additionalProperties"]) = (json!(summary), json!(false));
        request
    });
    json!({ "description": "A request of the protocol.", "oneOf": Vec::from_iter(requests) })
}

pub(crate) fn response_schema(generator: &mut SchemaGenerator) -> Value {
    let result = json!({ "description": "The schema `results` has each method's." });
    let answered = json!({ "type": "object", "properties": { "result": result }, "required": ["result"] });
    let outcome = json!({ "oneOf": [answered, generator.subschema_for::<Rejection>()] });
    json!({ "description": "A response of the protocol.", "allOf": [envelope(Value::Null, &[]), outcome] })
}

pub(crate) fn results_schema(generator: &mut SchemaGenerator) -> Value {
    let results: Map<_, _> =
        METHODS.iter().map(|&(name, _, method)| (name.into(), method.result(generator).into())).collect();
    let names = Vec::from_iter(METHODS.iter().map(|&(name, ..)| name));
    json!({ "description": "The result of each method.", "type": "object", "properties": results, "required": names })
}
