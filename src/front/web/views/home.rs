//! The front page.

use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::{Html, html};

use super::atlas;
use super::controls::{file_button, heading, href, icon, link, offer, submitting};
use super::scene::Picture;
use crate::app::address::{Address, Page, Race};
use crate::app::screens::{Menu, MenuItem};
use crate::app::{Action, Offer};
use crate::front::web::browser::element;
use crate::front::web::dispatch::Dispatch;
use crate::play::Source;
use crate::play::pages::about;
use crate::progress::race::ADVISOR;

/// The sprite of an item that has a tile. The others stand in the hero, the header, the map and the shelf.
fn sprite(item: MenuItem) -> Option<&'static str> {
    Some(match item {
        MenuItem::Daily => "beacon",
        MenuItem::Puzzles => "signpost",
        MenuItem::Ladder => "keep",
        MenuItem::Calendar => "garden",
        MenuItem::Scores => "target",
        MenuItem::Games => "barn",
        MenuItem::Almanac => "chapel",
        MenuItem::Tutorial => "mill",
        MenuItem::Continue | MenuItem::Lands | MenuItem::Classics | MenuItem::Settings => return None,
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
    let items = menu.items();
    let (before, after) = items.split_at(items.iter().position(|&item| item == MenuItem::Lands).unwrap_or(0));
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
            <nav class="tiles" aria-label="Ways to play">{for before.iter().copied().filter_map(tile)}</nav>
            {atlas::lands(menu.ladder())}
            {atlas::classics(menu.ladder(), |game| menu.has_learned(game))}
            <nav class="tiles" aria-label="Your progress">{for after.iter().copied().filter_map(tile)}</nav>
            <div class="columns"><div class="page bare">{own(to, menu)}{teachers()}</div>{custom(to, menu)}</div>
        </div>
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

/// Any scenario, on a seed of one's own, in a race or with the tutor.
fn custom(to: &Dispatch, menu: &Menu) -> Html {
    let sources = Vec::from_iter(menu.scenarios());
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
            let source = sources.get(chosen as usize)?.clone();
            Some(match input("race")?.checked() {
                true => Address::Race(Race { rival: ADVISOR.into(), source: Some(source), seed }),
                false => Address::Start { source, seed, tutor: input("tutor")?.checked() },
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
            <label class="check"><input type="radio" name="company" checked=true />{"On my own"}</label>
            <label class="check"><input id="race" type="radio" name="company" />{"In a race with the advisor"}</label>
            <label class="check"><input id="tutor" type="radio" name="company" />{"The tutor stops me before a mistake (practice)"}</label>
            <div class="buttons"><button type="submit" class="button">{"Start"}</button></div>
        </form>
    }
}
