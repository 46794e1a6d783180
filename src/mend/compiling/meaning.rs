//! Mends for Java that reads well, but whose names, types or flow javac refuses.

use std::rc::Rc;

use super::{Mender, library, tokens};
use crate::mend::Patch;
use crate::mend::types::{Types, Variable, is_numeric};
use crate::source::{Node, Outline};

/// How many other spellings of a name, or variables to return, are offered.
const MOST_NAMES: usize = 3;

impl Mender<'_> {
    pub(super) fn meaning(&mut self) -> Option<()> {
        let outline = Outline::of(self.text);
        let program: Vec<Rc<Outline>> = self.files.iter().map(|file| Outline::of(&file.text)).collect();
        let types = Types::new(&outline, &program);
        let node = outline.nodes().filter(|node| node.span().contains(&self.at)).last()?;
        let holder = |kind: &str| node.ancestors().find(|holder| holder.kind() == kind);
        let (code, message) = (self.complaint.code, self.complaint.message);
        match code {
            _ if code.starts_with("cant.resolve") => {
                let line = message.lines().find_map(|line| line.trim().strip_prefix("symbol:"))?;
                let name = line.split(['(', '<']).next()?.split_whitespace().last()?;
                self.unknown(name, node, &outline, &types);
            }
            "doesnt.exist" => {
                let package = message.split_whitespace().nth(1)?;
                for name in package.split('.') {
                    self.unknown(name, node, &outline, &types);
                }
            }
            "missing.ret.stmt" => self.missing_return(holder("method_declaration")?, &types)?,
            "var.might.not.have.been.initialized" => {
                let variable = types.variable(node)?;
                self.insert(variable.declared.span().end, format!(" = {}", blank_values(&variable.kind)[0]));
            }
            "non-static.cant.be.ref" => {
                let name = message.split(['(', ' ']).nth(2)?;
                let is_own = |own: &Node<'_>| own.role() == Some("name") && own.text() == name;
                let mut members = outline.nodes().filter(is_own).flat_map(|own| own.ancestors().take(2));
                let member = members.find(|own| {
                    matches!(own.kind(), "method_declaration" | "field_declaration")
                        && !own.has_modifier("static")
                });
                self.insert(member?.field("type")?.span().start, "static ");
            }
            "unreported.exception.need.to.catch.or.throw" => {
                let thrown = message.split([' ', ';']).nth(2)?;
                let method = holder("method_declaration")?;
                match method.children().find(|own| own.kind() == "throws") {
                    Some(clause) => self.insert(clause.span().end, format!(", {thrown}")),
                    None => self.insert(method.field("parameters")?.span().end, format!(" throws {thrown}")),
                }
            }
            "already.defined" => {
                let declaration = holder("local_variable_declaration")?;
                self.offer(declaration.span().start..declaration.field("declarator")?.span().start, "");
            }
            "missing.meth.body.or.decl.abstract" => {
                self.offer(holder("method_declaration")?.children().last()?.span(), "")
            }
            _ => self.mismatch(node)?,
        }
        Some(())
    }

    fn unknown(&mut self, name: &str, node: Node<'_>, outline: &Outline, types: &Types<'_>) -> Option<()> {
        let on_line = |token: &&tokens::Lexeme<'_>| token.text == name && token.line >= self.complaint.line;
        let own = self
            .tokens
            .iter()
            .filter(on_line)
            .min_by_key(|token| token.span.start.abs_diff(self.at))?
            .clone();
        let position = self.tokens.iter().position(|token| token.span == own.span)?;
        let is_member = position > 0 && self.word(position - 1) == ".";
        let is_called = self.word(position + 1) == "(";
        if let Some(package) = library::package_of(name).filter(|_| !is_member) {
            let first = outline.nodes().next()?.parts().find(|part| part.kind() != "package_declaration")?;
            self.insert(first.span().start, format!("import {package}.{name}; "));
        }
        if is_member && matches!(name, "length" | "size") {
            let end = if is_called { self.tokens.get(position + 2)?.span.end } else { own.span.end };
            ["length", "length()", "size()"].into_iter().for_each(|now| self.offer(own.span.start..end, now));
        }
        if !is_member
            && is_called
            && name.starts_with(char::is_uppercase)
            && self.word(position.saturating_sub(1)) != "new"
        {
            let is_class = library::package_of(name).is_some()
                || types.members.iter().any(|member| member.owner == name);
            is_class.then(|| self.insert(own.span.start, "new "));
        }
        let is_counter = position > 1 && self.word(position - 2) == "for" && self.word(position + 1) == "=";
        is_counter.then(|| self.insert(own.span.start, "int "));
        for other in self.spellings(name, node, types) {
            // A name that is declared somewhere is right in its own scope.
            let is_declared = outline.nodes().any(|own| {
                own.role() == Some("name")
                    && own.text() == name
                    && own.parent().is_some_and(|parent| parent.kind() != "method_invocation")
            });
            let uses = self
                .tokens
                .iter()
                .filter(|token| token.text == name && (!is_declared || token.span == own.span));
            let patches: Vec<Patch> =
                uses.map(|token| Patch::new(self.complaint.file, token.span.clone(), &other)).collect();
            if is_member && patches.len() > 1 {
                self.offer(own.span.clone(), &other);
            }
            // The odd one out may be the declaration.
            let declared: Vec<_> = self
                .tokens
                .iter()
                .filter(|token| token.text == other)
                .map(|token| token.span.clone())
                .collect();
            if let ([only], true) = (&declared[..], patches.len() > 1 && outline.identifiers.contains(&other))
            {
                self.offer(only.clone(), name);
            }
            self.offer_all(patches);
        }
        if !is_member && !is_called && self.word(position + 1) == "=" {
            let value = node.parent()?.field("right")?;
            self.insert(own.span.start, format!("{} ", types.of(value)?));
        }
        Some(())
    }

    /// The known names that are nearly this one: in another letter case first, and those in scope first.
    fn spellings(&self, name: &str, node: Node<'_>, types: &Types<'_>) -> Vec<String> {
        let visible: Vec<&str> = types.visible(node).iter().map(|variable| variable.name).collect();
        let is_local = |word: &str| types.variables.iter().any(|known| known.name == word && !known.is_field);
        let written = self.files.iter().flat_map(|file| tokens::split(&file.text)).map(|token| token.text);
        let written = written.filter(|word| word.starts_with(char::is_alphabetic) && !is_local(word));
        let known = visible.iter().copied().chain(written).chain(library::names().map(|own| -> &str { own }));
        let distance = |other: &str| strsim::damerau_levenshtein(&other.to_lowercase(), &name.to_lowercase());
        let most = [0, 0, 0, 1, 1, 1].get(name.len()).copied().unwrap_or(2);
        let mut near: Vec<&str> = Vec::new();
        for other in known.filter(|other| *other != name && other.len().abs_diff(name.len()) <= most) {
            if !near.contains(&other) && distance(other) <= most {
                near.push(other);
            }
        }
        near.sort_by_key(|other| distance(other));
        near.into_iter().take(MOST_NAMES).map(str::to_owned).collect()
    }

    fn missing_return(&mut self, method: Node<'_>, types: &Types<'_>) -> Option<()> {
        let (kind, body) = (method.field("type")?.squeezed(), method.field("body")?);
        let brace = body.children().last()?;
        let last = body.parts().last();
        let ends =
            body.subtree().filter(|own| own.kind() == "block").filter_map(|block| block.parts().last());
        for statement in ends.filter(|own| own.kind() == "expression_statement") {
            if statement.parts().next().is_some_and(|call| {
                call.kind() != "assignment_expression"
                    && call.kind() != "update_expression"
                    && types.is(call, &kind)
            }) {
                self.insert(statement.span().start, "return ");
            }
        }
        let mut variables = types.visible(brace);
        variables.retain(|variable| variable.kind == kind);
        let is_parameter =
            |own: Node<'_>| own.parent().is_some_and(|parent| parent.kind() == "formal_parameter");
        let last_use = |name: &str| {
            body.tokens().filter(|token| token.text() == name).last().map(|token| token.span().start)
        };
        variables.sort_by_key(|own| {
            (own.is_field || is_parameter(own.declared), std::cmp::Reverse(last_use(own.name)))
        });
        let mut values: Vec<String> =
            variables.iter().take(MOST_NAMES).map(|own| own.name.to_owned()).collect();
        let returned: Vec<String> = body
            .subtree()
            .filter(|own| own.kind() == "return_statement")
            .filter_map(|own| Some(own.parts().next()?.text().to_owned()))
            .collect();
        let mut blanks: Vec<String> = blank_values(&kind).iter().map(|value| (*value).to_owned()).collect();
        blanks.sort_by_key(|value| returned.contains(value));
        let is_built = |own: &&Variable<'_>| kind == "String" && own.kind == "StringBuilder";
        let built: Vec<String> = types
            .visible(brace)
            .into_iter()
            .filter(is_built)
            .map(|own| format!("{}.toString()", own.name))
            .collect();
        // A method that returns from within a search ends with "not found".
        let has_own = variables.first().is_some_and(|own| !own.is_field && !is_parameter(own.declared));
        let place = if returned.is_empty() || has_own {
            values.len().min(1 + usize::from(returned.is_empty()))
        } else {
            0
        };
        values.splice(place..place, blanks);
        let end = last.map_or(brace.span().start, |last| last.span().end);
        built.into_iter().chain(values).for_each(|value| self.insert(end, format!(" return {value};")));
        Some(())
    }

    /// A value of one type where another is needed.
    fn mismatch(&mut self, node: Node<'_>) -> Option<()> {
        let message = self.complaint.message.lines().next()?;
        let holders =
            || std::iter::once(node).chain(node.ancestors()).take_while(|own| own.kind() != "block");
        if message.ends_with("cannot be converted to boolean") || self.complaint.code == "unexpected.type" {
            let test = holders().find(|own| own.role() == Some("condition"));
            let sign = test.and_then(|test| test.tokens().find(|token| token.text() == "="));
            sign.into_iter().for_each(|sign| self.offer(sign.span(), "=="));
        }
        if let Some((_, kinds)) = message.split_once("lossy conversion from ") {
            let is_whole_value = |own: &Node<'_>| {
                matches!(own.role(), Some("value" | "right" | "index"))
                    && own.parent().is_some_and(|parent| {
                        !matches!(parent.kind(), "binary_expression" | "cast_expression")
                    })
                    || own.parent().is_some_and(|parent| {
                        matches!(parent.kind(), "return_statement" | "argument_list" | "dimensions_expr")
                    })
            };
            let (value, (from, to)) = (holders().find(is_whole_value)?, kinds.split_once(" to ")?);
            let is_loose = matches!(value.kind(), "binary_expression" | "ternary_expression");
            if !value.text().contains('\n') {
                self.offer(
                    value.span(),
                    if is_loose {
                        format!("({to}) ({})", value.text())
                    } else {
                        format!("({to}) {}", value.text())
                    },
                );
            }
            self.offer(value.parent()?.parent()?.field("type").filter(|own| own.text() == to)?.span(), from);
        }
        for literal in holders().take(3).last()?.subtree().filter(|own| own.text().chars().count() == 3) {
            let quote = match literal.kind() {
                "string_literal"
                    if message.contains("char") || self.complaint.message.contains("type:  char") =>
                {
                    '\''
                }
                "character_literal" if message.contains("String") => '"',
                _ => continue,
            };
            self.offer(literal.span(), format!("{quote}{}{quote}", literal.text().chars().nth(1)?));
        }
        Some(())
    }
}

/// What stands for "nothing" in a type, the likeliest first.
fn blank_values(kind: &str) -> &'static [&'static str] {
    match kind {
        "boolean" => &["false", "true"],
        "char" => &["' '"],
        "String" => &["\"\"", "null"],
        _ if is_numeric(kind) => &["0", "-1", "1"],
        _ => &["null"],
    }
}
