fn main() -> Result<(), Box<dyn std::error::Error>> {
    use mitraille::thirty_years::{Settings, Shooter, Shooting, Target, Troop, rule};
    use mitraille::{Distance, Given, GivenError, NoLog, Procedure, Seeded, Situation};

    let shot_at = |ud| Shooting::new(Shooter::new(Troop::Musketeers), Target::new(Troop::Pikemen), Distance::whole(ud));
    let settings = Settings::default();
    assert_eq!(shot_at(5).check(&settings, &mut NoLog).unwrap_err().rule(), Some(rule::RANGE));
    let shot = shot_at(3).check(&settings, &mut NoLog)?;

    // Exact odds, which can be queried, mapped, or sampled in constant time.
    let losses = shot.odds()?.map(|outcome| outcome.target.loss);
    assert_eq!(losses.chance(|&loss| loss == 1).to_string(), "5/18");
    assert!(*losses.sampler().sample(&mut Seeded::new(7)) <= 1);

    // Dice from a real table. If they run out, drop the result and roll what is asked for.
    let mut dice = Given::new(&[6]);
    shot.resolve(&mut dice, &mut NoLog);
    assert!(matches!(dice.finish(), Err(GivenError::Missing(needed)) if needed.who.id() == "target"));
    Ok(())
}
