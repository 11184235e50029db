//! The standard program's flags, profiles and exit codes.

use std::process::Command;

use memcts::results::Verdict;

use crate::support::{Run, Scratch};

pub fn trials() -> Vec<libtest_mimic::Trial> {
    crate::trials![
        with_no_arguments_every_case_passes_on_the_host,
        a_missing_driver_is_exit_3_and_an_error_in_junit,
        bad_usage_is_exit_2,
        profile_errors_name_place_and_spelling,
        profiles_work_however_they_were_saved,
        an_unwritable_report_leaves_the_earlier_one,
        the_ladder_follows_the_profile,
        the_full_ladder_copies_every_byte_by_one_path_or_the_other,
        a_ladder_of_edges_says_so_and_still_finds_shared_chunks,
        all_devices_get_targets_of_their_own,
        listing_follows_libtest,
        a_vendors_build_has_its_own_case_and_back_end,
        completions_know_the_subcommands_and_flags,
    ]
}

const HOST: &str = "[[target]]\nbackend = \"host\"\n";

fn with_no_arguments_every_case_passes_on_the_host() {
    let scratch = Scratch::new();
    scratch.run("").exits(0).says("conformant").says("no GPU was tested");
    let results = scratch.results();
    for suite in ["svm", "pinned", "buffer", "pool", "vmm"] {
        assert!(
            results
                .cases
                .iter()
                .any(|case| case.name.starts_with(&format!("host::{suite}::")) && case.verdict == Verdict::Pass)
        );
    }
    assert_eq!(scratch.junit().matches("<testcase ").count(), results.cases.len());
}

fn a_missing_driver_is_exit_3_and_an_error_in_junit() {
    let scratch = Scratch::new();
    scratch.write("gone.toml", "[[target]]\nbackend = 'cuda'\nlibrary = './libgone.so'");
    scratch
        .run("--profile gone.toml")
        .exits(3)
        .says("cannot load ./libgone.so")
        .says("memcts devices");
    assert!(scratch.junit().contains("<error "));
    scratch
        .run("devices --profile gone.toml")
        .exits(0)
        .says("none: cannot load");
    scratch.run("devices").exits(0).says("embedded host device 0");
    scratch
        .write("p.toml", format!("{HOST}requires = ['buffers']"))
        .run("--profile p.toml")
        .exits(3)
        .says("lacks buffers");
    scratch
        .write("p.toml", format!("{HOST}device = 'H100'"))
        .run("--profile p.toml")
        .exits(3)
        .says("no device named");
}

fn bad_usage_is_exit_2() {
    for arguments in [
        "no_such_case",
        "--test-threads 0",
        "--tier most",
        "--timeout 0",
        "--timeout nan",
        "--memory-budget lots",
        "--profile nvida",
    ] {
        Scratch::new().run(arguments).exits(2);
    }
    Scratch::new().run("--version").exits(0).says(env!("CARGO_PKG_VERSION"));
}

fn profile_errors_name_place_and_spelling() {
    for (text, place, cause) in [
        ("[[target]]\nbakend = 'host'", "p.toml:2:1", "spelling is `backend`"),
        (
            "[[target]]\nbackend = 'cuda'\nsettings = { a = 1 }",
            "p.toml:2:11",
            "takes no `settings`",
        ),
        ("[[target]]\nbackend = 'cudda'", "p.toml:2:11", "spelling is `cuda`"),
        (
            "[[target]]\nbackend = 'host'\nrequires = ['pool']",
            "p.toml:3:",
            "spelling is `pools`",
        ),
        (
            "[[target]]\nbackend = 'host'\n[[target]]\nbackend = 'host'",
            "p.toml:4:11",
            "two targets",
        ),
        ("memory_budget = '4 gigs'", "p.toml:1:17", "not a size"),
        ("", "p.toml:1:1", "at least one"),
        (&"#".repeat((1 << 20) + 1), "p.toml", "limit of 1 MiB"),
    ] {
        Scratch::new()
            .write("p.toml", text)
            .run("--profile p.toml")
            .exits(2)
            .says(place)
            .says(cause);
    }
    Scratch::new()
        .run("--profile /dev/zero")
        .exits(2)
        .says("limit of 1 MiB");
}

fn profiles_work_however_they_were_saved() {
    let text =
        "memory_budget = \"4 GB\"\r\n[[target]]\r\nbackend = \"HOST\"\r\nname = \"é\"\r\nrequires = [\"VMM\"]\r\n";
    let marked = format!("\u{FEFF}{text}");
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
    for bytes in [
        text.into(),
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
    ] {
        Scratch::new()
            .write("p.toml", bytes)
            .run("--profile p format::edges")
            .exits(0)
            .says("é::format::edges");
    }
}

fn an_unwritable_report_leaves_the_earlier_one() {
    let scratch = Scratch::new();
    scratch
        .write("file", "")
        .run("format --out file/below")
        .exits(2)
        .says("cannot write");
    scratch.run("format::edges").exits(0);
    let before = (scratch.results(), scratch.junit());
    // A limit on the size of files fails a write half-way, as a full disk does.
    let script = format!(
        "trap '' XFSZ; ulimit -f 1; exec '{}' element",
        env!("CARGO_BIN_EXE_memcts")
    );
    Run::from(
        Command::new("sh")
            .args(["-c", &script])
            .env_remove("NEXTEST")
            .current_dir(scratch.path(""))
            .output()
            .unwrap(),
    )
    .exits(2)
    .says("cannot write");
    assert_eq!((scratch.results(), scratch.junit()), before);
    assert!(
        std::fs::read_dir(scratch.path("reports/latest"))
            .unwrap()
            .all(|entry| !entry.unwrap().file_name().to_string_lossy().starts_with('.'))
    );
}

