//! Which calls a capture allows beside it, and what a forbidden one does to it.

use std::fmt;

use memcts::case::{Block, Check, Context, During, Source, Stop};
use memcts::driver::{Documentation, Event, Feature, PinFlags, PointerAttribute, Stream, StreamKind};
use memcts::{Result, ensure_eq};

use super::GRAPHS;
use super::job::{DEVICE, Job};
use super::queries::{INVALIDATED, NOT_CAPTURING, status_of};
use crate::driver::Promise;
use crate::suites::support::cuda::gpu_of;
use crate::suites::support::graph::{Capture, CaptureMode, capture_of, queue_work};
use crate::suites::support::refusals::refused_for_capture;
use crate::suites::support::sizes::KIB;
use crate::suites::support::tracked::{Tracked, Tracking};
use crate::suites::support::{Parameter, apply};

list_cases!(
    mode_exchange,
    allowed_allocation,
    allowed_on_another_stream,
    forbidden_call,
    harmless_calls,
    conflict,
    stream_recovers
);

const SIZE: usize = 16 * KIB;

/// Sets this thread's mode, and gives the one that it had.
fn exchange(cx: &Context, mut mode: u32) -> Check<u32> {
    cu!(gpu_of(cx)?, capture_mode_exchange(&mut mode))?;
    Ok(mode)
}

fn on_another_thread<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let joined = std::thread::scope(|scope| scope.spawn(work).join());
    joined.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Each thread has a capture mode of its own, which is global at first. An exchange gives the one before.
///
/// Allocators relax the mode around a call and then put back what they were given.
#[apply(driver_case!)]
#[case(rules("GRA-6"), needs(GRAPHS))]
fn mode_exchange(cx: &Context) -> Check {
    use CaptureMode::*;
    // On a thread of its own, so that a failure leaves no mode behind.
    on_another_thread(|| {
        ensure_eq!(exchange(cx, Relaxed as u32)?, Global as u32, "a new thread's mode");
        let others = on_another_thread(|| exchange(cx, Global as u32))?;
        ensure_eq!(others, Global as u32, "a new thread's mode, while another's is relaxed");
        ensure_eq!(exchange(cx, ThreadLocal as u32)?, Relaxed as u32, "the mode before");
        ensure_eq!(exchange(cx, Global as u32)?, ThreadLocal as u32, "the mode before");
        Ok(())
    })
}

/// A capture, and a thread that makes a call meanwhile.
#[derive(Clone, Copy)]
struct Situation {
    capture: CaptureMode,
    thread: CaptureMode,
    is_capturing_thread: bool,
}

impl Situation {
    fn all() -> impl Iterator<Item = Self> {
        let mut all = Vec::new();
        for is_capturing_thread in [true, false] {
            for capture in CaptureMode::ALL {
                all.extend(CaptureMode::ALL.map(|thread| Self {
                    capture,
                    thread,
                    is_capturing_thread,
                }));
            }
        }
        all.into_iter()
    }

    /// Whether the thread may not make the calls that a capture cannot see.
    fn forbids(&self) -> bool {
        if self.is_capturing_thread {
            self.capture != CaptureMode::Relaxed && self.thread != CaptureMode::Relaxed
        } else {
            self.capture == CaptureMode::Global && self.thread == CaptureMode::Global
        }
    }

    /// Runs `calls` on the thread, in its mode.
    fn run<T: Send>(self, cx: &Context, calls: impl FnOnce() -> Check<T> + Send) -> Check<T> {
        let in_mode = || {
            let before = exchange(cx, self.thread as u32)?;
            let result = calls();
            exchange(cx, before)?;
            result
        };
        if self.is_capturing_thread {
            in_mode()
        } else {
            on_another_thread(in_mode)
        }
    }
}

impl fmt::Display for Situation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whose = if self.is_capturing_thread { "its own" } else { "another" };
        let capture = self.capture.label();
        let thread = self.thread.label();
        write!(f, "during a {capture} capture, on {whose} thread in {thread} mode")
    }
}

/// Makes `calls` in each situation that does not forbid them, and checks that the capture still gives a sound graph.
fn during_each_capture_that_allows_it(cx: &Context, mut calls: impl FnMut() -> Check + Send) -> Check {
    let stream = cx.stream()?;
    let mut job = Job::copy(cx)?;
    let mut call_beside = |situation: Situation| {
        let capture = Capture::begin(&stream, situation.capture)?;
        queue_work(&stream, job.work())?;
        situation.run(cx, &mut calls)?;
        capture.end()?.instantiate()?.run(&stream)?;
        job.check_done()?;
        job.refresh(cx)
    };
    for situation in Situation::all().filter(|situation| !situation.forbids()) {
        call_beside(situation).during(situation)?;
    }
    Ok(())
}

