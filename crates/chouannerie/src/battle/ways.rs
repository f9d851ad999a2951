//! How a figure, a group or a marker gets to the place that it is dragged to.

use alloc::vec;
use alloc::vec::Vec;

use mitraille_battle::{CommandId, Member, PieceId, Search, Stance, Way, out_of_sequence};
use mitraille_core::{NoLog, Refusal, UnitId, Vocabulary, say};
use mitraille_table::cm::{Length, Point, Pose};

use super::portrait::MARKER;
use super::units::{Party, VOICE, middle};
use super::{Action, ChouannerieBattle, Pivot, Place, Stage};
use crate::rule;

/// What stands for the frontage of a group that has yet to be put down.
const UNDEPLOYED: Length = Length::whole(12);

type Ways<'a> = Result<Vec<Way<'a, Action>>, Refusal>;

/// What is dragged: where it stands, and how wide it is.
#[derive(Clone, Copy)]
struct Taken {
    pose: Pose,
    frontage: i32,
}

impl Taken {
    fn new(pose: Pose, width: Length) -> Self {
        Self { pose, frontage: width.to_thousandths() }
    }

    /// The box that holds all within `range` of it.
    fn bounds(self, range: Length) -> [[i32; 2]; 2] {
        [self.pose.at - Point::new(range, range), self.pose.at + Point::new(range, range)].map(Point::spot)
    }
}

