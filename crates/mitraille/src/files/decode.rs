//! Where bytes become text.

use std::collections::BTreeSet;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use mitraille_core::{Wording, wording};

use super::{Document, InputError};

/// The detector reads 3 MB a second, so it is shown only the words that are not ASCII, up to this many bytes.
const LONGEST_SAMPLE: usize = 64 * 1024;

impl Document {
    /// The text of a file as an editor saved it, with `\n` ending its lines. Errors call it `name`.
    ///
    /// It may be in UTF-8, in UTF-16 with its byte-order mark, or in an older encoding such as Windows-1252.
    pub fn decode(name: &str, bytes: impl AsRef<[u8]>) -> Result<String, InputError> {
        text(bytes.as_ref()).map_err(|message| InputError::new(name, message))
    }
}

fn text(bytes: &[u8]) -> Result<String, Wording> {
    if bytes.len() > Document::LARGEST {
        return Err(wording!("the file is over the limit of 64 MB", "le fichier dépasse la limite de 64 Mo"));
    }
    let words = bytes.split_inclusive(|&byte| byte < b'0').filter(|word| !word.is_ascii());
    // Each counts once, or one odd name, given often, would decide.
    let words = BTreeSet::from_iter(words.take(LONGEST_SAMPLE));
    let sample = Vec::from_iter(words.into_iter().flatten().copied().take(LONGEST_SAMPLE));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < LONGEST_SAMPLE);
    // One or two accents fit several encodings. Told the country, the detector prefers Windows-1252.
    let (text, encoding, is_damaged) = detector.guess(Some(b"fr"), Utf8Detection::Allow).decode(bytes);

    if text.contains('\0') {
        return Err(wording!(
            "this is not text, or is UTF-16 with no byte-order mark: save it as UTF-8",
            "ce n'est pas du texte, ou c'est de l'UTF-16 sans marque d'ordre des octets : enregistrez-le en UTF-8"
        ));
    }
    if is_damaged {
        return Err(wording!(
            "the file is cut short, or is not valid {}",
            "le fichier est tronqué, ou n'est pas du {} valide",
            encoding.name()
        ));
    }
    // A letter may take three times the room that it took in the file.
    if text.len() > Document::LARGEST {
        return Err(wording!(
            "the text is over the limit of 64 MB once it is in UTF-8",
            "le texte dépasse la limite de 64 Mo une fois en UTF-8"
        ));
    }
    // A lone carriage return is an old Macintosh's end of line, which TOML does not take.
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() })
}
