//! The almanac as a page to read.

use strum::VariantArray;

use crate::engine::catalogue::Section;
use crate::engine::page::{Block, Tone, prose};
use crate::progress::almanac::{Almanac, Known};
use crate::progress::pages::almanac::{ABOUT, heading, history, whereabouts};

pub fn page(almanac: &Almanac) -> Vec<Block> {
    let mut blocks = vec![prose(Tone::Dim.on(ABOUT))];
    for &section in Section::VARIANTS {
        let all = almanac.section(section);
        let (met, unmet) = all.split_at(all.partition_point(|known| known.met > 0));
        blocks.push(Block::Heading(heading(section, &all)));
        blocks.extend(met.iter().map(|known| {
            let (name, does) = (format!("{}.", known.entry().name), known.does());
            Block::Prose(vec![Tone::Strong.on(name), does.into(), Tone::Water.on(history(known))])
        }));
        let outlines = |alike: &[&Known]| {
            prose(Tone::Dim.on(format!(
                "Not met yet, in {}: {}",
                whereabouts(alike[0]).replace("Several", "several"),
                "○ ".repeat(alike.len()).trim_end()
            )))
        };
        let mut unmet = unmet.to_vec();
        unmet.sort_by_cached_key(|known| whereabouts(known));
        blocks.extend(unmet.chunk_by(|a, b| whereabouts(a) == whereabouts(b)).map(outlines));
    }
    blocks
}
