//! The reference says which features an engine's method needs, since without them it is just absent.

use std::fs;
use std::path::Path;

#[test]
fn each_method_behind_a_feature_names_it_and_is_in_the_engines_table() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/engine");
    let read = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
    let front = read("setup.rs");
    let mut seen = 0;
    for (file, of_file) in [
        ("setup.rs", None),
        ("queries.rs", None),
        ("scrambles.rs", None),
        ("search_setup.rs", Some("search")),
        ("lessons.rs", Some("search")),
    ] {
        for item in read(file).split("\n\n") {
            let Some((above, after)) = item.split_once("    pub fn ") else { continue };
            let name = after.split(['(', '<']).next().unwrap();
            let conditions = above.lines().filter(|line| line.trim().starts_with("#[cfg("));
            let own: Vec<&str> =
                conditions.flat_map(|line| line.split('"').skip(1).step_by(2)).collect();
            for feature in if own.is_empty() { Vec::from_iter(of_file) } else { own } {
                assert!(above.contains(&format!("`{feature}`")), "{name} does not name {feature}");
                let is_listed = |row: &str| {
                    row.contains(&format!("`{feature}`")) && row.contains(&format!("`{name}`"))
                };
                assert!(front.lines().any(is_listed), "{name} is not listed under {feature}");
                seen += 1;
            }
        }
    }
    assert!(seen > 15);
}
