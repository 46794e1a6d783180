//! Has the runtime count the elements that calls of the JDK go through.

use anyhow::Result;

use super::bytecode::*;
use super::hooks::with;
use super::pool::{Callee, Pool};

const CLASS: &str = "LibrarySteps";
const OF_OBJECT: &str = "(Ljava/lang/Object;)V";
const OBJECT: &str = "Ljava/lang/Object;";

/// What a call costs.
enum CallCost {
    /// What this method of the runtime counts for the operand that lies under this many others.
    Operand(&'static str, usize),
    /// The same, for a receiver whose first argument is an index.
    Indexed(&'static str, usize),
    /// The size of what it gives.
    Result,
    LastArgument,
}

pub fn add(instructions: &mut [Instruction], pool: &mut Pool) -> Result<()> {
    for instruction in instructions {
        let is_call = (INVOKEVIRTUAL..=INVOKEINTERFACE).contains(&instruction.opcode());
        let Some(callee) = is_call.then(|| pool.callee(instruction.constant())).flatten() else { continue };
        let (method, depth) = match cost(&callee, instruction.opcode() == INVOKESTATIC) {
            None => continue,
            Some(CallCost::Result) => {
                instruction.after.extend(with(DUP, pool, CLASS, "whole", OF_OBJECT)?);
                continue;
            }
            Some(CallCost::LastArgument) => {
                instruction.before.extend(with(DUP, pool, CLASS, "copying", "(I)V")?);
                continue;
            }
            Some(CallCost::Indexed(method, depth)) => {
                instruction.before.extend(copy_from(depth - 1));
                instruction.before.extend(with(NOP, pool, CLASS, "index", "(I)V")?);
                (method, depth)
            }
            Some(CallCost::Operand(method, depth)) => (method, depth),
        };
        instruction.before.extend(copy_from(depth));
        instruction.before.extend(with(NOP, pool, CLASS, method, OF_OBJECT)?);
    }
    Ok(())
}

/// Pushes a copy of the operand that lies under this many others, of one slot each.
fn copy_from(depth: usize) -> [u8; 4] {
    [[DUP, NOP, NOP, NOP], [DUP2, POP, NOP, NOP], [DUP2_X1, POP, POP, DUP_X2]][depth]
}

/// Only forms whose cost is sure are listed: too high a count would fail a right program.
fn cost(callee: &Callee, is_static: bool) -> Option<CallCost> {
    use CallCost::*;
    let (owner, name, parameters) = (callee.owner.as_str(), callee.name.as_str(), callee.parameters());
    let class = owner.strip_prefix("java/util/").or(owner.strip_prefix("java/lang/"));
    let is_one = is_one_reference(parameters);
    Some(match (class.or(owner.starts_with('[').then_some("array"))?, name) {
        ("System", "arraycopy") => LastArgument,
        ("array", "clone") | ("Arrays", "copyOf" | "copyOfRange") | ("StringBuilder", "toString") => Result,
        ("String", "substring" | "concat" | "toCharArray" | "replace" | "toLowerCase" | "toUpperCase") => {
            Result
        }
        ("String", "indexOf" | "lastIndexOf" | "contains") if is_one || parameters == "I" => {
            Operand("whole", 1)
        }
        ("StringBuilder", "reverse") => Operand("whole", 0),
        ("Arrays" | "Collections", "sort") if is_one => Operand("sorting", 0),
        ("Arrays" | "Collections" | "List" | "ArrayList" | "LinkedList", "sort")
            if parameters.ends_with("/Comparator;") && !parameters.contains("II") =>
        {
            Operand("sorting", 1)
        }
        ("Arrays" | "Collections", "stream" | "toString" | "max" | "min" | "reverse") if is_one => {
            Operand("whole", 0)
        }
        ("Arrays", "fill") if ["[II", "[ZZ", "[CC"].contains(&parameters) => Operand("whole", 1),
        ("Collections", "frequency") => Operand("whole", 1),
        _ if is_static || !owner.starts_with("java/util/") => return None,
        (_, "<init>" | "addAll") if parameters == "Ljava/util/Collection;" => Operand("whole", 0),
        (_, "stream" | "toArray" | "clone") if parameters.is_empty() => Operand("whole", 0),
        (_, "contains" | "indexOf" | "lastIndexOf" | "remove")
            if parameters == OBJECT && !owner.ends_with("Map") =>
        {
            Operand("searching", 1)
        }
        ("List" | "LinkedList", "get") => Indexed("reaching", 1),
        ("List" | "LinkedList", "set") => Indexed("reaching", 2),
        (_, "remove" | "removeElementAt") if parameters == "I" => Indexed("shifting", 1),
        (_, "add") if parameters.strip_prefix('I') == Some(OBJECT) => Indexed("shifting", 2),
        (_, "removeFirst") => Operand("shiftingAll", 0),
        (_, "addFirst") => Operand("shiftingAll", 1),
        _ => return None,
    })
}

fn is_one_reference(parameters: &str) -> bool {
    match parameters.trim_start_matches('[') {
        element if element.starts_with('L') => element.find(';') == Some(element.len() - 1),
        element => element.len() == 1 && parameters.len() > 1,
    }
}
