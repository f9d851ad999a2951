//! Writing a picture, which may replace an older one and nothing else.

use std::io::ErrorKind;
use std::path::Path;

use mitraille::Document;

use crate::failure::{Failure, Occupant};
use crate::store::{Destination, Overwrite};

pub(crate) fn write(name: &Path, svg: &str, overwrite: Overwrite) -> Result<(), Failure> {
    let loss = |old: &[u8]| {
        if str::from_utf8(old).is_ok_and(|old| is_drawn_like(old, svg)) {
            return None;
        }
        let is_game = Document::parse("", old).is_ok_and(|file| file.is_save());
        Some(if is_game { Occupant::Game } else { Occupant::Other })
    };
    match Destination::open(name)?.write(svg, overwrite, loss) {
        Err(Failure::Write(_, error)) if error.kind() == ErrorKind::BrokenPipe => Err(Failure::Output(error)),
        written => written,
    }
}

/// Whether `old` is one picture of ours. They all open alike, but for their sizes, and somebody's own drawing does not.
fn is_drawn_like(old: &str, new: &str) -> bool {
    let opening = |svg: &str| svg.lines().next().map(|tag| tag.replace(|c: char| c.is_ascii_digit(), ""));
    opening(old) == opening(new) && old.split_once("</svg>").is_some_and(|(_, after)| after.trim().is_empty())
}
