//! Lines in and lines out.

use std::io::{self, BufRead, IsTerminal, Write};

use super::editor::Editor;
use super::spoken::spoken;
use crate::engine::page::{Block, Text, Tone, prose};
use crate::engine::words::escape_controls;
use crate::front::terminal::cli::Options;
use crate::front::terminal::clipboard;
use crate::front::terminal::errors::warn;
use crate::front::terminal::layout::{ascii, lay_out};
use crate::front::terminal::lines::{Line, Lines};
use crate::play::typed::{MOST_BYTES, check_line, normalised};

/// Longer lines are tiring to read.
const WIDEST: usize = 100;
/// A pipe's reader can wrap lines for itself.
const UNWRAPPED: usize = 1 << 20;

pub struct Console<'a> {
    /// Line editing, on a terminal that can do it.
    editor: Option<Editor>,
    lines: Lines<Box<dyn BufRead + 'a>>,
    out: Box<dyn Write + 'a>,
    /// Whether a person is typing. If not, answers are printed after their questions, to make a transcript.
    pub is_live: bool,
    /// Whether the output goes to a terminal.
    pub is_watched: bool,
    width: usize,
    ascii: bool,
    /// Whether tables are set in columns, and not told as sentences.
    pub aligns_tables: bool,
}

impl<'a> Console<'a> {
    pub fn new(input: impl BufRead + 'a, out: impl Write + 'a) -> Self {
        let lines = Lines::new(Box::new(input) as Box<dyn BufRead>, MOST_BYTES);
        Self {
            editor: None,
            lines,
            out: Box::new(out),
            is_live: false,
            is_watched: false,
            width: UNWRAPPED,
            ascii: false,
            aligns_tables: false,
        }
    }

    pub fn standard(options: &Options, editing: bool) -> Self {
        let editor = editing.then(|| Editor::start().ok()).flatten();
        let columns =
            io::stdout().is_terminal().then(|| crossterm::terminal::size().ok()).flatten().filter(|size| size.0 > 20);
        Self {
            editor,
            is_live: io::stdin().is_terminal(),
            is_watched: io::stdout().is_terminal(),
            width: columns.map_or(UNWRAPPED, |(columns, _)| usize::from(columns - 1)),
            ascii: options.ascii,
            ..Self::new(io::stdin().lock(), io::stdout())
        }
    }

    pub fn show(&mut self, blocks: &[Block]) -> io::Result<()> {
        let blocks = if self.aligns_tables { blocks.to_vec() } else { blocks.iter().flat_map(spoken).collect() };
        let mut text = String::new();
        for (place, block) in blocks.iter().enumerate() {
            let width = match block {
                Block::Heading(_) if place > 0 && blocks[place - 1] != Block::Gap => {
                    text.push('\n');
                    self.width
                }
                Block::Prose(_) if self.width < UNWRAPPED => self.width.min(WIDEST),
                _ => self.width,
            };
            for line in lay_out(std::slice::from_ref(block), width) {
                text += line.iter().map(|piece| piece.words.as_str()).collect::<String>().trim_end();
                text.push('\n');
            }
        }
        self.write(&if self.ascii { text.chars().map(ascii).collect() } else { text })
    }

    pub fn say(&mut self, words: impl Into<Text>) -> io::Result<()> {
        self.show(&[prose(words)])
    }

    /// A line that must not be wrapped, such as a command to copy.
    pub fn say_whole(&mut self, words: &str) -> io::Result<()> {
        self.write(&(escape_controls(words) + "\n"))
    }

    /// One of the lines to paste into a chat. A screen reader makes more of its marks as letters.
    pub fn say_shared(&mut self, line: &str) -> io::Result<()> {
        self.say_whole(&if self.ascii || !self.aligns_tables {
            line.chars().map(ascii).collect()
        } else {
            line.to_owned()
        })
    }

    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        clipboard::copy(&mut self.out, text)?;
        self.say(clipboard::COPIED)
    }

    /// Failures are errors, and go where errors go.
    pub fn tell(&mut self, notices: Vec<Text>) -> io::Result<()> {
        let (failures, others): (Vec<Text>, _) = notices.into_iter().partition(|notice| notice.tone == Tone::Bad);
        warn(&failures.into_iter().map(|failure| failure.words).collect::<Vec<_>>());
        others.into_iter().try_for_each(|notice| self.say(notice))
    }

    fn write(&mut self, text: &str) -> io::Result<()> {
        self.out.write_all(text.as_bytes())?;
        self.out.flush()
    }

    /// The next line in lower case. `None` means quit.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        let answer = self.ask_as_typed(prompt)?.map(|text| normalised(&text));
        Ok(answer.filter(|text| !matches!(&**text, "quit" | "q" | "exit")))
    }

    /// Asks again after any line that cannot be one answer. `None` at the end of input.
    pub fn ask_as_typed(&mut self, prompt: &str) -> io::Result<Option<String>> {
        loop {
            let Some(line) = self.read(&escape_controls(prompt))? else { return Ok(None) };
            match line.typed().and_then(|text| check_line(&text).map(|()| text)) {
                Ok(text) => return Ok(Some(text)),
                Err(cause) => self.say(cause.to_string())?,
            }
        }
    }

    /// One of the `choices`, which its first letter also picks; the last is the default.
    pub fn choose(&mut self, prompt: &str, choices: &[&'static str]) -> io::Result<Option<&'static str>> {
        while let Some(answer) = self.ask(prompt)? {
            match choices.iter().rfind(|choice| choice.starts_with(&answer)) {
                Some(choice) => return Ok(Some(choice)),
                None => self.say(format!("Please answer with one of: {}, quit.", choices.join(", ")))?,
            }
        }
        Ok(None)
    }

    fn read(&mut self, prompt: &str) -> io::Result<Option<Line>> {
        if let Some(editor) = &mut self.editor {
            return Ok(editor.read(prompt));
        }
        self.write(prompt)?;
        let line = self.lines.next_line()?;
        match &line {
            Some(_) if self.is_live => {}
            Some(Line::Text(text)) => self.say_whole(text)?,
            _ => self.write("\n")?,
        }
        Ok(line)
    }
}