/// Where the modes allow it, memory can be allocated and freed during a capture, which goes on unharmed.
///
/// A framework's allocator grows in the middle of a capture, and its other threads go on working. A layer that waits
/// for the device inside these calls spoils the capture. HIP does not promise this of managed memory.
#[apply(driver_case!)]
#[each(source in [Source::Device, Source::Pinned, Source::Registered, Source::Managed, Source::Vmm])]
#[case(rules("GRA-6"), needs(GRAPHS), observed_under(if source == Source::Managed { &[Documentation::Hip] } else { &[] }))]
fn allowed_allocation(cx: &Context, source: Source) -> Check {
    let mut block = Some(cx.allocate(source, SIZE)?);
    during_each_capture_that_allows_it(cx, || {
        if let Some(earlier) = block.replace(Block::new(cx.device(), source, SIZE)?) {
            // SAFETY: nothing has used it.
            unsafe { earlier.free_idle() }?;
        }
        Ok(())
    })?;

    let last = block.expect("each turn leaves a block");
    let tracked = Tracked::in_block(last, .., cx.pattern())?;
    tracked.check().during("a block from within a capture")
}

type Calls = fn(&Stream) -> Check;

/// What a framework's allocator does on its other streams. None of it needs the captured work.
const ON_ANOTHER_STREAM: [(&str, Calls); 5] = [
    ("stream-query", |stream| Ok(stream.is_idle().map(drop)?)),
    ("stream-wait", |stream| Ok(stream.synchronize()?)),
    ("event-query", |stream| Ok(stream.record()?.is_complete().map(drop)?)),
    ("event-wait", |stream| Ok(stream.record()?.synchronize()?)),
    ("pool", |stream| {
        let block = Block::queued(stream, None, SIZE)?;
        // SAFETY: nothing has used it.
        Ok(unsafe { block.free_on(stream) }?)
    }),
];

/// Where the modes allow it, another stream can be asked, waited for and allocated on during a capture.
///
/// A driver that checks only whether some capture is under way refuses these, or spoils the capture.
#[apply(driver_case!)]
#[each(calls in ON_ANOTHER_STREAM)]
#[case(rules("GRA-18"), needs(GRAPHS), needs([Feature::Pools]))]
fn allowed_on_another_stream(cx: &Context, (_, calls): (&str, Calls)) -> Check {
    let other_stream = cx.stream()?;
    during_each_capture_that_allows_it(cx, || calls(&other_stream))
}

/// A call that changes memory at once, so that a graph would not repeat it.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Unseen {
    Allocate,
    AllocatePinned,
    Free,
}

impl Parameter for Unseen {
    fn label(&self) -> String {
        match self {
            Self::Allocate => "allocate".into(),
            Self::AllocatePinned => "allocate-pinned".into(),
            Self::Free => "free".into(),
        }
    }
}

/// Where the modes forbid it, a plain allocation or free during a capture is refused, and frees nothing.
///
/// The refusal is how a program learns that its graph would use memory that is gone by the time of the launch.
#[apply(driver_case!)]
#[each(call in [Unseen::Allocate, Unseen::AllocatePinned, Unseen::Free])]
#[case(rules(if call == Unseen::Allocate { "GRA-6" } else { "GRA-8" }), needs(GRAPHS))]
fn forbidden_call(cx: &Context, call: Unseen) -> Check {
    let device = cx.device();
    let victim = cx.tracked(DEVICE, SIZE)?;
    let address = victim.as_span().address();
    let make_call = || match call {
        Unseen::Allocate => device.memory()?.device_allocate(SIZE).map(drop),
        Unseen::AllocatePinned => device.pinned()?.pinned_allocate(SIZE, PinFlags::MAPPED).map(drop),
        // SAFETY: if this succeeds, the block is not used again.
        Unseen::Free => unsafe { device.memory()?.device_free(address) },
    };
    for situation in Situation::all().filter(Situation::forbids) {
        let stream = cx.stream()?;
        let capture = Capture::begin(&stream, situation.capture)?;
        let answer = situation.run(cx, || refused_for_capture(cx, make_call));
        drop(capture);
        if answer.is_err() {
            victim.into_block().disown();
            return answer.during(situation);
        }
        // With no wait: whether the stream works again is for `stream_recovers` to say.
        stream.destroy()?;
    }
    victim.check().during("a block after the refusals")
}

