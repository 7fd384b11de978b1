//! Charts. Their plots stretch to any width, so their labels stand outside them, as text that does not.

use yew::{Html, classes, html};

use super::tones::class_of;
use crate::engine::page::{Chart, Point, Series, Trend};
use crate::engine::words::{chance, number};

/// A bar for each point, with its label under it.
pub fn bars(chart: &Chart) -> Html {
    let mut points =
        Vec::from_iter(chart.series.iter().flat_map(|series| series.points.iter().map(move |point| (point, series))));
    points.sort_by_key(|(point, _)| point.x);
    let tallest = points.iter().map(|(point, _)| point.y).fold(f64::MIN_POSITIVE, f64::max);
    let bar = |&(point, series): &(&Point, &Series)| {
        html! {
            <div class={class_of(series.tone)} title={format!("{}: {}", series.name, chance(point.y))}>
                <i style={format!("height:{:.1}%", 100.0 * point.y / tallest)} />
                <span>{number(point.x)}{if point.flagged { "!" } else { "" }}</span>
            </div>
        }
    };
    html! { <div class="bars" role="img" aria-label={format!("{}, by {}", chart.y_axis, chart.x_axis)}>{for points.iter().map(bar)}</div> }
}

/// A line for the level; under it, gains stand on an axis and losses hang from it.
pub fn trend(trend: &Trend) -> Html {
    let (Some(start), Some(end)) = (trend.level.points.first(), trend.level.points.last()) else { return html! {} };
    let (first, last) = trend.span().unwrap_or_default();
    let view = |top: f64, height: f64| format!("{} {top} {} {height}", first as f64 - 0.5, last - first + 1);
    let highest = trend.highest.max(f64::MIN_POSITIVE);
    let line_of = |series: &Series| {
        String::from_iter(
            series.points.iter().map(|point| format!("{},{:.1} ", point.x, 100.0 - 96.0 * point.y / highest)),
        )
    };
    let line = line_of(&trend.level);
    let cursor = |top: f64, height: f64| {
        html! { if let Some(x) = trend.marked {
            <rect class="cursor" x={(x as f64 - 0.5).to_string()} y={top.to_string()} width="1" height={height.to_string()} />
        } }
    };
    let changes = Vec::from_iter(trend.gains.iter().chain(&trend.losses));
    let largest =
        |all: &[Series]| all.iter().flat_map(|series| &series.points).map(|point| point.y).fold(0.5, f64::max);
    let (up, down) = (largest(&trend.gains), largest(&trend.losses));
    let side = |all: &[Series], is_gain: bool| {
        let width = 0.8 / all.len().max(1) as f64;
        let bars = all
            .iter()
            .enumerate()
            .flat_map(|(place, series)| series.points.iter().map(move |point| (place, series, point)));
        let bar = |(place, series, point): (usize, &Series, &Point)| {
            let (x, y) = (point.x as f64 - 0.4 + place as f64 * width, if is_gain { -point.y } else { 0.0 });
            let [x, y, width, height] = [x, y, width, point.y].map(|figure| format!("{figure:.2}"));
            html! { <rect class={classes!("bar", class_of(series.tone))} {x} {y} {width} {height} /> }
        };
        Html::from_iter(bars.filter(|(_, _, point)| point.y > 0.0).map(bar))
    };
    let key = |series: &Series| html! { <span class={classes!("key", class_of(series.tone))}>{&series.name}</span> };
    let whole = |figure: f64| number(figure.round() as i64);
    let summary = format!("{} goes from {} to {}", trend.level.name, whole(start.y), whole(end.y));
    html! {
        <figure class="trend">
            <figcaption>{key(&trend.level)}{trend.beside.as_ref().map(key)}{for changes.iter().copied().map(key)}</figcaption>
            <div class="plots" role="img" aria-label={summary}>
                <div class="scale"><span>{whole(highest)}</span><span>{"0"}</span></div>
                <svg class={classes!("level", class_of(trend.level.tone))} viewBox={view(0.0, 100.0)} preserveAspectRatio="none">
                    {cursor(0.0, 100.0)}
                    <polygon points={format!("{},100 {line}{},100", start.x, end.x)} />
                    <polyline points={line} />
                    if let Some(beside) = &trend.beside { <polyline class={classes!("beside", class_of(beside.tone))} points={line_of(beside)} /> }
                </svg>
                if !changes.is_empty() {
                    <div class="scale"><span>{format!("+{}", whole(up))}</span><span>{format!("-{}", whole(down))}</span></div>
                    <svg class="changes" viewBox={view(-up, up + down)} preserveAspectRatio="none">
                        {cursor(-up, up + down)}{side(&trend.gains, true)}{side(&trend.losses, false)}
                        <line x1={(first - 1).to_string()} x2={(last + 1).to_string()} y1="0" y2="0" />
                    </svg>
                }
                <div class="axis"><span>{first}</span><span>{&trend.x_axis}</span><span>{last}</span></div>
            </div>
        </figure>
    }
}
