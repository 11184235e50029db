//! Trying one case as often as its verdict needs, and making one result of the attempts.

use std::num::NonZeroU32;
use std::sync::RwLock;

use super::attempt::Attempt;
use super::executor::Executor;
use super::plan::PlannedCase;
use super::protocol::Share;
use super::startup::Unavailable;
use super::stops::DeviceStop;
use super::verdict::{Standing, judge, overall};
use super::{RunOptions, interrupt};
use crate::calls::Trace;
use crate::driver::DeviceInfo;
use crate::findings::{Clues, subjects_of};
use crate::results::{Basis, CaseResult, Harm, OtherAttempt, Outcome, Repeats, Severity, Subject, Verdict};

const AT_FIRST: &str = "at first";
const AMONG_LEFTOVERS: &str = "among another case's leftovers";
const BESIDE_OTHERS: &str = "beside other workers";
const REPEATED_ALONE: &str = "repeated alone";

/// The other workers on a device, as one case meets them.
pub(super) struct Company<'a> {
    pub share: Share,
    /// A case that runs beside others holds it for reading, and one that is repeated alone for writing.
    pub device: &'a RwLock<()>,
    /// The cases that have run beside this one so far.
    pub beside: &'a dyn Fn() -> Vec<String>,
}

/// What came of a case beside other workers.
pub(super) enum InCompany {
    Tried(Box<Tried>),
    /// It must have the device to itself. If it has failed, the others may be to blame.
    StartsAgain {
        set_aside: Option<OtherAttempt>,
    },
}

/// A case's result, and what else its attempts told.
#[derive(Default)]
pub(super) struct Tried {
    pub result: CaseResult,
    pub clues: Clues,
    /// For the target.
    pub notes: Vec<String>,
    pub kernel_error: Option<String>,
    pub trace: Trace,
}

/// The attempts at one case.
pub(super) struct Trial<'a> {
    planned: &'a PlannedCase,
    options: &'a RunOptions,
    stop: &'a DeviceStop<'a>,
    /// Those that count, each with what set it apart.
    attempts: Vec<(String, Attempt)>,
    /// Those that say nothing about the driver.
    set_aside: Vec<OtherAttempt>,
    has_faulted_device: bool,
}

fn summarised(when: &str, attempt: &Attempt) -> OtherAttempt {
    OtherAttempt {
        when: when.into(),
        outcome: attempt.outcome,
        message: attempt.message.clone(),
    }
}

impl<'a> Trial<'a> {
    pub fn new(planned: &'a PlannedCase, stop: &'a DeviceStop<'a>) -> Self {
        Self {
            planned,
            options: stop.run.options,
            stop,
            attempts: Vec::new(),
            set_aside: Vec::new(),
            has_faulted_device: false,
        }
    }

    pub fn after(mut self, set_aside: Option<OtherAttempt>) -> Self {
        self.set_aside.extend(set_aside);
        self
    }

    /// Ends it without running the case.
    pub fn skip(mut self, attempt: Attempt) -> Tried {
        self.attempts.push((String::new(), attempt));
        self.conclude()
    }

    /// Runs the case `--repeat` times, or else once, and after an unexpected failure once more in a fresh worker.
    pub fn run(mut self, executor: &mut Executor) -> Result<Tried, Unavailable> {
        self.try_as_often_as_asked(executor)?;
        if self.is_to_be_repeated() {
            // If the device is lost meanwhile, the next case will say so.
            let _ = self.try_once(executor, REPEATED_ALONE);
        }
        Ok(self.conclude())
    }

    /// The same beside other workers, which pause for the repeat.
    pub fn run_in(mut self, company: &Company, executor: &mut Executor) -> Result<InCompany, Unavailable> {
        let shared = company.device.read();
        if self.stop.excuse().is_some() {
            return Ok(InCompany::StartsAgain { set_aside: None });
        }
        executor.set_share(company.share);
        self.try_as_often_as_asked(executor)?;
        let beside = (company.beside)();
        drop(shared);
        if self.needs_the_device_to_itself(executor.device()) {
            let mut attempts = self.attempts.iter().map(|(_, attempt)| attempt);
            let failure = attempts.find(|attempt| self.judged(attempt).verdict == Verdict::Fail);
            let set_aside = failure.map(|failure| summarised(BESIDE_OTHERS, failure));
            return Ok(InCompany::StartsAgain { set_aside });
        }

        if self.is_to_be_repeated() {
            executor.set_share(Share {
                others: 0,
                ..company.share
            });
            executor.warm_up();
            let _alone = company.device.write();
            let _ = self.try_once(executor, REPEATED_ALONE);
        }
        let mut tried = self.conclude();
        if tried.result.verdict == Verdict::Flaky {
            tried.result.beside = beside;
        }
        Ok(InCompany::Tried(tried.into()))
    }

