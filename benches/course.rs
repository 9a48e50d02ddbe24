//! A class's work, each student's confined: 100 solutions graded, and a tournament of 100 bots.
//!
//! Grading is measured beside Python alone, which runs every solution on every case on as many cores.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use rayon::prelude::*;

const STUDENTS: usize = 100;

fn main() {
    let (home, root) = (tempfile::tempdir().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")));
    let home = home.path();
    let battleship = |arguments: &[&str]| {
        let (began, mut command) = (Instant::now(), Command::new(env!("CARGO_BIN_EXE_battleship")));
        let ran = command.args(arguments).current_dir(home).stderr(Stdio::inherit()).output();
        (began.elapsed().as_secs_f64(), String::from_utf8(ran.unwrap().stdout).unwrap())
    };
    fs::create_dir(home.join("bots")).unwrap();
    for student in 0..STUDENTS {
        let folder = home.join(format!("class/{student}/BattleShip"));
        fs::create_dir_all(&folder).unwrap();
        for file in ["main.py", "game.py", "player.py", "board.py", "ship.py"] {
            let text = fs::read_to_string(root.join("tests/solution/BattleShip").join(file));
            // Half have a mistake in every board, which is the most work to describe.
            let water = if student % 2 == 0 { r#""*""# } else { r#""~""# };
            fs::write(folder.join(file), text.unwrap().replace(r#""*""#, water)).unwrap();
        }
        fs::copy(root.join("examples/bot.py"), home.join(format!("bots/{student}.py"))).unwrap();
    }
    battleship(&["course", "cases", "--out=cases"]);

    // Half before and half after, since the machine's speed drifts.
    let before = python_alone(home, 0..STUDENTS / 2);
    let (grading, table) = battleship(&["course", "grade", "class"]);
    let python = before + python_alone(home, STUDENTS / 2..STUDENTS);
    assert!(table.contains("50 with full marks"), "{table}");
    let ratio = grading / python;
    println!(
        "grading: {grading:.1} s, against {python:.1} s for Python alone, or {ratio:.2} times"
    );

    let (seconds, table) = battleship(&["arena", "--bots=bots"]);
    assert!(
        table.starts_with("100 bots") && !table.contains("stopped") && !table.contains("fault")
    );
    println!("a tournament: {seconds:.0} s");
}

fn python_alone(home: &Path, students: std::ops::Range<usize>) -> f64 {
    let asked = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    let python = String::from_utf8(asked.unwrap().stdout).unwrap();
    let entries = fs::read_dir(home.join("cases")).unwrap().map(|entry| entry.unwrap().path());
    let cases = Vec::from_iter(entries.filter(|path| path.is_dir()));
    let began = Instant::now();
    students.into_par_iter().with_max_len(1).for_each(|student| {
        for case in &cases {
            let mut command = Command::new(python.trim());
            command.arg(home.join(format!("class/{student}/BattleShip/main.py")));
            command.arg(case.join("config.txt")).stdin(File::open(case.join("input.txt")).unwrap());
            assert!(command.output().unwrap().status.success());
        }
    });
    began.elapsed().as_secs_f64()
}
