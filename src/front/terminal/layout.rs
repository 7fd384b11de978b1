//! Blocks as lines of a given width. All text has its control codes spelled out here, on its way to the terminal.

use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthStr;

use super::picture::EIGHTHS;
use crate::engine::page::{Align, Block, Cell, Chart, Datum, Priority, Table, Text, Tone};
use crate::engine::words::{escape_controls, number};

pub type Line = Vec<Text>;

const BAR_HEIGHT: usize = 3;
const SHARE_WIDTH: usize = 16;
const NARROWEST_FOLD: usize = 20;

pub fn lay_out(blocks: &[Block], width: usize) -> Vec<Line> {
    let mut lines = Vec::new();
    for block in blocks {
        match block {
            Block::Heading(title) => {
                lines.extend(lines.last().is_some_and(|line: &Line| !line.is_empty()).then(Vec::new));
                lines.extend(wrap(&[Tone::Strong.on(title)], width));
            }
            Block::Prose(sentences) => lines.extend(wrap(sentences, width)),
            Block::Table(table) => lines.extend(tabulate(table, width).into_iter().flat_map(|row| fold(row, width))),
            Block::Chart(chart) => lines.extend(upright_bars(chart, width)),
            Block::Trend(trend) => lines.extend(super::trend::lines(trend, width, BAR_HEIGHT)),
            Block::Gap => lines.push(Vec::new()),
        }
    }
    lines
}

pub fn wrap(sentences: &[Text], width: usize) -> Vec<Line> {
    let pieces: Vec<String> = sentences.iter().map(|text| escape_controls(&text.words)).collect();
    let whole = pieces.join(" ");
    let options = Options::new(width.max(1)).word_splitter(WordSplitter::NoHyphenation);
    let mut cursor = 0;
    let toned = |line: std::borrow::Cow<str>| {
        let from = cursor + whole[cursor..].find(&*line).unwrap_or(0);
        cursor = from + line.len();
        let mut piece_start = 0;
        let parts = pieces.iter().zip(sentences).filter_map(|(piece, text)| {
            let range = piece_start.max(from)..(piece_start + piece.len() + 1).min(cursor);
            piece_start += piece.len() + 1;
            whole.get(range).filter(|words| !words.is_empty()).map(|words| text.tone.on(words))
        });
        parts.collect()
    };
    textwrap::wrap(&whole, options).into_iter().map(toned).collect()
}

/// A table's cells as text: the headings if it shows them, then the body, with a star before the marked row.
fn spelled_out(table: &Table) -> Vec<Line> {
    let spell = |Cell { datum, tone }: &Cell| match datum {
        Datum::Share(share) => tone.on(bar(*share)),
        _ => tone.on(escape_controls(&datum.to_string())),
    };
    let headings = table
        .shows_headings
        .then(|| (0..table.columns.len()).map(|place| Tone::Dim.on(escape_controls(table.heading(place)))).collect());
    let body = table.rows.iter().map(|row| row.iter().map(spell).collect());
    let mut lines: Vec<Line> = headings.into_iter().chain(body).collect();
    if let Some(marked) = table.marked {
        let starred = marked.checked_add(table.shows_headings.into());
        for (place, line) in lines.iter_mut().enumerate() {
            if let Some(first) = line.first_mut() {
                first.words.insert_str(0, if Some(place) == starred { "* " } else { "  " });
            }
        }
    }
    lines
}

/// Aligns the columns. If they do not fit, the gaps narrow and then minor columns go, from the right.
pub fn tabulate(table: &Table, width: usize) -> Vec<Line> {
    let rows = spelled_out(table);
    let is_minor = |column: usize| table.columns.get(column).is_some_and(|column| column.priority == Priority::Minor);
    let widest = |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.words.width()).max();
    let mut columns: Vec<(usize, usize)> = (0..).map_while(|column| Some((column, widest(column)?))).collect();
    columns.retain(|&(_, width)| width > 0);
    let needed = |columns: &[(usize, usize)], gap: usize| {
        columns.iter().map(|column| column.1 + gap).sum::<usize>().saturating_sub(gap)
    };
    while needed(&columns, 1) > width
        && let Some(minor) = columns.iter().rposition(|&(column, _)| is_minor(column))
    {
        columns.remove(minor);
    }
    let gap = if needed(&columns, 2) <= width { 2 } else { 1 };
    let align = |row: &Line| {
        let cells = columns.iter().enumerate().filter_map(|(place, &(column, width))| {
            let cell = row.get(column)?;
            let (lead, padding) =
                (" ".repeat(if place == 0 { 0 } else { gap }), " ".repeat(width - cell.words.width()));
            Some(cell.tone.on(match table.columns.get(column).map(|column| column.align) {
                Some(Align::Left) => format!("{lead}{}{padding}", cell.words),
                Some(Align::Right) | None => format!("{lead}{padding}{}", cell.words),
            }))
        });
        cells.collect()
    };
    rows.iter().map(align).collect()
}

