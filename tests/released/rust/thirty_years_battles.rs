use mitraille::thirty_years::{Settings, ThirtyYearsBattle};
use mitraille::{Battle, Document, NoLog, Procedure, Situation};

fn chances(text: &str) -> Result<(), Box<dyn std::error::Error>> {
    let settings = Settings::default();
    let battle = ThirtyYearsBattle::start(&Document::parse("charge.toml", text)?.read()?, &settings)?;
    let unit = |name| battle.names().find(name).ok_or("no such unit");

    let melee = battle.melee(unit("hussars")?)?.check(&settings, &mut NoLog)?;
    println!("{}", melee.odds()?.chance(|end| end.defender.routed));
    let shot = battle.shot(unit("haiduks")?, unit("blue 3")?)?.check(&settings, &mut NoLog)?;
    println!("{}", shot.odds()?.chance(|end| end.target.loss > 0));
    Ok(())
}
