//! What depending on the crate adds to a clean debug build.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use super::Result;
use super::process::{succeed, tool};

pub fn run(root: &Path, scratch: &Path) -> Result<()> {
    println!("\n| A dependent's clean debug build | In all, s | Running the build script, s |");
    println!("| --- | ---: | ---: |");
    [&[][..], &["search"], &["fifteen"]]
        .into_iter()
        .try_for_each(|features| measure(root, scratch, features))
}

fn measure(root: &Path, scratch: &Path, features: &[&str]) -> Result<()> {
    let dependent = scratch.join("dependent");
    fs::create_dir_all(dependent.join("src"))?;
    let dependency = format!(
        "tilebase = {{ path = {root:?}, default-features = false, features = {features:?} }}"
    );
    let manifest = format!(
        "[package]\nname = \"dependent\"\nedition = \"2024\"\n[workspace]\n[dependencies]\n{dependency}\n"
    );
    fs::write(dependent.join("Cargo.toml"), manifest)?;
    fs::write(dependent.join("src/lib.rs"), "#![no_std]\npub use tilebase::Board;\n")?;
    let cargo = |command: &str| {
        succeed(
            tool("cargo")
                .args([command, "--quiet"])
                .env("CARGO_TARGET_DIR", "target")
                .current_dir(&dependent),
        )
    };
    cargo("fetch")?;
    cargo("clean")?;
    let start = Instant::now();
    cargo("build")?;
    let whole = start.elapsed().as_secs_f64();

    let folders = fs::read_dir(dependent.join("target/debug/build"))?.flatten();
    let mut ours =
        folders.filter(|folder| folder.file_name().to_string_lossy().starts_with("tilebase-"));
    let script = ours.find_map(|folder| {
        Some(folder.path().join("build-script-build")).filter(|script| script.exists())
    });
    let start = Instant::now();
    succeed(
        Command::new(script.ok_or("no build script")?)
            .current_dir(root)
            .env("OUT_DIR", scratch)
            .stdout(Stdio::null()),
    )?;
    let script = start.elapsed().as_secs_f64();
    println!("| `features = {features:?}` | {whole:.2} | {script:.2} |");
    Ok(())
}
