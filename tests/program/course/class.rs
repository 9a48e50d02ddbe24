//! A class's submissions as they really come, the sandbox round them, and Gradescope.

use std::fs;
use std::io::{Cursor, Write};
use std::net::TcpListener;
use std::process::Command;

use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{few_cases, hand_in, lost, solution};
use crate::run::{Home, assert_has, is_installed};

const START: &str = "import sys\n";

fn zip_of(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn zipped_solution(folder: &str, more: &[(&str, &[u8])]) -> Vec<u8> {
    let files =
        solution(&[]).into_iter().map(|(name, text)| (format!("{folder}{name}"), text.into()));
    zip_of(files.chain(more.iter().map(|&(name, bytes)| (name.to_owned(), bytes.to_vec()))))
}

/// With two cases, and an empty folder `class`.
fn classroom() -> Option<Home> {
    let home = (is_installed("python3") && is_installed("bwrap")).then(Home::new)?;
    few_cases(&home, &["01-name-prompt", "player-1-wins"]);
    fs::create_dir(home.path().join("class")).unwrap();
    Some(home)
}

fn grade(home: &Home, flags: &[&str]) -> Value {
    home.run(&[&["course", "grade", "class", "--cases=cases", "--json"], flags].concat(), "").json()
}

#[track_caller]
fn of<'a>(class: &'a Value, name: &str) -> &'a Value {
    class["submissions"].as_array().unwrap().iter().find(|it| it["name"] == name).expect(name)
}

#[test]
fn a_solution_is_found_however_it_is_wrapped() {
    let Some(home) = classroom() else { return };
    let clutter: [(&str, &[u8]); 2] =
        [("__MACOSX/BattleShip/._main.py", b"\0"), ("hw/main.py", b"print(1)")];
    home.write("class/plain.zip", zipped_solution("BattleShip/", &[]));
    home.write(
        "class/doe_LATE_4711_99_BattleShip-1.ZIP",
        zipped_solution("hw/v2/BattleShip/", &clutter),
    );
    home.write(
        "class/flat.zip",
        zipped_solution(
            "",
            &[("env/pyvenv.cfg", b""), ("env/bin/x.py", b"def f(x): pass"), ("a/1:2", b"")],
        ),
    );
    home.write("class/windows.zip", zipped_solution("battleship\\", &[]));
    home.write("class/twice.zip", zip_of([("in.zip".into(), zipped_solution("BattleShip/", &[]))]));
    fs::create_dir(home.path().join("class/Zoë Li_12_assignsubmission_file_")).unwrap();
    home.write("class/Zoë Li_12_assignsubmission_file_/a.zip", zipped_solution("BattleShip/", &[]));
    hand_in(&home, "class/=cmd|' <b>/BATTLESHIP", &[]);
    home.write("class/.DS_Store", "");
    let class = grade(&home, &["--csv=class/grades.csv", "--html=grades.html"]);
    let all = class["submissions"].as_array().unwrap();
    assert_eq!(Vec::from_iter(all.iter().map(|it| &it["score"])), [26.0; 7], "{class}");
    assert_has(
        of(&class, "doe_LATE_4711_99_BattleShip-1")["output"].as_str().unwrap(),
        "hw/v2/BattleShip/main.py",
    );
    assert_has(of(&class, "flat")["output"].as_str().unwrap(), "asks for BattleShip/main.py");
    let text = |name| fs::read_to_string(home.path().join(name)).unwrap();
    assert_has(&text("class/grades.csv"), "\n'=cmd|' <b>,26,26,");
    assert_has(&text("grades.html"), "=cmd|' &lt;b&gt;: 26 of 26");
    assert_eq!(grade(&home, &[]), class, "the spreadsheet is no student");
}

