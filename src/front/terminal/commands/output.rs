//! Results, on standard output.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use serde_json::ser::{CompactFormatter, Formatter};
use serde_json::{Map, Serializer, Value};

use crate::engine::page::Block;
use crate::engine::words::unsigned_zero;
use crate::front::terminal::cli::{Format, Options};
use crate::front::terminal::plain::Console;
use crate::play::spreadsheet::to_csv;

pub fn print(text: &str) -> Result<()> {
    let mut out = io::stdout();
    out.write_all(text.as_bytes())?;
    Ok(out.flush()?)
}

struct UnsignedZeros;

impl Formatter for UnsignedZeros {
    fn write_f64<W: ?Sized + Write>(&mut self, out: &mut W, value: f64) -> io::Result<()> {
        CompactFormatter.write_f64(out, unsigned_zero(value))
    }
}

pub fn print_json(value: &impl serde::Serialize) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    value.serialize(&mut Serializer::with_formatter(&mut out, UnsignedZeros)).map_err(io::Error::from)?;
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

/// Tables keep their columns, for the eye and for scripts, unless plain mode is asked for.
pub fn show(options: &Options, blocks: &[Block]) -> Result<()> {
    let mut console = Console::standard(options, false);
    console.aligns_tables = !options.plain;
    Ok(console.show(blocks)?)
}
