//! The report's sections.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::charts::{cost_by_turn, scatter};
use crate::advisor::judge::VISIBLE;
use crate::advisor::review::Review;
use crate::class::collection::Collection;
use crate::class::discussion::{Discussion, Group, Lesson, Student};
use crate::class::error::ClassError;
use crate::class::inbox::REPORT_MARK;
use crate::engine::page::Datum;
use crate::engine::words::{Noun, a_few, capitalised, escape_controls, number};
use crate::play::Solution;
use crate::play::pages::{about, advice};
use crate::progress::pages::share;

const STUDENTS: Noun = Noun::new("student", "students");
/// A larger class is not listed beside its chart.
const MOST_LISTED: usize = 40;

impl Collection {
    /// `solution` is that of [`Collection::scenario`].
    pub fn report(&self, solution: &Solution, hide_names: bool) -> Result<String, ClassError> {
        let class = Discussion::new(self, solution, hide_names)?;
        let name = self.assignment.as_ref().map(|set| escape_controls(&set.class)).filter(|name| !name.is_empty());
        let name = name.map(|name| format!("{name}, ")).unwrap_or_default();
        let title = format!("{name}{}: luck and decisions", about::title(&class.specimen.scenario));
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="generator" content=(REPORT_MARK);
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                    title { (title) }
                    style { (PreEscaped(include_str!("report.css"))) }
                }
                body { main {
                    (overview(&class, &title))
                    (turns(&class))
                    @for (rank, own) in class.lessons.iter().enumerate() { (lesson(&class, rank, own)) }
                    section.students {
                        h2 { "Each game" }
                        p.dim { (share::KEY) }
                        div.cards { @for own in &class.students { (student(&class, own)) } }
                    }
                    (self.who_handed_in(hide_names))
                } }
            }
        };
        Ok(page.into_string())
    }

    fn who_handed_in(&self, hide_names: bool) -> Markup {
        let roll = self.roll();
        html! {
            section.students {
                h2 { "Who handed in" }
                p.lead { (roll.summary()) }
                table.roll {
                    thead { tr { th.right { "No." } th { "Name" } th { "State" } th { "What to ask for" } } }
                    tbody { @for entry in &roll.entries {
                        tr {
                            td.right { (entry.number) } td { (name(&entry.called(hide_names))) }
                            td { (entry.state.heading()) } td.dim[entry.ask.is_empty()] { (entry.sentence()) }
                        }
                    } }
                }
            }
        }
    }
}

fn name(text: &str) -> Markup {
    html! { bdi { (escape_controls(text)) } }
}

fn date(class: &Discussion, number: i64) -> String {
    format!("{} {number}", capitalised(class.specimen.scenario.rules.turn_name().one()))
}

