//! One binary for all the tests, since each would compile the same generic code again.

mod combat;
mod manoeuvres;
