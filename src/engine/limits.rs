//! The limits on every number that comes from outside, enforced as it is read.
//!
//! They are what lets the rules use plain `i64`: the largest product, a quantity times two rates, is 10¹⁸.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::words::{nearest, number};

/// No quantity passes this.
pub const CEILING: i64 = 1_000_000_000_000;
pub const MOST_TURNS: i64 = 1_000;
const MOST_AMOUNT: i64 = 1_000_000_000;
pub const MOST_ORDER: i64 = CEILING * 1_000_000;

/// Holds quantities at the [`CEILING`], and remembers whether it had to.
#[derive(Default)]
pub struct Cap {
    pub reached: bool,
}

impl Cap {
    #[inline]
    pub fn clamp(&mut self, quantity: i64) -> i64 {
        self.reached |= quantity > CEILING;
        quantity.min(CEILING)
    }
}

/// `percent`% of `quantity`, rounded up.
#[inline]
pub fn percent_up(quantity: i64, percent: i64) -> i64 {
    (quantity * percent + 99) / 100
}

/// One for every `each` of `quantity`, and one for any remainder.
#[inline]
pub fn divide_up(quantity: i64, each: i64) -> i64 {
    (quantity + each.max(1) - 1) / each.max(1)
}

/// How many things at `cost` each a `budget` pays for; if they are free, more than anyone can want.
#[inline]
pub fn affordable(budget: i64, cost: i64) -> i64 {
    match cost {
        0 => MOST_ORDER,
        // Costs of 1 and 2 are common, and dividing is the slowest step of a simulated turn.
        _ if cost & (cost - 1) == 0 => budget >> cost.trailing_zeros(),
        _ => budget / cost,
    }
}

/// The greatest number from `low` to `high` that passes a test which, once failed, stays failed; `low` if none does.
pub fn last_passing(mut low: i64, mut high: i64, passes: impl Fn(i64) -> bool) -> i64 {
    while low < high {
        let middle = low + (high - low + 1) / 2;
        if passes(middle) { low = middle } else { high = middle - 1 }
    }
    low
}

/// Something wrong with one key of some settings, state, orders or fortune.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{}{problem}", if key.is_empty() { String::new() } else { format!("`{}` ", clipped(key)) })]
pub struct Fault {
    pub key: String,
    pub problem: String,
}

/// A [`Fault`] unless the condition holds.
pub fn require(condition: bool, key: &str, problem: impl Into<String>) -> Result<(), Fault> {
    if condition { Ok(()) } else { Err(Fault { key: key.into(), problem: problem.into() }) }
}

/// A [`Fault`] unless `value` lies from `low` to `high`.
pub fn require_within(key: &str, value: i64, low: i64, high: i64) -> Result<(), Fault> {
    require((low..=high).contains(&value), key, out_of_range(&value.into(), low, high))
}

/// Reads typed data, naming the key at fault.
pub fn from_json<T: DeserializeOwned>(value: &Value) -> Result<T, Fault> {
    // Serde would take a bare list as a struct's fields in order, which is only ever a mistake.
    require(value.is_object(), "", format!("expected an object with named fields, not {}", quote(value)))?;
    serde_path_to_error::deserialize(value).map_err(|error| {
        let key = error.path().to_string();
        let problem = clipped(&error.into_inner().to_string()).replacen("unknown variant", "cannot be", 1).replacen(
            "expected a sequence",
            "expected a list in [brackets]",
            1,
        );
        // The key has named the field already.
        let choices =
            problem.rsplit_once("`, expected ").filter(|_| key != "." && problem.starts_with("unknown field"));
        let problem =
            choices.map_or_else(|| problem.clone(), |(_, choices)| format!("is an unknown field; expected {choices}"));
        Fault { key: if key == "." { String::new() } else { key }, problem }
    })
}

/// Our own types as JSON. They hold no map with odd keys, so this cannot fail.
pub fn to_json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}

/// The error for a name that is not among the `known` ones.
pub fn unknown<'a>(known: impl IntoIterator<Item = &'a str>, name: &str) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    match nearest(name, known.iter().copied()) {
        Some(nearest) => format!("did you mean `{nearest}`?"),
        None => format!("the choices are {}", known.join(", ")),
    }
}

/// A value for a message, cut short if it is long.
pub fn quote(value: &Value) -> String {
    let text = value.to_string();
    if text.len() > 60 { format!("{}...", text.chars().take(40).collect::<String>()) } else { text }
}

