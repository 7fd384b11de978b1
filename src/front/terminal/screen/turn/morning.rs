//! The layout of a turn that has a briefing: signs and cards at the top, then the orders, and the calendar at the foot.

use super::pieces::{NOTE_ROWS, SHORTEST_HISTORY, TWO_COLUMNS, TurnView, history, note, story};
use crate::app::draft::{Field, Step};
use crate::engine::briefing::{Briefing, Date};
use crate::engine::page::{Block, Cell, Column, Panel, Table, Tone, prose, row};
use crate::engine::view::{Forecast, NamedOption, QuestionKind, Room};
use crate::front::terminal::layout::{Line, lay_out, tabulate, width_of, wrap};
use crate::front::terminal::screen::keys::Input;
use crate::front::terminal::screen::parts::{self, SHORT_PICTURE};
use crate::front::terminal::screen::surface::{Surface, Zone};
use crate::play::GameView;
use crate::play::pages::choices;

pub struct Morning<'a> {
    pub screen: &'a TurnView<'a>,
    pub view: &'a GameView,
    pub fields: &'a [Field],
    pub forecast: Forecast,
    pub briefing: Briefing,
    pub room: Room,
}

/// Lines, each with the option that a click on it takes.
type Cards = Vec<(Line, Option<usize>)>;

/// The lines of a table, of which a folded row goes on under blanks.
fn by_row(lines: Vec<Line>) -> Cards {
    let mut place = None;
    let numbered = |line: Line| {
        if line.first().is_some_and(|lead| !lead.words.trim().is_empty()) {
            place = Some(place.map_or(0, |last| last + 1));
        }
        (line, place)
    };
    lines.into_iter().map(numbered).collect()
}

fn described(option: &NamedOption) -> String {
    format!("{} {}", option.description, option.fits).trim_end().into()
}

