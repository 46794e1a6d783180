//! The one thread that starts children and kills those past their deadline.
//!
//! Linux ties a child's death signal to the thread that started it, so that thread must live as
//! long as fairmark does.

use std::io;
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;
use std::time::{Duration, Instant};

use super::launch::Jail;
use super::system;

const TICK: Duration = Duration::from_millis(100);

type StartRequest = (Command, Option<Jail>, Sender<io::Result<Supervised>>);

static REQUESTS: LazyLock<Sender<StartRequest>> = LazyLock::new(|| {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || supervise(&receiver));
    sender
});

static CHILDREN: Mutex<Vec<Weak<Mutex<ChildState>>>> = Mutex::new(Vec::new());

struct ChildState {
    child: Child,
    #[cfg(windows)]
    job: system::Job,
    reaped: bool,
    /// Counted in ticks, so that a suspended machine wakes with its deadlines intact.
    ticks_left: Option<u128>,
    expired: bool,
}

impl ChildState {
    fn kill(&mut self) {
        if !self.reaped {
            #[cfg(windows)]
            self.job.kill();
            system::kill(&mut self.child);
        }
    }
}

/// A child, which is killed when this is dropped.
pub struct Supervised(Arc<Mutex<ChildState>>);

impl Supervised {
    pub fn start(command: Command, jail: Option<&Jail>) -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        REQUESTS.send((command, jail.cloned(), sender)).map_err(io::Error::other)?;
        receiver.recv().map_err(io::Error::other)?
    }

    /// Has the child killed after this long, or never.
    pub fn allow(&self, time: Option<Duration>) {
        lock(&self.0).ticks_left = time.map(|time| time.as_millis() / TICK.as_millis() + 1);
    }

    /// Whether it was killed for passing its deadline.
    pub fn expired(&self) -> bool {
        lock(&self.0).expired
    }

    pub fn kill(&self) {
        lock(&self.0).kill();
    }

    /// Its process id, unless it has ended.
    pub fn living_id(&self) -> io::Result<Option<u32>> {
        let mut state = lock(&self.0);
        state.reaped |= state.child.try_wait()?.is_some();
        Ok((!state.reaped).then(|| state.child.id()))
    }

    pub fn wait(&self) -> io::Result<ExitStatus> {
        let mut pause = Duration::from_micros(50);
        loop {
            let mut state = lock(&self.0);
            if let Some(status) = state.child.try_wait()? {
                state.reaped = true;
                return Ok(status);
            }
            drop(state);
            thread::sleep(pause);
            pause = (pause * 2).min(Duration::from_millis(5));
        }
    }
}

impl Drop for Supervised {
    fn drop(&mut self) {
        let mut state = lock(&self.0);
        state.kill();
        state.reaped = true;
        // It is dead either way; waiting only clears it from the process table.
        let _ = state.child.wait();
    }
}

/// Kills every child, on the way out.
pub fn kill_all() {
    for state in lock(&CHILDREN).iter().filter_map(Weak::upgrade) {
        lock(&state).kill();
    }
}

fn supervise(requests: &Receiver<StartRequest>) {
    let mut ticked = Instant::now();
    loop {
        if let Ok((mut command, jail, reply)) = requests.recv_timeout(TICK.saturating_sub(ticked.elapsed())) {
            let started = command.spawn().and_then(|child| adopt(child, jail.as_ref()));
            // The command holds our copies of the child's pipes.
            drop(command);
            let _ = reply.send(started);
        }
        if ticked.elapsed() >= TICK {
            ticked = Instant::now();
            lock(&CHILDREN).retain(|state| state.upgrade().inspect(|state| tick(&mut lock(state))).is_some());
        }
    }
}

/// On Linux, a jailed child sets its own limits.
#[cfg_attr(not(windows), allow(unused_mut, unused_variables, reason = "only Windows has jobs"))]
fn adopt(mut child: Child, jail: Option<&Jail>) -> io::Result<Supervised> {
    let state = Arc::new(Mutex::new(ChildState {
        #[cfg(windows)]
        job: system::Job::of(&mut child, jail).inspect_err(|_| system::kill(&mut child))?,
        child,
        reaped: false,
        ticks_left: None,
        expired: false,
    }));
    lock(&CHILDREN).push(Arc::downgrade(&state));
    Ok(Supervised(state))
}

fn tick(state: &mut ChildState) {
    if state.ticks_left == Some(0) {
        state.expired = true;
        state.kill();
    }
    state.ticks_left = state.ticks_left.and_then(|left| left.checked_sub(1));
}

/// Locks a mutex whose data a panic elsewhere cannot have left half-changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
