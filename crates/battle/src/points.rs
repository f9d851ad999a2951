//! Points to spend: the command that has them, and what things cost.

use mitraille_core::{Log, Refusal, Rule, Side, Tally, Term, say};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{CommandId, Cost, Field, PieceId, Rules};

/// The command that is acting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Activation {
    /// Its number.
    pub command: CommandId,
    /// The points that it has left.
    pub points: u8,
}

/// What `who` pays for something: each item is a rule and its points, the thing itself first.
///
/// It is refused under the first item that there are not enough points `left` for.
pub fn price<R: Rules>(
    (who, left): (Term, u8),
    items: &[(Rule, u8)],
    total: Rule,
    log: &mut impl Log,
) -> Result<u8, Refusal> {
    let (mut tally, mut too_dear) = (Tally::new(who, Cost::POINTS, log), None);
    for &(rule, points) in items {
        tally.add_value(rule, points);
        too_dear = too_dear.or((tally.so_far() > left.into()).then_some(rule));
    }
    let (cost, points) = (tally.total(total), R::POINTS);
    too_dear.map_or(Ok(cost as u8), |rule| {
        Err(rule.refuses(say!(
            "it costs {cost} {points}, with {left} left",
            "cela coûte {cost} {points}, et il en reste {left}"
        )))
    })
}

impl<R: Rules> Field<R> {
    /// The command that is acting.
    #[inline]
    pub fn acting(&self) -> Option<CommandId> {
        self.activation.map(|acting| acting.command)
    }

    /// Its units, wherever they are.
    #[inline]
    pub fn acting_units(&self) -> impl Iterator<Item = PieceId> + Clone + use<R> {
        self.acting()
            .map_or(0..0, |command| self.constants.roster.commands[self.slot(command)].units.clone())
            .map(PieceId)
    }

    /// Whether `piece`, which may be any number, is one of them.
    #[inline]
    pub fn is_acting(&self, piece: PieceId) -> bool {
        self.acting().is_some_and(|command| self.is_member(command, piece))
    }

    /// The points that it has left; none if no command is acting.
    #[inline]
    pub fn points(&self) -> u8 {
        self.activation.map_or(0, |acting| acting.points)
    }

    /// Takes points that it has been found to have.
    pub fn pay(&mut self, cost: u8) {
        self.activation.iter_mut().for_each(|acting| acting.points -= cost);
    }

    /// Has `command` start to act, with so many `points`.
    pub fn activate(&mut self, command: CommandId, points: u8) {
        self.set_activated(command);
        self.activation = Some(Activation { command, points });
    }

    /// Whether `command` has had its activation.
    #[inline]
    pub fn is_activated(&self, command: CommandId) -> bool {
        self.commands[self.slot(command)].activated
    }

    /// Whether `command`, which may be any number, is one of `side` that has yet to activate, and has anyone left.
    #[inline]
    pub fn is_idle(&self, side: Side, command: CommandId) -> bool {
        self.has_command(side, command) && !self.is_activated(command) && self.has_units(command)
    }

    /// Uses up the activation of `command`.
    pub fn set_activated(&mut self, command: CommandId) {
        let slot = self.slot(command);
        self.commands[slot].activated = true;
    }

    /// Lets every command activate again.
    pub fn refresh_commands(&mut self) {
        self.commands.iter_mut().for_each(|command| command.activated = false);
    }

    /// Whether any unit of `command` is still in the battle.
    pub fn has_units(&self, command: CommandId) -> bool {
        self.members(command).any(|unit| self.presence(unit) != crate::Presence::Removed)
    }
}
