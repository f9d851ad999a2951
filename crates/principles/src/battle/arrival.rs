//! Setting up: the opening roll, the plan, and putting the bases down.

use alloc::vec::Vec;

use mitraille_battle::{Audience, CommandId, Happening, PieceId, Presence, Rolling, Rules, Sink};
use mitraille_core::{Refusal, Roll, Rule, Side, Term, say, term};
use mitraille_table::cm::{Body, CM, Length, Outline, Point, Pose, Rect};
use mitraille_table::{Angle, Tabletop};

use super::plan::Deed;
use super::units::{base_at, formation_of_base, unit_at};
use super::{Event, Flag, Post, PrinciplesBattle, Stage};
use crate::initiative::GENERAL;
use crate::{CheckedInitiative, Formation, rule};

/// A base that must go back does so in these steps.
const NUDGE: Length = Length::thousandths(100);

/// Whose each die of the opening roll is.
const CHIEFS: [Term; 2] = [
    term!("first-chief", "commander-in-chief at the bottom edge", "général en chef du bord du bas"),
    term!("second-chief", "commander-in-chief at the top edge", "général en chef du bord du haut"),
];

impl PrinciplesBattle {
    pub(crate) fn open(&mut self, events: &mut impl Rolling<Self>) {
        let [first, second] = Side::BOTH.map(|side| {
            // The totals are compared as they are: two that were raised to 0 might tie for ever.
            let CheckedInitiative { die, bonus } = self.roll_of(self.chief(side), events);
            i32::from(events.roll(Roll::new(rule::INITIATIVE_POINTS, CHIEFS[side.index()], die))) + bonus
        });
        if first == second {
            return events.announce(rule::SETUP_OPENING, || Event::Opened { attacker: None });
        }
        let winner = if first > second { Side::First } else { Side::Second };
        if self.charter(self.chief(winner)).is_irregular {
            self.play.attacker = !winner;
            events.announce(rule::SETUP_IRREGULAR_CHIEF, || Event::Opened { attacker: Some(!winner) });
            return self.choose(true, rule::SETUP_IRREGULAR_CHIEF, events);
        }
        (self.play.attacker, self.side, self.play.stage) = (winner, winner, Stage::Choice);
        events.announce(rule::SETUP_OPENING, || Event::Opened { attacker: Some(winner) });
    }

    pub(crate) fn choose(&mut self, pitched: bool, rule: Rule, events: &mut impl Sink<Self>) {
        (self.play.pitched, self.side, self.play.stage) = (pitched, !self.play.attacker, Stage::Plan);
        events.announce(rule, || Event::Chosen { pitched });
    }

    pub(crate) fn is_hosted(&self, division: CommandId) -> bool {
        self.host_of(division).is_some()
    }

    /// Whether the general of `division` is not hidden, but leads only men who may be.
    fn could_hide(&self, division: CommandId) -> bool {
        let mut members = self.members(division);
        !self.is_hosted(division) && members.len() > 0 && members.all(|unit| self.may_hide(unit))
    }

    /// Whether the side may draw `base` as a dummy. It has its own, and one for each hidden general.
    pub(crate) fn has_dummy_for(&self, base: PieceId) -> bool {
        let is_drawn =
            |&other: &PieceId| other != base && self.is_dummy(other) && self.footprint(other).is_some();
        let earns_none = |&division: &CommandId| !self.is_hosted(division) || self.is_on_the_road(division);
        let covered = self.commands_of(self.side).filter(earns_none).count();
        self.stand_ins_of(self.side).filter(is_drawn).count() + covered < self.stand_ins_of(self.side).len()
    }

