//! A program that plays in the simulator.

use std::io::{BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::engine::limits::quote;
use crate::front::terminal::lines::{Line, Lines, MOST_PROTOCOL_BYTES};
use crate::front::terminal::system::{ProcessGroup, on_termination, shell};

/// How long a bot has to exit by itself once its input ends.
const GRACE: Duration = Duration::from_millis(500);
const LONGEST_WAIT: Duration = Duration::from_millis(50);

pub struct Bot {
    process: Child,
    processes: ProcessGroup,
    questions: Option<Sender<String>>,
    answers: Receiver<Option<Line>>,
    patience: Duration,
}

impl Bot {
    pub fn start(command: &str, patience: Duration) -> Result<Self> {
        let processes = ProcessGroup::begin();
        let doomed = processes.clone();
        on_termination(move || doomed.kill())?;
        let started = shell(command).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let ((questions, asked), (answered, answers)) = (channel(), channel());
        let mut bot = Self {
            process: started.context("cannot start the bot")?,
            processes,
            questions: Some(questions),
            answers,
            patience,
        };
        let pipes = bot.process.stdin.take().zip(bot.process.stdout.take());
        let (input, output) = pipes.context("cannot reach the bot")?;
        // On its own thread, since a bot that stops reading can block a write as well as a read.
        thread::Builder::new().spawn(move || converse(input, output, &asked, &answered))?;
        Ok(bot)
    }

    pub fn ask(&mut self, question: &Value) -> Result<Value, String> {
        let sent = self.questions.as_ref().is_some_and(|questions| questions.send(format!("{question}\n")).is_ok());
        match if sent { self.wait_for_answer() } else { Ok(None) } {
            Ok(Some(Line::Text(text))) => serde_json::from_str(&text).map_err(|error| {
                format!(
                    "the answer {} is not JSON ({error}); print anything else to standard error",
                    quote(&text.into())
                )
            }),
            Ok(Some(Line::TooLong)) => Err("the answer is longer than 1 MiB".into()),
            Ok(Some(Line::NotText)) => Err("the answer is not UTF-8 text".into()),
            Ok(None) => Err(match self.exit_status() {
                Some(status) => format!("the bot ended without answering ({status})"),
                None => "the bot closed its output without answering".into(),
            }),
            Err(_) => Err(format!(
                "no answer in {} seconds; flush the output after each line, or raise --bot-timeout",
                self.patience.as_secs_f64()
            )),
        }
    }

    /// Counts short waits and not the clock, which runs on while the job is suspended.
    fn wait_for_answer(&self) -> Result<Option<Line>, RecvTimeoutError> {
        let waits = self.patience.div_duration_f64(LONGEST_WAIT).ceil().max(2.0) as u32;
        let mut tries = (0..waits).map(|_| self.answers.recv_timeout(self.patience / waits));
        tries.find(|answer| !matches!(answer, Err(RecvTimeoutError::Timeout))).unwrap_or(Err(RecvTimeoutError::Timeout))
    }

    /// Ends the bot's input, and gives it a moment to exit.
    fn exit_status(&mut self) -> Option<std::process::ExitStatus> {
        self.questions = None;
        let since = Instant::now();
        while since.elapsed() < GRACE && self.process.try_wait().is_ok_and(|status| status.is_none()) {
            thread::sleep(Duration::from_millis(2));
        }
        self.process.try_wait().ok()?
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.exit_status();
        self.processes.kill();
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

fn converse(mut input: ChildStdin, output: ChildStdout, asked: &Receiver<String>, answered: &Sender<Option<Line>>) {
    let mut lines = Lines::new(BufReader::new(output), MOST_PROTOCOL_BYTES);
    for question in asked {
        // A bot that has gone shows as the end of its output.
        let _ = input.write_all(question.as_bytes());
        if answered.send(lines.next_line().ok().flatten()).is_err() {
            return;
        }
    }
}
