//! A file's bytes as text. `encoding_rs` would do it, but links 140 kB of gzipped tables into the WebAssembly module.

/// The characters of Windows-1252 from 0x80 on, for as long as it differs from Latin-1.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// The text of a file in UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark.
pub(super) fn decode(bytes: &[u8]) -> Result<String, String> {
    let little = |bytes| utf_16(bytes, u16::from_le_bytes).ok_or("UTF-16LE");
    let big = |bytes| utf_16(bytes, u16::from_be_bytes).ok_or("UTF-16BE");
    let text = match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => str::from_utf8(rest).map(String::from).or(Err("UTF-8")),
        [0xff, 0xfe, rest @ ..] => little(rest),
        [0xfe, 0xff, rest @ ..] => big(rest),
        // Both formats open with an ASCII character, which has a zero byte in UTF-16.
        [1..=127, 0, ..] => little(bytes),
        [0, 1..=127, ..] => big(bytes),
        _ => Ok(str::from_utf8(bytes).map_or_else(|_| windows_1252(bytes), String::from)),
    };
    let text = text.map_err(|encoding| format!("the file is cut short, or is not valid {encoding}"))?;
    if text.contains('\0') {
        return Err("this is not a text file: expected TOML or JSON".into());
    }
    // A lone carriage return is an old Macintosh's end of line, which TOML does not take.
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text })
}

fn utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok).collect()
}

fn windows_1252(bytes: &[u8]) -> String {
    let own = |byte: u8| WINDOWS_1252.chars().nth(byte.checked_sub(0x80)?.into());
    bytes.iter().map(|&byte| own(byte).unwrap_or(byte.into())).collect()
}
