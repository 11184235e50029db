//! The generator and the model, without a driver.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng};

use super::capabilities::Capabilities;
use super::generate::Series;
use super::memory::Memory;
use super::model::{self, Expected, Model};
use super::op::{Fill, LinearCopy, Method, Op, QueuedAllocation, QueuedFree};
use super::place::{Place, Range};
use super::program::Program;
use crate::case::variants;
use crate::driver::{CallRoute, Device, Documentation, Feature};
use crate::profile::{Avoid, avoidable};

fn series(seed: u64) -> Series {
    let capabilities = Capabilities {
        backend: "host".into(),
        documentation: None,
        route: CallRoute::Exported,
        other_routes: Vec::new(),
        variants: Vec::new(),
        features: Device::host().info().features.clone(),
        discrete: true,
        kernels: true,
        widest_fill: 4,
        widest_row_fill: 4,
        granularity: 4096,
        slice_alignment: 128,
        largest_block: 1 << 40,
        device_room: 9 << 30,
        host_room: 9 << 30,
    };
    Series {
        capabilities,
        seed,
        largest: usize::MAX,
        avoid: Vec::new(),
    }
}

fn opencl_series() -> Series {
    let mut series = series(1);
    series.capabilities.features = [Feature::Buffers, Feature::Svm, Feature::Transfers].into();
    series
}

/// With every route, variant and form of graph.
fn gpu_series() -> Series {
    let mut series = series(1);
    let capabilities = &mut series.capabilities;
    capabilities.features.insert(Feature::Graphs);
    capabilities.other_routes = CallRoute::ALL.into();
    capabilities.variants = variants::ALL.iter().map(|variant| variant.name.into()).collect();
    series
}

fn words_of(series: &Series, programs: u64) -> Vec<Vec<String>> {
    let mut all = Vec::new();
    for index in 0..programs {
        let mut model = Model::new(&series.capabilities);
        for op in series.program(index).ops {
            all.push(model.words(&op));
            model.apply(&op).unwrap();
        }
        assert!(model.holds_nothing(), "program {index}");
    }
    all
}

#[test]
fn programs_are_legal_tidy_and_use_every_word() {
    let used: BTreeSet<_> = [series(1), gpu_series(), opencl_series()]
        .iter()
        .flat_map(|series| words_of(series, 300).concat())
        .collect();
    assert_eq!(used, avoidable().into_iter().collect());
}

#[test]
fn any_part_of_a_program_can_repeat() {
    for (index, series) in (0..40).zip([series(1), gpu_series(), opencl_series()].iter().cycle()) {
        let mut program = series.program(index).repeated(1);
        program.ops.truncate(program.len() / 2);
        assert!(program.round().unwrap().len() > program.len());
        assert_eq!(Program::parse("p.json", &program.to_json().unwrap()), Ok(program));
    }
}

#[test]
fn only_large_blocks_that_are_backed_earn_a_longer_deadline() {
    let extra_deadlines = |memory, size| {
        let allocate = Op::Allocate { block: 1, memory, size };
        series(1).program(0).with_ops(vec![allocate]).extra_deadlines()
    };
    assert_eq!(extra_deadlines(Memory::Pinned, 4 << 30), 2);
    assert_eq!(extra_deadlines(Memory::Pinned, 1 << 30), 0);
    assert_eq!(extra_deadlines(Memory::Reserved, 4 << 30), 0);
}

#[test]
fn a_seed_decides_the_programs() {
    assert_eq!(series(5).program(3), series(5).program(3));
    assert_ne!(series(5).program(3), series(6).program(3));
}

#[test]
fn what_is_avoided_does_not_occur_and_its_parts_do() {
    let series = Series {
        avoid: vec!["copy-box + sub-buffer".parse().unwrap()],
        ..opencl_series()
    };
    let words = words_of(&series, 60);
    let occurs = |wanted: &str| {
        let wanted: Avoid = wanted.parse().unwrap();
        words.iter().any(|of_one_op| wanted.matches(of_one_op))
    };
    assert!(occurs("copy-box"));
    assert!(occurs("sub-buffer"));
    assert!(!occurs("copy-box+sub-buffer"));
}

const ALL: Range = Range {
    block: 1,
    offset: 0,
    len: 64,
};
const ALLOCATE: Op = Op::Allocate {
    block: 1,
    memory: Memory::Pinned,
    size: 64,
};
const READ: Op = Op::Check {
    of: ALL,
    by: Method::Host,
};

