//! The source's imports point one way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each may use only itself and those before it.
const LAYERS: &[&str] = &[
    "rules", "layout", "generate", "value", "backend", "text", "records", "query", "picture",
    "direct", "engine", "serial",
];

type Module = Vec<String>;
type Graph = BTreeMap<Module, BTreeSet<Module>>;

fn read_sources(folder: &Path, module: &[String], sources: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let child = [module, &[name.clone()][..]].concat();
        match name.as_str() {
            "bin" | "lib" | "tests" | "proofs" => {}
            _ if path.is_dir() => read_sources(&path, &child, sources),
            "mod" => _ = sources.insert(module.to_vec(), fs::read_to_string(path).unwrap()),
            _ => _ = sources.insert(child, fs::read_to_string(path).unwrap()),
        }
    }
}

/// The paths in `a::{b, c::d}`, which starts `text`, and the text after it.
fn paths<'a>(mut prefix: Vec<&'a str>, mut text: &'a str) -> (Vec<Vec<&'a str>>, &'a str) {
    loop {
        if let Some(mut rest) = text.strip_prefix('{') {
            let mut found = Vec::new();
            while !rest.trim_start().starts_with('}') {
                let (more, after) = paths(prefix.clone(), rest.trim_start());
                found.extend(more);
                rest = after[after.find([',', '}']).unwrap()..].trim_start_matches(',');
            }
            return (found, &rest.trim_start()[1..]);
        }
        let end = text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
        prefix.push(&text[..end]);
        match text[end..].strip_prefix("::") {
            Some(rest) => text = rest,
            None => return (vec![prefix], &text[end..]),
        }
    }
}

/// The files that each file names by `crate::` or `super::`, outside its comments and unit tests.
fn imports(sources: &BTreeMap<Module, String>) -> Graph {
    let of = |module: &Module, source: &str| {
        let lines = source.lines().take_while(|line| !line.starts_with("mod tests"));
        let code =
            lines.map(|line| line.split("//").next().unwrap()).collect::<Vec<_>>().join("\n");
        let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
        let starts = starts.filter(|&(at, _)| !code[..at].ends_with("::"));
        let file_of = |path: Vec<&str>| {
            let mut target = module.clone();
            for segment in path {
                match segment {
                    "crate" => target.clear(),
                    "super" => _ = target.pop(),
                    _ => target.push(segment.into()),
                }
            }
            // What is left is the crate's root, whose exports come from every layer.
            while !target.is_empty() && !sources.contains_key(&target) {
                target.pop();
            }
            target
        };
        let targets = starts.flat_map(|(at, _)| paths(Vec::new(), &code[at..]).0).map(file_of);
        targets.filter(|target| target != module).collect()
    };
    sources.iter().map(|(module, source)| (module.clone(), of(module, source))).collect()
}

fn faults(sources: &BTreeMap<Module, String>) -> Vec<String> {
    let layer = |module: &Module| match module.first() {
        Some(name) => LAYERS.iter().position(|layer| layer == name).expect(name),
        None => LAYERS.len() - 1,
    };
    let mut graph = imports(sources);
    let mut faults = Vec::new();
    for (module, targets) in &graph {
        let upward = targets.iter().filter(|target| layer(target) > layer(module));
        faults.extend(upward.map(|target| format!("{module:?} reaches up to {target:?}")));
    }
    let is_leaf = |graph: &Graph, module| graph[module].iter().all(|to| !graph.contains_key(to));
    let modules: Vec<Module> = graph.keys().cloned().collect();
    while let Some(leaf) = modules.iter().find(|&at| graph.contains_key(at) && is_leaf(&graph, at))
    {
        graph.remove(leaf);
    }
    faults.extend(graph.keys().map(|module| format!("{module:?} is in or above a cycle")));
    faults
}

#[test]
fn no_import_runs_upward_or_in_a_cycle() {
    let mut sources = BTreeMap::new();
    read_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut sources);
    assert!(sources.len() > 50);
    assert_eq!(faults(&sources), [""; 0]);
}

#[test]
fn both_faults_are_seen() {
    let faults_of = |files: [(&str, &str); 2]| {
        let module = |path: &str| path.split('/').map(String::from).collect();
        faults(&files.into_iter().map(|(path, code)| (module(path), code.into())).collect()).len()
    };
    assert_eq!(faults_of([("text/a", "use crate::rules::b::B;"), ("rules/b", "")]), 0);
    assert_eq!(faults_of([("text/a", ""), ("rules/b", "use crate::{text::a::A};")]), 1);
    assert_eq!(faults_of([("text/a", "use super::b::{self, B};"), ("text/b", "super::a::f()")]), 2);
}
