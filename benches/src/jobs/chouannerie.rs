//! The Chouannerie's jobs.

use std::hint::black_box;

use mitraille::chouannerie::{ChouannerieBattle, Fire, Firers, Formation, Settings, Target, Troop};
use mitraille::{Distance, NoLog, Procedure, Seeded, Situation};
use rand_core::SeedableRng;
use rand_pcg::Pcg32;

use crate::{Job, Race, Result, Runner, battles, by_hand, python};

pub(super) const JOBS: &[Job] = &[
    Job { name: "volley", baseline: "hand loop", target: 0.8, set_up: volley },
    Job { name: "sampler", baseline: "hand loop", target: 0.1, set_up: sampler },
    Job { name: "odds-volley", baseline: "icepool", target: 0.001, set_up: odds_volley },
    Job {
        name: "playout-chouannerie",
        baseline: "OpenSpiel",
        target: 0.35,
        set_up: || battles::playout::<ChouannerieBattle>("quiberon-village"),
    },
    Job {
        name: "greedy-chouannerie",
        baseline: "OpenSpiel",
        target: 1.5,
        set_up: || battles::greedy::<ChouannerieBattle>("quiberon-village"),
    },
    Job {
        name: "largest-chouannerie",
        baseline: "40 units",
        target: 2.0,
        set_up: battles::largest::<ChouannerieBattle>,
    },
];

fn volley() -> Result<Race> {
    let volley = line_volley(12).check(&Settings::default(), &mut NoLog)?;
    let mut dice = Seeded::new(1);
    Ok(Race {
        baseline: hand_loop(12, volley.needed()),
        ours: Runner::new(move || black_box(&volley).resolve(&mut dice, &mut NoLog)),
    })
}

fn sampler() -> Result<Race> {
    let volley = line_volley(40).check(&Settings::default(), &mut NoLog)?;
    let (sampler, mut dice) = (volley.odds()?.sampler(), Seeded::new(1));
    Ok(Race {
        ours: Runner::new(move || *black_box(&sampler).sample(&mut dice)),
        baseline: hand_loop(40, volley.needed()),
    })
}

fn odds_volley() -> Result<Race> {
    let (volley, settings) = (line_volley(40), Settings::default());
    let odds = move || Result::Ok(black_box(&volley).check(black_box(&settings), &mut NoLog)?.odds()?);
    let expected = serde_json::to_value(Vec::from_iter(odds()?.map(|end| end.hits).iter()))?;
    Ok(Race { ours: Runner::new(odds), baseline: python::peer("chouannerie.py", "volley", expected)? })
}

fn hand_loop(dice: u8, needed: i32) -> Runner {
    let (shots, mut rng) = ((dice, needed), Pcg32::seed_from_u64(1));
    Runner::new(move || {
        let &(dice, needed) = black_box(&shots);
        by_hand::hits(&mut rng, dice, needed)
    })
}

/// Line infantry in close order, at a group in the nearest band: each die needs a 5.
fn line_volley(figures: u8) -> Fire {
    let firers = Firers::new(Troop::LineInfantry, figures).formation(Formation::Close);
    Fire::new(firers, Target::default(), Distance::whole(15))
}
