//! Many environments, stepped together while other Python threads run.

use numpy::{PyArray1, PyArray2, PyArrayMethods, PyReadonlyArrayDyn};
use pyo3::prelude::*;

use super::arguments::{actions, raised};
use super::game::{Game, Numbers, bookmark_of, go_to, text_of};
use crate::play::episodes::Episodes;

type Rows<'py> = Bound<'py, PyArray2<f64>>;

#[pyclass(module = "granary_games._native")]
#[derive(Clone)]
pub struct Games {
    model: Game,
    all: Vec<Episodes>,
    width: usize,
    action_names: &'static [&'static str],
}

fn rows(py: Python<'_>, numbers: Vec<f64>, width: usize) -> PyResult<Rows<'_>> {
    let count = numbers.len() / width;
    PyArray1::from_vec(py, numbers).reshape([count, width])
}

#[pymethods]
impl Games {
    #[new]
    fn new(model: &Game, count: usize) -> Self {
        Self {
            model: model.clone(),
            all: vec![model.episodes.clone(); count],
            width: model.width,
            action_names: model.episodes.action_names(),
        }
    }

    /// Resets the environments at these places, each with its seed if it has one.
    fn reset<'py>(&mut self, py: Python<'py>, seeds: Vec<(usize, Option<String>)>) -> PyResult<Rows<'py>> {
        let mut observed = vec![0.0; self.all.len() * self.width];
        py.detach(|| {
            for (place, seed) in seeds {
                if let Some(own) = self.all.get_mut(place) {
                    own.reset(seed.as_deref());
                }
            }
            self.all.iter().zip(observed.chunks_exact_mut(self.width)).for_each(|(own, row)| own.observe(row));
        });
        rows(py, observed, self.width)
    }

    /// An environment whose game has ended is reset in place of its step.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        given: PyReadonlyArrayDyn<f64>,
    ) -> PyResult<(Rows<'py>, Numbers<'py>, Bound<'py, PyArray1<bool>>)> {
        let count = self.all.len();
        let numbers = actions(&given, Some(count), self.action_names)?;
        let (mut observed, mut rewards, mut ended) =
            (vec![0.0; count * self.width], vec![0.0; count], vec![false; count]);
        let step_all = || {
            let turns = numbers.chunks_exact(self.action_names.len()).zip(observed.chunks_exact_mut(self.width));
            for (place, (own, (action, row))) in self.all.iter_mut().zip(turns).enumerate() {
                if own.is_over() {
                    own.reset(None);
                } else {
                    (rewards[place], ended[place]) = (own.step(action)?, own.is_over());
                }
                own.observe(row);
            }
            Ok(())
        };
        py.detach(step_all).map_err(raised)?;
        Ok((rows(py, observed, self.width)?, PyArray1::from_vec(py, rewards), PyArray1::from_vec(py, ended)))
    }

    /// The advisor's values, its actions, and the regrets, with NaN where there is none.
    fn advice<'py>(&self, py: Python<'py>) -> PyResult<(Numbers<'py>, Rows<'py>, Numbers<'py>)> {
        let each = |figure: fn(&Episodes) -> Option<f64>| {
            PyArray1::from_iter(py, self.all.iter().map(|own| figure(own).unwrap_or(f64::NAN)))
        };
        let none = vec![f64::NAN; self.action_names.len()];
        let best = self.all.iter().flat_map(|own| own.advisor_action().unwrap_or(&none)).copied().collect();
        Ok((each(Episodes::advisor_value), rows(py, best, none.len())?, each(Episodes::regret)))
    }

    fn texts(&self) -> PyResult<Vec<String>> {
        self.all.iter().map(text_of).collect()
    }

    fn __getnewargs__(&self) -> (Game, usize) {
        (self.model.clone(), self.all.len())
    }

    fn __getstate__(&self) -> Vec<String> {
        self.all.iter().map(bookmark_of).collect()
    }

    fn __setstate__(&mut self, state: Vec<String>) -> PyResult<()> {
        self.all.iter_mut().zip(state).try_for_each(|(episodes, bookmark)| go_to(episodes, &bookmark))
    }

    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> Self {
        self.clone()
    }
}
