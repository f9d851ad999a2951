//! Armies bought from a list: each rule, on both sides of its condition.

use mitraille_core::{Audit, Describe, Language, Muster};
use mitraille_thirty_years::General::{Brilliant, Competent, Ordinary, Strategist};
use mitraille_thirty_years::Troop::*;
use mitraille_thirty_years::{
    Ability, Army, CorpsEntry, ListEntry, Obstacle, Settings, SquadronEntry, Troop, UnitEntry, Weapon, rule,
};

const BATTALION: [Troop; 3] = [Musketeers, Pikemen, Musketeers];
const NONE: [&str; 0] = [];

fn entry(id: &str, troops: &[Troop], cost: u16, max: u8) -> ListEntry {
    ListEntry::new(id, troops.iter().copied().map(UnitEntry::new), cost, max)
}

/// Three competent generals with a battalion each: 12 + 78 points, and 9 units.
fn army() -> Army {
    let corps = |(id, pick)| CorpsEntry::new(id, Competent, [SquadronEntry::from_list(pick, "foot")]);
    let corps = [("van", "red"), ("main", "blue"), ("rear", "green")].map(corps);
    Army::new("Test", corps).budget(200).list(vec![entry("foot", &BATTALION, 26, 9)])
}

/// The same, with `entry` on its list, and so many of them in its first corps.
fn taking(count: usize, entry: ListEntry) -> Army {
    let mut army = army();
    army.corps[0].troops.extend((0..count).map(|i| SquadronEntry::from_list(format!("extra{i}"), &entry.id)));
    army.list.push(entry);
    army
}

fn changed(mut army: Army, change: impl FnOnce(&mut Army)) -> Army {
    change(&mut army);
    army
}

fn audit(army: &Army) -> Audit {
    let audit = army.audit(&Settings::default()).unwrap();
    let rules = audit.faults.iter().map(|fault| fault.rule).chain(audit.house_rules.iter().copied());
    rules.for_each(|rule| _ = crate::cited::rule(rule));
    audit
}

/// Each breach's rule and English, having checked that its French has no gap.
fn faults(army: &Army) -> Vec<String> {
    let Audit { faults, names, .. } = audit(army);
    assert!(faults.iter().all(|fault| !fault.text(names.voice(Language::French)).contains(['{', '#'])));
    faults
        .iter()
        .map(|fault| format!("{}: {}", fault.rule, fault.text(names.voice(Language::English))))
        .collect()
}

/// The fields that make no sense once the army is changed.
fn nonsense(change: impl FnOnce(&mut Army)) -> Vec<String> {
    let faults = changed(army(), change).audit(&Settings::default()).err().unwrap_or_default();
    faults.iter().map(|fault| fault.field.clone()).collect()
}

#[test]
fn points_are_generals_entries_and_fortifications() {
    let audit = audit(&army().fortifications(5));
    assert_eq!((audit.points, audit.units, audit.faults.len(), audit.house_rules.len()), (95, 9, 0, 0));
}

#[test]
fn other_generals_are_priced_by_a_house_table() {
    for (general, cost) in [(Ordinary, 0), (Brilliant, 8), (Strategist, 12)] {
        let audit = audit(&changed(army(), |army| army.corps[0].general = general));
        assert_eq!((audit.points, audit.house_rules), (86 + cost, [rule::ARMY_GENERALS].into()));
    }
}

#[test]
fn budget_may_be_spent_to_the_last_point() {
    let costing = |cost| taking(1, entry("gun", &[HeavyArtillery], cost, 1));
    assert_eq!(faults(&costing(110)), NONE);
    assert_eq!(faults(&costing(111)), ["army.budget: the army costs 201 points, 1 over its budget of 200"]);
    assert_eq!(faults(&costing(111).budget(300)), NONE);
}

