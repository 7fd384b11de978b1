//! The opening, rules and advice in words, made from the settings.

use super::game::Seasons;
use super::ids::CardId;
use super::numbers::Number;
use super::phrases::is_usual_season;
use super::settings::Date;
use crate::engine::limits::Percents;
use crate::engine::page::{Block, Column, Table, Tone, prose, row};
use crate::engine::words::{Noun, capitalised, listed, number, span};
use crate::games::settlement::words::DAYS;

fn goal(game: &Seasons) -> String {
    let (people, spring) = (&game.words.people, &game.season(1).name);
    let pass = game.passing_title().map(|title| {
        format!(" {} {}, which passes the level.", people.doing(title.score, "makes", "make"), title.name)
    });
    let alive = if is_usual_season(spring) { format!("see next {spring},") } else { "are left".into() };
    format!(
        "Your score is the {} who {alive} after {}.{}",
        people.many(),
        DAYS.count(game.days),
        pass.unwrap_or_default()
    )
}

fn hardships(game: &Seasons) -> Option<String> {
    let mut modifiers = &game.deck.hardships[..];
    let told = game.hardships.values().map(|hardship| {
        let own = modifiers.split_off(..hardship.effects.len()).unwrap_or_default();
        format!("{}: {}.", hardship.name, game.modifiers_in_words(own))
    });
    (!game.hardships.is_empty()).then(|| Vec::from_iter(told).join(" "))
}

pub fn opening(game: &Seasons) -> Vec<String> {
    let words = &game.words;
    let warband = (game.raids.warband > 0 && game.winters.is_empty())
        .then(|| format!(", and {} for the {} on its last night", words.soldiers.many(), words.warband.one()));
    let task = format!(
        "{} Each morning, read the omen, take a card if there is one, and give out the work. Lay in {} for {}{}.",
        goal(game),
        words.food.many(),
        game.winter_name(),
        warband.unwrap_or_default(),
    );
    [Some(game.story.opening.clone()).filter(|text| !text.is_empty()), hardships(game), Some(task)]
        .into_iter()
        .flatten()
        .collect()
}

pub fn rules(game: &Seasons) -> Vec<Block> {
    let heading = |title: &str| Block::Heading(capitalised(title));
    let mut blocks = vec![heading("The goal"), prose(ending(game))];
    blocks.extend(hardships(game).map(prose));
    blocks.extend([heading("Each morning"), prose(morning(game)), heading("The day"), prose(day(game))]);
    blocks.extend([heading(game.words.raid.many()), prose(raids(game)), heading("The year"), seasons(game)]);
    blocks.push(prose(
        Tone::Dim.on("Percentages add up: -75% and +25% make -50%, and a chance of 50% with +30% is 80%."),
    ));
    let days =
        |dates: &[Date]| match Vec::from_iter((1..=game.days).filter(|&day| dates.contains(&Date(day))).map(number)) {
            days if days.is_empty() => "no day".into(),
            days => format!("{} {}", DAYS.of(days.len() as i64), listed(&days)),
        };
    if !game.winters.is_empty() {
        let rule = format!(
            "One of these is drawn, and announced on day {}. Its effects come on top of the season's.",
            game.calendar.winter_known
        );
        blocks.extend([heading("Winters"), prose(rule), Block::Gap, winters(game)]);
    }
    if !game.charters.is_empty() {
        let rule = "Three are offered on the first morning. Take one or none. It is free, and holds all year.";
        blocks.extend([heading("Charters"), prose(rule), Block::Gap, charters(game)]);
    }
    if !game.buildings.is_empty() {
        let rule = format!(
            "Three that you have not seen are offered on {}. Build one or none. It works from that day on, but it is \
             too late to change that morning's {}.{}",
            days(&game.calendar.offer_days),
            game.words.travellers.many(),
            match game.deck.cards().iter().any(|card| card.building_kind().is_some()) {
                true => " Each has a kind. One that counts its own kind counts itself too.",
                false => "",
            }
        );
        blocks.extend([heading("Buildings"), prose(rule), Block::Gap, buildings(game)]);
    }
    if !game.events.is_empty() {
        let rule = format!(
            "One comes on {}, and none comes twice. {} come or go that night.{}{}",
            days(&game.calendar.event_days),
            game.words.people.label(),
            if game.calendar.answers_overlap { "" } else { " Each answer ends the effects of the one before." },
            match game.events.values().any(|event| event.follows.is_some()) {
                true => " Some have a sequel, which comes on the same later day whichever answer you give.",
                false => "",
            }
        );
        blocks.extend([heading("Events"), prose(rule), Block::Gap, events(game)]);
    }
    blocks
}

