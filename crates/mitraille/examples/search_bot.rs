//! A bot that searches: it tries each option in battles that it imagines, and knows no rule of any game.

use std::error::Error;

use mitraille::hex::{Hex, HexBattle};
use mitraille::{
    Battle, Bot, BySide, Document, Greedy, NoLog, Random, RandomDice, Seat, Seeded, Side, Status, play_out,
};

/// How many futures each option is tried in.
const FUTURES: usize = 12;
/// How many random actions follow it in each.
const DEPTH: usize = 12;
/// What a win is worth, in points of strength.
const VICTORY: i32 = 5;

struct Search(Seeded);

impl<B: Battle> Bot<B> for Search {
    fn choose(&mut self, seat: &Seat<'_, B>) -> Option<usize> {
        if let [_] = seat.options() {
            return Some(0);
        }
        let mut scores = vec![0; seat.options().len()];
        for _ in 0..FUTURES {
            // Each future makes the secrets up afresh. Its options share their dice, so luck favours none.
            let imagined = seat.imagine(&mut self.0);
            let luck = self.0.pick(1 << 30)? as u64;
            for (score, option) in scores.iter_mut().zip(seat.options()) {
                *score += try_out(imagined.clone(), seat.side(), option, &mut Seeded::new(luck))?;
            }
        }
        (0..scores.len()).max_by_key(|&index| (scores[index], self.0.pick(1 << 16)))
    }
}

/// Takes `option`, plays on at random, and says how well `side` then stands.
fn try_out<B: Battle>(mut battle: B, side: Side, option: &B::Action, dice: &mut Seeded) -> Option<i32> {
    battle.apply(side, option, dice, &mut NoLog).ok()?;
    let mut options = Vec::new();
    for _ in 0..DEPTH {
        let Some(deciding) = battle.status().side() else { break };
        battle.shortlist(&mut options);
        battle.apply(deciding, &options[dice.pick(options.len())?], dice, &mut NoLog).ok()?;
    }

    let favour = |gainer: Side| if gainer == side { 1 } else { -1 };
    let losses: i32 = battle.units().iter().map(|unit| favour(!unit.side) * i32::from(unit.lost)).sum();
    Some(match battle.status() {
        Status::Over(report) => losses + VICTORY * report.winner.map_or(0, favour),
        Status::Deciding(_) => losses,
    })
}

const SKIRMISH: &str = r#"
turn_limit = 15
map.rows = [". . . . .", " . . . . .", ". . . . .", " . . . . .", ". . . . ."]

[[sides]]
name = "Blue"
units = [
    { id = "Blue foot", troop = "infantry", at = [1, 4] },
    { id = "Blue guns", troop = "battery", at = [2, 4] },
    { id = "Blue horse", troop = "cavalry", at = [3, 4] },
]

[[sides]]
name = "White"
units = [
    { id = "White foot", troop = "infantry", at = [3, 0] },
    { id = "White guns", troop = "battery", at = [2, 0] },
    { id = "White horse", troop = "cavalry", at = [1, 0] },
]
"#;

/// The search's wins and losses against `rival`, taking each side in turn.
fn contest(rival: &mut dyn Bot<HexBattle>, games: u64) -> Result<(u64, u64), Box<dyn Error>> {
    let file = Document::parse("skirmish.toml", SKIRMISH)?;
    let start = HexBattle::start(&file.read()?, &file.settings::<Hex>(None)?)?;
    let (mut search, mut dice) = (Search(Seeded::new(1)), Seeded::new(2));
    let (mut wins, mut losses) = (0, 0);
    for (_, side) in (0..games).zip(Side::BOTH.into_iter().cycle()) {
        let mut bots = BySide::<&mut dyn Bot<_>>([&mut search, &mut *rival]);
        bots.0.swap(0, side.index());
        let (report, _) = play_out(&mut start.clone(), bots, &mut dice, &mut NoLog);
        wins += u64::from(report.winner == Some(side));
        losses += u64::from(report.winner == Some(!side));
    }
    Ok((wins, losses))
}

fn main() -> Result<(), Box<dyn Error>> {
    let games = 100;
    let (wins, losses) = contest(&mut Random::new(3), games)?;
    println!("against random: won {wins} and lost {losses} of {games}");
    let (wins, losses) = contest(&mut Greedy::new(3), games)?;
    println!("against greedy: won {wins} and lost {losses} of {games}");
    Ok(())
}

/// A player no better than its rival would pass about one time in twenty-five.
#[test]
fn search_beats_random() {
    let (wins, _) = contest(&mut Random::new(3), 16).unwrap();
    assert!(wins >= 12, "it won only {wins} of 16");
}
