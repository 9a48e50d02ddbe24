//! Confines a program, with bubblewrap and util-linux.

use std::ffi::{OsStr, OsString};
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::launch::Launch;
use super::python::Python;

/// For each process.
const MAX_MEMORY_BYTES: u64 = 1 << 30;
/// Threads count too.
const MAX_PROCESSES: u32 = 16;
const MAX_OPEN_FILES: u32 = 128;
const SCRATCH_BYTES: u64 = 128 << 20;
/// Where a program finds its own folder.
const OWN_FOLDER: &str = "/submission";
/// Of each place where software is installed. The rest of it may hold somebody's work.
const SOFTWARE: [&str; 5] = ["bin", "lib", "lib64", "libexec", "pyvenv.cfg"];
const OTHER_SYSTEM_FILES: [&str; 3] = ["/usr/share", "/etc/alternatives", "/etc/ld.so.cache"];
/// No account has these.
const UNUSED_USER_IDS: Range<u32> = 0x7000_0000..0x7ffe_0000;

const ISOLATION: &str = "--unshare-ipc --unshare-net --unshare-pid --unshare-uts --new-session \
    --die-with-parent --cap-drop ALL --dev /dev --remount-ro /dev --proc /proc";
/// NumPy would start a thread for each core, and pass the limits.
const ENVIRONMENT: &str = "env --ignore-environment PATH=/usr/local/bin:/usr/bin:/bin HOME=/tmp \
    LANG=C.UTF-8 OPENBLAS_NUM_THREADS=1";

/// An old kernel counts all of a user's processes against the limit, and would allow no more.
const TRIAL: &str = "import os; os.fork() and os.wait()";

pub struct Sandbox {
    readable: Vec<PathBuf>,
    /// Copies of this program, which is a perfect solution and a strong bot.
    hidden: Vec<PathBuf>,
}

impl Sandbox {
    /// Fails unless Python runs in it.
    pub fn new(python: &Python) -> Result<Self> {
        let prefixes = ["/", "/usr", "/usr/local"].map(Path::new).into_iter();
        let prefixes = prefixes.chain(python.prefixes.iter().map(PathBuf::as_path));
        let software = prefixes.flat_map(|prefix| SOFTWARE.map(|name| prefix.join(name)));
        let mut readable = Vec::from_iter(software.chain(OTHER_SYSTEM_FILES.map(PathBuf::from)));
        readable.retain(|path| path.exists());
        readable.sort();
        readable.dedup();
        let copies = readable.iter().map(|folder| folder.join("battleship"));
        let mut hidden = Vec::from_iter(copies.chain(std::env::current_exe()));
        hidden.retain(|path| {
            path.symlink_metadata().is_ok_and(|it| it.is_file())
                && readable.iter().any(|folder| path.starts_with(folder))
        });
        hidden.sort();
        hidden.dedup();
        let sandbox = Self { readable, hidden };
        let trial = Launch::new([python.program.as_os_str(), "-c".as_ref(), TRIAL.as_ref()]);
        let cause = match sandbox.confine(trial).command().output() {
            Ok(trial) if trial.status.success() => return Ok(sandbox),
            Ok(trial) => String::from_utf8_lossy(&trial.stderr).trim().to_owned(),
            Err(_) if cfg!(target_os = "linux") => "bubblewrap is not installed".to_owned(),
            Err(_) => "that needs Linux".to_owned(),
        };
        bail!(
            "the programs cannot be confined: {cause}. Use Linux, with bubblewrap 0.8 or later and \
             user namespaces allowed. Or give --no-sandbox, which lets each program do all that you can"
        )
    }

    /// The program can read the system and its own folder, and write only to a `/tmp` of its own.
    pub fn confine(&self, Launch { words, folder, .. }: Launch) -> Launch {
        let split = |text: &str| Vec::from_iter(text.split(' ').map(OsString::from));
        let bind = |from: &Path, to: &OsStr| ["--ro-bind".into(), from.into(), to.to_owned()];
        let mut all =
            split(&format!("bwrap {ISOLATION} --perms 1777 --size {SCRATCH_BYTES} --tmpfs /tmp"));
        for path in &self.readable {
            // Left to itself, bubblewrap would make the folders above it private.
            let above = Vec::from_iter(path.ancestors().skip(1)).into_iter().rev();
            all.extend(above.flat_map(|folder| [OsString::from("--dir"), folder.into()]));
            all.extend(bind(path, path.as_ref()));
        }
        all.extend(self.hidden.iter().flat_map(|path| bind("/dev/null".as_ref(), path.as_ref())));
        if let Some(folder) = &folder {
            all.extend(bind(folder, OWN_FOLDER.as_ref()));
        }
        all.extend(
            ["--chdir", if folder.is_some() { OWN_FOLDER } else { "/tmp" }].map(OsString::from),
        );
        // The limit on processes never holds for root, so it becomes a user that nobody else is.
        let user = match is_root() {
            true => format!(
                "--cap-add CAP_SETUID --cap-add CAP_SETGID -- choom -n 1000 -- \
                 setpriv --reuid={0} --regid={0} --clear-groups --inh-caps=-all",
                rand::random_range(UNUSED_USER_IDS)
            ),
            false => "--unshare-user --disable-userns -- choom -n 1000".to_owned(),
        };
        all.extend(split(&format!(
            "--remount-ro / {user} -- prlimit --as={MAX_MEMORY_BYTES} --nproc={MAX_PROCESSES} \
             --nofile={MAX_OPEN_FILES} --fsize={SCRATCH_BYTES} --core=0 -- {ENVIRONMENT}"
        )));
        // Bubblewrap stays in the sandbox, where its own variables can be read.
        Launch { hides_variables: true, ..Launch::new(all.into_iter().chain(words)) }
    }
}

fn is_root() -> bool {
    #[cfg(unix)]
    return rustix::process::geteuid().is_root();
    #[cfg(not(unix))]
    false
}
