//! What a bot is shown, and a game between two of them.

use alloc::vec::Vec;

use mitraille_battle::{Battle, Report, Sink, Status, View, WithDice};
use mitraille_core::{BySide, Dice, RandomDice, Side};

/// What a player is shown: never the hidden state, and never the game's dice.
#[derive(Debug)]
pub struct Seat<'a, B: Battle> {
    battle: &'a B,
    side: Side,
    options: &'a [B::Action],
}

impl<'a, B: Battle> Seat<'a, B> {
    /// The seat of the side that must decide, unless the battle is over. It lists the options into `buffer`.
    #[inline]
    pub fn new(battle: &'a B, buffer: &'a mut Vec<B::Action>) -> Option<Self> {
        let side = battle.status().side()?;
        battle.shortlist(buffer);
        Some(Self { battle, side, options: buffer })
    }

    /// The side that it plays.
    #[inline]
    pub fn side(&self) -> Side {
        self.side
    }

    /// Its options.
    #[inline]
    pub fn options(&self) -> &'a [B::Action] {
        self.options
    }

    /// What its side knows.
    pub fn view(&self) -> View<B> {
        self.battle.view(self.side.into())
    }

    /// The situation that `action` would resolve.
    pub fn preview(&self, action: &B::Action) -> Option<B::Attack> {
        self.battle.preview(action)
    }

    /// A battle that looks like this one, with the secrets made up, to try things out on.
    pub fn imagine(&self, dice: &mut impl RandomDice) -> B {
        self.view().imagine(dice)
    }
}

/// A player that is a program.
pub trait Bot<B: Battle> {
    /// Picks one of the seat's options, by its index; none concedes.
    fn choose(&mut self, seat: &Seat<'_, B>) -> Option<usize>;
}

/// Lets two bots play to the end, keeping no history. Gives the report and the number of actions.
///
/// A bot that picks no option, or one that is not there, concedes.
pub fn play_out<B: Battle>(
    battle: &mut B,
    mut bots: BySide<&mut dyn Bot<B>>,
    dice: &mut impl Dice,
    events: &mut impl Sink<B>,
) -> (Report, usize) {
    let (mut options, mut actions) = (Vec::new(), 0);
    loop {
        let decision = match battle.status() {
            Status::Deciding(decision) => decision,
            Status::Over(report) => return (report, actions),
        };
        let side = decision.side;
        battle.shortlist(&mut options);
        let choice =
            bots[side].choose(&Seat { battle, side, options: &options }).and_then(|index| options.get(index));
        // An option is legal, so it needs none of the care that `apply` takes to keep a refusal out of the log.
        let Some(plan) = choice.and_then(|action| battle.plan(side, action, events).ok()) else {
            return (Report::conceded_by(side, decision.turn), actions);
        };
        battle.carry_out(plan, &mut WithDice { dice, events });
        events.end_action();
        actions += 1;
    }
}
