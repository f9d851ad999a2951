//! An app that knows no rule: it picks pieces, drags them, types orders, and calls the umpire.

use mitraille::hex::HexBattle;
use mitraille::{
    Amendment, AnyGame, BotKind, Change, Combat, Document, Error, Json, Language, Piece, PieceKind, Pointed,
    Registry, SampleKind, Side, Stance, UnitId, Viewer,
};
use serde_json::{Value, json};

const EN: Language = Language::English;

/// A scenario of each ruleset.
const SCENARIOS: [&str; 5] =
    ["swedes-and-poles", "crossroads", "sunken-lane", "village-assault", "square-on-the-plain"];

fn start(scenario: &str) -> AnyGame {
    let registry = Registry::standard();
    registry.game(&Document::from_sample(registry.sample(scenario).unwrap()).unwrap(), None, 1).unwrap()
}

fn open(file: &Json) -> AnyGame {
    Registry::standard().game(&Document::parse("file", file.to_string()).unwrap(), None, 1).unwrap()
}

/// Lets bots play `scenario` until `find` finds something.
fn play_until<T>(scenario: &str, find: impl Fn(&AnyGame, Side) -> Option<T>) -> (AnyGame, Side, T) {
    let mut game = start(scenario);
    loop {
        let side = game.status().side().unwrap_or_else(|| panic!("{scenario} ended first"));
        if let Some(found) = find(&game, side) {
            return (game, side, found);
        }
        game.let_bot_act(BotKind::Greedy, 1);
    }
}

fn after(scenario: &str, actions: usize) -> AnyGame {
    play_until(scenario, |game, _| (game.actions() == actions).then_some(())).0
}

fn units(game: &AnyGame) -> Vec<Piece> {
    let mut pieces = game.pieces(Viewer::Umpire, EN);
    pieces.retain(|piece| {
        piece.pose.is_some() && matches!(piece.kind, PieceKind::Unit | PieceKind::Figure) && !piece.hidden
    });
    pieces
}

#[test]
fn a_piece_can_act_if_and_only_if_it_has_an_option() {
    for scenario in SCENARIOS {
        let game = after(scenario, 25);
        let side = game.status().side().unwrap();
        let pieces = game.pieces(side.into(), EN);
        let able = Vec::from_iter(pieces.iter().filter(|piece| piece.can_act == Some(true)));
        assert!(able.iter().all(|piece| piece.side == side), "{scenario}");
        for piece in pieces.iter().step_by(pieces.len() / 5).chain(able.first().copied()) {
            let options = game.options_of(side, piece.id, EN);
            assert_eq!(!options.is_empty(), piece.can_act == Some(true), "{scenario}: {}", piece.name);
            assert!(options.iter().all(|option| option.pieces.contains(&piece.id)));
        }
        let enemy = game.pieces((!side).into(), EN);
        assert!(enemy.iter().all(|piece| piece.can_act == (piece.side != side).then_some(false)));
    }
}

#[test]
fn a_shot_is_an_option_a_gesture_a_fight_and_a_situation_with_the_same_odds() {
    for scenario in SCENARIOS {
        let (game, side, shot) = play_until(scenario, |game, side| {
            let options = (game.actions() % 3 == 0).then(|| game.options(side, EN))?;
            options.into_iter().find(|option| matches!(option.action.verb(), Some("fire" | "shoot")))
        });
        let odds = game.preview(side, &shot.action, EN).unwrap();
        let fights = game.check(side, &Json::from(&*shot.order), EN).unwrap().fights;
        assert!(odds.is_some() && fights[0].odds == odds, "{scenario}: {}", shot.order);

        let all = units(&game);
        let of = |side| {
            let is_in =
                |unit: &&Piece| fights[0].pieces.iter().any(|&id| id == unit.id || Some(id) == unit.parent);
            Vec::from_iter(all.iter().filter(is_in).filter(|unit| unit.side == side).map(|unit| unit.id))
        };
        let pairs = Vec::from_iter(
            of(side).into_iter().flat_map(|own| of(!side).into_iter().map(move |it| [own, it])),
        );
        let means_it = |&[own, enemy]: &[UnitId; 2]| {
            game.intend(side, own, Pointed::Unit(enemy), EN)
                .iter()
                .any(|it| it.action.verb() == shot.action.verb())
        };
        assert!(pairs.iter().any(means_it), "{scenario}: {}", shot.order);

        let asked =
            pairs.iter().find_map(|&pair| game.situation(side.into(), Combat::Fire, pair, EN).ok()).unwrap();
        let file = Document::parse("situation", asked.file.to_string()).unwrap();
        let again = Registry::standard().situation(&file, None).unwrap().odds(EN).unwrap();
        assert_eq!(again.outcomes, asked.odds.outcomes, "{scenario}");
    }
}

