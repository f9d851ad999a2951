fn main() -> Result<(), Box<dyn std::error::Error>> {
    use mitraille::{Document, Language, Registry};

    let registry = Registry::standard();
    let file = Document::from_sample(registry.sample("hussars")?)?;
    let odds = registry.situation(&file, None)?.odds(Language::French)?;
    assert_eq!((odds.outcomes[0].text.as_str(), odds.outcomes[0].probability.to_string().as_str()), ("nul", "4/9"));
    Ok(())
}
