//! A class list, and who on it a typed name or a file's name means.

use std::collections::{BTreeSet, HashMap};

use super::error::ClassError;
use crate::play::MOST_TEXT_BYTES;
use crate::store::name::Name;

const MOST_NAMES: usize = 5_000;
const LIKE_A_SLIP: f64 = 0.88;
/// Shorter names run together could be any word.
const FEWEST_LETTERS_RUN_TOGETHER: usize = 4;

#[derive(Clone, Debug, Default)]
pub struct Roster {
    /// As written, and folded.
    names: Vec<(String, Name)>,
    /// Places in `names`: by each of their words, and by their words run together.
    by_word: HashMap<String, Vec<usize>>,
    run_together: HashMap<String, Vec<usize>>,
}

impl Roster {
    /// With the words for it.
    pub const LIMIT: (usize, &str) = (1024 * 1024, "1 MiB for a roster");

    pub fn of(names: Vec<String>) -> Result<Self, ClassError> {
        if names.len() > MOST_NAMES {
            return Err(ClassError::LongRoster(MOST_NAMES));
        }
        let (mut roster, mut seen) = (Self::default(), BTreeSet::new());
        for (place, written) in names.into_iter().enumerate() {
            if written.len() > MOST_TEXT_BYTES {
                return Err(ClassError::EndlessName(written));
            }
            if !seen.insert(Name::new(&written)) {
                return Err(ClassError::ListedTwice(written));
            }
            let name = Name::folded(&written);
            let words = name.words();
            words.iter().for_each(|word| roster.by_word.entry(word.clone()).or_default().push(place));
            // Platforms put the family name first, and nothing says where that begins.
            let turns = (0..words.len()).map(|turn| [&words[turn..], &words[..turn]].concat().concat());
            turns.for_each(|run| roster.run_together.entry(run).or_default().push(place));
            roster.names.push((written, name));
        }
        Ok(roster)
    }

    pub fn len(&self) -> usize {
        self.names.len()
    }

    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(|(written, _)| written.as_str())
    }

    /// Whatever its case and accents.
    pub fn find_exactly(&self, written: &str) -> Option<&str> {
        let (folded, exact) = (Name::folded(written), Name::new(written));
        self.sharing_a_word(&folded, |name| *name == folded).into_iter().find(|own| Name::new(own) == exact)
    }

    /// The one name that this means.
    pub fn find(&self, typed: &str) -> Option<&str> {
        only(self.fitting(typed))
    }

    /// Those that it is, in any order; or else that it is short for; or else that it adds a middle name to.
    pub fn fitting(&self, typed: &str) -> Vec<&str> {
        if let Some(listed) = self.find_exactly(typed) {
            return vec![listed];
        }
        let typed = Name::folded(typed);
        let sorted = typed.in_any_order();
        let ways: [&dyn Fn(&Name) -> bool; 4] = [
            &|name| *name == typed,
            &|name| name.in_any_order() == sorted,
            &|name| typed.is_short_for(name),
            &|name| name.words().len() > 1 && name.is_short_for(&typed),
        ];
        ways.into_iter().map(|fits| self.sharing_a_word(&typed, fits)).find(|all| !all.is_empty()).unwrap_or_default()
    }

    /// The one name that stands among other words, as in `Sam Smith_9_file` or `smithsam_14_text.html`.
    pub fn named_in(&self, text: &str) -> Option<&str> {
        let text = Name::folded(text);
        let mut whole = self.sharing_a_word(&text, |name| name.is_short_for(&text));
        // Where Ann Lee Park stands, so does Ann Lee.
        if let Some(longest) = whole.iter().map(|own| Name::folded(own)).max_by_key(|own| own.words().len()) {
            whole.retain(|own| Name::folded(own) == longest || !Name::folded(own).is_short_for(&longest));
            return only(whole);
        }
        let runs = text.words().iter().filter(|word| word.len() >= FEWEST_LETTERS_RUN_TOGETHER);
        let places = BTreeSet::from_iter(runs.filter_map(|word| self.run_together.get(word)).flatten());
        only(places.into_iter().map(|&place| &*self.names[place].0).collect())
    }

    /// The name of which this may be a mistyping.
    pub fn nearest(&self, typed: &str) -> Option<&str> {
        let (typed, sorted) = (Name::folded(typed), Name::of_person(typed));
        let likeness = |name: &Name| typed.likeness(name).max(sorted.likeness(&name.in_any_order()));
        let scored = self.names.iter().map(|(written, name)| (likeness(name), written.as_str()));
        scored.filter(|&(likeness, _)| likeness > LIKE_A_SLIP).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name)
    }

    /// Those that have a word of it, as Robert Chen has of `Bob Chen`. An initial is no word.
    pub fn resembling(&self, typed: &str) -> Vec<&str> {
        let typed = Name::folded(typed);
        self.sharing_a_word(&typed, |name| name.words().iter().any(|own| own.len() > 1 && typed.words().contains(own)))
    }

    fn sharing_a_word(&self, name: &Name, fits: impl Fn(&Name) -> bool) -> Vec<&str> {
        let places = BTreeSet::from_iter(name.words().iter().filter_map(|word| self.by_word.get(word)).flatten());
        places.into_iter().map(|&place| &self.names[place]).filter(|own| fits(&own.1)).map(|own| &*own.0).collect()
    }
}

