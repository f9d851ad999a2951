//! What the table says of one unit or base, and the small changes to it.

use mitraille_battle::{CommandId, PieceId, Presence, Roster};
use mitraille_core::{Cm, Distance, Refusal, Side, Vocabulary, say};
use mitraille_table::cm::{CM, Length, Point, Pose, Rect};
use mitraille_table::{Face, Tabletop};
use smallvec::SmallVec;

use super::{Flag, Post, PrinciplesBattle, Profile};
use crate::{Fighter, Footing, Formation, Nation, TableRules, Troop, rule};

pub(crate) const LINE_FRONT: Length = Length::whole(9);
/// Three lines abreast.
pub(crate) const BASE_FRONT: Length = Length::whole(27);
pub(crate) const OFF_TABLE: Distance<Cm> = Distance::whole(20);

/// The units of a divisional square, in order.
type Ring = SmallVec<[PieceId; 6]>;

#[rustfmt::skip]
pub(crate) fn unit_at(front: Pose, formation: Formation) -> Rect {
    match formation {
        Formation::Line        => Rect::new(front, LINE_FRONT, 3 * CM),
        Formation::Column      => Rect::new(front, LINE_FRONT / 2, 6 * CM),
        Formation::MarchColumn => Rect::new(front, 3 * CM, 6 * CM),
        _                      => Rect::new(front, LINE_FRONT / 2, LINE_FRONT / 2),
    }
}

pub(crate) fn base_at(front: Pose, is_formed: bool) -> Rect {
    if is_formed { Rect::new(front, BASE_FRONT, 6 * CM) } else { Rect::new(front, 6 * CM, 18 * CM) }
}

/// What a unit or a base covers in this `formation`.
pub(crate) fn shape_of(
    roster: &Roster<PrinciplesBattle>,
    piece: PieceId,
    front: Pose,
    formation: Formation,
) -> Rect {
    if roster.is_stand_in(piece) { base_at(front, formation.is_formed()) } else { unit_at(front, formation) }
}

pub(crate) fn formation_of_base(is_formed: bool) -> Formation {
    if is_formed { Formation::Line } else { Formation::MarchColumn }
}

/// All the pieces that share the lowest rank, so that no tie is settled by their numbers.
pub(crate) fn foremost<K: Ord + Copy>(ranked: impl Iterator<Item = (K, PieceId)>) -> SmallVec<[PieceId; 2]> {
    let (mut least, mut foremost) = (None, SmallVec::new());
    ranked.for_each(|(rank, piece)| {
        if least.is_none_or(|least| rank < least) {
            least = Some(rank);
            foremost.clear();
        }
        if least == Some(rank) {
            foremost.push(piece);
        }
    });
    foremost
}

/// One edge of `base`, as a base with no depth to speak of, facing outward.
pub(crate) fn edge_of(base: &Rect, face: Face) -> Rect {
    let length = if matches!(face, Face::Front | Face::Rear) { base.width() } else { base.depth() };
    Rect::new(base.post_against(face).turned(180), length, Length::THOUSANDTH)
}

/// Whether the right flank of `base` touches the left flank of `next`.
fn adjoins(base: &Rect, next: &Rect) -> bool {
    let (right, left) = (base.edge(Face::Right), next.edge(Face::Left));
    let is_touching = || {
        let flank = edge_of(base, Face::Right);
        flank.touches(next) && flank.touches(&edge_of(next, Face::Left))
    };
    // Mostly their front corners meet, or are too far apart.
    right.from.is_within(left.to, Length::TOLERANCE / 2)
        || (right.from.is_within(left.to, base.depth() + next.depth() + CM) && is_touching())
}

/// Whether `other` touches `base` anywhere but at a corner of `base`.
fn meets_an_edge(base: &Rect, other: &Rect) -> bool {
    let (front, width, depth, corner) = (base.front(), base.width(), base.depth(), 5 * Length::TOLERANCE);
    Rect::new(front, width - 2 * corner, depth).touches(other)
        || Rect::new(front.advanced(-corner), width, depth - 2 * corner).touches(other)
}

impl PrinciplesBattle {
    pub(crate) fn rules(&self) -> &TableRules {
        &self.settings().table
    }

    pub(crate) fn troop(&self, unit: PieceId) -> Troop {
        self.profile(unit).troop
    }

    pub(crate) fn formation(&self, piece: PieceId) -> Formation {
        self.piece(piece).formation
    }

    pub(crate) fn is_formed(&self, piece: PieceId) -> bool {
        self.piece(piece).formed
    }

    pub(crate) fn draw_up(&mut self, piece: PieceId, formation: Formation) {
        let piece = self.piece_mut(piece);
        (piece.formation, piece.formed) = (formation, formation.is_formed());
    }

