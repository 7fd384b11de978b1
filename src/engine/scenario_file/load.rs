//! A game's settings, out of a scenario file.

use serde_json::Value as Json;
use toml_edit::{Document, DocumentMut, Item, TableLike};

use super::file::{HEADER, Mistake, ScenarioFile};
use super::overlay::Overlay;
use crate::engine::limits::{Fault, from_json};
use crate::engine::rules::{Rules, file_named};

/// A scenario, checked.
pub struct Loaded<G> {
    pub game: G,
    pub description: String,
    /// Every setting, under the comments of the built-in file that has the same keys.
    pub complete: DocumentMut,
}

impl ScenarioFile<'_> {
    /// Reads the settings. The caller has chosen `G` by the file's `base` or `game`.
    pub fn load<G: Rules>(&self) -> Result<Loaded<G>, Mistake> {
        self.load_onto(None)
    }

    /// `base_file` is the complete text of the scenario that `base` names, if that is not a built-in one.
    pub fn load_onto<G: Rules>(&self, base_file: Option<&str>) -> Result<Loaded<G>, Mistake> {
        let (complete, description) = self.completed::<G>(base_file)?;
        let mut settings: serde_json::Map<String, Json> = toml_edit::de::from_document(complete.clone())
            .map_err(|error| Mistake { line: None, problem: error.message().into() })?;
        settings.retain(|key, _| !HEADER.contains(&key.as_str()));
        let game = settings_from_json(&settings.into()).map_err(|fault| self.blame(&fault, G::OPEN_TABLES))?;
        Ok(Loaded { game, description, complete })
    }

    /// A fault in what the base says is put down to the line that removed the entry that it names.
    fn blame(&self, fault: &Fault, open_tables: &[&str]) -> Mistake {
        let mistake = self.mistake(&fault.key, &fault.problem);
        let removal = open_tables.iter().find_map(|table| {
            let mut entries = self.0.get(table)?.as_table_like()?.iter();
            let (id, _) =
                entries.find(|(id, entry)| entry.is_bool() && fault.problem.contains(&format!("\"{id}\"")))?;
            self.mistake(&format!("{table}.{id}"), "").line
        });
        Mistake { line: removal.or(mistake.line), ..mistake }
    }

    /// Every setting, not yet checked, and the description.
    fn completed<G: Rules>(&self, base_file: Option<&str>) -> Result<(DocumentMut, String), Mistake> {
        let base = self.header("base");
        let mut complete = match (base_file, base) {
            (Some(text), _) => text.parse().map_err(|_| self.mistake("base", "cannot be read"))?,
            (None, Some(base)) => self.base::<G>(base)?,
            (None, None) => self.closest_template::<G>()?,
        };
        if self.header("game").is_some_and(|game| !game.eq_ignore_ascii_case(G::NAME)) {
            return Err(self.mistake("game", &format!("must be \"{}\" to match `base`, or left out", G::NAME)));
        }
        let mut template = complete.as_table().clone();
        template.retain(|key, _| !G::OPEN_TABLES.contains(&key));
        for table in G::OPEN_TABLES.iter().filter(|_| base.is_none()) {
            if let Some(table) = complete.get_mut(table).and_then(Item::as_table_mut) {
                table.clear();
            }
        }
        let (open, optional) = (G::OPEN_TABLES, G::LATER_SETTINGS);
        let overlay = Overlay { file: self, template, whole: base.is_none(), open, optional };
        overlay.apply(self.0.as_table(), complete.as_table_mut(), "")?;

        let description = match (self.header("description"), base) {
            (Some(own), _) => own.to_owned(),
            (None, Some(base)) => format!("A variation on {}.", base.to_lowercase()),
            (None, None) => format!("A scenario for {}.", G::NAME),
        };
        complete["description"] = toml_edit::value(&description);
        Ok((complete, description))
    }

    fn base<G: Rules>(&self, base: &str) -> Result<DocumentMut, Mistake> {
        let found = file_named(G::SCENARIOS, base).or_else(|| file_named(G::BASES, base));
        let (_, text) = found.ok_or_else(|| self.mistake("base", "is not a built-in scenario"))?;
        Ok(ScenarioFile::parse(text)?.completed::<G>(None)?.0)
    }

    /// One game can have sets of keys that exclude each other; the file means the set that it shares most with.
    fn closest_template<G: Rules>(&self) -> Result<DocumentMut, Mistake> {
        let templates = G::SCENARIOS.iter().filter_map(|(_, text)| Document::parse(*text).ok());
        templates
            .filter(|template| !template.contains_key("base"))
            .max_by_key(|template| shared_keys(template.as_table(), self.0.as_table()))
            .map(Document::into_mut)
            .ok_or_else(|| self.mistake("game", "has no complete built-in scenario"))
    }
}

/// Reads and checks a game's settings, from a scenario file or a record.
pub fn settings_from_json<G: Rules>(settings: &Json) -> Result<G, Fault> {
    let game: G = from_json(settings)?;
    game.vet()?;
    Ok(game)
}

fn shared_keys(a: &dyn TableLike, b: &dyn TableLike) -> usize {
    let within = |a: &Item, b: &Item| Some(shared_keys(a.as_table_like()?, b.as_table_like()?));
    a.iter().filter_map(|(key, item)| Some(1 + within(item, b.get(key)?).unwrap_or(0))).sum()
}
