//! The testkit's laws, for each ruleset.

#[cfg(feature = "chouannerie")]
mod chouannerie;
#[cfg(feature = "chouannerie")]
mod chouannerie_battle;
mod common;
#[cfg(feature = "empire")]
mod empire;
#[cfg(feature = "empire")]
mod empire_battle;
#[cfg(feature = "hex")]
mod hex;
#[cfg(feature = "principles")]
mod principles;
#[cfg(feature = "principles")]
mod principles_battle;
#[cfg(feature = "principles")]
mod principles_secrets;
#[cfg(feature = "thirty-years")]
mod thirty_years;
#[cfg(feature = "thirty-years")]
mod thirty_years_battle;
