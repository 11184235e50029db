//! The words that `avoid` can name an operation by.

use super::state::Model;
use super::storage::Mode;
use crate::case::variants::Variant;
use crate::explore::memory::Memory;
use crate::explore::op::{Fill, LinearCopy, Op, QueuedAllocation, STREAMS, word_for};
use crate::explore::place::{Id, Place, Range};

/// A length that does not fit in 32 bits.
const LONG: usize = 4 << 30;
/// An offset that does not fit in a signed 32 bits.
const FAR: usize = 2 << 30;

impl Model<'_> {
    /// The words of an operation, were it the next.
    pub fn words(&self, op: &Op) -> Vec<String> {
        let mut words = vec![word_for(op)];
        if let Op::Graph { form, work } = op {
            words.push(form.clone());
            words.extend(self.words(work));
            return words;
        }
        if let Some(method) = op.method() {
            words.push(format!("by-{}", word_for(&method)));
        }
        for block in op.blocks().iter().filter_map(|id| self.blocks.get(id)) {
            words.push(word_for(&block.memory));
            if let Some(variant) = block.variant {
                words.extend(["variant".into(), variant.name.into()]);
            }
        }
        match op {
            Op::Route { route } => words.push(route.to_string()),
            Op::Allocate { memory, .. } => words.push(word_for(memory)),
            Op::AllocateVariant { variant, .. } => {
                words.extend(["allocate".into(), "variant".into(), variant.clone()]);
                words.extend(Variant::find(variant).map(|variant| word_for(&Memory::like(variant))));
            }
            Op::AllocateQueued(_) => words.push(word_for(&Memory::Pool)),
            Op::ListWait(_) => words.push("wait".into()),
            _ => {}
        }
        words.extend(self.circumstances(op).into_iter().map(String::from));
        words
    }

    fn circumstances(&self, op: &Op) -> Vec<&'static str> {
        let mut words = Vec::new();
        let mut add_if = |applies: bool, word| {
            if applies {
                words.push(word);
            }
        };
        add_if(op.blocks().into_iter().any(|id| self.is_sliced(id)), "sliced");
        match *op {
            Op::AllocateQueued(QueuedAllocation { pool, stream, .. }) if stream < STREAMS => {
                for free in self.pending_frees(pool, self.order.plain_slot(stream).clock) {
                    add_if(true, "busy");
                    add_if(free.allocated_on == stream, "own-block");
                    add_if(free.has_waited[stream], "after-wait");
                }
            }
            Op::Allocate { memory, .. } if memory.is_allocated_svm() => add_if(self.order.may_be_freeing_svm(), "busy"),
            Op::FreeQueued(ref free) => {
                add_if(free.callback, "callback");
                add_if(free.reuse_list, "reuse-list");
                add_if(free.padding > 0, "long-list");
                // The padding is allocated first.
                add_if(free.padding > 0 && self.order.may_be_freeing_svm(), "busy");
            }
            Op::ListWait(wait) => add_if(wait.before > 0 || wait.after > 0, "long-list"),
            Op::Write { to, .. } | Op::Copy(LinearCopy { to, .. }) | Op::Fill(Fill { to, .. }) => {
                add_if(to.len >= LONG, "long");
                add_if(to.end() >= FAR, "far");
                add_if(self.spans_mappings(to), "spanning");
            }
            Op::FillRows(fill) => add_if(fill.width > 1, "wide"),
            Op::SetAccess { of, .. } | Op::Unmap { of } => add_if(self.spans_mappings(of), "spanning"),
            Op::Map { at, chunk } => add_if(self.differs_from_neighbours(at, chunk), "unequal"),
            Op::DestroyPool { pool } => add_if(self.is_pool_busy(pool), "busy"),
            Op::Free { block } => add_if(self.is_block_busy(block), "busy"),
            _ => {}
        }
        words
    }

    fn spans_mappings(&self, range: Range) -> bool {
        let first = self.block(range.block).and_then(|block| block.mapping_at(range.offset));
        first.is_ok_and(|first| first.end() < range.end())
    }

    /// Whether the reservation has a mapping of another size than the chunk's.
    fn differs_from_neighbours(&self, at: Place, chunk: Id) -> bool {
        let Some(block) = self.blocks.get(&at.block) else {
            return false;
        };
        let Some(chunk) = self.chunks.get(&chunk) else {
            return false;
        };
        block.mappings.values().any(|mapping| mapping.size != chunk.size)
    }

    fn is_sliced(&self, id: Id) -> bool {
        self.backing(id)
            .is_some_and(|backing| self.storages[backing.storage].sliced)
    }

    fn is_block_busy(&self, id: Id) -> bool {
        self.host_may_use(self.backing(id).as_slice(), Mode::Write).is_err()
    }

    /// Whether the pool has a block whose free is not known to be complete.
    fn is_pool_busy(&self, pool: Id) -> bool {
        let has_live_block = self.blocks.values().any(|block| block.pool == Some(pool));
        has_live_block || self.pending_frees(Some(pool), self.order.host).next().is_some()
    }
}
