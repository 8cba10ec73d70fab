//! The builtin variables and constants. Each is made when the shader first names it.

use tint_ir::vulkan::Piece;
use tint_ir::{
    AddressSpace, ArraySize, BuiltinValue as B, Global, Io, Op, Scalar, Stage, Symbol, TypeId,
    Value, Values,
};

use super::table::{BALLOTS, BASIC, SCOPES};
use crate::reader::dialect::{Extension::*, Gate, NEVER};
use crate::reader::keywords::{BARYCENTRIC, GEOMETRY, TESSELLATION};
use crate::reader::report::{Result, bail};
use crate::reader::translate::cursor::Name;
use crate::reader::translate::layout::Ids;
use crate::reader::translate::operand::Operand;
use crate::reader::translate::qualifiers::{Precision, Qualifiers, Storage};
use crate::reader::translate::scopes::Entity;
use crate::reader::translate::types::Field;
use crate::reader::translate::variable::{Root, Variable, VariableId};
use crate::reader::translate::vertices::{MAX_PATCH_VERTICES, PER_VERTEX};
use crate::reader::translate::{At, Translator};

#[derive(Clone, Copy)]
enum Definition {
    Input(B, TypeId),
    Output(B, TypeId),
    /// An input of the fragment stage, and an output of those that can come before it.
    Handed(B, TypeId),
    /// Like `Handed`, and an array of floats whose size follows from its uses.
    Distances(B),
    /// An output of the geometry stage, and an input of others.
    PrimitiveId,
    /// So many floats that the control stage of tessellation hands to the evaluation stage.
    Levels(B, u32),
    /// `gl_in` or `gl_out`.
    Vertices(Storage),
    /// An array of one `int`.
    SampleMask(Storage),
    /// The colour at location 0, or an array of those from there on.
    Colors {
        is_array: bool,
    },
    Int(i32),
    Ints([i32; 3]),
    WorkgroupSize,
    Unsupported,
}
use Definition::*;

const INT: TypeId = TypeId::I32;
const UINT: TypeId = TypeId::U32;
const FLOAT: TypeId = TypeId::F32;
const VEC2: TypeId = TypeId::vector(Scalar::F32, 2);
const VEC3: TypeId = TypeId::vector(Scalar::F32, 3);
const VEC4: TypeId = TypeId::vector(Scalar::F32, 4);
const UVEC3: TypeId = TypeId::vector(Scalar::U32, 3);
const UVEC4: TypeId = TypeId::vector(Scalar::U32, 4);

const DRAW: Gate = Gate::since(460, NEVER);
const ARB_DRAW: Gate = Gate::with(&[ArbDrawParameters]);
const PER_SAMPLE: Gate = Gate::since(400, 320).or(&[ArbSampleShading, SampleVariables]);
const PRIMITIVE_ID: Gate = Gate::since(150, 320).or(&[GeometryShader, TessellationShader]);
const INVOCATIONS: Gate = Gate::since(400, 310).or(&[ArbGpuShader5, ArbTessellationShader]);
const CLIP: Gate = Gate::DESKTOP.or(&[ClipCullDistance]);
const CULL: Gate = Gate::since(450, NEVER).or(&[ClipCullDistance]);

/// `name => definition, perhaps if a gate, perhaps in some stages;`
macro_rules! variables {
    ($($name:literal => $definition:expr $(, if $gate:expr)? $(, in $($stage:ident)|+)?;)*) => {
        pub const NAMES: &[&str] = &[$($name),*];

        fn definition(name: &str) -> Option<(Definition, Gate, &'static [Stage])> {
            Some(match name {
                $($name => const {
                    let gate = [$($gate,)? Gate::OPEN][0];
                    ($definition, gate, [$(&[$(Stage::$stage),+] as &[_],)? Stage::ALL][0])
                },)*
                _ => return None,
            })
        }
    };
}

