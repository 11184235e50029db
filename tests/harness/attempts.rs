//! That no attempt's outcome is hidden, and that a failure says what it is.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use memcts::case::{Case, Check, Context, During, Harm, Source, Stop, Suite};
use memcts::results::{Basis, Outcome, Severity, Verdict};

use crate::support::Scratch;

pub fn trials() -> Vec<libtest_mimic::Trial> {
    crate::trials![
        a_crash_among_leftovers_is_flaky,
        a_failure_and_then_a_crash_keeps_both,
        a_known_failure_costs_the_worker_after_a_race,
        an_observed_crash_stays_a_crash,
        a_failure_keeps_its_data_when_words_are_added,
        repeating_gives_a_failure_rate,
        fail_on_sets_what_fails_the_run,
        a_customary_rule_makes_a_driver_incompatible,
    ]
}

pub const SUITE: Suite = Suite::new("attempts", |_| {
    vec![
        case("leaves_something", leave_something),
        case("crashes_among_leftovers", |_| {
            if LITTERED.load(Relaxed) {
                std::process::abort()
            } else {
                Ok(())
            }
        }),
        case("damages/1-thread", |cx| damage_on_threads(cx, 1)),
        case("damages/2-threads", |cx| damage_on_threads(cx, 2)),
        case("notes_damage", |cx| {
            cx.observe("damaged", DAMAGED.load(Relaxed));
            Ok(())
        }),
        case("fails_then_crashes", |_| {
            if turn() == 0 {
                Err(Stop::Fail("at first".into()))
            } else {
                std::process::abort()
            }
        }),
        case("probe_crashes", |_| std::process::abort()).observation(),
        case("unpromised_crash", |_| std::process::abort()).observed_on(&["host"]),
        case("unpromised_answer", |_| Err(Stop::Fail("otherwise".into()))).observed_on(&["host"]),
        case("leaks", leak),
        case("fails_every_fourth_time", |_| {
            if turn() % 4 == 3 {
                Err(Stop::Fail("again".into()))
            } else {
                Ok(())
            }
        }),
        case("crashes_when_misused", crash_when_misused),
        Case::driver("breaks_a_custom", "It behaves.", |_| {
            Err(Stop::Fail("otherwise".into()))
        })
        .rules("STA-2"),
    ]
});

fn case(name: &str, body: fn(&Context) -> Check) -> Case {
    Case::driver(name, "It behaves.", body).rules("TEST-1")
}

static LITTERED: AtomicBool = AtomicBool::new(false);

fn leave_something(cx: &Context) -> Check {
    LITTERED.store(true, Relaxed);
    cx.retire_process_with_suite();
    Ok(())
}

static DAMAGED: AtomicBool = AtomicBool::new(false);

/// The failure shows only once the threads have ended.
fn damage_on_threads(cx: &Context, threads: usize) -> Check {
    cx.on_threads(threads, |_, _| {
        DAMAGED.store(true, Relaxed);
        Ok(())
    })?;
    Err(Stop::breach(Harm::WrongAnswer, "a count is off"))
}

/// How often it has been called before, in any process.
fn turn() -> usize {
    (0..)
        .find(|turn| std::fs::File::create_new(format!("turn-{turn}")).is_ok())
        .unwrap()
}

fn leak(cx: &Context) -> Check {
    cx.allocate(Source::Device, 4096)?.free()?;
    let kept: Check = Err(Stop::breach(Harm::Leak, "it is still there"));
    // A later failure that the case discards must not lend its data to this one.
    let _ = Stop::breach(Harm::Corruption, "discarded");
    kept.during("after the free")
}

fn crash_when_misused(cx: &Context) -> Check {
    cx.begin_misuse();
    std::process::abort()
}

fn scratch() -> Scratch {
    Scratch::for_program(std::env::current_exe().unwrap()).env("ATTEMPTS", "1")
}

