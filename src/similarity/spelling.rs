//! Features of how a program is written: its tokens, literals, names and comments.

use std::hash::Hash;
use std::sync::LazyLock;

use regex::Regex;

use super::feature::{EvidenceKind, Feature, hash};
use super::words::{OwnNames, WordKind, is_of_library, value};
use crate::model::pattern;
use crate::source::Node;

const TOKENS_IN_A_ROW: usize = 4;
/// How many features a literal is, as it is spelled. Nobody disguises a slip that they have not noticed.
const TEXT_COUNTS: u8 = 3;
const NUMBER_COUNTS: u8 = 2;
const COMMENT_WORDS_IN_A_ROW: usize = 3;

pub fn spelling(root: Node<'_>, own_names: &OwnNames<'_>) -> Vec<Feature> {
    let (mut features, mut tokens, mut read_to) = (Vec::new(), Vec::new(), 0);
    for node in root.subtree() {
        let Some(word) = own_names.word(node).filter(|_| node.span().start >= read_to) else { continue };
        read_to = node.span().end;
        let (text, line) = (node.text(), node.line());
        let token = match word {
            WordKind::Name => {
                features.extend(
                    (!matches!(text, "main" | "args" | "self"))
                        .then(|| quoted(EvidenceKind::Names, node, text)),
                );
                "name"
            }
            WordKind::Number => {
                // Single digits are in every program, and change with the form of a loop.
                if text.len() > 1 {
                    add_whole(node, text, NUMBER_COUNTS, &mut features);
                    features.push(Feature::new(EvidenceKind::Literals, line, value(text).map(f64::to_bits)));
                }
                "number"
            }
            WordKind::Text => {
                add_text(node, own_names, &mut features);
                "text"
            }
            WordKind::Comment => {
                add_comment(node, &mut features);
                continue;
            }
            WordKind::Fixed if matches!(text.trim(), "{" | "}" | "") => continue,
            WordKind::Fixed => {
                features.extend(is_of_library(node).then(|| quoted(EvidenceKind::Library, node, text)));
                text
            }
        };
        tokens.push((hash(token), line));
    }
    let runs = tokens.windows(TOKENS_IN_A_ROW).map(|run| {
        let spelled: [u64; TOKENS_IN_A_ROW] = std::array::from_fn(|index| run[index].0);
        Feature::new(EvidenceKind::Tokens, run[1].1, spelled)
    });
    features.extend(runs);
    features
}

fn quoted(kind: EvidenceKind, node: Node<'_>, what: impl Hash) -> Feature {
    Feature { quote: Some(node.text().to_owned()), ..Feature::new(kind, node.line(), what) }
}

fn add_whole(node: Node<'_>, spelled: &str, counts: u8, features: &mut Vec<Feature>) {
    features.push(quoted(EvidenceKind::Literals, node, (spelled, counts)));
    // Anyone might choose a character or two.
    let again = (1..counts).take(spelled.len().saturating_sub(1));
    features.extend(
        again.map(|again| Feature::new(EvidenceKind::Literals, node.line(), (spelled, counts, again))),
    );
}

/// A string counts whole and in pieces, so that one that was split or touched up still matches in part.
fn add_text(node: Node<'_>, own_names: &OwnNames<'_>, features: &mut Vec<Feature>) {
    static PIECE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\p{Han}|[\w--\p{Han}]+|(?:\\.|\W)+"));
    // In Python, a value in braces is named by the student.
    let values = node.parts().filter(|part| part.kind() == "interpolation");
    let text = values.fold(node.text().to_owned(), |text, value| text.replacen(value.text(), "{}", 1));
    let text = text.trim_start_matches(char::is_alphabetic).trim_matches(['"', '\'']);
    add_whole(node, text, TEXT_COUNTS, features);
    // Whether a prompt ends its line shows in the output, so a disguise leaves it alone.
    features.extend(
        own_names
            .library_call_around(node)
            .map(|callee| Feature::new(EvidenceKind::Literals, node.line(), (callee, text))),
    );
    let pieces: Vec<&str> = PIECE.find_iter(text).map(|piece| piece.as_str()).collect();
    features.extend(pieces.windows(3).map(|run| Feature::new(EvidenceKind::Literals, node.line(), run)));
}

fn add_comment(node: Node<'_>, features: &mut Vec<Feature>) {
    static WORD: LazyLock<Regex> = LazyLock::new(|| pattern(r"\p{Han}|[\w--\p{Han}]+"));
    for (text, line) in node.text().lines().zip(node.line()..) {
        let lower = text.to_lowercase();
        let words: Vec<&str> = WORD.find_iter(&lower).map(|word| word.as_str()).collect();
        if words.len() >= COMMENT_WORDS_IN_A_ROW {
            features.push(Feature {
                quote: Some(text.trim().to_owned()),
                ..Feature::new(EvidenceKind::Comments, line, words.concat())
            });
        }
        features.extend(
            words.windows(COMMENT_WORDS_IN_A_ROW).map(|run| Feature::new(EvidenceKind::Comments, line, run)),
        );
    }
}
