//! What a running case is given.

use std::collections::BTreeMap;
use std::os::fd::{AsRawFd, BorrowedFd, RawFd};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use rand::distr::uniform::SampleRange;
use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Check, Lender, Loan, Setup, Sharing, Stop};
use crate::alloc::{ByteCount, Counters};
use crate::calls::{self, Reach};
use crate::driver::{Device, Pattern, Stream, limits, system};
use crate::results::{Cause, Metric, Replay};
use crate::sync::lock;

/// What every case on one target is run with.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Session {
    pub setup: Setup,
    pub seed: u64,
    pub timeout: Duration,
    pub memory_budget: Option<usize>,
    pub log_reach: Reach,
    /// The file that workers add a recording to.
    pub recording: Option<std::path::PathBuf>,
    pub risks_device_faults: bool,
    /// How many other devices work at the same time, and so share the host's RAM.
    pub neighbours: usize,
}

/// How many bytes a case may hold at once.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Budget {
    /// Of device memory.
    pub device: usize,
    /// Of host memory, pinned or not.
    pub host: usize,
}

impl Budget {
    /// Managed memory is for testing that API alone, and is never oversubscribed.
    pub const MANAGED: usize = 64 << 20;

    /// What a driver may need beside a request, and a case beside the memory that it declares.
    const HEADROOM: usize = 256 << 20;

    /// 90 % of a discrete device's `free` bytes, and its share of a quarter of the available RAM.
    pub(crate) fn new(session: &Session, free: usize) -> Self {
        // A device's own memory takes addresses too, and the driver needs some for itself.
        let addresses = limits::address_space_left() / 2;
        let ram = system::available_memory();
        let available = ram.min(addresses);
        let share = (ram / 4 / (session.neighbours + 1)).min(addresses / 2);
        let free = free.min(addresses);
        let discrete = session.setup.device.discrete;
        match session.memory_budget {
            None if discrete => Self {
                device: free / 10 * 9,
                host: share,
            },
            None => Self {
                device: share,
                host: share,
            },
            Some(chosen) if discrete => Self {
                device: chosen.min(free),
                host: chosen.min(share),
            },
            Some(chosen) => Self {
                device: chosen.min(available),
                host: chosen.min(available),
            },
        }
    }

    pub(crate) fn at_most(self, bytes: usize) -> Self {
        Self {
            device: self.device.min(bytes),
            host: self.host.min(bytes),
        }
    }

    /// Whether a device with so much `free` memory has reason to refuse `bytes`.
    pub(crate) fn is_short(free: usize, bytes: usize) -> bool {
        free < bytes.saturating_add(Self::HEADROOM)
    }

    pub(crate) fn shortfall(room: usize, bytes: usize) -> Option<String> {
        (bytes > room).then(|| {
            format!(
                "it needs {}, which is more than the memory budget",
                ByteCount::from(bytes)
            )
        })
    }

    /// Stops with `not-run` unless `bytes` fit in `room`.
    pub(crate) fn afford(room: usize, bytes: usize) -> Check {
        Self::shortfall(room, bytes).map_or(Ok(()), |reason| Err(Stop::not_run(Cause::Budget, reason)))
    }
}

/// What a case reports beside its outcome.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Notebook {
    pub observations: BTreeMap<String, String>,
    pub metrics: BTreeMap<String, Metric>,
    pub replay: Option<Box<Replay>>,
    /// Whether the process is unfit for another case.
    pub retire: bool,
    /// Whether it is fit only for the rest of this suite.
    pub leftovers: bool,
    /// Whether the case makes nothing of the answers, if it asks for the device's free memory.
    pub ignores_free_memory: bool,
    /// Whether the case has had several threads at work at once.
    pub has_raced: bool,
}

/// Runs a case's partner in a second process.
pub(crate) type Launcher<'a> = dyn Fn(Value, &[RawFd]) -> Check + Sync + 'a;

/// The device, the random choices and the notebook of one run of one case.
pub struct Context<'a> {
    device: &'a Device,
    session: &'a Session,
    budget: Budget,
    input: &'a Value,
    launcher: &'a Launcher<'a>,
    lender: Option<Arc<dyn Lender>>,
    counters: Counters,
    rng: Mutex<ChaCha8Rng>,
    notebook: Mutex<Notebook>,
    sibling: OnceLock<crate::Result<Device>>,
}

