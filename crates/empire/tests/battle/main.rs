//! Everything on the table. It is one binary, since each would compile the same generic code again.

#[path = "../../../../tests/common/cited.rs"]
mod cited;
mod combat;
mod manoeuvres;
mod play;
#[path = "../../../../tests/common/scripted.rs"]
mod scripted;
