//! Why a JSON file cannot be read, for somebody who has never heard of JSON.

use serde_json::error::{Category, Error};

/// How serde's own messages begin. Any other message is ours, and plain already.
const SERDE_MESSAGES: [&str; 3] = ["invalid ", "unknown ", "duplicate "];

/// For the first reading of a whole file, which holds an object.
pub fn cause_in(file: &[u8], error: &Error) -> String {
    match file.trim_ascii_start().first() {
        None => "it is empty".to_owned(),
        Some(b'{') => cause(error),
        Some(_) => "it is another kind of file".to_owned(),
    }
}

pub fn cause(error: &Error) -> String {
    let (message, line, column) = (error.to_string(), error.line(), error.column());
    let place = format!("line {line}, column {column}");
    let missing = message.strip_prefix("missing field ").and_then(|rest| rest.split(' ').next());
    match (error.classify(), missing) {
        (Category::Eof, _) => "it is cut short".to_owned(),
        (Category::Data, Some(key)) => format!("it has no {key}"),
        (Category::Data, _) if SERDE_MESSAGES.iter().any(|start| message.starts_with(start)) => {
            format!("it has a wrong value at {place}")
        }
        (Category::Data, _) => message,
        _ => format!("its text is broken at {place}"),
    }
}

#[test]
fn a_file_that_opens_no_object_is_of_another_kind() {
    let cause =
        |file: &str| cause_in(file.as_bytes(), &serde_json::from_str::<bool>(file).unwrap_err());
    assert_eq!(["  1 2 3", "[1]"].map(cause), ["it is another kind of file"; 2]);
    assert_eq!(cause(" \n"), "it is empty");
}
