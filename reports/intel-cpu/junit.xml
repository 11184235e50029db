<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="memcts intel-cpu" tests="1591" failures="0" errors="0" time="40.713">
 <testsuite name="opencl::accounting" tests="5" failures="0" errors="0" time="0.000" skipped="5" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::accounting::free_is_within_total" classname="opencl::accounting" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks memory-info">unsupported: the device lacks memory-info</skipped>
  </testcase>
  <testcase name="opencl::accounting::free_follows_use/device" classname="opencl::accounting" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks memory-info">unsupported: the device lacks memory-info</skipped>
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
 </testsuite>
 <testsuite name="opencl::allocator" tests="13" failures="0" errors="0" time="0.000" skipped="4" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::allocator::round_trip/device" classname="opencl::allocator" time="0.000"/>
  <testcase name="opencl::allocator::round_trip/pinned" classname="opencl::allocator" time="0.000"/>
  <testcase name="opencl::allocator::round_trip/managed" classname="opencl::allocator" time="0.000"/>
  <testcase name="opencl::allocator::round_trip/host" classname="opencl::allocator" time="0.000"/>
  <testcase name="opencl::allocator::round_trip/stream-ordered" classname="opencl::allocator" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::allocator::refuses_bad_releases/device" classname="opencl::allocator" time="0.000"/>
  <testcase name="opencl::allocator::refuses_bad_releases/pinned" classname="opencl::allocator" time="0.000"/>
  <testcase name="opencl::allocator::refuses_bad_releases/managed" classname="opencl::allocator" time="0.000"/>
  <testcase name="opencl::allocator::refuses_bad_releases/host" classname="opencl::allocator" time="0.000"/>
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
 <testsuite name="opencl::arena" tests="4" failures="0" errors="0" time="0.000" skipped="4" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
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
 <testsuite name="opencl::buffer" tests="7" failures="0" errors="0" time="0.000" skipped="0" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::buffer::device_sequence" classname="opencl::buffer" time="0.000"/>
  <testcase name="opencl::buffer::growth_frees_first" classname="opencl::buffer" time="0.000"/>
  <testcase name="opencl::buffer::failed_growth_leaves_it_empty" classname="opencl::buffer" time="0.000"/>
  <testcase name="opencl::buffer::wrapper_owns_nothing" classname="opencl::buffer" time="0.000"/>
  <testcase name="opencl::buffer::sequence/host" classname="opencl::buffer" time="0.000"/>
  <testcase name="opencl::buffer::sequence/pinned" classname="opencl::buffer" time="0.000"/>
  <testcase name="opencl::buffer::sequence/managed" classname="opencl::buffer" time="0.000"/>
 </testsuite>
 <testsuite name="opencl::clbuffer" tests="105" failures="0" errors="0" time="1.776" skipped="3" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::clbuffer::buffers_are_distinct" classname="opencl::clbuffer" time="0.024"/>
  <testcase name="opencl::clbuffer::read/plain" classname="opencl::clbuffer" time="0.335"/>
  <testcase name="opencl::clbuffer::read/alloc-host-ptr" classname="opencl::clbuffer" time="0.002"/>
  <testcase name="opencl::clbuffer::read/copy-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::read/alloc-and-copy" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::read/use-host-ptr" classname="opencl::clbuffer" time="0.015"/>
  <testcase name="opencl::clbuffer::read/use-odd-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::read/use-svm" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::write/plain" classname="opencl::clbuffer" time="0.149"/>
  <testcase name="opencl::clbuffer::write/alloc-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::write/copy-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::write/alloc-and-copy" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::write/use-host-ptr" classname="opencl::clbuffer" time="0.029"/>
  <testcase name="opencl::clbuffer::write/use-odd-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::write/use-svm" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::copy/plain" classname="opencl::clbuffer" time="0.389"/>
  <testcase name="opencl::clbuffer::copy/alloc-host-ptr" classname="opencl::clbuffer" time="0.006"/>
  <testcase name="opencl::clbuffer::copy/copy-host-ptr" classname="opencl::clbuffer" time="0.002"/>
  <testcase name="opencl::clbuffer::copy/alloc-and-copy" classname="opencl::clbuffer" time="0.002"/>
  <testcase name="opencl::clbuffer::copy/use-host-ptr" classname="opencl::clbuffer" time="0.024"/>
  <testcase name="opencl::clbuffer::copy/use-odd-host-ptr" classname="opencl::clbuffer" time="0.009"/>
  <testcase name="opencl::clbuffer::copy/use-svm" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::copies_within_a_buffer" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::fill/plain" classname="opencl::clbuffer" time="0.331"/>
  <testcase name="opencl::clbuffer::fill/alloc-host-ptr" classname="opencl::clbuffer" time="0.003"/>
  <testcase name="opencl::clbuffer::fill/copy-host-ptr" classname="opencl::clbuffer" time="0.004"/>
  <testcase name="opencl::clbuffer::fill/alloc-and-copy" classname="opencl::clbuffer" time="0.004"/>
  <testcase name="opencl::clbuffer::fill/use-host-ptr" classname="opencl::clbuffer" time="0.014"/>
  <testcase name="opencl::clbuffer::fill/use-odd-host-ptr" classname="opencl::clbuffer" time="0.003"/>
  <testcase name="opencl::clbuffer::fill/use-svm" classname="opencl::clbuffer" time="0.003"/>
  <testcase name="opencl::clbuffer::read_rect/plain" classname="opencl::clbuffer" time="0.031"/>
  <testcase name="opencl::clbuffer::read_rect/alloc-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::read_rect/copy-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::read_rect/alloc-and-copy" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::read_rect/use-host-ptr" classname="opencl::clbuffer" time="0.025"/>
  <testcase name="opencl::clbuffer::read_rect/use-odd-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::read_rect/use-svm" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::write_rect/plain" classname="opencl::clbuffer" time="0.033"/>
  <testcase name="opencl::clbuffer::write_rect/alloc-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::write_rect/copy-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::write_rect/alloc-and-copy" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::write_rect/use-host-ptr" classname="opencl::clbuffer" time="0.020"/>
  <testcase name="opencl::clbuffer::write_rect/use-odd-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::write_rect/use-svm" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::copy_rect/plain" classname="opencl::clbuffer" time="0.067"/>
  <testcase name="opencl::clbuffer::copy_rect/alloc-host-ptr" classname="opencl::clbuffer" time="0.003"/>
  <testcase name="opencl::clbuffer::copy_rect/copy-host-ptr" classname="opencl::clbuffer" time="0.003"/>
  <testcase name="opencl::clbuffer::copy_rect/alloc-and-copy" classname="opencl::clbuffer" time="0.003"/>
  <testcase name="opencl::clbuffer::copy_rect/use-host-ptr" classname="opencl::clbuffer" time="0.032"/>
  <testcase name="opencl::clbuffer::copy_rect/use-odd-host-ptr" classname="opencl::clbuffer" time="0.003"/>
  <testcase name="opencl::clbuffer::copy_rect/use-svm" classname="opencl::clbuffer" time="0.003"/>
  <testcase name="opencl::clbuffer::kernel/plain" classname="opencl::clbuffer" time="0.041"/>
  <testcase name="opencl::clbuffer::kernel/alloc-host-ptr" classname="opencl::clbuffer" time="0.002"/>
  <testcase name="opencl::clbuffer::kernel/copy-host-ptr" classname="opencl::clbuffer" time="0.003"/>
  <testcase name="opencl::clbuffer::kernel/alloc-and-copy" classname="opencl::clbuffer" time="0.002"/>
  <testcase name="opencl::clbuffer::kernel/use-host-ptr" classname="opencl::clbuffer" time="0.032"/>
  <testcase name="opencl::clbuffer::kernel/use-odd-host-ptr" classname="opencl::clbuffer" time="0.004"/>
  <testcase name="opencl::clbuffer::kernel/use-svm" classname="opencl::clbuffer" time="0.003"/>
  <testcase name="opencl::clbuffer::repeated_write/plain" classname="opencl::clbuffer" time="0.004"/>
  <testcase name="opencl::clbuffer::repeated_write/use-host-ptr" classname="opencl::clbuffer" time="0.003"/>
  <testcase name="opencl::clbuffer::starts_with_host_data/copy-host-ptr" classname="opencl::clbuffer" time="0.012"/>
  <testcase name="opencl::clbuffer::starts_with_host_data/alloc-and-copy" classname="opencl::clbuffer" time="0.009"/>
  <testcase name="opencl::clbuffer::made_with_properties/plain" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::made_with_properties/alloc-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::made_with_properties/copy-host-ptr" classname="opencl::clbuffer" time="0.000"/>
  <testcase name="opencl::clbuffer::made_with_properties/alloc-and-copy" classname="opencl::clbuffer" time="0.000"/>
  <testcase name="opencl::clbuffer::made_with_properties/use-host-ptr" classname="opencl::clbuffer" time="0.000"/>
  <testcase name="opencl::clbuffer::made_with_properties/use-odd-host-ptr" classname="opencl::clbuffer" time="0.000"/>
  <testcase name="opencl::clbuffer::made_with_properties/use-svm" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::restricted_buffers_stay_fresh" classname="opencl::clbuffer" time="0.003"/>
  <testcase name="opencl::clbuffer::access_flags_do_not_stop_the_device" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::no_bytes/ReadBuffer" classname="opencl::clbuffer" time="0.000"/>
  <testcase name="opencl::clbuffer::no_bytes/WriteBuffer" classname="opencl::clbuffer" time="0.000"/>
  <testcase name="opencl::clbuffer::no_bytes/CopyBuffer" classname="opencl::clbuffer" time="0.000"/>
  <testcase name="opencl::clbuffer::no_bytes/FillBuffer" classname="opencl::clbuffer" time="0.000"/>
  <testcase name="opencl::clbuffer::no_bytes/SVMMemcpy" classname="opencl::clbuffer" time="0.000">
   <system-out>holds: true
</system-out>
  </testcase>
  <testcase name="opencl::clbuffer::no_bytes/SVMMemFill" classname="opencl::clbuffer" time="0.000">
   <system-out>holds: true
</system-out>
  </testcase>
  <testcase name="opencl::clbuffer::map/plain" classname="opencl::clbuffer" time="0.015"/>
  <testcase name="opencl::clbuffer::map/alloc-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::map/copy-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::map/alloc-and-copy" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::map/use-host-ptr" classname="opencl::clbuffer" time="0.019"/>
  <testcase name="opencl::clbuffer::map/use-odd-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::map/use-svm" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::maps_its_host_memory/use-host-ptr" classname="opencl::clbuffer" time="0.000"/>
  <testcase name="opencl::clbuffer::maps_its_host_memory/use-odd-host-ptr" classname="opencl::clbuffer" time="0.000"/>
  <testcase name="opencl::clbuffer::maps_its_host_memory/use-svm" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::several_maps_at_once/plain" classname="opencl::clbuffer" time="0.004"/>
  <testcase name="opencl::clbuffer::several_maps_at_once/alloc-host-ptr" classname="opencl::clbuffer" time="0.002"/>
  <testcase name="opencl::clbuffer::several_maps_at_once/use-host-ptr" classname="opencl::clbuffer" time="0.001"/>
  <testcase name="opencl::clbuffer::migration_keeps_data/plain" classname="opencl::clbuffer" time="0.004"/>
  <testcase name="opencl::clbuffer::migration_keeps_data/alloc-host-ptr" classname="opencl::clbuffer" time="0.004"/>
  <testcase name="opencl::clbuffer::migration_keeps_data/use-host-ptr" classname="opencl::clbuffer" time="0.003"/>
  <testcase name="opencl::clbuffer::info_flags" classname="opencl::clbuffer" time="0.000"/>
  <testcase name="opencl::clbuffer::info_inherited_flags" classname="opencl::clbuffer" time="0.000"/>
  <testcase name="opencl::clbuffer::info_sizes" classname="opencl::clbuffer" time="0.000"/>
  <testcase name="opencl::clbuffer::info_counts" classname="opencl::clbuffer" time="0.000"/>
  <testcase name="opencl::clbuffer::info_properties" classname="opencl::clbuffer" time="0.000"/>
  <testcase name="opencl::clbuffer::info_identity/plain" classname="opencl::clbuffer" time="0.000"/>
  <testcase name="opencl::clbuffer::info_identity/alloc-host-ptr" classname="opencl::clbuffer" time="0.000"/>
  <testcase name="opencl::clbuffer::info_identity/use-host-ptr" classname="opencl::clbuffer" time="0.000">
   <skipped type="known" message="known deviation: a sub-buffer&apos;s CL_MEM_HOST_PTR is host_ptr plus its size, not plus its origin">known deviation: a sub-buffer&apos;s CL_MEM_HOST_PTR is host_ptr plus its size, not plus its origin
seen:   CL_MEM_HOST_PTR of the sub-buffer: expected 0x7f9073d8a180, found 0x7f9073d8a14d
rule:   A buffer and its sub-buffer report their type, size, context, parent, offset and host pointer. (clGetMemObjectInfo, on the driver)
source: suites/opencl/clbuffer/queries.rs:222
calls:  clGetMemObjectInfo(memobj=0x556b4f0ff5e8, name=CL_MEM_OFFSET, size=8, value=0x7ffe83201da0, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x556b4f0ff5e8, name=CL_MEM_HOST_PTR, size=8, value=0x7ffe83201da0, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x556b4d0bfe28, name=CL_MEM_TYPE, size=4, value=0x7ffe83201da4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x556b4d0bfe28, name=CL_MEM_SIZE, size=8, value=0x7ffe83201da0, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x556b4d0bfe28, name=CL_MEM_CONTEXT, size=8, value=0x7ffe83201da0, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x556b4d0bfe28, name=CL_MEM_ASSOCIATED_MEMOBJECT, size=8, value=0x7ffe83201da0, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x556b4d0bfe28, name=CL_MEM_OFFSET, size=8, value=0x7ffe83201da0, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x556b4d0bfe28, name=CL_MEM_HOST_PTR, size=8, value=0x7ffe83201da0, size_ret=NULL) -&gt; ok
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clbuffer::info_identity/use-host-ptr</skipped>
   <system-out>severity: major
harm: wrong-answer
</system-out>
  </testcase>
  <testcase name="opencl::clbuffer::info_identity/use-svm" classname="opencl::clbuffer" time="0.000">
   <skipped type="known" message="known deviation: a buffer made on SVM reports a parent">known deviation: a buffer made on SVM reports a parent
seen:   CL_MEM_ASSOCIATED_MEMOBJECT of the buffer: expected 0x0, found 0x556b4f0ff5e8
rule:   A buffer and its sub-buffer report their type, size, context, parent, offset and host pointer. (clGetMemObjectInfo, on the driver)
source: suites/opencl/clbuffer/queries.rs:222
calls:  clEnqueueSVMMemcpy(queue=0x556b4d14a498, blocking=CL_TRUE, dst=0x556b4f126980, src=0x556b4f0f38f0, size=1385, num_events=0, wait_list=NULL, event=NULL) -&gt; ok
        clFinish(queue=0x556b4d14a498) -&gt; ok
        clCreateBuffer(context=0x556b4d1f3208, flags=CL_MEM_READ_WRITE|CL_MEM_USE_HOST_PTR, size=1385, host_ptr=0x556b4f126980, errcode_ret=0x7ffe83201b24) -&gt; 0x556b4d0bfe28
        clCreateSubBuffer(buffer=0x556b4d0bfe28, flags=0, create_type=4640, create_info={origin=384,size=333}, errcode_ret=0x7ffe83201dd4) -&gt; 0x556b4f0eb308
        clGetMemObjectInfo(memobj=0x556b4d0bfe28, name=CL_MEM_TYPE, size=4, value=0x7ffe83201da4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x556b4d0bfe28, name=CL_MEM_SIZE, size=8, value=0x7ffe83201da0, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x556b4d0bfe28, name=CL_MEM_CONTEXT, size=8, value=0x7ffe83201da0, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x556b4d0bfe28, name=CL_MEM_ASSOCIATED_MEMOBJECT, size=8, value=0x7ffe83201da0, size_ret=NULL) -&gt; ok
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clbuffer::info_identity/use-svm</skipped>
   <system-out>severity: major
harm: wrong-answer
</system-out>
  </testcase>
  <testcase name="opencl::clbuffer::info_identity/copy-host-ptr" classname="opencl::clbuffer" time="0.000"/>
  <testcase name="opencl::clbuffer::info_uses_svm/plain" classname="opencl::clbuffer" time="0.000"/>
  <testcase name="opencl::clbuffer::info_uses_svm/use-svm" classname="opencl::clbuffer" time="0.000">
   <skipped type="known" message="known deviation: a sub-buffer does not inherit CL_MEM_USES_SVM_POINTER">known deviation: a sub-buffer does not inherit CL_MEM_USES_SVM_POINTER
seen:   CL_MEM_USES_SVM_POINTER of the sub-buffer: expected true, found false
rule:   A buffer and its sub-buffer report whether their storage is SVM. (clGetMemObjectInfo, on the driver)
source: suites/opencl/clbuffer/queries.rs:283
calls:  clCreateCommandQueue(context=0x556b4d1f3208, device=0x556b4d042b88, properties=0, errcode_ret=0x7ffe83201d44) -&gt; 0x556b4f1ef688
        clSVMAlloc(context=0x556b4d1f3208, flags=CL_MEM_READ_WRITE, size=8192, alignment=0) -&gt; 0x7f9073d0b000
        clEnqueueSVMMemcpy(queue=0x556b4d14a498, blocking=CL_TRUE, dst=0x7f9073d0b000, src=0x556b4f109da0, size=8192, num_events=0, wait_list=NULL, event=NULL) -&gt; ok
        clFinish(queue=0x556b4d14a498) -&gt; ok
        clCreateBuffer(context=0x556b4d1f3208, flags=CL_MEM_READ_WRITE|CL_MEM_USE_HOST_PTR, size=8192, host_ptr=0x7f9073d0b000, errcode_ret=0x7ffe83201af4) -&gt; 0x556b4d0bfe28
        clCreateSubBuffer(buffer=0x556b4d0bfe28, flags=0, create_type=4640, create_info={origin=128,size=1}, errcode_ret=0x7ffe83201da4) -&gt; 0x556b4f0eb308
        clGetMemObjectInfo(memobj=0x556b4d0bfe28, name=CL_MEM_USES_SVM_POINTER, size=4, value=0x7ffe83201e44, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x556b4f0eb308, name=CL_MEM_USES_SVM_POINTER, size=4, value=0x7ffe83201e44, size_ret=NULL) -&gt; ok
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clbuffer::info_uses_svm/use-svm</skipped>
   <system-out>severity: major
harm: wrong-answer
</system-out>
  </testcase>
 </testsuite>
 <testsuite name="opencl::clcontexts" tests="3" failures="0" errors="0" time="0.015" skipped="0" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::clcontexts::objects_stay_with_their_context" classname="opencl::clcontexts" time="0.000"/>
  <testcase name="opencl::clcontexts::released_context_is_deleted" classname="opencl::clcontexts" time="0.012"/>
  <testcase name="opencl::clcontexts::svm_goes_back_to_its_context" classname="opencl::clcontexts" time="0.002"/>
 </testsuite>
 <testsuite name="opencl::cldevices" tests="5" failures="0" errors="0" time="0.000" skipped="5" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::cldevices::buffers_agree" classname="opencl::cldevices" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks second-device, since the target has no `peer`">unsupported: the device lacks second-device, since the target has no `peer`</skipped>
  </testcase>
  <testcase name="opencl::cldevices::buffers_agree_from_first_use" classname="opencl::cldevices" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks second-device, since the target has no `peer`">unsupported: the device lacks second-device, since the target has no `peer`</skipped>
  </testcase>
  <testcase name="opencl::cldevices::svm_agrees" classname="opencl::cldevices" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks second-device, since the target has no `peer`">unsupported: the device lacks second-device, since the target has no `peer`</skipped>
  </testcase>
  <testcase name="opencl::cldevices::second_device_runs_each_command" classname="opencl::cldevices" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks second-device, since the target has no `peer`">unsupported: the device lacks second-device, since the target has no `peer`</skipped>
  </testcase>
  <testcase name="opencl::cldevices::second_device_frees_svm" classname="opencl::cldevices" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks second-device, since the target has no `peer`">unsupported: the device lacks second-device, since the target has no `peer`</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::clerror" tests="433" failures="0" errors="0" time="0.377" skipped="72" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::clerror::CreateBuffer/size_zero" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/size_above_the_maximum" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/size_that_wraps" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/maximum_size_without_host_ptr" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/use_without_host_ptr" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/copy_without_host_ptr" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/host_ptr_without_flag" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/host_ptr_with_alloc_only" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/use_and_alloc" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/use_and_copy" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/read_write_and_read_only" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/read_write_and_write_only" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/read_only_and_write_only" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/unknown_flag" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/host_read_only_and_write_only" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/host_read_only_and_no_access" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/host_write_only_and_no_access" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/null_context" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/larger_than_its_svm" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBuffer/size_zero_with_no_errcode_ret" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateBufferWithProperties/unknown_property" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: an unknown property is accepted">known deviation: an unknown property is accepted
seen:   clCreateBufferWithProperties(context=0x563a758e85f8, properties=0x7ffd7cd77e98, flags=0, size=16384, host_ptr=NULL, errcode_ret=0x7ffd7cd77cf4) returned CL_SUCCESS; expected CL_INVALID_PROPERTY
rule:   clCreateBufferWithProperties answers CL_INVALID_PROPERTY when a property&apos;s name is none that OpenCL defines. (clCreateBufferWithProperties, on the driver)
source: suites/opencl/clerror/buffer_creation.rs:263
calls:  host: misuse()
        clCreateBufferWithProperties(context=0x563a758e85f8, properties=0x7ffd7cd77e98, flags=0, size=16384, host_ptr=NULL, errcode_ret=0x7ffd7cd77cf4) -&gt; 0x563a77624868
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::CreateBufferWithProperties/unknown_property</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::CreateBufferWithProperties/size_zero" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateImage/unknown_channel_order" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateImage/unknown_type" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateImage/width_zero" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateImage/width_above_the_maximum" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateImage/read_only_and_write_only" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateImage/copy_without_host_ptr" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateImage/host_ptr_without_a_flag" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: an image&apos;s host_ptr is accepted with no flag for it">known deviation: an image&apos;s host_ptr is accepted with no flag for it
seen:   clCreateImage(context=0x5582eac365f8, flags=CL_MEM_READ_WRITE, format={order=CL_RGBA,type=CL_UNSIGNED_INT8}, description={type=CL_MEM_OBJECT_IMAGE2D,width=32,height=8,depth=0,array_size=0,row_pitch=0,slice_pitch=0,buffer=NULL}, host_ptr=0x7f6700f8f000, errcode_ret=0x7fffe577b9a4) returned CL_SUCCESS; expected CL_INVALID_HOST_PTR
rule:   clCreateImage answers CL_INVALID_HOST_PTR when host_ptr is given, and no flag says what to do with it. (clCreateImage, on the driver)
source: suites/opencl/clerror/image_creation.rs:87
calls:  clCreateBuffer(context=0x5582eac365f8, flags=CL_MEM_READ_ONLY, size=1024, host_ptr=NULL, errcode_ret=0x7fffe577ba64) -&gt; 0x5582ec6437e8
        clGetDeviceInfo(device=0x5582eabac7a8, name=4113, size=8, value=0x7fffe577bb08, size_ret=NULL) -&gt; ok
        host: misuse()
        clCreateImage(context=0x5582eac365f8, flags=CL_MEM_READ_WRITE, format={order=CL_RGBA,type=CL_UNSIGNED_INT8}, description={type=CL_MEM_OBJECT_IMAGE2D,width=32,height=8,depth=0,array_size=0,row_pitch=0,slice_pitch=0,buffer=NULL}, host_ptr=0x7f6700f8f000, errcode_ret=0x7fffe577b9a4) -&gt; 0x5582ecb78348
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::CreateImage/host_ptr_without_a_flag</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::CreateImage/pitch_without_host_ptr" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateImage/pitch_shorter_than_a_row" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateImage/larger_than_its_buffer" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CreateImage/more_access_than_its_buffer" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::GetImageInfo/bad_query" classname="opencl::clerror" time="0.000"/>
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
  <testcase name="opencl::clerror::SVMAlloc/sharing_that_the_device_lacks" classname="opencl::clerror" time="0.000">
   <skipped type="unsupported" message="unsupported: the device has every capability that could be asked for in vain">unsupported: the device has every capability that could be asked for in vain</skipped>
  </testcase>
  <testcase name="opencl::clerror::ReadBuffer/null_queue" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBuffer/null_queue" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBuffer/null_queue" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::FillBuffer/null_queue" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBufferRect/null_queue" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBufferRect/null_queue" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBufferRect/null_queue" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::MapBuffer/null_queue" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::UnmapMemObject/null_queue" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::MigrateMemObjects/null_queue" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::SVMMemcpy/null_queue" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMemFill/null_queue" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::SVMMap/null_queue" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::SVMUnmap/null_queue" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMigrateMem/null_queue" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::SVMFree/null_queue" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::null_queue/ReadImage" classname="opencl::clerror" time="0.003"/>
  <testcase name="opencl::clerror::null_queue/WriteImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::null_queue/CopyImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::null_queue/FillImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::null_queue/CopyImageToBuffer" classname="opencl::clerror" time="0.003"/>
  <testcase name="opencl::clerror::null_queue/CopyBufferToImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::null_queue/MapImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::null_queue/MemcpyINTEL" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::null_queue/MemFillINTEL" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::null_queue/MigrateMemINTEL" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::ReadBuffer/wait_count_without_list" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBuffer/wait_count_without_list" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CopyBuffer/wait_count_without_list" classname="opencl::clerror" time="0.000">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::FillBuffer/wait_count_without_list" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::ReadBufferRect/wait_count_without_list" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::WriteBufferRect/wait_count_without_list" classname="opencl::clerror" time="0.000">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::CopyBufferRect/wait_count_without_list" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::MapBuffer/wait_count_without_list" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::UnmapMemObject/wait_count_without_list" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: an unmap that is refused for its wait list ends the map all the same">known deviation: an unmap that is refused for its wait list ends the map all the same
