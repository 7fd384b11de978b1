//! Copies a file's values over those of a built-in one, which keeps its comments and shows up unknown keys.

use toml_edit::{Item, Table, TableLike, Value};

use super::file::{HEADER, Mistake, ScenarioFile};
use crate::engine::limits::unknown;

pub struct Overlay<'a> {
    pub file: &'a ScenarioFile<'a>,
    pub template: Table,
    /// Whether the file must give every setting.
    pub whole: bool,
    /// The tables whose keys are the author's to choose.
    pub open: &'a [&'a str],
    /// The settings that even a whole file may leave out.
    pub optional: &'a [&'a str],
}

impl Overlay<'_> {
    pub fn apply(&self, own: &dyn TableLike, onto: &mut dyn TableLike, path: &str) -> Result<(), Mistake> {
        let is_header = |key: &str| path.is_empty() && HEADER.contains(&key);
        for (key, item) in own.iter().filter(|(key, _)| !is_header(key)) {
            let here = format!("{path}{key}");
            let Some(target) = onto.get_mut(key) else {
                return Err(self.unknown_key(&here, key, onto));
            };
            if item.is_table_like() && target.is_table_like() && self.optional.contains(&&*here) {
                merge(item, target);
                continue;
            }
            match (item.as_table_like(), target.as_table_like_mut()) {
                (Some(own), Some(onto)) if self.open.contains(&&*here) => self.apply_entries(own, onto, &here)?,
                (Some(own), Some(onto)) => self.apply(own, onto, &format!("{here}."))?,
                (None, Some(onto)) => {
                    let keys: Vec<&str> = onto.iter().map(|(key, _)| key).collect();
                    return Err(self.file.mistake(&here, &format!("must be a [{here}] table of {}", keys.join(", "))));
                }
                (_, None) => *target = Item::Value(self.tidy_value(item, target, &here)?),
            }
        }
        let is_optional = |key: &str| self.open.contains(&key) || self.optional.contains(&&*format!("{path}{key}"));
        let is_needed = |key: &str| self.whole && !is_header(key) && !is_optional(key);
        match onto.iter().find(|(key, _)| is_needed(key) && !own.contains_key(key)) {
            Some((key, _)) => Err(self.file.mistake(
                &format!("{path}{key}"),
                "is missing; add it, or name a built-in scenario with `base = \"...\"` to inherit it",
            )),
            None => Ok(()),
        }
    }

    /// Adds entries, changes them key by key, or removes those that are set to `false`.
    fn apply_entries(&self, own: &dyn TableLike, onto: &mut dyn TableLike, table: &str) -> Result<(), Mistake> {
        for (key, item) in own.iter() {
            let refuse = |problem: &str| Err(self.file.mistake(&format!("{table}.{key}"), problem));
            if item.is_table_like() {
                if !onto.contains_key(key) && item.get("name").is_none() && !onto.is_empty() {
                    let instead = unknown(onto.iter().map(|(key, _)| key), key);
                    return refuse(&format!("is new, and so needs a `name`; or, to change one that exists, {instead}"));
                }
                merge(item, onto.entry(key).or_insert(Item::Table(Table::new())));
            } else if item.as_bool() != Some(false) {
                return refuse(&format!("must be a [{table}.{key}] table, or false to remove it"));
            } else if onto.remove(key).is_none() {
                let instead = unknown(onto.iter().map(|(key, _)| key), key);
                return refuse(&format!("cannot be removed, as the base has none; {instead}"));
            }
        }
        Ok(())
    }

    /// The user's value in the template's layout. Tables in a list are checked against the template's first.
    fn tidy_value(&self, item: &Item, template: &Item, path: &str) -> Result<Value, Mistake> {
        let mut value = item.clone().into_value().map_err(|_| self.file.mistake(path, "has no value"))?;
        value.decor_mut().clear();
        let Some(list) = value.as_array_mut() else { return Ok(value) };
        list.fmt();
        if let Some(model) = template.get(0).and_then(Item::as_table_like) {
            for (index, entry) in list.iter_mut().enumerate() {
                entry.decor_mut().set_prefix("\n    ");
                let Some(table) = entry.as_inline_table_mut() else { continue };
                table.fmt();
                table.set_trailing("");
                if let Some((key, _)) = table.iter().find(|(key, _)| !model.contains_key(key)) {
                    return Err(self.unknown_key(&format!("{path}[{index}].{key}"), key, model));
                }
            }
            list.set_trailing_comma(true);
            list.set_trailing("\n");
        }
        Ok(value)
    }

    fn unknown_key(&self, here: &str, key: &str, known: &dyn TableLike) -> Mistake {
        let advice = match table_of(key, &self.template) {
            _ if HEADER.contains(&key) || self.template.contains_key(key) => {
                "it belongs above the first [table]".into()
            }
            Some(table) if !known.iter().any(|(sibling, _)| sibling.starts_with(key)) => {
                format!("it belongs under [{table}]")
            }
            _ => unknown(known.iter().map(|(key, _)| key).chain((here == key).then_some("base")), key),
        };
        self.file.mistake(here, &format!("is not a setting; {advice}"))
    }
}

/// Copies keys whether or not the target has them; reading the settings then shows up those that mean nothing.
fn merge(own: &Item, target: &mut Item) {
    if let (Some(own), Some(onto)) = (own.as_table_like(), target.as_table_like_mut()) {
        return own.iter().for_each(|(key, item)| merge(item, onto.entry(key).or_insert(toml_edit::value(false))));
    }
    if let Ok(mut value) = own.clone().into_value() {
        value.decor_mut().clear();
        *target = Item::Value(value);
    }
}

/// The name of the first table, at any depth, that has this key.
fn table_of(key: &str, within: &dyn TableLike) -> Option<String> {
    within.iter().find_map(|(name, item)| match item.as_table_like()? {
        table if table.contains_key(key) => Some(name.to_owned()),
        table => Some(format!("{name}.{}", table_of(key, table)?)),
    })
}
