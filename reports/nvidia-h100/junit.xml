<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="memcts nvidia" tests="1483" failures="0" errors="0" time="22.030">
 <testsuite name="cuda::accounting" tests="6" failures="0" errors="0" time="0.384" skipped="0" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::accounting::free_is_within_total" classname="cuda::accounting" time="0.000"/>
  <testcase name="cuda::accounting::free_follows_use/device" classname="cuda::accounting" time="0.000"/>
  <testcase name="cuda::accounting::free_follows_use/pool" classname="cuda::accounting" time="0.002"/>
  <testcase name="cuda::accounting::free_follows_use/vmm" classname="cuda::accounting" time="0.001"/>
  <testcase name="cuda::accounting::threads_leave_it_as_it_was" classname="cuda::accounting" time="0.145"/>
  <testcase name="cuda::accounting::other_processes_count" classname="cuda::accounting" time="0.236"/>
 </testsuite>
 <testsuite name="cuda::allocator" tests="13" failures="0" errors="0" time="0.016" skipped="0" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::allocator::round_trip/device" classname="cuda::allocator" time="0.000"/>
  <testcase name="cuda::allocator::refuses_bad_releases/device" classname="cuda::allocator" time="0.000"/>
  <testcase name="cuda::allocator::round_trip/pinned" classname="cuda::allocator" time="0.003"/>
  <testcase name="cuda::allocator::refuses_bad_releases/pinned" classname="cuda::allocator" time="0.002"/>
  <testcase name="cuda::allocator::round_trip/managed" classname="cuda::allocator" time="0.000"/>
  <testcase name="cuda::allocator::refuses_bad_releases/managed" classname="cuda::allocator" time="0.000"/>
  <testcase name="cuda::allocator::round_trip/host" classname="cuda::allocator" time="0.000"/>
  <testcase name="cuda::allocator::refuses_bad_releases/host" classname="cuda::allocator" time="0.000"/>
  <testcase name="cuda::allocator::round_trip/stream-ordered" classname="cuda::allocator" time="0.010"/>
  <testcase name="cuda::allocator::refuses_bad_releases/stream-ordered" classname="cuda::allocator" time="0.000"/>
  <testcase name="cuda::allocator::copies_share_the_stream" classname="cuda::allocator" time="0.000"/>
  <testcase name="cuda::allocator::primary_pool_is_one_and_keeps_memory" classname="cuda::allocator" time="0.001"/>
  <testcase name="cuda::allocator::exhaustion_is_an_error" classname="cuda::allocator" time="0.000"/>
 </testsuite>
 <testsuite name="cuda::arena" tests="4" failures="0" errors="0" time="0.288" skipped="0" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::arena::keeps_its_address" classname="cuda::arena" time="0.001"/>
  <testcase name="cuda::arena::several_grow_shrink_and_suspend" classname="cuda::arena" time="0.195"/>
  <testcase name="cuda::arena::grows_under_queued_work" classname="cuda::arena" time="0.004"/>
  <testcase name="cuda::arena::one_to_a_thread" classname="cuda::arena" time="0.088"/>
 </testsuite>
 <testsuite name="cuda::buffer" tests="7" failures="0" errors="0" time="0.005" skipped="0" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::buffer::device_sequence" classname="cuda::buffer" time="0.000"/>
  <testcase name="cuda::buffer::growth_frees_first" classname="cuda::buffer" time="0.000"/>
  <testcase name="cuda::buffer::failed_growth_leaves_it_empty" classname="cuda::buffer" time="0.000"/>
  <testcase name="cuda::buffer::wrapper_owns_nothing" classname="cuda::buffer" time="0.000"/>
  <testcase name="cuda::buffer::sequence/host" classname="cuda::buffer" time="0.000"/>
  <testcase name="cuda::buffer::sequence/pinned" classname="cuda::buffer" time="0.004"/>
  <testcase name="cuda::buffer::sequence/managed" classname="cuda::buffer" time="0.000"/>
 </testsuite>
 <testsuite name="cuda::coherence" tests="34" failures="0" errors="0" time="0.052" skipped="10" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::coherence::views_agree/device" classname="cuda::coherence" time="0.001"/>
  <testcase name="cuda::coherence::views_agree/pinned" classname="cuda::coherence" time="0.003"/>
  <testcase name="cuda::coherence::views_agree/registered" classname="cuda::coherence" time="0.001"/>
  <testcase name="cuda::coherence::views_agree/managed" classname="cuda::coherence" time="0.008"/>
  <testcase name="cuda::coherence::views_agree/pool" classname="cuda::coherence" time="0.001"/>
  <testcase name="cuda::coherence::views_agree/vmm" classname="cuda::coherence" time="0.001"/>
  <testcase name="cuda::coherence::views_agree/svm-coarse" classname="cuda::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm">unsupported: the device lacks svm</skipped>
  </testcase>
  <testcase name="cuda::coherence::views_agree/svm-fine" classname="cuda::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="cuda::coherence::views_agree/svm-system" classname="cuda::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-system">unsupported: the device lacks svm-system</skipped>
  </testcase>
  <testcase name="cuda::coherence::kernel_offsets/device" classname="cuda::coherence" time="0.002"/>
  <testcase name="cuda::coherence::kernel_offsets/pinned" classname="cuda::coherence" time="0.003"/>
  <testcase name="cuda::coherence::kernel_offsets/registered" classname="cuda::coherence" time="0.001"/>
  <testcase name="cuda::coherence::kernel_offsets/managed" classname="cuda::coherence" time="0.009"/>
  <testcase name="cuda::coherence::kernel_offsets/pool" classname="cuda::coherence" time="0.002"/>
  <testcase name="cuda::coherence::kernel_offsets/vmm" classname="cuda::coherence" time="0.002"/>
  <testcase name="cuda::coherence::kernel_offsets/svm-coarse" classname="cuda::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm">unsupported: the device lacks svm</skipped>
  </testcase>
  <testcase name="cuda::coherence::kernel_offsets/svm-fine" classname="cuda::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="cuda::coherence::kernel_offsets/svm-system" classname="cuda::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-system">unsupported: the device lacks svm-system</skipped>
  </testcase>
  <testcase name="cuda::coherence::repeated_write/device" classname="cuda::coherence" time="0.001"/>
  <testcase name="cuda::coherence::repeated_write/pinned" classname="cuda::coherence" time="0.002"/>
  <testcase name="cuda::coherence::repeated_write/registered" classname="cuda::coherence" time="0.001"/>
  <testcase name="cuda::coherence::repeated_write/managed" classname="cuda::coherence" time="0.006"/>
  <testcase name="cuda::coherence::repeated_write/pool" classname="cuda::coherence" time="0.001"/>
  <testcase name="cuda::coherence::repeated_write/vmm" classname="cuda::coherence" time="0.001"/>
  <testcase name="cuda::coherence::repeated_write/svm-coarse" classname="cuda::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm">unsupported: the device lacks svm</skipped>
  </testcase>
  <testcase name="cuda::coherence::repeated_write/svm-fine" classname="cuda::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="cuda::coherence::polled_word/device" classname="cuda::coherence" time="0.001"/>
  <testcase name="cuda::coherence::polled_word/pinned" classname="cuda::coherence" time="0.002"/>
  <testcase name="cuda::coherence::polled_word/registered" classname="cuda::coherence" time="0.000"/>
  <testcase name="cuda::coherence::polled_word/managed" classname="cuda::coherence" time="0.001"/>
  <testcase name="cuda::coherence::polled_word/pool" classname="cuda::coherence" time="0.001"/>
  <testcase name="cuda::coherence::polled_word/vmm" classname="cuda::coherence" time="0.001"/>
  <testcase name="cuda::coherence::polled_word/svm-coarse" classname="cuda::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm">unsupported: the device lacks svm</skipped>
  </testcase>
  <testcase name="cuda::coherence::polled_word/svm-fine" classname="cuda::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
 </testsuite>
 <testsuite name="cuda::copy" tests="30" failures="0" errors="0" time="0.769" skipped="8" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::copy::extent/device" classname="cuda::copy" time="0.020"/>
  <testcase name="cuda::copy::extent/pinned" classname="cuda::copy" time="0.009"/>
  <testcase name="cuda::copy::extent/registered" classname="cuda::copy" time="0.009"/>
  <testcase name="cuda::copy::extent/managed" classname="cuda::copy" time="0.047"/>
  <testcase name="cuda::copy::extent/pool" classname="cuda::copy" time="0.019"/>
  <testcase name="cuda::copy::extent/vmm" classname="cuda::copy" time="0.020"/>
  <testcase name="cuda::copy::extent/svm-coarse" classname="cuda::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm">unsupported: the device lacks svm</skipped>
  </testcase>
  <testcase name="cuda::copy::extent/svm-fine" classname="cuda::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="cuda::copy::extent/svm-system" classname="cuda::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-system">unsupported: the device lacks svm-system</skipped>
  </testcase>
  <testcase name="cuda::copy::extent/pageable" classname="cuda::copy" time="0.009"/>
  <testcase name="cuda::copy::large/device" classname="cuda::copy" time="0.301"/>
  <testcase name="cuda::copy::large/pinned" classname="cuda::copy" time="0.033"/>
  <testcase name="cuda::copy::large/registered" classname="cuda::copy" time="0.031"/>
  <testcase name="cuda::copy::large/managed" classname="cuda::copy" time="0.049"/>
  <testcase name="cuda::copy::large/pool" classname="cuda::copy" time="0.035"/>
  <testcase name="cuda::copy::large/vmm" classname="cuda::copy" time="0.035"/>
  <testcase name="cuda::copy::large/svm-coarse" classname="cuda::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm">unsupported: the device lacks svm</skipped>
  </testcase>
  <testcase name="cuda::copy::large/svm-fine" classname="cuda::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="cuda::copy::large/svm-system" classname="cuda::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-system">unsupported: the device lacks svm-system</skipped>
  </testcase>
  <testcase name="cuda::copy::large/pageable" classname="cuda::copy" time="0.033"/>
  <testcase name="cuda::copy::within_one_block/device" classname="cuda::copy" time="0.000"/>
  <testcase name="cuda::copy::within_one_block/pinned" classname="cuda::copy" time="0.002"/>
  <testcase name="cuda::copy::within_one_block/registered" classname="cuda::copy" time="0.000"/>
  <testcase name="cuda::copy::within_one_block/managed" classname="cuda::copy" time="0.002"/>
  <testcase name="cuda::copy::within_one_block/pool" classname="cuda::copy" time="0.001"/>
  <testcase name="cuda::copy::within_one_block/vmm" classname="cuda::copy" time="0.000"/>
  <testcase name="cuda::copy::within_one_block/svm-coarse" classname="cuda::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm">unsupported: the device lacks svm</skipped>
  </testcase>
  <testcase name="cuda::copy::within_one_block/svm-fine" classname="cuda::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="cuda::copy::ends_at_a_page" classname="cuda::copy" time="0.001"/>
  <testcase name="cuda::copy::bandwidth" classname="cuda::copy" time="0.112">
   <system-out>device-to-device/16MiB: 30 us
device-to-device/1MiB: 14 us
device-to-device/256KiB: 21 us
device-to-device/4MiB: 18 us
device-to-pageable/16MiB: 1852 us
device-to-pageable/1MiB: 148 us
device-to-pageable/256KiB: 49 us
device-to-pageable/4MiB: 493 us
device-to-pinned/16MiB: 376 us
device-to-pinned/1MiB: 30 us
device-to-pinned/256KiB: 13 us
device-to-pinned/4MiB: 99 us
pageable-to-device/16MiB: 2537 us
pageable-to-device/1MiB: 190 us
pageable-to-device/256KiB: 69 us
pageable-to-device/4MiB: 622 us
pinned-to-device/16MiB: 433 us
pinned-to-device/1MiB: 34 us
pinned-to-device/256KiB: 16 us
pinned-to-device/4MiB: 111 us
</system-out>
  </testcase>
 </testsuite>
 <testsuite name="cuda::counters" tests="5" failures="0" errors="0" time="0.006" skipped="0" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::counters::start_at_zero" classname="cuda::counters" time="0.000"/>
  <testcase name="cuda::counters::follow_each_change" classname="cuda::counters" time="0.000"/>
  <testcase name="cuda::counters::never_wrap" classname="cuda::counters" time="0.000"/>
  <testcase name="cuda::counters::lose_nothing_across_threads" classname="cuda::counters" time="0.006"/>
  <testcase name="cuda::counters::summary_shows_every_kind" classname="cuda::counters" time="0.000"/>
 </testsuite>
 <testsuite name="cuda::devices" tests="5" failures="0" errors="0" time="0.012" skipped="3" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::devices::copy_between_devices" classname="cuda::devices" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks second-device">unsupported: the device lacks second-device</skipped>
  </testcase>
  <testcase name="cuda::devices::no_current_device" classname="cuda::devices" time="0.001">
   <system-out>a free with no current device succeeds: true
</system-out>
  </testcase>
  <testcase name="cuda::devices::pool_with_no_current_device" classname="cuda::devices" time="0.011">
   <system-out>a free with no current device succeeds: true
a trim with no current device succeeds: true
</system-out>
  </testcase>
  <testcase name="cuda::devices::owner_pays/device" classname="cuda::devices" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks second-device">unsupported: the device lacks second-device</skipped>
  </testcase>
  <testcase name="cuda::devices::owner_pays/pool" classname="cuda::devices" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks second-device">unsupported: the device lacks second-device</skipped>
  </testcase>
 </testsuite>
 <testsuite name="cuda::element" tests="15" failures="0" errors="0" time="0.000" skipped="0" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::element::round_trip/bool" classname="cuda::element" time="0.000"/>
  <testcase name="cuda::element::round_trip/bool-pointer" classname="cuda::element" time="0.000"/>
  <testcase name="cuda::element::round_trip/i8" classname="cuda::element" time="0.000"/>
  <testcase name="cuda::element::round_trip/i8-pointer" classname="cuda::element" time="0.000"/>
  <testcase name="cuda::element::round_trip/u8" classname="cuda::element" time="0.000"/>
  <testcase name="cuda::element::round_trip/u8-pointer" classname="cuda::element" time="0.000"/>
  <testcase name="cuda::element::round_trip/i32" classname="cuda::element" time="0.000"/>
  <testcase name="cuda::element::round_trip/i32-pointer" classname="cuda::element" time="0.000"/>
  <testcase name="cuda::element::round_trip/u32" classname="cuda::element" time="0.000"/>
  <testcase name="cuda::element::round_trip/u32-pointer" classname="cuda::element" time="0.000"/>
  <testcase name="cuda::element::round_trip/i64" classname="cuda::element" time="0.000"/>
  <testcase name="cuda::element::round_trip/i64-pointer" classname="cuda::element" time="0.000"/>
  <testcase name="cuda::element::round_trip/u64" classname="cuda::element" time="0.000"/>
  <testcase name="cuda::element::round_trip/u64-pointer" classname="cuda::element" time="0.000"/>
  <testcase name="cuda::element::access_needs_the_same_storage" classname="cuda::element" time="0.000"/>
 </testsuite>
 <testsuite name="cuda::explore" tests="1" failures="0" errors="0" time="0.312" skipped="0" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::explore::programs/few" classname="cuda::explore" time="0.312">
   <system-out>`memcts explore --seed 516388 --largest 262144` with this profile runs these programs, and shrinks one that fails
</system-out>
  </testcase>
 </testsuite>
 <testsuite name="cuda::fill" tests="18" failures="0" errors="0" time="0.136" skipped="5" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::fill::extent/device" classname="cuda::fill" time="0.008"/>
  <testcase name="cuda::fill::extent/pinned" classname="cuda::fill" time="0.007"/>
  <testcase name="cuda::fill::extent/registered" classname="cuda::fill" time="0.005"/>
  <testcase name="cuda::fill::extent/managed" classname="cuda::fill" time="0.034"/>
  <testcase name="cuda::fill::extent/pool" classname="cuda::fill" time="0.008"/>
  <testcase name="cuda::fill::extent/vmm" classname="cuda::fill" time="0.008"/>
  <testcase name="cuda::fill::extent/svm-coarse" classname="cuda::fill" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm">unsupported: the device lacks svm</skipped>
  </testcase>
  <testcase name="cuda::fill::extent/svm-fine" classname="cuda::fill" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="cuda::fill::extent/svm-system" classname="cuda::fill" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-system">unsupported: the device lacks svm-system</skipped>
  </testcase>
  <testcase name="cuda::fill::whole_pages/device" classname="cuda::fill" time="0.010"/>
  <testcase name="cuda::fill::whole_pages/pinned" classname="cuda::fill" time="0.011"/>
  <testcase name="cuda::fill::whole_pages/registered" classname="cuda::fill" time="0.010"/>
  <testcase name="cuda::fill::whole_pages/managed" classname="cuda::fill" time="0.016"/>
  <testcase name="cuda::fill::whole_pages/pool" classname="cuda::fill" time="0.010"/>
  <testcase name="cuda::fill::whole_pages/vmm" classname="cuda::fill" time="0.009"/>
  <testcase name="cuda::fill::whole_pages/svm-coarse" classname="cuda::fill" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm">unsupported: the device lacks svm</skipped>
  </testcase>
  <testcase name="cuda::fill::whole_pages/svm-fine" classname="cuda::fill" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="cuda::fill::value_is_read_once" classname="cuda::fill" time="0.000"/>
 </testsuite>
 <testsuite name="cuda::format" tests="3" failures="0" errors="0" time="0.000" skipped="0" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::format::unsigned" classname="cuda::format" time="0.000"/>
  <testcase name="cuda::format::negative" classname="cuda::format" time="0.000"/>
  <testcase name="cuda::format::edges" classname="cuda::format" time="0.000"/>
 </testsuite>
 <testsuite name="cuda::hostmem" tests="7" failures="0" errors="0" time="0.021" skipped="0" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::hostmem::flags_are_kept" classname="cuda::hostmem" time="0.010"/>
  <testcase name="cuda::hostmem::registration_follows_the_pages" classname="cuda::hostmem" time="0.007"/>
  <testcase name="cuda::hostmem::second_registration_is_refused" classname="cuda::hostmem" time="0.000"/>
  <testcase name="cuda::hostmem::refusal_keeps_the_registration" classname="cuda::hostmem" time="0.000"/>
  <testcase name="cuda::hostmem::device_address_reaches_the_range" classname="cuda::hostmem" time="0.001"/>
  <testcase name="cuda::hostmem::device_address/pinned" classname="cuda::hostmem" time="0.002"/>
  <testcase name="cuda::hostmem::device_address/registered" classname="cuda::hostmem" time="0.000"/>
 </testsuite>
 <testsuite name="cuda::ipc" tests="4" failures="0" errors="0" time="0.651" skipped="0" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::ipc::shares_memory" classname="cuda::ipc" time="0.216"/>
  <testcase name="cuda::ipc::opens_are_counted" classname="cuda::ipc" time="0.216"/>
  <testcase name="cuda::ipc::handles_are_unique" classname="cuda::ipc" time="0.001"/>
  <testcase name="cuda::ipc::reopening_reaches_the_new_block" classname="cuda::ipc" time="0.219"/>
 </testsuite>
 <testsuite name="cuda::leak" tests="22" failures="0" errors="0" time="0.547" skipped="6" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::leak::queued_svm_free" classname="cuda::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm">unsupported: the device lacks svm</skipped>
  </testcase>
  <testcase name="cuda::leak::reservations" classname="cuda::leak" time="0.000"/>
  <testcase name="cuda::leak::unmapped_runs" classname="cuda::leak" time="0.007"/>
  <testcase name="cuda::leak::exported_chunks" classname="cuda::leak" time="0.020"/>
  <testcase name="cuda::leak::with_a_stalled_stream" classname="cuda::leak" time="0.005"/>
  <testcase name="cuda::leak::large_blocks/device" classname="cuda::leak" time="0.006"/>
  <testcase name="cuda::leak::large_blocks/pinned" classname="cuda::leak" time="0.052"/>
  <testcase name="cuda::leak::large_blocks/managed" classname="cuda::leak" time="0.007"/>
  <testcase name="cuda::leak::large_blocks/pool" classname="cuda::leak" time="0.007"/>
  <testcase name="cuda::leak::large_blocks/vmm" classname="cuda::leak" time="0.006"/>
  <testcase name="cuda::leak::large_blocks/svm-coarse" classname="cuda::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm">unsupported: the device lacks svm</skipped>
  </testcase>
  <testcase name="cuda::leak::large_blocks/svm-fine" classname="cuda::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="cuda::leak::small_blocks/device" classname="cuda::leak" time="0.013"/>
  <testcase name="cuda::leak::small_blocks/pinned" classname="cuda::leak" time="0.231"/>
  <testcase name="cuda::leak::small_blocks/managed" classname="cuda::leak" time="0.049"/>
  <testcase name="cuda::leak::small_blocks/pool" classname="cuda::leak" time="0.037"/>
  <testcase name="cuda::leak::small_blocks/svm-coarse" classname="cuda::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm">unsupported: the device lacks svm</skipped>
  </testcase>
  <testcase name="cuda::leak::small_blocks/svm-fine" classname="cuda::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="cuda::leak::destroyed_pools/after-the-free" classname="cuda::leak" time="0.005"/>
  <testcase name="cuda::leak::destroyed_pools/in-either-order" classname="cuda::leak" time="0.080">
   <skipped type="known" message="known deviation: destroying pools, by turns before and after their last free is complete, crashes">known deviation: destroying pools, by turns before and after their last free is complete, crashes