fn fill(stream: usize) -> Op {
    Op::Fill(Fill {
        to: ALL,
        key: stream as u64,
        width: 1,
        stream,
    })
}

#[test]
fn illegal_programs_are_named_as_such() {
    let record = Op::Record { event: 0, stream: 1 };
    let wait = Op::Wait { event: 0, stream: 2 };
    let shifted = Op::Copy(LinearCopy {
        to: Range { len: 8, ..ALL },
        from: Place { block: 1, offset: 4 },
        directed: false,
        stream: Some(1),
    });
    let rows = [
        (vec![fill(1), fill(2)], "races"),
        (vec![fill(1), READ], "races"),
        (vec![fill(1), Op::Free { block: 1 }], "races"),
        (vec![record.clone(), fill(1), wait.clone(), fill(2)], "races"),
        (vec![Op::Free { block: 1 }, fill(1)], "no such block"),
        (vec![Op::Gate { stream: 1 }, Op::SyncStream { stream: 1 }], "gate"),
        (vec![READ], "defined"),
        (vec![shifted], "overlap"),
        (
            vec![Op::Query {
                at: Place { block: 1, offset: 64 },
            }],
            "outside",
        ),
    ];
    let steps = |ops: Vec<Op>| model::steps(&series(1).capabilities, &[vec![ALLOCATE], ops].concat());
    for (ops, cause) in rows {
        assert!(steps(ops.clone()).is_err_and(|error| error.contains(cause)), "{ops:?}");
    }
    steps(vec![fill(1), record, wait, fill(2), Op::SyncStream { stream: 2 }, READ]).unwrap();
}

#[test]
fn a_buffer_is_released_only_once_no_user_event_is_pending() {
    let is_legal = |between: &[Op]| {
        let allocate = Op::Allocate {
            block: 1,
            memory: Memory::Buffer,
            size: 64,
        };
        model::steps(
            &opencl_series().capabilities,
            &[&[allocate], between, &[fill(2), Op::Free { block: 1 }]].concat(),
        )
        .is_ok()
    };
    let gate = Op::Gate { stream: 1 };
    let stall = Op::Stall { stream: 1 };
    let sync = Op::SyncStream { stream: 1 };
    assert!(is_legal(&[]));
    assert!(is_legal(&[gate.clone(), Op::Open, sync.clone()]));
    assert!(is_legal(&[stall.clone(), sync]));
    assert!(!is_legal(&[gate.clone(), Op::Open]));
    assert!(!is_legal(&[gate]));
    assert!(!is_legal(&[stall]));
}

#[test]
fn a_program_relies_only_on_what_its_back_end_promises() {
    let record = Op::Record { event: 0, stream: 1 };
    let ops = [record.clone(), record];
    let mut capabilities = series(1).capabilities;
    model::steps(&capabilities, &ops).unwrap();
    capabilities.backend = "hip".into();
    assert!(
        model::steps(&capabilities, &ops)
            .unwrap_err()
            .contains("does not promise")
    );
}

#[test]
fn a_back_end_of_any_name_is_held_to_the_documentation_that_it_follows() {
    let record = Op::Record { event: 0, stream: 1 };
    let mut capabilities = series(1).capabilities;
    capabilities.documentation = Some(Documentation::Hip);
    assert!(model::steps(&capabilities, &[record.clone(), record.clone()]).is_err());
    model::steps(&capabilities, &[record.clone(), Op::SyncEvent { event: 0 }, record]).unwrap();
}

#[test]
fn the_default_stream_takes_no_turns_on_a_per_thread_route() {
    let is_legal_on = |route| {
        let allocate = Op::Allocate {
            block: 1,
            memory: Memory::Device,
            size: 64,
        };
        let blocking_stream = 6;
        let ops = [Op::Route { route }, allocate, fill(0), fill(blocking_stream)];
        model::steps(&gpu_series().capabilities, &ops).is_ok()
    };
    assert!(is_legal_on(CallRoute::Lookup));
    assert!(!is_legal_on(CallRoute::PerThread));
}

#[test]
fn the_device_never_writes_read_only_memory() {
    let is_legal = |op: Op| {
        let allocate = Op::AllocateVariant {
            block: 1,
            variant: "registered-read-only".into(),
            size: 64,
        };
        model::steps(&gpu_series().capabilities, &[allocate, op]).is_ok()
    };
    let write = |by| Op::Write { to: ALL, key: 1, by };
    let in_graph = Op::Graph {
        form: "graph-node".into(),
        work: fill(1).into(),
    };
    assert!(is_legal(write(Method::Host)));
    for op in [write(Method::Copy), write(Method::Kernel(1)), fill(1), in_graph] {
        assert!(!is_legal(op.clone()), "{op:?}");
    }
}

