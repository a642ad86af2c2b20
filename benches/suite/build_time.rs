//! What the build script costs us, and what depending on the crate adds to a clean debug build.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use super::Result;
use super::process::{cargo, succeed};

pub fn run(root: &Path, scratch: &Path) -> Result<()> {
    println!("\n| A dependent's clean debug build | In all, s | Running the build script, s |");
    println!("| --- | ---: | ---: |");
    for features in [&[][..], &["search"], &["fifteen"]] {
        let dependent = scratch.join("dependent");
        write_dependent(&dependent, root, features)?;
        succeed(&mut cargo(&dependent, "fetch"))?;
        succeed(&mut cargo(&dependent, "clean"))?;
        let whole = seconds(&mut cargo(&dependent, "build"))?;
        let script = script_seconds(&mut cargo(&dependent, "build"), root, scratch)?;
        println!("| `features = {features:?}` | {whole:.2} | {script:.2} |");
    }
    let own = script_seconds(cargo(root, "build").arg("--release"), root, scratch)?;
    println!("\nIn our own release build, with `fifteen`, the build script runs for {own:.2} s.");
    Ok(())
}

fn write_dependent(folder: &Path, root: &Path, features: &[&str]) -> Result<()> {
    fs::create_dir_all(folder.join("src"))?;
    let dependency = format!(
        "tilebase = {{ path = {root:?}, default-features = false, features = {features:?} }}"
    );
    let manifest = format!(
        "[package]\nname = \"dependent\"\nedition = \"2024\"\n[workspace]\n[dependencies]\n{dependency}\n"
    );
    fs::write(folder.join("Cargo.toml"), manifest)?;
    Ok(fs::write(folder.join("src/lib.rs"), "#![no_std]\npub use tilebase::Board;\n")?)
}

/// Runs our build script again, as `build` compiled it.
fn script_seconds(build: &mut Command, root: &Path, scratch: &Path) -> Result<f64> {
    let messages = String::from_utf8(build.arg("--message-format=json").output()?.stdout)?;
    let is_script = |text: &&str| {
        let folder =
            text.strip_suffix("/build-script-build").and_then(|rest| rest.rsplit_once('/'));
        folder.is_some_and(|(_, name)| name.starts_with("tilebase-"))
    };
    let script = messages.split('"').find(is_script).ok_or("cargo named no build script")?;
    seconds(Command::new(script).current_dir(root).env("OUT_DIR", scratch).stdout(Stdio::null()))
}

fn seconds(command: &mut Command) -> Result<f64> {
    let start = Instant::now();
    succeed(command)?;
    Ok(start.elapsed().as_secs_f64())
}
