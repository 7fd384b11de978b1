//! Lines in and lines out.

use std::io::{self, BufRead, IsTerminal, Write};

use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use crate::engine::page::{Block, Table, Text, Tone, prose};
use crate::engine::words::escape_controls;
use crate::front::terminal::cli::Options;
use crate::front::terminal::errors::warn;
use crate::front::terminal::layout::{ascii, lay_out};
use crate::front::terminal::lines::{Line, Lines};
use crate::session::typed::{MOST_BYTES, Unreadable, normalised};

/// Longer lines are tiring to read.
const WIDEST: usize = 100;
/// A pipe's reader can wrap lines for itself.
const UNWRAPPED: usize = 1 << 20;

pub struct Console<'a> {
    /// Line editing, on a terminal that can do it.
    editor: Option<DefaultEditor>,
    lines: Lines<Box<dyn BufRead + 'a>>,
    out: Box<dyn Write + 'a>,
    /// Whether a person is typing. If not, answers are printed after their questions, to make a transcript.
    pub is_live: bool,
    width: usize,
    ascii: bool,
}

impl<'a> Console<'a> {
    pub fn new(input: impl BufRead + 'a, out: impl Write + 'a) -> Self {
        let lines = Lines::new(Box::new(input) as Box<dyn BufRead>, MOST_BYTES);
        Self { editor: None, lines, out: Box::new(out), is_live: false, width: UNWRAPPED, ascii: false }
    }

    pub fn standard(options: &Options, editing: bool) -> Self {
        let editor = editing
            .then(|| DefaultEditor::with_config(Config::builder().auto_add_history(true).build()).ok())
            .flatten();
        let columns =
            io::stdout().is_terminal().then(|| crossterm::terminal::size().ok()).flatten().filter(|size| size.0 > 20);
        Self {
            editor,
            is_live: io::stdin().is_terminal(),
            width: columns.map_or(UNWRAPPED, |(columns, _)| usize::from(columns - 1)),
            ascii: options.ascii,
            ..Self::new(io::stdin().lock(), io::stdout())
        }
    }

    pub fn show(&mut self, blocks: &[Block]) -> io::Result<()> {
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

    /// A table with every column, even if the terminal must wrap them.
    pub fn show_wide(&mut self, table: Table) -> io::Result<()> {
        let width = std::mem::replace(&mut self.width, UNWRAPPED);
        let shown = self.show(&[Block::Table(table)]);
        self.width = width;
        shown
    }

    pub fn say(&mut self, words: impl Into<Text>) -> io::Result<()> {
        self.show(&[prose(words)])
    }

    /// A line that must not be wrapped, such as a command to copy.
    pub fn say_whole(&mut self, words: &str) -> io::Result<()> {
        self.write(&(escape_controls(words) + "\n"))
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

    /// The next line in lower case, asking again after any that is too long or not text. `None` means quit.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        loop {
            match self.read(&escape_controls(prompt))?.map(Line::typed) {
                None => return Ok(None),
                Some(Ok(text)) if text.len() > MOST_BYTES => self.say(Unreadable::TooLong.to_string())?,
                Some(Ok(text)) => {
                    return Ok(Some(normalised(&text)).filter(|text| !matches!(&**text, "quit" | "q" | "exit")));
                }
                Some(Err(cause)) => self.say(cause.to_string())?,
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
            return match editor.readline(prompt) {
                Ok(text) => Ok(Some(Line::Text(text))),
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => Ok(Some(Line::NotText)),
                // Ctrl-C, Ctrl-D or a terminal that has gone.
                Err(_) => Ok(None),
            };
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
