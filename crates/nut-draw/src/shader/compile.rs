//! Finds the mistakes in a shader, and the line of its own source that each is on.

use std::error::Error;

use naga::valid::{Capabilities, ValidationFlags, Validator};
use naga::{Module, Span};

use super::ShaderError;
use super::shaders::{ENTRY_POINT, INTERFACE};

const MAX_BYTES: usize = 1 << 20;
/// naga recurses once for each operator of a chain, and some thousands would overflow the stack.
const MAX_CHAIN: usize = 500;
const NO_FRAGMENT: &str = "a shader must define `fn fragment(in: Fragment) -> vec4f`";
const STAGES: [&str; 3] = ["@fragment", "@vertex", "@compute"];
const OWN_ENTRY_POINT: &str = "a shader has no entry point; \
                               write `fn fragment(in: Fragment) -> vec4f`, with no attributes";
const OWN_INPUT: &str = "a shader cannot declare bindings or overrides; \
                         read `in.values` and `sample_image` instead";

/// A cause, and where it is in the whole module.
type Mistake = (String, Option<Span>);

pub(super) fn check(name: &str, source: &str) -> Result<(), ShaderError> {
    find_mistake(source).map_err(|(cause, span)| {
        // The end of the file counts as its last line that has anything on it.
        let offset = |start: usize| (start - INTERFACE.len()).min(source.trim_end().len());
        let place = span.filter(is_own).and_then(Span::to_range);
        let line = place.map(|place| line_at(source.as_bytes(), offset(place.start)));
        ShaderError { name: name.to_owned(), line, cause }
    })
}

fn find_mistake(source: &str) -> Result<(), Mistake> {
    if source.len() > MAX_BYTES {
        return Err((format!("it has {} bytes, and the limit is 1 MiB", source.len()), None));
    }
    if let Some(offset) = end_of_long_chain(source) {
        let cause = format!("an expression has over {MAX_CHAIN} operators; split it with `let`");
        return Err((cause, Some(span_at(offset))));
    }
    // First without the entry point, on which a missing brace would be blamed.
    let module = parse(&[INTERFACE, source].concat())?;
    if !module.entry_points.is_empty() {
        let offset = STAGES.iter().filter_map(|stage| source.find(stage)).min();
        return Err((OWN_ENTRY_POINT.into(), offset.map(span_at)));
    }
    validate(&module)?;
    let bindings = module.global_variables.iter().filter(|(_, it)| it.binding.is_some());
    let bindings = bindings.map(|(handle, _)| module.global_variables.get_span(handle));
    let overrides = module.overrides.iter().map(|(handle, _)| module.overrides.get_span(handle));
    if let Some(span) = bindings.chain(overrides).find(is_own) {
        return Err((OWN_INPUT.into(), Some(span)));
    }

    let fragment = module.functions.iter().find(|(_, it)| it.name.as_deref() == Some("fragment"));
    let span = fragment.map(|(handle, _)| module.functions.get_span(handle));
    let whole = parse(&[INTERFACE, source, "\n", ENTRY_POINT].concat());
    whole.and_then(|whole| validate(&whole)).map_err(|_| (NO_FRAGMENT.into(), span))
}

/// The span of a byte of the game's own source.
fn span_at(offset: usize) -> Span {
    let start = (INTERFACE.len() + offset) as u32;
    Span::new(start, start + 1)
}

fn parse(source: &str) -> Result<Module, Mistake> {
    naga::front::wgsl::parse_str(source).map_err(|error| {
        let causes: Vec<_> = std::iter::once(error.message()).chain(error.notes()).collect();
        (causes.join(": "), error.labels().map(|(span, _)| span).find(is_own))
    })
}

fn validate(module: &Module) -> Result<(), Mistake> {
    let mut validator = Validator::new(ValidationFlags::all(), Capabilities::empty());
    validator.validate(module).map(drop).map_err(|error| {
        let first: &dyn Error = error.as_inner();
        let causes = std::iter::successors(Some(first), |&cause| cause.source());
        let causes: Vec<_> = causes.map(ToString::to_string).collect();
        // The spans narrow down from the function to the expression.
        (causes.join(": "), error.spans().map(|(span, _)| *span).filter(is_own).last())
    })
}

/// Where an expression reaches the limit. Each item of a list counts by itself.
fn end_of_long_chain(source: &str) -> Option<usize> {
    let (mut chain, mut outer_chains, mut follows_operand) = (0, Vec::new(), false);
    source.bytes().position(|byte| {
        match byte {
            b';' | b'{' | b'}' => chain = 0,
            b'(' | b'[' => outer_chains.push(chain),
            b')' | b']' => chain = outer_chains.pop().unwrap_or(0),
            b',' => chain = outer_chains.last().copied().unwrap_or(0),
            _ => chain += usize::from(follows_operand && b"+-*/%&|^".contains(&byte)),
        }
        if !byte.is_ascii_whitespace() {
            follows_operand = !byte.is_ascii_punctuation() || b")]._".contains(&byte);
        }
        chain > MAX_CHAIN
    })
}

fn is_own(span: &Span) -> bool {
    span.to_range().is_some_and(|range| range.start >= INTERFACE.len())
}

fn line_at(source: &[u8], offset: usize) -> usize {
    let ends_line = |&index: &usize| match source[index] {
        b'\r' => source.get(index + 1) != Some(&b'\n'),
        byte => byte == b'\n',
    };
    1 + (0..offset).filter(ends_line).count()
}