    pub(crate) fn planning(
        &self,
        base: PieceId,
        front: Pose,
        formed: bool,
        divisions: &[CommandId],
    ) -> Result<(), Refusal> {
        let (side, depth) = (self.side, self.rules().deployment_depth);
        let is_free = |(index, division): (usize, &CommandId)| {
            self.has_command(side, *division)
                && !divisions[..index].contains(division)
                && !self.is_hosted(*division)
                && self.command(*division).base.is_none_or(|own| own == base)
        };
        let is_available =
            self.has_stand_in(side, base) && !self.is_due(base) && divisions.iter().enumerate().all(is_free);
        rule::SETUP_BASES.requires(is_available, || {
            say!(
                "expected a base of this side, over divisions that have no other",
                "il faut une base de ce camp, sur des divisions qui n'en ont pas d'autre"
            )
        })?;
        if divisions.is_empty() && !self.has_dummy_for(base) {
            let could_earn_one = self.commands_of(side).any(|division| self.could_hide(division));
            let rule = if could_earn_one { rule::SPANISH_DUMMY } else { rule::SETUP_BASES };
            return Err(rule.refuses(say!("no dummy is left", "il ne reste pas de leurre")));
        }
        rule::SETUP_BASES.requires(self.play.pitched || !formed, || {
            say!(
                "in an encounter, bases start in column",
                "dans une rencontre, les bases commencent en colonne"
            )
        })?;
        let is_in_zone = self.ground().holds(front.at) && self.is_near_own_edge(&base_at(front, formed));
        rule::SETUP_BASES.requires(is_in_zone, || {
            say!(
                "a base starts on the table, within {depth} of its own edge",
                "une base commence sur la table, à {depth} au plus de son bord"
            )
        })?;
        let place = base_at(front, formed);
        self.bears(&place, |kind| self.pace_over(divisions, kind))?;
        self.is_clear_on_plan(base, &place)
    }

    /// What hangs over that edge is near enough.
    fn is_near_own_edge(&self, place: &Rect) -> bool {
        let (edge, depth) = (self.ground().edge_of(self.side), self.rules().deployment_depth);
        place.corners().into_iter().all(|at| edge.local(at).y <= Length::TOLERANCE + depth)
    }

    /// The foremost place where `side` may plan a base, so far from the left of the map.
    pub(crate) fn on_the_start_line(&self, side: Side, x: Length) -> Pose {
        let Pose { at, facing } = self.ground().edge_of(side).advanced(self.rules().deployment_depth);
        Pose::new(self.ground().clamp(Point::new(x, at.y), Length::ZERO), facing)
    }

    /// The bases of the side in play that are not yet on the plan.
    pub(crate) fn free_bases(&self) -> impl Iterator<Item = PieceId> {
        self.stand_ins_of(self.side).filter(|&base| self.footprint(base).is_none())
    }

    fn is_clear_on_plan(&self, piece: PieceId, place: &Rect) -> Result<(), Refusal> {
        let bases = self.stand_ins_of(self.side).filter_map(|base| Some((base, self.footprint(base)?)));
        let mut drawn = self.hidden(self.side).chain(bases);
        let under = drawn.find(|&(other, theirs)| other != piece && theirs.overlaps(place));
        under.map_or(Ok(()), |(other, _)| Err(Self::in_the_way(other, rule::MOVE_ROOM)))
    }

    pub(crate) fn draw_base(
        &mut self,
        base: PieceId,
        front: Pose,
        formed: bool,
        divisions: &[CommandId],
        events: &mut impl Sink<Self>,
    ) {
        Vec::from_iter(self.divisions_at(base)).into_iter().for_each(|division| self.cover(division, None));
        for &division in divisions {
            self.cover(division, Some(base));
            // Their general could neither hide nor keep a base, if the rest of his men found no place.
            if self.needs_host(division) && self.members(division).any(|unit| self.is_in_base(unit)) {
                let message = say!("takes his men out of hiding", "sort ses hommes de leurs cachettes");
                events.ruling(rule::SPANISH_RECALL, GENERAL, message);
                let hidden = Vec::from_iter(self.members(division).filter(|&unit| self.is_hidden(unit)));
                hidden.into_iter().for_each(|unit| self.put(unit, Presence::Waiting, None));
            }
        }
        self.draw_up(base, formation_of_base(formed));
        self.put(base, Presence::Waiting, Some(base_at(front, formed)));
        let own = Audience::Only(self.side);
        events.tell(own, rule::SETUP_PITCHED_SEQUENCE, || Event::Planned { piece: base, front });
    }

