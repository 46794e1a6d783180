//! What a program's code says of its text: its literals, and what it does with each thing that it reads.

use std::collections::HashSet;

use super::bytecode::{
    BIPUSH, IF_ACMPEQ, IF_ACMPNE, IF_ICMPEQ, IF_ICMPNE, INVOKEINTERFACE, INVOKEVIRTUAL, Instruction, LDC,
    LDC_W, POP, SIPUSH,
};
use super::hooks::Context;
use super::pool::{Callee, Pool};
use crate::model::{Handling, Reads};

/// How many instructions may stand between a literal and the comparison that it is for.
const COMPARED_WITHIN: usize = 6;
/// The same, between a read and the parsing of what was read.
const PARSED_WITHIN: usize = 60;
const COMPARISONS: [&str; 7] = [
    "equals",
    "equalsIgnoreCase",
    "startsWith",
    "contains",
    "contentEquals",
    "compareTo",
    "compareToIgnoreCase",
];

#[derive(Default)]
pub struct CodeFacts {
    /// How many sites have been numbered.
    pub sites: u16,
    literals: HashSet<String>,
    pub reads: Reads,
}

impl CodeFacts {
    /// Whether printed text is a literal of the program's, but for padding.
    pub fn is_literal(&self, text: &str) -> bool {
        // A number that was made a string may happen to equal a literal.
        let text = text.trim();
        text.is_empty() || (self.literals.contains(text) && !text.bytes().all(|byte| byte.is_ascii_digit()))
    }

    pub(super) fn add_literals(&mut self, pool: &Pool) {
        let strings = (1..pool.constants.len() as u16).filter_map(|index| pool.string(index));
        self.literals.extend(strings.map(|text| text.trim().to_owned()));
    }

    /// Takes all that a method does between one read and the next to be done with the first.
    pub(super) fn add_reads(&mut self, instructions: &[Instruction], context: &Context<'_>, pool: &Pool) {
        let mut last_read = None;
        for (at, instruction) in instructions.iter().enumerate() {
            let is_call = (INVOKEVIRTUAL..=INVOKEINTERFACE).contains(&instruction.opcode());
            let callee = is_call.then(|| pool.callee(instruction.constant())).flatten();
            if callee.as_ref().is_some_and(is_read) {
                let is_discarded = instructions.get(at + 1).is_some_and(|next| next.opcode() == POP);
                let line = context.line_of(instruction).into();
                // A line that also reads a value only skips the rest of the input's line.
                let handling = self
                    .reads
                    .by_line
                    .entry(line)
                    .or_insert(Handling { is_discarded, ..Handling::default() });
                handling.is_discarded &= is_discarded;
                last_read = Some((at, line)).filter(|_| !is_discarded).or(last_read);
                continue;
            }
            let earlier = &instructions[at.saturating_sub(COMPARED_WITHIN)..at];
            let is_text = |load: &Instruction| {
                matches!(load.opcode(), LDC | LDC_W) && pool.string(load.constant()).is_some()
            };
            self.reads.compares_by_identity |=
                matches!(instruction.opcode(), IF_ACMPEQ | IF_ACMPNE) && earlier.last().is_some_and(is_text);
            let key = compared(instruction, callee.as_ref(), earlier, pool);
            let is_near = last_read.is_some_and(|(read, _)| at - read <= PARSED_WITHIN);
            if let Some(own) = last_read.and_then(|(_, line)| self.reads.by_line.get_mut(&line)) {
                note(own, key.as_ref(), callee.as_ref().filter(|_| is_near));
            }
            note(&mut self.reads.anywhere, key.as_ref(), callee.as_ref());
        }
    }
}

fn is_read(Callee { owner, name, .. }: &Callee) -> bool {
    let is_reader = [
        "Scanner",
        "Reader",
        "InputStream",
        "StdIn",
        "algs4/In",
        "introcs/In",
        "lang/IO",
        "runtime/ConsoleAndDialogs",
    ]
    .iter()
    .any(|end| owner.ends_with(end));
    is_reader && ["next", "read", "showInput", "showConfirm"].iter().any(|start| name.starts_with(start))
}

/// The literal with which this instruction compares a string or a character.
fn compared(
    instruction: &Instruction,
    callee: Option<&Callee>,
    earlier: &[Instruction],
    pool: &Pool,
) -> Option<String> {
    if matches!(instruction.opcode(), IF_ICMPEQ | IF_ICMPNE) {
        let pushed = earlier.last()?;
        let code = match pushed.opcode() {
            BIPUSH => pushed.bytes[1].into(),
            SIPUSH => pushed.constant().into(),
            _ => return None,
        };
        // Of the codes beyond ASCII, only ideographs are likelier to be characters than numbers.
        let letter =
            char::from_u32(code).filter(|letter| letter.is_ascii_alphanumeric() || *letter >= '\u{4e00}');
        return letter.map(String::from);
    }
    callee
        .filter(|callee| callee.owner == "java/lang/String" && COMPARISONS.contains(&callee.name.as_str()))?;
    let mut loads = earlier.iter().rev().filter(|load| matches!(load.opcode(), LDC | LDC_W));
    loads.find_map(|load| pool.string(load.constant()))
}

fn note(handling: &mut Handling, key: Option<&String>, callee: Option<&Callee>) {
    handling.keys.extend(key.filter(|key| !handling.keys.contains(key)).cloned());
    let Some(Callee { owner, name, descriptor }) = callee else { return };
    let parses = descriptor.starts_with("(Ljava/lang/String;")
        && (name.starts_with("parse") || name == "valueOf" || name == "<init>");
    match owner.rsplit('/').next().unwrap_or_default() {
        "Integer" | "Long" | "Short" | "Byte" => handling.parses_whole |= parses,
        "Double" | "Float" | "BigDecimal" => handling.parses_decimal |= parses,
        "Scanner" | "StringTokenizer" => handling.splits |= parses,
        "String" => handling.splits |= name == "split",
        _ => {}
    }
}
