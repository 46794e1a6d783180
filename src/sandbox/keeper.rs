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

use super::system;

const PATROL: Duration = Duration::from_millis(100);

type Order = (Command, Sender<io::Result<Kept>>);

static ORDERS: LazyLock<Sender<Order>> = LazyLock::new(|| {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || keep(&receiver));
    sender
});

static CHILDREN: Mutex<Vec<Weak<Mutex<Ward>>>> = Mutex::new(Vec::new());

struct Ward {
    child: Child,
    reaped: bool,
    /// Counted in patrols, so that a suspended machine wakes with its deadlines intact.
    patrols_left: Option<u128>,
    expired: bool,
}

impl Ward {
    fn kill(&mut self) {
        if !self.reaped {
            system::kill(&mut self.child);
        }
    }
}

/// A child, which is killed when this is dropped.
pub struct Kept(Arc<Mutex<Ward>>);

impl Kept {
    pub fn start(command: Command) -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        ORDERS.send((command, sender)).map_err(io::Error::other)?;
        receiver.recv().map_err(io::Error::other)?
    }

    /// Has the child killed after this long, or never.
    pub fn allow(&self, time: Option<Duration>) {
        lock(&self.0).patrols_left = time.map(|time| time.as_millis() / PATROL.as_millis() + 1);
    }

    /// Whether it was killed for passing its deadline.
    pub fn expired(&self) -> bool {
        lock(&self.0).expired
    }

    pub fn kill(&self) {
        lock(&self.0).kill();
    }

    pub fn wait(&self) -> io::Result<ExitStatus> {
        let mut pause = Duration::from_micros(50);
        loop {
            let mut ward = lock(&self.0);
            if let Some(status) = ward.child.try_wait()? {
                ward.reaped = true;
                return Ok(status);
            }
            drop(ward);
            thread::sleep(pause);
            pause = (pause * 2).min(Duration::from_millis(5));
        }
    }
}

impl Drop for Kept {
    fn drop(&mut self) {
        let mut ward = lock(&self.0);
        ward.kill();
        ward.reaped = true;
        // It is dead either way; waiting only clears it from the process table.
        let _ = ward.child.wait();
    }
}

/// Kills every child, on the way out.
pub fn kill_all() {
    for ward in lock(&CHILDREN).iter().filter_map(Weak::upgrade) {
        lock(&ward).kill();
    }
}

fn keep(orders: &Receiver<Order>) {
    let mut patrolled = Instant::now();
    loop {
        if let Ok((mut command, reply)) = orders.recv_timeout(PATROL.saturating_sub(patrolled.elapsed())) {
            let started = command.spawn().map(|child| {
                let ward =
                    Arc::new(Mutex::new(Ward { child, reaped: false, patrols_left: None, expired: false }));
                lock(&CHILDREN).push(Arc::downgrade(&ward));
                Kept(ward)
            });
            // The command holds our copies of the child's pipes.
            drop(command);
            let _ = reply.send(started);
        }
        if patrolled.elapsed() >= PATROL {
            patrolled = Instant::now();
            lock(&CHILDREN).retain(|ward| ward.upgrade().inspect(|ward| patrol(&mut lock(ward))).is_some());
        }
    }
}

fn patrol(ward: &mut Ward) {
    if ward.patrols_left == Some(0) {
        ward.expired = true;
        ward.kill();
    }
    ward.patrols_left = ward.patrols_left.and_then(|left| left.checked_sub(1));
}

/// Locks a mutex whose data a panic elsewhere cannot have left half-changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
