//! The library's errors, as the package's exceptions.

use std::fmt::Display;

use pyo3::import_exception;
use pyo3::prelude::*;
use tilebase::text::Cure;
use tilebase::{EngineError, ParseError};

import_exception!(tilebase._errors, InputError);
import_exception!(tilebase._errors, SearchTimeout);

/// An error that does not need the interpreter until it is raised.
pub enum Error {
    Input(String),
    Engine(EngineError),
    Python(PyErr),
    InRow(usize, Box<Error>),
}

impl Error {
    pub fn input(message: impl Display) -> Error {
        Error::Input(message.to_string())
    }

    /// Names the argument that was bad.
    pub fn of(self, argument: impl Display) -> Error {
        match self {
            Error::Input(message) => Error::Input(format!("{argument}: {message}")),
            other => other,
        }
    }

    pub fn in_row(self, row: usize) -> Error {
        Error::InRow(row, Box::new(self))
    }

    fn raised(self, row: Option<usize>) -> PyErr {
        let place = row.map(|row| format!("row {row}: ")).unwrap_or_default();
        match self {
            Error::Input(message) => InputError::new_err((place + &message, row)),
            Error::Engine(error @ EngineError::GaveUp { at_least, at_most, is_scramble, .. }) => {
                let cure = if is_scramble { "`walk=`" } else { "`quick=True` in `solve`" };
                let message = format!("{place}{error} (`timeout=`, or {cure})");
                SearchTimeout::new_err((message, at_least, row, at_most))
            }
            Error::Engine(
                error @ (EngineError::Table(_)
                | EngineError::OtherTable { .. }
                | EngineError::OtherMetric { .. }),
            ) => Error::input(error).of("table").raised(row),
            Error::Engine(error @ EngineError::FarRange) => {
                Error::Input(format!("{error} (`walk=`)")).raised(row)
            }
            Error::Engine(error) => Error::input(error).raised(row),
            Error::Python(error) => error,
            Error::InRow(row, error) => error.raised(Some(row)),
        }
    }
}

impl From<ParseError> for Error {
    fn from(error: ParseError) -> Error {
        match error.cure() {
            Some(Cure::Size(size)) => Error::Input(format!("{error}; try size=\"{size}\"")),
            _ => Error::input(error),
        }
    }
}

impl From<EngineError> for Error {
    fn from(error: EngineError) -> Error {
        Error::Engine(error)
    }
}

impl From<PyErr> for Error {
    fn from(error: PyErr) -> Error {
        Error::Python(error)
    }
}

impl From<Error> for PyErr {
    fn from(error: Error) -> PyErr {
        error.raised(None)
    }
}