#[test]
fn budget_is_one_of_three_and_the_larger_two_rest_on_a_house_rule() {
    for budget in [300, 400] {
        let audit = audit(&army().budget(budget));
        assert_eq!((audit.faults, audit.house_rules), (vec![], [rule::ARMY_LARGE_BATTLES].into()));
    }
    assert_eq!(faults(&army().budget(250)), ["army.budget: the budget is 250, and must be 200, 300 or 400"]);
    assert_eq!(
        faults(&changed(army(), |army| army.budget = None)),
        ["army.budget: the army has no `budget`, and needs one of 200, 300 or 400"]
    );
}

#[test]
fn corps_are_exactly_three() {
    let two = changed(army(), |army| army.corps.truncate(2));
    let fourth = CorpsEntry::new("fourth", Competent, [SquadronEntry::from_list("white", "foot")]);
    let four = changed(army(), |army| army.corps.push(fourth));
    assert_eq!(faults(&two), ["army.corps: the army has 2 corps, and must have 3"]);
    assert_eq!(faults(&four), ["army.corps: the army has 4 corps, and must have 3"]);
}

#[test]
fn fortifications_are_nine_at_most() {
    assert_eq!(faults(&army().fortifications(9)), NONE);
    assert_eq!(
        faults(&army().fortifications(10)),
        ["army.fortifications: the army buys 10 fortifications, 1 over the limit of 9"]
    );
}

#[test]
fn each_fortified_base_uses_one_that_was_bought() {
    let behind = |obstacle| changed(army(), |army| army.corps[0].troops[0].obstacle = obstacle);
    assert_eq!(faults(&behind(Obstacle::Stakes)), NONE);
    assert_eq!(faults(&behind(Obstacle::Fortification).fortifications(3)), NONE);
    assert_eq!(
        faults(&behind(Obstacle::Fortification).fortifications(2)),
        ["army.fortifications: the army uses 3 fortifications and buys 2, 1 too few"]
    );
}

#[test]
fn limits_are_inclusive_and_the_same_at_every_budget() {
    for budget in [200, 400] {
        let taken = |count| faults(&taking(count, entry("horse", &[LightHorse], 6, 4).min(2)).budget(budget));
        assert_eq!(taken(1), ["army.limits: horse is 1 short of its minimum of 2"]);
        assert_eq!([taken(2), taken(4)], [NONE, NONE]);
        assert_eq!(taken(5), ["army.limits: horse is 1 over its maximum of 4"]);
    }
}

#[test]
fn per_squadron_maximum_counts_infantry_squadrons_only() {
    let guns = |count| taking(count, entry("gun", &[LightArtillery], 4, 2).per_squadron(true));
    let over = ["army.per-squadron: gun is 1 over the 6 that the army's infantry squadrons allow"];
    assert_eq!(faults(&guns(6)), NONE);
    assert_eq!(faults(&guns(7)), over);
    for (troops, counts) in [(&[Musketeers; 2][..], true), (&[Musketeers], false), (&[Cuirassiers; 2], false)]
    {
        let mut army = guns(7);
        army.list.push(entry("more", troops, 10, 1));
        army.corps[1].troops.push(SquadronEntry::from_list("more", "more"));
        assert_eq!(faults(&army).is_empty(), counts, "{troops:?}");
    }
}

#[test]
fn per_squadron_entry_does_not_allow_itself() {
    let shot = |count| faults(&taking(count, entry("shot", &[Musketeers; 2], 9, 1).per_squadron(true)));
    assert_eq!((shot(3).len(), shot(4).len()), (0, 1));
}

#[test]
fn troops_from_no_list_have_no_price() {
    let army =
        changed(army(), |army| army.corps[0].troops.push(SquadronEntry::new("mob", [UnitEntry::new(Levy)])));
    assert_eq!(faults(&army), ["army.costs: mob has no price, since it is not taken from the list"]);
    assert_eq!((audit(&army).points, audit(&army).units), (90, 10));
}

