//! What a bot is shown, and a game between two of them.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::cell::{Cell, OnceCell, RefCell};
use core::fmt;

use mitraille_battle::{Battle, Precedent, Report, Sink, Status, View, WithDice};
use mitraille_core::{BySide, Dice, NoLog, RandomDice, Refusal, Seeded, Side};

/// What a player is shown: never the hidden state, and never the game's dice.
pub struct Seat<'a, B: Battle> {
    battle: &'a B,
    side: Side,
    /// Where the options go, until they are asked for.
    buffer: Cell<Option<&'a mut Vec<B::Action>>>,
    options: OnceCell<&'a [B::Action]>,
    precedent: RefCell<Precedent<B>>,
}

impl<B: Battle> fmt::Debug for Seat<'_, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Seat")
            .field("side", &self.side)
            .field("options", &self.options())
            .finish_non_exhaustive()
    }
}

impl<'a, B: Battle> Seat<'a, B> {
    /// The seat of the side that must decide, unless the battle is over. It lists the options into `buffer`.
    #[inline]
    pub fn new(battle: &'a B, buffer: &'a mut Vec<B::Action>) -> Option<Self> {
        battle
            .status()
            .side()
            .map(|side| Self::unlisted(battle, side, buffer))
            .inspect(|seat| _ = seat.options())
    }

    #[inline]
    fn unlisted(battle: &'a B, side: Side, buffer: &'a mut Vec<B::Action>) -> Self {
        Self {
            battle,
            side,
            buffer: Cell::new(Some(buffer)),
            options: OnceCell::new(),
            precedent: RefCell::default(),
        }
    }

    /// The side that it plays.
    #[inline]
    pub fn side(&self) -> Side {
        self.side
    }

    /// Its options.
    #[inline]
    pub fn options(&self) -> &'a [B::Action] {
        self.options.get_or_init(|| {
            self.buffer.take().map_or(&[], |buffer| {
                self.battle.shortlist(buffer);
                buffer
            })
        })
    }

    /// Any one of them, found without listing them all.
    #[inline]
    pub fn any_option(&self, dice: &mut Seeded) -> Option<B::Action> {
        let mut buffer = self.buffer.take();
        let option = self.battle.any_option(
            buffer.as_deref_mut().unwrap_or(&mut Vec::new()),
            dice,
            &mut self.precedent.borrow_mut(),
        );
        self.buffer.set(buffer);
        option
    }

    /// Whether `action`, which need be no option, is legal.
    pub fn check(&self, action: &B::Action) -> Result<(), Refusal> {
        self.battle.plan(self.side, action, &mut NoLog).map(drop)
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
        self.view().into_imagined(dice)
    }

    /// The same, to look at: where nothing is kept from its side, that is the battle itself.
    pub(crate) fn suppose(&self, dice: &mut impl RandomDice) -> Cow<'a, B> {
        if self.battle.is_open_to(self.side) {
            Cow::Borrowed(self.battle)
        } else {
            Cow::Owned(self.imagine(dice))
        }
    }

    /// Keeps the `plan` that the battle itself has for an `action` that may well be taken.
    pub(crate) fn keep(&self, action: &B::Action, plan: B::Plan) {
        self.precedent.borrow_mut().keep(action, plan);
    }

    /// The plan of the action that `bot` takes, unless it takes none, or one that is refused.
    #[inline]
    fn plan_of(&mut self, bot: &mut dyn Bot<B>, events: &mut impl Sink<B>) -> Option<B::Plan> {
        let action = bot.act(self)?;
        self.precedent.get_mut().plan(self.battle, self.side, &action, events).ok()
    }
}

/// A player that is a program. It implements one of the two methods.
pub trait Bot<B: Battle> {
    /// Picks one of the seat's options, by its index; none concedes. By default, the first.
    fn choose(&mut self, _seat: &Seat<'_, B>) -> Option<usize> {
        Some(0)
    }

    /// Takes any legal action, listed or not; none concedes. By default, the option that it [chooses](Self::choose).
    #[inline]
    fn act(&mut self, seat: &Seat<'_, B>) -> Option<B::Action> {
        seat.options().get(self.choose(seat)?).cloned()
    }
}

/// Lets two bots play to the end, keeping no history. Gives the report and the number of actions.
///
/// A bot that takes no action, or one that is refused, concedes.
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
        let mut seat = Seat::unlisted(&*battle, side, &mut options);
        // A refusal ends the game, so it needs none of the care that `apply` takes to keep it out of the log.
        let Some(plan) = seat.plan_of(bots[side], events) else {
            return (Report::conceded_by(side, decision.turn), actions);
        };
        battle.carry_out(plan, &mut WithDice { dice, events });
        events.end_action();
        actions += 1;
    }
}
