//! The ways in which a piece gets to a place.

use alloc::boxed::Box;
use alloc::rc::Rc;
use alloc::vec::Vec;

use mitraille_core::{Spot, distance};

use crate::Stance;
use crate::search::{Judge, Mode, Search};

/// A fan has about so many of the places in a list.
const FAN: usize = 12;
/// Room to be put down is looked for on so many squares round the place that was asked.
const SQUARES: i32 = 12;

type Step<'a, A> = Box<dyn Fn(&mut Search<'_, A>) + 'a>;

/// One way of getting a piece to a place, by an action of the type `A`.
pub struct Way<'a, A> {
    pub(crate) frontage: i32,
    /// The top left and bottom right corners of a box that holds every end; none if it has only its `places`.
    pub(crate) bounds: Option<[Spot; 2]>,
    pub(crate) places: Vec<(Stance, A)>,
    /// Which of them are legal, if that is known.
    legal: Option<Vec<bool>>,
    seek: Step<'a, A>,
    fan: Step<'a, A>,
}

impl<'a, A: Clone + 'a> Way<'a, A> {
    /// For a piece with this `frontage`, within these `bounds`. It can `seek` a goal, and try a `fan` of useful actions.
    pub fn new(
        frontage: i32,
        bounds: [Spot; 2],
        seek: impl Fn(&mut Search<'_, A>) + 'a,
        fan: impl Fn(&mut Search<'_, A>) + 'a,
    ) -> Self {
        Self {
            frontage: frontage.max(1),
            bounds: Some(bounds),
            places: Vec::new(),
            legal: None,
            seek: Box::new(seek),
            fan: Box::new(fan),
        }
    }

    /// To one of a few `places`, each with its action: a hex, or a unit to join.
    pub fn among(frontage: i32, places: Vec<(Stance, A)>) -> Self {
        Self { bounds: None, places, ..Self::new(frontage, [[0; 2]; 2], |_| {}, |_| {}) }
    }

    /// Says which of those places are `legal`, where that was found out in listing them. It only saves time.
    #[must_use]
    pub fn knowing(self, legal: Vec<bool>) -> Self {
        Self { legal: Some(legal), ..self }
    }

    /// In a straight line `from` a place, for `range` at most, by the action that `make` gives for the end.
    pub fn straight(frontage: i32, from: Stance, range: i32, make: impl Fn(Spot) -> A + 'a) -> Self {
        let (make, [x, y]) = (Rc::new(make), from.at);
        let head_for = move |search: &mut Search<'_, A>, [right, down]: [i64; 2]| {
            let whole = (right * right + down * down).isqrt().max(1);
            let at = |length: i32| {
                [
                    x + (right * i64::from(length) / whole) as i32,
                    y + (down * i64::from(length) / whole) as i32,
                ]
            };
            let most = whole.min(range.into()) as i32;
            search.furthest(
                [most, most, frontage / 16],
                &|length| Stance { at: at(length), ..from },
                &|length| make(at(length)),
            )
        };
        let fan = head_for.clone();
        Self::new(
            frontage,
            [[x - range, y - range], [x + range, y + range]],
            move |search| {
                let [right, down] = [search.goal()[0] - x, search.goal()[1] - y].map(i64::from);
                // Each is the nearest point of a line that veers off by so many quarters of a step for each step ahead.
                for veer in
                    [0, 1, -1, 2, -2, 5, -5].into_iter().take(if search.takes_the_nearest() { 7 } else { 1 })
                {
                    let share = 16 + veer * veer;
                    head_for(
                        search,
                        [4 * (4 * right - veer * down) / share, 4 * (4 * down + veer * right) / share],
                    );
                }
            },
            move |search| {
                for way in [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]] {
                    fan(search, way.map(|sign| sign * i64::from(range)));
                }
            },
        )
    }

    /// Put down anywhere within these `bounds`, by default with this `facing`, by the action that `make` gives.
    pub fn placing(frontage: i32, bounds: [Spot; 2], facing: i32, make: impl Fn(Stance) -> A + 'a) -> Self {
        let ([low, high], make) = (bounds, Rc::new(make));
        let put = move |search: &mut Search<'_, A>, at: Spot| {
            let at = [0, 1].map(|axis| at[axis].min(high[axis]).max(low[axis]));
            let stance = Stance::new(at, search.facing().unwrap_or(facing));
            search.attempt(stance, || make(stance));
            at
        };
        let put_too = put.clone();
        let grid = move |search: &mut Search<'_, A>, [columns, rows]: [i32; 2]| {
            let nth = |axis: usize, index, count| {
                low[axis] + (high[axis] - low[axis]) / (2 * count) * (2 * index + 1)
            };
            (0..columns * rows).for_each(|it| {
                _ = put_too(search, [nth(0, it % columns, columns), nth(1, it / columns, rows)])
            });
        };
        let seek = move |search: &mut Search<'_, A>| {
            let [x, y] = put(search, search.goal());
            for square in 1..=if search.takes_the_nearest() { SQUARES } else { 0 } {
                let step = square * square.max(4) * frontage / 32;
                for (right, down) in
                    (-2..=2).flat_map(|along| [(along, -2), (along, 2), (-2, along), (2, along)])
                {
                    put(search, [x + right * step, y + down * step]);
                }
            }
        };
        let fan = move |search: &mut Search<'_, A>| {
            for size in [[3, 2], [9, 9], [31, 31]] {
                if search.found.is_empty() {
                    grid(search, size);
                }
            }
        };
        Self::new(frontage, bounds, seek, fan)
    }

    /// Feeds `search` with all that it has.
    pub(crate) fn follow(&self, search: &mut Search<'_, A>) {
        self.seek(search);
        let mut places = Vec::from_iter(&self.places);
        places.sort_by_key(|(end, _)| search.miss(*end));
        places.into_iter().for_each(|(end, action)| _ = search.attempt(*end, || action.clone()));
        if !search.is_settled() {
            (self.fan)(search);
        }
    }

    pub(crate) fn seek(&self, search: &mut Search<'_, A>) {
        search.frontage = self.frontage;
        let is_near = |[low, high]: [Spot; 2]| {
            let goal = search.goal();
            distance(goal, [0, 1].map(|axis| goal[axis].min(high[axis]).max(low[axis]))) <= self.frontage
        };
        if !search.is_settled() && (search.takes_the_nearest() || self.bounds.is_some_and(is_near)) {
            (self.seek)(search);
        }
    }

    /// Those of its places and of its fan that are legal.
    pub(crate) fn legal_ends(&self, judge: Judge<'_, A>) -> Vec<(Stance, A)> {
        let mut search = Search::new(Mode::All, [0; 2], None, judge);
        search.frontage = self.frontage;
        self.places.iter().for_each(|(end, action)| _ = search.attempt(*end, || action.clone()));
        (self.fan)(&mut search);
        search.found
    }

    /// A few of those, evenly picked.
    pub(crate) fn spread(&self, judge: Judge<'_, A>) -> impl Iterator<Item = A> + use<A> {
        let actions: Vec<A> = match &self.legal {
            Some(legal) => {
                self.places.iter().zip(legal).filter(|it| *it.1).map(|(place, _)| place.1.clone()).collect()
            }
            None => self.legal_ends(judge).into_iter().map(|(_, action)| action).collect(),
        };
        let stride = (actions.len() / FAN).max(1);
        actions.into_iter().step_by(stride)
    }
}