fn a_crash_among_leftovers_is_flaky() {
    let scratch = scratch();
    scratch
        .run("leaves_something crashes_among")
        .exits(1)
        .says("among another case's leftovers");
    let case = scratch.case("crashes_among_leftovers");
    assert_eq!((case.outcome, case.verdict), (Outcome::Crash, Verdict::Flaky));
    assert_eq!(case.other_attempts[0].outcome, Outcome::Pass);
}

fn a_known_failure_costs_the_worker_after_a_race() {
    let scratch = scratch();
    scratch.write(
        "p.toml",
        "[[target]]\nbackend = 'host'\n[[expect]]\ncase = '*damages/*'\nharm = 'wrong-answer'\nreason = 'known'",
    );
    for (case, is_worker_kept) in [("damages/1-thread", true), ("damages/2-threads", false)] {
        scratch
            .run(&format!("--profile p.toml --jobs 1 {case} notes_damage"))
            .exits(0);
        assert_eq!(scratch.case(case).verdict, Verdict::Known);
        let seen = scratch.case("notes_damage").observations;
        assert_eq!(seen["damaged"], is_worker_kept.to_string(), "{case}");
    }
}

fn a_failure_and_then_a_crash_keeps_both() {
    let scratch = scratch();
    scratch
        .run("fails_then_crashes")
        .exits(1)
        .says("SIGABRT")
        .says("at first");
    let case = scratch.case("fails_then_crashes");
    assert_eq!(
        (case.outcome, case.severity),
        (Outcome::Crash, Some(Severity::Critical))
    );
    assert_eq!(case.other_attempts[0].outcome, Outcome::Fail);
}

fn an_observed_crash_stays_a_crash() {
    let scratch = scratch();
    scratch.run("probe_crashes unpromised").exits(1).says("only observed");
    for (name, outcome, verdict) in [
        ("probe_crashes", Outcome::Crash, Verdict::Skip),
        ("unpromised_crash", Outcome::Crash, Verdict::Fail),
        ("unpromised_answer", Outcome::Fail, Verdict::Skip),
    ] {
        let case = scratch.case(name);
        assert_eq!(
            (case.outcome, case.verdict, case.basis),
            (outcome, verdict, Some(Basis::Open)),
            "{name}"
        );
    }
    scratch.run("probe_crashes unpromised_answer").exits(0);
}

fn a_failure_keeps_its_data_when_words_are_added() {
    let scratch = scratch();
    scratch.run("leaks").exits(1).says("MAJOR leak: ");
    let case = scratch.case("leaks");
    assert_eq!(
        (case.harm, case.misuse, case.severity),
        (Some(Harm::Leak), Some(false), Some(Severity::Major))
    );
    assert_eq!(case.call.as_deref(), Some("device_free"));
    assert!(case.source.starts_with("tests/harness/attempts.rs:"), "{}", case.source);
}

fn repeating_gives_a_failure_rate() {
    let scratch = scratch();
    scratch
        .run("every_fourth --repeat 8")
        .exits(1)
        .says("failed 2 of 8 runs, 25 %");
    assert_eq!(scratch.case("every_fourth_time").verdict, Verdict::Flaky);
    scratch.run("every_fourth --repeat 0").exits(2);
}

fn fail_on_sets_what_fails_the_run() {
    let scratch = scratch();
    for (case, mildest_that_passes) in [("crashes_when_misused", "major"), ("leaks", "critical")] {
        scratch.run(case).exits(1);
        scratch
            .run(&format!("{case} --fail-on {mildest_that_passes}"))
            .exits(0)
            .says("1 unexpected below --fail-on");
        assert_eq!(scratch.case(case).verdict, Verdict::Fail);
    }
    scratch.run("leaks --fail-on major").exits(1);
    scratch.run("unpromised_crash --fail-on critical").exits(1);
}

fn a_customary_rule_makes_a_driver_incompatible() {
    let run = scratch().run("breaks_a_custom").exits(1).says("FAILED, incompatible");
    assert!(!run.stdout.contains("non-conformant"));
    scratch().run("leaks").exits(1).says("non-conformant");
}
