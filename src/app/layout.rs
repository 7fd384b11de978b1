//! Blocks as lines of a given width. All text is made harmless here, on its way to either front end.

use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthStr;

use crate::engine::page::{Block, Table, Text, Tone};
use crate::engine::picture::EIGHTHS;
use crate::engine::words::harmless;

pub type Line = Vec<Text>;

const BAR_HEIGHT: usize = 3;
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
            Block::Bars(bars) => lines.extend(chart(bars, width)),
            Block::Gap => lines.push(Vec::new()),
        }
    }
    lines
}

pub fn wrap(sentences: &[Text], width: usize) -> Vec<Line> {
    let pieces: Vec<String> = sentences.iter().map(|text| harmless(&text.words)).collect();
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

/// Aligns the columns. If they do not fit, the gaps narrow and then minor columns go, from the right.
pub fn tabulate(table: &Table, width: usize) -> Vec<Line> {
    let rows: Vec<Line> =
        table.rows.iter().map(|row| row.iter().map(|cell| cell.tone.on(harmless(&cell.words))).collect()).collect();
    let letter = |column: usize| table.columns.as_bytes().get(column).copied().unwrap_or(b'r');
    let widest = |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.words.width()).max();
    let mut columns: Vec<(usize, usize)> = (0..).map_while(|column| Some((column, widest(column)?))).collect();
    columns.retain(|&(_, width)| width > 0);
    let needed = |columns: &[(usize, usize)], gap: usize| {
        columns.iter().map(|column| column.1 + gap).sum::<usize>().saturating_sub(gap)
    };
    while needed(&columns, 1) > width
        && let Some(minor) = columns.iter().rposition(|&(column, _)| letter(column).is_ascii_uppercase())
    {
        columns.remove(minor);
    }
    let gap = if needed(&columns, 2) <= width { 2 } else { 1 };
    let align = |row: &Line| {
        let cells = columns.iter().enumerate().filter_map(|(place, &(column, width))| {
            let cell = row.get(column)?;
            let (lead, padding) =
                (" ".repeat(if place == 0 { 0 } else { gap }), " ".repeat(width - cell.words.width()));
            Some(cell.tone.on(match letter(column).to_ascii_lowercase() {
                b'l' => format!("{lead}{}{padding}", cell.words),
                _ => format!("{lead}{padding}{}", cell.words),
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

fn chart(bars: &[(Text, f64)], width: usize) -> Vec<Line> {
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

/// A bar lying on its side, `share` of `width` long.
pub fn bar(share: f64, width: usize) -> String {
    "█".repeat((share.clamp(0.0, 1.0) * width as f64).round() as usize)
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
        '↓' => 'v',
        '←' => '<',
        '→' => '>',
        '●' => 'O',
        '¡' => 'i',
        '≈' => '~',
        '≡' => '=',
        other => other,
    }
}
