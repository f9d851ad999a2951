use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text of a file in UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark.
pub(super) fn decode(bytes: &[u8]) -> Result<String, String> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
    let text = text.ok_or_else(|| format!("the file is cut short, or is not valid {}", encoding.name()))?;
    if text.contains('\0') {
        return Err("this is not a text file: expected TOML or JSON".into());
    }
    // A lone carriage return is an old Macintosh's end of line, which TOML does not take.
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() })
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // Both formats open with an ASCII character, which has a zero byte in UTF-16.
    match bytes {
        [1..=127, 0, ..] => UTF_16LE,
        [0, 1..=127, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}
