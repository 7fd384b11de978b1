//! Line editing on a terminal, which is given back whenever the program is suspended or ended.

use std::io;
use std::sync::{Arc, Mutex, PoisonError};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::execute;
use rustyline::error::ReadlineError;
use rustyline::{
    At, Cmd, ConditionalEventHandler, Config, DefaultEditor, EditMode, Event, EventContext, EventHandler,
    ExternalPrinter, KeyCode, KeyEvent, Modifiers, Movement, RepeatCount, Word,
};

use crate::front::terminal::lines::Line;
use crate::front::terminal::system::{self, TerminalModes};

/// How long the rest of an arrow key's code may lag behind its Esc.
const SEQUENCE_MILLISECONDS: u16 = 200;

pub struct Editor(DefaultEditor);

impl Editor {
    pub fn start() -> rustyline::Result<Self> {
        // In Emacs mode, Esc and digits make a repeat count before any binding is asked. Vi's insert mode asks first,
        // and `Keys` never leaves it.
        let config = Config::builder().edit_mode(EditMode::Vi).keyseq_timeout(Some(SEQUENCE_MILLISECONDS));
        let mut editor = DefaultEditor::with_config(config.auto_add_history(true).build())?;
        let loan = Arc::new(Loan { usual: TerminalModes::now(), interrupted: Mutex::new(None) });
        editor.bind_sequence(Event::Any, EventHandler::Conditional(Box::new(Keys(loan.clone()))));

        let (ended, suspended, mut printer) = (loan.clone(), loan.clone(), editor.create_external_printer()?);
        system::on_any_termination(move || ended.give_back())?;
        let resumed = move || {
            if loan.take_again() {
                // Printing anything shows the question again, with what has been typed.
                let _ = printer.print(String::new());
            }
        };
        system::on_suspension(move || suspended.give_back(), resumed)?;
        Ok(Self(editor))
    }

    /// `None` after Ctrl-C or Ctrl-D, or if the terminal has gone.
    pub fn read(&mut self, prompt: &str) -> Option<Line> {
        system::wait_for_foreground();
        match self.0.readline(prompt) {
            Ok(text) => Some(Line::Text(text)),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => Some(Line::NotText),
            Err(_) => None,
        }
    }
}

/// The terminal, which is raw only while a line is being typed.
struct Loan {
    usual: Option<TerminalModes>,
    /// The modes of a line that was interrupted.
    interrupted: Mutex<Option<TerminalModes>>,
}

impl Loan {
    fn give_back(&self) {
        let mut interrupted = self.interrupted.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(raw) = TerminalModes::now().filter(|modes| modes.are_raw() && system::is_foreground()) {
            *interrupted = Some(raw);
            if let Some(usual) = &self.usual {
                usual.restore();
            }
            let _ = execute!(io::stdout(), DisableBracketedPaste, crossterm::style::Print('\n'));
        }
    }

    /// Says whether a line was being typed.
    fn take_again(&self) -> bool {
        let Some(raw) = self.interrupted.lock().unwrap_or_else(PoisonError::into_inner).take() else { return false };
        raw.restore();
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        true
    }
}

/// The usual editing keys of a shell. Esc does nothing, and takes nothing from the key after it.
struct Keys(Arc<Loan>);

impl ConditionalEventHandler for Keys {
    fn handle(&self, event: &Event, _: RepeatCount, _: bool, context: &EventContext) -> Option<Cmd> {
        let &KeyEvent(code, modifiers) = event.get(0)?;
        // A terminal sends the same bytes for Alt and a key as for Esc and then that key.
        let (after_esc, control) = (modifiers.contains(Modifiers::ALT), modifiers.contains(Modifiers::CTRL));
        Some(match (code, control) {
            (KeyCode::Esc, _) => Cmd::Noop,
            (KeyCode::Char(typed), false) if after_esc => Cmd::Insert(1, typed.into()),
            // Kept, so that the reader refuses two numbers instead of joining them.
            (KeyCode::Tab, _) => Cmd::Insert(1, '\t'.into()),
            (KeyCode::Enter, _) | (KeyCode::Char('J' | 'M'), true) => Cmd::AcceptLine,
            (KeyCode::Backspace, _) => Cmd::Kill(Movement::BackwardChar(1)),
            (KeyCode::Left, true) => Cmd::Move(Movement::BackwardWord(1, Word::Emacs)),
            (KeyCode::Right, true) => Cmd::Move(Movement::ForwardWord(1, At::AfterEnd, Word::Emacs)),
            (KeyCode::Left, _) | (KeyCode::Char('B'), true) => Cmd::Move(Movement::BackwardChar(1)),
            (KeyCode::Right, _) | (KeyCode::Char('F'), true) => Cmd::Move(Movement::ForwardChar(1)),
            (KeyCode::Char('A'), true) => Cmd::Move(Movement::BeginningOfLine),
            (KeyCode::Char('E'), true) => Cmd::Move(Movement::EndOfLine),
            (KeyCode::Char('K'), true) => Cmd::Kill(Movement::EndOfLine),
            (KeyCode::Char('P'), true) => Cmd::PreviousHistory,
            (KeyCode::Char('N'), true) => Cmd::NextHistory,
            (KeyCode::Char('L'), true) => Cmd::ClearScreen,
            (KeyCode::Char('C'), true) => Cmd::Interrupt,
            (KeyCode::Char('D'), true) if context.line().is_empty() => Cmd::EndOfFile,
            (KeyCode::Char('D'), true) => Cmd::Kill(Movement::ForwardChar(1)),
            (KeyCode::Char('Z'), true) => {
                system::suspend(|| self.0.give_back());
                Cmd::Noop
            }
            _ => return None,
        })
    }
}