impl<'a> Context<'a> {
    pub(crate) fn new(
        device: &'a Device,
        session: &'a Session,
        budget: Budget,
        name: &str,
        input: &'a Value,
        launcher: &'a Launcher<'a>,
    ) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(session.seed);
        rng.set_stream(crate::results::stable_hash(name));
        let counters = Counters::separate();
        let notebook = Mutex::default();
        let sibling = OnceLock::new();
        Self {
            device,
            session,
            budget,
            input,
            launcher,
            lender: None,
            counters,
            rng: Mutex::new(rng),
            notebook,
            sibling,
        }
    }

    pub(crate) fn with_lender(self, lender: Arc<dyn Lender>) -> Self {
        Self {
            lender: Some(lender),
            ..self
        }
    }

    /// The notebook, and the errors that dropping met on either device.
    pub(crate) fn finish(self) -> (Notebook, Vec<crate::Error>) {
        let devices = [self.device]
            .into_iter()
            .chain(self.sibling.get().into_iter().flatten());
        (
            std::mem::take(&mut lock(&self.notebook)),
            devices.flat_map(Device::take_drop_errors).collect(),
        )
    }

    /// The device under test.
    pub fn device(&self) -> &'a Device {
        self.device
    }

    /// The target's `peer`. If it cannot be opened, the case is `not-run`.
    pub fn second_device(&self) -> Check<&Device> {
        self.sibling
            .get_or_init(|| self.device.sibling())
            .as_ref()
            .map_err(|error| match error {
                crate::Error::Unavailable(reason) => Stop::Unsupported(reason.clone()),
                _ => Stop::not_run(
                    Cause::PeerUnavailable,
                    format_args!("the second device cannot be opened: {error}"),
                ),
            })
    }

    /// Runs `body` as if the second device were the one under test. It can have no partner and borrow no memory.
    pub(crate) fn on_peer(&self, body: impl FnOnce(&Context) -> Check) -> Check {
        let peer = self.second_device()?;
        let mut session = self.session.clone();
        session.setup.device = peer.info().clone();
        let cx = Context {
            device: peer,
            session: &session,
            budget: self.budget,
            input: self.input,
            launcher: self.launcher,
            lender: None,
            counters: self.counters.clone(),
            rng: Mutex::new(self.fork_rng()),
            notebook: Mutex::default(),
            sibling: OnceLock::from(Ok(self.device.clone())),
        };
        let result = body(&cx);
        *lock(&self.notebook) = std::mem::take(&mut lock(&cx.notebook));
        result
    }

    pub(crate) fn session(&self) -> &Session {
        self.session
    }

    /// The device's description, the tier and the profile's settings.
    pub fn setup(&self) -> &Setup {
        &self.session.setup
    }

    /// A new stream.
    pub fn stream(&self) -> Check<Stream> {
        Ok(Stream::new(self.device)?)
    }

    /// Counters that no other case shares.
    pub fn counters(&self) -> &Counters {
        &self.counters
    }

    /// How much memory the case may hold.
    pub fn budget(&self) -> Budget {
        self.budget
    }

    /// Stops with `not-run` unless the budget has this much host memory.
    pub fn afford_host(&self, bytes: usize) -> Check {
        Budget::afford(self.budget.host, bytes)
    }

    /// Stops with `not-run` unless the budget has this much device memory.
    pub fn afford_device(&self, bytes: usize) -> Check {
        Budget::afford(self.budget.device, bytes)
    }

    /// How long to wait for something that the driver owes, such as a callback.
    pub fn patience(&self) -> Duration {
        self.session.timeout / 4
    }

    /// A random number, the same for the same seed and case on every platform.
    pub fn random(&self, range: impl SampleRange<usize>) -> usize {
        lock(&self.rng).random_range(range)
    }

    /// Fresh data.
    pub fn pattern(&self) -> Pattern {
        Pattern::new(lock(&self.rng).next_u64())
    }

    /// A generator of its own, for a thread or a shuffle.
    pub fn fork_rng(&self) -> ChaCha8Rng {
        ChaCha8Rng::from_rng(&mut *lock(&self.rng))
    }

    /// Says that the next call is illegal on purpose. Whatever fails from here on takes misuse, and so is minor.
    pub fn begin_misuse(&self) {
        calls::host::misuse();
        calls::recording::note(|| calls::recording::Event::Misuse);
    }

    /// Records behaviour that nobody promises. It never fails, and the results keep it.
    pub fn observe(&self, what: impl Into<String>, seen: impl ToString) {
        lock(&self.notebook).observations.insert(what.into(), seen.to_string());
    }

    /// Adds a time to the samples of a metric that covers `bytes`.
    pub fn time(&self, metric: &str, bytes: usize, time: Duration) {
        self.sample(metric, "us", bytes, time.as_micros() as u64);
    }

    /// Adds a time, with the [`CpuWait`](super::CpuWait) that passed meanwhile, so that a comparison can allow for load.
    pub fn time_with_wait(&self, metric: &str, bytes: usize, time: Duration, wait: Duration) {
        self.time(metric, bytes, time);
        if let Some(metric) = lock(&self.notebook).metrics.get_mut(metric) {
            metric.cpu_waits.resize(metric.samples.len() - 1, 0);
            metric.cpu_waits.push(wait.as_micros() as u64);
        }
    }

    /// Adds a sample to a metric.
    pub fn sample(&self, metric: &str, unit: &str, bytes: usize, value: u64) {
        let new = || Metric {
            unit: unit.into(),
            bytes: bytes as u64,
            ..Metric::default()
        };
        lock(&self.notebook)
            .metrics
            .entry(metric.into())
            .or_insert_with(new)
            .samples
            .push(value);
    }

    pub(crate) fn record_replay(&self, figures: Replay) {
        lock(&self.notebook).replay = Some(figures.into());
    }

    /// The median of a metric's samples so far.
    pub fn median(&self, metric: &str) -> Option<u64> {
        lock(&self.notebook).metrics.get(metric).map(Metric::median)
    }

    /// Has the process killed after this case, because the driver may be in no state to go on.
    pub fn retire_process(&self) {
        lock(&self.notebook).retire = true;
    }

    /// Says that no check rests on the device's free memory, so asking for it is no reason to run the case alone.
    pub(crate) fn ignore_free_memory(&self) {
        lock(&self.notebook).ignores_free_memory = true;
    }

    /// Says that threads are about to race, so that a failure of this case costs the process.
    pub(super) fn note_race(&self) {
        lock(&self.notebook).has_raced = true;
    }

    /// Has the process killed before another suite starts, because this case has left objects behind for good.
    ///
    /// That spares a context for each such case. Unless a later case passes among the leftovers or is a known
    /// deviation, it runs again in a fresh process. The first run then counts only if it crashed.
    pub fn retire_process_with_suite(&self) {
        lock(&self.notebook).leftovers = true;
    }

    /// Runs the case's [partner](super::Case::partner) in a second process on the same device, and waits.
    ///
    /// It inherits `descriptors` under the same numbers, and reads `input` with [`input`](Self::input).
    pub fn run_partner(&self, input: &impl Serialize, descriptors: &[BorrowedFd<'_>]) -> Check {
        let input = serde_json::to_value(input).map_err(|error| Stop::NotRun(error.to_string()))?;
        (self.launcher)(input, &descriptors.iter().map(AsRawFd::as_raw_fd).collect::<Vec<_>>())
    }

    /// Has a second process on the same device allocate `len` bytes and export them.
    pub(crate) fn borrow(&self, sharing: Sharing, len: usize) -> Check<Loan> {
        match &self.lender {
            Some(lender) => Loan::take(lender, sharing, len),
            None => Err(Stop::NotRun("only a case can borrow memory".into())),
        }
    }

    /// What the first process passed to [`run_partner`](Self::run_partner).
    pub fn input<T: DeserializeOwned>(&self) -> Check<T> {
        T::deserialize(self.input).map_err(|error| Stop::NotRun(format!("bad input: {error}")))
    }
}
