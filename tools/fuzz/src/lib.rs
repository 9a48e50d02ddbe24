//! What the fuzz targets share. `tools/fuzz/run` runs them.

/// Far above any message with short excerpts, and far below the longest input.
const LONGEST_MESSAGE: usize = 600;

/// Whatever the input holds, a message about it is one short line.
pub fn check_message(message: impl ToString) {
    let message = message.to_string();
    assert!((1..=LONGEST_MESSAGE).contains(&message.chars().count()), "{message}");
    assert!(!message.contains(['\n', '\t']), "{message:?}");
}
