//! Telling whether calls lose the host's resources, down to one small object each.
//!
//! [`leaks`](super::leaks) looks for lost blocks, which are large. A driver's own records are not, and a program that
//! makes a call millions of times runs out of them all the same.

use memcts::case::{Check, Context, Harm, Source, Stop};

use crate::calls::last_entry_point;
use crate::calls::recording::{Demand, Gauge, Growth, Unit, demand};
use crate::driver::system::HostHoldings;
use crate::suites::support::cuda::has_raw_calls;
use crate::suites::support::tracked::Queue;

/// Cycles before the first round, in which a driver sets up what it needs only once.
const WARM_UP_CYCLES: usize = 2;

/// The factor on the deadline of a case. Each of its thousands of cycles waits for a thread of the driver.
pub const SLOWNESS: u32 = 6;

/// The cycles of the rounds, in turn. A heap that stays still is cleared by the first, which is longer than the seven
/// freed chunks of a size that the C library counts as in use. They are uneven, so that no cache is in step with them.
const ROUNDS: [usize; 7] = [20, 47, 83, 59, 101, 37, 71];

/// Growth is taken over so many rounds, which outweighs the noise of one.
const WINDOW: usize = 3;

/// What one cycle could lose, which decides how many there can be.
#[derive(Clone, Copy)]
pub enum Cost {
    Cheap,
    /// Megabytes of the device's memory.
    Dear,
}

impl Cost {
    /// Growth that lasts for so many cycles is a leak. A cache must be full some rounds sooner, and a
    /// table that doubles must have had time to skip a whole window.
    fn patience(self) -> usize {
        match self {
            Self::Cheap => 2500,
            Self::Dear => 900,
        }
    }

    /// More cycles than one search takes.
    pub fn most_cycles(self) -> usize {
        WARM_UP_CYCLES + self.patience() + ROUNDS.into_iter().max().unwrap_or(0)
    }
}

/// A gauge, and how it is read.
#[derive(Clone, Copy)]
struct Meter {
    gauge: Gauge,
    name: &'static str,
    growth: fn(before: HostHoldings, after: HostHoldings) -> i64,
    /// The least growth in each cycle that may be a leak.
    suspicious_rate: f64,
}

const ONE_IN_FOUR_CYCLES: f64 = 0.25;
const HALF_THE_SMALLEST_CHUNK: f64 = 16.0;
const HALF_A_PAGE: f64 = 2048.0;

const HEAP: Meter = Meter {
    gauge: Gauge::Heap,
    name: "bytes of the host's heap",
    growth: |before, after| after.heap.wrapping_sub(before.heap).into(),
    suspicious_rate: HALF_THE_SMALLEST_CHUNK,
};

/// The scarcest first, since a failure names one.
const METERS: [Meter; 5] = [
    Meter {
        gauge: Gauge::Descriptors,
        name: "open descriptors",
        growth: |before, after| after.descriptors as i64 - before.descriptors as i64,
        suspicious_rate: ONE_IN_FOUR_CYCLES,
    },
    Meter {
        gauge: Gauge::Threads,
        name: "threads",
        growth: |before, after| after.threads as i64 - before.threads as i64,
        suspicious_rate: ONE_IN_FOUR_CYCLES,
    },
    Meter {
        gauge: Gauge::Mappings,
        name: "mappings",
        growth: |before, after| after.mappings as i64 - before.mappings as i64,
        suspicious_rate: ONE_IN_FOUR_CYCLES,
    },
    HEAP,
    // For a driver that does not use the C library's heap.
    Meter {
        gauge: Gauge::Resident,
        name: "bytes of resident memory",
        growth: |before, after| after.resident as i64 - before.resident as i64,
        suspicious_rate: HALF_A_PAGE,
    },
];

impl Meter {
    /// The least growth over so many cycles that may be a leak.
    fn suspicious_growth(self, cycles: usize) -> i64 {
        (self.suspicious_rate * cycles as f64) as i64
    }
}

/// What the process holds after so many cycles.
#[derive(Clone, Copy)]
struct Reading {
    cycles: usize,
    holdings: HostHoldings,
}

impl Reading {
    fn growth_since(self, earlier: Self, meter: Meter) -> i64 {
        (meter.growth)(earlier.holdings, self.holdings)
    }

    fn has_grown_since(self, earlier: Self, meter: Meter) -> bool {
        self.growth_since(earlier, meter) >= meter.suspicious_growth(self.cycles - earlier.cycles)
    }
}

/// A gauge that never stopped growing, and by how much in each cycle.
struct Leak {
    meter: Meter,
    each: f64,
}

impl Leak {
    /// What a program should demand: less than half of this leak, in the last fifth of as many cycles.
    fn as_demand(&self, cost: Cost) -> Demand {
        let cycles = cost.patience() / 5;
        let half = (self.each * cycles as f64 / 2.0) as i64;
        Demand::NoGrowth(Growth {
            gauge: self.meter.gauge,
            earlier: (cost.patience() - cycles) as u64,
            cycles: cycles as u64,
            limit: half.max(self.meter.suspicious_growth(cycles)) as u64,
        })
    }
}

