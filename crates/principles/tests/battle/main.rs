//! Everything on the table. It is one binary, since each would compile the same generic code again.

#[path = "../procedures/book.rs"]
mod book;
#[path = "../../../../tests/common/cited.rs"]
mod cited;
mod combat;
mod orders;
#[path = "../../../../tests/common/scripted.rs"]
mod scripted;
