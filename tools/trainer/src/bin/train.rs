//! Remakes the weights of `hard`.

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result};
use battleship::bots::training::{self, Network};
use clap::Parser;
use trainer::mean_and_error;
use trainer::scenarios::{PLANS, Plan};
use trainer::training::{Schedule, Trainer};

/// The number of progress reports. Each also writes a checkpoint.
const REPORTS: u64 = 20;
const EVALUATION_BATCHES: u64 = 60;

/// Train the networks of the hard computer. With no flags, it remakes the shipped weights.
#[derive(Parser)]
struct Flags {
    /// Train only this network
    #[arg(long, value_parser = PLANS.map(|it| it.name))]
    only: Option<String>,
    /// How long to train, in batches of games [default: as for the shipped weights]
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..1 << 32))]
    batches: Option<u64>,
    /// The same seed gives the same weights
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Where to write the weights
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/../../src/bots/hard/weights"))]
    out: PathBuf,
    /// Where to keep checkpoints; a training that was stopped goes on from its last
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/checkpoints"))]
    checkpoints: PathBuf,
    /// List the features, and stop
    #[arg(long)]
    features: bool,
}

fn main() -> Result<()> {
    let flags = Flags::parse();
    if flags.features {
        training::inputs().for_each(|(name, meaning)| println!("{name:<18} {meaning}"));
        return Ok(());
    }
    for folder in [&flags.out, &flags.checkpoints] {
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot make {}", folder.display()))?;
    }
    let mut chosen =
        PLANS.iter().filter(|it| flags.only.as_ref().is_none_or(|name| name == it.name));
    chosen.try_for_each(|plan| train(plan, &flags))
}

fn train(plan: &Plan, flags: &Flags) -> Result<()> {
    let (schedule, batches) = (Schedule::new(plan)?, flags.batches.unwrap_or(plan.batches));
    let checkpoint = flags.checkpoints.join(format!("{}-{}-{batches}.json", plan.name, flags.seed));
    let mut trainer = match std::fs::read(&checkpoint) {
        Ok(bytes) => serde_json::from_slice(&bytes)
            .with_context(|| format!("{} is damaged. Delete it", checkpoint.display()))?,
        Err(_) => Trainer::new(&schedule, flags.seed, batches),
    };
    let (began, mut games) = (Instant::now(), Vec::new());
    while trainer.done < batches {
        games.extend(trainer.train_batch(&schedule));
        if trainer.done.is_multiple_of(batches.div_ceil(REPORTS)) {
            println!(
                "{} {}/{batches}, {} s: {}",
                plan.name,
                trainer.done,
                began.elapsed().as_secs(),
                progress(&schedule, &games)
            );
            replace(&checkpoint, &serde_json::to_string(&trainer)?)?;
            games.clear();
        }
    }
    let text = trainer.network().to_string();
    let is_finite =
        |network: &Network| network.0.as_flattened().iter().all(|weight| weight.is_finite());
    let network = Network::parse(&text)
        .filter(is_finite)
        .context("the training diverged. Lower its learning rates")?;
    replace(&flags.out.join(plan.name).with_extension("txt"), &text)?;
    for (index, scenario) in schedule.scenarios.iter().enumerate() {
        let (mean, error) = trainer.evaluate(
            &network,
            &schedule,
            index,
            EVALUATION_BATCHES * plan.games[index].2 as u64,
        );
        println!("{} at its best: {mean:.2} ± {error:.2}", scenario.title);
    }
    // A finished run must not be resumed, since the code may have changed by then.
    let _ = std::fs::remove_file(checkpoint);
    Ok(())
}

/// The mean shots in each scenario, less luck. They include the cost of exploring.
fn progress(schedule: &Schedule, games: &[(usize, f32)]) -> String {
    let figures = schedule.scenarios.iter().enumerate().map(|(index, scenario)| {
        let own = games.iter().filter(|game| game.0 == index).map(|game| game.1.into());
        let (mean, error) = mean_and_error(&own.collect::<Vec<_>>());
        format!("{} {mean:.2} ± {error:.2}", scenario.title)
    });
    figures.collect::<Vec<_>>().join("; ")
}

fn replace(path: &Path, text: &str) -> Result<()> {
    let draft = path.with_extension("tmp");
    let written = std::fs::write(&draft, text).and_then(|()| std::fs::rename(&draft, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}
