//! What a language tells the printer.

use tint_ir::{
    BinaryOp, ConstId, FuncId, GlobalId, InstId, Native, Number, OverrideId, StructId, TypeId,
    Value,
};

use crate::{Context, Name, NameRules, Precedence, Printer};

/// A larger array or struct is declared once, so that output stays linear however often it is used.
const MAX_INLINE_BYTES: u32 = 64;

/// How one language spells things. The value itself is the writer's own state, which each function
/// finds in [`Printer::dialect`]. What has a default is written as in C.
pub trait Dialect: Sized {
    /// Which names are legal.
    const NAMES: NameRules;
    /// Which statements and operators there are.
    const GRAMMAR: Grammar;
    /// The members of the language's own structs, whose names are never shortened.
    const FIXED_MEMBER_NAMES: &[&str] = &[];

    /// Whether a struct's member can have a `name` that no variable can.
    fn allows_member_name(_name: &str) -> bool {
        false
    }

    /// Whether a struct can have a `name` that a variable can.
    fn allows_struct_name(_name: &str) -> bool {
        true
    }

    /// Writes `ty` as a constructor or a function's result has it. A struct is
    /// [`Printer::struct_name`].
    fn ty(p: &mut Printer<'_, Self>, ty: TypeId);

    /// Writes a type together with the `name` that it is given: `float name[4]`.
    fn declarator(p: &mut Printer<'_, Self>, ty: TypeId, name: impl FnOnce(&mut Printer<'_, Self>));

