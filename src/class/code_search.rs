//! Finding codes in any text. Whatever a mail, a form or a document has put between a code's letters is stepped over,
//! and the checksum tells whether that was right.

use std::ops::Range;

use super::code::{Code, FEWEST_LETTERS, PREFIX, Unread};

/// A code is joined again from up to so many pieces, with up to so many bytes between two of them.
const MOST_PIECES: usize = 200;
const LONGEST_GAP: usize = 4_000;
/// A bound on the work for a text that is full of words like the prefix.
const MOST_BROKEN_PREFIXES: usize = 20_000;

/// So much is kept of what stands on either side of a code, since it may say whose it is.
const CLUE_BYTES: usize = 120;
/// A word of up to so many letters may be stuck to a code's end.
const MOST_STUCK: usize = 20;

pub struct Sighted {
    pub span: Range<usize>,
    pub code: Result<Code, Unread>,
    /// Those that follow the prefix.
    pub letters: String,
}

pub fn codes_in(text: &str) -> impl Iterator<Item = Sighted> {
    let (text, mut from, mut broken) = (text.to_ascii_uppercase(), 0, 0);
    std::iter::from_fn(move || {
        loop {
            let start = from + text[from..].find(is_of_a_word)?;
            let word = text[start..].split(|letter| !is_of_a_word(letter)).next()?;
            from = start + word.len();
            let found = if let Some(place) = word.find(PREFIX) {
                read(&text, start + place, start + place + PREFIX.len(), true)
            } else if let Some((begins, ends)) =
                broken_prefix(&text, start, word).filter(|_| broken < MOST_BROKEN_PREFIXES)
            {
                broken += 1;
                read(&text, begins, ends, false)
            } else {
                let mistyped = || Sighted { span: start..from, code: Err(Unread::Mistyped), letters: word.into() };
                has_mistyped_prefix(word).then(mistyped)
            };
            if let Some(found) = found {
                from = found.span.end;
                return Some(found);
            }
        }
    })
}

/// What stands before and after one of the codes found. If its own line has nothing, that is the line above, or in
/// a text that begins with a code, the line below.
pub fn words_beside(text: &str, found: &[Sighted], number: usize) -> Vec<String> {
    let bare = |words: &str| words.trim_matches(|mark: char| !mark.is_alphanumeric()).to_owned();
    let (code, last, next) = (&found[number].span, found[..number].last(), found.get(number + 1));
    let from = text.ceil_char_boundary(code.start.saturating_sub(CLUE_BYTES)).max(last.map_or(0, |own| own.span.end));
    let to = text.floor_char_boundary(code.end + CLUE_BYTES).min(next.map_or(text.len(), |own| own.span.start));
    let mut above =
        Vec::from_iter(text[from..code.start].rsplit('\n').map(|line| bare(line.rsplit('>').next().unwrap_or(line))));
    let mut below =
        Vec::from_iter(text[code.end..to].split('\n').map(|line| bare(line.split('<').next().unwrap_or(line))));
    // A neighbour's line is its own, and words between two codes on a line belong to the second.
    if above.len() > 1 && last.is_some_and(|own| own.span.end == from) {
        above.pop();
    }
    if next.is_some_and(|own| own.span.start == to) {
        below.pop();
    }
    let names_follow =
        !text[..text.floor_char_boundary(found[0].span.start.min(CLUE_BYTES))].contains(char::is_alphanumeric);
    let first = |lines: Vec<String>, most: usize| lines.into_iter().take(most).find(|words| !words.is_empty());
    first(above, if names_follow { 1 } else { 2 })
        .into_iter()
        .chain(first(below, if names_follow { 2 } else { 1 }))
        .collect()
}

fn is_of_a_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '-'
}

/// The length of a tag, an entity, or an escape of quoted-printable or of RTF, or else of one mark.
fn filler(rest: &str) -> Option<usize> {
    let (first, bytes) = (rest.chars().next()?, rest.as_bytes());
    let run = |fits: fn(&u8) -> bool| 1 + bytes[1..].iter().take(LONGEST_GAP).take_while(|byte| fits(byte)).count();
    let closed = |length: usize, mark: u8| (bytes.get(length) == Some(&mark)).then_some(length + 1);
    let long = match first {
        _ if first.is_ascii_alphanumeric() => return None,
        '<' => closed(run(|byte| !b"<>".contains(byte)), b'>'),
        '&' => closed(run(|byte| byte.is_ascii_alphanumeric() || *byte == b'#'), b';'),
        '=' => bytes.get(1..3).filter(|digits| digits.iter().all(u8::is_ascii_hexdigit)).map(|_| 3),
        '\\' if rest.starts_with("\\'") => rest.get(..4).map(str::len),
        '\\' => Some(run(u8::is_ascii_alphanumeric)),
        _ => None,
    };
    Some(long.unwrap_or(first.len_utf8()))
}

/// Where the next letter or digit stands.
fn past_gap(text: &str, from: usize) -> usize {
    let mut place = from;
    while let Some(length) = filler(&text[place..]).filter(|_| place - from < LONGEST_GAP) {
        place += length;
    }
    place
}

/// Where a prefix begins and ends that is split, or has something else for its hyphen.
fn broken_prefix(text: &str, start: usize, word: &str) -> Option<(usize, usize)> {
    let [letters, word] = [PREFIX, word].map(|own| own.trim_end_matches('-'));
    let had = (1..=letters.len()).rfind(|&count| word.ends_with(&letters[..count]))?;
    let mut place = start + word.len();
    for letter in letters[had..].chars() {
        place = past_gap(text, place);
        place += text[place..].starts_with(letter).then_some(1)?;
    }
    Some((start + word.len() - had, place))
}

/// The code whose prefix stands between two places; `None` if none is meant, as in "it starts GRN-".
fn read(text: &str, begins: usize, from: usize, has_whole_prefix: bool) -> Option<Sighted> {
    let (mut letters, mut end, mut pieces) = (String::new(), from, Vec::new());
    while pieces.len() < MOST_PIECES {
        let start = past_gap(text, end);
        let length = text[start..].bytes().take_while(u8::is_ascii_alphanumeric).count();
        // The next code may follow at once.
        let length = text[start..start + length + usize::from(text[start + length..].starts_with('-'))]
            .find(PREFIX)
            .unwrap_or(length);
        if length == 0 {
            break;
        }
        end = start + length;
        letters += &text[start..end];
        pieces.push(start..end);
        if let Some(code) = Code::from_letters(&letters) {
            return Some(Sighted { span: begins..end, code, letters });
        }
    }
    // Sentences have short words, and a code that was cut short has a long one.
    let first = pieces.first()?.clone();
    let mut ends = (first.start..first.end).rev().take(MOST_STUCK);
    if let Some((end, code)) = ends.find_map(|end| Some((end, Code::from_letters(&text[first.start..end])?))) {
        return Some(Sighted { span: begins..end, code, letters: text[first.start..end].into() });
    }
    let is_meant =
        (has_whole_prefix && first.start == from) || pieces.iter().take(3).any(|own| own.len() >= FEWEST_LETTERS);
    is_meant.then(|| Sighted { span: begins..first.end, code: Err(Unread::Mistyped), letters: text[first].into() })
}

fn has_mistyped_prefix(word: &str) -> bool {
    let is_near = |start: &str| start.ends_with('-') && strsim::damerau_levenshtein(start, PREFIX) == 1;
    word.len() >= FEWEST_LETTERS
        && (0..=PREFIX.len() + 1)
            .any(|length| is_near(&word[..length]) || Code::from_letters(&word[length..]).is_some())
}
