//! `web/types.d.ts` follows from the Rust types. `INSTA_UPDATE=always cargo test` rewrites it.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};

use ts_rs::{Config, TS, TypeVisitor};

use crate::archive::Archive;
use crate::notation::json::GameForm;
use crate::page::{PageAnswer, PageQuestion};
use crate::session::{ClientMessage, ServerMessage};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/web/types.d.ts");
const HEAD: &str = "// Made from the Rust types by tests/support/page_types.rs. Do not edit it.\n";

struct Declarations {
    config: Config,
    seen: HashSet<TypeId>,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if self.seen.insert(TypeId::of::<T>()) {
            if T::output_path().is_some() {
                self.by_name.insert(T::ident(&self.config), T::decl(&self.config));
            }
            T::visit_dependencies(self);
            T::visit_generics(self);
        }
    }
}

#[test]
fn the_pages_types_are_those_of_the_messages() {
    let config = Config::new().with_large_int("number");
    let mut all = Declarations { config, seen: HashSet::new(), by_name: BTreeMap::new() };
    all.visit::<(ClientMessage, ServerMessage, PageQuestion, PageAnswer, GameForm, Archive)>();
    let lines = all.by_name.values().map(|declaration| format!("\nexport {declaration}\n"));
    let made: String = [HEAD.to_owned()].into_iter().chain(lines).collect();
    let made: String = made.lines().map(|line| format!("{}\n", line.trim_end())).collect();
    if std::env::var("INSTA_UPDATE").as_deref() == Ok("always") {
        std::fs::write(FILE, &made).unwrap();
    }
    let kept = std::fs::read_to_string(FILE).unwrap().replace('\r', "");
    assert!(kept == made, "web/types.d.ts is out of date. Run INSTA_UPDATE=always cargo test");
}
