//! The Thirty Years' War jobs, and the situations that they share with the criterion benchmarks.

use std::hint::black_box;

use mitraille::thirty_years::{
    Ability, Attacked, Fight, Fighter, Footing, Melee, Obstacle, Settings, Shooter, Shooting, Target,
    ThirtyYearsBattle, Troop,
};
use mitraille::{Distance, NoLog, Procedure, RandomDice, Seeded, Situation, Vocabulary};
use rand_core::SeedableRng;
use rand_pcg::Pcg32;
use tyche::dice::roller::FastRand;

use crate::{Job, Race, Result, Runner, battles, by_hand, python};

pub(super) const JOBS: &[Job] = &[
    Job { name: "melee", baseline: "hand loop", target: 3.0, set_up: melee },
    Job { name: "melee-sampled", baseline: "hand loop", target: 0.8, set_up: melee_sampled },
    Job { name: "melee-from-situation", baseline: "tyche", target: 0.5, set_up: melee_from_situation },
    Job { name: "odds-fight", baseline: "icepool", target: 0.002, set_up: odds_fight },
    Job { name: "python-odds", baseline: "icepool", target: 0.02, set_up: python_odds },
    Job {
        name: "playout-thirty-years",
        baseline: "OpenSpiel",
        target: 0.35,
        set_up: || battles::playout::<ThirtyYearsBattle>(BATTLE),
    },
    Job {
        name: "greedy-thirty-years",
        baseline: "OpenSpiel",
        target: 1.5,
        set_up: || battles::greedy::<ThirtyYearsBattle>(BATTLE),
    },
    Job { name: "drag", baseline: "OpenSpiel", target: 100.0, set_up: || battles::drag(BATTLE) },
    Job {
        name: "largest-thirty-years",
        baseline: "40 units",
        target: 2.0,
        set_up: battles::largest::<ThirtyYearsBattle>,
    },
];

const BATTLE: &str = "swedes-and-poles";

fn melee() -> Result<Race> {
    let melee = charge().check(&Settings::default(), &mut NoLog)?;
    let [attacker, defender] = melee.factors();
    let bonus = attacker - defender;
    let (mut dice, mut rng) = (Seeded::new(1), Pcg32::seed_from_u64(1));
    Ok(Race {
        ours: Runner::new(move || black_box(&melee).resolve(&mut dice, &mut NoLog)),
        baseline: Runner::new(move || by_hand::opposed_roll(&mut rng, *black_box(&bonus))),
    })
}

fn melee_sampled() -> Result<Race> {
    let (sampler, mut dice) =
        (charge().check(&Settings::default(), &mut NoLog)?.odds()?.sampler(), Seeded::new(1));
    Ok(Race { ours: Runner::new(move || *black_box(&sampler).sample(&mut dice)), ..melee()? })
}

fn melee_from_situation() -> Result<Race> {
    let (melees, settings) = (varied_melees(1000), Settings::default());
    // A situation turned away early would flatter the time.
    melees.iter().try_for_each(|melee| melee.check(&settings, &mut NoLog).map(drop))?;
    let roll: tyche::Expr = "1d6 + 3 - 1d6".parse()?;
    let (mut dice, mut roller) = (Seeded::new(1), FastRand::with_seed(1));
    Ok(Race {
        ours: Runner::of_many(melees.len(), move || {
            for melee in &melees {
                let checked = black_box(melee).check(black_box(&settings), &mut NoLog);
                black_box(checked.ok().map(|melee| melee.resolve(&mut dice, &mut NoLog)));
            }
        }),
        baseline: Runner::new(move || black_box(&roll).eval(&mut roller).ok()?.calc().ok()),
    })
}

fn odds_fight() -> Result<Race> {
    let (fight, settings) = (push_of_pike(), Settings::default());
    let odds = move || Result::Ok(black_box(&fight).check(black_box(&settings), &mut NoLog)?.odds()?);
    Ok(Race { ours: Runner::new(odds), baseline: python::peer("thirty_years.py", "fight", fight_losses()?)? })
}

fn python_odds() -> Result<Race> {
    Ok(Race { ours: python::package("fight", fight_losses()?)?, ..odds_fight()? })
}

/// What the Python scripts must answer.
fn fight_losses() -> Result<serde_json::Value> {
    let odds = push_of_pike().check(&Settings::default(), &mut NoLog)?.odds()?;
    let losses = odds.map(|end| [end.attacker.loss, end.defender.loss]);
    Ok(serde_json::to_value(Vec::from_iter(losses.iter()))?)
}

/// Cuirassiers ride into musketeers: a die and 3 against a die, with a furious charge to count.
pub fn charge() -> Melee {
    let cuirassiers = Fighter::new(Troop::Cuirassiers).with(Ability::Impact).overlaps(1);
    Melee::new(cuirassiers, Fighter::new(Troop::Musketeers))
}

/// Pikemen against heavy swordsmen, to the end.
pub fn push_of_pike() -> Fight {
    Fight::new(Melee::new(Fighter::new(Troop::Pikemen), Fighter::new(Troop::HeavySwordsmen)))
}

/// Supported musketeers shoot at cuirassiers, at point-blank range.
pub fn salvo() -> Shooting {
    let musketeers = Shooter::new(Troop::Musketeers).supports(1);
    Shooting::new(musketeers, Target::new(Troop::Cuirassiers), Distance::whole(1))
}

/// So many legal melees, the same on every run, in which every troop and every fact turns up.
pub fn varied_melees(count: usize) -> Vec<Melee> {
    let dice = &mut Seeded::new(1618);
    (0..count).map(|_| Melee::new(any_fighter(dice), any_fighter(dice)).round(any(dice))).collect()
}

fn any_fighter(dice: &mut Seeded) -> Fighter {
    let troop: Troop = any(dice);
    let can_ride_camels = matches!(troop, Troop::MediumCavalry | Troop::HeavyCavalry);
    let abilities = Ability::ALL.iter().filter(|&&ability| ability != Ability::Camel || can_ride_camels);
    Fighter::new(troop)
        .abilities(abilities.copied().filter(|_| one_in(6, dice)).collect())
        .quality(any(dice))
        .cohesion_lost(below(troop.cohesion().into(), dice) as u8)
        .terrain(if one_in(2, dice) { any(dice) } else { Footing::Open })
        .obstacle(if one_in(4, dice) { any(dice) } else { Obstacle::None })
        .attacked(if one_in(3, dice) { any(dice) } else { Attacked::Front })
        .overlaps(below(3, dice) as u8)
        .combined_arms(one_in(4, dice))
        .higher(one_in(6, dice))
        .general(one_in(6, dice))
        .near_camels(one_in(20, dice))
        .near_elephants(one_in(20, dice))
}

fn any<W: Vocabulary>(dice: &mut Seeded) -> W {
    W::ALL[below(W::ALL.len(), dice)]
}

fn one_in(chances: usize, dice: &mut Seeded) -> bool {
    below(chances, dice) == 0
}

fn below(limit: usize, dice: &mut Seeded) -> usize {
    dice.pick(limit).unwrap_or(0)
}
