//! What depending on the crate adds to a clean debug build, in CPU time.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use super::Result;
use super::process::{cargo, succeed, tool};

const ROUNDS: usize = 3;

const LIBRARY: &str = "#![no_std]\npub use tilebase::Board;\n";

/// Solves 200 random 4×4 boards.
const PROGRAM: &str = "fn main() {
    let engine = tilebase::Engine::new();
    let goal = tilebase::Puzzle::standard(tilebase::Size::FIFTEEN_PUZZLE);
    for board in engine.scrambles(&goal, 0..=255, 1).unwrap().take(200) {
        assert!(engine.solve(&board.unwrap(), &goal).unwrap().is_some());
    }
}";

/// `against` is another checkout of the crate, to compare with.
pub fn run(root: &Path, scratch: &Path, against: Option<&str>) -> Result<()> {
    let mut checkouts = vec![root.to_owned()];
    checkouts.extend(against.map(fs::canonicalize).transpose()?);
    println!("\n| A dependent's clean debug build | Checkout | CPU s | This one against it |");
    println!("| --- | --- | ---: | ---: |");
    for features in ["[]", r#"["fifteen"]"#] {
        let mut least = vec![f64::INFINITY; checkouts.len()];
        // The checkouts take turns, so that the machine's changes of pace fall on both alike.
        for _ in 0..ROUNDS {
            for (checkout, least) in checkouts.iter().zip(&mut least) {
                let dependent = Dependent::new(scratch, checkout, features, "")?;
                *least = least.min(dependent.build("lib.rs", LIBRARY)?);
            }
        }
        for (checkout, seconds) in checkouts.iter().zip(&least) {
            let name = checkout.display();
            let ratio = least[0] / seconds;
            println!("| `features = {features}` | {name} | {seconds:.2} | {ratio:.2}× |");
        }
    }

    println!("\n| With `fifteen` | Clean debug build, CPU s | 200 4×4 boards, CPU s |");
    println!("| --- | ---: | ---: |");
    let readme = fs::read_to_string(root.join("README.md"))?;
    let start = readme.find("[profile.dev").ok_or("the README shows no profile")?;
    let profile = readme[start..].split("```").next().unwrap_or_default();
    for (name, profile) in [("Cargo's own profile", ""), ("The README's profile", profile)] {
        let dependent = Dependent::new(scratch, root, r#"["fifteen"]"#, profile)?;
        let build = dependent.build("main.rs", PROGRAM)?;
        let solve = dependent.cpu_seconds(&["target/debug/dependent"])?;
        println!("| {name} | {build:.1} | {solve:.2} |");
    }
    Ok(())
}

/// The folder of a package that has not been built.
struct Dependent(PathBuf);

impl Dependent {
    fn new(scratch: &Path, checkout: &Path, features: &str, profile: &str) -> Result<Dependent> {
        let folder = scratch.join("dependent");
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        fs::create_dir_all(folder.join("src"))?;
        let manifest = format!(
            "[package]\nname = \"dependent\"\nedition = \"2024\"\n[workspace]\n[dependencies]\n\
             tilebase = {{ path = {checkout:?}, default-features = false, features = {features} }}\n\
             {profile}"
        );
        fs::write(folder.join("Cargo.toml"), manifest)?;
        Ok(Dependent(folder))
    }

    fn build(&self, file: &str, source: &str) -> Result<f64> {
        fs::write(self.0.join("src").join(file), source)?;
        succeed(&mut cargo(&self.0, "fetch"))?;
        self.cpu_seconds(&["cargo", "build", "--quiet", "--target-dir=target"])
    }

    /// User and system time, with that of every child, by GNU `time`.
    fn cpu_seconds(&self, command: &[&str]) -> Result<f64> {
        let mut timed = tool("time");
        timed.args(["--format=%U %S", "--output=seconds"]).args(command);
        succeed(timed.current_dir(&self.0).stdout(Stdio::null()))?;
        let report = fs::read_to_string(self.0.join("seconds"))?;
        report.split_whitespace().map(|seconds| Ok(seconds.parse::<f64>()?)).sum()
    }
}
