//! Adjusts what goes into, or comes out of, those of the JDK's calls that cannot be redirected.

use anyhow::Result;

use super::bytecode::{DUP, INVOKEINTERFACE, INVOKEVIRTUAL, Instruction, LDC, LDC_W, NOP};
use super::hooks::with;
use super::pool::{Callee, Constant, Pool};
use super::redirect::LOADERS;

const LOADER: &str = "Ljava/lang/ClassLoader;";

pub fn add(instructions: &mut [Instruction], pool: &mut Pool) -> Result<()> {
    for instruction in instructions {
        match instruction.opcode() {
            LDC | LDC_W if pool.string(instruction.constant()).is_some_and(|text| text == "/dev/stdin") => {
                let descriptor = "(Ljava/lang/String;)Ljava/lang/String;";
                instruction.after.extend(with(NOP, pool, "Descriptors", "inputFile", descriptor)?);
            }
            INVOKEVIRTUAL..=INVOKEINTERFACE => {
                if let Some(callee) = pool.callee(instruction.constant()) {
                    adapt_call(instruction, &callee, pool)?;
                }
            }
            _ => {}
        }
    }
    Ok(())
}

fn adapt_call(instruction: &mut Instruction, callee: &Callee, pool: &mut Pool) -> Result<()> {
    let (owner, name, parameters) = (callee.owner.as_str(), callee.name.as_str(), callee.parameters());
    if name == "<init>" && LOADERS.contains(&owner) {
        give_parent(instruction, callee, pool)?;
    } else if (owner, name) == ("java/lang/Thread", "<init>") && parameters.ends_with(";J") {
        instruction.before.extend(with(NOP, pool, "Threads", "stackSize", "(J)J")?);
    } else if name == "getInstance" && callee.descriptor.ends_with(")Ljava/util/Calendar;") && is_jdk(owner) {
        instruction.after.extend(with(DUP, pool, "Dates", "stamp", "(Ljava/util/Calendar;)V")?);
    }
    if has_time_out(callee) {
        instruction.before.extend(with(NOP, pool, "Clock", "followRealTime", "()V")?);
    }
    let is_parallel = name.starts_with("parallel") || name.ends_with("Async") || name.contains("Virtual");
    if is_jdk(owner) && (is_parallel || owner.contains("ForkJoin")) {
        instruction.before.extend(with(NOP, pool, "Threads", "usePool", "()V")?);
    }
    Ok(())
}

/// A new class loader's parent is the case's loader by default, and can always reach our runtime.
fn give_parent(instruction: &mut Instruction, callee: &Callee, pool: &mut Pool) -> Result<()> {
    let parameters = callee.parameters();
    if parameters.ends_with(LOADER) {
        instruction.before.extend(with(NOP, pool, "SystemLoader", "parent", &format!("({LOADER}){LOADER}"))?);
    } else if ["", "[Ljava/net/URL;"].contains(&parameters) {
        let system = with(NOP, pool, "SystemLoader", "getSystemClassLoader", &format!("(){LOADER}"))?;
        instruction.before.extend(system);
        let owner = Constant::Class(pool.add_text(&callee.owner)?);
        let (name, descriptor) =
            (pool.add_text("<init>")?, pool.add_text(&format!("({parameters}{LOADER})V"))?);
        let class = pool.add(owner)?;
        instruction.bytes[1..3].copy_from_slice(&pool.add_method(class, name, descriptor)?.to_be_bytes());
    }
    Ok(())
}

/// Whether the JDK will wait on the real clock.
fn has_time_out(callee: &Callee) -> bool {
    let (owner, parameters) = (callee.owner.as_str(), callee.parameters());
    match callee.name.as_str() {
        "wait" | "join" => ["J", "JI", "Ljava/time/Duration;"].contains(&parameters),
        "parkNanos" | "awaitNanos" => true,
        _ if owner.ends_with("/Timer") => is_jdk(owner),
        _ => is_jdk(owner) && !owner.ends_with("/TimeUnit") && parameters.contains("/TimeUnit;"),
    }
}

fn is_jdk(class: &str) -> bool {
    class.starts_with("java/") || class.starts_with("javax/")
}