fn only(names: Vec<&str>) -> Option<&str> {
    if let [only] = names[..] { Some(only) } else { None }
}

#[cfg(test)]
mod tests {
    use super::Roster;

    fn roster(names: &str) -> Roster {
        Roster::of(names.split(';').map(String::from).collect()).unwrap()
    }

    #[test]
    fn a_typed_name_is_matched_only_where_there_is_no_doubt() {
        let roster = roster("Lovelace, Ada;Ada Byron;Zoë O'Neil;Li Wei;Wei Li;Pupil 10");
        let found = ["ada lovelace", "Ada B.", "ZOE ONEIL", "zoe", "wei li"].map(|typed| roster.find(typed));
        assert_eq!(found, ["Lovelace, Ada", "Ada Byron", "Zoë O'Neil", "Zoë O'Neil", "Wei Li"].map(Some));
        assert_eq!(["Ada", "Z", "Pupil 1", "Ada Byorn", ""].map(|typed| roster.find(typed)), [None; 5]);
        assert_eq!(["Ada Byorn", "Max"].map(|typed| roster.nearest(typed)), [Some("Ada Byron"), None]);
    }

    #[test]
    fn a_name_is_matched_from_any_keyboard_and_with_a_middle_name() {
        let listed = "Łukasz Nowak;Søren Holm;Ece Yılmaz;Jan Weiß;Đặng Thu;Æsa Þór;Ada Lovelace;Bo James Diaz";
        let typed = "lukasz nowak;Soren;Yilmaz Ece;JAN WEISS;Dang Thu;Aesa Thor;Ada King Lovelace;Bo Diaz";
        let class = roster(listed);
        assert!(typed.split(';').map(|typed| class.find(typed)).eq(listed.split(';').map(Some)));
        let alike = roster("Søren Holm;Soren Holm;张伟;张薇");
        assert_eq!(
            ["soren holm", "søren holm", "张薇"].map(|own| alike.find(own)),
            ["Soren Holm", "Søren Holm", "张薇"].map(Some)
        );
    }

    #[test]
    fn a_platforms_name_for_a_file_says_whose_it_is() {
        let roster = roster("Sam Smith;Dev Rao;Ann Lee;Ann Lee Park;Mary Jo O'Neil");
        let files = ["Sam Smith_9_assignsubmission_file_", "raodev_14_text.html", "oneilmaryjo_LATE_3", "Ann Lee Park"];
        assert_eq!(
            files.map(|own| roster.named_in(own)),
            ["Sam Smith", "Dev Rao", "Mary Jo O'Neil", "Ann Lee Park"].map(Some)
        );
        assert_eq!(["Sam Smith and Dev Rao", "game.json"].map(|own| roster.named_in(own)), [None; 2]);
    }
}
