//! One description of memory, for every API.
//!
//! [`Tracked`] memory is a block of any [`MemoryKind`] together with its shadow: the host's record of what each byte
//! should be. Each operation of a [`Queue`] updates both, so a case says what it does once, and then checks.
//!
//! The shadow is updated first, so a range that lies outside the memory panics there and never reaches the driver. No
//! reference into the memory is ever made, and dropping it waits for the device.

mod alternative;
mod blocks;
mod boxes;
mod copy_call;
pub mod images;
mod kernels;
mod kind;
mod memory;
mod queue;
mod sparse;
mod transfers;

use std::ops::{Bound, Range, RangeBounds};
use std::sync::Arc;

pub use alternative::{Alternative, Job};
pub use boxes::{BoxCopy, Rows};
pub use copy_call::{CopyCall, DEVICE_PITCH_UNIT};
pub use kind::MemoryKind;
use memcts::case::{Check, Context};
use memcts::driver::Pattern;
use memcts::verify::Shadow;
use memory::Margins;
pub use memory::{Memory, Place, protect};
pub use queue::{Direction, Queue, Submission};
pub use sparse::Sparse;

/// A range of memory, and what it should hold.
pub struct Tracked<'a> {
    memory: Arc<Memory<'a>>,
    /// Where the range starts in the memory.
    start: usize,
    len: usize,
    /// It also covers a sub-buffer's margins in its parent, which nothing may change.
    shadow: Shadow,
    margins: Margins,
}

/// Tracked memory and queues, for a case's context.
pub trait Tracking<'a> {
    /// New memory full of fresh data.
    fn tracked(&self, kind: MemoryKind, len: usize) -> Check<Tracked<'a>>;
    /// The same in pageable memory that ends at an inaccessible page, so that a driver which reads past it crashes.
    fn fenced(&self, len: usize) -> Check<Tracked<'a>>;
    /// The same in pageable memory that can only be read. Whatever writes to it crashes.
    fn read_only(&self, len: usize) -> Check<Tracked<'a>>;
    /// A new queue.
    fn queue(&self) -> Check<Queue<'a>>;
}

impl<'a> Tracking<'a> for Context<'a> {
    fn tracked(&self, kind: MemoryKind, len: usize) -> Check<Tracked<'a>> {
        let (MemoryKind::Buffer(storage) | MemoryKind::SubBuffer(storage)) = kind else {
            return Tracked::window(&Memory::allocate(self, kind, len)?, .., self.pattern());
        };
        let (memory, shadow) = Memory::filled_buffer(self, kind, storage, len)?;
        Ok(Tracked {
            margins: memory.margins(),
            memory,
            start: 0,
            len,
            shadow,
        })
    }

    fn fenced(&self, len: usize) -> Check<Tracked<'a>> {
        let memory = Memory::fenced(self, len)?;
        Tracked::window(&memory, memory.len() - len.., self.pattern())
    }

    fn read_only(&self, len: usize) -> Check<Tracked<'a>> {
        let tracked = self.tracked(MemoryKind::PAGEABLE, len)?;
        // SAFETY: a pageable block is a mapping of its own, and a case uses this one only as a source.
        unsafe { memory::protect(tracked.as_span().address(), len, libc::PROT_READ) }?;
        Ok(tracked)
    }

    fn queue(&self) -> Check<Queue<'a>> {
        Ok(Queue::on(self.device(), self.stream()?))
    }
}

fn within(range: impl RangeBounds<usize>, len: usize) -> Range<usize> {
    let start = match range.start_bound() {
        Bound::Included(&start) => start,
        Bound::Excluded(&before) => before + 1,
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(&last) => last + 1,
        Bound::Excluded(&end) => end,
        Bound::Unbounded => len,
    };
    assert!(start <= end && end <= len, "{start}..{end} lies outside {len} bytes");
    start..end
}

impl<'a> Tracked<'a> {
    /// Fills a range of `memory` with `pattern`, and tracks only that. Windows of one block must not overlap.
    pub fn window(memory: &Arc<Memory<'a>>, range: impl RangeBounds<usize>, pattern: Pattern) -> Check<Self> {
        let range = within(range, memory.len());
        let is_whole = range.len() == memory.len();
        let margins = if is_whole { memory.margins() } else { Margins::NONE };
        let shadow = Shadow::new(pattern, 0);
        let mut tracked = Self {
            memory: memory.clone(),
            start: range.start,
            len: range.len(),
            shadow,
            margins,
        };
        tracked.poison(pattern)?;
        Ok(tracked)
    }

    pub fn memory(&self) -> &Arc<Memory<'a>> {
        &self.memory
    }

    /// Stops tracking.
    pub fn into_memory(self) -> Arc<Memory<'a>> {
        self.memory
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// How the driver names the byte at `offset`.
    pub fn place(&self, offset: usize) -> Place {
        self.memory.place(self.start + offset)
    }

    /// The first offset whose address is a multiple of `alignment`. A buffer has no address, and gives 0.
    pub fn first_aligned(&self, alignment: usize) -> usize {
        match self.place(0) {
            Place::Address(address) => address.0.next_multiple_of(alignment) - address.0,
            Place::Buffer(..) => 0,
        }
    }

    /// What a range should hold once the work that has been queued is complete.
    pub fn expected(&self, range: impl RangeBounds<usize>) -> &[u8] {
        let range = within(range, self.len);
        self.shadow.at(self.margins.before + range.start, range.len())
    }

    /// Records a write that the case has made by calls of its own.
    pub fn expect(&mut self, offset: usize, bytes: &[u8]) {
        let range = within(offset..offset + bytes.len(), self.len);
        self.shadow.write(self.margins.before + range.start, bytes);
    }

    /// Records a copy of a range to `offset` in the same memory.
    pub fn expect_copy(&mut self, offset: usize, range: Range<usize>) {
        let moved = self.expected(range).to_vec();
        self.expect(offset, &moved);
    }

    /// Replaces all of the data, and waits. Queued work on it must be complete.
    pub fn poison(&mut self, pattern: Pattern) -> Check {
        let len = self.margins.around(self.len);
        self.shadow = Shadow::new(pattern, len);
        self.memory
            .write_with_margins(self.start, self.margins, &pattern.bytes(len))
    }

    /// Writes from the host, and waits. Queued work on that range must be complete.
    pub fn write(&mut self, offset: usize, bytes: &[u8]) -> Check {
        self.expect(offset, bytes);
        self.memory
            .write_with_margins(self.start + offset, Margins::NONE, bytes)
    }

    /// Compares every byte with the shadow, so that each byte outside an operation guards against a stray write.
    pub fn check(&self) -> Check {
        Ok(self.shadow.compare(&self.read_with_margins()?)?)
    }

    /// Like [`check`](Self::check), but reports each wrong byte only once, so that a later subcase is judged alone.
    pub fn check_changes(&mut self) -> Check {
        let actual = self.read_with_margins()?;
        let result = self.shadow.compare(&actual);
        if result.is_err() {
            self.shadow.write(0, &actual);
        }
        Ok(result?)
    }

    fn read_with_margins(&self) -> Check<Vec<u8>> {
        let len = self.margins.around(self.len);
        self.memory.read_with_margins(self.start, self.margins, len)
    }
}