/// Goes on only while some gauge has grown all along. `run` does so many cycles, and then reads the gauges.
fn find_leak(cost: Cost, mut run: impl FnMut(usize) -> Check<HostHoldings>) -> Check<Option<Leak>> {
    let mut suspects = METERS.to_vec();
    // Allocated now, so that the heap does not grow by it.
    let mut readings = Vec::with_capacity(cost.patience() / ROUNDS[0]);
    let mut latest = Reading {
        cycles: 0,
        holdings: HostHoldings::default(),
    };
    for _ in 0..WARM_UP_CYCLES {
        latest.holdings = demand::turn(Unit::Cycle, || run(1))?;
    }
    for (round, cycles) in ROUNDS.into_iter().cycle().enumerate() {
        readings.push(latest);
        latest.holdings = run(cycles)?;
        latest.cycles += cycles;
        let earlier = readings[readings.len().saturating_sub(WINDOW)];
        let is_heap_in_doubt = latest.growth_since(earlier, HEAP) != 0 && !latest.has_grown_since(earlier, HEAP);
        if round == 0 && is_heap_in_doubt {
            // Something older may have been freed meanwhile, which could hide a leak from so short a round.
            readings.clear();
            continue;
        }
        suspects.retain(|&meter| latest.has_grown_since(earlier, meter));
        if suspects.is_empty() || latest.cycles >= cost.patience() {
            break;
        }
    }

    let first = readings[0];
    Ok(suspects.first().map(|&meter| Leak {
        meter,
        each: latest.growth_since(first, meter) as f64 / (latest.cycles - first.cycles) as f64,
    }))
}

/// Fails if repeating `cycle`, with a wait for `queue` after each, makes the process hold ever more of the host's.
///
/// The leak is put down to the last call of the cycle.
pub fn leaves_nothing(cx: &Context, queue: &Queue, cost: Cost, mut cycle: impl FnMut() -> Check) -> Check {
    let mut last_call = "";
    let leak = find_leak(cost, |cycles| {
        for _ in 0..cycles {
            cycle()?;
            last_call = last_entry_point();
            queue.finish()?;
        }
        drop_finished_commands(cx)?;
        Ok(HostHoldings::now())
    })?;
    let Some(leak) = leak else {
        return Ok(());
    };
    let Leak { meter, each } = leak;
    let Meter { gauge, name, .. } = meter;
    if gauge != Gauge::Heap {
        cx.retire_process();
    }
    let cycles = cost.patience();
    let evidence = format!("a leak of {name}: {each:.1} each time, with no end after {cycles} times");
    demand::unmet(leak.as_demand(cost));
    Err(Stop::breach(Harm::Leak, evidence).blaming(last_call))
}

/// ROCm keeps a batch of finished commands past any wait, but not past a free. That would drown a small leak.
fn drop_finished_commands(cx: &Context) -> Check {
    if has_raw_calls(&cx.setup().device) {
        cx.allocate(Source::Device, 1)?.free()?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is found in a driver that holds `after(n)` once it has done `n` cycles.
    fn verdict(after: impl Fn(usize) -> HostHoldings) -> Option<Gauge> {
        let mut done = 0;
        let leak = find_leak(Cost::Cheap, |cycles| {
            done += cycles;
            Ok(after(done))
        });
        leak.unwrap().map(|leak| leak.meter.gauge)
    }

    fn heap(bytes: usize) -> HostHoldings {
        HostHoldings {
            heap: bytes as i32,
            ..HostHoldings::default()
        }
    }

    #[test]
    fn the_smallest_chunk_in_each_cycle_is_a_leak() {
        assert_eq!(verdict(|cycles| heap(32 * cycles)), Some(Gauge::Heap));
    }

    #[test]
    fn a_leak_shows_where_the_count_of_bytes_wraps() {
        assert_eq!(
            verdict(|cycles| heap(i32::MAX as usize + 32 * cycles)),
            Some(Gauge::Heap)
        );
    }

    #[test]
    fn a_cache_of_two_thousand_objects_is_none() {
        assert_eq!(verdict(|cycles| heap(4096 * cycles.min(2000))), None);
    }

    #[test]
    fn a_cache_that_is_emptied_at_any_interval_is_none() {
        for period in 2..=2000 {
            for phase in [0, period / 2] {
                assert_eq!(
                    verdict(|cycles| heap(1024 * ((cycles + phase) % period))),
                    None,
                    "{period}"
                );
            }
        }
    }

    /// ROCm's loader keeps a slot for each module that it has ever loaded.
    #[test]
    fn a_table_that_doubles_is_none_however_full_it_was() {
        for earlier in 0..2000 {
            let mut done = 0;
            let leak = find_leak(Cost::Dear, |cycles| {
                done += cycles;
                Ok(heap(24 * usize::next_power_of_two(earlier + done)))
            });
            assert!(leak.unwrap().is_none(), "{earlier}");
        }
    }

    #[test]
    fn a_late_free_of_something_older_hides_no_leak() {
        // The smaller ones all but cancel what the first round loses.
        for freed in [500, 800, 1 << 20] {
            let older = |cycles| if cycles < 10 { freed } else { 0 };
            let found = verdict(|cycles| heap(older(cycles) + 32 * cycles));
            assert_eq!(found, Some(Gauge::Heap), "{freed}");
        }
    }

    #[test]
    fn a_descriptor_in_every_other_cycle_is_a_leak() {
        let holdings = |cycles| HostHoldings {
            descriptors: cycles / 2,
            ..HostHoldings::default()
        };
        assert_eq!(verdict(holdings), Some(Gauge::Descriptors));
    }
}