    /// The feature that each of these `units` hides in, if it does.
    fn lairs(&self, units: impl Iterator<Item = PieceId>) -> impl Iterator<Item = &Outline> {
        let hidden = units.filter(|&unit| self.is_hidden(unit));
        hidden.filter_map(|unit| self.feature_at(self.footprint(unit)?.centre()))
    }

    pub(crate) fn is_free_to_hide(&self, unit: PieceId) -> Result<(), Refusal> {
        let may_hide = self.has_unit(self.side, unit)
            && self.may_hide(unit)
            && self.is_concealed(unit)
            && !self.is_on_the_road(self.command_of(unit));
        rule::SPANISH_HIDDEN.requires(may_hide, || {
            say!(
                "only guerrillas and alarmas hide, and only under a Spanish commander-in-chief",
                "seules guérillas et alarmas se cachent, et seulement sous un général en chef espagnol"
            )
        })
    }

    pub(crate) fn hiding(&self, unit: PieceId, front: Pose) -> Result<Deed, Refusal> {
        self.is_free_to_hide(unit)?;
        let place = self.ground().holds(front.at).then(|| unit_at(front, Formation::Line));
        let place = place.filter(|place| self.ground().holds_base(place));
        let feature = place.and_then(|place| self.feature_at(place.centre()));
        let (Some(place), Some(feature)) = (place, feature) else {
            let reason =
                say!("a unit hides in a terrain feature", "une unité se cache dans un élément de terrain");
            return Err(rule::SPANISH_HIDDEN.refuses(reason));
        };
        // Split between features they need their general, who cannot leave regulars under a base.
        let others = || self.members(self.command_of(unit)).filter(|&other| other != unit);
        let is_split = self.lairs(others()).any(|lair| lair != feature);
        rule::SPANISH_GENERAL.requires(!is_split || others().all(|other| self.troop(other).is_partisan()), || {
            say!("the general of {unit} also leads troops that cannot hide, so his hidden men keep to one feature", "le général de {unit} mène aussi des troupes qui ne peuvent se cacher : ses hommes cachés restent dans un seul terrain")
        })?;
        self.may_stand(unit, &place)?;
        self.is_clear_on_plan(unit, &place).map(|()| Deed::Hide(unit, front))
    }

    pub(crate) fn conceal(&mut self, unit: PieceId, front: Pose, events: &mut impl Sink<Self>) {
        self.draw_up(unit, Formation::Line);
        self.lie_low(&Body::new(unit, unit_at(front, Formation::Line)), rule::SPANISH_HIDDEN, events);
    }

    pub(crate) fn hosting(&self, unit: PieceId) -> Result<(), Refusal> {
        let are_all_placed =
            || self.members(self.command_of(unit)).all(|member| self.footprint(member).is_some());
        let may_host = self.has_unit(self.side, unit) && self.is_hidden(unit) && are_all_placed();
        rule::SPANISH_GENERAL.requires(may_host, || {
            say!(
                "a general hides with one of his units, once they are all hidden",
                "un général se cache avec l'une de ses unités, une fois toutes cachées"
            )
        })
    }

    pub(crate) fn host(&mut self, unit: PieceId, events: &mut impl Sink<Self>) {
        let (division, post) = (self.command_of(unit), Post::Attached(unit));
        if !self.is_hosted(division) {
            let message = say!("earns his side a dummy", "vaut un leurre à son camp");
            events.ruling(rule::SPANISH_DUMMY, GENERAL, message);
        }
        self.set_post(division, post);
        self.cover(division, None);
        events.tell(Audience::Only(self.side), rule::SPANISH_GENERAL, || Event::General { division, post });
    }