/// VMM-4, VMM-13, VMM-19
fn the_ladder_follows_the_profile() {
    let scratch = Scratch::new();
    let ladder = "[ladder]\nsizes = ['1m', '3 MiB', '1t']\nchunk = '256k'\nwarmup = 1\nrepeats = 2\n";
    scratch
        .write("p.toml", format!("{HOST}{ladder}"))
        .run("--profile p.toml ladder/")
        .exits(1)
        .says("1 not run");
    let metrics = scratch.case("ladder/3MiB").metrics;
    assert!(
        memcts::case::Ladder::STEPS
            .iter()
            .all(|step| metrics[*step].samples.len() == 2),
        "{metrics:?}"
    );
    scratch
        .write("p.toml", format!("{HOST}{ladder}max_us = {{ create = 0 }}"))
        .run("--profile p.toml ladder/3MiB")
        .exits(1)
        .says("the profile allows 0 us");
}

fn the_full_ladder_copies_every_byte_by_one_path_or_the_other() {
    let scratch = Scratch::new();
    scratch
        .write("p.toml", format!("{HOST}[ladder]\nsizes = ['2m', '16m']\nchunk = '2m'"))
        .run("--profile p.toml --tier full ladder/")
        .exits(0);
    assert_eq!(scratch.case("ladder/2MiB").metrics["device-to-host"].bytes, 2 << 20);
    let metrics = scratch.case("ladder/16MiB").metrics;
    for [pageable, pinned] in [
        ["host-to-device", "pinned-to-device"],
        ["device-to-host", "device-to-pinned"],
    ] {
        assert_eq!(metrics[pageable].bytes + metrics[pinned].bytes, 16 << 20);
        assert!(0 < metrics[pageable].bytes && metrics[pageable].bytes < metrics[pinned].bytes);
    }
}

/// VMM-9
fn a_ladder_of_edges_says_so_and_still_finds_shared_chunks() {
    let scratch = Scratch::new();
    let ladder = "[ladder]\nsizes = ['16m']\nchunk = '1m'\nedges_only = ";
    let run = |target: &str, setting: &str| {
        scratch.write("p.toml", format!("{HOST}{target}{ladder}{setting}"));
        scratch.run("--profile p.toml ladder/")
    };
    let bytes_filled = || scratch.case("ladder/16MiB").metrics["fill-and-check"].bytes;

    run("", "false").exits(0);
    assert_eq!(bytes_filled(), 16 << 20);
    assert!(!scratch.case("ladder/16MiB").observations.contains_key("checked"));

    run("", "true").exits(0).says("only each chunk's edges");
    assert!(bytes_filled() < 1 << 20);
    assert!(scratch.case("ladder/16MiB").observations["checked"].starts_with("only"));

    run("settings = { defect = 'ChunksShareMemory' }\n", "true")
        .exits(1)
        .says("wrong data");
    run("", "'yes'").exits(2).says("p.toml:").says("expected a boolean");
}

fn all_devices_get_targets_of_their_own() {
    let scratch = Scratch::new();
    scratch
        .write("p.toml", format!("{HOST}device = 'all'"))
        .run("--profile p.toml query::residence/device")
        .exits(0);
    assert_eq!(
        scratch
            .results()
            .cases
            .iter()
            .map(|case| case.split_name().0)
            .collect::<Vec<_>>(),
        ["host.0", "host.1"]
    );
}

fn a_vendors_build_has_its_own_case_and_back_end() {
    let scratch = Scratch::for_program(std::env::current_exe().unwrap()).env("VENDOR", "1");
    scratch.write("acme.toml", include_str!("../../examples/acme.toml"));
    for filter in ["acme::manual::blocks_are_aligned", "acme::copy::extent/device"] {
        scratch
            .run(&format!("--profile acme {filter}"))
            .exits(0)
            .says("ACME Heap 9000")
            .says("1 passed");
    }
    // It blocks behind every gate, which is legal.
    scratch
        .run("explore --profile acme --seed 1 --programs 4 --largest 4k --timeout 20")
        .exits(0)
        .says("blocked behind");
}

fn completions_know_the_subcommands_and_flags() {
    let scratch = Scratch::new();
    scratch.write("bash", scratch.run("completions bash").exits(0).stdout);
    for (words, offered) in [("me", "merge"), ("--sha", "--shard"), ("explore --rep", "--replay")] {
        let script = format!(
            ". ./bash; COMP_WORDS=(memcts {words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); \
             _memcts memcts ${{COMP_WORDS[-1]}} ${{COMP_WORDS[-2]}}; echo ${{COMPREPLY[@]}}"
        );
        Run::from(scratch.other_command("bash").args(["-c", &script]).output().unwrap()).says(offered);
    }
    scratch.run("completions zsh").exits(0).says("#compdef memcts");
    scratch.run("completions fish").exits(0).says("complete -c memcts");
}

fn listing_follows_libtest() {
    let scratch = crate::isolation::unruly();
    assert_eq!(
        scratch
            .run("--list --format terse --exact host::bad::last")
            .exits(0)
            .stdout,
        "host::bad::last: test\n"
    );
    assert_eq!(
        scratch.run("--list --format terse --ignored").exits(0).stdout,
        "host::needy::buffers: test\n"
    );
    assert!(!scratch.path("reports").exists());
    let events = scratch.run("--format json first").exits(0).stdout;
    assert!(
        events.lines().count() == 4
            && events
                .lines()
                .all(|line| serde_json::from_str::<serde_json::Value>(line).is_ok())
    );
}
