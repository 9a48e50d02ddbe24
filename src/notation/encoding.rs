//! From bytes to text, in the encodings that editors and spreadsheets save.
//!
//! `encoding_rs` would bring all its tables along, which are a quarter of the static site.

use std::borrow::Cow;

use super::Diagnostic;

const SAVE_AS_UTF8: &str = "Save it as plain text in UTF-8.";
/// For the bytes from 0x80 to 0x9f. Every other is the character of its own number.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Adds to `notes` if the encoding had to be guessed.
pub fn decode<'a>(
    bytes: &'a [u8],
    notes: &mut Vec<Diagnostic>,
) -> Result<Cow<'a, str>, Diagnostic> {
    let damaged = |name| Diagnostic::general(format!("the file is damaged {name}. {SAVE_AS_UTF8}"));
    let text: Cow<str> = match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => str::from_utf8(rest).map_err(|_| damaged("UTF-8"))?.into(),
        [0xff, 0xfe, rest @ ..] => {
            utf16(rest, u16::from_le_bytes).ok_or_else(|| damaged("UTF-16LE"))?.into()
        }
        [0xfe, 0xff, rest @ ..] => {
            utf16(rest, u16::from_be_bytes).ok_or_else(|| damaged("UTF-16BE"))?.into()
        }
        _ => str::from_utf8(bytes).map(Cow::from).unwrap_or_else(|_| {
            notes.push(Diagnostic::general(
                "the file is not UTF-8, so it was read as Windows-1252.",
            ));
            windows_1252(bytes).into()
        }),
    };
    if text.contains('\0') {
        return Err(Diagnostic::general(format!(
            "the file is not text, or is in UTF-32, or in UTF-16 without a byte-order mark. \
             {SAVE_AS_UTF8}"
        )));
    }
    Ok(text)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok).collect()
}

fn windows_1252(bytes: &[u8]) -> String {
    let own: Vec<char> = WINDOWS_1252.chars().collect();
    let read =
        |&byte: &u8| own.get(usize::from(byte.wrapping_sub(0x80))).copied().unwrap_or(byte.into());
    let mut text = String::with_capacity(bytes.iter().map(read).map(char::len_utf8).sum());
    text.extend(bytes.iter().map(read));
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_byte_of_windows_1252_is_read_as_the_standard_says() {
        let bytes: Vec<u8> = (0..=255).collect();
        let standard = encoding_rs::WINDOWS_1252.decode_without_bom_handling(&bytes).0;
        assert_eq!(super::windows_1252(&bytes), standard);
    }
}
