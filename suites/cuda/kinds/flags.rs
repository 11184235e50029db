//! The flags that make one kind of memory of another.

use memcts::case::{Check, Context, During, Source};
use memcts::driver::Documentation::{Cuda, Hip};
use memcts::driver::{Address, Feature, PinFlags, Span};
use memcts::{StatusClass, ensure_eq, verify};

use crate::driver::gpu::abilities::Ability;
use crate::suites::support::apply;
use crate::suites::support::cuda::{gpu_of, has_raw_calls};
use crate::suites::support::refusals::refused_as;
use crate::suites::support::sizes::KIB;
use crate::suites::support::tracked::protect;
use crate::suites::support::views;

list_cases!(read_only_pages, host_flags_are_kept, unknown_device_flags);

const SIZE: usize = 64 * KIB;

/// Pages that the host itself may only read can be registered as read-only, and copies and kernels then read them.
///
/// Programs register a mapped file of weights in this way. A driver that ignores the flag pins the pages for writing,
/// which the system refuses. HIP says that it ignores the flag.
#[apply(driver_case!)]
#[with(setup)]
#[only_if(has_raw_calls(&setup.device))]
#[case(rules("KND-4"), needs([Feature::Registered, Feature::Device]), only_under(&[Cuda]))]
fn read_only_pages(cx: &Context) -> Check {
    gpu_of(cx)?.require(Ability::ReadOnlyRegistration)?;
    let pinned = cx.device().pinned()?;
    let pages = cx.allocate(Source::Pageable, SIZE)?;
    let address = pages.address();
    let pattern = cx.pattern();
    verify::fill(pages.shared_span(), pattern)?;
    // SAFETY: these are the block's own pages, and nothing writes them again.
    unsafe { protect(address, SIZE, libc::PROT_READ) }?;

    let flags = PinFlags(PinFlags::MAPPED.0 | PinFlags::READ_ONLY.0);
    // SAFETY: the pages outlive their registration.
    unsafe { pinned.register(address, SIZE, flags) }?;
    let read = || {
        // SAFETY: the device only reads the span, and each read is waited for.
        let span = unsafe { Span::on_device(cx.device(), pinned.pinned_device_address(address)?, SIZE) };
        views::check(span, pattern, false)?;
        views::check(span, pattern, true)
    };
    let result = read();
    // SAFETY: no work is left.
    let unregistered = unsafe { pinned.unregister(address) };
    result?;
    unregistered.during("unregistering")
}

/// Pinned memory reports its flags, also those that only HIP has, whichever call it came from.
///
/// Whether it is coherent decides if the host may poll it while a kernel runs.
#[apply(driver_case!)]
#[with(setup)]
#[only_if(has_raw_calls(&setup.device))]
#[case(rules("PIN-1"), needs([Feature::Pinned]), only_under(&[Hip]))]
fn host_flags_are_kept(cx: &Context) -> Check {
    let gpu = gpu_of(cx)?;
    let pinned = cx.device().pinned()?;
    let check = |address, flags| {
        let reported = pinned.pinned_flags(address);
        // SAFETY: nothing has used the block.
        unsafe { pinned.pinned_free(address) }?;
        ensure_eq!(reported?, flags, "the flags of the block");
        Check::Ok(())
    };
    for flags in [PinFlags::COHERENT, PinFlags::NON_COHERENT, PinFlags::NUMA_USER] {
        check(pinned.pinned_allocate(SIZE, flags)?, flags)?;
    }

    let mut address = Address::NULL;
    cu!(gpu, hip_host_alloc(&mut address, SIZE, PinFlags::PORTABLE.0))?;
    check(address, PinFlags::PORTABLE)
}

/// Device memory with a flag that HIP does not define is an invalid value.
#[apply(driver_case!)]
#[with(setup)]
#[only_if(has_raw_calls(&setup.device))]
#[case(rules("STA-1"), needs([Feature::Device]), only_under(&[Hip]))]
fn unknown_device_flags(cx: &Context) -> Check {
    const UNKNOWN: u32 = 1 << 20;
    let gpu = gpu_of(cx)?;
    let mut address = Address::NULL;
    refused_as(cx, StatusClass::InvalidValue, || {
        cu!(gpu, hip_allocate_with_flags(&mut address, SIZE, UNKNOWN))
    })
}
