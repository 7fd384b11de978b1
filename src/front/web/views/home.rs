//! The front page.

use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::{Html, html};

use super::controls::{file_button, heading, href, icon, link, offer, submitting};
use super::ladder::medal;
use super::scene::Picture;
use crate::app::address::{Address, Page};
use crate::app::pages::gallery::{self, GameCard};
use crate::app::screens::{Menu, MenuItem};
use crate::app::{Action, Offer};
use crate::front::web::browser::element;
use crate::front::web::dispatch::Dispatch;
use crate::play::Source;
use crate::play::pages::about;

thread_local! {
    /// Each card's picture is a game played some way in.
    static GAMES: Vec<GameCard> = gallery::games();
}

/// The sprite of an item that has a tile. The others stand in the hero, the header and the games' cards.
fn sprite(item: MenuItem) -> Option<&'static str> {
    Some(match item {
        MenuItem::Daily => "beacon",
        MenuItem::Puzzles => "signpost",
        MenuItem::Ladder => "keep",
        MenuItem::Calendar => "garden",
        MenuItem::Scores => "target",
        MenuItem::Games => "barn",
        MenuItem::Continue | MenuItem::NewGame | MenuItem::Tutorial | MenuItem::Settings => return None,
    })
}

fn destination(offer: &Offer) -> Option<String> {
    if let Action::Go(address) = &offer.action { Some(href(address)) } else { None }
}

pub fn home(to: &Dispatch, menu: &Menu) -> Html {
    let tile = |item| {
        let (sprite, offer) = (sprite(item)?, menu.offer(item));
        let words = menu.news(item).unwrap_or_else(|| offer.about.into());
        Some(
            html! { <a class="tile" href={destination(&offer)}>{icon(sprite)}<span><b>{&offer.label}</b><span>{words}</span></span></a> },
        )
    };
    html! {
        <div class="page home">
            <div class="hero">
                <Picture scene={menu.scene().at_rest()} />
                <div>
                    {heading(about::TAGLINE)}
                    <p>{"An advisor shows whether you lost to the dice or to yourself."}</p>
                    <div class="buttons">{offer(to, &menu.headline())}</div>
                </div>
            </div>
            {for menu.problems.iter().chain(menu.damage()).map(|problem| html! { <p class="bad">{problem}</p> })}
            <nav class="tiles" aria-label="Ways to play">{for menu.items().into_iter().filter_map(tile)}</nav>
            <div class="games">{GAMES.with(|games| Html::from_iter(games.iter().map(|game| card(menu, game))))}</div>
            <div class="columns"><div class="page bare">{own(to, menu)}{teachers()}</div>{custom(to, menu)}</div>
        </div>
    }
}

fn card(menu: &Menu, game: &GameCard) -> Html {
    let scenario = |source: &Source| {
        let won = menu.ladder().rungs.iter().find(|rung| rung.scenario == source.name).and_then(|rung| rung.medal);
        html! {
            <li><a href={href(&Address::new_game(source.clone()))}>
                <span><b>{source.title()}</b><span>{source.description()}</span></span>{won.map(medal)}
            </a></li>
        }
    };
    let first = game.scenarios.first().map_or("", |source| &source.name);
    let learn = if menu.has_learned(first) { "Learn again:" } else { "Learn" };
    html! {
        <section class="game">
            <Picture scene={game.scene.clone().at_rest()} />
            <h2>{&game.title}</h2>
            <ul class="links">{for game.scenarios.iter().map(scenario)}</ul>
            <div class="buttons">
                {game.taught.map(|title| link("button", &format!("{learn} {title}"), &Address::Tutorial(first.into())))}
                <a class="button" href={href(&Address::Puzzles(Source::builtin(first)))} aria-label={format!("Puzzles of {}", game.title)}>{"Puzzles"}</a>
            </div>
        </section>
    }
}

fn own(to: &Dispatch, menu: &Menu) -> Html {
    let scenario = |source: &Source| {
        html! {
            <li class="row">
                <b><bdi>{&source.name}</bdi></b>
                <div class="buttons">{for menu.offers_for(source).iter().map(|own| offer(to, own))}</div>
            </li>
        }
    };
    html! {
        <section class="panel">
            <h2>{"Your own files"}</h2>
            <p>{"Open a scenario file, a record or a backup, or drop it anywhere on this page. It stays on this device."}</p>
            <ul>{for menu.own_scenarios().0.iter().map(scenario)}</ul>
            <div class="buttons">{file_button(to, "Open a file")}</div>
        </section>
    }
}

fn teachers() -> Html {
    html! {
        <section class="panel">
            <h2>{"For teachers"}</h2>
            <p>{"Give a class the same luck, and see on a projector what their decisions made of it."}</p>
            <div class="buttons">
                {link("button", "Set an assignment", &Address::Page(Page::Teach))}
                {link("button", "Collect one", &Address::Page(Page::Collect))}
            </div>
        </section>
    }
}

/// Any scenario, on a seed of one's own or with the tutor.
fn custom(to: &Dispatch, menu: &Menu) -> Html {
    let sources = Vec::from_iter(menu.choices(MenuItem::NewGame).into_iter().map(|(source, _)| source));
    let options = Html::from_iter(
        sources
            .iter()
            .enumerate()
            .map(|(place, source)| html! { <option selected={place == 0}>{source.title()}</option> }),
    );
    let onsubmit = submitting(to, move || {
        let input = |id| element(id)?.dyn_into::<HtmlInputElement>().ok();
        let start = || {
            let chosen = element("scenario")?.dyn_into::<HtmlSelectElement>().ok()?.selected_index();
            let seed = Some(input("seed")?.value().trim().to_owned()).filter(|seed| !seed.is_empty());
            Some(Address::Start {
                source: sources.get(chosen as usize)?.clone(),
                seed,
                tutor: input("tutor")?.checked(),
            })
        };
        start().map_or(Action::DismissMessage, Action::Go)
    });
    html! {
        <form class="panel" {onsubmit}>
            <h2>{"A game of your choosing"}</h2>
            <label class="field">{"Scenario"}<select id="scenario">{options}</select></label>
            <label class="field">{"Seed: the same text gives the same luck"}
                <input id="seed" type="text" autocomplete="off" autocapitalize="none" placeholder="Any, or none" />
            </label>
            <label class="check"><input id="tutor" type="checkbox" />{"The tutor stops me before a mistake (practice)"}</label>
            <div class="buttons"><button type="submit" class="button">{"Start"}</button></div>
        </form>
    }
}
