//! What another JDK gives a program and ours may not: a compact file's class, `IO`, and JavaFX's `Pair`.

use super::Outline;
use super::edit::Edits;

/// What a compact file sees without imports, as far as beginners use it.
const COMPACT_IMPORTS: &str = "import java.io.*; import java.math.*; import java.nio.file.*; \
    import java.text.*; import java.time.*; import java.util.*; import java.util.concurrent.*; \
    import java.util.function.*; import java.util.random.*; import java.util.regex.*; \
    import java.util.stream.*;";

/// From Java 25. It reads a byte at a time, so that it takes nothing from a later `Scanner`.
const IO: &str = "final class IO { \
    static void print(Object text) { System.out.print(text); } \
    static void println(Object text) { System.out.println(text); } \
    static void println() { System.out.println(); } \
    static String readln(String prompt) { print(prompt); return readln(); } \
    static String readln() { var line = new java.io.ByteArrayOutputStream(); \
        try { for (int next; (next = System.in.read()) != '\\n'; line.write(next)) \
            if (next < 0) return line.size() == 0 ? null : line.toString(); } \
        catch (java.io.IOException error) { throw new java.io.IOError(error); } \
        return line.toString(); } }";

/// Part of Java 8, which many courses still install.
const PAIR: &str = "record Pair<K, V>(K getKey, V getValue) { \
    public String toString() { return getKey + \"=\" + getValue; } }";

/// Puts a compact file's members into a class of this name.
pub fn wrap_compact(text: &str, outline: &Outline, class: &str, edits: &mut Edits) {
    let start = outline.imports.last().map_or(0, |import| import.span.end);
    outline
        .imports
        .iter()
        .filter(|import| import.path == "java.base")
        .for_each(|module| edits.blank(&module.span));
    edits.insert(start, format!("{COMPACT_IMPORTS} final class {class} {{ "));
    edits.insert(text.len(), "\n}");
}

/// The name and the source of each class that a file takes from another JDK.
pub fn needed_by(outline: &Outline) -> impl Iterator<Item = (&'static str, &'static str)> {
    let has_javafx = outline.imports.iter().any(|import| import.path.starts_with("javafx.util."));
    let offered = [Some(("IO", IO)), has_javafx.then_some(("Pair", PAIR))];
    offered.into_iter().flatten().filter(|(name, _)| outline.foreign_types.contains(*name))
}