#[test]
fn an_allocation_is_named_by_the_free_that_it_could_overtake() {
    let allocate = |block, stream| {
        Op::AllocateQueued(QueuedAllocation {
            block,
            pool: None,
            size: 64,
            stream,
        })
    };
    let series = series(1);
    let mut model = Model::new(&series.capabilities);
    let ops = [
        allocate(1, 1),
        Op::SyncDevice,
        Op::Record { event: 0, stream: 2 },
        Op::FreeQueued(QueuedFree::plain(1, 2)),
        Op::Wait { event: 0, stream: 3 },
    ];
    for op in ops {
        model.apply(&op).unwrap();
    }
    let circumstances_on = |stream| model.words(&allocate(2, stream))[2..].join("+");
    assert_eq!(circumstances_on(1), "busy+own-block");
    assert_eq!(circumstances_on(2), "");
    assert_eq!(circumstances_on(3), "busy+after-wait");
    assert_eq!(circumstances_on(4), "busy");
}

#[test]
fn an_svm_allocation_is_busy_until_the_host_has_seen_each_queued_free() {
    let allocate = |block| Op::Allocate {
        block,
        memory: Memory::SvmCoarse,
        size: 64,
    };
    let padded_free = Op::FreeQueued(QueuedFree {
        padding: 2,
        ..QueuedFree::plain(1, 1)
    });
    let series = opencl_series();
    let mut model = Model::new(&series.capabilities);
    let steps = [
        (allocate(1), false),
        (allocate(2), false),
        (Op::FreeQueued(QueuedFree::plain(2, 2)), true),
        (Op::SyncStream { stream: 1 }, true),
        (Op::SyncStream { stream: 2 }, false),
    ];
    for (op, is_busy_afterwards) in steps {
        model.apply(&op).unwrap();
        for next in [&allocate(3), &padded_free] {
            let is_busy = model.words(next).contains(&"busy".into());
            assert_eq!(is_busy, is_busy_afterwards, "{next:?} after {op:?}");
        }
    }
}

#[test]
fn a_held_write_shows_only_once_the_gate_is_open() {
    let ops = [
        ALLOCATE,
        fill(2),
        Op::SyncDevice,
        Op::Gate { stream: 1 },
        fill(1),
        READ,
        Op::Open,
        Op::SyncDevice,
        READ,
    ];
    let steps = model::steps(&series(1).capabilities, &ops).unwrap();
    let key_seen = |expected: &Expected| expected.runs()[0].data.pattern.key;

    let while_shut = &steps[5].expected;
    assert_eq!(key_seen(while_shut), 2);
    assert!(while_shut.overtakes());

    let once_open = &steps[8].expected;
    assert_eq!(key_seen(once_open), 1);
    assert!(!once_open.overtakes());
}

/// The text, with one of its numbers replaced by one that tries a limit.
fn with_number_changed(text: &str, rng: &mut impl RngExt) -> String {
    const NUMBERS: [u64; 7] = [0, 1, 9, 1 << 20, 1 << 40, 1 << 63, u64::MAX];
    let is_digit = |character: char| character.is_ascii_digit();
    let digits: Vec<_> = text.match_indices(is_digit).map(|(at, _)| at).collect();
    let at = digits[rng.random_range(0..digits.len())];
    let before = text[..at].trim_end_matches(is_digit);
    let after = text[at..].trim_start_matches(is_digit);
    let number = NUMBERS[rng.random_range(0..NUMBERS.len())];
    format!("{before}{number}{after}")
}

#[test]
fn a_file_with_any_number_changed_is_refused_or_legal_and_never_a_panic() {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let mut refused = 0;
    for series in [series(2), gpu_series(), opencl_series()] {
        for index in 0..75 {
            let mut program = series.program(index);
            program.ops.truncate(40);
            let text = program.to_json().unwrap();
            assert_eq!(Program::parse("p.json", &text), Ok(program));
            for _ in 0..20 {
                let changed = with_number_changed(&text, &mut rng);
                if Program::parse("p.json", &changed).is_err() {
                    refused += 1;
                }
            }
        }
    }
    assert!(refused > 1500, "{refused}");
}
