//! Showing order with gates.
//!
//! No verdict here depends on a wait being long enough. A short wait can only miss a fault.

use std::fmt::Display;
use std::time::Duration;

use super::{Check, Context, Failure, Harm, Stop};
use crate::calls::recording::Sign;
use crate::driver::chance::Chance;
use crate::driver::{Gate, Stream};
use crate::ensure_or;

/// How long a faulty driver is given to run ahead of a shut gate.
pub const GRACE: Duration = Duration::from_millis(8);

/// The deadline of a gate that a blocking call is expected to sit out.
const BRIEF: Duration = Duration::from_millis(16);

impl Context<'_> {
    /// The deadline of a gate that the case means to open itself.
    pub fn gate_deadline(&self) -> Duration {
        self.patience().min(Duration::from_secs(1))
    }

    /// Holds `stream` back until the case opens the gate.
    pub fn gate(&self, stream: &Stream) -> Check<Gate> {
        Ok(stream.gate(self.gate_deadline())?)
    }

    /// Stops with `not-run` if the driver blocked until the gate's deadline, which it may.
    pub fn still_shut(&self, gate: &Gate) -> Check {
        if gate.is_shut() {
            Ok(())
        } else {
            Err(Stop::NotRun("a call blocked until the gate's deadline".into()))
        }
    }

    /// Polls until `happened` says so or `limit` has passed, and gives its last answer.
    pub fn watch(&self, limit: Duration, mut happened: impl FnMut() -> Check<bool>) -> Check<bool> {
        let chance = Chance::start(&self.setup().device, limit);
        loop {
            let expired = chance.remainder().is_none();
            match happened()? {
                false if !expired => std::thread::sleep(Duration::from_micros(200)),
                answer => return Ok(answer),
            }
        }
    }

    /// Gives work that wrongly passes a gate so much time, where there is nothing to poll.
    pub(crate) fn let_it_run_ahead(&self, time: Duration) {
        Chance::start(&self.setup().device, time).sit_out();
    }

    /// A discrete device does not wait for one of the host's cores, so work that wrongly runs shows sooner.
    fn for_this_device(&self, pause: Duration) -> Duration {
        if self.setup().device.discrete { pause / 2 } else { pause }
    }

    /// Fails if `happened` says so while the gate is shut.
    pub fn held_back(&self, gate: &Gate, what: impl Display, happened: impl FnMut() -> Check<bool>) -> Check {
        self.still_shut(gate)?;
        let ran = self.watch(self.for_this_device(GRACE), happened)?;
        ensure_or!(
            Harm::Corruption,
            !(ran && gate.was_overtaken(Sign::Progress)),
            "{what} while the work before it was still held behind a gate"
        );
        Ok(())
    }

    /// Fails if `wait` returns while a gate from `shut` is still shut.
    ///
    /// `shut` is given the deadline at which the gate must open itself.
    pub fn blocks(
        &self,
        what: impl Display,
        shut: impl FnOnce(Duration) -> Check<Gate>,
        wait: impl FnOnce() -> Check,
    ) -> Check {
        let gate = shut(self.brief_deadline())?;
        wait()?;
        self.sat_out(&gate, what)
    }

    /// The deadline of a gate that a blocking call is expected to sit out.
    pub(crate) fn brief_deadline(&self) -> Duration {
        self.for_this_device(BRIEF)
    }

    /// Fails if the gate is still shut, although the last call had to wait for the work behind it.
    pub(crate) fn sat_out(&self, gate: &Gate, what: impl Display) -> Check {
        if gate.was_overtaken(Sign::Return) {
            return Err(Failure::of_early_return().stop(format_args!(
                "{what} returned while the work before it was still held behind a gate"
            )));
        }
        Ok(())
    }

    /// Runs `work` on `count` threads that start together, and gives the worst of their results.
    pub fn on_threads(
        &self,
        count: usize,
        work: impl Fn(usize, &mut rand_chacha::ChaCha8Rng) -> Check + Sync,
    ) -> Check {
        if count > 1 {
            self.note_race();
        }
        let start = &std::sync::Barrier::new(count);
        let work = &work;
        let results: Vec<Check> = std::thread::scope(|scope| {
            let spawn = |index| {
                let mut rng = self.fork_rng();
                scope.spawn(move || {
                    start.wait();
                    work(index, &mut rng)
                })
            };
            let threads: Vec<_> = (0..count).map(spawn).collect();
            threads
                .into_iter()
                .map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect()
        });
        results
            .into_iter()
            .filter(Result::is_err)
            .max_by_key(|result| matches!(result, Err(Stop::Fail(_))))
            .unwrap_or(Ok(()))
    }
}
