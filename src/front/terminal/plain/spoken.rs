//! Tables as sentences, in which each figure has its name: a screen reader conveys no alignment.

use crate::engine::page::{Align, Block, Cell, Column, Datum, Table, prose};

pub fn spoken(block: &Block) -> Vec<Block> {
    match block {
        Block::Table(table) => (0..table.rows.len()).map(|place| prose(sentence(table, place))).collect(),
        // The words around it give its figures.
        Block::Trend(_) => Vec::new(),
        other => vec![other.clone()],
    }
}

/// `Year 3: price 18, feed 2,140.` A dash means none of something, so it goes unsaid.
fn sentence(table: &Table, place: usize) -> String {
    let cells = table.columns.iter().zip(&table.rows[place]);
    let mut said = cells.filter(|(_, cell)| !matches!(cell.datum, Datum::Blank | Datum::Nil | Datum::Share(_)));
    let mut subject = match said.next() {
        // An entry of a numbered list.
        Some((_, Cell { datum: Datum::Number(entry), .. })) if !table.shows_headings => {
            format!("{entry}. {}", said.next().map(|(_, cell)| cell.datum.to_string()).unwrap_or_default())
        }
        Some((column, Cell { datum: Datum::Text(name), .. })) if column == &table.columns[0] => name.clone(),
        Some((column, cell)) => format!("{} {}", column.name, cell.datum),
        None => return String::new(),
    };
    if table.marked == Some(place) {
        subject += " (yours)";
    }
    let details: Vec<String> = said.map(|(column, cell)| labelled(table, column, &cell.datum)).collect();
    let details = details.join(if details.iter().any(|detail| detail.contains(", ")) { "; " } else { ", " });
    match details.chars().next_back() {
        None => subject,
        Some('.' | '!' | '?') => format!("{subject}: {details}"),
        Some(_) => format!("{subject}: {details}."),
    }
}

fn labelled(table: &Table, column: &Column, datum: &Datum) -> String {
    // Words that stand among figures, such as `any land`, say what they are.
    let speaks_for_itself = !column.titled || !table.shows_headings || column.align == Align::Right;
    match datum {
        Datum::Text(words) if speaks_for_itself => words.clone(),
        _ => format!("{} {datum}", column.name.to_lowercase()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::page::row;

    #[test]
    fn each_figure_is_named_and_no_bar_is_drawn() {
        let columns = [Column::right("Year"), Column::right("Loss"), Column::left("Outlook"), Column::left("Orders")];
        let rows = [row![1, Datum::Decimal(2.5), Datum::Share(0.5), "feed 20, plant 0"], row![2, Datum::Nil]];
        let table = Block::Table(Table { marked: Some(1), ..Table::new(columns, rows) });
        assert_eq!(spoken(&table), ["Year 1: loss 2.5; orders feed 20, plant 0.", "Year 2 (yours)"].map(prose));
    }
}