fn overview(class: &Discussion, title: &str) -> Markup {
    let finished = Vec::from_iter(class.students.iter().filter_map(|own| Some((own, own.review?, own.game.score()?))));
    let mean =
        |figure: fn(&Review) -> f64| finished.iter().map(|own| figure(own.1)).sum::<f64>() / finished.len() as f64;
    let (measure, luck) = (class.measure, mean(|review| review.luck));
    html! {
        section {
            h1 { (title) }
            p.lead {
                (STUDENTS.count(finished.len() as i64)) " finished, on the same luck. Before the dice, the best play had "
                @if measure.name().starts_with('e') { "an " } @else { "a " }
                (measure.name()) " of " (measure.datum(mean(|review| review.start_value))) ". On average, luck "
                @if luck < 0.0 { "cost " } @else { "gave " } b { (measure.amount(luck)) }
                ", and decisions cost " b { (measure.amount(mean(|review| review.loss))) } "."
                @if finished[0].1.is_rough { " " (advice::ROUGH) }
            }
            div.split {
                figure {
                    (scatter(class))
                    figcaption {
                        "Higher up is a better result. Further right is better play, whatever the dice did. Dots are moved apart."
                        @if finished.iter().any(|own| own.0.game.is_practice()) { " A hollow dot had help, or had seen this luck." }
                    }
                }
                @if finished.len() <= MOST_LISTED {
                    div.ranks {
                        @for column in finished.chunks(finished.len().div_ceil(finished.len().div_ceil(MOST_LISTED / 2))) {
                            table {
                                thead { tr { th.right { "No." } th { "Name" } th.right { "Score" } } }
                                tbody { @for (own, _, score) in column {
                                    tr { td.right { (own.place) } td { (name(&own.name)) } td.right { (number(*score)) } }
                                } }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn turns(class: &Discussion) -> Markup {
    let unit = class.specimen.scenario.rules.turn_name();
    html! {
        section {
            h2 { "What each " (unit.one()) " cost the class" }
            p.lead {
                @match class.lessons.first().map(|lesson| &class.turns[lesson.turn]) {
                    Some(worst) => {
                        "Each bar is what the orders lost against the best ones, for the average student. "
                        (date(class, worst.number)) " cost most: " b { (class.measure.amount(worst.mean_loss)) } "."
                    }
                    None => "Nobody lost anything worth a mention.",
                }
            }
            figure { (cost_by_turn(class)) }
        }
    }
}

fn lesson(class: &Discussion, rank: usize, lesson: &Lesson) -> Markup {
    let (turn, ordinal) =
        (&class.turns[lesson.turn], ["The", "The second", "The third"].get(rank).unwrap_or(&"Another"));
    let shown: usize = lesson.groups.iter().map(|group| group.members.len()).sum();
    let rest = turn.players - shown - lesson.sound.map_or(0, |(count, _)| count);
    html! {
        section {
            h2 { (ordinal) " costliest: " (date(class, turn.number)) }
            p.lead {
                "It cost the average student " b { (class.measure.amount(turn.mean_loss)) } ". "
                (turn.marked) " of " (turn.players) " made an inaccuracy or worse."
                @if lesson.turn > 0 { " Earlier orders had led to different positions, so the best orders differ too." }
            }
            table.orders {
                thead { tr { th { "Who" } th { "Ordered" } th { "Best" } th.right { "Cost" } } }
                @for own in &lesson.groups { (group(class, own)) }
            }
            @if rest > 0 { p.dim { (STUDENTS.count(rest as i64)) " lost less, in other ways." } }
            @if let Some((count, orders)) = lesson.sound {
                p.good { (STUDENTS.count(count as i64)) " gave sound orders, such as: " (orders) "." }
            }
        }
    }
}

fn group(class: &Discussion, group: &Group) -> Markup {
    let names = group.members.iter().map(|&member| &class.students[member].name);
    html! {
        tbody {
            tr {
                th scope="rowgroup" rowspan="2" { (name(&a_few(names, group.members.len()))) }
                td.bad { (group.turn.played) }
                td.good { (group.turn.better) }
                td.right { (Datum::Decimal(group.mean_loss)) }
            }
            tr { td.why colspan="3" {
                @if let Some(reason) = &group.reason { (reason) " " }
                span.dim { "(" (group.position) ")" }
            } }
        }
    }
}

fn student(class: &Discussion, student: &Student) -> Markup {
    let (game, measure) = (student.game, class.measure);
    let view = game.view();
    html! {
        article {
            h3 { span.dim { (student.place) ". " } (name(&student.name)) }
            @if let (Some(review), Some(score), Some(verdict)) = (student.review, game.score(), &view.verdict) {
                p { b { "Score " (number(score)) ", accuracy " (review.accuracy.round()) ". " } (verdict.headline) "." }
                p.marks { @for turn in &review.turns { (share::mark(turn.label)) } }
                p {
                    "Luck " @if review.luck < 0.0 { "cost " } @else { "gave " } (measure.amount(review.luck))
                    "; decisions cost " (measure.amount(review.loss)) "."
                    @if review.given_up >= VISIBLE { " Of that, resigning gave up " (Datum::Decimal(review.given_up)) "." }
                }
                @if let Some((turn, reason)) = student.worst.as_ref().map(|(turn, reason)| (&review.turns[*turn], reason)) {
                    p {
                        (date(class, turn.number)) " cost most, " (Datum::Decimal(turn.loss)) ": " span.bad { (turn.played) } ". "
                        "Better: " span.good { (turn.better) } ". " (reason)
                    }
                } @else {
                    p.good { "No single decision cost enough to be marked." }
                }
            } @else {
                p { "Unfinished, at " (view.date) ". " (view.status) }
            }
            @for cause in &game.meta.practice { p.dim { "Practice, since " (cause.cause()) "." } }
        }
    }
}
