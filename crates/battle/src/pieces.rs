//! Everything that a player may pick, as an app sees it.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::{Deref, DerefMut};

use mitraille_core::{
    Describe, Language, Side, Spot, Tags, Term, UnitId, Value, Vocabulary, Voice, Wording, say, term,
    vocabulary,
};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Aspect, Battle, Footprint, Member, PieceId, Presence, Stance, View};

vocabulary! {
    /// What sort of thing a [`Piece`] is.
    pub enum PieceKind {
        Unit = "unit", "unit", "unité";
        Figure = "figure", "figure", "figurine";
        Group = "group", "group", "groupe";
        Command = "command", "command", "commandement";
        Leader = "leader", "leader", "chef";
        /// It stands for units that the enemy has yet to see, or for none.
        Base = "base", "base", "base";
        Marker = "marker", "marker", "marqueur";
    }
}

vocabulary! {
    /// What a piece's symbol shows.
    pub enum Arm {
        Foot = "foot", "foot", "infanterie";
        Horse = "horse", "horse", "cavalerie";
        Guns = "guns", "guns", "artillerie";
        Wagons = "wagons", "wagons", "chariots";
        Leader = "leader", "leader", "chef";
        Civilian = "civilian", "civilian", "civil";
    }
}

/// A unit, a figure, a group, a command, a leader, a base or a marker. What the viewer does not know is none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Piece {
    /// The number that actions use.
    pub id: UnitId,
    /// The scenario's id for it.
    pub name: String,
    /// Its side.
    pub side: Side,
    /// What sort of thing it is.
    pub kind: PieceKind,
    /// The command that it belongs to.
    pub parent: Option<UnitId>,
    /// What its symbol shows.
    pub arm: Option<Arm>,
    /// Where it stands, if it is on the table.
    pub pose: Option<Stance>,
    /// The corners of the ground that it covers.
    pub outline: Option<Vec<Spot>>,
    /// The strength that it has left.
    pub strength: Option<u16>,
    /// Its strength when fresh.
    pub full: Option<u16>,
    /// The game's word for how it stands, or for why it is not on the table.
    pub condition: Option<Term>,
    /// Its formation, in a game that has them.
    pub formation: Option<Term>,
    /// The order that it is under, in a game that has them.
    pub order: Option<Term>,
    /// It is in disorder, or worse.
    pub shaken: bool,
    /// The enemy does not see it.
    pub hidden: bool,
    /// Whether some option is for it.
    pub can_act: Option<bool>,
    /// What else there is to tell of it.
    pub facts: Vec<Fact>,
}

/// One line of a piece's card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Fact {
    /// What it is about, for programs.
    pub id: &'static str,
    /// The same, in the reader's language.
    pub label: &'static str,
    /// What it says, in that language.
    pub value: String,
}

/// A [`Piece`] being filled in, to which it dereferences. The engine has put in what it holds.
#[derive(Debug)]
pub struct Portrait<'a> {
    piece: Piece,
    voice: Voice<'a>,
    /// The viewer knows the secrets of its side. If not, what is secret holds a stand-in value, and must be left out.
    pub is_privy: bool,
}

impl Deref for Portrait<'_> {
    type Target = Piece;

    fn deref(&self) -> &Piece {
        &self.piece
    }
}

impl DerefMut for Portrait<'_> {
    fn deref_mut(&mut self) -> &mut Piece {
        &mut self.piece
    }
}

impl Portrait<'_> {
    /// Adds a fact: a word, a number, a length, a place or a piece.
    pub fn fact(&mut self, label: Term, value: impl Into<Value>) {
        self.tell(label, &value.into());
    }

    /// Adds a fact in other words. Those with one label share a line.
    pub fn tell(&mut self, label: Term, value: &dyn Describe) {
        let (id, label, value) = (label.id(), label.name(self.voice.language()), value.describe(self.voice));
        match self.facts.iter_mut().find(|fact| fact.id == id) {
            Some(fact) => fact.value += &alloc::format!(", {value}"),
            None => self.facts.push(Fact { id, label, value }),
        }
    }

    /// Says what troops it is, and so its `arm`.
    pub fn troop(&mut self, troop: impl Vocabulary, arm: Arm) {
        self.arm = Some(arm);
        self.fact(term!("troop", "troops", "troupe"), troop);
    }

    /// Says what the user calls its troop type, if it is one of their own, and what `tags` it has.
    pub fn tags(&mut self, own_troop: Option<&str>, tags: &Tags) {
        let mut tell = |label, word: &str| self.tell(label, &Wording::by(|_| word.into()));
        own_troop.inspect(|name| tell(term!("own-troop", "type", "type"), name));
        tags.iter().for_each(|tag| tell(term!("tags", "tags", "étiquettes"), tag));
    }

    /// Says what `word` one `aspect` of it has.
    pub fn set(&mut self, aspect: Aspect, word: Term) {
        *match aspect {
            Aspect::Condition => &mut self.piece.condition,
            Aspect::Formation => &mut self.piece.formation,
            Aspect::Order => &mut self.piece.order,
        } = Some(word);
        self.facts.retain(|fact| fact.id != aspect.term().id());
        self.fact(aspect.term(), word);
    }

    /// Puts it on a `footprint`, with this `facing` if that has none.
    pub fn stand_on(&mut self, footprint: &impl Footprint, facing: u16) {
        (self.pose, self.outline) = (Some(Stance::on(footprint, facing)), Some(footprint.outline()));
    }
}