    /// Whether the hidden men of `division` are in several features, and their general is with none.
    pub(crate) fn needs_host(&self, division: CommandId) -> bool {
        let mut features = self.lairs(self.members(division));
        !self.is_hosted(division) && features.next().is_some_and(|first| features.any(|other| other != first))
    }

    pub(crate) fn is_plan_complete(&self) -> Result<(), Refusal> {
        for division in self.commands_of(self.side) {
            rule::SPANISH_GENERAL.requires(!self.needs_host(division), || {
                say!(
                    "{division} is in several features, so its general must hide with a unit",
                    "{division} occupe plusieurs terrains : son général doit se cacher avec une unité"
                )
            })?;
            rule::SETUP_PITCHED_SEQUENCE
                .requires(self.is_hosted(division) || self.command(division).base.is_some(), || {
                    say!("{division} is not on the plan yet", "{division} n'est pas encore sur le plan")
                })?;
        }
        Ok(())
    }

    pub(crate) fn unplaced(&self) -> impl Iterator<Item = PieceId> {
        self.stand_ins_of(self.side)
            .filter(|&base| self.presence(base) == Presence::Waiting && self.footprint(base).is_some())
    }

    pub(crate) fn put_down(&mut self, base: PieceId, reveal: bool, events: &mut impl Sink<Self>) {
        let (side, Some(&planned)) = (self.side, self.footprint(base)) else { return };
        let hidden = self.hidden(!side).map(|(unit, _)| unit);
        let held = Vec::from_iter(self.lairs(hidden).filter(|_| self.play.pitched));
        let is_closed = |place: &Rect| held.iter().any(|lair| lair.covers_part_of(place));
        let is_secret = self.terms().hidden_deployment;
        // Put down in secret, it finds nobody, and so gives way to the enemy's hidden pieces as it does to its own.
        let unseen = || self.hidden(side).chain(self.hidden(!side).filter(move |_| is_secret));
        let is_open = |place: &Rect| {
            self.ground().holds(place.front().at)
                && self.board().under(place).next().is_none()
                && !unseen().any(|(_, other)| other.overlaps(place))
                && self.may_stand(base, place).is_ok()
                && self.is_near_own_edge(place)
                && !is_closed(place)
        };
        let back = (0..)
            .map(|steps| planned.moved_by(Angle::from_edge_of(!side).step(steps * NUDGE)))
            .take_while(|place| self.ground().holds(place.front().at));
        let aside =
            planned.front().at.squares_round(3 * CM, 60).map(|at| planned.moved_by(at - planned.front().at));
        let rule = if is_closed(&planned) { rule::SPANISH_PUSH_BACK } else { rule::SETUP_PITCHED_SEQUENCE };
        let Some(place) = back.chain(aside).find(is_open) else {
            // Its units have to look for room, among all that has been put down.
            self.show_deployment(events);
            return self.expose(base, rule::SPOTTING_REVEAL, events);
        };
        self.deploy(&Body::new(base, place), rule, events);
        if is_secret {
            return self.set(base, Flag::Unfolding, reveal);
        }
        self.announce(rule, events, || Happening::Revealed { units: [base].into() });
        if reveal {
            self.expose(base, rule::SPOTTING_REVEAL, events);
        }
    }

    /// Shows the bases that were put down in secret, and then the units of those that are to be revealed.
    pub(crate) fn show_deployment(&mut self, events: &mut impl Sink<Self>) {
        let mut unfolding = Vec::from_iter(self.all_pieces().filter(|&base| self.is(base, Flag::Unfolding)));
        unfolding.sort_unstable_by_key(|&base| self.name(base));
        self.clear(&[Flag::Unfolding]);
        self.end_deployment(rule::HIDDEN_DEPLOYMENT, events);
        unfolding.into_iter().for_each(|base| self.expose(base, rule::SPOTTING_REVEAL, events));
    }
}