/// A row that is too long goes on under its last cell, if that leaves room for a few words a line.
fn fold(mut row: Line, width: usize) -> Vec<Line> {
    let Some(last) = row.pop() else { return vec![row] };
    let words = last.words.trim_start();
    let indent = width_of(&row) + last.words.len() - words.len();
    if indent + words.trim_end().width() <= width || indent + NARROWEST_FOLD > width {
        return vec![[row, vec![last]].concat()];
    }
    row.push(" ".repeat(indent - width_of(&row)).into());
    let leads = std::iter::once(row).chain(std::iter::repeat(vec![" ".repeat(indent).into()]));
    leads.zip(wrap(&[last.tone.on(words)], width - indent)).map(|(lead, rest)| [lead, rest].concat()).collect()
}

pub fn width_of(line: &[Text]) -> usize {
    line.iter().map(|text| text.words.width()).sum()
}

fn upright_bars(chart: &Chart, width: usize) -> Vec<Line> {
    let mut points: Vec<_> =
        chart.series.iter().flat_map(|series| series.points.iter().map(|point| (point, series.tone))).collect();
    points.sort_by_key(|(point, _)| point.x);
    let bars: Vec<(Text, f64)> = points
        .into_iter()
        .map(|(point, tone)| (tone.on(number(point.x) + if point.flagged { "!" } else { "" }), point.y))
        .collect();
    let pitch = (width / bars.len().max(1)).clamp(2, 6);
    let tallest = bars.iter().map(|bar| bar.1).fold(f64::MIN_POSITIVE, f64::max);
    let layer = |row: usize| {
        let cells = bars.iter().map(|(label, height)| {
            let eighths = (height / tallest * (8 * BAR_HEIGHT) as f64).ceil() as usize;
            let glyph = EIGHTHS[eighths.saturating_sub(8 * row).min(8)];
            label.tone.on(glyph.repeat(pitch - 1) + " ")
        });
        cells.collect()
    };
    let labels = bars.iter().map(|(label, _)| label.tone.on(format!("{:^1$} ", label.words, pitch - 1))).collect();
    (0..BAR_HEIGHT).rev().map(layer).chain([labels]).collect()
}

/// A bar lying on its side.
fn bar(share: f64) -> String {
    "█".repeat((share.clamp(0.0, 1.0) * SHARE_WIDTH as f64).round() as usize)
}

/// The nearest ASCII to a character of our own frames, bars, arrows and pictures. Users' text is left as it is.
pub fn ascii(glyph: char) -> char {
    match glyph {
        '─' | '·' | '▀' => '-',
        '│' | '▌' | '▐' | '▛' | '▜' => '|',
        '╭' | '╮' | '╰' | '╯' | '├' | '┤' | '┬' | '┴' | '†' => '+',
        '█' | '▇' | '▆' | '▅' => '#',
        '▄' | '▃' | '▂' | '▁' => '_',
        '░' | '▗' | '▖' => '.',
        '▟' => '/',
        '▙' => '\\',
        '▲' | 'Λ' | '↑' => '^',
        '↓' | '▼' => 'v',
        '←' => '<',
        '→' => '>',
        '●' => 'O',
        '◐' => 'o',
        '○' => '?',
        '×' => 'x',
        '¡' => 'i',
        '≈' => '~',
        '≡' => '=',
        other => other,
    }
}

/// The old Windows console borrows from no other font, and its own have little beyond the WGL4 set.
pub fn in_old_console(glyph: char) -> char {
    match glyph {
        '╭' => '┌',
        '╮' => '┐',
        '╰' => '└',
        '╯' => '┘',
        '▃' | '▅' | '▗' | '▖' => '▄',
        '▆' | '▇' | '▟' | '▙' | '▛' | '▜' => '█',
        '▁' | '▂' | '◐' => ascii(glyph),
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::page::{Column, Point, Series, row};

    fn shown(block: Block, width: usize) -> Vec<String> {
        let joined = |line: &Line| line.iter().map(|text| &*text.words).collect::<String>().trim_end().to_owned();
        lay_out(&[block], width).iter().map(joined).collect()
    }

    #[test]
    fn a_table_stars_its_marked_row_and_drops_minor_columns_for_room() {
        let columns = [Column::left("Name"), Column::right("Score"), Column::left("Share").minor()];
        let rows = [row!["Ada", 1_200, Datum::Share(0.5)], row!["Bo", Datum::Nil, Datum::Blank]];
        let table = Block::Table(Table { marked: Some(1), ..Table::new(columns, rows) });
        assert_eq!(shown(table.clone(), 80), ["  Name  Score", "  Ada   1,200  ████████", "* Bo        -"]);
        assert_eq!(shown(table, 12), ["  Name Score", "  Ada  1,200", "* Bo       -"]);
    }

    #[test]
    fn a_chart_merges_its_series_and_marks_flagged_points() {
        let points = [Point { flagged: true, ..Point::new(2, 1.0) }, Point::new(1, 3.0)];
        let series = points.map(|point| Series { name: "Raids".into(), tone: Tone::Plain, points: vec![point] });
        let chart = Chart { x_axis: "Size".into(), y_axis: "Chance".into(), series: series.into() };
        assert_eq!(shown(Block::Chart(chart), 6), ["██", "██", "██ ██", "1  2!"]);
    }
}
