//! What a player can do with a piece: every kind of action, and what a gesture means.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::cell::LazyCell;
use core::hash::BuildHasher;

use mitraille_core::{Language, NoLog, Phrase, Refusal, Side, Speech, Spot, UnitId, say, vocabulary};
use xxhash_rust::xxh64::Xxh64Builder;

use crate::search::{Mode, Search};
use crate::{
    Battle, Footprint, FootprintOf, Member, PieceId, Pointed, Rules, Shape, Stance, Track, Way, survey,
};

/// A drop is on a piece if it is no further than this from its edge, in thousandths.
const EDGE: i32 = 30;

vocabulary! {
    /// How two pieces may fight.
    pub enum Combat {
        Fire = "fire", "fire", "tir";
        Melee = "melee", "close combat", "corps à corps";
    }
}

/// A combat, and who is in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Fight<A> {
    /// The attacker, the defender, and any others that take part.
    pub pieces: Vec<UnitId>,
    /// Its situation.
    pub situation: A,
}

/// What each piece of a game may do. From it the engine makes options, `drag`, `reach` and `intend`.
///
/// Its methods are asked about the deciding side's own members, and must rest only on what that side knows.
/// The actions that they give need not be legal: [`plan`](Rules::plan) sorts them.
pub trait Handling: Rules {
    /// False if `member` surely has no option now that the shortlist lacks. It only saves time.
    fn is_wanted(&self, _member: Member) -> bool {
        true
    }

    /// The same, for its charges and its deeds that take a target.
    fn may_aim(&self, _member: Member) -> bool {
        true
    }

    /// Each kind of action, but for its [`ways`](Self::ways), that `member` might take alone or against a `target`.
    ///
    /// The target is a piece in sight or a command, of either side. The likeliest comes first.
    fn deeds(&self, _member: Member, _target: Option<Member>) -> Vec<Self::Action> {
        Vec::new()
    }

    /// The charges by which these `members` might attack `enemy`, the likeliest first.
    fn charges(&self, _members: &[Member], _enemy: PieceId) -> Vec<Self::Action> {
        Vec::new()
    }

    /// The enemy that a drop `at` a place is meant for though it falls on none, as between the figures of a group.
    fn enemy_round(&self, _at: Spot) -> Option<PieceId> {
        None
    }

    /// How the first of these `members` gets to a place now, with the others and with any that it may not leave.
    ///
    /// The plainest way comes first. With none, it says why they cannot move.
    fn ways(&self, _members: &[Member]) -> Result<Vec<Way<'_, Self::Action>>, Refusal> {
        Ok(Vec::new())
    }

    /// Those who take `action`: by default, the first that its order names.
    fn actors(&self, action: &Self::Action) -> Vec<Member> {
        subjects(self, action)
    }

    /// The tracks that `plan` makes, if no die and no secret steps in.
    fn intended(&self, _plan: &Self::Plan) -> Vec<Track<FootprintOf<Self>>> {
        Vec::new()
    }

    /// Where those leave `member`, if they move it.
    fn destination(&self, plan: &Self::Plan, member: Member) -> Option<Stance> {
        let tracks = self.intended(plan);
        let mut trails = tracks.iter().rev().map(|track| self.trail(track));
        trails.find(|trail| trail.piece == member.into())?.path.pop()
    }

    /// Whether `what`, in an action that is taken from here, shows that a secret has stepped in, though no piece is revealed.
    fn is_surprise(&self, _what: &crate::Happening<Self>) -> bool {
        false
    }

    /// Each combat that a legal `action` would bring. By default that is its [`attack`](Rules::attack), if it names an enemy.
    fn fights(&self, action: &Self::Action, plan: &Self::Plan) -> Vec<Fight<Self::Attack>> {
        let pieces = concerned(self, action);
        let is_fight = pieces.iter().any(|&piece| self.side(piece) != self.side(pieces[0]));
        Vec::from_iter(self.attack(plan).filter(|_| is_fight).map(|situation| Fight { pieces, situation }))
    }

    /// The situation of two enemies in sight, whatever the stage, if the first attacked from where it stands.
    fn confront(&self, _combat: Combat, [unit, target]: [PieceId; 2]) -> Result<Self::Attack, Refusal> {
        Err(Self::SEQUENCE
            .refuses(say!("{unit} cannot attack {target} so", "{unit} ne peut attaquer {target} ainsi")))
    }
}

