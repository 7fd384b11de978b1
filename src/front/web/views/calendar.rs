//! A month of dailies.

use jiff::ToSpan;
use jiff::civil::Date;
use yew::{Html, classes, html};

use super::controls::{button, heading};
use crate::app::Action;
use crate::engine::words::number;
use crate::front::web::dispatch::Dispatch;
use crate::progress::daily::Calendar;
use crate::progress::pages::calendar;
use crate::progress::pages::calendar::WEEKDAYS;

pub fn month(to: &Dispatch, days: &Calendar, shown: Date) -> Html {
    let cell = |day: Option<Date>| {
        let Some(day) = day else { return html! { <span /> } };
        let score = days.results.get(&day);
        let class = classes!("day", score.map(|score| if score.practice { "practice" } else { "played" }));
        html! {
            <button type="button" {class} disabled={day > days.today} aria-current={(day == days.today).then_some("date")} onclick={to.on(Action::OpenDay(day))}>
                <span aria-hidden="true">{day.day()}</span><b aria-hidden="true">{score.map(|score| number(score.score))}</b>
                <span class="unseen">{calendar::day(days, day)}</span>
            </button>
        }
    };
    let [earlier, later] = [-1, 1].map(|months| shown.first_of_month().saturating_add(months.months()));
    html! {
        <div class="page narrow">
            {heading("Calendar")}
            <p>{calendar::streak(days)}</p>
            {for days.problems.iter().map(|problem| html! { <p class="bad">{problem}</p> })}
            <div class="title months">
                <h2 aria-live="polite">{shown.strftime("%B %Y").to_string()}</h2>
                <div class="buttons">
                    {button(to, "button", "Earlier", Action::SelectDay(earlier))}
                    <button type="button" class="button" disabled={later > days.today} onclick={to.on(Action::SelectDay(later))}>{"Later"}</button>
                </div>
            </div>
            <div class="month">
                {for WEEKDAYS.map(|name| html! { <span class="dim" aria-hidden="true">{name}</span> })}
                {for calendar::weeks(shown).into_iter().flatten().map(cell)}
            </div>
            <ul class="legend">
                <li><i class="day played" />{"Played on its day, with your score"}</li>
                <li><i class="day practice" />{"Played as practice"}</li>
                <li><i class="day" />{"Not played: tap to play it"}</li>
                <li><i class="day today" />{"Today"}</li>
            </ul>
        </div>
    }
}
