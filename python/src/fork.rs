//! Keeping a forked child clear of locks that only its parent's other threads could release.
//!
//! PyO3 looks up some objects on first use, and releases the GIL while it holds their locks.
//! So they are all used before a fork. To use them on import would double its time.

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyList};
use tilebase::Size;

use crate::error::{InputError, SearchTimeout};
use crate::{calls, read};

pub fn register(py: Python<'_>) -> PyResult<()> {
    let hooks = [("before", wrap_pyfunction!(look_up_lazy_objects, py)?)].into_py_dict(py)?;
    py.import("os")?.call_method("register_at_fork", (), Some(&hooks)).map(drop)
}

#[pyfunction]
fn look_up_lazy_objects(py: Python<'_>) -> PyResult<()> {
    py.get_type::<InputError>();
    py.get_type::<SearchTimeout>();
    // Both fail, having used what it takes to read a list and to name an argument of a wrong type.
    _ = read::board(PyList::new(py, [0])?.as_any(), Size::EIGHT_PUZZLE);
    let wrong_type = [("quick", "")].into_py_dict(py)?;
    _ = wrap_pyfunction!(calls::solve, py)?.call(("",), Some(&wrong_type));
    Ok(())
}
