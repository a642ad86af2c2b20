//! The library's errors, as the package's exceptions.

use std::fmt::Display;

use pyo3::import_exception;
use pyo3::prelude::*;
use tilebase::text::Cure;
use tilebase::{EngineError, ParseError};

import_exception!(tilebase._errors, InputError);
import_exception!(tilebase._errors, SearchTimeout);

/// An error that does not need the interpreter until it is raised.
pub enum Fault {
    Input(String),
    Engine(EngineError),
    Python(PyErr),
    InRow(usize, Box<Fault>),
}

impl Fault {
    pub fn input(message: impl Display) -> Fault {
        Fault::Input(message.to_string())
    }

    /// Names the argument that was bad.
    pub fn of(self, argument: impl Display) -> Fault {
        match self {
            Fault::Input(message) => Fault::Input(format!("{argument}: {message}")),
            other => other,
        }
    }

    pub fn in_row(self, row: usize) -> Fault {
        Fault::InRow(row, Box::new(self))
    }

    fn raised(self, row: Option<usize>) -> PyErr {
        let place = row.map(|row| format!("row {row}: ")).unwrap_or_default();
        match self {
            Fault::Input(message) => InputError::new_err((place + &message, row)),
            Fault::Engine(error @ EngineError::GaveUp { at_least, at_most, is_scramble, .. }) => {
                let cure = if is_scramble { "`walk=`" } else { "`quick=True` in `solve`" };
                let message = format!("{place}{error} (`timeout=`, or {cure})");
                SearchTimeout::new_err((message, at_least, row, at_most))
            }
            Fault::Engine(
                error @ (EngineError::Table(_)
                | EngineError::OtherTable { .. }
                | EngineError::OtherMetric { .. }),
            ) => Fault::input(error).of("table").raised(row),
            Fault::Engine(error @ EngineError::FarRange) => {
                Fault::Input(format!("{error} (`walk=`)")).raised(row)
            }
            Fault::Engine(error) => Fault::input(error).raised(row),
            Fault::Python(error) => error,
            Fault::InRow(row, fault) => fault.raised(Some(row)),
        }
    }
}

impl From<ParseError> for Fault {
    fn from(error: ParseError) -> Fault {
        match error.cure() {
            Some(Cure::Size(size)) => Fault::Input(format!("{error}; try size=\"{size}\"")),
            _ => Fault::input(error),
        }
    }
}

impl From<EngineError> for Fault {
    fn from(error: EngineError) -> Fault {
        Fault::Engine(error)
    }
}

impl From<PyErr> for Fault {
    fn from(error: PyErr) -> Fault {
        Fault::Python(error)
    }
}

impl From<Fault> for PyErr {
    fn from(fault: Fault) -> PyErr {
        fault.raised(None)
    }
}
