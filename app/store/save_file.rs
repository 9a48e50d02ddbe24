//! The file of a running game.

use std::fs::TryLockError;
use std::hash::{DefaultHasher, Hasher};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use battleship::room::SavedGame;

use super::lock::Lock;
use super::{durable, games};

pub struct SaveFile {
    /// `None` until a game with no `--save` is first written.
    path: Option<PathBuf>,
    lock: Option<Lock>,
    /// The games folder is made whenever it is missing. A folder of the user's is not, since it may
    /// be a mistyped one, or on a drive that is unplugged.
    is_in_games_folder: bool,
    /// Of what this game last read or wrote. Until then, a file at `path` is not ours to replace.
    fingerprint: Option<u64>,
}

impl SaveFile {
    /// At `path`, or else in the state folder. Nothing is written yet.
    pub fn create(path: Option<&Path>) -> Result<Self> {
        let mut file = Self { is_in_games_folder: path.is_none(), ..Self::unclaimed() };
        if let Some(path) = path {
            ensure!(
                path.symlink_metadata().is_err(),
                "{0} already exists. Save to another file or, if it is a saved game, try `battleship resume {0}`",
                path.display()
            );
            file.claim(std::path::absolute(path)?)?;
        }
        Ok(file)
    }

    /// Claims a saved game, and reads it.
    pub fn open(path: &Path) -> Result<(Self, SavedGame)> {
        // The first reading keeps lock files away from whatever is no saved game.
        games::load(path)?;
        let cannot_open = || format!("cannot open {}", path.display());
        let real_path = path.canonicalize().with_context(cannot_open)?;
        let mut file = Self { is_in_games_folder: games::holds(&real_path), ..Self::unclaimed() };
        file.claim(real_path)?;
        file.fingerprint = Some(fingerprint(&std::fs::read(path).with_context(cannot_open)?));
        // The second, under the lock, misses no move.
        Ok((file, games::load(path)?))
    }

    fn unclaimed() -> Self {
        durable::survive_size_limit();
        Self { path: None, lock: None, is_in_games_folder: false, fingerprint: None }
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// A lock that cannot even be made, as in a read-only folder, is left for the first write.
    fn claim(&mut self, path: PathBuf) -> Result<()> {
        self.lock = match Lock::take(&path) {
            Err(TryLockError::WouldBlock) => bail!(
                "{} is already open in another game. Quit that one, or name another file",
                path.display()
            ),
            taken => taken.ok(),
        };
        self.path = Some(path);
        Ok(())
    }

    /// Returns once the game is on the disk.
    pub fn write(&mut self, saved: &SavedGame) -> Result<()> {
        let path = match &self.path {
            Some(path) => path.clone(),
            None => self.path.insert(games::new_path(saved.started())?).clone(),
        };
        if self.is_in_games_folder
            && let Some(folder) = path.parent()
        {
            durable::create_private_folder(folder)
                .with_context(|| format!("cannot make {}", folder.display()))?;
        }
        // The error itself names the temporary file, which means nothing to the player.
        self.write_to(&path, &saved.to_json())
            .map_err(|error| anyhow!("{}: {}", cause(&error), path.display()))
    }

    fn write_to(&mut self, path: &Path, json: &[u8]) -> io::Result<()> {
        if !self.lock.as_ref().is_some_and(Lock::has_held) {
            self.lock = None;
            let lock = Lock::take(path)?;
            self.check_unchanged(path)?;
            self.lock = Some(lock);
        }
        durable::write(path, json, self.fingerprint.is_some())?;
        self.fingerprint = Some(fingerprint(json));
        durable::sync_folder_of(path)
    }

    /// While no lock held, another game may have played on from the same file.
    fn check_unchanged(&self, path: &Path) -> io::Result<()> {
        let Some(ours) = self.fingerprint else { return Ok(()) };
        match std::fs::read(path) {
            Ok(found) if fingerprint(&found) != ours => Err(io::ErrorKind::WouldBlock.into()),
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => Ok(()),
        }
    }
}

fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

fn cause(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "no such folder".to_owned(),
        io::ErrorKind::WouldBlock => "another game has taken the file".to_owned(),
        kind => kind.to_string(),
    }
}
