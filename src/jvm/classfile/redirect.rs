//! Repoints library methods and classes at our runtime. It works on the constant pool, so static
//! imports and method references follow.

use std::collections::{HashMap, HashSet};

use anyhow::Result;

use super::pool::{Callee, Constant, Pool};

/// The superclass of each of a program's classes, by internal name.
pub type Parents = HashMap<String, String>;

/// What rewriting a class must know of the rest of its program.
pub struct Rewriting<'a> {
    pub parents: &'a Parents,
    /// Whether our scanner may take the place of the JDK's.
    pub quick_scanner: bool,
}

const INVOKE_STATIC_HANDLE: u8 = 6;
pub const LOADERS: [&str; 3] =
    ["java/lang/ClassLoader", "java/security/SecureClassLoader", "java/net/URLClassLoader"];

/// Classes that are made as a subclass of ours.
const EXTENDED: [(&str, &str); 2] =
    [("java/util/Random", "SeededRandom"), ("java/security/SecureRandom", "SeededSecureRandom")];
/// Classes that a subclass cannot stand in for, so that their every mention is replaced. The scanner is last.
const REPLACED: [(&str, &str); 3] = [
    ("java/util/concurrent/ThreadLocalRandom", "fairmark/runtime/SeededRandom$Local"),
    ("java/util/SplittableRandom", "fairmark/runtime/SeededSplittableRandom"),
    ("java/util/Scanner", "fairmark/runtime/Scanner"),
];
const DATES: [&str; 10] = [
    "Instant",
    "LocalDate",
    "LocalTime",
    "LocalDateTime",
    "ZonedDateTime",
    "OffsetDateTime",
    "OffsetTime",
    "Year",
    "YearMonth",
    "MonthDay",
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

enum Replacement {
    /// The method of the same name and type in this class of ours.
    Same(&'static str),
    /// As `Same`, but static, and given the receiver first.
    Static(&'static str),
    /// `Dates.now…`, named for the class that it returns.
    Now,
}

pub fn apply(pool: &mut Pool, &Rewriting { parents, quick_scanner }: &Rewriting<'_>) -> Result<Redirected> {
    let mut redirected = Redirected::default();
    replace_classes(pool, &REPLACED[..REPLACED.len() - usize::from(!quick_scanner)]);
    for index in 1..pool.constants.len() as u16 {
        if let Some(ours) = pool.class(index).ok().and_then(extension) {
            redirected.classes.insert(index, pool.add_ours(ours)?);
        }
        let Some(callee) = pool.callee(index) else { continue };
        let Callee { owner, name, descriptor } = &callee;
        pool.constants[usize::from(index)] = match target(&callee, parents) {
            None => continue,
            Some(Replacement::Same(class)) => pool.our_method(class, name, descriptor)?,
            Some(Replacement::Now) => {
                let returned = owner.rsplit('/').next().unwrap_or_default();
                pool.our_method("Dates", &format!("now{returned}"), descriptor)?
            }
            Some(Replacement::Static(class)) => {
                redirected.made_static.insert(index);
                let receiver = if descends(owner, &LOADERS, parents) { LOADERS[0] } else { owner };
                pool.our_method(class, name, &descriptor.replacen('(', &format!("(L{receiver};"), 1))?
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

fn extension(class: &str) -> Option<&'static str> {
    EXTENDED.iter().find(|(theirs, _)| *theirs == class).map(|(_, ours)| *ours)
}

fn replace_classes(pool: &mut Pool, classes: &[(&str, &str)]) {
    for constant in &mut pool.constants {
        let Constant::Text(text) = constant else { continue };
        if !text.contains("Random") && !text.contains("Scanner") {
            continue;
        }
        for &(theirs, ours) in classes {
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

fn target(callee: &Callee, parents: &Parents) -> Option<Replacement> {
    let (owner, parameters) = (callee.owner.as_str(), callee.parameters());
    let plain = parameters.is_empty();
    Some(match (owner, callee.name.as_str()) {
        (_, "<init>") => Replacement::Same(extension(owner)?),
        ("java/security/SecureRandom", "getInstance" | "getInstanceStrong")
            if plain || parameters == "Ljava/lang/String;" =>
        {
            Replacement::Same("SeededSecureRandom")
        }
        ("java/lang/Math" | "java/lang/StrictMath", "random")
        | ("java/util/UUID", "randomUUID")
        | ("java/util/random/RandomGenerator", "getDefault" | "of")
        | ("java/lang/System", "exit") => Replacement::Same("Hooks"),
        ("java/util/Collections", "shuffle") if parameters == "Ljava/util/List;" => {
            Replacement::Same("Hooks")
        }
        ("java/lang/Runtime", "exit" | "halt") => Replacement::Static("Hooks"),
        ("java/lang/Runtime", "addShutdownHook" | "removeShutdownHook") => {
            Replacement::Static("ShutdownHooks")
        }

        ("java/lang/System", "currentTimeMillis" | "nanoTime") => Replacement::Same("Clock"),
        ("java/util/concurrent/TimeUnit", "sleep") => Replacement::Static("Clock"),
        (_, "sleep")
            if descends(owner, &["java/lang/Thread"], parents)
                && ["J", "JI", "Ljava/time/Duration;"].contains(&parameters) =>
        {
            Replacement::Same("Clock")
        }
        (_, "now")
            if owner.strip_prefix("java/time/").is_some_and(|class| DATES.contains(&class))
                && (plain || parameters == "Ljava/time/ZoneId;") =>
        {
            Replacement::Now
        }
        (
            "java/time/Clock" | "java/time/InstantSource",
            "system" | "systemUTC" | "systemDefaultZone" | "tickMillis" | "tickSeconds" | "tickMinutes",
        ) => Replacement::Same("Dates"),
        ("java/util/Timer", "schedule" | "scheduleAtFixedRate") if parameters.contains("/Date;") => {
            Replacement::Static("Dates")
        }

        (
            _,
            "getSystemClassLoader" | "getSystemResource" | "getSystemResources" | "getSystemResourceAsStream",
        ) if descends(owner, &LOADERS, parents) => Replacement::Same("SystemLoader"),
        ("java/net/URLClassLoader", "newInstance") => Replacement::Same("SystemLoader"),
        (_, "findSystemClass") if descends(owner, &LOADERS, parents) => Replacement::Static("SystemLoader"),

        ("java/lang/System", "console") => Replacement::Same("ConsoleAndDialogs"),
        (
            "java/io/Console",
            "readLine" | "readPassword" | "charset" | "isTerminal" | "printf" | "format" | "flush" | "writer"
            | "reader",
        ) if !parameters.contains("Locale") => Replacement::Static("ConsoleAndDialogs"),
        ("javax/swing/JOptionPane", "showInputDialog" | "showMessageDialog" | "showConfirmDialog")
            if is_plain_dialog(parameters) =>
        {
            Replacement::Same("ConsoleAndDialogs")
        }
        ("java/lang/ProcessBuilder", "start") if plain => Replacement::Static("ClearCommand"),
        ("java/lang/Runtime", "exec") if parameters.trim_start_matches('[') == "Ljava/lang/String;" => {
            Replacement::Static("ClearCommand")
        }
        _ => return None,
    })
}

/// A subclass calls the methods that it inherits under its own name.
pub fn descends(class: &str, from: &[&str], parents: &Parents) -> bool {
    let ancestors = std::iter::successors(Some(class), |class| parents.get(*class).map(String::as_str));
    ancestors.take(parents.len() + 1).any(|class| from.contains(&class))
}

fn is_plain_dialog(parameters: &str) -> bool {
    let rest = parameters.strip_prefix("Ljava/awt/Component;").unwrap_or(parameters);
    matches!(
        rest,
        "Ljava/lang/Object;"
            | "Ljava/lang/Object;Ljava/lang/String;I"
            | "Ljava/lang/Object;Ljava/lang/String;II"
    )
}