variables! {
    "gl_VertexIndex" => Input(B::VertexIndex, INT), in Vertex;
    "gl_InstanceIndex" => Input(B::InstanceIndex, INT), in Vertex;
    "gl_BaseVertex" => Input(B::BaseVertex, INT), if DRAW, in Vertex;
    "gl_BaseInstance" => Input(B::BaseInstance, INT), if DRAW, in Vertex;
    "gl_DrawID" => Input(B::DrawIndex, INT), if DRAW, in Vertex;
    "gl_BaseVertexARB" => Input(B::BaseVertex, INT), if ARB_DRAW, in Vertex;
    "gl_BaseInstanceARB" => Input(B::BaseInstance, INT), if ARB_DRAW, in Vertex;
    "gl_DrawIDARB" => Input(B::DrawIndex, INT), if ARB_DRAW, in Vertex;
    "gl_Position" => Output(B::Position, VEC4), in Vertex | TessEvaluation | Geometry;
    "gl_PointSize" => Output(B::PointSize, FLOAT), in Vertex | TessEvaluation | Geometry;
    "gl_ClipDistance" => Distances(B::ClipDistances), if CLIP;
    "gl_CullDistance" => Distances(B::CullDistances), if CULL;
    "gl_Layer" => Handed(B::Layer, INT), if GEOMETRY;
    "gl_ViewportIndex" => Handed(B::ViewportIndex, INT), if Gate::since(410, NEVER);
    "gl_ViewIndex" => Input(B::ViewIndex, INT), if Gate::with(&[Multiview]),
        in Vertex | TessControl | TessEvaluation | Geometry | Fragment;
    "gl_in" => Vertices(Storage::In), in TessControl | TessEvaluation | Geometry;
    "gl_out" => Vertices(Storage::Out), in TessControl;
    "gl_InvocationID" => Input(B::InvocationId, INT), if INVOCATIONS, in TessControl | Geometry;
    "gl_PatchVerticesIn" => Input(B::PatchVertices, INT), in TessControl | TessEvaluation;
    "gl_TessLevelInner" => Levels(B::TessLevelInner, 2), in TessControl | TessEvaluation;
    "gl_TessLevelOuter" => Levels(B::TessLevelOuter, 4), in TessControl | TessEvaluation;
    "gl_TessCoord" => Input(B::TessCoord, VEC3), in TessEvaluation;
    "gl_PrimitiveIDIn" => Input(B::PrimitiveIndex, INT), in Geometry;
    "gl_BaryCoordEXT" => Input(B::Barycentric, VEC3), if BARYCENTRIC, in Fragment;
    "gl_BaryCoordNoPerspEXT" => Input(B::BarycentricNoPerspective, VEC3),
        if BARYCENTRIC, in Fragment;
    "gl_DeviceIndex" => Unsupported, if Gate::with(&[DeviceGroup]);

    "gl_FragCoord" => Input(B::Position, VEC4), in Fragment;
    "gl_FrontFacing" => Input(B::FrontFacing, TypeId::BOOL), in Fragment;
    "gl_PointCoord" => Input(B::PointCoord, VEC2), in Fragment;
    "gl_PrimitiveID" => PrimitiveId, if PRIMITIVE_ID,
        in TessControl | TessEvaluation | Geometry | Fragment;
    "gl_HelperInvocation" => Input(B::HelperInvocation, TypeId::BOOL),
        if Gate::since(450, 0), in Fragment;
    "gl_SampleID" => Input(B::SampleIndex, INT), if PER_SAMPLE, in Fragment;
    "gl_SamplePosition" => Input(B::SamplePosition, VEC2), if PER_SAMPLE, in Fragment;
    "gl_SampleMaskIn" => SampleMask(Storage::In), if PER_SAMPLE, in Fragment;
    "gl_SampleMask" => SampleMask(Storage::Out), if PER_SAMPLE, in Fragment;
    "gl_FragDepth" => Output(B::FragDepth, FLOAT), in Fragment;
    "gl_FragColor" => Colors { is_array: false }, if Gate::DESKTOP, in Fragment;
    "gl_FragData" => Colors { is_array: true }, if Gate::DESKTOP, in Fragment;

    "gl_NumWorkGroups" => Input(B::NumWorkgroups, UVEC3), in Compute;
    "gl_WorkGroupID" => Input(B::WorkgroupId, UVEC3), in Compute;
    "gl_LocalInvocationID" => Input(B::LocalInvocationId, UVEC3), in Compute;
    "gl_GlobalInvocationID" => Input(B::GlobalInvocationId, UVEC3), in Compute;
    "gl_LocalInvocationIndex" => Input(B::LocalInvocationIndex, UINT), in Compute;
    "gl_WorkGroupSize" => WorkgroupSize, in Compute;

    "gl_NumSubgroups" => Input(B::NumSubgroups, UINT), if BASIC, in Compute;
    "gl_SubgroupID" => Input(B::SubgroupId, UINT), if BASIC, in Compute;
    "gl_SubgroupSize" => Input(B::SubgroupSize, UINT), if BASIC;
    "gl_SubgroupInvocationID" => Input(B::SubgroupInvocationId, UINT), if BASIC;
    "gl_SubgroupEqMask" => Input(B::SubgroupEqMask, UVEC4), if BALLOTS;
    "gl_SubgroupGeMask" => Input(B::SubgroupGeMask, UVEC4), if BALLOTS;
    "gl_SubgroupGtMask" => Input(B::SubgroupGtMask, UVEC4), if BALLOTS;
    "gl_SubgroupLeMask" => Input(B::SubgroupLeMask, UVEC4), if BALLOTS;
    "gl_SubgroupLtMask" => Input(B::SubgroupLtMask, UVEC4), if BALLOTS;

    "gl_ScopeDevice" => Int(1), if SCOPES;
    "gl_ScopeWorkgroup" => Int(2), if SCOPES;
    "gl_ScopeSubgroup" => Int(3), if SCOPES;
    "gl_ScopeInvocation" => Int(4), if SCOPES;
    "gl_ScopeQueueFamily" => Int(5), if SCOPES;
    "gl_SemanticsRelaxed" => Int(0), if SCOPES;
    "gl_SemanticsAcquire" => Int(0x2), if SCOPES;
    "gl_SemanticsRelease" => Int(0x4), if SCOPES;
    "gl_SemanticsAcquireRelease" => Int(0x8), if SCOPES;
    "gl_SemanticsMakeAvailable" => Int(0x2000), if SCOPES;
    "gl_SemanticsMakeVisible" => Int(0x4000), if SCOPES;
    "gl_SemanticsVolatile" => Int(0x8000), if SCOPES;
    "gl_StorageSemanticsNone" => Int(0), if SCOPES;
    "gl_StorageSemanticsBuffer" => Int(0x40), if SCOPES;
    "gl_StorageSemanticsShared" => Int(0x100), if SCOPES;
    "gl_StorageSemanticsImage" => Int(0x800), if SCOPES;
    "gl_StorageSemanticsOutput" => Int(0x1000), if SCOPES;

    // The least that GLSL 4.60 allows.
    "gl_MaxVertexAttribs" => Int(16);
    "gl_MaxVertexUniformComponents" => Int(1024), if Gate::DESKTOP;
    "gl_MaxVertexUniformVectors" => Int(256);
    "gl_MaxVertexOutputComponents" => Int(64), if Gate::DESKTOP;
    "gl_MaxVertexOutputVectors" => Int(16);
    "gl_MaxVertexTextureImageUnits" => Int(16);
    "gl_MaxVertexImageUniforms" => Int(0);
    "gl_MaxVaryingComponents" => Int(60), if Gate::DESKTOP;
    "gl_MaxVaryingVectors" => Int(15);
    "gl_MaxFragmentInputComponents" => Int(128), if Gate::DESKTOP;
    "gl_MaxFragmentInputVectors" => Int(15);
    "gl_MaxFragmentUniformComponents" => Int(1024), if Gate::DESKTOP;
    "gl_MaxFragmentUniformVectors" => Int(256);
    "gl_MaxFragmentImageUniforms" => Int(8);
    "gl_MaxTextureImageUnits" => Int(16);
    "gl_MaxImageUnits" => Int(8);
    "gl_MaxCombinedTextureImageUnits" => Int(96);
    "gl_MaxCombinedImageUniforms" => Int(48);
    "gl_MaxCombinedShaderOutputResources" => Int(16);
    "gl_MaxCombinedClipAndCullDistances" => Int(8), if CULL;
    "gl_MaxClipDistances" => Int(8), if CLIP;
    "gl_MaxCullDistances" => Int(8), if CULL;
    "gl_MaxGeometryInputComponents" => Int(64), if GEOMETRY;
    "gl_MaxGeometryOutputComponents" => Int(128), if GEOMETRY;
    "gl_MaxGeometryOutputVertices" => Int(256), if GEOMETRY;
    "gl_MaxGeometryTotalOutputComponents" => Int(1024), if GEOMETRY;
    "gl_MaxPatchVertices" => Int(MAX_PATCH_VERTICES as i32), if TESSELLATION;
    "gl_MaxTessGenLevel" => Int(64), if TESSELLATION;
    "gl_MaxTessPatchComponents" => Int(120), if TESSELLATION;
    "gl_MaxDrawBuffers" => Int(8);
    "gl_MaxSamples" => Int(4);
    "gl_MaxViewports" => Int(16), if Gate::DESKTOP;
    "gl_MinProgramTexelOffset" => Int(-8);
    "gl_MaxProgramTexelOffset" => Int(7);
    "gl_MaxComputeWorkGroupCount" => Ints([65535; 3]);
    "gl_MaxComputeWorkGroupSize" => Ints([1024, 1024, 64]);
    "gl_MaxComputeUniformComponents" => Int(1024);
    "gl_MaxComputeTextureImageUnits" => Int(16);
    "gl_MaxComputeImageUniforms" => Int(8);
}

