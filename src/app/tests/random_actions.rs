//! Random use of the flow: offers taken at random, mixed with actions that nothing offers.

use std::collections::HashMap;

use proptest::prelude::*;

use super::memory::Memory;
use super::user::{User, page};
use crate::app::address::{Address, Page};
use crate::app::draft::Entry;
use crate::app::screens::MenuItem;
use crate::app::state::Aside;
use crate::app::{Action, Effect, Medium, Move, PlayedBy, Screen};
use crate::engine::chance::{Dice, Seed, Stream};
use crate::engine::view::Room;
use crate::games::testing::seeded;
use crate::play::Scenario;
use crate::store::World;

const ACTIONS: usize = 120;

fn pick<T: Clone>(dice: &mut Dice, all: &[T]) -> T {
    all[dice.roll(0, all.len() as i64 - 1) as usize].clone()
}

fn any_action(user: &User, dice: &mut Dice, link: &str) -> Action {
    let number = dice.roll(-5, 150);
    let mut offers = user.offers();
    match user.app.screen() {
        Screen::Games(list) => offers.extend(list.offers_for(0)),
        Screen::Menu(menu) => offers.extend([MenuItem::Continue, MenuItem::Games].map(|item| menu.offer(item))),
        _ => {}
    }
    let primary = offers.iter().find(|offer| offer.is_primary);
    let roll = dice.roll(1, 100);
    match () {
        () if roll <= 60 && user.app.pace().is_some_and(|pace| pace != 300) => Action::Tick,
        () if roll <= 30
            && let Some(offer) = primary =>
        {
            offer.action.clone()
        }
        () if roll <= 70 && !offers.is_empty() => pick(dice, &offers).action,
        () if roll <= 80 => {
            let entries = [Entry::Set(number), Entry::Typed("max".into()), Entry::Typed("?".into()), Entry::Default];
            Move::Enter(dice.roll(0, 4) as usize, pick(dice, &entries)).into()
        }
        () if roll <= 90 => {
            let moves = [Move::Submit, Move::Confirm, Move::Stop, Move::Undo, Move::Redo, Move::Adopt(vec![number; 3])];
            pick(dice, &moves).into()
        }
        () => {
            let game = link.split(['=', '&']).nth(1).unwrap_or_default();
            let links = [
                link.into(),
                format!("tutorial={game}"),
                "puzzles=peasants".into(),
                "page=games".into(),
                "page=almanac".into(),
                "race=advisor&scenario=peasants".into(),
                "page=scores".into(),
                "?".into(),
            ];
            let stray = [
                Action::Back,
                Action::Tick,
                Action::Skip,
                Action::Retry,
                Action::PractiseHabit,
                Action::Delete,
                Action::Replay,
                Action::Begin,
            ];
            let others = [Action::Select(number as usize), Action::StorageChanged, Address::Page(Page::Home).into()];
            pick(dice, &[&stray[..], &others, &links.map(Action::Arrive)].concat())
        }
    }
}

/// The answers of every game that is stored or kept, by its record's name.
fn every_game(user: &User, world: &World) -> HashMap<String, Vec<Vec<i64>>> {
    let stored = world.archive.places().into_iter().map(|place| world.archive.load(&place).unwrap());
    let visits = user.app.trail.iter().chain([&user.app.current]).filter_map(|visit| visit.screen.game());
    let kept = visits.chain(&user.app.unsaved).filter(|game| game.is_unsaved()).map(|game| game.session().clone());
    stored.chain(kept).map(|session| (crate::store::record_name(&session), session.play.answers_given())).collect()
}

/// Gives how many turns were played by hand, and by standing orders.
fn use_at_random(medium: Medium, link: &str, seed: u32) -> [usize; 2] {
    let (memory, disk) = Memory::world();
    let world = if medium.is_page() { memory.tab() } else { disk };
    let (mut user, mut dice) =
        (User::on(medium, &memory, world.clone(), link), Seed::new(&seed.to_string()).dice(Stream::Player, 0));
    let (mut played, mut counts) = (HashMap::<String, Vec<Vec<i64>>>::new(), [0, 0]);
    for _ in 0..ACTIONS {
        memory.is_full.update(|is_full| if is_full { dice.happens(80) } else { dice.happens(2) });
        memory.advisor_is_slow.update(|is_slow| if is_slow { dice.happens(70) } else { dice.happens(3) });
        let shown = match user.app.screen() {
            Screen::Turn(turn) => {
                Some((turn.forecast(Room::Large), turn.game().session().clone(), turn.game().is_real_game()))
            }
            _ => None,
        };
        let action = any_action(&user, &mut dice, link);
        let (undoes, deletes) =
            (matches!(action, Action::Turn(Move::Undo | Move::Confirm)), matches!(action, Action::Delete));
        let doomed = match &user.app.aside {
            Some(Aside::Deleting(places, _)) if deletes => places.len(),
            _ => 0,
        };
        user.act(action.clone());
        let by = user
            .app
            .take_effects()
            .into_iter()
            .find_map(|own| if let Effect::Played(by) = own { Some(by) } else { None });
        if let Some((forecast, before, is_real_game)) = shown {
            let (name, now) = (crate::store::record_name(&before), user.app.screen().session());
            let answers = now.map(|session| session.play.answers_given()).unwrap_or_default();
            if let Some(by @ (PlayedBy::Player | PlayedBy::StandingOrders)) = by {
                assert_eq!(answers.len(), before.turns_played() + 1, "{action:?}");
                let real = before.play.forecast(&answers[answers.len() - 1], Room::Large);
                assert_eq!((forecast.brief, forecast.line), (real.brief, real.line), "{action:?}");
                counts[usize::from(by == PlayedBy::StandingOrders)] += 1;
            }
            if is_real_game && (by.is_some() || (undoes && played.contains_key(&name))) {
                played.insert(name, answers);
            }
        }
        if deletes || by.is_none() && user.app.screen().game().is_none() || dice.happens(5) {
            let games = every_game(&user, &world);
            let lost = Vec::from_iter(played.extract_if(|name, answers| games.get(name) != Some(answers)));
            assert!(lost.len() <= doomed, "{action:?} lost {lost:?}");
        }
    }
    counts
}

fn use_many_times(cases: u32) {
    let games = Vec::from_iter(Scenario::tutorial_names());
    let media = prop::sample::select(vec![page(), page(), Medium::FullScreen, Medium::Lines, Medium::Pipe]);
    let counts = std::cell::Cell::new([0, 0]);
    proptest!(seeded(cases), |(medium in media, game in prop::sample::select(games), tutor in 0..4, seed: u32)| {
        let [by_hand, standing] = use_at_random(medium, &format!("scenario={game}&seed={seed}&tutor={tutor}"), seed);
        counts.update(|[hand, orders]| [hand + by_hand, orders + standing]);
    });
    assert!(
        counts.get()[0] > 5 * cases as usize && counts.get()[1] > 0,
        "too few turns were played: {:?}",
        counts.get()
    );
}

#[test]
fn random_actions_never_panic_lose_a_turn_or_play_other_orders_than_were_forecast() {
    use_many_times(24);
}

#[test]
#[ignore = "slow"]
fn nor_do_many_more() {
    use_many_times(100);
}
