//! Numbers the places where a method prints or turns a value into text, and has the runtime follow that text.

use anyhow::Result;

use super::bytecode::{INVOKESTATIC, INVOKEVIRTUAL, Instruction, NOP, PUTSTATIC, SIPUSH};
use super::pool::{Callee, Pool};

/// The ends of the names of classes that print.
const PRINTERS: [&str; 6] =
    ["/PrintStream", "/PrintWriter", "StdOut", "lang/IO", "runtime/ConsoleAndDialogs", "/BufferedWriter"];
const APPENDED: [&str; 8] = ["I", "J", "F", "D", "C", "Z", "Ljava/lang/String;", "Ljava/lang/Object;"];

/// `sites` counts the sites of the whole program.
pub fn add(instructions: &mut [Instruction], sites: &mut u16, pool: &mut Pool) -> Result<()> {
    for instruction in instructions {
        let is_call = matches!(instruction.opcode(), INVOKEVIRTUAL | INVOKESTATIC);
        let Some(callee) = is_call.then(|| pool.callee(instruction.constant())).flatten() else { continue };
        let field = if makes_text(&callee) {
            let receiver = if instruction.opcode() == INVOKEVIRTUAL {
                format!("(L{};", callee.owner)
            } else {
                "(".to_owned()
            };
            let ours =
                pool.our_method("Origins", &callee.name, &callee.descriptor.replacen('(', &receiver, 1))?;
            let [high, low] = pool.add(ours)?.to_be_bytes();
            instruction.bytes = vec![INVOKESTATIC, high, low];
            "site"
        } else if PRINTERS.iter().any(|printer| callee.owner.ends_with(printer)) {
            "print"
        } else {
            continue;
        };
        *sites = (*sites + 1).min(i16::MAX as u16);
        let (class, name, kind) = (pool.add_ours("Origins")?, pool.add_text(field)?, pool.add_text("I")?);
        let ([site_high, site_low], [high, low]) =
            (sites.to_be_bytes(), pool.add_field(class, name, kind)?.to_be_bytes());
        instruction.before.extend([SIPUSH, site_high, site_low, NOP, PUTSTATIC, high, low, NOP]);
    }
    Ok(())
}

fn makes_text(Callee { owner, name, descriptor }: &Callee) -> bool {
    let parameters = descriptor.trim_start_matches('(').split(')').next().unwrap_or_default();
    match (owner.as_str(), name.as_str()) {
        ("java/lang/StringBuilder", "append") => {
            APPENDED.contains(&parameters) && descriptor.ends_with("Builder;")
        }
        ("java/lang/StringBuilder", "toString") | ("java/lang/String", "format" | "formatted") => true,
        _ => false,
    }
}
