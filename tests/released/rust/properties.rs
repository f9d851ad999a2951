// Property tests: the engine's laws under a club's own settings, and an app's own code on generated situations.

use std::error::Error;

use mitraille::thirty_years::{Settings, Shooting, ThirtyYears, rule};
use mitraille::{NoLog, Probability, Procedure, Situation};
use mitraille_testkit::proptest::prelude::*;
use mitraille_testkit::proptest::test_runner::{RngSeed, TestRunner};
use mitraille_testkit::{Laws, thirty_years};

/// A club's house rule: it takes two losses to disorder a unit.
fn club_settings() -> Settings {
    let mut settings = Settings::default();
    settings.disordered_after = 2;
    settings
}

/// The app's own code: the figure that it shows over a target, if the shot is allowed.
fn danger(shot: &Shooting) -> Option<Probability> {
    let odds = shot.check(&club_settings(), &mut NoLog).ok()?.odds().ok()?;
    Some(odds.chance(|outcome| outcome.target.loss > 0))
}

fn club_settings_keep_the_laws() -> Result<(), Box<dyn Error>> {
    let coverage = Laws::new().cases(100).situations(&club_settings(), thirty_years::shooting())?;
    // Cases that never met a rule say nothing about it.
    assert!(!coverage.uncited::<ThirtyYears>().contains(&rule::DISORDERED));
    Ok(())
}

fn cover_never_adds_to_the_danger() -> Result<(), Box<dyn Error>> {
    let allowed = thirty_years::shooting().prop_filter("refused", |shot| danger(shot).is_some());
    let config =
        ProptestConfig { rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Default::default() };
    TestRunner::new(config).run(&allowed, |shot| {
        let [exposed, covered] = [false, true].map(|cover| {
            let mut shot = shot.clone();
            shot.target.cover = cover;
            danger(&shot)
        });
        prop_assert!(covered <= exposed, "{covered:?} in cover, and {exposed:?} out of it");
        Ok(())
    })?;
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    club_settings_keep_the_laws()?;
    cover_never_adds_to_the_danger()?;
    println!("both properties hold");
    Ok(())
}

#[test]
fn both_properties_hold() {
    main().unwrap();
}
