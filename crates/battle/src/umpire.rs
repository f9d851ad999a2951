//! The umpire's changes: the table in front of the players wins over the engine's.

use alloc::string::String;
use alloc::vec::Vec;

use mitraille_core::{
    Language, Message, Refusal, Term, UnitId, Vocabulary, record, same_name, say, vocabulary,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Audience, Battle, Footprint, FootprintOf, Happening, Member, PieceId, Presence, Rolling, Rules, Sink,
    Stance, Track,
};

vocabulary! {
    /// Something about a piece that is one of the game's words.
    pub enum Aspect {
        Condition = "condition", "condition", "état";
        Formation = "formation", "formation", "formation";
        Order = "order", "order", "ordre";
    }
}

/// What to change about a piece. What is left out stays as it is.
#[record]
#[derive(Default)]
pub struct Change {
    /// Where it stands.
    pub pose: Option<Stance>,
    /// The strength that it has left. With none, it is removed.
    pub strength: Option<u8>,
    /// Its condition, by the game's word for it.
    pub condition: Option<String>,
    /// Its formation.
    pub formation: Option<String>,
    /// Its order.
    pub order: Option<String>,
    /// Whether it is in the battle. One that comes back needs a `pose`.
    pub present: Option<bool>,
}

/// A change that the umpire makes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Amendment {
    /// To one piece.
    Piece {
        /// Its number.
        piece: UnitId,
        /// What changes.
        set: alloc::boxed::Box<Change>,
    },
    /// To the points that the acting command has left.
    Points(u8),
}

impl Amendment {
    /// That `change`, to `piece`.
    pub fn of(piece: impl Into<UnitId>, change: Change) -> Self {
        Self::Piece { piece: piece.into(), set: change.into() }
    }
}

/// What the umpire may change of a game's own state. The engine sees to places, strength and presence, and checks the result.
pub trait Umpiring: Rules {
    /// The words that one `aspect` of `member` may be set to.
    fn words(&self, _member: Member, _aspect: Aspect) -> Vec<Term> {
        Vec::new()
    }

    /// Sets it to one of those, and tells nobody.
    fn restyle(&mut self, _member: Member, _aspect: Aspect, _word: Term) -> Result<(), Refusal> {
        Ok(())
    }

    /// Gives `member` what the engine does not hold of a `pose`: all of it for a command, a leader or a marker.
    fn repose(
        &mut self,
        member: Member,
        _pose: Stance,
        _events: &mut impl Sink<Self>,
    ) -> Result<(), Refusal> {
        Self::UMPIRE.requires(matches!(member, Member::Piece(_)), || {
            has_none(member, mitraille_core::term!("place", "place", "place"))
        })
    }

    /// Refuses to put `piece` off the table, on ground that it may not enter, or on any other but one that `moves_too`.
    fn may_put(
        &self,
        piece: PieceId,
        to: &FootprintOf<Self>,
        moves_too: impl Fn(PieceId) -> bool,
    ) -> Result<(), Refusal> {
        Self::UMPIRE.requires(Self::is_on_table(self, piece, to), off_the_table)?;
        let is_under = |&other: &PieceId| {
            other != piece
                && !moves_too(other)
                && matches!(self.presence(other), Presence::OnTable | Presence::Hidden | Presence::Veiled)
                && self.footprint(other).is_some_and(|it| it.overlaps(to))
        };
        if let Some(other) = self.all_pieces().find(is_under) {
            return Err(
                Self::UMPIRE.refuses(say!("{piece} would overlap {other}", "{piece} chevaucherait {other}"))
            );
        }
        self.may_stand(piece, to)
    }

    /// Sets the points that are left to spend.
    fn set_points(&mut self, points: u8) -> Result<(), Refusal> {
        let nobody = || Self::UMPIRE.refuses(say!("no command is acting", "aucun commandement n'agit"));
        self.activation.as_mut().map(|acting| acting.points = points).ok_or_else(nobody)
    }

    /// Brings the rest into line with a change to `member`, or to the points, and goes on to the next decision.
    fn settle(
        &mut self,
        _before: &Self,
        _member: Option<Member>,
        _events: &mut impl Rolling<Self>,
    ) -> Result<(), Refusal> {
        Ok(())
    }
}

/// The term of each of these `words`, as [`Umpiring::words`] gives them.
pub fn terms_of(words: &[impl Vocabulary]) -> Vec<Term> {
    words.iter().map(|word| word.term()).collect()
}

fn has_none(member: Member, what: Term) -> Message {
    say!(
        "{piece}: it has no {what} to set",
        "{piece} : rien à changer ({what})",
        piece = UnitId::from(member)
    )
}

/// The battle after `amendment`. If that is refused, the caller drops the `events`.
pub(crate) fn amended<B: Battle>(
    before: &B,
    amendment: &Amendment,
    events: &mut impl Rolling<B>,
) -> Result<B, Refusal> {
    let mut battle = before.clone();
    (battle.amended, battle.bookmark) = (true, 0);
    let member = match *amendment {
        Amendment::Points(points) => {
            battle.announce(B::UMPIRE, events, || Happening::Amended { unit: None });
            battle.set_points(points).map(|()| None)?
        }
        Amendment::Piece { piece, ref set } => {
            let unknown =
                || B::UMPIRE.refuses(say!("there is no piece {piece}", "il n'y a pas de pièce {piece}"));
            let member = battle.member(piece).ok_or_else(unknown)?;
            change(&mut battle, member, set, events).map(|()| Some(member))?
        }
    };
    // What the ruleset keeps worked out is worked out again.
    let mut battle = B::from(crate::Field::clone(&battle));
    battle.settle(before, member, events)?;
    events.end_action();
    let mut options = Vec::new();
    let checked = battle.with_state(battle.state()).ok().inspect(|battle| battle.shortlist(&mut options));
    checked.filter(|battle| battle.is_over() || !options.is_empty()).ok_or_else(|| {
        B::UMPIRE.refuses(say!(
            "no game could be in that position at this stage",
            "aucune partie ne peut en être là à cette étape"
        ))
    })
}