/// The first that the order for `action` names, which [`Handling::actors`] starts from.
pub fn subjects<R: Rules>(battle: &R, action: &R::Action) -> Vec<Member> {
    let Speech { named, subjects, .. } = Speech::of(action, Language::English.into(), true);
    named.into_iter().take(subjects).filter_map(|number| battle.member(number)).collect()
}

/// Those who take `action`, and then the others that it names.
pub(crate) fn concerned<R: Handling>(battle: &R, action: &R::Action) -> Vec<UnitId> {
    let named = Speech::of(action, Language::English.into(), true).named;
    let all = battle.actors(action).into_iter().map(UnitId::from).chain(named);
    let mut seen = BTreeSet::new();
    all.filter(|&number| battle.member(number).is_some() && seen.insert(number)).collect()
}

/// How far apart two spots are, across or down, whichever is more.
fn across(one: Spot, other: Spot) -> u32 {
    one[0].abs_diff(other[0]).max(one[1].abs_diff(other[1]))
}

/// A battle, as the side that must decide handles it.
pub(crate) struct Hand<'a, B> {
    battle: &'a B,
    side: Side,
}

impl<'a, B: Battle> Hand<'a, B> {
    pub(crate) fn of(battle: &'a B) -> Result<Self, Refusal> {
        Ok(Self { battle, side: battle.status().side().ok_or_else(crate::battle::is_over::<B>)? })
    }

    fn own(&self, piece: UnitId) -> Result<Member, Refusal> {
        let (member, side) = (self.battle.member(piece), self.side);
        let member = member.filter(|&member| self.battle.side(member) == side);
        member.ok_or_else(|| {
            B::SEQUENCE
                .refuses(say!("{piece} is no piece of {side}", "{piece} n'est pas une pièce de {side}"))
        })
    }

    fn is_legal(&self, action: &B::Action) -> bool {
        self.battle.plan(self.side, action, &mut NoLog).is_ok()
    }

    /// Where a legal action leaves `member`, if the ruleset says.
    fn judge(&self, member: Member) -> impl Fn(&B::Action) -> Result<Option<Stance>, Refusal> {
        move |action| Ok(self.battle.destination(&self.battle.plan(self.side, action, &mut NoLog)?, member))
    }

    /// Adds every other option to the shortlist in `out`.
    pub(crate) fn complete(&self, out: &mut Vec<B::Action>) {
        let (battle, shortlisted) = (self.battle, out.len());
        let targets = LazyCell::new(|| Vec::from_iter(battle.all_members().filter(|&it| self.is_target(it))));
        for member in battle.all_members().filter(|&it| battle.side(it) == self.side && battle.is_wanted(it))
        {
            let targets = if battle.may_aim(member) { &targets[..] } else { &[] };
            for target in targets.iter().copied().filter(|&target| target != member).map(Some).chain([None]) {
                out.extend(self.deeds(member, target).into_iter().filter(|action| self.is_legal(action)));
            }
            let (ways, judge) = (battle.ways(&[member]).unwrap_or_default(), self.judge(member));
            ways.iter().for_each(|way| out.extend(way.spread(&judge)));
        }
        if out.len() > shortlisted {
            let mut listed = BTreeSet::new();
            out.retain(|action| listed.insert(Xxh64Builder::new(0).hash_one(action)));
        }
        let done = battle.constants.done.clone();
        out.extend(done.filter(|action| !out.contains(action) && self.is_legal(action)));
    }

    fn is_target(&self, member: Member) -> bool {
        match member {
            Member::Piece(piece) => self.battle.base(piece).is_some(),
            member => matches!(member, Member::Command(_)),
        }
    }

    fn deeds(&self, member: Member, target: Option<Member>) -> Vec<B::Action> {
        let mut deeds = self.battle.deeds(member, target);
        if let Some(Member::Piece(enemy)) = target.filter(|&target| self.battle.side(target) != self.side) {
            deeds.extend(self.battle.charges(&[member], enemy));
        }
        deeds
    }

    /// The charges at the enemy that is under `to`, if there is one.
    fn charges_at(&self, members: &[Member], to: Spot) -> Vec<B::Action> {
        self.enemy_at()(to).map_or(Vec::new(), |enemy| self.battle.charges(members, enemy))
    }

