//! Compares two versions of a crate's public interface, as rustdoc describes it in JSON.
//!
//! Each public item becomes a line of text with its path and its types. A program written against
//! the old version still compiles if every old line is among the new ones.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

pub fn compare(old: &Path, new: &Path) -> Result<()> {
    let (old, new) = (lines(old)?, lines(new)?);
    // A function that has become `const` can still be called as before.
    let relaxed: BTreeSet<_> = new.iter().map(|line| line.replace("const fn ", "fn ")).collect();
    let lost: Vec<_> = old.difference(&new).filter(|line| !relaxed.contains(*line)).collect();
    ensure!(!old.is_empty(), "the released interface has no items");
    for line in &lost {
        eprintln!("removed or changed: {line}");
    }
    ensure!(lost.is_empty(), "programs written against the release may no longer compile");
    println!("all {} released items are still there", old.len());
    Ok(())
}

fn lines(path: &Path) -> Result<BTreeSet<String>> {
    let api = public_api::Builder::from_rustdoc_json(path)
        .omit_blanket_impls(true)
        .build()
        .context("this Rust may need a newer version of the crate public-api")?;
    let json: Value = serde_json::from_slice(&std::fs::read(path)?)?;
    let line = |item: &public_api::PublicItem| match fixed_members(&json["index"], item.id().0) {
        Some(names) => format!("{item} with exactly {names:?}"),
        None => item.to_string(),
    };
    Ok(api.items().map(line).collect())
}

/// The members that a program must name in full when it matches, builds or implements the item.
/// Adding one of those breaks the program, just as removing one does.
fn fixed_members(index: &Value, id: u32) -> Option<BTreeSet<&str>> {
    let item = &index[id.to_string()];
    let (kind, inner) = item["inner"].as_object()?.iter().next()?;
    let members = match kind.as_str() {
        _ if item["attrs"].as_array()?.contains(&"non_exhaustive".into()) => return None,
        "enum" => &inner["variants"],
        "trait" => &inner["items"],
        "struct" if inner["kind"] == "unit" => return Some(BTreeSet::new()),
        "struct" | "variant" => match inner["kind"].as_object()?.values().next()? {
            tuple @ Value::Array(_) => tuple,
            named if named["has_stripped_fields"] == true => return None,
            named => &named["fields"],
        },
        _ => return None,
    };
    // A private field of a tuple is null, and has no name.
    let members = members.as_array()?.iter().map(|id| &index[id.to_string()]);
    let required = members.filter(|member| member["inner"]["function"]["has_body"] != true);
    required.map(|member| member["name"].as_str()).collect()
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    fn is_compatible(old: &str, new: &str) -> bool {
        let folder = tempfile::tempdir().unwrap();
        let [old, new] = [("old", old), ("new", new)].map(|(name, code)| {
            std::fs::write(folder.path().join("it.rs"), code).unwrap();
            let mut rustdoc = Command::new("rustdoc");
            rustdoc.args(["it.rs", "-Zunstable-options", "--output-format=json", "-o", name]);
            rustdoc.env("RUSTC_BOOTSTRAP", "1").current_dir(&folder);
            assert!(rustdoc.status().unwrap().success());
            folder.path().join(name).join("it.json")
        });
        super::compare(&old, &new).is_ok()
    }

    #[test]
    fn what_breaks_a_program_is_found() {
        for (old, new) in [
            ("pub fn f() {}", "fn f() {}"),
            ("pub fn f() {}", "#[doc(hidden)] pub fn f() {}"),
            ("pub fn f(_: u8) {}", "pub fn f(_: u32) {}"),
            ("pub const fn f() {}", "pub fn f() {}"),
            ("pub enum E { A }", "pub enum E { A, B }"),
            ("pub enum E { A }", "#[non_exhaustive] pub enum E { A }"),
            ("pub enum E { A { x: u8 } }", "pub enum E { A { x: u8, y: u8 } }"),
            ("pub struct S { pub x: u8 }", "pub struct S { pub x: u8, y: u8 }"),
            ("pub struct S;", "pub struct S { x: u8 }"),
            ("#[derive(Clone)] pub struct S(u8);", "pub struct S(u8);"),
            ("pub struct S(u8);", "pub struct S(std::rc::Rc<u8>);"),
            ("pub trait T {}", "pub trait T { fn f(&self); }"),
        ] {
            assert!(!is_compatible(old, new), "{old} -> {new}");
        }
    }

    #[test]
    fn additions_and_private_changes_are_allowed() {
        for (old, new) in [
            ("pub fn f(a: u8) {}", "pub const fn f(b: u8) {} pub fn g() {}"),
            ("#[non_exhaustive] pub enum E { A }", "#[non_exhaustive] pub enum E { A, B }"),
            ("pub struct S { x: u8 }", "pub struct S { y: u32, pub z: u8 }"),
            ("pub trait T {}", "pub trait T { fn f(&self) {} }"),
            (
                "mod a { pub struct S; } pub use self::a::S; pub fn f(_: S) {}",
                "mod b { pub struct S; } pub use self::b::S; pub fn f(_: S) {}",
            ),
        ] {
            assert!(is_compatible(old, new), "{old} -> {new}");
        }
    }
}
