//! The file of a running game.

use std::fs::TryLockError;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use battleship::room::SavedGame;

use super::lock::Lock;
use super::{durable, games};

pub struct SaveFile {
    /// `None` until a game with no `--save` is first written.
    path: Option<PathBuf>,
    lock: Option<Lock>,
    /// Whether the file at `path` is this game's, and so may be replaced.
    is_ours: bool,
    /// What the file held, if it had to be opened without a lock.
    unlocked_copy: Option<Vec<u8>>,
}

impl SaveFile {
    /// At `path`, or else in the state folder. Nothing is written yet.
    pub fn create(path: Option<&Path>) -> Result<Self> {
        let mut file = Self::unclaimed();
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
        let mut file = Self { is_ours: true, ..Self::unclaimed() };
        file.claim(
            path.canonicalize().with_context(|| format!("cannot open {}", path.display()))?,
        )?;
        if file.lock.is_none() {
            file.unlocked_copy = Some(std::fs::read(path)?);
        }
        // The second, under the lock, misses no move.
        Ok((file, games::load(path)?))
    }

    fn unclaimed() -> Self {
        // A file-size limit must fail the write, not end the game.
        #[cfg(unix)]
        let _ =
            signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
        Self { path: None, lock: None, is_ours: false, unlocked_copy: None }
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
        // A temporary file's name differs every time, and means nothing to the player.
        let in_words = |error: io::Error| anyhow::anyhow!("{}: {}", cause(&error), path.display());
        self.write_to(&path, &saved.to_json()).map_err(in_words)
    }

    fn write_to(&mut self, path: &Path, json: &[u8]) -> io::Result<()> {
        if self.lock.is_none() {
            let lock = Lock::take(path)?;
            // Another game may have played on from the same file meanwhile.
            if let Some(copy) = &self.unlocked_copy
                && *copy != std::fs::read(path)?
            {
                return Err(io::ErrorKind::ResourceBusy.into());
            }
            self.lock = Some(lock);
        }
        durable::write(path, json, self.is_ours)?;
        self.is_ours = true;
        durable::sync_folder_of(path)
    }
}

fn cause(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "no such folder".to_owned(),
        kind => kind.to_string(),
    }
}
