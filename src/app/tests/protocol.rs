use proptest::prelude::*;
use proptest::sample::select;
use serde_json::Value;

use super::scenarios;
use crate::engine::chance::{Seed, Stream};
use crate::games::testing::seeded;
use crate::play::Session;

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_answers_that_the_questions_allow_are_legal_and_stand_in_the_orders_under_their_names(
        scenario in select(Vec::from_iter(scenarios())),
        seed in "[a-z]{4}",
    ) {
        let (mut session, mut dice) = (Session::new(&scenario, &seed).unwrap(), Seed::new(&seed).dice(Stream::Player, 0));
        while !session.is_over() {
            let (mut answers, mut reply) = (Vec::<Value>::new(), session.questions_after(&[]).unwrap());
            while let Some(question) = reply["questions"].get(answers.len()).cloned() {
                let [min, max] = ["min", "max"].map(|key| question[key].as_i64().unwrap_or(0));
                let answer = match question["choices"].as_array() {
                    Some(choices) => choices[dice.roll(0, choices.len() as i64 - 1) as usize].clone(),
                    None if dice.happens(80) => question["default"].clone(),
                    None => dice.roll(min, max).into(),
                };
                prop_assert!(session.questions_after(&[&answers[..], &[(max + 1).into()]].concat()).is_err());
                answers.push(answer);
                reply = session.questions_after(&answers).unwrap();
                prop_assert_eq!(reply["orders"].get(question["name"].as_str().unwrap()), answers.last());
            }
            session.step(&reply["orders"]).unwrap();
        }
    }
}
