//! Two copies of a history, and what becomes of them.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::memory::Memory;
use super::{builtin, live, play_defaults, played, wayward_answers};
use crate::app::live_game::Reply;
use crate::app::{LiveGame, PastGame, Setup};
use crate::engine::chance::{Dice, Seed, Stream};
use crate::play::{Scenario, Session};
use crate::progress::daily::Dailies;
use crate::progress::ladder::{Ladder, Medal};
use crate::store::backup::{Backup, Records};
use crate::store::brief::Brief;
use crate::store::storage::{Place, Shelf};
use crate::store::{Restore, Score, World};

/// A browser, whose clock stands at some minute.
pub(super) struct Device {
    pub memory: Rc<Memory>,
    pub world: World,
}

impl Device {
    pub fn new(number: u64) -> Self {
        let memory = Rc::<Memory>::default();
        memory.numbers_drawn.set(number << 40);
        Self { world: memory.tab(), memory }
    }

    fn at(&self, minute: i64) -> &World {
        self.memory.milliseconds_passed.set(minute * 60_000);
        &self.world
    }

    pub fn backup(&self) -> String {
        self.world.archive.back_up(Records::Brief, &[]).to_text()
    }

    pub fn restore(&self, backup: &str) -> String {
        let mut restore = Restore::new(&self.world.archive, Backup::parse(backup).unwrap());
        while !restore.is_over() {
            restore.step();
        }
        restore.to_string()
    }

    fn daily(&self, minute: i64) -> LiveGame {
        self.at(minute).daily(&builtin("peasants"), self.world.today(), Setup::default()).unwrap()
    }

    fn resume(&self) -> LiveGame {
        self.world.resume(&self.world.archive.game_to_continue().0.unwrap().0).unwrap()
    }

    fn finish(&self, mut game: LiveGame) -> Session {
        play_defaults(&mut game, usize::MAX);
        PastGame::of(&self.world, &game).review().unwrap();
        game.session().clone()
    }

    fn scores(&self) -> Vec<Score> {
        self.world.archive.scores().0
    }

    fn games(&self) -> Vec<String> {
        let archive = &self.world.archive;
        let mut games = Vec::from_iter(archive.places().iter().map(|place| {
            let mut game = archive.load(place).unwrap();
            game.meta.practice.sort();
            game.to_record()
        }));
        games.sort();
        games
    }

    /// All that is shown of the past, beside the games.
    fn standing(&self) -> String {
        let (scores, calendar) = (self.scores(), self.world.calendar(&Dailies::Of(builtin("peasants"))));
        let medals = Vec::from_iter(Ladder::new(&self.world, &scores).rungs.iter().map(|rung| rung.medal));
        format!("{:#?}", (scores, medals, calendar.streak, calendar.results))
    }
}

fn submit(game: &mut LiveGame, answers: &[i64]) {
    assert!(game.submit(answers) == Reply::Played || game.insist() == Reply::Played);
}

fn exchange(devices: [&Device; 2]) {
    let backups = devices.map(Device::backup);
    devices.iter().zip(backups.iter().rev()).for_each(|(device, backup)| drop(device.restore(backup)));
}

/// Plays a little of a new game, the daily or an unfinished one.
fn play_at_random(device: &Device, dice: &mut Dice) {
    let (world, unfinished) = (&device.world, Vec::from_iter(device.world.archive.shelved(Shelf::Playing).flatten()));
    let mut game = match dice.roll(0, 3) {
        0 => world.daily(&builtin("peasants"), world.today(), Setup::default()).unwrap(),
        2.. if !unfinished.is_empty() => {
            world.resume(&unfinished[dice.roll(0, unfinished.len() as i64 - 1) as usize].0).unwrap()
        }
        _ => live(world, "peasants", &dice.roll(1, 5).to_string()),
    };
    if dice.happens(15) {
        game.hint(&[]).unwrap();
    }
    for _ in 0..dice.roll(1, 5) {
        if !game.session().is_over() {
            let answers = wayward_answers(game.session(), dice, 8);
            submit(&mut game, &answers);
        }
    }
    if dice.happens(10) {
        game.resign();
    }
    if game.session().is_over() && dice.happens(70) {
        PastGame::of(world, &game).review().unwrap();
    }
}

fn restore_until_killed(device: &Device, backup: &str, dice: &mut Dice) {
    device.memory.writes_left.set(Some(dice.roll(0, 14) as usize));
    device.restore(backup);
    device.memory.writes_left.set(None);
}