fn squadron(troops: &[Troop]) -> Vec<String> {
    faults(&taking(1, entry("it", troops, 1, 1)))
}

#[test]
fn pike_and_shot_is_one_and_two_in_any_order() {
    assert_eq!(squadron(&[Pikemen, Arquebusiers, Musketeers]), NONE);
    assert_eq!(squadron(&[Pikemen]), NONE);
    for (troops, text) in [
        (&[Pikemen, Musketeers][..], "1 unit of pikemen and 1 of shot, and needs 1 and 2"),
        (&[Pikemen, Musketeers, Pikemen], "2 units of pikemen and 1 of shot, and needs 1 and 2"),
        (&[Archers, Pikemen, Archers], "1 unit of pikemen and 0 of shot, and needs 1 and 2"),
        (&[Musketeers, Pikemen, Musketeers, Levy], "1 unit on top of its pikemen and shot"),
    ] {
        assert_eq!(squadron(troops), [format!("squadron.pike-and-shot: it has {text}")]);
    }
}

#[test]
fn other_squadrons_are_two_of_cavalry_or_up_to_three_of_musketeers() {
    for troops in
        [&[Cuirassiers; 2][..], &[MediumCavalry; 2], &[LightHorse; 2], &[Musketeers; 3], &[Elephants]]
    {
        assert_eq!(squadron(troops), NONE);
    }
    for (troops, text) in [
        (&[Cuirassiers; 3][..], "has 3 units, 1 too many for a squadron of its kind"),
        (&[Musketeers; 4], "has 4 units, 1 too many for a squadron of its kind"),
        (
            &[Cuirassiers, Musketeers],
            "is not all cavalry or all musketeers: of its 2 units, 1 does not belong",
        ),
        (&[Elephants; 2], "is not all cavalry or all musketeers: of its 2 units, 2 do not belong"),
    ] {
        assert_eq!(squadron(troops), [format!("squadron.others: it {text}")]);
    }
}

/// The breaches when the squadrons `extra0`, `extra1` and so on each stand behind the one named.
fn deep(entry: ListEntry, fronts: &[Option<&str>]) -> Vec<String> {
    let mut army = taking(fronts.len(), entry);
    for (pick, front) in army.corps[0].troops[1..].iter_mut().zip(fronts) {
        pick.deep_behind = front.map(String::from);
    }
    faults(&army)
}

#[test]
fn deep_formation_needs_the_lists_grant_for_both() {
    let league = entry("league", &BATTALION, 26, 4);
    let denied = |count| {
        format!(
            "deep.formation: extra1 is in a deep formation, which the list does not grant to {count} of its 2 squadrons"
        )
    };
    assert_eq!(deep(league.clone().deep(true), &[None, Some("extra0")]), NONE);
    assert_eq!(deep(league.clone().deep(true), &[None, Some("red")]), [denied(1)]);
    assert_eq!(deep(league, &[None, Some("extra0")]), [denied(2)]);
}

#[test]
fn deep_formation_is_two_of_pike_and_shot() {
    assert_eq!(
        deep(entry("shot", &[Musketeers; 3], 9, 4).deep(true), &[None, Some("extra0")]),
        ["deep.formation: extra1 is in a deep formation, and of its 2 squadrons 2 are not pike and shot"]
    );
    let league = || entry("league", &BATTALION, 26, 4).deep(true);
    let third = "deep.formation: extra2 stands behind a squadron that is already in a deep formation, which takes only 2";
    assert_eq!(deep(league(), &[None, Some("extra0"), None, Some("extra2")]), NONE);
    assert_eq!(deep(league(), &[None, Some("extra0"), Some("extra0")]), [third]);
    assert_eq!(deep(league(), &[None, Some("extra0"), Some("extra1")]), [third]);
    assert_eq!(deep(league(), &[Some("extra1"), Some("extra0")]).len(), 2);
}

