use proptest::prelude::*;

use super::begin;
use crate::engine::words::number;
use crate::games::testing::seeded;
use crate::play::typed::Unreadable;

const BUY: &[i64] = &[];
const FEED: &[i64] = &[0];
const PLANT: &[i64] = &[0, 2_000];

/// In a first year where land costs 20.
fn read(before: &[i64], text: &str) -> Result<i64, Unreadable> {
    let session = (0..).map(|seed| begin("hammurabi", &seed.to_string())).find(|game| game.state()["price"] == 20);
    session.unwrap().play.read(before, text).map(|reading| reading.value)
}

#[test]
fn two_thousand_in_every_usual_spelling() {
    let spellings = [
        "",
        "2000",
        "+2000",
        "2,000",
        "2 000",
        "2'000",
        "2’000",
        "2_000",
        "2\u{a0}000",
        "2000.0",
        "2k",
        "2 K",
        "２０００",
        "100*20",
        "100 × 20",
        " \t2000 ",
        "2000 bushels",
        "2,000 Bushels",
        "feed 2000",
        "max",
        "ALL",
        "100%",
    ];
    for spelling in spellings {
        assert_eq!(read(FEED, spelling), Ok(2_000), "{spelling:?}");
    }
}

#[test]
fn shares_sales_and_payments() {
    let readings = [
        (BUY, "max", 140),
        (BUY, "-10", -10),
        (BUY, "Sell 10 acres", -10),
        (BUY, "sell all", -1_000),
        (BUY, "sell 25%", -250),
        (BUY, "510 bushels", 25),
        (BUY, "1 acre", 1),
        (FEED, "half", 1_000),
        (FEED, "None", 0),
        (FEED, "1.5k", 1_500),
        (PLANT, "33%", 264),
        (PLANT, "500 bushels", 500),
    ];
    for (before, text, value) in readings {
        assert_eq!(read(before, text), Ok(value), "{text:?}");
    }
    let echo = begin("peasants", "").play.read(&[1_200], "501 bushels").unwrap().echo;
    assert_eq!(echo.as_deref(), Some("501 bushels pay for 250 acres."));
}

#[test]
fn what_is_unclear_is_refused_with_its_cause() {
    let (forty_digits, long_line) = ("9".repeat(40), " ".repeat(1_025));
    let refusals = [
        ("20.5", "not a whole number"),
        ("2,00", "ambiguous"),
        ("2.000", "ambiguous"),
        ("20 20", "ambiguous"),
        ("sell -10", "ambiguous"),
        ("2OOO", "not a number"),
        ("150%", "100% is the most"),
        ("10 soldiers", "counts acres"),
        ("1e99", "too large"),
        (&forty_digits, "too large"),
        (&long_line, "too long"),
    ];
    for (text, cause) in refusals {
        let refusal = read(BUY, text).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{text:?}: {refusal}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_number_reads_back_as_it_is_shown(value in -1_000_000_000_000_i64..1_000_000_000_000) {
        prop_assert_eq!(read(BUY, &number(value)), Ok(value));
    }

    #[test]
    fn any_typing_is_read_or_refused(texts in prop::collection::vec("(sell |[0-9]{1,20}|[-+*.,%ke '_]|max| bushels|.){0,6}", 50)) {
        let play = begin("hammurabi", "").play;
        for reading in texts.iter().flat_map(|text| play.read(BUY, text)) {
            prop_assert_eq!(play.refusal(BUY, reading.value).is_none(), play.bounds(BUY).contains(reading.value));
        }
    }
}
