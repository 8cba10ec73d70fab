//! Parsing, checking and building IR, all in one pass over the tokens.

mod access;
mod block;
mod builtins;
mod call;
mod construct;
mod cursor;
mod declaration;
mod emit;
mod expression;
mod function;
mod interface;
mod layout;
mod link;
mod memory;
mod operand;
mod operator;
mod packing;
mod precise;
mod primitives;
mod qualifiers;
mod scopes;
mod statement;
mod switch;
mod types;
mod variable;
mod vertices;

use std::rc::Rc;

use rustc_hash::FxHashMap;
use tint_ir::{
    BlockId, Conventions, FuncId, Function, Module, PrimaryMap, Span, Symbols, TypeId, Value,
};

use super::dialect::Dialect;
use super::report::{Report, Result};
use super::token::{Kind, Token};
use cursor::At;

struct Translator<'a> {
    tokens: Vec<Token>,
    /// The position of the next token.
    next: usize,
    dialect: Dialect,
    report: &'a mut Report,
    module: Module,
    scopes: scopes::Scopes,
    variables: PrimaryMap<variable::VariableId, variable::Variable>,
    /// The functions as the source has them. Calls name these until `link` fills the module.
    functions: PrimaryMap<FuncId, function::Declared>,
    /// What the source says of the members of each struct and block.
    fields: FxHashMap<TypeId, Rc<[types::Field]>>,
    blocks: block::Blocks,
    interface: interface::Interface,
    modes: layout::Modes,
    /// The indices of every [`Place`](operand::Place) of the current function, end to end.
    paths: Vec<Value>,
    /// The variables, parameters and results that are `precise`.
    precise: rustc_hash::FxHashSet<Value>,
    /// The function that is being built. Outside any, that which initialises the globals.
    body: Body,
    /// The span that the next instruction gets.
    span: Span,
    expression_nesting: u32,
    statement_nesting: u32,
    copies_left: usize,
}

struct Body {
    function: Function,
    /// Where the next instruction goes.
    block: BlockId,
    /// What `break` leaves.
    break_target: Option<statement::Breakable>,
    is_in_loop: bool,
    has_return: bool,
    /// Directly within a `switch`, the block that holds it. Later cases see an earlier one's
    /// variables, so those are made there.
    before_switch: Option<BlockId>,
}

impl Body {
    fn new(function: Function) -> Body {
        Body {
            block: function.body(),
            function,
            break_target: None,
            is_in_loop: false,
            has_return: false,
            before_switch: None,
        }
    }
}

/// The IR of `tokens`, which end in a [`Kind::End`].
pub fn run(
    tokens: Vec<Token>,
    dialect: Dialect,
    symbols: Symbols,
    report: &mut Report,
) -> Result<Module> {
    let mut translator = Translator {
        tokens,
        next: 0,
        dialect,
        report,
        module: Module { conventions: Conventions::VULKAN, symbols, ..Module::default() },
        scopes: scopes::Scopes::default(),
        variables: PrimaryMap::with_capacity(32),
        functions: PrimaryMap::new(),
        fields: FxHashMap::default(),
        blocks: block::Blocks::default(),
        interface: interface::Interface::default(),
        modes: layout::Modes::default(),
        paths: Vec::new(),
        precise: Default::default(),
        body: Body::new(Function::new(None, TypeId::VOID, Span::NONE, 0)),
        span: Span::NONE,
        expression_nesting: 0,
        statement_nesting: 0,
        copies_left: super::limits::MAX_COPIED_INSTRUCTIONS,
    };
    translator.classify_words();
    while translator.peek() != Kind::End && !translator.report.is_stopped() {
        translator.recovering(Translator::external_declaration);
    }
    translator.report.check()?;
    translator.link()?;
    translator.module.alias_shared_bindings();
    translator.module.freeze();
    Ok(translator.module)
}