fn ending(game: &Seasons) -> String {
    let (words, start) = (&game.words, &game.start);
    let titles = Vec::from_iter(game.titles.iter().map(|title| format!("{} ({})", title.name, number(title.score))));
    format!(
        "You start with {}, {} and {}. {} With no {} left, or fewer than {}, the {} falls and scores 0. The titles are {}.",
        words.people.count(start.people),
        words.food.count(start.food),
        words.products.count(start.products),
        goal(game),
        words.food.many(),
        words.people.count(game.fewest_people.max(1)),
        words.village.one(),
        listed(&titles)
    )
}

fn morning(game: &Seasons) -> String {
    let words = &game.words;
    let share = |weight| 100 * weight / game.omen_weights();
    let omens = Vec::from_iter(
        game.omens.iter().map(|omen| format!("{}% (on {}% of days)", omen.raid_chance, share(omen.weight))),
    );
    format!(
        "An omen gives tonight's {} chance: {}. {} {}, and each who joins costs {} and works that day. Each {} above \
         the present number costs {}. Other changes of role are free, and refund nothing.",
        words.raid.one(),
        omens.join(", "),
        span(game.travellers.low, game.travellers.high),
        match (game.travellers.low, game.travellers.high) {
            (1, 1) => format!("{} comes", words.travellers.one()),
            _ => format!("{} come", words.travellers.many()),
        },
        words.food.count(game.costs.recruit),
        words.soldiers.one(),
        words.products.count(game.costs.soldier)
    )
}

fn day(game: &Seasons) -> String {
    let (words, work, meals) = (&game.words, &game.work, &game.meals);
    let [farmer, worker, soldier] = [&words.farmers, &words.workers, &words.soldiers].map(|word| word.one());
    format!(
        "Each {farmer} brings in {} in {} ({}% of days) and {} in {}: that is the {}. Each {worker} makes {}. Each {farmer} \
         eats {}, each {worker} {} and each {soldier} {}. Spoilage takes its share of what is then left.",
        words.food.count(work.food_in_sun),
        game.weather(true),
        work.sun_chance,
        work.food_in_rain,
        game.weather(false),
        words.harvest.one(),
        words.products.count(work.products),
        words.food.count(meals.farmer),
        meals.worker,
        meals.soldier
    )
}

fn raids(game: &Seasons) -> String {
    let (words, raids, range) = (&game.words, &game.raids, |percents: Percents| span(percents.low, percents.high));
    let warband = (raids.warband > 0 && game.winters.is_empty()).then(|| {
        format!(
            " On the last night the {} is certain, with {} more per 100.",
            words.warband.one(),
            number(raids.warband)
        )
    });
    let deck = &game.deck;
    let effects =
        deck.cards().iter().map(|card| &card.modifiers).chain(deck.seasons.iter().map(|season| &season.modifiers));
    let can_shrink =
        effects.flatten().chain(&deck.hardships).any(|effect| effect.number == Number::RaidSize && effect.add < 0);
    let alarm = (can_shrink && !raids.spare_soldiers_live).then(|| {
        format!(
            " If effects leave no {} to come, the false alarm kills as many as a held {}.",
            words.raiders.many(),
            words.raid.one()
        )
    });
    format!(
        "There are {} {} per 100 {}, rounded up: the sum of {} with {}. Each {} stops one, and some buildings stop more. If \
         all are stopped, {}% of the {}{} die. If not, you are overrun: they all die, and {}% of everyone else.{}{}",
        span(raids.dice, raids.dice * raids.sides),
        words.raiders.many(),
        words.people.many(),
        Noun::new("die", "dice").count(raids.dice),
        Noun::new("side", "sides").count(raids.sides),
        words.soldiers.one(),
        range(raids.soldier_loss_pct),
        words.soldiers.many(),
        if raids.spare_soldiers_live { " who were needed for that" } else { "" },
        range(raids.civilian_loss_pct),
        alarm.unwrap_or_default(),
        warband.unwrap_or_default()
    )
}

