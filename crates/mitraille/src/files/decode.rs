//! A file's bytes as text.

/// The text of a file, with its lines ended as TOML wants them.
pub(super) fn decode(bytes: &[u8]) -> Result<String, String> {
    let text = characters(bytes)?;
    // A letter may take three times the room that it took in the file.
    if text.len() > super::Document::LARGEST {
        return Err("the text is over the limit of 64 MB once it is in UTF-8".into());
    }
    if text.contains('\0') {
        return Err("this is not a text file: expected TOML or JSON".into());
    }
    if !text.contains('\r') {
        return Ok(text);
    }
    // A lone carriage return is an old Macintosh's end of line, which TOML does not take.
    let (mut bytes, mut last) = (text.into_bytes(), 0);
    bytes.retain_mut(|byte| {
        let before = std::mem::replace(&mut last, *byte);
        *byte = if last == b'\r' { b'\n' } else { last };
        (before, last) != (b'\r', b'\n')
    });
    String::from_utf8(bytes).map_err(|error| error.to_string())
}

/// From UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark.
#[cfg(not(target_family = "wasm"))]
fn characters(bytes: &[u8]) -> Result<String, String> {
    use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

    // Both formats open with an ASCII character, which has a zero byte in UTF-16.
    let guess = || match bytes {
        [1..=127, 0, ..] => UTF_16LE,
        [0, 1..=127, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(), 0));
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
    text.map(String::from)
        .ok_or_else(|| format!("the file is cut short, or is not valid {}", encoding.name()))
}

/// JavaScript has its own decoders, and `encoding_rs` would add 140 kB of gzipped tables to the module.
#[cfg(target_family = "wasm")]
fn characters(bytes: &[u8]) -> Result<String, String> {
    let text = str::from_utf8(bytes).map_err(|_| "in WebAssembly, a file must be in UTF-8")?;
    Ok(text.trim_start_matches('\u{feff}').into())
}
