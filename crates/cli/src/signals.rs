//! Ctrl-C, a closed terminal and `kill`: a last task, and then the end that the signal would have brought.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;
use std::{io, process, thread};

use signal_hook::consts::TERM_SIGNALS;

const GLANCE: Duration = Duration::from_millis(20);
/// The last task may be stuck on a pipe that nobody reads.
const PATIENCE: Duration = Duration::from_secs(10);

/// The signal that has come, if one has.
#[derive(Clone, Default)]
pub(crate) struct Signals(Arc<AtomicUsize>);

impl Signals {
    /// Runs `last_task` on a thread of its own, since this one may be waiting to read or to write.
    pub(crate) fn watch(&self, last_task: impl FnOnce() + Send + 'static) -> io::Result<()> {
        let come = self.clone();
        thread::Builder::new().spawn(move || {
            let signal = come.wait();
            let _ = thread::Builder::new().spawn(move || {
                thread::sleep(PATIENCE);
                end(signal);
            });
            last_task();
            end(signal);
        })?;
        for signal in TERM_SIGNALS.iter().copied().chain(hang_up()) {
            signal_hook::flag::register_usize(signal, self.0.clone(), signal as usize)?;
        }
        Ok(())
    }

    /// Never returns once a signal has come, which leaves the field to the last task.
    pub(crate) fn give_way(&self) {
        while self.0.load(SeqCst) != 0 {
            thread::park();
        }
    }

    /// A flag is all that a signal can set on every platform.
    fn wait(&self) -> c_int {
        loop {
            match self.0.load(SeqCst) {
                0 => thread::sleep(GLANCE),
                signal => return signal as c_int,
            }
        }
    }
}

fn end(signal: c_int) {
    let _ = signal_hook::low_level::emulate_default_handler(signal);
    process::exit(128 + signal);
}

/// None under `nohup`, whose game must go on. Only Linux tells that without `unsafe`.
#[cfg(unix)]
fn hang_up() -> Option<c_int> {
    let signal = signal_hook::consts::SIGHUP;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored =
        status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    (ignored.unwrap_or(0) & (1 << (signal - 1)) == 0).then_some(signal)
}

#[cfg(not(unix))]
fn hang_up() -> Option<c_int> {
    None
}
