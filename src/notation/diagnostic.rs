//! Messages about a file, and quoting its text in them.

use std::fmt::{self, Display};

/// An error or a warning about a file.
#[derive(Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub line: Option<usize>,
    pub message: String,
}

impl Diagnostic {
    pub fn at(line: usize, message: impl Into<String>) -> Self {
        Self { line: Some(line), message: message.into() }
    }

    pub fn general(message: impl Into<String>) -> Self {
        Self { line: None, message: message.into() }
    }

    /// The message, with the file and line in front of it.
    pub fn about(&self, file: impl Display) -> String {
        match self.line {
            Some(_) => format!("{file}, {self}"),
            None => format!("{file}: {self}"),
        }
    }
}

impl Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.message)
    }
}

/// The start of `text`, for quoting in a message. Line breaks and tabs are escaped.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let start = match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    };
    start.replace('\n', r"\n").replace('\t', r"\t")
}
