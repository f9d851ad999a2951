//! The host, as a process that is spoken to over loopback.

mod client;
mod keeping;
mod limits;
mod seating;
mod secrets;
