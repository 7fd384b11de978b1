//! The commands and their flags. Help, completions and the man page are all made from these.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{ArgGroup, Args, Parser, Subcommand, ValueEnum, value_parser};

use super::system;
use crate::engine::limits::clipped;
use crate::games::roles;
use crate::play::{MOST_TEXT_BYTES, Scenario};

const FAMOUS: &str = roles::EXAMPLES[0];
const SHORT: &str = roles::EXAMPLES[1];
const QUICK: &str = roles::EXAMPLES[2];

fn examples() -> String {
    let examples = [
        (String::new(), "open the menu"),
        (format!("play {FAMOUS} --seed tuesday"), "play the same luck as a friend"),
        ("review last".into(), "was it the dice, or was it you?"),
        (format!("rules {SHORT} --toml > mine.toml"), "start a scenario of your own"),
        (format!("sim {QUICK} --player advisor"), "see what the best play scores"),
    ];
    let examples = examples.map(|(command, does)| format!("  granary {command:34}{does}\n")).concat();
    format!(
        "Examples:\n{examples}
SCENARIO is a name from `granary list`, or the path of a scenario file.
GAME is the path of a record, or `last`.
Data lives in the platform's usual folders, or in GRANARY_HOME if that is set."
    )
}

#[derive(Parser)]
#[command(name = "granary", version, about = roles::ABOUT, after_help = examples())]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Options for every command")]
pub struct Options {
    /// Play line by line, as for a screen reader
    #[arg(long, global = true)]
    pub plain: bool,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    pub ascii: bool,
    /// Turn the full screen's animations off
    #[arg(long, global = true)]
    pub no_animation: bool,
    /// The full screen's colours; GRANARY_THEME sets them too, and NO_COLOR turns them off
    #[arg(long, global = true, ignore_case = true)]
    pub theme: Option<ThemeName>,
    /// The player's name, for records and scores; GRANARY_NAME sets it too
    #[arg(long, global = true, value_parser = short_text, allow_hyphen_values = true)]
    pub name: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum ThemeName {
    Auto,
    Dark,
    Light,
    #[value(name = "16")]
    Sixteen,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Csv,
    Json,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play one game
    #[command(after_help = format!("Example:\n  granary play {SHORT} --seed class-7b --name Ada --record ada.json"))]
    Play {
        /// A name from `granary list`, a scenario file, or an assignment
        #[arg(required_unless_present = "race")]
        scenario: Option<String>,
        /// Play beside another game: a friend's code or link, `advisor`, `last`, or a record's path
        #[arg(long, value_name = "CODE")]
        race: Option<String>,
        /// Any text; the same seed gives the same luck
        #[arg(long, value_parser = short_text, allow_hyphen_values = true)]
        seed: Option<String>,
        /// The seed as its UTF-8 bytes in hexadecimal, which no shell can misread
        #[arg(long, value_name = "HEX", value_parser = hex_text, conflicts_with = "seed")]
        seed_hex: Option<String>,
        /// Also keep the record in this new file, turn by turn
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
        /// Be stopped before each mistake; makes it a practice game
        #[arg(long)]
        tutor: bool,
    },
    /// Resume a game; by default the newest unfinished one
    Continue {
        /// A record's path, or `last`
        game: Option<PathBuf>,
    },
    /// Play today's challenge, with the same luck for everyone
    Daily {
        /// `lands` for the menu's daily, which takes a land by the date; or any scenario
        #[arg(default_value = roles::FIRST_DAILY)]
        scenario: String,
        /// Play a past day's instead, as practice: YYYY-MM-DD or yesterday
        #[arg(long, value_name = "DAY")]
        date: Option<String>,
    },
    /// Show past dailies and your streak, and play one that you missed
    Calendar {
        /// `lands` for the menu's daily; or any scenario
        #[arg(default_value = roles::MAIN_GAME)]
        scenario: String,
    },
    /// Print a finished game's result to paste into a chat, with a race for a friend
    Share {
        /// A record's path, or `last`
        #[arg(default_value = "last")]
        game: PathBuf,
        /// Also send it to the terminal's clipboard
        #[arg(long)]
        copy: bool,
    },
    /// Find the best orders in one position after another
    #[command(after_help = format!("Examples:\n  granary puzzles {FAMOUS}\n  granary puzzles --seed 7b --count 10 --json"))]
    Puzzles {
        /// A name from `granary list`, or a scenario file
        #[arg(default_value = roles::MAIN_GAME)]
        scenario: String,
        /// Any text; the same seed gives the same puzzles, and none of your own blunders
        #[arg(long, value_parser = short_text, allow_hyphen_values = true)]
        seed: Option<String>,
        /// Stop after so many; by default never, or 10 with --json
        #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=10_000))]
        count: Option<u16>,
        /// Print them as JSON, with their answers
        #[arg(long)]
        json: bool,
    },
    /// Show your medals and feats, and what to try next
    Ladder {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Show the charters, winters, buildings and events that you have met
    Almanac,
    /// List saved and finished games, to open, review or delete
    Games,
    /// Print every game, score and scenario of yours as one file, which the browser also opens
    #[command(after_help = "Example:\n  granary backup > granary.json")]
    Backup,
    /// Add the games of a backup, or one record, to your own; nothing is replaced
    Restore {
        /// A backup from `granary backup` or from the browser, or a record
        file: PathBuf,
    },
    /// Learn the games in a few guided turns each
    Tutorial {
        /// The game to begin with
        game: Option<String>,
    },
    /// List the scenarios, your own included
    List,
    /// Print a scenario's rules
    Rules {
        /// A name from `granary list`, or a scenario file
        scenario: String,
        /// Print a complete, commented scenario file instead
        #[arg(long)]
        toml: bool,
    },
    /// Check a record against the rules, and step through it
    Replay(Inspect),
    /// Show what luck gave and what each decision cost
    Review(Inspect),
    /// Print a game as a table: row 0 for the start, then a row a turn
    Export {
        /// A record's path, or `last`
        game: PathBuf,
        /// What to print
        #[arg(long, default_value = "csv")]
        format: Format,
    },
    /// Set a class one game: write an assignment, and print its link
    #[command(after_help = format!("Example:\n  granary assign {FAMOUS} --no-hints --roster 7b.csv --out 7b.toml"))]
    Assign(Assign),
    /// Print the code by which a game is handed in
    #[command(after_help = "Example, on a shared login:\n  granary code last --name Ada")]
    Code {
        /// A record's path, or `last`; with --name, that player's last
        game: PathBuf,
    },
    /// Check what a class handed in, and print it as one table
    #[command(after_help = "Examples:\n  granary compare handed-in --format csv > class.csv\n  \
                            granary compare --assignment 7b.toml export.zip form.csv --report 7b.html")]
    Compare(Compare),
    /// Show the hall of fame, and lifetime figures
    Scores {
        /// Only games with this scenario's settings
        scenario: Option<String>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Play many games with a built-in player or a bot, and sum them up
    #[command(after_help = format!("Examples:\n  granary sim {FAMOUS} --player steady --games 1000000\n  \
                            granary sim {FAMOUS} --bot 'python3 bot.py'"))]
    Sim(Sim),
    /// Say whether a scenario is worth playing: skill, luck, cards and warnings
    #[command(after_help = "Example:\n  granary check mine.toml --games 500")]
    Check {
        /// A name from `granary list`, or a scenario file
        scenario: String,
        /// How many games each player plays
        #[arg(long, value_name = "N", default_value = "1000", value_parser = game_count)]
        games: u64,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// For developers: train the advisor that learns, and measure it
    #[command(hide = true)]
    Train {
        /// Names from `granary list`, or scenario files
        #[arg(required = true)]
        scenarios: Vec<String>,
        /// How many times the usual training to give
        #[arg(long, value_name = "N", default_value = "1", value_parser = value_parser!(u16).range(1..=1000))]
        times: u16,
        /// How many games to measure it by
        #[arg(long, value_name = "N", default_value = "1000", value_parser = game_count)]
        games: u64,
        /// Write the weights to this folder
        #[arg(long, value_name = "FOLDER")]
        out: Option<PathBuf>,
    },
    /// Speak the JSON protocol on standard input and output
    Serve,
    /// Print completions for a shell
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man {
        /// Write it to this folder instead, with a page for each command
        #[arg(long, value_name = "FOLDER")]
        out: Option<PathBuf>,
    },
}

#[derive(Args)]
pub struct Inspect {
    /// A record's path, or `last`
    pub game: PathBuf,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Assign {
    /// A name from `granary list`, or a scenario file
    pub scenario: String,
    /// Any text; by default a new one
    #[arg(long, value_name = "S", value_parser = short_text, allow_hyphen_values = true)]
    pub seed: Option<String>,
    /// Turn off hints, the tutor, undo and an early review
    #[arg(long)]
    pub no_hints: bool,
    /// The class's names, one a line or as a spreadsheet saves them
    #[arg(long, value_name = "FILE")]
    pub roster: Option<PathBuf>,
    /// The roster's columns of names, by heading or number, such as Voornaam,Achternaam or 2,3
    #[arg(long, value_name = "COLUMNS", value_delimiter = ',', requires = "roster")]
    pub name_columns: Vec<String>,
    /// The class's name
    #[arg(long, value_name = "NAME")]
    pub class: Option<String>,
    /// SCENARIO is an assignment's file: change its roster or class, and keep its seed and link
    #[arg(long, conflicts_with_all = ["seed", "no_hints", "out"])]
    pub amend: bool,
    /// The new file to write
    #[arg(long, value_name = "FILE", required_unless_present = "amend")]
    pub out: Option<PathBuf>,
    /// Where the browser's page is hosted, for the link
    #[arg(long, value_name = "URL")]
    pub page: Option<String>,
}

#[derive(Args)]
pub struct Compare {
    /// Records, folders, zips, and text or CSV files with codes in them
    #[arg(required = true, value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,
    /// The file from `granary assign`, or its link; by default one that is among the inputs
    #[arg(long, value_name = "FILE")]
    pub assignment: Option<PathBuf>,
    /// Say whose a hand-in is, and keep that in the assignment's file: ID for its likely owner, or ID=NAME; ID= undoes it
    #[arg(long, value_name = "ID[=NAME]")]
    pub join: Vec<String>,
    /// Also print what is noted of each file
    #[arg(long, conflicts_with = "format")]
    pub details: bool,
    /// Print only whom to chase, and for what
    #[arg(long, conflicts_with_all = ["format", "details"])]
    pub chase: bool,
    /// Also write a page for a projector or a printer
    #[arg(long, value_name = "FILE.html")]
    pub report: Option<PathBuf>,
    /// Put Student 1, Student 2 and so on in the report
    #[arg(long, requires = "report")]
    pub hide_names: bool,
    /// Print data instead of a table to read
    #[arg(long)]
    pub format: Option<Format>,
    /// Begin CSV with a byte-order mark, which Excel needs for accented names
    #[arg(long, requires = "format")]
    pub bom: bool,
}

const MOST_GAMES: u64 = 1_000_000_000_000;

#[derive(Args)]
#[command(group(ArgGroup::new("who").args(["player", "bot"]).required(true)))]
pub struct Sim {
    /// A name from `granary list`, or a scenario file
    pub scenario: String,
    #[arg(long, value_name = "NAME", help = roles::PLAYERS)]
    pub player: Option<String>,
    /// A program that reads a state on each line and answers with orders
    #[arg(long, value_name = "COMMAND")]
    pub bot: Option<String>,
    /// How long the bot may stay silent
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub bot_timeout: f64,
    /// How many games to play
    #[arg(long, value_name = "N", default_value = "1000", value_parser = game_count)]
    pub games: u64,
    /// The number of the first game
    #[arg(long, value_name = "K", default_value = "1", value_parser = value_parser!(u64).range(..=MOST_GAMES))]
    pub first_game: u64,
    /// Game i is played on the seed S/i
    #[arg(long, value_name = "S", default_value = "sim", value_parser = short_text, allow_hyphen_values = true)]
    pub seed: String,
    /// How many threads to use; by default one a core
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Have the advisor judge every decision: the mean loss a game, and where most is lost
    #[arg(long)]
    pub regret: bool,
    /// Write a row for each game to this file
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

fn short_text(text: &str) -> Result<String, String> {
    match text.len() {
        ..=MOST_TEXT_BYTES => Ok(text.into()),
        length => Err(format!("it is {length} bytes long, and 256 is the most")),
    }
}

fn hex_text(hex: &str) -> Result<String, String> {
    let digit = |byte: &u8| char::from(*byte).to_digit(16);
    let byte = |pair: &[u8]| u8::try_from(digit(pair.first()?)? * 16 + digit(pair.get(1)?)?).ok();
    let text =
        hex.as_bytes().chunks(2).map(byte).collect::<Option<_>>().and_then(|bytes| String::from_utf8(bytes).ok());
    short_text(&text.ok_or("give two hexadecimal digits for each byte of UTF-8 text, such as 3432 for 42")?)
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds)).ok_or("give from 0.001 to 86400 seconds")
}

fn game_count(text: &str) -> Result<u64, &'static str> {
    let count = crate::play::typed::product(&text.to_lowercase()).ok().and_then(|count| u64::try_from(count).ok());
    count.filter(|count| (1..=MOST_GAMES).contains(count)).ok_or("give a whole number from 1 to 1,000,000,000,000")
}

/// Only the commands that start a game read the variable, so that a bad one stops no others.
fn with_name_from_variable(mut cli: Cli) -> Result<Cli, clap::Error> {
    let starts_game =
        matches!(cli.command, Some(Command::Play { .. } | Command::Daily { .. } | Command::Calendar { .. }) | None);
    if let Some(name) = std::env::var_os("GRANARY_NAME").filter(|_| starts_game && cli.options.name.is_none()) {
        let name = name.to_str().ok_or_else(|| "it is not UTF-8 text".into()).and_then(short_text);
        let refusal = |cause| clap::Error::raw(ErrorKind::InvalidValue, format!("cannot use GRANARY_NAME: {cause}\n"));
        cli.options.name = Some(name.map_err(refusal)?);
    }
    Ok(cli)
}

/// A file that is dropped on the program, or opened with it, comes as the only argument.
fn with_command_for_a_file(mut arguments: Vec<OsString>, is_dropped: impl Fn() -> bool) -> Vec<OsString> {
    if let [_, file] = &arguments[..]
        && let Some(extension) = Path::new(file).extension().filter(|_| is_dropped())
    {
        arguments.insert(1, if extension.eq_ignore_ascii_case("json") { "continue" } else { "play" }.into());
    }
    arguments
}

/// Exits on a wrong call, or after printing help.
pub fn parse() -> Cli {
    let arguments = with_command_for_a_file(std::env::args_os().collect(), system::has_own_window);
    Cli::try_parse_from(arguments).and_then(with_name_from_variable).unwrap_or_else(|mut error| {
        for kind in [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::InvalidSubcommand] {
            if let Some(ContextValue::String(quoted)) = error.get(kind) {
                error.insert(kind, ContextValue::String(clipped(quoted)));
            }
        }
        if let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidSubcommand)
            && let Ok(scenario) = Scenario::builtin(word)
        {
            let tip = format!("to play that scenario, use 'granary play {}'", scenario.name());
            error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
        }
        let _ = error.print();
        system::hold_own_window();
        std::process::exit(error.exit_code())
    })
}

#[cfg(test)]
mod tests {
    use super::with_command_for_a_file;

    #[test]
    fn a_dropped_record_is_continued_and_any_other_file_played() {
        let read = |file: &str, is_dropped| with_command_for_a_file(vec!["granary".into(), file.into()], || is_dropped);
        assert_eq!(read("Zoë.JSON", true), ["granary", "continue", "Zoë.JSON"]);
        assert_eq!(read("7b.toml", true), ["granary", "play", "7b.toml"]);
        assert_eq!([read("daily", true).len(), read("7b.toml", false).len()], [2, 2]);
    }
}