impl<R: Battle> View<R> {
    /// Every number that there is, as far as the viewer knows it, without saying which can act.
    pub(crate) fn portraits(&self, language: Language) -> impl Iterator<Item = Piece> {
        self.all_members().map(move |member| {
            let (side, name) = (self.side(member), self.name(member).into());
            let (parent, arm, pose, outline, strength, full, condition, formation, order) =
                Default::default();
            let (id, kind, shaken, hidden, can_act, facts) =
                (member.into(), PieceKind::Unit, false, false, None, Vec::new());
            let piece = Piece {
                id,
                name,
                side,
                kind,
                parent,
                arm,
                pose,
                outline,
                strength,
                full,
                condition,
                formation,
                order,
                shaken,
                hidden,
                can_act,
                facts,
            };
            let mut portrait = Portrait {
                piece,
                voice: self.names().voice(language),
                is_privy: self.viewer.is_privy_to(side),
            };
            match member {
                Member::Piece(piece) => self.sketch(piece, &mut portrait),
                Member::Command(command) => {
                    let sum = |of: fn(&Self, PieceId) -> u8| {
                        Some(
                            self.members(command)
                                .fold(0u16, |sum, unit| sum.saturating_add(of(self, unit).into())),
                        )
                    };
                    (portrait.strength, portrait.full) =
                        (sum(Self::left), sum(|view, unit| view.full_strength(unit)));
                    portrait.kind = PieceKind::Command;
                }
                Member::Token(token) => {
                    let (command, index) = self.holder(token);
                    (portrait.parent, portrait.kind) = (Some(command.into()), R::TOKENS[index].1);
                    portrait.arm = (portrait.kind == PieceKind::Leader).then_some(Arm::Leader);
                }
            }
            self.known.portray(member, &mut portrait);
            portrait.piece
        })
    }

    /// What stands on the table, as far as the viewer knows.
    pub fn standing(&self, language: Language) -> Vec<Piece> {
        self.portraits(language).filter(|piece| piece.pose.is_some()).collect()
    }

    fn left(&self, piece: PieceId) -> u8 {
        if self.presence(piece) == Presence::Removed { 0 } else { self.strength(piece) }
    }

    fn sketch(&self, piece: PieceId, portrait: &mut Portrait<'_>) {
        let presence = self.presence(piece);
        portrait.hidden = matches!(presence, Presence::Hidden | Presence::Veiled);
        if let Some(footprint) =
            self.footprint(piece).filter(|_| presence == Presence::OnTable || portrait.hidden)
        {
            portrait.stand_on(footprint, R::facing(self, piece.into()));
        }
        if self.is_stand_in(piece) {
            portrait.kind = PieceKind::Base;
            return;
        }
        portrait.parent = self.constants.roster.pieces[piece.index()].command.map(UnitId::from);
        (portrait.strength, portrait.full) =
            (Some(self.left(piece).into()), Some(self.full_strength(piece).into()));
        let is_there = presence == Presence::OnTable;
        portrait.set(
            Aspect::Condition,
            if is_there { self.known.condition(piece) } else { self.known.whereabouts(piece) },
        );
        for &flag in R::Flag::ALL.iter().filter(|&&flag| is_there && self.is(piece, flag)) {
            portrait.fact(term!("flags", "for now", "pour l'heure"), flag);
        }
        if let Some(turn) = self.arrival_of(piece).filter(|_| presence == Presence::Due) {
            portrait.tell(term!("arrival", "arrives", "arrivée"), &say!("in turn {turn}", "au tour {turn}"));
        }
    }
}

pub(crate) fn pieces<B: Battle>(
    battle: &B,
    viewer: mitraille_core::Viewer,
    language: Language,
) -> Vec<Piece> {
    let deciding = battle.status().side();
    let (mut options, mut can_act) = (Vec::new(), alloc::collections::BTreeSet::new());
    if deciding.is_some_and(|side| viewer.is_privy_to(side)) {
        battle.options(&mut options);
        can_act.extend(options.iter().flat_map(|action| battle.actors(action)).map(UnitId::from));
    }
    let view = battle.view(viewer);
    let pieces = view.portraits(language).map(|piece| {
        let is_known = deciding != Some(piece.side) || viewer.is_privy_to(piece.side);
        Piece { can_act: is_known.then(|| can_act.contains(&piece.id)), ..piece }
    });
    // A base or a marker that is not in play is only a number.
    let is_in_play = |piece: &Piece| {
        let is_spare = match battle.member(piece.id) {
            Some(Member::Piece(piece)) => battle.is_stand_in(piece),
            member => matches!(member, Some(Member::Token(_))),
        };
        !is_spare || piece.pose.is_some() || piece.can_act == Some(true)
    };
    pieces.filter(is_in_play).collect()
}
