//! The one reader of typed answers, for every front end. It never guesses.

use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;

use crate::engine::limits::MOST_ORDER;
use crate::engine::questions::Bounds;
use crate::engine::view::{NamedOption, NamedPlan, NumberQuestion, QuestionKind};
use crate::engine::words::Noun;

pub const MOST_BYTES: usize = 1024;
const SEPARATORS: [char; 4] = [',', ' ', '\'', '_'];

#[derive(Debug, PartialEq)]
pub struct Reading {
    pub value: i64,
    /// Says back an answer that was converted.
    pub echo: Option<String>,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Unreadable {
    #[error("That is not a whole number; round it up or down.")]
    NotWhole,
    #[error("That is ambiguous: {0}")]
    Ambiguous(&'static str),
    #[error("That is not a number. Type digits, such as 250 or 2,000, or max, half or none.")]
    NotANumber,
    #[error("That number is too large; `max` gives the most that you can order.")]
    TooLarge,
    #[error("That share is too large: 100% is the most.")]
    OverAll,
    #[error("That unit does not fit: this question counts {0}.")]
    OtherUnit(String),
    #[error("That line is too long: 1,024 bytes is the most.")]
    TooLong,
    #[error("That is several lines or cells, and so ambiguous. Give one answer at a time.")]
    SeveralParts,
    #[error("Those bytes are not text, so they are not a number. Type digits, in UTF-8.")]
    NotText,
    #[error("That is not one of the choices. Type a number from 1 to {0}, or a choice's name.")]
    NoSuchOption(usize),
}

/// Refuses what cannot be one answer. The lines or cells of a paste would otherwise read as one grouped number.
pub fn check_line(typed: &str) -> Result<(), Unreadable> {
    if typed.len() > MOST_BYTES {
        return Err(Unreadable::TooLong);
    }
    let parts = |c: char| (c.is_control() && c.is_whitespace()) || matches!(c, '\u{2028}' | '\u{2029}');
    if typed.trim().contains(parts) { Err(Unreadable::SeveralParts) } else { Ok(()) }
}

/// Whether any answer to the question starts with this character.
pub fn can_begin(first: char, kind: &QuestionKind) -> bool {
    let QuestionKind::Number(question) = kind else { return true };
    let first = normalised(&first.to_string());
    let mut words = ["max", "all", "half", "none", question.verb].into_iter().chain(question.opposite);
    first.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c)) || words.any(|word| word.starts_with(&first))
}

/// Reads an answer, which may still be out of bounds. `paid_for` converts the question's other unit.
pub fn read(
    typed: &str,
    question: &NumberQuestion,
    bounds: Bounds,
    paid_for: impl Fn(i64) -> i64,
) -> Result<Reading, Unreadable> {
    check_line(typed)?;
    let text = normalised(typed);
    if text.is_empty() {
        return Ok(Reading { value: bounds.default, echo: None });
    }
    let (negative, text) = direction(&text, question)?;
    let (text, payment) = without_unit(text, question);
    let whole =
        if negative { -bounds.min } else { question.enough.map_or(bounds.max, |enough| enough.min(bounds.max)) };
    let (size, echo) = match (share(text)?, payment) {
        (Some(_), Some(_)) => return Err(Unreadable::OtherUnit(question.unit.many().into())),
        (Some(_), None) if negative && question.opposite.is_none() => return Err(Unreadable::NotANumber),
        (Some(share), None) => (integer((Decimal::from(whole) * share).floor())?, None),
        (None, None) => (product(text).map_err(|cause| blame_unit(cause, text, question))?, None),
        (None, Some(unit)) => {
            let amount = product(text)?;
            let size = paid_for(amount).min(MOST_ORDER);
            (size, Some(format!("{} for {}.", unit.doing(amount, "pays", "pay"), question.unit.count(size))))
        }
    };
    Ok(Reading { value: if negative { -size } else { size }, echo })
}

/// Reads a choice by its number, counted from 1, or by enough of its name to tell it from the others.
pub fn read_choice(typed: &str, options: &[NamedOption], bounds: Bounds) -> Result<Reading, Unreadable> {
    let text = normalised(typed);
    if text.is_empty() {
        return Ok(Reading { value: bounds.default, echo: None });
    }
    let named = |fits: &dyn Fn(&str) -> bool| -> Vec<i64> {
        let is_meant = |option: &NamedOption| fits(&normalised(&option.name)) || fits(&normalised(&option.id));
        (0..).zip(options).filter(|(_, option)| is_meant(option)).map(|(place, _)| place).collect()
    };
    let numbered = text.trim_end_matches('.').parse::<i64>().ok();
    let candidates = match (numbered, named(&|name| name == text)) {
        (Some(number), _) => {
            (1..=options.len() as i64).filter(|&known| known == number).map(|known| known - 1).collect()
        }
        (None, whole) if whole.is_empty() => named(&|name| format!(" {name}").contains(&format!(" {text}"))),
        (None, whole) => whole,
    };
    match candidates[..] {
        [value] => Ok(Reading { value, echo: None }),
        [] => Err(Unreadable::NoSuchOption(options.len())),
        _ => Err(Unreadable::Ambiguous("more than one choice is called that. Type its number.")),
    }
}

/// The place of the plan that some words name. Digits name none, since they may be meant for a number.
pub fn read_plan(typed: &str, plans: &[NamedPlan]) -> Option<usize> {
    let options = Vec::from_iter(plans.iter().map(|plan| NamedOption::new(plan.id, &plan.name)));
    let is_name = typed.chars().filter(|letter| letter.is_alphabetic()).count() >= 3;
    Some(read_choice(typed, &options, Bounds::up_to(0, 0)).ok().filter(|_| is_name)?.value as usize)
}