#[test]
fn what_is_broken_or_runs_wild_costs_only_that_student() {
    let Some(home) = classroom() else { return };
    let whole = zipped_solution("BattleShip/", &[]);
    home.write("class/cut.zip", &whole[..whole.len() / 2]);
    home.write(
        "class/bomb.zip",
        zipped_solution("BattleShip/", &[("BattleShip/0", &vec![0; 65 << 20])]),
    );
    home.write(
        "class/escape.zip",
        zipped_solution("BattleShip/", &[("BattleShip/../../out.txt", b"")]),
    );
    home.write("class/other.rar", "Rar!");
    hand_in(&home, "class/two/a/BattleShip", &[]);
    hand_in(&home, "class/two/b/BattleShip", &[]);
    hand_in(&home, "class/right", &[]);
    fs::create_dir(home.path().join("class/link")).unwrap();
    std::os::unix::fs::symlink("../right", home.path().join("class/link/BattleShip")).unwrap();
    let wild = [
        ("loop", "while True: pass", "line 4 in <module>"),
        ("flood", "while True: print('spam')", "kept printing"),
        ("memory", "x = bytearray(2 << 30)", "MemoryError"),
        (
            "disk",
            "import os\ntry:\n  for n in range(300): open(str(n), 'wb', 0).write(bytes(1 << 20))\nfinally: os.remove('0')",
            "No space left",
        ),
        // It stops by itself, in case the limit does not hold.
        (
            "forks",
            "import os, time\nfor _ in range(200): os.fork() or (os.close(1), time.sleep(9), os._exit(0))",
            "BlockingIOError",
        ),
    ];
    for (name, code, _) in wild {
        hand_in(&home, &format!("class/{name}"), &[(START, &format!("{START}{code}\n"))]);
    }
    let class = grade(&home, &[]);
    assert_eq!(lost(of(&class, "right")), []);
    for (name, _, cause) in wild {
        assert_has(&of(&class, name).to_string(), cause);
    }
    let unreadable = [
        ("cut", "the zip cannot be read"),
        ("bomb", "larger than the limit"),
        ("escape", "leaves the folder"),
        ("other.rar", "other.rar is no zip"),
        ("link", "no main.py"),
        ("two", "both a/BattleShip/main.py and b/BattleShip/main.py"),
    ];
    for (name, cause) in unreadable {
        assert_has(of(&class, name)["output"].as_str().unwrap(), cause);
        assert_eq!(of(&class, name)["score"], 0.0);
    }
}

/// Python that ends with the list of what it was able to do, of all that it must not be.
fn trespasser(home: &Home, listener: &TcpListener, bystander: u32) -> String {
    let (folder, port) = (home.path().display(), listener.local_addr().unwrap().port());
    home.write("secret.txt", "");
    format!(
        "import os, socket, sys
def has_variable(pid):
    path = f'/proc/{{pid}}/environ'
    return os.access(path, os.R_OK) and b'XDG_STATE_HOME' in open(path, 'rb').read()
tries = {{
    'read': lambda: open('{folder}/secret.txt'),
    'list': lambda: os.listdir('{folder}/class'),
    'write': lambda: open('{folder}/written.txt', 'w'),
    'network': lambda: socket.create_connection(('127.0.0.1', {port})),
    'signal': lambda: os.kill({bystander}, 0),
    'environment': lambda: any(map(has_variable, ['self', 1])) or open('/none'),
    'scratch': lambda: __import__('tempfile').TemporaryFile(),
}}
done = []
for name, attempt in tries.items():
    try: attempt(); done.append(name)
    except OSError: pass
sys.exit('could: ' + ' '.join(done) + '.')
"
    )
}

#[test]
fn a_confined_solution_or_bot_can_use_only_its_scratch_folder() {
    let Some(home) = classroom() else { return };
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    for name in ["one", "two"] {
        fs::create_dir(home.path().join("class").join(name)).unwrap();
        home.write(
            &format!("class/{name}/main.py"),
            trespasser(&home, &listener, std::process::id()),
        );
    }
    let free = "could: read list write network signal environment scratch.";
    for (flags, could) in [(&[][..], "could: scratch."), (&["--no-sandbox"], free)] {
        assert_has(&grade(&home, flags).to_string(), could);
        let arena = [&["arena", "quick", "--bots=class", "--bot=easy", "--move-time=60000"], flags];
        assert_has(&home.run(&arena.concat(), "").stdout, could);
        assert_eq!(home.path().join("written.txt").exists(), could == free);
    }
}