    /// Tells which enemy a drop at a place is meant for, if any.
    fn enemy_at(&self) -> impl Fn(Spot) -> Option<PieceId> {
        let enemies = self.battle.in_sight(self.battle.pieces_of(!self.side));
        let enemies = Vec::from_iter(enemies.map(|(enemy, base)| {
            let (middle, outline) = (base.spot(), base.outline());
            let extent = outline.iter().map(|&corner| across(corner, middle)).max().unwrap_or(0);
            (enemy, middle, extent + EDGE.unsigned_abs(), outline)
        }));
        move |to| {
            let near = Vec::from_iter(
                enemies.iter().filter(|&&(_, middle, extent, _)| across(to, middle) <= extent),
            );
            // A piece's own pose is on its edge.
            let mut spots = [[0, 0], [-1, -1], [-1, 1], [1, -1], [1, 1]]
                .into_iter()
                .map(|by| [0, 1].map(|it| to[it].saturating_add(EDGE * by[it])));
            let under =
                spots.find_map(|spot| near.iter().find(|(.., outline)| survey::encloses(outline, spot)));
            under.map(|&&(enemy, ..)| enemy).or_else(|| self.battle.enemy_round(to))
        }
    }

    /// `to`, or the nearest point of the table.
    fn on_table(&self, to: Spot) -> Spot {
        let size = crate::Board::size(self.battle.board());
        [0, 1].map(|axis| to[axis].clamp(0, size[axis]))
    }

    pub(crate) fn drag(
        &self,
        pieces: &[UnitId],
        to: Spot,
        facing: Option<i32>,
    ) -> Result<B::Action, Refusal> {
        let members = pieces.iter().map(|&piece| self.own(piece)).collect::<Result<Vec<_>, _>>()?;
        let &lead = members
            .first()
            .ok_or_else(|| B::SEQUENCE.refuses(say!("no piece was taken", "aucune pièce n'est prise")))?;
        if let Some(charge) = self.charges_at(&members, to).into_iter().find(|charge| self.is_legal(charge)) {
            return Ok(charge);
        }
        let judge = self.judge(lead);
        let mut search = Search::new(Mode::Nearest, self.on_table(to), facing, &judge);
        let ways = self.battle.ways(&members)?;
        ways.iter().for_each(|way| way.follow(&mut search));
        survey::honour(&ways, &mut search, &judge);
        let stays = || {
            B::SEQUENCE.refuses(say!(
                "{lead} cannot move now",
                "{lead} ne peut pas bouger pour l'heure",
                lead = UnitId::from(lead)
            ))
        };
        search.into_best().map_err(|refusal| refusal.unwrap_or_else(stays))
    }

    pub(crate) fn reach(&self, piece: UnitId) -> Result<Vec<Shape>, Refusal> {
        let member = self.own(piece)?;
        let (battle, ways) = (self.battle, self.battle.ways(&[member])?);
        let may_charge = |enemy| battle.charges(&[member], enemy).iter().any(|charge| self.is_legal(charge));
        let targets = battle.in_sight(battle.pieces_of(!self.side)).filter(|&(enemy, _)| may_charge(enemy));
        let (targets, enemy_at) = (Vec::from_iter(targets.map(|(enemy, _)| enemy)), self.enemy_at());
        let is_charge =
            |at| !targets.is_empty() && enemy_at(at).is_some_and(|enemy| targets.contains(&enemy));
        Ok(survey::reach(&ways, crate::Board::size(battle.board()), &self.judge(member), &is_charge))
    }

    /// The legal meanings first, and then those that `check` can explain.
    pub(crate) fn intend(&self, piece: UnitId, at: Pointed) -> Result<Vec<B::Action>, Refusal> {
        let member = self.own(piece)?;
        let mut meanings = match at {
            Pointed::Unit(other) if other == piece => self.deeds(member, None),
            Pointed::Unit(other) => {
                let target = self.battle.member(other).filter(|&target| self.is_target(target));
                target.map_or(Vec::new(), |target| self.deeds(member, Some(target)))
            }
            Pointed::Place(to) => {
                let judge = self.judge(member);
                let best = |way: &Way<'_, B::Action>| {
                    let mut search = Search::new(Mode::Nearest, self.on_table(to), None, &judge);
                    way.follow(&mut search);
                    search.into_meanings()
                };
                let ways = self.battle.ways(&[member]).unwrap_or_default();
                self.drag(&[piece], to, None).into_iter().chain(ways.iter().flat_map(best)).collect()
            }
        };
        if meanings.is_empty() {
            meanings = self.deeds(member, None).into_iter().filter(|action| self.is_legal(action)).collect();
        }
        let mut seen = BTreeSet::new();
        meanings.retain(|action| seen.insert(action.order(Language::English.into())));
        meanings.sort_by_cached_key(|action| !self.is_legal(action));
        Ok(meanings)
    }
}
