//! Compile errors that another version of Java would not give.

use std::sync::LazyLock;

use regex::Regex;

use crate::assignment::CompileError;
use crate::model::{Finding, Work, pattern};
use crate::source::{Node, Outline, own_files};

const LISTS: &str =
    "List ArrayList Vector Stack CopyOnWriteArrayList LinkedHashSet SortedSet NavigableSet TreeSet";
const SEQUENCED: &str = "getFirst getLast addFirst addLast removeFirst removeLast reversed";

/// What the library has gained since Java 17: the release, the types, and their new members.
const ADDED: [(u32, &str, &str); 17] = [
    (18, "Math StrictMath", "ceilDiv ceilMod ceilDivExact floorDivExact divideExact"),
    (19, "Math StrictMath", "TAU"),
    (19, "Thread", "threadId"),
    (19, "Locale", "of"),
    (19, "BigDecimal", "TWO"),
    (
        19,
        "HashMap HashSet LinkedHashMap LinkedHashSet",
        "newHashMap newHashSet newLinkedHashMap newLinkedHashSet",
    ),
    (21, LISTS, SEQUENCED),
    (21, "LinkedList Deque ArrayDeque SortedMap NavigableMap TreeMap LinkedHashMap", "reversed"),
    (21, "LinkedHashMap SortedMap", "firstEntry lastEntry pollFirstEntry pollLastEntry putFirst putLast"),
    (21, "LinkedHashMap SortedMap TreeMap", "sequencedKeySet sequencedValues sequencedEntrySet"),
    (21, "Math StrictMath", "clamp"),
    (21, "StringBuilder StringBuffer", "repeat"),
    (21, "String Pattern Character", "splitWithDelimiters isEmoji"),
    (21, "Thread Executors", "ofVirtual ofPlatform startVirtualThread newVirtualThreadPerTaskExecutor"),
    (24, "Stream", "gather"),
    (25, "Math StrictMath", "powExact"),
    (25, "Reader BufferedReader FileReader InputStreamReader", "readAllLines readAllAsString"),
];
const ADDED_TYPES: [(u32, &str); 2] =
    [(21, "SequencedCollection SequencedSet SequencedMap"), (24, "Gatherers")];

/// A name that javac cannot find, and the simple name of the type in which it looked.
static UNKNOWN: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"symbol:\s+\w+ (?:<.*>)?(\w+).*\s+location: (?:variable \w+ of type|\w+) (?:\w+\.)*(\w+)")
});

/// The doubt to raise, if each error is one that some other Java would not give.
pub fn doubt(errors: &[CompileError], work: &Work) -> Option<Finding> {
    let first = errors.first()?;
    let reasons: Vec<String> = errors.iter().map(|error| reason(error, work)).collect::<Option<_>>()?;
    let finding = Finding::new("the program seems to be written for another version of Java");
    Some(finding.detail(&reasons[0]).at(first.location.clone()).output(&first.message))
}

fn reason(error: &CompileError, work: &Work) -> Option<String> {
    let (location, files) = (error.location.as_ref()?, own_files(work));
    let file = files.iter().find(|file| file.path == location.file).filter(|_| !work.class.is_empty())?;
    let (outline, message) = (Outline::of(&file.text), &error.message);
    let newer =
        |what: &str, release: u32| format!("{what} came with Java {release}; set JAVA_HOME to grade with it");
    if let Some(found) = UNKNOWN.captures(message) {
        let (_, [name, holder]) = found.extract();
        let lists = |names: &str, wanted: &str| names.split(' ').any(|own| own == wanted);
        let is_own =
            files.iter().any(|file| Outline::of(&file.text).types.iter().any(|own| own.name == holder));
        let member =
            ADDED.iter().find(|(_, types, members)| !is_own && lists(types, holder) && lists(members, name));
        let member = member.map(|(release, ..)| newer(&format!("{holder}.{name}"), *release));
        return member
            .or(ADDED_TYPES.iter().find(|(_, types)| lists(types, name)).map(|added| newer(name, added.0)));
    }
    if message.contains("'_'") || message.contains("underscore") {
        return Some("`_` is a name up to Java 8, and an unnamed variable from Java 22".to_owned());
    }
    if message.contains("restricted identifier") || message.contains("restricted type name") {
        return Some("it uses as a name a word that Java has reserved since version 8".to_owned());
    }
    let holds_line = |node: Node<'_>| (node.line()..=node.last_line()).contains(&location.line);
    let is_in_constructor = outline.nodes().any(|node| node.kind() == "constructor_body" && holds_line(node));
    if is_in_constructor && message.contains("must be first statement in constructor") {
        return Some(newer("code before `super` or `this` in a constructor", 25));
    }
    // An older javac reports a pattern that it cannot parse as one error after another.
    let is_pattern = |node: &Node<'_>| {
        matches!(node.kind(), "record_pattern" | "guard")
            || (node.kind() == "switch_label" && node.text().contains("null, "))
    };
    let is_spoilt = !outline.has_errors()
        && !message.contains('\n')
        && outline.nodes().filter(is_pattern).any(|node| node.line() <= location.line)
        && (message.contains("expected")
            || message.contains("illegal start")
            || message.contains("not a statement")
            || message.contains("orphaned"));
    let is_preview = message.contains("preview feature")
        && (message.contains("pattern") || message.contains("null in switch"));
    (is_spoilt || is_preview).then(|| newer("its use of patterns", 21))
}