fn is_in_per_vertex(name: &str) -> bool {
    PER_VERTEX.iter().any(|member| member.0 == name)
}

/// What Vulkan GLSL has in place of a `name` of OpenGL's or HLSL's.
pub fn vulkan_name(name: &str) -> Option<&'static str> {
    Some(match name {
        "gl_VertexID" => "gl_VertexIndex",
        "gl_InstanceID" => "gl_InstanceIndex",
        "texture2DLod" | "textureCubeLod" => "textureLod",
        "lerp" => "mix",
        "frac" => "fract",
        "float2" => "vec2",
        "float3" => "vec3",
        "float4" => "vec4",
        _ => return None,
    })
}

impl Translator<'_> {
    /// The variable `name`, which is not declared so far.
    pub(in crate::reader::translate) fn builtin_variable(&mut self, name: Name) -> Result<Operand> {
        let id = self.define_builtin(name)?;
        Ok(self.operand_of(id, name.at))
    }

    fn define_builtin(&mut self, name: Name) -> Result<VariableId> {
        let Some((definition, gate, stages)) = definition(self.text(name.symbol)) else {
            return Err(self.undeclared(name));
        };
        self.check_builtin(name, definition, gate, stages)?;
        self.locate(name.at);
        let stage = self.dialect.stage;
        let direction = |is_output| if is_output { Storage::Out } else { Storage::In };
        let handed = direction(stage.can_feed_rasterizer());
        let (storage, ty, root) = match definition {
            Vertices(storage) => return self.predefine_vertex_block(name, storage),
            PrimitiveId => {
                let storage = direction(stage == Stage::Geometry);
                (storage, INT, self.connect(name.symbol, storage, B::PrimitiveIndex, INT))
            }
            Levels(value, count) => {
                let storage = direction(stage == Stage::TessControl);
                let ty = self.module.types.array(FLOAT, ArraySize::Fixed(count));
                (storage, ty, self.connect(name.symbol, storage, value, ty))
            }
            Input(value, ty) => {
                (Storage::In, ty, self.connect(name.symbol, Storage::In, value, ty))
            }
            Output(value, ty) => {
                (Storage::Out, ty, self.connect(name.symbol, Storage::Out, value, ty))
            }
            Handed(value, ty) => (handed, ty, self.connect(name.symbol, handed, value, ty)),
            Distances(value) => {
                let ty = self.module.types.array(FLOAT, ArraySize::Runtime);
                (handed, ty, self.connect(name.symbol, handed, value, ty))
            }
            SampleMask(storage) => {
                let (ty, first) =
                    (self.module.types.array(INT, ArraySize::Fixed(1)), self.constant(0_u32));
                let stand_in = self.private_variable("sample_mask", ty);
                self.connect_piece(name.symbol, storage, B::SampleMask, stand_in, &[first]);
                (storage, ty, stand_in)
            }
            Colors { is_array } => {
                let ty =
                    if is_array { self.module.types.array(VEC4, ArraySize::Runtime) } else { VEC4 };
                let (qualifiers, symbol) = (
                    Qualifiers { storage: Storage::Out, ..Qualifiers::default() },
                    self.module.symbols.intern("color"),
                );
                self.interface.legacy_output = Some(name.at);
                (Storage::Out, ty, self.stage_member(&qualifiers, ty, Name { symbol, ..name })?)
            }
            Int(value) => (Storage::Const, INT, self.constant(value)),
            Ints(values) => {
                let (ty, values) =
                    (TypeId::vector(Scalar::I32, 3), values.map(|value| self.constant(value)));
                (Storage::Const, ty, self.emit(Op::Construct, ty, &values))
            }
            WorkgroupSize => {
                let sizes = self.workgroup_size();
                (Storage::Const, UVEC3, self.emit(Op::Construct, UVEC3, &sizes))
            }
            Unsupported => (Storage::None, INT, self.constant(0_i32)),
        };
        let root = match storage {
            Storage::None => Root::Unsupported,
            Storage::Const => Root::Value(root),
            _ => Root::Pointer(root),
        };
        let precision = if ty == TypeId::BOOL { Precision::None } else { Precision::High };
        let variable = Variable::new(
            name.symbol,
            ty,
            root,
            &Qualifiers { storage, precision, ..Qualifiers::default() },
        );
        let id =
            self.variables.push(Variable { is_constant: storage == Storage::Const, ..variable });
        self.scopes.predefine(name.symbol, Entity::Variable(id));
        Ok(id)
    }

    fn check_builtin(
        &mut self,
        name: Name,
        definition: Definition,
        mut gate: Gate,
        stages: &[Stage],
    ) -> Result<()> {
        let (text, stage) = (self.text(name.symbol), self.dialect.stage);
        let is_handed = matches!(definition, Handed(..) | Distances(_));
        let hands = stage.can_feed_rasterizer() || stage == Stage::Fragment;
        if !stages.contains(&stage) || (is_handed && !hands) {
            bail!(self, name.at, "a {stage} shader has no `{text}`");
        }
        if matches!(definition, Colors { .. }) && self.dialect.version >= 420 {
            bail!(self, name.at, "`{text}` is gone since version 420: declare an output");
        }
        if is_in_per_vertex(text)
            && self.interface.per_vertex.as_ref().is_some_and(|it| !it.contains(&name.symbol))
        {
            bail!(self, name.at, "`gl_PerVertex` is declared without `{text}`");
        }
        if matches!(definition, Handed(..))
            && matches!(stage, Stage::Vertex | Stage::TessEvaluation)
        {
            gate = Gate::with(&[ArbViewportLayerArray]);
        }
        if !self.dialect.allows(gate) {
            bail!(self, name.at, "{}", self.dialect.lack(format_args!("`{text}`"), gate));
        }
        Ok(())
    }

    /// The address of the IR's builtin `value`, whose integers are unsigned. Several names may have it.
    fn connect(&mut self, name: Symbol, storage: Storage, value: B, ty: TypeId) -> Value {
        let space = if storage == Storage::In { AddressSpace::Input } else { AddressSpace::Output };
        let is_same = |global: &Global| {
            global.space == space
                && matches!(global.io, Some(Io::Builtin { value: other, .. }) if other == value)
        };
        if let Some(&(global, _)) =
            self.interface.builtins.iter().find(|it| is_same(&self.module.globals[it.0]))
        {
            return global.into();
        }
        let ty = if ty == INT { UINT } else { self.with_implicit_size(ty) };
        let invariant = storage == Storage::Out && self.dialect.is_all_invariant;
        let io = Some(Io::Builtin { value, invariant, depth_mode: None });
        let global =
            self.module.globals.push(Global { io, ..Global::new(name, space, ty, self.span) });
        self.interface.builtins.push((global, global.into()));
        global.into()
    }

    /// Makes the entry point copy between the builtin `value` and the part of `stand_in` at `path`.
    fn connect_piece(
        &mut self,
        name: Symbol,
        storage: Storage,
        value: B,
        stand_in: Value,
        path: &[Value],
    ) {
        self.connect(name, storage, value, if value == B::SampleMask { INT } else { TypeId::BOOL });
        let (global, variable) =
            self.interface.builtins.last_mut().expect("one has just been added");
        *variable = stand_in;
        self.interface.pieces.push(Piece {
            global: *global,
            stand_in,
            path: Values::from_slice(path),
        });
    }

    fn private_variable(&mut self, name: &str, ty: TypeId) -> Value {
        let global =
            Global::new(self.module.symbols.intern(name), AddressSpace::Private, ty, self.span);
        let initializer = Some(self.builder().zero(ty));
        self.module.globals.push(Global { initializer, ..global }).into()
    }

    /// The builtin value need not change when an invocation is demoted, so a variable tracks that.
    pub(in crate::reader::translate) fn demotion_flag(&mut self) -> Value {
        let flag = self
            .interface
            .is_demoted
            .unwrap_or_else(|| self.private_variable("is_demoted", TypeId::BOOL));
        *self.interface.is_demoted.insert(flag)
    }

    pub(super) fn is_helper(&mut self) -> Value {
        let name = self.module.symbols.intern("gl_HelperInvocation");
        let pointers = [
            self.connect(name, Storage::In, B::HelperInvocation, TypeId::BOOL),
            self.demotion_flag(),
        ];
        let [from_start, by_demotion] = pointers.map(|pointer| self.builder().load(pointer));
        self.binary(tint_ir::BinaryOp::Or, from_start, by_demotion)
    }

    /// A declaration that gives a builtin variable a size or qualifiers.
    pub(in crate::reader::translate) fn redeclare_builtin(
        &mut self,
        qualifiers: &Qualifiers,
        ty: TypeId,
        name: Name,
    ) -> Result<()> {
        let allowed = match definition(self.text(name.symbol)).map(|it| it.0) {
            Some(Input(B::Position, _)) => Ids::ORIGIN_UPPER_LEFT,
            Some(Output(B::FragDepth, _)) => Ids::DEPTH,
            Some(Output(..) | Distances(_) | SampleMask(_)) => Ids::empty(),
            _ => return self.check_unreserved(name),
        };
        self.allow_layout(qualifiers, allowed, "this builtin variable")?;
        let operand = self.variable_operand(name)?;
        let Some(Entity::Variable(id)) = self.scopes.get(name.symbol) else { return Ok(()) };
        let Variable { storage, root: Root::Pointer(root), .. } = self.variables[id] else {
            return Ok(());
        };
        let fits = self.give_size(name, ty)? || self.completes(operand.ty, ty);
        if !fits || qualifiers.storage != storage {
            bail!(
                self,
                name.at,
                "`{}` is `{storage} {}`",
                self.text(name.symbol),
                self.spell(operand.ty)
            );
        }
        if let Some(Io::Builtin { depth_mode, .. }) =
            root.as_global().and_then(|id| self.module.globals[id].io.as_mut())
        {
            *depth_mode = qualifiers.layout.depth;
        }
        self.precise.extend(qualifiers.is_precise.then_some(root));
        if qualifiers.is_invariant { self.make_invariant(&operand) } else { Ok(()) }
    }

    pub(in crate::reader::translate) fn redeclare_per_vertex(
        &mut self,
        fields: &[Field],
        at: At,
    ) -> Result<()> {
        if self
            .interface
            .per_vertex
            .replace(fields.iter().map(|field| field.name.symbol).collect())
            .is_some()
        {
            bail!(self, at, "`gl_PerVertex` is declared twice");
        }
        fields.iter().try_for_each(|field| {
            if !is_in_per_vertex(self.text(field.name.symbol)) {
                bail!(
                    self,
                    field.name.at,
                    "`gl_PerVertex` has no member `{}`",
                    self.text(field.name.symbol)
                );
            }
            self.redeclare_builtin(&field.qualifiers, field.ty, field.name)
        })
    }
}
