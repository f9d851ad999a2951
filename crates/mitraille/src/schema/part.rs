//! The types of a ruleset that have a schema.

use mitraille_battle::{Battle, Ruleset, Save, State, Told, View};
use mitraille_core::{Muster, Procedure, Situation};
use schemars::{JsonSchema, Schema, SchemaGenerator};

use crate::files::settings_schema;

/// Where values of a type are found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Situation,
    Scenario,
    Army,
    Settings,
    Save,
    /// In requests.
    Sent,
    /// In responses alone.
    Told,
}

/// One of a ruleset's types.
#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub(super) name: &'static str,
    pub(super) suffix: &'static str,
    pub(super) role: Role,
    pub(super) schema: fn(&mut SchemaGenerator) -> Schema,
}

impl Part {
    fn of<T: JsonSchema>(name: &'static str, role: Role) -> Self {
        Self { name, suffix: "", role, schema: T::json_schema }
    }

    pub(crate) fn of_settings<R: Ruleset>() -> Self {
        let schema = |_: &mut _| Schema::try_from(settings_schema::<R>()).unwrap_or_default();
        Self { name: "settings", suffix: "", role: Role::Settings, schema }
    }

    pub(crate) fn of_procedure<S: Situation>() -> [Self; 2] {
        let outcome = Self::of::<<S::Procedure as Procedure>::Outcome>(S::NAME, Role::Told);
        [Self::of::<S>(S::NAME, Role::Situation), Self { suffix: ".outcome", ..outcome }]
    }

    pub(crate) fn of_battle<B: Battle>() -> [Self; 5] {
        [
            Self { schema: scenario::<B>, ..Self::of::<B::Scenario>("scenario", Role::Scenario) },
            Self::of::<Save<B>>("save", Role::Save),
            Self::of::<B::Action>("action", Role::Sent),
            Self::of::<Told<'static, B>>("event", Role::Told),
            Self::of::<View<B>>("view", Role::Told),
        ]
    }

    pub(crate) fn of_army<A: Muster>() -> Self {
        Self::of::<A>("army", Role::Army)
    }
}

fn scenario<B: Battle>(generator: &mut SchemaGenerator) -> Schema {
    let mut schema = B::Scenario::json_schema(generator);
    if let Some(keys) = schema.get_mut("properties").and_then(|keys| keys.as_object_mut()) {
        keys.insert("position".into(), generator.subschema_for::<State<B>>().into());
    }
    schema
}
