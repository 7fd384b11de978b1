//! Text tagged with roles, typed tables and charts, and the blocks that every front end can lay out.

use std::fmt;

use super::words::{Noun, chance, number, signed, span};

/// What a piece of text or picture is. A theme turns it into a colour, which only ever repeats what the words say.
#[derive(Clone, Copy, Debug, Default, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Tone {
    #[default]
    Plain,
    Dim,
    Strong,
    Good,
    Warn,
    Bad,
    Grain,
    Leaf,
    Water,
    Roof,
    Clay,
    Stone,
    Guard,
}

impl Tone {
    pub fn on(self, words: impl Into<String>) -> Text {
        Text { words: words.into(), tone: self }
    }

    /// This tone if the condition holds, and otherwise none.
    pub fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::Plain }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text {
    pub words: String,
    pub tone: Tone,
}

impl From<String> for Text {
    fn from(words: String) -> Self {
        Tone::Plain.on(words)
    }
}

impl From<&str> for Text {
    fn from(words: &str) -> Self {
        Tone::Plain.on(words)
    }
}

/// What a table's cell holds. It displays as the words for it.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Datum {
    #[default]
    Blank,
    /// None of something, shown as a dash.
    Nil,
    Text(String),
    Number(i64),
    /// A number shown with its sign.
    Change(i64),
    Count(i64, Noun),
    /// The lowest and the highest.
    Range(i64, i64),
    /// `3-5 soldiers`
    CountRange(i64, i64, Noun),
    /// A probability, from 0 to 1.
    Chance(f64),
    /// Shown to one decimal.
    Decimal(f64),
    /// Shown to one decimal, with its sign.
    DecimalChange(f64),
    /// From 0 to 100, shown to one decimal.
    Percent(f64),
    /// A whole percentage, and what is true of that part: `3% idle`.
    Portion(i64, String),
    /// From 0 to 1, drawn as a lying bar. It has no words.
    Share(f64),
}

impl Datum {
    /// A number, or [`Datum::Nil`] for 0.
    pub fn or_nil(value: i64) -> Self {
        if value == 0 { Self::Nil } else { Self::Number(value) }
    }

    pub fn toned(self, tone: Tone) -> Cell {
        Cell { datum: self, tone }
    }
}

impl fmt::Display for Datum {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&match self {
            Self::Blank | Self::Share(_) => String::new(),
            Self::Nil => "-".into(),
            Self::Text(words) => words.clone(),
            Self::Number(value) => number(*value),
            Self::Change(value) => signed(*value),
            Self::Count(count, noun) => noun.count(*count),
            Self::Range(low, high) => span(*low, *high),
            Self::CountRange(low, high, noun) if low == high => noun.count(*low),
            Self::CountRange(low, high, noun) => format!("{} {}", span(*low, *high), noun.many()),
            Self::Chance(probability) => chance(*probability),
            Self::Decimal(value) => format!("{:.1}", without_negative_zero(*value)),
            Self::DecimalChange(value) => format!("{:+.1}", without_negative_zero(*value)),
            // Nearer to the ends than this is within the error of a solver's tables.
            Self::Percent(0.001..0.05) => "<0.1%".into(),
            Self::Percent(99.95..99.999) => ">99.9%".into(),
            Self::Percent(percent) => format!("{:.1}%", without_negative_zero(*percent)),
            Self::Portion(percent, what) => format!("{percent}% {what}"),
        })
    }
}

/// Keeps what rounds to nothing from showing as `-0.0`.
fn without_negative_zero(value: f64) -> f64 {
    if value.abs() < 0.05 { 0.0 } else { value }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub datum: Datum,
    pub tone: Tone,
}

impl From<Datum> for Cell {
    fn from(datum: Datum) -> Self {
        datum.toned(Tone::Plain)
    }
}

impl From<Text> for Cell {
    fn from(Text { words, tone }: Text) -> Self {
        if words.is_empty() { Datum::Blank } else { Datum::Text(words) }.toned(tone)
    }
}

impl From<String> for Cell {
    fn from(words: String) -> Self {
        Text::from(words).into()
    }
}

impl From<&str> for Cell {
    fn from(words: &str) -> Self {
        Text::from(words).into()
    }
}

impl From<i64> for Cell {
    fn from(value: i64) -> Self {
        Datum::Number(value).into()
    }
}

/// A table's row, from anything that makes a [`Cell`].
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($crate::engine::page::Cell::from($cell)),*] };
}
pub(crate) use row;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Priority {
    Major,
    /// Dropped when room is short.
    Minor,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    /// Says what the column holds, even where no heading is shown.
    pub name: String,
    pub align: Align,
    pub priority: Priority,
    /// Whether the name is worth showing as a heading.
    pub titled: bool,
}

