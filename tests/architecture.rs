//! The shape that `docs/architecture.md` describes, read from the source.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::{self, Visit};

/// A folder imports only from the rows before its own.
const LIBRARY: &[&[&str]] = &[
    &["random", "rules", "sorting"],
    &["odds"],
    &["layouts"],
    &["notation"],
    &["bots"],
    &["analysis"],
    &["room"],
    &["views"],
    &["session"],
    &["page"],
];
const PROGRAM: &[&[&str]] = &[
    &["address", "store", "terminal"],
    &["server", "process"],
    &["client", "reports"],
    &["text", "tui", "arena"],
    &["commands"],
];

/// A module's path within its crate.
type Module = Vec<String>;

#[derive(Default)]
struct Source {
    paths: Vec<Vec<String>>,
    types: Vec<String>,
    inside_use: Vec<String>,
}

impl Visit<'_> for Source {
    fn visit_item_mod(&mut self, _inline_tests: &syn::ItemMod) {}

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_item(&mut self, item: &syn::Item) {
        if let syn::Item::Struct(syn::ItemStruct { ident, .. })
        | syn::Item::Enum(syn::ItemEnum { ident, .. })
        | syn::Item::Trait(syn::ItemTrait { ident, .. })
        | syn::Item::Type(syn::ItemType { ident, .. }) = item
        {
            self.types.push(ident.to_string());
        }
        visit::visit_item(self, item);
    }

    fn visit_use_tree(&mut self, tree: &syn::UseTree) {
        match tree {
            syn::UseTree::Path(path) => {
                self.inside_use.push(path.ident.to_string());
                self.visit_use_tree(&path.tree);
                self.inside_use.pop();
            }
            syn::UseTree::Name(syn::UseName { ident })
            | syn::UseTree::Rename(syn::UseRename { ident, .. }) => {
                self.paths.push([&self.inside_use[..], &[ident.to_string()]].concat())
            }
            syn::UseTree::Glob(_) => self.paths.push(self.inside_use.clone()),
            syn::UseTree::Group(_) => visit::visit_use_tree(self, tree),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|part| part.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }
}

/// Every file of the crate whose root is in `folder`, less the tests.
fn read(folder: &str) -> BTreeMap<Module, Source> {
    let mut sources = BTreeMap::new();
    let mut folders = vec![(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), Module::new())];
    while let Some((folder, module)) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
            let is_the_folder = ["mod", "main", "lib"].contains(&name.as_str());
            let module: Module =
                module.iter().cloned().chain((!is_the_folder).then(|| name.clone())).collect();
            if name == "bin" || name == "tests" {
                continue;
            } else if path.is_dir() {
                folders.push((path, module));
            } else if path.extension().is_some_and(|end| end == "rs") {
                let mut source = Source::default();
                source
                    .visit_file(&syn::parse_file(&std::fs::read_to_string(path).unwrap()).unwrap());
                sources.insert(module, source);
            }
        }
    }
    sources
}

/// For each file, the other files of its crate that it names.
fn imports(sources: &BTreeMap<Module, Source>) -> BTreeMap<&Module, BTreeSet<Module>> {
    let resolve = |from: &Module, path: &[String]| {
        let mut at = from.clone();
        for part in path {
            match part.as_str() {
                "crate" => at.clear(),
                "super" => drop(at.pop()),
                _ if sources.contains_key(&[&at[..], std::slice::from_ref(part)].concat()) => {
                    at.push(part.clone())
                }
                _ => break,
            }
        }
        at
    };
    let named = |(from, source): (&Module, &Source)| -> BTreeSet<Module> {
        source.paths.iter().map(|path| resolve(from, path)).filter(|to| to != from).collect()
    };
    sources.iter().map(|file| (file.0, named(file))).collect()
}

#[test]
fn each_folder_imports_only_from_the_rows_before_it() {
    for (folder, rows) in [("src", LIBRARY), ("app", PROGRAM)] {
        let row = |name: &str| {
            let row = rows.iter().position(|row| row.contains(&name));
            row.unwrap_or_else(|| panic!("`{name}` has no place in the architecture"))
        };
        for (from, named) in imports(&read(folder)) {
            for (from, to) in named.iter().filter_map(|to| from.first().zip(to.first())) {
                let is_allowed = from == to || row(to) < row(from);
                assert!(is_allowed, "`{from}` imports from `{to}`");
            }
        }
    }
}

#[test]
fn the_programs_files_have_no_import_cycle() {
    let sources = read("app");
    let mut left = imports(&sources);
    assert!(left.values().map(BTreeSet::len).sum::<usize>() > left.len());
    while let Some(leaf) =
        left.keys().copied().find(|file| left[file].iter().all(|to| !left.contains_key(to)))
    {
        left.remove(leaf);
    }
    assert!(left.is_empty(), "these are in a cycle, or import one: {:?}", left.keys());
}

#[test]
fn front_ends_reach_a_game_only_through_a_link() {
    const BEHIND_THE_LINK: [&str; 8] =
        ["Session", "Room", "SavedGame", "Game", "Seeds", "Bot", "games", "save_file"];
    for (module, source) in read("app") {
        if module.first().is_some_and(|folder| folder == "text" || folder == "tui") {
            let mut names = source.paths.iter().flatten();
            assert_eq!(
                names.find(|name| BEHIND_THE_LINK.contains(&name.as_str())),
                None,
                "{module:?}"
            );
        }
    }
}

#[test]
fn no_two_types_share_a_name() {
    let mut homes = BTreeMap::new();
    for (module, source) in read("src").into_iter().chain(read("app")) {
        for name in source.types {
            let earlier = homes.insert(name.clone(), module.clone());
            assert_eq!(earlier, None, "`{name}` is also in {module:?}");
        }
    }
}
