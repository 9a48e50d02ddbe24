//! From bytes to text, in the encodings that editors and spreadsheets save.

use std::borrow::Cow;

use encoding_rs::{Encoding, WINDOWS_1252};

use super::Remark;

const SAVE_AS_UTF8: &str = "Save it as plain text in UTF-8.";

/// Adds to `notes` if the encoding had to be guessed.
pub fn decode<'a>(bytes: &'a [u8], notes: &mut Vec<Remark>) -> Result<Cow<'a, str>, Remark> {
    let text = if let Some((encoding, mark_length)) = Encoding::for_bom(bytes) {
        let text =
            encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark_length..]);
        let name = encoding.name();
        text.ok_or_else(|| Remark::general(format!("the file is damaged {name}. {SAVE_AS_UTF8}")))?
    } else if let Ok(text) = str::from_utf8(bytes) {
        text.into()
    } else {
        notes.push(Remark::general("the file is not UTF-8, so it was read as Windows-1252."));
        WINDOWS_1252.decode_without_bom_handling(bytes).0
    };
    if text.contains('\0') {
        return Err(Remark::general(format!(
            "the file is not text, or is in UTF-32, or in UTF-16 without a byte-order mark. \
             {SAVE_AS_UTF8}"
        )));
    }
    Ok(text)
}
