//! Setting up: the opening roll, the plan, and putting the bases down.

use mitraille_core::{Audience, Dice, Procedure, Refusal, Side, Sink, UnitId, say};
use mitraille_table::Angle;
use mitraille_table::cm::{Body, CM, Length, Point, Pose, Rect};

use super::units::{base_at, unit_at};
use super::{Event, Post, Presence, PrinciplesBattle, Stage};
use crate::initiative::GENERAL;
use crate::{Footing, Formation, Initiative, rule};

/// A base that must go back does so in these steps.
const NUDGE: Length = Length::thousandths(100);

impl PrinciplesBattle {
    pub(super) fn open(&mut self, dice: &mut impl Dice, events: &mut impl Sink<Event>) {
        let [first, second] = Side::BOTH.map(|side| {
            let roll = Initiative::new(self.setup.roster(self.setup.chief(side)).quality);
            roll.prepare(&self.setup.settings, &mut mitraille_core::NoLog).resolve(dice, events)
        });
        if first == second {
            return events.announce(rule::SETUP_OPENING, || Event::Opened { attacker: None });
        }
        let winner = if first > second { Side::First } else { Side::Second };
        if self.setup.roster(self.setup.chief(winner)).is_irregular {
            self.state.attacker = !winner;
            events.announce(rule::SETUP_IRREGULAR_CHIEF, || Event::Opened { attacker: Some(!winner) });
            return self.choose(true, rule::SETUP_IRREGULAR_CHIEF, events);
        }
        (self.state.attacker, self.state.side, self.state.stage) = (winner, winner, Stage::Choice);
        events.announce(rule::SETUP_OPENING, || Event::Opened { attacker: Some(winner) });
    }

    pub(super) fn choose(
        &mut self,
        pitched: bool,
        rule: mitraille_core::Rule,
        events: &mut impl Sink<Event>,
    ) {
        (self.state.pitched, self.state.side, self.state.stage) =
            (pitched, !self.state.attacker, Stage::Plan);
        events.announce(rule, || Event::Chosen { pitched });
    }

    pub(super) fn is_hosted(&self, division: UnitId) -> bool {
        matches!(self.division(division).general, Post::Attached(_))
    }

    /// Whether the general of `division` is not hidden, but leads only men who may be.
    fn could_hide(&self, division: UnitId) -> bool {
        let mut members = self.setup.members(division).peekable();
        !self.is_hosted(division)
            && members.peek().is_some()
            && members.all(|unit| self.setup.may_hide(self.side(unit), self.profile(unit).troop))
    }

    /// The dummies that the side may still draw: its own, and one for each hidden general.
    pub(super) fn spare_dummies(&self, except: Option<UnitId>) -> isize {
        let (side, setup) = (self.state.side, &self.setup);
        let hosted = setup.divisions(side).filter(|&division| self.is_hosted(division)).count();
        let drawn = setup.bases(side).filter(|&base| {
            Some(base) != except && self.base(base).front.is_some() && self.under(base).next().is_none()
        });
        (setup.bases(side).count() + hosted) as isize
            - (setup.divisions(side).count() + drawn.count()) as isize
    }

    pub(super) fn planning(
        &self,
        base: UnitId,
        front: Pose,
        formed: bool,
        divisions: &[UnitId],
    ) -> Result<(), Refusal> {
        let (side, depth) = (self.state.side, self.rules().deployment_depth);
        let is_free = |(index, division): (usize, &UnitId)| {
            self.setup.divisions_of[side].contains(&division.0)
                && !divisions[..index].contains(division)
                && !self.is_hosted(*division)
                && self.division(*division).base.is_none_or(|own| own == base)
        };
        rule::SETUP_BASES.requires(
            self.setup.bases_of[side].contains(&base.0) && divisions.iter().enumerate().all(is_free),
            || {
                say!(
                    "expected a base of this side, over divisions that have no other",
                    "il faut une base de ce camp, sur des divisions qui n'en ont pas d'autre"
                )
            },
        )?;
        let could_earn_one = self.setup.divisions(side).any(|division| self.could_hide(division));
        let dummies = if could_earn_one { rule::SPANISH_DUMMY } else { rule::SETUP_BASES };
        dummies.requires(!divisions.is_empty() || self.spare_dummies(Some(base)) > 0, || {
            say!("no dummy is left", "il ne reste pas de leurre")
        })?;
        rule::SETUP_BASES.requires(self.state.pitched || !formed, || {
            say!(
                "in an encounter, bases start in column",
                "dans une rencontre, les bases commencent en colonne"
            )
        })?;
        rule::SETUP_BASES.requires(
            self.setup.ground.holds(front.at) && self.is_near_own_edge(&base_at(front, formed)),
            || {
                say!(
                    "a base starts on the table, within {depth} of its own edge",
                    "une base commence sur la table, à {depth} au plus de son bord",
                    depth
                )
            },
        )?;
        self.is_clear_on_plan(base, &base_at(front, formed))
    }

