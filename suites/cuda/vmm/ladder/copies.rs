//! Copying a range to the device and back, a window at a time.

use std::ops::Range;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use memcts::case::{Block, Check, Context, CpuWait, Source};
use memcts::driver::{Pattern, Span, Stream};
use memcts::verify::Mismatch;

use super::stopwatch::Stopwatch;
use crate::case::Failure;
use crate::driver::system::cores;
use crate::suites::support::sizes::{KIB, MIB};
use crate::sync::lock;

type Window = Range<usize>;

/// Divides no chunk, so that whole-range copies straddle the boundaries. Shorter ones spend their time in the driver's
/// calls, and longer ones fall out of the processor's cache.
const LONGEST_WINDOW: usize = 4 * MIB + 4 * KIB;
/// Of so many windows one is pageable, so that this path still meets every part of the range.
const PAGEABLE_STRIDE: usize = 64;
/// One thread makes or checks a few gigabytes a second, and a link carries fifty.
const MOST_THREADS: usize = 16;
const POISON: u8 = 0xA7;

/// Windows that cover every byte.
pub fn windows_over(size: usize) -> Vec<Window> {
    let window_at = |start: usize| start..size.min(start + LONGEST_WINDOW);
    (0..size).step_by(LONGEST_WINDOW).map(window_at).collect()
}

/// The parts of a range to copy, by the host memory that they go through.
#[derive(Default)]
pub struct Windows {
    pageable: Vec<Window>,
    pinned: Vec<Window>,
}

impl Windows {
    pub fn all_pageable(pageable: Vec<Window>) -> Self {
        Self {
            pageable,
            pinned: Vec::new(),
        }
    }

    pub fn mostly_pinned(size: usize) -> Self {
        let mut windows = Self::default();
        for (index, window) in windows_over(size).into_iter().enumerate() {
            if index % PAGEABLE_STRIDE == 0 {
                windows.pageable.push(window);
            } else {
                windows.pinned.push(window);
            }
        }
        windows
    }
}

/// Writes every window before it reads any, so that two addresses of the same memory show.
pub fn copy_both_ways(stopwatch: &Stopwatch, span: Span, windows: &Windows) -> Check {
    let pattern = stopwatch.cx.pattern();
    let threads = cores().min(MOST_THREADS).min(windows.pinned.len());
    let mut pipes = Vec::new();
    for _ in 0..threads {
        pipes.push(Mutex::new(Pipe::new(stopwatch.cx)?));
    }

    send_pageable(stopwatch, span, &windows.pageable, pattern)?;
    through_pipes(
        stopwatch,
        "pinned-to-device",
        &pipes,
        &windows.pinned,
        |pipe, window| pipe.send(span, window, pattern),
    )?;
    receive_pageable(stopwatch, span, &windows.pageable, pattern)?;
    through_pipes(
        stopwatch,
        "device-to-pinned",
        &pipes,
        &windows.pinned,
        |pipe, window| pipe.receive(span, window, pattern),
    )
}

fn total_bytes(windows: &[Window]) -> usize {
    windows.iter().map(Window::len).sum()
}

fn check_window(window: &Window, received: &[u8], pattern: Pattern) -> Check {
    let scan = pattern.skip(window.start).scan(received);
    match Mismatch::of_scan(scan, pattern, window.start, window.len()) {
        Some(mismatch) => {
            Err(Failure::of_mismatch(&mismatch).stop(format_args!("copying to the range and back: {mismatch}")))
        }
        None => Ok(()),
    }
}

/// Only the driver's calls are timed.
fn send_pageable(stopwatch: &Stopwatch, span: Span, windows: &[Window], pattern: Pattern) -> Check {
    let mut outgoing = vec![0; LONGEST_WINDOW];
    let mut time = Duration::ZERO;
    let wait = CpuWait::now();
    for window in windows {
        let sent = &mut outgoing[..window.len()];
        pattern.skip(window.start).write(sent);
        let start = Instant::now();
        span.at(window.start, window.len()).write(sent)?;
        time += start.elapsed();
    }
    stopwatch.record("host-to-device", total_bytes(windows), time, wait);
    Ok(())
}

fn receive_pageable(stopwatch: &Stopwatch, span: Span, windows: &[Window], pattern: Pattern) -> Check {
    let mut incoming = vec![POISON; LONGEST_WINDOW];
    let mut time = Duration::ZERO;
    let wait = CpuWait::now();
    for window in windows {
        let received = &mut incoming[..window.len()];
        let start = Instant::now();
        span.at(window.start, window.len()).read_into(received)?;
        time += start.elapsed();
        check_window(window, received, pattern)?;
    }
    stopwatch.record("device-to-host", total_bytes(windows), time, wait);
    Ok(())
}

/// One thread's stream and pinned memory. While it waits for its copy, the other threads make and check their bytes.
struct Pipe {
    stream: Stream,
    outgoing: Block,
    /// Apart from the outgoing bytes, so that a copy which never happened cannot leave the right ones.
    incoming: Block,
}

impl Pipe {
    fn new(cx: &Context) -> Check<Self> {
        let incoming = cx.allocate(Source::Pinned, LONGEST_WINDOW)?;
        incoming.shared_span().write(&vec![POISON; LONGEST_WINDOW])?;
        Ok(Self {
            stream: cx.stream()?,
            outgoing: cx.allocate(Source::Pinned, LONGEST_WINDOW)?,
            incoming,
        })
    }

    fn send(&mut self, range: Span, window: &Window, pattern: Pattern) -> Check {
        let staged = self.outgoing.shared_at(0, window.len());
        // SAFETY: the pipe is borrowed exclusively, and its last copy was waited for.
        unsafe { staged.visit(|bytes| pattern.skip(window.start).write(bytes)) };
        let target = range.at(window.start, window.len());
        target.copy_directed(staged, Some(&self.stream))?;
        Ok(self.stream.synchronize()?)
    }

    fn receive(&mut self, range: Span, window: &Window, pattern: Pattern) -> Check {
        let staged = self.incoming.shared_at(0, window.len());
        staged.copy_directed(range.at(window.start, window.len()), Some(&self.stream))?;
        self.stream.synchronize()?;
        // SAFETY: the pipe is borrowed exclusively, and the copy is complete.
        unsafe { staged.visit(|bytes| check_window(window, bytes, pattern)) }
    }
}

/// Deals the windows out to a thread for each pipe. The time is that of all of it, the host's own work included.
fn through_pipes(
    stopwatch: &Stopwatch,
    step: &str,
    pipes: &[Mutex<Pipe>],
    windows: &[Window],
    copy: impl Fn(&mut Pipe, &Window) -> Check + Sync,
) -> Check {
    if windows.is_empty() {
        return Ok(());
    }
    let wait = CpuWait::now();
    let start = Instant::now();
    stopwatch.cx.on_threads(pipes.len(), |index, _| {
        let mut pipe = lock(&pipes[index]);
        for window in windows.iter().skip(index).step_by(pipes.len()) {
            copy(&mut pipe, window)?;
        }
        Ok(())
    })?;
    stopwatch.record(step, total_bytes(windows), start.elapsed(), wait);
    Ok(())
}
