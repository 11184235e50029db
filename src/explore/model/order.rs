//! What is ordered before what, as vector clocks.

use super::legality::{Illegal, Legal, require};
use super::step::Expected;
use crate::driver::{CallRoute, Promise, StreamKind};
use crate::explore::op::{EVENTS, STREAMS, stream_kind};

/// For each stream, how many of its operations are known to be complete.
pub(super) type Clock = [u32; STREAMS];

fn join(first: Clock, second: Clock) -> Clock {
    std::array::from_fn(|stream| first[stream].max(second[stream]))
}

#[derive(Debug, Clone, Copy)]
struct Gate {
    stream: usize,
    tick: u32,
    /// Whether a pool free waits behind it.
    holds_a_free: bool,
    /// Whether a pool may have made another stream wait for that free.
    may_hold_others: bool,
}

#[derive(Debug, Clone, Copy)]
struct Event {
    clock: Clock,
    waited_for: bool,
    /// The point at which the record, and each stream's wait for it, are complete.
    last_use: Clock,
    /// The stream that first put it in a wait list, and the tick of that wait.
    listed_at: Option<(usize, u32)>,
}

/// The place in a stream that the next operation would take.
#[derive(Debug, Clone, Copy)]
pub(super) struct Slot {
    pub stream: usize,
    pub clock: Clock,
    takes_turns: bool,
}

#[derive(Debug, Default)]
pub(super) struct Order {
    pub host: Clock,
    streams: [Clock; STREAMS],
    destroyed: [bool; STREAMS],
    /// The tick at which the host last waited for each stream by name.
    idle_at: Clock,
    /// Whether the default stream and blocking streams wait for each other.
    has_legacy_default: bool,
    /// The latest device work of the default stream.
    default_turn: Clock,
    /// The latest device work of all blocking streams.
    blocking_turn: Clock,
    events: [Option<Event>; EVENTS],
    gate: Option<Gate>,
    /// The tick of each stream's latest gate or stall.
    holds: Clock,
    /// The tick of each stream's latest free of SVM.
    svm_frees: Clock,
}

impl Order {
    pub fn on_route(route: CallRoute) -> Self {
        Self {
            has_legacy_default: Promise::LegacyDefaultStream.holds_on(route),
            ..Self::default()
        }
    }

    pub fn is_shut(&self) -> bool {
        self.gate.is_some()
    }

    pub fn is_held(&self, clock: Clock) -> bool {
        self.gate.is_some_and(|gate| clock[gate.stream] >= gate.tick)
    }

    pub fn is_destroyed(&self, stream: usize) -> bool {
        self.destroyed[stream]
    }

    /// Drivers may block in many calls until a gate opens, which would only waste its deadline.
    pub fn may_block(&self) -> Legal {
        if self.is_shut() { Err(Illegal::GateShut) } else { Ok(()) }
    }

    /// Whether the host can wait for this point.
    pub fn reachable(&self, clock: Clock) -> Legal {
        if self.is_held(clock) || self.gate.is_some_and(|gate| gate.may_hold_others) {
            Err(Illegal::GateShut)
        } else {
            Ok(())
        }
    }

    /// A stream that has work which the host has not waited for.
    pub fn busy(&self) -> Option<usize> {
        (0..STREAMS).find(|&stream| self.host[stream] < self.streams[stream][stream])
    }

    /// Only `on_device` work is sure to take turns between the default stream and blocking ones.
    pub fn slot(&self, stream: usize, on_device: bool) -> Slot {
        let is_independent = stream_kind(stream) == Some(StreamKind::Independent);
        let takes_turns = on_device && self.has_legacy_default && !is_independent;
        let mut clock = join(self.streams[stream], self.host);
        if takes_turns {
            let other_side = if stream == 0 {
                self.blocking_turn
            } else {
                self.default_turn
            };
            clock = join(clock, other_side);
        }
        clock[stream] = self.streams[stream][stream] + 1;
        Slot {
            stream,
            clock,
            takes_turns,
        }
    }

    /// For work that is not sure to take turns with any other stream.
    pub fn plain_slot(&self, stream: usize) -> Slot {
        self.slot(stream, false)
    }

    pub fn take(&mut self, slot: Slot) {
        self.streams[slot.stream] = slot.clock;
        if slot.takes_turns {
            let turn = if slot.stream == 0 {
                &mut self.default_turn
            } else {
                &mut self.blocking_turn
            };
            *turn = join(*turn, slot.clock);
        }
    }

    /// Queues work that touches no memory.
    pub fn advance(&mut self, stream: usize) -> Clock {
        self.take(self.plain_slot(stream));
        self.streams[stream]
    }

    pub fn learn(&mut self, clock: Clock) {
        self.host = join(self.host, clock);
    }

    /// The default stream and blocking streams are never held, since they would hold each other.
    fn can_be_held(stream: usize) -> Legal {
        require(
            stream_kind(stream) == Some(StreamKind::Independent),
            "only streams 1 to 5 can wait behind a gate",
        )
    }

