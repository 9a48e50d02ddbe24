//! `battleship games --export` and `--import`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::run::{FORMAT_1, Home, assert_has, sweep};

/// It must import, whole, in every release.
const EXPORT_1: &str = include_str!("../samples/export-1.json");

fn import(home: &Home, file: &str, flags: &[&str]) -> String {
    home.write("in.json", file);
    let done = home.run(&[&["games", "--import", "in.json"], flags].concat(), "");
    assert_eq!(done.status, 0, "{}", done.stderr);
    done.stdout
}

fn export(home: &Home) -> String {
    assert_has(&home.run(&["games", "--export", "out.json"], "").stdout, "Exported ");
    let path = home.path().join("out.json");
    let text = std::fs::read_to_string(&path).unwrap();
    std::fs::remove_file(path).unwrap();
    text
}

fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn stats(home: &Home) -> Value {
    home.run(&["stats", "--json"], "").json()
}

fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let read = |path: PathBuf| match path.is_dir() {
        true => files_in(&path),
        false => [(path.clone(), std::fs::read(path).unwrap())].into(),
    };
    folder.read_dir().into_iter().flatten().flat_map(|it| read(it.unwrap().path())).collect()
}

/// The sample's game, with only its first moves and then these.
fn cut_short(moves: usize, then: &[Value]) -> String {
    let mut save = parse(FORMAT_1);
    save["moves"] = [&save["moves"].as_array().unwrap()[..moves], then].concat().into();
    save.to_string()
}

#[test]
fn the_sample_imports_whole_and_exports_as_it_was_and_a_second_import_changes_nothing() {
    let home = Home::new();
    let report = import(&home, EXPORT_1, &[]);
    assert_eq!(
        report,
        "Added 5 games. Kept 1 game out of your stats, as not yours. \
         Added your seat in 1 online game. Added 1 position to the adviser.\n"
    );
    assert_eq!(parse(&export(&home)), parse(EXPORT_1));
    let before = files_in(&home.path().join("battleship"));
    assert_eq!(import(&home, EXPORT_1, &[]), "You had 5 games already.\n");
    assert_eq!(files_in(&home.path().join("battleship")), before);
    assert_has(&home.run(&["forget", "Ada"], "").stdout, "knows nothing of Ada");
}

#[test]
fn an_unfinished_daily_travels_without_its_fleet_and_counts_once_from_two_devices() {
    let [first, second, third] = [(); 3].map(|()| Home::new());
    first.run(&["daily", "--text"], "0,0\nquit\n");
    let half = export(&first);
    assert_eq!(parse(&half)["games"][0]["save"]["seats"][1]["layout"], json!([]));
    import(&second, &half, &[]);
    assert_has(&second.run(&["daily", "--text"], sweep(10, 10)).stdout, "already fired at 0, 0.");
    assert_has(&import(&first, &export(&second), &[]), "Brought 1 game up to date.");
    third.run(&["daily", "--text"], sweep(10, 10));
    assert_has(&import(&first, &export(&third), &[]), "Added 1 game.");
    let daily = &stats(&first)["daily"];
    assert_eq!([&daily["played"], &daily["streak"]], [1, 1]);
}

#[test]
fn no_copy_replaces_a_longer_one_and_a_game_that_went_two_ways_is_kept_twice() {
    let home = Home::new();
    let mine = |file: &str| import(&home, file, &["--mine"]);
    assert_eq!(mine(&cut_short(2, &[])), "Added 1 game.\n");
    let finished_by_another = cut_short(3, &[json!({"resign": 2})]);
    assert_has(&import(&home, &finished_by_another, &[]), "as not yours");
    assert_eq!(mine(FORMAT_1), "Brought 1 game up to date.\n");
    assert_eq!(mine(&cut_short(3, &[])), "You had 1 game already.\n");
    let other_way = cut_short(2, &[json!({"resign": 2})]);
    assert_eq!(mine(&other_way), "Added 1 game.\n");
    assert_eq!([mine(&other_way), mine(FORMAT_1)], ["You had 1 game already.\n"; 2]);
    assert_eq!(stats(&home)["games"], 2);
}

#[test]
fn somebody_elses_game_is_listed_but_counts_only_once_it_is_claimed() {
    let home = Home::new();
    assert_has(&import(&home, FORMAT_1, &[]), "as not yours");
    let listed = home.run(&["games", "--json"], "").json()["games"][0].take();
    assert_eq!((&stats(&home)["games"], &listed["yours"]), (&json!(0), &json!(false)));
    assert_eq!(home.run(&["review", listed["file"].as_str().unwrap()], "").status, 0);
    assert_eq!(import(&home, FORMAT_1, &["--mine"]), "Made 1 game count as yours.\n");
    assert_eq!(import(&home, FORMAT_1, &[]), "You had 1 game already.\n");
    assert_eq!(
        (&stats(&home)["games"], parse(&export(&home))["games"].as_array().unwrap().len()),
        (&json!(1), 1)
    );

    let home = Home::new();
    import(
        &home,
        &EXPORT_1.replace("Ada", "Zoe").replace("\"games\":", "\"games\":[],\"unused\":"),
        &[],
    );
    assert_has(&import(&home, EXPORT_1, &[]), "unfinished games of somebody else's");
    assert_has(&import(&Home::new(), EXPORT_1, &["--not-mine"]), "Kept 3 games out of your stats");
    assert_eq!(stats(&home)["games"], 0);
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let with = |pointer: &str, value: Value| {
        let mut archive = parse(EXPORT_1);
        *archive.pointer_mut(pointer).unwrap() = value;
        archive.to_string()
    };
    let home = Home::new();
    for (file, cause) in [
        (String::new(), "it is empty"),
        (EXPORT_1[..EXPORT_1.len() / 2].to_owned(), "it is cut short"),
        ("10 10 Tug 2".to_owned(), "another kind of file"),
        ("{\"a\": 1}".to_owned(), "it has no `version`"),
        (with("/export_version", json!(2)), "newer release"),
        (with("/games/4/save/moves", json!([{"fire": [[99, 99]]}])), "one of its games"),
        (with("/games/4/played_ms", json!("x")), "a wrong value at line 1"),
        (with("/seats/0/server", json!("javascript:alert(1)//")), "not a web address"),
        (with("/positions/0/position/shots", json!("?")), "position of the adviser is damaged"),
    ] {
        home.write("in.json", file);
        let refused = home.run(&["games", "--import", "in.json"], "");
        assert_has(&refused.stderr, cause);
        assert_eq!((refused.status, files_in(&home.path().join("battleship")).len()), (1, 0));
    }
    std::fs::File::create(home.path().join("in.json")).unwrap().set_len(129 << 20).unwrap();
    assert_has(&home.run(&["games", "--import", "in.json"], "").stderr, "limit of 128 MiB");
    assert_has(&home.run(&["games", "--export", "in.json"], "").stderr, "already exists");
}

#[test]
fn a_file_with_far_too_many_layouts_is_refused() {
    let (home, mut file) = (Home::new(), parse(EXPORT_1));
    (0..30_000).for_each(|key| file["layouts"][key.to_string()] = serde_json::json!([]));
    home.write("all.json", file.to_string());
    assert_has(&home.run(&["games", "--import", "all.json"], "").stderr, "too many kept layouts");
}