    fn try_as_often_as_asked(&mut self, executor: &mut Executor) -> Result<(), Unavailable> {
        self.try_first(executor)?;
        for number in 2..=self.options.repeat.map_or(1, NonZeroU32::get) {
            if interrupt::is_raised() || self.try_once(executor, &format!("in run {number}")).is_err() {
                break;
            }
        }
        Ok(())
    }

    fn is_to_be_repeated(&self) -> bool {
        let may_go_on = !interrupt::is_raised() && !self.stop.has_faulted();
        may_go_on && self.options.repeat.is_none() && self.latest_verdict() == Verdict::Fail
    }

    /// Whether the attempts that were made beside other workers do not count.
    fn needs_the_device_to_itself(&self, device: &DeviceInfo) -> bool {
        // Another worker's fault can break any call.
        if self.stop.has_faulted() {
            return !self.has_faulted_device && self.latest_verdict() != Verdict::Pass;
        }
        if interrupt::is_raised() {
            return false;
        }
        let attempts = || self.attempts.iter().map(|(_, attempt)| attempt);
        let is_in_doubt = |attempt: &Attempt| {
            // A known race may not show while the cores are busy.
            attempt.depends_on_other_workers(device) || self.judged(attempt).verdict == Verdict::Fixed
        };
        let is_sure_failure = |attempt: &Attempt| attempt.outcome.is_failure() && !is_in_doubt(attempt);
        attempts().any(is_in_doubt) && !attempts().any(is_sure_failure)
    }

    /// Uses a worker that would otherwise be thrown away for its leftovers, if there is one.
    fn try_first(&mut self, executor: &mut Executor) -> Result<(), Unavailable> {
        let Some(mut attempt) = executor.attempt_among_leftovers(&self.planned.case) else {
            return self.try_once(executor, AT_FIRST);
        };
        let is_expected = matches!(self.judged(&attempt).verdict, Verdict::Pass | Verdict::Known);
        if is_expected && attempt.outcome != Outcome::Timeout {
            self.record(executor, AMONG_LEFTOVERS, attempt);
            return Ok(());
        }
        // A driver may block on the leftovers or answer otherwise because of them, but it may not crash.
        if attempt.outcome == Outcome::Crash || attempt.shows_fault_of(executor.device()) {
            executor.stop_sharing_leftovers();
            // Only an illegal call leaves any.
            attempt.failure.iter_mut().for_each(|failure| failure.misuse = true);
            attempt.message = format!("{AMONG_LEFTOVERS}: {}", attempt.message);
            self.record(executor, AMONG_LEFTOVERS, attempt);
            // The crash counts even if the device is lost with it.
            let _ = self.try_once(executor, AT_FIRST);
            return Ok(());
        }

        self.try_once(executor, AT_FIRST)?;
        let ends_alike = self.attempts.iter().all(|(_, fresh)| fresh.outcome == attempt.outcome);
        if !ends_alike || attempt.outcome == Outcome::Timeout {
            executor.stop_sharing_leftovers();
            self.set_aside.insert(0, summarised(AMONG_LEFTOVERS, &attempt));
        }
        Ok(())
    }

    fn try_once(&mut self, executor: &mut Executor, when: &str) -> Result<(), Unavailable> {
        if self.stop.has_faulted() {
            return Ok(());
        }
        let mut attempt = executor.attempt(&self.planned.case)?;
        if attempt.is_disturbed()
            && !interrupt::is_raised()
            && let Ok(again) = executor.attempt(&self.planned.case)
        {
            self.set_aside.push(summarised(when, &attempt));
            attempt = again;
        }
        self.record(executor, when, attempt);
        Ok(())
    }

    fn record(&mut self, executor: &mut Executor, when: &str, attempt: Attempt) {
        if attempt.has_endangered(executor.device()) && !self.options.risks_device_faults {
            self.has_faulted_device = true;
            self.stop.note_fault(&self.planned.name);
        }
        let judged = self.judged(&attempt);
        let is_unexpected = attempt.outcome.is_failure() && judged.verdict != Verdict::Known;
        // Bytes that went astray in the host's RAM may have landed in the worker's own heap.
        let may_have_spoilt_heap = judged.harm == Some(Harm::Corruption) && !executor.device().discrete;
        // A lost race can leave the driver's records half changed, which a later case would be blamed for.
        let may_have_spoilt_driver = attempt.outcome.is_failure() && attempt.notebook.has_raced;
        if is_unexpected || may_have_spoilt_heap || may_have_spoilt_driver {
            executor.retire();
        }
        self.attempts.push((when.into(), attempt));
    }

    fn latest_verdict(&self) -> Verdict {
        self.attempts
            .last()
            .map_or(Verdict::Skip, |(_, attempt)| self.judged(attempt).verdict)
    }

