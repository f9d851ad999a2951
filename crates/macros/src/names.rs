//! The part of `say!` that looks inside a string, which `macro_rules!` cannot.

use proc_macro::{Delimiter, Group, Ident, Literal, TokenStream, TokenTree};

pub(crate) fn with_other_names(input: TokenStream) -> TokenStream {
    let mut trees: Vec<_> = input.into_iter().collect();
    let Some(TokenTree::Group(arguments)) = trees.pop() else {
        unreachable!("only `say!` and `phrases!` call it")
    };
    let mut names: Vec<_> = leaves(trees.remove(1)).iter().map(TokenTree::to_string).collect();
    let mut arguments = arguments.stream();
    for text in leaves(trees.remove(0)) {
        let TokenTree::Literal(text) = text else { continue };
        for name in names_in(&text) {
            if !names.contains(&name) {
                // With the span of the text, it is looked up where that was written.
                arguments.extend([TokenTree::from(Ident::new(&name, text.span()))]);
                names.push(name);
            }
        }
    }
    trees.into_iter().chain([Group::new(Delimiter::Brace, arguments).into()]).collect()
}

fn leaves(tree: TokenTree) -> Vec<TokenTree> {
    match tree {
        TokenTree::Group(group) => group.stream().into_iter().flat_map(leaves).collect(),
        leaf => vec![leaf],
    }
}

fn names_in(text: &Literal) -> Vec<String> {
    // The braces of an escape hold no name.
    let text = text.to_string().replace("\\u{", "");
    let names = text.split('{').skip(1).filter_map(|rest| rest.split(['}', '|']).next());
    let is_name = |name: &&str| {
        name.starts_with(char::is_alphabetic) && name.chars().all(|own| own.is_alphanumeric() || own == '_')
    };
    names.filter(is_name).map(String::from).collect()
}
