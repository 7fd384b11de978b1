//! The front page.

use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::{Html, SubmitEvent, html};

use super::controls::{button, file_button, heading, icon, link};
use super::ladder::medal;
use super::scene::Picture;
use crate::app::pages::gallery::GameCard;
use crate::front::web::action::{Action, Dispatch};
use crate::front::web::address::{Address, Page, Source};
use crate::front::web::browser::element;
use crate::front::web::model::Home;
use crate::play::pages::about;
use crate::progress::pages::{calendar, ladder};

pub fn home(to: &Dispatch, home: &Home) -> Html {
    let (days, first) = (&home.calendar, Source::builtin(home.calendar.scenario.name()));
    let daily = match (days.results.contains_key(&days.today), days.streak) {
        (true, _) => calendar::day(days, days.today),
        (false, 0) => "One try, with the same luck for everyone.".into(),
        (false, streak) => format!("Your streak is {streak}. Keep it going."),
    };
    let tile = |sprite, title: &str, words: &str, address: Address| {
        html! { <a class="tile" href={address.href()}>{icon(sprite)}<span><b>{title}</b><span>{words}</span></span></a> }
    };
    html! {
        <div class="page home">
            <div class="hero">
                <Picture scene={home.scene.clone().at_rest()} />
                <div>
                    {heading(about::TAGLINE)}
                    <p>{"An advisor shows whether you lost to the dice or to yourself."}</p>
                    <div class="buttons">
                        if let Some((summary, address)) = &home.unfinished {
                            {link("button primary", &format!("Continue {summary}"), address)}
                        } else {
                            {link("button primary", &format!("Play {}", days.scenario.rules.title()), &Address::new_game(first.clone()))}
                        }
                    </div>
                </div>
            </div>
            {for home.problems.iter().map(|problem| html! { <p class="bad">{problem}</p> })}
            <nav class="tiles" aria-label="Ways to play">
                {tile("beacon", "Daily challenge", &daily, Address::Page(Page::Daily))}
                {tile("signpost", "Puzzles", "Find the best orders, in one position after another.", Address::Puzzles(first))}
                {tile("keep", "Ladder", &ladder::suggestion(&home.ladder), Address::Page(Page::Ladder))}
                {tile("garden", "Calendar", "Past dailies, and your streak.", Address::Page(Page::Calendar))}
                {tile("target", "Scores", "Your best games, and your accuracy over time.", Address::Page(Page::Scores))}
                {tile("barn", "Saved games", "Open, review, back up or delete.", Address::Page(Page::Games))}
            </nav>
            <div class="games">{for home.games.iter().map(|game| card(home, game))}</div>
            <div class="columns"><div class="page bare">{own(to, home)}{teachers()}</div>{custom(to, home)}</div>
        </div>
    }
}

fn card(home: &Home, game: &GameCard) -> Html {
    let scenario = |(name, description): &(&'static str, String)| {
        let won = home.ladder.rungs.iter().find(|rung| rung.scenario == *name).and_then(|rung| rung.medal);
        html! {
            <li><a href={Address::new_game(Source::builtin(name)).href()}>
                <span><b>{*name}</b><span>{description}</span></span>{won.map(medal)}
            </a></li>
        }
    };
    let first = game.scenarios.first().map_or("", |(name, _)| name);
    html! {
        <section class="game">
            <Picture scene={game.scene.clone().at_rest()} />
            <h2>{game.title}</h2>
            <ul class="links">{for game.scenarios.iter().map(scenario)}</ul>
            <div class="buttons">
                {link("button", &format!("Learn {}", game.title), &Address::Tutorial(first.into()))}
                <a class="button" href={Address::Puzzles(Source::builtin(first)).href()} aria-label={format!("Puzzles of {}", game.title)}>{"Puzzles"}</a>
            </div>
        </section>
    }
}

fn own(to: &Dispatch, home: &Home) -> Html {
    let scenario = |(key, source): &(String, Source)| {
        html! {
            <li class="row">
                <b><bdi>{&source.name}</bdi></b>
                <div class="buttons">
                    {link("button", "Play", &Address::new_game(source.clone()))}
                    {link("button", "Puzzles", &Address::Puzzles(source.clone()))}
                    {button(to, "button", "Forget", Action::RemoveScenario(key.clone()))}
                </div>
            </li>
        }
    };
    html! {
        <section class="panel">
            <h2>{"Your own files"}</h2>
            <p>{"Open a scenario file, a record or a backup, or drop it anywhere on this page. It stays on this device."}</p>
            <ul>{for home.own.iter().map(scenario)}</ul>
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
fn custom(to: &Dispatch, home: &Home) -> Html {
    let builtin = home.games.iter().flat_map(|game| &game.scenarios).map(|(name, _)| Source::builtin(name));
    let sources = Vec::from_iter(builtin.chain(home.own.iter().map(|(_, source)| source.clone())));
    let options = Html::from_iter(
        sources
            .iter()
            .enumerate()
            .map(|(place, source)| html! { <option selected={place == 0}>{&source.name}</option> }),
    );
    let onsubmit = to.with(move |event: SubmitEvent| {
        event.prevent_default();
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
        start().map_or(Action::Dismiss, Action::Go)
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
