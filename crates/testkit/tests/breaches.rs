//! A ruleset with a flaw for each law, to show that the laws catch them.

use mitraille_battle::{Parts, Ruleset, Sample};
use mitraille_core::{
    Describe, Dice, Die, Extras, Faces, Log, Objection, Procedure, Roll, Rule, RulesetSettings, Situation,
    Tally, Term, Voice, catalogue, say, term, vocabulary,
};
use mitraille_testkit::{Breach, Coverage, Law, Laws};
use proptest::prelude::Strategy;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

catalogue! {
    DUEL of "duel";
    LUNGE = "lunge", House, "lunge": "Lunge.", "fente": "Fente.";
    PARRY = "parry", House, "parry": "Parry.", "parade": "Parade.";
    HONOUR = "honour", House, "honour": "Honour.", "honneur": "Honneur.";
}

const HERO: Term = term!("hero", "hero", "héros");
const SKILL: Term = term!("skill", "skill", "adresse");
const D6: Roll = Roll::d6(LUNGE, HERO);

vocabulary! {
    enum Flaw {
        None = "none", "", "";
        Refused = "refused", "", "";
        UnlikeTrials = "unlike-trials", "", "";
        CountsTwice = "counts-twice", "", "";
        HidesItem = "hides-item", "", "";
        NoTotal = "no-total", "", "";
        LogChangesCheck = "log-changes-check", "", "";
        LogChangesOutcome = "log-changes-outcome", "", "";
        LogRollsMore = "log-rolls-more", "", "";
        RecordChangesOutcome = "record-changes-outcome", "", "";
        PanicsFromTen = "panics-from-ten", "", "";
        FrenchStep = "french-step", "", "";
        FrenchRefusal = "french-refusal", "", "";
        SilentOutcome = "silent-outcome", "", "";
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Code;

impl RulesetSettings for Code {}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
struct Duel {
    flaw: Flaw,
    skill: u8,
}

impl Ruleset for Duel {
    const NAME: Term = term!("duel", "duel", "duel");
    const RULES: &[&[Rule]] = &[DUEL];
    const SAMPLES: &[Sample] = &[];
    type Settings = Code;

    fn declare(parts: &mut impl Parts<Self>) {
        parts.procedure::<Self>();
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
struct Wounds(Option<u8>);

impl Describe for Wounds {
    fn describe(&self, _: Voice<'_>) -> String {
        self.0.map(|wounds| wounds.to_string()).unwrap_or_default()
    }
}

fn keeps_steps<L: Log>(_: &L) -> bool {
    L::KEEPS_STEPS
}

impl Situation for Duel {
    const NAME: &str = "duel";
    type Settings = Code;
    type Procedure = Self;

    fn check(&self, _: &Code, log: &mut impl Log) -> Result<Self, Objection> {
        let Self { flaw, skill } = *self;
        assert!(flaw != Flaw::PanicsFromTen || skill < 10, "too skilled");
        HONOUR.requires(flaw != Flaw::Refused, || say!("no", "non"))?;
        HONOUR.requires(flaw != Flaw::LogChangesCheck || keeps_steps(log), || say!("no", "non"))?;
        HONOUR.requires(flaw != Flaw::FrenchRefusal, || say!("{skill}", "{son adresse}"))?;
        if flaw == Flaw::FrenchStep {
            log.ruling(LUNGE, HERO, say!("{skill}", "{son adresse}"));
        }
        if flaw == Flaw::HidesItem {
            let mut steps = Vec::new();
            let mut tally = Tally::new(HERO, SKILL, &mut steps);
            tally.add(LUNGE, 1, true);
            tally.total(LUNGE);
            log.push(steps.remove(1));
        }
        let mut tally = Tally::new(HERO, SKILL, log);
        tally.add(LUNGE, 1, true);
        tally.add(LUNGE, 1, true).cancelled_by(PARRY, flaw != Flaw::CountsTwice);
        tally.add_extras(LUNGE, &Extras::default().with("{wind}", 1).with("sun", 1));
        if flaw != Flaw::NoTotal {
            tally.total(LUNGE);
        }
        Ok(*self)
    }
}

impl Procedure for Duel {
    type Outcome = Wounds;

    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> Wounds {
        let is_recorded = std::any::type_name_of_val(dice).contains("Recorded");
        let mut trials = 0;
        let wounds = match self.flaw {
            Flaw::UnlikeTrials => dice.count(2, |dice| {
                trials += 1;
                dice.roll(D6, log) > 3 && trials == 1
            }),
            Flaw::LogChangesOutcome => keeps_steps(log).into(),
            Flaw::LogRollsMore if keeps_steps(log) => dice.roll(D6, log) / 7,
            Flaw::LogRollsMore => 0,
            Flaw::RecordChangesOutcome => is_recorded.into(),
            Flaw::SilentOutcome => return Wounds(None),
            _ => match dice.pool(Roll::new(LUNGE, HERO, Die::AVERAGE), 2, [Faces::at_least(4)], log) {
                [0] => dice.draw(LUNGE, HERO, [9, 1], log).map_or(0, |kind| kind as u8),
                [hits] => hits,
            },
        };
        Wounds(Some(wounds))
    }
}

fn try_laws(flaw: Flaw) -> Result<Coverage, Breach<Duel>> {
    Laws::new().cases(16).situations(&Code, (0..=u8::MAX).prop_map(move |skill| Duel { flaw, skill }))
}

#[test]
fn each_flaw_breaks_its_own_law() {
    for (flaw, law) in [
        (Flaw::UnlikeTrials, Law::ExactOdds),
        (Flaw::CountsTwice, Law::Tallies),
        (Flaw::HidesItem, Law::Tallies),
        (Flaw::NoTotal, Law::Tallies),
        (Flaw::LogChangesCheck, Law::Logging),
        (Flaw::LogChangesOutcome, Law::Logging),
        (Flaw::LogRollsMore, Law::Logging),
        (Flaw::RecordChangesOutcome, Law::Replay),
        (Flaw::PanicsFromTen, Law::NoPanic),
        (Flaw::FrenchStep, Law::Wording),
        (Flaw::FrenchRefusal, Law::Wording),
        (Flaw::SilentOutcome, Law::Wording),
    ] {
        assert_eq!(try_laws(flaw).err().map(|breach| breach.law()), Some(law), "{flaw}");
    }
}

#[test]
fn breach_is_shrunk_and_says_how_to_meet_it_again() {
    let breach = try_laws(Flaw::PanicsFromTen).unwrap_err();
    assert_eq!(breach.case().skill, 10);
    assert!(breach.to_string().starts_with("the law that nothing panics is broken: too skilled"));
    let again = Laws::new().seed(breach.seed()).situation(&Code, breach.case()).unwrap_err();
    assert_eq!(again.to_string(), breach.to_string());
}

#[test]
fn same_seed_tries_the_same_cases() {
    let seed = || try_laws(Flaw::CountsTwice).unwrap_err().seed();
    assert_eq!(seed(), seed());
}

#[test]
fn coverage_counts_steps_cancellations_refusals_and_bare_rules() {
    let (mut fought, refused) = (try_laws(Flaw::None).unwrap(), try_laws(Flaw::Refused).unwrap());
    assert_eq!(fought.uncited::<Duel>(), [HONOUR]);
    assert_eq!(refused.uncited::<Duel>(), [LUNGE, PARRY]);
    fought.merge(&refused);
    assert_eq!(fought.uncited::<Duel>(), []);

    let mut bare = Coverage::default();
    bare.cite(PARRY);
    assert_eq!(bare.uncited::<Duel>(), [LUNGE, HONOUR]);
}
