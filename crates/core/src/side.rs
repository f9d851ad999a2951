//! Who takes part: the two sides, their units, and those who watch.

use alloc::borrow::Cow;
use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::{Index, IndexMut, Not, Range};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::wording;
use crate::{Fault, Faults, Landmark, Language, Voice, same_name};

/// The most units or figures in one battle.
pub const MOST_UNITS: usize = 2000;

/// One of the two sides, in the scenario's order. It serialises as 0 or 1, and `!side` is its enemy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub enum Side {
    /// Side 0.
    #[default]
    First,
    /// Side 1.
    Second,
}

impl Side {
    /// Both sides.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// 0 or 1.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Where a scenario has its army, for faults.
    pub const fn path(self) -> &'static str {
        ["sides[0]", "sides[1]"][self.index()]
    }
}

impl Not for Side {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::BOTH[1 - self.index()]
    }
}

impl From<Side> for u8 {
    fn from(side: Side) -> u8 {
        side as u8
    }
}

impl TryFrom<u8> for Side {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        Self::BOTH.get(usize::from(index)).copied().ok_or("expected side 0 or 1\nfr: il faut le camp 0 ou 1")
    }
}

impl JsonSchema for Side {
    fn schema_name() -> Cow<'static, str> {
        "Side".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "integer", "enum": [0, 1] })
    }
}

/// Something that each side has one of. It serialises as a list of two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub struct BySide<T>(pub [T; 2]);

impl<T> From<[T; 2]> for BySide<T> {
    fn from(both: [T; 2]) -> Self {
        Self(both)
    }
}

impl<T> BySide<T> {
    /// Makes each side's with `make`.
    #[inline]
    pub fn from_fn(make: impl FnMut(Side) -> T) -> Self {
        Self(Side::BOTH.map(make))
    }

    /// Each side, with its own.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Side, &T)> {
        Side::BOTH.into_iter().zip(&self.0)
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    #[inline]
    fn index(&self, side: Side) -> &T {
        &self.0[side.index()]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    #[inline]
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side.index()]
    }
}

/// The number by which apps and messages name a unit, a base or a command: its place in the battle's [`Names`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
pub struct UnitId(pub u16);

impl UnitId {
    /// Its number, to index with.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Someone who looks at a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Viewer {
    /// Knows what both sides know, and no secret of either.
    Spectator,
    /// Knows everything.
    Umpire,
    /// Knows its own secrets.
    #[serde(untagged)]
    Side(Side),
}

impl Viewer {
    /// Whether it knows the secrets of `side`.
    #[inline]
    pub fn is_privy_to(self, side: Side) -> bool {
        self == Self::Umpire || self == Self::Side(side)
    }
}

// Derived, it would say only that no variant matches.
impl<'de> Deserialize<'de> for Viewer {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Who;

        impl Visitor<'_> for Who {
            type Value = Viewer;

            fn expecting(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.write_str("0, 1, `spectator` or `umpire`\nfr: 0, 1, `spectator` ou `umpire`")
            }

            fn visit_u64<E: de::Error>(self, index: u64) -> Result<Viewer, E> {
                Side::try_from(u8::try_from(index).unwrap_or(u8::MAX)).map(Viewer::Side).map_err(E::custom)
            }

            fn visit_str<E: de::Error>(self, typed: &str) -> Result<Viewer, E> {
                match typed {
                    _ if same_name(typed, "spectator") => Ok(Viewer::Spectator),
                    _ if same_name(typed, "umpire") => Ok(Viewer::Umpire),
                    _ if typed.parse::<u8>().is_ok() => {
                        Err(E::invalid_type(de::Unexpected::Str(typed), &self))
                    }
                    _ => Err(E::unknown_variant(typed, &["spectator", "umpire"])),
                }
            }
        }

        deserializer.deserialize_any(Who)
    }
}

impl From<Side> for Viewer {
    fn from(side: Side) -> Self {
        Self::Side(side)
    }
}

/// A scenario's own names for its sides and units.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Names {
    sides: BySide<String>,
    units: Vec<String>,
    #[serde(skip)]
    numbers: BTreeMap<String, UnitId>,
    #[serde(skip)]
    commands: Range<u16>,
    #[serde(skip)]
    pub(crate) landmarks: Vec<Landmark>,
}

impl Names {
    /// Names for two sides with no units yet.
    pub fn new(sides: BySide<String>) -> Self {
        Self { sides, ..Self::default() }
    }