    fn is_near_own_edge(&self, place: &Rect) -> bool {
        let (edge, depth) = (self.setup.edge_of(self.state.side), self.rules().deployment_depth);
        place.corners().into_iter().all(|at| (at.y - edge.y).abs() <= Length::TOLERANCE + depth)
    }

    fn is_clear_on_plan(&self, piece: UnitId, place: &Rect) -> Result<(), Refusal> {
        let is_under = |&other: &UnitId| {
            other != piece && self.place_of(other).is_some_and(|theirs| theirs.overlaps(place))
        };
        self.setup
            .pieces(self.state.side)
            .find(is_under)
            .map_or(Ok(()), |other| Err(rule::MOVE_ROOM.refuses(super::way::in_the_way(other))))
    }

    pub(super) fn draw_base(
        &mut self,
        base: UnitId,
        front: Pose,
        formed: bool,
        divisions: &[UnitId],
        events: &mut impl Sink<Event>,
    ) {
        for division in self.setup.divisions(self.state.side) {
            let own = &mut self.division_mut(division).base;
            *own = if divisions.contains(&division) { Some(base) } else { own.filter(|&own| own != base) };
        }
        self.base_mut(base).formed = formed;
        self.put(base, Presence::Concealed, Some(base_at(front, formed)));
        events.tell(Audience::Only(self.state.side), rule::SETUP_PITCHED_SEQUENCE, || Event::Planned {
            piece: base,
            front,
        });
    }

    /// The place among the features of the topmost one that `point` is in.
    pub(super) fn feature_at(&self, point: Point) -> Option<usize> {
        let features = self.setup.ground.features().enumerate();
        features
            .filter(|(_, (kind, outline))| kind.footing() != Footing::Open && outline.contains(point))
            .map(|(index, _)| index)
            .last()
    }

    pub(super) fn hiding(&self, unit: UnitId, front: Pose) -> Result<(), Refusal> {
        let side = self.state.side;
        rule::SPANISH_HIDDEN.requires(
            self.setup.units_of[side].contains(&unit.0)
                && self.setup.may_hide(side, self.profile(unit).troop),
            || {
                say!(
                    "only guerrillas and alarmas hide, and only under a Spanish commander-in-chief",
                    "seules guérillas et alarmas se cachent, et seulement sous un général en chef espagnol"
                )
            },
        )?;
        let place = self.setup.ground.holds(front.at).then(|| unit_at(front, Formation::Line));
        let place = place
            .filter(|place| self.setup.ground.holds_rect(place) && self.feature_at(place.centre()).is_some());
        let place = place.ok_or_else(|| {
            rule::SPANISH_HIDDEN.refuses(say!(
                "a unit hides in a terrain feature",
                "une unité se cache dans un élément de terrain"
            ))
        })?;
        // Split between features they need their general, who cannot leave regulars under a base.
        let others = || self.setup.members(self.profile(unit).division).filter(|&other| other != unit);
        let is_split = others()
            .filter_map(|other| self.place_of(other))
            .any(|theirs| self.feature_at(theirs.centre()) != self.feature_at(place.centre()));
        rule::SPANISH_GENERAL.requires(!is_split || others().all(|other| self.profile(other).troop.is_partisan()), || {
            say!(
                "the general of {unit} also leads troops that cannot hide, so his hidden men keep to one feature",
                "le général de {unit} mène aussi des troupes qui ne peuvent se cacher : ses hommes cachés restent dans un seul terrain",
                unit
            )
        })?;
        self.is_clear_on_plan(unit, &place)
    }

