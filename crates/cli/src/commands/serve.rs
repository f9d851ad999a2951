//! `serve`: the protocol on standard input and output.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use mitraille::{Document, Server};

use crate::context::Context;
use crate::failure::Failure;
use crate::output;

pub(super) fn serve(context: &Context<'_>) -> Result<(), Failure> {
    let mut server = Server::new(context.registry.clone()).language(context.language);
    let unreadable = |error| mitraille::InputError::unreadable("<stdin>", &error);
    // After a byte-order mark of UTF-16, lines can only be told apart once decoded. Other bytes pass as they are.
    let mut input =
        BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(io::stdin().lock()));
    loop {
        let mut line = Vec::new();
        let length = input.by_ref().take(Document::LARGEST as u64 + 1).read_until(b'\n', &mut line);
        if length.map_err(unreadable)? == 0 {
            return Ok(());
        }
        let is_whole = line.pop_if(|last| *last == b'\n').is_some() || line.len() <= Document::LARGEST;
        if !is_whole || !line.trim_ascii().is_empty() {
            output::print_json_text(&server.handle(&line))?;
        }
        if !is_whole {
            input.skip_until(b'\n').map_err(unreadable)?;
        }
    }
}
