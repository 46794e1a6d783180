//! Repoints library methods and classes at our runtime. It works on the constant pool, so static
//! imports and method references follow.

use std::collections::{HashMap, HashSet};

use anyhow::Result;

use super::Parents;
use super::pool::{Callee, Constant, Pool};

const INVOKE_STATIC_HANDLE: u8 = 6;
const RANDOM: &str = "java/util/Random";

/// Classes that a subclass cannot stand in for, so that their every mention is replaced.
const REPLACED: [(&str, &str); 4] = [
    ("java/util/Scanner", "fairmark/runtime/Scanner"),
    ("java/util/concurrent/ThreadLocalRandom", "fairmark/runtime/SeededRandom$Local"),
    ("java/security/SecureRandom", "fairmark/runtime/SeededRandom$Secure"),
    ("java/util/SplittableRandom", "fairmark/runtime/SeededRandom$Splittable"),
];

/// What the code of each method must change to match the pool.
#[derive(Default)]
pub struct Redirected {
    /// Methods of an object that became static, with the object as their first argument.
    pub made_static: HashSet<u16>,
    /// Classes to make, or extend, in place of others.
    classes: HashMap<u16, u16>,
}

impl Redirected {
    pub fn class(&self, index: u16) -> u16 {
        self.classes.get(&index).copied().unwrap_or(index)
    }
}

enum Target {
    /// The method of the same name and type in this class of ours.
    Same(&'static str),
    /// As `Same`, but static, and given the receiver first.
    Static(&'static str),
    /// `Clock.now…`, named for the class that it returns.
    Now,
}

pub fn apply(pool: &mut Pool, parents: &Parents) -> Result<Redirected> {
    let mut redirected = Redirected::default();
    replace_classes(pool);
    for index in 1..pool.constants.len() as u16 {
        if matches!(pool.constants[usize::from(index)], Constant::Class(name) if pool.is_text(name, RANDOM)) {
            redirected.classes.insert(index, pool.add_ours("SeededRandom")?);
        }
        let Some(callee) = pool.callee(index) else { continue };
        let Callee { owner, name, descriptor } = &callee;
        pool.constants[usize::from(index)] = match target(&callee, parents) {
            None => continue,
            Some(Target::Same(class)) => pool.our_method(class, name, descriptor)?,
            Some(Target::Now) => {
                let returned = owner.rsplit('/').next().unwrap_or_default();
                pool.our_method("Clock", &format!("now{returned}"), descriptor)?
            }
            Some(Target::Static(class)) => {
                redirected.made_static.insert(index);
                pool.our_method(class, name, &descriptor.replacen('(', &format!("(L{owner};"), 1))?
            }
        };
    }
    for constant in &mut pool.constants {
        if let Constant::Handle { kind, member } = constant
            && redirected.made_static.contains(member)
        {
            *kind = INVOKE_STATIC_HANDLE;
        }
    }
    Ok(redirected)
}

fn replace_classes(pool: &mut Pool) {
    for constant in &mut pool.constants {
        let Constant::Text(text) = constant else { continue };
        if !text.contains("Random") && !text.contains("Scanner") {
            continue;
        }
        for (theirs, ours) in REPLACED {
            let replaced = if text == theirs {
                ours.to_owned()
            } else {
                text.replace(&format!("L{theirs};"), &format!("L{ours};"))
            };
            if replaced.len() <= usize::from(u16::MAX) {
                *text = replaced;
            }
        }
    }
}

fn target(callee: &Callee, parents: &Parents) -> Option<Target> {
    let Callee { owner, name, descriptor } = callee;
    let parameters = descriptor.strip_prefix('(')?.split(')').next()?;
    let plain = parameters.is_empty();
    Some(match (owner.as_str(), name.as_str()) {
        (RANDOM, "<init>") => Target::Same("SeededRandom"),
        ("java/lang/Math" | "java/lang/StrictMath", "random")
        | ("java/util/UUID", "randomUUID")
        | ("java/util/random/RandomGenerator", "getDefault" | "of")
        | ("java/lang/System", "exit") => Target::Same("Hooks"),
        ("java/util/Collections", "shuffle") if parameters == "Ljava/util/List;" => Target::Same("Hooks"),
        ("java/lang/Runtime", "exit" | "halt") => Target::Static("Hooks"),

        ("java/lang/System", "currentTimeMillis" | "nanoTime") => Target::Same("Clock"),
        ("java/util/concurrent/TimeUnit", "sleep") => Target::Static("Clock"),
        (_, "sleep")
            if is_thread(owner, parents) && ["J", "JI", "Ljava/time/Duration;"].contains(&parameters) =>
        {
            Target::Same("Clock")
        }
        ("java/util/Calendar", "getInstance") if plain => Target::Now,
        (
            "java/time/Instant"
            | "java/time/LocalDate"
            | "java/time/LocalTime"
            | "java/time/LocalDateTime"
            | "java/time/ZonedDateTime"
            | "java/time/Year",
            "now",
        ) if plain => Target::Now,

        ("java/lang/System", "console") => Target::Same("ConsoleAndDialogs"),
        ("java/io/Console", "readLine" | "printf" | "format" | "flush" | "writer" | "reader")
            if !parameters.contains("Locale") =>
        {
            Target::Static("ConsoleAndDialogs")
        }
        ("javax/swing/JOptionPane", "showInputDialog" | "showMessageDialog")
            if is_plain_dialog(parameters) =>
        {
            Target::Same("ConsoleAndDialogs")
        }
        ("java/lang/ProcessBuilder", "start") if plain => Target::Static("ClearCommand"),
        ("java/lang/Runtime", "exec") if parameters.trim_start_matches('[') == "Ljava/lang/String;" => {
            Target::Static("ClearCommand")
        }
        _ => return None,
    })
}

/// A subclass of `Thread` calls `sleep` under its own name.
fn is_thread(class: &str, parents: &Parents) -> bool {
    let ancestors = std::iter::successors(Some(class), |class| parents.get(*class).map(String::as_str));
    ancestors.take(parents.len() + 1).any(|class| class == "java/lang/Thread")
}

fn is_plain_dialog(parameters: &str) -> bool {
    let rest = parameters.strip_prefix("Ljava/awt/Component;").unwrap_or(parameters);
    matches!(rest, "Ljava/lang/Object;" | "Ljava/lang/Object;Ljava/lang/String;I")
}
