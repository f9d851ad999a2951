//! The five procedures, away from any table. Expected values come from the sheets, or from working by hand.

mod book;
mod citations;
#[path = "../../../../tests/common/cited.rs"]
mod cited;
mod drill;
mod explanations;
mod fire;
mod input;
mod melee;
mod morale;
#[path = "../../../../tests/common/parts.rs"]
mod parts;
mod perception;
mod ranges;
mod sixes;
mod slowness;

use mitraille_chouannerie::{Fire, Firers, OptionalRules, Settings, Target};
use mitraille_core::{Distance, Given, NoLog, Procedure, Rule, RulesUsed, Situation};

trait Case: Situation<Settings = Settings> {
    fn checked(&self) -> Self::Procedure {
        let mut steps = Vec::new();
        let checked = self.check(&Settings::default(), &mut steps).unwrap();
        cited::steps(&steps);
        checked
    }

    /// What comes of these faces, which must be just the ones needed.
    #[track_caller]
    fn with(&self, faces: &[u8]) -> <Self::Procedure as Procedure>::Outcome {
        self.under(&Settings::default(), faces)
    }

    #[track_caller]
    fn under(&self, settings: &Settings, faces: &[u8]) -> <Self::Procedure as Procedure>::Outcome {
        let (mut dice, mut steps) = (Given::new(faces), Vec::new());
        let outcome = self.check(settings, &mut steps).unwrap().resolve(&mut dice, &mut steps);
        cited::steps(&steps);
        assert_eq!(dice.finish(), Ok(()), "{faces:?}");
        outcome
    }

    /// Whether `rule` decides something before any die is rolled.
    fn cites(&self, rule: Rule) -> bool {
        let mut used = RulesUsed::default();
        self.check(&Settings::default(), &mut used).unwrap();
        self.checked();
        used.count(rule) > 0
    }

    fn refusal(&self) -> Option<Rule> {
        self.refusal_under(&Settings::default())
    }

    fn refusal_under(&self, settings: &Settings) -> Option<Rule> {
        self.check(settings, &mut NoLog).err().map(|objection| cited::rule(objection.rule().unwrap()))
    }
}

impl<S: Situation<Settings = Settings>> Case for S {}

fn without(switch: fn(&mut OptionalRules) -> &mut bool) -> Settings {
    let mut settings = Settings::default();
    *switch(&mut settings.optional) = false;
    settings
}

/// Fire at a group in the open.
fn shot(firers: Firers, cm: u16) -> Fire {
    Fire::new(firers, Target::default(), Distance::whole(cm))
}

fn needed(fire: &Fire) -> i32 {
    fire.checked().needed()
}
