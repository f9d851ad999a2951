//! The actions on offer at each stage.

use alloc::vec::Vec;

use mitraille_battle::PieceId;
use mitraille_table::Angle;
use mitraille_table::ud::{Point, Pose, UD};

use super::{Action, Stage, ThirtyYearsBattle};

pub(super) type Options<'a> = mitraille_battle::Options<'a, ThirtyYearsBattle>;

impl ThirtyYearsBattle {
    pub(crate) fn list(&self, out: &mut Options<'_>) {
        match (self.play.evaders.first(), self.play.stage) {
            (Some(&[unit, _]), _) => out.offer_all([Action::Evade { unit }, Action::Stand { unit }]),
            (_, Stage::Deployment) => {
                self.next_to_deploy(self.side).into_iter().for_each(|unit| self.list_places(unit, out))
            }
            (_, Stage::Command) => out.extend(self.idle_corps().map(|command| Action::Activate { command })),
            (_, Stage::Orders) => self.list_orders(out),
            (_, Stage::Shooting) => {
                out.extend(self.next_shot().map(|[unit, target]| Action::Fire { unit, target }))
            }
            _ => self.next_unit().into_iter().for_each(|unit| self.list_combats(unit, out)),
        }
        if out.is_empty() {
            out.push(Action::Done);
        }
    }

    fn list_combats(&self, unit: PieceId, out: &mut Options<'_>) {
        if self.play.stage == Stage::Pursuit {
            return out.offer_all([Action::Pursue { unit }, Action::Stand { unit }]);
        }
        // Where several might lead, there is an option for each.
        let mut leaders = self.partners(unit);
        if let [enemy] = leaders[..] {
            leaders = self.partners(enemy);
        } else if leaders.iter().any(|&enemy| self.attacks(unit, enemy)) {
            leaders.push(unit);
        }
        out.extend(leaders.into_iter().map(|unit| Action::Fight { unit }));
        out.offer_all(self.change_of_mind(unit));
    }

    /// The units that are placed with `unit`, their facing and their files: its squadron, and any that stands deep with it.
    pub(crate) fn line_up(&self, unit: PieceId) -> (Vec<PieceId>, Angle, Option<u8>) {
        let deep = self.deep_formation(unit);
        let units = match deep {
            Some([front, rear]) => front.units().chain(rear.units()).collect(),
            None => self.squadron(unit).units().collect(),
        };
        (units, self.edge_for(unit).facing, deep.map(|_| 3))
    }

    /// Places along the front of the zone, and then further back.
    pub(super) fn list_places(&self, unit: PieceId, out: &mut Options<'_>) {
        let ((units, facing, files), [from, to]) = (self.line_up(unit), self.zone(unit).0);
        let middle = Pose::new(from.midpoint(to), facing);
        let Point { x: half_width, y: half_depth } = middle.local(to);
        let width = files.map_or(units.len() as i32, i32::from);
        let (lanes, ranks) = (2 * half_width.abs() / UD, 2 * half_depth.abs() / UD);
        let before = out.len();
        for back in 0..ranks {
            // From the middle outwards, so that lines form.
            for lane in (0..lanes).map(|lane| if lane % 2 == 0 { lane / 2 } else { -lane / 2 - 1 }) {
                let at = middle.offset(lane * UD + width % 2 * UD / 2, half_depth.abs() - back * UD);
                let is_legal = |hidden| self.deploying(&units, Pose::new(at, facing), files, hidden).is_ok();
                for hidden in [false, true] {
                    if out.len() < before + 12 && is_legal(hidden) {
                        out.push(Action::Deploy { units: units.clone(), at, facing, files, hidden });
                    }
                }
            }
            if out.len() > before {
                break;
            }
        }
    }
}
