use mitraille_battle::{Battle, Chronicle, Presence, Reinforcement};
use mitraille_core::NoLog;
use mitraille_core::Side::{First, Second};

use crate::camp::{ANNE, BEA, CLEO, Camp, DAN, NightRaid, Raid, camp, raid, started};
use crate::faults;
use crate::toy::cells::Cell;
use crate::toy::rules::MARCH;

fn awaiting<const N: usize>(reinforcements: [(u16, &str); N]) -> Camp {
    Camp { reinforcements: reinforcements.map(|(turn, id)| Reinforcement::new(turn, [id])).into(), ..camp() }
}

#[test]
fn reinforcement_is_off_the_table_until_its_turn_and_both_sides_know_its_place() {
    let mut raid: Raid = started(&awaiting([(2, "watch"), (3, "anne")])).unwrap();
    assert_eq!((raid.presence(DAN), raid.base(DAN), raid.due()), (Presence::Due, None, vec![]));
    assert_eq!([ANNE, BEA].map(|unit| raid.arrival_of(unit)), [Some(3), None]);
    assert_eq!(raid.view(First.into()).footprint(DAN), Some(&Cell(9)));
    raid.turn = 2;
    assert_eq!(raid.due(), [(DAN, Cell(9))]);
    raid.turn = 3;
    assert_eq!(raid.due(), [(ANNE, Cell(0)), (DAN, Cell(9))]);
    raid.shift(&[(DAN, [Cell(9)])], MARCH, &mut NoLog);
    assert_eq!(raid.due(), [(ANNE, Cell(0))]);
}

#[test]
fn every_fault_in_the_reinforcements_is_listed() {
    assert_eq!(
        faults(started::<false>(&awaiting([(6, "dan"), (2, "watch"), (2, "nobody"), (2, "van")]))),
        [
            "reinforcements[0].turn: expected 1 to 5, found 6",
            "reinforcements[1].units[0]: `dan` is listed twice",
            "reinforcements[2].units[0]: no unit or command has the id `nobody`",
            "reinforcements[3].units[0]: `bea` needs a place in sight to come on at: give it an `at`",
        ]
    );
}

#[test]
fn piece_deployed_in_secret_takes_room_and_is_unknown_until_it_is_unveiled() {
    let (mut raid, mut events) = (raid(), Chronicle::default());
    raid.veil(&[(CLEO, Cell(5))], MARCH, &mut events);
    assert!(events.events().iter().all(|event| !event.is_seen_by(Second.into())));
    assert!(raid.hidden(First).eq([(BEA, &Cell(1)), (CLEO, &Cell(5))]));
    assert_eq!(raid.view(Second.into()).footprint(CLEO), None);
    assert_eq!(raid.unveil(MARCH, &mut events), []);
    assert_eq!((raid.base(CLEO), raid.presence(BEA)), (Some(&Cell(5)), Presence::Hidden));
}

#[test]
fn piece_whose_secret_place_is_taken_is_left_to_the_ruleset() {
    let mut raid: NightRaid = started(&camp()).unwrap();
    raid.veil(&[(CLEO, Cell(9))], MARCH, &mut NoLog);
    assert_eq!(raid.view(Second.into()).presence(CLEO), Presence::Waiting);
    assert_eq!((raid.unveil(MARCH, &mut NoLog), raid.presence(CLEO)), (vec![CLEO], Presence::Hidden));
}