    pub fn shut(&mut self, stream: usize) -> Legal {
        self.may_block()?;
        Self::can_be_held(stream)?;
        self.gate = Some(Gate {
            stream,
            tick: self.hold(stream),
            holds_a_free: false,
            may_hold_others: false,
        });
        Ok(())
    }

    /// Queues a gate or a stall, and gives its tick.
    pub fn hold(&mut self, stream: usize) -> u32 {
        self.holds[stream] = self.advance(stream)[stream];
        self.holds[stream]
    }

    /// Whether the host has seen every gate and stall end.
    pub fn is_past_all_holds(&self) -> Legal {
        self.may_block()?;
        let pending = (0..STREAMS).find(|&stream| self.host[stream] < self.holds[stream]);
        match pending {
            Some(stream) => Err(Illegal::Races { stream, waiter: None }),
            None => Ok(()),
        }
    }

    pub fn open(&mut self) -> Legal {
        require(self.gate.take().is_some(), "no gate is shut")
    }

    pub fn note_pool_free(&mut self, clock: Clock) {
        let held = self.is_held(clock);
        if let Some(gate) = &mut self.gate {
            gate.holds_a_free |= held;
        }
    }

    pub fn note_svm_free(&mut self, slot: Slot) {
        self.svm_frees[slot.stream] = slot.clock[slot.stream];
    }

    /// Whether the driver may still be carrying out a queued free of SVM.
    pub fn may_be_freeing_svm(&self) -> bool {
        join(self.host, self.svm_frees) != self.host
    }

    pub fn note_pool_allocation(&mut self) {
        if let Some(gate) = &mut self.gate {
            gate.may_hold_others = gate.holds_a_free;
        }
    }

    pub fn record(&mut self, event: usize, stream: usize) {
        let clock = self.advance(stream);
        self.events[event] = Some(Event {
            clock,
            waited_for: false,
            last_use: clock,
            listed_at: None,
        });
    }

    fn event(&self, event: usize) -> Legal<Event> {
        self.events[event].ok_or(Illegal::Because("the event has not been recorded"))
    }

    /// Whether some wait may still be looking at the event's latest record.
    pub fn is_pending(&self, event: usize) -> bool {
        self.events[event].is_some_and(|event| join(self.host, event.last_use) != self.host)
    }

    pub fn wait(&mut self, event: usize, stream: usize) -> Legal {
        let mut record = self.event(event)?;
        if self.is_held(record.clock) {
            Self::can_be_held(stream)?;
        }
        self.streams[stream] = join(self.advance(stream), record.clock);
        record.last_use = join(record.last_use, self.streams[stream]);
        self.events[event] = Some(record);
        Ok(())
    }

    /// Notes that the stream's latest wait, which was for this event, goes into a wait list.
    pub fn note_listed(&mut self, event: usize, stream: usize) {
        if let Some(record) = &mut self.events[event] {
            record.listed_at.get_or_insert((stream, self.streams[stream][stream]));
        }
    }

    pub fn sync_event(&mut self, event: usize) -> Legal {
        let mut record = self.event(event)?;
        self.reachable(record.clock)?;
        self.learn(record.clock);
        record.waited_for = true;
        self.events[event] = Some(record);
        Ok(())
    }

    pub fn sync_stream(&mut self, stream: usize) -> Legal {
        self.reachable(self.streams[stream])?;
        self.learn(self.streams[stream]);
        self.idle_at[stream] = self.streams[stream][stream];
        Ok(())
    }

    pub fn sync_device(&mut self) -> Legal {
        self.may_block()?;
        for stream in 0..STREAMS {
            self.sync_stream(stream)?;
        }
        Ok(())
    }

    /// A query is promised an answer only behind a gate, or after a wait that covers its subject by name.
    fn poll(&self, clock: Clock, waited_for: bool) -> Legal<Expected> {
        require(waited_for || self.is_held(clock), "either answer would be right")?;
        Ok(Expected::Complete(waited_for))
    }

    pub fn poll_event(&self, event: usize) -> Legal<Expected> {
        let record = self.event(event)?;
        // A command runs only once the events in its wait list are complete.
        let has_let_a_command_run = record.listed_at.is_some_and(|(stream, tick)| self.host[stream] >= tick);
        self.poll(record.clock, record.waited_for || has_let_a_command_run)
    }

    pub fn poll_stream(&self, stream: usize) -> Legal<Expected> {
        Self::can_be_held(stream)?;
        let clock = self.streams[stream];
        let waited_for = self.idle_at[stream] == clock[stream];
        self.poll(clock, waited_for)
    }

    pub fn destroy(&mut self, stream: usize) -> Legal {
        self.may_block()?;
        require(stream != 0, "the default stream cannot be destroyed")?;
        self.destroyed[stream] = true;
        // Nothing says that the default stream still takes turns with a stream that is gone.
        if stream_kind(stream) == Some(StreamKind::Blocking) {
            self.blocking_turn = Clock::default();
        }
        Ok(())
    }
}
