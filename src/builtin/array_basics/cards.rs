//! The five cards: whether they are cards, and whether any card can come up.

use std::collections::HashSet;

use super::reference::{HAND, card_name};
use crate::assignment::Sheet;
use crate::builtin::answer::runs::fail_unless_cut_short;
use crate::model::{Finding, Run};
use crate::read::{self, Card, FACES, Page, SUITS};

/// In this many fair hands, some face stays away less than once in 1e9 times.
const HANDS_FOR_EVERY_FACE: usize = 60;

/// Whether more runs are needed to tell a face or suit that cannot come up from one that has not.
pub fn may_yet_appear(runs: &[Run]) -> bool {
    let hands = read::hands(&read::pages(runs.iter().map(|run| run.transcript.merged()), 0.0), HAND);
    hands.iter().all(|hand| hand.len() == HAND)
        && hands.len() < HANDS_FOR_EVERY_FACE
        && !unseen(&hands).is_empty()
}

fn unseen(hands: &[Vec<Card>]) -> Vec<&'static str> {
    let seen: HashSet<&str> =
        hands.iter().flatten().flat_map(|card| [FACES[card.face], SUITS[card.suit]]).collect();
    FACES.into_iter().chain(SUITS).filter(|name| !seen.contains(name)).collect()
}

pub fn rule(runs: &[Run], pages: &[Page], may_repeat: bool, sheet: &mut Sheet<'_>) {
    let hands = read::hands(pages, HAND);
    for ((run, page), hand) in runs.iter().zip(pages).zip(&hands) {
        let names = hand.iter().take(2 * HAND).map(card_name).collect::<Vec<_>>().join(", ");
        let finding = |cause: &str| {
            Finding::new(cause).output(page.text.lines().take(40).collect::<Vec<_>>().join("\n"))
        };
        match hand.len() {
            0 => sheet.absent("cards", run, "five random cards"),
            HAND if may_repeat || hand.iter().collect::<HashSet<_>>().len() == HAND => sheet.pass("cards"),
            HAND => sheet.fail("cards", finding("a card is dealt twice").detail(names).on(run)),
            count => {
                let finding =
                    finding("the hand is not five valid cards").detail(format!("it has {count}: {names}"));
                fail_unless_cut_short(sheet, "cards", run, finding);
            }
        }
    }
    rule_on_deck(&runs[0], &hands, sheet);
}

fn rule_on_deck(run: &Run, hands: &[Vec<Card>], sheet: &mut Sheet<'_>) {
    if hands.iter().any(Vec::is_empty) {
        return sheet.block("deck");
    }
    let varies = |part: fn(&Card) -> usize| {
        hands.iter().any(|hand| hand.iter().any(|card| part(card) != part(&hand[0])))
    };
    let missing = unseen(hands);
    let fault = if hands[0].len() > 1 && !(varies(|card| card.face) && varies(|card| card.suit)) {
        Finding::new("every card of a hand has the same face or the same suit")
    } else if !missing.is_empty() && hands.len() >= HANDS_FOR_EVERY_FACE {
        let detail = format!("no {} came up in {} hands", missing.join(" or "), hands.len());
        Finding::new("some cards can never be drawn").detail(detail)
    } else {
        return sheet.pass("deck");
    };
    sheet.fail("deck", fault.on(run));
}
