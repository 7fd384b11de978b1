//! A temporary folder to run the program in, which also holds its data. The benchmarks use it too.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_granary");
/// The answers of a whole game of Peasants, all defaults.
pub const FIVE_YEARS: &str = "\n\n\n\n\n\n\n\n\n\n";

pub struct Home(TempDir);

pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Shares its cache with other tests, so that they need not each solve the same scenario.
    pub fn advised() -> Self {
        let home = Self::new();
        #[cfg(unix)]
        {
            static CACHE: std::sync::LazyLock<PathBuf> = std::sync::LazyLock::new(|| {
                let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("cache");
                // Tables from an earlier build would hide a change to a solver.
                let _ = fs::remove_dir_all(&folder);
                fs::create_dir_all(&folder).unwrap();
                folder
            });
            fs::create_dir(home.path("data")).unwrap();
            std::os::unix::fs::symlink(&*CACHE, home.path("data/cache")).unwrap();
        }
        home
    }

    /// [`Home::advised`], once the slow classics are in the cache, so that tests which run at once do not each solve them.
    pub fn with_classics_solved() -> Self {
        static SOLVED: std::sync::Once = std::sync::Once::new();
        let home = Self::advised();
        SOLVED.call_once(|| {
            for game in ["village", "hammurabi"] {
                home.play(&format!("sim {game} --player advisor --games 1"), "");
            }
        });
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The files of a folder that have this extension.
    pub fn files(&self, folder: &str, extension: &str) -> Vec<PathBuf> {
        let paths = fs::read_dir(self.path(folder)).into_iter().flatten().map(|entry| entry.unwrap().path());
        paths.filter(|path| path.extension().is_some_and(|own| own == extension)).collect()
    }

    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.path(""))
            .env("GRANARY_HOME", self.path("data"))
            .env_remove("GRANARY_NAME")
            .env("TZ", "UTC");
        command
    }

    /// The arguments are split as a shell would.
    pub fn granary(&self, arguments: &str) -> Command {
        let mut command = self.program(BINARY);
        command.args(shlex::split(arguments).unwrap());
        command
    }

    pub fn run(&self, arguments: &str, typed: impl AsRef<[u8]>) -> Ran {
        finish(self.granary(arguments), typed)
    }

    /// The output of a run that must succeed.
    #[track_caller]
    pub fn play(&self, arguments: &str, typed: impl AsRef<[u8]>) -> String {
        let ran = self.run(arguments, typed);
        assert_eq!(ran.code, Some(0), "{arguments}: {}", ran.err);
        ran.out
    }

    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.play(arguments, "")).unwrap()
    }

    #[track_caller]
    pub fn assert_fails(&self, arguments: &str, code: i32, cause: &str) {
        let ran = self.run(arguments, "");
        assert!(ran.code == Some(code) && ran.err.contains(cause), "{arguments}: {:?}, {}", ran.code, ran.err);
    }

    /// Starts a game and types into it, leaving its input open.
    pub fn start(&self, arguments: &str, typed: &str) -> Child {
        let mut child = self.granary(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(typed.as_bytes()).unwrap();
        child
    }
}

pub fn finish(command: Command, typed: impl AsRef<[u8]>) -> Ran {
    let output = assert_cmd::Command::from_std(command).write_stdin(typed.as_ref()).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code(), out, err }
}

/// Reads a running game's output up to a line that has these words.
pub fn read_until(child: &mut Child, words: &str) {
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains(words)), "the output ended before {words:?}");
}

#[track_caller]
pub fn assert_has(text: &str, words: &str) {
    assert!(text.contains(words), "{words:?} is not in:\n{text}");
}

/// The most memory that a running process has held, on Linux.
#[allow(dead_code, reason = "only the benchmarks use it")]
pub fn peak_megabytes(process: u32) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB"));
    kilobytes.unwrap().parse::<f64>().unwrap() / 1024.0
}