    /// The result that the case would have if this were its only attempt.
    fn judged(&self, attempt: &Attempt) -> CaseResult {
        let PlannedCase {
            name,
            case,
            expected,
            standing,
            basis,
            ..
        } = self.planned;
        let mut result = CaseResult {
            name: name.clone(),
            subject: case.subject,
            rules: case.rules.clone(),
            source: case.source(),
            outcome: attempt.outcome,
            message: attempt.message.clone(),
            cause: attempt.cause,
            seconds: super::rounded(attempt.seconds),
            intermittent: expected.is_intermittent(),
            ..CaseResult::default()
        };
        let is_reference_pass = case.subject == Subject::Reference && attempt.outcome == Outcome::Pass;
        result.without_driver = is_reference_pass && !attempt.usage.has_driver_calls();
        if let Some(failure) = attempt.failure.clone() {
            result.harm = Some(failure.harm);
            result.misuse = Some(failure.misuse);
            result.severity = Some(Severity::of(failure.harm, failure.misuse));
            result.call = failure.call;
            result.status = failure.status;
            result.wrong_data = failure.wrong_data;
            result.last_calls = failure.last_calls;
            result.basis = Some(if *standing == Standing::Judged {
                *basis
            } else {
                Basis::Open
            });
        }
        let ruling = judge(&result, *standing, expected);
        result.verdict = ruling.verdict;
        result.seen_elsewhere = ruling.seen_elsewhere;
        if let Some(expectation) = ruling.decided_by {
            result.reason = expectation.reason.clone();
            result.link = expectation.link.clone();
        }
        result
    }

    fn conclude(mut self) -> Tried {
        let mut judged: Vec<_> = self.attempts.iter().map(|(_, attempt)| self.judged(attempt)).collect();
        let (chosen, verdict) = overall(&judged);
        let repeats = self
            .options
            .repeat
            .map(|_| failure_rate(&judged))
            .filter(|repeats| repeats.runs > 0);
        let mut result = CaseResult {
            verdict,
            repeats,
            ..judged.swap_remove(chosen)
        };

        let mut tried = Tried::default();
        // A case that was not run in the end says why itself.
        for OtherAttempt { when, outcome, message } in self.set_aside.iter().filter(|_| result.cause.is_none()) {
            tried.notes.push(format!(
                "{} ran again, after `{outcome}` {when}: {message}",
                result.name
            ));
        }
        for (_, attempt) in &mut self.attempts {
            tried.notes.append(&mut attempt.notes);
            tried.kernel_error = attempt.kernel_error.take().or(tried.kernel_error);
        }
        let (_, attempt) = self.attempts.remove(chosen);
        result.other_attempts = self.others_than(&attempt);
        if verdict > Verdict::Pass || result.outcome.is_failure() || result.has_broken_down() {
            result.intent = self.planned.case.intent.clone();
            result.repeat = self.options.command.for_case(&result.name, verdict == Verdict::Known);
        }
        result.observations = attempt.notebook.observations;
        result.metrics = attempt.notebook.metrics;
        result.replay = attempt.notebook.replay;
        result.output = attempt.output;
        result.faulted_device = result.outcome.is_failure().then_some(self.has_faulted_device);
        if self.planned.standing != Standing::Judged && result.outcome >= Outcome::Pass {
            result
                .observations
                .insert("holds".into(), (result.outcome == Outcome::Pass).to_string());
        }
        let failure = attempt.failure.unwrap_or_default();
        let is_bystander = result.subject == Subject::Reference || self.planned.case.is_general;
        let clues = Clues {
            subjects: subjects_of(&self.planned.case, &attempt.usage),
            usage: attempt.usage,
            is_certain: failure.is_certain,
            is_singled_out: failure.is_singled_out,
            is_bystander,
        };
        Tried {
            result,
            clues,
            trace: attempt.trace,
            ..tried
        }
    }

    /// The first attempt of each kind that ended otherwise.
    fn others_than(&self, reported: &Attempt) -> Vec<OtherAttempt> {
        let kind = |attempt: &Attempt| {
            (
                attempt.outcome,
                attempt
                    .failure
                    .as_ref()
                    .map(|failure| (failure.harm, failure.call.clone())),
            )
        };
        let mut seen = std::collections::HashSet::from([kind(reported)]);
        let different = self.attempts.iter().filter(|(_, attempt)| seen.insert(kind(attempt)));
        self.set_aside
            .iter()
            .cloned()
            .chain(different.map(|(when, attempt)| summarised(when, attempt)))
            .collect()
    }
}

fn failure_rate(attempts: &[CaseResult]) -> Repeats {
    let count = |least| attempts.iter().filter(|attempt| attempt.outcome >= least).count() as u32;
    Repeats {
        runs: count(Outcome::Pass),
        failures: count(Outcome::Fail),
    }
}
