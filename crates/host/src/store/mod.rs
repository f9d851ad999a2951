//! The database. One thread writes, and syncs once for all the changes that have come meanwhile.

pub(crate) mod matches;
pub(crate) mod passes;

use std::error::Error;
use std::fs::{DirBuilder, File, OpenOptions, TryLockError};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, PoisonError};
use std::{iter, thread};

use rusqlite::{Connection, OpenFlags, TransactionBehavior};
use tokio::sync::oneshot;

use crate::refusal::Refusal;

const DATABASE: &str = "matches.sqlite";
/// Each takes the database from the version that is its index to the next. None is ever changed.
const MIGRATIONS: &[&str] = &[include_str!("layout.sql")];

/// Makes a change, and gives what acknowledges it once it is on disk.
type Job = Box<dyn FnOnce(&Connection) -> rusqlite::Result<Box<dyn FnOnce()>> + Send>;

pub(crate) struct Store {
    jobs: Sender<Job>,
    reader: Mutex<Connection>,
    /// Two hosts on one folder would each go on with their own copy of a match.
    _lock: File,
}

impl Store {
    pub(crate) fn open(folder: &Path) -> Result<Self, Box<dyn Error>> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(folder)?;
        let lock = private().create(true).open(folder.join("lock"))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => return Err("another host is using that folder".into()),
            locked => locked?,
        }
        let path = folder.join(DATABASE);
        private().create(true).open(&path)?;
        let mut writer = Connection::open(&path)?;
        migrate(&mut writer)?;
        writer.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON",
        )?;

        let (jobs, waiting) = mpsc::channel();
        let reader = Connection::open(&path)?.into();
        thread::spawn(move || write(writer, &waiting));
        Ok(Self { jobs, reader, _lock: lock })
    }

    /// Does `work` in its turn, and answers once that is on disk.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        let job: Job = Box::new(move |database| {
            let result = work(database)?;
            Ok(Box::new(move || _ = reply.send(result)))
        });
        self.jobs.send(job).map_err(Refusal::broken)?;
        answer.await.map_err(|_| Refusal::Broken)
    }

    /// Asks a `question` that is quick enough not to wait for the writer.
    pub(crate) fn look_up<T>(
        &self,
        question: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Refusal> {
        question(&self.reader.lock().unwrap_or_else(PoisonError::into_inner)).map_err(Refusal::broken)
    }
}

/// For a file that holds the games' secrets.
fn private() -> OpenOptions {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true);
    options
}

fn migrate(database: &mut Connection) -> Result<(), Box<dyn Error>> {
    let (change, newest) = (database.transaction()?, MIGRATIONS.len() as u32);
    let version: u32 = change.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let newer =
        || format!("a newer host wrote them: their version is {version}, and this one reads up to {newest}");
    MIGRATIONS
        .get(version as usize..)
        .ok_or_else(newer)?
        .iter()
        .try_for_each(|step| change.execute_batch(step))?;
    change.pragma_update(None, "user_version", newest)?;
    Ok(change.commit()?)
}

fn write(mut database: Connection, jobs: &Receiver<Job>) {
    while let Ok(first) = jobs.recv() {
        let batch = Vec::from_iter(iter::once(first).chain(jobs.try_iter()));
        let written = database.transaction_with_behavior(TransactionBehavior::Immediate).and_then(|change| {
            let replies = batch.into_iter().map(|job| job(&change)).collect::<Result<Vec<_>, _>>()?;
            change.commit().map(|()| replies)
        });
        match written {
            Ok(replies) => replies.into_iter().for_each(|reply| reply()),
            Err(cause) => eprintln!("error: the database failed: {cause}"),
        }
    }
}

pub(crate) fn back_up(folder: &Path, copy: &Path) -> Result<(), Box<dyn Error>> {
    let database = Connection::open_with_flags(folder.join(DATABASE), OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let named = |cause| format!("{}: {cause}", copy.display());
    let file = private().create_new(true).open(copy).map_err(named)?;
    database.execute("VACUUM INTO ?", [copy.to_string_lossy()])?;
    Ok(file.sync_all()?)
}
