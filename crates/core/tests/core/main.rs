//! The core, through its public API. Expected values are worked by hand, unless a module says otherwise.

mod bands;
mod bots;
mod chart;
mod dice;
mod distance;
mod fixtures;
mod game;
mod given;
mod messages;
mod morale;
mod odds;
mod pictures;
mod probability;
mod repeat;
mod sampler;
mod saves;
mod stream;
mod tally;
mod toy;
mod vocabulary;