    pub(super) fn hide(&mut self, unit: UnitId, front: Pose, events: &mut impl Sink<Event>) {
        self.unit_mut(unit).formation = Formation::Line;
        self.put(unit, Presence::Concealed, Some(unit_at(front, Formation::Line)));
        events.tell(Audience::Only(self.state.side), rule::SPANISH_HIDDEN, || Event::Planned {
            piece: unit,
            front,
        });
    }

    pub(super) fn hosting(&self, unit: UnitId) -> Result<(), Refusal> {
        let is_own = self.setup.units_of[self.state.side].contains(&unit.0);
        rule::SPANISH_GENERAL.requires(
            is_own && self.setup.members(self.profile(unit).division).all(|member| self.is_hidden(member)),
            || {
                say!(
                    "a general hides with one of his units, once they are all hidden",
                    "un général se cache avec l'une de ses unités, une fois toutes cachées"
                )
            },
        )
    }

    pub(super) fn host(&mut self, unit: UnitId, events: &mut impl Sink<Event>) {
        let (division, post) = (self.profile(unit).division, Post::Attached(unit));
        if !self.is_hosted(division) {
            events.ruling(
                rule::SPANISH_DUMMY,
                GENERAL,
                say!("earns his side a dummy", "vaut un leurre à son camp"),
            );
        }
        let state = self.division_mut(division);
        (state.general, state.base) = (post, None);
        events.tell(Audience::Only(self.state.side), rule::SPANISH_GENERAL, || Event::General {
            division,
            post,
        });
    }

    /// Whether the hidden men of `division` are in several features, and their general is with none.
    pub(super) fn needs_host(&self, division: UnitId) -> bool {
        let hidden = self.setup.members(division).filter(|&unit| self.is_hidden(unit));
        let mut features = hidden.filter_map(|unit| self.feature_at(self.place_of(unit)?.centre()));
        !self.is_hosted(division) && features.next().is_some_and(|first| features.any(|other| other != first))
    }

    pub(super) fn is_plan_complete(&self) -> Result<(), Refusal> {
        for division in self.setup.divisions(self.state.side) {
            rule::SPANISH_GENERAL.requires(!self.needs_host(division), || {
                say!(
                    "{division} is in several features, so its general must hide with a unit",
                    "{division} occupe plusieurs terrains : son général doit se cacher avec une unité",
                    division
                )
            })?;
            rule::SETUP_PITCHED_SEQUENCE.requires(
                self.is_hosted(division) || self.division(division).base.is_some(),
                || {
                    say!(
                        "{division} is not on the plan yet",
                        "{division} n'est pas encore sur le plan",
                        division
                    )
                },
            )?;
        }
        Ok(())
    }

    pub(super) fn unplaced(&self) -> impl Iterator<Item = UnitId> {
        self.setup
            .bases(self.state.side)
            .filter(|&base| self.presence(base) == Presence::Concealed && self.base(base).front.is_some())
    }

    pub(super) fn put_down(&mut self, base: UnitId, reveal: bool, events: &mut impl Sink<Event>) {
        let (side, Some(planned)) = (self.state.side, self.place_of(base)) else { return };
        let is_closed = |place: &Rect| {
            let held = self
                .setup
                .units(!side)
                .filter(|&unit| self.state.pitched && self.is_hidden(unit))
                .filter_map(|unit| self.feature_at(self.place_of(unit)?.centre()));
            held.filter_map(|index| self.setup.ground.features().nth(index))
                .any(|(_, outline)| outline.covers_part_of(place))
        };
        let is_open = |place: &Rect| {
            self.setup.ground.holds(place.front().at)
                && self.layout.under(place).next().is_none()
                && self.is_near_own_edge(place)
                && !is_closed(place)
        };
        let back = (0..)
            .map(|steps| planned.moved_by(Angle::from_edge_of(!side).step(steps * NUDGE)))
            .take_while(|place| self.setup.ground.holds(place.front().at));
        let aside =
            planned.front().at.squares_round(3 * CM, 60).map(|at| planned.moved_by(at - planned.front().at));
        let (rule, found) = (
            if is_closed(&planned) { rule::SPANISH_PUSH_BACK } else { rule::SETUP_PITCHED_SEQUENCE },
            back.chain(aside).find(is_open),
        );
        match found {
            Some(place) => self.place(&Body::new(base, place), rule, events),
            None => return self.expose(base, rule::SPOTTING_REVEAL, events),
        }
        if reveal {
            self.expose(base, rule::SPOTTING_REVEAL, events);
        }
    }
}