#[test]
fn a_drop_on_an_enemy_s_own_pose_is_the_charge() {
    for scenario in SCENARIOS {
        let (game, side, (own, enemy)) = play_until(scenario, |game, side| {
            let bot = game
                .bot_choice(BotKind::Greedy, 1)
                .filter(|it| matches!(it.verb(), Some("charge" | "assault")))?;
            let fight = game.check(side, &bot, EN).ok()?.fights.into_iter().next()?;
            let all = game.pieces(side.into(), EN);
            let of = |side| all.iter().find(|it| it.side == side && fight.pieces.contains(&it.id)).cloned();
            of(side).zip(of(!side))
        });
        // A group is at the middle of its figures, where there may be none.
        let group = game
            .pieces(side.into(), EN)
            .into_iter()
            .find(|it| it.kind == PieceKind::Group && Some(it.id) == enemy.parent);
        let dragged = game.drag(side, &[own.id], group.unwrap_or(enemy).pose.unwrap().at, None, EN).unwrap();
        assert!(
            matches!(dragged.choice.action.verb(), Some("charge" | "assault")),
            "{scenario}: {}",
            dragged.choice.order
        );
    }
}

#[test]
fn figures_are_foreseen_facing_as_they_are_deployed() {
    let (game, side, mut action) = play_until("quiberon-village", |game, side| {
        let action: Value = game.options(side, EN)[0].action.to()?;
        (action["action"] == "deploy" && action["hidden"] == false).then_some(action)
    });
    action["facing"] = 46.into();
    let tracks = game.check(side, &action.to_string().parse().unwrap(), EN).unwrap().tracks;
    assert!(!tracks.is_empty() && tracks.iter().all(|track| track.path[0].facing == 46), "{tracks:?}");
}

#[test]
fn an_action_may_name_its_pieces() {
    let (game, side, option) = play_until("swedes-and-poles", |game, side| {
        game.options(side, EN).into_iter().find(|option| option.action.verb() == Some("move"))
    });
    let mut action: Value = option.action.to().unwrap();
    let names = option.pieces.iter().map(|&piece| game.names().unit(piece).unwrap().to_uppercase());
    action["units"] = names.collect();
    let read = |action: &Value| game.read(&action.to_string().parse().unwrap(), EN);
    assert_eq!(read(&action), Ok(option));
    action["units"] = json!(["nobody"]);
    assert!(read(&action).unwrap_err().to_string().contains("`nobody` is not the name of one piece"));

    let misread = game.check(side, &Json::from("#0 avancer de loin"), EN).unwrap_err();
    let told: Value = misread.to_json(Language::French).to().unwrap();
    assert_eq!(told["error"]["text"], "à `loin`, il faut un nombre tel que 2,5");
    assert_eq!(
        (&told["error"]["kind"], &told["error"]["problems"][0]["column"]),
        (&json!("input"), &json!(15))
    );
}