#[test]
fn own_bases_may_be_deep_only_where_there_is_no_list() {
    let own = |id| SquadronEntry::new(id, BATTALION.map(UnitEntry::new));
    let listless =
        Army::new("Test", [CorpsEntry::new("main", Competent, [own("a"), own("b").deep_behind("a".into())])]);
    let is_denied = |army: &Army| audit(army).faults.iter().any(|fault| fault.rule == rule::DEEP_FORMATION);
    assert!(!is_denied(&listless));
    assert!(is_denied(&listless.list(army().list)));
}

#[test]
fn every_breach_is_listed() {
    let mut army = taking(2, entry("it", &[Pikemen; 2], 100, 1)).fortifications(10);
    army.corps.truncate(2);
    let rules = Vec::from_iter(audit(&army).faults.iter().map(|fault| fault.rule.id()));
    assert_eq!(
        rules,
        ["army.budget", "army.corps", "army.fortifications", "army.limits", "squadron.pike-and-shot"]
    );
}

#[test]
fn a_pick_has_a_known_entry_or_bases_and_not_both() {
    assert_eq!(
        nonsense(|army| army.corps[1].troops[0].entry = Some("fot".into())),
        ["corps[1].troops[0].entry"]
    );
    assert_eq!(nonsense(|army| army.corps[1].troops[0].entry = None), ["corps[1].troops[0]"]);
    assert_eq!(
        nonsense(|army| army.corps[1].troops[0].bases.push(UnitEntry::new(Levy))),
        ["corps[1].troops[0]"]
    );
}

#[test]
fn ids_are_distinct_but_a_pick_may_share_its_entrys() {
    assert_eq!(nonsense(|army| army.corps[1].troops[0].id = "foot".into()), NONE);
    for id in ["red", "van", " "] {
        assert_eq!(nonsense(|army| army.corps[1].troops[0].id = id.into()), ["corps[1].troops[0].id"]);
    }
    assert_eq!(nonsense(|army| army.corps[1].id = "van".into()), ["corps[1].id"]);
    assert_eq!(nonsense(|army| army.list.push(entry("foot", &[Levy], 1, 1))), ["list[1].id"]);
}

#[test]
fn a_squadron_stands_behind_another_of_its_own_corps() {
    for front in ["red", "blue", "nobody"] {
        let fields = nonsense(|army| army.corps[0].troops[0].deep_behind = Some(front.into()));
        assert_eq!(fields, ["corps[0].troops[0].deep_behind"]);
    }
}

#[test]
fn a_base_has_what_its_troop_can_have() {
    let base = |base| nonsense(|army| army.list[0].bases[1] = base);
    assert_eq!(base(UnitEntry::new(Cuirassiers).weapon(Weapon::Pistol).cohesion_lost(2)), NONE);
    assert_eq!(base(UnitEntry::new(Cuirassiers).weapon(Weapon::Musket)), ["list[0].bases[1].weapon"]);
    assert_eq!(base(UnitEntry::new(Cuirassiers).cohesion_lost(3)), ["list[0].bases[1].cohesion_lost"]);
    assert_eq!(base(UnitEntry::new(Pikemen).with(Ability::Camel)), ["list[0].bases[1].abilities"]);
}

#[test]
fn nothing_is_empty_inverted_or_past_the_limit() {
    assert_eq!(nonsense(|army| army.corps.clear()), ["corps"]);
    assert_eq!(nonsense(|army| army.corps[2].troops.clear()), ["corps[2].troops"]);
    assert_eq!(nonsense(|army| army.list[0].bases.clear()), ["list[0].bases"]);
    assert_eq!(nonsense(|army| army.list[0].min = 9), NONE);
    assert_eq!(nonsense(|army| army.list[0].min = 10), ["list[0].min"]);
    let levies = |count| nonsense(|army| *army = taking(count, entry("levy", &[Levy], u16::MAX, 1)));
    assert_eq!(levies(1991), NONE);
    assert_eq!(levies(1992), ["corps"]);
}
