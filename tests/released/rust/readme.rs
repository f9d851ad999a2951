use mitraille::thirty_years::{Ability, Fighter, Melee, Settings, Troop};
use mitraille::{Describe, Language, Procedure, Seeded, Situation};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let hussars = Fighter::new(Troop::HeavyCavalry).with(Ability::Impact);
    let musketeers = Fighter::new(Troop::Musketeers).overlaps(1).combined_arms(true);

    let mut steps = Vec::new();
    let melee = Melee::new(hussars, musketeers).check(&Settings::default(), &mut steps)?;
    assert_eq!(melee.odds()?.chance(|outcome| outcome.defender.routed).to_string(), "1/12");

    melee.resolve(&mut Seeded::new(1632), &mut steps);
    for step in &steps {
        println!("{} [{}]", step.text(Language::English), step.rule);
    }
    Ok(())
}
