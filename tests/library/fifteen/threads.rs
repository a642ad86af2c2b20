//! One board's search, on several threads.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::mpsc;
use std::thread;

use tilebase::{Board, Engine, EngineError, Puzzle, VectorPath};

use super::boards::{goals, random, standard};
use super::file::hardest;
use super::on_threads;

/// The solutions, each with its count of nodes.
pub(super) fn counted(engine: &Engine, pairs: &[(Puzzle, Puzzle)]) -> Vec<(String, u64)> {
    let mut answers = Vec::new();
    let outcome = engine.solve_and_count(pairs, |_, answer, nodes| {
        answer.map(|found| answers.push((found.unwrap().to_string(), nodes.unwrap())))
    });
    outcome.unwrap();
    answers
}

#[test]
fn answers_and_counts_are_the_same_on_every_path_and_any_number_of_threads() {
    let pairs = goals().into_iter().step_by(3).map(|goal| (random(&goal, 1).remove(0), goal));
    let pairs = Vec::from_iter(pairs);
    let wanted = counted(&on_threads(1), &pairs);
    assert!(wanted.iter().any(|&(_, nodes)| nodes > 200_000), "one is long enough to be shared");
    for path in [VectorPath::Portable, VectorPath::Avx2, VectorPath::Avx512] {
        for threads in [2, 7] {
            let engine = on_threads(threads).with_vector_path(path);
            let one_by_one = pairs.chunks(1).flat_map(|pair| counted(&engine, pair));
            assert_eq!(Vec::from_iter(one_by_one), wanted, "{path:?} on {threads}");
        }
    }
    assert_eq!(counted(&on_threads(7), &pairs), wanted);
}

#[test]
fn a_shared_search_is_watched_and_stopped_from_the_callers_thread() {
    const ENOUGH: u64 = 2_000_000;
    let (caller, (sender, heard)) = (thread::current().id(), mpsc::channel());
    let engine = on_threads(7).with_watcher(move |progress| {
        sender.send((thread::current().id(), progress)).unwrap();
        if progress.nodes > ENOUGH { Break(()) } else { Continue(()) }
    });
    let Err(EngineError::GaveUp { at_least, .. }) = engine.solve(&hardest(), &standard()) else {
        panic!("it was stopped");
    };
    let (threads, heard): (Vec<_>, Vec<_>) = heard.try_iter().unzip();
    assert!(threads.iter().all(|&thread| thread == caller));
    assert!(heard.is_sorted_by_key(|progress| progress.nodes));
    assert_eq!(heard.iter().filter(|progress| progress.nodes > ENOUGH).count(), 1);
    assert_eq!(heard.last().unwrap().at_least, at_least);
}

#[test]
fn answers_are_handed_over_before_a_later_search_is_heard_of() {
    let easy = (Board::BLANK_FIRST.into(), Board::STANDARD.into());
    let hard = (hardest(), standard());
    let pairs = [easy.clone(), easy, hard.clone(), hard];
    for threads in [1, 2, 7] {
        let (sender, events) = mpsc::channel();
        let watchers_sender = sender.clone();
        let engine = on_threads(threads).with_watcher(move |_| {
            watchers_sender.send("search").unwrap();
            Break(())
        });
        engine.solve_many(&pairs, |_, _| sender.send("answer")).unwrap();
        assert_eq!(Vec::from_iter(events.try_iter())[..3], ["answer", "answer", "search"]);
    }
}
