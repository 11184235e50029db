//! A block of any kind, with no record of its contents.

use std::sync::Arc;

use memcts::case::{Block, Check, Context, Source, Stop};
use memcts::driver::Address;
use memcts::driver::opencl::sys::cl_mem;
use memcts::driver::system::page_size;
use memcts::verify::Shadow;

use super::MemoryKind;
use crate::calls::recording;
use crate::suites::support::opencl::objects::{Cl, Filled, HostMemory, Mem, Storage};

/// A sub-buffer starts so many alignments into its parent, which has so many bytes after it.
const ALIGNMENTS_BEFORE: usize = 3;
const BYTES_AFTER: usize = 999;

/// How the driver names a byte.
#[derive(Debug, Clone, Copy)]
pub enum Place {
    Address(Address),
    /// A buffer, and an offset into it.
    Buffer(cl_mem, usize),
}

/// The bytes around a sub-buffer in its parent.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Margins {
    pub before: usize,
    pub after: usize,
}

impl Margins {
    pub const NONE: Self = Self { before: 0, after: 0 };

    fn of(kind: MemoryKind, cl: Cl) -> Self {
        match kind {
            MemoryKind::SubBuffer(_) => Self {
                before: ALIGNMENTS_BEFORE * cl.limits().base_alignment,
                after: BYTES_AFTER,
            },
            _ => Self::NONE,
        }
    }

    /// The length of `len` bytes together with the margins.
    pub fn around(self, len: usize) -> usize {
        self.before + len + self.after
    }
}

/// # Safety
/// The pages are the caller's, and the host makes no use of them that `protection` forbids.
pub unsafe fn protect(pages: Address, len: usize, protection: i32) -> Check {
    // SAFETY: passed on to the caller.
    if unsafe { libc::mprotect(pages.as_ptr(), len, protection) } != 0 {
        let error = std::io::Error::last_os_error();
        return Err(Stop::NotRun(format!("cannot protect host memory: {error}")));
    }
    recording::protected(pages.0, len, protection);
    Ok(())
}

pub struct Memory<'a> {
    len: usize,
    margins: Margins,
    backing: Backing<'a>,
}

enum Backing<'a> {
    Addressed(Block),
    /// The fields drop in order: the part, the whole, and then the host memory that they may use.
    Buffer {
        part: Option<Mem<'a>>,
        whole: Mem<'a>,
        _host: Option<HostMemory>,
    },
}

impl<'a> Memory<'a> {
    /// Allocates without touching it, so its contents are unspecified.
    pub fn allocate(cx: &Context<'a>, kind: MemoryKind, len: usize) -> Check<Arc<Self>> {
        match kind {
            MemoryKind::Native | MemoryKind::Addressed(_) | MemoryKind::Variant(_) => {
                Ok(Self::of_block(kind.block(cx, len)?))
            }
            MemoryKind::Buffer(storage) | MemoryKind::SubBuffer(storage) => {
                cx.afford_device(len)?;
                let cl = Cl::of(cx)?;
                let margins = Margins::of(kind, cl);
                let (whole, host) = cl.buffer_in(storage, margins.around(len))?;
                Self::of_buffer(whole, host, margins, len)
            }
        }
    }

    /// A buffer or sub-buffer full of fresh data, and the record of that with its margins.
    ///
    /// One that is made from the host's memory has its data from there, so that no command has touched it yet.
    pub(super) fn filled_buffer(
        cx: &Context<'a>,
        kind: MemoryKind,
        storage: Storage,
        len: usize,
    ) -> Check<(Arc<Self>, Shadow)> {
        cx.afford_device(len)?;
        let cl = Cl::of(cx)?;
        let margins = Margins::of(kind, cl);
        let filled = Filled::new(cx, &cl.default_queue(), storage, margins.around(len))?;
        let memory = Self::of_buffer(filled.mem, filled.host, margins, len)?;
        Ok((memory, filled.shadow))
    }

    /// At least `len` bytes of pageable memory, which end at an inaccessible page.
    pub(super) fn fenced(cx: &Context<'a>, len: usize) -> Check<Arc<Self>> {
        let len = len.next_multiple_of(page_size());
        let block = cx.allocate(Source::Pageable, len + page_size())?;
        // SAFETY: this is the last page of the block's own mapping, and lies past the length that is given out.
        unsafe { protect(block.address() + len, page_size(), libc::PROT_NONE) }?;
        Ok(Arc::new(Self {
            len,
            margins: Margins::NONE,
            backing: Backing::Addressed(block),
        }))
    }

    pub fn of_block(block: Block) -> Arc<Self> {
        Arc::new(Self {
            len: block.size(),
            margins: Margins::NONE,
            backing: Backing::Addressed(block),
        })
    }

    fn of_buffer(whole: Mem<'a>, host: Option<HostMemory>, margins: Margins, len: usize) -> Check<Arc<Self>> {
        let mut backing = Backing::Buffer {
            part: None,
            whole,
            _host: host,
        };
        // Made last, so that a refusal drops the buffer before its host memory.
        if let Backing::Buffer { part, whole, .. } = &mut backing
            && margins != Margins::NONE
        {
            *part = Some(whole.sub(0, margins.before, len)?);
        }
        Ok(Arc::new(Self { len, margins, backing }))
    }

    /// For a buffer that the case has created, and that uses no host memory.
    pub fn of_plain_buffer(buffer: Mem<'a>) -> Check<Arc<Self>> {
        let len = buffer.size;
        Self::of_buffer(buffer, None, Margins::NONE, len)
    }

    /// Gives up the block, for the case to free in a way of its own. A buffer has none, and is released at once.
    pub fn into_block(self: Arc<Self>) -> Option<Block> {
        let memory = Arc::into_inner(self).expect("the memory is still tracked");
        match memory.backing {
            Backing::Addressed(block) => Some(block),
            Backing::Buffer { .. } => None,
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The block, if it has an address.
    pub fn block(&self) -> Option<&Block> {
        match &self.backing {
            Backing::Addressed(block) => Some(block),
            Backing::Buffer { .. } => None,
        }
    }

    /// The buffer or sub-buffer, if it is one.
    pub fn buffer(&self) -> Option<&Mem<'a>> {
        match &self.backing {
            Backing::Addressed(_) => None,
            Backing::Buffer { part, whole, .. } => Some(part.as_ref().unwrap_or(whole)),
        }
    }

    pub fn place(&self, offset: usize) -> Place {
        match &self.backing {
            Backing::Addressed(block) => Place::Address(block.address() + offset),
            Backing::Buffer { part, whole, .. } => Place::Buffer(part.as_ref().unwrap_or(whole).raw(), offset),
        }
    }

    pub(super) fn margins(&self) -> Margins {
        self.margins
    }

    /// Writes from the first margin before `offset` on, and waits. A sub-buffer is written through its parent.
    pub(super) fn write_with_margins(&self, offset: usize, margins: Margins, bytes: &[u8]) -> Check {
        let start = self.margins.before + offset - margins.before;
        match &self.backing {
            Backing::Addressed(block) => Ok(block.shared_at(start, bytes.len()).write(bytes)?),
            Backing::Buffer { whole, .. } => whole.cl.default_queue().write(whole, start, bytes),
        }
    }

    /// Reads in the same way.
    pub(super) fn read_with_margins(&self, offset: usize, margins: Margins, len: usize) -> Check<Vec<u8>> {
        let start = self.margins.before + offset - margins.before;
        match &self.backing {
            Backing::Addressed(block) => Ok(block.shared_at(start, len).read()?),
            Backing::Buffer { whole, .. } => whole.cl.default_queue().read(whole, start, len),
        }
    }
}
