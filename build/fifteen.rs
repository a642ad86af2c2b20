//! The 15-puzzle's embedded pattern databases.

use std::path::Path;
use std::{env, fs, io};

use crate::generate::fifteen;
use crate::generate::pattern::on_this_thread;

pub fn write(out: &Path) -> io::Result<()> {
    let plan = fifteen::plan();
    let set = plan.generate(on_this_thread, |_, _| {})?;
    // To keep the download small, WebAssembly makes the index when it is first needed.
    let is_wasm = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family.contains("wasm"));
    let start = if is_wasm && cfg!(feature = "std") { plan.index.len() } else { 0 };
    fs::write(out.join("fifteen.bin"), &set[start..])
}