impl ChouannerieBattle {
    pub(super) fn ways_of(&self, members: &[Member]) -> Ways<'_> {
        let Some(&lead) = members.first() else { return Ok(Vec::new()) };
        let group = self.command_for(lead);
        rule::TABLE_MOVEMENT
            .requires(members.iter().all(|&member| self.command_for(member) == group), || {
                say!("an order goes to one group at a time", "un ordre s'adresse à un seul groupe à la fois")
            })?;
        match (self.play.stage, self.concealment(group).is_some(), lead) {
            (Stage::Deployment, ..) => self.ways_onto_the_table(group),
            (Stage::Movement, true, _) => self.ways_of_markers(group, lead),
            (Stage::Ambush, true, Member::Piece(figure)) => self.way_out_of_hiding(figure),
            (Stage::Movement | Stage::Ambush, false, Member::Piece(figure)) if members.len() == 1 => {
                self.acting_group(group).and_then(|_| self.may_move(figure))?;
                let make = move |by| Action::MoveFigure { unit: figure, by };
                Ok(vec![self.marching_way(self.taken(lead)?, [figure].into_iter().collect(), 1, make)])
            }
            (Stage::Movement | Stage::Fire | Stage::Ambush, false, _) => self.ways_of_group(group, lead),
            _ => Err(out_of_sequence(self)),
        }
    }

    fn taken(&self, lead: Member) -> Result<Taken, Refusal> {
        let group = self.command_for(lead);
        if let Member::Piece(figure) = lead {
            let base = self.own(self.side(group), figure)?;
            return Ok(Taken::new(Pose::new(base.centre, self.command(group).facing), 2 * base.radius));
        }
        let extent = self.extent(group).filter(|_| lead == group.into());
        extent.map(|(pose, [left, right, ..])| Taken::new(pose, left.distance(right))).ok_or_else(|| {
            let piece = UnitId::from(lead);
            rule::TABLE_MOVEMENT
                .refuses(say!("{piece} is not on the table", "{piece} n'est pas sur la table"))
        })
    }

    /// Straight ahead; over a crossing; and on the spot, if a facing is asked for.
    fn ways_of_group(&self, command: CommandId, lead: Member) -> Ways<'_> {
        let (stage, taken) = (self.play.stage, self.taken(lead)?);
        let pivoting =
            (stage != Stage::Ambush && self.may_pivot(command)).then(|| pivoting_way(command, taken));
        let movers = match stage {
            Stage::Fire => Err(out_of_sequence(self)),
            _ => self.acting_group(command).and_then(|group| self.movers(group)),
        };
        let movers = match (movers, lead) {
            (Err(refusal), _) => return pivoting.map(|way| vec![way]).ok_or(refusal),
            (Ok(movers), Member::Piece(figure)) => self.may_move(figure).map(|()| movers)?,
            (Ok(movers), _) => movers,
        };
        let may_file = stage == Stage::Movement && !self.ground().crossings().is_empty();
        let filing = may_file.then(|| self.filing_way(command, taken, &movers));
        let among = if lead == command.into() { self.present(command).count() } else { movers.len() };
        let marching = self.marching_way(taken, movers, among, move |by| Action::Move { command, by });
        Ok([marching].into_iter().chain(filing).chain(pivoting).collect())
    }

    /// For `movers` who draw along the middle of so many figures, `among` whom the others stay where they are.
    fn marching_way<'a>(
        &'a self,
        taken: Taken,
        movers: Party,
        among: usize,
        make: impl Fn(Point) -> Action + 'a,
    ) -> Way<'a, Action> {
        let allowance = self.allowance(self.command_of(movers[0]), &movers);
        let (moving, all) = (movers.len() as i32, among.max(movers.len()) as i32);
        let range = (allowance.ahead + self.settings().table.quick_going) * moving / all;
        Way::straight(taken.frontage, taken.pose.into(), range.to_thousandths(), move |to| {
            let step = Point::from_spot(to) - taken.pose.at;
            let by = Point::new(step.x * all / moving, step.y * all / moving);
            make(Point::default().toward(by, self.pace_for(allowance, &movers, by).0))
        })
    }

    fn filing_way(&self, command: CommandId, taken: Taken, movers: &[PieceId]) -> Way<'_, Action> {
        let head_for = move |search: &mut Search<'_, Action>, to: Point| {
            search.attempt(Pose { at: to, ..taken.pose }.into(), || Action::FileOver { command, to });
        };
        let range = movers.iter().map(|&figure| self.own_pace(figure)).max().unwrap_or_default();
        Way::new(
            taken.frontage,
            taken.bounds(range),
            move |search| head_for(search, Point::from_spot(search.goal())),
            move |search| {
                let ends = self.ground().crossings().iter().flat_map(|line| [line.from, line.to]);
                ends.for_each(|to| head_for(search, to));
            },
        )
    }

    /// In sight, or else hidden.
    fn ways_onto_the_table(&self, command: CommandId) -> Ways<'_> {
        let zone = self.setup().sides[self.side].zone.unwrap_or_default();
        let (centre, count) = (zone[0].midpoint(zone[1]), self.members(command).len());
        self.deployment(command, centre, false)?;
        let (ranks, facing) = (self.ranks_of(command, count), centre.bearing_to(self.ground().middle()));
        let way = |hidden: bool| {
            let make = move |stance: Stance| {
                let pose @ Pose { at, facing } = Pose::from(stance);
                // The action places the front rank, and it is the middle of the group that is dragged.
                let places = (0..count).map(|index| ranks.place(pose, self.hand_at(at), index));
                let front = at + (at - middle(places).filter(|_| !hidden).unwrap_or(at));
                let [x, y] = [front.x.min(zone[1].x).max(zone[0].x), front.y.min(zone[1].y).max(zone[0].y)];
                Action::Deploy { command, at: Point::new(x, y), facing, hidden }
            };
            Way::placing(UNDEPLOYED.to_thousandths(), zone.map(Point::spot), facing.to_degrees().into(), make)
        };
        Ok([way(false)].into_iter().chain(self.may_hide(command).then(|| way(true))).collect())
    }

    /// The marker that was taken, or else either.
    fn ways_of_markers(&self, command: CommandId, lead: Member) -> Ways<'_> {
        let pace = self.marker_pace(self.acting_group(command)?);
        let way = |marker: u8| {
            let from = self.idle_marker(command, marker)?;
            let make = move |to| {
                let by = Point::default().toward(Point::from_spot(to) - from, pace);
                Action::Sneak { command, marker, by }
            };
            Ok(Way::straight(
                (2 * MARKER).to_thousandths(),
                Stance::new(from.spot(), 0),
                pace.to_thousandths(),
                make,
            ))
        };
        match (lead, way(0), way(1)) {
            (Member::Token(token), first, second) => {
                Ok(vec![if self.holder(token).1 == 0 { first } else { second }?])
            }
            (_, Err(refusal), Err(_)) => Err(refusal),
            (_, first, second) => Ok(first.into_iter().chain(second).collect()),
        }
    }

    /// The ambush is sprung with this `figure` at the place, or as far toward it as he could have lain.
    fn way_out_of_hiding(&self, figure: PieceId) -> Ways<'_> {
        let command = self.command_of(figure);
        let lair = self.springing(command, &mut NoLog).map(|at| self.lair_of(figure).unwrap_or(at))?;
        let taken =
            Taken::new(Pose::new(lair, self.command(command).facing), 2 * self.profile(figure).radius());
        let seek = move |search: &mut Search<'_, Action>| {
            let goal = Point::from_spot(search.goal());
            let at = |length| lair.toward(goal, Length::thousandths(length));
            let most = lair.distance(goal).min(VOICE).to_thousandths();
            search.furthest(
                [most, most, taken.frontage / 16],
                &|length| Pose { at: at(length), ..taken.pose }.into(),
                &|length| Action::Spring { command, places: vec![Place { figure, at: at(length) }] },
            );
        };
        let stay = move |search: &mut Search<'_, Action>| {
            _ = search.attempt(taken.pose.into(), || Action::spring(command))
        };
        Ok(vec![Way::new(taken.frontage, taken.bounds(VOICE), seek, stay)])
    }
}

fn pivoting_way<'a>(command: CommandId, taken: Taken) -> Way<'a, Action> {
    let seek = move |search: &mut Search<'_, Action>| {
        for &pivot in if search.facing().is_some() { Pivot::ALL } else { &[] } {
            search.attempt(taken.pose.turned(pivot.degrees()).into(), || Action::Pivot { command, pivot });
        }
    };
    Way::new(taken.frontage, taken.bounds(Length::ZERO), seek, |_| {})
}
