//! The core, through its public API. Expected values are worked by hand, unless a module says otherwise.

mod bands;
mod chart;
mod dice;
mod distance;
mod fixtures;
mod given;
mod messages;
mod morale;
mod odds;
mod probability;
mod repeat;
mod sampler;
mod stream;
mod tally;
mod vocabulary;
