//! The full-screen game in a pseudo-terminal: how soon it answers a key, and that it then rests.
//! Also what many saved games cost.

#[cfg(unix)]
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../tests/program/run.rs"]
mod run;
#[cfg(unix)]
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../tests/program/terminal.rs"]
mod terminal;

#[cfg(not(unix))]
fn main() {}

#[cfg(unix)]
fn main() {
    keys();
    saved_games();
}

#[cfg(unix)]
fn saved_games() {
    let home = run::Home::new();
    home.run(
        &["play", "--text", "--name=Ada", "--vs=easy", "--seed=1"],
        format!("random\n{}", run::sweep(10, 10)),
    );
    let timed = |what: &str, work: &dyn Fn()| {
        let began = std::time::Instant::now();
        work();
        println!("{what:<28} {:.0?}", began.elapsed());
    };
    timed("\nreview of a classic game    ", &|| drop(home.run(&["review", "--json"], "").json()));
    let folder = home.path().join("battleship/games");
    let save = folder.read_dir().unwrap().next().unwrap().unwrap().path();
    for copy in 1..10_000 {
        std::fs::copy(&save, folder.join(format!("{copy}.json"))).unwrap();
    }
    timed("stats of 10,000 games", &|| {
        assert_eq!(home.run(&["stats", "--json"], "").json()["games"], 10_000)
    });
    timed("menu with 10,000 games", &|| terminal::Terminal::open(&home, &[]).wait_for("New game"));
}

#[cfg(unix)]
fn keys() {
    use std::time::{Duration, Instant};

    println!("board, with the odds shown   window    median key   slowest key   idle");
    for (side, cols, rows) in [(10, 80, 24), (10, 200, 60), (100, 80, 24), (100, 200, 60)] {
        let home = run::Home::with_config(&format!("{side} {side} A 2 B 3 C 3 D 4 E 5"));
        let mut terminal = terminal::Terminal::of_size(&home, &["play", "game.txt"], cols, rows);
        terminal.wait_for("place your fleet");
        terminal.press("\r");
        terminal.wait_for("take your shot");
        terminal.press("%");
        terminal.wait_for("chance");
        let mut times = Vec::new();
        for key in ["\x1b[C", "\x1b[B", "\x1b[D", "\x1b[A"].repeat(50) {
            while terminal.receive(Duration::from_millis(3)) {}
            let pressed = Instant::now();
            terminal.press(key);
            terminal.receive(Duration::from_secs(1));
            times.push(pressed.elapsed());
        }
        times.sort();
        while terminal.receive(Duration::from_millis(100)) {}
        let is_idle = !terminal.receive(Duration::from_secs(1));
        let (board, window) = (format!("{side}x{side}"), format!("{cols}x{rows}"));
        println!("{board:<28} {window:<7} {:>12.2?} {:>13.2?}   {is_idle}", times[100], times[199]);
    }
}