/// Even a global capture allows questions about memory, and queued work on other streams.
///
/// Frameworks ask about pointers and free memory while they capture. A layer that waits or allocates in order to
/// answer spoils the capture.
#[apply(driver_case!)]
#[case(rules("GRA-8"), needs(GRAPHS), needs([Feature::MemoryInfo, Feature::PointerAttributes]))]
fn harmless_calls(cx: &Context) -> Check {
    let queries = cx.device().queries()?;
    let stream = cx.stream()?;
    let other_stream = cx.stream()?;
    let mut captured = Job::copy(cx)?;
    let mut beside = Job::copy(cx)?;

    let capture = Capture::begin(&stream, CaptureMode::Global)?;
    queue_work(&stream, captured.work())?;
    cx.device().memory()?.memory_info()?;
    queries.residence(captured.target())?;
    queries.address_range(captured.target())?;
    queries.pointer_attribute(captured.target(), PointerAttribute::RangeStart)?;
    queue_work(&other_stream, beside.work())?;
    let graph = capture.end()?;

    other_stream.synchronize()?;
    beside.check_done().during("on a stream that was not being captured")?;
    beside.refresh(cx)?;
    graph.instantiate()?.run(&stream)?;
    captured.check_done()?;
    beside.check_not_done().during("after the launch")
}

/// A call that needs captured work to have run.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Conflict {
    StreamWait,
    StreamQuery,
    EventWait,
    EventQuery,
    DeviceWait,
    BlockingCopy,
}

impl Conflict {
    const ALL: [(&str, Self); 6] = [
        ("stream-wait", Self::StreamWait),
        ("stream-query", Self::StreamQuery),
        ("event-wait", Self::EventWait),
        ("event-query", Self::EventQuery),
        ("device-wait", Self::DeviceWait),
        ("blocking-copy", Self::BlockingCopy),
    ];

    fn make(self, stream: &Stream, event: &Event, bystander: &Tracked) -> Result<()> {
        match self {
            Self::StreamWait => stream.synchronize(),
            Self::StreamQuery => stream.is_idle().map(drop),
            Self::EventWait => event.synchronize(),
            Self::EventQuery => event.is_complete().map(drop),
            Self::DeviceWait => stream.device().synchronize(),
            Self::BlockingCopy => bystander.as_span().read().map(drop),
        }
    }
}

/// A wait for captured work is refused in any mode, and spoils the capture. None of that work runs.
///
/// A wait that succeeded would have the host read results that do not exist yet.
#[apply(driver_case!)]
#[each(call in Conflict::ALL)]
#[case(rules("GRA-7"), needs(GRAPHS), needs([Feature::HostFunctions]))]
fn conflict(cx: &Context, (_, call): (&str, Conflict)) -> Check {
    // A blocking copy waits only for streams of this kind, and only if it works on the legacy default stream.
    let stream = Stream::with_kind(cx.device(), StreamKind::Blocking)?;
    if call == Conflict::BlockingCopy && !cx.setup().device.promises(Promise::LegacyDefaultStream) {
        return Err(Stop::Unsupported(
            "on this route a blocking copy waits for no other stream".into(),
        ));
    }
    let job = Job::copy(cx)?;
    let bystander = cx.tracked(DEVICE, SIZE)?;

    let capture = Capture::begin(&stream, CaptureMode::Relaxed)?;
    queue_work(&stream, job.work())?;
    let event = stream.record()?;
    refused_for_capture(cx, || call.make(&stream, &event, &bystander))?;
    ensure_eq!(status_of(cx, &stream)?, INVALIDATED, "the capture's status");
    refused_for_capture(cx, || capture.end()).during("the end of a spoilt capture")?;

    stream.destroy()?;
    cx.device().synchronize()?;
    job.check_not_done()
}

/// Once a spoilt capture has been ended, its stream runs work and can be captured again.
///
/// Frameworks answer a failed capture by doing the work directly, on the same stream.
#[apply(driver_case!)]
#[case(rules("GRA-7"), needs(GRAPHS))]
fn stream_recovers(cx: &Context) -> Check {
    let stream = cx.stream()?;
    let mut job = Job::copy(cx)?;
    let capture = Capture::begin(&stream, CaptureMode::Global)?;
    refused_for_capture(cx, || stream.synchronize())?;
    refused_for_capture(cx, || capture.end()).during("the end of a spoilt capture")?;

    ensure_eq!(status_of(cx, &stream)?, NOT_CAPTURING, "the status after its end");
    queue_work(&stream, job.work())?;
    stream.synchronize()?;
    job.check_done().during("queued directly")?;

    job.refresh(cx)?;
    capture_of(&stream, job.work())?.instantiate()?.run(&stream)?;
    job.check_done().during("in the next capture")
}
