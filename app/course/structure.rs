//! What the assignment asks of the source: its classes, and its type hints.

use battleship::notation::{excerpt, words};
use serde::Deserialize;

pub const CLASSES: [&str; 4] = ["Game", "Player", "Board", "Ship"];

/// A Python file, as `ast` sees it.
#[derive(Deserialize)]
pub struct Outline {
    path: String,
    classes: Vec<Definition>,
    functions: Vec<Definition>,
    /// Why it cannot be parsed.
    error: Option<Definition>,
}

#[derive(Deserialize)]
struct Definition {
    line: usize,
    name: String,
    /// A function's parameters that have no hint, and `return`.
    #[serde(default)]
    missing: Vec<String>,
}

impl Outline {
    fn at(&self, definition: &Definition) -> String {
        format!("{}, line {}", self.path, definition.line)
    }

    fn syntax_error(&self) -> Option<String> {
        let error = self.error.as_ref()?;
        Some(format!("{}: Python cannot parse this file: {}.", self.at(error), error.name))
    }
}

/// A sentence for each of the classes that is not in a file of its own.
pub fn class_faults(files: &[Outline]) -> Vec<String> {
    let all = || files.iter().flat_map(|file| file.classes.iter().map(move |class| (file, class)));
    let fault = |name: &str| {
        // Of several in one file, the first is in its place.
        let earlier = |(file, class): (&Outline, &Definition)| {
            let required = file.classes.iter().filter(|it| CLASSES.contains(&it.name.as_str()));
            let first = required.min_by_key(|it| it.line).filter(|it| it.name != class.name)?;
            Some(format!(
                "{}: the class {name} shares a file with {}. Give it its own.",
                file.at(class),
                first.name
            ))
        };
        let mut shared: Vec<String> =
            all().filter(|it| it.1.name == name).map(earlier).collect::<Option<_>>()?;
        let similar = all().find(|it| it.1.name.to_lowercase().contains(&name.to_lowercase()));
        Some(match (shared.pop(), files.iter().find_map(Outline::syntax_error), similar) {
            (Some(shared), ..) => shared,
            (_, Some(error), _) => {
                format!("The class {name} is in no file that Python can parse. {error}")
            }
            (_, _, Some((file, class))) => {
                format!(
                    "There is no class named {name}. {}, has {}.",
                    file.at(class),
                    excerpt(&class.name)
                )
            }
            _ => format!("There is no class named {name}."),
        })
    };
    CLASSES.into_iter().filter_map(fault).collect()
}

/// A sentence for each function that lacks a hint, and the share of the functions that lack none.
pub fn hint_faults(files: &[Outline]) -> (Vec<String>, f64) {
    let (mut faults, mut whole) = (Vec::new(), 0);
    for file in files {
        faults.extend(file.syntax_error());
        let mut functions = Vec::from_iter(&file.functions);
        functions.sort_by_key(|function| function.line);
        for function in functions {
            let parts = function.missing.iter().map(|name| match name.as_str() {
                "return" => "what it returns".to_owned(),
                _ => format!("`{}`", excerpt(name)),
            });
            let (at, name, parts) =
                (file.at(function), excerpt(&function.name), words::listed(parts));
            match function.missing.is_empty() {
                true => whole += 1,
                false => faults.push(format!("{at}: {name} has no type hint for {parts}.")),
            }
        }
    }
    if whole == 0 && faults.is_empty() {
        faults.push("The program has no functions.".to_owned());
    }
    let share = whole as f64 / (whole + faults.len()) as f64;
    (faults, share)
}
