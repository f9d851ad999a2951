//! The last answer to a question, kept in case it is asked again.

/// What was last worked out, and for what. An [`adviser`](crate::Advice::adviser) keeps one for each thing that options share.
#[derive(Clone, Debug)]
pub struct Memo<K, V>(Option<(K, V)>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq, V: Copy> Memo<K, V> {
    /// The answer for `key`, which `work_out` gives unless that was the last one asked about.
    #[inline]
    pub fn recall(&mut self, key: K, work_out: impl FnOnce() -> V) -> V {
        match self.0 {
            Some((ref last, answer)) if *last == key => answer,
            _ => self.0.insert((key, work_out())).1,
        }
    }
}
