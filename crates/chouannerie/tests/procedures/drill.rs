//! The fire table by formation.

use mitraille_chouannerie::Formation::{Close, Loose, Skirmish};
use mitraille_chouannerie::TargetKind::{Group, Isolated};
use mitraille_chouannerie::Troop::*;
use mitraille_chouannerie::{Fire, Firers, Formation, Mount, Target, TargetKind, rule};
use mitraille_core::{Distance, NoLog, Situation};

use super::{Case, shot, without};
use Cell::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Cell {
    Elite,
    Normal,
    Disorder,
    MinusOne,
}

const COLUMNS: [(Formation, TargetKind); 6] = [
    (Close, Group),
    (Loose, Group),
    (Skirmish, Group),
    (Close, Isolated),
    (Loose, Isolated),
    (Skirmish, Isolated),
];

/// Tells the cell by what it does to a point-blank shot, and to its bonus for surprise.
fn cell(firers: Firers, kind: TargetKind) -> Cell {
    let usual = if firers.class.unwrap_or(firers.troop.class()) <= 2 { 6 } else { 5 };
    let fire = Fire::new(firers, Target::default().kind(kind), Distance::whole(5));
    let (plain, surprising) = (fire.checked(), fire.total_surprise(true).checked());
    match (plain.needed() - usual, surprising.needed() - usual, plain.uses_elite()) {
        (0, -1, true) => Elite,
        (0, -1, false) => Normal,
        (0, 0, false) => Disorder,
        (1, 0, false) => MinusOne,
        other => panic!("no cell gives {other:?}"),
    }
}

fn row(firers: Firers) -> [Cell; 6] {
    COLUMNS.map(|(formation, kind)| cell(firers.clone().formation(formation), kind))
}

#[test]
#[rustfmt::skip]
fn every_cell_holds_for_a_unit_and_for_one_figure() {
    for (troop, figures, cells) in [
        (EliteLineInfantry,     2, [Elite,  Normal,   Normal,   MinusOne, MinusOne, MinusOne]),
        (EliteLineInfantry,     1, [Elite,  Normal,   Normal,   Normal,   Normal,   Normal]),
        (LineInfantry,          2, [Normal, Disorder, Disorder, MinusOne, MinusOne, MinusOne]),
        (LineInfantry,          1, [Normal, Disorder, Disorder, MinusOne, MinusOne, MinusOne]),
        (EliteLightInfantry,    2, [Elite,  Normal,   Elite,    Normal,   Normal,   Normal]),
        (EliteLightInfantry,    1, [Elite,  Elite,    Elite,    Elite,    Elite,    Elite]),
        (LightInfantry,         2, [Normal, Disorder, Normal,   MinusOne, MinusOne, Normal]),
        (LightInfantry,         1, [Normal, Disorder, Normal,   MinusOne, MinusOne, Normal]),
        (LightCavalry,          2, [Normal, Disorder, Normal,   MinusOne, MinusOne, Normal]),
        (LightCavalry,          1, [Normal, Disorder, Normal,   MinusOne, MinusOne, Normal]),
        (LowMotivationInfantry, 2, [Elite,  Disorder, Disorder, Normal,   Normal,   Normal]),
        (LowMotivationInfantry, 1, [Elite,  Disorder, Disorder, Normal,   Normal,   Normal]),
        (Recruits,              2, [Normal, Disorder, Disorder, Normal,   Normal,   Normal]),
        (Recruits,              1, [Normal, Disorder, Disorder, Normal,   Normal,   Normal]),
    ] {
        assert_eq!(row(Firers::new(troop, figures)), cells, "{figures} {troop}");
    }
}

#[test]
fn chouans_fire_normally_and_know_no_order() {
    let chouans = || Firers::new(Chouans, 4);
    for kind in [Group, Isolated] {
        assert_eq!([cell(chouans(), kind), cell(chouans().sheltered(true), kind)], [Normal; 2]);
    }
    for formation in [Close, Skirmish] {
        assert_eq!(shot(chouans().formation(formation), 5).refusal(), Some(rule::TROOPS_TRAINING));
    }
}