/// Lower case and single spaces, with the wide and typographic forms of characters made plain.
pub fn normalised(typed: &str) -> String {
    let plain = |c: char| match c {
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32).unwrap_or(c),
        '−' | '–' => '-',
        '’' => '\'',
        '×' => '*',
        _ => c,
    };
    typed.chars().map(plain).collect::<String>().to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Takes off a leading verb and sign, and says whether the number is negative.
fn direction<'a>(text: &'a str, question: &NumberQuestion) -> Result<(bool, &'a str), Unreadable> {
    let after = |word| text.strip_prefix(word).map(str::trim_start);
    let (verb_negates, text) = match (question.opposite.and_then(after), after(question.verb)) {
        (Some(rest), _) => (Some(true), rest),
        (None, Some(rest)) => (Some(false), rest),
        (None, None) => (None, text),
    };
    match (verb_negates, text.strip_prefix('-')) {
        (Some(true), Some(_)) => Err(Unreadable::Ambiguous("use the word or the minus sign, not both.")),
        (_, Some(rest)) => Ok((true, rest.trim_start())),
        (_, None) => Ok((verb_negates == Some(true), text.strip_prefix('+').unwrap_or(text).trim_start())),
    }
}

/// Takes off a trailing unit, and returns it too if it is the one to pay in.
fn without_unit<'a>(text: &'a str, question: &'a NumberQuestion) -> (&'a str, Option<&'a Noun>) {
    let before = |unit: &Noun| {
        text.strip_suffix(&unit.many().to_lowercase())
            .or(text.strip_suffix(&unit.one().to_lowercase()))
            .map(str::trim_end)
    };
    match (before(&question.unit), question.payment.as_ref().and_then(before)) {
        (Some(rest), _) => (rest, None),
        (None, Some(rest)) => (rest, question.payment.as_ref()),
        (None, None) => (text, None),
    }
}

/// A number followed by some other word is in the wrong unit.
fn blame_unit(cause: Unreadable, text: &str, question: &NumberQuestion) -> Unreadable {
    match text.rsplit_once(' ') {
        Some((amount, word)) if word.chars().all(char::is_alphabetic) && product(amount).is_ok() => {
            Unreadable::OtherUnit(question.unit.many().into())
        }
        _ => cause,
    }
}

fn share(text: &str) -> Result<Option<Decimal>, Unreadable> {
    let percent = match (text, text.strip_suffix('%')) {
        ("max" | "all", _) => Decimal::ONE_HUNDRED,
        ("half", _) => Decimal::from(50),
        ("none", _) => Decimal::ZERO,
        (_, Some(percent)) => decimal(percent.trim_end())?,
        (_, None) => return Ok(None),
    };
    if percent > Decimal::ONE_HUNDRED { Err(Unreadable::OverAll) } else { Ok(Some(percent / Decimal::ONE_HUNDRED)) }
}

/// A number that is not negative, in lower case: `2,000`, `2k`, `100*20`.
pub fn product(text: &str) -> Result<i64, Unreadable> {
    let factor = |text: &str| match text.trim().strip_suffix('k') {
        Some(thousands) => {
            decimal(thousands.trim_end())?.checked_mul(Decimal::ONE_THOUSAND).ok_or(Unreadable::TooLarge)
        }
        None => decimal(text.trim()),
    };
    let times = |product: Decimal, text| product.checked_mul(factor(text)?).ok_or(Unreadable::TooLarge);
    integer(text.split('*').try_fold(Decimal::ONE, times)?)
}

fn integer(value: Decimal) -> Result<i64, Unreadable> {
    let whole = value.to_i64().filter(|&whole| whole <= MOST_ORDER).ok_or(Unreadable::TooLarge)?;
    if value.is_integer() { Ok(whole) } else { Err(Unreadable::NotWhole) }
}

/// Digits, perhaps in groups of three, perhaps with a fraction or an exponent.
fn decimal(text: &str) -> Result<Decimal, Unreadable> {
    let digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    if let Some((mantissa, exponent)) = text.split_once('e').filter(|(_, power)| !power.is_empty() && digits(power)) {
        let mantissa = decimal(mantissa)?;
        let scale = exponent.parse().ok().and_then(|power| 10_u64.checked_pow(power));
        return scale.and_then(|scale| mantissa.checked_mul(scale.into())).ok_or(Unreadable::TooLarge);
    }
    let first_is_digit = text.trim_start_matches('.').starts_with(|first: char| first.is_ascii_digit());
    if !first_is_digit || !digits(&text.replace(SEPARATORS, "").replace('.', "")) {
        return Err(Unreadable::NotANumber);
    }
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let could_lead_groups = |group: &str| (1..=3).contains(&group.len()) && !group.starts_with('0');
    if !digits(fraction) || (fraction.len() == 3 && could_lead_groups(whole)) {
        return Err(Unreadable::Ambiguous("a point can mark thousands or a fraction. Type the digits alone."));
    }
    if let Some(separator) = whole.chars().find(|c| SEPARATORS.contains(c)) {
        let mut groups = whole.split(separator);
        let leads = groups.next().is_some_and(could_lead_groups);
        if !leads || !groups.all(|group| group.len() == 3 && digits(group)) {
            return Err(Unreadable::Ambiguous("digits are grouped in threes, as in 2,000. Type one number."));
        }
    }
    let (whole, fraction) = (whole.replace(SEPARATORS, ""), fraction.trim_end_matches('0'));
    let too_many_digits = if whole.len() > 18 { Unreadable::TooLarge } else { Unreadable::NotWhole };
    Decimal::from_str_exact(&format!("0{whole}.{fraction}0")).map_err(|_| too_many_digits)
}
