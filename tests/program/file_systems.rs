//! Saving on file systems that lack something. The kernel is told to fail those calls.

use std::env::consts::ARCH;

use libc::{EEXIST, EINVAL, EIO, ENOLCK, ENOSYS, ENOTSUP, EPERM, c_long};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::run::{Home, assert_has};
use crate::saves::{PLAY, play_on, read_until, saved, start};

const LOCK: &[c_long] = &[libc::SYS_flock];
const SYNC: &[c_long] = &[libc::SYS_fsync, libc::SYS_fdatasync];
const LINK: &[c_long] = &[libc::SYS_linkat, libc::SYS_link];
const NO_REPLACE_RENAME: &[c_long] = &[libc::SYS_renameat2];
const RENAME: &[c_long] = &[libc::SYS_renameat, libc::SYS_rename];

/// System calls, and the error that they give.
type Fault = (&'static [c_long], i32);

/// Runs `work` on a new thread, since a filter applies to one thread and the programs that it
/// starts.
fn under<T: Send>(faults: &[Fault], work: impl FnOnce() -> T + Send) -> T {
    let filtered = || {
        for &(calls, code) in faults {
            let calls = calls.iter().map(|&call| (call, Vec::new())).collect();
            let (allow, fail) = (SeccompAction::Allow, SeccompAction::Errno(code as u32));
            let filter = SeccompFilter::new(calls, allow, fail, ARCH.try_into().unwrap());
            seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        }
        work()
    };
    std::thread::scope(|scope| scope.spawn(filtered).join().unwrap())
}

fn play_to_file() -> Vec<&'static str> {
    [&PLAY[..], &["--save=game.json"]].concat()
}

#[test]
fn a_game_is_saved_and_resumed_without_a_warning_where_locks_or_syncs_are_missing() {
    let systems: [&[Fault]; 7] = [
        &[(LOCK, ENOLCK)],
        &[(LOCK, ENOTSUP)],
        &[(SYNC, ENOTSUP)],
        &[(SYNC, EINVAL)],
        &[(NO_REPLACE_RENAME, EINVAL)],
        &[(LINK, EPERM)],
        &[(LOCK, ENOSYS), (SYNC, ENOSYS), (NO_REPLACE_RENAME, ENOSYS)],
    ];
    for faults in systems {
        let home = Home::new();
        let warnings = under(faults, || {
            home.run(&play_to_file(), "random\n0,0\nquit\n").stderr
                + &home.run(&["resume", "game.json", "--text"], "0,1\nquit\n").stderr
        });
        assert_eq!(warnings, "", "{faults:?}");
        assert_eq!(saved(&home, "game.json")["moves"].as_array().unwrap().len(), 4, "{faults:?}");
        assert_eq!(home.path().read_dir().unwrap().count(), 1, "{faults:?}");
    }
}

#[test]
fn any_other_refusal_is_a_warning_and_the_game_goes_on() {
    let systems: [&[Fault]; 7] = [
        &[(SYNC, EIO)],
        &[(LOCK, EIO)],
        &[(RENAME, EIO)],
        &[(RENAME, EEXIST)],
        &[(RENAME, ENOSYS)],
        &[(NO_REPLACE_RENAME, ENOTSUP)],
        &[(NO_REPLACE_RENAME, EINVAL), (LINK, EPERM)],
    ];
    for faults in systems {
        let home = Home::new();
        let result = under(faults, || home.run(&play_to_file(), "random\n0,0\nquit\n"));
        assert_has(&result.stderr, "warning: the game is not being saved");
        assert_has(&result.stdout, "Ada fired at");
        assert!(!home.path().join(".game.json.tmp").exists(), "{faults:?}");
    }
}

#[test]
fn without_locks_a_game_does_not_overwrite_the_moves_of_another() {
    let home = Home::new();
    let warnings = under(&[(LOCK, ENOLCK)], || {
        let mut game = start(&home, &play_to_file(), "random\n0,0\n");
        read_until(&mut game, |shown| shown.contains("Ada fired at"));
        home.run(&["resume", "game.json", "--text"], "5,5\nquit\n");
        play_on(game, "0,1\nquit\n")
    });
    assert_has(&warnings, "another game has taken the file");
    assert_eq!(saved(&home, "game.json")["moves"][2]["fire"], serde_json::json!([[5, 5]]));
}

#[test]
fn without_a_no_replace_rename_a_file_that_appears_is_still_not_overwritten() {
    let home = Home::new();
    let warnings = under(&[(NO_REPLACE_RENAME, EINVAL)], || {
        let mut game = start(&home, &play_to_file(), "");
        read_until(&mut game, |shown| shown.contains("orientation of"));
        home.write("game.json", "7");
        play_on(game, "random\nquit\n")
    });
    assert_has(&warnings, "already exists");
    assert_eq!(saved(&home, "game.json"), 7);
}
