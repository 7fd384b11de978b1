//! One environment.

use numpy::{PyArray1, PyReadonlyArrayDyn};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::arguments::{actions, raised};
use super::opening::episodes;
use crate::front::terminal::lay_out;
use crate::play::episodes::Episodes;

const TEXT_WIDTH: usize = 80;

pub type Numbers<'py> = Bound<'py, PyArray1<f64>>;
type Info<'py> = Bound<'py, PyDict>;

#[pyclass(module = "granary_games._native")]
#[derive(Clone)]
pub struct Game {
    pub episodes: Episodes,
    /// How many numbers an observation has.
    pub width: usize,
    pub is_advised: bool,
}

impl Game {
    fn observation<'py>(&self, py: Python<'py>) -> Numbers<'py> {
        let mut numbers = vec![0.0; self.width];
        self.episodes.observe(&mut numbers);
        PyArray1::from_slice(py, &numbers)
    }

    fn info<'py>(&self, py: Python<'py>) -> PyResult<Info<'py>> {
        let (info, episodes) = (PyDict::new(py), &self.episodes);
        if let Some(value) = episodes.advisor_value() {
            info.set_item("advisor_value", value)?;
        }
        let action = episodes.advisor_action().map(|action| PyArray1::from_slice(py, action));
        if let Some(action) = action {
            info.set_item("advisor_action", action)?;
        }
        if let Some(regret) = episodes.regret() {
            info.set_item("regret", regret)?;
        }
        Ok(info)
    }

    /// Only the advisor takes long enough to be worth letting other threads run.
    fn work<T: Send>(&mut self, py: Python, work: impl FnOnce(&mut Episodes) -> T + Send) -> T {
        let episodes = &mut self.episodes;
        if self.is_advised { py.detach(|| work(episodes)) } else { work(episodes) }
    }
}

pub fn text_of(episodes: &Episodes) -> PyResult<String> {
    let lines = lay_out(&episodes.page().map_err(raised)?, TEXT_WIDTH);
    Ok(lines.iter().flat_map(|line| line.iter().map(|text| text.words.as_str()).chain(["\n"])).collect())
}

pub fn bookmark_of(episodes: &Episodes) -> String {
    serde_json::to_string(&episodes.bookmark()).unwrap_or_default()
}

pub fn go_to(episodes: &mut Episodes, bookmark: &str) -> PyResult<()> {
    let bookmark =
        serde_json::from_str(bookmark).map_err(|_| PyValueError::new_err("that pickle of a game is damaged"))?;
    episodes.go_to(&bookmark).map_err(raised)
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (game, scenario, advise, toml=None))]
    fn new(py: Python, game: &str, scenario: &str, advise: bool, toml: Option<&str>) -> PyResult<Self> {
        let episodes = episodes(py, game, scenario, toml, advise)?;
        Ok(Self { width: episodes.figures().len(), episodes, is_advised: advise })
    }

    fn figures(&self) -> Vec<(String, f64)> {
        self.episodes.figures()
    }

    fn action_names(&self) -> Vec<&'static str> {
        self.episodes.action_names().into()
    }

    fn reset<'py>(&mut self, py: Python<'py>, seed: Option<&str>) -> PyResult<(Numbers<'py>, Info<'py>)> {
        self.work(py, |episodes| episodes.reset(seed));
        Ok((self.observation(py), self.info(py)?))
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        action: PyReadonlyArrayDyn<f64>,
    ) -> PyResult<(Numbers<'py>, f64, bool, bool, Info<'py>)> {
        let action = actions(&action, None, self.episodes.action_names())?;
        let reward = self.work(py, |episodes| episodes.step(&action)).map_err(raised)?;
        Ok((self.observation(py), reward, self.episodes.is_over(), false, self.info(py)?))
    }

    fn orders_for(&self, action: PyReadonlyArrayDyn<f64>) -> PyResult<String> {
        let action = actions(&action, None, self.episodes.action_names())?;
        Ok(self.episodes.orders_for(&action).map_err(raised)?.to_string())
    }

    fn action_for<'py>(&self, py: Python<'py>, orders: &str) -> PyResult<Numbers<'py>> {
        let orders = serde_json::from_str(orders);
        let orders =
            orders.map_err(|_| PyValueError::new_err("orders must hold whole numbers and the ids of cards"))?;
        Ok(PyArray1::from_slice(py, &self.episodes.action_for(&orders).map_err(raised)?))
    }

    fn record(&self) -> PyResult<String> {
        Ok(self.episodes.session().map_err(raised)?.to_record())
    }

    fn text(&self) -> PyResult<String> {
        text_of(&self.episodes)
    }

    /// The scenario goes as text, since the other process may not have its file.
    fn __getnewargs__(&self) -> (&str, &str, bool, &str) {
        let scenario = self.episodes.scenario();
        (scenario.rules.game_name(), scenario.name(), self.is_advised, &scenario.standalone)
    }

    fn __getstate__(&self) -> String {
        bookmark_of(&self.episodes)
    }

    fn __setstate__(&mut self, state: &str) -> PyResult<()> {
        go_to(&mut self.episodes, state)
    }

    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> Self {
        self.clone()
    }
}
