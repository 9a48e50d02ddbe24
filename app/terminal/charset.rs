//! Which characters the terminal can be trusted with.

use std::process::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Unicode,
    /// Names are left as they are. It is for terminals that draw our symbols two columns wide.
    AsciiSymbols,
    Ascii,
}

impl Charset {
    pub fn detect() -> Self {
        let setting = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(setting);
        if !locale.map_or(cfg!(windows), |locale| is_unicode(&locale, encoding_in_force)) {
            Self::Ascii
        } else if setting("BATTLESHIP_ASCII").is_some_and(|value| value != "0") {
            Self::AsciiSymbols
        } else {
            Self::Unicode
        }
    }
}

/// A name such as `en_IN` does not tell its encoding, so the system is asked.
fn is_unicode(locale: &str, encoding_in_force: impl FnOnce() -> Option<String>) -> bool {
    /// What a system falls back on for a locale that it lacks. Most terminals have UTF-8 anyway.
    const FALLBACKS: [&str; 3] = ["ANSI_X3.4-1968", "US-ASCII", "ASCII"];
    let names_utf8 = |name: &str| name.to_lowercase().replace('-', "").contains("utf8");
    if names_utf8(locale) || locale.contains('.') || ["C", "POSIX"].contains(&locale) {
        return names_utf8(locale);
    }
    encoding_in_force().is_none_or(|name| names_utf8(&name) || FALLBACKS.contains(&name.trim()))
}

fn encoding_in_force() -> Option<String> {
    let told = Command::new("locale").arg("charmap").output().ok()?;
    String::from_utf8(told.stdout).ok().filter(|name| !name.trim().is_empty())
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_system_decides_only_where_the_name_does_not() {
        for (locale, encoding, is_unicode) in [
            ("en_IN", Some("UTF-8\n"), true),
            ("en_IN", Some("ANSI_X3.4-1968\n"), true),
            ("en_IN", None, true),
            ("de_DE@euro", Some("ISO-8859-15\n"), false),
            ("ja_JP.eucJP", None, false),
            ("UTF-8", None, true),
            ("C", None, false),
        ] {
            let found = super::is_unicode(locale, || encoding.map(String::from));
            assert_eq!(found, is_unicode, "{locale} {encoding:?}");
        }
    }
}
