//! A program on a pseudo-terminal, and the screen that it draws. The benchmarks and the README's picture use it too.

use std::io::{Read, Write};
use std::process::Command;
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only a hang should reach this.
const PATIENCE: Duration = Duration::from_secs(120);
const END_OF_FRAME: &[u8] = b"\x1b[?2026l";

pub struct Pty {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

fn size((cols, rows): (u16, u16)) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

impl Pty {
    pub fn start(command: &Command, (columns, rows): (u16, u16)) -> Self {
        let mut builder = CommandBuilder::new(command.get_program());
        builder.args(command.get_args());
        builder.cwd(command.get_current_dir().unwrap());
        builder.env_clear();
        builder.env("PATH", std::env::var_os("PATH").unwrap());
        builder.env("TERM", "xterm-256color");
        for (name, value) in command.get_envs() {
            value.inspect(|value| builder.env(name, value));
        }
        let pair = native_pty_system().openpty(size((columns, rows))).unwrap();
        let (child, master) = (pair.slave.spawn_command(builder).unwrap(), pair.master);
        let (mut reader, (sender, output)) = (master.try_clone_reader().unwrap(), channel());
        thread::spawn(move || {
            let mut bytes = vec![0; 1 << 16];
            while reader.read(&mut bytes).is_ok_and(|count| count > 0 && sender.send(bytes[..count].to_vec()).is_ok()) {
            }
        });
        let keyboard = master.take_writer().unwrap();
        let parser = vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0);
        Self { child, master, keyboard, output, parser }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, (columns, rows): (u16, u16)) -> &mut Self {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.master.resize(size((columns, rows))).unwrap();
        self
    }

    /// The next output, unless the program ends or says nothing for so long.
    pub fn receive(&mut self, patience: Duration) -> Option<Vec<u8>> {
        self.output.recv_timeout(patience).ok().inspect(|bytes| self.parser.process(bytes))
    }

    #[track_caller]
    pub fn wait_for(&mut self, words: &str) -> &mut Self {
        while !self.screen().contents().contains(words) {
            assert!(self.receive(PATIENCE).is_some(), "{words:?} never came:\n{}", self.screen().contents());
        }
        self
    }

    pub fn wait_for_frame(&mut self) -> &mut Self {
        let mut bytes = Vec::new();
        while !bytes.ends_with(END_OF_FRAME) {
            bytes.extend(self.receive(PATIENCE).unwrap());
        }
        self
    }

    /// Reads to the end, and says whether the program succeeded.
    pub fn finish(&mut self) -> bool {
        while self.receive(PATIENCE).is_some() {}
        self.child.wait().unwrap().success()
    }
}