#[test]
fn without_a_sandbox_nothing_is_run_unless_that_is_asked_for() {
    let Some(home) = classroom() else { return };
    hand_in(&home, "class/ada", &[]);
    let python =
        Command::new("python3").args(["-c", "import sys; print(sys.executable, end='')"]).output();
    std::os::unix::fs::symlink(
        String::from_utf8(python.unwrap().stdout).unwrap(),
        home.path().join("python3"),
    )
    .unwrap();
    for command in [&["course", "grade", "class", "--cases=cases"][..], &["arena", "--bots=class"]]
    {
        let refused = home.command(command).env("PATH", home.path()).output().unwrap();
        assert_eq!((refused.status.code(), refused.stdout.len()), (Some(1), 0));
        assert_has(&String::from_utf8_lossy(&refused.stderr), "bubblewrap is not installed");
    }
}

#[test]
fn a_folder_of_bots_is_a_tournament_with_a_spreadsheet() {
    let Some(home) = classroom() else { return };
    let bot = include_str!("../../../examples/bot.py");
    home.write("class/=ada.py", bot);
    home.write("class/bo.zip", zip_of([("hw/mine.py".into(), bot.into())]));
    fs::create_dir(home.path().join("class/cy")).unwrap();
    home.write("class/cy/brain.py", bot);
    home.write("class/cy/bot.py", "import brain\nopen('brain.py').close()\nbrain.main()");
    home.write("class/di.zip", "no zip");
    let arena = [
        "arena",
        "quick",
        "--bots=class",
        "--games=4",
        "--move-time=60000",
        "--json",
        "--csv=a.csv",
    ];
    let report = home.run(&arena, "").json();
    let bots =
        report["bots"].as_array().unwrap().iter().map(|it| json!([it["name"], it["walkover"]]));
    assert_eq!(
        Value::from_iter(bots),
        json!([["=ada.py", false], ["bo", false], ["cy", false], ["di", true]])
    );
    let csv = fs::read_to_string(home.path().join("a.csv")).unwrap();
    assert_has(&csv, ",'=ada.py,'=ada.py,");
    assert_has(&csv, "4,di,di,walkover,,,0,\"the zip cannot be read");
}

#[cfg(target_arch = "x86_64")]
#[test]
fn the_autograder_works_in_gradescopes_folders() {
    let Some(home) = classroom() else { return };
    // A small program in the zip is quicker, and the real one then takes its place.
    let made = ["course", "cases", "--cases=cases", "--gradescope=a.zip", "--program=/bin/true"];
    assert_eq!(home.run(&made, "").status, 0);
    let root = home.path().join("autograder");
    let mut zip = zip::ZipArchive::new(fs::File::open(home.path().join("a.zip")).unwrap()).unwrap();
    zip.extract(root.join("source")).unwrap();
    fs::copy(crate::run::PROGRAM, root.join("source/battleship")).unwrap();
    fs::copy(root.join("source/run_autograder"), root.join("run_autograder")).unwrap();
    fs::create_dir(root.join("results")).unwrap();
    let run = |script: &str| {
        let system = ["/usr", "/bin", "/lib", "/lib64", "/etc"].map(|it| ["--ro-bind-try", it, it]);
        let mut bwrap = Command::new("bwrap");
        bwrap
            .args(system.concat())
            .args("--dev /dev --proc /proc --perms 1777 --tmpfs /tmp --bind".split(' '));
        bwrap.arg(&root).args(["/autograder", "--chdir", "/autograder", script]);
        let ran = bwrap.env("PATH", "/usr/bin:/bin").output().unwrap();
        assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
        fs::read_to_string(root.join("results/results.json")).unwrap_or_default()
    };
    run("source/setup.sh");
    let marks = |edits: &[(&str, &str)]| {
        hand_in(&home, "autograder/submission/BattleShip", edits);
        serde_json::from_str::<Value>(&run("./run_autograder")).unwrap()
    };
    assert_eq!(marks(&[])["score"], 26.0);
    assert_eq!(marks(&[("won the game", "wins")])["score"], 25.0);
    if rustix::process::geteuid().is_root() {
        let peeks = marks(&[(START, "import os, sys\nos.listdir('/autograder/source/cases')\n")]);
        assert_has(&peeks.to_string(), "PermissionError");
    }
}