    /// The same for a scenario's `sides`, with a fault for a name that is blank or too long.
    pub fn of_sides<'a>(name: impl Fn(Side) -> &'a str, faults: &mut Faults) -> Self {
        for side in Side::BOTH.into_iter().filter(|&side| !is_name(name(side))) {
            faults.add(
                format_args!("sides[{}].name", side.index()),
                wording!("expected a name of 1 to 100 bytes", "il faut un nom de 1 à 100 octets"),
            );
        }
        Self::new(BySide::from_fn(|side| name(side).into()))
    }

    /// Gives the next number to the unit called `id`, and notes against `field` an id that is empty or taken.
    ///
    /// Past [`MOST_UNITS`] it is an error, and reading should stop.
    pub fn enrol(
        &mut self,
        id: &str,
        field: impl core::fmt::Display,
        faults: &mut Faults,
    ) -> Result<UnitId, Fault> {
        if self.units.len() >= MOST_UNITS {
            return Err(Fault::new(
                field,
                wording!(
                    "more than the limit of {MOST_UNITS} units or figures in a battle",
                    "une bataille compte au plus {MOST_UNITS} unités ou figurines"
                ),
            ));
        }
        Ok(self.enrol_group(id, field, faults))
    }

    /// Does the same for a group or a command. These come after the units, and do not count toward the limit.
    pub fn enrol_group(&mut self, id: &str, field: impl core::fmt::Display, faults: &mut Faults) -> UnitId {
        let number = UnitId(self.units.len().try_into().unwrap_or(u16::MAX));
        self.units.push(id.into());
        if !is_name(id) {
            faults.add_once(
                field,
                wording!("expected an id of 1 to 100 bytes", "il faut un identifiant de 1 à 100 octets"),
            );
        } else if *self.numbers.entry(id.into()).or_insert(number) != number {
            faults.add_once(
                field,
                wording!("another unit has the id `{id}`", "une autre unité a déjà l'identifiant `{id}`"),
            );
        }
        number
    }

    /// Notes which numbers are those of `commands`, and the features that places are named by.
    pub fn complete(&mut self, commands: Range<u16>, landmarks: Vec<Landmark>) {
        (self.commands, self.landmarks) = (commands, landmarks);
    }

    /// Gives the next number to something that the scenario has not named, under this `id` or, if that is taken, a longer one.
    pub fn enrol_token(&mut self, mut id: String) {
        while self.numbers.contains_key(&id) {
            id.push('+');
        }
        self.numbers.insert(id.clone(), UnitId(self.units.len().try_into().unwrap_or(u16::MAX)));
        self.units.push(id);
    }

    /// Whether `number` is a command's, if that `is_command`; or otherwise, whether it comes before those.
    pub(crate) fn is_of_kind(&self, number: UnitId, is_command: bool) -> bool {
        match is_command {
            true => self.commands.contains(&number.0),
            false => self.commands.is_empty() || number.0 < self.commands.start,
        }
    }

    pub(crate) fn of_kind(&self, is_command: bool) -> impl Iterator<Item = (UnitId, &str)> {
        self.all().filter(move |&(number, _)| self.is_of_kind(number, is_command))
    }

    /// Every number, with its id.
    pub fn all(&self) -> impl Iterator<Item = (UnitId, &str)> + Clone {
        (0..=u16::MAX).map(UnitId).zip(self.units.iter().map(String::as_str))
    }

    /// The number of what was `typed`: an id, in any case, and cut short while it is the only one that fits.
    pub fn recognise(&self, typed: &str) -> Option<UnitId> {
        let only = |fits: fn(Option<&str>) -> bool| {
            let mut all = self.all().filter(|(_, id)| fits(crate::orders::after(id, typed.trim())));
            all.next().filter(|_| all.next().is_none()).map(|(number, _)| number)
        };
        self.find(typed).or_else(|| only(|rest| rest == Some(""))).or_else(|| only(|rest| rest.is_some()))
    }

    /// The name of a side.
    pub fn side(&self, side: Side) -> &str {
        &self.sides[side]
    }

    /// The id of a unit.
    pub fn unit(&self, unit: UnitId) -> Option<&str> {
        self.units.get(unit.index()).map(String::as_str)
    }

    /// The unit with this id.
    pub fn find(&self, id: &str) -> Option<UnitId> {
        self.numbers.get(id).copied()
    }

    /// The unit with this id, or a fault in `field`.
    pub fn resolve(&self, id: &str, field: impl core::fmt::Display) -> Result<UnitId, Fault> {
        self.find(id).ok_or_else(|| {
            Fault::new(field, wording!("no unit has the id `{id}`", "aucune unité n'a l'identifiant `{id}`"))
        })
    }

    /// A voice that speaks `language`, and uses these names.
    pub fn voice(&self, language: Language) -> Voice<'_> {
        Voice::naming(language, self)
    }
}

fn is_name(text: &str) -> bool {
    !text.trim().is_empty() && text.len() <= 100
}