/// A message that may repeat users' text, without its middle if it is long.
pub fn clipped(message: &str) -> String {
    if message.len() <= 400 {
        return message.into();
    }
    let (head, tail) = (message.floor_char_boundary(80), message.ceil_char_boundary(message.len() - 160));
    format!("{}...{}", &message[..head], &message[tail..])
}

fn out_of_range(value: &Value, low: i64, high: i64) -> String {
    format!("must be a whole number from {} to {}, not {}", number(low), number(high), quote(value))
}

/// `100.0` counts as whole: programs and people both write it.
fn whole_within(value: &Value, low: i64, high: i64) -> Option<i64> {
    let from_float = || value.as_f64().filter(|float| float.fract() == 0.0).map(|float| float as i64);
    value.as_i64().or_else(from_float).filter(|whole| (low..=high).contains(whole))
}

macro_rules! readers {
    ($($(#[$doc:meta])* $name:ident: $low:expr, $high:expr;)*) => {$(
        $(#[$doc])*
        pub fn $name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<i64, D::Error> {
            let value = Value::deserialize(deserializer)?;
            whole_within(&value, $low, $high).ok_or_else(|| D::Error::custom(out_of_range(&value, $low, $high)))
        }
    )*};
}

readers! {
    /// The length of a game.
    turns: 1, MOST_TURNS;
    /// A starting amount, a goal or a score.
    amount: 0, MOST_AMOUNT;
    /// The people at the start.
    founders: 1, MOST_AMOUNT;
    rate: 0, 1_000;
    /// A divisor, a price or the sides of a die.
    positive_rate: 1, 1_000;
    percent: 0, 100;
    dice_count: 1, 10;
    /// What an effect adds to a number of the rules.
    adjustment: -1_000, 1_000;
    /// What a card costs, gives or takes.
    transfer: -1_000_000, 1_000_000;
    /// Anything counted in a state.
    quantity: 0, CEILING;
}

/// Wide enough for every legal order, and narrow enough to add up.
pub fn order<'de, D: Deserializer<'de>>(deserializer: D) -> Result<i64, D::Error> {
    let value = Value::deserialize(deserializer)?;
    match whole_within(&value, i64::MIN, i64::MAX) {
        Some(whole) if (-MOST_ORDER..=MOST_ORDER).contains(&whole) => Ok(whole),
        Some(_) => Err(D::Error::custom(out_of_range(&value, -MOST_ORDER, MOST_ORDER))),
        // An order's real range depends on the state, so naming this one would only distract from a fraction.
        None => Err(D::Error::custom(format!("must be a whole number, not {}", quote(&value)))),
    }
}

/// Whole numbers from `low` to `high`, written `[low, high]`, which themselves lie from `LOW` to `HIGH`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval<const LOW: i64, const HIGH: i64> {
    pub low: i64,
    pub high: i64,
}

pub type Percents = Interval<0, 100>;
pub type Rates = Interval<0, 1_000>;
pub type PositiveRates = Interval<1, 1_000>;

impl<const LOW: i64, const HIGH: i64> Interval<LOW, HIGH> {
    pub fn len(self) -> i64 {
        self.high - self.low + 1
    }

    /// Each value with its probability.
    pub fn odds(self) -> impl Iterator<Item = (i64, f64)> + Clone {
        let each = 1.0 / self.len() as f64;
        (self.low..=self.high).map(move |value| (value, each))
    }

    pub fn require(self, key: &str, value: i64) -> Result<(), Fault> {
        require_within(key, value, self.low, self.high)
    }
}

impl<const LOW: i64, const HIGH: i64> Serialize for Interval<LOW, HIGH> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.low, self.high].serialize(serializer)
    }
}

impl<'de, const LOW: i64, const HIGH: i64> Deserialize<'de> for Interval<LOW, HIGH> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = Value::deserialize(deserializer)?;
        if let Some([low, high]) = value.as_array().map(Vec::as_slice)
            && let Some(low) = whole_within(low, LOW, HIGH)
            && let Some(high) = whole_within(high, low, HIGH)
        {
            return Ok(Self { low, high });
        }
        Err(D::Error::custom(format!(
            "must be [low, high]: two whole numbers from {} to {}, the lower first, not {}",
            number(LOW),
            number(HIGH),
            quote(&value)
        )))
    }
}
