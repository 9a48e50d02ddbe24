//! A tiny training, to see that the trainer still works.

use trainer::grounds::Syllabus;
use trainer::school::{School, Timetable};

fn timetable(games: &'static [(&str, &[battleship::Rule], usize)]) -> Timetable {
    Timetable::new(&Syllabus { name: "tiny", batches: 0, games }).unwrap()
}

#[test]
fn a_tiny_training_saves_shots_on_games_that_it_has_not_seen() {
    const EXAM_GAMES: u64 = 5_000;
    let timetable = timetable(&[("classic", &[], 64)]);
    let mut school = School::new(&timetable, 1, 500);
    let untrained = school.network();
    while school.done < school.batches {
        school.teach(&timetable);
    }
    let [(before, one_error), (after, other_error)] = [untrained, school.network()]
        .map(|network| school.examine(&network, &timetable, 0, EXAM_GAMES));
    assert!(
        before - after > 3.0 * one_error.hypot(other_error),
        "from {before} to {after} ± {other_error}"
    );
}

#[test]
fn a_seed_gives_the_same_weights_across_a_checkpoint_and_on_any_number_of_threads() {
    let timetable = timetable(&[("quick", &[], 16)]);
    let train = |threads, is_interrupted| {
        let mut school = School::new(&timetable, 7, 4);
        for _ in 0..school.batches {
            rayon::ThreadPoolBuilder::new()
                .num_threads(threads)
                .build()
                .unwrap()
                .install(|| school.teach(&timetable));
            if is_interrupted {
                school = serde_json::from_str(&serde_json::to_string(&school).unwrap()).unwrap();
            }
        }
        school.network()
    };
    assert!(train(1, false) == train(3, true));
}
