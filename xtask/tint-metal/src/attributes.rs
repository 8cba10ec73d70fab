//! Where each attribute may stand, and on which types.

use std::collections::BTreeSet;
use std::fmt::Write;

use anyhow::{Context, Result, bail, ensure};

use crate::Version;
use crate::outline::{Attribute, Declaration, Function, Outline, Stage};
use crate::tokens;

/// A place for an attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    Parameter(Stage),
    /// A member of the struct that is marked `stage_in`.
    Input(Stage),
    /// A member of the struct that is returned.
    Output(Stage),
}

const KERNEL: Place = Place::Parameter(Stage::Kernel);
const VERTEX: Place = Place::Parameter(Stage::Vertex);
const FRAGMENT: Place = Place::Parameter(Stage::Fragment);
const VERTEX_INPUT: Place = Place::Input(Stage::Vertex);
const VERTEX_OUTPUT: Place = Place::Output(Stage::Vertex);
const FRAGMENT_INPUT: Place = Place::Input(Stage::Fragment);
const FRAGMENT_OUTPUT: Place = Place::Output(Stage::Fragment);

const ANY_TYPE: &str = "";
const INDEX: &str = "ushort, uint";
const POSITION: &str = "ushort, ushort2, ushort3, uint, uint2, uint3";
const FLOATS: &str = "float, float2, float3, float4, half, half2, half3, half4";
const INTEGERS: &str = "int, int2, int3, int4, uint, uint2, uint3, uint4";

const ALWAYS: Version = (2, 1);

/// The places of an attribute, the types that it takes, and the first version that has it on both
/// macOS and iOS.
fn rule(name: &str, place: Place) -> Option<(&'static [Place], &'static str, Version)> {
    Some(match name {
        "buffer" | "texture" | "sampler" => (&[KERNEL, VERTEX, FRAGMENT], ANY_TYPE, ALWAYS),
        "threadgroup" => (&[KERNEL], ANY_TYPE, ALWAYS),
        "stage_in" => (&[VERTEX, FRAGMENT], ANY_TYPE, ALWAYS),

        "thread_position_in_grid"
        | "thread_position_in_threadgroup"
        | "threadgroup_position_in_grid"
        | "threadgroups_per_grid"
        | "threads_per_threadgroup" => (&[KERNEL], POSITION, ALWAYS),
        "thread_index_in_threadgroup" => (&[KERNEL], INDEX, ALWAYS),
        "simdgroup_index_in_threadgroup" | "simdgroups_per_threadgroup" => {
            (&[KERNEL], INDEX, (2, 2))
        }
        "thread_index_in_simdgroup" | "threads_per_simdgroup" => {
            (&[KERNEL, FRAGMENT], INDEX, (2, 2))
        }

        "vertex_id" | "instance_id" | "base_vertex" | "base_instance" => (&[VERTEX], INDEX, ALWAYS),
        "attribute" => (&[VERTEX_INPUT], ANY_TYPE, ALWAYS),
        "position" => (&[VERTEX_OUTPUT, FRAGMENT, FRAGMENT_INPUT], "float4", ALWAYS),
        "invariant" => (&[VERTEX_OUTPUT], "float4", ALWAYS),
        "point_size" | "clip_distance" => (&[VERTEX_OUTPUT], "float", ALWAYS),
        "render_target_array_index" | "viewport_array_index" => {
            (&[VERTEX_OUTPUT, FRAGMENT, FRAGMENT_INPUT], "uint", ALWAYS)
        }
        "user" => (&[VERTEX_OUTPUT, FRAGMENT_INPUT], ANY_TYPE, ALWAYS),

        "flat" => (&[VERTEX_OUTPUT, FRAGMENT_INPUT], ANY_TYPE, ALWAYS),
        "center_perspective"
        | "center_no_perspective"
        | "centroid_perspective"
        | "centroid_no_perspective"
        | "sample_perspective"
        | "sample_no_perspective" => (&[VERTEX_OUTPUT, FRAGMENT_INPUT], FLOATS, ALWAYS),
        "front_facing" => (&[FRAGMENT], "bool", ALWAYS),
        "point_coord" => (&[FRAGMENT], "float2", ALWAYS),
        "primitive_id" => (&[FRAGMENT, FRAGMENT_INPUT], "uint", (2, 3)),
        "barycentric_coord" => (&[FRAGMENT, FRAGMENT_INPUT], "float, float2, float3", (2, 3)),
        "amplification_id" => (&[VERTEX, FRAGMENT], INDEX, (2, 3)),
        "sample_id" => (&[FRAGMENT], "uint", ALWAYS),
        "sample_mask" => (&[FRAGMENT, FRAGMENT_OUTPUT], "uint", ALWAYS),
        "color" if place == FRAGMENT => (&[FRAGMENT], ANY_TYPE, (2, 3)),
        "color" | "index" => (&[FRAGMENT_OUTPUT], ANY_TYPE, ALWAYS),
        "depth" => (&[FRAGMENT_OUTPUT], "float", ALWAYS),
        _ => return None,
    })
}

