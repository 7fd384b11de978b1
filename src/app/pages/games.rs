//! Stored games as a list.

use crate::engine::page::{Cell, Column, Datum, Table, Tone, row};
use crate::engine::words::number;
use crate::play::Session;
use crate::play::erased::title_of;
use crate::play::pages::about;
use crate::store::Listed;

pub const NONE_YET: &str = "No games yet. A game is saved from its first turn on.";

/// `day 8 of 30`, or `won, score 100`
pub fn progress(session: &Session) -> String {
    match session.outcome() {
        Some(outcome) if outcome.won => format!("won, score {}", number(outcome.score)),
        Some(_) if session.moves().resigned => "resigned".into(),
        Some(outcome) => format!("not won, score {}", number(outcome.score)),
        None => session.view().date.to_lowercase(),
    }
}

fn cells(game: &Listed) -> Vec<Cell> {
    let Ok(session) = &game.session else { return row![Datum::Nil, Tone::Bad.on("unreadable")] };
    let (meta, tone) = (session.meta(), Tone::Grain.when(!session.is_over()));
    row![
        meta.started.get(..10).unwrap_or_default(),
        about::label(session),
        tone.on(progress(session)),
        if game.is_stored {
            Tone::Dim.on(if session.is_practice() { "practice" } else { "" })
        } else {
            Tone::Bad.on("not saved")
        },
        Tone::Dim.on(&meta.seed)
    ]
}

/// The games are numbered on from `first`.
pub fn table(games: &[Listed], first: usize, is_marked: impl Fn(&Listed) -> bool) -> Table {
    let columns = [
        Column::right("Game"),
        Column::left("Begun"),
        Column::left("Scenario"),
        Column::left("Result"),
        Column::left("Practice").untitled(),
        Column::left("Seed").minor(),
    ];
    let lead =
        |place, game| if is_marked(game) { row![Tone::Warn.on(format!("x {}", number(place)))] } else { row![place] };
    Table::new(columns, (first as i64..).zip(games).map(|(place, game)| [lead(place, game), cells(game)].concat()))
}

/// Where it stands and why it is practice, or why it cannot be opened.
pub fn detail(game: &Listed) -> String {
    game.session.as_ref().map_or_else(ToString::to_string, |session| {
        let cause = session.meta().practice.first().map(|cause| format!(" Practice, since {}.", cause.cause()));
        session.view().status + &cause.unwrap_or_default()
    })
}

/// `game` is the first of `count`.
pub fn deletion_warning(game: &Listed, count: usize) -> String {
    if count > 1 {
        let kept = "Their scores stay, and their luck still counts as seen.";
        return format!("Delete these {} games? That cannot be undone. {kept}", number(count as i64));
    }
    let what = game.session.as_ref().map_or("this unreadable record".into(), |session| {
        format!("this game of {} ({})", title_of(session.scenario().name()), progress(session))
    });
    format!("Delete {what}? That cannot be undone. Any score stays, and its luck still counts as seen.")
}
