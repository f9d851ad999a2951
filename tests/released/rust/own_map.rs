// Combat in an app that has its own map: the app states the facts, and the engine rules on them.

use mitraille::thirty_years::{Settings, Shooter, Shooting, Target, Troop};
use mitraille::{Describe, Dice, Distance, Language, Objection, Procedure, Seeded, Situation};

/// The app's own unit, on a grid of squares 1 UD wide.
struct Piece {
    name: &'static str,
    troop: Troop,
    square: [i16; 2],
    cohesion_lost: u8,
}

const WOODS: [[i16; 2]; 2] = [[2, 2], [2, 3]];

impl Piece {
    fn new(name: &'static str, troop: Troop, square: [i16; 2]) -> Self {
        Self { name, troop, square, cohesion_lost: 0 }
    }
}

/// All that the engine needs to know of the map.
fn shot(shooter: &Piece, target: &Piece) -> Shooting {
    let [across, down] = [0, 1].map(|axis| f64::from(shooter.square[axis]) - f64::from(target.square[axis]));
    Shooting::new(
        Shooter::new(shooter.troop).cohesion_lost(shooter.cohesion_lost),
        Target::new(target.troop).cohesion_lost(target.cohesion_lost).cover(WOODS.contains(&target.square)),
        Distance::new(across.hypot(down)).unwrap_or(Distance::MAX),
    )
}

/// Shows the odds, rolls, explains, and marks the loss on the app's own piece.
fn shoot(shooter: &Piece, target: &mut Piece, dice: &mut impl Dice) -> Result<(), Objection> {
    let mut steps = Vec::new();
    let checked = shot(shooter, target).check(&Settings::default(), &mut steps)?;
    if let Ok(odds) = checked.odds() {
        println!("  the chance of a loss is {}", odds.chance(|outcome| outcome.target.loss > 0));
    }

    let outcome = checked.resolve(dice, &mut steps);
    for step in &steps {
        println!("  {} [{}]", step.text(Language::English), step.rule);
    }
    target.cohesion_lost += outcome.target.loss;
    Ok(())
}

fn main() {
    let musketeers = Piece::new("musketeers", Troop::Musketeers, [0, 0]);
    let mut enemies = [
        Piece::new("pikemen in the open", Troop::Pikemen, [3, 0]),
        Piece::new("pikemen in a wood", Troop::Pikemen, [2, 2]),
        Piece::new("distant horse", Troop::HeavyCavalry, [3, 4]),
    ];
    let mut dice = Seeded::new(1632);
    for enemy in &mut enemies {
        println!("{} shoot at {}", musketeers.name, enemy.name);
        if let Err(objection) = shoot(&musketeers, enemy, &mut dice) {
            println!("  not allowed: {objection}");
        }
    }
}

#[test]
fn the_map_decides_range_and_cover() {
    use mitraille::thirty_years::rule;
    use mitraille::{Given, RulesUsed};

    main();
    let musketeers = Piece::new("musketeers", Troop::Musketeers, [0, 0]);
    let pikemen = |square| Piece::new("pikemen", Troop::Pikemen, square);

    let mut near = pikemen([3, 0]);
    shoot(&musketeers, &mut near, &mut Given::new(&[6, 1])).unwrap();
    assert_eq!(near.cohesion_lost, 1);

    // Three across and four down are 5 UD, and muskets reach 4.
    let too_far = shoot(&musketeers, &mut pikemen([3, 4]), &mut Seeded::new(0)).unwrap_err();
    assert_eq!(too_far.rule(), Some(rule::RANGE));

    let mut used = RulesUsed::default();
    shot(&musketeers, &pikemen([2, 2])).check(&Settings::default(), &mut used).unwrap();
    assert_eq!(used.count(rule::COVER), 1);
}
