use std::thread;

use crossterm::event::KeyCode;
use proptest::prelude::*;
use proptest::sample::select;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::full_screen::FullScreen;
use super::keys::Input;
use super::theme::Theme;
use crate::app::Start;
use crate::front::terminal::cli::{Options, ThemeName};
use crate::front::terminal::environment::Environment;
use crate::front::terminal::tests::{in_memory, new_game};
use crate::games::testing::seeded;
use crate::play::Scenario;
use crate::progress::puzzles::PuzzleRun;

const SIZES: [(u16, u16); 3] = [(60, 18), (80, 24), (120, 40)];

/// The full screen without a terminal. It keeps pictures of itself at each of the [`SIZES`].
pub struct Tour {
    app: FullScreen,
    albums: [String; 3],
}

impl Tour {
    pub fn new(env: &Environment, start: Start) -> Self {
        Self {
            app: FullScreen::new(env, Theme::choose(&env.options, Default::default(), |_| String::new()), start),
            albums: Default::default(),
        }
    }

    /// `\n` is Enter, `\t` Tab, `↓` and `↑` arrows, `⌦` Delete, `⇱` Home and `⎋` Esc. After each key, whatever it started is left to finish.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.app.handle(Input::Key(match key {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '↓' => KeyCode::Down,
                '↑' => KeyCode::Up,
                '⌦' => KeyCode::Delete,
                '⇱' => KeyCode::Home,
                '⎋' => KeyCode::Esc,
                letter => KeyCode::Char(letter),
            }));
            while let Some(pace) = self.app.pace() {
                thread::sleep(pace);
                self.app.tick();
            }
        }
        self
    }

    fn frame(&mut self, (width, height): (u16, u16)) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.app.draw(&mut buffer);
        buffer
    }

    fn text(&mut self, size: (u16, u16)) -> String {
        let frame = self.frame(size);
        let rows = frame.content.chunks(size.0.into());
        let text =
            rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n");
        text.collect()
    }

    pub fn shows(&mut self, words: &str) -> bool {
        self.text(SIZES[1]).contains(words)
    }

    fn click(&mut self, words: &str) {
        let text = self.text(SIZES[1]);
        let found = (0..).zip(text.lines()).find_map(|(y, row)| Some((row[..row.find(words)?].chars().count(), y)));
        self.app.click(found.map(|(x, y)| Position::new(x as u16, y)).unwrap());
    }

    fn keep(&mut self, title: &str) -> &mut Self {
        for (album, size) in SIZES.into_iter().enumerate() {
            let text = self.text(size);
            self.albums[album] += &format!("# {title}\n{text}\n");
        }
        self
    }

    fn play_out(&mut self, keys_a_turn: &str) -> &mut Self {
        while !self.shows("The verdict") {
            self.press(keys_a_turn);
        }
        self
    }

    fn assert_snapshots(&self, name: &str) {
        for (album, (width, height)) in self.albums.iter().zip(SIZES) {
            insta::assert_snapshot!(format!("{name}-{width}x{height}"), album);
        }
    }
}

#[test]
fn seasons_screens() {
    let (_, env) = in_memory();
    let mut tour = Tour::new(&env, new_game(&env, "seasons", "2"));
    tour.keep("Opening").press("\n").keep("An offer").press("2").keep("A building, looked at").press("i").keep("Hint");
    tour.press("\n\n").keep("An event").press("i\n\n").keep("A quiet morning");
    tour.press(&"i\n\n".repeat(13)).keep("The last offer").press(&"i\n\n".repeat(4)).keep("Winter");
    tour.press(&"i\n\n".repeat(5)).keep("Ending").press("v").keep("Review").press("⎋+").keep("The next level");
    tour.assert_snapshots("seasons");
}

#[test]
fn every_morning_of_seasons_is_complete_at_80_columns_and_playable_at_60() {
    let mut pictures = 0;
    for seed in 0..6 {
        let (_, env) = in_memory();
        let mut tour = Tour::new(&env, new_game(&env, "seasons", &seed.to_string()));
        tour.press("\n");
        while !tour.shows("The verdict") {
            let [small, normal] = [SIZES[0], SIZES[1]].map(|size| tour.text(size));
            let always = ["traveller", "Workers", "verrun"];
            let tells_of_winter = |screen: &str| screen.contains("; you have ") || screen.contains("no need to store");
            assert!(tells_of_winter(&small) && tells_of_winter(&normal), "{small}{normal}");
            assert!(always.iter().all(|words| small.contains(words) && normal.contains(words)), "{small}{normal}");
            // It gives way to a long story.
            pictures += usize::from(normal.contains("▟██▙"));
            if tour.press("i\n\n").shows("Are you sure?") {
                tour.press("y");
            }
        }
    }
    assert!(pictures > 6 * 24 * 2 / 3, "{pictures}");
}