/// How many numbers there are for an attribute that takes one.
fn slot_count(name: &str) -> Option<u32> {
    match name {
        "buffer" | "threadgroup" | "attribute" => Some(31),
        "texture" => Some(128),
        "sampler" => Some(16),
        "color" => Some(8),
        "index" => Some(2),
        _ => None,
    }
}

/// Checks every attribute. The result is C++ that asserts what only clang can tell: their types.
pub fn check(outline: &Outline<'_>, version: Version) -> Result<String> {
    let mut checker = Checker { outline, version, assertions: String::new() };
    for function in &outline.functions {
        let checked = checker.function(function);
        checked.with_context(|| format!("in `{}`", function.name.text))?;
    }
    Ok(checker.assertions)
}

struct Checker<'a> {
    outline: &'a Outline<'a>,
    version: Version,
    assertions: String,
}

impl Checker<'_> {
    fn function(&mut self, function: &Function<'_>) -> Result<()> {
        for Attribute { name, .. } in &function.attributes {
            let stage = match name.text {
                "early_fragment_tests" => Stage::Fragment,
                "max_total_threads_per_threadgroup" => Stage::Kernel,
                other => bail!("`{other}` is no attribute of a function"),
            };
            ensure!(function.stage == Some(stage), "`{}` is for a {stage:?} function", name.text);
        }
        let Some(stage) = function.stage else {
            let is_plain = function.parameters.iter().all(|it| it.attributes.is_empty());
            ensure!(is_plain, "only the parameters of an entry point have attributes");
            return Ok(());
        };
        self.declarations(&function.parameters, Place::Parameter(stage))?;
        for parameter in &function.parameters {
            let checked = self.parameter(parameter, stage);
            checked.with_context(|| format!("at `{}`", parameter.name.text))?;
        }
        self.result(function, stage)
    }

    fn parameter(&mut self, parameter: &Declaration<'_>, stage: Stage) -> Result<()> {
        let has = |word| tokens::contains(parameter.ty, word);
        let has_prefix = |prefix| parameter.ty.iter().any(|token| token.text.starts_with(prefix));
        let is_indirect = parameter.is_pointer_or_reference();
        let attribute = match parameter.attributes.first() {
            Some(attribute) => attribute.name.text,
            // Metal picks a slot for memory that names none.
            None if has("threadgroup") && stage == Stage::Kernel => "threadgroup",
            None if is_indirect => "buffer",
            None => bail!("it needs an attribute"),
        };
        let fits = match attribute {
            "buffer" => is_indirect && (has("device") || has("constant")),
            "threadgroup" => is_indirect && has("threadgroup"),
            "texture" => !is_indirect && (has_prefix("texture") || has_prefix("depth")),
            "sampler" => !is_indirect && has("sampler"),
            _ => !is_indirect,
        };
        ensure!(fits, "`{attribute}` does not suit its type");
        if attribute == "stage_in" {
            let input = self.outline.find_struct(parameter.ty).context("it must be a struct")?;
            self.members(&input.members, Place::Input(stage))?;
        }
        Ok(())
    }

    fn result(&mut self, function: &Function<'_>, stage: Stage) -> Result<()> {
        if tokens::contains(function.result, "void") {
            return Ok(());
        }
        ensure!(stage != Stage::Kernel, "a kernel returns nothing");
        let Some(output) = self.outline.find_struct(function.result) else {
            let all = format!("{FLOATS}, {INTEGERS}");
            self.assert(function.result, if stage == Stage::Vertex { "float4" } else { &all });
            return Ok(());
        };
        let has = |name| output.members.iter().any(|member| member.attribute(name).is_some());
        ensure!(stage != Stage::Vertex || has("position"), "it must return a position");
        let tests_early = !function.attributes.is_empty();
        ensure!(!(tests_early && has("depth")), "with early tests, it cannot return a depth");
        self.members(&output.members, Place::Output(stage))
    }

    fn members(&mut self, members: &[Declaration<'_>], place: Place) -> Result<()> {
        ensure!(!members.is_empty(), "the struct at {place:?} is empty");
        for member in members {
            let name = member.name.text;
            let has = |attribute| member.attribute(attribute).is_some();
            ensure!(!member.is_array || has("clip_distance"), "`{name}` cannot be an array");
            ensure!(!has("invariant") || has("position"), "only a position can be invariant");
            ensure!(!has("index") || has("color"), "only a color has an index");
            let needs_attribute = place == VERTEX_INPUT || place == FRAGMENT_OUTPUT;
            ensure!(
                !needs_attribute || !member.attributes.is_empty(),
                "`{name}` needs an attribute"
            );
            if tokens::contains(member.ty, "interpolant") {
                ensure!(place == FRAGMENT_INPUT, "`{name}` cannot be an interpolant");
                ensure!(member.attributes.len() <= 1, "`{name}` is interpolated by its methods");
            } else if place == FRAGMENT_INPUT && has("user") && !has("flat") {
                self.assert(member.ty, FLOATS);
            } else {
                self.assert(member.ty, &format!("{FLOATS}, {INTEGERS}"));
            }
        }
        self.declarations(members, place)
    }

    /// Checks declarations that stand together, so that no two may take the same slot or value.
    fn declarations(&mut self, declarations: &[Declaration<'_>], place: Place) -> Result<()> {
        let mut taken = BTreeSet::new();
        for declaration in declarations {
            for &attribute in &declaration.attributes {
                let checked = self.attribute(attribute, declaration, place);
                checked.with_context(|| format!("line {}", attribute.name.line))?;
            }
            let Some(first) = declaration.attributes.first() else { continue };
            let index = declaration.attribute("index").and_then(|index| index.argument);
            let (name, key) = (first.name.text, (first.argument, index.unwrap_or("0")));
            let may_repeat =
                matches!(name, "flat" | "barycentric_coord") || name.ends_with("perspective");
            ensure!(may_repeat || taken.insert((name, key)), "two have the same `{name}`");
        }
        Ok(())
    }

    fn attribute(
        &mut self,
        Attribute { name, argument }: Attribute<'_>,
        declaration: &Declaration<'_>,
        place: Place,
    ) -> Result<()> {
        let name = name.text;
        let (places, types, since) =
            rule(name, place).with_context(|| format!("`{name}` is no attribute"))?;
        ensure!(places.contains(&place), "`{name}` cannot stand at {place:?}");
        ensure!(since <= self.version, "`{name}` needs version {since:?}");
        let is_valid = match (slot_count(name), name, argument) {
            (Some(count), _, Some(slot)) => slot.parse().is_ok_and(|slot: u32| slot < count),
            (Some(_), _, None) => false,
            (None, "depth", mode) => matches!(mode, Some("any" | "greater" | "less")),
            (None, name, argument) => argument.is_some() == (name == "user"),
        };
        ensure!(is_valid, "`{name}` cannot have the argument {argument:?}");
        if types != ANY_TYPE {
            self.assert(declaration.ty, types);
        }
        Ok(())
    }

    fn assert(&mut self, ty: &[tokens::Token<'_>], choices: &str) {
        let ty = tokens::join(ty);
        let holds = format!("metal::model::is_one_of<__remove_cv({ty}), {choices}>");
        _ = writeln!(self.assertions, "static_assert({holds}, \"not a type for this place\");");
    }
}
