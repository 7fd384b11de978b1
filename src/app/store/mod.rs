//! Everything kept on disk. `docs/formats.md` describes the folders and the files.

mod cache;
mod records;
mod save;
mod scenarios;
pub mod scores;

use std::path::PathBuf;

use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};

pub use records::load;
pub use save::Save;

#[derive(Clone)]
pub struct Store {
    data: PathBuf,
    cache: PathBuf,
}

impl Store {
    pub fn locate() -> anyhow::Result<Self> {
        if let Some(home) = std::env::var_os("GRANARY_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::at(home.into()));
        }
        let folders =
            choose_native_strategy().map_err(|error| anyhow::anyhow!("{error}; set GRANARY_HOME to a folder"))?;
        Ok(Self { data: folders.data_dir().join("granary"), cache: folders.cache_dir().join("granary") })
    }

    pub fn at(home: PathBuf) -> Self {
        Self { cache: home.join("cache"), data: home }
    }

    /// Whether no game was ever saved here.
    pub fn is_new(&self) -> bool {
        !self.playing().exists()
    }

    pub fn scenario_folder(&self) -> PathBuf {
        self.data.join("scenarios")
    }

    /// Unfinished games have a folder to themselves, so that the menu never looks through the finished ones.
    fn playing(&self) -> PathBuf {
        self.data.join("playing")
    }

    fn finished(&self) -> PathBuf {
        self.data.join("finished")
    }
}