fn change<B: Battle>(
    battle: &mut B,
    member: Member,
    set: &Change,
    events: &mut impl Sink<B>,
) -> Result<(), Refusal> {
    B::UMPIRE.requires(*set != Change::default(), || {
        say!("nothing is to be changed", "il n'y a rien à changer")
    })?;
    let is_public =
        matches!(member, Member::Piece(piece) if battle.base(piece).is_some()) && set.order.is_none();
    battle.announce(B::UMPIRE, events, || Happening::Amended { unit: is_public.then_some(member.into()) });
    let size = crate::Board::size(battle.board());
    if let Some(Stance { at, facing }) = set.pose {
        B::UMPIRE.requires((0..2).all(|axis| (0..=size[axis]).contains(&at[axis])), off_the_table)?;
        battle.repose(member, Stance::new(at, facing), events)?;
    }
    let typed = [
        (Aspect::Formation, &set.formation),
        (Aspect::Condition, &set.condition),
        (Aspect::Order, &set.order),
    ];
    for (aspect, typed) in typed.into_iter().filter_map(|(aspect, typed)| Some((aspect, typed.as_deref()?))) {
        let word = word_for(battle, member, aspect, typed)?;
        battle.restyle(member, aspect, word)?;
    }
    let Member::Piece(piece) = member else {
        return B::UMPIRE
            .requires(set.strength.is_none() && set.present.is_none(), || has_none(member, B::STRENGTH));
    };
    if let Some(strength) = set.strength {
        let full = battle.full_strength(piece);
        B::UMPIRE.requires(!battle.is_stand_in(piece), || has_none(member, B::STRENGTH))?;
        B::UMPIRE
            .requires(strength <= full, || say!("{piece} has {full} at most", "{piece} a {full} au plus"))?;
        battle.set_lost(piece, full - strength, B::UMPIRE, events);
    }
    place(battle, piece, set, events)
}

fn word_for<B: Battle>(battle: &B, member: Member, aspect: Aspect, typed: &str) -> Result<Term, Refusal> {
    let words = battle.words(member, aspect);
    let is_meant = |word: &&Term| {
        same_name(typed, word.id())
            || Language::ALL.iter().any(|&it| typed.trim().to_lowercase() == word.name(it).to_lowercase())
    };
    words.iter().find(is_meant).copied().ok_or_else(|| {
        B::UMPIRE.refuses(words.first().map_or(has_none(member, aspect.term()), |&example| {
            say!(
                "{piece} cannot have that {aspect}: give one such as {example}",
                "{piece} : ce mot ne convient pas ({aspect}) ; il en faut un tel que {example}",
                piece = UnitId::from(member)
            )
        }))
    })
}

fn off_the_table() -> Message {
    say!("that is off the table", "c'est hors de la table")
}

/// Takes `piece` off, brings it back, or puts it where its pose and its formation now have it.
fn place<B: Battle>(
    battle: &mut B,
    piece: PieceId,
    set: &Change,
    events: &mut impl Sink<B>,
) -> Result<(), Refusal> {
    let (presence, stood) = (battle.presence(piece), battle.footprint(piece).copied());
    if set.present == Some(false) || set.strength == Some(0) {
        B::UMPIRE.requires(set.present != Some(true), || {
            say!("{piece} has no strength left", "{piece} n'a plus de force")
        })?;
        if presence != Presence::Removed {
            battle.remove(piece, B::UMPIRE, events);
        }
        return Ok(());
    }
    let is_there = matches!(presence, Presence::OnTable | Presence::Hidden | Presence::Veiled);
    if !is_there && set.present.is_none() {
        let absent = || {
            say!(
                "{piece} is not on the table: set it `present` too",
                "{piece} n'est pas sur la table : ajoutez `present`"
            )
        };
        return B::UMPIRE.requires(
            set.pose.is_none() && (presence != Presence::Removed || set.strength.is_none()),
            absent,
        );
    }
    let asked = set
        .pose
        .map(|pose| FootprintOf::<B>::place_at(pose).ok_or_else(|| B::UMPIRE.refuses(off_the_table())));
    let place = asked.transpose()?.or(stood.map(|footprint| footprint.place()));
    let place = place.ok_or_else(|| {
        B::UMPIRE.refuses(say!("{piece} needs a place to stand", "il faut une place à {piece}"))
    })?;
    if battle.strength(piece) == 0 && !battle.is_stand_in(piece) && !is_there {
        battle.mend(piece, 1, B::UMPIRE, events);
    }
    let to = B::footprint_at(battle, piece, place);
    if is_there && stood == Some(to) {
        return Ok(());
    }
    battle.may_put(piece, &to, |_| false)?;
    let presence = if is_there { presence } else { Presence::OnTable };
    let audience =
        if presence == Presence::OnTable { Audience::Everyone } else { Audience::Only(battle.side(piece)) };
    let track = Track { from: stood.filter(|_| is_there), ..Track::onto(piece, to) };
    battle.tell(audience, B::UMPIRE, events, || Happening::Moved { tracks: [track].into() });
    battle.put(piece, presence, Some(to));
    Ok(())
}
