//! A module imports only from floors below its own, and no modules import each other in a circle.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{UseTree, visit::Visit};

/// Each folder's modules, from the top floor down. Those of one floor do not import each other.
const FLOORS: [(&str, &[&[&str]]); 3] = [
    ("", &[&["app"], &["play", "calls"], &["server"], &["wire"]]),
    (
        "app",
        &[
            &["root"],
            &["pages"],
            &["table"],
            &["board", "frame"],
            &["online", "zen_client"],
            &["ui"],
            &["phrases"],
            &["words"],
            &["browser"],
        ],
    ),
    (
        "server",
        &[
            &["cli"],
            &["node", "http", "operations", "metrics"],
            &["sweeper"],
            &["commands"],
            &["store"],
            &["events", "time", "identity", "failure", "random"],
        ],
    ),
];

/// Crates that only these parts of the server may name.
const CONFINED: [(&str, &[&str]); 3] =
    [("sqlx", &["store", "failure", "operations"]), ("axum", &["http", "metrics"]), ("leptos", &["http"])];

type Module = Vec<String>;

/// Every path that a file names.
#[derive(Default)]
struct Paths(Vec<Module>);

impl Paths {
    fn add_tree(&mut self, mut prefix: Module, tree: &UseTree) {
        match tree {
            UseTree::Path(path) => {
                prefix.push(path.ident.to_string());
                self.add_tree(prefix, &path.tree);
            }
            UseTree::Group(group) => group.items.iter().for_each(|item| self.add_tree(prefix.clone(), item)),
            UseTree::Name(syn::UseName { ident }) | UseTree::Rename(syn::UseRename { ident, .. }) => {
                prefix.push(ident.to_string());
                self.0.push(prefix);
            }
            UseTree::Glob(_) => self.0.push(prefix),
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_tree(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.0.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        syn::visit::visit_path(self, path);
    }

    /// The only modules within a file are its tests.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}
}

fn read_folder(folder: &Path, module: &Module, found: &mut BTreeMap<Module, Vec<Module>>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let mut inner = module.clone();
        inner.extend((!["mod", "lib"].contains(&name)).then(|| name.to_owned()));
        if path.is_dir() && name != "bin" {
            read_folder(&path, &inner, found);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let mut paths = Paths::default();
            paths.visit_file(&syn::parse_file(&fs::read_to_string(&path).unwrap()).unwrap());
            found.insert(inner, paths.0);
        }
    }
}

fn modules() -> BTreeMap<Module, Vec<Module>> {
    let mut found = BTreeMap::new();
    read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &Vec::new(), &mut found);
    found
}

/// The path from the crate's root, if it is one of this crate's.
fn absolute(from: &Module, path: &Module) -> Option<Module> {
    let ups = path.iter().take_while(|part| *part == "super").count();
    match path.first()?.as_str() {
        "crate" => Some(path[1..].to_vec()),
        "super" => Some([&from[..from.len() - ups], &path[ups..]].concat()),
        _ => None,
    }
}

/// Each import as the folder in which its two ends part ways, and the two modules there.
fn imports() -> BTreeSet<(String, String, String)> {
    let modules = modules();
    let mut imports = BTreeSet::new();
    for (from, paths) in &modules {
        for to in paths.iter().filter_map(|path| absolute(from, path)) {
            let shared = from.iter().zip(&to).take_while(|(one, other)| one == other).count();
            if shared < from.len() && shared < to.len() && modules.contains_key(&to[..=shared]) {
                imports.insert((from[..shared].join("/"), from[shared].clone(), to[shared].clone()));
            }
        }
    }
    imports
}

#[test]
fn every_import_goes_down() {
    let imports = imports();
    for (folder, floors) in FLOORS {
        let floor = |module: &str| {
            let found = floors.iter().position(|floor| floor.contains(&module));
            found.unwrap_or_else(|| panic!("{folder}/{module} has no floor"))
        };
        let own = Vec::from_iter(imports.iter().filter(|(place, ..)| place == folder));
        assert!(own.len() >= floors.len() - 1);
        for (_, from, to) in own {
            assert!(floor(from) < floor(to), "{folder}/{from} imports {to}");
        }
    }
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let mut imports = imports();
    // Whatever imports nothing that is left cannot be part of a circle.
    while let Some(last) = imports.iter().find(|(folder, _, to)| {
        !imports.iter().any(|(other_folder, from, _)| other_folder == folder && from == to)
    }) {
        imports.remove(&last.clone());
    }
    assert_eq!(imports, BTreeSet::new());
}

#[test]
fn only_the_store_knows_sql_and_no_command_knows_http() {
    for (module, paths) in modules().iter().filter(|(module, _)| module.len() > 1 && module[0] == "server") {
        for (name, allowed) in CONFINED {
            let names_it = paths.iter().any(|path| path.first().is_some_and(|first| first == name));
            assert!(!names_it || allowed.contains(&module[1].as_str()), "{} names {name}", module.join("/"));
        }
    }
}