seen:   the same call again, after it was refused: clEnqueueUnmapMemObject(queue=0x5582ead423b8, memobj=0x5582ec6437e8, mapped_ptr=0x7f6700f7f000, num_events=1, wait_list=NULL, event=0x7fffe577b1c8) returned CL_INVALID_VALUE (-30); expected CL_INVALID_EVENT_WAIT_LIST
rule:   clEnqueueUnmapMemObject answers CL_INVALID_EVENT_WAIT_LIST, and changes nothing, when the wait list is NULL, but its length is stated as 1. (clEnqueueUnmapMemObject, on the driver)
source: suites/opencl/clerror/wait_lists.rs:28
calls:  clGetMemObjectInfo(memobj=0x5582ecb8eb38, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ec96ab88, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ec96ab88, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ec6437e8, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ec6437e8, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        host: misuse()
        clEnqueueUnmapMemObject(queue=0x5582ead423b8, memobj=0x5582ec6437e8, mapped_ptr=0x7f6700f7f000, num_events=1, wait_list=NULL, event=0x7fffe577b1c8) -&gt; CL_INVALID_EVENT_WAIT_LIST
        clEnqueueUnmapMemObject(queue=0x5582ead423b8, memobj=0x5582ec6437e8, mapped_ptr=0x7f6700f7f000, num_events=1, wait_list=NULL, event=0x7fffe577b1c8) -&gt; CL_INVALID_VALUE
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::UnmapMemObject/wait_count_without_list</skipped>
   <system-out>severity: minor
harm: wrong-status
</system-out>
  </testcase>
  <testcase name="opencl::clerror::MigrateMemObjects/wait_count_without_list" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::SVMMemcpy/wait_count_without_list" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::SVMMemFill/wait_count_without_list" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::SVMMap/wait_count_without_list" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMUnmap/wait_count_without_list" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::SVMMigrateMem/wait_count_without_list" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::SVMFree/wait_count_without_list" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::wait_count_without_list/ReadImage" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::wait_count_without_list/WriteImage" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::wait_count_without_list/CopyImage" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::wait_count_without_list/FillImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::wait_count_without_list/CopyImageToBuffer" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::wait_count_without_list/CopyBufferToImage" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::wait_count_without_list/MapImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::wait_count_without_list/MemcpyINTEL" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::wait_count_without_list/MemFillINTEL" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::wait_count_without_list/MigrateMemINTEL" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::ReadBuffer/wait_list_without_count" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBuffer/wait_list_without_count" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBuffer/wait_list_without_count" classname="opencl::clerror" time="0.000">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::FillBuffer/wait_list_without_count" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::ReadBufferRect/wait_list_without_count" classname="opencl::clerror" time="0.000">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::WriteBufferRect/wait_list_without_count" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::CopyBufferRect/wait_list_without_count" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::MapBuffer/wait_list_without_count" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::UnmapMemObject/wait_list_without_count" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: an unmap that is refused for its wait list ends the map all the same">known deviation: an unmap that is refused for its wait list ends the map all the same
seen:   the same call again, after it was refused: clEnqueueUnmapMemObject(queue=0x5582ec9a5a88, memobj=0x5582ec6437e8, mapped_ptr=0x7f6700f7f000, num_events=0, wait_list={}, event=0x7fffe577b1c8) returned CL_INVALID_VALUE (-30); expected CL_INVALID_EVENT_WAIT_LIST
rule:   clEnqueueUnmapMemObject answers CL_INVALID_EVENT_WAIT_LIST, and changes nothing, when a wait list is given, but its length is stated as 0. (clEnqueueUnmapMemObject, on the driver)
source: suites/opencl/clerror/wait_lists.rs:40
calls:  clGetMemObjectInfo(memobj=0x5582ec96ab88, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecb8eb38, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecb8eb38, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ec6437e8, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ec6437e8, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        host: misuse()
        clEnqueueUnmapMemObject(queue=0x5582ec9a5a88, memobj=0x5582ec6437e8, mapped_ptr=0x7f6700f7f000, num_events=0, wait_list={}, event=0x7fffe577b1c8) -&gt; CL_INVALID_EVENT_WAIT_LIST
        clEnqueueUnmapMemObject(queue=0x5582ec9a5a88, memobj=0x5582ec6437e8, mapped_ptr=0x7f6700f7f000, num_events=0, wait_list={}, event=0x7fffe577b1c8) -&gt; CL_INVALID_VALUE
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::UnmapMemObject/wait_list_without_count</skipped>
   <system-out>severity: minor
harm: wrong-status
</system-out>
  </testcase>
  <testcase name="opencl::clerror::MigrateMemObjects/wait_list_without_count" classname="opencl::clerror" time="0.002"/>
  <testcase name="opencl::clerror::SVMMemcpy/wait_list_without_count" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMemFill/wait_list_without_count" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::SVMMap/wait_list_without_count" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::SVMUnmap/wait_list_without_count" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::SVMMigrateMem/wait_list_without_count" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::SVMFree/wait_list_without_count" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::wait_list_without_count/ReadImage" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::wait_list_without_count/WriteImage" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::wait_list_without_count/CopyImage" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::wait_list_without_count/FillImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::wait_list_without_count/CopyImageToBuffer" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::wait_list_without_count/CopyBufferToImage" classname="opencl::clerror" time="0.003">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::wait_list_without_count/MapImage" classname="opencl::clerror" time="0.002"/>
  <testcase name="opencl::clerror::wait_list_without_count/MemcpyINTEL" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::wait_list_without_count/MemFillINTEL" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::wait_list_without_count/MigrateMemINTEL" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::ReadBuffer/null_event_in_wait_list" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::WriteBuffer/null_event_in_wait_list" classname="opencl::clerror" time="0.002">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::CopyBuffer/null_event_in_wait_list" classname="opencl::clerror" time="0.000">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::FillBuffer/null_event_in_wait_list" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::ReadBufferRect/null_event_in_wait_list" classname="opencl::clerror" time="0.000">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::WriteBufferRect/null_event_in_wait_list" classname="opencl::clerror" time="0.000">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::CopyBufferRect/null_event_in_wait_list" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::MapBuffer/null_event_in_wait_list" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::UnmapMemObject/null_event_in_wait_list" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: an unmap that is refused for its wait list ends the map all the same">known deviation: an unmap that is refused for its wait list ends the map all the same
seen:   the same call again, after it was refused: clEnqueueUnmapMemObject(queue=0x5582ecb59128, memobj=0x5582ec6437e8, mapped_ptr=0x7f6700f7f000, num_events=1, wait_list={NULL}, event=0x7fffe577b1c8) returned CL_INVALID_VALUE (-30); expected CL_INVALID_EVENT_WAIT_LIST
rule:   clEnqueueUnmapMemObject answers CL_INVALID_EVENT_WAIT_LIST, and changes nothing, when the wait list holds NULL, which is no event. (clEnqueueUnmapMemObject, on the driver)
source: suites/opencl/clerror/wait_lists.rs:52
calls:  clGetMemObjectInfo(memobj=0x5582ecb8eb38, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ec96ab88, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ec96ab88, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ec6437e8, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ec6437e8, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        host: misuse()
        clEnqueueUnmapMemObject(queue=0x5582ecb59128, memobj=0x5582ec6437e8, mapped_ptr=0x7f6700f7f000, num_events=1, wait_list={NULL}, event=0x7fffe577b1c8) -&gt; CL_INVALID_EVENT_WAIT_LIST
        clEnqueueUnmapMemObject(queue=0x5582ecb59128, memobj=0x5582ec6437e8, mapped_ptr=0x7f6700f7f000, num_events=1, wait_list={NULL}, event=0x7fffe577b1c8) -&gt; CL_INVALID_VALUE
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::UnmapMemObject/null_event_in_wait_list</skipped>
   <system-out>severity: minor
harm: wrong-status
</system-out>
  </testcase>
  <testcase name="opencl::clerror::MigrateMemObjects/null_event_in_wait_list" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::SVMMemcpy/null_event_in_wait_list" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::SVMMemFill/null_event_in_wait_list" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMap/null_event_in_wait_list" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMUnmap/null_event_in_wait_list" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::SVMMigrateMem/null_event_in_wait_list" classname="opencl::clerror" time="0.000">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::SVMFree/null_event_in_wait_list" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::null_event_in_wait_list/ReadImage" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::null_event_in_wait_list/WriteImage" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::null_event_in_wait_list/CopyImage" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::null_event_in_wait_list/FillImage" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::null_event_in_wait_list/CopyImageToBuffer" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::null_event_in_wait_list/CopyBufferToImage" classname="opencl::clerror" time="0.002">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::null_event_in_wait_list/MapImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::null_event_in_wait_list/MemcpyINTEL" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::null_event_in_wait_list/MemFillINTEL" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::null_event_in_wait_list/MigrateMemINTEL" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::ReadBuffer/event_of_another_context" classname="opencl::clerror" time="0.000">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::WriteBuffer/event_of_another_context" classname="opencl::clerror" time="0.002">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::CopyBuffer/event_of_another_context" classname="opencl::clerror" time="0.000">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::FillBuffer/event_of_another_context" classname="opencl::clerror" time="0.000">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::ReadBufferRect/event_of_another_context" classname="opencl::clerror" time="0.002">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::WriteBufferRect/event_of_another_context" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::CopyBufferRect/event_of_another_context" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::MapBuffer/event_of_another_context" classname="opencl::clerror" time="0.000">
   <skipped type="unsupported" message="unsupported: refused maps were counted, so further use of the buffer is undefined">unsupported: refused maps were counted, so further use of the buffer is undefined</skipped>
   <system-out>refused calls change the map count: true
the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::UnmapMemObject/event_of_another_context" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: an unmap that is refused for its wait list ends the map all the same">known deviation: an unmap that is refused for its wait list ends the map all the same
seen:   the same call again, after it was refused: clEnqueueUnmapMemObject(queue=0x5582eab1f7b8, memobj=0x5582ec0fe3c8, mapped_ptr=0x7f6700f7b000, num_events=1, wait_list={0x5582ec67c838}, event=0x7fffe577b1c8) returned CL_INVALID_VALUE (-30); expected CL_INVALID_CONTEXT
rule:   clEnqueueUnmapMemObject answers CL_INVALID_CONTEXT, and changes nothing, when an event in the wait list does not share the queue&apos;s context. (clEnqueueUnmapMemObject, on the driver)
source: suites/opencl/clerror/contexts.rs:29
calls:  clGetMemObjectInfo(memobj=0x5582ecb8eb38, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ec96ab88, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ec96ab88, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ec0fe3c8, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ec0fe3c8, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        host: misuse()
        clEnqueueUnmapMemObject(queue=0x5582eab1f7b8, memobj=0x5582ec0fe3c8, mapped_ptr=0x7f6700f7b000, num_events=1, wait_list={0x5582ec67c838}, event=0x7fffe577b1c8) -&gt; CL_INVALID_CONTEXT
        clEnqueueUnmapMemObject(queue=0x5582eab1f7b8, memobj=0x5582ec0fe3c8, mapped_ptr=0x7f6700f7b000, num_events=1, wait_list={0x5582ec67c838}, event=0x7fffe577b1c8) -&gt; CL_INVALID_VALUE
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::UnmapMemObject/event_of_another_context</skipped>
   <system-out>severity: minor
harm: wrong-status
</system-out>
  </testcase>
  <testcase name="opencl::clerror::MigrateMemObjects/event_of_another_context" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::SVMMemcpy/event_of_another_context" classname="opencl::clerror" time="0.000">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::SVMMemFill/event_of_another_context" classname="opencl::clerror" time="0.000">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::SVMMap/event_of_another_context" classname="opencl::clerror" time="0.000">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::SVMUnmap/event_of_another_context" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: an unmap that is refused for its wait list ends the map all the same">known deviation: an unmap that is refused for its wait list ends the map all the same
seen:   the same call again, after it was refused: clEnqueueSVMUnmap(queue=0x5582ecc7c248, svm_ptr=0x7f6700f77000, num_events=1, wait_list={0x5582eccf7a78}, event=0x7fffe577b1c8) returned CL_INVALID_VALUE (-30); expected CL_INVALID_CONTEXT
rule:   clEnqueueSVMUnmap answers CL_INVALID_CONTEXT, and changes nothing, when an event in the wait list does not share the queue&apos;s context. (clEnqueueSVMUnmap, on the driver)
source: suites/opencl/clerror/contexts.rs:29
calls:  clFinish(queue=0x5582eac77d68) -&gt; ok
        clEnqueueSVMMap(queue=0x5582eccd9d98, blocking=CL_TRUE, flags=CL_MAP_READ, svm_ptr=0x7f6700f77000, size=4096, num_events=0, wait_list=NULL, event=NULL) -&gt; ok
        clCreateCommandQueue(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0, errcode_ret=0x7fffe577b1b4) -&gt; 0x5582ecc7c248
        clCreateUserEvent(context=0x5582ec6579b8, errcode_ret=0x7fffe577b1b4) -&gt; 0x5582eccf7a78
        clSetUserEventStatus(event=0x5582eccf7a78, status=0) -&gt; ok
        host: misuse()
        clEnqueueSVMUnmap(queue=0x5582ecc7c248, svm_ptr=0x7f6700f77000, num_events=1, wait_list={0x5582eccf7a78}, event=0x7fffe577b1c8) -&gt; CL_INVALID_CONTEXT
        clEnqueueSVMUnmap(queue=0x5582ecc7c248, svm_ptr=0x7f6700f77000, num_events=1, wait_list={0x5582eccf7a78}, event=0x7fffe577b1c8) -&gt; CL_INVALID_VALUE
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::SVMUnmap/event_of_another_context</skipped>
   <system-out>severity: minor
harm: wrong-status
</system-out>
  </testcase>
  <testcase name="opencl::clerror::SVMMigrateMem/event_of_another_context" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::event_of_another_context/ReadImage" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::event_of_another_context/WriteImage" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::event_of_another_context/CopyImage" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::event_of_another_context/FillImage" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::event_of_another_context/CopyImageToBuffer" classname="opencl::clerror" time="0.002">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::event_of_another_context/CopyBufferToImage" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::event_of_another_context/MapImage" classname="opencl::clerror" time="0.001">
   <skipped type="unsupported" message="unsupported: refused maps were counted, so further use of the buffer is undefined">unsupported: refused maps were counted, so further use of the buffer is undefined</skipped>
   <system-out>refused calls change the map count: true
the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::event_of_another_context/MemcpyINTEL" classname="opencl::clerror" time="0.001">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::event_of_another_context/MemFillINTEL" classname="opencl::clerror" time="0.000">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::event_of_another_context/MigrateMemINTEL" classname="opencl::clerror" time="0.000">
   <system-out>the refused call wrote to its event argument: true
</system-out>
  </testcase>
  <testcase name="opencl::clerror::ReadBuffer/buffer_of_another_context" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBuffer/buffer_of_another_context" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBuffer/buffer_of_another_context" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::FillBuffer/buffer_of_another_context" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::ReadBufferRect/buffer_of_another_context" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBufferRect/buffer_of_another_context" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CopyBufferRect/buffer_of_another_context" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::MapBuffer/buffer_of_another_context" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CopyBuffer/source_of_another_context" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::CopyBufferRect/source_of_another_context" classname="opencl::clerror" time="0.003"/>
  <testcase name="opencl::clerror::MigrateMemObjects/object_of_another_context" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::null_image/ReadImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::buffer_as_image/ReadImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::buffer_as_image/WriteImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::buffer_as_image/CopyImage" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: a buffer in the place of an image gives the wrong error">known deviation: a buffer in the place of an image gives the wrong error
seen:   clEnqueueCopyImage(queue=0x556b4f282c88, src=0x556b4d2eb998, dst=0x556b4ebe2188, src_origin={1,2,3}, dst_origin={2,1,1}, region={10,3,2}, num_events=0, wait_list=NULL, event=0x7ffe832014a8) returned CL_IMAGE_FORMAT_MISMATCH (-9); expected CL_INVALID_MEM_OBJECT
rule:   clEnqueueCopyImage answers CL_INVALID_MEM_OBJECT, and changes nothing, when the image, or a copy&apos;s destination, is a buffer. (clEnqueueCopyImage, on the driver)
source: suites/opencl/clerror/images.rs:66
calls:  clGetMemObjectInfo(memobj=0x556b4ebe2598, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffe83201354, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x556b4d2eb998, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7ffe83201354, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x556b4d2eb998, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffe83201354, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x556b4d1f3208, device=0x556b4d042b88, properties=0, errcode_ret=0x7ffe832014e4) -&gt; 0x556b4f282c88
        clCreateUserEvent(context=0x556b4d1f3208, errcode_ret=0x7ffe832014f4) -&gt; 0x556b4f1ef668
        clEnqueueBarrierWithWaitList(queue=0x556b4f282c88, num_events=1, wait_list={0x556b4f1ef668}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueCopyImage(queue=0x556b4f282c88, src=0x556b4d2eb998, dst=0x556b4ebe2188, src_origin={1,2,3}, dst_origin={2,1,1}, region={10,3,2}, num_events=0, wait_list=NULL, event=0x7ffe832014a8) -&gt; CL_IMAGE_FORMAT_MISMATCH
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::buffer_as_image/CopyImage</skipped>
   <system-out>severity: minor
harm: wrong-status
</system-out>
  </testcase>
  <testcase name="opencl::clerror::buffer_as_image/FillImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::buffer_as_image/CopyBufferToImage" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: a buffer in the place of an image gives the wrong error">known deviation: a buffer in the place of an image gives the wrong error
seen:   clEnqueueCopyBufferToImage(queue=0x5582eccd9d98, src=0x5582eccf1768, dst=0x5582ec681cb8, src_offset=1024, dst_origin={2,1,1}, region={10,3,2}, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) returned CL_IMAGE_FORMAT_NOT_SUPPORTED (-10); expected CL_INVALID_MEM_OBJECT
rule:   clEnqueueCopyBufferToImage answers CL_INVALID_MEM_OBJECT, and changes nothing, when the image, or a copy&apos;s destination, is a buffer. (clEnqueueCopyBufferToImage, on the driver)
source: suites/opencl/clerror/images.rs:66
calls:  clGetMemObjectInfo(memobj=0x5582ec0fe3c8, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582eccf1768, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582eccf1768, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0, errcode_ret=0x7fffe577b204) -&gt; 0x5582eccd9d98
        clCreateUserEvent(context=0x5582eac365f8, errcode_ret=0x7fffe577b214) -&gt; 0x5582ecb6bc18
        clEnqueueBarrierWithWaitList(queue=0x5582eccd9d98, num_events=1, wait_list={0x5582ecb6bc18}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueCopyBufferToImage(queue=0x5582eccd9d98, src=0x5582eccf1768, dst=0x5582ec681cb8, src_offset=1024, dst_origin={2,1,1}, region={10,3,2}, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) -&gt; CL_IMAGE_FORMAT_NOT_SUPPORTED
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::buffer_as_image/CopyBufferToImage</skipped>
   <system-out>severity: minor
harm: wrong-status
</system-out>
  </testcase>
  <testcase name="opencl::clerror::buffer_as_image/MapImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::buffer_as_source_image/CopyImage" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: a buffer in the place of an image gives the wrong error">known deviation: a buffer in the place of an image gives the wrong error
seen:   clEnqueueCopyImage(queue=0x556b4ef264b8, src=0x556b4ebe2188, dst=0x556b4d2eb998, src_origin={1,2,3}, dst_origin={2,1,1}, region={10,3,2}, num_events=0, wait_list=NULL, event=0x7ffe832014a8) returned CL_IMAGE_FORMAT_MISMATCH (-9); expected CL_INVALID_MEM_OBJECT
rule:   clEnqueueCopyImage answers CL_INVALID_MEM_OBJECT, and changes nothing, when the source image is a buffer. (clEnqueueCopyImage, on the driver)
source: suites/opencl/clerror/images.rs:77
calls:  clGetMemObjectInfo(memobj=0x556b4d2eb998, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffe83201354, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x556b4ebe2598, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7ffe83201354, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x556b4ebe2598, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffe83201354, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x556b4d1f3208, device=0x556b4d042b88, properties=0, errcode_ret=0x7ffe832014e4) -&gt; 0x556b4ef264b8
        clCreateUserEvent(context=0x556b4d1f3208, errcode_ret=0x7ffe832014f4) -&gt; 0x556b4ec05cc8
        clEnqueueBarrierWithWaitList(queue=0x556b4ef264b8, num_events=1, wait_list={0x556b4ec05cc8}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueCopyImage(queue=0x556b4ef264b8, src=0x556b4ebe2188, dst=0x556b4d2eb998, src_origin={1,2,3}, dst_origin={2,1,1}, region={10,3,2}, num_events=0, wait_list=NULL, event=0x7ffe832014a8) -&gt; CL_IMAGE_FORMAT_MISMATCH
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::buffer_as_source_image/CopyImage</skipped>
   <system-out>severity: minor
harm: wrong-status
</system-out>
  </testcase>
  <testcase name="opencl::clerror::buffer_as_source_image/CopyImageToBuffer" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: a buffer in the place of an image gives the wrong error">known deviation: a buffer in the place of an image gives the wrong error
seen:   clEnqueueCopyImageToBuffer(queue=0x5582ecb6ed48, src=0x5582ec681cb8, dst=0x5582eccf1768, src_origin={1,2,3}, region={10,3,2}, dst_offset=256, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) returned CL_IMAGE_FORMAT_NOT_SUPPORTED (-10); expected CL_INVALID_MEM_OBJECT
rule:   clEnqueueCopyImageToBuffer answers CL_INVALID_MEM_OBJECT, and changes nothing, when the source image is a buffer. (clEnqueueCopyImageToBuffer, on the driver)
source: suites/opencl/clerror/images.rs:77
calls:  clGetMemObjectInfo(memobj=0x5582eccf1768, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ec0fe3c8, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ec0fe3c8, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0, errcode_ret=0x7fffe577b204) -&gt; 0x5582ecb6ed48
        clCreateUserEvent(context=0x5582eac365f8, errcode_ret=0x7fffe577b214) -&gt; 0x5582ecb6c028
        clEnqueueBarrierWithWaitList(queue=0x5582ecb6ed48, num_events=1, wait_list={0x5582ecb6c028}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueCopyImageToBuffer(queue=0x5582ecb6ed48, src=0x5582ec681cb8, dst=0x5582eccf1768, src_origin={1,2,3}, region={10,3,2}, dst_offset=256, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) -&gt; CL_IMAGE_FORMAT_NOT_SUPPORTED
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::buffer_as_source_image/CopyImageToBuffer</skipped>
   <system-out>severity: minor
harm: wrong-status
</system-out>
  </testcase>
  <testcase name="opencl::clerror::image_of_another_context/ReadImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::image_of_another_context/WriteImage" classname="opencl::clerror" time="0.002"/>
  <testcase name="opencl::clerror::image_of_another_context/CopyImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::image_of_another_context/FillImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::image_of_another_context/CopyBufferToImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::image_of_another_context/MapImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::formats_differ/CopyImage" classname="opencl::clerror" time="0.002"/>
  <testcase name="opencl::clerror::box_past_a_row/ReadImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::box_past_a_row/WriteImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::box_past_a_row/CopyImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::box_past_a_row/FillImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::box_past_a_row/CopyImageToBuffer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::box_past_a_row/CopyBufferToImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::box_past_a_row/MapImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::box_past_the_last_slice/ReadImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::box_past_the_last_slice/WriteImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::box_past_the_last_slice/CopyImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::box_past_the_last_slice/FillImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::box_past_the_last_slice/CopyBufferToImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::box_past_the_last_slice/MapImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::source_box_past_the_last_row/CopyImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::source_box_past_the_last_row/CopyImageToBuffer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::range_past_the_buffer/CopyImageToBuffer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::range_past_the_buffer/CopyBufferToImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::box_with_no_rows/ReadImage" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: a box of an image with no rows is accepted">known deviation: a box of an image with no rows is accepted
seen:   clEnqueueReadImage(queue=0x5582ec6482a8, image=0x5582eccf1768, blocking=CL_FALSE, origin={2,1,1}, region={10,0,2}, row_pitch=128, slice_pitch=1024, ptr=0x7f6700f77000, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueReadImage answers CL_INVALID_VALUE, and changes nothing, when the region&apos;s height is 0. (clEnqueueReadImage, on the driver)
source: suites/opencl/clerror/images.rs:202
calls:  clGetMemObjectInfo(memobj=0x5582eccf1768, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ec0fe3c8, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ec0fe3c8, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0, errcode_ret=0x7fffe577b204) -&gt; 0x5582ec6482a8
        clCreateUserEvent(context=0x5582eac365f8, errcode_ret=0x7fffe577b214) -&gt; 0x5582ecb6f308
        clEnqueueBarrierWithWaitList(queue=0x5582ec6482a8, num_events=1, wait_list={0x5582ecb6f308}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueReadImage(queue=0x5582ec6482a8, image=0x5582eccf1768, blocking=CL_FALSE, origin={2,1,1}, region={10,0,2}, row_pitch=128, slice_pitch=1024, ptr=0x7f6700f77000, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) -&gt; event=0x5582ec644c38
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::box_with_no_rows/ReadImage</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::box_with_no_rows/WriteImage" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: a box of an image with no rows is accepted">known deviation: a box of an image with no rows is accepted
seen:   clEnqueueWriteImage(queue=0x5582ecb6d338, image=0x5582ec681cb8, blocking=CL_FALSE, origin={2,1,1}, region={10,0,2}, row_pitch=128, slice_pitch=1024, ptr=0x7f66fc091000, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueWriteImage answers CL_INVALID_VALUE, and changes nothing, when the region&apos;s height is 0. (clEnqueueWriteImage, on the driver)
source: suites/opencl/clerror/images.rs:202
calls:  clGetMemObjectInfo(memobj=0x5582ec681cb8, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecb83d88, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecb83d88, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0, errcode_ret=0x7fffe577b204) -&gt; 0x5582ecb6d338
        clCreateUserEvent(context=0x5582eac365f8, errcode_ret=0x7fffe577b214) -&gt; 0x5582ecc7f9e8
        clEnqueueBarrierWithWaitList(queue=0x5582ecb6d338, num_events=1, wait_list={0x5582ecc7f9e8}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueWriteImage(queue=0x5582ecb6d338, image=0x5582ec681cb8, blocking=CL_FALSE, origin={2,1,1}, region={10,0,2}, row_pitch=128, slice_pitch=1024, ptr=0x7f66fc091000, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) -&gt; event=0x5582ec647098
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::box_with_no_rows/WriteImage</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::box_with_no_rows/CopyImage" classname="opencl::clerror" time="0.002">
   <skipped type="known" message="known deviation: a box of an image with no rows is accepted">known deviation: a box of an image with no rows is accepted
seen:   clEnqueueCopyImage(queue=0x563a77929fd8, src=0x563a772e7318, dst=0x563a77625818, src_origin={1,2,3}, dst_origin={2,1,1}, region={10,0,2}, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueCopyImage answers CL_INVALID_VALUE, and changes nothing, when the region&apos;s height is 0. (clEnqueueCopyImage, on the driver)
source: suites/opencl/clerror/images.rs:202
calls:  clGetMemObjectInfo(memobj=0x563a77625818, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a772e7318, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a772e7318, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x563a758e85f8, device=0x563a7585e7a8, properties=0, errcode_ret=0x7ffd7cd77334) -&gt; 0x563a77929fd8
        clCreateUserEvent(context=0x563a758e85f8, errcode_ret=0x7ffd7cd77344) -&gt; 0x563a7781e558
        clEnqueueBarrierWithWaitList(queue=0x563a77929fd8, num_events=1, wait_list={0x563a7781e558}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueCopyImage(queue=0x563a77929fd8, src=0x563a772e7318, dst=0x563a77625818, src_origin={1,2,3}, dst_origin={2,1,1}, region={10,0,2}, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8) -&gt; event=0x563a77829fe8
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::box_with_no_rows/CopyImage</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::box_with_no_rows/CopyImageToBuffer" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: a box of an image with no rows is accepted">known deviation: a box of an image with no rows is accepted
seen:   clEnqueueCopyImageToBuffer(queue=0x5582ec6486f8, src=0x5582ecb6d678, dst=0x5582ec647b68, src_origin={1,2,3}, region={10,0,2}, dst_offset=256, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueCopyImageToBuffer answers CL_INVALID_VALUE, and changes nothing, when the region&apos;s height is 0. (clEnqueueCopyImageToBuffer, on the driver)
source: suites/opencl/clerror/images.rs:202
calls:  clGetMemObjectInfo(memobj=0x5582ec647b68, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecb6d678, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecb6d678, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0, errcode_ret=0x7fffe577b204) -&gt; 0x5582ec6486f8
        clCreateUserEvent(context=0x5582eac365f8, errcode_ret=0x7fffe577b214) -&gt; 0x5582ecb6eee8
        clEnqueueBarrierWithWaitList(queue=0x5582ec6486f8, num_events=1, wait_list={0x5582ecb6eee8}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueCopyImageToBuffer(queue=0x5582ec6486f8, src=0x5582ecb6d678, dst=0x5582ec647b68, src_origin={1,2,3}, region={10,0,2}, dst_offset=256, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) -&gt; event=0x5582ec646e58
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::box_with_no_rows/CopyImageToBuffer</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::box_with_no_rows/CopyBufferToImage" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: a box of an image with no rows is accepted">known deviation: a box of an image with no rows is accepted
seen:   clEnqueueCopyBufferToImage(queue=0x5582ec9d7ff8, src=0x5582ec9d6b98, dst=0x5582eccd6878, src_offset=1024, dst_origin={2,1,1}, region={10,0,2}, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueCopyBufferToImage answers CL_INVALID_VALUE, and changes nothing, when the region&apos;s height is 0. (clEnqueueCopyBufferToImage, on the driver)
source: suites/opencl/clerror/images.rs:202
calls:  clGetMemObjectInfo(memobj=0x5582eccd6878, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ec9d6b98, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ec9d6b98, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0, errcode_ret=0x7fffe577b204) -&gt; 0x5582ec9d7ff8
        clCreateUserEvent(context=0x5582eac365f8, errcode_ret=0x7fffe577b214) -&gt; 0x5582ecb6e828
        clEnqueueBarrierWithWaitList(queue=0x5582ec9d7ff8, num_events=1, wait_list={0x5582ecb6e828}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueCopyBufferToImage(queue=0x5582ec9d7ff8, src=0x5582ec9d6b98, dst=0x5582eccd6878, src_offset=1024, dst_origin={2,1,1}, region={10,0,2}, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) -&gt; event=0x5582ecb6da68
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::box_with_no_rows/CopyBufferToImage</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::box_with_no_rows/MapImage" classname="opencl::clerror" time="0.002">
   <skipped type="known" message="known deviation: a box of an image with no rows is accepted">known deviation: a box of an image with no rows is accepted
seen:   clEnqueueMapImage(queue=0x556b4ec299f8, image=0x556b4ebe2598, blocking=CL_FALSE, flags=CL_MAP_READ, origin={2,1,1}, region={10,0,2}, row_pitch=0x556b4efa6100, slice_pitch=0x556b4efa6108, num_events=0, wait_list=NULL, event=0x7ffe832014a8, errcode_ret=0x7ffe832011d4) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueMapImage answers CL_INVALID_VALUE, and changes nothing, when the region&apos;s height is 0. (clEnqueueMapImage, on the driver)
source: suites/opencl/clerror/images.rs:202
calls:  clGetMemObjectInfo(memobj=0x556b4ebe2598, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffe83201354, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x556b4d2eb998, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7ffe83201354, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x556b4d2eb998, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffe83201354, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x556b4d1f3208, device=0x556b4d042b88, properties=0, errcode_ret=0x7ffe832014e4) -&gt; 0x556b4ec299f8
        clCreateUserEvent(context=0x556b4d1f3208, errcode_ret=0x7ffe832014f4) -&gt; 0x556b4d0b1888
        clEnqueueBarrierWithWaitList(queue=0x556b4ec299f8, num_events=1, wait_list={0x556b4d0b1888}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueMapImage(queue=0x556b4ec299f8, image=0x556b4ebe2598, blocking=CL_FALSE, flags=CL_MAP_READ, origin={2,1,1}, region={10,0,2}, row_pitch=0x556b4efa6100, slice_pitch=0x556b4efa6108, num_events=0, wait_list=NULL, event=0x7ffe832014a8, errcode_ret=0x7ffe832011d4) -&gt; 0x7f9073cfd488, row_pitch=128, slice_pitch=1024
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::box_with_no_rows/MapImage</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::slices_of_a_flat_image/ReadImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::slices_of_a_flat_image/WriteImage" classname="opencl::clerror" time="0.002"/>
  <testcase name="opencl::clerror::slices_of_a_flat_image/CopyImage" classname="opencl::clerror" time="0.006"/>
  <testcase name="opencl::clerror::slices_of_a_flat_image/FillImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::slices_of_a_flat_image/CopyBufferToImage" classname="opencl::clerror" time="0.005"/>
  <testcase name="opencl::clerror::slices_of_a_flat_image/MapImage" classname="opencl::clerror" time="0.007"/>
  <testcase name="opencl::clerror::boxes_overlap/CopyImage" classname="opencl::clerror" time="0.004"/>
  <testcase name="opencl::clerror::null_region/ReadImage" classname="opencl::clerror" time="0.031">
   <skipped type="known" message="known deviation: a null region of an image is read">known deviation: a null region of an image is read
seen:   the process was killed by SIGSEGV (11) in clEnqueueReadImage(queue=0x556b4f221da8, image=0x556b4f29ec68, blocking=CL_FALSE, origin={2,1,1}, region=NULL, row_pitch=128, slice_pitch=1024, ptr=0x7f9073cd5000, num_events=0, wait_list=NULL, event=0x7ffe832014a8)
rule:   clEnqueueReadImage answers CL_INVALID_VALUE, and changes nothing, when the region is NULL. (clEnqueueReadImage, on the driver)
source: suites/opencl/clerror/images.rs:252
calls:  clGetMemObjectInfo(memobj=0x556b4f29ec68, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffe83201354, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x556b4f2b16d8, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7ffe83201354, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x556b4f2b16d8, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffe83201354, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x556b4d1f3208, device=0x556b4d042b88, properties=0, errcode_ret=0x7ffe832014e4) -&gt; 0x556b4f221da8
        clCreateUserEvent(context=0x556b4d1f3208, errcode_ret=0x7ffe832014f4) -&gt; 0x556b4f252138
        clEnqueueBarrierWithWaitList(queue=0x556b4f221da8, num_events=1, wait_list={0x556b4f252138}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueReadImage(queue=0x556b4f221da8, image=0x556b4f29ec68, blocking=CL_FALSE, origin={2,1,1}, region=NULL, row_pitch=128, slice_pitch=1024, ptr=0x7f9073cd5000, num_events=0, wait_list=NULL, event=0x7ffe832014a8) -&gt; did not return
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::null_region/ReadImage</skipped>
   <system-out>severity: minor
harm: crash
PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
</system-out>
  </testcase>
  <testcase name="opencl::clerror::null_host_memory/ReadImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::null_host_memory/WriteImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::null_color/FillImage" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: a null colour is accepted">known deviation: a null colour is accepted
seen:   clEnqueueFillImage(queue=0x563a777f9aa8, image=0x563a77877288, color=NULL, origin={2,1,1}, region={10,3,2}, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueFillImage answers CL_INVALID_VALUE, and changes nothing, when the colour is NULL. (clEnqueueFillImage, on the driver)
source: suites/opencl/clerror/images.rs:276
calls:  clGetMemObjectInfo(memobj=0x563a77877288, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a77681d38, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a77681d38, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x563a758e85f8, device=0x563a7585e7a8, properties=0, errcode_ret=0x7ffd7cd77334) -&gt; 0x563a777f9aa8
        clCreateUserEvent(context=0x563a758e85f8, errcode_ret=0x7ffd7cd77344) -&gt; 0x563a777fa038
        clEnqueueBarrierWithWaitList(queue=0x563a777f9aa8, num_events=1, wait_list={0x563a777fa038}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueFillImage(queue=0x563a777f9aa8, image=0x563a77877288, color=NULL, origin={2,1,1}, region={10,3,2}, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8) -&gt; event=0x563a779a6728
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::null_color/FillImage</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::nowhere_for_the_row_pitch/MapImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::nowhere_for_the_slice_pitch/MapImage" classname="opencl::clerror" time="0.003"/>
  <testcase name="opencl::clerror::read_of_host_write_only/ReadImage" classname="opencl::clerror" time="0.002"/>
  <testcase name="opencl::clerror::read_of_host_write_only/MapImage" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: a map that the host access flags forbid gives the wrong error">known deviation: a map that the host access flags forbid gives the wrong error
seen:   clEnqueueMapImage(queue=0x563a778f5738, image=0x563a778f5be8, blocking=CL_FALSE, flags=CL_MAP_READ, origin={2,1,1}, region={10,3,2}, row_pitch=0x563a77829a30, slice_pitch=0x563a77829a38, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8, errcode_ret=0x7ffd7cd77024) returned CL_INVALID_VALUE (-30); expected CL_INVALID_OPERATION
rule:   clEnqueueMapImage answers CL_INVALID_OPERATION, and changes nothing, when the host asks to read an image that it may only write. (clEnqueueMapImage, on the driver)
source: suites/opencl/clerror/images.rs:315
calls:  clCreateCommandQueue(context=0x563a758e85f8, device=0x563a7585e7a8, properties=0, errcode_ret=0x7ffd7cd772e4) -&gt; 0x563a778f5738
        clCreateImage(context=0x563a758e85f8, flags=CL_MEM_HOST_WRITE_ONLY, format={order=CL_RGBA,type=CL_UNSIGNED_INT8}, description={type=CL_MEM_OBJECT_IMAGE3D,width=32,height=8,depth=16,array_size=0,row_pitch=0,slice_pitch=0,buffer=NULL}, host_ptr=NULL, errcode_ret=0x7ffd7cd770e4) -&gt; 0x563a778f5be8
        clGetMemObjectInfo(memobj=0x563a7782f398, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a7782f398, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a7768c688, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a7768c688, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        host: misuse()
        clEnqueueMapImage(queue=0x563a778f5738, image=0x563a778f5be8, blocking=CL_FALSE, flags=CL_MAP_READ, origin={2,1,1}, region={10,3,2}, row_pitch=0x563a77829a30, slice_pitch=0x563a77829a38, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8, errcode_ret=0x7ffd7cd77024) -&gt; CL_INVALID_VALUE
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::read_of_host_write_only/MapImage</skipped>
   <system-out>severity: minor
harm: wrong-status
</system-out>
  </testcase>
  <testcase name="opencl::clerror::write_of_host_read_only/WriteImage" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::write_of_host_read_only/MapImage" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: a map that the host access flags forbid gives the wrong error">known deviation: a map that the host access flags forbid gives the wrong error
seen:   clEnqueueMapImage(queue=0x5582ecbbdb88, image=0x5582ecbb9968, blocking=CL_FALSE, flags=CL_MAP_WRITE, origin={2,1,1}, region={10,3,2}, row_pitch=0x5582ecbc1ac0, slice_pitch=0x5582ecbc1ac8, num_events=0, wait_list=NULL, event=0x7fffe577b1c8, errcode_ret=0x7fffe577aef4) returned CL_INVALID_VALUE (-30); expected CL_INVALID_OPERATION
rule:   clEnqueueMapImage answers CL_INVALID_OPERATION, and changes nothing, when the host asks to write an image that it may only read. (clEnqueueMapImage, on the driver)
source: suites/opencl/clerror/images.rs:326
calls:  clCreateCommandQueue(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0, errcode_ret=0x7fffe577b1b4) -&gt; 0x5582ecbbdb88
        clCreateImage(context=0x5582eac365f8, flags=CL_MEM_HOST_READ_ONLY, format={order=CL_RGBA,type=CL_UNSIGNED_INT8}, description={type=CL_MEM_OBJECT_IMAGE3D,width=32,height=8,depth=16,array_size=0,row_pitch=0,slice_pitch=0,buffer=NULL}, host_ptr=NULL, errcode_ret=0x7fffe577afb4) -&gt; 0x5582ecbb9968
        clGetMemObjectInfo(memobj=0x5582ecbad0b8, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecbad0b8, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecbb9348, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecbb9348, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        host: misuse()
        clEnqueueMapImage(queue=0x5582ecbbdb88, image=0x5582ecbb9968, blocking=CL_FALSE, flags=CL_MAP_WRITE, origin={2,1,1}, region={10,3,2}, row_pitch=0x5582ecbc1ac0, slice_pitch=0x5582ecbc1ac8, num_events=0, wait_list=NULL, event=0x7fffe577b1c8, errcode_ret=0x7fffe577aef4) -&gt; CL_INVALID_VALUE
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::write_of_host_read_only/MapImage</skipped>
   <system-out>severity: minor
harm: wrong-status
</system-out>
  </testcase>
  <testcase name="opencl::clerror::use_of_host_no_access/ReadImage" classname="opencl::clerror" time="0.002"/>
  <testcase name="opencl::clerror::use_of_host_no_access/WriteImage" classname="opencl::clerror" time="0.002"/>
  <testcase name="opencl::clerror::use_of_host_no_access/MapImage" classname="opencl::clerror" time="0.002">
   <skipped type="known" message="known deviation: a map that the host access flags forbid gives the wrong error">known deviation: a map that the host access flags forbid gives the wrong error
seen:   clEnqueueMapImage(queue=0x563a77835a68, image=0x563a7763dc88, blocking=CL_FALSE, flags=CL_MAP_READ, origin={2,1,1}, region={10,3,2}, row_pitch=0x563a7781ff20, slice_pitch=0x563a7781ff28, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8, errcode_ret=0x7ffd7cd77024) returned CL_INVALID_VALUE (-30); expected CL_INVALID_OPERATION
rule:   clEnqueueMapImage answers CL_INVALID_OPERATION, and changes nothing, when the host asks to read or write an image that it may not touch. (clEnqueueMapImage, on the driver)
source: suites/opencl/clerror/images.rs:338
calls:  clCreateCommandQueue(context=0x563a758e85f8, device=0x563a7585e7a8, properties=0, errcode_ret=0x7ffd7cd772e4) -&gt; 0x563a77835a68
        clCreateImage(context=0x563a758e85f8, flags=CL_MEM_HOST_NO_ACCESS, format={order=CL_RGBA,type=CL_UNSIGNED_INT8}, description={type=CL_MEM_OBJECT_IMAGE3D,width=32,height=8,depth=16,array_size=0,row_pitch=0,slice_pitch=0,buffer=NULL}, host_ptr=NULL, errcode_ret=0x7ffd7cd770e4) -&gt; 0x563a7763dc88
        clGetMemObjectInfo(memobj=0x563a7780ee78, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a7780ee78, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a7780f2b8, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a7780f2b8, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        host: misuse()
        clEnqueueMapImage(queue=0x563a77835a68, image=0x563a7763dc88, blocking=CL_FALSE, flags=CL_MAP_READ, origin={2,1,1}, region={10,3,2}, row_pitch=0x563a7781ff20, slice_pitch=0x563a7781ff28, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8, errcode_ret=0x7ffd7cd77024) -&gt; CL_INVALID_VALUE
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::use_of_host_no_access/MapImage</skipped>
   <system-out>severity: minor
harm: wrong-status
</system-out>
  </testcase>
  <testcase name="opencl::clerror::exclusive_flags/MapImage" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: map flags are not checked">known deviation: map flags are not checked
seen:   clEnqueueMapImage(queue=0x5582ecd04ed8, image=0x5582ecbb3308, blocking=CL_FALSE, flags=CL_MAP_READ|CL_MAP_WRITE_INVALIDATE_REGION, origin={2,1,1}, region={10,3,2}, row_pitch=0x5582ecbb44a0, slice_pitch=0x5582ecbb44a8, num_events=0, wait_list=NULL, event=0x7fffe577b1c8, errcode_ret=0x7fffe577aef4) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueMapImage answers CL_INVALID_VALUE, and changes nothing, when the flags ask both to read the box and to discard its contents. (clEnqueueMapImage, on the driver)
source: suites/opencl/clerror/images.rs:349
calls:  host: write(address=0x7f66f017a000, bytes=16384)
        clCreateCommandQueue(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0, errcode_ret=0x7fffe577b1b4) -&gt; 0x5582ecd04ed8
        clGetMemObjectInfo(memobj=0x5582ecbb3308, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecbb3308, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecd029f8, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecd029f8, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        host: misuse()
        clEnqueueMapImage(queue=0x5582ecd04ed8, image=0x5582ecbb3308, blocking=CL_FALSE, flags=CL_MAP_READ|CL_MAP_WRITE_INVALIDATE_REGION, origin={2,1,1}, region={10,3,2}, row_pitch=0x5582ecbb44a0, slice_pitch=0x5582ecbb44a8, num_events=0, wait_list=NULL, event=0x7fffe577b1c8, errcode_ret=0x7fffe577aef4) -&gt; 0x7f66f0186488, row_pitch=128, slice_pitch=1024
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::exclusive_flags/MapImage</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::ReadBuffer/image_as_buffer" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: an image in the place of a buffer gives the wrong error">known deviation: an image in the place of a buffer gives the wrong error
seen:   clEnqueueReadBuffer(queue=0x563a77334008, buffer=0x563a7762e508, blocking=CL_FALSE, offset=256, size=4096, ptr=0x7f4576dd0000, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8) returned CL_INVALID_VALUE (-30); expected CL_INVALID_MEM_OBJECT
rule:   clEnqueueReadBuffer answers CL_INVALID_MEM_OBJECT, and changes nothing, when the buffer, or a copy&apos;s destination, is an image. (clEnqueueReadBuffer, on the driver)
source: suites/opencl/clerror/images.rs:117
calls:  clGetMemObjectInfo(memobj=0x563a772fa918, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a7762e098, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a7762e098, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x563a758e85f8, device=0x563a7585e7a8, properties=0, errcode_ret=0x7ffd7cd77334) -&gt; 0x563a77334008
        clCreateUserEvent(context=0x563a758e85f8, errcode_ret=0x7ffd7cd77344) -&gt; 0x563a779a2468
        clEnqueueBarrierWithWaitList(queue=0x563a77334008, num_events=1, wait_list={0x563a779a2468}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueReadBuffer(queue=0x563a77334008, buffer=0x563a7762e508, blocking=CL_FALSE, offset=256, size=4096, ptr=0x7f4576dd0000, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8) -&gt; CL_INVALID_VALUE
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::ReadBuffer/image_as_buffer</skipped>
   <system-out>severity: minor
harm: wrong-status
</system-out>
  </testcase>
  <testcase name="opencl::clerror::WriteBuffer/image_as_buffer" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: an image in the place of a buffer gives the wrong error">known deviation: an image in the place of a buffer gives the wrong error
seen:   clEnqueueWriteBuffer(queue=0x5582eccfe658, buffer=0x5582ecd009a8, blocking=CL_FALSE, offset=256, size=4096, ptr=0x7f66f016e000, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) returned CL_INVALID_VALUE (-30); expected CL_INVALID_MEM_OBJECT
rule:   clEnqueueWriteBuffer answers CL_INVALID_MEM_OBJECT, and changes nothing, when the buffer, or a copy&apos;s destination, is an image. (clEnqueueWriteBuffer, on the driver)
source: suites/opencl/clerror/images.rs:117
calls:  clGetMemObjectInfo(memobj=0x5582eccfdaa8, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582eccfdee8, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582eccfdee8, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0, errcode_ret=0x7fffe577b204) -&gt; 0x5582eccfe658
        clCreateUserEvent(context=0x5582eac365f8, errcode_ret=0x7fffe577b214) -&gt; 0x5582ecd057b8
        clEnqueueBarrierWithWaitList(queue=0x5582eccfe658, num_events=1, wait_list={0x5582ecd057b8}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueWriteBuffer(queue=0x5582eccfe658, buffer=0x5582ecd009a8, blocking=CL_FALSE, offset=256, size=4096, ptr=0x7f66f016e000, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) -&gt; CL_INVALID_VALUE
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::WriteBuffer/image_as_buffer</skipped>
   <system-out>severity: minor
harm: wrong-status
</system-out>
  </testcase>
  <testcase name="opencl::clerror::CopyBuffer/image_as_buffer" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: an image in the place of a buffer gives the wrong error">known deviation: an image in the place of a buffer gives the wrong error
seen:   clEnqueueCopyBuffer(queue=0x563a777f1a58, src=0x563a7783c558, dst=0x563a7783c988, src_offset=1024, dst_offset=256, size=4096, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8) returned CL_INVALID_VALUE (-30); expected CL_INVALID_MEM_OBJECT
rule:   clEnqueueCopyBuffer answers CL_INVALID_MEM_OBJECT, and changes nothing, when the buffer, or a copy&apos;s destination, is an image. (clEnqueueCopyBuffer, on the driver)
source: suites/opencl/clerror/images.rs:117
calls:  clGetMemObjectInfo(memobj=0x563a77927c28, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a7783c558, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a7783c558, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x563a758e85f8, device=0x563a7585e7a8, properties=0, errcode_ret=0x7ffd7cd77334) -&gt; 0x563a777f1a58
        clCreateUserEvent(context=0x563a758e85f8, errcode_ret=0x7ffd7cd77344) -&gt; 0x563a7760c5d8
        clEnqueueBarrierWithWaitList(queue=0x563a777f1a58, num_events=1, wait_list={0x563a7760c5d8}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueCopyBuffer(queue=0x563a777f1a58, src=0x563a7783c558, dst=0x563a7783c988, src_offset=1024, dst_offset=256, size=4096, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8) -&gt; CL_INVALID_VALUE
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::CopyBuffer/image_as_buffer</skipped>
   <system-out>severity: minor
harm: wrong-status
</system-out>
  </testcase>
  <testcase name="opencl::clerror::FillBuffer/image_as_buffer" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: an image in the place of a buffer gives the wrong error">known deviation: an image in the place of a buffer gives the wrong error
seen:   clEnqueueFillBuffer(queue=0x5582ecc43358, buffer=0x5582ecc420d8, pattern={0x49,0x57,0xd1,0xb1}, pattern_size=4, offset=256, size=4096, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) returned CL_INVALID_VALUE (-30); expected CL_INVALID_MEM_OBJECT
rule:   clEnqueueFillBuffer answers CL_INVALID_MEM_OBJECT, and changes nothing, when the buffer, or a copy&apos;s destination, is an image. (clEnqueueFillBuffer, on the driver)
source: suites/opencl/clerror/images.rs:117
calls:  clGetMemObjectInfo(memobj=0x5582ecc38438, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecc41ca8, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecc41ca8, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0, errcode_ret=0x7fffe577b204) -&gt; 0x5582ecc43358
        clCreateUserEvent(context=0x5582eac365f8, errcode_ret=0x7fffe577b214) -&gt; 0x5582ecc37978
        clEnqueueBarrierWithWaitList(queue=0x5582ecc43358, num_events=1, wait_list={0x5582ecc37978}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueFillBuffer(queue=0x5582ecc43358, buffer=0x5582ecc420d8, pattern={0x49,0x57,0xd1,0xb1}, pattern_size=4, offset=256, size=4096, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) -&gt; CL_INVALID_VALUE
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::FillBuffer/image_as_buffer</skipped>
   <system-out>severity: minor
harm: wrong-status
</system-out>
  </testcase>
  <testcase name="opencl::clerror::ReadBufferRect/image_as_buffer" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: a map and the rectangular commands take an image for a buffer">known deviation: a map and the rectangular commands take an image for a buffer
seen:   clEnqueueReadBufferRect(queue=0x563a7792f198, buffer=0x563a7792ec38, blocking=CL_FALSE, buffer_origin={8,1,1}, host_origin={4,2,3}, region={40,3,2}, buffer_row_pitch=128, buffer_slice_pitch=1024, host_row_pitch=128, host_slice_pitch=1024, ptr=0x7f4576db8000, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8) returned CL_SUCCESS; expected CL_INVALID_MEM_OBJECT
rule:   clEnqueueReadBufferRect answers CL_INVALID_MEM_OBJECT, and changes nothing, when the buffer, or a copy&apos;s destination, is an image. (clEnqueueReadBufferRect, on the driver)
source: suites/opencl/clerror/images.rs:117
calls:  clGetMemObjectInfo(memobj=0x563a77618a28, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a7732cb48, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a7732cb48, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x563a758e85f8, device=0x563a7585e7a8, properties=0, errcode_ret=0x7ffd7cd77334) -&gt; 0x563a7792f198
        clCreateUserEvent(context=0x563a758e85f8, errcode_ret=0x7ffd7cd77344) -&gt; 0x563a7732d468
        clEnqueueBarrierWithWaitList(queue=0x563a7792f198, num_events=1, wait_list={0x563a7732d468}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueReadBufferRect(queue=0x563a7792f198, buffer=0x563a7792ec38, blocking=CL_FALSE, buffer_origin={8,1,1}, host_origin={4,2,3}, region={40,3,2}, buffer_row_pitch=128, buffer_slice_pitch=1024, host_row_pitch=128, host_slice_pitch=1024, ptr=0x7f4576db8000, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8) -&gt; event=0x563a75af46b8
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::ReadBufferRect/image_as_buffer</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::WriteBufferRect/image_as_buffer" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: a map and the rectangular commands take an image for a buffer">known deviation: a map and the rectangular commands take an image for a buffer
seen:   clEnqueueWriteBufferRect(queue=0x55c7205f31d8, buffer=0x55c7207d9038, blocking=CL_FALSE, buffer_origin={8,1,1}, host_origin={4,2,3}, region={40,3,2}, buffer_row_pitch=128, buffer_slice_pitch=1024, host_row_pitch=128, host_slice_pitch=1024, ptr=0x7fa2db49d000, num_events=0, wait_list=NULL, event=0x7fffc6da7a38) returned CL_SUCCESS; expected CL_INVALID_MEM_OBJECT
rule:   clEnqueueWriteBufferRect answers CL_INVALID_MEM_OBJECT, and changes nothing, when the buffer, or a copy&apos;s destination, is an image. (clEnqueueWriteBufferRect, on the driver)
source: suites/opencl/clerror/images.rs:117
calls:  clGetMemObjectInfo(memobj=0x55c72073e028, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffc6da78e4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x55c7206a4318, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffc6da78e4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x55c7206a4318, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffc6da78e4, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x55c7206ff5f8, device=0x55c7206757a8, properties=0, errcode_ret=0x7fffc6da7a74) -&gt; 0x55c7205f31d8
        clCreateUserEvent(context=0x55c7206ff5f8, errcode_ret=0x7fffc6da7a84) -&gt; 0x55c7207df648
        clEnqueueBarrierWithWaitList(queue=0x55c7205f31d8, num_events=1, wait_list={0x55c7207df648}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueWriteBufferRect(queue=0x55c7205f31d8, buffer=0x55c7207d9038, blocking=CL_FALSE, buffer_origin={8,1,1}, host_origin={4,2,3}, region={40,3,2}, buffer_row_pitch=128, buffer_slice_pitch=1024, host_row_pitch=128, host_slice_pitch=1024, ptr=0x7fa2db49d000, num_events=0, wait_list=NULL, event=0x7fffc6da7a38) -&gt; event=0x55c7207db318
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::WriteBufferRect/image_as_buffer</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::CopyBufferRect/image_as_buffer" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: a map and the rectangular commands take an image for a buffer">known deviation: a map and the rectangular commands take an image for a buffer
seen:   clEnqueueCopyBufferRect(queue=0x5582ecc3faa8, src=0x5582ecc3f3d8, dst=0x5582ec94eb98, src_origin={4,2,3}, dst_origin={8,1,1}, region={40,3,2}, src_row_pitch=128, src_slice_pitch=1024, dst_row_pitch=128, dst_slice_pitch=1024, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) returned CL_SUCCESS; expected CL_INVALID_MEM_OBJECT
rule:   clEnqueueCopyBufferRect answers CL_INVALID_MEM_OBJECT, and changes nothing, when the buffer, or a copy&apos;s destination, is an image. (clEnqueueCopyBufferRect, on the driver)
source: suites/opencl/clerror/images.rs:117
calls:  clGetMemObjectInfo(memobj=0x5582ecc3f048, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecc3f3d8, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecc3f3d8, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0, errcode_ret=0x7fffe577b204) -&gt; 0x5582ecc3faa8
        clCreateUserEvent(context=0x5582eac365f8, errcode_ret=0x7fffe577b214) -&gt; 0x5582ecc43f08
        clEnqueueBarrierWithWaitList(queue=0x5582ecc3faa8, num_events=1, wait_list={0x5582ecc43f08}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueCopyBufferRect(queue=0x5582ecc3faa8, src=0x5582ecc3f3d8, dst=0x5582ec94eb98, src_origin={4,2,3}, dst_origin={8,1,1}, region={40,3,2}, src_row_pitch=128, src_slice_pitch=1024, dst_row_pitch=128, dst_slice_pitch=1024, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) -&gt; event=0x5582ecb9a078
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::CopyBufferRect/image_as_buffer</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::MapBuffer/image_as_buffer" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: a map and the rectangular commands take an image for a buffer">known deviation: a map and the rectangular commands take an image for a buffer
seen:   clEnqueueMapBuffer(queue=0x563a7780bb78, buffer=0x563a779365a8, blocking=CL_FALSE, flags=CL_MAP_READ, offset=256, size=4096, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8, errcode_ret=0x7ffd7cd77024) returned CL_SUCCESS; expected CL_INVALID_MEM_OBJECT
rule:   clEnqueueMapBuffer answers CL_INVALID_MEM_OBJECT, and changes nothing, when the buffer, or a copy&apos;s destination, is an image. (clEnqueueMapBuffer, on the driver)
source: suites/opencl/clerror/images.rs:117
calls:  clGetMemObjectInfo(memobj=0x563a77810178, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a778108c8, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a778108c8, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x563a758e85f8, device=0x563a7585e7a8, properties=0, errcode_ret=0x7ffd7cd77334) -&gt; 0x563a7780bb78
        clCreateUserEvent(context=0x563a758e85f8, errcode_ret=0x7ffd7cd77344) -&gt; 0x563a779394b8
        clEnqueueBarrierWithWaitList(queue=0x563a7780bb78, num_events=1, wait_list={0x563a779394b8}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueMapBuffer(queue=0x563a7780bb78, buffer=0x563a779365a8, blocking=CL_FALSE, flags=CL_MAP_READ, offset=256, size=4096, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8, errcode_ret=0x7ffd7cd77024) -&gt; 0x7f4576d8c400, event=0x563a77825548
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::MapBuffer/image_as_buffer</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::image_as_buffer/CopyImageToBuffer" classname="opencl::clerror" time="0.002">
   <skipped type="known" message="known deviation: an image in the place of a buffer gives the wrong error">known deviation: an image in the place of a buffer gives the wrong error
seen:   clEnqueueCopyImageToBuffer(queue=0x5582ec959b48, src=0x5582ec958d68, dst=0x5582ec9596f8, src_origin={1,2,3}, region={10,3,2}, dst_offset=256, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) returned CL_INVALID_VALUE (-30); expected CL_INVALID_MEM_OBJECT
rule:   clEnqueueCopyImageToBuffer answers CL_INVALID_MEM_OBJECT, and changes nothing, when the buffer, or a copy&apos;s destination, is an image. (clEnqueueCopyImageToBuffer, on the driver)
source: suites/opencl/clerror/images.rs:117
calls:  clGetMemObjectInfo(memobj=0x5582ec959dd8, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ec958d68, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ec958d68, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0, errcode_ret=0x7fffe577b204) -&gt; 0x5582ec959b48
        clCreateUserEvent(context=0x5582eac365f8, errcode_ret=0x7fffe577b214) -&gt; 0x5582ec951638
        clEnqueueBarrierWithWaitList(queue=0x5582ec959b48, num_events=1, wait_list={0x5582ec951638}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueCopyImageToBuffer(queue=0x5582ec959b48, src=0x5582ec958d68, dst=0x5582ec9596f8, src_origin={1,2,3}, region={10,3,2}, dst_offset=256, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) -&gt; CL_INVALID_VALUE
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::image_as_buffer/CopyImageToBuffer</skipped>
   <system-out>severity: minor
harm: wrong-status
</system-out>
  </testcase>
  <testcase name="opencl::clerror::CopyBuffer/image_as_source_buffer" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: an image in the place of a buffer gives the wrong error">known deviation: an image in the place of a buffer gives the wrong error
seen:   clEnqueueCopyBuffer(queue=0x563a77936b48, src=0x563a7710b298, dst=0x563a7710bcc8, src_offset=1024, dst_offset=256, size=4096, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8) returned CL_INVALID_VALUE (-30); expected CL_INVALID_MEM_OBJECT
rule:   clEnqueueCopyBuffer answers CL_INVALID_MEM_OBJECT, and changes nothing, when the source buffer is an image. (clEnqueueCopyBuffer, on the driver)
source: suites/opencl/clerror/images.rs:138
calls:  clGetMemObjectInfo(memobj=0x563a7710bcc8, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a7710ae88, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a7710ae88, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x563a758e85f8, device=0x563a7585e7a8, properties=0, errcode_ret=0x7ffd7cd77334) -&gt; 0x563a77936b48
        clCreateUserEvent(context=0x563a758e85f8, errcode_ret=0x7ffd7cd77344) -&gt; 0x563a776053a8
        clEnqueueBarrierWithWaitList(queue=0x563a77936b48, num_events=1, wait_list={0x563a776053a8}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueCopyBuffer(queue=0x563a77936b48, src=0x563a7710b298, dst=0x563a7710bcc8, src_offset=1024, dst_offset=256, size=4096, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8) -&gt; CL_INVALID_VALUE
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::CopyBuffer/image_as_source_buffer</skipped>
   <system-out>severity: minor
harm: wrong-status
</system-out>
  </testcase>
  <testcase name="opencl::clerror::CopyBufferRect/image_as_source_buffer" classname="opencl::clerror" time="0.004">
   <skipped type="known" message="known deviation: a map and the rectangular commands take an image for a buffer">known deviation: a map and the rectangular commands take an image for a buffer
seen:   clEnqueueCopyBufferRect(queue=0x5582ecc8e438, src=0x5582ecc8d2a8, dst=0x5582ecc877b8, src_origin={4,2,3}, dst_origin={8,1,1}, region={40,3,2}, src_row_pitch=128, src_slice_pitch=1024, dst_row_pitch=128, dst_slice_pitch=1024, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) returned CL_SUCCESS; expected CL_INVALID_MEM_OBJECT
rule:   clEnqueueCopyBufferRect answers CL_INVALID_MEM_OBJECT, and changes nothing, when the source buffer is an image. (clEnqueueCopyBufferRect, on the driver)
source: suites/opencl/clerror/images.rs:138
calls:  clGetMemObjectInfo(memobj=0x5582ecc877b8, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecc8ce48, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecc8ce48, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0, errcode_ret=0x7fffe577b204) -&gt; 0x5582ecc8e438
        clCreateUserEvent(context=0x5582eac365f8, errcode_ret=0x7fffe577b214) -&gt; 0x5582ec957e78
        clEnqueueBarrierWithWaitList(queue=0x5582ecc8e438, num_events=1, wait_list={0x5582ec957e78}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueCopyBufferRect(queue=0x5582ecc8e438, src=0x5582ecc8d2a8, dst=0x5582ecc877b8, src_origin={4,2,3}, dst_origin={8,1,1}, region={40,3,2}, src_row_pitch=128, src_slice_pitch=1024, dst_row_pitch=128, dst_slice_pitch=1024, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) -&gt; event=0x5582ec9523a8
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::CopyBufferRect/image_as_source_buffer</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::image_as_source_buffer/CopyBufferToImage" classname="opencl::clerror" time="0.002">
   <skipped type="known" message="known deviation: an image in the place of a buffer gives the wrong error">known deviation: an image in the place of a buffer gives the wrong error
seen:   clEnqueueCopyBufferToImage(queue=0x563a77626968, src=0x563a77815d98, dst=0x563a778134e8, src_offset=1024, dst_origin={2,1,1}, region={10,3,2}, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8) returned CL_INVALID_VALUE (-30); expected CL_INVALID_MEM_OBJECT
rule:   clEnqueueCopyBufferToImage answers CL_INVALID_MEM_OBJECT, and changes nothing, when the source buffer is an image. (clEnqueueCopyBufferToImage, on the driver)
source: suites/opencl/clerror/images.rs:138
calls:  clGetMemObjectInfo(memobj=0x563a778134e8, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a77815a08, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a77815a08, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x563a758e85f8, device=0x563a7585e7a8, properties=0, errcode_ret=0x7ffd7cd77334) -&gt; 0x563a77626968
        clCreateUserEvent(context=0x563a758e85f8, errcode_ret=0x7ffd7cd77344) -&gt; 0x563a778126a8
        clEnqueueBarrierWithWaitList(queue=0x563a77626968, num_events=1, wait_list={0x563a778126a8}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueCopyBufferToImage(queue=0x563a77626968, src=0x563a77815d98, dst=0x563a778134e8, src_offset=1024, dst_origin={2,1,1}, region={10,3,2}, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8) -&gt; CL_INVALID_VALUE
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::image_as_source_buffer/CopyBufferToImage</skipped>
   <system-out>severity: minor
harm: wrong-status
</system-out>
  </testcase>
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
seen:   clEnqueueReadBuffer(queue=0x563a779ab038, buffer=0x563a77870a48, blocking=CL_FALSE, offset=18446744073709551612, size=8, ptr=0x7f4576ccc000, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueReadBuffer answers CL_INVALID_VALUE, and changes nothing, when the range is out of bounds, though offset + size wraps round to 4. (clEnqueueReadBuffer, on the driver)
source: suites/opencl/clerror/bounds.rs:75
calls:  clGetMemObjectInfo(memobj=0x563a77870a48, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a77870f68, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a77870f68, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x563a758e85f8, device=0x563a7585e7a8, properties=0, errcode_ret=0x7ffd7cd77334) -&gt; 0x563a779ab038
        clCreateUserEvent(context=0x563a758e85f8, errcode_ret=0x7ffd7cd77344) -&gt; 0x563a779ab608
        clEnqueueBarrierWithWaitList(queue=0x563a779ab038, num_events=1, wait_list={0x563a779ab608}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueReadBuffer(queue=0x563a779ab038, buffer=0x563a77870a48, blocking=CL_FALSE, offset=18446744073709551612, size=8, ptr=0x7f4576ccc000, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8) -&gt; event=0x563a77813248
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::ReadBuffer/wrapping_region</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::WriteBuffer/wrapping_region" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: offset + size is not checked for overflow">known deviation: offset + size is not checked for overflow
seen:   clEnqueueWriteBuffer(queue=0x5582ecbc5d58, buffer=0x5582ecbc9478, blocking=CL_FALSE, offset=18446744073709551612, size=8, ptr=0x7f66ef0c1000, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueWriteBuffer answers CL_INVALID_VALUE, and changes nothing, when the range is out of bounds, though offset + size wraps round to 4. (clEnqueueWriteBuffer, on the driver)
source: suites/opencl/clerror/bounds.rs:75
calls:  clGetMemObjectInfo(memobj=0x5582ecbc9478, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecbc98b8, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecbc98b8, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0, errcode_ret=0x7fffe577b204) -&gt; 0x5582ecbc5d58
        clCreateUserEvent(context=0x5582eac365f8, errcode_ret=0x7fffe577b214) -&gt; 0x5582ecbca418
        clEnqueueBarrierWithWaitList(queue=0x5582ecbc5d58, num_events=1, wait_list={0x5582ecbca418}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueWriteBuffer(queue=0x5582ecbc5d58, buffer=0x5582ecbc9478, blocking=CL_FALSE, offset=18446744073709551612, size=8, ptr=0x7f66ef0c1000, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) -&gt; event=0x5582ecc9a448
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::WriteBuffer/wrapping_region</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::CopyBuffer/wrapping_region" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: offset + size is not checked for overflow">known deviation: offset + size is not checked for overflow
seen:   clEnqueueCopyBuffer(queue=0x5582ecbcc4a8, src=0x5582ecbcd078, dst=0x5582ecbccce8, src_offset=1024, dst_offset=18446744073709551612, size=8, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueCopyBuffer answers CL_INVALID_VALUE, and changes nothing, when the range is out of bounds, though offset + size wraps round to 4. (clEnqueueCopyBuffer, on the driver)
source: suites/opencl/clerror/bounds.rs:75
calls:  clGetMemObjectInfo(memobj=0x5582ecbccce8, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecbcd078, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecbcd078, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0, errcode_ret=0x7fffe577b204) -&gt; 0x5582ecbcc4a8
        clCreateUserEvent(context=0x5582eac365f8, errcode_ret=0x7fffe577b214) -&gt; 0x5582ecbcfc48
        clEnqueueBarrierWithWaitList(queue=0x5582ecbcc4a8, num_events=1, wait_list={0x5582ecbcfc48}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueCopyBuffer(queue=0x5582ecbcc4a8, src=0x5582ecbcd078, dst=0x5582ecbccce8, src_offset=1024, dst_offset=18446744073709551612, size=8, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) -&gt; event=0x5582ecbd0e58
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::CopyBuffer/wrapping_region</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::FillBuffer/wrapping_region" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: offset + size is not checked for overflow">known deviation: offset + size is not checked for overflow
seen:   clEnqueueFillBuffer(queue=0x563a779b79c8, buffer=0x563a779b70e8, pattern={0xb6,0xe9,0xde,0x5c}, pattern_size=4, offset=18446744073709551612, size=8, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueFillBuffer answers CL_INVALID_VALUE, and changes nothing, when the range is out of bounds, though offset + size wraps round to 4. (clEnqueueFillBuffer, on the driver)
source: suites/opencl/clerror/bounds.rs:75
calls:  clGetMemObjectInfo(memobj=0x563a779b70e8, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a779b7478, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a779b7478, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x563a758e85f8, device=0x563a7585e7a8, properties=0, errcode_ret=0x7ffd7cd77334) -&gt; 0x563a779b79c8
        clCreateUserEvent(context=0x563a758e85f8, errcode_ret=0x7ffd7cd77344) -&gt; 0x563a779ad808
        clEnqueueBarrierWithWaitList(queue=0x563a779b79c8, num_events=1, wait_list={0x563a779ad808}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueFillBuffer(queue=0x563a779b79c8, buffer=0x563a779b70e8, pattern={0xb6,0xe9,0xde,0x5c}, pattern_size=4, offset=18446744073709551612, size=8, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8) -&gt; event=0x563a779aea18
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::FillBuffer/wrapping_region</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::MapBuffer/wrapping_region" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: offset + size is not checked for overflow">known deviation: offset + size is not checked for overflow
seen:   clEnqueueMapBuffer(queue=0x5582ecbd5c28, buffer=0x5582ecbd1a48, blocking=CL_FALSE, flags=CL_MAP_READ, offset=18446744073709551612, size=8, num_events=0, wait_list=NULL, event=0x7fffe577b1c8, errcode_ret=0x7fffe577aef4) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueMapBuffer answers CL_INVALID_VALUE, and changes nothing, when the range is out of bounds, though offset + size wraps round to 4. (clEnqueueMapBuffer, on the driver)
source: suites/opencl/clerror/bounds.rs:75
calls:  clGetMemObjectInfo(memobj=0x5582ecbd1a48, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecbd3308, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecbd3308, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0, errcode_ret=0x7fffe577b204) -&gt; 0x5582ecbd5c28
        clCreateUserEvent(context=0x5582eac365f8, errcode_ret=0x7fffe577b214) -&gt; 0x5582ecbd6198
        clEnqueueBarrierWithWaitList(queue=0x5582ecbd5c28, num_events=1, wait_list={0x5582ecbd6198}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueMapBuffer(queue=0x5582ecbd5c28, buffer=0x5582ecbd1a48, blocking=CL_FALSE, flags=CL_MAP_READ, offset=18446744073709551612, size=8, num_events=0, wait_list=NULL, event=0x7fffe577b1c8, errcode_ret=0x7fffe577aef4) -&gt; 0x7f66ee91effc, event=0x5582ecbd7388
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::MapBuffer/wrapping_region</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::ReadBuffer/past_the_end_of_a_sub_buffer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBuffer/past_the_end_of_a_sub_buffer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBuffer/past_the_end_of_a_sub_buffer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::FillBuffer/past_the_end_of_a_sub_buffer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::MapBuffer/past_the_end_of_a_sub_buffer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBuffer/source_past_the_end" classname="opencl::clerror" time="0.002"/>
  <testcase name="opencl::clerror::CopyBuffer/wrapping_source" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: offset + size is not checked for overflow">known deviation: offset + size is not checked for overflow
seen:   clEnqueueCopyBuffer(queue=0x5582ecbee088, src=0x5582ecbeff68, dst=0x5582ecbefbd8, src_offset=18446744073709551612, dst_offset=256, size=8, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueCopyBuffer answers CL_INVALID_VALUE, and changes nothing, when the source range is out of bounds, though offset + size wraps round to 4. (clEnqueueCopyBuffer, on the driver)
source: suites/opencl/clerror/bounds.rs:112
calls:  clGetMemObjectInfo(memobj=0x5582ecbefbd8, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecbeff68, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecbeff68, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0, errcode_ret=0x7fffe577b204) -&gt; 0x5582ecbee088
        clCreateUserEvent(context=0x5582eac365f8, errcode_ret=0x7fffe577b214) -&gt; 0x5582ecbf3d88
        clEnqueueBarrierWithWaitList(queue=0x5582ecbee088, num_events=1, wait_list={0x5582ecbf3d88}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueCopyBuffer(queue=0x5582ecbee088, src=0x5582ecbeff68, dst=0x5582ecbefbd8, src_offset=18446744073709551612, dst_offset=256, size=8, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) -&gt; event=0x5582ecbd8818
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::CopyBuffer/wrapping_source</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::ReadBuffer/null_host_pointer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBuffer/null_host_pointer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBufferRect/null_host_pointer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBufferRect/null_host_pointer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBuffer/read_of_host_write_only" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBufferRect/read_of_host_write_only" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::MapBuffer/read_of_host_write_only" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: a map that the host access flags forbid gives the wrong error">known deviation: a map that the host access flags forbid gives the wrong error
seen:   clEnqueueMapBuffer(queue=0x563a77804948, buffer=0x563a77804f18, blocking=CL_FALSE, flags=CL_MAP_READ, offset=256, size=4096, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8, errcode_ret=0x7ffd7cd77024) returned CL_INVALID_VALUE (-30); expected CL_INVALID_OPERATION
rule:   clEnqueueMapBuffer answers CL_INVALID_OPERATION, and changes nothing, when the host asks to read a buffer that it may only write. (clEnqueueMapBuffer, on the driver)
source: suites/opencl/clerror/host_access.rs:16
calls:  clCreateCommandQueue(context=0x563a758e85f8, device=0x563a7585e7a8, properties=0, errcode_ret=0x7ffd7cd772e4) -&gt; 0x563a77804948
        clCreateBuffer(context=0x563a758e85f8, flags=CL_MEM_HOST_WRITE_ONLY, size=16384, host_ptr=NULL, errcode_ret=0x7ffd7cd772b4) -&gt; 0x563a77804f18
        clGetMemObjectInfo(memobj=0x563a77802348, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a77802348, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a77809968, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a77809968, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        host: misuse()
        clEnqueueMapBuffer(queue=0x563a77804948, buffer=0x563a77804f18, blocking=CL_FALSE, flags=CL_MAP_READ, offset=256, size=4096, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8, errcode_ret=0x7ffd7cd77024) -&gt; CL_INVALID_VALUE
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::MapBuffer/read_of_host_write_only</skipped>
   <system-out>severity: minor
harm: wrong-status
</system-out>
  </testcase>
  <testcase name="opencl::clerror::ReadBuffer/read_of_host_no_access" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBufferRect/read_of_host_no_access" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::MapBuffer/read_of_host_no_access" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: a map that the host access flags forbid gives the wrong error">known deviation: a map that the host access flags forbid gives the wrong error
seen:   clEnqueueMapBuffer(queue=0x563a77805768, buffer=0x563a778079b8, blocking=CL_FALSE, flags=CL_MAP_READ, offset=256, size=4096, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8, errcode_ret=0x7ffd7cd77024) returned CL_INVALID_VALUE (-30); expected CL_INVALID_OPERATION
rule:   clEnqueueMapBuffer answers CL_INVALID_OPERATION, and changes nothing, when the host asks to read a buffer that it may neither read nor write. (clEnqueueMapBuffer, on the driver)
source: suites/opencl/clerror/host_access.rs:28
calls:  clCreateCommandQueue(context=0x563a758e85f8, device=0x563a7585e7a8, properties=0, errcode_ret=0x7ffd7cd772e4) -&gt; 0x563a77805768
        clCreateBuffer(context=0x563a758e85f8, flags=CL_MEM_HOST_NO_ACCESS, size=16384, host_ptr=NULL, errcode_ret=0x7ffd7cd772b4) -&gt; 0x563a778079b8
        clGetMemObjectInfo(memobj=0x563a77805d78, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a77805d78, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a77807368, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a77807368, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        host: misuse()
        clEnqueueMapBuffer(queue=0x563a77805768, buffer=0x563a778079b8, blocking=CL_FALSE, flags=CL_MAP_READ, offset=256, size=4096, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8, errcode_ret=0x7ffd7cd77024) -&gt; CL_INVALID_VALUE
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::MapBuffer/read_of_host_no_access</skipped>
   <system-out>severity: minor
harm: wrong-status
</system-out>
  </testcase>
  <testcase name="opencl::clerror::WriteBuffer/write_of_host_read_only" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBufferRect/write_of_host_read_only" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::MapBuffer/write_of_host_read_only" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: a map that the host access flags forbid gives the wrong error">known deviation: a map that the host access flags forbid gives the wrong error
seen:   clEnqueueMapBuffer(queue=0x5582ecc32058, buffer=0x5582ecc32608, blocking=CL_FALSE, flags=CL_MAP_WRITE, offset=256, size=4096, num_events=0, wait_list=NULL, event=0x7fffe577b1c8, errcode_ret=0x7fffe577aef4) returned CL_INVALID_VALUE (-30); expected CL_INVALID_OPERATION
rule:   clEnqueueMapBuffer answers CL_INVALID_OPERATION, and changes nothing, when the host asks to write a buffer that it may only read. (clEnqueueMapBuffer, on the driver)
source: suites/opencl/clerror/host_access.rs:40
calls:  clCreateCommandQueue(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0, errcode_ret=0x7fffe577b1b4) -&gt; 0x5582ecc32058
        clCreateBuffer(context=0x5582eac365f8, flags=CL_MEM_HOST_READ_ONLY, size=16384, host_ptr=NULL, errcode_ret=0x7fffe577b184) -&gt; 0x5582ecc32608
        clGetMemObjectInfo(memobj=0x5582ecc29258, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecc29258, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecc318a8, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecc318a8, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        host: misuse()
        clEnqueueMapBuffer(queue=0x5582ecc32058, buffer=0x5582ecc32608, blocking=CL_FALSE, flags=CL_MAP_WRITE, offset=256, size=4096, num_events=0, wait_list=NULL, event=0x7fffe577b1c8, errcode_ret=0x7fffe577aef4) -&gt; CL_INVALID_VALUE
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::MapBuffer/write_of_host_read_only</skipped>
   <system-out>severity: minor
harm: wrong-status
</system-out>
  </testcase>
  <testcase name="opencl::clerror::WriteBuffer/write_of_host_no_access" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBufferRect/write_of_host_no_access" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::MapBuffer/write_of_host_no_access" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: a map that the host access flags forbid gives the wrong error">known deviation: a map that the host access flags forbid gives the wrong error
seen:   clEnqueueMapBuffer(queue=0x5582ecd0eec8, buffer=0x5582ecd0f418, blocking=CL_FALSE, flags=CL_MAP_WRITE, offset=256, size=4096, num_events=0, wait_list=NULL, event=0x7fffe577b1c8, errcode_ret=0x7fffe577aef4) returned CL_INVALID_VALUE (-30); expected CL_INVALID_OPERATION
rule:   clEnqueueMapBuffer answers CL_INVALID_OPERATION, and changes nothing, when the host asks to write a buffer that it may neither read nor write. (clEnqueueMapBuffer, on the driver)
source: suites/opencl/clerror/host_access.rs:52
calls:  clCreateCommandQueue(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0, errcode_ret=0x7fffe577b1b4) -&gt; 0x5582ecd0eec8
        clCreateBuffer(context=0x5582eac365f8, flags=CL_MEM_HOST_NO_ACCESS, size=16384, host_ptr=NULL, errcode_ret=0x7fffe577b184) -&gt; 0x5582ecd0f418
        clGetMemObjectInfo(memobj=0x5582ecd0c178, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecd0c178, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecd0e738, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecd0e738, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        host: misuse()
        clEnqueueMapBuffer(queue=0x5582ecd0eec8, buffer=0x5582ecd0f418, blocking=CL_FALSE, flags=CL_MAP_WRITE, offset=256, size=4096, num_events=0, wait_list=NULL, event=0x7fffe577b1c8, errcode_ret=0x7fffe577aef4) -&gt; CL_INVALID_VALUE
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::MapBuffer/write_of_host_no_access</skipped>
   <system-out>severity: minor
harm: wrong-status
</system-out>
  </testcase>
  <testcase name="opencl::clerror::MapBuffer/invalidation_of_host_read_only" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: a map that the host access flags forbid gives the wrong error">known deviation: a map that the host access flags forbid gives the wrong error
seen:   clEnqueueMapBuffer(queue=0x563a778061b8, buffer=0x563a77860378, blocking=CL_FALSE, flags=CL_MAP_WRITE_INVALIDATE_REGION, offset=256, size=4096, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8, errcode_ret=0x7ffd7cd77024) returned CL_INVALID_VALUE (-30); expected CL_INVALID_OPERATION
rule:   clEnqueueMapBuffer answers CL_INVALID_OPERATION, and changes nothing, when an invalidating map, which is for writing, names a buffer the host may only read. (clEnqueueMapBuffer, on the driver)
source: suites/opencl/clerror/host_access.rs:64
calls:  clCreateCommandQueue(context=0x563a758e85f8, device=0x563a7585e7a8, properties=0, errcode_ret=0x7ffd7cd772e4) -&gt; 0x563a778061b8
        clCreateBuffer(context=0x563a758e85f8, flags=CL_MEM_HOST_READ_ONLY, size=16384, host_ptr=NULL, errcode_ret=0x7ffd7cd772b4) -&gt; 0x563a77860378
        clGetMemObjectInfo(memobj=0x563a77868ad8, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a77868ad8, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a7785fba8, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a7785fba8, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        host: misuse()
        clEnqueueMapBuffer(queue=0x563a778061b8, buffer=0x563a77860378, blocking=CL_FALSE, flags=CL_MAP_WRITE_INVALIDATE_REGION, offset=256, size=4096, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8, errcode_ret=0x7ffd7cd77024) -&gt; CL_INVALID_VALUE
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::MapBuffer/invalidation_of_host_read_only</skipped>
   <system-out>severity: minor
harm: wrong-status
</system-out>
  </testcase>
  <testcase name="opencl::clerror::ReadBuffer/read_of_inherited_no_access" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBuffer/write_of_inherited_read_only" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::MapBuffer/write_of_inherited_read_only" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: a map that the host access flags forbid gives the wrong error">known deviation: a map that the host access flags forbid gives the wrong error
seen:   clEnqueueMapBuffer(queue=0x5582ecd1b7a8, buffer=0x5582ecd1c398, blocking=CL_FALSE, flags=CL_MAP_WRITE, offset=256, size=4096, num_events=0, wait_list=NULL, event=0x7fffe577b1c8, errcode_ret=0x7fffe577aef4) returned CL_INVALID_VALUE (-30); expected CL_INVALID_OPERATION
rule:   clEnqueueMapBuffer answers CL_INVALID_OPERATION, and changes nothing, when the host asks to write a sub-buffer that inherits its parent&apos;s ban on host writes. (clEnqueueMapBuffer, on the driver)
source: suites/opencl/clerror/host_access.rs:88
calls:  clCreateBuffer(context=0x5582eac365f8, flags=CL_MEM_HOST_READ_ONLY, size=16384, host_ptr=NULL, errcode_ret=0x7fffe577b134) -&gt; 0x5582ecd1bd78
        clCreateSubBuffer(buffer=0x5582ecd1bd78, flags=0, create_type=4640, create_info={origin=0,size=16384}, errcode_ret=0x7fffe577b0c4) -&gt; 0x5582ecd1c398
        clGetMemObjectInfo(memobj=0x5582ecd18b68, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecd18b68, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecd19088, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecd19088, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        host: misuse()
        clEnqueueMapBuffer(queue=0x5582ecd1b7a8, buffer=0x5582ecd1c398, blocking=CL_FALSE, flags=CL_MAP_WRITE, offset=256, size=4096, num_events=0, wait_list=NULL, event=0x7fffe577b1c8, errcode_ret=0x7fffe577aef4) -&gt; CL_INVALID_VALUE
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::MapBuffer/write_of_inherited_read_only</skipped>
   <system-out>severity: minor
harm: wrong-status
</system-out>
  </testcase>
  <testcase name="opencl::clerror::ReadBuffer/read_of_a_write_only_part" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::MapBuffer/read_of_a_write_only_part" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: a map that the host access flags forbid gives the wrong error">known deviation: a map that the host access flags forbid gives the wrong error
seen:   clEnqueueMapBuffer(queue=0x5582ecd261c8, buffer=0x5582ecd28f88, blocking=CL_FALSE, flags=CL_MAP_READ, offset=256, size=4096, num_events=0, wait_list=NULL, event=0x7fffe577b1c8, errcode_ret=0x7fffe577aef4) returned CL_INVALID_VALUE (-30); expected CL_INVALID_OPERATION
rule:   clEnqueueMapBuffer answers CL_INVALID_OPERATION, and changes nothing, when the sub-buffer&apos;s own flags forbid host reads, though its parent&apos;s allow them. (clEnqueueMapBuffer, on the driver)
source: suites/opencl/clerror/host_access.rs:100
calls:  clCreateBuffer(context=0x5582eac365f8, flags=0, size=16384, host_ptr=NULL, errcode_ret=0x7fffe577b124) -&gt; 0x5582ecd289a8
        clCreateSubBuffer(buffer=0x5582ecd289a8, flags=CL_MEM_HOST_WRITE_ONLY, create_type=4640, create_info={origin=0,size=16384}, errcode_ret=0x7fffe577b0b4) -&gt; 0x5582ecd28f88
        clGetMemObjectInfo(memobj=0x5582ecd25558, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecd25558, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecd25a38, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecd25a38, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        host: misuse()
        clEnqueueMapBuffer(queue=0x5582ecd261c8, buffer=0x5582ecd28f88, blocking=CL_FALSE, flags=CL_MAP_READ, offset=256, size=4096, num_events=0, wait_list=NULL, event=0x7fffe577b1c8, errcode_ret=0x7fffe577aef4) -&gt; CL_INVALID_VALUE
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::MapBuffer/read_of_a_write_only_part</skipped>
   <system-out>severity: minor
harm: wrong-status
</system-out>
  </testcase>
  <testcase name="opencl::clerror::WriteBuffer/write_of_a_read_only_part" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBuffer/overlap" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBufferRect/overlap" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMemcpy/overlap" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBuffer/overlap_by_one_byte_from_below" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMemcpy/overlap_by_one_byte_from_below" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBuffer/overlap_of_two_sub_buffers" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: overlap between two sub-buffers of one buffer is not noticed">known deviation: overlap between two sub-buffers of one buffer is not noticed
seen:   clEnqueueCopyBuffer(queue=0x563a77946f78, src=0x563a758f2f08, dst=0x563a758f8878, src_offset=128, dst_offset=0, size=8, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8) returned CL_SUCCESS; expected CL_MEM_COPY_OVERLAP
rule:   clEnqueueCopyBuffer answers CL_MEM_COPY_OVERLAP, and changes nothing, when source and destination are different sub-buffers, but the same bytes of one parent. (clEnqueueCopyBuffer, on the driver)
source: suites/opencl/clerror/overlap.rs:43
calls:  clCreateSubBuffer(buffer=0x563a779483a8, flags=0, create_type=4640, create_info={origin=128,size=16384}, errcode_ret=0x7ffd7cd77294) -&gt; 0x563a758f8878
        clCreateSubBuffer(buffer=0x563a779483a8, flags=0, create_type=4640, create_info={origin=0,size=16384}, errcode_ret=0x7ffd7cd77294) -&gt; 0x563a758f2f08
        clGetMemObjectInfo(memobj=0x563a779462c8, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a779462c8, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a779467e8, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a779467e8, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        host: misuse()
        clEnqueueCopyBuffer(queue=0x563a77946f78, src=0x563a758f2f08, dst=0x563a758f8878, src_offset=128, dst_offset=0, size=8, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8) -&gt; event=0x563a7795d038
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::CopyBuffer/overlap_of_two_sub_buffers</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::CopyBufferRect/overlap_of_two_sub_buffers" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: overlap between two sub-buffers of one buffer is not noticed">known deviation: overlap between two sub-buffers of one buffer is not noticed
seen:   clEnqueueCopyBufferRect(queue=0x55c720824a88, src=0x55c720709f08, dst=0x55c72070f878, src_origin={0,1,0}, dst_origin={0,0,0}, region={8,1,1}, src_row_pitch=128, src_slice_pitch=128, dst_row_pitch=128, dst_slice_pitch=128, num_events=0, wait_list=NULL, event=0x7fffc6da7a38) returned CL_SUCCESS; expected CL_MEM_COPY_OVERLAP
rule:   clEnqueueCopyBufferRect answers CL_MEM_COPY_OVERLAP, and changes nothing, when source and destination are different sub-buffers, but the same bytes of one parent. (clEnqueueCopyBufferRect, on the driver)
source: suites/opencl/clerror/overlap.rs:43
calls:  clCreateSubBuffer(buffer=0x55c72081c258, flags=0, create_type=4640, create_info={origin=128,size=16384}, errcode_ret=0x7fffc6da79d4) -&gt; 0x55c72070f878
        clCreateSubBuffer(buffer=0x55c72081c258, flags=0, create_type=4640, create_info={origin=0,size=16384}, errcode_ret=0x7fffc6da79d4) -&gt; 0x55c720709f08
        clGetMemObjectInfo(memobj=0x55c72081bd78, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffc6da78e4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x55c72081bd78, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffc6da78e4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x55c7208242b8, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffc6da78e4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x55c7208242b8, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffc6da78e4, size_ret=NULL) -&gt; ok
        host: misuse()
        clEnqueueCopyBufferRect(queue=0x55c720824a88, src=0x55c720709f08, dst=0x55c72070f878, src_origin={0,1,0}, dst_origin={0,0,0}, region={8,1,1}, src_row_pitch=128, src_slice_pitch=128, dst_row_pitch=128, dst_slice_pitch=128, num_events=0, wait_list=NULL, event=0x7fffc6da7a38) -&gt; event=0x55c720810f58
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::CopyBufferRect/overlap_of_two_sub_buffers</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::overlap_in/CopyBuffer/buffer-plain" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::overlap_in/CopyBuffer/buffer-alloc-host-ptr" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::overlap_in/CopyBuffer/buffer-copy-host-ptr" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::overlap_in/CopyBuffer/buffer-alloc-and-copy" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::overlap_in/CopyBuffer/buffer-use-host-ptr" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::overlap_in/CopyBuffer/buffer-use-odd-host-ptr" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::overlap_in/CopyBuffer/buffer-use-svm" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::overlap_in/CopyBuffer/sub-buffer-plain" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::overlap_in/CopyBufferRect/buffer-plain" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::overlap_in/CopyBufferRect/buffer-alloc-host-ptr" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::overlap_in/CopyBufferRect/buffer-copy-host-ptr" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::overlap_in/CopyBufferRect/buffer-alloc-and-copy" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::overlap_in/CopyBufferRect/buffer-use-host-ptr" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::overlap_in/CopyBufferRect/buffer-use-odd-host-ptr" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::overlap_in/CopyBufferRect/buffer-use-svm" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::overlap_in/CopyBufferRect/sub-buffer-plain" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::overlap_in/SVMMemcpy/svm-coarse" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::overlap_in/SVMMemcpy/svm-fine" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::overlap_in/SVMMemcpy/svm-system" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::overlap_in/SVMMemcpy/pageable" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::overlap_in/MemcpyINTEL/device" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::overlap_in/MemcpyINTEL/pinned" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::overlap_in/MemcpyINTEL/managed" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::overlap_in/MemcpyINTEL/pageable" classname="opencl::clerror" time="0.000"/>
  <testcase name="opencl::clerror::ReadBufferRect/null_origin" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBufferRect/null_origin" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBufferRect/null_origin" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBufferRect/null_other_origin" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBufferRect/null_other_origin" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBufferRect/null_other_origin" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBufferRect/null_region" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBufferRect/null_region" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBufferRect/null_region" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBufferRect/zero_height" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBufferRect/zero_height" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBufferRect/zero_height" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBufferRect/box_past_the_end" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: a rectangle whose last slice is out of bounds is accepted">known deviation: a rectangle whose last slice is out of bounds is accepted
seen:   clEnqueueReadBufferRect(queue=0x5582ecd79118, buffer=0x5582ecd73d98, blocking=CL_FALSE, buffer_origin={8,1,15}, host_origin={4,2,3}, region={40,3,2}, buffer_row_pitch=128, buffer_slice_pitch=1024, host_row_pitch=128, host_slice_pitch=1024, ptr=0x7f66ecb95000, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueReadBufferRect answers CL_INVALID_VALUE, and changes nothing, when the box&apos;s second slice lies beyond the buffer, or beyond a copy&apos;s destination. (clEnqueueReadBufferRect, on the driver)
source: suites/opencl/clerror/rectangles.rs:72
calls:  clGetMemObjectInfo(memobj=0x5582ecd73d98, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecd78398, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecd78398, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0, errcode_ret=0x7fffe577b204) -&gt; 0x5582ecd79118
        clCreateUserEvent(context=0x5582eac365f8, errcode_ret=0x7fffe577b214) -&gt; 0x5582ecd796a8
        clEnqueueBarrierWithWaitList(queue=0x5582ecd79118, num_events=1, wait_list={0x5582ecd796a8}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueReadBufferRect(queue=0x5582ecd79118, buffer=0x5582ecd73d98, blocking=CL_FALSE, buffer_origin={8,1,15}, host_origin={4,2,3}, region={40,3,2}, buffer_row_pitch=128, buffer_slice_pitch=1024, host_row_pitch=128, host_slice_pitch=1024, ptr=0x7f66ecb95000, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) -&gt; event=0x5582ecbfcb48
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::ReadBufferRect/box_past_the_end</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::WriteBufferRect/box_past_the_end" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: a rectangle whose last slice is out of bounds is accepted">known deviation: a rectangle whose last slice is out of bounds is accepted
seen:   clEnqueueWriteBufferRect(queue=0x55c72084cf98, buffer=0x55c72084bed8, blocking=CL_FALSE, buffer_origin={8,1,15}, host_origin={4,2,3}, region={40,3,2}, buffer_row_pitch=128, buffer_slice_pitch=1024, host_row_pitch=128, host_slice_pitch=1024, ptr=0x7fa2d15b2000, num_events=0, wait_list=NULL, event=0x7fffc6da7a38) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueWriteBufferRect answers CL_INVALID_VALUE, and changes nothing, when the box&apos;s second slice lies beyond the buffer, or beyond a copy&apos;s destination. (clEnqueueWriteBufferRect, on the driver)
source: suites/opencl/clerror/rectangles.rs:72
calls:  clGetMemObjectInfo(memobj=0x55c72084bed8, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffc6da78e4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x55c72084c3b8, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffc6da78e4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x55c72084c3b8, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffc6da78e4, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x55c7206ff5f8, device=0x55c7206757a8, properties=0, errcode_ret=0x7fffc6da7a74) -&gt; 0x55c72084cf98
        clCreateUserEvent(context=0x55c7206ff5f8, errcode_ret=0x7fffc6da7a84) -&gt; 0x55c72084d568
        clEnqueueBarrierWithWaitList(queue=0x55c72084cf98, num_events=1, wait_list={0x55c72084d568}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueWriteBufferRect(queue=0x55c72084cf98, buffer=0x55c72084bed8, blocking=CL_FALSE, buffer_origin={8,1,15}, host_origin={4,2,3}, region={40,3,2}, buffer_row_pitch=128, buffer_slice_pitch=1024, host_row_pitch=128, host_slice_pitch=1024, ptr=0x7fa2d15b2000, num_events=0, wait_list=NULL, event=0x7fffc6da7a38) -&gt; event=0x55c720806d88
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::WriteBufferRect/box_past_the_end</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::CopyBufferRect/box_past_the_end" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: a rectangle whose last slice is out of bounds is accepted">known deviation: a rectangle whose last slice is out of bounds is accepted
seen:   clEnqueueCopyBufferRect(queue=0x5582ecd7e3c8, src=0x5582ecd7b9c8, dst=0x5582ecd7b5e8, src_origin={4,2,3}, dst_origin={8,1,15}, region={40,3,2}, src_row_pitch=128, src_slice_pitch=1024, dst_row_pitch=128, dst_slice_pitch=1024, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueCopyBufferRect answers CL_INVALID_VALUE, and changes nothing, when the box&apos;s second slice lies beyond the buffer, or beyond a copy&apos;s destination. (clEnqueueCopyBufferRect, on the driver)
source: suites/opencl/clerror/rectangles.rs:72
calls:  clGetMemObjectInfo(memobj=0x5582ecd7b5e8, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecd7b9c8, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecd7b9c8, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0, errcode_ret=0x7fffe577b204) -&gt; 0x5582ecd7e3c8
        clCreateUserEvent(context=0x5582eac365f8, errcode_ret=0x7fffe577b214) -&gt; 0x5582ecd7e6f8
        clEnqueueBarrierWithWaitList(queue=0x5582ecd7e3c8, num_events=1, wait_list={0x5582ecd7e6f8}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueCopyBufferRect(queue=0x5582ecd7e3c8, src=0x5582ecd7b9c8, dst=0x5582ecd7b5e8, src_origin={4,2,3}, dst_origin={8,1,15}, region={40,3,2}, src_row_pitch=128, src_slice_pitch=1024, dst_row_pitch=128, dst_slice_pitch=1024, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) -&gt; event=0x5582ecd7f908
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::CopyBufferRect/box_past_the_end</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::CopyBufferRect/source_box_past_the_end" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: a rectangle whose last slice is out of bounds is accepted">known deviation: a rectangle whose last slice is out of bounds is accepted
seen:   clEnqueueCopyBufferRect(queue=0x5582ecd81e98, src=0x5582ecd81478, dst=0x5582ecd80d98, src_origin={8,1,15}, dst_origin={8,1,1}, region={40,3,2}, src_row_pitch=128, src_slice_pitch=1024, dst_row_pitch=128, dst_slice_pitch=1024, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueCopyBufferRect answers CL_INVALID_VALUE, and changes nothing, when the box&apos;s second slice lies beyond the source buffer. (clEnqueueCopyBufferRect, on the driver)
source: suites/opencl/clerror/rectangles.rs:83
calls:  clGetMemObjectInfo(memobj=0x5582ecd80d98, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecd81478, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecd81478, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0, errcode_ret=0x7fffe577b204) -&gt; 0x5582ecd81e98
        clCreateUserEvent(context=0x5582eac365f8, errcode_ret=0x7fffe577b214) -&gt; 0x5582ecd843f8
        clEnqueueBarrierWithWaitList(queue=0x5582ecd81e98, num_events=1, wait_list={0x5582ecd843f8}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueCopyBufferRect(queue=0x5582ecd81e98, src=0x5582ecd81478, dst=0x5582ecd80d98, src_origin={8,1,15}, dst_origin={8,1,1}, region={40,3,2}, src_row_pitch=128, src_slice_pitch=1024, dst_row_pitch=128, dst_slice_pitch=1024, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) -&gt; event=0x5582ecd855e8
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::CopyBufferRect/source_box_past_the_end</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::ReadBufferRect/row_pitch_too_small" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBufferRect/row_pitch_too_small" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBufferRect/row_pitch_too_small" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBufferRect/other_row_pitch_too_small" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBufferRect/other_row_pitch_too_small" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBufferRect/other_row_pitch_too_small" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBufferRect/slice_pitch_too_small" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBufferRect/slice_pitch_too_small" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBufferRect/slice_pitch_too_small" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBufferRect/other_slice_pitch_too_small" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBufferRect/other_slice_pitch_too_small" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBufferRect/other_slice_pitch_too_small" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBufferRect/one_buffer_with_two_pitches" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: a rectangle copy within one buffer accepts two different pitches">known deviation: a rectangle copy within one buffer accepts two different pitches
seen:   clEnqueueCopyBufferRect(queue=0x55c7208602c8, src=0x55c72085d928, dst=0x55c72085d928, src_origin={4,2,3}, dst_origin={8,1,1}, region={40,3,2}, src_row_pitch=256, src_slice_pitch=2048, dst_row_pitch=128, dst_slice_pitch=1024, num_events=0, wait_list=NULL, event=0x7fffc6da7a38) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueCopyBufferRect answers CL_INVALID_VALUE, and changes nothing, when source and destination are one buffer, but differ in both row and slice pitch. (clEnqueueCopyBufferRect, on the driver)
source: suites/opencl/clerror/rectangles.rs:139
calls:  host: write(address=0x7fa2d158e000, bytes=16384)
        clCreateCommandQueue(context=0x55c7206ff5f8, device=0x55c7206757a8, properties=0, errcode_ret=0x7fffc6da7a24) -&gt; 0x55c7208602c8
        clGetMemObjectInfo(memobj=0x55c72085d928, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffc6da78e4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x55c72085d928, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffc6da78e4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x55c72085de08, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffc6da78e4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x55c72085de08, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffc6da78e4, size_ret=NULL) -&gt; ok
        host: misuse()
        clEnqueueCopyBufferRect(queue=0x55c7208602c8, src=0x55c72085d928, dst=0x55c72085d928, src_origin={4,2,3}, dst_origin={8,1,1}, region={40,3,2}, src_row_pitch=256, src_slice_pitch=2048, dst_row_pitch=128, dst_slice_pitch=1024, num_events=0, wait_list=NULL, event=0x7fffc6da7a38) -&gt; event=0x55c720855218
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::CopyBufferRect/one_buffer_with_two_pitches</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::ReadBuffer/one_byte_too_far" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBuffer/one_byte_too_far" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBuffer/one_byte_too_far" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::MapBuffer/one_byte_too_far" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBufferRect/box_one_byte_too_far" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: a rectangle whose last byte is out of bounds is accepted">known deviation: a rectangle whose last byte is out of bounds is accepted
seen:   clEnqueueReadBufferRect(queue=0x5582ecdd5128, buffer=0x5582ecdcfe78, blocking=CL_FALSE, buffer_origin={89,5,14}, host_origin={4,2,3}, region={40,3,2}, buffer_row_pitch=128, buffer_slice_pitch=1024, host_row_pitch=128, host_slice_pitch=1024, ptr=0x7f66ecaf7000, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueReadBufferRect answers CL_INVALID_VALUE, and changes nothing, when the box&apos;s last row ends 1 byte beyond the buffer, or beyond a copy&apos;s destination. (clEnqueueReadBufferRect, on the driver)
source: suites/opencl/clerror/edges.rs:34
calls:  clGetMemObjectInfo(memobj=0x5582ecdcfe78, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecdd4558, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecdd4558, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0, errcode_ret=0x7fffe577b204) -&gt; 0x5582ecdd5128
        clCreateUserEvent(context=0x5582eac365f8, errcode_ret=0x7fffe577b214) -&gt; 0x5582ecdd56b8
        clEnqueueBarrierWithWaitList(queue=0x5582ecdd5128, num_events=1, wait_list={0x5582ecdd56b8}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueReadBufferRect(queue=0x5582ecdd5128, buffer=0x5582ecdcfe78, blocking=CL_FALSE, buffer_origin={89,5,14}, host_origin={4,2,3}, region={40,3,2}, buffer_row_pitch=128, buffer_slice_pitch=1024, host_row_pitch=128, host_slice_pitch=1024, ptr=0x7f66ecaf7000, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) -&gt; event=0x5582ecd8cb88
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::ReadBufferRect/box_one_byte_too_far</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::WriteBufferRect/box_one_byte_too_far" classname="opencl::clerror" time="0.003">
   <skipped type="known" message="known deviation: a rectangle whose last byte is out of bounds is accepted">known deviation: a rectangle whose last byte is out of bounds is accepted
seen:   clEnqueueWriteBufferRect(queue=0x55c72086e748, buffer=0x55c720869cf8, blocking=CL_FALSE, buffer_origin={89,5,14}, host_origin={4,2,3}, region={40,3,2}, buffer_row_pitch=128, buffer_slice_pitch=1024, host_row_pitch=128, host_slice_pitch=1024, ptr=0x7fa2d157e000, num_events=0, wait_list=NULL, event=0x7fffc6da7a38) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueWriteBufferRect answers CL_INVALID_VALUE, and changes nothing, when the box&apos;s last row ends 1 byte beyond the buffer, or beyond a copy&apos;s destination. (clEnqueueWriteBufferRect, on the driver)
source: suites/opencl/clerror/edges.rs:34
calls:  clGetMemObjectInfo(memobj=0x55c720869cf8, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffc6da78e4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x55c72086a138, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffc6da78e4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x55c72086a138, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffc6da78e4, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x55c7206ff5f8, device=0x55c7206757a8, properties=0, errcode_ret=0x7fffc6da7a74) -&gt; 0x55c72086e748
        clCreateUserEvent(context=0x55c7206ff5f8, errcode_ret=0x7fffc6da7a84) -&gt; 0x55c72086ed18
        clEnqueueBarrierWithWaitList(queue=0x55c72086e748, num_events=1, wait_list={0x55c72086ed18}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueWriteBufferRect(queue=0x55c72086e748, buffer=0x55c720869cf8, blocking=CL_FALSE, buffer_origin={89,5,14}, host_origin={4,2,3}, region={40,3,2}, buffer_row_pitch=128, buffer_slice_pitch=1024, host_row_pitch=128, host_slice_pitch=1024, ptr=0x7fa2d157e000, num_events=0, wait_list=NULL, event=0x7fffc6da7a38) -&gt; event=0x55c720869538
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::WriteBufferRect/box_one_byte_too_far</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::CopyBufferRect/box_one_byte_too_far" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: a rectangle whose last byte is out of bounds is accepted">known deviation: a rectangle whose last byte is out of bounds is accepted
seen:   clEnqueueCopyBufferRect(queue=0x563a77989628, src=0x563a779805b8, dst=0x563a779800d8, src_origin={4,2,3}, dst_origin={89,5,14}, region={40,3,2}, src_row_pitch=128, src_slice_pitch=1024, dst_row_pitch=128, dst_slice_pitch=1024, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueCopyBufferRect answers CL_INVALID_VALUE, and changes nothing, when the box&apos;s last row ends 1 byte beyond the buffer, or beyond a copy&apos;s destination. (clEnqueueCopyBufferRect, on the driver)
source: suites/opencl/clerror/edges.rs:34
calls:  clGetMemObjectInfo(memobj=0x563a779800d8, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a779805b8, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x563a779805b8, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffd7cd771a4, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x563a758e85f8, device=0x563a7585e7a8, properties=0, errcode_ret=0x7ffd7cd77334) -&gt; 0x563a77989628
        clCreateUserEvent(context=0x563a758e85f8, errcode_ret=0x7ffd7cd77344) -&gt; 0x563a77989bb8
        clEnqueueBarrierWithWaitList(queue=0x563a77989628, num_events=1, wait_list={0x563a77989bb8}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueCopyBufferRect(queue=0x563a77989628, src=0x563a779805b8, dst=0x563a779800d8, src_origin={4,2,3}, dst_origin={89,5,14}, region={40,3,2}, src_row_pitch=128, src_slice_pitch=1024, dst_row_pitch=128, dst_slice_pitch=1024, num_events=0, wait_list=NULL, event=0x7ffd7cd772f8) -&gt; event=0x563a7795d238
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::CopyBufferRect/box_one_byte_too_far</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::CopyBufferRect/source_box_one_byte_too_far" classname="opencl::clerror" time="0.000">
   <skipped type="known" message="known deviation: a rectangle whose last byte is out of bounds is accepted">known deviation: a rectangle whose last byte is out of bounds is accepted
seen:   clEnqueueCopyBufferRect(queue=0x5582ecdda588, src=0x5582ecdd7c38, dst=0x5582ecdd78a8, src_origin={89,5,14}, dst_origin={8,1,1}, region={40,3,2}, src_row_pitch=128, src_slice_pitch=1024, dst_row_pitch=128, dst_slice_pitch=1024, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueCopyBufferRect answers CL_INVALID_VALUE, and changes nothing, when the box&apos;s last row ends 1 byte beyond the source buffer. (clEnqueueCopyBufferRect, on the driver)
source: suites/opencl/clerror/edges.rs:45
calls:  clGetMemObjectInfo(memobj=0x5582ecdd78a8, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecdd7c38, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ecdd7c38, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clCreateCommandQueue(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0, errcode_ret=0x7fffe577b204) -&gt; 0x5582ecdda588
        clCreateUserEvent(context=0x5582eac365f8, errcode_ret=0x7fffe577b214) -&gt; 0x5582ecdda9b8
        clEnqueueBarrierWithWaitList(queue=0x5582ecdda588, num_events=1, wait_list={0x5582ecdda9b8}, event=NULL) -&gt; ok
        host: misuse()
        clEnqueueCopyBufferRect(queue=0x5582ecdda588, src=0x5582ecdd7c38, dst=0x5582ecdd78a8, src_origin={89,5,14}, dst_origin={8,1,1}, region={40,3,2}, src_row_pitch=128, src_slice_pitch=1024, dst_row_pitch=128, dst_slice_pitch=1024, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) -&gt; event=0x5582ecddbbc8
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::CopyBufferRect/source_box_one_byte_too_far</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::ReadBufferRect/zero_width" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBufferRect/zero_width" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBufferRect/zero_width" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBufferRect/zero_depth" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::WriteBufferRect/zero_depth" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::CopyBufferRect/zero_depth" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::FillBuffer/null_pattern" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMemFill/null_pattern" classname="opencl::clerror" time="0.002"/>
  <testcase name="opencl::clerror::FillBuffer/pattern_size_zero" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMemFill/pattern_size_zero" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::FillBuffer/pattern_size_three" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMemFill/pattern_size_three" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::FillBuffer/pattern_size_256" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMemFill/pattern_size_256" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::FillBuffer/misaligned_start" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMemFill/misaligned_start" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::FillBuffer/size_no_multiple_of_the_pattern" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMemFill/size_no_multiple_of_the_pattern" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::MapBuffer/size_zero" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: a map of 0 bytes is accepted">known deviation: a map of 0 bytes is accepted
seen:   clEnqueueMapBuffer(queue=0x5582ece27428, buffer=0x5582ece20f08, blocking=CL_FALSE, flags=CL_MAP_READ, offset=256, size=0, num_events=0, wait_list=NULL, event=0x7fffe577b1c8, errcode_ret=0x7fffe577aef4) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueMapBuffer answers CL_INVALID_VALUE, and changes nothing, when the range to map is empty. (clEnqueueMapBuffer, on the driver)
source: suites/opencl/clerror/maps.rs:17
calls:  host: write(address=0x7f66eca9f000, bytes=16384)
        clCreateCommandQueue(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0, errcode_ret=0x7fffe577b1b4) -&gt; 0x5582ece27428
        clGetMemObjectInfo(memobj=0x5582ece20f08, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ece20f08, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ece1d518, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ece1d518, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        host: misuse()
        clEnqueueMapBuffer(queue=0x5582ece27428, buffer=0x5582ece20f08, blocking=CL_FALSE, flags=CL_MAP_READ, offset=256, size=0, num_events=0, wait_list=NULL, event=0x7fffe577b1c8, errcode_ret=0x7fffe577aef4) -&gt; 0x7f66ecaa7100, event=0x5582ecddca48
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::MapBuffer/size_zero</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::SVMMap/size_zero" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::MapBuffer/exclusive_flags" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: map flags are not checked">known deviation: map flags are not checked
seen:   clEnqueueMapBuffer(queue=0x5582ece2be68, buffer=0x5582ece2b8a8, blocking=CL_FALSE, flags=CL_MAP_READ|CL_MAP_WRITE_INVALIDATE_REGION, offset=256, size=4096, num_events=0, wait_list=NULL, event=0x7fffe577b1c8, errcode_ret=0x7fffe577aef4) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueMapBuffer answers CL_INVALID_VALUE, and changes nothing, when the flags ask both to read the range and to discard its contents. (clEnqueueMapBuffer, on the driver)
source: suites/opencl/clerror/maps.rs:28
calls:  host: write(address=0x7f66eca97000, bytes=16384)
        clCreateCommandQueue(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0, errcode_ret=0x7fffe577b1b4) -&gt; 0x5582ece2be68
        clGetMemObjectInfo(memobj=0x5582ece2b8a8, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ece2b8a8, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ece2c218, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ece2c218, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        host: misuse()
        clEnqueueMapBuffer(queue=0x5582ece2be68, buffer=0x5582ece2b8a8, blocking=CL_FALSE, flags=CL_MAP_READ|CL_MAP_WRITE_INVALIDATE_REGION, offset=256, size=4096, num_events=0, wait_list=NULL, event=0x7fffe577b1c8, errcode_ret=0x7fffe577aef4) -&gt; 0x7f66eca9f100, event=0x5582ecde43c8
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::MapBuffer/exclusive_flags</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::SVMMap/exclusive_flags" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: map flags are not checked">known deviation: map flags are not checked
seen:   clEnqueueSVMMap(queue=0x5582ece35028, blocking=CL_FALSE, flags=CL_MAP_READ|CL_MAP_WRITE_INVALIDATE_REGION, svm_ptr=0x7f66eca97100, size=4096, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueSVMMap answers CL_INVALID_VALUE, and changes nothing, when the flags ask both to read the range and to discard its contents. (clEnqueueSVMMap, on the driver)
source: suites/opencl/clerror/maps.rs:28
calls:  clFinish(queue=0x5582eac77d68) -&gt; ok
        clSVMAlloc(context=0x5582eac365f8, flags=CL_MEM_READ_WRITE, size=16384, alignment=0) -&gt; 0x7f66eca93000
        clEnqueueSVMMemcpy(queue=0x5582eac77d68, blocking=CL_TRUE, dst=0x7f66eca93000, src=0x5582ece35020, size=16384, num_events=0, wait_list=NULL, event=NULL) -&gt; ok
        clFinish(queue=0x5582eac77d68) -&gt; ok
        host: write(address=0x7f66eca8f000, bytes=16384)
        clCreateCommandQueue(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0, errcode_ret=0x7fffe577b1b4) -&gt; 0x5582ece35028
        host: misuse()
        clEnqueueSVMMap(queue=0x5582ece35028, blocking=CL_FALSE, flags=CL_MAP_READ|CL_MAP_WRITE_INVALIDATE_REGION, svm_ptr=0x7f66eca97100, size=4096, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) -&gt; event=0x5582ece32718
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::SVMMap/exclusive_flags</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::MapBuffer/unknown_flag" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: map flags are not checked">known deviation: map flags are not checked
seen:   clEnqueueMapBuffer(queue=0x5582ece3a3d8, buffer=0x5582ece34c98, blocking=CL_FALSE, flags=CL_MAP_READ|0x8000, offset=256, size=4096, num_events=0, wait_list=NULL, event=0x7fffe577b1c8, errcode_ret=0x7fffe577aef4) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueMapBuffer answers CL_INVALID_VALUE, and changes nothing, when the flags have a bit that OpenCL does not define. (clEnqueueMapBuffer, on the driver)
source: suites/opencl/clerror/maps.rs:40
calls:  host: write(address=0x7f66eca8b000, bytes=16384)
        clCreateCommandQueue(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0, errcode_ret=0x7fffe577b1b4) -&gt; 0x5582ece3a3d8
        clGetMemObjectInfo(memobj=0x5582ece34c98, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ece34c98, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ece39e38, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ece39e38, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        host: misuse()
        clEnqueueMapBuffer(queue=0x5582ece3a3d8, buffer=0x5582ece34c98, blocking=CL_FALSE, flags=CL_MAP_READ|0x8000, offset=256, size=4096, num_events=0, wait_list=NULL, event=0x7fffe577b1c8, errcode_ret=0x7fffe577aef4) -&gt; 0x7f66eca93100, event=0x5582ece37998
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::MapBuffer/unknown_flag</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::SVMMap/unknown_flag" classname="opencl::clerror" time="0.002">
   <skipped type="known" message="known deviation: map flags are not checked">known deviation: map flags are not checked
seen:   clEnqueueSVMMap(queue=0x5582ece40318, blocking=CL_FALSE, flags=CL_MAP_READ|0x8000, svm_ptr=0x7f66eca8b100, size=4096, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueSVMMap answers CL_INVALID_VALUE, and changes nothing, when the flags have a bit that OpenCL does not define. (clEnqueueSVMMap, on the driver)
source: suites/opencl/clerror/maps.rs:40
calls:  clFinish(queue=0x5582eac77d68) -&gt; ok
        clSVMAlloc(context=0x5582eac365f8, flags=CL_MEM_READ_WRITE, size=16384, alignment=0) -&gt; 0x7f66eca87000
        clEnqueueSVMMemcpy(queue=0x5582eac77d68, blocking=CL_TRUE, dst=0x7f66eca87000, src=0x5582ece40310, size=16384, num_events=0, wait_list=NULL, event=NULL) -&gt; ok
        clFinish(queue=0x5582eac77d68) -&gt; ok
        host: write(address=0x7f66eca83000, bytes=16384)
        clCreateCommandQueue(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0, errcode_ret=0x7fffe577b1b4) -&gt; 0x5582ece40318
        host: misuse()
        clEnqueueSVMMap(queue=0x5582ece40318, blocking=CL_FALSE, flags=CL_MAP_READ|0x8000, svm_ptr=0x7f66eca8b100, size=4096, num_events=0, wait_list=NULL, event=0x7fffe577b1c8) -&gt; event=0x5582ece3db08
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::SVMMap/unknown_flag</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::MigrateMemObjects/unknown_flag" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMigrateMem/unknown_flag" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: migration flags are not checked">known deviation: migration flags are not checked
seen:   clEnqueueSVMMigrateMem(queue=0x55c7208984c8, num_svm_pointers=1, svm_pointers={0x7fa2d154e000}, sizes={4096}, flags=0x8000, num_events=0, wait_list=NULL, event=0x7fffc6da7a38) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clEnqueueSVMMigrateMem answers CL_INVALID_VALUE, and changes nothing, when the flags have a bit that OpenCL does not define. (clEnqueueSVMMigrateMem, on the driver)
source: suites/opencl/clerror/maps.rs:51
calls:  clFinish(queue=0x55c720740d68) -&gt; ok
        clSVMAlloc(context=0x55c7206ff5f8, flags=CL_MEM_READ_WRITE, size=16384, alignment=0) -&gt; 0x7fa2d154a000
        clEnqueueSVMMemcpy(queue=0x55c720740d68, blocking=CL_TRUE, dst=0x7fa2d154a000, src=0x55c7208992a0, size=16384, num_events=0, wait_list=NULL, event=NULL) -&gt; ok
        clFinish(queue=0x55c720740d68) -&gt; ok
        host: write(address=0x7fa2d1546000, bytes=16384)
        clCreateCommandQueue(context=0x55c7206ff5f8, device=0x55c7206757a8, properties=0, errcode_ret=0x7fffc6da7a24) -&gt; 0x55c7208984c8
        host: misuse()
        clEnqueueSVMMigrateMem(queue=0x55c7208984c8, num_svm_pointers=1, svm_pointers={0x7fa2d154e000}, sizes={4096}, flags=0x8000, num_events=0, wait_list=NULL, event=0x7fffc6da7a38) -&gt; event=0x55c720811158
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::SVMMigrateMem/unknown_flag</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::MapBuffer/second_write_map" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: a second write map of a region is accepted">known deviation: a second write map of a region is accepted
seen:   clEnqueueMapBuffer(queue=0x5582ece48d38, buffer=0x5582ece48478, blocking=CL_FALSE, flags=CL_MAP_WRITE, offset=256, size=4096, num_events=0, wait_list=NULL, event=0x7fffe577b1c8, errcode_ret=0x7fffe577aef4) returned CL_SUCCESS; expected CL_INVALID_OPERATION
rule:   clEnqueueMapBuffer answers CL_INVALID_OPERATION, and changes nothing, when a map for writing overlaps another for writing that is still open. (clEnqueueMapBuffer, on the driver)
source: suites/opencl/clerror/maps.rs:64
calls:  clCreateCommandQueue(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0, errcode_ret=0x7fffe577b1b4) -&gt; 0x5582ece48d38
        clEnqueueMapBuffer(queue=0x5582ece48d38, buffer=0x5582ece48478, blocking=CL_TRUE, flags=CL_MAP_WRITE, offset=0, size=4096, num_events=0, wait_list=NULL, event=NULL, errcode_ret=0x7fffe577aec4) -&gt; 0x7f66eca7f000
        clGetMemObjectInfo(memobj=0x5582ece48478, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ece48478, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ece48808, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x5582ece48808, name=CL_MEM_MAP_COUNT, size=4, value=0x7fffe577b074, size_ret=NULL) -&gt; ok
        host: misuse()
        clEnqueueMapBuffer(queue=0x5582ece48d38, buffer=0x5582ece48478, blocking=CL_FALSE, flags=CL_MAP_WRITE, offset=256, size=4096, num_events=0, wait_list=NULL, event=0x7fffe577b1c8, errcode_ret=0x7fffe577aef4) -&gt; 0x7f66eca7f100, event=0x5582ece47f18
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::MapBuffer/second_write_map</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::clerror::UnmapMemObject/pointer_that_no_map_gave" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::UnmapMemObject/pointer_of_another_buffer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMemcpy/null_pointer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMemFill/null_pointer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMap/null_pointer" classname="opencl::clerror" time="0.002"/>
  <testcase name="opencl::clerror::SVMUnmap/null_pointer" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMemcpy/null_source" classname="opencl::clerror" time="0.002"/>
  <testcase name="opencl::clerror::MigrateMemObjects/list_without_count" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMigrateMem/list_without_count" classname="opencl::clerror" time="0.002"/>
  <testcase name="opencl::clerror::SVMFree/list_without_count" classname="opencl::clerror" time="0.003"/>
  <testcase name="opencl::clerror::MigrateMemObjects/count_without_list" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMigrateMem/count_without_list" classname="opencl::clerror" time="0.002"/>
  <testcase name="opencl::clerror::SVMFree/count_without_list" classname="opencl::clerror" time="0.002"/>
  <testcase name="opencl::clerror::MigrateMemObjects/null_object" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::SVMMigrateMem/range_past_the_end" classname="opencl::clerror" time="0.001"/>
  <testcase name="opencl::clerror::ReadBuffer/failed_event_in_wait_list" classname="opencl::clerror" time="0.005">
   <skipped type="known" message="known deviation: a blocking call reports success although an event in its wait list has failed">known deviation: a blocking call reports success although an event in its wait list has failed
seen:   clEnqueueReadBuffer(queue=0x55c7208bbd28, buffer=0x55c7208a1c28, blocking=CL_TRUE, offset=256, size=4096, ptr=0x7fa2d153a000, num_events=1, wait_list={0x55c7208bc748}, event=NULL) returned CL_SUCCESS; expected CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST
rule:   A blocking call that lists a failed event returns, with CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST. (clEnqueueReadBuffer, on the driver)
source: suites/opencl/clerror/failed_events.rs:27
calls:  clFinish(queue=0x55c7208bbd28) -&gt; ok
        clCreateBuffer(context=0x55c7208b8018, flags=CL_MEM_READ_WRITE, size=16384, host_ptr=NULL, errcode_ret=0x7fffc6da7474) -&gt; 0x55c7208afc88
        clEnqueueWriteBuffer(queue=0x55c7208bbd28, buffer=0x55c7208afc88, blocking=CL_TRUE, offset=0, size=16384, ptr=0x55c7208c25f0, num_events=0, wait_list=NULL, event=NULL) -&gt; ok
        clFinish(queue=0x55c7208bbd28) -&gt; ok
        host: write(address=0x7fa2d153a000, bytes=16384)
        clCreateUserEvent(context=0x55c7208b8018, errcode_ret=0x7fffc6da7db4) -&gt; 0x55c7208bc748
        clSetUserEventStatus(event=0x55c7208bc748, status=-5) -&gt; ok
        [thread 1] clEnqueueReadBuffer(queue=0x55c7208bbd28, buffer=0x55c7208a1c28, blocking=CL_TRUE, offset=256, size=4096, ptr=0x7fa2d153a000, num_events=1, wait_list={0x55c7208bc748}, event=NULL) -&gt; ok
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::ReadBuffer/failed_event_in_wait_list</skipped>
   <system-out>severity: major
harm: wrong-answer
</system-out>
  </testcase>
  <testcase name="opencl::clerror::MapBuffer/failed_event_in_wait_list" classname="opencl::clerror" time="0.002">
   <skipped type="known" message="known deviation: a blocking call reports success although an event in its wait list has failed">known deviation: a blocking call reports success although an event in its wait list has failed
seen:   clEnqueueMapBuffer(queue=0x563a77882578, buffer=0x563a77884c68, blocking=CL_TRUE, flags=CL_MAP_READ, offset=256, size=4096, num_events=1, wait_list={0x563a777e3988}, event=NULL, errcode_ret=0x7f45738c1664) returned CL_SUCCESS; expected CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST
rule:   A blocking call that lists a failed event returns, with CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST. (clEnqueueMapBuffer, on the driver)
source: suites/opencl/clerror/failed_events.rs:27
calls:  clFinish(queue=0x563a77882578) -&gt; ok
        clCreateBuffer(context=0x563a77881c68, flags=CL_MEM_READ_WRITE, size=16384, host_ptr=NULL, errcode_ret=0x7ffd7cd76d34) -&gt; 0x563a77885288
        clEnqueueWriteBuffer(queue=0x563a77882578, buffer=0x563a77885288, blocking=CL_TRUE, offset=0, size=16384, ptr=0x563a7788b2b0, num_events=0, wait_list=NULL, event=NULL) -&gt; ok
        clFinish(queue=0x563a77882578) -&gt; ok
        host: write(address=0x7f4575552000, bytes=16384)
        clCreateUserEvent(context=0x563a77881c68, errcode_ret=0x7ffd7cd77674) -&gt; 0x563a777e3988
        clSetUserEventStatus(event=0x563a777e3988, status=-5) -&gt; ok
        [thread 64] clEnqueueMapBuffer(queue=0x563a77882578, buffer=0x563a77884c68, blocking=CL_TRUE, flags=CL_MAP_READ, offset=256, size=4096, num_events=1, wait_list={0x563a777e3988}, event=NULL, errcode_ret=0x7f45738c1664) -&gt; 0x7f457555a100
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::MapBuffer/failed_event_in_wait_list</skipped>
   <system-out>severity: major
harm: wrong-answer
</system-out>
  </testcase>
  <testcase name="opencl::clerror::SVMMemcpy/failed_event_in_wait_list" classname="opencl::clerror" time="0.001">
   <skipped type="known" message="known deviation: a blocking call reports success although an event in its wait list has failed">known deviation: a blocking call reports success although an event in its wait list has failed
seen:   clEnqueueSVMMemcpy(queue=0x5582ece92268, blocking=CL_TRUE, dst=0x7f66eca6f100, src=0x7f66eca67400, size=4096, num_events=1, wait_list={0x5582ece821a8}, event=NULL) returned CL_SUCCESS; expected CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST
rule:   A blocking call that lists a failed event returns, with CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST. (clEnqueueSVMMemcpy, on the driver)
source: suites/opencl/clerror/failed_events.rs:27
calls:  clFinish(queue=0x5582ece91be8) -&gt; ok
        clSVMAlloc(context=0x5582ece874b8, flags=CL_MEM_READ_WRITE, size=16384, alignment=0) -&gt; 0x7f66eca67000
        clEnqueueSVMMemcpy(queue=0x5582ece91be8, blocking=CL_TRUE, dst=0x7f66eca67000, src=0x5582ece95660, size=16384, num_events=0, wait_list=NULL, event=NULL) -&gt; ok
        clFinish(queue=0x5582ece91be8) -&gt; ok
        host: write(address=0x7f66eca63000, bytes=16384)
        clCreateUserEvent(context=0x5582ece874b8, errcode_ret=0x7fffe577b544) -&gt; 0x5582ece821a8
        clSetUserEventStatus(event=0x5582ece821a8, status=-5) -&gt; ok
        [thread 88] clEnqueueSVMMemcpy(queue=0x5582ece92268, blocking=CL_TRUE, dst=0x7f66eca6f100, src=0x7f66eca67400, size=4096, num_events=1, wait_list={0x5582ece821a8}, event=NULL) -&gt; ok
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clerror::SVMMemcpy/failed_event_in_wait_list</skipped>
   <system-out>severity: major
harm: wrong-answer
</system-out>
  </testcase>
 </testsuite>
 <testsuite name="opencl::climage" tests="76" failures="0" errors="0" time="0.209" skipped="5" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::climage::starts_with_host_data/CreateImage/copy-host-ptr" classname="opencl::climage" time="0.009"/>
  <testcase name="opencl::climage::starts_with_host_data/CreateImage/alloc-and-copy" classname="opencl::climage" time="0.009"/>
  <testcase name="opencl::climage::starts_with_host_data/CreateImage/use-host-ptr" classname="opencl::climage" time="0.005"/>
  <testcase name="opencl::climage::starts_with_host_data/CreateImageWithProperties/copy-host-ptr" classname="opencl::climage" time="0.009"/>
  <testcase name="opencl::climage::starts_with_host_data/CreateImageWithProperties/alloc-and-copy" classname="opencl::climage" time="0.009"/>
  <testcase name="opencl::climage::starts_with_host_data/CreateImageWithProperties/use-host-ptr" classname="opencl::climage" time="0.005"/>
  <testcase name="opencl::climage::starts_with_host_data/CreateImage2D/copy-host-ptr" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::starts_with_host_data/CreateImage2D/alloc-and-copy" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::starts_with_host_data/CreateImage2D/use-host-ptr" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::starts_with_host_data/CreateImage3D/copy-host-ptr" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::starts_with_host_data/CreateImage3D/alloc-and-copy" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::starts_with_host_data/CreateImage3D/use-host-ptr" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::layers_follow_the_slice_pitch/copy-host-ptr" classname="opencl::climage" time="0.000"/>
  <testcase name="opencl::climage::layers_follow_the_slice_pitch/use-host-ptr" classname="opencl::climage" time="0.000"/>
  <testcase name="opencl::climage::works_in_any_storage/copy-host-ptr/1d" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::works_in_any_storage/copy-host-ptr/1d-layered" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::works_in_any_storage/copy-host-ptr/2d" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::works_in_any_storage/copy-host-ptr/2d-layered" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::works_in_any_storage/copy-host-ptr/3d" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::works_in_any_storage/use-host-ptr/1d" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::works_in_any_storage/use-host-ptr/1d-layered" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::works_in_any_storage/use-host-ptr/2d" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::works_in_any_storage/use-host-ptr/2d-layered" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::works_in_any_storage/use-host-ptr/3d" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::flags_restrict_only_their_user" classname="opencl::climage" time="0.015"/>
  <testcase name="opencl::climage::shares_its_buffer/1d-buffer/buffer-plain" classname="opencl::climage" time="0.000"/>
  <testcase name="opencl::climage::shares_its_buffer/1d-buffer/buffer-copy-host-ptr" classname="opencl::climage" time="0.000"/>
  <testcase name="opencl::climage::shares_its_buffer/1d-buffer/buffer-use-host-ptr" classname="opencl::climage" time="0.000"/>
  <testcase name="opencl::climage::shares_its_buffer/2d-buffer/buffer-plain" classname="opencl::climage" time="0.000"/>
  <testcase name="opencl::climage::shares_its_buffer/2d-buffer/buffer-copy-host-ptr" classname="opencl::climage" time="0.000"/>
  <testcase name="opencl::climage::shares_its_buffer/2d-buffer/buffer-use-host-ptr" classname="opencl::climage" time="0.000"/>
  <testcase name="opencl::climage::copies_within_an_image/1d" classname="opencl::climage" time="0.000"/>
  <testcase name="opencl::climage::copies_within_an_image/1d-layered" classname="opencl::climage" time="0.000">
   <skipped type="known" message="known deviation: a copy between different layers of one image array is taken for an overlap">known deviation: a copy between different layers of one image array is taken for an overlap
seen:   clEnqueueCopyImage(queue=0x556b4d3bcbc8, src=0x556b4ef25328, dst=0x556b4ef25328, src_origin={0,0,0}, dst_origin={0,2,0}, region={37,2,1}, num_events=0, wait_list=NULL, event=NULL) returned CL_MEM_COPY_OVERLAP (-8)
rule:   A box can be copied to another place in the same image, even one that it touches. (clEnqueueCopyImage, on the driver)
source: suites/opencl/climage/creation.rs:162
calls:  clEnqueueReadImage(queue=0x556b4d14a498, image=0x556b4ef25328, blocking=CL_TRUE, origin={0,0,0}, region={37,5,1}, row_pitch=0, slice_pitch=0, ptr=0x556b4f11ba00, num_events=0, wait_list=NULL, event=NULL) -&gt; ok
        clEnqueueMarkerWithWaitList(queue=0x556b4d14a498, num_events=0, wait_list=NULL, event=NULL) -&gt; ok
        clFinish(queue=0x556b4d14a498) -&gt; ok
        host: check(bytes=740, wrong=0)
        clEnqueueWriteImage(queue=0x556b4d14a498, image=0x556b4ef25328, blocking=CL_TRUE, origin={0,0,0}, region={37,5,1}, row_pitch=0, slice_pitch=0, ptr=0x556b4d239e10, num_events=0, wait_list=NULL, event=NULL) -&gt; ok
        clEnqueueMarkerWithWaitList(queue=0x556b4d14a498, num_events=0, wait_list=NULL, event=NULL) -&gt; ok
        clFinish(queue=0x556b4d14a498) -&gt; ok
        clEnqueueCopyImage(queue=0x556b4d3bcbc8, src=0x556b4ef25328, dst=0x556b4ef25328, src_origin={0,0,0}, dst_origin={0,2,0}, region={37,2,1}, num_events=0, wait_list=NULL, event=NULL) -&gt; CL_MEM_COPY_OVERLAP
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::climage::copies_within_an_image/1d-layered</skipped>
   <system-out>severity: major
harm: refused
</system-out>
  </testcase>
  <testcase name="opencl::climage::copies_within_an_image/2d" classname="opencl::climage" time="0.000"/>
  <testcase name="opencl::climage::copies_within_an_image/2d-layered" classname="opencl::climage" time="0.000">
   <skipped type="known" message="known deviation: a copy between different layers of one image array is taken for an overlap">known deviation: a copy between different layers of one image array is taken for an overlap
seen:   clEnqueueCopyImage(queue=0x556b4d1f3818, src=0x556b4ef25328, dst=0x556b4ef25328, src_origin={0,0,0}, dst_origin={0,0,2}, region={19,7,2}, num_events=0, wait_list=NULL, event=NULL) returned CL_MEM_COPY_OVERLAP (-8)
rule:   A box can be copied to another place in the same image, even one that it touches. (clEnqueueCopyImage, on the driver)
source: suites/opencl/climage/creation.rs:162
calls:  clEnqueueReadImage(queue=0x556b4d14a498, image=0x556b4ef25328, blocking=CL_TRUE, origin={0,0,0}, region={19,7,5}, row_pitch=0, slice_pitch=0, ptr=0x556b4ec309d0, num_events=0, wait_list=NULL, event=NULL) -&gt; ok
        clEnqueueMarkerWithWaitList(queue=0x556b4d14a498, num_events=0, wait_list=NULL, event=NULL) -&gt; ok
        clFinish(queue=0x556b4d14a498) -&gt; ok
        host: check(bytes=2660, wrong=0)
        clEnqueueWriteImage(queue=0x556b4d14a498, image=0x556b4ef25328, blocking=CL_TRUE, origin={0,0,0}, region={19,7,5}, row_pitch=0, slice_pitch=0, ptr=0x556b4ec309d0, num_events=0, wait_list=NULL, event=NULL) -&gt; ok
        clEnqueueMarkerWithWaitList(queue=0x556b4d14a498, num_events=0, wait_list=NULL, event=NULL) -&gt; ok
        clFinish(queue=0x556b4d14a498) -&gt; ok
        clEnqueueCopyImage(queue=0x556b4d1f3818, src=0x556b4ef25328, dst=0x556b4ef25328, src_origin={0,0,0}, dst_origin={0,0,2}, region={19,7,2}, num_events=0, wait_list=NULL, event=NULL) -&gt; CL_MEM_COPY_OVERLAP
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::climage::copies_within_an_image/2d-layered</skipped>
   <system-out>severity: major
harm: refused
</system-out>
  </testcase>
  <testcase name="opencl::climage::copies_within_an_image/3d" classname="opencl::climage" time="0.000"/>
  <testcase name="opencl::climage::describes_itself/1d" classname="opencl::climage" time="0.000"/>
  <testcase name="opencl::climage::describes_itself/1d-layered" classname="opencl::climage" time="0.000"/>
  <testcase name="opencl::climage::describes_itself/2d" classname="opencl::climage" time="0.000"/>
  <testcase name="opencl::climage::describes_itself/2d-layered" classname="opencl::climage" time="0.000"/>
  <testcase name="opencl::climage::describes_itself/3d" classname="opencl::climage" time="0.000"/>
  <testcase name="opencl::climage::reports_its_pitches/1d" classname="opencl::climage" time="0.001">
   <skipped type="known" message="known deviation: a 1D image does not report the row pitch that it was given">known deviation: a 1D image does not report the row pitch that it was given
seen:   2 of 4 subcases fail, such as [pitches PaddedRows], and worst: pitches Padded: CL_IMAGE_ROW_PITCH: expected 2448, found 2408
rule:   An image on the host&apos;s memory reports that address and its pitches, and no slice pitch if it has no slices. (clGetImageInfo, clGetMemObjectInfo, on the driver)
source: suites/opencl/climage/queries.rs:87
calls:  clGetSupportedImageFormats(context=0x556b4d1f3208, flags=CL_MEM_READ_WRITE, image_type=CL_MEM_OBJECT_IMAGE1D, num_entries=0, formats=NULL, num_formats=0x7ffe8320190c) -&gt; num_formats=82
        clGetSupportedImageFormats(context=0x556b4d1f3208, flags=CL_MEM_READ_WRITE, image_type=CL_MEM_OBJECT_IMAGE1D, num_entries=82, formats=0x556b4ef27b10, num_formats=NULL) -&gt; ok
        host: write(address=0x7f9073d8a000, bytes=2448)
        clCreateImage(context=0x556b4d1f3208, flags=CL_MEM_READ_WRITE|CL_MEM_USE_HOST_PTR, format={order=CL_RGBA,type=CL_UNSIGNED_INT16}, description={type=CL_MEM_OBJECT_IMAGE1D,width=301,height=0,depth=0,array_size=0,row_pitch=2448,slice_pitch=0,buffer=NULL}, host_ptr=0x7f9073d8a000, errcode_ret=0x7ffe83201844) -&gt; 0x556b4f103db8
        clSetMemObjectDestructorCallback(memobj=0x556b4f103db8, notify, user_data=0x6c) -&gt; ok
        clGetMemObjectInfo(memobj=0x556b4f103db8, name=CL_MEM_HOST_PTR, size=8, value=0x7ffe83201c60, size_ret=NULL) -&gt; ok
        clGetImageInfo(image=0x556b4f103db8, name=CL_IMAGE_ROW_PITCH, size=8, value=0x7ffe83201ca0, size_ret=NULL) -&gt; ok
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::climage::reports_its_pitches/1d</skipped>
   <system-out>severity: major
harm: wrong-answer
</system-out>
  </testcase>
  <testcase name="opencl::climage::reports_its_pitches/1d-layered" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::reports_its_pitches/2d" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::reports_its_pitches/2d-layered" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::reports_its_pitches/3d" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::reports_its_buffer/1d-buffer" classname="opencl::climage" time="0.000"/>
  <testcase name="opencl::climage::reports_its_buffer/2d-buffer" classname="opencl::climage" time="0.000"/>
  <testcase name="opencl::climage::listed_formats_exist" classname="opencl::climage" time="0.033"/>
  <testcase name="opencl::climage::fill_boxes/1d" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::fill_boxes/1d-layered" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::fill_boxes/2d" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::fill_boxes/2d-layered" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::fill_boxes/3d" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::fill_boxes/1d-buffer" classname="opencl::climage" time="0.000"/>
  <testcase name="opencl::climage::fill_boxes/2d-buffer" classname="opencl::climage" time="0.000"/>
  <testcase name="opencl::climage::fill_colors" classname="opencl::climage" time="0.009"/>
  <testcase name="opencl::climage::map_boxes/1d" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::map_boxes/1d-layered" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::map_boxes/2d" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::map_boxes/2d-layered" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::map_boxes/3d" classname="opencl::climage" time="0.006"/>
  <testcase name="opencl::climage::map_boxes/1d-buffer" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::map_boxes/2d-buffer" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::maps_its_host_memory/1d" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::maps_its_host_memory/1d-layered" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::maps_its_host_memory/2d" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::maps_its_host_memory/2d-layered" classname="opencl::climage" time="0.002"/>
  <testcase name="opencl::climage::maps_its_host_memory/3d" classname="opencl::climage" time="0.001"/>
  <testcase name="opencl::climage::flat_map_reports_its_pitches/1d" classname="opencl::climage" time="0.001">
   <skipped type="known" message="known deviation: a map of a 1D image reports a row pitch of 0">known deviation: a map of a 1D image reports a row pitch of 0
seen:   a mapped row of 1188 bytes has the pitches 0 and 0, where 1 is unwritten
rule:   A map of an image that has no slices reports a row pitch that holds a row, and a slice pitch of 0. (clEnqueueMapImage, on the driver)
source: suites/opencl/climage/maps.rs:166
calls:  clGetSupportedImageFormats(context=0x5613bde30208, flags=CL_MEM_READ_WRITE, image_type=CL_MEM_OBJECT_IMAGE1D, num_entries=0, formats=NULL, num_formats=0x7ffdd55a23fc) -&gt; num_formats=82
        clGetSupportedImageFormats(context=0x5613bde30208, flags=CL_MEM_READ_WRITE, image_type=CL_MEM_OBJECT_IMAGE1D, num_entries=82, formats=0x5613bfe74120, num_formats=NULL) -&gt; ok
        clCreateImage(context=0x5613bde30208, flags=CL_MEM_READ_WRITE, format={order=CL_RGBA,type=CL_UNSIGNED_INT8}, description={type=CL_MEM_OBJECT_IMAGE1D,width=301,height=0,depth=0,array_size=0,row_pitch=0,slice_pitch=0,buffer=NULL}, host_ptr=NULL, errcode_ret=0x7ffdd55a2334) -&gt; 0x5613bfb70bd8
        clEnqueueWriteImage(queue=0x5613bdd87498, image=0x5613bfb70bd8, blocking=CL_TRUE, origin={0,0,0}, region={301,1,1}, row_pitch=0, slice_pitch=0, ptr=0x5613bfe33a80, num_events=0, wait_list=NULL, event=NULL) -&gt; ok
        clEnqueueMarkerWithWaitList(queue=0x5613bdd87498, num_events=0, wait_list=NULL, event=NULL) -&gt; ok
        clFinish(queue=0x5613bdd87498) -&gt; ok
        clCreateCommandQueue(context=0x5613bde30208, device=0x5613bdc7fb88, properties=0, errcode_ret=0x7ffdd55a26a4) -&gt; 0x5613bfd27828
        clEnqueueMapImage(queue=0x5613bfd27828, image=0x5613bfb70bd8, blocking=CL_TRUE, flags=CL_MAP_READ, origin={3,0,0}, region={297,1,1}, row_pitch=0x7ffdd55a2500, slice_pitch=0x7ffdd55a2508, num_events=0, wait_list=NULL, event=NULL, errcode_ret=0x7ffdd55a2264) -&gt; 0x5613bfd3930c, row_pitch=0, slice_pitch=0
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::climage::flat_map_reports_its_pitches/1d</skipped>
   <system-out>severity: major
harm: wrong-answer
</system-out>
  </testcase>
  <testcase name="opencl::climage::flat_map_reports_its_pitches/1d-buffer" classname="opencl::climage" time="0.000">
   <skipped type="known" message="known deviation: a map of a 1D image reports a row pitch of 0">known deviation: a map of a 1D image reports a row pitch of 0
seen:   a mapped row of 1188 bytes has the pitches 0 and 0, where 1 is unwritten
rule:   A map of an image that has no slices reports a row pitch that holds a row, and a slice pitch of 0. (clEnqueueMapImage, on the driver)
source: suites/opencl/climage/maps.rs:166
calls:  clCreateBuffer(context=0x556b4d1f3208, flags=CL_MEM_READ_WRITE, size=1204, host_ptr=NULL, errcode_ret=0x7ffe83201a44) -&gt; 0x556b4f2545e8
        clCreateImage(context=0x556b4d1f3208, flags=CL_MEM_READ_WRITE, format={order=CL_RGBA,type=CL_UNSIGNED_INT8}, description={type=CL_MEM_OBJECT_IMAGE1D_BUFFER,width=301,height=0,depth=0,array_size=0,row_pitch=0,slice_pitch=0,buffer=0x556b4f2545e8}, host_ptr=NULL, errcode_ret=0x7ffe832018a4) -&gt; 0x556b4f103db8
        clReleaseMemObject(memobj=0x556b4f2545e8) -&gt; ok
        clEnqueueWriteImage(queue=0x556b4d14a498, image=0x556b4f103db8, blocking=CL_TRUE, origin={0,0,0}, region={301,1,1}, row_pitch=0, slice_pitch=0, ptr=0x556b4f229040, num_events=0, wait_list=NULL, event=NULL) -&gt; ok
        clEnqueueMarkerWithWaitList(queue=0x556b4d14a498, num_events=0, wait_list=NULL, event=NULL) -&gt; ok
        clFinish(queue=0x556b4d14a498) -&gt; ok
        clCreateCommandQueue(context=0x556b4d1f3208, device=0x556b4d042b88, properties=0, errcode_ret=0x7ffe83201d04) -&gt; 0x556b4ec0dbc8
        clEnqueueMapImage(queue=0x556b4ec0dbc8, image=0x556b4f103db8, blocking=CL_TRUE, flags=CL_MAP_READ, origin={3,0,0}, region={297,1,1}, row_pitch=0x7ffe83201b60, slice_pitch=0x7ffe83201b68, num_events=0, wait_list=NULL, event=NULL, errcode_ret=0x7ffe832018c4) -&gt; 0x556b4f25208c, row_pitch=0, slice_pitch=0
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::climage::flat_map_reports_its_pitches/1d-buffer</skipped>
   <system-out>severity: major
harm: wrong-answer
</system-out>
  </testcase>
  <testcase name="opencl::climage::flat_map_reports_its_pitches/2d" classname="opencl::climage" time="0.000"/>
  <testcase name="opencl::climage::last_release_deletes_it" classname="opencl::climage" time="0.016"/>
  <testcase name="opencl::climage::keeps_its_buffer_alive/1d-buffer" classname="opencl::climage" time="0.018"/>
  <testcase name="opencl::climage::keeps_its_buffer_alive/2d-buffer" classname="opencl::climage" time="0.015"/>
  <testcase name="opencl::climage::migration_keeps_its_data" classname="opencl::climage" time="0.001"/>
 </testsuite>
 <testsuite name="opencl::cllifetime" tests="42" failures="0" errors="0" time="3.473" skipped="0" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::cllifetime::destructors_run_once_in_reverse" classname="opencl::cllifetime" time="0.061"/>
  <testcase name="opencl::cllifetime::destructor_may_release" classname="opencl::cllifetime" time="0.012"/>
  <testcase name="opencl::cllifetime::event_callback_may_release" classname="opencl::cllifetime" time="0.011"/>
  <testcase name="opencl::cllifetime::retained_buffer_lives_on" classname="opencl::cllifetime" time="0.016"/>
  <testcase name="opencl::cllifetime::parent_outlives_its_sub_buffers" classname="opencl::cllifetime" time="0.049">
   <system-out>a sub-buffer&apos;s destructor runs before its parent&apos;s: true
</system-out>
  </testcase>
  <testcase name="opencl::cllifetime::kernel_keeps_no_argument" classname="opencl::cllifetime" time="0.227"/>
  <testcase name="opencl::cllifetime::new_buffer_inherits_nothing" classname="opencl::cllifetime" time="0.100"/>
  <testcase name="opencl::cllifetime::one_command_keeps_it_alive/ReadBuffer" classname="opencl::cllifetime" time="0.024"/>
  <testcase name="opencl::cllifetime::one_command_keeps_it_alive/WriteBuffer" classname="opencl::cllifetime" time="0.028"/>
  <testcase name="opencl::cllifetime::one_command_keeps_it_alive/CopyBuffer" classname="opencl::cllifetime" time="0.047"/>
  <testcase name="opencl::cllifetime::one_command_keeps_it_alive/FillBuffer" classname="opencl::cllifetime" time="0.017"/>
  <testcase name="opencl::cllifetime::one_command_keeps_it_alive/ReadBufferRect" classname="opencl::cllifetime" time="0.014"/>
  <testcase name="opencl::cllifetime::one_command_keeps_it_alive/WriteBufferRect" classname="opencl::cllifetime" time="0.017"/>
  <testcase name="opencl::cllifetime::one_command_keeps_it_alive/CopyBufferRect" classname="opencl::cllifetime" time="0.018"/>
  <testcase name="opencl::cllifetime::one_command_keeps_it_alive/ReadImage" classname="opencl::cllifetime" time="0.018"/>
  <testcase name="opencl::cllifetime::one_command_keeps_it_alive/WriteImage" classname="opencl::cllifetime" time="0.014"/>
  <testcase name="opencl::cllifetime::one_command_keeps_it_alive/CopyImage" classname="opencl::cllifetime" time="0.026"/>
  <testcase name="opencl::cllifetime::one_command_keeps_it_alive/FillImage" classname="opencl::cllifetime" time="0.017"/>
  <testcase name="opencl::cllifetime::one_command_keeps_it_alive/CopyImageToBuffer" classname="opencl::cllifetime" time="0.018"/>
  <testcase name="opencl::cllifetime::one_command_keeps_it_alive/CopyBufferToImage" classname="opencl::cllifetime" time="0.018"/>
  <testcase name="opencl::cllifetime::queued_work_keeps_it_alive/plain" classname="opencl::cllifetime" time="0.249"/>
  <testcase name="opencl::cllifetime::queued_work_keeps_it_alive/alloc-host-ptr" classname="opencl::cllifetime" time="0.362"/>
  <testcase name="opencl::cllifetime::queued_work_keeps_it_alive/use-host-ptr" classname="opencl::cllifetime" time="0.053"/>
  <testcase name="opencl::cllifetime::released_queue_runs_each_command" classname="opencl::cllifetime" time="0.098"/>
  <testcase name="opencl::cllifetime::any_object_waits_for_its_commands/buffer" classname="opencl::cllifetime" time="0.059"/>
  <testcase name="opencl::cllifetime::any_object_waits_for_its_commands/sub-buffer" classname="opencl::cllifetime" time="0.034"/>
  <testcase name="opencl::cllifetime::any_object_waits_for_its_commands/1d" classname="opencl::cllifetime" time="0.019"/>
  <testcase name="opencl::cllifetime::any_object_waits_for_its_commands/1d-layered" classname="opencl::cllifetime" time="0.018"/>
  <testcase name="opencl::cllifetime::any_object_waits_for_its_commands/2d" classname="opencl::cllifetime" time="0.060"/>
  <testcase name="opencl::cllifetime::any_object_waits_for_its_commands/2d-layered" classname="opencl::cllifetime" time="0.061"/>
  <testcase name="opencl::cllifetime::any_object_waits_for_its_commands/3d" classname="opencl::cllifetime" time="0.037"/>
  <testcase name="opencl::cllifetime::any_object_waits_for_its_commands/1d-buffer" classname="opencl::cllifetime" time="0.022"/>
  <testcase name="opencl::cllifetime::any_object_waits_for_its_commands/2d-buffer" classname="opencl::cllifetime" time="0.010"/>
  <testcase name="opencl::cllifetime::any_object_leaves_nothing/buffer" classname="opencl::cllifetime" time="0.071"/>
  <testcase name="opencl::cllifetime::any_object_leaves_nothing/sub-buffer" classname="opencl::cllifetime" time="0.074"/>
  <testcase name="opencl::cllifetime::any_object_leaves_nothing/1d" classname="opencl::cllifetime" time="0.130"/>
  <testcase name="opencl::cllifetime::any_object_leaves_nothing/1d-layered" classname="opencl::cllifetime" time="0.261"/>
  <testcase name="opencl::cllifetime::any_object_leaves_nothing/2d" classname="opencl::cllifetime" time="0.231"/>
  <testcase name="opencl::cllifetime::any_object_leaves_nothing/2d-layered" classname="opencl::cllifetime" time="0.126"/>
  <testcase name="opencl::cllifetime::any_object_leaves_nothing/3d" classname="opencl::cllifetime" time="0.295"/>
  <testcase name="opencl::cllifetime::any_object_leaves_nothing/1d-buffer" classname="opencl::cllifetime" time="0.113"/>
  <testcase name="opencl::cllifetime::any_object_leaves_nothing/2d-buffer" classname="opencl::cllifetime" time="0.337"/>
 </testsuite>
 <testsuite name="opencl::cllists" tests="34" failures="0" errors="0" time="0.079" skipped="0" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::cllists::of_a_command/ReadBuffer" classname="opencl::cllists" time="0.004"/>
  <testcase name="opencl::cllists::of_a_command/WriteBuffer" classname="opencl::cllists" time="0.003"/>
  <testcase name="opencl::cllists::of_a_command/CopyBuffer" classname="opencl::cllists" time="0.003"/>
  <testcase name="opencl::cllists::of_a_command/FillBuffer" classname="opencl::cllists" time="0.001"/>
  <testcase name="opencl::cllists::of_a_command/ReadBufferRect" classname="opencl::cllists" time="0.005"/>
  <testcase name="opencl::cllists::of_a_command/WriteBufferRect" classname="opencl::cllists" time="0.001"/>
  <testcase name="opencl::cllists::of_a_command/CopyBufferRect" classname="opencl::cllists" time="0.004"/>
  <testcase name="opencl::cllists::of_a_command/MapBuffer" classname="opencl::cllists" time="0.001"/>
  <testcase name="opencl::cllists::of_a_command/UnmapMemObject" classname="opencl::cllists" time="0.001"/>
  <testcase name="opencl::cllists::of_a_command/MigrateMemObjects" classname="opencl::cllists" time="0.003"/>
  <testcase name="opencl::cllists::of_a_command/SVMMemcpy" classname="opencl::cllists" time="0.001"/>
  <testcase name="opencl::cllists::of_a_command/SVMMemFill" classname="opencl::cllists" time="0.005"/>
  <testcase name="opencl::cllists::of_a_command/SVMMap" classname="opencl::cllists" time="0.001"/>
  <testcase name="opencl::cllists::of_a_command/SVMUnmap" classname="opencl::cllists" time="0.001"/>
  <testcase name="opencl::cllists::of_a_command/SVMMigrateMem" classname="opencl::cllists" time="0.001"/>
  <testcase name="opencl::cllists::of_a_command/SVMFree" classname="opencl::cllists" time="0.001"/>
  <testcase name="opencl::cllists::of_a_command/ReadImage" classname="opencl::cllists" time="0.002"/>
  <testcase name="opencl::cllists::of_a_command/WriteImage" classname="opencl::cllists" time="0.007"/>
  <testcase name="opencl::cllists::of_a_command/CopyImage" classname="opencl::cllists" time="0.006"/>
  <testcase name="opencl::cllists::of_a_command/FillImage" classname="opencl::cllists" time="0.002"/>
  <testcase name="opencl::cllists::of_a_command/CopyImageToBuffer" classname="opencl::cllists" time="0.002"/>
  <testcase name="opencl::cllists::of_a_command/CopyBufferToImage" classname="opencl::cllists" time="0.002"/>
  <testcase name="opencl::cllists::of_a_command/MapImage" classname="opencl::cllists" time="0.005"/>
  <testcase name="opencl::cllists::of_a_command/MemcpyINTEL" classname="opencl::cllists" time="0.001"/>
  <testcase name="opencl::cllists::of_a_command/MemFillINTEL" classname="opencl::cllists" time="0.001"/>
  <testcase name="opencl::cllists::of_a_command/MigrateMemINTEL" classname="opencl::cllists" time="0.001"/>
  <testcase name="opencl::cllists::of_waits" classname="opencl::cllists" time="0.001"/>
  <testcase name="opencl::cllists::of_patterns/device" classname="opencl::cllists" time="0.001"/>
  <testcase name="opencl::cllists::of_patterns/buffer-plain" classname="opencl::cllists" time="0.000"/>
  <testcase name="opencl::cllists::of_patterns" classname="opencl::cllists" time="0.001"/>
  <testcase name="opencl::cllists::of_memory/MigrateMemObjects" classname="opencl::cllists" time="0.000"/>
  <testcase name="opencl::cllists::of_memory/SVMMigrateMem" classname="opencl::cllists" time="0.005"/>
  <testcase name="opencl::cllists::of_memory/SVMFree" classname="opencl::cllists" time="0.001"/>
  <testcase name="opencl::cllists::of_creation" classname="opencl::cllists" time="0.005"/>
 </testsuite>
 <testsuite name="opencl::clorder" tests="174" failures="0" errors="0" time="4.235" skipped="0" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::clorder::in_any_storage/plain" classname="opencl::clorder" time="0.071"/>
  <testcase name="opencl::clorder::in_any_storage/alloc-host-ptr" classname="opencl::clorder" time="0.116"/>
  <testcase name="opencl::clorder::in_any_storage/use-host-ptr" classname="opencl::clorder" time="0.055"/>
  <testcase name="opencl::clorder::in_any_storage/use-svm" classname="opencl::clorder" time="0.058"/>
  <testcase name="opencl::clorder::long_transfer_ends_first/ReadBuffer" classname="opencl::clorder" time="0.042"/>
  <testcase name="opencl::clorder::long_transfer_ends_first/SVMMemcpy" classname="opencl::clorder" time="0.041"/>
  <testcase name="opencl::clorder::blocking_in_any_storage/plain" classname="opencl::clorder" time="0.166"/>
  <testcase name="opencl::clorder::blocking_in_any_storage/alloc-host-ptr" classname="opencl::clorder" time="0.186"/>
  <testcase name="opencl::clorder::blocking_in_any_storage/use-host-ptr" classname="opencl::clorder" time="0.105"/>
  <testcase name="opencl::clorder::blocking_in_any_storage/use-svm" classname="opencl::clorder" time="0.136"/>
  <testcase name="opencl::clorder::follows_its_queue/ReadBuffer" classname="opencl::clorder" time="0.014"/>
  <testcase name="opencl::clorder::follows_its_queue/WriteBuffer" classname="opencl::clorder" time="0.012"/>
  <testcase name="opencl::clorder::follows_its_queue/CopyBuffer" classname="opencl::clorder" time="0.013"/>
  <testcase name="opencl::clorder::follows_its_queue/FillBuffer" classname="opencl::clorder" time="0.016"/>
  <testcase name="opencl::clorder::follows_its_queue/ReadBufferRect" classname="opencl::clorder" time="0.014"/>
  <testcase name="opencl::clorder::follows_its_queue/WriteBufferRect" classname="opencl::clorder" time="0.012"/>
  <testcase name="opencl::clorder::follows_its_queue/CopyBufferRect" classname="opencl::clorder" time="0.013"/>
  <testcase name="opencl::clorder::follows_its_queue/MapBuffer" classname="opencl::clorder" time="0.014"/>
  <testcase name="opencl::clorder::follows_its_queue/UnmapMemObject" classname="opencl::clorder" time="0.014"/>
  <testcase name="opencl::clorder::follows_its_queue/MigrateMemObjects" classname="opencl::clorder" time="0.013"/>
  <testcase name="opencl::clorder::follows_its_queue/SVMMemcpy" classname="opencl::clorder" time="0.012"/>
  <testcase name="opencl::clorder::follows_its_queue/SVMMemFill" classname="opencl::clorder" time="0.017"/>
  <testcase name="opencl::clorder::follows_its_queue/SVMMap" classname="opencl::clorder" time="0.012"/>
  <testcase name="opencl::clorder::follows_its_queue/SVMUnmap" classname="opencl::clorder" time="0.018"/>
  <testcase name="opencl::clorder::follows_its_queue/SVMMigrateMem" classname="opencl::clorder" time="0.014"/>
  <testcase name="opencl::clorder::follows_its_queue/SVMFree" classname="opencl::clorder" time="0.020"/>
  <testcase name="opencl::clorder::follows_its_queue/ReadImage" classname="opencl::clorder" time="0.017"/>
  <testcase name="opencl::clorder::follows_its_queue/WriteImage" classname="opencl::clorder" time="0.021"/>
  <testcase name="opencl::clorder::follows_its_queue/CopyImage" classname="opencl::clorder" time="0.022"/>
  <testcase name="opencl::clorder::follows_its_queue/FillImage" classname="opencl::clorder" time="0.017"/>
  <testcase name="opencl::clorder::follows_its_queue/CopyImageToBuffer" classname="opencl::clorder" time="0.017"/>
  <testcase name="opencl::clorder::follows_its_queue/CopyBufferToImage" classname="opencl::clorder" time="0.022"/>
  <testcase name="opencl::clorder::follows_its_queue/MapImage" classname="opencl::clorder" time="0.014"/>
  <testcase name="opencl::clorder::follows_its_queue/MemcpyINTEL" classname="opencl::clorder" time="0.015"/>
  <testcase name="opencl::clorder::follows_its_queue/MemFillINTEL" classname="opencl::clorder" time="0.014"/>
  <testcase name="opencl::clorder::follows_its_queue/MigrateMemINTEL" classname="opencl::clorder" time="0.019"/>
  <testcase name="opencl::clorder::waits_for_its_list/ReadBuffer" classname="opencl::clorder" time="0.038"/>
  <testcase name="opencl::clorder::waits_for_its_list/WriteBuffer" classname="opencl::clorder" time="0.035"/>
  <testcase name="opencl::clorder::waits_for_its_list/CopyBuffer" classname="opencl::clorder" time="0.037"/>
  <testcase name="opencl::clorder::waits_for_its_list/FillBuffer" classname="opencl::clorder" time="0.034"/>
  <testcase name="opencl::clorder::waits_for_its_list/ReadBufferRect" classname="opencl::clorder" time="0.034"/>
  <testcase name="opencl::clorder::waits_for_its_list/WriteBufferRect" classname="opencl::clorder" time="0.039"/>
  <testcase name="opencl::clorder::waits_for_its_list/CopyBufferRect" classname="opencl::clorder" time="0.035"/>
  <testcase name="opencl::clorder::waits_for_its_list/MapBuffer" classname="opencl::clorder" time="0.032"/>
  <testcase name="opencl::clorder::waits_for_its_list/UnmapMemObject" classname="opencl::clorder" time="0.042"/>
  <testcase name="opencl::clorder::waits_for_its_list/MigrateMemObjects" classname="opencl::clorder" time="0.039"/>
  <testcase name="opencl::clorder::waits_for_its_list/SVMMemcpy" classname="opencl::clorder" time="0.039"/>
  <testcase name="opencl::clorder::waits_for_its_list/SVMMemFill" classname="opencl::clorder" time="0.038"/>
  <testcase name="opencl::clorder::waits_for_its_list/SVMMap" classname="opencl::clorder" time="0.037"/>
  <testcase name="opencl::clorder::waits_for_its_list/SVMUnmap" classname="opencl::clorder" time="0.039"/>
  <testcase name="opencl::clorder::waits_for_its_list/SVMMigrateMem" classname="opencl::clorder" time="0.035"/>
  <testcase name="opencl::clorder::waits_for_its_list/SVMFree" classname="opencl::clorder" time="0.041"/>
  <testcase name="opencl::clorder::waits_for_its_list/ReadImage" classname="opencl::clorder" time="0.036"/>
  <testcase name="opencl::clorder::waits_for_its_list/WriteImage" classname="opencl::clorder" time="0.045"/>
  <testcase name="opencl::clorder::waits_for_its_list/CopyImage" classname="opencl::clorder" time="0.048"/>
  <testcase name="opencl::clorder::waits_for_its_list/FillImage" classname="opencl::clorder" time="0.023"/>
  <testcase name="opencl::clorder::waits_for_its_list/CopyImageToBuffer" classname="opencl::clorder" time="0.037"/>
  <testcase name="opencl::clorder::waits_for_its_list/CopyBufferToImage" classname="opencl::clorder" time="0.041"/>
  <testcase name="opencl::clorder::waits_for_its_list/MapImage" classname="opencl::clorder" time="0.037"/>
  <testcase name="opencl::clorder::waits_for_its_list/MemcpyINTEL" classname="opencl::clorder" time="0.034"/>
  <testcase name="opencl::clorder::waits_for_its_list/MemFillINTEL" classname="opencl::clorder" time="0.037"/>
  <testcase name="opencl::clorder::waits_for_its_list/MigrateMemINTEL" classname="opencl::clorder" time="0.031"/>
  <testcase name="opencl::clorder::waits_out_of_order/ReadBuffer" classname="opencl::clorder" time="0.011"/>
  <testcase name="opencl::clorder::waits_out_of_order/WriteBuffer" classname="opencl::clorder" time="0.013"/>
  <testcase name="opencl::clorder::waits_out_of_order/CopyBuffer" classname="opencl::clorder" time="0.012"/>
  <testcase name="opencl::clorder::waits_out_of_order/FillBuffer" classname="opencl::clorder" time="0.011"/>
  <testcase name="opencl::clorder::waits_out_of_order/ReadBufferRect" classname="opencl::clorder" time="0.012"/>
  <testcase name="opencl::clorder::waits_out_of_order/WriteBufferRect" classname="opencl::clorder" time="0.012"/>
  <testcase name="opencl::clorder::waits_out_of_order/CopyBufferRect" classname="opencl::clorder" time="0.011"/>
  <testcase name="opencl::clorder::waits_out_of_order/MapBuffer" classname="opencl::clorder" time="0.013"/>
  <testcase name="opencl::clorder::waits_out_of_order/UnmapMemObject" classname="opencl::clorder" time="0.012"/>
  <testcase name="opencl::clorder::waits_out_of_order/MigrateMemObjects" classname="opencl::clorder" time="0.011"/>
  <testcase name="opencl::clorder::waits_out_of_order/SVMMemcpy" classname="opencl::clorder" time="0.013"/>
  <testcase name="opencl::clorder::waits_out_of_order/SVMMemFill" classname="opencl::clorder" time="0.012"/>
  <testcase name="opencl::clorder::waits_out_of_order/SVMMap" classname="opencl::clorder" time="0.011"/>
  <testcase name="opencl::clorder::waits_out_of_order/SVMUnmap" classname="opencl::clorder" time="0.014"/>
  <testcase name="opencl::clorder::waits_out_of_order/SVMMigrateMem" classname="opencl::clorder" time="0.012"/>
  <testcase name="opencl::clorder::waits_out_of_order/SVMFree" classname="opencl::clorder" time="0.010"/>
  <testcase name="opencl::clorder::waits_out_of_order/ReadImage" classname="opencl::clorder" time="0.014"/>
  <testcase name="opencl::clorder::waits_out_of_order/WriteImage" classname="opencl::clorder" time="0.018"/>
  <testcase name="opencl::clorder::waits_out_of_order/CopyImage" classname="opencl::clorder" time="0.012"/>
  <testcase name="opencl::clorder::waits_out_of_order/FillImage" classname="opencl::clorder" time="0.010"/>
  <testcase name="opencl::clorder::waits_out_of_order/CopyImageToBuffer" classname="opencl::clorder" time="0.016"/>
  <testcase name="opencl::clorder::waits_out_of_order/CopyBufferToImage" classname="opencl::clorder" time="0.014"/>
  <testcase name="opencl::clorder::waits_out_of_order/MapImage" classname="opencl::clorder" time="0.011"/>
  <testcase name="opencl::clorder::waits_out_of_order/MemcpyINTEL" classname="opencl::clorder" time="0.013"/>
  <testcase name="opencl::clorder::waits_out_of_order/MemFillINTEL" classname="opencl::clorder" time="0.014"/>
  <testcase name="opencl::clorder::waits_out_of_order/MigrateMemINTEL" classname="opencl::clorder" time="0.011"/>
  <testcase name="opencl::clorder::copies_its_arrays/ReadBuffer" classname="opencl::clorder" time="0.017"/>
  <testcase name="opencl::clorder::copies_its_arrays/WriteBuffer" classname="opencl::clorder" time="0.012"/>
  <testcase name="opencl::clorder::copies_its_arrays/CopyBuffer" classname="opencl::clorder" time="0.012"/>
  <testcase name="opencl::clorder::copies_its_arrays/FillBuffer" classname="opencl::clorder" time="0.014"/>
  <testcase name="opencl::clorder::copies_its_arrays/ReadBufferRect" classname="opencl::clorder" time="0.015"/>
  <testcase name="opencl::clorder::copies_its_arrays/WriteBufferRect" classname="opencl::clorder" time="0.013"/>
  <testcase name="opencl::clorder::copies_its_arrays/CopyBufferRect" classname="opencl::clorder" time="0.013"/>
  <testcase name="opencl::clorder::copies_its_arrays/MapBuffer" classname="opencl::clorder" time="0.014"/>
  <testcase name="opencl::clorder::copies_its_arrays/UnmapMemObject" classname="opencl::clorder" time="0.013"/>
  <testcase name="opencl::clorder::copies_its_arrays/MigrateMemObjects" classname="opencl::clorder" time="0.014"/>
  <testcase name="opencl::clorder::copies_its_arrays/SVMMemcpy" classname="opencl::clorder" time="0.015"/>
  <testcase name="opencl::clorder::copies_its_arrays/SVMMemFill" classname="opencl::clorder" time="0.014"/>
  <testcase name="opencl::clorder::copies_its_arrays/SVMMap" classname="opencl::clorder" time="0.012"/>
  <testcase name="opencl::clorder::copies_its_arrays/SVMUnmap" classname="opencl::clorder" time="0.014"/>
  <testcase name="opencl::clorder::copies_its_arrays/SVMMigrateMem" classname="opencl::clorder" time="0.016"/>
  <testcase name="opencl::clorder::copies_its_arrays/ReadImage" classname="opencl::clorder" time="0.012"/>
  <testcase name="opencl::clorder::copies_its_arrays/WriteImage" classname="opencl::clorder" time="0.012"/>
  <testcase name="opencl::clorder::copies_its_arrays/CopyImage" classname="opencl::clorder" time="0.015"/>
  <testcase name="opencl::clorder::copies_its_arrays/FillImage" classname="opencl::clorder" time="0.008"/>
  <testcase name="opencl::clorder::copies_its_arrays/CopyImageToBuffer" classname="opencl::clorder" time="0.014"/>
  <testcase name="opencl::clorder::copies_its_arrays/CopyBufferToImage" classname="opencl::clorder" time="0.014"/>
  <testcase name="opencl::clorder::copies_its_arrays/MapImage" classname="opencl::clorder" time="0.012"/>
  <testcase name="opencl::clorder::copies_its_arrays/MemcpyINTEL" classname="opencl::clorder" time="0.012"/>
  <testcase name="opencl::clorder::copies_its_arrays/MemFillINTEL" classname="opencl::clorder" time="0.012"/>
  <testcase name="opencl::clorder::copies_its_arrays/MigrateMemINTEL" classname="opencl::clorder" time="0.010"/>
  <testcase name="opencl::clorder::kernel_waits_for_its_list" classname="opencl::clorder" time="0.010"/>
  <testcase name="opencl::clorder::waits_for_a_long_list" classname="opencl::clorder" time="0.088"/>
  <testcase name="opencl::clorder::one_event_holds_several_queues" classname="opencl::clorder" time="0.013"/>
  <testcase name="opencl::clorder::event_describes_it/ReadBuffer" classname="opencl::clorder" time="0.001"/>
  <testcase name="opencl::clorder::event_describes_it/WriteBuffer" classname="opencl::clorder" time="0.001"/>
  <testcase name="opencl::clorder::event_describes_it/CopyBuffer" classname="opencl::clorder" time="0.001"/>
  <testcase name="opencl::clorder::event_describes_it/FillBuffer" classname="opencl::clorder" time="0.001"/>
  <testcase name="opencl::clorder::event_describes_it/ReadBufferRect" classname="opencl::clorder" time="0.001"/>
  <testcase name="opencl::clorder::event_describes_it/WriteBufferRect" classname="opencl::clorder" time="0.001"/>
  <testcase name="opencl::clorder::event_describes_it/CopyBufferRect" classname="opencl::clorder" time="0.002"/>
  <testcase name="opencl::clorder::event_describes_it/MapBuffer" classname="opencl::clorder" time="0.001"/>
  <testcase name="opencl::clorder::event_describes_it/UnmapMemObject" classname="opencl::clorder" time="0.001"/>
  <testcase name="opencl::clorder::event_describes_it/MigrateMemObjects" classname="opencl::clorder" time="0.001"/>
  <testcase name="opencl::clorder::event_describes_it/SVMMemcpy" classname="opencl::clorder" time="0.001"/>
  <testcase name="opencl::clorder::event_describes_it/SVMMemFill" classname="opencl::clorder" time="0.001"/>
  <testcase name="opencl::clorder::event_describes_it/SVMMap" classname="opencl::clorder" time="0.001"/>
  <testcase name="opencl::clorder::event_describes_it/SVMUnmap" classname="opencl::clorder" time="0.001"/>
  <testcase name="opencl::clorder::event_describes_it/SVMMigrateMem" classname="opencl::clorder" time="0.001"/>
  <testcase name="opencl::clorder::event_describes_it/SVMFree" classname="opencl::clorder" time="0.000"/>
  <testcase name="opencl::clorder::event_describes_it/ReadImage" classname="opencl::clorder" time="0.002"/>
  <testcase name="opencl::clorder::event_describes_it/WriteImage" classname="opencl::clorder" time="0.001"/>
  <testcase name="opencl::clorder::event_describes_it/CopyImage" classname="opencl::clorder" time="0.001"/>
  <testcase name="opencl::clorder::event_describes_it/FillImage" classname="opencl::clorder" time="0.002"/>
  <testcase name="opencl::clorder::event_describes_it/CopyImageToBuffer" classname="opencl::clorder" time="0.001"/>
  <testcase name="opencl::clorder::event_describes_it/CopyBufferToImage" classname="opencl::clorder" time="0.001"/>
  <testcase name="opencl::clorder::event_describes_it/MapImage" classname="opencl::clorder" time="0.002"/>
  <testcase name="opencl::clorder::event_describes_it/MemcpyINTEL" classname="opencl::clorder" time="0.001"/>
  <testcase name="opencl::clorder::event_describes_it/MemFillINTEL" classname="opencl::clorder" time="0.001"/>
  <testcase name="opencl::clorder::event_describes_it/MigrateMemINTEL" classname="opencl::clorder" time="0.002"/>
  <testcase name="opencl::clorder::callback_follows_it/ReadBuffer" classname="opencl::clorder" time="0.015"/>
  <testcase name="opencl::clorder::callback_follows_it/MapBuffer" classname="opencl::clorder" time="0.015"/>
  <testcase name="opencl::clorder::callback_follows_it/SVMMemcpy" classname="opencl::clorder" time="0.014"/>
  <testcase name="opencl::clorder::blocks/ReadBuffer" classname="opencl::clorder" time="0.061"/>
  <testcase name="opencl::clorder::blocks/WriteBuffer" classname="opencl::clorder" time="0.063"/>
  <testcase name="opencl::clorder::blocks/ReadBufferRect" classname="opencl::clorder" time="0.065"/>
  <testcase name="opencl::clorder::blocks/WriteBufferRect" classname="opencl::clorder" time="0.064"/>
  <testcase name="opencl::clorder::blocks/MapBuffer" classname="opencl::clorder" time="0.065"/>
  <testcase name="opencl::clorder::blocks/SVMMemcpy" classname="opencl::clorder" time="0.062"/>
  <testcase name="opencl::clorder::blocks/SVMMap" classname="opencl::clorder" time="0.070"/>
  <testcase name="opencl::clorder::blocks/ReadImage" classname="opencl::clorder" time="0.068"/>
  <testcase name="opencl::clorder::blocks/WriteImage" classname="opencl::clorder" time="0.062"/>
  <testcase name="opencl::clorder::blocks/MapImage" classname="opencl::clorder" time="0.064"/>
  <testcase name="opencl::clorder::blocks/MemcpyINTEL" classname="opencl::clorder" time="0.061"/>
  <testcase name="opencl::clorder::blocking_write_map_waits/MapBuffer" classname="opencl::clorder" time="0.034"/>
  <testcase name="opencl::clorder::blocking_write_map_waits/SVMMap" classname="opencl::clorder" time="0.036"/>
  <testcase name="opencl::clorder::blocking_second_map_waits/MapBuffer" classname="opencl::clorder" time="0.017"/>
  <testcase name="opencl::clorder::blocking_second_map_waits/SVMMap" classname="opencl::clorder" time="0.018"/>
  <testcase name="opencl::clorder::finish_waits/in-order" classname="opencl::clorder" time="0.019"/>
  <testcase name="opencl::clorder::finish_waits/after-a-flush" classname="opencl::clorder" time="0.021"/>
  <testcase name="opencl::clorder::finish_waits/out-of-order" classname="opencl::clorder" time="0.023"/>
  <testcase name="opencl::clorder::wait_covers_each_event" classname="opencl::clorder" time="0.057"/>
  <testcase name="opencl::clorder::marker_waits_for_its_list" classname="opencl::clorder" time="0.021"/>
  <testcase name="opencl::clorder::marker_waits_for_its_queue" classname="opencl::clorder" time="0.011"/>
  <testcase name="opencl::clorder::barrier_orders_the_queue" classname="opencl::clorder" time="0.040"/>
  <testcase name="opencl::clorder::barrier_waits_for_its_list" classname="opencl::clorder" time="0.012"/>
  <testcase name="opencl::clorder::one_kernel/buffer" classname="opencl::clorder" time="0.006"/>
  <testcase name="opencl::clorder::one_kernel/svm" classname="opencl::clorder" time="0.006"/>
  <testcase name="opencl::clorder::one_kernel/indirect" classname="opencl::clorder" time="0.007"/>
  <testcase name="opencl::clorder::cloned_kernels/buffer" classname="opencl::clorder" time="0.006"/>
  <testcase name="opencl::clorder::cloned_kernels/svm" classname="opencl::clorder" time="0.007"/>
  <testcase name="opencl::clorder::clone_keeps_a_null_buffer" classname="opencl::clorder" time="0.005"/>
 </testsuite>
 <testsuite name="opencl::clpipe" tests="3" failures="0" errors="0" time="0.011" skipped="0" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::clpipe::describes_itself" classname="opencl::clpipe" time="0.000"/>
  <testcase name="opencl::clpipe::last_release_deletes_it" classname="opencl::clpipe" time="0.011"/>
  <testcase name="opencl::clpipe::bad_sizes_are_refused" classname="opencl::clpipe" time="0.000"/>
 </testsuite>
 <testsuite name="opencl::clscale" tests="17" failures="0" errors="0" time="2.557" skipped="1" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::clscale::long_queue" classname="opencl::clscale" time="0.013"/>
  <testcase name="opencl::clscale::threads_churn" classname="opencl::clscale" time="0.097"/>
  <testcase name="opencl::clscale::leak_after/transfers" classname="opencl::clscale" time="0.038"/>
  <testcase name="opencl::clscale::leak_after/maps" classname="opencl::clscale" time="0.038"/>
  <testcase name="opencl::clscale::leak_after/sub-buffers" classname="opencl::clscale" time="0.037"/>
  <testcase name="opencl::clscale::leak_after/kernels" classname="opencl::clscale" time="0.038"/>
  <testcase name="opencl::clscale::leak_small_buffers" classname="opencl::clscale" time="0.098"/>
  <testcase name="opencl::clscale::offsets/2GiB" classname="opencl::clscale" time="0.001"/>
  <testcase name="opencl::clscale::offsets/4GiB" classname="opencl::clscale" time="0.001"/>
  <testcase name="opencl::clscale::lengths" classname="opencl::clscale" time="0.706"/>
  <testcase name="opencl::clscale::advertised_maximum" classname="opencl::clscale" time="0.000">
   <skipped type="not-run" message="not-run: it needs 11.77 GB, which is more than the memory budget">not-run: it needs 11.77 GB, which is more than the memory budget</skipped>
  </testcase>
  <testcase name="opencl::clscale::many_sub_buffers" classname="opencl::clscale" time="0.001"/>
  <testcase name="opencl::clscale::threads_share_a_parent" classname="opencl::clscale" time="1.177"/>
  <testcase name="opencl::clscale::threads_count_references" classname="opencl::clscale" time="0.199"/>
  <testcase name="opencl::clscale::much_used_buffer_is_deleted" classname="opencl::clscale" time="0.025"/>
  <testcase name="opencl::clscale::capacity_comes_back/direct" classname="opencl::clscale" time="0.044"/>
  <testcase name="opencl::clscale::capacity_comes_back/queued" classname="opencl::clscale" time="0.043"/>
 </testsuite>
 <testsuite name="opencl::clsvm" tests="14" failures="0" errors="0" time="0.333" skipped="3" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::clsvm::every_offered_flag_works" classname="opencl::clsvm" time="0.003"/>
  <testcase name="opencl::clsvm::callback_waits_for_its_list" classname="opencl::clsvm" time="0.041"/>
  <testcase name="opencl::clsvm::unpromised_answers" classname="opencl::clsvm" time="0.000">
   <system-out>a queued free of NULL: CL_INVALID_VALUE
a queued free of no addresses: CL_SUCCESS
a read of 0 bytes: CL_SUCCESS
an SVM copy of 0 bytes: CL_SUCCESS
holds: true
unmapping SVM that is not mapped: CL_INVALID_VALUE
</system-out>
  </testcase>
  <testcase name="opencl::clsvm::map_flags/svm-coarse" classname="opencl::clsvm" time="0.006"/>
  <testcase name="opencl::clsvm::map_flags/svm-fine" classname="opencl::clsvm" time="0.001"/>
  <testcase name="opencl::clsvm::migration_keeps_data/svm-coarse" classname="opencl::clsvm" time="0.004"/>
  <testcase name="opencl::clsvm::migration_keeps_data/svm-fine" classname="opencl::clsvm" time="0.001"/>
  <testcase name="opencl::clsvm::indirect_pointers/svm-coarse" classname="opencl::clsvm" time="0.003"/>
  <testcase name="opencl::clsvm::indirect_pointers/svm-fine" classname="opencl::clsvm" time="0.003"/>
  <testcase name="opencl::clsvm::indirect_pointers/device" classname="opencl::clsvm" time="0.001">
   <skipped type="known" message="known deviation: a kernel is refused if a list of USM pointers is all that declares its indirect accesses">known deviation: a kernel is refused if a list of USM pointers is all that declares its indirect accesses
seen:   declared block 0, read by a kernel: clEnqueueNDRangeKernel(queue=0x556b4d2bb478, kernel=0x556b4f251df8, work_dim=1, offset=NULL, global_size={512}, local_size={1}, num_events=0, wait_list=NULL, event=0x7ffe83201a80) returned CL_INVALID_OPERATION (-59)
rule:   A kernel reaches every block declared with clSetKernelExecInfo, through an address that is no pointer argument. (clSetKernelExecInfo, clSetKernelArgSVMPointer, on the driver)
source: suites/opencl/clsvm/indirect_access.rs:19
calls:  clSetKernelArg(kernel=0x556b4f251df8, index=1, size=8, value={0x10,0x30,0xd0,0x73,0x90,0x7f,0x00,0x00}) -&gt; ok
        clSetKernelArg(kernel=0x556b4f251df8, index=2, size=8, value={0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00}) -&gt; ok
        clSetKernelArg(kernel=0x556b4f251df8, index=3, size=8, value={0x00,0x10,0x00,0x00,0x00,0x00,0x00,0x00}) -&gt; ok
        clSetKernelArg(kernel=0x556b4f251df8, index=4, size=8, value={0x88,0x4e,0xfb,0x27,0x89,0x20,0xfd,0x6c}) -&gt; ok
        clSetKernelArg(kernel=0x556b4f251df8, index=5, size=8, value={0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00}) -&gt; ok
        clSetKernelArg(kernel=0x556b4f251df8, index=6, size=8, value={0x58,0x10,0xf5,0x4e,0x6b,0x55,0x00,0x00}) -&gt; ok
        clEnqueueNDRangeKernel(queue=0x556b4d2bb478, kernel=0x556b4f251df8, work_dim=1, offset=NULL, global_size={512}, local_size={1}, num_events=0, wait_list=NULL, event=0x7ffe83201a80) -&gt; CL_INVALID_OPERATION
        clReleaseKernel(kernel=0x556b4f251df8) -&gt; ok
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clsvm::indirect_pointers/device</skipped>
   <system-out>severity: major
harm: refused
</system-out>
  </testcase>
  <testcase name="opencl::clsvm::indirect_pointers/pinned" classname="opencl::clsvm" time="0.266">
   <skipped type="known" message="known deviation: a kernel is refused if a list of USM pointers is all that declares its indirect accesses">known deviation: a kernel is refused if a list of USM pointers is all that declares its indirect accesses
seen:   declared block 0, read by a kernel: clEnqueueNDRangeKernel(queue=0x563a7592c048, kernel=0x563a7782f848, work_dim=1, offset=NULL, global_size={512}, local_size={1}, num_events=0, wait_list=NULL, event=0x7ffd7cd778d0) returned CL_INVALID_OPERATION (-59)
rule:   A kernel reaches every block declared with clSetKernelExecInfo, through an address that is no pointer argument. (clSetKernelExecInfo, clSetKernelArgSVMPointer, on the driver)
source: suites/opencl/clsvm/indirect_access.rs:19
calls:  clSetKernelArg(kernel=0x563a7782f848, index=1, size=8, value={0x10,0x40,0xb9,0x87,0x45,0x7f,0x00,0x00}) -&gt; ok
        clSetKernelArg(kernel=0x563a7782f848, index=2, size=8, value={0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00}) -&gt; ok
        clSetKernelArg(kernel=0x563a7782f848, index=3, size=8, value={0x00,0x10,0x00,0x00,0x00,0x00,0x00,0x00}) -&gt; ok
        clSetKernelArg(kernel=0x563a7782f848, index=4, size=8, value={0x09,0x6a,0x9c,0x83,0x9a,0x62,0x4b,0xc8}) -&gt; ok
        clSetKernelArg(kernel=0x563a7782f848, index=5, size=8, value={0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00}) -&gt; ok
        clSetKernelArg(kernel=0x563a7782f848, index=6, size=8, value={0x18,0x8a,0x63,0x77,0x3a,0x56,0x00,0x00}) -&gt; ok
        clEnqueueNDRangeKernel(queue=0x563a7592c048, kernel=0x563a7782f848, work_dim=1, offset=NULL, global_size={512}, local_size={1}, num_events=0, wait_list=NULL, event=0x7ffd7cd778d0) -&gt; CL_INVALID_OPERATION
        clReleaseKernel(kernel=0x563a7782f848) -&gt; ok
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clsvm::indirect_pointers/pinned</skipped>
   <system-out>severity: major
harm: refused
</system-out>
  </testcase>
  <testcase name="opencl::clsvm::indirect_pointers/managed" classname="opencl::clsvm" time="0.001">
   <skipped type="known" message="known deviation: a kernel is refused if a list of USM pointers is all that declares its indirect accesses">known deviation: a kernel is refused if a list of USM pointers is all that declares its indirect accesses
seen:   declared block 0, read by a kernel: clEnqueueNDRangeKernel(queue=0x556b4ec0dbc8, kernel=0x556b4f251df8, work_dim=1, offset=NULL, global_size={512}, local_size={1}, num_events=0, wait_list=NULL, event=0x7ffe83201a80) returned CL_INVALID_OPERATION (-59)
rule:   A kernel reaches every block declared with clSetKernelExecInfo, through an address that is no pointer argument. (clSetKernelExecInfo, clSetKernelArgSVMPointer, on the driver)
source: suites/opencl/clsvm/indirect_access.rs:19
calls:  clSetKernelArg(kernel=0x556b4f251df8, index=1, size=8, value={0x10,0x30,0xd0,0x73,0x90,0x7f,0x00,0x00}) -&gt; ok
        clSetKernelArg(kernel=0x556b4f251df8, index=2, size=8, value={0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00}) -&gt; ok
        clSetKernelArg(kernel=0x556b4f251df8, index=3, size=8, value={0x00,0x10,0x00,0x00,0x00,0x00,0x00,0x00}) -&gt; ok
        clSetKernelArg(kernel=0x556b4f251df8, index=4, size=8, value={0x7c,0x0f,0x88,0xfe,0x2a,0xc7,0xc1,0x7f}) -&gt; ok
        clSetKernelArg(kernel=0x556b4f251df8, index=5, size=8, value={0x00,0x00,0x00,0x00,0x00,0x00,0x00,0x00}) -&gt; ok
        clSetKernelArg(kernel=0x556b4f251df8, index=6, size=8, value={0x58,0x10,0xf5,0x4e,0x6b,0x55,0x00,0x00}) -&gt; ok
        clEnqueueNDRangeKernel(queue=0x556b4ec0dbc8, kernel=0x556b4f251df8, work_dim=1, offset=NULL, global_size={512}, local_size={1}, num_events=0, wait_list=NULL, event=0x7ffe83201a80) -&gt; CL_INVALID_OPERATION
        clReleaseKernel(kernel=0x556b4f251df8) -&gt; ok
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::clsvm::indirect_pointers/managed</skipped>
   <system-out>severity: major
harm: refused
</system-out>
  </testcase>
  <testcase name="opencl::clsvm::buffer_shares_the_storage/svm-coarse" classname="opencl::clsvm" time="0.002"/>
  <testcase name="opencl::clsvm::buffer_shares_the_storage/svm-fine" classname="opencl::clsvm" time="0.001"/>
 </testsuite>
 <testsuite name="opencl::coherence" tests="47" failures="0" errors="0" time="0.077" skipped="16" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::coherence::views_agree/device" classname="opencl::coherence" time="0.002"/>
  <testcase name="opencl::coherence::views_agree/pinned" classname="opencl::coherence" time="0.002"/>
  <testcase name="opencl::coherence::views_agree/registered" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::coherence::views_agree/managed" classname="opencl::coherence" time="0.002"/>
  <testcase name="opencl::coherence::views_agree/pool" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::coherence::views_agree/vmm" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::coherence::views_agree/svm-coarse" classname="opencl::coherence" time="0.002"/>
  <testcase name="opencl::coherence::views_agree/svm-fine" classname="opencl::coherence" time="0.002"/>
  <testcase name="opencl::coherence::views_agree/svm-system" classname="opencl::coherence" time="0.002"/>
  <testcase name="opencl::coherence::files_agree/pinned" classname="opencl::coherence" time="0.004"/>
  <testcase name="opencl::coherence::files_agree/registered" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::coherence::polled_word/device" classname="opencl::coherence" time="0.000"/>
  <testcase name="opencl::coherence::polled_word/pinned" classname="opencl::coherence" time="0.000"/>
  <testcase name="opencl::coherence::polled_word/registered" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::coherence::polled_word/managed" classname="opencl::coherence" time="0.000"/>
  <testcase name="opencl::coherence::polled_word/pool" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::coherence::polled_word/vmm" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::coherence::polled_word/svm-coarse" classname="opencl::coherence" time="0.000"/>
  <testcase name="opencl::coherence::polled_word/svm-fine" classname="opencl::coherence" time="0.000"/>
  <testcase name="opencl::coherence::kernel_offsets/device" classname="opencl::coherence" time="0.004"/>
  <testcase name="opencl::coherence::kernel_offsets/pinned" classname="opencl::coherence" time="0.007"/>
  <testcase name="opencl::coherence::kernel_offsets/registered" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::coherence::kernel_offsets/managed" classname="opencl::coherence" time="0.003"/>
  <testcase name="opencl::coherence::kernel_offsets/pool" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::coherence::kernel_offsets/vmm" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::coherence::kernel_offsets/svm-coarse" classname="opencl::coherence" time="0.007"/>
  <testcase name="opencl::coherence::kernel_offsets/svm-fine" classname="opencl::coherence" time="0.003"/>
  <testcase name="opencl::coherence::kernel_offsets/svm-system" classname="opencl::coherence" time="0.003"/>
  <testcase name="opencl::coherence::repeated_write/device" classname="opencl::coherence" time="0.002"/>
  <testcase name="opencl::coherence::repeated_write/pinned" classname="opencl::coherence" time="0.001"/>
  <testcase name="opencl::coherence::repeated_write/registered" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::coherence::repeated_write/managed" classname="opencl::coherence" time="0.001"/>
  <testcase name="opencl::coherence::repeated_write/pool" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::coherence::repeated_write/vmm" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::coherence::repeated_write/svm-coarse" classname="opencl::coherence" time="0.002"/>
  <testcase name="opencl::coherence::repeated_write/svm-fine" classname="opencl::coherence" time="0.003"/>
  <testcase name="opencl::coherence::repeated_copy/device" classname="opencl::coherence" time="0.003"/>
  <testcase name="opencl::coherence::repeated_copy/pinned" classname="opencl::coherence" time="0.003"/>
  <testcase name="opencl::coherence::repeated_copy/registered" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::coherence::repeated_copy/managed" classname="opencl::coherence" time="0.003"/>
  <testcase name="opencl::coherence::repeated_copy/pool" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::coherence::repeated_copy/vmm" classname="opencl::coherence" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::coherence::repeated_copy/svm-coarse" classname="opencl::coherence" time="0.004"/>
  <testcase name="opencl::coherence::repeated_copy/svm-fine" classname="opencl::coherence" time="0.003"/>
  <testcase name="opencl::coherence::repeated_copy/svm-system" classname="opencl::coherence" time="0.003"/>
  <testcase name="opencl::coherence::repeated_copy/pageable" classname="opencl::coherence" time="0.002"/>
  <testcase name="opencl::coherence::repeated_copy/buffer-plain" classname="opencl::coherence" time="0.002"/>
 </testsuite>
 <testsuite name="opencl::copy" tests="32" failures="0" errors="0" time="3.087" skipped="9" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::copy::extent/device" classname="opencl::copy" time="0.022"/>
  <testcase name="opencl::copy::extent/pinned" classname="opencl::copy" time="0.012"/>
  <testcase name="opencl::copy::extent/registered" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::copy::extent/managed" classname="opencl::copy" time="0.007"/>
  <testcase name="opencl::copy::extent/pool" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::copy::extent/vmm" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::copy::extent/svm-coarse" classname="opencl::copy" time="0.016"/>
  <testcase name="opencl::copy::extent/svm-fine" classname="opencl::copy" time="0.006"/>
  <testcase name="opencl::copy::extent/svm-system" classname="opencl::copy" time="0.013"/>
  <testcase name="opencl::copy::extent/pageable" classname="opencl::copy" time="0.040"/>
  <testcase name="opencl::copy::large/device" classname="opencl::copy" time="0.447"/>
  <testcase name="opencl::copy::large/pinned" classname="opencl::copy" time="0.412"/>
  <testcase name="opencl::copy::large/registered" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::copy::large/managed" classname="opencl::copy" time="0.382"/>
  <testcase name="opencl::copy::large/pool" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::copy::large/vmm" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::copy::large/svm-coarse" classname="opencl::copy" time="0.484"/>
  <testcase name="opencl::copy::large/svm-fine" classname="opencl::copy" time="0.298"/>
  <testcase name="opencl::copy::large/svm-system" classname="opencl::copy" time="0.272"/>
  <testcase name="opencl::copy::large/pageable" classname="opencl::copy" time="0.396"/>
  <testcase name="opencl::copy::ends_at_a_page" classname="opencl::copy" time="0.001"/>
  <testcase name="opencl::copy::from_read_only_pages" classname="opencl::copy" time="0.050"/>
  <testcase name="opencl::copy::from_read_only_pages/buffer-plain" classname="opencl::copy" time="0.053"/>
  <testcase name="opencl::copy::within_one_block/device" classname="opencl::copy" time="0.001"/>
  <testcase name="opencl::copy::within_one_block/pinned" classname="opencl::copy" time="0.000"/>
  <testcase name="opencl::copy::within_one_block/registered" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::copy::within_one_block/managed" classname="opencl::copy" time="0.000"/>
  <testcase name="opencl::copy::within_one_block/pool" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::copy::within_one_block/vmm" classname="opencl::copy" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::copy::within_one_block/svm-coarse" classname="opencl::copy" time="0.000"/>
  <testcase name="opencl::copy::within_one_block/svm-fine" classname="opencl::copy" time="0.000"/>
  <testcase name="opencl::copy::bandwidth" classname="opencl::copy" time="0.175">
   <system-out>device-to-device/16MiB: 1278 us
device-to-device/1MiB: 67 us
device-to-device/256KiB: 38 us
device-to-device/4MiB: 303 us
device-to-pageable/16MiB: 1305 us
device-to-pageable/1MiB: 66 us
device-to-pageable/256KiB: 34 us
device-to-pageable/4MiB: 336 us
device-to-pinned/16MiB: 1347 us
device-to-pinned/1MiB: 58 us
device-to-pinned/256KiB: 35 us
device-to-pinned/4MiB: 373 us
pageable-to-device/16MiB: 1316 us
pageable-to-device/1MiB: 103 us
pageable-to-device/256KiB: 57 us
pageable-to-device/4MiB: 454 us
pinned-to-device/16MiB: 1291 us
pinned-to-device/1MiB: 79 us
pinned-to-device/256KiB: 67 us
pinned-to-device/4MiB: 450 us
</system-out>
  </testcase>
 </testsuite>
 <testsuite name="opencl::counters" tests="5" failures="0" errors="0" time="0.001" skipped="0" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::counters::start_at_zero" classname="opencl::counters" time="0.000"/>
  <testcase name="opencl::counters::follow_each_change" classname="opencl::counters" time="0.000"/>
  <testcase name="opencl::counters::never_wrap" classname="opencl::counters" time="0.000"/>
  <testcase name="opencl::counters::lose_nothing_across_threads" classname="opencl::counters" time="0.001"/>
  <testcase name="opencl::counters::summary_shows_every_kind" classname="opencl::counters" time="0.000"/>
 </testsuite>
 <testsuite name="opencl::devices" tests="5" failures="0" errors="0" time="0.000" skipped="5" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::devices::copy_between_devices" classname="opencl::devices" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks second-device, since the target has no `peer`">unsupported: the device lacks second-device, since the target has no `peer`</skipped>
  </testcase>
  <testcase name="opencl::devices::no_current_device" classname="opencl::devices" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks memory-info">unsupported: the device lacks memory-info</skipped>
  </testcase>
  <testcase name="opencl::devices::pool_with_no_current_device" classname="opencl::devices" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::devices::owner_pays/device" classname="opencl::devices" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks second-device, since the target has no `peer`">unsupported: the device lacks second-device, since the target has no `peer`</skipped>
  </testcase>
  <testcase name="opencl::devices::owner_pays/pool" classname="opencl::devices" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::element" tests="15" failures="0" errors="0" time="0.000" skipped="0" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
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
 <testsuite name="opencl::explore" tests="1" failures="0" errors="0" time="0.323" skipped="0" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::explore::programs/few" classname="opencl::explore" time="0.323">
   <system-out>`memcts explore --seed 516388 --largest 262144 --avoid copy-box+sub-buffer --avoid fill+svm-system --avoid free+sub-buffer+busy --avoid migrate+sliced --avoid reuse-list` with this profile runs these programs, and shrinks one that fails
</system-out>
  </testcase>
 </testsuite>
 <testsuite name="opencl::fill" tests="19" failures="0" errors="0" time="0.348" skipped="6" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::fill::extent/device" classname="opencl::fill" time="0.031"/>
  <testcase name="opencl::fill::extent/pinned" classname="opencl::fill" time="0.019"/>
  <testcase name="opencl::fill::extent/registered" classname="opencl::fill" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::fill::extent/managed" classname="opencl::fill" time="0.015"/>
  <testcase name="opencl::fill::extent/pool" classname="opencl::fill" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::fill::extent/vmm" classname="opencl::fill" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::fill::extent/svm-coarse" classname="opencl::fill" time="0.037"/>
  <testcase name="opencl::fill::extent/svm-fine" classname="opencl::fill" time="0.019"/>
  <testcase name="opencl::fill::extent/svm-system" classname="opencl::fill" time="0.010"/>
  <testcase name="opencl::fill::whole_pages/device" classname="opencl::fill" time="0.011"/>
  <testcase name="opencl::fill::whole_pages/pinned" classname="opencl::fill" time="0.010"/>
  <testcase name="opencl::fill::whole_pages/registered" classname="opencl::fill" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::fill::whole_pages/managed" classname="opencl::fill" time="0.007"/>
  <testcase name="opencl::fill::whole_pages/pool" classname="opencl::fill" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::fill::whole_pages/vmm" classname="opencl::fill" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::fill::whole_pages/svm-coarse" classname="opencl::fill" time="0.011"/>
  <testcase name="opencl::fill::whole_pages/svm-fine" classname="opencl::fill" time="0.012"/>
  <testcase name="opencl::fill::value_is_read_once" classname="opencl::fill" time="0.004"/>
  <testcase name="opencl::fill::many_values_in_flight" classname="opencl::fill" time="0.161"/>
 </testsuite>
 <testsuite name="opencl::format" tests="3" failures="0" errors="0" time="0.000" skipped="0" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::format::unsigned" classname="opencl::format" time="0.000"/>
  <testcase name="opencl::format::negative" classname="opencl::format" time="0.000"/>
  <testcase name="opencl::format::edges" classname="opencl::format" time="0.000"/>
 </testsuite>
 <testsuite name="opencl::hostmem" tests="6" failures="0" errors="0" time="0.000" skipped="5" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::hostmem::flags_are_kept" classname="opencl::hostmem" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pointer-attributes">unsupported: the device lacks pointer-attributes</skipped>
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
  <testcase name="opencl::hostmem::device_address/pinned" classname="opencl::hostmem" time="0.000"/>
  <testcase name="opencl::hostmem::device_address/registered" classname="opencl::hostmem" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::image" tests="58" failures="0" errors="0" time="0.344" skipped="0" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::image::boxes/1d/pageable" classname="opencl::image" time="0.002"/>
  <testcase name="opencl::image::boxes/1d/buffer-plain" classname="opencl::image" time="0.002"/>
  <testcase name="opencl::image::boxes/1d/image" classname="opencl::image" time="0.002"/>
  <testcase name="opencl::image::boxes/1d-layered/pageable" classname="opencl::image" time="0.002"/>
  <testcase name="opencl::image::boxes/1d-layered/buffer-plain" classname="opencl::image" time="0.002"/>
  <testcase name="opencl::image::boxes/1d-layered/image" classname="opencl::image" time="0.002"/>
  <testcase name="opencl::image::boxes/2d/pageable" classname="opencl::image" time="0.001"/>
  <testcase name="opencl::image::boxes/2d/buffer-plain" classname="opencl::image" time="0.002"/>
  <testcase name="opencl::image::boxes/2d/image" classname="opencl::image" time="0.002"/>
  <testcase name="opencl::image::boxes/2d-layered/pageable" classname="opencl::image" time="0.001"/>
  <testcase name="opencl::image::boxes/2d-layered/buffer-plain" classname="opencl::image" time="0.005"/>
  <testcase name="opencl::image::boxes/2d-layered/image" classname="opencl::image" time="0.003"/>
  <testcase name="opencl::image::boxes/3d/pageable" classname="opencl::image" time="0.002"/>
  <testcase name="opencl::image::boxes/3d/buffer-plain" classname="opencl::image" time="0.002"/>
  <testcase name="opencl::image::boxes/3d/image" classname="opencl::image" time="0.002"/>
  <testcase name="opencl::image::boxes/1d-buffer/pageable" classname="opencl::image" time="0.002"/>
  <testcase name="opencl::image::boxes/1d-buffer/buffer-plain" classname="opencl::image" time="0.002"/>
  <testcase name="opencl::image::boxes/1d-buffer/image" classname="opencl::image" time="0.002"/>
  <testcase name="opencl::image::boxes/2d-buffer/pageable" classname="opencl::image" time="0.002"/>
  <testcase name="opencl::image::boxes/2d-buffer/buffer-plain" classname="opencl::image" time="0.004"/>
  <testcase name="opencl::image::boxes/2d-buffer/image" classname="opencl::image" time="0.002"/>
  <testcase name="opencl::image::any_memory/pageable" classname="opencl::image" time="0.001"/>
  <testcase name="opencl::image::any_memory/buffer-plain" classname="opencl::image" time="0.001"/>
  <testcase name="opencl::image::any_memory/buffer-alloc-host-ptr" classname="opencl::image" time="0.001"/>
  <testcase name="opencl::image::any_memory/buffer-copy-host-ptr" classname="opencl::image" time="0.001"/>
  <testcase name="opencl::image::any_memory/buffer-alloc-and-copy" classname="opencl::image" time="0.001"/>
  <testcase name="opencl::image::any_memory/buffer-use-host-ptr" classname="opencl::image" time="0.001"/>
  <testcase name="opencl::image::any_memory/buffer-use-odd-host-ptr" classname="opencl::image" time="0.001"/>
  <testcase name="opencl::image::any_memory/buffer-use-svm" classname="opencl::image" time="0.001"/>
  <testcase name="opencl::image::any_memory/sub-buffer-plain" classname="opencl::image" time="0.001"/>
  <testcase name="opencl::image::any_memory/sub-buffer-alloc-host-ptr" classname="opencl::image" time="0.001"/>
  <testcase name="opencl::image::any_memory/sub-buffer-use-host-ptr" classname="opencl::image" time="0.001"/>
  <testcase name="opencl::image::any_memory/sub-buffer-use-svm" classname="opencl::image" time="0.001"/>
  <testcase name="opencl::image::formats/pageable" classname="opencl::image" time="0.010"/>
  <testcase name="opencl::image::formats/buffer-plain" classname="opencl::image" time="0.016"/>
  <testcase name="opencl::image::formats/image" classname="opencl::image" time="0.018"/>
  <testcase name="opencl::image::between_types/1d" classname="opencl::image" time="0.001"/>
  <testcase name="opencl::image::between_types/1d-layered" classname="opencl::image" time="0.001"/>
  <testcase name="opencl::image::between_types/2d" classname="opencl::image" time="0.001"/>
  <testcase name="opencl::image::between_types/2d-layered" classname="opencl::image" time="0.001"/>
  <testcase name="opencl::image::between_types/3d" classname="opencl::image" time="0.002"/>
  <testcase name="opencl::image::large_boxes/pageable" classname="opencl::image" time="0.014"/>
  <testcase name="opencl::image::large_boxes/buffer-plain" classname="opencl::image" time="0.018"/>
  <testcase name="opencl::image::large_boxes/image" classname="opencl::image" time="0.013"/>
  <testcase name="opencl::image::longest_sides" classname="opencl::image" time="0.016"/>
  <testcase name="opencl::image::keeps_its_place/pageable" classname="opencl::image" time="0.021"/>
  <testcase name="opencl::image::keeps_its_place/buffer-plain" classname="opencl::image" time="0.015"/>
  <testcase name="opencl::image::keeps_its_place/image" classname="opencl::image" time="0.016"/>
  <testcase name="opencl::image::blocking_copy_waits/pageable" classname="opencl::image" time="0.027"/>
  <testcase name="opencl::image::images_are_distinct/CreateImage" classname="opencl::image" time="0.018"/>
  <testcase name="opencl::image::images_are_distinct/CreateImageWithProperties" classname="opencl::image" time="0.032"/>
  <testcase name="opencl::image::images_are_distinct/CreateImage2D" classname="opencl::image" time="0.002"/>
  <testcase name="opencl::image::images_are_distinct/CreateImage3D" classname="opencl::image" time="0.002"/>
  <testcase name="opencl::image::memory_comes_back/CreateImage" classname="opencl::image" time="0.011"/>
  <testcase name="opencl::image::memory_comes_back/CreateImageWithProperties" classname="opencl::image" time="0.007"/>
  <testcase name="opencl::image::memory_comes_back/CreateImage2D" classname="opencl::image" time="0.012"/>
  <testcase name="opencl::image::memory_comes_back/CreateImage3D" classname="opencl::image" time="0.008"/>
  <testcase name="opencl::image::threads_churn" classname="opencl::image" time="0.010"/>
 </testsuite>
 <testsuite name="opencl::ipc" tests="4" failures="0" errors="0" time="0.000" skipped="4" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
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
 <testsuite name="opencl::leak" tests="68" failures="0" errors="0" time="1.479" skipped="19" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::leak::large_blocks/device" classname="opencl::leak" time="0.015"/>
  <testcase name="opencl::leak::large_blocks/pinned" classname="opencl::leak" time="0.003"/>
  <testcase name="opencl::leak::large_blocks/managed" classname="opencl::leak" time="0.003"/>
  <testcase name="opencl::leak::large_blocks/pool" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::leak::large_blocks/vmm" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::leak::large_blocks/svm-coarse" classname="opencl::leak" time="0.003"/>
  <testcase name="opencl::leak::large_blocks/svm-fine" classname="opencl::leak" time="0.002"/>
  <testcase name="opencl::leak::small_blocks/device" classname="opencl::leak" time="0.029"/>
  <testcase name="opencl::leak::small_blocks/pinned" classname="opencl::leak" time="0.019"/>
  <testcase name="opencl::leak::small_blocks/managed" classname="opencl::leak" time="0.019"/>
  <testcase name="opencl::leak::small_blocks/pool" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::leak::small_blocks/svm-coarse" classname="opencl::leak" time="0.030"/>
  <testcase name="opencl::leak::small_blocks/svm-fine" classname="opencl::leak" time="0.020"/>
  <testcase name="opencl::leak::exported_blocks" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks ipc">unsupported: the device lacks ipc</skipped>
  </testcase>
  <testcase name="opencl::leak::queued_svm_free" classname="opencl::leak" time="0.002"/>
  <testcase name="opencl::leak::with_a_stalled_stream" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::leak::destroyed_pools/after-the-free" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::leak::destroyed_pools/in-either-order" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::leak::reservations" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::leak::vmm_teardown/unmap-first" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::leak::vmm_teardown/release-first" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::leak::vacated_addresses" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::leak::unmapped_runs" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::leak::exported_chunks" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm-export">unsupported: the device lacks vmm-export</skipped>
  </testcase>
  <testcase name="opencl::leak::host_by_copies" classname="opencl::leak" time="0.047"/>
  <testcase name="opencl::leak::host_by_box_copies" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pitched">unsupported: the device lacks pitched</skipped>
  </testcase>
  <testcase name="opencl::leak::host_by_fills" classname="opencl::leak" time="0.023"/>
  <testcase name="opencl::leak::host_by_row_fills" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pitched">unsupported: the device lacks pitched</skipped>
  </testcase>
  <testcase name="opencl::leak::host_by_commands/ReadBuffer" classname="opencl::leak" time="0.005"/>
  <testcase name="opencl::leak::host_by_commands/WriteBuffer" classname="opencl::leak" time="0.005"/>
  <testcase name="opencl::leak::host_by_commands/CopyBuffer" classname="opencl::leak" time="0.005"/>
  <testcase name="opencl::leak::host_by_commands/FillBuffer" classname="opencl::leak" time="0.005"/>
  <testcase name="opencl::leak::host_by_commands/ReadBufferRect" classname="opencl::leak" time="0.012"/>
  <testcase name="opencl::leak::host_by_commands/WriteBufferRect" classname="opencl::leak" time="0.004"/>
  <testcase name="opencl::leak::host_by_commands/CopyBufferRect" classname="opencl::leak" time="0.004"/>
  <testcase name="opencl::leak::host_by_commands/MapBuffer" classname="opencl::leak" time="0.005"/>
  <testcase name="opencl::leak::host_by_commands/MigrateMemObjects" classname="opencl::leak" time="0.005"/>
  <testcase name="opencl::leak::host_by_commands/SVMMemcpy" classname="opencl::leak" time="0.024"/>
  <testcase name="opencl::leak::host_by_commands/SVMMemFill" classname="opencl::leak" time="0.004"/>
  <testcase name="opencl::leak::host_by_commands/SVMMap" classname="opencl::leak" time="0.005"/>
  <testcase name="opencl::leak::host_by_commands/SVMMigrateMem" classname="opencl::leak" time="0.004"/>
  <testcase name="opencl::leak::host_by_commands/ReadImage" classname="opencl::leak" time="0.005"/>
  <testcase name="opencl::leak::host_by_commands/WriteImage" classname="opencl::leak" time="0.013"/>
  <testcase name="opencl::leak::host_by_commands/CopyImage" classname="opencl::leak" time="0.005"/>
  <testcase name="opencl::leak::host_by_commands/FillImage" classname="opencl::leak" time="0.008"/>
  <testcase name="opencl::leak::host_by_commands/CopyImageToBuffer" classname="opencl::leak" time="0.006"/>
  <testcase name="opencl::leak::host_by_commands/CopyBufferToImage" classname="opencl::leak" time="0.009"/>
  <testcase name="opencl::leak::host_by_commands/MapImage" classname="opencl::leak" time="0.015"/>
  <testcase name="opencl::leak::host_by_commands/MemcpyINTEL" classname="opencl::leak" time="0.019"/>
  <testcase name="opencl::leak::host_by_commands/MemFillINTEL" classname="opencl::leak" time="0.009"/>
  <testcase name="opencl::leak::host_by_commands/MigrateMemINTEL" classname="opencl::leak" time="0.001">
   <skipped type="known" message="known deviation: a second migration of a shared block to the host is refused">known deviation: a second migration of a shared block to the host is refused
seen:   with no event: clEnqueueMigrateMemINTEL(queue=0x556b4d1fe668, ptr=0x7f9073d8b000, size=4096, flags=CL_MIGRATE_MEM_OBJECT_HOST, num_events=0, wait_list=NULL, event=NULL) returned CL_INVALID_VALUE (-30)
rule:   A command leaks nothing on the host once it is complete, and its event, if it gave one, has been released. (RES-1, on the driver)
source: suites/portable/leak/host/transfers.rs:178
calls:  clSharedMemAllocINTEL(context=0x556b4d1f3208, device=0x556b4d042b88, properties=NULL, size=16384, alignment=0, errcode_ret=0x7ffe83200be4) -&gt; 0x7f9073d09000
        host: write(address=0x7f9073d09000, bytes=16384)
        host: write(address=0x7f9073d05000, bytes=16384)
        clCreateCommandQueue(context=0x556b4d1f3208, device=0x556b4d042b88, properties=0, errcode_ret=0x7ffe83201624) -&gt; 0x556b4d1fe668
        clEnqueueMigrateMemINTEL(queue=0x556b4d1fe668, ptr=0x7f9073d8b000, size=4096, flags=CL_MIGRATE_MEM_OBJECT_HOST, num_events=0, wait_list=NULL, event=NULL) -&gt; ok
        clEnqueueMarkerWithWaitList(queue=0x556b4d1fe668, num_events=0, wait_list=NULL, event=NULL) -&gt; ok
        clFinish(queue=0x556b4d1fe668) -&gt; ok
        clEnqueueMigrateMemINTEL(queue=0x556b4d1fe668, ptr=0x7f9073d8b000, size=4096, flags=CL_MIGRATE_MEM_OBJECT_HOST, num_events=0, wait_list=NULL, event=NULL) -&gt; CL_INVALID_VALUE
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::leak::host_by_commands/MigrateMemINTEL</skipped>
   <system-out>severity: major
harm: refused
</system-out>
  </testcase>
  <testcase name="opencl::leak::host_by_blocks/device" classname="opencl::leak" time="0.008"/>
  <testcase name="opencl::leak::host_by_blocks/pinned" classname="opencl::leak" time="0.004"/>
  <testcase name="opencl::leak::host_by_blocks/registered" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::leak::host_by_blocks/managed" classname="opencl::leak" time="0.010"/>
  <testcase name="opencl::leak::host_by_blocks/pool" classname="opencl::leak" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::leak::host_by_blocks/svm-coarse" classname="opencl::leak" time="0.004"/>
  <testcase name="opencl::leak::host_by_blocks/svm-fine" classname="opencl::leak" time="0.001"/>
  <testcase name="opencl::leak::host_by_blocks/buffer-plain" classname="opencl::leak" time="0.001"/>
  <testcase name="opencl::leak::host_by_blocks/buffer-alloc-host-ptr" classname="opencl::leak" time="0.004"/>
  <testcase name="opencl::leak::host_by_blocks/buffer-copy-host-ptr" classname="opencl::leak" time="0.001"/>
  <testcase name="opencl::leak::host_by_blocks/buffer-alloc-and-copy" classname="opencl::leak" time="0.001"/>
  <testcase name="opencl::leak::host_by_blocks/sub-buffer-plain" classname="opencl::leak" time="0.009"/>
  <testcase name="opencl::leak::host_by_blocks/sub-buffer-alloc-host-ptr" classname="opencl::leak" time="0.007"/>
  <testcase name="opencl::leak::host_by/markers" classname="opencl::leak" time="0.005"/>
  <testcase name="opencl::leak::host_by/queues" classname="opencl::leak" time="0.009"/>
  <testcase name="opencl::leak::host_by/threads" classname="opencl::leak" time="0.750">
   <skipped type="known" message="known deviation: each thread that has made a call keeps 64 bytes of the host&apos;s heap">known deviation: each thread that has made a call keeps 64 bytes of the host&apos;s heap
seen:   a leak of bytes of the host&apos;s heap: 68.6 each time, with no end after 2500 times
rule:   An object that is destroyed leaks nothing on the host, and neither does a call that only asks or advises. (RES-1, on the driver)
source: suites/portable/leak/host/objects.rs:39
calls:  [thread 2509] clEnqueueSVMMemcpy(queue=0x557129787498, blocking=CL_TRUE, dst=0x557129919b00, src=0x55710b730884, size=4, num_events=0, wait_list=NULL, event=NULL) -&gt; ok
        [thread 2509] clFinish(queue=0x557129787498) -&gt; ok
        clEnqueueMarkerWithWaitList(queue=0x5571298523d8, num_events=0, wait_list=NULL, event=NULL) -&gt; ok
        clFinish(queue=0x5571298523d8) -&gt; ok
        [thread 2510] clEnqueueSVMMemcpy(queue=0x557129787498, blocking=CL_TRUE, dst=0x557129919b00, src=0x55710b730884, size=4, num_events=0, wait_list=NULL, event=NULL) -&gt; ok
        [thread 2510] clFinish(queue=0x557129787498) -&gt; ok
        clEnqueueMarkerWithWaitList(queue=0x5571298523d8, num_events=0, wait_list=NULL, event=NULL) -&gt; ok
        clFinish(queue=0x5571298523d8) -&gt; ok
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::leak::host_by/threads</skipped>
   <system-out>severity: major
harm: leak
</system-out>
  </testcase>
  <testcase name="opencl::leak::host_by/kernels" classname="opencl::leak" time="0.272"/>
 </testsuite>
 <testsuite name="opencl::limit" tests="13" failures="0" errors="0" time="10.967" skipped="5" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::limit::offsets/device/2GiB" classname="opencl::limit" time="0.002"/>
  <testcase name="opencl::limit::offsets/device/4GiB" classname="opencl::limit" time="0.344"/>
  <testcase name="opencl::limit::offsets/pinned/2GiB" classname="opencl::limit" time="0.001"/>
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
  <testcase name="opencl::limit::offsets/svm-coarse/2GiB" classname="opencl::limit" time="0.001"/>
  <testcase name="opencl::limit::offsets/svm-coarse/4GiB" classname="opencl::limit" time="0.001"/>
  <testcase name="opencl::limit::offsets/svm-fine/2GiB" classname="opencl::limit" time="0.000"/>
  <testcase name="opencl::limit::offsets/svm-fine/4GiB" classname="opencl::limit" time="0.001"/>
  <testcase name="opencl::limit::lengths/svm-coarse" classname="opencl::limit" time="10.617"/>
  <testcase name="opencl::limit::large_registration" classname="opencl::limit" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::managed" tests="3" failures="0" errors="0" time="0.000" skipped="3" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::managed::prefetch_keeps_data" classname="opencl::managed" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed-hints">unsupported: the device lacks managed-hints</skipped>
  </testcase>
  <testcase name="opencl::managed::advice_covers_its_range" classname="opencl::managed" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed-hints">unsupported: the device lacks managed-hints</skipped>
  </testcase>
  <testcase name="opencl::managed::recycled_address_has_no_advice" classname="opencl::managed" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks managed-hints">unsupported: the device lacks managed-hints</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::memory" tests="22" failures="0" errors="0" time="0.485" skipped="8" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::memory::blocks_are_distinct/device" classname="opencl::memory" time="0.060"/>
  <testcase name="opencl::memory::blocks_are_distinct/pinned" classname="opencl::memory" time="0.008"/>
  <testcase name="opencl::memory::blocks_are_distinct/registered" classname="opencl::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::memory::blocks_are_distinct/managed" classname="opencl::memory" time="0.011"/>
  <testcase name="opencl::memory::blocks_are_distinct/pool" classname="opencl::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::memory::blocks_are_distinct/vmm" classname="opencl::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::memory::blocks_are_distinct/svm-coarse" classname="opencl::memory" time="0.049"/>
  <testcase name="opencl::memory::blocks_are_distinct/svm-fine" classname="opencl::memory" time="0.011"/>
  <testcase name="opencl::memory::many_live_blocks/device" classname="opencl::memory" time="0.239">
   <system-out>blocks: 4200 count
</system-out>
  </testcase>
  <testcase name="opencl::memory::many_live_blocks/pinned" classname="opencl::memory" time="0.018">
   <system-out>blocks: 4200 count
</system-out>
  </testcase>
  <testcase name="opencl::memory::many_live_blocks/registered" classname="opencl::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::memory::many_live_blocks/managed" classname="opencl::memory" time="0.023">
   <system-out>blocks: 4200 count
</system-out>
  </testcase>
  <testcase name="opencl::memory::many_live_blocks/pool" classname="opencl::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::memory::many_live_blocks/vmm" classname="opencl::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::memory::many_live_blocks/svm-coarse" classname="opencl::memory" time="0.020">
   <system-out>blocks: 4200 count
</system-out>
  </testcase>
  <testcase name="opencl::memory::many_live_blocks/svm-fine" classname="opencl::memory" time="0.027">
   <system-out>blocks: 4200 count
</system-out>
  </testcase>
  <testcase name="opencl::memory::recovers_from_a_refusal/device" classname="opencl::memory" time="0.007"/>
  <testcase name="opencl::memory::recovers_from_a_refusal/pinned" classname="opencl::memory" time="0.003"/>
  <testcase name="opencl::memory::recovers_from_a_refusal/pool" classname="opencl::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::memory::recovers_from_a_refusal/vmm" classname="opencl::memory" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::memory::recovers_from_a_refusal/svm-coarse" classname="opencl::memory" time="0.004"/>
  <testcase name="opencl::memory::recovers_from_a_refusal/svm-fine" classname="opencl::memory" time="0.004"/>
 </testsuite>
 <testsuite name="opencl::mempool" tests="33" failures="0" errors="0" time="0.000" skipped="33" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::mempool::statistics" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::threshold" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::idle_pool_keeps_its_memory" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::freed_blocks_stay_in_the_pool" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::trim" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::trim_around_a_live_block" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::current_pool" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::recycled_pool_has_defaults" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::many_pools" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::destroy_keeps_live_blocks" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::plain_free" classname="opencl::mempool" time="0.000">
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
  <testcase name="opencl::mempool::next_owner/allocating-stream/no-wait" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::next_owner/allocating-stream/early-event" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::next_owner/allocating-stream/covering-event" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::next_owner/using-stream/no-wait" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::next_owner/freeing-stream/no-wait" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::next_owner/former-owner/no-wait" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::next_owner/unrelated-stream/no-wait" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::next_owner/unrelated-stream/early-event" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::next_owner/unrelated-stream/covering-event" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::passed_between_streams" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::much_reused_block" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::mempool::reused_block_has_a_new_identity" classname="opencl::mempool" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pointer-attributes">unsupported: the device lacks pointer-attributes</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::order" tests="70" failures="0" errors="0" time="5.674" skipped="27" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::order::within_a_stream/copy" classname="opencl::order" time="0.245"/>
  <testcase name="opencl::order::within_a_stream/upload" classname="opencl::order" time="0.118"/>
  <testcase name="opencl::order::within_a_stream/download" classname="opencl::order" time="0.146"/>
  <testcase name="opencl::order::within_a_stream/fill" classname="opencl::order" time="0.217"/>
  <testcase name="opencl::order::within_a_stream/kernel" classname="opencl::order" time="0.097"/>
  <testcase name="opencl::order::within_a_stream/copy2d" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pitched">unsupported: the device lacks pitched</skipped>
  </testcase>
  <testcase name="opencl::order::within_a_stream/copy3d" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pitched">unsupported: the device lacks pitched</skipped>
  </testcase>
  <testcase name="opencl::order::within_a_stream/fill2d" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pitched">unsupported: the device lacks pitched</skipped>
  </testcase>
  <testcase name="opencl::order::in_any_memory/device" classname="opencl::order" time="0.025"/>
  <testcase name="opencl::order::in_any_memory/pinned" classname="opencl::order" time="0.057"/>
  <testcase name="opencl::order::in_any_memory/registered" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::order::in_any_memory/managed" classname="opencl::order" time="0.032"/>
  <testcase name="opencl::order::in_any_memory/pool" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::order::in_any_memory/vmm" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::order::in_any_memory/svm-coarse" classname="opencl::order" time="0.026"/>
  <testcase name="opencl::order::in_any_memory/svm-fine" classname="opencl::order" time="0.057"/>
  <testcase name="opencl::order::long_queue" classname="opencl::order" time="0.028"/>
  <testcase name="opencl::order::shrinking_ranges" classname="opencl::order" time="0.000"/>
  <testcase name="opencl::order::across_streams/copy" classname="opencl::order" time="0.016"/>
  <testcase name="opencl::order::across_streams/upload" classname="opencl::order" time="0.059"/>
  <testcase name="opencl::order::across_streams/download" classname="opencl::order" time="0.012"/>
  <testcase name="opencl::order::across_streams/fill" classname="opencl::order" time="0.016"/>
  <testcase name="opencl::order::across_streams/kernel" classname="opencl::order" time="0.014"/>
  <testcase name="opencl::order::across_streams/copy2d" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pitched">unsupported: the device lacks pitched</skipped>
  </testcase>
  <testcase name="opencl::order::across_streams/copy3d" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pitched">unsupported: the device lacks pitched</skipped>
  </testcase>
  <testcase name="opencl::order::across_streams/fill2d" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pitched">unsupported: the device lacks pitched</skipped>
  </testcase>
  <testcase name="opencl::order::every_wait_counts" classname="opencl::order" time="0.061"/>
  <testcase name="opencl::order::fresh_event_is_complete" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks host-functions">unsupported: the device lacks host-functions</skipped>
  </testcase>
  <testcase name="opencl::order::event_stands_for_its_latest_record" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks host-functions">unsupported: the device lacks host-functions</skipped>
  </testcase>
  <testcase name="opencl::order::wait_covers_the_work/stream" classname="opencl::order" time="0.204"/>
  <testcase name="opencl::order::wait_covers_the_work/event" classname="opencl::order" time="0.131"/>
  <testcase name="opencl::order::wait_covers_the_work/device" classname="opencl::order" time="0.114"/>
  <testcase name="opencl::order::device_waits_for_each" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks host-functions">unsupported: the device lacks host-functions</skipped>
  </testcase>
  <testcase name="opencl::order::query_event" classname="opencl::order" time="0.061"/>
  <testcase name="opencl::order::query_stream" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks host-functions">unsupported: the device lacks host-functions</skipped>
  </testcase>
  <testcase name="opencl::order::long_copy_ends_first" classname="opencl::order" time="0.050"/>
  <testcase name="opencl::order::blocking_read/pageable" classname="opencl::order" time="0.115"/>
  <testcase name="opencl::order::blocking_read/pinned" classname="opencl::order" time="0.223"/>
  <testcase name="opencl::order::blocking_read/registered" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::order::blocking_write/pageable" classname="opencl::order" time="0.136"/>
  <testcase name="opencl::order::blocking_write/pinned" classname="opencl::order" time="0.149"/>
  <testcase name="opencl::order::blocking_write/registered" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::order::blocking_copy_reads_in_turn/device" classname="opencl::order" time="0.037"/>
  <testcase name="opencl::order::blocking_copy_reads_in_turn/pinned" classname="opencl::order" time="0.037"/>
  <testcase name="opencl::order::blocking_copy_reads_in_turn/registered" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::order::blocking_copy_reads_in_turn/managed" classname="opencl::order" time="0.051"/>
  <testcase name="opencl::order::blocking_copy_reads_in_turn/pool" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::order::blocking_copy_reads_in_turn/vmm" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::order::blocking_copy_reads_in_turn/svm-coarse" classname="opencl::order" time="0.044"/>
  <testcase name="opencl::order::blocking_copy_reads_in_turn/svm-fine" classname="opencl::order" time="0.040"/>
  <testcase name="opencl::order::blocking_copy_reads_in_turn/svm-system" classname="opencl::order" time="0.017">
   <skipped type="known" message="known deviation: a small blocking SVM copy reads a source in system memory before the earlier commands of its queue have written it">known deviation: a small blocking SVM copy reads a source in system memory before the earlier commands of its queue have written it
seen:   a blocking copy behind a gated write to its source: wrong data: 23 of 24 bytes differ, first at offset 0: expected 0xa6, found 0x4f
rule:   A blocking copy reads what the work before it writes to its source. (ORD-1, ORD-5, on the driver)
source: suites/portable/order/blocking_copies.rs:145
calls:  clEnqueueSVMMemcpy(queue=0x557129787498, blocking=CL_TRUE, dst=0x7f5d4c3b7680, src=0x7f5d4c5c1a80, size=24, num_events=0, wait_list=NULL, event=NULL) -&gt; ok
        [thread 2744] host: gate_expired(gate=0x7f5d4c0081b0)
        [thread 2744] clSetUserEventStatus(event=0x7f5d4c88d828, status=0) -&gt; ok
        [thread 2744] clReleaseEvent(event=0x7f5d4c88d828) -&gt; ok
        clEnqueueMarkerWithWaitList(queue=0x557129787498, num_events=0, wait_list=NULL, event=NULL) -&gt; ok
        clFinish(queue=0x557129787498) -&gt; ok
        clEnqueueSVMMemcpy(queue=0x557129787498, blocking=CL_TRUE, dst=0x7f5d4c471b00, src=0x7f5d4c3b7680, size=24, num_events=0, wait_list=NULL, event=NULL) -&gt; ok
        host: check(bytes=24, wrong=23)
link:   docs/reproducers/intel-2026-blocking-copy.c
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::order::blocking_copy_reads_in_turn/svm-system</skipped>
   <system-out>severity: critical
harm: corruption
</system-out>
  </testcase>
  <testcase name="opencl::order::destroy_finishes_the_work" classname="opencl::order" time="0.003"/>
  <testcase name="opencl::order::device_waits_for_a_destroyed_stream" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks host-functions">unsupported: the device lacks host-functions</skipped>
  </testcase>
  <testcase name="opencl::order::default_stream_takes_turns" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks host-functions">unsupported: the device lacks host-functions</skipped>
  </testcase>
  <testcase name="opencl::order::default_stream_waits_for_each" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks host-functions">unsupported: the device lacks host-functions</skipped>
  </testcase>
  <testcase name="opencl::order::host_function_keeps_its_place" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks host-functions">unsupported: the device lacks host-functions</skipped>
  </testcase>
  <testcase name="opencl::order::callback_keeps_its_place" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks host-functions">unsupported: the device lacks host-functions</skipped>
  </testcase>
  <testcase name="opencl::order::host_function_feeds_later_work/pinned" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks host-functions">unsupported: the device lacks host-functions</skipped>
  </testcase>
  <testcase name="opencl::order::host_function_feeds_later_work/registered" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::order::host_function_feeds_later_work/managed" classname="opencl::order" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks host-functions">unsupported: the device lacks host-functions</skipped>
  </testcase>
  <testcase name="opencl::order::each_pair/one-stream" classname="opencl::order" time="0.352"/>
  <testcase name="opencl::order::each_pair/event" classname="opencl::order" time="0.966"/>
  <testcase name="opencl::order::each_pair/buffer-plain/one-stream" classname="opencl::order" time="0.615"/>
  <testcase name="opencl::order::each_pair/buffer-plain/event" classname="opencl::order" time="0.655"/>
  <testcase name="opencl::order::across_threads/one-stream" classname="opencl::order" time="0.044"/>
  <testcase name="opencl::order::across_threads/buffer-plain/one-stream" classname="opencl::order" time="0.007"/>
  <testcase name="opencl::order::results_reach_the_host/stream-wait" classname="opencl::order" time="0.076"/>
  <testcase name="opencl::order::results_reach_the_host/event-wait" classname="opencl::order" time="0.133"/>
  <testcase name="opencl::order::results_reach_the_host/device-wait" classname="opencl::order" time="0.116"/>
  <testcase name="opencl::order::results_reach_the_host/wait-of-another-thread" classname="opencl::order" time="0.070"/>
 </testsuite>
 <testsuite name="opencl::pinned" tests="13" failures="0" errors="0" time="0.010" skipped="0" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::pinned::alias_matches_by_address" classname="opencl::pinned" time="0.000"/>
  <testcase name="opencl::pinned::view_matches_by_token" classname="opencl::pinned" time="0.000"/>
  <testcase name="opencl::pinned::nested_owner" classname="opencl::pinned" time="0.000"/>
  <testcase name="opencl::pinned::pageable_is_not_recorded" classname="opencl::pinned" time="0.000"/>
  <testcase name="opencl::pinned::emptying_forgets" classname="opencl::pinned" time="0.000"/>
  <testcase name="opencl::pinned::misuse_is_an_error" classname="opencl::pinned" time="0.000"/>
  <testcase name="opencl::pinned::reuses_the_latest" classname="opencl::pinned" time="0.000"/>
  <testcase name="opencl::pinned::size_classes" classname="opencl::pinned" time="0.007"/>
  <testcase name="opencl::pinned::reuses_across_threads" classname="opencl::pinned" time="0.001"/>
  <testcase name="opencl::pinned::pending_is_held_back" classname="opencl::pinned" time="0.000"/>
  <testcase name="opencl::pinned::stalled_stream_holds_only_its_own" classname="opencl::pinned" time="0.000"/>
  <testcase name="opencl::pinned::statistics" classname="opencl::pinned" time="0.000"/>
  <testcase name="opencl::pinned::cap" classname="opencl::pinned" time="0.000"/>
 </testsuite>
 <testsuite name="opencl::pitched" tests="17" failures="0" errors="0" time="0.000" skipped="17" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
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
   <skipped type="unsupported" message="unsupported: the device lacks pitched">unsupported: the device lacks pitched</skipped>
  </testcase>
  <testcase name="opencl::pitched::copy_boxes/pinned" classname="opencl::pitched" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pitched">unsupported: the device lacks pitched</skipped>
  </testcase>
  <testcase name="opencl::pitched::copy_boxes/registered" classname="opencl::pitched" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::pitched::copy_boxes/managed" classname="opencl::pitched" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pitched">unsupported: the device lacks pitched</skipped>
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
   <skipped type="unsupported" message="unsupported: the device lacks pitched">unsupported: the device lacks pitched</skipped>
  </testcase>
  <testcase name="opencl::pitched::fill_rows/pinned" classname="opencl::pitched" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pitched">unsupported: the device lacks pitched</skipped>
  </testcase>
  <testcase name="opencl::pitched::fill_rows/registered" classname="opencl::pitched" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::pitched::fill_rows/managed" classname="opencl::pitched" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pitched">unsupported: the device lacks pitched</skipped>
  </testcase>
  <testcase name="opencl::pitched::fill_rows/pool" classname="opencl::pitched" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::pitched::fill_rows/vmm" classname="opencl::pitched" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::pool" tests="8" failures="0" errors="0" time="0.029" skipped="0" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::pool::alignment" classname="opencl::pool" time="0.000"/>
  <testcase name="opencl::pool::merging" classname="opencl::pool" time="0.000"/>
  <testcase name="opencl::pool::growth" classname="opencl::pool" time="0.000"/>
  <testcase name="opencl::pool::bad_requests_change_nothing" classname="opencl::pool" time="0.000"/>
  <testcase name="opencl::pool::pinned_layout" classname="opencl::pool" time="0.008"/>
  <testcase name="opencl::pool::pinned_pool_is_shared" classname="opencl::pool" time="0.000"/>
  <testcase name="opencl::pool::pinned_stress" classname="opencl::pool" time="0.007"/>
  <testcase name="opencl::pool::concurrent_stress" classname="opencl::pool" time="0.013"/>
 </testsuite>
 <testsuite name="opencl::print" tests="11" failures="0" errors="0" time="0.001" skipped="0" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::print::zero_buffer" classname="opencl::print" time="0.000"/>
  <testcase name="opencl::print::distinct_device_values" classname="opencl::print" time="0.000"/>
  <testcase name="opencl::print::layouts" classname="opencl::print" time="0.000"/>
  <testcase name="opencl::print::element_forms" classname="opencl::print" time="0.000"/>
  <testcase name="opencl::print::zero_tensor/f32" classname="opencl::print" time="0.000"/>
  <testcase name="opencl::print::zero_tensor/f16" classname="opencl::print" time="0.000"/>
  <testcase name="opencl::print::zero_tensor/bool" classname="opencl::print" time="0.000"/>
  <testcase name="opencl::print::zero_tensor/i8" classname="opencl::print" time="0.000"/>
  <testcase name="opencl::print::zero_tensor/i32" classname="opencl::print" time="0.000"/>
  <testcase name="opencl::print::zero_tensor/i64" classname="opencl::print" time="0.000"/>
  <testcase name="opencl::print::zero_tensor/u8" classname="opencl::print" time="0.000"/>
 </testsuite>
 <testsuite name="opencl::query" tests="18" failures="0" errors="0" time="0.001" skipped="9" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::query::residence/device" classname="opencl::query" time="0.000"/>
  <testcase name="opencl::query::residence/pinned" classname="opencl::query" time="0.000"/>
  <testcase name="opencl::query::residence/registered" classname="opencl::query" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::query::residence/managed" classname="opencl::query" time="0.000"/>
  <testcase name="opencl::query::residence/pool" classname="opencl::query" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::query::residence/vmm" classname="opencl::query" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::query::residence/pageable" classname="opencl::query" time="0.000"/>
  <testcase name="opencl::query::range/device" classname="opencl::query" time="0.000"/>
  <testcase name="opencl::query::range/managed" classname="opencl::query" time="0.000"/>
  <testcase name="opencl::query::range/pool" classname="opencl::query" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::query::range/vmm" classname="opencl::query" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::query::freed/device" classname="opencl::query" time="0.000"/>
  <testcase name="opencl::query::freed/pinned" classname="opencl::query" time="0.000"/>
  <testcase name="opencl::query::freed/registered" classname="opencl::query" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::query::freed/managed" classname="opencl::query" time="0.000"/>
  <testcase name="opencl::query::recycled_address/device" classname="opencl::query" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pointer-attributes">unsupported: the device lacks pointer-attributes</skipped>
  </testcase>
  <testcase name="opencl::query::recycled_address/pinned" classname="opencl::query" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pointer-attributes">unsupported: the device lacks pointer-attributes</skipped>
  </testcase>
  <testcase name="opencl::query::recycled_address/managed" classname="opencl::query" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pointer-attributes">unsupported: the device lacks pointer-attributes</skipped>
  </testcase>
 </testsuite>
 <testsuite name="opencl::replay" tests="4" failures="0" errors="0" time="0.009" skipped="2" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::replay::plain/built-in" classname="opencl::replay" time="0.005"/>
  <testcase name="opencl::replay::pool/built-in" classname="opencl::replay" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::replay::vmm/built-in" classname="opencl::replay" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::replay::reference_pool/built-in" classname="opencl::replay" time="0.003"/>
 </testsuite>
 <testsuite name="opencl::slice" tests="3" failures="0" errors="0" time="0.000" skipped="0" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::slice::from_an_offset" classname="opencl::slice" time="0.000"/>
  <testcase name="opencl::slice::shares_its_parent" classname="opencl::slice" time="0.000"/>
  <testcase name="opencl::slice::stays_in_range" classname="opencl::slice" time="0.000"/>
 </testsuite>
 <testsuite name="opencl::stream" tests="2" failures="0" errors="0" time="0.000" skipped="0" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::stream::has_a_handle" classname="opencl::stream" time="0.000"/>
  <testcase name="opencl::stream::borrowed_leaves_it_usable" classname="opencl::stream" time="0.000"/>
 </testsuite>
 <testsuite name="opencl::subbuffer" tests="68" failures="0" errors="0" time="1.170" skipped="3" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::subbuffer::read/plain" classname="opencl::subbuffer" time="0.012"/>
  <testcase name="opencl::subbuffer::read/alloc-host-ptr" classname="opencl::subbuffer" time="0.001"/>
  <testcase name="opencl::subbuffer::read/use-host-ptr" classname="opencl::subbuffer" time="0.001"/>
  <testcase name="opencl::subbuffer::read/use-svm" classname="opencl::subbuffer" time="0.001"/>
  <testcase name="opencl::subbuffer::write/plain" classname="opencl::subbuffer" time="0.038"/>
  <testcase name="opencl::subbuffer::write/alloc-host-ptr" classname="opencl::subbuffer" time="0.001"/>
  <testcase name="opencl::subbuffer::write/use-host-ptr" classname="opencl::subbuffer" time="0.001"/>
  <testcase name="opencl::subbuffer::write/use-svm" classname="opencl::subbuffer" time="0.001"/>
  <testcase name="opencl::subbuffer::copy/plain" classname="opencl::subbuffer" time="0.030"/>
  <testcase name="opencl::subbuffer::copy/alloc-host-ptr" classname="opencl::subbuffer" time="0.002"/>
  <testcase name="opencl::subbuffer::copy/use-host-ptr" classname="opencl::subbuffer" time="0.002"/>
  <testcase name="opencl::subbuffer::copy/use-svm" classname="opencl::subbuffer" time="0.001"/>
  <testcase name="opencl::subbuffer::fill/plain" classname="opencl::subbuffer" time="0.012"/>
  <testcase name="opencl::subbuffer::fill/alloc-host-ptr" classname="opencl::subbuffer" time="0.003"/>
  <testcase name="opencl::subbuffer::fill/use-host-ptr" classname="opencl::subbuffer" time="0.003"/>
  <testcase name="opencl::subbuffer::fill/use-svm" classname="opencl::subbuffer" time="0.003"/>
  <testcase name="opencl::subbuffer::read_rect/plain" classname="opencl::subbuffer" time="0.020"/>
  <testcase name="opencl::subbuffer::read_rect/alloc-host-ptr" classname="opencl::subbuffer" time="0.001"/>
  <testcase name="opencl::subbuffer::read_rect/use-host-ptr" classname="opencl::subbuffer" time="0.001"/>
  <testcase name="opencl::subbuffer::read_rect/use-svm" classname="opencl::subbuffer" time="0.001"/>
  <testcase name="opencl::subbuffer::write_rect/plain" classname="opencl::subbuffer" time="0.023"/>
  <testcase name="opencl::subbuffer::write_rect/alloc-host-ptr" classname="opencl::subbuffer" time="0.001"/>
  <testcase name="opencl::subbuffer::write_rect/use-host-ptr" classname="opencl::subbuffer" time="0.001"/>
  <testcase name="opencl::subbuffer::write_rect/use-svm" classname="opencl::subbuffer" time="0.001"/>
  <testcase name="opencl::subbuffer::copy_rect/plain" classname="opencl::subbuffer" time="0.074"/>
  <testcase name="opencl::subbuffer::copy_rect/alloc-host-ptr" classname="opencl::subbuffer" time="0.003"/>
  <testcase name="opencl::subbuffer::copy_rect/use-host-ptr" classname="opencl::subbuffer" time="0.003"/>
  <testcase name="opencl::subbuffer::copy_rect/use-svm" classname="opencl::subbuffer" time="0.003"/>
  <testcase name="opencl::subbuffer::kernel/plain" classname="opencl::subbuffer" time="0.041"/>
  <testcase name="opencl::subbuffer::kernel/alloc-host-ptr" classname="opencl::subbuffer" time="0.003"/>
  <testcase name="opencl::subbuffer::kernel/use-host-ptr" classname="opencl::subbuffer" time="0.005"/>
  <testcase name="opencl::subbuffer::kernel/use-svm" classname="opencl::subbuffer" time="0.007"/>
  <testcase name="opencl::subbuffer::map/plain" classname="opencl::subbuffer" time="0.018"/>
  <testcase name="opencl::subbuffer::map/alloc-host-ptr" classname="opencl::subbuffer" time="0.001"/>
  <testcase name="opencl::subbuffer::map/use-host-ptr" classname="opencl::subbuffer" time="0.001"/>
  <testcase name="opencl::subbuffer::map/use-svm" classname="opencl::subbuffer" time="0.002"/>
  <testcase name="opencl::subbuffer::views_agree/plain" classname="opencl::subbuffer" time="0.008"/>
  <testcase name="opencl::subbuffer::views_agree/alloc-host-ptr" classname="opencl::subbuffer" time="0.003"/>
  <testcase name="opencl::subbuffer::views_agree/use-host-ptr" classname="opencl::subbuffer" time="0.003"/>
  <testcase name="opencl::subbuffer::views_agree/use-svm" classname="opencl::subbuffer" time="0.009"/>
  <testcase name="opencl::subbuffer::read_only_part_stays_fresh" classname="opencl::subbuffer" time="0.001"/>
  <testcase name="opencl::subbuffer::may_reach_both_ends" classname="opencl::subbuffer" time="0.000"/>
  <testcase name="opencl::subbuffer::blocking_write_past_the_end" classname="opencl::subbuffer" time="0.001"/>
  <testcase name="opencl::subbuffer::migration_of_a_part" classname="opencl::subbuffer" time="0.002"/>
  <testcase name="opencl::subbuffer::migration_of_its_parent/plain" classname="opencl::subbuffer" time="0.001"/>
  <testcase name="opencl::subbuffer::migration_of_its_parent/use-host-ptr" classname="opencl::subbuffer" time="0.000"/>
  <testcase name="opencl::subbuffer::last_release_deletes_it" classname="opencl::subbuffer" time="0.049"/>
  <testcase name="opencl::subbuffer::released_while_busy" classname="opencl::subbuffer" time="0.572"/>
  <testcase name="opencl::subbuffer::rejects_region_past_the_end" classname="opencl::subbuffer" time="0.053"/>
  <testcase name="opencl::subbuffer::rejects_origin_past_the_end" classname="opencl::subbuffer" time="0.052"/>
  <testcase name="opencl::subbuffer::rejects_wrapping_region" classname="opencl::subbuffer" time="0.000">
   <skipped type="known" message="known deviation: clCreateSubBuffer does not check origin + size for overflow">known deviation: clCreateSubBuffer does not check origin + size for overflow
seen:   18446744073709551489 bytes at 128 of 16384: clCreateSubBuffer(buffer=0x556b4f0ff5e8, flags=0, create_type=4640, create_info={origin=128,size=18446744073709551489}, errcode_ret=0x7ffe83201d54) returned CL_SUCCESS; expected CL_INVALID_VALUE
rule:   clCreateSubBuffer answers CL_INVALID_VALUE when the region is out of bounds, though origin + size wraps round to 1. (clCreateSubBuffer, on the driver)
source: suites/opencl/subbuffer/errors.rs:81
calls:  clCreateBuffer(context=0x556b4d1f3208, flags=0, size=16384, host_ptr=NULL, errcode_ret=0x7ffe83201da4) -&gt; 0x556b4f0ff5e8
        clGetMemObjectInfo(memobj=0x556b4f0ff5e8, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7ffe83201e24, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x556b4f0ff5e8, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffe83201e24, size_ret=NULL) -&gt; ok
        host: misuse()
        clCreateSubBuffer(buffer=0x556b4f0ff5e8, flags=0, create_type=4640, create_info={origin=128,size=18446744073709551489}, errcode_ret=0x7ffe83201d54) -&gt; 0x556b4ec05e38
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::subbuffer::rejects_wrapping_region</skipped>
   <system-out>severity: minor
harm: accepted
</system-out>
  </testcase>
  <testcase name="opencl::subbuffer::rejects_size_zero" classname="opencl::subbuffer" time="0.052"/>
  <testcase name="opencl::subbuffer::rejects_misaligned_origin" classname="opencl::subbuffer" time="0.021"/>
  <testcase name="opencl::subbuffer::rejects_read_write_of_read_only" classname="opencl::subbuffer" time="0.002"/>
  <testcase name="opencl::subbuffer::rejects_write_only_of_read_only" classname="opencl::subbuffer" time="0.002"/>
  <testcase name="opencl::subbuffer::rejects_read_write_of_write_only" classname="opencl::subbuffer" time="0.002"/>
  <testcase name="opencl::subbuffer::rejects_read_only_of_write_only" classname="opencl::subbuffer" time="0.002"/>
  <testcase name="opencl::subbuffer::rejects_host_read_of_host_write_only" classname="opencl::subbuffer" time="0.002"/>
  <testcase name="opencl::subbuffer::rejects_host_write_of_host_read_only" classname="opencl::subbuffer" time="0.002"/>
  <testcase name="opencl::subbuffer::rejects_host_read_of_no_access" classname="opencl::subbuffer" time="0.002"/>
  <testcase name="opencl::subbuffer::rejects_host_write_of_no_access" classname="opencl::subbuffer" time="0.002"/>
  <testcase name="opencl::subbuffer::rejects_use_host_ptr" classname="opencl::subbuffer" time="0.000">
   <skipped type="known" message="known deviation: host-pointer flags on a sub-buffer give the wrong error">known deviation: host-pointer flags on a sub-buffer give the wrong error
seen:   1024 bytes at 0 of 16384: clCreateSubBuffer(buffer=0x556b4f103db8, flags=CL_MEM_USE_HOST_PTR, create_type=4640, create_info={origin=0,size=1024}, errcode_ret=0x7ffe83201db4) returned CL_INVALID_HOST_PTR (-37); expected CL_INVALID_VALUE
rule:   clCreateSubBuffer answers CL_INVALID_VALUE when the sub-buffer asks to live in the caller&apos;s memory, which only its parent may. (clCreateSubBuffer, on the driver)
source: suites/opencl/subbuffer/errors.rs:183
calls:  clCreateBuffer(context=0x556b4d1f3208, flags=0, size=16384, host_ptr=NULL, errcode_ret=0x7ffe83201e04) -&gt; 0x556b4f103db8
        clGetMemObjectInfo(memobj=0x556b4f103db8, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7ffe83201e84, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x556b4f103db8, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffe83201e84, size_ret=NULL) -&gt; ok
        host: misuse()
        clCreateSubBuffer(buffer=0x556b4f103db8, flags=CL_MEM_USE_HOST_PTR, create_type=4640, create_info={origin=0,size=1024}, errcode_ret=0x7ffe83201db4) -&gt; CL_INVALID_HOST_PTR
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::subbuffer::rejects_use_host_ptr</skipped>
   <system-out>severity: minor
harm: wrong-status
</system-out>
  </testcase>
  <testcase name="opencl::subbuffer::rejects_alloc_host_ptr" classname="opencl::subbuffer" time="0.002"/>
  <testcase name="opencl::subbuffer::rejects_copy_host_ptr" classname="opencl::subbuffer" time="0.000">
   <skipped type="known" message="known deviation: host-pointer flags on a sub-buffer give the wrong error">known deviation: host-pointer flags on a sub-buffer give the wrong error
seen:   1024 bytes at 0 of 16384: clCreateSubBuffer(buffer=0x556b4f103db8, flags=CL_MEM_COPY_HOST_PTR, create_type=4640, create_info={origin=0,size=1024}, errcode_ret=0x7ffe83201db4) returned CL_INVALID_HOST_PTR (-37); expected CL_INVALID_VALUE
rule:   clCreateSubBuffer answers CL_INVALID_VALUE when the sub-buffer asks to start as a copy of host memory, which only its parent may. (clCreateSubBuffer, on the driver)
source: suites/opencl/subbuffer/errors.rs:201
calls:  clCreateBuffer(context=0x556b4d1f3208, flags=0, size=16384, host_ptr=NULL, errcode_ret=0x7ffe83201e04) -&gt; 0x556b4f103db8
        clGetMemObjectInfo(memobj=0x556b4f103db8, name=CL_MEM_REFERENCE_COUNT, size=4, value=0x7ffe83201e84, size_ret=NULL) -&gt; ok
        clGetMemObjectInfo(memobj=0x556b4f103db8, name=CL_MEM_MAP_COUNT, size=4, value=0x7ffe83201e84, size_ret=NULL) -&gt; ok
        host: misuse()
        clCreateSubBuffer(buffer=0x556b4f103db8, flags=CL_MEM_COPY_HOST_PTR, create_type=4640, create_info={origin=0,size=1024}, errcode_ret=0x7ffe83201db4) -&gt; CL_INVALID_HOST_PTR
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::subbuffer::rejects_copy_host_ptr</skipped>
   <system-out>severity: minor
harm: wrong-status
</system-out>
  </testcase>
  <testcase name="opencl::subbuffer::rejects_null_parent" classname="opencl::subbuffer" time="0.000"/>
  <testcase name="opencl::subbuffer::rejects_unknown_create_type" classname="opencl::subbuffer" time="0.000"/>
  <testcase name="opencl::subbuffer::rejects_null_region" classname="opencl::subbuffer" time="0.000"/>
  <testcase name="opencl::subbuffer::rejects_sub_buffer_as_parent" classname="opencl::subbuffer" time="0.000"/>
 </testsuite>
 <testsuite name="opencl::svm" tests="11" failures="0" errors="0" time="0.239" skipped="0" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::svm::free_with_callback" classname="opencl::svm" time="0.011">
   <system-out>the callback gets the addresses in order: true
coarse blocks: 187 count
fine blocks: 182 count
system blocks: 179 count
</system-out>
  </testcase>
  <testcase name="opencl::svm::free_without_callback" classname="opencl::svm" time="0.002">
   <system-out>coarse blocks: 315 count
fine blocks: 277 count
</system-out>
  </testcase>
  <testcase name="opencl::svm::callback_waits_its_turn" classname="opencl::svm" time="0.060"/>
  <testcase name="opencl::svm::list_is_read_once" classname="opencl::svm" time="0.022"/>
  <testcase name="opencl::svm::callback_does_the_freeing" classname="opencl::svm" time="0.003"/>
  <testcase name="opencl::svm::free_waits_its_turn/svm-coarse" classname="opencl::svm" time="0.062"/>
  <testcase name="opencl::svm::free_waits_its_turn/svm-fine" classname="opencl::svm" time="0.067"/>
  <testcase name="opencl::svm::alignment/svm-coarse" classname="opencl::svm" time="0.001"/>
  <testcase name="opencl::svm::alignment/svm-fine" classname="opencl::svm" time="0.001"/>
  <testcase name="opencl::svm::map_shows_and_keeps_data/svm-coarse" classname="opencl::svm" time="0.008"/>
  <testcase name="opencl::svm::map_shows_and_keeps_data/svm-fine" classname="opencl::svm" time="0.002"/>
 </testsuite>
 <testsuite name="opencl::tensor" tests="3" failures="0" errors="0" time="0.000" skipped="0" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::tensor::device_sequence" classname="opencl::tensor" time="0.000"/>
  <testcase name="opencl::tensor::shapes" classname="opencl::tensor" time="0.000"/>
  <testcase name="opencl::tensor::shape_follows_size" classname="opencl::tensor" time="0.000"/>
 </testsuite>
 <testsuite name="opencl::threads" tests="10" failures="0" errors="0" time="3.302" skipped="3" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::threads::churn/device" classname="opencl::threads" time="0.163"/>
  <testcase name="opencl::threads::churn/pinned" classname="opencl::threads" time="0.098"/>
  <testcase name="opencl::threads::churn/registered" classname="opencl::threads" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks registered">unsupported: the device lacks registered</skipped>
  </testcase>
  <testcase name="opencl::threads::churn/managed" classname="opencl::threads" time="0.118"/>
  <testcase name="opencl::threads::churn/pool" classname="opencl::threads" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks pools">unsupported: the device lacks pools</skipped>
  </testcase>
  <testcase name="opencl::threads::churn/vmm" classname="opencl::threads" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::threads::churn/svm-coarse" classname="opencl::threads" time="0.206"/>
  <testcase name="opencl::threads::churn/svm-fine" classname="opencl::threads" time="0.079"/>
  <testcase name="opencl::threads::transfers" classname="opencl::threads" time="2.201"/>
  <testcase name="opencl::threads::unlike_calls_at_once" classname="opencl::threads" time="0.436"/>
 </testsuite>
 <testsuite name="opencl::unified_svm" tests="19" failures="0" errors="0" time="0.000" skipped="19" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::unified_svm::types_and_entry_points" classname="opencl::unified_svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks unified-svm">unsupported: the device lacks unified-svm</skipped>
  </testcase>
  <testcase name="opencl::unified_svm::every_type_works" classname="opencl::unified_svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks unified-svm">unsupported: the device lacks unified-svm</skipped>
  </testcase>
  <testcase name="opencl::unified_svm::unsupported_type" classname="opencl::unified_svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks unified-svm">unsupported: the device lacks unified-svm</skipped>
  </testcase>
  <testcase name="opencl::unified_svm::suggested_type" classname="opencl::unified_svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks unified-svm">unsupported: the device lacks unified-svm</skipped>
  </testcase>
  <testcase name="opencl::unified_svm::pointer_info" classname="opencl::unified_svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks unified-svm">unsupported: the device lacks unified-svm</skipped>
  </testcase>
  <testcase name="opencl::unified_svm::free_with_callback" classname="opencl::unified_svm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks unified-svm">unsupported: the device lacks unified-svm</skipped>
  </testcase>
  <testcase name="opencl::unified_svm::free_without_callback" classname="opencl::unified_svm" time="0.000">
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
 <testsuite name="opencl::usm" tests="37" failures="0" errors="0" time="0.103" skipped="2" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::usm::blocking_free_waits" classname="opencl::usm" time="0.017"/>
  <testcase name="opencl::usm::blocking_free_waits/host" classname="opencl::usm" time="0.017"/>
  <testcase name="opencl::usm::blocking_free_waits/shared" classname="opencl::usm" time="0.058"/>
  <testcase name="opencl::usm::SharedMemAllocINTEL/placement_hints" classname="opencl::usm" time="0.000">
   <skipped type="known" message="known deviation: the placement hints of a shared USM block are refused">known deviation: the placement hints of a shared USM block are refused
seen:   clSharedMemAllocINTEL(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0x7fffe577bd60, size=4096, alignment=0, errcode_ret=0x7fffe577bb84) returned CL_INVALID_PROPERTY (-64)
rule:   A shared allocation accepts the hint to start on the device, or on the host, and reports it among its flags. (clSharedMemAllocINTEL, on the driver)
source: suites/opencl/usm/allocation.rs:55
calls:  clSharedMemAllocINTEL(context=0x5582eac365f8, device=0x5582eabac7a8, properties=0x7fffe577bd60, size=4096, alignment=0, errcode_ret=0x7fffe577bb84) -&gt; CL_INVALID_PROPERTY
repeat: OCL_ICD_VENDORS=~/.cache/memcts-drivers/intel/etc/OpenCL/vendors/intel-ocl-cpu.icd memcts --profile intel-cpu.toml --seed 1 --strict --exact opencl::usm::SharedMemAllocINTEL/placement_hints</skipped>
   <system-out>severity: major
harm: refused
</system-out>
  </testcase>
  <testcase name="opencl::usm::HostMemAllocINTEL/write_combined_holds_data" classname="opencl::usm" time="0.000"/>
  <testcase name="opencl::usm::DeviceMemAllocINTEL/write_combined_holds_data" classname="opencl::usm" time="0.000"/>
  <testcase name="opencl::usm::SharedMemAllocINTEL/write_combined_holds_data" classname="opencl::usm" time="0.000"/>
  <testcase name="opencl::usm::HostMemAllocINTEL/describes_itself" classname="opencl::usm" time="0.006"/>
  <testcase name="opencl::usm::DeviceMemAllocINTEL/describes_itself" classname="opencl::usm" time="0.002"/>
  <testcase name="opencl::usm::SharedMemAllocINTEL/describes_itself" classname="opencl::usm" time="0.002"/>
  <testcase name="opencl::usm::other_memory_is_unknown/pageable" classname="opencl::usm" time="0.000"/>
  <testcase name="opencl::usm::other_memory_is_unknown/svm-coarse" classname="opencl::usm" time="0.000"/>
  <testcase name="opencl::usm::other_memory_is_unknown/svm-fine" classname="opencl::usm" time="0.000"/>
  <testcase name="opencl::usm::advice_keeps_data" classname="opencl::usm" time="0.000">
   <skipped type="unsupported" message="unsupported: clEnqueueMemAdviseINTEL(queue=0x5582eab1f7b8, ptr=0x5582ec638080, size=4096, advice=0, num_events=0, wait_list=NULL, event=NULL) returned CL_INVALID_VALUE (-30)">unsupported: clEnqueueMemAdviseINTEL(queue=0x5582eab1f7b8, ptr=0x5582ec638080, size=4096, advice=0, num_events=0, wait_list=NULL, event=NULL) returned CL_INVALID_VALUE (-30)</skipped>
  </testcase>
  <testcase name="opencl::usm::HostMemAllocINTEL/size_zero" classname="opencl::usm" time="0.000"/>
  <testcase name="opencl::usm::HostMemAllocINTEL/size_above_the_maximum" classname="opencl::usm" time="0.000"/>
  <testcase name="opencl::usm::HostMemAllocINTEL/alignment_not_a_power_of_two" classname="opencl::usm" time="0.000"/>
  <testcase name="opencl::usm::HostMemAllocINTEL/unknown_property" classname="opencl::usm" time="0.000"/>
  <testcase name="opencl::usm::HostMemAllocINTEL/repeated_property" classname="opencl::usm" time="0.000"/>
  <testcase name="opencl::usm::HostMemAllocINTEL/both_placements" classname="opencl::usm" time="0.000"/>
  <testcase name="opencl::usm::DeviceMemAllocINTEL/size_zero" classname="opencl::usm" time="0.000"/>
  <testcase name="opencl::usm::DeviceMemAllocINTEL/size_above_the_maximum" classname="opencl::usm" time="0.000"/>
  <testcase name="opencl::usm::DeviceMemAllocINTEL/alignment_not_a_power_of_two" classname="opencl::usm" time="0.000"/>
  <testcase name="opencl::usm::DeviceMemAllocINTEL/unknown_property" classname="opencl::usm" time="0.000"/>
  <testcase name="opencl::usm::DeviceMemAllocINTEL/repeated_property" classname="opencl::usm" time="0.000"/>
  <testcase name="opencl::usm::DeviceMemAllocINTEL/both_placements" classname="opencl::usm" time="0.000"/>
  <testcase name="opencl::usm::SharedMemAllocINTEL/size_zero" classname="opencl::usm" time="0.000"/>
  <testcase name="opencl::usm::SharedMemAllocINTEL/size_above_the_maximum" classname="opencl::usm" time="0.000"/>
  <testcase name="opencl::usm::SharedMemAllocINTEL/alignment_not_a_power_of_two" classname="opencl::usm" time="0.000"/>
  <testcase name="opencl::usm::SharedMemAllocINTEL/unknown_property" classname="opencl::usm" time="0.000"/>
  <testcase name="opencl::usm::SharedMemAllocINTEL/repeated_property" classname="opencl::usm" time="0.000"/>
  <testcase name="opencl::usm::SharedMemAllocINTEL/both_placements" classname="opencl::usm" time="0.000"/>
  <testcase name="opencl::usm::MemFreeINTEL/interior_address" classname="opencl::usm" time="0.000"/>
  <testcase name="opencl::usm::GetMemAllocInfoINTEL/unknown_query" classname="opencl::usm" time="0.000"/>
  <testcase name="opencl::usm::GetMemAllocInfoINTEL/too_little_room" classname="opencl::usm" time="0.000"/>
  <testcase name="opencl::usm::EnqueueMemcpyINTEL/overlap" classname="opencl::usm" time="0.000"/>
  <testcase name="opencl::usm::EnqueueMemFillINTEL/size_no_multiple_of_the_pattern" classname="opencl::usm" time="0.000"/>
 </testsuite>
 <testsuite name="opencl::vmm" tests="28" failures="0" errors="0" time="0.000" skipped="28" timestamp="2027-01-02T05:16:02Z" hostname="vm">
  <properties>
   <property name="seed" value="1"/>
   <property name="tier" value="default"/>
   <property name="device" value="AMD EPYC"/>
   <property name="driver" value="2026.22.10.0.01_160000"/>
   <property name="library" value="~/.cache/memcts-drivers/intel/lib/intel-ocl-cpu/libintelocl.so.2026.22.10.0"/>
   <property name="note" value="This is a CPU device: no GPU was tested."/>
  </properties>
  <testcase name="opencl::vmm::granularity_and_alignment" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::vmm::addresses_reused" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::vmm::addresses_reused_by_threads" classname="opencl::vmm" time="0.000">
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
  <testcase name="opencl::vmm::ranges_grow_in_turn/unequal-chunks" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::vmm::access_over_runs" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::vmm::copies_over_runs" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::vmm::fills_over_runs" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::vmm::unmap_over_runs" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::vmm::reservation_takes_no_ram" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::vmm::ladder/16MiB" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::vmm::ladder/32MiB" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::vmm::ladder/64MiB" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::vmm::ladder/128MiB" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::vmm::ladder/256MiB" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::vmm::ladder_single_mapping/16MiB" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::vmm::ladder_single_mapping/32MiB" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::vmm::ladder_single_mapping/64MiB" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::vmm::ladder_single_mapping/128MiB" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
  <testcase name="opencl::vmm::ladder_single_mapping/256MiB" classname="opencl::vmm" time="0.000">
   <skipped type="unsupported" message="unsupported: the device lacks vmm">unsupported: the device lacks vmm</skipped>
  </testcase>
 </testsuite>
</testsuites>