    /// The division of the commander-in-chief of `side`.
    pub(crate) fn chief(&self, side: Side) -> CommandId {
        self.commands_of(side).next().expect("an army has a division")
    }

    pub(crate) fn may_hide(&self, unit: PieceId) -> bool {
        self.troop(unit).is_partisan() && self.charter(self.chief(self.side(unit))).nation == Nation::Spanish
    }

    /// The ground under `unit`, which may be any number, if it is a unit in sight for `side`.
    pub(crate) fn own_unit(&self, side: Side, unit: PieceId) -> Result<&Rect, Refusal> {
        let base = self.own(side, unit)?;
        rule::TURN_SEQUENCE.requires(!self.is_stand_in(unit), || {
            say!("{unit} is a base, and not a unit", "{unit} est une base, et non une unité")
        })?;
        Ok(base)
    }

    /// The enemy units that `unit` is in melee with. Corner to corner is no melee.
    pub(crate) fn opponents(&self, unit: PieceId) -> impl Iterator<Item = PieceId> {
        let base = self.base(unit).filter(|_| !self.is_stand_in(unit));
        base.into_iter().flat_map(move |base| self.against(unit, base))
    }

    fn against<'a>(&'a self, unit: PieceId, base: &'a Rect) -> impl Iterator<Item = PieceId> {
        let near = self.enemies_within(self.side(unit), base, Length::TOLERANCE);
        near.filter(|(_, theirs)| meets_an_edge(base, theirs) || meets_an_edge(theirs, base))
            .map(|(foe, _)| foe)
    }

    pub(crate) fn is_in_melee(&self, unit: PieceId) -> bool {
        !self.is_stand_in(unit)
            && self.base(unit).is_some_and(|base| self.against(unit, base).next().is_some())
    }

    pub(crate) fn is_square(&self, unit: PieceId) -> bool {
        self.formation(unit) == Formation::Square
    }

    /// Whether `piece` is a unit of the side in play.
    pub(crate) fn is_own_unit(&self, piece: PieceId) -> bool {
        !self.is_stand_in(piece) && self.side(piece) == self.side
    }

    /// The divisions under a base, or whose generals are attached to a unit.
    pub(crate) fn divisions_at(&self, piece: PieceId) -> impl ExactSizeIterator<Item = CommandId> + Clone {
        self.piece(piece).divisions.iter().copied()
    }

    pub(crate) fn has_general(&self, unit: PieceId) -> bool {
        !self.is_stand_in(unit) && self.divisions_at(unit).len() > 0
    }

    pub(crate) fn is_dummy(&self, piece: PieceId) -> bool {
        self.is_stand_in(piece) && self.divisions_at(piece).len() == 0
    }

    /// The unit that the general of `division` is attached to.
    pub(crate) fn host_of(&self, division: CommandId) -> Option<PieceId> {
        if let Post::Attached(unit) = self.command(division).general { Some(unit) } else { None }
    }

    /// Puts `division` under a `base`, or under none.
    pub(crate) fn cover(&mut self, division: CommandId, base: Option<PieceId>) {
        let before = core::mem::replace(&mut self.command_mut(division).base, base);
        self.transfer(division, before, base);
    }

    /// Puts the general of `division` at a `post`, and tells nobody.
    pub(crate) fn set_post(&mut self, division: CommandId, post: Post) {
        let before = self.host_of(division);
        self.command_mut(division).general = post;
        self.transfer(division, before, self.host_of(division));
    }

    fn transfer(&mut self, division: CommandId, from: Option<PieceId>, to: Option<PieceId>) {
        from.into_iter().for_each(|piece| self.piece_mut(piece).divisions.retain(|&other| other != division));
        if let Some(divisions) = to.map(|piece| &mut self.piece_mut(piece).divisions) {
            divisions.insert(divisions.partition_point(|&other| other < division), division);
        }
    }

    /// Whether `piece` is hidden, under a base, on the plan, put down in secret or unused. The enemy cannot tell these apart.
    pub(crate) fn is_concealed(&self, piece: PieceId) -> bool {
        matches!(self.presence(piece), Presence::Hidden | Presence::Veiled | Presence::Waiting)
    }

    pub(crate) fn is_due(&self, piece: PieceId) -> bool {
        self.presence(piece) == Presence::Due
    }

    /// Whether `division` has a unit that has come on, and has neither marched off nor been lost.
    pub(crate) fn has_men(&self, division: CommandId) -> bool {
        self.members(division).any(|unit| match self.presence(unit) {
            Presence::Waiting => !self.is_on_the_road(division),
            presence => matches!(presence, Presence::OnTable | Presence::Hidden | Presence::Away),
        })
    }

    /// Whether the general of `division` is with a unit or under a base that has yet to come on.
    pub(crate) fn is_on_the_road(&self, division: CommandId) -> bool {
        self.host_of(division).or(self.command(division).base).is_some_and(|piece| self.is_due(piece))
    }

    pub(crate) fn is_in_base(&self, unit: PieceId) -> bool {
        self.presence(unit) == Presence::Waiting
    }

    pub(crate) fn is_hidden(&self, unit: PieceId) -> bool {
        self.presence(unit) == Presence::Hidden
    }

    pub(crate) fn general_at(&self, division: CommandId) -> Option<Point> {
        let piece = match self.command(division).general {
            Post::Detached(point) => return Some(point),
            Post::Attached(unit) => unit,
            Post::Concealed => self.command(division).base?,
            Post::Killed => return None,
        };
        self.footprint(piece).map(|base| self.ground().clamp(base.front().at, Length::ZERO))
    }

    /// How far `piece` goes in the open.
    pub(crate) fn rate(&self, piece: PieceId) -> Length {
        match self.is_stand_in(piece) {
            true => self.rules().bases[usize::from(!self.is_formed(piece))].into(),
            false => self.rate_in(piece, self.formation(piece)),
        }
    }

    pub(crate) fn rate_in(&self, unit: PieceId, formation: Formation) -> Length {
        self.profile(unit).rates[formation.index()].into()
    }

    /// Whether enemy cavalry is within the usual move of cavalry, or its own if that is longer, of `unit` on `base`.
    pub(crate) fn fears_cavalry(&self, unit: PieceId, base: &Rect) -> bool {
        let reach = |enemy| self.rate_in(enemy, Formation::Line).max(self.rules().cavalry.into());
        let mut near = self.enemies_within(self.side(unit), base, self.settings().longest_charge());
        near.any(|(enemy, theirs)| {
            self.troop(enemy) == Troop::Cavalry && theirs.is_within(base, reach(enemy))
        })
    }

    /// `unit` as a situation has it, but for the cover and the height that depend on its foe.
    pub(crate) fn fighter(&self, unit: PieceId) -> Fighter {
        let Profile { troop, skirmishers, ref tags, ref own_troop, .. } = *self.profile(unit);
        let feature = self.base(unit).and_then(|base| self.feature_at(base.centre()));
        Fighter {
            formation: Some(self.formation(unit)),
            skirmishers,
            shaken: self.is(unit, Flag::Shaken),
            terrain: feature.map_or(Footing::Open, |_| Footing::Feature),
            divisional_square: self.divisional_square(unit).is_some(),
            general: self.has_general(unit),
            charging: self.is(unit, Flag::Charging),
            attack_order: self.is(unit, Flag::UnderAttackOrder),
            tags: tags.clone(),
            own_troop: own_troop.clone(),
            ground: self.ground_under(self.base(unit)),
            ..Fighter::new(troop, self.strength(unit))
        }
    }

    /// The divisional square that `unit` is in: a ring, each member with its right flank on the next one's left.
    pub(crate) fn divisional_square(&self, unit: PieceId) -> Option<Ring> {
        self.ring_of(unit, usize::MAX)
    }

    /// The same, if it has at `most` so many units.
    pub(crate) fn ring_of(&self, unit: PieceId, most: usize) -> Option<Ring> {
        let is_drawn_up = |member| match self.formation(member) {
            Formation::Line => self.troop(member) == Troop::Infantry,
            formation => formation == Formation::Deployed,
        };
        let is_fit =
            |member| !self.is_stand_in(member) && !self.profile(member).irregular && is_drawn_up(member);
        // A line may be long, so those that have been seen have a bit each.
        let (mut ring, mut seen) =
            (Ring::new(), SmallVec::<[u64; 8]>::from_elem(0, self.all_units().len() / 64 + 1));
        // Each unit that is yet to be followed, after its place in the ring. One that only adjoins it is a dead end.
        let mut leads = SmallVec::<[_; 4]>::new();
        leads.push((0, is_fit(unit).then_some(unit)?));
        while let Some((place, member)) = leads.pop() {
            let (word, bit) = (&mut seen[member.index() / 64], 1 << (member.index() % 64));
            if core::mem::replace(word, *word | bit) & bit != 0 {
                continue;
            }
            ring.truncate(place);
            ring.push(member);
            let (base, earlier) = (self.base(member)?, leads.len());
            let near = self.board().near_line_of(self.side(unit), base.edge(Face::Right), Length::TOLERANCE);
            for (next, _) in
                near.filter(|&(next, theirs)| next != member && adjoins(base, theirs) && is_fit(next))
            {
                let infantry = ring.iter().filter(|&&member| self.troop(member) == Troop::Infantry);
                if next == unit && infantry.count() >= 3 {
                    return Some(ring);
                }
                if ring.len() < most {
                    leads.insert(earlier, (ring.len(), next));
                }
            }
        }
        None
    }
}
