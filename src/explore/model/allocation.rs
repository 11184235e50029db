//! Allocating, slicing and freeing blocks.

use super::apply::MAX_PADDING;
use super::block::Block;
use super::legality::{Illegal, Legal, require};
use super::state::{Model, Resolved};
use super::step::Expected;
use super::storage::{BudgetKind, Mode};
use crate::driver::Promise;
use crate::explore::capabilities::MAX_SIZE;
use crate::explore::memory::Memory;
use crate::explore::op::QueuedFree;
use crate::explore::place::{Id, Range};

/// Every driver promises managed memory in multiples of this.
pub(in crate::explore) const MANAGED_PAGE: usize = 4096;
const MAX_QUEUED_FREES: usize = 4;

fn budget_for(memory: Memory) -> BudgetKind {
    match memory {
        Memory::Managed => BudgetKind::Managed,
        Memory::Device | Memory::SvmCoarse | Memory::Buffer => BudgetKind::Device,
        _ => BudgetKind::Host,
    }
}

impl Model<'_> {
    pub(super) fn allocate(&mut self, id: Id, memory: Memory, size: usize) -> Legal {
        require(
            Memory::ALLOCATED.contains(&memory),
            "another operation makes that kind of memory",
        )?;
        require(
            self.capabilities.has_memory(memory),
            "the device does not offer that kind of memory",
        )?;
        if memory == Memory::Managed && !size.is_multiple_of(MANAGED_PAGE) {
            self.relies_on(Promise::ManagedOfAnySize)?;
        }
        if memory.is_page_locked() || matches!(memory, Memory::Managed | Memory::Peer | Memory::Reserved) {
            self.order.may_block()?;
        }
        let block = if memory == Memory::Reserved {
            let fits = (1..=MAX_SIZE).contains(&size) && size.is_multiple_of(self.capabilities.granularity);
            require(fits, "the size is no multiple of the granularity")?;
            Block::reservation(size)
        } else {
            let backing = self.new_storage(budget_for(memory), size)?;
            Block::backed_by(memory, backing)
        };
        self.blocks.insert(id, block);
        Ok(())
    }

    pub(super) fn allocate_variant(&mut self, id: Id, name: &str, size: usize) -> Legal {
        let variant = self.capabilities.variant(name);
        let variant = variant.ok_or(Illegal::Because("the device does not offer that kind of memory"))?;
        require(size <= variant.capacity(), "that kind of memory is never so large")?;
        self.order.may_block()?;
        self.allocate(id, Memory::like(variant), size)?;
        if let Some(block) = self.blocks.get_mut(&id) {
            block.variant = Some(variant);
        }
        Ok(())
    }

    pub(super) fn slice(&mut self, id: Id, of: Range) -> Legal {
        let Resolved { memory, extents } = self.resolve(of, Mode::Read)?;
        let is_whole_buffer = memory.is_buffer() && memory != Memory::SubBuffer;
        require(is_whole_buffer, "only a whole buffer has sub-buffers")?;
        let is_aligned = of.offset.is_multiple_of(self.capabilities.slice_alignment);
        require(is_aligned, "the origin is misaligned")?;
        let backing = extents[0];
        let storage = &mut self.storages[backing.storage];
        storage.references += 1;
        storage.sliced = true;
        self.blocks.insert(id, Block::backed_by(Memory::SubBuffer, backing));
        Ok(())
    }

    pub(super) fn free(&mut self, id: Id) -> Legal {
        let block = self.block(id)?;
        let memory = block.memory;
        let backing = block.backing;
        require(block.mappings.is_empty(), "the reservation still has mappings")?;
        if memory.is_buffer() {
            // Commands keep a buffer alive, but a release is undefined while a user event is pending.
            self.order.is_past_all_holds()?;
        } else {
            self.order.may_block()?;
            self.host_may_use(backing.as_slice(), Mode::Write)?;
        }
        self.blocks.remove(&id);
        // A pool may keep its memory.
        if memory != Memory::Pool
            && let Some(backing) = backing
        {
            self.drop_reference(backing.storage);
        }
        Ok(())
    }

    pub(super) fn free_queued(&mut self, free: &QueuedFree) -> Legal<Expected> {
        let ids = &free.blocks;
        require(
            (1..=MAX_QUEUED_FREES).contains(&ids.len()),
            "a queued free takes 1 to 4 blocks",
        )?;
        for (index, id) in ids.iter().enumerate() {
            require(!ids[..index].contains(id), "a block is listed twice")?;
        }
        let blocks: Vec<_> = ids.iter().map(|&id| self.block(id)).collect::<Legal<_>>()?;
        let is_plain = blocks.len() == 1 && !free.callback && !free.reuse_list;
        let is_pool_free = is_plain && blocks[0].memory == Memory::Pool;
        let is_svm_free = blocks.iter().all(|block| block.memory.is_allocated_svm());
        require(
            is_pool_free || is_svm_free,
            "a queued free takes one pool block, or SVM blocks",
        )?;

        let may_pad = is_svm_free && free.padding <= MAX_PADDING;
        require(
            free.padding == 0 || may_pad,
            "only a list of SVM blocks is padded, by 1000 at most",
        )?;

        let extents: Vec<_> = blocks.iter().filter_map(|block| block.backing).collect();
        let slot = self.order.plain_slot(free.stream);
        self.queue(slot, &[], &extents)?;
        if free.callback {
            let held = self.order.is_held(slot.clock);
            return Ok(Expected::Callback { held });
        }
        if is_pool_free {
            self.note_pool_free(ids[0], slot);
        } else {
            self.order.note_svm_free(slot);
        }
        self.blocks.retain(|id, _| !ids.contains(id));
        Ok(Expected::Nothing)
    }
}
