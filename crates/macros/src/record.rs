//! A struct's derives, its `new` and its setters.

use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::{
    Data, DataStruct, DeriveInput, Field, Fields, GenericArgument, Ident, LitStr, PathArguments, Token, Type,
    Visibility, parse_quote,
};

pub(crate) fn expand(
    given: proc_macro::TokenStream,
    item: proc_macro::TokenStream,
) -> syn::Result<TokenStream> {
    let given = Punctuated::<Ident, Token![,]>::parse_terminated.parse(given)?;
    let mut item: DeriveInput = syn::parse(item)?;
    let Data::Struct(data) = &mut item.data else {
        return Err(syn::Error::new_spanned(item, "expected a struct"));
    };
    let (mut parameters, mut values, mut setters) = (vec![quote!(); given.len()], Vec::new(), Vec::new());
    for field in &mut data.fields {
        let (name, (wrapper, inner)) = (field.ident.clone(), parts(&field.ty));
        if let Some(place) = given.iter().position(|given| Some(given) == name.as_ref()) {
            let (taken, value) = argument(&field.ty, quote!(#name));
            parameters[place] = quote!(#name: #taken);
            values.push(quote!(#name: #value));
        } else {
            let (taken, value) =
                if wrapper == "Option" { (inner, quote!(Some(#name))) } else { (&field.ty, quote!(#name)) };
            let (usual, doc) = (default_of(field)?, format!("Sets [`{0}`](field@Self::{0}).", quote!(#name)));
            values.push(quote!(#name: #usual));
            let is_public = matches!(field.vis, Visibility::Public(_));
            setters.extend(is_public.then(|| quote!(#[doc = #doc] #[must_use] pub fn #name(mut self, #name: #taken) -> Self { self.#name = #value; self })));
        }
        if wrapper == "Option" {
            field.attrs.push(parse_quote!(#[serde(default, skip_serializing_if = "Option::is_none")]));
        }
    }
    let new = (!given.is_empty()).then(|| {
        quote! {
            /// One with these fields, and the others as they are in a file that leaves them out.
            #[inline]
            pub fn new(#(#parameters),*) -> Self { Self { #(#values),* } }
        }
    });
    let name = &item.ident;
    Ok(quote! {
        #[derive(Clone, Debug, PartialEq, Eq, ::serde::Serialize, ::serde::Deserialize, ::schemars::JsonSchema)]
        #[serde(deny_unknown_fields)]
        #[non_exhaustive]
        #item
        impl #name { #new #(#setters)* }
    })
}

pub(crate) fn tag(has_ground: bool, item: proc_macro::TokenStream) -> syn::Result<TokenStream> {
    let mut item: DeriveInput = syn::parse(item)?;
    let Data::Struct(DataStruct { fields: Fields::Named(fields), .. }) = &mut item.data else {
        return Err(syn::Error::new_spanned(item, "expected a struct with named fields"));
    };
    fields.named.push(parse_quote! {
        /// Words of your own, which the modifiers in the settings can test.
        /// fr: Des mots à vous, que peuvent tester les modificateurs des réglages.
        #[serde(default, skip_serializing_if = "Tags::is_empty")]
        pub tags: Tags
    });
    fields.named.push(parse_quote! {
        /// Its troop type among those of the settings. A file may give that name as its `troop` instead.
        /// fr: Son type de troupe parmi ceux des réglages. Un fichier peut aussi donner ce nom à `troop`.
        pub own_troop: Option<alloc::sync::Arc<str>>
    });
    if has_ground {
        fields.named.push(parse_quote! {
            /// The kinds of ground that it stands on, by their names in the settings.
            /// fr: Les types de terrain où il se tient, sous leurs noms dans les réglages.
            #[serde(default, skip_serializing_if = "Tags::is_empty")]
            pub ground: Tags
        });
    }
    Ok(quote!(#item))
}

/// The name of a type, and its first parameter; or with none, the type itself.
pub(crate) fn parts(of: &Type) -> (String, &Type) {
    let Type::Path(path) = of else { return (String::new(), of) };
    let Some(last) = path.path.segments.last() else { return (String::new(), of) };
    let PathArguments::AngleBracketed(parameters) = &last.arguments else {
        return (last.ident.to_string(), of);
    };
    let inner = if let Some(GenericArgument::Type(inner)) = parameters.args.first() { inner } else { of };
    (last.ident.to_string(), inner)
}

/// What `new` takes for a field of this type, and the field's value from the one `given`.
fn argument(of: &Type, given: TokenStream) -> (TokenStream, TokenStream) {
    let (wrapper, inner) = parts(of);
    match wrapper.as_str() {
        "String" => (quote!(impl Into<#of>), quote!(#given.into())),
        "Option" => (quote!(#inner), quote!(Some(#given))),
        "BySide" => (quote!([#inner; 2]), quote!(#given.into())),
        "Vec" => {
            let (item, value) = argument(inner, quote!(item));
            (quote!(impl IntoIterator<Item = #item>), quote!(#given.into_iter().map(|item| #value).collect()))
        }
        _ => (quote!(#of), given),
    }
}

/// The call that serde makes for `field` when a file leaves it out.
fn default_of(field: &Field) -> syn::Result<TokenStream> {
    let mut call = quote!(Default::default());
    for attribute in field.attrs.iter().filter(|attribute| attribute.path().is_ident("serde")) {
        attribute.parse_nested_meta(|meta| {
            let value = meta.value().ok().map(|value| value.parse::<LitStr>()).transpose()?;
            if let Some(value) = value.filter(|_| meta.path.is_ident("default")) {
                let function: syn::Path = value.parse()?;
                call = quote!(#function());
            }
            Ok(())
        })?;
    }
    Ok(call)
}
