//! `tilebase._native`: the engine, for the Python package beside this folder.

// In layers: each module uses only those before it.
mod error;

mod interrupt;
mod read;

mod engines;

mod setup;

mod batch;

mod grading;

mod calls;

#[cfg(unix)]
mod fork;

// PyO3 would claim that the GIL is not needed, but `engines` relies on it across a fork.
#[pyo3::pymodule(gil_used = true)]
mod _native {
    #[pymodule_export]
    use crate::{calls::solve, engines::close_tables, grading::Judged, setup::Setup};

    #[pymodule_export]
    #[expect(non_upper_case_globals, reason = "the name is Python's")]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    #[cfg(unix)]
    #[pymodule_init]
    fn init(module: &pyo3::Bound<'_, pyo3::types::PyModule>) -> pyo3::PyResult<()> {
        crate::fork::register(module.py())
    }
}