#[test]
fn cards_are_chosen_by_arrows_numbers_and_clicks() {
    let (_, env) = in_memory();
    let mut tour = Tour::new(&env, new_game(&env, "seasons", "42"));
    let before = tour.press("\n").text(SIZES[1]);
    assert!(tour.press("↓").shows("> 1 ") && tour.press("↓↓↓").text(SIZES[1]) == before);
    assert!(tour.shows("> 4 Build nothing") && tour.press("↓↓").shows("> 2 ") && tour.text(SIZES[1]) != before);
    assert!(tour.press("\n").shows("Food in sun") && tour.press("1").shows("> 1 To the fields"));
    assert!(tour.press("\t").shows("● 1 To the fields") && tour.shows("> Recruits") && tour.shows("Day 1 of"));
    tour.press("⎋⎋").click("  3 ");
    assert!(tour.shows("> 3 ") && tour.press("\n\n").shows("Day 2 of"));
}

#[test]
fn village_screens() {
    let (_, env) = in_memory();
    let mut tour = Tour::new(&env, new_game(&env, "village", "42"));
    tour.keep("Opening").press("\n").keep("First morning").press("12").keep("An order that does not fit");
    tour.press("⎋f\nf\nf\nf\nf\n").keep("A later morning").press("↓↓max\n\n").keep("Danger");
    tour.press("n⌦↑↑r").keep("Standing orders").press("\n").keep("Standing orders have stopped");
    tour.press("i").keep("Hint").press("⎋l").keep("Record").press("⎋g").keep("Rules").press("⎋?").keep("Help");
    tour.press("⎋").play_out("f\n").keep("Ending").press("v").keep("Review");
    tour.assert_snapshots("village");
}

#[test]
fn hammurabi_screens() {
    let (_, env) = in_memory();
    let mut tour = Tour::new(&env, new_game(&env, "hammurabi", "42"));
    tour.keep("Opening").press("\n\n\n\n").keep("A year").press("↓half\n\n").keep("Danger");
    tour.press("n↑⌦↑\n\n\n\n\n\n").keep("The last year").press("i").keep("Hint");
    tour.press("\n\n").keep("Ending").press("v").keep("Review").press("p↓↓").keep("Replay");
    tour.assert_snapshots("hammurabi");
}

#[test]
fn peasants_screens_and_the_menus() {
    let (memory, env) = in_memory();
    let mut tour = Tour::new(&env, Start::Menu);
    memory.numbers_drawn.set(42);
    tour.keep("First start").press("\n↓↓↓").keep("Tutorials").press("\n\n").keep("A lesson");
    tour.press("⎋").click("The five lands");
    tour.keep("The lands").press("⎋").click("The classics");
    tour.press(&"↓".repeat(8)).keep("New game").press("\n\n\n").keep("A year").press("⎋").keep("Title");
    tour.press("\n").play_out("\n").keep("Ending").press("v").keep("Review");
    tour.press("⎋⎋").click("Ladder");
    tour.keep("Ladder").press("⎋j\n").keep("Scores").press("⎋j\n").keep("Calendar");
    tour.press("⎋j\n").keep("Saved games").press("d").keep("Deleting").press("n⎋j\n").keep("Settings");
    tour.press("⎋").click("The classics");
    memory.numbers_drawn.set(42);
    tour.press("t").press(&"↓".repeat(8)).press("\n\n↓0\n\n").keep("The tutor");
    tour.assert_snapshots("peasants");
}

#[test]
fn a_new_game_plays_on_the_full_screen() {
    let (_, env) = in_memory();
    let mut tour = Tour::new(&env, new_game(&env, "orchard", "1"));
    assert!(tour.press("\n2").shows("Straw") && tour.press("7\n").shows("That does not fit"));
    assert!(tour.press("5\ni").shows("This game has no advisor."));
    assert!(tour.play_out("\n").press("v").shows("This game has no advisor."));
}

