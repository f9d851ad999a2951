//! The core, through its public API. Expected values are worked by hand, unless a module says otherwise.

mod bands;
mod book;
mod chart;
mod dice;
mod distance;
mod fairness;
mod faults;
mod fixtures;
mod given;
mod messages;
mod morale;
mod names;
mod odds;
mod odds_and_play;
mod orders;
mod pasted;
mod probability;
mod repeat;
mod rules;
mod sampler;
mod schemas;
mod sides;
mod stream;
mod tally;
mod vocabulary;
