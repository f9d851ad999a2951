//! What ranks do on the spot: pivoting and kneeling.

use alloc::vec::Vec;

use mitraille_battle::{Audience, CommandId, Happening, PieceId, Sink, Track};
use mitraille_core::{Log, NoLog, Refusal, say};
use mitraille_table::cm::{CM, Disc, Pose};

use super::event::Telling;
use super::units::{GROUP, Party};
use super::{ChouannerieBattle, Pivot};
use crate::{Arm, Formation, Mount, rule};

impl ChouannerieBattle {
    /// A pivot may come last in a group's turn, so the fire stage waits for it.
    pub(super) fn may_pivot(&self, group: CommandId) -> bool {
        self.command(group).order == Formation::Close && self.pivoting(group, &mut NoLog).is_ok()
    }

    /// Whether a pivot would be all that the group does in this turn.
    pub(super) fn pivoting(&self, group: CommandId, log: &mut impl Log) -> Result<bool, Refusal> {
        let (mut in_ranks, rule) = (self.in_ranks(group), rule::FORMATION_PIVOT_ONLY);
        let is_open = self.settings().optional.drill && !self.command(group).pivoted;
        rule::FORMATION_PIVOT.requires(is_open && in_ranks.clone().next().is_some(), || {
            say!(
                "{group} pivots only in close order, once a turn, and with the optional drill",
                "{group} ne pivote qu'en ordre serré, une fois par tour, et avec l'option d'exercice"
            )
        })?;
        if !in_ranks.clone().any(|figure| self.profile(figure).class <= 2 || self.piece(figure).morale < 3) {
            return Ok(false);
        }
        let has_acted = |figure| self.piece(figure).so_far.moved || self.piece(figure).so_far.acted;
        rule.requires(!in_ranks.any(has_acted), || {
            say!(
                "{group} has already acted, and a pivot would take its whole turn",
                "{group} a déjà agi, et un pivot lui prendrait tout son tour"
            )
        })?;
        let ruling = say!("can do nothing else in this turn", "ne peut rien faire d'autre dans ce tour");
        log.ruling(rule, GROUP, ruling);
        Ok(true)
    }

    pub(super) fn pivot(
        &mut self,
        group: CommandId,
        pivot: Pivot,
        takes_the_turn: bool,
        events: &mut impl Sink<Self>,
    ) {
        let facing = self.command(group).facing.turned(pivot.degrees());
        let moved = || Happening::Moved { tracks: self.pivot_tracks(group, pivot) };
        let telling = |_: &_| Some(Telling::Pivoted { group, facing });
        self.retell(Audience::Everyone, rule::FORMATION_PIVOT, events, moved, telling);
        let state = self.command_mut(group);
        (state.facing, state.pivoted) = (facing, true);
        for figure in self.members(group) {
            let figure = self.piece_mut(figure);
            figure.so_far.acted |= takes_the_turn && figure.in_close_order;
        }
    }

    /// Each figure turns where it stands.
    pub(super) fn pivot_tracks(&self, group: CommandId, pivot: Pivot) -> Vec<Track<Disc>> {
        let ends = Vec::from_iter(self.present(group).map(|figure| (figure, [self.disc(figure)])));
        self.tracks(&ends, Some(self.command(group).facing.turned(pivot.degrees())))
    }

    /// The front rank of a group's bayonets, who may kneel to await cavalry.
    pub(super) fn kneelers(&self, group: CommandId, movers: &Party) -> Result<Party, Refusal> {
        let stands_ready =
            |&figure: &PieceId| self.profile(figure).arm == Arm::Bayonet && self.mount(figure) == Mount::None;
        let is_in_front = |&figure: &PieceId| {
            let front = Pose::new(self.at(figure), self.command(group).facing);
            !self
                .neighbours(figure, self.present(group), CM)
                .any(|other| front.has_in_arc(self.at(other), 30))
        };
        let kneelers: Party = movers.iter().copied().filter(stands_ready).filter(is_in_front).collect();
        rule::MELEE_SECOND_RANK.requires(!kneelers.is_empty(), || {
            say!(
                "{group} has no bayonets standing still in its front rank",
                "{group} n'a pas de baïonnettes immobiles à son premier rang"
            )
        })?;
        Ok(kneelers)
    }
}
