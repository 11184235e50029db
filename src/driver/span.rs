//! A borrowed range of memory of any kind, with checked transfers.

use super::stream::same_backend;
use super::*;
use crate::calls::{Fixture, host, recording};
use crate::{Error, Result};

/// A range that transfers may read and write, borrowed from whatever owns it.
///
/// Transfers take `Some(stream)` for the API's queued form and `None` for its blocking form.
///
/// It checks bounds and access, but copies of it can race, as raw pointers can. That suits a case which watches memory
/// while the driver works on it. Other programs want [`SpanMut`].
#[derive(Debug, Clone, Copy)]
pub struct Span<'a> {
    device: &'a Device,
    address: Address,
    len: usize,
    on_host: bool,
    for_kernels: Option<Address>,
    is_read_only: bool,
}

impl<'a> Span<'a> {
    /// Device memory: open to transfers and kernels, not to the host.
    ///
    /// # Safety
    /// The range stays allocated for `'a` and until all work queued on it is complete, and no
    /// Rust reference points into it. No write through the span or its copies races with another use,
    /// and no byte is read before it is initialised.
    pub unsafe fn on_device(device: &'a Device, address: Address, len: usize) -> Self {
        Self {
            device,
            address,
            len,
            on_host: false,
            for_kernels: Some(address),
            is_read_only: false,
        }
    }

    /// Memory that the host can touch, and that kernels see at `for_kernels`, if at all.
    ///
    /// # Safety
    /// As for [`on_device`](Self::on_device), and `for_kernels` reaches the same memory.
    pub unsafe fn on_host(device: &'a Device, address: Address, len: usize, for_kernels: Option<Address>) -> Self {
        Self {
            device,
            address,
            len,
            on_host: true,
            for_kernels,
            is_read_only: false,
        }
    }

    /// The same range, on which every write is refused.
    pub(crate) fn read_only(self) -> Self {
        Self {
            is_read_only: true,
            ..self
        }
    }

