/// The start of `text`, for quoting in a message. It stays on one line, and in its column.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let start = match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    };
    start.replace('\n', r"\n").replace('\t', r"\t")
}
