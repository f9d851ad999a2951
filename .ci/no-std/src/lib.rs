//! Fails to build if any of these crates links `std`, whose panic handler would clash with this one.
#![no_std]

use core::alloc::{GlobalAlloc, Layout};

pub use {mitraille_battle, mitraille_bots, mitraille_core, mitraille_table};
pub use {mitraille_chouannerie, mitraille_empire, mitraille_hex, mitraille_principles, mitraille_thirty_years};

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}

struct NoMemory;

// SAFETY: a null pointer is how an allocator says that it has no memory.
unsafe impl GlobalAlloc for NoMemory {
    unsafe fn alloc(&self, _: Layout) -> *mut u8 {
        core::ptr::null_mut()
    }

    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
}

#[global_allocator]
static ALLOCATOR: NoMemory = NoMemory;