    /// The device whose driver moves it.
    pub fn device(self) -> &'a Device {
        self.device
    }

    /// The first address.
    pub fn address(self) -> Address {
        self.address
    }

    /// The length in bytes.
    pub fn len(self) -> usize {
        self.len
    }

    /// Whether the length is 0.
    pub fn is_empty(self) -> bool {
        self.len == 0
    }

    /// Whether the host can touch it directly.
    pub fn is_on_host(self) -> bool {
        self.on_host
    }

    /// The address under which kernels and fills reach it, if they do.
    pub fn for_kernels(self) -> Option<Address> {
        self.for_kernels
    }

    /// A part of the range.
    ///
    /// # Panics
    /// If the part is not inside it.
    pub fn at(self, offset: usize, len: usize) -> Self {
        assert!(
            offset <= self.len && len <= self.len - offset,
            "{offset}+{len} exceeds {}",
            self.len
        );
        let for_kernels = self.for_kernels.map(|address| address + offset);
        Self {
            address: self.address + offset,
            len,
            for_kernels,
            ..self
        }
    }

    fn check_writable(self) -> Result<()> {
        if self.is_read_only {
            return Err(Error::InvalidArgument(format!(
                "the memory at {} is read-only",
                self.address
            )));
        }
        Ok(())
    }

    fn check_box(self, layout: Layout, extent: [usize; 3]) -> Result<()> {
        if layout.end(extent) > self.len {
            return Err(Error::OutOfRange(format!(
                "a box of {extent:?} at {layout:?} in {} bytes",
                self.len
            )));
        }
        Ok(())
    }

    /// Readies it for work on `user`, which its owner will then wait for before it frees the memory.
    fn use_on(self, user: &Device) -> Result<()> {
        same_backend(self.device, user)?;
        self.device.note_user(user);
        Ok(())
    }

    /// Readies it for work on `stream`, and gives the handle for the call.
    fn handle(self, stream: Option<&Stream>) -> Result<Option<StreamHandle>> {
        let Some(stream) = stream else { return Ok(None) };
        self.use_on(stream.device())?;
        Ok(Some(stream.handle()))
    }

    /// Readies both ends of a copy, and gives the handle for the call.
    fn prepare_copy(self, from: Span<'_>, stream: Option<&Stream>) -> Result<Option<StreamHandle>> {
        self.check_writable()?;
        from.use_on(self.device)?;
        from.handle(stream)?;
        self.handle(stream)
    }

    pub(crate) fn device_side(self) -> Result<Address> {
        self.for_kernels
            .ok_or_else(|| Error::InvalidArgument("the device cannot reach pageable memory".into()))
    }

    /// Copies all of `from`, which is as long as this span and does not overlap it.
    pub fn copy_from(self, from: Span<'_>, stream: Option<&Stream>) -> Result<()> {
        self.copy_by(Route::Inferred, from, stream)
    }

    /// The entry point that names the direction of a copy from `from`.
    pub fn route_from(self, from: Span<'_>) -> Route {
        match (from.on_host, self.on_host) {
            (true, true) => Route::Inferred,
            (true, false) => Route::ToDevice,
            (false, true) => Route::ToHost,
            (false, false) => Route::OnDevice,
        }
    }

    /// Like [`copy_from`](Self::copy_from), by the entry point that names the direction.
    pub fn copy_directed(self, from: Span<'_>, stream: Option<&Stream>) -> Result<()> {
        self.copy_by(self.route_from(from), from, stream)
    }

    fn copy_by(self, route: Route, from: Span<'_>, stream: Option<&Stream>) -> Result<()> {
        let stream = self.prepare_copy(from, stream)?;
        if self.len != from.len || self.address.0.abs_diff(from.address.0) < self.len {
            return Err(Error::InvalidArgument(
                "a copy needs two separate ranges of one length".into(),
            ));
        }
        // SAFETY: both ranges outlive the work by the contract of `Span`.
        unsafe {
            self.device
                .transfers()?
                .copy(self.address, from.address, self.len, route, stream)
        }
    }

    /// Repeats `value` over the span with the driver's fill.
    pub fn fill(self, value: &[u8], stream: Option<&Stream>) -> Result<()> {
        self.check_writable()?;
        // SAFETY: the range outlives the work by the contract of `Span`.
        unsafe {
            self.device
                .transfers()?
                .fill(self.device_side()?, value, self.len, self.handle(stream)?)
        }
    }

    /// Copies a box of `extent` bytes, rows and slices out of another allocation.
    pub fn copy_box(
        self,
        layout: Layout,
        from: (Span<'_>, Layout),
        extent: [usize; 3],
        stream: Option<&Stream>,
    ) -> Result<()> {
        let (source, source_layout) = from;
        let stream = self.prepare_copy(source, stream)?;
        self.check_box(layout, extent)?;
        source.check_box(source_layout, extent)?;
        if extent.contains(&0) {
            return Ok(());
        }
        let to = (self.address, layout);
        let from = (source.address, source_layout);
        // SAFETY: the boxes lie inside the spans, which outlive the work.
        unsafe { self.device.pitched()?.copy_box(to, from, extent, stream) }
    }

    /// Repeats `value` over `extent[0]` bytes of each of `extent[1]` rows.
    pub fn fill_rows(self, pitch: usize, value: &[u8], extent: [usize; 2], stream: Option<&Stream>) -> Result<()> {
        let [width, rows] = extent;
        let origin = [0; 3];
        self.check_writable()?;
        self.check_box(Layout { origin, pitch, rows }, [width, rows, 1])?;
        if extent.contains(&0) {
            return Ok(());
        }
        let to = self.device_side()?;
        // SAFETY: the rows lie inside the span, which outlives the work.
        unsafe {
            self.device
                .pitched()?
                .fill_rows(to, pitch, value, extent, self.handle(stream)?)
        }
    }

    /// Queues a kernel that writes `pattern`.
    pub fn write_by_kernel(self, pattern: Pattern, stream: &Stream) -> Result<()> {
        self.check_writable()?;
        self.use_on(stream.device())?;
        let kernels = stream.device().driver().kernels()?;
        // SAFETY: the range outlives the work by the contract of `Span`.
        unsafe { kernels.write_pattern(self.device_side()?, self.len, pattern, stream.handle()) }
    }

    /// Compares with `pattern` by a kernel in stream order, and waits for the answer.
    pub fn scan_by_kernel(self, pattern: Pattern, stream: &Stream) -> Result<Scan> {
        same_backend(self.device, stream.device())?;
        let kernels = stream.device().driver().kernels()?;
        // SAFETY: the range outlives the work by the contract of `Span`.
        unsafe { kernels.scan_pattern(self.device_side()?, self.len, pattern, stream.handle()) }
    }

    /// The contents: directly if the host can touch them, and else by a blocking copy.
    pub fn read(self) -> Result<Vec<u8>> {
        // Not zero, so that a copy which never happened cannot look like cleared memory.
        let mut contents = vec![0xA7; self.len];
        self.read_into(&mut contents)?;
        Ok(contents)
    }

    /// Like [`read`](Self::read), for the first `contents.len()` bytes.
    pub fn read_into(self, contents: &mut [u8]) -> Result<()> {
        let from = self.at(0, contents.len());
        let _fixture = Fixture::begin();
        if self.on_host || contents.is_empty() {
            host::read(from.address.0, from.len);
            // SAFETY: the range is valid host memory that no reference points into.
            unsafe {
                contents
                    .as_mut_ptr()
                    .copy_from_nonoverlapping(from.address.as_ptr(), from.len)
            };
            recording::copied(contents, from.address.0);
            return Ok(());
        }
        let _lent = recording::lend(contents);
        let to = Address::of(contents.as_mut_ptr());
        // SAFETY: a blocking copy to the host is complete when it returns.
        unsafe {
            self.device
                .transfers()?
                .copy(to, from.address, from.len, Route::ToHost, None)
        }
    }

    /// Writes `contents` at the start, and returns once every stream can see them.
    pub fn write(self, contents: &[u8]) -> Result<()> {
        self.check_writable()?;
        let to = self.at(0, contents.len());
        let _fixture = Fixture::begin();
        if self.on_host || contents.is_empty() {
            host::write(to.address.0, to.len);
            // SAFETY: the range is valid host memory that no reference points into.
            unsafe {
                to.address
                    .as_ptr::<u8>()
                    .copy_from_nonoverlapping(contents.as_ptr(), to.len)
            };
            recording::wrote(to.address.0, contents);
            return Ok(());
        }
        let _lent = recording::lend(contents);
        let from = Address::of(contents.as_ptr());
        // SAFETY: a blocking copy has finished with its source when it returns.
        unsafe {
            self.device
                .transfers()?
                .copy(to.address, from, to.len, Route::ToDevice, None)
        }?;
        // CUDA may return while the bytes are still in its staging buffer.
        Stream::default_of(self.device).synchronize()
    }

    /// Lets the host work on the bytes where they are, which spares a copy.
    ///
    /// # Safety
    /// Nothing else uses the range meanwhile.
    pub(crate) unsafe fn visit<T>(self, visit: impl FnOnce(&mut [u8]) -> T) -> T {
        assert!(self.on_host && !self.is_read_only, "the host cannot write {self:?}");
        // SAFETY: the range is valid host memory, and the caller has it alone.
        let bytes = unsafe { std::slice::from_raw_parts_mut(self.address.as_ptr(), self.len) };
        recording::visit(bytes, visit)
    }

    /// Maps SVM for the host, runs `visit` on the mapped span, and unmaps it in stream order.
    pub fn while_mapped<T>(self, stream: &Stream, visit: impl FnOnce(Span<'_>) -> T) -> Result<T> {
        self.check_writable()?;
        self.use_on(stream.device())?;
        let svm = self.device.svm()?;
        // SAFETY: the range is live, and the host touches it only between the two calls.
        unsafe {
            svm.svm_map(self.address, self.len, stream.handle())?;
            let result = visit(Span { on_host: true, ..self });
            svm.svm_unmap(self.address, stream.handle())?;
            Ok(result)
        }
    }
}