#[test]
fn a_paste_cannot_end_a_turn_and_a_key_that_skips_an_animation_gives_no_order() {
    let (_, env) = in_memory();
    let mut tour =
        Tour::new(&Environment { options: Options::default(), ..env.clone() }, new_game(&env, "peasants", "1"));
    tour.press("\n").app.handle(Input::Paste("1,000\n\n\n\n".into()));
    assert!(tour.shows("Year 1 of 5") && tour.shows("1,000_"));
    tour.press("\n");
    (0..2).for_each(|_| tour.app.handle(Input::Key(KeyCode::Enter)));
    assert!(tour.shows("Year 2 of 5") && tour.app.pace().is_none());
}

#[test]
fn caps_lock_leaves_the_keys_working_and_a_stray_letter_stays_out_of_the_field() {
    let (_, env) = in_memory();
    let mut tour = Tour::new(&env, new_game(&env, "peasants", "1"));
    assert!(tour.press("\nZ").shows("There is no key z here") && tour.shows("[ 1,200]"));
    assert!(tour.press("h").shows("Esc drops it") && tour.press("⎋G").shows("The rules of"));
    assert!(tour.press("⎋U").shows("is Caps Lock on?") && tour.press("MAX\n").shows("[ 3,000]"));
    assert!(tour.press("Q").app.farewell.is_some());
}

#[test]
fn an_ending_shows_all_its_keys_and_seen_luck_is_announced_before_the_game() {
    let (_, env) = in_memory();
    let mut tour = Tour::new(&env, new_game(&env, "peasants", "1"));
    assert!(!tour.shows("practice"));
    tour.press("\n").play_out("\n");
    for size in SIZES {
        let text = tour.text(size);
        assert!(
            ["v review", "Esc menu", "l record", "p replay", "e export", "q quit"].iter().all(|key| text.contains(key))
        );
    }
    assert!(tour.press("s").shows("A new game") && tour.shows("This is a practice game, since its seed was played"));
}

#[test]
fn the_review_keeps_the_better_orders_back_until_asked() {
    let (_, env) = in_memory();
    let mut tour = Tour::new(&env, new_game(&env, "peasants", "1"));
    tour.press("\n↓500\n\n").play_out("\n").press("v");
    assert!(tour.shows("Press t to try it again") && !tour.shows("Better:"));
    assert!(tour.press("a").shows("Better: feed 1,200, plant 900."));
}

#[test]
fn a_lessons_correction_ends_with_its_turn() {
    let (_, env) = in_memory();
    let lesson = env.world.tutorial(&Scenario::builtin("village").unwrap()).unwrap();
    let mut tour = Tour::new(&env, Start::Game(Box::new(lesson)));
    assert!(tour.press("\n\n").shows("Not quite"));
    assert!(tour.press("5\n\n").shows("Lesson 2") && !tour.shows("Not quite"));
}

#[test]
fn the_mouse_picks_fields_and_keys() {
    let (_, env) = in_memory();
    let mut tour = Tour::new(&env, new_game(&env, "peasants", "1"));
    tour.press("\n").click("Plant");
    assert!(tour.shows("> Plant"));
    tour.click("end turn");
    assert!(tour.shows("Year 2 of 5"));
}

#[test]
fn a_small_terminal_is_asked_for_room_and_takes_no_orders() {
    let (_, env) = in_memory();
    let mut tour = Tour::new(&env, new_game(&env, "peasants", "1"));
    assert!(tour.press("\n").text((59, 18)).contains("60 by 18"));
    assert!(tour.press("\n\n").shows("Year 1 of 5"));
}

#[test]
fn colours_follow_the_terminal() {
    let colours = |variables: &[(&str, &str)]| {
        let value = |name: &str| variables.iter().find(|pair| pair.0 == name).map_or("", |pair| pair.1).to_owned();
        Theme::choose(&Options::default(), Default::default(), value).colours
    };
    assert!(colours(&[("GRANARY_THEME", "Dark")]) == Some(ThemeName::Dark));
    assert!(colours(&[("TERM", "linux")]) == Some(ThemeName::Sixteen));
    assert!(colours(&[("TERM", "xterm-256color"), ("COLORFGBG", "0;15")]) == Some(ThemeName::Light));
    assert!(colours(&[("TERM", "xterm-256color"), ("NO_COLOR", "1")]).is_none());
}

#[derive(Clone, Debug)]
enum Event {
    Input(Input),
    Click(u16, u16),
    Resize(u16, u16),
    Tick,
}