#[test]
fn three_devices_agree_however_their_backups_are_merged() {
    let mut forks = 0;
    for seed in 0..40 {
        let (devices, mut backups) = ([1, 2, 3].map(Device::new), Vec::new());
        let dice = &mut Seed::new(&seed.to_string()).dice(Stream::Player, 0);
        for minute in 0..45 {
            devices.iter().for_each(|device| device.memory.days_passed.set(minute / 15));
            let device = &devices[dice.roll(0, 2) as usize];
            let places = device.at(minute).archive.places();
            let old = backups.get(dice.roll(0, backups.len() as i64) as usize).cloned().unwrap_or(device.backup());
            match dice.roll(0, 11) {
                0 | 1 => backups.push(device.backup()),
                2 | 3 => drop(device.restore(&old)),
                4 => restore_until_killed(device, &old, dice),
                5 => drop(device.world.archive.delete(&places[..places.len().min(1)])),
                _ => play_at_random(device, dice),
            }
        }
        for _ in 0..2 {
            let (first, stride) = (dice.roll(0, 8) as usize, [1, 2, 4, 5, 7, 8][dice.roll(0, 5) as usize]);
            for pair in (0..9).map(|step| (first + step * stride) % 9) {
                let (to, backup) = (&devices[pair / 3], devices[pair % 3].backup());
                restore_until_killed(to, &backup, dice);
                to.restore(&backup);
            }
        }
        for other in &devices[1..] {
            assert_eq!(other.games(), devices[0].games(), "seed {seed}");
            assert_eq!(other.standing(), devices[0].standing(), "seed {seed}");
            assert!(other.restore(&devices[0].backup()).starts_with("Restored 0 games"), "seed {seed}");
        }
        let mut counted = BTreeMap::new();
        for score in devices[0].scores().into_iter().filter(|score| !score.practice) {
            assert_eq!(counted.insert(score.seed.clone(), score), None, "seed {seed}");
        }
        forks +=
            devices[0].memory.keys.borrow().keys().filter(|key| key.contains("written/") && key.len() > 55).count();
    }
    assert!(forks > 10, "only {forks} games went two ways");
}

#[test]
fn of_one_daily_on_two_devices_the_first_begun_counts() {
    let (phone, laptop) = (Device::new(1), Device::new(2));
    let mut first = phone.daily(0);
    submit(&mut first, &[1_000, 500]);
    let second = laptop.finish(laptop.daily(5));
    phone.at(10);
    let first = phone.finish(first);
    exchange([&phone, &laptop]);
    for device in [&phone, &laptop] {
        let counted = Vec::from_iter(device.scores().into_iter().filter(|score| !score.practice));
        assert_eq!(Vec::from_iter(counted.iter().map(|score| &score.started)), [&first.meta.started]);
        assert_eq!(
            Vec::from_iter(device.world.calendar(&Dailies::Of(first.scenario().clone())).results.into_values()),
            counted
        );
        assert!(device.world.archive.with_standing(second.clone()).is_practice());
    }
}

#[test]
fn a_restore_that_is_killed_anywhere_loses_no_accuracy() {
    let old = Device::new(1);
    (0..30).for_each(|seed| drop(old.finish(live(&old.world, "peasants", &seed.to_string()))));
    for writes in (0..75).step_by(3) {
        let new = Device::new(2);
        new.memory.writes_left.set(Some(writes));
        new.restore(&old.backup());
        new.memory.writes_left.set(None);
        new.restore(&old.backup());
        assert_eq!((new.scores(), new.games()), (old.scores(), old.games()));
    }
}

#[test]
fn a_deleted_game_comes_back_with_its_medal() {
    let (device, advisor) = (Device::new(1), super::solution(&builtin("peasants")).unwrap());
    let mut game = live(&device.world, "peasants", "1");
    while let Some((orders, _)) = game.session().advise(&advisor).filter(|_| !game.session().is_over()) {
        submit(&mut game, &["feed", "plant"].map(|order| orders[order].as_i64().unwrap()));
    }
    let (game, backup) = (device.finish(game), device.backup());
    for by_record in [false, true] {
        device.world.archive.delete(&device.world.archive.places());
        if by_record {
            drop(device.world.archive.adopt(game.clone()))
        } else {
            drop(device.restore(&backup))
        }
        assert_eq!(Vec::from_iter(device.scores().iter().map(Medal::of)), [Some(Medal::Gold)]);
        assert_eq!(device.games(), [game.to_record()]);
    }
}

