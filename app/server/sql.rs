//! All the SQL. What a release has stored, every later one must open: see `tests/samples/`.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use battleship::Side;
use battleship::session::{CHAT_LINES_KEPT, ChatLine, GameId, Head, StoredMove, Writes};
use rusqlite::config::DbConfig;
use rusqlite::{Connection, OptionalExtension, Row, params};

/// `SHIP` in ASCII. It tells our file from another program's.
const APPLICATION_ID: i64 = 0x5348_4950;

/// Each leads from one version to the next, starting with an empty file.
const MIGRATIONS: [&str; 2] = [VERSION_1, VERSION_2];
/// A row of `series` is a session, and its `ledger` is the session's state.
const VERSION_1: &str = "
    CREATE TABLE series (
        id INTEGER PRIMARY KEY, expires INTEGER NOT NULL, ledger TEXT NOT NULL, opening TEXT NOT NULL
    ) STRICT;
    CREATE INDEX series_by_expiry ON series (expires);
    CREATE TABLE moves (
        series INTEGER, number INTEGER, record TEXT NOT NULL, made_at INTEGER NOT NULL,
        PRIMARY KEY (series, number)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE chat (
        series INTEGER, number INTEGER, side INTEGER NOT NULL, text TEXT NOT NULL, tag INTEGER,
        PRIMARY KEY (series, number)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE clock (uptime INTEGER NOT NULL, last_deadline INTEGER NOT NULL) STRICT;
    INSERT INTO clock VALUES (0, 0);";
/// A `ledger` may now have more keys, which the release before would ignore.
const VERSION_2: &str = "
    ALTER TABLE series ADD COLUMN maker INTEGER;
    CREATE INDEX series_by_maker ON series (maker);";

pub struct StoredSession {
    pub head: Head,
    pub moves: Vec<StoredMove>,
    pub chat: Vec<ChatLine>,
}

/// Makes the file if it is missing, and brings an older one up to date.
pub fn open(path: &Path) -> Result<Connection> {
    let (db, version) = open_as_it_is(path)?;
    // Only `fullfsync` reaches the disk on macOS. Elsewhere it does nothing.
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON",
    )?;
    if version < MIGRATIONS.len() {
        let (steps, latest) = (MIGRATIONS[version..].concat(), MIGRATIONS.len());
        db.execute_batch(&format!(
            "BEGIN; {steps} PRAGMA application_id = {APPLICATION_ID};
             PRAGMA user_version = {latest}; COMMIT"
        ))?;
    }
    Ok(db)
}

/// Also returns its version, which is 0 if it is empty. One that is not ours, or is newer, is left as it is.
pub fn open_as_it_is(path: &Path) -> Result<(Connection, usize)> {
    let has_log = log_of(path).exists();
    let db = Connection::open(path)?;
    // Closing would otherwise fold the log that a newer release left into its file.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log)?;
    let pragma = |name| db.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
    let (owner, version) = (pragma("application_id")?, pragma("user_version")? as usize);
    let tables: i64 = db.query_row("SELECT count(*) FROM sqlite_schema", [], |row| row.get(0))?;
    match (owner, version) {
        (0, 0) if tables == 0 => {}
        (APPLICATION_ID, 1..) if version <= MIGRATIONS.len() => {}
        (APPLICATION_ID, 1..) => bail!(
            "it is from a newer release, in format {version}. Upgrade battleship, or give another \
             folder with --data"
        ),
        _ => bail!("it is another program's database. Give another folder with --data"),
    }
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    Ok((db, version))
}

pub fn log_of(database: &Path) -> PathBuf {
    let mut log = database.as_os_str().to_owned();
    log.push("-wal");
    log.into()
}

/// It changes when another connection commits.
pub fn data_version(db: &Connection) -> rusqlite::Result<i64> {
    db.prepare_cached("PRAGMA data_version")?.query_row([], |row| row.get(0))
}

/// Copies the database as it stands at one moment, however much is written meanwhile.
pub fn copy_into(db: &Connection, empty_file: &str) -> rusqlite::Result<()> {
    db.execute("VACUUM INTO ?", [empty_file]).map(drop)
}

/// The uptime, and the last deadline.
pub fn read_clock(db: &Connection) -> rusqlite::Result<(u64, u64)> {
    db.query_row("SELECT uptime, last_deadline FROM clock", [], |row| row.try_into())
}

pub fn write_clock(db: &Connection, uptime: u64, last_deadline: u64) -> rusqlite::Result<()> {
    run(db, "UPDATE clock SET uptime = ?, last_deadline = ?", [uptime, last_deadline])
}

pub fn count_sessions(db: &Connection) -> rusqlite::Result<usize> {
    db.query_row("SELECT count(*) FROM series", [], |row| row.get(0))
}

pub fn count_made_by(db: &Connection, maker: u32) -> rusqlite::Result<usize> {
    db.query_row("SELECT count(*) FROM series WHERE maker = ?", [maker], |row| row.get(0))
}

pub fn all_ids(db: &Connection) -> rusqlite::Result<Vec<GameId>> {
    list(db, "SELECT id FROM series", [], game_id)
}

pub fn is_stored(db: &Connection, id: GameId) -> rusqlite::Result<bool> {
    db.prepare_cached("SELECT 1 FROM series WHERE id = ?")?.exists([row_id(id)])
}

pub fn read(db: &Connection, id: GameId) -> rusqlite::Result<Option<StoredSession>> {
    let head =
        |row: &Row| Ok(Head { state: row.get(0)?, opening: row.get(1)?, expires: row.get(2)? });
    let mut query =
        db.prepare_cached("SELECT ledger, opening, expires FROM series WHERE id = ?")?;
    let Some(head) = query.query_row([row_id(id)], head).optional()? else { return Ok(None) };
    let query = "SELECT number, record, made_at FROM moves WHERE series = ? ORDER BY number";
    let moves = list(db, query, [row_id(id)], |row| {
        Ok(StoredMove { index: row.get(0)?, record: row.get(1)?, made_at: row.get(2)? })
    })?;
    let query = "SELECT number, side, text, tag FROM chat WHERE series = ? ORDER BY number";
    let chat = list(db, query, [row_id(id)], |row| {
        let side = if row.get::<_, i64>(1)? == 1 { Side::One } else { Side::Two };
        Ok(ChatLine { number: row.get(0)?, side, text: row.get(2)?, tag: row.get(3)? })
    })?;
    Ok(Some(StoredSession { head, moves, chat }))
}

pub fn add(db: &Connection, id: GameId, head: &Head, maker: u32) -> rusqlite::Result<()> {
    let insert = "INSERT INTO series (id, expires, ledger, opening, maker) VALUES (?, ?, ?, ?, ?)";
    run(db, insert, params![row_id(id), head.expires, head.state, head.opening, maker])
}

pub fn write(db: &Connection, id: GameId, writes: &Writes) -> rusqlite::Result<()> {
    if let Some(head) = &writes.head {
        let values = params![head.expires, head.state, head.opening, row_id(id)];
        run(db, "UPDATE series SET expires = ?, ledger = ?, opening = ? WHERE id = ?", values)?;
    }
    if writes.drops_moves {
        run(db, "DELETE FROM moves WHERE series = ?", [row_id(id)])?;
    }
    writes.chat.iter().try_for_each(|line| add_chat(db, id, line))?;
    writes.moves.iter().try_for_each(|made| {
        let values = params![row_id(id), made.index, made.record, made.made_at];
        run(db, "INSERT INTO moves (series, number, record, made_at) VALUES (?, ?, ?, ?)", values)
    })
}

fn add_chat(db: &Connection, id: GameId, line: &ChatLine) -> rusqlite::Result<()> {
    let values = params![row_id(id), line.number, line.side.number(), line.text, line.tag];
    run(db, "INSERT INTO chat (series, number, side, text, tag) VALUES (?, ?, ?, ?, ?)", values)?;
    let values = params![row_id(id), line.number, CHAT_LINES_KEPT];
    run(db, "DELETE FROM chat WHERE series = ? AND number <= ? - ?", values)
}

pub fn expired(db: &Connection, date: u64, max: usize) -> rusqlite::Result<Vec<GameId>> {
    let query = "SELECT id FROM series WHERE expires <= ? LIMIT ?";
    list(db, query, params![date, max], game_id)
}

/// Returns whether it was removed: someone may have played on since it was found expired.
pub fn remove_if_expired(db: &Connection, id: GameId, date: u64) -> rusqlite::Result<bool> {
    let mut query = db.prepare_cached("SELECT 1 FROM series WHERE id = ? AND expires <= ?")?;
    Ok(query.exists(params![row_id(id), date])? && remove(db, id)?)
}

/// Returns whether it was there.
pub fn remove(db: &Connection, id: GameId) -> rusqlite::Result<bool> {
    run(db, "DELETE FROM moves WHERE series = ?", [row_id(id)])?;
    run(db, "DELETE FROM chat WHERE series = ?", [row_id(id)])?;
    run(db, "DELETE FROM series WHERE id = ?", [row_id(id)]).map(|()| db.changes() > 0)
}

fn game_id(row: &Row) -> rusqlite::Result<GameId> {
    Ok(GameId(row.get::<_, i64>(0)?.cast_unsigned()))
}

fn row_id(id: GameId) -> i64 {
    id.0.cast_signed()
}

fn run(db: &Connection, statement: &str, values: impl rusqlite::Params) -> rusqlite::Result<()> {
    db.prepare_cached(statement)?.execute(values).map(drop)
}

fn list<T>(
    db: &Connection,
    query: &str,
    values: impl rusqlite::Params,
    read: impl FnMut(&Row) -> rusqlite::Result<T>,
) -> rusqlite::Result<Vec<T>> {
    db.prepare_cached(query)?.query_map(values, read)?.collect()
}