fn seasons(game: &Seasons) -> Block {
    let days = Vec::from_iter(1..=game.days);
    let rows = days.chunk_by(|&a, &b| game.season_index(a) == game.season_index(b)).map(|days| {
        let dates = span(days[0], days[days.len() - 1]);
        row![capitalised(&game.season(days[0]).name), dates, capitalised(&game.season_in_words(days[0]))]
    });
    Block::Table(Table::new(["Season", "Days", "Effects"].map(Column::left), rows))
}

fn buildings(game: &Seasons) -> Block {
    let rows = game.deck.buildings.iter().map(|id| {
        let card = &game.deck[id];
        let goods = game.named_goods(card.cost.among(card.cost.per_people));
        let rate =
            (card.cost.per_people > 0).then(|| format!(" per {}", game.words.people.count(card.cost.per_people)));
        let cost =
            listed(&Vec::from_iter(goods.iter().map(|(amount, noun)| noun.count(*amount)))) + &rate.unwrap_or_default();
        let kind = card.building_kind().map(|kind| format!(" ({})", kind.word())).unwrap_or_default();
        row![format!("{}{kind}", card.name), cost, game.card_in_words(id)]
    });
    Block::Table(Table::new(["Building", "Cost", "Effects"].map(Column::left), rows))
}

fn charters(game: &Seasons) -> Block {
    let rows = game.deck.charters.iter().map(|id| row![&*game.deck[id].name, game.card_in_words(id)]);
    Block::Table(Table::new(["Charter", "Effects"].map(Column::left), rows))
}

fn winters(game: &Seasons) -> Block {
    let winters = game.winters.values().enumerate();
    let rows = winters.map(|(place, winter)| row![capitalised(&winter.name), game.winter_in_words(place)]);
    Block::Table(Table::new(["Winter", "Effects"].map(Column::left), rows))
}

fn events(game: &Seasons) -> Block {
    let rows = game.events.values().zip(game.deck.events()).flat_map(|(event, entry)| {
        let after = event.follows.as_ref().and_then(|id| game.deck.find(id));
        let after = after.map(|card| format!("After \"{}\". ", game.deck[card].name)).unwrap_or_default();
        let row =
            |card: CardId| row![&*event.name, &*game.deck[card].name, format!("{after}{}", game.card_in_words(card))];
        entry.answers.map(row)
    });
    Block::Table(Table::new(["Event", "Answer", "Effects"].map(Column::left), rows))
}

pub fn tips(game: &Seasons) -> Vec<String> {
    let (words, winter) = (&game.words, game.winter_name());
    let fewer_deaths = if game.raids.spare_soldiers_live {
        "fewer who fight".into()
    } else {
        format!("fewer {}", words.soldiers.many())
    };
    vec![
        "The defaults play safe, build nothing and refuse every bargain. They will not pass a level.".into(),
        format!(
            "The day before an offer, have more {}: buildings are paid for in {}.",
            words.workers.many(),
            words.products.many()
        ),
        format!(
            "Even a held {} kills {}. On a quiet omen, a short guard is a small risk.",
            words.raid.one(),
            words.soldiers.many()
        ),
        format!(
            "Where {} stop {}, spare {} saves lives: {fewer_deaths} means fewer deaths.",
            words.workers.many(),
            words.raiders.many(),
            words.food.many()
        ),
        format!("Everyone who joins must be fed through {winter}. Watch that line, and start saving in time."),
    ]
}
