//! The roster, its ids, and the faults of an enrolment.

use mitraille_battle::{CommandId, Member, PieceId, Presence};
use mitraille_core::Side::{First, Second};
use mitraille_core::{Side, UnitId};

use crate::camp::*;
use crate::faults;

#[test]
fn units_are_numbered_first_then_stand_ins_then_commands() {
    let raid = raid();
    let names = Vec::from_iter((0..10).map(|number| raid.name(UnitId(number))));
    assert_eq!(names, ["anne", "bea", "cleo", "dan", "tent", "hut", "van", "rear", "watch", ""]);
    assert!(raid.all_units().eq([ANNE, BEA, CLEO, DAN]));
    assert!(raid.all_pieces().filter(|&piece| raid.is_stand_in(piece)).eq([TENT, HUT]));
    assert!(raid.all_commands().eq([VAN, REAR, WATCH]));
    assert_eq!(
        [5, 6, 8, 9, u16::MAX].map(|number| raid.member(UnitId(number))),
        [Some(Member::Piece(HUT)), Some(Member::Command(VAN)), Some(Member::Command(WATCH)), None, None]
    );
}

#[test]
fn id_is_found_only_as_what_it_is() {
    let raid = raid();
    assert_eq!(["hut", "van", "nobody"].map(|id| raid.find_piece(id)), [Some(HUT), None, None]);
    assert_eq!(["hut", "van", "nobody"].map(|id| raid.find_command(id)), [None, Some(VAN), None]);
}

#[test]
fn each_has_its_side_and_each_unit_its_command() {
    let raid = raid();
    assert!(raid.pieces_of(First).eq([ANNE, BEA, CLEO, TENT]) && raid.pieces_of(Second).eq([DAN, HUT]));
    assert!(raid.commands_of(First).eq([VAN, REAR]) && raid.members(VAN).eq([ANNE, BEA]));
    assert_eq!([ANNE, CLEO, DAN].map(|unit| raid.command_of(unit)), [VAN, REAR, WATCH]);
    assert_eq!(
        [raid.side(TENT), raid.side(HUT), raid.side(REAR), raid.side(WATCH)],
        [First, Second, First, Second]
    );
}

#[test]
fn any_number_can_be_vetted() {
    let raid = raid();
    let those = |is_so: &dyn Fn(u16) -> bool| Vec::from_iter((0..=u16::MAX).filter(|&number| is_so(number)));
    assert_eq!(those(&|number| raid.has_unit(First, PieceId(number))), [0, 1, 2]);
    assert_eq!(those(&|number| raid.has_stand_in(Second, PieceId(number))), [5]);
    assert_eq!(those(&|number| raid.has_command(First, CommandId(number))), [6, 7]);
    assert_eq!(those(&|number| raid.is_member(VAN, PieceId(number))), [0, 1]);
    assert_eq!(those(&|number| raid.own(First, PieceId(number)).is_ok()), [0, 4]);
    assert_eq!(those(&|number| raid.footprint(PieceId(number)).is_some()), [0, 1, 2, 3, 4, 5]);
}

#[test]
fn side_with_nothing_leaves_the_others_numbers_whole() {
    for (empty, pieces, commands) in [(First, 2, 1), (Second, 4, 2)] {
        let mut camp = camp();
        camp.sides[empty] = Host { name: "Nobody".into(), ..Host::default() };
        let raid: Raid = started(&camp).unwrap();
        assert_eq!((raid.pieces_of(empty).count(), raid.commands_of(empty).count()), (0, 0));
        assert!(raid.pieces_of(!empty).eq((0..pieces).map(PieceId)));
        assert!(raid.all_commands().eq((pieces..pieces + commands).map(CommandId)));
    }
}

#[test]
fn every_fault_of_a_scenario_is_listed_on_its_own_field() {
    let mut camp = camp();
    (camp.turn, camp.sides[Second].name) = (Some(6), " ".into());
    camp.sides[First].bands[0].1[1] = ("anne".into(), Presence::Hidden, Some(10));
    camp.sides[First].bands[1].0 = "dan".into();
    camp.sides[Second].bands[0].1[0].2 = Some(0);
    camp.sides[Second].tents[0].0 = "tent".into();
    assert_eq!(
        faults(started::<false>(&camp)),
        [
            "sides[1].name: expected a name of 1 to 100 bytes",
            "sides[0].bands[0].men[1].id: another unit has the id `anne`",
            "tents.id: another unit has the id `tent`",
            "start.turn: expected 1 to 5, found 6",
            "sides[0].bands[1].id: another unit has the id `dan`",
            "sides[0].bands[0].men[1].at: `anne` is off the table",
            "sides[1].bands[0].men[0].at: `dan` overlaps `anne`",
        ]
    );
}

#[test]
fn turn_limit_is_from_1_to_1000() {
    let found = [0, 1, 1000, 1001]
        .map(|turn_limit| faults(started::<false>(&Camp { turn_limit, ..camp() })).concat());
    let fault = |limit| format!("turn_limit: expected 1 to 1000, found {limit}");
    assert_eq!(found, [fault(0), String::new(), String::new(), fault(1001)]);
}

fn crowd(count: usize, word: &str) -> impl Iterator<Item = Man> {
    (0..count).map(move |number| (format!("{word} {number}"), Presence::Waiting, None))
}

#[test]
fn reading_stops_at_the_limit_on_units() {
    let mut camp = camp();
    camp.sides[Second].bands[0].1.extend(crowd(1996, "man"));
    assert_eq!(started::<false>(&camp).unwrap().all_units().len(), 2000);
    camp.sides[Second].bands[0].1.extend(crowd(9, "straggler"));
    assert_eq!(
        faults(started::<false>(&camp)),
        ["sides[1].bands[0].men[1997].id: more than the limit of 2000 units or figures in a battle"]
    );
}

#[test]
fn commands_and_stand_ins_never_run_out_of_numbers() {
    for side in Side::BOTH {
        let (mut bands, mut tents) = (camp(), camp());
        bands.sides[side].bands.extend(crowd(70_000, "band").map(|(id, ..)| (id, Vec::new())));
        tents.sides[side].tents.extend(crowd(70_000, "tent"));
        for camp in [bands, tents] {
            let faults = faults(started::<false>(&camp));
            assert!(faults[0].ends_with("more than the limit of 20000 in a battle"), "{}", faults[0]);
        }
    }
}
