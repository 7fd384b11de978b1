//! Results, on standard output.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use serde_json::{Map, Value};

use crate::engine::page::Block;
use crate::front::terminal::cli::{Format, Options};
use crate::front::terminal::plain::Console;
use crate::session::spreadsheet::to_csv;

pub fn print(text: &str) -> Result<()> {
    let mut out = io::stdout();
    out.write_all(text.as_bytes())?;
    Ok(out.flush()?)
}

pub fn print_json(value: &impl serde::Serialize) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut out, value).map_err(io::Error::from)?;
    out.write_all(b"\n")?;
    Ok(out.flush()?)
}

/// Every row has the same keys, which become the columns.
pub fn print_rows(rows: &[Map<String, Value>], format: Format) -> Result<()> {
    print(&match format {
        Format::Csv => to_csv(rows)?,
        Format::Json => serde_json::to_string_pretty(rows)? + "\n",
    })
}

pub fn show(options: &Options, blocks: &[Block]) -> Result<()> {
    Ok(Console::standard(options, false).show(blocks)?)
}
