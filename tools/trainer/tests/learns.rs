//! A tiny training, to see that the trainer still works.

use trainer::scenarios::Plan;
use trainer::training::{Schedule, Trainer};

fn schedule(games: &'static [(&str, &[battleship::Rule], usize)]) -> Schedule {
    Schedule::new(&Plan { name: "tiny", batches: 0, games }).unwrap()
}

#[test]
fn a_tiny_training_saves_shots_on_games_that_it_has_not_seen() {
    const EVALUATION_GAMES: u64 = 5_000;
    let schedule = schedule(&[("classic", &[], 64)]);
    let mut trainer = Trainer::new(&schedule, 1, 500);
    let untrained = trainer.network();
    while trainer.done < trainer.batches {
        trainer.train_batch(&schedule);
    }
    let [(before, one_error), (after, other_error)] = [untrained, trainer.network()]
        .map(|network| trainer.evaluate(&network, &schedule, 0, EVALUATION_GAMES));
    assert!(
        before - after > 3.0 * one_error.hypot(other_error),
        "from {before} to {after} ± {other_error}"
    );
}

#[test]
fn a_seed_gives_the_same_weights_across_a_checkpoint_and_on_any_number_of_threads() {
    let schedule = schedule(&[("quick", &[], 16)]);
    let train = |threads, is_interrupted| {
        let mut trainer = Trainer::new(&schedule, 7, 4);
        for _ in 0..trainer.batches {
            rayon::ThreadPoolBuilder::new()
                .num_threads(threads)
                .build()
                .unwrap()
                .install(|| trainer.train_batch(&schedule));
            if is_interrupted {
                trainer = serde_json::from_str(&serde_json::to_string(&trainer).unwrap()).unwrap();
            }
        }
        trainer.network()
    };
    assert!(train(1, false) == train(3, true));
}
