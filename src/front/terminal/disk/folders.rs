//! Where data lives.

use std::path::PathBuf;

use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};

#[derive(Clone)]
pub struct Disk {
    pub(super) data: PathBuf,
    pub(super) cache: PathBuf,
}

impl Disk {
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

    pub fn scenario_folder(&self) -> PathBuf {
        self.data.join("scenarios")
    }
}