fn events() -> impl Strategy<Value = Event> {
    use KeyCode::*;
    let keys = select(vec![Up, Down, Left, Right, PageUp, PageDown, Home, End, Tab, BackTab, Delete, Backspace, Esc]);
    // Not `e`, which would export into the current folder.
    let letters = select(Vec::from_iter("fffiiruUlgvtpnsyxjdc?0159-,%k 麦".chars())).prop_map(Char);
    prop_oneof![
        10 => Just(Event::Input(Input::Key(Enter))),
        14 => prop_oneof![keys, letters].prop_map(|code| Event::Input(Input::Key(code))),
        1 => any::<String>().prop_map(|text| Event::Input(Input::Paste(text))),
        1 => (0..130_u16, 0..16_u16).prop_map(|(x, y)| Event::Click(x, y)),
        3 => (60..160_u16, 18..64_u16).prop_map(|(width, height)| Event::Resize(width, height)),
        1 => prop_oneof![(0..70_u16, 0..20_u16), (0..=500_u16, 0..=200_u16)].prop_map(|(x, y)| Event::Resize(x, y)),
        4 => Just(Event::Tick),
    ]
}

#[test]
fn random_keys_and_sizes_never_panic_and_keep_to_the_theme() {
    press_random_keys(8);
}

#[test]
#[ignore = "slow"]
fn many_random_keys_never_panic() {
    press_random_keys(40);
}

fn press_random_keys(cases: u32) {
    let (_, env) = in_memory();
    let games = Vec::from_iter(Scenario::tutorial_names().chain(["orchard"]));
    proptest!(seeded(cases), |(game in select(games), bare: bool, events in prop::collection::vec(events(), 250))| {
        let options = Options { ascii: bare, no_animation: bare, ..Options::default() };
        let (mut tour, mut size) = (Tour::new(&Environment { options, ..env.clone() }, new_game(&env, game, "keys")), SIZES[1]);
        for event in events {
            match event {
                Event::Input(Input::Paste(_) | Input::Key(KeyCode::Char('麦'))) if bare => {}
                Event::Input(input) => tour.app.handle(input),
                Event::Click(x, y) => tour.app.click(Position::new(x, y)),
                Event::Resize(width, height) => size = (width, height),
                Event::Tick => tour.app.tick(),
            }
            // As `NO_COLOR` would, even after the settings have chosen a theme.
            tour.app.theme.colours.take_if(|_| bare);
            let fancy = tour.frame(size).content.into_iter().find(|cell| !cell.symbol().is_ascii() || cell.fg != Color::Reset);
            prop_assert!(!bare || fancy.is_none(), "{fancy:?}");
        }
    });
}

#[test]
fn a_daily_and_puzzles_on_the_full_screen() {
    let (_, env) = in_memory();
    let mut tour = Tour::new(&env, Start::Menu);
    tour.press("⇱\n\n\n\nx").keep("Resigning").press("y").keep("A daily's ending").press("c");
    assert!(
        tour.app
            .to_copy
            .as_ref()
            .is_some_and(|text| text.starts_with("Granary daily 2026-03-01, The Valley, level 1\n"))
    );
    assert!(tour.press("⎋⇱\n").shows("Resigned, day 2"));
    tour.app = Tour::new(
        &env,
        Start::Puzzles(Box::new(PuzzleRun::new(&env.world, &Scenario::foremost().unwrap(), Some("1")))),
    )
    .app;
    tour.press(" i").keep("A puzzle");
    while !tour.shows("Not solved") {
        tour.press("\n");
    }
    assert!(tour.keep("Its answer").press("\n").shows("Puzzle 2"));
    tour.assert_snapshots("coming-back");
}

#[test]
fn settings_are_remembered_and_a_deleted_game_is_gone() {
    let (memory, env) = in_memory();
    Tour::new(&env, new_game(&env, "peasants", "1")).press("\n\n⎋jjjjjjjjjjj\n\nZoë Q\nj\n\nj\n");
    let (preferences, _) = env.world.archive.preferences();
    assert_eq!(
        (&*env.setup().name, preferences.theme.to_string(), preferences.animation),
        ("Zoë Q", "light".into(), false)
    );
    let mut tour = Tour::new(&env, Start::Games);
    assert!(tour.press("d\n").shows("2026-03-01") && memory.records().len() == 1);
    assert!(tour.press("dy").shows("No games yet") && memory.records().is_empty());
}
