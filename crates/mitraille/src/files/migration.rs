//! Saves and settings of an older format, brought up to the newest. Nothing else knows what those formats were.
//!
//! Format 1 had a state of each ruleset's own making. Format 2 has the engine's: its `pieces` and `commands` keep what
//! is still the ruleset's under `own`, and whatever else was in the state is under `play`.

use mitraille_battle::{Battle, Deed, Entry, Game, Ruleset, Save, SettingsOf};

use mitraille_core::{RulesetSettings, wording};

use super::tree::{Table, Tree};
use super::{Document, InputError, Problem};

/// What a ruleset's state called things in format 1.
struct Former {
    ruleset: &'static str,
    /// Its lists of pieces, in the order of their numbers.
    pieces: &'static [&'static str],
    commands: &'static str,
    /// The key of the command in its activation.
    command: &'static str,
    place: &'static str,
    losses: Losses,
    /// The keys of a piece that said true or false, and are now flags of the same names.
    flags: &'static [&'static str],
    /// Brings the rest of the state into line, beforehand.
    prepare: fn(&mut Table),
}

enum Losses {
    Lost(&'static str),
    Left(&'static str),
}

const FORMAT_1: [Former; 5] = [
    Former {
        ruleset: "thirty-years",
        pieces: &["units"],
        commands: "corps",
        command: "corps",
        place: "front",
        losses: Losses::Lost("cohesion_lost"),
        flags: &[],
        prepare: |state| _ = state.shift_remove("cursor"),
    },
    Former {
        ruleset: "hex",
        pieces: &["units"],
        commands: "commands",
        command: "command",
        place: "at",
        losses: Losses::Left("elements"),
        flags: &[],
        prepare: hex,
    },
    Former {
        ruleset: "chouannerie",
        pieces: &["figures"],
        commands: "groups",
        command: "group",
        place: "at",
        losses: Losses::Lost("lost"),
        flags: &["fled"],
        prepare: chouannerie,
    },
    Former {
        ruleset: "empire",
        pieces: &["units"],
        commands: "divisions",
        command: "division",
        place: "front",
        losses: Losses::Lost("attritions"),
        flags: &[],
        prepare: empire,
    },
    Former {
        ruleset: "principles",
        pieces: &["units", "bases"],
        commands: "divisions",
        command: "division",
        place: "front",
        losses: Losses::Left("strength"),
        flags: &[],
        prepare: principles,
    },
];

/// A unit's readiness said whether it was on the map, the stage held the report, and a leader was no command.
fn hex(state: &mut Table) {
    for unit in tables(state, "units") {
        let presence = match unit.get("readiness").and_then(Tree::as_str) {
            Some("undeployed") => "waiting",
            Some("destroyed" | "absent") => "removed",
            _ => "on-table",
        };
        if presence != "on-table" {
            unit.shift_remove("at");
            unit.insert("readiness".into(), Tree::Text("spent".into()));
        }
        unit.insert("presence".into(), Tree::Text(presence.into()));
    }
    let leaders = match state.get("leaders") {
        Some(Tree::List(posts)) => posts.iter().filter(|&post| *post != Tree::Null).count(),
        _ => 0,
    };
    let report = state.get("stage").and_then(|stage| stage.get("over")).cloned().unwrap_or_default();
    state.insert("commands".into(), Tree::List(vec![Tree::Null; leaders]));
    state.insert("report".into(), report);
    // The battle works it out from the stage.
    state.insert("side".into(), Tree::Whole(0));
}

/// A figure kept a place when it was off the table, and its presence said whether it had fled. A marker had one witness.
fn chouannerie(state: &mut Table) {
    for concealment in tables(state, "groups").filter_map(|group| table(group.get_mut("concealment")?)) {
        for marker in tables(concealment, "markers") {
            let witness = marker.shift_remove("seen_by").filter(|witness| *witness != Tree::Null);
            marker.insert("witnesses".into(), Tree::List(witness.into_iter().collect()));
        }
    }
    for figure in tables(state, "figures") {
        let is = |presence| figure.get("presence").and_then(Tree::as_str) == Some(presence);
        let (is_on_table, has_fled) = (is("on-table"), is("fled"));
        if !is_on_table {
            figure.shift_remove("at");
        }
        figure.insert("fled".into(), Tree::Truth(has_fled));
    }
}

/// The army's guns were part of the activation.
fn empire(state: &mut Table) {
    let guns =
        state.get_mut("activation").and_then(table).and_then(|activation| activation.shift_remove("guns"));
    state.insert("guns".into(), guns.unwrap_or_default());
}

/// Units and bases had a type each, neither named the divisions that were with it, and `concealed` was two presences.
fn principles(state: &mut Table) {
    let mut list = |key| match state.get_mut(key) {
        Some(Tree::List(entries)) => std::mem::take(entries),
        _ => Vec::new(),
    };
    let (mut units, mut bases, mut divisions) = (list("units"), list("bases"), list("divisions"));
    for unit in units.iter_mut().filter_map(table) {
        let formed = matches!(unit.get("formation").and_then(Tree::as_str), Some("line" | "column"));
        unit.insert("formed".into(), Tree::Truth(formed));
    }
    for base in bases.iter_mut().filter_map(table) {
        let formation = if base.get("formed") == Some(&Tree::Truth(true)) { "line" } else { "march-column" };
        base.insert("formation".into(), Tree::Text(formation.into()));
    }
    let mut with = vec![Vec::new(); units.len() + bases.len()];
    for (number, division) in (with.len() as u64..).zip(divisions.iter_mut().filter_map(table)) {
        let host =
            division.get_mut("general").and_then(table).and_then(|post| post.get("attached")?.as_u64());
        for piece in host.into_iter().chain(division.get("base").and_then(Tree::as_u64)) {
            with.get_mut(piece as usize).into_iter().for_each(|with| with.push(Tree::Whole(number)));
        }
    }
    for (piece, with) in units.iter_mut().chain(&mut bases).filter_map(table).zip(with) {
        if piece.get("presence").and_then(Tree::as_str) == Some("concealed") {
            let hides = piece.contains_key("strength")
                && piece.get("front").is_some_and(|front| *front != Tree::Null);
            piece.insert("presence".into(), Tree::Text(if hides { "hidden" } else { "waiting" }.into()));
        }
        piece.insert("divisions".into(), Tree::List(with));
    }
    let lists = [("units", units), ("bases", bases), ("divisions", divisions)];
    state.extend(lists.map(|(key, entries)| (key.into(), Tree::List(entries))));
}

/// Hex settings of the first release have their `bonuses` as a table under `modifiers`, which is now the user's own list.
pub(super) fn renamed_settings(ruleset: &str, mut settings: Tree) -> Tree {
    let is_former =
        |modifiers: &Tree| modifiers.as_table().is_some_and(|table| !table.contains_key("procedure"));
    if let Some(keys) = table(&mut settings)
        && ruleset == "hex"
        && keys.get("modifiers").is_some_and(is_former)
        && !keys.contains_key("bonuses")
        && let Some(bonuses) = keys.shift_remove("modifiers")
    {
        keys.insert("bonuses".into(), bonuses);
    }
    settings
}

impl Document {
    /// Its keys, which are those of a save of format 1, in the newest format.
    pub(super) fn migrated<B: Battle>(&self) -> Result<Tree, InputError> {
        let (mut save, unit) = (self.body.clone(), B::Ruleset::UNIT);
        let part = |key: &str| {
            self.get(key).ok_or_else(|| {
                self.error([Problem::new("", wording!("missing key `{key}`", "la clé `{key}` manque"))])
            })
        };
        let scenario = self.read_part(part("scenario")?, "scenario", unit)?;
        let renamed = renamed_settings(B::Ruleset::NAME.id(), part("settings")?.clone());
        let settings: SettingsOf<B> = self.read_part(&renamed, "settings", unit)?;
        RulesetSettings::validate(&settings).map_err(|faults| self.place_under("settings", &faults))?;
        let game =
            Game::<B>::new(scenario, &settings, 0).map_err(|faults| self.place_under("scenario", &faults))?;
        let state = match FORMAT_1.iter().find(|former| former.ruleset == B::Ruleset::NAME.id()) {
            Some(former) => rearranged(former, part("state")?.clone(), game.battle()),
            None => replayed(game, &self.read_part::<Vec<_>>(part("history")?, "history", unit)?)
                .ok_or_else(|| {
                    self.error([Problem::new(
                        "history",
                        wording!(
                            "it no longer replays, and its ruleset's older state cannot be read",
                            "il ne se rejoue plus, et l'ancien état de ces règles est illisible"
                        ),
                    )])
                })?,
        };
        if let Some(save) = table(&mut save) {
            save.extend([
                ("format".into(), Tree::Whole(Save::<B>::FORMAT.into())),
                ("state".into(), state),
                ("settings".into(), renamed),
            ]);
        }
        Ok(save)
    }
}

/// A ruleset from elsewhere has no row here, so its state is the one that its `history` leads to.
fn replayed<B: Battle>(mut game: Game<B>, history: &[Entry<B::Action>]) -> Option<Tree> {
    for entry in history {
        if let Deed::Act(action) = &entry.deed {
            game.apply_with(entry.side, action, &entry.faces).ok()?;
        }
    }
    Tree::of(&game.battle().state()).ok()
}

/// It checks nothing: what makes no sense is left for the reader to name. The battle at its `start` gives the strengths.
fn rearranged<B: Battle>(former: &Former, state: Tree, start: &B) -> Tree {
    let Tree::Table(mut play) = state else { return state };
    (former.prepare)(&mut play);
    let mut list = |key| match play.shift_remove(key) {
        Some(Tree::List(entries)) => entries,
        _ => Vec::new(),
    };
    let mut strengths = start.all_pieces().map(|piece| start.full_strength(piece));
    let pieces = former.pieces.iter().flat_map(|&key| list(key));
    let pieces = pieces.map(|piece| former.piece(piece, strengths.next().unwrap_or(0))).collect();
    let commands = list(former.commands).into_iter().map(command).collect();
    let mut activation = play.shift_remove("activation").unwrap_or_default();
    if let Some(activation) = table(&mut activation) {
        let command = activation.shift_remove(former.command).unwrap_or_default();
        activation.insert("command".into(), command);
    }
    let [turn, side, report] =
        ["turn", "side", "report"].map(|key| play.shift_remove(key).unwrap_or_default());
    entries([
        ("turn", turn),
        ("side", side),
        ("activation", activation),
        ("report", report),
        ("pieces", Tree::List(pieces)),
        ("commands", Tree::List(commands)),
        ("play", Tree::Table(play)),
    ])
}

impl Former {
    fn piece(&self, piece: Tree, strength: u8) -> Tree {
        let Tree::Table(mut own) = piece else { return piece };
        let (presence, place) =
            (own.shift_remove("presence"), own.shift_remove(self.place).unwrap_or_default());
        let presence = match presence.as_ref().and_then(Tree::as_str).unwrap_or_default() {
            "undeployed" | "coming" | "unseen" => "waiting",
            "off-table" => "away",
            "routed" | "out-of-action" | "fled" => "removed",
            presence => presence,
        };
        let lost = match self.losses {
            Losses::Lost(key) => own.shift_remove(key),
            Losses::Left(key) => own.shift_remove(key).map(|left| {
                let lost = left.as_u64().and_then(|left| u64::from(strength).checked_sub(left));
                lost.map_or(Tree::Null, Tree::Whole)
            }),
        };
        let set = self.flags.iter().filter(|&&flag| own.shift_remove(flag) == Some(Tree::Truth(true)));
        let set = Tree::List(set.map(|flag| Tree::Text(flag.replace('_', "-"))).collect());
        entries([
            ("presence", Tree::Text(presence.into())),
            ("place", place),
            ("lost", lost.unwrap_or(Tree::Whole(0))),
            ("flags", own.shift_remove("flags").unwrap_or(set)),
            ("own", Tree::Table(own)),
        ])
    }
}

fn command(mut own: Tree) -> Tree {
    let activated = table(&mut own).and_then(|own| own.shift_remove("activated"));
    entries([("activated", activated.unwrap_or(Tree::Truth(false))), ("own", own)])
}

fn table(tree: &mut Tree) -> Option<&mut Table> {
    if let Tree::Table(table) = tree { Some(table) } else { None }
}

/// The tables in the list under `key`.
fn tables<'a>(parent: &'a mut Table, key: &str) -> impl Iterator<Item = &'a mut Table> + use<'a> {
    let list = if let Some(Tree::List(list)) = parent.get_mut(key) { &mut list[..] } else { &mut [] };
    list.iter_mut().filter_map(table)
}

fn entries<const N: usize>(entries: [(&str, Tree); N]) -> Tree {
    Tree::Table(entries.into_iter().map(|(key, value)| (key.into(), value)).collect())
}
