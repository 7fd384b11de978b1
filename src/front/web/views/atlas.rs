//! The map of the lands, and the shelf of the classics.

use yew::{Html, classes, html};

use super::controls::{href, link};
use super::scene::Picture;
use crate::app::address::Address;
use crate::app::pages::gallery::{self, Family};
use crate::engine::rules::family_of;
use crate::play::Source;
use crate::progress::ladder::{Ladder, Medal};

thread_local! {
    /// Each picture is a game played some way in.
    static CLASSICS: Vec<Family> = gallery::classics();
}

pub fn medal(medal: Medal) -> Html {
    html! { <span class={classes!("medal", medal.to_string())}>{medal.to_string()}</span> }
}

fn start(source: &Source) -> String {
    href(&Address::new_game(source.clone()))
}

pub fn lands(ladder: &Ladder) -> Html {
    let (lands, won) = (gallery::lands(), |source: &Source| ladder.medal_of(&source.name));
    let pin = |land: &Family| {
        let next = land.scenarios.iter().min_by_key(|level| won(level))?;
        let pip = |level: &Source| html! { <i class={won(level).map(|medal| medal.to_string())} /> };
        Some(html! {
            <a class={classes!("pin", format!("on-{}", family_of(&next.name)))} href={start(next)} aria-label={format!("{}: play the next level", land.title)}>
                {land.title}<span>{for land.scenarios.iter().map(pip)}</span>
            </a>
        })
    };
    let level = |(number, level): (usize, &Source)| {
        let medal = won(level).map(|medal| medal.to_string());
        let label =
            format!("{}{}", level.title(), medal.as_ref().map(|medal| format!(", {medal} medal")).unwrap_or_default());
        html! {
            <a class={classes!("level", medal.clone())} href={start(level)} aria-label={label} title={level.description()}>
                {number}<small>{medal}</small>
            </a>
        }
    };
    let row = |land: &Family| {
        html! {
            <li>
                <Picture scene={land.scene.clone()} />
                <h3>{land.title}</h3>
                <p>{land.scenarios.first().map(Source::description)}</p>
                <div><span>{"Level"}</span>{for (1..).zip(&land.scenarios).map(level)}</div>
            </li>
        }
    };
    html! {
        <section class="atlas">
            <h2>{"The five lands"}</h2>
            <div class="map">
                <svg viewBox="0 0 400 300" aria-hidden="true"><use href="#map" /></svg>
                {for lands.iter().filter_map(pin)}
            </div>
            <ul class="lands">{for lands.iter().map(row)}</ul>
        </section>
    }
}

/// `has_learned` says whether a game's tutorial is finished.
pub fn classics(ladder: &Ladder, has_learned: impl Fn(&str) -> bool) -> Html {
    let variant = |source: &Source| {
        html! {
            <li><a href={start(source)}>
                <span><b>{source.title()}</b><span>{source.description()}</span></span>{ladder.medal_of(&source.name).map(medal)}
            </a></li>
        }
    };
    let game = |game: &Family| {
        let first = game.scenarios.first()?;
        let learn = if has_learned(&first.name) { "Learn again:" } else { "Learn" };
        Some(html! {
            <details>
                <summary>
                    <Picture scene={game.scene.clone().at_rest()} /><span>{game.title}</span>
                    {game.scenarios.iter().filter_map(|source| ladder.medal_of(&source.name)).max().map(medal)}
                </summary>
                <ul class="links">{for game.scenarios.iter().map(variant)}</ul>
                <div class="buttons">
                    {link("button", &format!("{learn} {}", game.title), &Address::Tutorial(first.name.clone()))}
                    <a class="button" href={href(&Address::Puzzles(first.clone()))} aria-label={format!("Puzzles of {}", game.title)}>{"Puzzles"}</a>
                </div>
            </details>
        })
    };
    html! {
        <section class="shelf">
            <h2>{"The classics"}</h2>
            {CLASSICS.with(|games| Html::from_iter(games.iter().filter_map(game)))}
        </section>
    }
}
