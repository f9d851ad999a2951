use alloc::vec::Vec;

use super::ways::Ways;

/// So few rows are quicker to try one by one than to search by halves.
const FEW: usize = 12;

/// Distinct values in order, each with a weight above zero, out of one total.
#[derive(Clone, Debug)]
pub(crate) struct Weights<T> {
    pub(super) rows: Vec<(T, Ways)>,
    pub(super) total: Ways,
}

impl<T: Ord> Weights<T> {
    pub(super) fn new() -> Self {
        Self { rows: Vec::with_capacity(16), total: Ways::ONE }
    }

    #[inline]
    pub(super) fn add(&mut self, value: T, weight: &Ways) {
        if self.rows.len() <= FEW
            && let Some((_, sum)) = self.rows.iter_mut().find(|(own, _)| *own == value)
        {
            return *sum += weight;
        }
        // Pools are walked in order, so a new value often belongs at the end.
        if self.rows.last().is_none_or(|(last, _)| *last < value) {
            return self.rows.push((value, weight.clone()));
        }
        match self.rows.binary_search_by(|(own, _)| own.cmp(&value)) {
            Ok(row) => self.rows[row].1 += weight,
            Err(row) => self.rows.insert(row, (value, weight.clone())),
        }
    }

    /// Makes the total a multiple of `denominator`, and gives how many times it holds it.
    pub(super) fn make_room_for(&mut self, denominator: &Ways) -> Ways {
        let [times, factor] = self.total.cancel(denominator);
        self.scale(&factor);
        times
    }

    /// Multiplies every weight and the total, which changes no chance.
    pub(super) fn scale(&mut self, factor: &Ways) {
        if *factor != Ways::ONE {
            self.rows.iter_mut().for_each(|(_, weight)| *weight = &*weight * factor);
            self.total = &self.total * factor;
        }
    }
}

impl Weights<i32> {
    /// The weights of the sum of two independent numbers.
    pub(super) fn plus(&self, other: &Self) -> Self {
        let mut rows: Vec<(i32, Ways)> = Vec::with_capacity(self.rows.len() + other.rows.len());
        for (number, weight) in &self.rows {
            // Each pass makes its sums in order, so it goes through the rows once.
            let mut row = 0;
            for (more, ways) in &other.rows {
                let sum = number + more;
                while rows.get(row).is_some_and(|(own, _)| *own < sum) {
                    row += 1;
                }
                match rows.get_mut(row) {
                    Some((own, total)) if *own == sum => *total += &(weight * ways),
                    _ => rows.insert(row, (sum, weight * ways)),
                }
                row += 1;
            }
        }
        Self { rows, total: &self.total * &other.total }
    }
}
