//! A month of dailies, to look back on or to play.

use anyhow::Result;
use crossterm::event::KeyCode;
use jiff::ToSpan;
use jiff::civil::Date;

use super::keys::{BACK, Binding, HELP, Input, QUIT, key};
use super::navigation::{Context, Next, Screen};
use super::surface::{Surface, Zone};
use crate::engine::page::{Text, Tone, prose};
use crate::front::terminal::layout::lay_out;
use crate::play::Scenario;
use crate::progress::daily::Calendar;
use crate::progress::pages::calendar;
use crate::progress::pages::calendar::WEEKDAYS;
use crate::store::World;

const DAY_WIDTH: usize = 8;

pub struct CalendarScreen {
    calendar: Calendar,
    selected: Date,
}

impl CalendarScreen {
    pub fn open(world: &World, scenario: &Scenario) -> Box<Self> {
        Box::new(Self { calendar: world.calendar(scenario), selected: world.today() })
    }

    /// A day's number with its mark, and its score.
    fn cell(&self, day: Date) -> [Text; 2] {
        let score = self.calendar.results.get(&day);
        let (mark, tone) = match score {
            Some(score) if score.practice => ('○', Tone::Plain),
            Some(_) => ('●', Tone::Good),
            None if day > self.calendar.today => (' ', Tone::Dim),
            None => (' ', Tone::Plain),
        };
        let number = match day == self.selected {
            true => Tone::Strong.on(format!("[{:>2}]{mark}", day.day())),
            false => tone.on(format!(" {:>2} {mark}", day.day())),
        };
        [number, Tone::Dim.on(score.map(|score| format!("{:>3}", score.score)).unwrap_or_default())]
    }
}

impl Screen for CalendarScreen {
    fn keys(&self) -> Vec<Binding> {
        vec![
            key(KeyCode::Left, "←→↑↓", "day", "choose a day; or click"),
            key(KeyCode::PageUp, "PgUp PgDn", "month", "a month back or on"),
            key(KeyCode::Enter, "Enter", "open", "play that day, or see how it ended"),
            BACK,
            HELP,
            QUIT,
        ]
    }

    fn draw(&mut self, surface: &mut Surface) {
        let title = [Tone::Strong.on("Calendar"), format!(" · {}", self.calendar.scenario.name()).into()];
        let mut zone = surface.frame(&title, &[Tone::Dim.on("● played  ○ practice")]);
        let mut words = vec![
            prose(calendar::day(&self.calendar, self.selected)),
            prose(Tone::Dim.on(calendar::streak(&self.calendar))),
        ];
        words.extend(self.calendar.problems.iter().map(|problem| prose(Tone::Bad.on(problem))));
        let (words, weeks) = (lay_out(&words, zone.width), calendar::weeks(self.selected));
        let mut foot = zone.take_last(1 + words.len());
        surface.divider(&mut foot, "");
        surface.lines(foot, &words);

        let mut month = zone.narrowed(7 * DAY_WIDTH);
        surface.line(month.take(1), &[Tone::Grain.on(self.selected.strftime(" %B %Y").to_string())]);
        surface.line(month.take(1), &WEEKDAYS.map(|name| Tone::Dim.on(format!("{name:DAY_WIDTH$}"))));
        let height = (month.height / weeks.len()).clamp(1, 3);
        for week in weeks {
            let row = month.take(height);
            for (place, day) in week.into_iter().enumerate().filter_map(|(place, day)| Some((place, day?))) {
                let cell = Zone { x: row.x + place * DAY_WIDTH, width: DAY_WIDTH - 1, ..row };
                surface.lines(cell, &self.cell(day).map(|text| vec![text]));
                surface.on_click(cell, Input::Click(day.day() as usize));
            }
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Result<Next> {
        let step = match input {
            Input::Key(KeyCode::Esc) => return Ok(Next::Back),
            Input::Key(KeyCode::Left | KeyCode::Char('h')) => (-1).days(),
            Input::Key(KeyCode::Right | KeyCode::Char('l')) => 1.days(),
            Input::Key(KeyCode::Up | KeyCode::Char('k')) => (-7).days(),
            Input::Key(KeyCode::Down | KeyCode::Char('j')) => 7.days(),
            Input::Key(KeyCode::PageUp) => (-1).months(),
            Input::Key(KeyCode::PageDown) => 1.months(),
            Input::Click(day) if day != self.selected.day() as usize => (day as i8 - self.selected.day()).days(),
            Input::Click(_) | Input::Key(KeyCode::Enter) => {
                let (world, setup) = (&context.env.world, context.setup.clone());
                return Ok(Next::Open(Box::new(world.daily_or_its_ending(
                    &self.calendar.scenario,
                    self.selected,
                    setup,
                )?)));
            }
            _ => 0.days(),
        };
        self.selected = self.selected.saturating_add(step).min(self.calendar.today);
        Ok(Next::Stay)
    }
}