seen:   the process was killed by SIGFPE (8)
rule:   A destroyed pool gives its memory back once its last allocation is freed. (MEM-3, SOP-5, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact cuda::leak::destroyed_pools/in-either-order</skipped>
  </testcase>
  <testcase name="cuda::leak::vmm_teardown/unmap-first" classname="cuda::leak" time="0.016"/>
  <testcase name="cuda::leak::vmm_teardown/release-first" classname="cuda::leak" time="0.006"/>
 </testsuite>
 <testsuite name="cuda::limit" tests="10" failures="0" errors="0" time="1.448" skipped="0" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::limit::offsets/device/2GiB" classname="cuda::limit" time="0.003"/>
  <testcase name="cuda::limit::offsets/device/4GiB" classname="cuda::limit" time="0.004"/>
  <testcase name="cuda::limit::offsets/pinned/2GiB" classname="cuda::limit" time="1.332"/>
  <testcase name="cuda::limit::offsets/pool/2GiB" classname="cuda::limit" time="0.017"/>
  <testcase name="cuda::limit::offsets/pool/4GiB" classname="cuda::limit" time="0.014"/>
  <testcase name="cuda::limit::offsets/vmm/2GiB" classname="cuda::limit" time="0.002"/>
  <testcase name="cuda::limit::offsets/vmm/4GiB" classname="cuda::limit" time="0.003"/>
  <testcase name="cuda::limit::lengths/device" classname="cuda::limit" time="0.014"/>
  <testcase name="cuda::limit::lengths/pool" classname="cuda::limit" time="0.045"/>
  <testcase name="cuda::limit::lengths/vmm" classname="cuda::limit" time="0.015"/>
 </testsuite>
 <testsuite name="cuda::managed" tests="3" failures="0" errors="0" time="0.088" skipped="0" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::managed::prefetch_keeps_data" classname="cuda::managed" time="0.087"/>
  <testcase name="cuda::managed::advice_covers_its_range" classname="cuda::managed" time="0.001"/>
  <testcase name="cuda::managed::recycled_address_has_no_advice" classname="cuda::managed" time="0.000"/>
 </testsuite>
 <testsuite name="cuda::memory" tests="22" failures="0" errors="0" time="0.425" skipped="6" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::memory::blocks_are_distinct/device" classname="cuda::memory" time="0.006"/>
  <testcase name="cuda::memory::blocks_are_distinct/pinned" classname="cuda::memory" time="0.005"/>
  <testcase name="cuda::memory::blocks_are_distinct/registered" classname="cuda::memory" time="0.010"/>
  <testcase name="cuda::memory::blocks_are_distinct/managed" classname="cuda::memory" time="0.004"/>
  <testcase name="cuda::memory::blocks_are_distinct/pool" classname="cuda::memory" time="0.004"/>
  <testcase name="cuda::memory::blocks_are_distinct/vmm" classname="cuda::memory" time="0.012"/>
  <testcase name="cuda::memory::blocks_are_distinct/svm-coarse" classname="cuda::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm">unsupported: the device lacks svm</skipped>
  </testcase>
  <testcase name="cuda::memory::blocks_are_distinct/svm-fine" classname="cuda::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="cuda::memory::many_live_blocks/device" classname="cuda::memory" time="0.170">
   <system-out>blocks: 4200 count
</system-out>
  </testcase>
  <testcase name="cuda::memory::many_live_blocks/pinned" classname="cuda::memory" time="0.043">
   <system-out>blocks: 4200 count
</system-out>
  </testcase>
  <testcase name="cuda::memory::many_live_blocks/registered" classname="cuda::memory" time="0.026">
   <system-out>blocks: 270 count
</system-out>
  </testcase>
  <testcase name="cuda::memory::many_live_blocks/managed" classname="cuda::memory" time="0.060">
   <system-out>blocks: 4200 count
</system-out>
  </testcase>
  <testcase name="cuda::memory::many_live_blocks/pool" classname="cuda::memory" time="0.016">
   <system-out>blocks: 4200 count
</system-out>
  </testcase>
  <testcase name="cuda::memory::many_live_blocks/vmm" classname="cuda::memory" time="0.025">
   <system-out>blocks: 270 count
</system-out>
  </testcase>
  <testcase name="cuda::memory::many_live_blocks/svm-coarse" classname="cuda::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm">unsupported: the device lacks svm</skipped>
  </testcase>
  <testcase name="cuda::memory::many_live_blocks/svm-fine" classname="cuda::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="cuda::memory::recovers_from_a_refusal/device" classname="cuda::memory" time="0.020"/>
  <testcase name="cuda::memory::recovers_from_a_refusal/pinned" classname="cuda::memory" time="0.003"/>
  <testcase name="cuda::memory::recovers_from_a_refusal/pool" classname="cuda::memory" time="0.003"/>
  <testcase name="cuda::memory::recovers_from_a_refusal/vmm" classname="cuda::memory" time="0.016"/>
  <testcase name="cuda::memory::recovers_from_a_refusal/svm-coarse" classname="cuda::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm">unsupported: the device lacks svm</skipped>
  </testcase>
  <testcase name="cuda::memory::recovers_from_a_refusal/svm-fine" classname="cuda::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
 </testsuite>
 <testsuite name="cuda::mempool" tests="21" failures="0" errors="0" time="0.115" skipped="1" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::mempool::statistics" classname="cuda::mempool" time="0.002"/>
  <testcase name="cuda::mempool::threshold" classname="cuda::mempool" time="0.002"/>
  <testcase name="cuda::mempool::trim" classname="cuda::mempool" time="0.002"/>
  <testcase name="cuda::mempool::current_pool" classname="cuda::mempool" time="0.001"/>
  <testcase name="cuda::mempool::recycled_pool_has_defaults" classname="cuda::mempool" time="0.001"/>
  <testcase name="cuda::mempool::destroy_keeps_live_blocks" classname="cuda::mempool" time="0.001"/>
  <testcase name="cuda::mempool::plain_free" classname="cuda::mempool" time="0.012">
   <skipped type="known" message="known deviation: cuMemFree of pool memory frees it but never lowers the pool&apos;s used bytes">known deviation: cuMemFree of pool memory frees it but never lowers the pool&apos;s used bytes
seen:   used bytes after the plain free: expected 0, found 1048576
rule:   The plain free call takes pool memory back. (SOP-8, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact cuda::mempool::plain_free</skipped>
  </testcase>
  <testcase name="cuda::mempool::passed_between_streams" classname="cuda::mempool" time="0.008"/>
  <testcase name="cuda::mempool::pending_free_outlives_its_stream" classname="cuda::mempool" time="0.002"/>
  <testcase name="cuda::mempool::pending_free/all-policies" classname="cuda::mempool" time="0.013"/>
  <testcase name="cuda::mempool::pending_free/follow-events" classname="cuda::mempool" time="0.013"/>
  <testcase name="cuda::mempool::pending_free/opportunistic" classname="cuda::mempool" time="0.013"/>
  <testcase name="cuda::mempool::pending_free/internal-dependencies" classname="cuda::mempool" time="0.014"/>
  <testcase name="cuda::mempool::pending_free/no-policy" classname="cuda::mempool" time="0.013"/>
  <testcase name="cuda::mempool::pending_free_survives/trim" classname="cuda::mempool" time="0.001"/>
  <testcase name="cuda::mempool::pending_free_survives/threshold" classname="cuda::mempool" time="0.001"/>
  <testcase name="cuda::mempool::pending_free_survives/destroy" classname="cuda::mempool" time="0.001"/>
  <testcase name="cuda::mempool::many_pending_frees" classname="cuda::mempool" time="0.009"/>
  <testcase name="cuda::mempool::much_reused_block" classname="cuda::mempool" time="0.001"/>
  <testcase name="cuda::mempool::many_pools" classname="cuda::mempool" time="0.003"/>
  <testcase name="cuda::mempool::reused_block_has_a_new_identity" classname="cuda::mempool" time="0.001"/>
 </testsuite>
 <testsuite name="cuda::order" tests="57" failures="0" errors="0" time="1.290" skipped="5" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::order::within_a_stream/copy" classname="cuda::order" time="0.036"/>
  <testcase name="cuda::order::within_a_stream/upload" classname="cuda::order" time="0.045"/>
  <testcase name="cuda::order::within_a_stream/download" classname="cuda::order" time="0.044"/>
  <testcase name="cuda::order::within_a_stream/fill" classname="cuda::order" time="0.035"/>
  <testcase name="cuda::order::within_a_stream/kernel" classname="cuda::order" time="0.014"/>
  <testcase name="cuda::order::within_a_stream/copy2d" classname="cuda::order" time="0.014"/>
  <testcase name="cuda::order::within_a_stream/copy3d" classname="cuda::order" time="0.014"/>
  <testcase name="cuda::order::within_a_stream/fill2d" classname="cuda::order" time="0.014"/>
  <testcase name="cuda::order::across_streams/copy" classname="cuda::order" time="0.005"/>
  <testcase name="cuda::order::across_streams/upload" classname="cuda::order" time="0.008"/>
  <testcase name="cuda::order::across_streams/download" classname="cuda::order" time="0.007"/>
  <testcase name="cuda::order::across_streams/fill" classname="cuda::order" time="0.005"/>
  <testcase name="cuda::order::across_streams/kernel" classname="cuda::order" time="0.005"/>
  <testcase name="cuda::order::across_streams/copy2d" classname="cuda::order" time="0.005"/>
  <testcase name="cuda::order::across_streams/copy3d" classname="cuda::order" time="0.005"/>
  <testcase name="cuda::order::across_streams/fill2d" classname="cuda::order" time="0.005"/>
  <testcase name="cuda::order::in_any_memory/device" classname="cuda::order" time="0.010"/>
  <testcase name="cuda::order::in_any_memory/pinned" classname="cuda::order" time="0.011"/>
  <testcase name="cuda::order::in_any_memory/registered" classname="cuda::order" time="0.009"/>
  <testcase name="cuda::order::in_any_memory/managed" classname="cuda::order" time="0.011"/>
  <testcase name="cuda::order::in_any_memory/pool" classname="cuda::order" time="0.010"/>
  <testcase name="cuda::order::in_any_memory/vmm" classname="cuda::order" time="0.009"/>
  <testcase name="cuda::order::in_any_memory/svm-coarse" classname="cuda::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm">unsupported: the device lacks svm</skipped>
  </testcase>
  <testcase name="cuda::order::in_any_memory/svm-fine" classname="cuda::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="cuda::order::long_queue" classname="cuda::order" time="0.079"/>
  <testcase name="cuda::order::shrinking_ranges" classname="cuda::order" time="0.000"/>
  <testcase name="cuda::order::query_event" classname="cuda::order" time="0.005"/>
  <testcase name="cuda::order::long_copy_ends_first" classname="cuda::order" time="0.026"/>
  <testcase name="cuda::order::destroy_finishes_the_work" classname="cuda::order" time="0.001"/>
  <testcase name="cuda::order::wait_covers_the_work/stream" classname="cuda::order" time="0.034"/>
  <testcase name="cuda::order::wait_covers_the_work/event" classname="cuda::order" time="0.034"/>
  <testcase name="cuda::order::wait_covers_the_work/device" classname="cuda::order" time="0.034"/>
  <testcase name="cuda::order::blocking_read/pageable" classname="cuda::order" time="0.052"/>
  <testcase name="cuda::order::blocking_read/pinned" classname="cuda::order" time="0.057"/>
  <testcase name="cuda::order::blocking_read/registered" classname="cuda::order" time="0.051"/>
  <testcase name="cuda::order::blocking_write/pageable" classname="cuda::order" time="0.086"/>
  <testcase name="cuda::order::blocking_write/pinned" classname="cuda::order" time="0.092"/>
  <testcase name="cuda::order::blocking_write/registered" classname="cuda::order" time="0.086"/>
  <testcase name="cuda::order::blocking_copy_reads_in_turn/device" classname="cuda::order" time="0.033"/>
  <testcase name="cuda::order::blocking_copy_reads_in_turn/pinned" classname="cuda::order" time="0.036"/>
  <testcase name="cuda::order::blocking_copy_reads_in_turn/registered" classname="cuda::order" time="0.033"/>
  <testcase name="cuda::order::blocking_copy_reads_in_turn/managed" classname="cuda::order" time="0.035"/>
  <testcase name="cuda::order::blocking_copy_reads_in_turn/pool" classname="cuda::order" time="0.033"/>
  <testcase name="cuda::order::blocking_copy_reads_in_turn/vmm" classname="cuda::order" time="0.033"/>
  <testcase name="cuda::order::blocking_copy_reads_in_turn/svm-coarse" classname="cuda::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm">unsupported: the device lacks svm</skipped>
  </testcase>
  <testcase name="cuda::order::blocking_copy_reads_in_turn/svm-fine" classname="cuda::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="cuda::order::blocking_copy_reads_in_turn/svm-system" classname="cuda::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-system">unsupported: the device lacks svm-system</skipped>
  </testcase>
  <testcase name="cuda::order::query_stream" classname="cuda::order" time="0.009">
   <system-out>a stream with nothing but a wait is idle: false
</system-out>
  </testcase>
  <testcase name="cuda::order::fresh_event_is_complete" classname="cuda::order" time="0.000"/>
  <testcase name="cuda::order::event_stands_for_its_latest_record" classname="cuda::order" time="0.008"/>
  <testcase name="cuda::order::default_stream_takes_turns" classname="cuda::order" time="0.009"/>
  <testcase name="cuda::order::host_function_keeps_its_place" classname="cuda::order" time="0.009"/>
  <testcase name="cuda::order::callback_keeps_its_place" classname="cuda::order" time="0.009"/>
  <testcase name="cuda::order::every_wait_counts" classname="cuda::order" time="0.025"/>
  <testcase name="cuda::order::default_stream_waits_for_each" classname="cuda::order" time="0.026"/>
  <testcase name="cuda::order::device_waits_for_each" classname="cuda::order" time="0.025"/>
  <testcase name="cuda::order::device_waits_for_a_destroyed_stream" classname="cuda::order" time="0.009"/>
 </testsuite>
 <testsuite name="cuda::pinned" tests="13" failures="0" errors="0" time="0.022" skipped="0" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::pinned::alias_matches_by_address" classname="cuda::pinned" time="0.002"/>
  <testcase name="cuda::pinned::view_matches_by_token" classname="cuda::pinned" time="0.002"/>
  <testcase name="cuda::pinned::nested_owner" classname="cuda::pinned" time="0.001"/>
  <testcase name="cuda::pinned::pageable_is_not_recorded" classname="cuda::pinned" time="0.000"/>
  <testcase name="cuda::pinned::emptying_forgets" classname="cuda::pinned" time="0.003"/>
  <testcase name="cuda::pinned::misuse_is_an_error" classname="cuda::pinned" time="0.001"/>
  <testcase name="cuda::pinned::reuses_the_latest" classname="cuda::pinned" time="0.001"/>
  <testcase name="cuda::pinned::size_classes" classname="cuda::pinned" time="0.003"/>
  <testcase name="cuda::pinned::reuses_across_threads" classname="cuda::pinned" time="0.002"/>
  <testcase name="cuda::pinned::pending_is_held_back" classname="cuda::pinned" time="0.002"/>
  <testcase name="cuda::pinned::stalled_stream_holds_only_its_own" classname="cuda::pinned" time="0.002"/>
  <testcase name="cuda::pinned::statistics" classname="cuda::pinned" time="0.002"/>
  <testcase name="cuda::pinned::cap" classname="cuda::pinned" time="0.001"/>
 </testsuite>
 <testsuite name="cuda::pitched" tests="15" failures="0" errors="0" time="0.510" skipped="0" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::pitched::pitch_holds_a_row" classname="cuda::pitched" time="0.000"/>
  <testcase name="cuda::pitched::many_rows" classname="cuda::pitched" time="0.124"/>
  <testcase name="cuda::pitched::large_boxes" classname="cuda::pitched" time="0.102"/>
  <testcase name="cuda::pitched::one_row_needs_no_pitch" classname="cuda::pitched" time="0.000"/>
  <testcase name="cuda::pitched::copy_boxes/device" classname="cuda::pitched" time="0.030"/>
  <testcase name="cuda::pitched::copy_boxes/pinned" classname="cuda::pitched" time="0.030"/>
  <testcase name="cuda::pitched::copy_boxes/managed" classname="cuda::pitched" time="0.075"/>
  <testcase name="cuda::pitched::copy_boxes/pool" classname="cuda::pitched" time="0.033"/>
  <testcase name="cuda::pitched::copy_boxes/vmm" classname="cuda::pitched" time="0.034"/>
  <testcase name="cuda::pitched::copy_boxes/pageable" classname="cuda::pitched" time="0.022"/>
  <testcase name="cuda::pitched::fill_rows/device" classname="cuda::pitched" time="0.012"/>
  <testcase name="cuda::pitched::fill_rows/pinned" classname="cuda::pitched" time="0.006"/>
  <testcase name="cuda::pitched::fill_rows/managed" classname="cuda::pitched" time="0.015"/>
  <testcase name="cuda::pitched::fill_rows/pool" classname="cuda::pitched" time="0.013"/>
  <testcase name="cuda::pitched::fill_rows/vmm" classname="cuda::pitched" time="0.013"/>
 </testsuite>
 <testsuite name="cuda::pool" tests="8" failures="0" errors="0" time="0.277" skipped="0" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::pool::alignment" classname="cuda::pool" time="0.000"/>
  <testcase name="cuda::pool::merging" classname="cuda::pool" time="0.000"/>
  <testcase name="cuda::pool::growth" classname="cuda::pool" time="0.000"/>
  <testcase name="cuda::pool::bad_requests_change_nothing" classname="cuda::pool" time="0.000">
   <system-out>warning: the pool block of 512 bytes at 0x7f3bcc002b00 was released as 513 bytes
</system-out>
  </testcase>
  <testcase name="cuda::pool::pinned_layout" classname="cuda::pool" time="0.006"/>
  <testcase name="cuda::pool::pinned_pool_is_shared" classname="cuda::pool" time="0.002"/>
  <testcase name="cuda::pool::pinned_stress" classname="cuda::pool" time="0.249"/>
  <testcase name="cuda::pool::concurrent_stress" classname="cuda::pool" time="0.020"/>
 </testsuite>
 <testsuite name="cuda::print" tests="11" failures="0" errors="0" time="0.002" skipped="0" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::print::zero_buffer" classname="cuda::print" time="0.000"/>
  <testcase name="cuda::print::distinct_device_values" classname="cuda::print" time="0.000"/>
  <testcase name="cuda::print::layouts" classname="cuda::print" time="0.000"/>
  <testcase name="cuda::print::element_forms" classname="cuda::print" time="0.000"/>
  <testcase name="cuda::print::zero_tensor/f32" classname="cuda::print" time="0.000"/>
  <testcase name="cuda::print::zero_tensor/f16" classname="cuda::print" time="0.000"/>
  <testcase name="cuda::print::zero_tensor/bool" classname="cuda::print" time="0.000"/>
  <testcase name="cuda::print::zero_tensor/i8" classname="cuda::print" time="0.000"/>
  <testcase name="cuda::print::zero_tensor/i32" classname="cuda::print" time="0.000"/>
  <testcase name="cuda::print::zero_tensor/i64" classname="cuda::print" time="0.000"/>
  <testcase name="cuda::print::zero_tensor/u8" classname="cuda::print" time="0.000"/>
 </testsuite>
 <testsuite name="cuda::query" tests="19" failures="0" errors="0" time="0.024" skipped="0" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::query::residence/device" classname="cuda::query" time="0.001"/>
  <testcase name="cuda::query::residence/pinned" classname="cuda::query" time="0.004"/>
  <testcase name="cuda::query::residence/registered" classname="cuda::query" time="0.002"/>
  <testcase name="cuda::query::residence/managed" classname="cuda::query" time="0.000"/>
  <testcase name="cuda::query::residence/pool" classname="cuda::query" time="0.000"/>
  <testcase name="cuda::query::residence/vmm" classname="cuda::query" time="0.000"/>
  <testcase name="cuda::query::residence/pageable" classname="cuda::query" time="0.000"/>
  <testcase name="cuda::query::range/device" classname="cuda::query" time="0.000"/>
  <testcase name="cuda::query::range/managed" classname="cuda::query" time="0.000"/>
  <testcase name="cuda::query::range/pool" classname="cuda::query" time="0.000"/>
  <testcase name="cuda::query::range/vmm" classname="cuda::query" time="0.000"/>
  <testcase name="cuda::query::range_in_parts" classname="cuda::query" time="0.000"/>
  <testcase name="cuda::query::freed/device" classname="cuda::query" time="0.000"/>
  <testcase name="cuda::query::freed/pinned" classname="cuda::query" time="0.007"/>
  <testcase name="cuda::query::freed/registered" classname="cuda::query" time="0.005"/>
  <testcase name="cuda::query::freed/managed" classname="cuda::query" time="0.000"/>
  <testcase name="cuda::query::recycled_address/device" classname="cuda::query" time="0.000"/>
  <testcase name="cuda::query::recycled_address/pinned" classname="cuda::query" time="0.003"/>
  <testcase name="cuda::query::recycled_address/managed" classname="cuda::query" time="0.000"/>
 </testsuite>
 <testsuite name="cuda::slice" tests="3" failures="0" errors="0" time="0.000" skipped="0" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::slice::from_an_offset" classname="cuda::slice" time="0.000"/>
  <testcase name="cuda::slice::shares_its_parent" classname="cuda::slice" time="0.000"/>
  <testcase name="cuda::slice::stays_in_range" classname="cuda::slice" time="0.000"/>
 </testsuite>
 <testsuite name="cuda::status" tests="26" failures="0" errors="0" time="0.027" skipped="1" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::status::allocate_zero" classname="cuda::status" time="0.000">
   <system-out>status: CUDA_ERROR_INVALID_VALUE
</system-out>
  </testcase>
  <testcase name="cuda::status::allocate_managed_zero" classname="cuda::status" time="0.000">
   <system-out>status: CUDA_ERROR_INVALID_VALUE
</system-out>
  </testcase>
  <testcase name="cuda::status::attribute_of_unknown" classname="cuda::status" time="0.000">
   <system-out>status: CUDA_ERROR_INVALID_VALUE
</system-out>
  </testcase>
  <testcase name="cuda::status::flags_of_unknown" classname="cuda::status" time="0.000">
   <system-out>status: CUDA_ERROR_INVALID_VALUE
</system-out>
  </testcase>
  <testcase name="cuda::status::unregister_unknown" classname="cuda::status" time="0.000">
   <system-out>status: CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED
</system-out>
  </testcase>
  <testcase name="cuda::status::pitched_size_wraps" classname="cuda::status" time="0.000">
   <skipped type="known" message="known deviation: cuMemAllocPitch does not check pitch times height for overflow, and reports success for 2^64 bytes">known deviation: cuMemAllocPitch does not check pitch times height for overflow, and reports success for 2^64 bytes
seen:   cuMemAllocPitch(address=0x7ffe6e793368, pitch=0x7ffe6e793360, width=65536, height=281474976710657, element=4) succeeded; expected an error
rule:   Rows whose total size does not fit in 64 bits are refused. (PIT-1, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact cuda::status::pitched_size_wraps</skipped>
  </testcase>
  <testcase name="cuda::status::fill_misaligned" classname="cuda::status" time="0.001">
   <system-out>status: CUDA_ERROR_INVALID_VALUE
</system-out>
  </testcase>
  <testcase name="cuda::status::copy_wider_than_pitch" classname="cuda::status" time="0.000">
   <system-out>status: CUDA_ERROR_INVALID_VALUE
</system-out>
  </testcase>
  <testcase name="cuda::status::destroy_default_pool" classname="cuda::status" time="0.000">
   <system-out>status: CUDA_ERROR_INVALID_VALUE
</system-out>
  </testcase>
  <testcase name="cuda::status::set_peak" classname="cuda::status" time="0.000">
   <system-out>status: CUDA_ERROR_INVALID_VALUE
</system-out>
  </testcase>
  <testcase name="cuda::status::create_off_granularity" classname="cuda::status" time="0.000">
   <system-out>status: CUDA_ERROR_INVALID_VALUE
</system-out>
  </testcase>
  <testcase name="cuda::status::create_with_flags" classname="cuda::status" time="0.000">
   <system-out>status: CUDA_ERROR_INVALID_VALUE
</system-out>
  </testcase>
  <testcase name="cuda::status::reserve_odd_size" classname="cuda::status" time="0.000">
   <system-out>status: CUDA_ERROR_INVALID_VALUE
</system-out>
  </testcase>
  <testcase name="cuda::status::reserve_odd_alignment" classname="cuda::status" time="0.000">
   <system-out>status: CUDA_ERROR_INVALID_VALUE
</system-out>
  </testcase>
  <testcase name="cuda::status::map_misaligned" classname="cuda::status" time="0.000">
   <system-out>status: CUDA_ERROR_INVALID_VALUE
</system-out>
  </testcase>
  <testcase name="cuda::status::map_over_a_mapping" classname="cuda::status" time="0.000">
   <system-out>status: CUDA_ERROR_INVALID_VALUE
</system-out>
  </testcase>
  <testcase name="cuda::status::map_in_place_of_a_mapping" classname="cuda::status" time="0.001">
   <system-out>status: CUDA_ERROR_INVALID_VALUE
</system-out>
  </testcase>
  <testcase name="cuda::status::map_inside_a_mapping" classname="cuda::status" time="0.002">
   <system-out>status: CUDA_ERROR_INVALID_VALUE
</system-out>
  </testcase>
  <testcase name="cuda::status::map_more_than_the_chunk" classname="cuda::status" time="0.001">
   <system-out>status: CUDA_ERROR_NOT_SUPPORTED
</system-out>
  </testcase>
  <testcase name="cuda::status::map_with_flags" classname="cuda::status" time="0.003">
   <system-out>status: CUDA_ERROR_INVALID_VALUE
</system-out>
  </testcase>
  <testcase name="cuda::status::unmap_part" classname="cuda::status" time="0.002">
   <system-out>status: CUDA_ERROR_INVALID_VALUE
</system-out>
  </testcase>
  <testcase name="cuda::status::access_into_a_hole" classname="cuda::status" time="0.001">
   <system-out>status: CUDA_ERROR_INVALID_VALUE
</system-out>
  </testcase>
  <testcase name="cuda::status::retain_unmapped" classname="cuda::status" time="0.000">
   <system-out>status: CUDA_ERROR_INVALID_VALUE
</system-out>
  </testcase>
  <testcase name="cuda::status::free_wrong_size" classname="cuda::status" time="0.000">
   <system-out>status: CUDA_ERROR_INVALID_VALUE
</system-out>
  </testcase>
  <testcase name="cuda::status::unpromised_frees" classname="cuda::status" time="0.012">
   <system-out>free of an interior address: CUDA_ERROR_INVALID_VALUE
free of null: success
holds: true
pinned allocation of 0 bytes: success
pinned free of device memory: CUDA_ERROR_INVALID_VALUE
pool allocation of 0 bytes: success
second free: CUDA_ERROR_INVALID_VALUE
second pinned free: CUDA_ERROR_INVALID_VALUE
second pool free: CUDA_ERROR_INVALID_VALUE
</system-out>
  </testcase>
  <testcase name="cuda::status::unpromised_vmm" classname="cuda::status" time="0.001">
   <system-out>export a chunk not made for it: CUDA_ERROR_INVALID_VALUE
free addresses that are mapped: CUDA_ERROR_INVALID_VALUE
holds: true
map at an offset: CUDA_ERROR_NOT_SUPPORTED
map part of a chunk: CUDA_ERROR_NOT_SUPPORTED
reserve one page: CUDA_ERROR_INVALID_VALUE
unmap twice: success
</system-out>
  </testcase>
 </testsuite>
 <testsuite name="cuda::stream" tests="2" failures="0" errors="0" time="0.000" skipped="0" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::stream::has_a_handle" classname="cuda::stream" time="0.000"/>
  <testcase name="cuda::stream::borrowed_leaves_it_usable" classname="cuda::stream" time="0.000"/>
 </testsuite>
 <testsuite name="cuda::svm" tests="11" failures="0" errors="0" time="0.000" skipped="11" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::svm::free_with_callback" classname="cuda::svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm">unsupported: the device lacks svm</skipped>
  </testcase>
  <testcase name="cuda::svm::free_without_callback" classname="cuda::svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm">unsupported: the device lacks svm</skipped>
  </testcase>
  <testcase name="cuda::svm::callback_waits_its_turn" classname="cuda::svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm">unsupported: the device lacks svm</skipped>
  </testcase>
  <testcase name="cuda::svm::list_is_read_once" classname="cuda::svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm">unsupported: the device lacks svm</skipped>
  </testcase>
  <testcase name="cuda::svm::callback_does_the_freeing" classname="cuda::svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm">unsupported: the device lacks svm</skipped>
  </testcase>
  <testcase name="cuda::svm::free_waits_its_turn/svm-coarse" classname="cuda::svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm">unsupported: the device lacks svm</skipped>
  </testcase>
  <testcase name="cuda::svm::free_waits_its_turn/svm-fine" classname="cuda::svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="cuda::svm::alignment/svm-coarse" classname="cuda::svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm">unsupported: the device lacks svm</skipped>
  </testcase>
  <testcase name="cuda::svm::alignment/svm-fine" classname="cuda::svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="cuda::svm::map_shows_and_keeps_data/svm-coarse" classname="cuda::svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm">unsupported: the device lacks svm</skipped>
  </testcase>
  <testcase name="cuda::svm::map_shows_and_keeps_data/svm-fine" classname="cuda::svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
 </testsuite>
 <testsuite name="cuda::tensor" tests="3" failures="0" errors="0" time="0.000" skipped="0" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::tensor::device_sequence" classname="cuda::tensor" time="0.000"/>
  <testcase name="cuda::tensor::shapes" classname="cuda::tensor" time="0.000"/>
  <testcase name="cuda::tensor::shape_follows_size" classname="cuda::tensor" time="0.000"/>
 </testsuite>
 <testsuite name="cuda::threads" tests="9" failures="0" errors="0" time="0.571" skipped="2" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::threads::churn/device" classname="cuda::threads" time="0.081"/>
  <testcase name="cuda::threads::churn/pinned" classname="cuda::threads" time="0.081"/>
  <testcase name="cuda::threads::churn/registered" classname="cuda::threads" time="0.083"/>
  <testcase name="cuda::threads::churn/managed" classname="cuda::threads" time="0.081"/>
  <testcase name="cuda::threads::churn/pool" classname="cuda::threads" time="0.081"/>
  <testcase name="cuda::threads::churn/vmm" classname="cuda::threads" time="0.082"/>
  <testcase name="cuda::threads::churn/svm-coarse" classname="cuda::threads" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm">unsupported: the device lacks svm</skipped>
  </testcase>
  <testcase name="cuda::threads::churn/svm-fine" classname="cuda::threads" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="cuda::threads::transfers" classname="cuda::threads" time="0.082"/>
 </testsuite>
 <testsuite name="cuda::vmm" tests="27" failures="0" errors="0" time="3.083" skipped="0" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/nvidia/lib64/libcuda.so.580.178.04"/>
  </properties>
  <testcase name="cuda::vmm::granularity_and_alignment" classname="cuda::vmm" time="0.000">
   <system-out>granularity: minimum 2097152, recommended 2097152
</system-out>
  </testcase>
  <testcase name="cuda::vmm::access_starts_as_none" classname="cuda::vmm" time="0.006"/>
  <testcase name="cuda::vmm::retain_finds_the_chunk" classname="cuda::vmm" time="0.001"/>
  <testcase name="cuda::vmm::export_shares_memory" classname="cuda::vmm" time="0.224"/>
  <testcase name="cuda::vmm::teardown/release-first" classname="cuda::vmm" time="0.006"/>
  <testcase name="cuda::vmm::teardown/release-between" classname="cuda::vmm" time="0.004"/>
  <testcase name="cuda::vmm::teardown/release-last" classname="cuda::vmm" time="0.004"/>
  <testcase name="cuda::vmm::remap_reaches_the_new_pages" classname="cuda::vmm" time="0.154"/>
  <testcase name="cuda::vmm::aliases_agree" classname="cuda::vmm" time="0.047"/>
  <testcase name="cuda::vmm::ranges_grow_in_turn" classname="cuda::vmm" time="0.031"/>
  <testcase name="cuda::vmm::access_over_runs" classname="cuda::vmm" time="0.009"/>
  <testcase name="cuda::vmm::copies_over_runs" classname="cuda::vmm" time="0.027"/>
  <testcase name="cuda::vmm::unmap_over_runs" classname="cuda::vmm" time="0.031"/>
  <testcase name="cuda::vmm::ladder/1GiB" classname="cuda::vmm" time="0.613">
   <system-out>settings: chunk 64MiB, warm-up 0, repeats 3
address-free: 15 us
create: 325 us
device-to-host: 257112 us
fill-and-check: 876 us
host-to-device: 137888 us
map: 24 us
plain-allocate: 149 us
plain-free: 446 us
release: 729 us
reserve: 11 us
set-access: 630 us
unmap: 362 us
</system-out>
  </testcase>
  <testcase name="cuda::vmm::ladder/2GiB" classname="cuda::vmm" time="0.032">
   <system-out>settings: chunk 64MiB, warm-up 0, repeats 3
address-free: 28 us
create: 666 us
device-to-host: 628 us
fill-and-check: 1705 us
host-to-device: 708 us
map: 73 us
plain-allocate: 336 us
plain-free: 891 us
release: 2077 us
reserve: 13 us
set-access: 1205 us
unmap: 880 us
</system-out>
  </testcase>
  <testcase name="cuda::vmm::ladder/4GiB" classname="cuda::vmm" time="0.054">
   <system-out>settings: chunk 64MiB, warm-up 0, repeats 3
address-free: 29 us
create: 1313 us
device-to-host: 1213 us
fill-and-check: 3288 us
host-to-device: 964 us
map: 65 us
plain-allocate: 431 us
plain-free: 2156 us
release: 3281 us
reserve: 17 us
set-access: 2361 us
unmap: 1647 us
</system-out>
  </testcase>
  <testcase name="cuda::vmm::ladder/8GiB" classname="cuda::vmm" time="0.037">
   <system-out>settings: chunk 64MiB, warm-up 0, repeats 1
address-free: 30 us
create: 3609 us
device-to-host: 2905 us
fill-and-check: 6454 us
host-to-device: 1948 us
map: 162 us
plain-allocate: 641 us
plain-free: 3330 us
release: 7726 us
reserve: 44 us
set-access: 5001 us
unmap: 3262 us
</system-out>
  </testcase>
  <testcase name="cuda::vmm::ladder/16GiB" classname="cuda::vmm" time="0.071">
   <system-out>settings: chunk 64MiB, warm-up 0, repeats 1
address-free: 30 us
create: 5114 us
device-to-host: 4920 us
fill-and-check: 12757 us
host-to-device: 3880 us
map: 251 us
plain-allocate: 920 us
plain-free: 9283 us
release: 13969 us
reserve: 20 us
set-access: 9812 us
unmap: 6160 us
</system-out>
  </testcase>
  <testcase name="cuda::vmm::ladder/32GiB" classname="cuda::vmm" time="0.216">
   <system-out>settings: chunk 64MiB, warm-up 0, repeats 1
address-free: 39 us
create: 13159 us
device-to-host: 11293 us
fill-and-check: 25285 us
host-to-device: 7541 us
map: 970 us
plain-allocate: 70870 us
plain-free: 20724 us
release: 26984 us
reserve: 72 us
set-access: 19958 us
unmap: 12438 us
</system-out>
  </testcase>
  <testcase name="cuda::vmm::ladder/64GiB" classname="cuda::vmm" time="0.487">
   <system-out>settings: chunk 64MiB, warm-up 0, repeats 1
address-free: 43 us
create: 96021 us
device-to-host: 20345 us
fill-and-check: 43351 us
host-to-device: 15538 us
map: 1109 us
plain-allocate: 144919 us
plain-free: 43473 us
release: 44483 us
reserve: 49 us
set-access: 40551 us
unmap: 25623 us
</system-out>
  </testcase>
  <testcase name="cuda::vmm::ladder_single_mapping/1GiB" classname="cuda::vmm" time="0.011">
   <system-out>settings: chunk 64MiB, warm-up 0, repeats 3
address-free: 16 us
create: 51 us
device-to-host: 341 us
fill-and-check: 920 us
host-to-device: 237 us
map: 7 us
plain-allocate: 253 us
plain-free: 444 us
release: 436 us
reserve: 10 us
set-access: 98 us
unmap: 89 us
</system-out>
  </testcase>
  <testcase name="cuda::vmm::ladder_single_mapping/2GiB" classname="cuda::vmm" time="0.188">
   <system-out>settings: chunk 64MiB, warm-up 0, repeats 3
address-free: 21 us
create: 177 us
device-to-host: 710 us
fill-and-check: 1723 us
host-to-device: 499 us
map: 17 us
plain-allocate: 301 us
plain-free: 846 us
release: 921 us
reserve: 11 us
set-access: 262 us
unmap: 142 us
</system-out>
  </testcase>
  <testcase name="cuda::vmm::ladder_single_mapping/4GiB" classname="cuda::vmm" time="0.038">
   <system-out>settings: chunk 64MiB, warm-up 0, repeats 3
address-free: 24 us
create: 60 us
device-to-host: 1437 us
fill-and-check: 3254 us
host-to-device: 936 us
map: 6 us
plain-allocate: 920 us
plain-free: 1921 us
release: 2587 us
reserve: 14 us
set-access: 198 us
unmap: 145 us
</system-out>
  </testcase>
  <testcase name="cuda::vmm::ladder_single_mapping/8GiB" classname="cuda::vmm" time="0.026">
   <system-out>settings: chunk 64MiB, warm-up 0, repeats 1
address-free: 27 us
create: 229 us
device-to-host: 2794 us
fill-and-check: 6496 us
host-to-device: 1868 us
map: 20 us
plain-allocate: 582 us
plain-free: 5182 us
release: 6238 us
reserve: 49 us
set-access: 618 us
unmap: 212 us
</system-out>
  </testcase>
  <testcase name="cuda::vmm::ladder_single_mapping/16GiB" classname="cuda::vmm" time="0.052">
   <system-out>settings: chunk 64MiB, warm-up 0, repeats 1
address-free: 26 us
create: 1815 us
device-to-host: 5611 us
fill-and-check: 12706 us
host-to-device: 3667 us
map: 25 us
plain-allocate: 907 us
plain-free: 10415 us
release: 12241 us
reserve: 55 us
set-access: 953 us
unmap: 276 us
</system-out>
  </testcase>
  <testcase name="cuda::vmm::ladder_single_mapping/32GiB" classname="cuda::vmm" time="0.177">
   <system-out>settings: chunk 64MiB, warm-up 0, repeats 1
address-free: 35 us
create: 85817 us
device-to-host: 11134 us
fill-and-check: 21715 us
host-to-device: 7321 us
map: 27 us
plain-allocate: 1496 us
plain-free: 20741 us
release: 21143 us
reserve: 53 us
set-access: 1245 us
unmap: 426 us
</system-out>
  </testcase>
  <testcase name="cuda::vmm::ladder_single_mapping/64GiB" classname="cuda::vmm" time="0.536">
   <system-out>settings: chunk 64MiB, warm-up 0, repeats 1
address-free: 37 us
create: 164747 us
device-to-host: 22681 us
fill-and-check: 43330 us
host-to-device: 14576 us
map: 29 us
plain-allocate: 191102 us
plain-free: 42030 us
release: 42625 us
reserve: 42 us
set-access: 2241 us
unmap: 697 us
</system-out>
  </testcase>
 </testsuite>
 <testsuite name="opencl::accounting" tests="6" failures="0" errors="0" time="0.000" skipped="6" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::accounting::free_is_within_total" classname="opencl::accounting" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks memory-info">unsupported: the device lacks memory-info</skipped>
  </testcase>
  <testcase name="opencl::accounting::free_follows_use/device" classname="opencl::accounting" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::accounting::free_follows_use/pool" classname="opencl::accounting" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::accounting::free_follows_use/vmm" classname="opencl::accounting" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::accounting::threads_leave_it_as_it_was" classname="opencl::accounting" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks memory-info">unsupported: the device lacks memory-info</skipped>
  </testcase>
  <testcase name="opencl::accounting::other_processes_count" classname="opencl::accounting" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks memory-info">unsupported: the device lacks memory-info</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::allocator" tests="13" failures="0" errors="0" time="0.000" skipped="10" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::allocator::round_trip/device" classname="opencl::allocator" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::allocator::refuses_bad_releases/device" classname="opencl::allocator" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::allocator::round_trip/pinned" classname="opencl::allocator" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::allocator::refuses_bad_releases/pinned" classname="opencl::allocator" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::allocator::round_trip/managed" classname="opencl::allocator" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::allocator::refuses_bad_releases/managed" classname="opencl::allocator" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::allocator::round_trip/host" classname="opencl::allocator" time="0.000"/>
  <testcase name="opencl::allocator::refuses_bad_releases/host" classname="opencl::allocator" time="0.000"/>
  <testcase name="opencl::allocator::round_trip/stream-ordered" classname="opencl::allocator" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::allocator::refuses_bad_releases/stream-ordered" classname="opencl::allocator" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::allocator::copies_share_the_stream" classname="opencl::allocator" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::allocator::primary_pool_is_one_and_keeps_memory" classname="opencl::allocator" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::allocator::exhaustion_is_an_error" classname="opencl::allocator" time="0.000"/>
 </testsuite>
 <testsuite name="opencl::arena" tests="4" failures="0" errors="0" time="0.000" skipped="4" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::arena::keeps_its_address" classname="opencl::arena" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::arena::several_grow_shrink_and_suspend" classname="opencl::arena" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::arena::grows_under_queued_work" classname="opencl::arena" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::arena::one_to_a_thread" classname="opencl::arena" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::buffer" tests="7" failures="0" errors="0" time="0.000" skipped="3" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::buffer::device_sequence" classname="opencl::buffer" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::buffer::growth_frees_first" classname="opencl::buffer" time="0.000"/>
  <testcase name="opencl::buffer::failed_growth_leaves_it_empty" classname="opencl::buffer" time="0.000"/>
  <testcase name="opencl::buffer::wrapper_owns_nothing" classname="opencl::buffer" time="0.000"/>
  <testcase name="opencl::buffer::sequence/host" classname="opencl::buffer" time="0.000"/>
  <testcase name="opencl::buffer::sequence/pinned" classname="opencl::buffer" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::buffer::sequence/managed" classname="opencl::buffer" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::clbuffer" tests="99" failures="0" errors="0" time="0.833" skipped="1" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::clbuffer::restricted_buffers_stay_fresh" classname="opencl::clbuffer" time="0.010"/>
  <testcase name="opencl::clbuffer::buffers_are_distinct" classname="opencl::clbuffer" time="0.005"/>
  <testcase name="opencl::clbuffer::access_flags_do_not_stop_the_device" classname="opencl::clbuffer" time="0.004"/>
  <testcase name="opencl::clbuffer::copies_within_a_buffer" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::starts_with_host_data/copy-host-ptr" classname="opencl::clbuffer" time="0.017"/>
  <testcase name="opencl::clbuffer::starts_with_host_data/alloc-and-copy" classname="opencl::clbuffer" time="0.016"/>
  <testcase name="opencl::clbuffer::made_with_properties/plain" classname="opencl::clbuffer" time="0.002"/>
  <testcase name="opencl::clbuffer::made_with_properties/alloc-host-ptr" classname="opencl::clbuffer" time="0.002"/>
  <testcase name="opencl::clbuffer::made_with_properties/copy-host-ptr" classname="opencl::clbuffer" time="0.002"/>
  <testcase name="opencl::clbuffer::made_with_properties/alloc-and-copy" classname="opencl::clbuffer" time="0.002"/>
  <testcase name="opencl::clbuffer::made_with_properties/use-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::made_with_properties/use-odd-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::made_with_properties/use-svm" classname="opencl::clbuffer" time="0.002"/>
  <testcase name="opencl::clbuffer::repeated_write/plain" classname="opencl::clbuffer" time="0.006"/>
  <testcase name="opencl::clbuffer::repeated_write/use-host-ptr" classname="opencl::clbuffer" time="0.005"/>
  <testcase name="opencl::clbuffer::maps_its_host_memory/use-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::maps_its_host_memory/use-odd-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::maps_its_host_memory/use-svm" classname="opencl::clbuffer" time="0.002"/>
  <testcase name="opencl::clbuffer::several_maps_at_once/plain" classname="opencl::clbuffer" time="0.006"/>
  <testcase name="opencl::clbuffer::several_maps_at_once/alloc-host-ptr" classname="opencl::clbuffer" time="0.004"/>
  <testcase name="opencl::clbuffer::several_maps_at_once/use-host-ptr" classname="opencl::clbuffer" time="0.001">
   <skipped type="known" message="known deviation: of two equal read maps of host memory, only one can be unmapped">known deviation: of two equal read maps of host memory, only one can be unmapped
seen:   clEnqueueUnmapMemObject(queue=0x55fcbd5ab890, memobj=0x55fcbd5690c0, mapped_ptr=0x7faff6d6d064, num_events=0, wait_list=NULL, event=NULL) returned CL_INVALID_VALUE (-30)
rule:   Overlapping read maps and separate write maps can be open together, and end in any order. (clEnqueueMapBuffer, clEnqueueUnmapMemObject, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clbuffer::several_maps_at_once/use-host-ptr</skipped>
  </testcase>
  <testcase name="opencl::clbuffer::migration_keeps_data/plain" classname="opencl::clbuffer" time="0.002"/>
  <testcase name="opencl::clbuffer::migration_keeps_data/alloc-host-ptr" classname="opencl::clbuffer" time="0.002"/>
  <testcase name="opencl::clbuffer::migration_keeps_data/use-host-ptr" classname="opencl::clbuffer" time="0.003"/>
  <testcase name="opencl::clbuffer::read/plain" classname="opencl::clbuffer" time="0.131"/>
  <testcase name="opencl::clbuffer::read/alloc-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::read/copy-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::read/alloc-and-copy" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::read/use-host-ptr" classname="opencl::clbuffer" time="0.013"/>
  <testcase name="opencl::clbuffer::read/use-odd-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::read/use-svm" classname="opencl::clbuffer" time="0.003"/>
  <testcase name="opencl::clbuffer::write/plain" classname="opencl::clbuffer" time="0.083"/>
  <testcase name="opencl::clbuffer::write/alloc-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::write/copy-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::write/alloc-and-copy" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::write/use-host-ptr" classname="opencl::clbuffer" time="0.012"/>
  <testcase name="opencl::clbuffer::write/use-odd-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::write/use-svm" classname="opencl::clbuffer" time="0.003"/>
  <testcase name="opencl::clbuffer::copy/plain" classname="opencl::clbuffer" time="0.172"/>
  <testcase name="opencl::clbuffer::copy/alloc-host-ptr" classname="opencl::clbuffer" time="0.002"/>
  <testcase name="opencl::clbuffer::copy/copy-host-ptr" classname="opencl::clbuffer" time="0.002"/>
  <testcase name="opencl::clbuffer::copy/alloc-and-copy" classname="opencl::clbuffer" time="0.002"/>
  <testcase name="opencl::clbuffer::copy/use-host-ptr" classname="opencl::clbuffer" time="0.020"/>
  <testcase name="opencl::clbuffer::copy/use-odd-host-ptr" classname="opencl::clbuffer" time="0.002"/>
  <testcase name="opencl::clbuffer::copy/use-svm" classname="opencl::clbuffer" time="0.004"/>
  <testcase name="opencl::clbuffer::fill/plain" classname="opencl::clbuffer" time="0.030"/>
  <testcase name="opencl::clbuffer::fill/alloc-host-ptr" classname="opencl::clbuffer" time="0.005"/>
  <testcase name="opencl::clbuffer::fill/copy-host-ptr" classname="opencl::clbuffer" time="0.005"/>
  <testcase name="opencl::clbuffer::fill/alloc-and-copy" classname="opencl::clbuffer" time="0.005"/>
  <testcase name="opencl::clbuffer::fill/use-host-ptr" classname="opencl::clbuffer" time="0.032"/>
  <testcase name="opencl::clbuffer::fill/use-odd-host-ptr" classname="opencl::clbuffer" time="0.006"/>
  <testcase name="opencl::clbuffer::fill/use-svm" classname="opencl::clbuffer" time="0.008"/>
  <testcase name="opencl::clbuffer::read_rect/plain" classname="opencl::clbuffer" time="0.008"/>
  <testcase name="opencl::clbuffer::read_rect/alloc-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::read_rect/copy-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::read_rect/alloc-and-copy" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::read_rect/use-host-ptr" classname="opencl::clbuffer" time="0.008"/>
  <testcase name="opencl::clbuffer::read_rect/use-odd-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::read_rect/use-svm" classname="opencl::clbuffer" time="0.003"/>
  <testcase name="opencl::clbuffer::write_rect/plain" classname="opencl::clbuffer" time="0.010"/>
  <testcase name="opencl::clbuffer::write_rect/alloc-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::write_rect/copy-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::write_rect/alloc-and-copy" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::write_rect/use-host-ptr" classname="opencl::clbuffer" time="0.013"/>
  <testcase name="opencl::clbuffer::write_rect/use-odd-host-ptr" classname="opencl::clbuffer" time="0.002"/>
  <testcase name="opencl::clbuffer::write_rect/use-svm" classname="opencl::clbuffer" time="0.003"/>
  <testcase name="opencl::clbuffer::copy_rect/plain" classname="opencl::clbuffer" time="0.014"/>
  <testcase name="opencl::clbuffer::copy_rect/alloc-host-ptr" classname="opencl::clbuffer" time="0.002"/>
  <testcase name="opencl::clbuffer::copy_rect/copy-host-ptr" classname="opencl::clbuffer" time="0.002"/>
  <testcase name="opencl::clbuffer::copy_rect/alloc-and-copy" classname="opencl::clbuffer" time="0.002"/>
  <testcase name="opencl::clbuffer::copy_rect/use-host-ptr" classname="opencl::clbuffer" time="0.018"/>
  <testcase name="opencl::clbuffer::copy_rect/use-odd-host-ptr" classname="opencl::clbuffer" time="0.002"/>
  <testcase name="opencl::clbuffer::copy_rect/use-svm" classname="opencl::clbuffer" time="0.005"/>
  <testcase name="opencl::clbuffer::map/plain" classname="opencl::clbuffer" time="0.021"/>
  <testcase name="opencl::clbuffer::map/alloc-host-ptr" classname="opencl::clbuffer" time="0.003"/>
  <testcase name="opencl::clbuffer::map/copy-host-ptr" classname="opencl::clbuffer" time="0.003"/>
  <testcase name="opencl::clbuffer::map/alloc-and-copy" classname="opencl::clbuffer" time="0.003"/>
  <testcase name="opencl::clbuffer::map/use-host-ptr" classname="opencl::clbuffer" time="0.022"/>
  <testcase name="opencl::clbuffer::map/use-odd-host-ptr" classname="opencl::clbuffer" time="0.003"/>
  <testcase name="opencl::clbuffer::map/use-svm" classname="opencl::clbuffer" time="0.005"/>
  <testcase name="opencl::clbuffer::kernel/plain" classname="opencl::clbuffer" time="0.007"/>
  <testcase name="opencl::clbuffer::kernel/alloc-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::kernel/copy-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::kernel/alloc-and-copy" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::kernel/use-host-ptr" classname="opencl::clbuffer" time="0.010"/>
  <testcase name="opencl::clbuffer::kernel/use-odd-host-ptr" classname="opencl::clbuffer" time="0.002"/>
  <testcase name="opencl::clbuffer::kernel/use-svm" classname="opencl::clbuffer" time="0.003"/>
  <testcase name="opencl::clbuffer::info_flags" classname="opencl::clbuffer" time="0.000"/>
  <testcase name="opencl::clbuffer::info_inherited_flags" classname="opencl::clbuffer" time="0.000"/>
  <testcase name="opencl::clbuffer::info_sizes" classname="opencl::clbuffer" time="0.000"/>
  <testcase name="opencl::clbuffer::info_counts" classname="opencl::clbuffer" time="0.000"/>
  <testcase name="opencl::clbuffer::info_properties" classname="opencl::clbuffer" time="0.000"/>
  <testcase name="opencl::clbuffer::info_identity/plain" classname="opencl::clbuffer" time="0.000"/>
  <testcase name="opencl::clbuffer::info_identity/alloc-host-ptr" classname="opencl::clbuffer" time="0.000"/>
  <testcase name="opencl::clbuffer::info_identity/use-host-ptr" classname="opencl::clbuffer" time="0.000"/>
  <testcase name="opencl::clbuffer::info_identity/use-svm" classname="opencl::clbuffer" time="0.002"/>
  <testcase name="opencl::clbuffer::info_identity/copy-host-ptr" classname="opencl::clbuffer" time="0.000"/>
  <testcase name="opencl::clbuffer::info_uses_svm/plain" classname="opencl::clbuffer" time="0.000"/>
  <testcase name="opencl::clbuffer::info_uses_svm/use-svm" classname="opencl::clbuffer" time="0.002"/>
 </testsuite>
 <testsuite name="opencl::clcontexts" tests="3" failures="0" errors="0" time="0.422" skipped="0" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::clcontexts::objects_stay_with_their_context" classname="opencl::clcontexts" time="0.126"/>
  <testcase name="opencl::clcontexts::released_context_is_deleted" classname="opencl::clcontexts" time="0.233"/>
  <testcase name="opencl::clcontexts::svm_goes_back_to_its_context" classname="opencl::clcontexts" time="0.062"/>
 </testsuite>
 <testsuite name="opencl::cldevices" tests="4" failures="0" errors="0" time="0.000" skipped="4" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::cldevices::buffers_agree" classname="opencl::cldevices" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks second-device">unsupported: the device lacks second-device</skipped>
  </testcase>
  <testcase name="opencl::cldevices::svm_agrees" classname="opencl::cldevices" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks second-device">unsupported: the device lacks second-device</skipped>
  </testcase>
  <testcase name="opencl::cldevices::second_device_runs_each_command" classname="opencl::cldevices" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks second-device">unsupported: the device lacks second-device</skipped>
  </testcase>
  <testcase name="opencl::cldevices::second_device_frees_svm" classname="opencl::cldevices" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks second-device">unsupported: the device lacks second-device</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::clerror" tests="261" failures="0" errors="0" time="1.203" skipped="51" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::clerror::CreateBuffer/size_zero" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/size_above_the_maximum" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: clCreateBuffer accepts any size">known deviation: clCreateBuffer accepts any size
seen:   clCreateBuffer(context=0x5616802e00d0, flags=0, size=21254373377, host_ptr=NULL, errcode_ret=0x7fffd4b9a3bc) returned CL_SUCCESS; expected CL_INVALID_BUFFER_SIZE
rule:   clCreateBuffer answers CL_INVALID_BUFFER_SIZE to: size above the maximum. (clCreateBuffer, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::CreateBuffer/size_above_the_maximum</skipped>
  </testcase>
  <testcase name="opencl::clerror::CreateBuffer/size_that_wraps" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: clCreateBuffer accepts any size">known deviation: clCreateBuffer accepts any size
seen:   clCreateBuffer(context=0x5616802e00d0, flags=0, size=18446744073709551608, host_ptr=NULL, errcode_ret=0x7fffd4b9a3bc) returned CL_SUCCESS; expected CL_INVALID_BUFFER_SIZE
rule:   clCreateBuffer answers CL_INVALID_BUFFER_SIZE to: size that wraps. (clCreateBuffer, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::CreateBuffer/size_that_wraps</skipped>
  </testcase>
  <testcase name="opencl::clerror::CreateBuffer/maximum_size_without_host_ptr" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/use_without_host_ptr" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/copy_without_host_ptr" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/host_ptr_without_flag" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/host_ptr_with_alloc_only" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/use_and_alloc" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/use_and_copy" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: CL_MEM_USE_HOST_PTR is accepted together with CL_MEM_COPY_HOST_PTR">known deviation: CL_MEM_USE_HOST_PTR is accepted together with CL_MEM_COPY_HOST_PTR
seen:   clCreateBuffer(context=0x5616802e00d0, flags=40, size=16384, host_ptr=0x7fce3cef7000, errcode_ret=0x7fffd4b9a3bc) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clCreateBuffer answers CL_INVALID_VALUE to: use and copy. (clCreateBuffer, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::CreateBuffer/use_and_copy</skipped>
  </testcase>
  <testcase name="opencl::clerror::CreateBuffer/read_write_and_read_only" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/read_write_and_write_only" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/read_only_and_write_only" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/unknown_flag" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/host_read_only_and_write_only" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/host_read_only_and_no_access" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/host_write_only_and_no_access" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/null_context" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/larger_than_its_svm" classname="opencl::clerror" time="0.002"/>
  <testcase name="opencl::clerror::CreateBuffer/size_zero_with_no_errcode_ret" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBufferWithProperties/unknown_property" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBufferWithProperties/size_zero" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::GetMemObjectInfo/null_object" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::GetMemObjectInfo/unknown_query" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::GetMemObjectInfo/too_little_room" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::RetainMemObject/null_object" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::ReleaseMemObject/null_object" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::SetMemObjectDestructorCallback/null_object" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::SetMemObjectDestructorCallback/null_callback" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::SVMAlloc/null_context" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::SVMAlloc/size_zero" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::SVMAlloc/size_above_the_maximum" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::SVMAlloc/alignment_not_a_power_of_two" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::SVMAlloc/atomics_without_fine_grain" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::SVMAlloc/host_ptr_flag" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::SVMAlloc/read_write_and_read_only" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::SVMAlloc/read_write_and_write_only" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::SVMAlloc/read_only_and_write_only" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::SVMAlloc/unknown_flag" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::SVMAlloc/sharing_that_the_device_lacks" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::ReadBuffer/null_queue" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBuffer/null_queue" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CopyBuffer/null_queue" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::FillBuffer/null_queue" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::ReadBufferRect/null_queue" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBufferRect/null_queue" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CopyBufferRect/null_queue" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::MapBuffer/null_queue" classname="opencl::clerror" time="0.002"/>
  <testcase name="opencl::clerror::UnmapMemObject/null_queue" classname="opencl::clerror" time="0.002"/>
  <testcase name="opencl::clerror::MigrateMemObjects/null_queue" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMemcpy/null_queue" classname="opencl::clerror" time="0.004"/>
  <testcase name="opencl::clerror::SVMMemFill/null_queue" classname="opencl::clerror" time="0.004"/>
  <testcase name="opencl::clerror::SVMMap/null_queue" classname="opencl::clerror" time="0.004"/>
  <testcase name="opencl::clerror::SVMUnmap/null_queue" classname="opencl::clerror" time="0.006"/>
  <testcase name="opencl::clerror::SVMMigrateMem/null_queue" classname="opencl::clerror" time="0.004"/>
  <testcase name="opencl::clerror::SVMFree/null_queue" classname="opencl::clerror" time="0.008"/>
  <testcase name="opencl::clerror::ReadBuffer/wait_count_without_list" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBuffer/wait_count_without_list" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CopyBuffer/wait_count_without_list" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::FillBuffer/wait_count_without_list" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::ReadBufferRect/wait_count_without_list" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBufferRect/wait_count_without_list" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBufferRect/wait_count_without_list" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::MapBuffer/wait_count_without_list" classname="opencl::clerror" time="0.002">
   <skipped type="known" message="known deviation: a count with no wait list gives the wrong error">known deviation: a count with no wait list gives the wrong error
seen:   clEnqueueMapBuffer(queue=0x56168375b590, buffer=0x5616830397a0, blocking=0, flags=1, offset=256, size=4096, num_events=1, wait_list=NULL, event=0x7fffd4b99fd8, errcode_ret=0x7fffd4b99c6c) returned CL_INVALID_VALUE (-30); expected CL_INVALID_EVENT_WAIT_LIST
rule:   clEnqueueMapBuffer answers CL_INVALID_EVENT_WAIT_LIST, and changes nothing, for: wait count without list. (clEnqueueMapBuffer, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::MapBuffer/wait_count_without_list</skipped>
  </testcase>
  <testcase name="opencl::clerror::UnmapMemObject/wait_count_without_list" classname="opencl::clerror" time="0.002"/>
  <testcase name="opencl::clerror::MigrateMemObjects/wait_count_without_list" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::SVMMemcpy/wait_count_without_list" classname="opencl::clerror" time="0.004"/>
  <testcase name="opencl::clerror::SVMMemFill/wait_count_without_list" classname="opencl::clerror" time="0.004"/>
  <testcase name="opencl::clerror::SVMMap/wait_count_without_list" classname="opencl::clerror" time="0.004"/>
  <testcase name="opencl::clerror::SVMUnmap/wait_count_without_list" classname="opencl::clerror" time="0.006"/>
  <testcase name="opencl::clerror::SVMMigrateMem/wait_count_without_list" classname="opencl::clerror" time="0.004"/>
  <testcase name="opencl::clerror::SVMFree/wait_count_without_list" classname="opencl::clerror" time="0.008"/>
  <testcase name="opencl::clerror::ReadBuffer/wait_list_without_count" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBuffer/wait_list_without_count" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBuffer/wait_list_without_count" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::FillBuffer/wait_list_without_count" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBufferRect/wait_list_without_count" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBufferRect/wait_list_without_count" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBufferRect/wait_list_without_count" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::MapBuffer/wait_list_without_count" classname="opencl::clerror" time="0.002">
   <skipped type="known" message="known deviation: a wait list with no count is accepted">known deviation: a wait list with no count is accepted
seen:   clEnqueueMapBuffer(queue=0x56168375b590, buffer=0x561683557000, blocking=0, flags=1, offset=256, size=4096, num_events=0, wait_list=0x561683557470, event=0x7fffd4b99fd8, errcode_ret=0x7fffd4b99c6c) returned CL_SUCCESS; expected CL_INVALID_EVENT_WAIT_LIST
rule:   clEnqueueMapBuffer answers CL_INVALID_EVENT_WAIT_LIST, and changes nothing, for: wait list without count. (clEnqueueMapBuffer, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::MapBuffer/wait_list_without_count</skipped>
  </testcase>
  <testcase name="opencl::clerror::UnmapMemObject/wait_list_without_count" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::MigrateMemObjects/wait_list_without_count" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::SVMMemcpy/wait_list_without_count" classname="opencl::clerror" time="0.004"/>
  <testcase name="opencl::clerror::SVMMemFill/wait_list_without_count" classname="opencl::clerror" time="0.004"/>
  <testcase name="opencl::clerror::SVMMap/wait_list_without_count" classname="opencl::clerror" time="0.004"/>
  <testcase name="opencl::clerror::SVMUnmap/wait_list_without_count" classname="opencl::clerror" time="0.006"/>
  <testcase name="opencl::clerror::SVMMigrateMem/wait_list_without_count" classname="opencl::clerror" time="0.004"/>
  <testcase name="opencl::clerror::SVMFree/wait_list_without_count" classname="opencl::clerror" time="0.008"/>
  <testcase name="opencl::clerror::ReadBuffer/null_event_in_wait_list" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: an invalid event in a wait list gives the wrong error">known deviation: an invalid event in a wait list gives the wrong error
seen:   clEnqueueReadBuffer(queue=0x5616820873d0, buffer=0x561683039280, blocking=0, offset=256, size=4096, ptr=0x7fce3cef7000, num_events=1, wait_list=0x561658650e00, event=0x7fffd4b99fd8) returned CL_INVALID_EVENT (-58); expected CL_INVALID_EVENT_WAIT_LIST
rule:   clEnqueueReadBuffer answers CL_INVALID_EVENT_WAIT_LIST, and changes nothing, for: null event in wait list. (clEnqueueReadBuffer, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::ReadBuffer/null_event_in_wait_list</skipped>
  </testcase>
  <testcase name="opencl::clerror::WriteBuffer/null_event_in_wait_list" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: an invalid event in a wait list gives the wrong error">known deviation: an invalid event in a wait list gives the wrong error
seen:   clEnqueueWriteBuffer(queue=0x56168449efc0, buffer=0x561684418900, blocking=0, offset=256, size=4096, ptr=0x7fce3cef7000, num_events=1, wait_list=0x561658650e00, event=0x7fffd4b99fd8) returned CL_INVALID_EVENT (-58); expected CL_INVALID_EVENT_WAIT_LIST
rule:   clEnqueueWriteBuffer answers CL_INVALID_EVENT_WAIT_LIST, and changes nothing, for: null event in wait list. (clEnqueueWriteBuffer, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::WriteBuffer/null_event_in_wait_list</skipped>
  </testcase>
  <testcase name="opencl::clerror::CopyBuffer/null_event_in_wait_list" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: an invalid event in a wait list gives the wrong error">known deviation: an invalid event in a wait list gives the wrong error
seen:   clEnqueueCopyBuffer(queue=0x561682fa1bc0, src=0x5616830397a0, dst=0x561683039280, src_offset=1024, dst_offset=256, size=4096, num_events=1, wait_list=0x561658650e00, event=0x7fffd4b99fd8) returned CL_INVALID_EVENT (-58); expected CL_INVALID_EVENT_WAIT_LIST
rule:   clEnqueueCopyBuffer answers CL_INVALID_EVENT_WAIT_LIST, and changes nothing, for: null event in wait list. (clEnqueueCopyBuffer, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::CopyBuffer/null_event_in_wait_list</skipped>
  </testcase>
  <testcase name="opencl::clerror::FillBuffer/null_event_in_wait_list" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: an invalid event in a wait list gives the wrong error">known deviation: an invalid event in a wait list gives the wrong error
seen:   clEnqueueFillBuffer(queue=0x5616820873d0, buffer=0x561684418900, pattern=0x7fce3ca1dffc, pattern_size=4, offset=256, size=4096, num_events=1, wait_list=0x561658650e00, event=0x7fffd4b99fd8) returned CL_INVALID_EVENT (-58); expected CL_INVALID_EVENT_WAIT_LIST
rule:   clEnqueueFillBuffer answers CL_INVALID_EVENT_WAIT_LIST, and changes nothing, for: null event in wait list. (clEnqueueFillBuffer, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::FillBuffer/null_event_in_wait_list</skipped>
  </testcase>
  <testcase name="opencl::clerror::ReadBufferRect/null_event_in_wait_list" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: an invalid event in a wait list gives the wrong error">known deviation: an invalid event in a wait list gives the wrong error
seen:   clEnqueueReadBufferRect(queue=0x56168449efc0, buffer=0x561683039280, blocking=0, buffer_origin=0x7fce3cef5fe8, host_origin=0x7fce3cef3fe8, region=0x7fce3ca21fe8, buffer_row_pitch=128, buffer_slice_pitch=1024, host_row_pitch=128, host_slice_pitch=1024, ptr=0x7fce3cef7000, num_events=1, wait_list=0x561658650e00, event=0x7fffd4b99fd8) returned CL_INVALID_EVENT (-58); expected CL_INVALID_EVENT_WAIT_LIST
rule:   clEnqueueReadBufferRect answers CL_INVALID_EVENT_WAIT_LIST, and changes nothing, for: null event in wait list. (clEnqueueReadBufferRect, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::ReadBufferRect/null_event_in_wait_list</skipped>
  </testcase>
  <testcase name="opencl::clerror::WriteBufferRect/null_event_in_wait_list" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: an invalid event in a wait list gives the wrong error">known deviation: an invalid event in a wait list gives the wrong error
seen:   clEnqueueWriteBufferRect(queue=0x561682fa1bc0, buffer=0x561683035cf0, blocking=0, buffer_origin=0x7fce3cef5fe8, host_origin=0x7fce3cef3fe8, region=0x7fce3ca21fe8, buffer_row_pitch=128, buffer_slice_pitch=1024, host_row_pitch=128, host_slice_pitch=1024, ptr=0x7fce3cef7000, num_events=1, wait_list=0x561658650e00, event=0x7fffd4b99fd8) returned CL_INVALID_EVENT (-58); expected CL_INVALID_EVENT_WAIT_LIST
rule:   clEnqueueWriteBufferRect answers CL_INVALID_EVENT_WAIT_LIST, and changes nothing, for: null event in wait list. (clEnqueueWriteBufferRect, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::WriteBufferRect/null_event_in_wait_list</skipped>
  </testcase>
  <testcase name="opencl::clerror::CopyBufferRect/null_event_in_wait_list" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: an invalid event in a wait list gives the wrong error">known deviation: an invalid event in a wait list gives the wrong error
seen:   clEnqueueCopyBufferRect(queue=0x561684417440, src=0x5616830397a0, dst=0x561683039280, src_origin=0x7fce3cef3fe8, dst_origin=0x7fce3cef5fe8, region=0x7fce3ca21fe8, src_row_pitch=128, src_slice_pitch=1024, dst_row_pitch=128, dst_slice_pitch=1024, num_events=1, wait_list=0x561658650e00, event=0x7fffd4b99fd8) returned CL_INVALID_EVENT (-58); expected CL_INVALID_EVENT_WAIT_LIST
rule:   clEnqueueCopyBufferRect answers CL_INVALID_EVENT_WAIT_LIST, and changes nothing, for: null event in wait list. (clEnqueueCopyBufferRect, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::CopyBufferRect/null_event_in_wait_list</skipped>
  </testcase>
  <testcase name="opencl::clerror::MapBuffer/null_event_in_wait_list" classname="opencl::clerror" time="0.113">
   <skipped type="known" message="known deviation: clEnqueueMapBuffer uses its wait list without checking it">known deviation: clEnqueueMapBuffer uses its wait list without checking it
seen:   the process was killed by SIGSEGV (11)
rule:   clEnqueueMapBuffer answers CL_INVALID_EVENT_WAIT_LIST, and changes nothing, for: null event in wait list. (clEnqueueMapBuffer, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::MapBuffer/null_event_in_wait_list</skipped>
  </testcase>
  <testcase name="opencl::clerror::UnmapMemObject/null_event_in_wait_list" classname="opencl::clerror" time="0.002">
   <skipped type="known" message="known deviation: an invalid event in a wait list gives the wrong error">known deviation: an invalid event in a wait list gives the wrong error
seen:   clEnqueueUnmapMemObject(queue=0x562613feb2f0, memobj=0x562613fe9820, mapped_ptr=0x7fb44aa00000, num_events=1, wait_list=0x5625e8871e00, event=0x7fffd0224938) returned CL_INVALID_EVENT (-58); expected CL_INVALID_EVENT_WAIT_LIST
rule:   clEnqueueUnmapMemObject answers CL_INVALID_EVENT_WAIT_LIST, and changes nothing, for: null event in wait list. (clEnqueueUnmapMemObject, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::UnmapMemObject/null_event_in_wait_list</skipped>
  </testcase>
  <testcase name="opencl::clerror::MigrateMemObjects/null_event_in_wait_list" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: an invalid event in a wait list gives the wrong error">known deviation: an invalid event in a wait list gives the wrong error
seen:   clEnqueueMigrateMemObjects(queue=0x562613fef3a0, num_mem_objects=1, mem_objects=0x7fb6be211ff8, flags=0, num_events=1, wait_list=0x5625e8871e00, event=0x7fffd0224938) returned CL_INVALID_EVENT (-58); expected CL_INVALID_EVENT_WAIT_LIST
rule:   clEnqueueMigrateMemObjects answers CL_INVALID_EVENT_WAIT_LIST, and changes nothing, for: null event in wait list. (clEnqueueMigrateMemObjects, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::MigrateMemObjects/null_event_in_wait_list</skipped>
  </testcase>
  <testcase name="opencl::clerror::SVMMemcpy/null_event_in_wait_list" classname="opencl::clerror" time="0.006">
   <skipped type="known" message="known deviation: an invalid event in a wait list gives the wrong error">known deviation: an invalid event in a wait list gives the wrong error
seen:   clEnqueueSVMMemcpy(queue=0x562613ff0d20, blocking=0, dst=0x7fb44a800100, src=0x7fb44ae00400, size=4096, num_events=1, wait_list=0x5625e8871e00, event=0x7fffd0224938) returned CL_INVALID_EVENT (-58); expected CL_INVALID_EVENT_WAIT_LIST
rule:   clEnqueueSVMMemcpy answers CL_INVALID_EVENT_WAIT_LIST, and changes nothing, for: null event in wait list. (clEnqueueSVMMemcpy, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::SVMMemcpy/null_event_in_wait_list</skipped>
  </testcase>
  <testcase name="opencl::clerror::SVMMemFill/null_event_in_wait_list" classname="opencl::clerror" time="0.005">
   <skipped type="known" message="known deviation: an invalid event in a wait list gives the wrong error">known deviation: an invalid event in a wait list gives the wrong error
seen:   clEnqueueSVMMemFill(queue=0x562613feef90, svm_ptr=0x7fb44a800100, pattern=0x7fb6be213ffc, pattern_size=4, size=4096, num_events=1, wait_list=0x5625e8871e00, event=0x7fffd0224938) returned CL_INVALID_EVENT (-58); expected CL_INVALID_EVENT_WAIT_LIST
rule:   clEnqueueSVMMemFill answers CL_INVALID_EVENT_WAIT_LIST, and changes nothing, for: null event in wait list. (clEnqueueSVMMemFill, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::SVMMemFill/null_event_in_wait_list</skipped>
  </testcase>
  <testcase name="opencl::clerror::SVMMap/null_event_in_wait_list" classname="opencl::clerror" time="0.005">
   <skipped type="known" message="known deviation: an invalid event in a wait list gives the wrong error">known deviation: an invalid event in a wait list gives the wrong error
seen:   clEnqueueSVMMap(queue=0x562613ff07b0, blocking=0, flags=1, svm_ptr=0x7fb44a800100, size=4096, num_events=1, wait_list=0x5625e8871e00, event=0x7fffd0224938) returned CL_INVALID_EVENT (-58); expected CL_INVALID_EVENT_WAIT_LIST
rule:   clEnqueueSVMMap answers CL_INVALID_EVENT_WAIT_LIST, and changes nothing, for: null event in wait list. (clEnqueueSVMMap, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::SVMMap/null_event_in_wait_list</skipped>
  </testcase>
  <testcase name="opencl::clerror::SVMUnmap/null_event_in_wait_list" classname="opencl::clerror" time="0.007">
   <skipped type="known" message="known deviation: an invalid event in a wait list gives the wrong error">known deviation: an invalid event in a wait list gives the wrong error
seen:   clEnqueueSVMUnmap(queue=0x562613ff4520, svm_ptr=0x7fb44b200000, num_events=1, wait_list=0x5625e8871e00, event=0x7fffd0224938) returned CL_INVALID_EVENT (-58); expected CL_INVALID_EVENT_WAIT_LIST
rule:   clEnqueueSVMUnmap answers CL_INVALID_EVENT_WAIT_LIST, and changes nothing, for: null event in wait list. (clEnqueueSVMUnmap, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::SVMUnmap/null_event_in_wait_list</skipped>
  </testcase>
  <testcase name="opencl::clerror::SVMMigrateMem/null_event_in_wait_list" classname="opencl::clerror" time="0.009">
   <skipped type="known" message="known deviation: an invalid event in a wait list gives the wrong error">known deviation: an invalid event in a wait list gives the wrong error
seen:   clEnqueueSVMMigrateMem(queue=0x562613ff2ad0, num_svm_pointers=1, svm_pointers=0x7fb6be211ff8, sizes=0x7fb6be215ff8, flags=0, num_events=1, wait_list=0x5625e8871e00, event=0x7fffd0224938) returned CL_INVALID_EVENT (-58); expected CL_INVALID_EVENT_WAIT_LIST
rule:   clEnqueueSVMMigrateMem answers CL_INVALID_EVENT_WAIT_LIST, and changes nothing, for: null event in wait list. (clEnqueueSVMMigrateMem, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::SVMMigrateMem/null_event_in_wait_list</skipped>
  </testcase>
  <testcase name="opencl::clerror::SVMFree/null_event_in_wait_list" classname="opencl::clerror" time="0.007">
   <skipped type="known" message="known deviation: an invalid event in a wait list gives the wrong error">known deviation: an invalid event in a wait list gives the wrong error
seen:   clEnqueueSVMFree(queue=0x562613ff5450, num_svm_pointers=1, svm_pointers=0x7fb6be211ff8, callback=NULL, user_data=NULL, num_events=1, wait_list=0x5625e8871e00, event=0x7fffd0224938) returned CL_INVALID_EVENT (-58); expected CL_INVALID_EVENT_WAIT_LIST
rule:   clEnqueueSVMFree answers CL_INVALID_EVENT_WAIT_LIST, and changes nothing, for: null event in wait list. (clEnqueueSVMFree, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::SVMFree/null_event_in_wait_list</skipped>
  </testcase>
  <testcase name="opencl::clerror::ReadBuffer/event_of_another_context" classname="opencl::clerror" time="0.130"/>
  <testcase name="opencl::clerror::WriteBuffer/event_of_another_context" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBuffer/event_of_another_context" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::FillBuffer/event_of_another_context" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBufferRect/event_of_another_context" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBufferRect/event_of_another_context" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBufferRect/event_of_another_context" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::MapBuffer/event_of_another_context" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: a map that is refused for another context&apos;s event is counted as a map">known deviation: a map that is refused for another context&apos;s event is counted as a map
seen:   after a refused call: the reference and map counts of an idle buffer: expected [1, 0], found [1, 5]
rule:   clEnqueueMapBuffer answers CL_INVALID_CONTEXT, and changes nothing, for: event of another context. (clEnqueueMapBuffer, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::MapBuffer/event_of_another_context</skipped>
  </testcase>
  <testcase name="opencl::clerror::UnmapMemObject/event_of_another_context" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: an unmap that is refused for another context&apos;s event ends the map all the same">known deviation: an unmap that is refused for another context&apos;s event ends the map all the same
seen:   the same call again, after it was refused: clEnqueueUnmapMemObject(queue=0x562615503ee0, memobj=0x5626154fc500, mapped_ptr=0x7fb44aa01000, num_events=1, wait_list=0x562615502920, event=0x7fffd0224938) returned CL_INVALID_VALUE (-30); expected CL_INVALID_CONTEXT
rule:   clEnqueueUnmapMemObject answers CL_INVALID_CONTEXT, and changes nothing, for: event of another context. (clEnqueueUnmapMemObject, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::UnmapMemObject/event_of_another_context</skipped>
  </testcase>
  <testcase name="opencl::clerror::MigrateMemObjects/event_of_another_context" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMemcpy/event_of_another_context" classname="opencl::clerror" time="0.004"/>
  <testcase name="opencl::clerror::SVMMemFill/event_of_another_context" classname="opencl::clerror" time="0.004"/>
  <testcase name="opencl::clerror::SVMMap/event_of_another_context" classname="opencl::clerror" time="0.005">
   <skipped type="known" message="known deviation: another context&apos;s event gives the wrong error">known deviation: another context&apos;s event gives the wrong error
seen:   clEnqueueSVMMap(queue=0x5626154fef70, blocking=0, flags=1, svm_ptr=0x7fb41de00100, size=4096, num_events=1, wait_list=0x5626154fea30, event=0x7fffd0224938) returned CL_OUT_OF_RESOURCES (-5); expected CL_INVALID_CONTEXT
rule:   clEnqueueSVMMap answers CL_INVALID_CONTEXT, and changes nothing, for: event of another context. (clEnqueueSVMMap, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::SVMMap/event_of_another_context</skipped>
  </testcase>
  <testcase name="opencl::clerror::SVMUnmap/event_of_another_context" classname="opencl::clerror" time="0.006">
   <skipped type="known" message="known deviation: another context&apos;s event gives the wrong error">known deviation: another context&apos;s event gives the wrong error
seen:   clEnqueueSVMUnmap(queue=0x5626155887e0, svm_ptr=0x7fb422e00000, num_events=1, wait_list=0x562613fef550, event=0x7fffd0224938) returned CL_INVALID_VALUE (-30); expected CL_INVALID_CONTEXT
rule:   clEnqueueSVMUnmap answers CL_INVALID_CONTEXT, and changes nothing, for: event of another context. (clEnqueueSVMUnmap, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::SVMUnmap/event_of_another_context</skipped>
  </testcase>
  <testcase name="opencl::clerror::SVMMigrateMem/event_of_another_context" classname="opencl::clerror" time="0.004"/>
  <testcase name="opencl::clerror::ReadBuffer/buffer_of_another_context" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBuffer/buffer_of_another_context" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBuffer/buffer_of_another_context" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::FillBuffer/buffer_of_another_context" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBufferRect/buffer_of_another_context" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBufferRect/buffer_of_another_context" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBufferRect/buffer_of_another_context" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::MapBuffer/buffer_of_another_context" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBuffer/source_of_another_context" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBufferRect/source_of_another_context" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::MigrateMemObjects/object_of_another_context" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBuffer/null_buffer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBuffer/null_buffer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBuffer/null_buffer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::FillBuffer/null_buffer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBufferRect/null_buffer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBufferRect/null_buffer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBufferRect/null_buffer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::MapBuffer/null_buffer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::UnmapMemObject/null_buffer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBuffer/null_source" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBufferRect/null_source" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBuffer/past_the_end" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBuffer/past_the_end" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBuffer/past_the_end" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::FillBuffer/past_the_end" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::MapBuffer/past_the_end" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBuffer/offset_past_the_end" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBuffer/offset_past_the_end" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBuffer/offset_past_the_end" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::FillBuffer/offset_past_the_end" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::MapBuffer/offset_past_the_end" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBuffer/wrapping_region" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: offset + size is not checked for overflow">known deviation: offset + size is not checked for overflow
seen:   clEnqueueReadBuffer(queue=0x562613fed500, buffer=0x5626154fd500, blocking=0, offset=18446744073709551612, size=8, ptr=0x7fb6be7a7000, num_events=0, wait_list=NULL, event=0x7fffd0224938) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueReadBuffer answers CL_INVALID_VALUE, and changes nothing, for: wrapping region. (clEnqueueReadBuffer, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::ReadBuffer/wrapping_region</skipped>
  </testcase>
  <testcase name="opencl::clerror::WriteBuffer/wrapping_region" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: offset + size is not checked for overflow">known deviation: offset + size is not checked for overflow
seen:   clEnqueueWriteBuffer(queue=0x56261558d9c0, buffer=0x56261558c460, blocking=0, offset=18446744073709551612, size=8, ptr=0x7fb6be20d000, num_events=0, wait_list=NULL, event=0x7fffd0224938) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueWriteBuffer answers CL_INVALID_VALUE, and changes nothing, for: wrapping region. (clEnqueueWriteBuffer, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::WriteBuffer/wrapping_region</skipped>
  </testcase>
  <testcase name="opencl::clerror::CopyBuffer/wrapping_region" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: offset + size is not checked for overflow">known deviation: offset + size is not checked for overflow
seen:   clEnqueueCopyBuffer(queue=0x56261559cd20, src=0x56261558f450, dst=0x56261558e530, src_offset=1024, dst_offset=18446744073709551612, size=8, num_events=0, wait_list=NULL, event=0x7fffd0224938) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueCopyBuffer answers CL_INVALID_VALUE, and changes nothing, for: wrapping region. (clEnqueueCopyBuffer, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::CopyBuffer/wrapping_region</skipped>
  </testcase>
  <testcase name="opencl::clerror::FillBuffer/wrapping_region" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: offset + size is not checked for overflow">known deviation: offset + size is not checked for overflow
seen:   clEnqueueFillBuffer(queue=0x56261559f0b0, buffer=0x56261559d9b0, pattern=0x7fb6b2ca4ffc, pattern_size=4, offset=18446744073709551612, size=8, num_events=0, wait_list=NULL, event=0x7fffd0224938) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueFillBuffer answers CL_INVALID_VALUE, and changes nothing, for: wrapping region. (clEnqueueFillBuffer, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::FillBuffer/wrapping_region</skipped>
  </testcase>
  <testcase name="opencl::clerror::MapBuffer/wrapping_region" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: offset + size is not checked for overflow">known deviation: offset + size is not checked for overflow
seen:   clEnqueueMapBuffer(queue=0x5626155a4860, buffer=0x5626155a3360, blocking=0, flags=1, offset=18446744073709551612, size=8, num_events=0, wait_list=NULL, event=0x7fffd0224938, errcode_ret=0x7fffd02245cc) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueMapBuffer answers CL_INVALID_VALUE, and changes nothing, for: wrapping region. (clEnqueueMapBuffer, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::MapBuffer/wrapping_region</skipped>
  </testcase>
  <testcase name="opencl::clerror::ReadBuffer/past_the_end_of_a_sub_buffer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBuffer/past_the_end_of_a_sub_buffer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBuffer/past_the_end_of_a_sub_buffer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::FillBuffer/past_the_end_of_a_sub_buffer" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::MapBuffer/past_the_end_of_a_sub_buffer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBuffer/source_past_the_end" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBuffer/wrapping_source" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: offset + size is not checked for overflow">known deviation: offset + size is not checked for overflow
seen:   clEnqueueCopyBuffer(queue=0x5626155d8720, src=0x5626155d7f70, dst=0x5626155d6fe0, src_offset=18446744073709551612, dst_offset=256, size=8, num_events=0, wait_list=NULL, event=0x7fffd0224938) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueCopyBuffer answers CL_INVALID_VALUE, and changes nothing, for: wrapping source. (clEnqueueCopyBuffer, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::CopyBuffer/wrapping_source</skipped>
  </testcase>
  <testcase name="opencl::clerror::ReadBuffer/null_host_pointer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBuffer/null_host_pointer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBufferRect/null_host_pointer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBufferRect/null_host_pointer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBuffer/read_of_host_write_only" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBufferRect/read_of_host_write_only" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::MapBuffer/read_of_host_write_only" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBuffer/read_of_host_no_access" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBufferRect/read_of_host_no_access" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::MapBuffer/read_of_host_no_access" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBuffer/write_of_host_read_only" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBufferRect/write_of_host_read_only" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::MapBuffer/write_of_host_read_only" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBuffer/write_of_host_no_access" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBufferRect/write_of_host_no_access" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::MapBuffer/write_of_host_no_access" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::MapBuffer/invalidation_of_host_read_only" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: an invalidating map of a buffer that the host may only read is accepted">known deviation: an invalidating map of a buffer that the host may only read is accepted
seen:   clEnqueueMapBuffer(queue=0x5626156a4530, buffer=0x5626156a49d0, blocking=0, flags=4, offset=256, size=4096, num_events=0, wait_list=NULL, event=0x7fffd0224938, errcode_ret=0x7fffd02245cc) returned CL_SUCCESS; expected CL_INVALID_OPERATION
rule:   clEnqueueMapBuffer answers CL_INVALID_OPERATION, and changes nothing, for: invalidation of host read only. (clEnqueueMapBuffer, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::MapBuffer/invalidation_of_host_read_only</skipped>
  </testcase>
  <testcase name="opencl::clerror::ReadBuffer/read_of_inherited_no_access" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBuffer/write_of_inherited_read_only" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::MapBuffer/write_of_inherited_read_only" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBuffer/read_of_a_write_only_part" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::MapBuffer/read_of_a_write_only_part" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBuffer/write_of_a_read_only_part" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBuffer/overlap" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBufferRect/overlap" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: a rectangle copy within one buffer is checked for neither overlap nor equal pitches">known deviation: a rectangle copy within one buffer is checked for neither overlap nor equal pitches
seen:   clEnqueueCopyBufferRect(queue=0x5626157302a0, src=0x56261572f130, dst=0x56261572f130, src_origin=0x5625e8899240, dst_origin=0x7fb6b281cfe8, region=0x7fb6b2818fe8, src_row_pitch=128, src_slice_pitch=1024, dst_row_pitch=128, dst_slice_pitch=1024, num_events=0, wait_list=NULL, event=0x7fffd0224938) returned CL_SUCCESS; expected CL_MEM_COPY_OVERLAP
rule:   clEnqueueCopyBufferRect answers CL_MEM_COPY_OVERLAP, and changes nothing, for: overlap. (clEnqueueCopyBufferRect, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::CopyBufferRect/overlap</skipped>
  </testcase>
  <testcase name="opencl::clerror::SVMMemcpy/overlap" classname="opencl::clerror" time="0.006"/>
  <testcase name="opencl::clerror::CopyBuffer/overlap_by_one_byte_from_below" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMemcpy/overlap_by_one_byte_from_below" classname="opencl::clerror" time="0.006"/>
  <testcase name="opencl::clerror::CopyBuffer/overlap_of_two_sub_buffers" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: where that check does not crash, it misses the overlap of two sub-buffers">known deviation: where that check does not crash, it misses the overlap of two sub-buffers
seen:   clEnqueueCopyBuffer(queue=0x5626157434b0, src=0x5626157461d0, dst=0x562615745720, src_offset=512, dst_offset=0, size=8, num_events=0, wait_list=NULL, event=0x7fffd0224938) returned CL_SUCCESS; expected CL_MEM_COPY_OVERLAP
rule:   clEnqueueCopyBuffer answers CL_MEM_COPY_OVERLAP, and changes nothing, for: overlap of two sub buffers. (clEnqueueCopyBuffer, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::CopyBuffer/overlap_of_two_sub_buffers</skipped>
  </testcase>
  <testcase name="opencl::clerror::CopyBufferRect/overlap_of_two_sub_buffers" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: a rectangle copy within one buffer is checked for neither overlap nor equal pitches">known deviation: a rectangle copy within one buffer is checked for neither overlap nor equal pitches
seen:   clEnqueueCopyBufferRect(queue=0x5626157423c0, src=0x56261574a570, dst=0x562615749a60, src_origin=0x5625e88991e8, dst_origin=0x5625e88991d0, region=0x5625e8899200, src_row_pitch=512, src_slice_pitch=512, dst_row_pitch=512, dst_slice_pitch=512, num_events=0, wait_list=NULL, event=0x7fffd0224938) returned CL_SUCCESS; expected CL_MEM_COPY_OVERLAP
rule:   clEnqueueCopyBufferRect answers CL_MEM_COPY_OVERLAP, and changes nothing, for: overlap of two sub buffers. (clEnqueueCopyBufferRect, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::CopyBufferRect/overlap_of_two_sub_buffers</skipped>
  </testcase>
  <testcase name="opencl::clerror::ReadBufferRect/null_origin" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBufferRect/null_origin" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBufferRect/null_origin" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBufferRect/null_other_origin" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBufferRect/null_other_origin" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBufferRect/null_other_origin" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBufferRect/null_region" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBufferRect/null_region" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBufferRect/null_region" classname="opencl::clerror" time="0.002"/>
  <testcase name="opencl::clerror::ReadBufferRect/zero_height" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: a rectangle with no rows is accepted">known deviation: a rectangle with no rows is accepted
seen:   clEnqueueReadBufferRect(queue=0x5626157f3f20, buffer=0x5626157ef4f0, blocking=0, buffer_origin=0x7fb6b281cfe8, host_origin=0x7fb6b281afe8, region=0x5625e8899258, buffer_row_pitch=128, buffer_slice_pitch=1024, host_row_pitch=128, host_slice_pitch=1024, ptr=0x7fb6b2c7e000, num_events=0, wait_list=NULL, event=0x7fffd0224938) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueReadBufferRect answers CL_INVALID_VALUE, and changes nothing, for: zero height. (clEnqueueReadBufferRect, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::ReadBufferRect/zero_height</skipped>
  </testcase>
  <testcase name="opencl::clerror::WriteBufferRect/zero_height" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: a rectangle with no rows is accepted">known deviation: a rectangle with no rows is accepted
seen:   clEnqueueWriteBufferRect(queue=0x5626157f6380, buffer=0x5626157f5330, blocking=0, buffer_origin=0x7fb6b2578fe8, host_origin=0x7fb6b2576fe8, region=0x5625e8899258, buffer_row_pitch=128, buffer_slice_pitch=1024, host_row_pitch=128, host_slice_pitch=1024, ptr=0x7fb6b280e000, num_events=0, wait_list=NULL, event=0x7fffd0224938) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueWriteBufferRect answers CL_INVALID_VALUE, and changes nothing, for: zero height. (clEnqueueWriteBufferRect, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::WriteBufferRect/zero_height</skipped>
  </testcase>
  <testcase name="opencl::clerror::CopyBufferRect/zero_height" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: a rectangle with no rows is accepted">known deviation: a rectangle with no rows is accepted
seen:   clEnqueueCopyBufferRect(queue=0x562615805f80, src=0x562615805130, dst=0x562615804980, src_origin=0x7fb6b2566fe8, dst_origin=0x7fb6b2568fe8, region=0x5625e8899258, src_row_pitch=128, src_slice_pitch=1024, dst_row_pitch=128, dst_slice_pitch=1024, num_events=0, wait_list=NULL, event=0x7fffd0224938) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueCopyBufferRect answers CL_INVALID_VALUE, and changes nothing, for: zero height. (clEnqueueCopyBufferRect, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::CopyBufferRect/zero_height</skipped>
  </testcase>
  <testcase name="opencl::clerror::ReadBufferRect/box_past_the_end" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBufferRect/box_past_the_end" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBufferRect/box_past_the_end" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBufferRect/source_box_past_the_end" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBufferRect/row_pitch_too_small" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBufferRect/row_pitch_too_small" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBufferRect/row_pitch_too_small" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBufferRect/other_row_pitch_too_small" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBufferRect/other_row_pitch_too_small" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBufferRect/other_row_pitch_too_small" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBufferRect/slice_pitch_too_small" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBufferRect/slice_pitch_too_small" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBufferRect/slice_pitch_too_small" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBufferRect/other_slice_pitch_too_small" classname="opencl::clerror" time="0.002"/>
  <testcase name="opencl::clerror::WriteBufferRect/other_slice_pitch_too_small" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBufferRect/other_slice_pitch_too_small" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBufferRect/one_buffer_with_two_pitches" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: a rectangle copy within one buffer is checked for neither overlap nor equal pitches">known deviation: a rectangle copy within one buffer is checked for neither overlap nor equal pitches
seen:   clEnqueueCopyBufferRect(queue=0x5626158d03d0, src=0x5626158cf240, dst=0x5626158cf240, src_origin=0x7fb6a54f6fe8, dst_origin=0x7fb6a54f8fe8, region=0x7fb6a54f4fe8, src_row_pitch=256, src_slice_pitch=2048, dst_row_pitch=128, dst_slice_pitch=1024, num_events=0, wait_list=NULL, event=0x7fffd0224938) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueCopyBufferRect answers CL_INVALID_VALUE, and changes nothing, for: one buffer with two pitches. (clEnqueueCopyBufferRect, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::CopyBufferRect/one_buffer_with_two_pitches</skipped>
  </testcase>
  <testcase name="opencl::clerror::FillBuffer/null_pattern" classname="opencl::clerror" time="0.116">
   <skipped type="known" message="known deviation: clEnqueueFillBuffer reads a null pattern">known deviation: clEnqueueFillBuffer reads a null pattern
seen:   the process was killed by SIGSEGV (11)
rule:   clEnqueueFillBuffer answers CL_INVALID_VALUE, and changes nothing, for: null pattern. (clEnqueueFillBuffer, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::FillBuffer/null_pattern</skipped>
  </testcase>
  <testcase name="opencl::clerror::SVMMemFill/null_pattern" classname="opencl::clerror" time="0.006"/>
  <testcase name="opencl::clerror::FillBuffer/pattern_size_zero" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMemFill/pattern_size_zero" classname="opencl::clerror" time="0.005"/>
  <testcase name="opencl::clerror::FillBuffer/pattern_size_three" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMemFill/pattern_size_three" classname="opencl::clerror" time="0.005"/>
  <testcase name="opencl::clerror::FillBuffer/pattern_size_256" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMemFill/pattern_size_256" classname="opencl::clerror" time="0.004"/>
  <testcase name="opencl::clerror::FillBuffer/misaligned_start" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: a fill&apos;s offset and size are not checked against its pattern">known deviation: a fill&apos;s offset and size are not checked against its pattern
seen:   clEnqueueFillBuffer(queue=0x56170ae51140, buffer=0x56170ae50b10, pattern=0x7fa4f6334ffc, pattern_size=4, offset=2, size=4096, num_events=0, wait_list=NULL, event=0x7fff55f3ada8) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueFillBuffer answers CL_INVALID_VALUE, and changes nothing, for: misaligned start. (clEnqueueFillBuffer, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::FillBuffer/misaligned_start</skipped>
  </testcase>
  <testcase name="opencl::clerror::SVMMemFill/misaligned_start" classname="opencl::clerror" time="0.008"/>
  <testcase name="opencl::clerror::FillBuffer/size_no_multiple_of_the_pattern" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: a fill&apos;s offset and size are not checked against its pattern">known deviation: a fill&apos;s offset and size are not checked against its pattern
seen:   clEnqueueFillBuffer(queue=0x56170ae56350, buffer=0x56170ae56490, pattern=0x7fa4f27d5ffc, pattern_size=4, offset=256, size=6, num_events=0, wait_list=NULL, event=0x7fff55f3ada8) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueFillBuffer answers CL_INVALID_VALUE, and changes nothing, for: size no multiple of the pattern. (clEnqueueFillBuffer, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::FillBuffer/size_no_multiple_of_the_pattern</skipped>
  </testcase>
  <testcase name="opencl::clerror::SVMMemFill/size_no_multiple_of_the_pattern" classname="opencl::clerror" time="0.008"/>
  <testcase name="opencl::clerror::MapBuffer/size_zero" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: a map of 0 bytes reports success and gives NULL">known deviation: a map of 0 bytes reports success and gives NULL
seen:   clEnqueueMapBuffer(queue=0x56170ae69330, buffer=0x56170ae69400, blocking=0, flags=1, offset=256, size=0, num_events=0, wait_list=NULL, event=0x7fff55f3ada8, errcode_ret=0x7fff55f3aa3c) returned NULL beside CL_SUCCESS (24301); expected CL_INVALID_VALUE
rule:   clEnqueueMapBuffer answers CL_INVALID_VALUE, and changes nothing, for: size zero. (clEnqueueMapBuffer, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::MapBuffer/size_zero</skipped>
  </testcase>
  <testcase name="opencl::clerror::SVMMap/size_zero" classname="opencl::clerror" time="0.005"/>
  <testcase name="opencl::clerror::MapBuffer/exclusive_flags" classname="opencl::clerror" time="0.002">
   <skipped type="known" message="known deviation: mutually exclusive map flags are accepted">known deviation: mutually exclusive map flags are accepted
seen:   clEnqueueMapBuffer(queue=0x56170aeaad20, buffer=0x56170aeaa5c0, blocking=0, flags=5, offset=256, size=4096, num_events=0, wait_list=NULL, event=0x7fff55f3ada8, errcode_ret=0x7fff55f3aa3c) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueMapBuffer answers CL_INVALID_VALUE, and changes nothing, for: exclusive flags. (clEnqueueMapBuffer, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::MapBuffer/exclusive_flags</skipped>
  </testcase>
  <testcase name="opencl::clerror::SVMMap/exclusive_flags" classname="opencl::clerror" time="0.004">
   <skipped type="known" message="known deviation: mutually exclusive map flags are accepted">known deviation: mutually exclusive map flags are accepted
seen:   clEnqueueSVMMap(queue=0x56170aeb1230, blocking=0, flags=5, svm_ptr=0x7fa285600100, size=4096, num_events=0, wait_list=NULL, event=0x7fff55f3ada8) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueSVMMap answers CL_INVALID_VALUE, and changes nothing, for: exclusive flags. (clEnqueueSVMMap, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::SVMMap/exclusive_flags</skipped>
  </testcase>
  <testcase name="opencl::clerror::MapBuffer/unknown_flag" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMap/unknown_flag" classname="opencl::clerror" time="0.005"/>
  <testcase name="opencl::clerror::MigrateMemObjects/unknown_flag" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMigrateMem/unknown_flag" classname="opencl::clerror" time="0.005">
   <skipped type="known" message="known deviation: clEnqueueSVMMigrateMem checks neither its flags nor its ranges">known deviation: clEnqueueSVMMigrateMem checks neither its flags nor its ranges
seen:   clEnqueueSVMMigrateMem(queue=0x56170aec4e20, num_svm_pointers=1, svm_pointers=0x7fa4f27d3ff8, sizes=0x7fa4f27d7ff8, flags=32768, num_events=0, wait_list=NULL, event=0x7fff55f3ada8) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueSVMMigrateMem answers CL_INVALID_VALUE, and changes nothing, for: unknown flag. (clEnqueueSVMMigrateMem, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::SVMMigrateMem/unknown_flag</skipped>
  </testcase>
  <testcase name="opencl::clerror::MapBuffer/second_write_map" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: a second write map of a region is accepted">known deviation: a second write map of a region is accepted
seen:   clEnqueueMapBuffer(queue=0x56170aec6650, buffer=0x56170aec63c0, blocking=0, flags=2, offset=256, size=4096, num_events=0, wait_list=NULL, event=0x7fff55f3ada8, errcode_ret=0x7fff55f3aa3c) returned CL_SUCCESS; expected CL_INVALID_OPERATION
rule:   clEnqueueMapBuffer answers CL_INVALID_OPERATION, and changes nothing, for: second write map. (clEnqueueMapBuffer, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::MapBuffer/second_write_map</skipped>
  </testcase>
  <testcase name="opencl::clerror::UnmapMemObject/pointer_that_no_map_gave" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::UnmapMemObject/pointer_of_another_buffer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMemcpy/null_pointer" classname="opencl::clerror" time="0.005"/>
  <testcase name="opencl::clerror::SVMMemFill/null_pointer" classname="opencl::clerror" time="0.005"/>
  <testcase name="opencl::clerror::SVMMap/null_pointer" classname="opencl::clerror" time="0.005"/>
  <testcase name="opencl::clerror::SVMUnmap/null_pointer" classname="opencl::clerror" time="0.007"/>
  <testcase name="opencl::clerror::SVMMemcpy/null_source" classname="opencl::clerror" time="0.005"/>
  <testcase name="opencl::clerror::MigrateMemObjects/list_without_count" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMigrateMem/list_without_count" classname="opencl::clerror" time="0.005"/>
  <testcase name="opencl::clerror::SVMFree/list_without_count" classname="opencl::clerror" time="0.009"/>
  <testcase name="opencl::clerror::MigrateMemObjects/count_without_list" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMigrateMem/count_without_list" classname="opencl::clerror" time="0.005"/>
  <testcase name="opencl::clerror::SVMFree/count_without_list" classname="opencl::clerror" time="0.009"/>
  <testcase name="opencl::clerror::MigrateMemObjects/null_object" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMigrateMem/range_past_the_end" classname="opencl::clerror" time="0.003">
   <skipped type="known" message="known deviation: clEnqueueSVMMigrateMem checks neither its flags nor its ranges">known deviation: clEnqueueSVMMigrateMem checks neither its flags nor its ranges
seen:   clEnqueueSVMMigrateMem(queue=0x56170aff5970, num_svm_pointers=1, svm_pointers=0x7fa4f27d3ff8, sizes=0x5616d247fa58, flags=0, num_events=0, wait_list=NULL, event=0x7fff55f3ada8) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueSVMMigrateMem answers CL_INVALID_VALUE, and changes nothing, for: range past the end. (clEnqueueSVMMigrateMem, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::SVMMigrateMem/range_past_the_end</skipped>
  </testcase>
  <testcase name="opencl::clerror::ReadBuffer/failed_event_in_wait_list" classname="opencl::clerror" time="0.129">
   <skipped type="known" message="known deviation: a blocking call returns the failed event&apos;s own status">known deviation: a blocking call returns the failed event&apos;s own status
seen:   clEnqueueReadBuffer(queue=0x56170c45cb70, buffer=0x56170c4ec7f0, blocking=1, offset=256, size=4096, ptr=0x7fa4eb086000, num_events=1, wait_list=0x7fa2605d4a10, event=NULL) returned CL_OUT_OF_RESOURCES (-5); expected CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST
rule:   clEnqueueReadBuffer answers CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, and changes nothing, for: failed event in wait list. (clEnqueueReadBuffer, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::ReadBuffer/failed_event_in_wait_list</skipped>
  </testcase>
  <testcase name="opencl::clerror::MapBuffer/failed_event_in_wait_list" classname="opencl::clerror" time="0.159">
   <skipped type="known" message="known deviation: a blocking call returns the failed event&apos;s own status">known deviation: a blocking call returns the failed event&apos;s own status
seen:   clEnqueueMapBuffer(queue=0x56170d95ddf0, buffer=0x56170d96b070, blocking=1, flags=1, offset=256, size=4096, num_events=1, wait_list=0x7fa2605d4a10, event=NULL, errcode_ret=0x7fa2605d481c) returned CL_OUT_OF_RESOURCES (-5); expected CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST
rule:   clEnqueueMapBuffer answers CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, and changes nothing, for: failed event in wait list. (clEnqueueMapBuffer, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::MapBuffer/failed_event_in_wait_list</skipped>
  </testcase>
  <testcase name="opencl::clerror::SVMMemcpy/failed_event_in_wait_list" classname="opencl::clerror" time="0.143">
   <skipped type="known" message="known deviation: a blocking call returns the failed event&apos;s own status">known deviation: a blocking call returns the failed event&apos;s own status
seen:   clEnqueueSVMMemcpy(queue=0x56170ee659b0, blocking=1, dst=0x7fa202800100, src=0x7fa202c00400, size=4096, num_events=1, wait_list=0x7fa2605d4a10, event=NULL) returned CL_OUT_OF_RESOURCES (-5); expected CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST
rule:   clEnqueueSVMMemcpy answers CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, and changes nothing, for: failed event in wait list. (clEnqueueSVMMemcpy, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clerror::SVMMemcpy/failed_event_in_wait_list</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::cllifetime" tests="17" failures="0" errors="0" time="0.570" skipped="0" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::cllifetime::destructors_run_once_in_reverse" classname="opencl::cllifetime" time="0.052"/>
  <testcase name="opencl::cllifetime::retained_buffer_lives_on" classname="opencl::cllifetime" time="0.011"/>
  <testcase name="opencl::cllifetime::parent_outlives_its_sub_buffers" classname="opencl::cllifetime" time="0.022">
   <system-out>a sub-buffer&apos;s destructor runs before its parent&apos;s: true
</system-out>
  </testcase>
  <testcase name="opencl::cllifetime::destructor_may_release" classname="opencl::cllifetime" time="0.011"/>
  <testcase name="opencl::cllifetime::event_callback_may_release" classname="opencl::cllifetime" time="0.011"/>
  <testcase name="opencl::cllifetime::new_buffer_inherits_nothing" classname="opencl::cllifetime" time="0.034"/>
  <testcase name="opencl::cllifetime::one_command_keeps_it_alive/ReadBuffer" classname="opencl::cllifetime" time="0.012"/>
  <testcase name="opencl::cllifetime::one_command_keeps_it_alive/WriteBuffer" classname="opencl::cllifetime" time="0.012"/>
  <testcase name="opencl::cllifetime::one_command_keeps_it_alive/CopyBuffer" classname="opencl::cllifetime" time="0.014"/>
  <testcase name="opencl::cllifetime::one_command_keeps_it_alive/FillBuffer" classname="opencl::cllifetime" time="0.012"/>
  <testcase name="opencl::cllifetime::one_command_keeps_it_alive/ReadBufferRect" classname="opencl::cllifetime" time="0.012"/>
  <testcase name="opencl::cllifetime::one_command_keeps_it_alive/WriteBufferRect" classname="opencl::cllifetime" time="0.012"/>
  <testcase name="opencl::cllifetime::one_command_keeps_it_alive/CopyBufferRect" classname="opencl::cllifetime" time="0.014"/>
  <testcase name="opencl::cllifetime::queued_work_keeps_it_alive/plain" classname="opencl::cllifetime" time="0.128"/>
  <testcase name="opencl::cllifetime::queued_work_keeps_it_alive/alloc-host-ptr" classname="opencl::cllifetime" time="0.122"/>
  <testcase name="opencl::cllifetime::queued_work_keeps_it_alive/use-host-ptr" classname="opencl::cllifetime" time="0.013"/>
  <testcase name="opencl::cllifetime::released_queue_runs_each_command" classname="opencl::cllifetime" time="0.078"/>
 </testsuite>
 <testsuite name="opencl::clorder" tests="119" failures="0" errors="0" time="2.170" skipped="1" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::clorder::follows_its_queue/ReadBuffer" classname="opencl::clorder" time="0.007"/>
  <testcase name="opencl::clorder::follows_its_queue/WriteBuffer" classname="opencl::clorder" time="0.006"/>
  <testcase name="opencl::clorder::follows_its_queue/CopyBuffer" classname="opencl::clorder" time="0.006"/>
  <testcase name="opencl::clorder::follows_its_queue/FillBuffer" classname="opencl::clorder" time="0.006"/>
  <testcase name="opencl::clorder::follows_its_queue/ReadBufferRect" classname="opencl::clorder" time="0.006"/>
  <testcase name="opencl::clorder::follows_its_queue/WriteBufferRect" classname="opencl::clorder" time="0.006"/>
  <testcase name="opencl::clorder::follows_its_queue/CopyBufferRect" classname="opencl::clorder" time="0.006"/>
  <testcase name="opencl::clorder::follows_its_queue/MapBuffer" classname="opencl::clorder" time="0.009"/>
  <testcase name="opencl::clorder::follows_its_queue/UnmapMemObject" classname="opencl::clorder" time="0.008"/>
  <testcase name="opencl::clorder::follows_its_queue/MigrateMemObjects" classname="opencl::clorder" time="0.006"/>
  <testcase name="opencl::clorder::follows_its_queue/SVMMemcpy" classname="opencl::clorder" time="0.013"/>
  <testcase name="opencl::clorder::follows_its_queue/SVMMemFill" classname="opencl::clorder" time="0.013"/>
  <testcase name="opencl::clorder::follows_its_queue/SVMMap" classname="opencl::clorder" time="0.013"/>
  <testcase name="opencl::clorder::follows_its_queue/SVMUnmap" classname="opencl::clorder" time="0.015"/>
  <testcase name="opencl::clorder::follows_its_queue/SVMMigrateMem" classname="opencl::clorder" time="0.012"/>
  <testcase name="opencl::clorder::follows_its_queue/SVMFree" classname="opencl::clorder" time="0.015"/>
  <testcase name="opencl::clorder::waits_for_its_list/ReadBuffer" classname="opencl::clorder" time="0.016"/>
  <testcase name="opencl::clorder::waits_for_its_list/WriteBuffer" classname="opencl::clorder" time="0.016"/>
  <testcase name="opencl::clorder::waits_for_its_list/CopyBuffer" classname="opencl::clorder" time="0.016"/>
  <testcase name="opencl::clorder::waits_for_its_list/FillBuffer" classname="opencl::clorder" time="0.017"/>
  <testcase name="opencl::clorder::waits_for_its_list/ReadBufferRect" classname="opencl::clorder" time="0.017"/>
  <testcase name="opencl::clorder::waits_for_its_list/WriteBufferRect" classname="opencl::clorder" time="0.017"/>
  <testcase name="opencl::clorder::waits_for_its_list/CopyBufferRect" classname="opencl::clorder" time="0.016"/>
  <testcase name="opencl::clorder::waits_for_its_list/MapBuffer" classname="opencl::clorder" time="0.022"/>
  <testcase name="opencl::clorder::waits_for_its_list/UnmapMemObject" classname="opencl::clorder" time="0.022"/>
  <testcase name="opencl::clorder::waits_for_its_list/MigrateMemObjects" classname="opencl::clorder" time="0.016"/>
  <testcase name="opencl::clorder::waits_for_its_list/SVMMemcpy" classname="opencl::clorder" time="0.039"/>
  <testcase name="opencl::clorder::waits_for_its_list/SVMMemFill" classname="opencl::clorder" time="0.038"/>
  <testcase name="opencl::clorder::waits_for_its_list/SVMMap" classname="opencl::clorder" time="0.038"/>
  <testcase name="opencl::clorder::waits_for_its_list/SVMUnmap" classname="opencl::clorder" time="0.042"/>
  <testcase name="opencl::clorder::waits_for_its_list/SVMMigrateMem" classname="opencl::clorder" time="0.036"/>
  <testcase name="opencl::clorder::waits_for_its_list/SVMFree" classname="opencl::clorder" time="0.043"/>
  <testcase name="opencl::clorder::waits_out_of_order/ReadBuffer" classname="opencl::clorder" time="0.006"/>
  <testcase name="opencl::clorder::waits_out_of_order/WriteBuffer" classname="opencl::clorder" time="0.006"/>
  <testcase name="opencl::clorder::waits_out_of_order/CopyBuffer" classname="opencl::clorder" time="0.006"/>
  <testcase name="opencl::clorder::waits_out_of_order/FillBuffer" classname="opencl::clorder" time="0.006"/>
  <testcase name="opencl::clorder::waits_out_of_order/ReadBufferRect" classname="opencl::clorder" time="0.006"/>
  <testcase name="opencl::clorder::waits_out_of_order/WriteBufferRect" classname="opencl::clorder" time="0.008"/>
  <testcase name="opencl::clorder::waits_out_of_order/CopyBufferRect" classname="opencl::clorder" time="0.007"/>
  <testcase name="opencl::clorder::waits_out_of_order/MapBuffer" classname="opencl::clorder" time="0.009"/>
  <testcase name="opencl::clorder::waits_out_of_order/UnmapMemObject" classname="opencl::clorder" time="0.008"/>
  <testcase name="opencl::clorder::waits_out_of_order/MigrateMemObjects" classname="opencl::clorder" time="0.006"/>
  <testcase name="opencl::clorder::waits_out_of_order/SVMMemcpy" classname="opencl::clorder" time="0.013"/>
  <testcase name="opencl::clorder::waits_out_of_order/SVMMemFill" classname="opencl::clorder" time="0.013"/>
  <testcase name="opencl::clorder::waits_out_of_order/SVMMap" classname="opencl::clorder" time="0.013"/>
  <testcase name="opencl::clorder::waits_out_of_order/SVMUnmap" classname="opencl::clorder" time="0.014"/>
  <testcase name="opencl::clorder::waits_out_of_order/SVMMigrateMem" classname="opencl::clorder" time="0.013"/>
  <testcase name="opencl::clorder::waits_out_of_order/SVMFree" classname="opencl::clorder" time="0.015"/>
  <testcase name="opencl::clorder::copies_its_arrays/ReadBuffer" classname="opencl::clorder" time="0.006"/>
  <testcase name="opencl::clorder::copies_its_arrays/WriteBuffer" classname="opencl::clorder" time="0.006"/>
  <testcase name="opencl::clorder::copies_its_arrays/CopyBuffer" classname="opencl::clorder" time="0.006"/>
  <testcase name="opencl::clorder::copies_its_arrays/FillBuffer" classname="opencl::clorder" time="0.006"/>
  <testcase name="opencl::clorder::copies_its_arrays/ReadBufferRect" classname="opencl::clorder" time="0.005"/>
  <testcase name="opencl::clorder::copies_its_arrays/WriteBufferRect" classname="opencl::clorder" time="0.006"/>
  <testcase name="opencl::clorder::copies_its_arrays/CopyBufferRect" classname="opencl::clorder" time="0.006"/>
  <testcase name="opencl::clorder::copies_its_arrays/MapBuffer" classname="opencl::clorder" time="0.008"/>
  <testcase name="opencl::clorder::copies_its_arrays/UnmapMemObject" classname="opencl::clorder" time="0.007"/>
  <testcase name="opencl::clorder::copies_its_arrays/MigrateMemObjects" classname="opencl::clorder" time="0.067">
   <skipped type="known" message="known deviation: clEnqueueMigrateMemObjects reads the caller&apos;s array when the command runs">known deviation: clEnqueueMigrateMemObjects reads the caller&apos;s array when the command runs
seen:   the process was killed by SIGSEGV (11)
rule:   The command reads its wait list, pattern and other arrays, and no further, before the call returns. (clEnqueueMigrateMemObjects, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clorder::copies_its_arrays/MigrateMemObjects</skipped>
  </testcase>
  <testcase name="opencl::clorder::copies_its_arrays/SVMMemcpy" classname="opencl::clorder" time="0.015"/>
  <testcase name="opencl::clorder::copies_its_arrays/SVMMemFill" classname="opencl::clorder" time="0.013"/>
  <testcase name="opencl::clorder::copies_its_arrays/SVMMap" classname="opencl::clorder" time="0.018"/>
  <testcase name="opencl::clorder::copies_its_arrays/SVMUnmap" classname="opencl::clorder" time="0.016"/>
  <testcase name="opencl::clorder::copies_its_arrays/SVMMigrateMem" classname="opencl::clorder" time="0.013"/>
  <testcase name="opencl::clorder::event_describes_it/ReadBuffer" classname="opencl::clorder" time="0.002"/>
  <testcase name="opencl::clorder::event_describes_it/WriteBuffer" classname="opencl::clorder" time="0.001"/>
  <testcase name="opencl::clorder::event_describes_it/CopyBuffer" classname="opencl::clorder" time="0.001"/>
  <testcase name="opencl::clorder::event_describes_it/FillBuffer" classname="opencl::clorder" time="0.001"/>
  <testcase name="opencl::clorder::event_describes_it/ReadBufferRect" classname="opencl::clorder" time="0.001"/>
  <testcase name="opencl::clorder::event_describes_it/WriteBufferRect" classname="opencl::clorder" time="0.001"/>
  <testcase name="opencl::clorder::event_describes_it/CopyBufferRect" classname="opencl::clorder" time="0.001"/>
  <testcase name="opencl::clorder::event_describes_it/MapBuffer" classname="opencl::clorder" time="0.003"/>
  <testcase name="opencl::clorder::event_describes_it/UnmapMemObject" classname="opencl::clorder" time="0.002"/>
  <testcase name="opencl::clorder::event_describes_it/MigrateMemObjects" classname="opencl::clorder" time="0.001"/>
  <testcase name="opencl::clorder::event_describes_it/SVMMemcpy" classname="opencl::clorder" time="0.004"/>
  <testcase name="opencl::clorder::event_describes_it/SVMMemFill" classname="opencl::clorder" time="0.004"/>
  <testcase name="opencl::clorder::event_describes_it/SVMMap" classname="opencl::clorder" time="0.004"/>
  <testcase name="opencl::clorder::event_describes_it/SVMUnmap" classname="opencl::clorder" time="0.006"/>
  <testcase name="opencl::clorder::event_describes_it/SVMMigrateMem" classname="opencl::clorder" time="0.004"/>
  <testcase name="opencl::clorder::event_describes_it/SVMFree" classname="opencl::clorder" time="0.006"/>
  <testcase name="opencl::clorder::blocks/ReadBuffer" classname="opencl::clorder" time="0.027"/>
  <testcase name="opencl::clorder::blocks/WriteBuffer" classname="opencl::clorder" time="0.051"/>
  <testcase name="opencl::clorder::blocks/ReadBufferRect" classname="opencl::clorder" time="0.028"/>
  <testcase name="opencl::clorder::blocks/WriteBufferRect" classname="opencl::clorder" time="0.053"/>
  <testcase name="opencl::clorder::blocks/MapBuffer" classname="opencl::clorder" time="0.030"/>
  <testcase name="opencl::clorder::blocks/SVMMemcpy" classname="opencl::clorder" time="0.049"/>
  <testcase name="opencl::clorder::blocks/SVMMap" classname="opencl::clorder" time="0.049"/>
  <testcase name="opencl::clorder::finish_waits/in-order" classname="opencl::clorder" time="0.009"/>
  <testcase name="opencl::clorder::finish_waits/after-a-flush" classname="opencl::clorder" time="0.009"/>
  <testcase name="opencl::clorder::finish_waits/out-of-order" classname="opencl::clorder" time="0.009"/>
  <testcase name="opencl::clorder::kernel_waits_for_its_list" classname="opencl::clorder" time="0.012"/>
  <testcase name="opencl::clorder::waits_for_a_long_list" classname="opencl::clorder" time="0.081"/>
  <testcase name="opencl::clorder::barrier_orders_the_queue" classname="opencl::clorder" time="0.011"/>
  <testcase name="opencl::clorder::callback_follows_it/ReadBuffer" classname="opencl::clorder" time="0.009"/>
  <testcase name="opencl::clorder::callback_follows_it/MapBuffer" classname="opencl::clorder" time="0.011"/>
  <testcase name="opencl::clorder::callback_follows_it/SVMMemcpy" classname="opencl::clorder" time="0.016"/>
  <testcase name="opencl::clorder::long_transfer_ends_first/ReadBuffer" classname="opencl::clorder" time="0.036"/>
  <testcase name="opencl::clorder::long_transfer_ends_first/SVMMemcpy" classname="opencl::clorder" time="0.075"/>
  <testcase name="opencl::clorder::blocking_write_map_waits/MapBuffer" classname="opencl::clorder" time="0.019"/>
  <testcase name="opencl::clorder::blocking_write_map_waits/SVMMap" classname="opencl::clorder" time="0.026"/>
  <testcase name="opencl::clorder::wait_covers_each_event" classname="opencl::clorder" time="0.025"/>
  <testcase name="opencl::clorder::one_event_holds_several_queues" classname="opencl::clorder" time="0.006"/>
  <testcase name="opencl::clorder::marker_waits_for_its_list" classname="opencl::clorder" time="0.011"/>
  <testcase name="opencl::clorder::marker_waits_for_its_queue" classname="opencl::clorder" time="0.006"/>
  <testcase name="opencl::clorder::barrier_waits_for_its_list" classname="opencl::clorder" time="0.006"/>
  <testcase name="opencl::clorder::blocking_second_map_waits/MapBuffer" classname="opencl::clorder" time="0.012"/>
  <testcase name="opencl::clorder::blocking_second_map_waits/SVMMap" classname="opencl::clorder" time="0.014"/>
  <testcase name="opencl::clorder::in_any_storage/plain" classname="opencl::clorder" time="0.051"/>
  <testcase name="opencl::clorder::in_any_storage/alloc-host-ptr" classname="opencl::clorder" time="0.047"/>
  <testcase name="opencl::clorder::in_any_storage/use-host-ptr" classname="opencl::clorder" time="0.052"/>
  <testcase name="opencl::clorder::in_any_storage/use-svm" classname="opencl::clorder" time="0.053"/>
  <testcase name="opencl::clorder::blocking_in_any_storage/plain" classname="opencl::clorder" time="0.076"/>
  <testcase name="opencl::clorder::blocking_in_any_storage/alloc-host-ptr" classname="opencl::clorder" time="0.073"/>
  <testcase name="opencl::clorder::blocking_in_any_storage/use-host-ptr" classname="opencl::clorder" time="0.075"/>
  <testcase name="opencl::clorder::blocking_in_any_storage/use-svm" classname="opencl::clorder" time="0.080"/>
  <testcase name="opencl::clorder::one_kernel/buffer" classname="opencl::clorder" time="0.003"/>
  <testcase name="opencl::clorder::one_kernel/svm" classname="opencl::clorder" time="0.008"/>
  <testcase name="opencl::clorder::one_kernel/indirect" classname="opencl::clorder" time="0.007"/>
  <testcase name="opencl::clorder::cloned_kernels/buffer" classname="opencl::clorder" time="0.003"/>
  <testcase name="opencl::clorder::cloned_kernels/svm" classname="opencl::clorder" time="0.007"/>
 </testsuite>
 <testsuite name="opencl::clscale" tests="15" failures="0" errors="0" time="0.751" skipped="1" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::clscale::lengths" classname="opencl::clscale" time="0.011"/>
  <testcase name="opencl::clscale::threads_churn" classname="opencl::clscale" time="0.082"/>
  <testcase name="opencl::clscale::threads_share_a_parent" classname="opencl::clscale" time="0.118">
   <skipped type="known" message="known deviation: creating and releasing sub-buffers of one parent on several threads crashes">known deviation: creating and releasing sub-buffers of one parent on several threads crashes
seen:   the process was killed by SIGSEGV (11)
rule:   Threads may create, read and release sub-buffers of one parent at once. (clCreateSubBuffer, clReleaseMemObject, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::clscale::threads_share_a_parent</skipped>
  </testcase>
  <testcase name="opencl::clscale::threads_count_references" classname="opencl::clscale" time="0.081"/>
  <testcase name="opencl::clscale::leak_small_buffers" classname="opencl::clscale" time="0.178"/>
  <testcase name="opencl::clscale::advertised_maximum" classname="opencl::clscale" time="0.013"/>
  <testcase name="opencl::clscale::leak_after/transfers" classname="opencl::clscale" time="0.059"/>
  <testcase name="opencl::clscale::leak_after/maps" classname="opencl::clscale" time="0.066"/>
  <testcase name="opencl::clscale::leak_after/sub-buffers" classname="opencl::clscale" time="0.038"/>
  <testcase name="opencl::clscale::leak_after/kernels" classname="opencl::clscale" time="0.044"/>
  <testcase name="opencl::clscale::offsets/2GiB" classname="opencl::clscale" time="0.002"/>
  <testcase name="opencl::clscale::offsets/4GiB" classname="opencl::clscale" time="0.004"/>
  <testcase name="opencl::clscale::long_queue" classname="opencl::clscale" time="0.019"/>
  <testcase name="opencl::clscale::many_sub_buffers" classname="opencl::clscale" time="0.003"/>
  <testcase name="opencl::clscale::much_used_buffer_is_deleted" classname="opencl::clscale" time="0.033"/>
 </testsuite>
 <testsuite name="opencl::clsvm" tests="11" failures="0" errors="0" time="0.047" skipped="4" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::clsvm::every_offered_flag_works" classname="opencl::clsvm" time="0.008"/>
  <testcase name="opencl::clsvm::callback_waits_for_its_list" classname="opencl::clsvm" time="0.007"/>
  <testcase name="opencl::clsvm::unpromised_answers" classname="opencl::clsvm" time="0.003">
   <system-out>a queued free of NULL: CL_INVALID_VALUE
a queued free of no addresses: CL_INVALID_VALUE
a read of 0 bytes: CL_SUCCESS
an SVM copy of 0 bytes: CL_INVALID_VALUE
holds: true
unmapping SVM that is not mapped: CL_INVALID_VALUE
</system-out>
  </testcase>
  <testcase name="opencl::clsvm::map_flags/svm-coarse" classname="opencl::clsvm" time="0.006"/>
  <testcase name="opencl::clsvm::map_flags/svm-fine" classname="opencl::clsvm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="opencl::clsvm::migration_keeps_data/svm-coarse" classname="opencl::clsvm" time="0.013"/>
  <testcase name="opencl::clsvm::migration_keeps_data/svm-fine" classname="opencl::clsvm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="opencl::clsvm::indirect_pointers/svm-coarse" classname="opencl::clsvm" time="0.006"/>
  <testcase name="opencl::clsvm::indirect_pointers/svm-fine" classname="opencl::clsvm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="opencl::clsvm::buffer_shares_the_storage/svm-coarse" classname="opencl::clsvm" time="0.004"/>
  <testcase name="opencl::clsvm::buffer_shares_the_storage/svm-fine" classname="opencl::clsvm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::coherence" tests="34" failures="0" errors="0" time="0.054" skipped="30" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::coherence::views_agree/device" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::coherence::views_agree/pinned" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::coherence::views_agree/registered" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::coherence::views_agree/managed" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::coherence::views_agree/pool" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::coherence::views_agree/vmm" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::coherence::views_agree/svm-coarse" classname="opencl::coherence" time="0.006"/>
  <testcase name="opencl::coherence::views_agree/svm-fine" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="opencl::coherence::views_agree/svm-system" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-system">unsupported: the device lacks svm-system</skipped>
  </testcase>
  <testcase name="opencl::coherence::kernel_offsets/device" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::coherence::kernel_offsets/pinned" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::coherence::kernel_offsets/registered" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::coherence::kernel_offsets/managed" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::coherence::kernel_offsets/pool" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::coherence::kernel_offsets/vmm" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::coherence::kernel_offsets/svm-coarse" classname="opencl::coherence" time="0.036"/>
  <testcase name="opencl::coherence::kernel_offsets/svm-fine" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="opencl::coherence::kernel_offsets/svm-system" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-system">unsupported: the device lacks svm-system</skipped>
  </testcase>
  <testcase name="opencl::coherence::repeated_write/device" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::coherence::repeated_write/pinned" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::coherence::repeated_write/registered" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::coherence::repeated_write/managed" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::coherence::repeated_write/pool" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::coherence::repeated_write/vmm" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::coherence::repeated_write/svm-coarse" classname="opencl::coherence" time="0.008"/>
  <testcase name="opencl::coherence::repeated_write/svm-fine" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="opencl::coherence::polled_word/device" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::coherence::polled_word/pinned" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::coherence::polled_word/registered" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::coherence::polled_word/managed" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::coherence::polled_word/pool" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::coherence::polled_word/vmm" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::coherence::polled_word/svm-coarse" classname="opencl::coherence" time="0.004"/>
  <testcase name="opencl::coherence::polled_word/svm-fine" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::copy" tests="30" failures="0" errors="0" time="0.404" skipped="23" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::copy::extent/device" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::copy::extent/pinned" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::copy::extent/registered" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::copy::extent/managed" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::copy::extent/pool" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::copy::extent/vmm" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::copy::extent/svm-coarse" classname="opencl::copy" time="0.012"/>
  <testcase name="opencl::copy::extent/svm-fine" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="opencl::copy::extent/svm-system" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-system">unsupported: the device lacks svm-system</skipped>
  </testcase>
  <testcase name="opencl::copy::extent/pageable" classname="opencl::copy" time="0.005"/>
  <testcase name="opencl::copy::large/device" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::copy::large/pinned" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::copy::large/registered" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::copy::large/managed" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::copy::large/pool" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::copy::large/vmm" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::copy::large/svm-coarse" classname="opencl::copy" time="0.239"/>
  <testcase name="opencl::copy::large/svm-fine" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="opencl::copy::large/svm-system" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-system">unsupported: the device lacks svm-system</skipped>
  </testcase>
  <testcase name="opencl::copy::large/pageable" classname="opencl::copy" time="0.042"/>
  <testcase name="opencl::copy::within_one_block/device" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::copy::within_one_block/pinned" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::copy::within_one_block/registered" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::copy::within_one_block/managed" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::copy::within_one_block/pool" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::copy::within_one_block/vmm" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::copy::within_one_block/svm-coarse" classname="opencl::copy" time="0.003"/>
  <testcase name="opencl::copy::within_one_block/svm-fine" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="opencl::copy::ends_at_a_page" classname="opencl::copy" time="0.003"/>
  <testcase name="opencl::copy::bandwidth" classname="opencl::copy" time="0.099">
   <system-out>device-to-device/16MiB: 30 us
device-to-device/1MiB: 18 us
device-to-device/256KiB: 19 us
device-to-device/4MiB: 21 us
device-to-pageable/16MiB: 1938 us
device-to-pageable/1MiB: 205 us
device-to-pageable/256KiB: 56 us
device-to-pageable/4MiB: 511 us
pageable-to-device/16MiB: 2694 us
pageable-to-device/1MiB: 186 us
pageable-to-device/256KiB: 101 us
pageable-to-device/4MiB: 673 us
</system-out>
  </testcase>
 </testsuite>
 <testsuite name="opencl::counters" tests="5" failures="0" errors="0" time="0.006" skipped="0" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::counters::start_at_zero" classname="opencl::counters" time="0.000"/>
  <testcase name="opencl::counters::follow_each_change" classname="opencl::counters" time="0.000"/>
  <testcase name="opencl::counters::never_wrap" classname="opencl::counters" time="0.000"/>
  <testcase name="opencl::counters::lose_nothing_across_threads" classname="opencl::counters" time="0.006"/>
  <testcase name="opencl::counters::summary_shows_every_kind" classname="opencl::counters" time="0.000"/>
 </testsuite>
 <testsuite name="opencl::devices" tests="5" failures="0" errors="0" time="0.000" skipped="5" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::devices::copy_between_devices" classname="opencl::devices" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks second-device">unsupported: the device lacks second-device</skipped>
  </testcase>
  <testcase name="opencl::devices::no_current_device" classname="opencl::devices" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks memory-info">unsupported: the device lacks memory-info</skipped>
  </testcase>
  <testcase name="opencl::devices::pool_with_no_current_device" classname="opencl::devices" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::devices::owner_pays/device" classname="opencl::devices" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::devices::owner_pays/pool" classname="opencl::devices" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::element" tests="15" failures="0" errors="0" time="0.000" skipped="0" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::element::round_trip/bool" classname="opencl::element" time="0.000"/>
  <testcase name="opencl::element::round_trip/bool-pointer" classname="opencl::element" time="0.000"/>
  <testcase name="opencl::element::round_trip/i8" classname="opencl::element" time="0.000"/>
  <testcase name="opencl::element::round_trip/i8-pointer" classname="opencl::element" time="0.000"/>
  <testcase name="opencl::element::round_trip/u8" classname="opencl::element" time="0.000"/>
  <testcase name="opencl::element::round_trip/u8-pointer" classname="opencl::element" time="0.000"/>
  <testcase name="opencl::element::round_trip/i32" classname="opencl::element" time="0.000"/>
  <testcase name="opencl::element::round_trip/i32-pointer" classname="opencl::element" time="0.000"/>
  <testcase name="opencl::element::round_trip/u32" classname="opencl::element" time="0.000"/>
  <testcase name="opencl::element::round_trip/u32-pointer" classname="opencl::element" time="0.000"/>
  <testcase name="opencl::element::round_trip/i64" classname="opencl::element" time="0.000"/>
  <testcase name="opencl::element::round_trip/i64-pointer" classname="opencl::element" time="0.000"/>
  <testcase name="opencl::element::round_trip/u64" classname="opencl::element" time="0.000"/>
  <testcase name="opencl::element::round_trip/u64-pointer" classname="opencl::element" time="0.000"/>
  <testcase name="opencl::element::access_needs_the_same_storage" classname="opencl::element" time="0.000"/>
 </testsuite>
 <testsuite name="opencl::explore" tests="1" failures="0" errors="0" time="0.170" skipped="0" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::explore::programs/few" classname="opencl::explore" time="0.170">
   <system-out>`memcts explore --seed 516388 --largest 262144 --avoid copy-box+sub-buffer --avoid fill+svm-system --avoid free+sub-buffer+busy --avoid migrate+sliced --avoid reuse-list --avoid migrate` with this profile runs these programs, and shrinks one that fails
</system-out>
  </testcase>
 </testsuite>
 <testsuite name="opencl::fill" tests="18" failures="0" errors="0" time="0.052" skipped="15" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::fill::extent/device" classname="opencl::fill" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::fill::extent/pinned" classname="opencl::fill" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::fill::extent/registered" classname="opencl::fill" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::fill::extent/managed" classname="opencl::fill" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::fill::extent/pool" classname="opencl::fill" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::fill::extent/vmm" classname="opencl::fill" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::fill::extent/svm-coarse" classname="opencl::fill" time="0.031"/>
  <testcase name="opencl::fill::extent/svm-fine" classname="opencl::fill" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="opencl::fill::extent/svm-system" classname="opencl::fill" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-system">unsupported: the device lacks svm-system</skipped>
  </testcase>
  <testcase name="opencl::fill::whole_pages/device" classname="opencl::fill" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::fill::whole_pages/pinned" classname="opencl::fill" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::fill::whole_pages/registered" classname="opencl::fill" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::fill::whole_pages/managed" classname="opencl::fill" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::fill::whole_pages/pool" classname="opencl::fill" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::fill::whole_pages/vmm" classname="opencl::fill" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::fill::whole_pages/svm-coarse" classname="opencl::fill" time="0.017"/>
  <testcase name="opencl::fill::whole_pages/svm-fine" classname="opencl::fill" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="opencl::fill::value_is_read_once" classname="opencl::fill" time="0.003"/>
 </testsuite>
 <testsuite name="opencl::format" tests="3" failures="0" errors="0" time="0.000" skipped="0" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::format::unsigned" classname="opencl::format" time="0.000"/>
  <testcase name="opencl::format::negative" classname="opencl::format" time="0.000"/>
  <testcase name="opencl::format::edges" classname="opencl::format" time="0.000"/>
 </testsuite>
 <testsuite name="opencl::hostmem" tests="6" failures="0" errors="0" time="0.000" skipped="6" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::hostmem::flags_are_kept" classname="opencl::hostmem" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::hostmem::registration_follows_the_pages" classname="opencl::hostmem" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::hostmem::second_registration_is_refused" classname="opencl::hostmem" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::hostmem::device_address_reaches_the_range" classname="opencl::hostmem" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::hostmem::device_address/pinned" classname="opencl::hostmem" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::hostmem::device_address/registered" classname="opencl::hostmem" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::ipc" tests="4" failures="0" errors="0" time="0.000" skipped="4" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::ipc::shares_memory" classname="opencl::ipc" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks ipc">unsupported: the device lacks ipc</skipped>
  </testcase>
  <testcase name="opencl::ipc::opens_are_counted" classname="opencl::ipc" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks ipc">unsupported: the device lacks ipc</skipped>
  </testcase>
  <testcase name="opencl::ipc::handles_are_unique" classname="opencl::ipc" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks ipc">unsupported: the device lacks ipc</skipped>
  </testcase>
  <testcase name="opencl::ipc::reopening_reaches_the_new_block" classname="opencl::ipc" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks ipc">unsupported: the device lacks ipc</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::leak" tests="22" failures="0" errors="0" time="0.492" skipped="19" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::leak::queued_svm_free" classname="opencl::leak" time="0.111"/>
  <testcase name="opencl::leak::reservations" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::leak::unmapped_runs" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::leak::exported_chunks" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm-export">unsupported: the device lacks vmm-export</skipped>
  </testcase>
  <testcase name="opencl::leak::with_a_stalled_stream" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::leak::large_blocks/device" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::leak::large_blocks/pinned" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::leak::large_blocks/managed" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::leak::large_blocks/pool" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::leak::large_blocks/vmm" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::leak::large_blocks/svm-coarse" classname="opencl::leak" time="0.064"/>
  <testcase name="opencl::leak::large_blocks/svm-fine" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="opencl::leak::small_blocks/device" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::leak::small_blocks/pinned" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::leak::small_blocks/managed" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::leak::small_blocks/pool" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::leak::small_blocks/svm-coarse" classname="opencl::leak" time="0.317"/>
  <testcase name="opencl::leak::small_blocks/svm-fine" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="opencl::leak::destroyed_pools/after-the-free" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::leak::destroyed_pools/in-either-order" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::leak::vmm_teardown/unmap-first" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::leak::vmm_teardown/release-first" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::limit" tests="10" failures="0" errors="0" time="0.000" skipped="10" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::limit::offsets/device/2GiB" classname="opencl::limit" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::limit::offsets/device/4GiB" classname="opencl::limit" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::limit::offsets/pinned/2GiB" classname="opencl::limit" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::limit::offsets/pool/2GiB" classname="opencl::limit" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::limit::offsets/pool/4GiB" classname="opencl::limit" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::limit::offsets/vmm/2GiB" classname="opencl::limit" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::limit::offsets/vmm/4GiB" classname="opencl::limit" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::limit::lengths/device" classname="opencl::limit" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::limit::lengths/pool" classname="opencl::limit" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::limit::lengths/vmm" classname="opencl::limit" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::managed" tests="3" failures="0" errors="0" time="0.000" skipped="3" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::managed::prefetch_keeps_data" classname="opencl::managed" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::managed::advice_covers_its_range" classname="opencl::managed" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::managed::recycled_address_has_no_advice" classname="opencl::managed" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::memory" tests="22" failures="0" errors="0" time="0.579" skipped="19" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::memory::blocks_are_distinct/device" classname="opencl::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::memory::blocks_are_distinct/pinned" classname="opencl::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::memory::blocks_are_distinct/registered" classname="opencl::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::memory::blocks_are_distinct/managed" classname="opencl::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::memory::blocks_are_distinct/pool" classname="opencl::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::memory::blocks_are_distinct/vmm" classname="opencl::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::memory::blocks_are_distinct/svm-coarse" classname="opencl::memory" time="0.126"/>
  <testcase name="opencl::memory::blocks_are_distinct/svm-fine" classname="opencl::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="opencl::memory::many_live_blocks/device" classname="opencl::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::memory::many_live_blocks/pinned" classname="opencl::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::memory::many_live_blocks/registered" classname="opencl::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::memory::many_live_blocks/managed" classname="opencl::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::memory::many_live_blocks/pool" classname="opencl::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::memory::many_live_blocks/vmm" classname="opencl::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::memory::many_live_blocks/svm-coarse" classname="opencl::memory" time="0.399">
   <system-out>blocks: 35 count
</system-out>
  </testcase>
  <testcase name="opencl::memory::many_live_blocks/svm-fine" classname="opencl::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="opencl::memory::recovers_from_a_refusal/device" classname="opencl::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::memory::recovers_from_a_refusal/pinned" classname="opencl::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::memory::recovers_from_a_refusal/pool" classname="opencl::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::memory::recovers_from_a_refusal/vmm" classname="opencl::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::memory::recovers_from_a_refusal/svm-coarse" classname="opencl::memory" time="0.054"/>
  <testcase name="opencl::memory::recovers_from_a_refusal/svm-fine" classname="opencl::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::mempool" tests="21" failures="0" errors="0" time="0.000" skipped="21" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::mempool::statistics" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::threshold" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::trim" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::current_pool" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::recycled_pool_has_defaults" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::destroy_keeps_live_blocks" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::plain_free" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::passed_between_streams" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::pending_free_outlives_its_stream" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::pending_free/all-policies" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::pending_free/follow-events" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::pending_free/opportunistic" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::pending_free/internal-dependencies" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::pending_free/no-policy" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::pending_free_survives/trim" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::pending_free_survives/threshold" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::pending_free_survives/destroy" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::many_pending_frees" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::much_reused_block" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::many_pools" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::reused_block_has_a_new_identity" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pointer-attributes">unsupported: the device lacks pointer-attributes</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::order" tests="57" failures="0" errors="0" time="0.948" skipped="34" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::order::within_a_stream/copy" classname="opencl::order" time="0.072"/>
  <testcase name="opencl::order::within_a_stream/upload" classname="opencl::order" time="0.064"/>
  <testcase name="opencl::order::within_a_stream/download" classname="opencl::order" time="0.062"/>
  <testcase name="opencl::order::within_a_stream/fill" classname="opencl::order" time="0.068"/>
  <testcase name="opencl::order::within_a_stream/kernel" classname="opencl::order" time="0.033"/>
  <testcase name="opencl::order::within_a_stream/copy2d" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pitched">unsupported: the device lacks pitched</skipped>
  </testcase>
  <testcase name="opencl::order::within_a_stream/copy3d" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pitched">unsupported: the device lacks pitched</skipped>
  </testcase>
  <testcase name="opencl::order::within_a_stream/fill2d" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pitched">unsupported: the device lacks pitched</skipped>
  </testcase>
  <testcase name="opencl::order::across_streams/copy" classname="opencl::order" time="0.012"/>
  <testcase name="opencl::order::across_streams/upload" classname="opencl::order" time="0.010"/>
  <testcase name="opencl::order::across_streams/download" classname="opencl::order" time="0.010"/>
  <testcase name="opencl::order::across_streams/fill" classname="opencl::order" time="0.012"/>
  <testcase name="opencl::order::across_streams/kernel" classname="opencl::order" time="0.012"/>
  <testcase name="opencl::order::across_streams/copy2d" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pitched">unsupported: the device lacks pitched</skipped>
  </testcase>
  <testcase name="opencl::order::across_streams/copy3d" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pitched">unsupported: the device lacks pitched</skipped>
  </testcase>
  <testcase name="opencl::order::across_streams/fill2d" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pitched">unsupported: the device lacks pitched</skipped>
  </testcase>
  <testcase name="opencl::order::in_any_memory/device" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::order::in_any_memory/pinned" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::order::in_any_memory/registered" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::order::in_any_memory/managed" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::order::in_any_memory/pool" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::order::in_any_memory/vmm" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::order::in_any_memory/svm-coarse" classname="opencl::order" time="0.017"/>
  <testcase name="opencl::order::in_any_memory/svm-fine" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="opencl::order::long_queue" classname="opencl::order" time="0.048"/>
  <testcase name="opencl::order::shrinking_ranges" classname="opencl::order" time="0.011"/>
  <testcase name="opencl::order::query_event" classname="opencl::order" time="0.012"/>
  <testcase name="opencl::order::long_copy_ends_first" classname="opencl::order" time="0.062"/>
  <testcase name="opencl::order::destroy_finishes_the_work" classname="opencl::order" time="0.012"/>
  <testcase name="opencl::order::wait_covers_the_work/stream" classname="opencl::order" time="0.050"/>
  <testcase name="opencl::order::wait_covers_the_work/event" classname="opencl::order" time="0.050"/>
  <testcase name="opencl::order::wait_covers_the_work/device" classname="opencl::order" time="0.050"/>
  <testcase name="opencl::order::blocking_read/pageable" classname="opencl::order" time="0.083"/>
  <testcase name="opencl::order::blocking_read/pinned" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::order::blocking_read/registered" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::order::blocking_write/pageable" classname="opencl::order" time="0.120"/>
  <testcase name="opencl::order::blocking_write/pinned" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::order::blocking_write/registered" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::order::blocking_copy_reads_in_turn/device" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::order::blocking_copy_reads_in_turn/pinned" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::order::blocking_copy_reads_in_turn/registered" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::order::blocking_copy_reads_in_turn/managed" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::order::blocking_copy_reads_in_turn/pool" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::order::blocking_copy_reads_in_turn/vmm" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::order::blocking_copy_reads_in_turn/svm-coarse" classname="opencl::order" time="0.051"/>
  <testcase name="opencl::order::blocking_copy_reads_in_turn/svm-fine" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="opencl::order::blocking_copy_reads_in_turn/svm-system" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-system">unsupported: the device lacks svm-system</skipped>
  </testcase>
  <testcase name="opencl::order::query_stream" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks host-functions">unsupported: the device lacks host-functions</skipped>
  </testcase>
  <testcase name="opencl::order::fresh_event_is_complete" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks host-functions">unsupported: the device lacks host-functions</skipped>
  </testcase>
  <testcase name="opencl::order::event_stands_for_its_latest_record" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks host-functions">unsupported: the device lacks host-functions</skipped>
  </testcase>
  <testcase name="opencl::order::default_stream_takes_turns" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks host-functions">unsupported: the device lacks host-functions</skipped>
  </testcase>
  <testcase name="opencl::order::host_function_keeps_its_place" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks host-functions">unsupported: the device lacks host-functions</skipped>
  </testcase>
  <testcase name="opencl::order::callback_keeps_its_place" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks host-functions">unsupported: the device lacks host-functions</skipped>
  </testcase>
  <testcase name="opencl::order::every_wait_counts" classname="opencl::order" time="0.027"/>
  <testcase name="opencl::order::default_stream_waits_for_each" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks host-functions">unsupported: the device lacks host-functions</skipped>
  </testcase>
  <testcase name="opencl::order::device_waits_for_each" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks host-functions">unsupported: the device lacks host-functions</skipped>
  </testcase>
  <testcase name="opencl::order::device_waits_for_a_destroyed_stream" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks host-functions">unsupported: the device lacks host-functions</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::pinned" tests="13" failures="0" errors="0" time="0.000" skipped="13" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::pinned::alias_matches_by_address" classname="opencl::pinned" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::pinned::view_matches_by_token" classname="opencl::pinned" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::pinned::nested_owner" classname="opencl::pinned" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::pinned::pageable_is_not_recorded" classname="opencl::pinned" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::pinned::emptying_forgets" classname="opencl::pinned" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::pinned::misuse_is_an_error" classname="opencl::pinned" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::pinned::reuses_the_latest" classname="opencl::pinned" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::pinned::size_classes" classname="opencl::pinned" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::pinned::reuses_across_threads" classname="opencl::pinned" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::pinned::pending_is_held_back" classname="opencl::pinned" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::pinned::stalled_stream_holds_only_its_own" classname="opencl::pinned" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::pinned::statistics" classname="opencl::pinned" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::pinned::cap" classname="opencl::pinned" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::pitched" tests="15" failures="0" errors="0" time="0.000" skipped="15" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::pitched::pitch_holds_a_row" classname="opencl::pitched" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pitched">unsupported: the device lacks pitched</skipped>
  </testcase>
  <testcase name="opencl::pitched::many_rows" classname="opencl::pitched" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pitched">unsupported: the device lacks pitched</skipped>
  </testcase>
  <testcase name="opencl::pitched::large_boxes" classname="opencl::pitched" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pitched">unsupported: the device lacks pitched</skipped>
  </testcase>
  <testcase name="opencl::pitched::one_row_needs_no_pitch" classname="opencl::pitched" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pitched">unsupported: the device lacks pitched</skipped>
  </testcase>
  <testcase name="opencl::pitched::copy_boxes/device" classname="opencl::pitched" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::pitched::copy_boxes/pinned" classname="opencl::pitched" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::pitched::copy_boxes/managed" classname="opencl::pitched" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::pitched::copy_boxes/pool" classname="opencl::pitched" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::pitched::copy_boxes/vmm" classname="opencl::pitched" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::pitched::copy_boxes/pageable" classname="opencl::pitched" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pitched">unsupported: the device lacks pitched</skipped>
  </testcase>
  <testcase name="opencl::pitched::fill_rows/device" classname="opencl::pitched" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::pitched::fill_rows/pinned" classname="opencl::pitched" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::pitched::fill_rows/managed" classname="opencl::pitched" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::pitched::fill_rows/pool" classname="opencl::pitched" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::pitched::fill_rows/vmm" classname="opencl::pitched" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::pool" tests="8" failures="0" errors="0" time="0.020" skipped="3" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::pool::alignment" classname="opencl::pool" time="0.000"/>
  <testcase name="opencl::pool::merging" classname="opencl::pool" time="0.000"/>
  <testcase name="opencl::pool::growth" classname="opencl::pool" time="0.000"/>
  <testcase name="opencl::pool::bad_requests_change_nothing" classname="opencl::pool" time="0.000">
   <system-out>warning: the pool block of 512 bytes at 0x7f56f8002e00 was released as 513 bytes
</system-out>
  </testcase>
  <testcase name="opencl::pool::pinned_layout" classname="opencl::pool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::pool::pinned_pool_is_shared" classname="opencl::pool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::pool::pinned_stress" classname="opencl::pool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::pool::concurrent_stress" classname="opencl::pool" time="0.020"/>
 </testsuite>
 <testsuite name="opencl::print" tests="11" failures="0" errors="0" time="0.000" skipped="9" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::print::zero_buffer" classname="opencl::print" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::print::distinct_device_values" classname="opencl::print" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::print::layouts" classname="opencl::print" time="0.000"/>
  <testcase name="opencl::print::element_forms" classname="opencl::print" time="0.000"/>
  <testcase name="opencl::print::zero_tensor/f32" classname="opencl::print" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::print::zero_tensor/f16" classname="opencl::print" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::print::zero_tensor/bool" classname="opencl::print" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::print::zero_tensor/i8" classname="opencl::print" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::print::zero_tensor/i32" classname="opencl::print" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::print::zero_tensor/i64" classname="opencl::print" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::print::zero_tensor/u8" classname="opencl::print" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::query" tests="18" failures="0" errors="0" time="0.000" skipped="18" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::query::residence/device" classname="opencl::query" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::query::residence/pinned" classname="opencl::query" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::query::residence/registered" classname="opencl::query" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::query::residence/managed" classname="opencl::query" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::query::residence/pool" classname="opencl::query" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::query::residence/vmm" classname="opencl::query" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::query::residence/pageable" classname="opencl::query" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pointer-queries">unsupported: the device lacks pointer-queries</skipped>
  </testcase>
  <testcase name="opencl::query::range/device" classname="opencl::query" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::query::range/managed" classname="opencl::query" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::query::range/pool" classname="opencl::query" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::query::range/vmm" classname="opencl::query" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::query::freed/device" classname="opencl::query" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::query::freed/pinned" classname="opencl::query" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::query::freed/registered" classname="opencl::query" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::query::freed/managed" classname="opencl::query" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::query::recycled_address/device" classname="opencl::query" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::query::recycled_address/pinned" classname="opencl::query" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::query::recycled_address/managed" classname="opencl::query" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::slice" tests="3" failures="0" errors="0" time="0.000" skipped="0" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::slice::from_an_offset" classname="opencl::slice" time="0.000"/>
  <testcase name="opencl::slice::shares_its_parent" classname="opencl::slice" time="0.000"/>
  <testcase name="opencl::slice::stays_in_range" classname="opencl::slice" time="0.000"/>
 </testsuite>
 <testsuite name="opencl::stream" tests="2" failures="0" errors="0" time="0.000" skipped="0" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::stream::has_a_handle" classname="opencl::stream" time="0.000"/>
  <testcase name="opencl::stream::borrowed_leaves_it_usable" classname="opencl::stream" time="0.000"/>
 </testsuite>
 <testsuite name="opencl::subbuffer" tests="67" failures="0" errors="0" time="0.668" skipped="6" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::subbuffer::views_agree/plain" classname="opencl::subbuffer" time="0.005"/>
  <testcase name="opencl::subbuffer::views_agree/alloc-host-ptr" classname="opencl::subbuffer" time="0.005"/>
  <testcase name="opencl::subbuffer::views_agree/use-host-ptr" classname="opencl::subbuffer" time="0.006"/>
  <testcase name="opencl::subbuffer::views_agree/use-svm" classname="opencl::subbuffer" time="0.007"/>
  <testcase name="opencl::subbuffer::migration_of_a_part" classname="opencl::subbuffer" time="0.066">
   <skipped type="known" message="known deviation: migrating a sub-buffer crashes">known deviation: migrating a sub-buffer crashes
seen:   the process was killed by SIGSEGV (11)
rule:   A sub-buffer keeps its latest data wherever it is migrated, and so does the rest of its parent. (clEnqueueMigrateMemObjects, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::subbuffer::migration_of_a_part</skipped>
  </testcase>
  <testcase name="opencl::subbuffer::migration_of_its_parent/plain" classname="opencl::subbuffer" time="0.007"/>
  <testcase name="opencl::subbuffer::migration_of_its_parent/use-host-ptr" classname="opencl::subbuffer" time="0.067">
   <skipped type="known" message="known deviation: migrating a buffer after a kernel has written its sub-buffer crashes">known deviation: migrating a buffer after a kernel has written its sub-buffer crashes
seen:   the process was killed by SIGSEGV (11)
rule:   Migrating a buffer keeps what a kernel wrote through its sub-buffer. (clEnqueueMigrateMemObjects, on the driver)
link:   docs/reproducers/nvidia-580-migrate-parent.c
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::subbuffer::migration_of_its_parent/use-host-ptr</skipped>
  </testcase>
  <testcase name="opencl::subbuffer::released_while_busy" classname="opencl::subbuffer" time="0.215"/>
  <testcase name="opencl::subbuffer::read_only_part_stays_fresh" classname="opencl::subbuffer" time="0.009"/>
  <testcase name="opencl::subbuffer::blocking_write_past_the_end" classname="opencl::subbuffer" time="0.001"/>
  <testcase name="opencl::subbuffer::may_reach_both_ends" classname="opencl::subbuffer" time="0.000"/>
  <testcase name="opencl::subbuffer::read/plain" classname="opencl::subbuffer" time="0.014"/>
  <testcase name="opencl::subbuffer::read/alloc-host-ptr" classname="opencl::subbuffer" time="0.001"/>
  <testcase name="opencl::subbuffer::read/use-host-ptr" classname="opencl::subbuffer" time="0.001"/>
  <testcase name="opencl::subbuffer::read/use-svm" classname="opencl::subbuffer" time="0.005"/>
  <testcase name="opencl::subbuffer::write/plain" classname="opencl::subbuffer" time="0.013"/>
  <testcase name="opencl::subbuffer::write/alloc-host-ptr" classname="opencl::subbuffer" time="0.002"/>
  <testcase name="opencl::subbuffer::write/use-host-ptr" classname="opencl::subbuffer" time="0.002"/>
  <testcase name="opencl::subbuffer::write/use-svm" classname="opencl::subbuffer" time="0.003"/>
  <testcase name="opencl::subbuffer::copy/plain" classname="opencl::subbuffer" time="0.020"/>
  <testcase name="opencl::subbuffer::copy/alloc-host-ptr" classname="opencl::subbuffer" time="0.002"/>
  <testcase name="opencl::subbuffer::copy/use-host-ptr" classname="opencl::subbuffer" time="0.002"/>
  <testcase name="opencl::subbuffer::copy/use-svm" classname="opencl::subbuffer" time="0.004"/>
  <testcase name="opencl::subbuffer::fill/plain" classname="opencl::subbuffer" time="0.033"/>
  <testcase name="opencl::subbuffer::fill/alloc-host-ptr" classname="opencl::subbuffer" time="0.006"/>
  <testcase name="opencl::subbuffer::fill/use-host-ptr" classname="opencl::subbuffer" time="0.006"/>
  <testcase name="opencl::subbuffer::fill/use-svm" classname="opencl::subbuffer" time="0.008"/>
  <testcase name="opencl::subbuffer::read_rect/plain" classname="opencl::subbuffer" time="0.008"/>
  <testcase name="opencl::subbuffer::read_rect/alloc-host-ptr" classname="opencl::subbuffer" time="0.001"/>
  <testcase name="opencl::subbuffer::read_rect/use-host-ptr" classname="opencl::subbuffer" time="0.001"/>
  <testcase name="opencl::subbuffer::read_rect/use-svm" classname="opencl::subbuffer" time="0.003"/>
  <testcase name="opencl::subbuffer::write_rect/plain" classname="opencl::subbuffer" time="0.013"/>
  <testcase name="opencl::subbuffer::write_rect/alloc-host-ptr" classname="opencl::subbuffer" time="0.001"/>
  <testcase name="opencl::subbuffer::write_rect/use-host-ptr" classname="opencl::subbuffer" time="0.002"/>
  <testcase name="opencl::subbuffer::write_rect/use-svm" classname="opencl::subbuffer" time="0.003"/>
  <testcase name="opencl::subbuffer::copy_rect/plain" classname="opencl::subbuffer" time="0.022"/>
  <testcase name="opencl::subbuffer::copy_rect/alloc-host-ptr" classname="opencl::subbuffer" time="0.002"/>
  <testcase name="opencl::subbuffer::copy_rect/use-host-ptr" classname="opencl::subbuffer" time="0.002"/>
  <testcase name="opencl::subbuffer::copy_rect/use-svm" classname="opencl::subbuffer" time="0.005"/>
  <testcase name="opencl::subbuffer::map/plain" classname="opencl::subbuffer" time="0.028"/>
  <testcase name="opencl::subbuffer::map/alloc-host-ptr" classname="opencl::subbuffer" time="0.005"/>
  <testcase name="opencl::subbuffer::map/use-host-ptr" classname="opencl::subbuffer" time="0.003"/>
  <testcase name="opencl::subbuffer::map/use-svm" classname="opencl::subbuffer" time="0.006"/>
  <testcase name="opencl::subbuffer::kernel/plain" classname="opencl::subbuffer" time="0.011"/>
  <testcase name="opencl::subbuffer::kernel/alloc-host-ptr" classname="opencl::subbuffer" time="0.001"/>
  <testcase name="opencl::subbuffer::kernel/use-host-ptr" classname="opencl::subbuffer" time="0.002"/>
  <testcase name="opencl::subbuffer::kernel/use-svm" classname="opencl::subbuffer" time="0.003"/>
  <testcase name="opencl::subbuffer::rejects_region_past_the_end" classname="opencl::subbuffer" time="0.000">
   <skipped type="known" message="known deviation: clCreateSubBuffer checks neither a region&apos;s end, nor its alignment, nor that the parent is no sub-buffer">known deviation: clCreateSubBuffer checks neither a region&apos;s end, nor its alignment, nor that the parent is no sub-buffer
seen:   15873 bytes at 512 of 16384: clCreateSubBuffer(buffer=0x556ae7a8bad0, flags=0, create_type=4640, create_info=0x7ffe804c3a38, errcode_ret=0x7ffe804c38cc) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clCreateSubBuffer answers CL_INVALID_VALUE to: region past the end. (clCreateSubBuffer, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::subbuffer::rejects_region_past_the_end</skipped>
  </testcase>
  <testcase name="opencl::subbuffer::rejects_origin_past_the_end" classname="opencl::subbuffer" time="0.002"/>
  <testcase name="opencl::subbuffer::rejects_wrapping_region" classname="opencl::subbuffer" time="0.000">
   <skipped type="known" message="known deviation: clCreateSubBuffer checks neither a region&apos;s end, nor its alignment, nor that the parent is no sub-buffer">known deviation: clCreateSubBuffer checks neither a region&apos;s end, nor its alignment, nor that the parent is no sub-buffer
seen:   18446744073709551105 bytes at 512 of 16384: clCreateSubBuffer(buffer=0x556ae7aa0100, flags=0, create_type=4640, create_info=0x7ffe804c3a38, errcode_ret=0x7ffe804c38cc) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clCreateSubBuffer answers CL_INVALID_VALUE to: wrapping region. (clCreateSubBuffer, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::subbuffer::rejects_wrapping_region</skipped>
  </testcase>
  <testcase name="opencl::subbuffer::rejects_size_zero" classname="opencl::subbuffer" time="0.003"/>
  <testcase name="opencl::subbuffer::rejects_misaligned_origin" classname="opencl::subbuffer" time="0.000">
   <skipped type="known" message="known deviation: clCreateSubBuffer checks neither a region&apos;s end, nor its alignment, nor that the parent is no sub-buffer">known deviation: clCreateSubBuffer checks neither a region&apos;s end, nor its alignment, nor that the parent is no sub-buffer
seen:   1024 bytes at 256 of 16384: clCreateSubBuffer(buffer=0x556ae7a972a0, flags=0, create_type=4640, create_info=0x7ffe804c3a38, errcode_ret=0x7ffe804c38cc) returned CL_SUCCESS; expected CL_MISALIGNED_SUB_BUFFER_OFFSET
rule:   clCreateSubBuffer answers CL_MISALIGNED_SUB_BUFFER_OFFSET to: misaligned origin. (clCreateSubBuffer, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::subbuffer::rejects_misaligned_origin</skipped>
  </testcase>
  <testcase name="opencl::subbuffer::rejects_read_write_of_read_only" classname="opencl::subbuffer" time="0.003"/>
  <testcase name="opencl::subbuffer::rejects_write_only_of_read_only" classname="opencl::subbuffer" time="0.003"/>
  <testcase name="opencl::subbuffer::rejects_read_write_of_write_only" classname="opencl::subbuffer" time="0.003"/>
  <testcase name="opencl::subbuffer::rejects_read_only_of_write_only" classname="opencl::subbuffer" time="0.003"/>
  <testcase name="opencl::subbuffer::rejects_host_read_of_host_write_only" classname="opencl::subbuffer" time="0.003"/>
  <testcase name="opencl::subbuffer::rejects_host_write_of_host_read_only" classname="opencl::subbuffer" time="0.003"/>
  <testcase name="opencl::subbuffer::rejects_host_read_of_no_access" classname="opencl::subbuffer" time="0.002"/>
  <testcase name="opencl::subbuffer::rejects_host_write_of_no_access" classname="opencl::subbuffer" time="0.003"/>
  <testcase name="opencl::subbuffer::rejects_use_host_ptr" classname="opencl::subbuffer" time="0.003"/>
  <testcase name="opencl::subbuffer::rejects_alloc_host_ptr" classname="opencl::subbuffer" time="0.002"/>
  <testcase name="opencl::subbuffer::rejects_copy_host_ptr" classname="opencl::subbuffer" time="0.003"/>
  <testcase name="opencl::subbuffer::rejects_null_parent" classname="opencl::subbuffer" time="0.000"/>
  <testcase name="opencl::subbuffer::rejects_unknown_create_type" classname="opencl::subbuffer" time="0.000"/>
  <testcase name="opencl::subbuffer::rejects_null_region" classname="opencl::subbuffer" time="0.000"/>
  <testcase name="opencl::subbuffer::rejects_sub_buffer_as_parent" classname="opencl::subbuffer" time="0.000">
   <skipped type="known" message="known deviation: clCreateSubBuffer checks neither a region&apos;s end, nor its alignment, nor that the parent is no sub-buffer">known deviation: clCreateSubBuffer checks neither a region&apos;s end, nor its alignment, nor that the parent is no sub-buffer
seen:   clCreateSubBuffer(buffer=0x556ae7a995d0, flags=0, create_type=4640, create_info=0x7ffe804c3aa8, errcode_ret=0x7ffe804c392c) returned CL_SUCCESS; expected CL_INVALID_MEM_OBJECT
rule:   clCreateSubBuffer answers CL_INVALID_MEM_OBJECT to: sub buffer as parent. (clCreateSubBuffer, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::subbuffer::rejects_sub_buffer_as_parent</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::svm" tests="11" failures="0" errors="0" time="1.378" skipped="4" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::svm::free_with_callback" classname="opencl::svm" time="0.478">
   <system-out>the callback gets the addresses in order: true
coarse blocks: 287 count
</system-out>
  </testcase>
  <testcase name="opencl::svm::free_without_callback" classname="opencl::svm" time="0.518">
   <system-out>coarse blocks: 316 count
</system-out>
  </testcase>
  <testcase name="opencl::svm::callback_waits_its_turn" classname="opencl::svm" time="0.009"/>
  <testcase name="opencl::svm::list_is_read_once" classname="opencl::svm" time="0.117">
   <skipped type="known" message="known deviation: clEnqueueSVMFree reads the caller&apos;s array when the command runs">known deviation: clEnqueueSVMFree reads the caller&apos;s array when the command runs
seen:   the callback&apos;s list after the caller&apos;s array was overwritten: expected [0x10001e00000], found [0x0]
rule:   A queued free reads its array, and no further, before the call returns. (SVM-11, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::svm::list_is_read_once</skipped>
  </testcase>
  <testcase name="opencl::svm::callback_does_the_freeing" classname="opencl::svm" time="0.018"/>
  <testcase name="opencl::svm::free_waits_its_turn/svm-coarse" classname="opencl::svm" time="0.022"/>
  <testcase name="opencl::svm::free_waits_its_turn/svm-fine" classname="opencl::svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="opencl::svm::alignment/svm-coarse" classname="opencl::svm" time="0.208"/>
  <testcase name="opencl::svm::alignment/svm-fine" classname="opencl::svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="opencl::svm::map_shows_and_keeps_data/svm-coarse" classname="opencl::svm" time="0.006"/>
  <testcase name="opencl::svm::map_shows_and_keeps_data/svm-fine" classname="opencl::svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::tensor" tests="3" failures="0" errors="0" time="0.000" skipped="1" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::tensor::device_sequence" classname="opencl::tensor" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::tensor::shapes" classname="opencl::tensor" time="0.000"/>
  <testcase name="opencl::tensor::shape_follows_size" classname="opencl::tensor" time="0.000"/>
 </testsuite>
 <testsuite name="opencl::threads" tests="9" failures="0" errors="0" time="0.184" skipped="8" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::threads::churn/device" classname="opencl::threads" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::threads::churn/pinned" classname="opencl::threads" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::threads::churn/registered" classname="opencl::threads" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::threads::churn/managed" classname="opencl::threads" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::threads::churn/pool" classname="opencl::threads" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::threads::churn/vmm" classname="opencl::threads" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::threads::churn/svm-coarse" classname="opencl::threads" time="0.089">
   <skipped type="known" message="known deviation: clSVMAlloc often returns NULL when several threads call it at once">known deviation: clSVMAlloc often returns NULL when several threads call it at once
seen:   out of memory: clSVMAlloc(context=0x563e5326c0d0, flags=1, size=1024, alignment=0) gave no 1024 bytes of coarse SVM
rule:   Threads that allocate at once get separate blocks, and any thread may free one. (THR-1, on the driver)
repeat: memcts --profile nvidia.toml --seed 1 --exact opencl::threads::churn/svm-coarse</skipped>
  </testcase>
  <testcase name="opencl::threads::churn/svm-fine" classname="opencl::threads" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks svm-fine">unsupported: the device lacks svm-fine</skipped>
  </testcase>
  <testcase name="opencl::threads::transfers" classname="opencl::threads" time="0.095"/>
 </testsuite>
 <testsuite name="opencl::unified_svm" tests="19" failures="0" errors="0" time="0.000" skipped="19" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::unified_svm::types_and_entry_points" classname="opencl::unified_svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks unified-svm">unsupported: the device lacks unified-svm</skipped>
  </testcase>
  <testcase name="opencl::unified_svm::free_with_callback" classname="opencl::unified_svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks unified-svm">unsupported: the device lacks unified-svm</skipped>
  </testcase>
  <testcase name="opencl::unified_svm::free_without_callback" classname="opencl::unified_svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks unified-svm">unsupported: the device lacks unified-svm</skipped>
  </testcase>
  <testcase name="opencl::unified_svm::every_type_works" classname="opencl::unified_svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks unified-svm">unsupported: the device lacks unified-svm</skipped>
  </testcase>
  <testcase name="opencl::unified_svm::unsupported_type" classname="opencl::unified_svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks unified-svm">unsupported: the device lacks unified-svm</skipped>
  </testcase>
  <testcase name="opencl::unified_svm::pointer_info" classname="opencl::unified_svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks unified-svm">unsupported: the device lacks unified-svm</skipped>
  </testcase>
  <testcase name="opencl::unified_svm::suggested_type" classname="opencl::unified_svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks unified-svm">unsupported: the device lacks unified-svm</skipped>
  </testcase>
  <testcase name="opencl::unified_svm::queued_free_skips_null" classname="opencl::unified_svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks unified-svm">unsupported: the device lacks unified-svm</skipped>
  </testcase>
  <testcase name="opencl::unified_svm::SVMAllocWithPropertiesKHR/type_out_of_range" classname="opencl::unified_svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks unified-svm">unsupported: the device lacks unified-svm</skipped>
  </testcase>
  <testcase name="opencl::unified_svm::SVMAllocWithPropertiesKHR/unknown_property" classname="opencl::unified_svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks unified-svm">unsupported: the device lacks unified-svm</skipped>
  </testcase>
  <testcase name="opencl::unified_svm::SVMAllocWithPropertiesKHR/repeated_property" classname="opencl::unified_svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks unified-svm">unsupported: the device lacks unified-svm</skipped>
  </testcase>
  <testcase name="opencl::unified_svm::SVMAllocWithPropertiesKHR/alignment_not_a_power_of_two" classname="opencl::unified_svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks unified-svm">unsupported: the device lacks unified-svm</skipped>
  </testcase>
  <testcase name="opencl::unified_svm::SVMAllocWithPropertiesKHR/null_context" classname="opencl::unified_svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks unified-svm">unsupported: the device lacks unified-svm</skipped>
  </testcase>
  <testcase name="opencl::unified_svm::SVMFreeWithPropertiesKHR/unknown_flag" classname="opencl::unified_svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks unified-svm">unsupported: the device lacks unified-svm</skipped>
  </testcase>
  <testcase name="opencl::unified_svm::SVMFreeWithPropertiesKHR/unknown_property" classname="opencl::unified_svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks unified-svm">unsupported: the device lacks unified-svm</skipped>
  </testcase>
  <testcase name="opencl::unified_svm::SVMFreeWithPropertiesKHR/interior_address" classname="opencl::unified_svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks unified-svm">unsupported: the device lacks unified-svm</skipped>
  </testcase>
  <testcase name="opencl::unified_svm::GetSVMPointerInfoKHR/unknown_query" classname="opencl::unified_svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks unified-svm">unsupported: the device lacks unified-svm</skipped>
  </testcase>
  <testcase name="opencl::unified_svm::GetSVMPointerInfoKHR/too_little_room" classname="opencl::unified_svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks unified-svm">unsupported: the device lacks unified-svm</skipped>
  </testcase>
  <testcase name="opencl::unified_svm::GetSVMSuggestedTypeIndexKHR/null_result" classname="opencl::unified_svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks unified-svm">unsupported: the device lacks unified-svm</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::usm" tests="28" failures="0" errors="0" time="0.000" skipped="28" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::usm::blocking_free_waits" classname="opencl::usm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::usm::SharedMemAllocINTEL/placement_hints" classname="opencl::usm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::usm::HostMemAllocINTEL/describes_itself" classname="opencl::usm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::usm::HostMemAllocINTEL/size_zero" classname="opencl::usm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::usm::HostMemAllocINTEL/size_above_the_maximum" classname="opencl::usm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::usm::HostMemAllocINTEL/alignment_not_a_power_of_two" classname="opencl::usm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::usm::HostMemAllocINTEL/unknown_property" classname="opencl::usm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::usm::HostMemAllocINTEL/repeated_property" classname="opencl::usm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::usm::HostMemAllocINTEL/both_placements" classname="opencl::usm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pinned">unsupported: the device lacks pinned</skipped>
  </testcase>
  <testcase name="opencl::usm::DeviceMemAllocINTEL/describes_itself" classname="opencl::usm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::usm::DeviceMemAllocINTEL/size_zero" classname="opencl::usm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::usm::DeviceMemAllocINTEL/size_above_the_maximum" classname="opencl::usm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::usm::DeviceMemAllocINTEL/alignment_not_a_power_of_two" classname="opencl::usm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::usm::DeviceMemAllocINTEL/unknown_property" classname="opencl::usm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::usm::DeviceMemAllocINTEL/repeated_property" classname="opencl::usm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::usm::DeviceMemAllocINTEL/both_placements" classname="opencl::usm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::usm::SharedMemAllocINTEL/describes_itself" classname="opencl::usm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::usm::SharedMemAllocINTEL/size_zero" classname="opencl::usm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::usm::SharedMemAllocINTEL/size_above_the_maximum" classname="opencl::usm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::usm::SharedMemAllocINTEL/alignment_not_a_power_of_two" classname="opencl::usm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::usm::SharedMemAllocINTEL/unknown_property" classname="opencl::usm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::usm::SharedMemAllocINTEL/repeated_property" classname="opencl::usm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::usm::SharedMemAllocINTEL/both_placements" classname="opencl::usm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed">unsupported: the device lacks managed</skipped>
  </testcase>
  <testcase name="opencl::usm::MemFreeINTEL/interior_address" classname="opencl::usm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::usm::GetMemAllocInfoINTEL/unknown_query" classname="opencl::usm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::usm::GetMemAllocInfoINTEL/too_little_room" classname="opencl::usm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::usm::EnqueueMemcpyINTEL/overlap" classname="opencl::usm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::usm::EnqueueMemFillINTEL/size_no_multiple_of_the_pattern" classname="opencl::usm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::vmm" tests="27" failures="0" errors="0" time="0.000" skipped="27" timestamp="2026-12-26T11:53:55Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="NVIDIA H100 80GB HBM3"/>
   <property name="driver" value="580.178.04"/>
   <property name="library" value="/usr/local/cuda-13.0/targets/x86_64-linux/lib/libOpenCL.so.1.0.0"/>
  </properties>
  <testcase name="opencl::vmm::granularity_and_alignment" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::vmm::access_starts_as_none" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::vmm::retain_finds_the_chunk" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::vmm::export_shares_memory" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm-export">unsupported: the device lacks vmm-export</skipped>
  </testcase>
  <testcase name="opencl::vmm::teardown/release-first" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::vmm::teardown/release-between" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::vmm::teardown/release-last" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::vmm::remap_reaches_the_new_pages" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::vmm::aliases_agree" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::vmm::ranges_grow_in_turn" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::vmm::access_over_runs" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::vmm::copies_over_runs" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::vmm::unmap_over_runs" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::vmm::ladder/1GiB" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::vmm::ladder/2GiB" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::vmm::ladder/4GiB" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::vmm::ladder/8GiB" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::vmm::ladder/16GiB" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::vmm::ladder/32GiB" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::vmm::ladder/64GiB" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::vmm::ladder_single_mapping/1GiB" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::vmm::ladder_single_mapping/2GiB" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::vmm::ladder_single_mapping/4GiB" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::vmm::ladder_single_mapping/8GiB" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::vmm::ladder_single_mapping/16GiB" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::vmm::ladder_single_mapping/32GiB" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
  <testcase name="opencl::vmm::ladder_single_mapping/64GiB" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks device">unsupported: the device lacks device</skipped>
  </testcase>
 </testsuite>
</testsuites>
