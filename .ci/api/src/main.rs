//! Prints the public items in the rustdoc JSON file that it is given, one a line.

use std::collections::HashSet;
use std::error::Error;

use regex_lite::Regex;

fn main() -> Result<(), Box<dyn Error>> {
    let (Some(name), Some(json)) = (std::env::args().nth(1), std::env::args().nth(2)) else {
        return Err("expected a crate's name and its JSON file".into());
    };
    let api = public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).build()?;
    // The standard library's inner modules change with the compiler, and the crate's own name is on every line.
    let noise = Regex::new(&format!(r"\b(core|alloc|std)::([a-z_0-9]+::)*|\b{name}::"))?;
    // Nor are the inner modules of other crates ours to keep.
    let inner = Regex::new(r"\b(mitraille\w*|serde\w*|proptest)::([a-z_0-9]+::)+")?;
    let trait_impl = Regex::new(r"^impl(<.*?>)? (.+?) for (.+?)( where .*)?$")?;
    let unstable = Regex::new(r"^!?(Freeze|UnsafeUnpin|StructuralPartialEq|TrivialClone)$")?;

    let (mut lines, mut impls) = (Vec::new(), HashSet::new());
    let mut implementors: Vec<(String, Vec<String>)> = Vec::new();
    for item in api.items() {
        let line = inner.replace_all(&noise.replace_all(&item.to_string(), ""), "$1::").into_owned();
        if let Some(parts) = trait_impl.captures(&line) {
            impls.insert(item.id());
            if implementors.last().is_none_or(|(last, _)| *last != parts[3]) {
                implementors.push((parts[3].into(), Vec::new()));
            }
            if let Some((_, traits)) = implementors.last_mut().filter(|_| !unstable.is_match(&parts[2])) {
                traits.push(parts[2].into());
            }
        } else if !item.parent_id().is_some_and(|id| impls.contains(&id)) || line.starts_with("pub type") {
            lines.extend(implementors.drain(..).map(implements));
            lines.extend((!line.starts_with("impl")).then_some(line));
        }
    }
    lines.extend(implementors.into_iter().map(implements));
    println!("{}", lines.join("\n"));
    Ok(())
}

fn implements((implementor, traits): (String, Vec<String>)) -> String {
    format!("impl {implementor}: {}", traits.join(" + "))
}
