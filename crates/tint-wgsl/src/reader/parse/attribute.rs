//! Attributes. Where each may be used is the resolver's business.

use tint_ir::Stage;

use super::{Parsed, Parser};
use crate::reader::ast::{Attribute, AttributeKind, DiagnosticControl, Expression, List, Name};
use crate::reader::errors::syntax as errors;
use crate::reader::lex::TokenKind;

impl Parser<'_> {
    #[inline]
    pub(super) fn attributes(&mut self) -> Parsed<List<Attribute>> {
        let first = self.ast.attributes.0.len();
        while self.at(TokenKind::At) {
            self.attribute()?;
        }
        Ok(self.ast.attributes.since(first))
    }

    fn attribute(&mut self) -> Parsed {
        let start = self.advance().span.start;
        let name = match self.token.kind {
            TokenKind::Diagnostic | TokenKind::Const => self.advance().span,
            _ => self.name("an attribute name")?.span,
        };
        let kind = match self.text(name) {
            "align" => AttributeKind::Align(self.expression_arguments(1)?),
            "binding" => AttributeKind::Binding(self.expression_arguments(1)?),
            "blend_src" => AttributeKind::BlendSrc(self.expression_arguments(1)?),
            "builtin" => {
                let (name, depth_mode) = self.name_arguments("a built-in value")?;
                AttributeKind::Builtin { name, depth_mode }
            }
            "compute" => AttributeKind::Stage(Stage::Compute),
            "diagnostic" => AttributeKind::Diagnostic(self.diagnostic_control()?),
            "early_depth_test" => match self.name_arguments("a depth test")? {
                (test, None) => AttributeKind::EarlyDepthTest(test),
                _ => return Err(self.report(errors::attribute_arity(self.span_from(start), 1, 2))),
            },
            "fragment" => AttributeKind::Stage(Stage::Fragment),
            "group" => AttributeKind::Group(self.expression_arguments(1)?),
            "id" => AttributeKind::Id(self.expression_arguments(1)?),
            "interpolate" => {
                let (kind, sampling) = self.name_arguments("an interpolation type")?;
                AttributeKind::Interpolate { kind, sampling }
            }
            "invariant" => AttributeKind::Invariant,
            "location" => AttributeKind::Location(self.expression_arguments(1)?),
            "must_use" => AttributeKind::MustUse,
            "size" => AttributeKind::Size(self.expression_arguments(1)?),
            "subgroup_size" => AttributeKind::SubgroupSize(self.expression_arguments(1)?),
            "vertex" => AttributeKind::Stage(Stage::Vertex),
            "workgroup_size" => AttributeKind::WorkgroupSize(self.expression_arguments(3)?),
            unknown => return Err(self.report(errors::unknown_attribute(name, unknown))),
        };
        let span = self.span_from(start);
        self.ast.attributes.0.push(Attribute { kind, span });
        Ok(())
    }

    /// Parses from one to `most` expressions in parentheses.
    fn expression_arguments(&mut self, most: usize) -> Parsed<Expression> {
        self.nodes_of(|parser| {
            let start = parser.token.span.start;
            parser.expect(TokenKind::OpenParen)?;
            let count = parser.comma_list(TokenKind::CloseParen, Self::value)?;
            if (1..=most).contains(&count) {
                return Ok(());
            }
            Err(parser.report(errors::attribute_arity(parser.span_from(start), most, count)))
        })
    }

    /// Parses one or two names in parentheses.
    fn name_arguments(&mut self, what: &str) -> Parsed<(Name, Option<Name>)> {
        self.expect(TokenKind::OpenParen)?;
        let first = self.name(what)?;
        let mut second = None;
        if self.eat(TokenKind::Comma) && !self.at(TokenKind::CloseParen) {
            second = Some(self.name("a name")?);
            self.eat(TokenKind::Comma);
        }
        self.expect(TokenKind::CloseParen)?;
        Ok((first, second))
    }

    pub(super) fn diagnostic_control(&mut self) -> Parsed<DiagnosticControl> {
        self.expect(TokenKind::OpenParen)?;
        let severity = self.name("a severity")?;
        self.expect(TokenKind::Comma)?;
        let mut rule = self.name("a diagnostic rule")?;
        let mut namespace = None;
        if self.eat(TokenKind::Dot) {
            namespace = Some(rule.symbol);
            rule.symbol = self.name("a diagnostic rule")?.symbol;
            rule.span.end = self.previous_end;
        }
        self.eat(TokenKind::Comma);
        self.expect(TokenKind::CloseParen)?;
        Ok(DiagnosticControl { severity, namespace, rule })
    }
}
