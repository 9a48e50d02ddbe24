//! Quotations, as people and spreadsheets write them.

/// If `text` starts with a quotation: what it says, and how many bytes it takes.
/// As in CSV, a doubled `"` stands for one.
pub fn quoted(text: &str) -> Option<(String, usize)> {
    let mut chars = text.char_indices().peekable();
    let (_, opener) = chars.next()?;
    let closers: &[char] = match opener {
        '"' => &['"'],
        '\'' => &['\''],
        '“' | '„' | '”' => &['”', '“'],
        '‘' => &['’'],
        _ => return None,
    };
    let mut inside = String::new();
    while let Some((at, c)) = chars.next() {
        let is_doubled = c == '"' && chars.next_if(|&(_, next)| next == '"').is_some();
        let ends_word = chars.peek().is_none_or(|&(_, next)| !next.is_alphanumeric());
        if closers.contains(&c) && ends_word && !is_doubled {
            return Some((inside, at + c.len_utf8()));
        }
        // Giving up at the next opening quote keeps a line full of them from taking quadratic time.
        if c == opener && !is_doubled && !inside.ends_with(char::is_alphanumeric) {
            return None;
        }
        inside.push(c);
    }
    None
}

/// What `text` says, if it is one quotation, and otherwise itself.
pub fn unquoted(text: &str) -> String {
    quoted(text)
        .filter(|&(_, length)| length == text.len())
        .map_or(text.to_owned(), |(inside, _)| inside)
}
