//! The settlement on a turn's screen: its counters, its picture, and its buildings with what each did last night.

use yew::{Html, classes, html};

use super::controls::icon;
use super::scene::Picture;
use super::tones::class_of;
use crate::app::Action;
use crate::engine::scene::{Landmark, Scene};
use crate::engine::view::{Gauge, Share};
use crate::engine::words::{number, signed};
use crate::front::web::dispatch::Dispatch;

/// They run from their old values whenever the `turn` changes.
pub fn gauges(gauges: &[Gauge], turn: usize) -> Html {
    let gauge = |(place, gauge): (usize, &Gauge)| {
        let unit = gauge
            .goal
            .map_or_else(|| gauge.unit.of(gauge.value).into(), |goal| format!("of {}", gauge.unit.count(goal)));
        let run = format!("--from:{};--to:{}", gauge.value - gauge.change, gauge.value);
        html! {
            <li key={format!("{turn} {place}")} class={class_of(gauge.tone)}>
                <b>{number(gauge.value)}if gauge.change != 0 { <i style={run} aria-hidden="true" /> }</b>
                if gauge.change != 0 { <small aria-hidden="true">{signed(gauge.change)}</small> }
                {" "}<span>{unit}</span>
            </li>
        }
    };
    html! { <ul class="gauges">{for gauges.iter().enumerate().map(gauge)}</ul> }
}

/// `rising` is a building that is chosen, and not yet paid for.
pub fn world(to: &Dispatch, scene: &Scene, shares: &[Share], turn: usize, rising: Option<Landmark>) -> Html {
    let holding = |(place, building): (usize, &Landmark)| {
        let gave = shares.iter().find(|share| share.holding == place).and_then(|share| share.gave.first());
        let (amount, unit) = gave.and_then(|gave| gave.split_once(' ')).unzip();
        let label = gave.map_or_else(|| building.name.clone(), |gave| format!("{}: {gave}", building.name));
        html! {
            <button key={format!("{turn} {place}")} type="button" class={classes!(gave.map(|_| "lit"))} style={format!("--place:{place}")}
                aria-label={label.clone()} title={label} onclick={to.on(Action::ShowHolding(place))}>
                {icon(building.shape.into())}
                if let Some(amount) = amount { <span aria-hidden="true"><b>{amount}</b>{" "}<small>{unit}</small></span> }
            </button>
        }
    };
    let lit = Vec::from_iter(shares.iter().map(|share| share.holding));
    html! {
        <div class="world">
            <Picture scene={scene.clone()} {turn} {lit} {rising} />
            <div class={classes!("holdings", (scene.buildings.len() > 6).then_some("many"))}>{for scene.buildings.iter().enumerate().map(holding)}</div>
        </div>
    }
}