    /// Writes the declaration of a local or a parameter, up to its `=`.
    fn local(p: &mut Printer<'_, Self>, local: Local, name: impl FnOnce(&mut Printer<'_, Self>));

    /// Writes a scalar constant.
    fn number(p: &mut Printer<'_, Self>, number: Number, context: Context);

    /// Writes a use of a constant. By default a large one gets a name.
    #[inline]
    fn constant(p: &mut Printer<'_, Self>, id: ConstId, context: Context) {
        p.constant(id, context);
    }

    /// Writes a constant vector, matrix, array or struct in full.
    fn composite(p: &mut Printer<'_, Self>, id: ConstId, context: Context);

    /// Writes the module-scope declaration of a [named](Self::names_constant) constant, up to its `=`.
    fn constant_declarator(p: &mut Printer<'_, Self>, ty: TypeId, name: Name);

    /// Writes what `inst` computes or does. It passes what it does not spell itself on to
    /// [`Printer::common_expression`].
    fn expression(p: &mut Printer<'_, Self>, inst: InstId, context: Context);

    /// Writes an instruction whose value, if it has one, nothing uses.
    #[inline]
    fn expression_statement(p: &mut Printer<'_, Self>, inst: InstId) {
        Self::expression(p, inst, Context::Alone);
    }

    /// Names a function, just before it is written.
    fn function_name(p: &mut Printer<'_, Self>, id: FuncId) -> Name {
        p.default_function_name(id)
    }

    /// Writes what precedes the body of the current function, which is `id`.
    fn signature(p: &mut Printer<'_, Self>, _id: FuncId, name: Name) {
        Self::ty(p, p.function.result);
        p.out.push(' ');
        p.name(name);
        p.parenthesized(Printer::parameters);
    }

    /// Writes the statements of the current function, which is `id`. Languages differ in when they
    /// want a `return` that is never reached.
    fn body(p: &mut Printer<'_, Self>, id: FuncId);

    /// Writes the declaration of a struct, when it is first used.
    fn struct_definition(p: &mut Printer<'_, Self>, id: StructId, name: Name) {
        p.out.push_str("struct ");
        p.name(name);
        p.open();
        for member in p.module.types[id].members.iter() {
            p.line(|p| Self::declarator(p, member.ty, |p| p.member_name(member.name)));
        }
        p.close();
        p.out.push(';');
    }

    /// Whether a constant composite is declared once at module scope, and not written at each use.
    #[inline]
    fn names_constant(p: &Printer<'_, Self>, ty: TypeId) -> bool {
        !ty.is_numeric() && p.module.types.layout(ty).size > MAX_INLINE_BYTES
    }

    /// Writes the memory of a global variable.
    #[inline]
    fn global(p: &mut Printer<'_, Self>, id: GlobalId) {
        p.name(p.globals[id]);
    }

    /// Writes what stands between an `array` and the index of an element.
    #[inline]
    fn array_elements(_: &mut Printer<'_, Self>, _array: TypeId) {}

    /// Writes an override. Only a whole module has any.
    fn override_(_: &mut Printer<'_, Self>, _: OverrideId, _: Context) {
        unreachable!("a pipeline has no overrides")
    }

    /// Writes a use of `inst`, which is declared as `name`. For a pointer, it writes the memory.
    #[inline]
    fn use_local(p: &mut Printer<'_, Self>, _inst: InstId, name: Name, _: Context) {
        p.name(name);
    }

    /// Writes an argument of a call. By default a pointer is passed as its memory, by reference.
    #[inline]
    fn argument(p: &mut Printer<'_, Self>, value: Value, context: Context) {
        p.value(value, context);
    }

    /// Whether an expression that binds as `own` needs parentheses in `context`.
    #[inline]
    fn needs_parentheses(own: Precedence, context: Context) -> bool {
        context.binds_tighter_than(own)
    }

    /// Whether `left = left op right` may be written as `left op= right`.
    #[inline]
    fn has_compound_assignment(_: &Printer<'_, Self>, _: BinaryOp, _operands: [Value; 2]) -> bool {
        true
    }

    /// Whether a comma can join an expression of type `ty` to another. WebGL's takes none that is
    /// void or holds an array.
    #[inline]
    fn has_comma_for(ty: TypeId) -> bool {
        ty.is_numeric()
    }

    /// Whether loops may end in WGSL's `continuing` block.
    #[inline]
    fn has_continuing(&self) -> bool {
        false
    }

    /// Whether a loop that counts to a run-time bound is tested ahead of it and then at its end.
    #[inline]
    fn rotates_loops(&self) -> bool {
        false
    }

    /// Whether what a `for` header declares stays in scope after the loop, as in older HLSL.
    #[inline]
    fn leaks_loop_variables(&self) -> bool {
        false
    }

    /// Writes what goes ahead of the keyword of a loop or a switch, such as `[loop] `.
    #[inline]
    fn control_attributes(_: &mut Printer<'_, Self>, _: InstId) {}
}

/// The statements and operators of a language.
#[derive(Clone, Copy, Debug)]
pub struct Grammar {
    /// Whose statements it has.
    pub statements: Statements,
    /// What an `If` that only computes a value can be written as.
    pub choices: Choices,
    /// Whether a variable can be declared `precise`. Precise arithmetic then always ends in one.
    pub has_precise: bool,
    /// Whether an operation of the target may skip its operands after the first, as `?:` does.
    pub is_lazy: fn(Native) -> bool,
}

/// A family of statements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Statements {
    /// Conditions stand in parentheses, cases end in `break`, and there are `do` and `,`.
    C,
    /// None of that holds, and there is `loop`.
    Wgsl,
}

/// The operators that choose between values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choices {
    /// `&&`, `||` and `?:` evaluate only what they choose.
    Lazy,
    /// `&&` and `||` evaluate only what they choose, and there is no `?:`.
    OnlyLogical,
    /// `&&`, `||` and `?:` may evaluate every operand, as in HLSL before 2021.
    MaybeEager,
}

/// A local or parameter to declare.
#[derive(Clone, Copy, Debug)]
pub struct Local {
    /// What it is for.
    pub role: Role,
    /// Its type. That of a `Var` is the type of its contents.
    pub ty: TypeId,
    /// The instruction or parameter that it holds, unless it is the printer's own.
    pub inst: Option<InstId>,
    /// Whether it is the result of [precise](Grammar::has_precise) arithmetic.
    pub is_precise: bool,
}

/// What a [`Local`] is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A parameter of the function.
    Parameter,
    /// A value that follows the declaration, and never changes.
    Value,
    /// A variable whose first value follows the declaration.
    Variable,
    /// A variable that is assigned later.
    Unassigned,
}
