//! Puts like functions side by side. Gzip looks only 32 kB back, and so packs the module a tenth smaller.

use std::collections::HashMap;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser, Payload,
    TypeRef,
};

use crate::likeness;

/// `module` with its functions in a new order, and without their names.
pub fn for_gzip(module: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies, mut names) = (0, Vec::new(), HashMap::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(&module[body.range()]),
            Payload::CustomSection(section) => names.extend(function_names(&section)?),
            _ => {}
        }
    }

    let mut by_name = Vec::from_iter(0..bodies.len());
    by_name.sort_by_key(|&own| (names.get(&(imported + own)), bodies[own].len()));
    let chain = likeness::chain(&Vec::from_iter(by_name.iter().map(|&own| bodies[own])));
    let order = Vec::from_iter(chain.into_iter().map(|place| by_name[place]));
    let mut numbers = Vec::from_iter(0..(imported + order.len()) as u32);
    for (place, own) in order.iter().enumerate() {
        numbers[imported + own] = (imported + place) as u32;
    }

    let mut ordered = Module::new();
    Reordering { order, numbers }.parse_core_module(&mut ordered, Parser::new(0), module)?;
    Ok(ordered.finish())
}

/// Each function's number and name, less the hash that tells apart the copies of a generic one.
fn function_names<'a>(section: &CustomSectionReader<'a>) -> Result<Vec<(usize, &'a str)>> {
    let KnownCustom::Name(parts) = section.as_known() else { return Ok(Vec::new()) };
    let mut names = Vec::new();
    for part in parts {
        let Name::Function(functions) = part? else { continue };
        for function in functions {
            let function = function?;
            let name = function.name.rsplit_once("::h").map_or(function.name, |(name, _)| name);
            names.push((function.index as usize, name));
        }
    }
    Ok(names)
}

struct Reordering {
    /// The module's own functions, in their new order.
    order: Vec<usize>,
    /// The new number of each function, imported ones included.
    numbers: Vec<u32>,
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, Error> {
        Ok(self.numbers[function as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &own in &self.order {
            functions.function(types[own]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.clone().into_iter().try_for_each(|own| self.parse_function_body(code, bodies[own].clone()))
    }

    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader<'_>) -> Result<(), Error> {
        Ok(())
    }
}
