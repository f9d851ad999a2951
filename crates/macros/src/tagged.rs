//! A ruleset's actions and events, as JSON has them.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::parse::Parser;
use syn::{Data, DataEnum, DeriveInput, Fields, Ident, LitStr, parse_quote};

use crate::record::parts;

/// The enum `item`, whose variants are named under the key `tag`, with the game's own `words` for some of its fields.
pub(crate) fn expand(
    tag: &str,
    words: proc_macro::TokenStream,
    item: proc_macro::TokenStream,
) -> syn::Result<TokenStream> {
    let mut renames = Vec::new();
    let rename = syn::meta::parser(|meta| {
        renames.push((meta.path.require_ident()?.clone(), meta.value()?.parse::<LitStr>()?));
        Ok(())
    });
    rename.parse(words)?;
    let (mut item, is_read): (DeriveInput, _) = (syn::parse(item)?, tag == "action");
    let Data::Enum(data) = &mut item.data else {
        return Err(syn::Error::new_spanned(item, "expected an enum"));
    };
    for variant in &mut data.variants {
        // Serde would let any key through beside a variant that has no fields.
        if is_read && matches!(variant.fields, Fields::Unit) {
            variant.attrs.push(parse_quote!(#[serde(deserialize_with = "no_fields")]));
        }
        for field in &mut variant.fields {
            let word = renames.iter().find(|(name, _)| field.ident.as_ref() == Some(name));
            field.attrs.extend(word.map(|(_, word)| parse_quote!(#[serde(rename = #word)])));
            if is_read && parts(&field.ty).0 == "Option" {
                field.attrs.push(parse_quote!(#[serde(default, skip_serializing_if = "Option::is_none")]));
            }
        }
    }
    let pieces = (!is_read).then(|| pieces(&item.ident, data));
    let reading =
        is_read.then(|| quote!(#[derive(Hash, ::serde::Deserialize)] #[serde(deny_unknown_fields)]));
    let no_fields = is_read.then(|| {
        quote! {
            #[allow(dead_code, reason = "every action may have fields")]
            fn no_fields<'de, D: ::serde::Deserializer<'de>>(deserializer: D) -> Result<(), D::Error> {
                #[derive(::serde::Deserialize)]
                #[serde(deny_unknown_fields)]
                struct NoFields {}
                ::serde::Deserialize::deserialize(deserializer).map(|NoFields {}| ())
            }
        }
    });
    Ok(quote! {
        #no_fields
        #[derive(Clone, Debug, PartialEq, Eq, ::serde::Serialize, ::schemars::JsonSchema)]
        #reading
        #[serde(tag = #tag, rename_all = "kebab-case")]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "each variant's own line names its fields")]
        #item
        #pieces
    })
}

/// A method that lists each `PieceId` and `CommandId` in a variant's own fields, however deep in lists and options.
fn pieces(name: &Ident, data: &DataEnum) -> TokenStream {
    let mut bounds = Vec::new();
    let arms = Vec::from_iter(data.variants.iter().map(|variant| {
        let (mut fields, mut lists) = (Vec::new(), Vec::new());
        for field in &variant.fields {
            let written = field.ty.to_token_stream().to_string();
            let id = ["PieceId", "CommandId"]
                .into_iter()
                .find(|id| written.contains(id) && !written.contains('('));
            let (Some(id), Some(field)) = (id, &field.ident) else { continue };
            let (id, depth) = (Ident::new(id, field.span()), written.matches(['<', '[']).count());
            let flattened = (0..depth).map(|_| quote!(.flatten()));
            lists.push(quote!(::core::iter::once(#field)#(#flattened)*.map(|&id| Id::from(id))));
            fields.push(field);
            if !bounds.contains(&id) {
                bounds.push(id);
            }
        }
        let variant = &variant.ident;
        quote!(Self::#variant { #(#fields,)* .. } => ::core::iter::empty()#(.chain(#lists))*.collect())
    }));
    quote! {
        impl #name {
            /// The pieces and commands that it names.
            pub fn pieces<Id: #(From<#bounds> +)* Sized, List: FromIterator<Id>>(&self) -> List {
                match self { #(#arms,)* }
            }
        }
    }
}
