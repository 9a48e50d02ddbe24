//! The classic dialogue as a whole process: its time and memory against the size of its output,
//! and how long the costliest refusals take.

use std::fmt::Write as _;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

const PROGRAM: &str = env!("CARGO_BIN_EXE_battleship");
const FLEET: &str = "Patrol 2 Submarine 3 Destroyer 3 Battleship 4 Carrier 5";

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let config = folder.path().join("config.txt");
    println!("board       output bytes    median ms   ns a byte   peak MiB");
    for (side, runs) in [(10, 201), (100, 21), (1000, 3)] {
        std::fs::write(&config, format!("{side} {side} {FLEET}"))?;
        let mut games = (0..runs).map(|_| play(&config)).collect::<Result<Vec<_>>>()?;
        games.sort();
        let (time, bytes) = games[runs / 2];
        let (ms, ns) = (time.as_secs_f64() * 1e3, time.as_nanos() as f64 / bytes as f64);
        let peak =
            peak_mebibytes(&config, bytes).map_or("unknown".into(), |mib| format!("{mib:.1}"));
        println!("{:<11} {bytes:>12} {ms:>12.2} {ns:>11.1} {peak:>10}", format!("{side}x{side}"));
    }
    if cfg!(target_os = "linux") {
        println!("\nconfig, under a 256 MiB cap          ms   verdict");
        for (name, text) in costly_configs() {
            std::fs::write(&config, text)?;
            time_config(name, &config)?;
        }
        time_config("an endless file", Path::new("/dev/zero"))?;
    }
    Ok(())
}

/// Both players put a ship on each of the first rows and sweep them, for 89 shots in all.
fn script() -> String {
    let fleet: String = (0..5).map(|row| format!("h\n{row},0\n")).collect();
    let shots = (0..45).map(|shot| format!("{},{}\n", shot / 10, shot % 10).repeat(2));
    format!("Ada\n{fleet}Bo\n{fleet}{}", shots.collect::<String>())
}

fn start(config: &Path) -> Result<Child> {
    let mut game =
        Command::new(PROGRAM).arg(config).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    game.stdin.take().context("no input")?.write_all(script().as_bytes())?;
    Ok(game)
}

fn play(config: &Path) -> Result<(Duration, u64)> {
    let began = Instant::now();
    let mut game = start(config)?;
    let bytes = io::copy(game.stdout.as_mut().context("no output")?, &mut io::sink())?;
    anyhow::ensure!(game.wait()?.success(), "the game failed");
    Ok((began.elapsed(), bytes))
}

/// Asks Linux while the game waits to write the last of its output.
fn peak_mebibytes(config: &Path, bytes: u64) -> Option<f64> {
    const MORE_THAN_A_PIPE_HOLDS: u64 = 200_000;
    let mut game = start(config).ok()?;
    let mut output = game.stdout.take()?.take(bytes.saturating_sub(MORE_THAN_A_PIPE_HOLDS).max(1));
    io::copy(&mut output, &mut io::sink()).ok()?;
    let status = std::fs::read_to_string(format!("/proc/{}/status", game.id()));
    drop(output);
    game.wait().ok()?;
    let kibibytes = status.ok()?.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse::<f64>();
    Some(kibibytes.ok()? / 1024.0)
}

fn costly_configs() -> [(&'static str, String); 5] {
    let fleet = |size: &str, lengths: Vec<usize>| {
        ('一'..).zip(lengths).fold(size.to_owned(), |mut text, (name, length)| {
            let _ = write!(text, "\n{name} {length}");
            text
        })
    };
    [
        ("25 ships of 4 on 10x10", fleet("10 10", vec![4; 25])),
        ("a hard packing on 30x30", fleet("30 30", (0..52).map(|ship| 16 + ship % 3).collect())),
        (
            "1,000 long ships on 900x900",
            fleet("900 900", (0..1000).map(|ship| 900 - ship / 5).collect()),
        ),
        ("a line of 250,000 ships", format!("9 9 {}", "A 1 ".repeat(250_000))),
        ("a line of unclosed quotes", format!("9 9\n{}", "'a ".repeat(340_000))),
    ]
}

fn time_config(name: &str, config: &Path) -> Result<()> {
    let began = Instant::now();
    let capped = ["-c", r#"ulimit -v 262144 && exec "$0" "$1""#, PROGRAM];
    let ran = Command::new("sh").args(capped).arg(config).stdin(Stdio::null()).output()?;
    anyhow::ensure!(ran.status.code() == Some(1), "{name}: {}", ran.status);
    let verdict = if ran.stdout.is_empty() { "refused" } else { "accepted" };
    println!("{name:<30} {:>8.1}   {verdict}", began.elapsed().as_secs_f64() * 1e3);
    Ok(())
}
