//! The native part of the Python package. `python/granary_games` makes Gymnasium's classes of it.

mod arguments;
mod game;
mod games;
mod opening;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use super::{game::Game, games::Games};
}
