//! Making an illegal call of CUDA or HIP, and judging its answer.

use std::mem::ManuallyDrop;

use memcts::case::{Check, Context, Stop};
use memcts::driver::last_call;
use memcts::{DriverError, Error, Result, StatusClass};

use crate::case::Failure;

/// Fails unless the illegal `call` is refused, with any status.
pub fn refused<T>(cx: &Context, call: impl FnOnce() -> Result<T>) -> Check {
    check_refusal(cx, "an error", |_| true, call)
}

/// Fails unless the illegal `call` is refused with a status of this class.
pub fn refused_as<T>(cx: &Context, class: StatusClass, call: impl FnOnce() -> Result<T>) -> Check {
    check_refusal(cx, &format!("{class:?}"), |error| error.class == class, call)
}

/// Fails unless the illegal `call` is refused with this status, which CUDA and HIP number alike.
pub fn refused_with<T>(cx: &Context, status: i32, call: impl FnOnce() -> Result<T>) -> Check {
    check_refusal(cx, &format!("status {status}"), |error| error.code == status, call)
}

/// Fails unless the illegal `call` is refused with one of the statuses that put the refusal down to a capture.
pub fn refused_for_capture<T>(cx: &Context, call: impl FnOnce() -> Result<T>) -> Check {
    check_refusal(cx, "a status of stream capture", is_of_capture, call)
}

pub fn is_of_capture(error: &DriverError) -> bool {
    (900..=908).contains(&error.code)
}

fn check_refusal<T>(
    cx: &Context,
    expected: &str,
    is_expected: impl Fn(&DriverError) -> bool,
    call: impl FnOnce() -> Result<T>,
) -> Check {
    cx.begin_misuse();
    // What a driver wrongly creates may be a wild handle, so it is never destroyed.
    let answer = call().map(ManuallyDrop::new);
    let evidence = match &answer {
        Ok(_) => {
            cx.retire_process();
            format!("{} succeeded; expected {expected}", last_call())
        }
        Err(Error::Driver(error)) if is_expected(error) => {
            cx.observe("status", &error.name);
            return Ok(());
        }
        Err(Error::Unavailable(reason)) => return Err(Stop::Unsupported(reason.clone())),
        Err(error) => format!("expected {expected}: {error}"),
    };
    Err(Failure::of_wrong_refusal(&answer).stop(evidence))
}
