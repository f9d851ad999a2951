//! Whether play could go on from a piece or a division as a save has it.

use mitraille_battle::{CommandId, PieceId, Presence};
use mitraille_core::{Distance, Fault, wording};
use mitraille_table::Tabletop;
use mitraille_table::cm::Point;

use super::orders::LONGEST_ARROW;
use super::units::OFF_TABLE;
use super::{Post, PrinciplesBattle, Stage};

impl PrinciplesBattle {
    pub(crate) fn is_sound_piece(&self, id: PieceId) -> Result<(), Fault> {
        let (piece, is_base) = (self.piece(id), self.is_stand_in(id));
        let agrees = match self.presence(id) {
            // Only units that have tried to hide on one spot are in sight before the bases are put down.
            Presence::OnTable => self.play.stage >= if is_base { Stage::Placement } else { Stage::Plan },
            Presence::Hidden | Presence::Away => !is_base,
            Presence::Waiting => is_base || self.footprint(id).is_none(),
            Presence::Veiled => {
                is_base
                    && self.footprint(id).is_some()
                    && matches!(self.play.stage, Stage::Placement | Stage::Orders)
            }
            _ => true,
        };
        Fault::unless(
            agrees,
            "presence",
            wording!(
                "it does not agree with its `place`, or with the stage",
                "cela contredit sa `place`, ou l'étape du jeu"
            ),
        )?;
        let is_here = |&division: &CommandId| {
            self.has_command(self.side(id), division)
                && [self.command(division).base, self.host_of(division)].contains(&Some(id))
        };
        if !piece.divisions.iter().all(is_here) || !piece.divisions.is_sorted_by(|one, next| one < next) {
            return Err(Fault::new(
                "own.divisions",
                wording!(
                    "expected, in order, the divisions that name it",
                    "il faut, dans l'ordre, les divisions qui la désignent"
                ),
            ));
        }
        self.may_take(id, piece.formation).map_err(|refusal| Fault::new("own.formation", refusal))?;
        let agrees = piece.formed == piece.formation.is_formed();
        Fault::unless(
            agrees,
            "own.formed",
            wording!("it does not agree with its `formation`", "cela contredit sa `formation`"),
        )?;
        Fault::unless_within("own.away", piece.away, Distance::ZERO..=OFF_TABLE)?;
        self.on_table("own.holding", piece.holding)
    }

    pub(crate) fn is_sound_division(&self, id: CommandId) -> Result<(), Fault> {
        let (division, side) = (self.command(id), self.side(id));
        Fault::unless_as_many("arrow", division.arrow.len(), 0..=LONGEST_ARROW + 1)?;
        self.on_table("arrow", division.arrow.iter().copied())?;
        let has_it = |piece| self.footprint(piece).is_some() && self.piece(piece).divisions.contains(&id);
        if !division.base.is_none_or(|base| self.has_stand_in(side, base) && has_it(base)) {
            let expected = wording!(
                "expected a base of its own side, on the plan or the table, that names it",
                "il faut une base de son camp, sur le plan ou sur la table, qui la désigne"
            );
            return Err(Fault::new("base", expected));
        }
        match division.general {
            Post::Detached(point) => self.on_table("general", [point]),
            Post::Attached(unit) if !(self.has_unit(side, unit) && has_it(unit)) => Err(Fault::new(
                "general",
                wording!(
                    "expected a unit of his own side that has a place, and names him",
                    "il faut une unité de son camp qui ait une place, et qui le désigne"
                ),
            )),
            _ => Ok(()),
        }
    }

    fn on_table(&self, field: &str, points: impl IntoIterator<Item = Point>) -> Result<(), Fault> {
        Fault::unless(
            points.into_iter().all(|point| self.ground().holds(point)),
            field,
            wording!("it is off the table", "ce point est hors de la table"),
        )
    }
}