#[test]
fn an_earlier_copy_of_a_deleted_game_cannot_change_its_score() {
    let device = Device::new(1);
    play_defaults(&mut live(&device.world, "peasants", "1"), 2);
    let backup = device.backup();
    let score = device.finish(device.resume()).score().unwrap();
    device.world.archive.delete(&device.world.archive.places());
    device.restore(&backup);
    device.resume().resign();
    assert_eq!(
        Vec::from_iter(device.scores().iter().map(|own| (own.score, own.practice))),
        [(score, false), (0, true)]
    );
}

#[test]
fn old_games_are_restored_behind_new_ones() {
    let (old, new) = (Device::new(1), Device::new(2));
    new.memory.days_passed.set(365);
    for (device, seed) in [(&old, "old"), (&new, "new")] {
        play_defaults(&mut live(&device.world, "peasants", seed), 1);
    }
    new.memory.days_passed.set(366);
    assert_eq!(new.restore(&old.backup()), "Restored 1 game.");
    assert_eq!(new.restore(&new.backup()), "Restored 0 games; 2 were here already.");
    assert_eq!(new.world.archive.load(&new.world.archive.last().unwrap()).unwrap().meta.seed, "new");
    assert_eq!(new.resume().session().meta.seed, "new");
}

#[test]
fn a_game_finished_in_two_ways_stays_two() {
    let (one, other) = (Device::new(1), Device::new(2));
    play_defaults(&mut live(&one.world, "peasants", "1"), 2);
    other.restore(&one.backup());
    one.at(1);
    one.resume().resign();
    other.at(2);
    other.finish(other.resume());
    (0..3).for_each(|_| exchange([&one, &other]));
    for device in [one, other] {
        let scores = device.scores();
        assert_eq!(
            Vec::from_iter(scores.iter().map(|score| (score.won, score.practice))),
            [(false, false), (true, true)]
        );
        assert_eq!(device.games().len(), 2);
        for score in scores {
            assert_eq!(device.world.archive.game_of(&score).unwrap().1.score(), Some(score.score));
        }
    }
}

#[test]
fn a_backup_names_the_record_that_it_cannot_read() {
    let device = Device::new(1);
    device.memory.keys.borrow_mut().insert("granary/1/finished/peasants-1.json".into(), "?".into());
    let left_out = device.world.archive.back_up(Records::Brief, &[]).left_out;
    assert_eq!(left_out, ["the record peasants-1.json cannot be read: it is damaged"]);
}

#[test]
fn a_second_restore_waits_for_the_first() {
    let ((_, world), old) = (Memory::world(), Device::new(1));
    (0..30).for_each(|seed| play_defaults(&mut live(&old.world, "peasants", &seed.to_string()), 1));
    let [mut first, mut second] = [(); 2].map(|()| Restore::new(&world.archive, Backup::parse(&old.backup()).unwrap()));
    for _ in 0..2 {
        first.step();
        second.step();
        assert!(second.is_waiting());
    }
    assert_eq!(first.to_string(), "Restored 30 games.");
    drop(first);
    (0..2).for_each(|_| second.step());
    assert_eq!(second.to_string(), "Restored 0 games; 30 were here already.");
}

#[test]
fn a_brief_record_gives_back_the_whole_one() {
    let own = Scenario::from_toml("mine", "base = 'seasons'\nstart.food = 70").unwrap();
    for (scenario, seed) in
        super::scenarios().into_iter().chain([own]).flat_map(|own| (0..12).map(move |n| (own.clone(), n)))
    {
        let mut game = played(&scenario, &seed.to_string(), 3 * seed, 10);
        game.meta.id = Some(game.id());
        (0..seed % 3).for_each(|_| _ = game.play.undo());
        let brief = Brief::of(&game).unwrap();
        let open = |text: &str| Brief::open(text, |_| brief.settings.clone().map(|(_, settings)| settings));
        assert_eq!(open(&brief.text).unwrap().to_record(), game.to_record());
        assert!(open(&brief.text[..brief.text.len() - 4]).is_err());
    }
}

#[test]
fn a_game_from_a_set_position_is_stored_whole() {
    let (device, start) = (Device::new(1), played(&builtin("peasants"), "1", 2, 0).state());
    let game = Session::from_state(&builtin("peasants"), "1", Some(&start)).unwrap();
    let name = device.world.archive.adopt(game).unwrap();
    assert_eq!(device.world.archive.load(&Place::Stored(Shelf::Playing, name)).unwrap().state(), start);
}
