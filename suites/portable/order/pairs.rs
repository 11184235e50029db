//! That each kind of work follows each other kind, whatever orders them and whichever thread queues them.

use std::sync::Mutex;
use std::sync::mpsc::channel;

use memcts::case::{Check, Context, Stop, Tier};
use memcts::driver::{Current, Documentation};

use super::in_order::BUFFER_RULES;
use super::link::{Link, Linked, operations_of};
use super::scene::queued_host_memory;
use crate::suites::support::apply;
use crate::suites::support::cuda::Unbound;
use crate::suites::support::operations::{Operands, Operation};
use crate::suites::support::subcases::Subcases;
use crate::suites::support::tracked::MemoryKind;
use crate::sync::lock;

list_cases!(each_pair, across_threads);

/// Each copy, fill and kernel comes after each other kind of work on the same bytes.
///
/// A driver gives them to different engines, or holds one kind back to send it in batches. Each call must also find the
/// default stream's order by itself.
#[apply(driver_case!)]
#[with(setup)]
#[each(kind in MemoryKind::plainest(&setup.device))]
#[each(link in Link::all(&setup.device))]
#[case(rules(&kind.rules(link.rules(), BUFFER_RULES)))]
fn each_pair(cx: &Context, kind: MemoryKind, link: Link) -> Check {
    let pairs = Pairs::new(cx, kind, link)?;
    pairs.check_each(cx, |earlier_ones, later| {
        // A blocking call may sit the gate out, so it opens itself.
        let _gate = pairs.queues.earlier.gate(cx.brief_deadline() / 4)?;
        for &earlier in earlier_ones {
            pairs.issue_earlier(cx, earlier)?;
            pairs.issue_later(cx, later)?;
        }
        pairs.queues.finish()
    })
}

/// Work keeps its order when one thread queues some, and another then queues the next.
///
/// A driver or a layer that has a channel for each thread may deliver the second call before the first, which has
/// already returned.
#[apply(driver_case!)]
#[with(setup)]
#[each(kind in MemoryKind::plainest(&setup.device))]
#[each(link in Link::all(&setup.device))]
#[case(rules(&kind.rules(link.rules(), BUFFER_RULES)), rules("THR-2"), tier(tier_across_threads(link)), slow(2))]
fn across_threads(cx: &Context, kind: MemoryKind, link: Link) -> Check {
    let pairs = &Pairs::new(cx, kind, link)?;
    std::thread::scope(|scope| {
        let (hand_over, handed_over) = channel();
        let (answer, answers) = channel();
        scope.spawn(move || {
            let _current = stay_current(cx);
            for later in handed_over {
                // Nobody listens once the case has ended.
                let _ = answer.send(pairs.issue_later(cx, later));
            }
        });
        let _current = stay_current(cx);
        let gone = || Stop::NotRun("the second thread has ended".into());
        pairs.check_each(cx, |earlier_ones, later| {
            for &earlier in earlier_ones {
                pairs.issue_earlier(cx, earlier)?;
                hand_over.send(later).map_err(|_| gone())?;
                answers.recv().map_err(|_| gone())??;
            }
            pairs.queues.finish()
        })
    })
}

/// The default tier leaves out the links that add least to the others.
fn tier_across_threads(link: Link) -> Tier {
    match link {
        Link::Event | Link::DefaultThenBlocking => Tier::Full,
        _ => Tier::Default,
    }
}

/// Spares this thread's calls the question which device is current, since that may flush what a driver holds back.
///
/// OpenCL has no such question.
fn stay_current<'a>(cx: &Context<'a>) -> Option<Unbound<'a>> {
    Unbound::begin(cx, Current::This).ok()
}

/// Each pair works on a part of its own. Whatever comes too soon there reads old bytes, or is overwritten.
struct Pairs<'a> {
    queues: Linked<'a>,
    operands: Mutex<Operands<'a>>,
}

impl<'a> Pairs<'a> {
    fn new(cx: &Context<'a>, kind: MemoryKind, link: Link) -> Check<Self> {
        Ok(Self {
            queues: link.queues(cx)?,
            operands: Mutex::new(Operands::with_host(cx, kind, host_end(cx, kind))?),
        })
    }

    fn issue_earlier(&self, cx: &Context, operation: Operation) -> Check {
        lock(&self.operands).issue(cx, &self.queues.earlier, operation)?;
        self.queues.join()
    }

    fn issue_later(&self, cx: &Context, operation: Operation) -> Check {
        lock(&self.operands).issue_again(cx, &self.queues.later, operation)?;
        // OpenCL leaves it undefined to write an object while another queue uses it, even another part of it.
        if cx.setup().device.follows(Documentation::OpenCl) {
            self.queues.join_back()?;
        }
        Ok(())
    }

    /// Gives `run` each later operation, with the earlier ones to pair it with. It must wait for their work.
    fn check_each(&self, cx: &Context, run: impl Fn(&[Operation], Operation) -> Check) -> Check {
        let link = self.queues.link;
        let mut representatives = operations_of(cx, link.starts_on_the_default_stream())?;
        representatives.retain(|operation| operation.is_representative());
        let host_is_pageable = lock(&self.operands).on_host.as_span().for_kernels().is_none();

        let mut subcases = Subcases::default();
        for later in operations_of(cx, link.ends_on_the_default_stream())? {
            // Each has its turn at the front, where nothing else has made the later queue wait yet.
            representatives.rotate_left(1);
            let mut earlier_ones = representatives.clone();
            // A driver may read a pageable source at any time after the call.
            if host_is_pageable && later.reads_the_host_end() {
                earlier_ones.retain(|earlier| !earlier.writes_the_host_end());
            }
            let check_after = |earlier_ones: &[Operation]| {
                lock(&self.operands).make_room(cx, earlier_ones.len())?;
                run(earlier_ones, later)?;
                lock(&self.operands).check_changes()
            };
            subcases.run(format_args!("{later}, after each kind of work"), || {
                // A driver may read a short source during the call, but only while the later queue is idle.
                for &earlier in &earlier_ones {
                    if later.reads_the_host_end() && earlier.writes_the_host_end() {
                        check_after(&[earlier])?;
                    }
                }
                check_after(&earlier_ones)
            })?;
        }
        subcases.finish()
    }
}

fn host_end(cx: &Context, kind: MemoryKind) -> MemoryKind {
    if kind.is_buffer() {
        MemoryKind::PAGEABLE
    } else {
        queued_host_memory(cx)
    }
}
