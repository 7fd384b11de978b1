//! The ladder and the scores.

use yew::{Html, classes, html};

use super::blocks::blocks;
use super::controls::{heading, link, progress};
use crate::engine::advice::Feat;
use crate::engine::page::Block;
use crate::engine::words::{Noun, number};
use crate::front::web::address::{Address, Source};
use crate::progress::Backlog;
use crate::progress::ladder::{Ladder, Medal, Rung};
use crate::progress::pages::ladder::{medals_explained, suggestion};

pub fn medal(medal: Medal) -> Html {
    html! { <span class={classes!("medal", medal.to_string())}>{medal.to_string()}</span> }
}

fn backlog(backlog: &Backlog) -> Html {
    html! {
        <>
            {for backlog.problems.iter().map(|problem| html! { <p class="bad">{problem}</p> })}
            if backlog.left() > 0 { {progress(&format!("Reviewing older games: {} to go", backlog.left()), None)} }
        </>
    }
}

pub fn ladder(own: &Backlog, ladder: &Ladder) -> Html {
    let play = |rung: &Rung| Address::new_game(Source::builtin(rung.scenario));
    let rung = |rung: &Rung| {
        let best = rung.best.as_ref().map_or("No result yet".into(), |best| {
            let accuracy =
                best.accuracy().map(|accuracy| format!(", accuracy {:.0}", accuracy.round())).unwrap_or_default();
            format!("Best {}{accuracy}; {}", number(best.score), Noun::new("game", "games").count(rung.played as i64))
        });
        html! { <li><a href={play(rung).href()}><span><b>{rung.scenario}</b><span>{best}</span></span>{rung.medal.map(medal)}</a></li> }
    };
    let feat = |&(Feat { name, task, .. }, is_done): &(Feat, bool)| {
        html! {
            <li class={is_done.then_some("done")}>
                <i aria-hidden="true">{"★"}</i>
                <span><b>{name}{if is_done { ": done" } else { "" }}</b><span>{task}</span></span>
            </li>
        }
    };
    let done = ladder.feats.iter().filter(|(_, is_done)| *is_done).count();
    html! {
        <div class="page">
            <div class="title">
                {heading("Ladder")}
                {ladder.next().map(|rung| link("button primary", &format!("Play {}", rung.scenario), &play(rung)))}
            </div>
            <p>{suggestion(ladder)}</p>
            {backlog(own)}
            <div class="columns">
                <section class="panel">
                    <h2>{"Medals"}</h2>
                    <p class="dim">{medals_explained()}</p>
                    <ul class="links">{for ladder.rungs.iter().map(rung)}</ul>
                </section>
                <section class="panel">
                    <h2>{format!("Feats: {done} of {}", ladder.feats.len())}</h2>
                    <ul class="feats">{for ladder.feats.iter().map(feat)}</ul>
                </section>
            </div>
        </div>
    }
}

pub fn scores(own: &Backlog, page: &[Block]) -> Html {
    let sections = page.chunk_by(|_, next| !matches!(next, Block::Heading(_)));
    html! {
        <div class="page narrow">
            {heading("Scores")}{backlog(own)}
            {for sections.map(|section| html! { <section class="panel">{blocks(section)}</section> })}
        </div>
    }
}
