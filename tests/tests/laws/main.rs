//! The testkit's laws, for each ruleset.
//!
//! The faults that rules engines are known for have these tests, here and in the crates.
//!
//! | fault | tests |
//! |---|---|
//! | odds that differ from play | `odds_equal_play_with_every_list_of_faces`, and law 1 |
//! | a modifier counted twice | `modifier_is_never_counted_twice`, `counts_once`, `count_once`, and law 2 |
//! | rounding before the last step | `halves_are_rounded_only_once`, `breaking_point_is_neither_rounded`, `supports_add_up_to_three` |
//! | an empty or unordered range band | `empty_or_unordered` |
//! | a loss that overshoots a threshold, and misses its change of state | `that_overshoot` |
//! | a secret that shows through legal moves or undo | `no_secret_shows_through_undo`, `cannot_tell`, `cannot_read`, and law 6 |
//! | a piece that passes through an enemy, ground that counts twice, or odds that follow the order of the file | `generated_scenarios_keep_the_laws`, for laws 8 to 10 |
//! | a replay that drifts at the last action | `replay_that_drifts_at_the_last_action` |
//! | a step repeated after loading | `no_step_is_repeated_after_loading`, and law 5 |
//! | biased dice | `every_face_of_every_die_has_as_many_words`, `rejection_threshold`, `chi_square` |
//! | a fight that never ends | `fight_that_never_ends`, `fight_that_nobody_can_win`, and law 4 |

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
