//! The ladder and the scores.

use yew::{Html, html};

use super::atlas::medal;
use super::blocks::blocks;
use super::controls::{group, heading, href, progress};
use crate::app::address::Address;
use crate::app::screens::Standings;
use crate::app::{Group, Offer};
use crate::engine::advice::Feat;
use crate::engine::page::Block;
use crate::engine::words::{Noun, number};
use crate::front::web::dispatch::Dispatch;
use crate::play::Source;
use crate::play::erased::{land_title, lands, title_of};
use crate::progress::ladder::{Ladder, Rung};
use crate::progress::pages::ladder::{medals_explained, suggestion};

pub fn standings(to: &Dispatch, standings: &Standings, offers: &[Offer]) -> Html {
    let state = html! {
        <>
            {for standings.backlog.problems.iter().map(|problem| html! { <p class="bad">{problem}</p> })}
            {standings.busy().map(|words| progress(&words, None))}
        </>
    };
    let Some(own) = &standings.ladder else {
        let sections = standings.page.chunk_by(|_, next| !matches!(next, Block::Heading(_)));
        let sections = sections.map(|section| html! { <section class="panel">{blocks(section)}</section> });
        return html! { <div class="page narrow">{heading(standings.title())}{state}{for sections}</div> };
    };
    html! {
        <div class="page">
            <div class="title">{heading(standings.title())}{group(to, offers, Group::Main)}</div>
            <p>{suggestion(own)}</p>{state}{ladder(own)}
        </div>
    }
}

fn ladder(ladder: &Ladder) -> Html {
    let play = |rung: &Rung| Address::new_game(Source::builtin(rung.scenario));
    let rung = |rung: &Rung| {
        let best = rung.best.as_ref().map_or("No result yet".into(), |best| {
            let accuracy =
                best.accuracy().map(|accuracy| format!(", accuracy {:.0}", accuracy.round())).unwrap_or_default();
            format!("Best {}{accuracy}; {}", number(best.score), Noun::new("game", "games").count(rung.played as i64))
        });
        html! { <li><a href={href(&play(rung))}><span><b>{title_of(rung.scenario)}</b><span>{best}</span></span>{rung.medal.map(medal)}</a></li> }
    };
    let feat = |&(Feat { name, task, .. }, is_done): &(Feat, bool)| {
        html! {
            <li class={is_done.then_some("done")}>
                <i aria-hidden="true">{"★"}</i>
                <span><b>{name}{if is_done { ": done" } else { "" }}</b><span>{task}</span></span>
            </li>
        }
    };
    let levels = lands().concat();
    let place = |rung: &Rung| if levels.contains(&rung.scenario) { land_title(rung.scenario) } else { "The classics" };
    let shelf = |rungs: &[Rung]| {
        let medals = rungs.iter().filter(|rung| rung.medal.is_some()).count();
        html! {
            <details open={rungs.iter().any(|rung| rung.played > 0)}>
                <summary>{format!("{}: {medals} of {} medals", place(&rungs[0]), rungs.len())}</summary>
                <ul class="links">{for rungs.iter().map(rung)}</ul>
            </details>
        }
    };
    let done = ladder.feats.iter().filter(|(_, is_done)| *is_done).count();
    html! {
        <div class="columns">
            <section class="panel">
                <h2>{"Medals"}</h2>
                <p class="dim">{medals_explained()}</p>
                {for ladder.rungs.chunk_by(|a, b| place(a) == place(b)).map(shelf)}
            </section>
            <section class="panel">
                <h2>{format!("Feats: {done} of {}", ladder.feats.len())}</h2>
                <ul class="feats">{for ladder.feats.iter().map(feat)}</ul>
            </section>
        </div>
    }
}
