//! Allocating and freeing each kind of memory, and the pools that some comes from.

use super::state::{Block, Interpreter, StepResult};
use crate::case::variants::Variant;
use crate::case::{Harm, Stop};
use crate::driver::opencl::ClContext;
use crate::driver::{Address, Device, Pages, PinFlags, PoolAttribute, SvmKind, last_call};
use crate::explore::memory::Memory;
use crate::explore::model::Expected;
use crate::explore::op::{PoolPolicy, QueuedAllocation, QueuedFree};
use crate::explore::place::{Id, Range};
use crate::{Error, Result};

/// The size of a block that only lengthens a list.
const PADDING_SIZE: usize = 64;

impl Interpreter<'_> {
    pub(super) fn allocate(&mut self, id: Id, memory: Memory, size: usize) -> StepResult {
        let device = self.device;
        let mut pages = None;
        let address = match memory {
            Memory::Device => device.memory()?.device_allocate(size)?,
            Memory::Peer => self.cx.second_device()?.memory()?.device_allocate(size)?,
            Memory::Pinned => device.pinned()?.pinned_allocate(size, PinFlags::MAPPED)?,
            Memory::Managed => device.managed()?.managed_allocate(size)?,
            Memory::Reserved => {
                let vmm = device.vmm()?;
                vmm.reserve(size, vmm.granularity(false)?, Address::NULL, 0)?
            }
            Memory::SvmCoarse => allocate_svm(device, SvmKind::Coarse, size)?,
            Memory::SvmFine => allocate_svm(device, SvmKind::Fine, size)?,
            Memory::Pageable | Memory::SvmSystem => pages.insert(Pages::new(size)?).address(),
            Memory::Registered => {
                let own = pages.insert(Pages::new(size)?);
                legal!(device.pinned()?.register(own.address(), own.size(), PinFlags::MAPPED))?;
                own.address()
            }
            _ => self.create_buffer(memory, size)?,
        };
        self.adopt(id, memory, address, size, pages)
    }

    /// A device may turn out to lack a variant. The plain kind that it is like can do all that it can.
    pub(super) fn allocate_variant(&mut self, id: Id, name: &str, size: usize) -> StepResult {
        let variant = Variant::named(name);
        let memory = Memory::like(variant);
        let obtained = match variant.allocate(self.cx, size) {
            Err(Stop::Unsupported(_)) => return self.allocate(id, memory, size),
            Err(stop) if stop.failure().is_some_and(|failure| failure.is_out_of_memory) => {
                return Err(Stop::NotRun(format!("a resource limit was reached for {name} memory")).into());
            }
            other => other?,
        };
        self.adopt(id, memory, obtained.address(), size, None)?;
        if let Some(block) = self.blocks.get_mut(&id) {
            block.variant = Some(obtained);
        }
        Ok(())
    }

    pub(super) fn allocate_queued(&mut self, allocation: QueuedAllocation) -> StepResult {
        let pool = allocation.pool.map(|id| self.pools[&id]);
        let stream = self.stream(allocation.stream);
        let address = legal!(self.device.pools()?.pool_allocate(allocation.size, pool, stream))?;
        self.adopt(allocation.block, Memory::Pool, address, allocation.size, None)
    }

    pub(super) fn slice(&mut self, id: Id, of: Range) -> StepResult {
        let handle = self.create_sub_buffer(of)?;
        self.adopt(id, Memory::SubBuffer, handle, of.len, None)
    }

    fn adopt(&mut self, id: Id, memory: Memory, address: Address, size: usize, pages: Option<Pages>) -> StepResult {
        if address.is_null() {
            let evidence = format!("{} succeeded and gave NULL", last_call());
            return Err(Stop::breach(Harm::WrongAnswer, evidence).into());
        }
        self.largest_block = self.largest_block.max(size);
        let block = Block {
            memory,
            address,
            size,
            _pages: pages,
            variant: None,
        };
        self.blocks.insert(id, block);
        Ok(())
    }

    pub(super) fn free(&mut self, id: Id) -> StepResult {
        if let Some(variant) = self.blocks.get_mut(&id).and_then(|block| block.variant.take()) {
            self.blocks.remove(&id);
            return Ok(variant.free()?);
        }
        let device = self.device;
        let block = &self.blocks[&id];
        let address = block.address;
        match block.memory {
            Memory::Device | Memory::Managed | Memory::Pool => legal!(device.memory()?.device_free(address))?,
            Memory::Peer => legal!(self.cx.second_device()?.memory()?.device_free(address))?,
            Memory::Pinned => legal!(device.pinned()?.pinned_free(address))?,
            Memory::Registered => legal!(device.pinned()?.unregister(address))?,
            Memory::Reserved => legal!(device.vmm()?.unreserve(address, block.size))?,
            Memory::SvmCoarse | Memory::SvmFine => legal!(device.svm()?.svm_free(address))?,
            Memory::Pageable | Memory::SvmSystem => {}
            _ => self.release_buffer(id)?,
        }
        self.blocks.remove(&id);
        Ok(())
    }

    /// `index` is the step's, by which its callback is known.
    pub(super) fn free_queued(&mut self, index: usize, free: &QueuedFree, expected: &Expected) -> Result<()> {
        let stream = self.stream(free.stream);
        if self.memory(free.blocks[0]) == Memory::Pool {
            let address = self.blocks[&free.blocks[0]].address;
            legal!(self.device.pools()?.pool_free(address, stream))?;
        } else {
            self.free_svm_queued(index, free, expected)?;
        }
        if !free.callback {
            self.blocks.retain(|id, _| !free.blocks.contains(id));
        }
        Ok(())
    }

    fn free_svm_queued(&mut self, index: usize, free: &QueuedFree, expected: &Expected) -> Result<()> {
        let device = self.device;
        let stream = self.stream(free.stream);
        let mut addresses = Vec::new();
        for _ in 0..free.padding {
            addresses.push(allocate_svm(device, SvmKind::Coarse, PADDING_SIZE)?);
        }
        if free.callback {
            self.frees.live_padding.extend(&addresses);
        }
        addresses.extend(free.blocks.iter().map(|id| self.blocks[id].address));

        let event = self.own_event();
        let user_data = Address(index + 1);
        let callback = match *expected {
            Expected::Callback { held } => Some(self.frees.expect_call(user_data, stream, &addresses, held)),
            _ => None,
        };
        let user_data = user_data.as_ptr();
        let list = self.frees.keep(addresses);
        match device.downcast::<ClContext>() {
            Some(cl) => legal!(cl.queue_free_after(list, callback, user_data, stream, event, &self.waits))?,
            None => legal!(device.svm()?.svm_queue_free(list, callback, user_data, stream, event))?,
        }
        if free.reuse_list {
            list.fill(Address::NULL);
        }
        Ok(())
    }

    pub(super) fn create_pool(&mut self, id: Id, keeps: bool) -> Result<()> {
        let pools = self.device.pools()?;
        let handle = pools.pool_create()?;
        self.pools.insert(id, handle);
        if keeps {
            legal!(pools.pool_set(handle, PoolAttribute::ReleaseThreshold, u64::MAX))?;
        }
        Ok(())
    }

    pub(super) fn set_policy(&self, policy: PoolPolicy) -> Result<()> {
        let pools = self.device.pools()?;
        for (attribute, is_allowed) in policy.settings() {
            legal!(pools.pool_set(self.pools[&policy.pool], attribute, is_allowed.into()))?;
        }
        Ok(())
    }

    pub(super) fn trim_pool(&self, id: Id) -> Result<()> {
        legal!(self.device.pools()?.pool_trim(self.pools[&id], 0))
    }

    pub(super) fn destroy_pool(&mut self, id: Id) -> Result<()> {
        let handle = self.pools.remove(&id).unwrap_or_default();
        legal!(self.device.pools()?.pool_destroy(handle))
    }
}

/// NULL is the call's only way of saying that memory has run out.
fn allocate_svm(device: &Device, kind: SvmKind, size: usize) -> Result<Address> {
    let address = device.svm()?.svm_allocate(kind, size, 0)?;
    if address.is_null() {
        return Err(Error::OutOfMemory(format!("{} gave NULL", last_call())));
    }
    Ok(address)
}
