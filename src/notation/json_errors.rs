//! Why a JSON file cannot be read, for somebody who has never heard of JSON.

use serde_json::error::{Category, Error};

/// How serde's own messages begin. Any other message is ours, and plain already.
const SERDE_MESSAGES: [&str; 3] = ["invalid ", "unknown ", "duplicate "];

pub fn cause(error: &Error) -> String {
    let (message, line, column) = (error.to_string(), error.line(), error.column());
    let place = format!("line {line}, column {column}");
    let missing = message.strip_prefix("missing field ").and_then(|rest| rest.split(' ').next());
    match (error.classify(), missing) {
        (Category::Eof, _) if column == 0 && line == 1 => "it is empty".to_owned(),
        (Category::Eof, _) => "it is cut short".to_owned(),
        _ if line == 1 && column <= 2 && missing.is_none() => {
            "it is another kind of file".to_owned()
        }
        (Category::Data, Some(key)) => format!("it has no {key}"),
        (Category::Data, _) if SERDE_MESSAGES.iter().any(|start| message.starts_with(start)) => {
            format!("it has a wrong value at {place}")
        }
        (Category::Data, _) => message,
        _ => format!("its text is broken at {place}"),
    }
}