#[test]
fn officers_and_riders_fire_normally() {
    assert_eq!(row(Firers::new(Officer, 2).class(4)), [Normal; 6]);
    let riders = || Firers::new(LightCavalry, 2).mount(Mount::Horse);
    assert_eq!([Group, Isolated].map(|kind| cell(riders(), kind)), [Normal; 2]);
}

#[test]
fn regulars_of_another_class_use_its_row() {
    for (troop, class, like) in [
        (LineInfantry, 4, EliteLineInfantry),
        (Recruits, 4, EliteLineInfantry),
        (LightInfantry, 4, EliteLightInfantry),
        (LightCavalry, 4, EliteLightInfantry),
        (EliteLightInfantry, 3, EliteLightInfantry),
        (EliteLineInfantry, 3, LineInfantry),
        (LowMotivationInfantry, 3, LineInfantry),
        (LineInfantry, 2, LowMotivationInfantry),
        (EliteLightInfantry, 2, LowMotivationInfantry),
    ] {
        assert_eq!(row(Firers::new(troop, 2).class(class)), row(Firers::new(like, 2)), "{troop} {class}");
    }
}

#[test]
fn volley_takes_close_order_or_shelter_and_a_leader() {
    let grenadiers = |formation| Firers::new(EliteLineInfantry, 4).formation(formation);
    for placed in [grenadiers(Close), grenadiers(Loose).sheltered(true), grenadiers(Skirmish).sheltered(true)]
    {
        assert_eq!(cell(placed.clone(), Group), Elite);
        assert_eq!(cell(placed.clone().leader(false), Group), Normal);
        assert_eq!(cell(placed.clone().recovering(true), Group), Normal);
        assert!(shot(placed.recovering(true), 5).cites(rule::AMBUSH_RECOVERY));
    }
    let light = |formation| Firers::new(LightInfantry, 4).formation(formation).sheltered(true).leader(false);
    assert_eq!([Close, Skirmish].map(|formation| cell(light(formation), Group)), [Disorder, Normal]);
}

#[test]
fn only_some_troops_need_a_leader() {
    for (troop, class, needs) in [
        (Chouans, 2, true),
        (Chouans, 3, true),
        (Chouans, 4, false),
        (LineInfantry, 3, true),
        (EliteLineInfantry, 4, false),
        (EliteLightInfantry, 3, false),
        (LightInfantry, 3, false),
        (LightInfantry, 2, true),
        (LightCavalry, 3, false),
        (Officer, 2, false),
    ] {
        let firers = Firers::new(troop, 2).class(class);
        assert!(!shot(firers.clone(), 5).cites(rule::DISORDER_LEADERLESS));
        let alone = shot(firers.leader(false), 5);
        assert_eq!(alone.cites(rule::DISORDER_LEADERLESS), needs, "{troop} {class}");
    }
}

#[test]
fn leaderless_figures_fire_in_disorder() {
    assert_eq!(
        [true, false].map(|leader| cell(Firers::new(Chouans, 2).leader(leader), Group)),
        [Normal, Disorder]
    );
}

#[test]
fn with_the_table_off_all_fire_normally() {
    let settings = without(|optional| &mut optional.drill);
    for troop in [EliteLineInfantry, LineInfantry, EliteLightInfantry, LightInfantry] {
        for (formation, kind) in COLUMNS {
            let firers = Firers::new(troop, 2).formation(formation);
            let fire =
                Fire::new(firers, Target::default().kind(kind), Distance::whole(5)).total_surprise(true);
            let checked = fire.check(&settings, &mut NoLog).unwrap();
            assert_eq!((checked.needed(), checked.uses_elite()), (4, false));
        }
    }
}
