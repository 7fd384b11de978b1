//! `granary scores`, `granary ladder` and `granary almanac`

use anyhow::Result;

use super::output::{print_json, show};
use crate::front::terminal::environment::Environment;
use crate::front::terminal::plain::completed_scores;
use crate::progress::almanac::Almanac;
use crate::progress::ladder::Ladder;
use crate::progress::{json, pages};

pub fn run(env: &Environment, scenario: Option<&str>, as_json: bool) -> Result<()> {
    let settings = scenario.map(|name| env.disk.scenario(name)).transpose()?.map(|scenario| scenario.fingerprint());
    let scores = completed_scores(&env.world, settings.as_deref());
    if as_json { print_json(&json::scores(&scores)) } else { show(&env.options, &pages::scores::page(&scores)) }
}

pub fn ladder(env: &Environment, as_json: bool) -> Result<()> {
    let ladder = Ladder::new(&env.world, &completed_scores(&env.world, None));
    if as_json { print_json(&json::ladder(&ladder)) } else { show(&env.options, &pages::ladder::page(&ladder)) }
}

pub fn almanac(env: &Environment) -> Result<()> {
    let mut almanac = Almanac::new(&env.world);
    while almanac.left() > 0 {
        almanac.advance(&env.world);
    }
    show(&env.options, &crate::front::terminal::almanac::page(&almanac))
}
