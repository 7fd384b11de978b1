//! Toned text, tables and the other blocks of a page.

use yew::{Html, classes, html};

use super::charts;
use super::tones::class_of;
use crate::engine::page::{Align, Block, Cell, Column, Datum, Panel, Priority, Table, Text};

pub fn sentences(texts: &[Text]) -> Html {
    let sentence = |text: &Text| html! { <><bdi class={class_of(text.tone)}>{&text.words}</bdi>{" "}</> };
    html! { if !texts.is_empty() { <p>{for texts.iter().map(sentence)}</p> } }
}

pub fn blocks(blocks: &[Block]) -> Html {
    let block = |block: &Block| match block {
        Block::Heading(words) => html! { <h2>{words}</h2> },
        Block::Prose(texts) => sentences(texts),
        Block::Table(own) => table(own),
        Block::Chart(chart) => charts::bars(chart),
        Block::Trend(trend) => charts::trend(trend),
        Block::Gap => html! {},
    };
    html! { <>{for blocks.iter().map(block)}</> }
}

/// A long page as an index of its headings, each of which opens.
pub fn folded(page: &[Block]) -> Html {
    let section = |section: &[Block]| match section {
        [Block::Heading(title), rest @ ..] => html! { <details><summary>{title}</summary>{blocks(rest)}</details> },
        lead => blocks(lead),
    };
    page.chunk_by(|_, next| !matches!(next, Block::Heading(_))).map(section).collect()
}

pub fn panel(panel: &Panel) -> Html {
    html! { <section class="panel"><h2>{&panel.title}</h2>{blocks(&panel.blocks)}</section> }
}

fn table(table: &Table) -> Html {
    let class = |column: &Column| {
        classes!(
            (column.align == Align::Right).then_some("right"),
            (column.priority == Priority::Minor).then_some("minor")
        )
    };
    // A heading that is not shown is still read out.
    let heading = |(place, column): (usize, &Column)| {
        let is_shown = table.shows_headings && !table.heading(place).is_empty();
        html! { <th scope="col" class={class(column)}><span class={(!is_shown).then_some("unseen")}>{&column.name}</span></th> }
    };
    let cell = |(column, Cell { datum, tone }): (&Column, &Cell)| {
        let content = match datum {
            Datum::Share(share) => html! { <span class="share" style={format!("width:{:.0}%", 100.0 * share)} /> },
            other => html! { <bdi>{other.to_string()}</bdi> },
        };
        html! { <td class={classes!(class(column), class_of(*tone))}>{content}</td> }
    };
    let row = |(place, cells): (usize, &Vec<Cell>)| {
        html! { <tr aria-current={(table.marked == Some(place)).then_some("true")}>{for table.columns.iter().zip(cells).map(cell)}</tr> }
    };
    // Only a table of many columns may need scrolling, and then the keyboard must reach it.
    let is_wide = table.columns.len() > 5;
    html! {
        <div class={classes!("table", is_wide.then_some("wide"))} tabindex={is_wide.then_some("0")}
            role={is_wide.then_some("group")} aria-label={is_wide.then_some("Table")}>
            <table class={(!table.shows_headings).then_some("bare")}>
                <thead><tr>{for table.columns.iter().enumerate().map(heading)}</tr></thead>
                <tbody>{for table.rows.iter().enumerate().map(row)}</tbody>
            </table>
        </div>
    }
}