#[test]
fn an_amended_game_says_so_saves_and_rewinds() {
    for scenario in SCENARIOS {
        let mut game = after(scenario, 30);
        let (before, all) = (game.clone(), units(&game));
        let (unit, other) = (&all[all.len() - 1], &all[all.len() - 2]);
        let refusal =
            game.amend(Amendment::of(unit.id, Change::default().pose(other.pose.unwrap()))).unwrap_err();
        assert_eq!((refusal.rule.id(), game.digest()), ("scenario.umpire", before.digest()), "{scenario}");

        game.amend(Amendment::of(unit.id, Change::default().present(false))).unwrap();
        assert_eq!((game.actions(), units(&game).len()), (31, all.len() - 1), "{scenario}");
        for side in Side::BOTH {
            let told = &game.events(side.into(), 30, EN)[0];
            assert_eq!((told.event.verb(), &told.pieces[..]), (Some("amended"), &[unit.id][..]));
        }
        (0..10).for_each(|_| game.let_bot_act(BotKind::Random, 1));
        let mut game = open(&game.save().unwrap());
        assert_eq!(game.mismatch(), None, "{scenario}");
        game.concede(Side::First).unwrap();
        assert!(game.status_text(EN).ends_with("(amended by the umpire)"));

        assert!(game.rewind(43).is_err());
        game.rewind(30).unwrap();
        assert_eq!(
            (game.digest(), game.events(Viewer::Umpire, 0, EN)),
            (before.digest(), before.events(Viewer::Umpire, 0, EN))
        );
    }
}

#[test]
fn a_position_is_a_scenario_that_starts_where_the_game_stands() {
    for scenario in SCENARIOS {
        let game = after(scenario, 60);
        let mut again = open(&game.position().unwrap());
        assert_eq!((again.actions(), again.digest()), (0, game.digest()), "{scenario}");
        (0..5).for_each(|_| again.let_bot_act(BotKind::Random, 1));
        let save = Document::parse("save", again.save().unwrap().to_string()).unwrap();
        assert_eq!(Registry::standard().replay(&save).unwrap().digest(), again.digest());
    }
    let mut file: Value = start("crossroads").position().unwrap().to().unwrap();
    file["position"]["pieces"].as_array_mut().unwrap().swap(0, 1);
    let error =
        Registry::standard().game(&Document::parse("file", file.to_string()).unwrap(), None, 1).unwrap_err();
    assert!(error.to_string().contains("position.pieces[0].id"), "{error}");
}

#[test]
fn a_game_gives_back_its_own_type_alone() {
    assert_eq!(after("crossroads", 3).typed::<HexBattle>().map(|game| game.history().len()), Some(3));
    assert!(start("sunken-lane").typed::<HexBattle>().is_none());
}

#[test]
fn wild_pieces_and_places_never_panic() {
    const LENGTHS: [i32; 7] = [i32::MIN, -1, 0, 4321, 15_000, 60_000, i32::MAX];
    for sample in Registry::standard().samples().filter(|sample| sample.kind == SampleKind::Scenario) {
        let (mut game, mut luck) = (start(sample.name), 1u64);
        // Every number that has a name, one beyond them, and the last of all.
        let ids = Vec::from_iter((0..=game.names().all().count() as u16).chain([u16::MAX]).map(UnitId));
        let mut pick = |count: usize| {
            luck = luck.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (luck >> 33) as usize % count
        };
        while let Some(side) = game.status().side().filter(|_| game.actions() < 150) {
            let [unit, other] = [(); 2].map(|()| ids[pick(ids.len())]);
            let [x, y, facing] = [(); 3].map(|()| LENGTHS[pick(LENGTHS.len())]);
            for pieces in [&[unit][..], &[unit, other], &[unit, unit], &[]] {
                let dragged = game.drag(side, pieces, [x, y], Some(facing), EN);
                assert!(matches!(dragged, Ok(_) | Err(Error::Refused(_))), "{dragged:?}");
            }
            for at in [Pointed::Place([x, y]), Pointed::Unit(unit), Pointed::Unit(other)] {
                for meaning in game.intend(side, unit, at, EN) {
                    let ruling = game.check(side, &meaning.action, EN);
                    assert!(matches!(ruling, Ok(_) | Err(Error::Refused(_))), "{meaning:?}: {ruling:?}");
                }
            }
            let asked =
                game.situation(side.into(), [Combat::Fire, Combat::Melee][pick(2)], [unit, other], EN);
            assert!(matches!(asked, Ok(_) | Err(Error::Refused(_))), "{asked:?}");
            if game.actions() % 10 == 0 {
                _ = game
                    .clone()
                    .amend(Amendment::of(unit, Change::default().pose(Stance { at: [x, y], facing })));
            }
            game.let_bot_act(BotKind::Random, 1);
        }
    }
}