impl Morning<'_> {
    pub fn draw(mut self, surface: &mut Surface, mut zone: Zone) {
        let (draft, width) = (self.screen.draft, zone.width);
        if let Some(problem) = draft.problem(self.fields) {
            self.forecast.beside = Panel::new("That does not fit", vec![prose(Tone::Bad.on(problem))]);
        }
        let two_columns = width >= TWO_COLUMNS && self.room > Room::Small;
        let orders_width = if two_columns { (width - 3) * 47 / 100 } else { width };
        let first_number = usize::from(self.options().is_some());
        let mut table =
            draft.table(self.screen.turn.orders(), self.fields, if two_columns { &self.forecast.derived } else { &[] });
        table.rows.drain(..first_number);
        table.shows_headings &= two_columns;
        let table_lines = tabulate(&table, orders_width);
        let forecast =
            lay_out(&self.forecast.beside.blocks, if two_columns { width - orders_width - 3 } else { width });
        let orders_height = match two_columns {
            true => (table_lines.len() + NOTE_ROWS).max(forecast.len()),
            false => table_lines.len() + forecast.len(),
        };

        // Room goes to the cards, the story, what is in force, the picture and the calendar, in that order.
        let mut free = zone.height.saturating_sub(1 + orders_height);
        let mut cards = if self.screen.turn.step() == Step::Card { self.cards(width) } else { self.plans(width) };
        cards.drain(..cards.len().saturating_sub(free));
        free -= cards.len();
        let story = self.story(width, free);
        let has_story_rule = !story.is_empty() && free > story.len();
        free -= story.len() + usize::from(has_story_rule);
        let in_force = self.in_force(width, if two_columns { free.saturating_sub(SHORT_PICTURE + 1) } else { free });
        let in_force = if self.options().is_none() || self.room == Room::Large { in_force } else { Vec::new() };
        free -= in_force.len();
        let picture = parts::picture_height(width, if free > SHORT_PICTURE { free - 1 } else { free });
        free -= picture;
        let has_foot_rule = free > 1;
        let calendar = self.calendar(width, free - usize::from(has_foot_rule));
        free -= calendar.len() + usize::from(has_foot_rule);

        let signs = self.briefing.signs.iter().flat_map(|sign| [Tone::Dim.on(" · "), sign.clone()]).skip(1);
        surface.banner(Zone { y: zone.y - 1, height: 1, ..zone }, &Vec::from_iter(signs));
        for (line, option) in &cards {
            let row = zone.take(1);
            surface.line(row, line);
            if let Some(option) = option {
                surface.on_click(row, Input::Click(self.fields.len() + option));
            }
        }
        surface.lines(zone.take(in_force.len()), &in_force);

        surface.divider(&mut zone, "Orders");
        let (mut orders, beside) = zone.take(orders_height).split(orders_width);
        let numbers = orders.take(table_lines.len());
        surface.lines(numbers, &table_lines);
        for place in first_number..self.fields.len() {
            surface
                .on_click(numbers.row(usize::from(table.shows_headings) + place - first_number), Input::Click(place));
        }
        surface.lines(orders, &if two_columns { self.note(orders_width) } else { forecast.clone() });

        let bottom_border = Zone { y: zone.y + zone.height, height: 1, ..zone };
        let mut foot = zone.take_last(usize::from(has_foot_rule) + calendar.len());
        if has_story_rule {
            let is_news =
                self.screen.turn.game().session().turns_played() > 0 && self.screen.turn.game().guidance().is_none();
            surface.divider(&mut zone, if is_news { "Yesterday" } else { "" });
        }
        surface.lines(zone.take(story.len()), &story);
        let has_record = free > SHORTEST_HISTORY;
        let ground = if has_record { zone.take(picture) } else { zone.take_last(picture) };
        parts::picture(surface, ground, &self.view.scene, self.screen.night);
        if has_record {
            history(self.screen, surface, zone);
        }
        let rule = if has_foot_rule { Zone { height: 1, ..foot } } else { bottom_border };
        if has_foot_rule {
            surface.divider(&mut foot, "");
        }
        surface.banner(rule, std::slice::from_ref(&self.briefing.horizon));
        surface.lines(foot, &calendar);
        if two_columns {
            surface.partition(beside, &self.forecast.beside.title);
            surface.lines(beside, &forecast);
        }
    }

    fn options(&self) -> Option<(&Field, &[NamedOption])> {
        let field = self.fields.first()?;
        if let QuestionKind::Choice(options) = &field.question.kind { Some((field, options)) } else { None }
    }

    /// Where the whole does not fit in `rows`, the night's news is kept, or a lesson's task.
    fn story(&self, width: usize, rows: usize) -> Vec<Line> {
        let mut lines = story(self.screen, self.view, width);
        if lines.len() > rows && self.screen.turn.game().is_real_game() {
            let news = self.view.story.iter().filter(|text| matches!(text.tone, Tone::Warn | Tone::Bad));
            let news = Vec::from_iter(news.cloned().chain(self.screen.notices()));
            lines = if news.is_empty() { Vec::new() } else { wrap(&news, width) };
            lines.truncate(rows);
        }
        lines.split_off(lines.len().saturating_sub(rows))
    }

    /// As many whole sentences as fit in `rows`.
    fn in_force(&self, width: usize, rows: usize) -> Vec<Line> {
        let texts = &self.briefing.in_force;
        (1..=texts.len())
            .rev()
            .map(|count| wrap(&texts[..count], width))
            .find(|lines| lines.len() <= rows)
            .unwrap_or_default()
    }

    fn note(&self, width: usize) -> Vec<Line> {
        let draft = self.screen.draft;
        match self.options().filter(|_| draft.selected == 0).map(|(field, _)| field.option()) {
            None if self.screen.turn.step() == Step::Plan => {
                wrap(&[Tone::Dim.on("Tab changes the plan's numbers.")], width)
            }
            None => note(draft, self.fields, width),
            Some(Some(option)) if !option.worth_today.is_empty() => wrap(&[Tone::Good.on(&option.worth_today)], width),
            Some(Some(option)) if !option.flavour.is_empty() => wrap(&[Tone::Dim.on(&option.flavour)], width),
            Some(_) => Vec::new(),
        }
    }

    /// The event's tale, and a row for each option. On a small screen only the one pointed at is described.
    fn cards(&self, width: usize) -> Cards {
        let mut lines: Cards = Vec::new();
        if !self.briefing.tale.is_empty() {
            lines.extend(wrap(&self.briefing.tale, width).into_iter().map(|line| (line, None)));
        }
        let Some((field, options)) = self.options() else { return lines };
        let is_small = self.room == Room::Small;
        let card = |(place, option): (usize, &NamedOption)| {
            let is_chosen = field.option().is_some_and(|chosen| chosen.id == option.id);
            let (marker, tone) = match (is_chosen, field.is_open(place)) {
                (true, true) => (">", Tone::Strong),
                (true, false) => (">", Tone::Bad),
                (false, open) => (" ", if open { Tone::Plain } else { Tone::Dim }),
            };
            let cost = if field.is_open(place) { Tone::Clay } else { tone }
                .on(choices::cost(option) + if option.cost.is_empty() { "" } else { "." });
            let description = if is_small { String::new() } else { described(option) };
            let tone = if option.fits.is_empty() || is_chosen || !field.is_open(place) { tone } else { Tone::Grain };
            row![tone.on(format!("{marker} {} {}", place + 1, choices::name(option))), cost, tone.on(description)]
        };
        let columns = [Column::left("Card"), Column::right("Cost"), Column::left("Effect")];
        let rows = lay_out(
            &[Block::Table(Table::new(columns, options.iter().enumerate().map(card)).without_headings())],
            width,
        );
        lines.extend(by_row(rows));
        if let Some(option) = field.option().filter(|_| is_small) {
            lines.extend(wrap(&[Tone::Grain.on(described(option))], width).into_iter().map(|line| (line, None)));
        }
        lines
    }

    /// The card that was taken, and a row for each plan. A small screen leaves their figures to the forecast.
    fn plans(&self, width: usize) -> Cards {
        let (turn, is_small) = (self.screen.turn, self.room == Room::Small);
        let card = self.options().and_then(|(field, _)| field.option());
        let card = card.map(|card| [Tone::Strong.on(format!("{}.", card.name)), Tone::Dim.on(&card.description)]);
        let mut lines = Cards::from_iter(card.iter().flat_map(|card| wrap(card, width)).map(|line| (line, None)));
        let (taken, marker) = (turn.plan_taken(), if turn.step() == Step::Plan { ">" } else { "●" });
        let rows = turn.plans().iter().enumerate().map(|(place, plan)| {
            let (marker, tone) = if taken == Some(place) { (marker, Tone::Strong) } else { (" ", Tone::Plain) };
            let risk = match is_small {
                true => &plan.risk.words,
                false => plan.risk.words.split(' ').next().unwrap_or_default(),
            };
            let name = tone.on(format!("{marker} {} {}", place + 1, plan.name));
            let figures = plan.figures.iter().filter(|_| !is_small).map(|(_, figure)| tone.on(figure));
            [name].into_iter().chain(figures).chain([plan.risk.tone.on(risk)]).map(Cell::from).collect()
        });
        let headings = turn.plans().iter().take(usize::from(!is_small)).flat_map(|plan| &plan.figures);
        let figures = headings.map(|(heading, _)| Column::right(heading).minor());
        let columns = [Column::left("Tonight, if you choose")].into_iter().chain(figures).chain([Column::left("Risk")]);
        let mut table = tabulate(&Table { shows_headings: !is_small, ..Table::new(columns, rows) }, width).into_iter();
        lines.extend(table.by_ref().take(usize::from(!is_small)).map(|headings| (headings, None)));
        lines.extend(table.enumerate().map(|(place, line)| (line, Some(place))));
        lines
    }

    /// A strip of the year's days with its key, as far as they fit, and then the same in words.
    fn calendar(&self, width: usize, rows: usize) -> Vec<Line> {
        let Briefing { calendar, ahead, threat, .. } = &self.briefing;
        let words = wrap(&[Tone::Dim.on(ahead)], width);
        let mut strip = Line::new();
        for period in calendar {
            let is_past = period.dates.iter().all(|&date| date == Date::Past);
            strip.push(if is_past { Tone::Dim } else { period.tone }.on(format!("{} ", period.name)));
            strip.extend(period.dates.iter().map(|date| match date {
                Date::Past => Tone::Dim.on("_"),
                Date::Today => Tone::Strong.on("●"),
                Date::Ordinary => period.tone.on("·"),
                Date::Offer => Tone::Strong.on("+"),
                Date::Threat => Tone::Bad.on("!"),
            }));
            strip.push(" ".into());
        }
        if width_of(&strip) > width + 1 || rows == 0 {
            return if words.len() <= rows { words } else { Vec::new() };
        }
        let keys = [(Date::Offer, "+ offer".to_owned()), (Date::Threat, format!("! {threat}"))];
        for (_, key) in keys.into_iter().filter(|(kind, _)| calendar.iter().any(|period| period.dates.contains(kind))) {
            if width_of(&strip) + key.chars().count() < width {
                strip.push(Tone::Dim.on(format!(" {key} ")));
            }
        }
        [vec![strip], if words.len() < rows { words } else { Vec::new() }].concat()
    }
}
