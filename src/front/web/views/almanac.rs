//! The almanac.

use strum::VariantArray;
use yew::{Html, html};

use super::controls::{heading, icon, progress};
use crate::engine::catalogue::Section;
use crate::progress::almanac::{Almanac, Known};
use crate::progress::pages::almanac as words;

pub fn almanac(almanac: &Almanac) -> Html {
    let met = |known: &&Known| {
        let entry = known.entry();
        html! {
            <li class="card">{icon(entry.look.into())}<span class="words">
                <span class="name"><b>{&entry.name}</b></span>{" "}
                <span class="effect">{known.does()}{" "}<span class="line worth">{words::history(known)}</span></span>
            </span></li>
        }
    };
    let outline = |known: &&Known| html! { <li>{icon(known.entry().look.into())}{words::whereabouts(known)}</li> };
    let section = |&section: &Section| {
        let all = almanac.section(section);
        let (known, unmet) = all.split_at(all.partition_point(|known| known.met > 0));
        html! {
            <details>
                <summary>{words::heading(section, &all)}</summary>
                <ul class="entries">{for known.iter().map(met)}</ul>
                if !unmet.is_empty() {
                    <p class="dim">{"Not met yet, and where to look:"}</p>
                    <ul class="outlines">{for unmet.iter().map(outline)}</ul>
                }
            </details>
        }
    };
    html! {
        <div class="page">
            {heading("Almanac")}
            <p>{words::ABOUT}</p>
            if let Some(busy) = words::busy(almanac) { {progress(&busy, None)} }
            else { <div>{for Section::VARIANTS.iter().map(section)}</div> }
        </div>
    }
}
