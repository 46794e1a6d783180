//! What is known of the classes that a student's code takes from elsewhere.

use super::{Import, Outline, stem};
use crate::model::SourceFile;

/// The Princeton classes for which the engine has stand-ins.
pub const STAND_INS: [&str; 8] =
    ["StdIn", "StdOut", "StdRandom", "StdDraw", "StdStats", "StdArrayIO", "StdAudio", "StdPicture"];
/// The stand-ins that only compute. A student's own class of such a name is kept.
const COMPUTING: [&str; 2] = ["StdStats", "StdArrayIO"];
pub const PRINCETON: &str = "edu.princeton.cs.algs4";

/// The library's classes whose names beginners also give to their own.
const POPULAR: [(&str, &str); 4] = [
    ("java.lang", "Math String System Integer Double Boolean Character Object Number Thread Exception"),
    (
        "java.util",
        "List ArrayList LinkedList Stack Queue Deque ArrayDeque PriorityQueue Vector Set HashSet TreeSet \
         Map HashMap TreeMap Iterator Collection Collections Comparator Arrays Random Scanner Date Timer",
    ),
    ("java.io", "File Reader Writer Console"),
    ("java.awt", "Color Point Font Rectangle Frame Canvas"),
];

const TEST_LIBRARIES: [&str; 4] = ["org.junit.", "junit.", "org.hamcrest.", "org.testng."];

/// Packages that older JDKs and IDEs had, and whose classes an IDE imports by accident.
const VENDORS: [&str; 9] = [
    "sun.",
    "com.sun.",
    "jdk.",
    "javafx.",
    "javax.",
    "org.omg.",
    "org.jetbrains.",
    "org.graalvm.",
    "edu.princeton.",
];

/// Whether a file is a bundled copy of one of Princeton's `Std*` classes, and so not the student's work.
pub fn is_princeton_copy(file: &SourceFile) -> bool {
    STAND_INS.contains(&stem(&file.name))
}

/// Whether our class of this name is used even where the student bundles one.
pub fn replaces_bundled(name: &str) -> bool {
    STAND_INS.contains(&name) && !COMPUTING.contains(&name)
}

/// Whether the name would mean a class of the library in this file, if no class of the student's had it.
pub fn offers(outline: &Outline, name: &str) -> bool {
    let is_open = |package: &str| {
        package == "java.lang"
            || outline.imports.iter().any(|import| import.whole_package() == Some(package))
            || (outline.is_compact() && package != "java.awt")
    };
    POPULAR.iter().any(|(package, names)| names.split(' ').any(|known| known == name) && is_open(package))
}

pub fn is_jdk(package: &str) -> bool {
    matches!(package.split('.').next(), Some("java" | "javax"))
}

/// Whether an import is of JUnit or its like, has a substitute, or is an unused one of a class that we may lack.
pub fn is_dispensable(import: &Import, outline: &Outline) -> bool {
    let is_under = |prefixes: &[&str]| prefixes.iter().any(|prefix| import.path.starts_with(prefix));
    let is_unused = || match import.path.rsplit('.').next() {
        Some("*") | None => !is_under(&["javax.", "edu.princeton."]),
        Some(name) => !outline.identifiers.contains(name),
    };
    is_under(&TEST_LIBRARIES) || import.path == "javafx.util.Pair" || (is_under(&VENDORS) && is_unused())
}
