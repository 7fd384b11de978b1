//! Text tagged with roles, and the blocks that both front ends can lay out.

/// What a piece of text or picture is. A theme turns it into a colour, which only ever repeats what the words say.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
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

/// A table row, from cells that are [`Text`] or strings.
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($crate::engine::page::Text::from($cell)),*] };
}
pub(crate) use row;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    /// A letter for each column: `l` aligns left and `r` right. A capital marks a column to drop when room is
    /// short. Columns beyond the letters align right.
    pub columns: &'static str,
    pub rows: Vec<Vec<Text>>,
}

impl Table {
    /// A table whose first row names its columns.
    pub fn headed(columns: &'static str, names: &[&str], body: impl IntoIterator<Item = Vec<Text>>) -> Self {
        let head = names.iter().map(|name| Tone::Dim.on(*name)).collect();
        Self { columns, rows: std::iter::once(head).chain(body).collect() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Heading(String),
    /// Sentences that run on as one paragraph.
    Prose(Vec<Text>),
    Table(Table),
    /// Upright bars, each with its label and height. Only the full screen draws them.
    Bars(Vec<(Text, f64)>),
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
