//! What comes from Python, checked, and errors on their way back.

use numpy::{PyReadonlyArrayDyn, PyUntypedArrayMethods};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::play::{Error, ErrorKind};

pub fn raised(error: Error) -> PyErr {
    match error.kind() {
        ErrorKind::GameOver => PyRuntimeError::new_err(error.to_string()),
        _ => PyValueError::new_err(error.to_string()),
    }
}

/// The numbers of one action, or of `rows` actions. They are copied, so that Python may change them meanwhile.
pub fn actions(given: &PyReadonlyArrayDyn<f64>, rows: Option<usize>, names: &[&str]) -> PyResult<Vec<f64>> {
    let shape = Vec::from_iter(rows.into_iter().chain([names.len()]));
    if given.shape() != shape {
        let (wanted, own) = (PyTuple::new(given.py(), shape)?, PyTuple::new(given.py(), given.shape())?);
        let (subject, names) = (if rows.is_some() { "actions" } else { "an action" }, names.join(", "));
        return Err(PyValueError::new_err(format!("{subject} must have the shape {wanted}, for {names}, not {own}")));
    }
    let given = given.as_array();
    let numbers = given.as_slice().map_or_else(|| given.iter().copied().collect(), <[f64]>::to_vec);
    // Without an early exit, this looks at several numbers at once.
    if numbers.iter().fold(true, |all, number| all & number.is_finite()) {
        return Ok(numbers);
    }
    let place = numbers.iter().take_while(|number| number.is_finite()).count();
    let whose = rows.map(|_| format!(" of environment {}", place / names.len())).unwrap_or_default();
    let (name, number) = (names[place % names.len()], numbers[place]);
    Err(PyValueError::new_err(format!("`{name}` is {number} in the action{whose}; give a number from -1 to 1")))
}
