//! Turns the keys of `locales/en.ftl` into the `Text` enum, and fails the build if another language
//! lacks a key or uses other variables.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use heck::ToUpperCamelCase;

/// Each key with the variables that its message uses.
type Catalogue = BTreeMap<String, BTreeSet<String>>;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let english = read(Path::new("locales/en.ftl"))?;
    for entry in fs::read_dir("locales")? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "ftl") {
            let other = read(&path)?;
            for key in english.keys().chain(other.keys()).filter(|&key| english.get(key) != other.get(key)) {
                println!(
                    "cargo::error={}: `{key}` is missing, extra, or has other variables than in English",
                    path.display()
                );
            }
        }
    }

    let variants: String = english.keys().map(|key| format!("{},", key.to_upper_camel_case())).collect();
    let keys: Vec<_> = english.keys().collect();
    let source = format!(
        "/// A message in `locales/`. Only the server's build uses them all, so only it warns of an unused one.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(not(feature = \"ssr\"), allow(dead_code))]
        pub enum Text {{ {variants} }}
        const KEYS: &[&str] = &{keys:?};"
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("text.rs"), source)?)
}

fn read(path: &Path) -> Result<Catalogue, Box<dyn Error>> {
    let source = fs::read_to_string(path)?;
    let resource = fluent_syntax::parser::parse(&*source)
        .map_err(|(_, errors)| format!("{}: {errors:?}", path.display()))?;
    let messages = resource.body.iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name.to_owned(), variables(message.value.as_ref()?))),
        _ => None,
    });
    Ok(messages.collect())
}

fn variables(pattern: &Pattern<&str>) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            names.insert(id.name.to_owned());
        }
        if let Expression::Select { variants, .. } = expression {
            names.extend(variants.iter().flat_map(|variant| variables(&variant.value)));
        }
    }
    names
}
