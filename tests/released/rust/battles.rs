fn main() -> Result<(), Box<dyn std::error::Error>> {
    use mitraille::hex::HexBattle;
    use mitraille::{BotKind, Document, Language, Registry, Side};

    let registry = Registry::standard();
    let scenario = Document::from_sample(registry.sample("river-line")?)?;
    let mut game = registry.game(&scenario, None, 7)?;

    while let Some(side) = game.status().side() {
        match side {
            Side::First => game.apply(side, &game.options(side, Language::English)[0].action)?,
            Side::Second => game.let_bot_act(BotKind::Greedy, 7),
        }
    }
    for event in game.events(Side::First.into(), 0, Language::English) {
        println!("{} ({})", event.text, event.rule);
    }

    let save = Document::parse("game.json", game.save()?.to_string())?;
    assert_eq!(registry.replay(&save)?.digest(), game.digest());
    assert_eq!(save.save::<HexBattle>()?.open()?.status(), game.status());
    Ok(())
}
