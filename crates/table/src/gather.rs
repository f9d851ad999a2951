//! Short lists, filled in one pass.

use smallvec::{Array, SmallVec};

/// Collecting a few things, where it is done for every action.
pub trait Gather: Iterator + Sized {
    /// As `collect`, which starts a filter afresh for each item, and so takes twice as long.
    #[inline]
    fn gather<A: Array<Item = Self::Item>>(self) -> SmallVec<A> {
        let mut list = SmallVec::new();
        self.for_each(|item| list.push(item));
        list
    }
}

impl<I: Iterator> Gather for I {}
