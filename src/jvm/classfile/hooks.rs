//! Decides which calls to our runtime go where in a method.

use anyhow::Result;

use super::bytecode::*;
use super::pool::{Callee, Pool};

const OF_OBJECT: &str = "(Ljava/lang/Object;)V";
const OF_THROWABLE: &str = "(Ljava/lang/Throwable;)V";

const COLLECTIONS: [&str; 9] = [
    "ArrayList",
    "LinkedList",
    "Vector",
    "Stack",
    "ArrayDeque",
    "PriorityQueue",
    "HashSet",
    "LinkedHashSet",
    "TreeSet",
];
const ARRAY_MAKERS: [&str; 7] = ["toArray", "toList", "collect", "copyOf", "copyOfRange", "clone", "asList"];
/// Handlers of these types can hide a full heap, or a bad index.
const WATCHED_HANDLERS: [&str; 8] = [
    "Throwable",
    "Error",
    "VirtualMachineError",
    "OutOfMemoryError",
    "Exception",
    "RuntimeException",
    "IndexOutOfBoundsException",
    "ArrayIndexOutOfBoundsException",
];
/// Parts of the names of classes that give draws or input.
const SOURCES: [&str; 12] = [
    "Random",
    "Scanner",
    "Reader",
    "InputStream",
    "StdIn",
    "algs4/In",
    "introcs/In",
    "lang/IO",
    "runtime/Hooks",
    "runtime/ConsoleAndDialogs",
    "random/",
    "Console",
];

/// What a method's other tables say about its code.
pub struct Context<'a> {
    /// Where each typed handler starts, and the class that it catches.
    pub handlers: Vec<(usize, u16)>,
    /// Where each source line starts.
    pub lines: &'a [(u16, u16)],
}

impl Context<'_> {
    pub fn line_of(&self, instruction: &Instruction) -> u16 {
        let started = self.lines.iter().filter(|(start, _)| usize::from(*start) <= instruction.at);
        started.max().map_or(0, |(_, line)| *line).min(i16::MAX as u16)
    }
}

pub fn add(instructions: &mut [Instruction], context: &Context<'_>, pool: &mut Pool) -> Result<()> {
    // Objects made but not yet constructed; a constructor call with none pending is `super(…)`.
    let mut pending = 0_usize;
    let mut just_constructed = false;
    for instruction in instructions {
        let is_watched = |&(at, class): &(usize, u16)| {
            at == instruction.at
                && pool.class(class).is_ok_and(|class| is_one_of(class, "java/lang/", &WATCHED_HANDLERS))
        };
        if context.handlers.iter().any(is_watched) {
            instruction.before.extend(with(DUP, pool, "Hooks", "caught", OF_THROWABLE)?);
        }
        if instruction.at == 0 || instruction.jumps.iter().any(|jump| jump.distance <= 0) {
            instruction.before.extend(with(NOP, pool, "Hooks", "step", "()V")?);
        }
        let followed_constructor = std::mem::take(&mut just_constructed);
        match instruction.opcode() {
            NEW => pending += 1,
            ATHROW if followed_constructor => {
                instruction.before.extend(with(DUP, pool, "Hooks", "throwing", OF_THROWABLE)?)
            }
            ANEWARRAY if !may_hold_numbers(pool.class(instruction.constant())?) => {}
            NEWARRAY | ANEWARRAY | MULTIANEWARRAY => {
                instruction.after.extend(with(DUP, pool, "Observer", "made", OF_OBJECT)?)
            }
            IASTORE => {
                // The observer gets copies of the array and the index, so a bad store fails in the student's own code.
                instruction.before.extend([DUP_X2, POP, DUP2_X1, NOP]);
                instruction.before.extend(with(NOP, pool, "Observer", "storing", "(I[II)I")?);
            }
            INVOKEVIRTUAL..=INVOKEINTERFACE => match pool.callee(instruction.constant()) {
                Some(callee) if callee.name == "<init>" && pending > 0 => {
                    pending -= 1;
                    just_constructed = true;
                    after_constructor(instruction, &callee, pool)?;
                }
                Some(callee) if instruction.opcode() != INVOKESPECIAL => {
                    around_call(instruction, &callee, context, pool)?
                }
                _ => {}
            },
            _ => {}
        }
    }
    Ok(())
}

fn after_constructor(instruction: &mut Instruction, callee: &Callee, pool: &mut Pool) -> Result<()> {
    let owner = callee.owner.as_str();
    let on_descriptor = callee.descriptor == "(Ljava/io/FileDescriptor;)V";
    instruction.after.extend(match (owner, callee.descriptor.as_str()) {
        ("java/util/Date", "()V") => with(DUP, pool, "Dates", "stamp", "(Ljava/util/Date;)V")?,
        ("java/util/GregorianCalendar", parameters) if !parameters.starts_with("(I") => {
            with(DUP, pool, "Dates", "stamp", "(Ljava/util/Calendar;)V")?
        }
        _ if is_one_of(owner, "java/util/", &COLLECTIONS) => with(DUP, pool, "Observer", "made", OF_OBJECT)?,
        _ if on_descriptor
            && is_one_of(owner, "java/io/File", &["InputStream", "OutputStream", "Reader", "Writer"]) =>
        {
            with(NOP, pool, "Descriptors", "swap", &format!("(L{owner};)L{owner};"))?
        }
        _ => return Ok(()),
    });
    Ok(())
}

fn around_call(
    instruction: &mut Instruction,
    callee: &Callee,
    context: &Context<'_>,
    pool: &mut Pool,
) -> Result<()> {
    let Callee { owner, name, descriptor } = callee;
    let of_library = owner.starts_with("java/util/") || owner.starts_with('[');
    if of_library
        && ARRAY_MAKERS.contains(&name.as_str())
        && (descriptor.ends_with(';') || descriptor.contains(")["))
    {
        instruction.after.extend(with(DUP, pool, "Observer", "filled", OF_OBJECT)?);
    } else if of_library && name == "sort" && !descriptor.contains("II") {
        instruction.before.extend(if descriptor.contains("Comparator") {
            with(DUP2, pool, "Observer", "filled", "(Ljava/lang/Object;Ljava/lang/Object;)V")?
        } else {
            with(DUP, pool, "Observer", "filled", OF_OBJECT)?
        });
    } else if SOURCES.iter().any(|part| owner.contains(part)) && !name.is_empty() {
        let ([line_high, line_low], [name_high, name_low]) =
            (context.line_of(instruction).to_be_bytes(), pool.add_string(name)?.to_be_bytes());
        instruction.before.extend([SIPUSH, line_high, line_low, NOP, LDC_W, name_high, name_low, NOP]);
        instruction.before.extend(with(NOP, pool, "Hooks", "site", "(ILjava/lang/String;)V")?);
    }
    Ok(())
}

/// One opcode and a call. Every insertion is a multiple of four bytes, so switches keep their padding.
pub fn with(opcode: u8, pool: &mut Pool, class: &str, name: &str, descriptor: &str) -> Result<[u8; 4]> {
    let method = pool.our_method(class, name, descriptor)?;
    let [high, low] = pool.add(method)?.to_be_bytes();
    Ok([opcode, INVOKESTATIC, high, low])
}

fn may_hold_numbers(element: &str) -> bool {
    element.starts_with('[')
        || is_one_of(element, "java/lang/", &["Integer", "Long", "Double", "Short", "Float", "Boolean"])
}

fn is_one_of(class: &str, prefix: &str, names: &[&str]) -> bool {
    class.strip_prefix(prefix).is_some_and(|name| names.contains(&name))
}