impl Column {
    pub fn left(name: impl Into<String>) -> Self {
        Self { name: name.into(), align: Align::Left, priority: Priority::Major, titled: true }
    }

    pub fn right(name: impl Into<String>) -> Self {
        Self { align: Align::Right, ..Self::left(name) }
    }

    pub fn minor(self) -> Self {
        Self { priority: Priority::Minor, ..self }
    }

    pub fn untitled(self) -> Self {
        Self { titled: false, ..self }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    pub columns: Vec<Column>,
    /// The body. A row may stop short of the last columns.
    pub rows: Vec<Vec<Cell>>,
    pub shows_headings: bool,
    /// The row that is pointed out.
    pub marked: Option<usize>,
}

impl Table {
    pub fn new(columns: impl IntoIterator<Item = Column>, rows: impl IntoIterator<Item = Vec<Cell>>) -> Self {
        Self { columns: Vec::from_iter(columns), rows: Vec::from_iter(rows), shows_headings: true, marked: None }
    }

    pub fn without_headings(self) -> Self {
        Self { shows_headings: false, ..self }
    }

    /// What stands over a column: nothing if it is untitled, or holds no words.
    pub fn heading(&self, place: usize) -> &str {
        let mut cells = self.rows.iter().filter_map(|row| row.get(place));
        let has_words = self.rows.is_empty() || cells.any(|cell| !matches!(cell.datum, Datum::Blank | Datum::Share(_)));
        self.columns.get(place).filter(|column| column.titled && has_words).map_or("", |column| &column.name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: i64,
    pub y: f64,
    /// A warning, which must show even without colour.
    pub flagged: bool,
}

impl Point {
    pub fn new(x: i64, y: f64) -> Self {
        Self { x, y, flagged: false }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub name: String,
    pub tone: Tone,
    pub points: Vec<Point>,
}

/// An upright bar for each point of each series.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub x_axis: String,
    pub y_axis: String,
    pub series: Vec<Series>,
}

/// A figure over time, and what moved it at each step.
#[derive(Clone, Debug, PartialEq)]
pub struct Trend {
    pub x_axis: String,
    pub level: Series,
    /// Another game's level, on the same scale.
    pub beside: Option<Series>,
    /// The top of the level's scale.
    pub highest: f64,
    /// They share one scale, and none is negative.
    pub gains: Vec<Series>,
    pub losses: Vec<Series>,
    /// The step that is pointed out.
    pub marked: Option<i64>,
}

impl Trend {
    /// A level alone.
    pub fn of(x_axis: String, level: Series, highest: f64) -> Self {
        Self { x_axis, level, beside: None, highest, gains: Vec::new(), losses: Vec::new(), marked: None }
    }

    /// The first step and the last.
    pub fn span(&self) -> Option<(i64, i64)> {
        let steps =
            || self.level.points.iter().chain(self.beside.iter().flat_map(|own| &own.points)).map(|point| point.x);
        steps().min().zip(steps().max())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Heading(String),
    /// Sentences that run on as one paragraph.
    Prose(Vec<Text>),
    Table(Table),
    Chart(Chart),
    Trend(Trend),
    Gap,
}

pub fn prose(text: impl Into<Text>) -> Block {
    Block::Prose(vec![text.into()])
}

/// Paragraphs with gaps between them.
pub fn paragraphs<T: Into<Text>>(texts: impl IntoIterator<Item = T>) -> Vec<Block> {
    texts.into_iter().flat_map(|text| [Block::Gap, prose(text)]).skip(1).collect()
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Panel {
    pub title: String,
    pub blocks: Vec<Block>,
}

impl Panel {
    pub fn new(title: impl Into<String>, blocks: Vec<Block>) -> Self {
        Self { title: title.into(), blocks }
    }
}

#[cfg(test)]
mod tests {
    use super::Datum::{Decimal, DecimalChange, Percent};

    #[test]
    fn rounding_shows_no_negative_zero_and_no_false_certainty() {
        let shown = [Decimal(-0.04), DecimalChange(-0.04), DecimalChange(-0.06)].map(|datum| datum.to_string());
        assert_eq!(shown, ["0.0", "+0.0", "-0.1"]);
        let shown = [0.0, 0.02, 60.0, 99.99, 99.999_99].map(|percent| Percent(percent).to_string());
        assert_eq!(shown, ["0.0%", "<0.1%", "60.0%", ">99.9%", "100.0%"]);
    }
}
