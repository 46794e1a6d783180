//! The five cards: whether they are cards, and whether any card can come up.

use std::collections::{BTreeSet, HashSet};

use super::hands::{Card, NoHands, hands};
use super::reference::{FACES, HAND, SUITS};
use crate::assignment::Sheet;
use crate::model::{Finding, Run, joined};
use crate::read::{self, Page};

/// In this many fair hands, some face stays away less than once in 1e9 times.
const HANDS_FOR_EVERY_FACE: usize = 60;

/// The hands of the runs that ended cleanly, or of all if too few did.
fn read<'a>(
    runs: &'a [Run],
    pages: &'a [Page],
    lengths: &[usize],
) -> (Vec<usize>, Result<Vec<Vec<Card<'a>>>, NoHands>) {
    let clean: Vec<usize> = (0..runs.len()).filter(|run| runs[*run].ending.is_clean()).collect();
    let kept = if 3 * clean.len() > runs.len() { clean } else { (0..runs.len()).collect() };
    let (pages, lengths): (Vec<&Page>, Vec<usize>) =
        kept.iter().map(|run| (&pages[*run], lengths[*run])).unzip();
    (kept, hands(&pages, &lengths))
}

/// The faces and the suits that came up.
fn seen<'a>(hands: &[Vec<Card<'a>>]) -> (BTreeSet<&'a str>, BTreeSet<&'a str>) {
    hands.iter().flatten().map(|card| (card.face, card.suit)).unzip()
}

/// Whether more runs are needed to tell a face or suit that cannot come up from one that has not.
pub fn may_yet_appear(runs: &[Run], lengths: &[usize]) -> bool {
    let pages = read::pages_of(runs, true, 0.0);
    read(runs, &pages, lengths).1.is_ok_and(|hands| {
        let (faces, suits) = seen(&hands);
        hands.iter().all(|hand| hand.len() == HAND)
            && hands.len() < HANDS_FOR_EVERY_FACE
            && (faces.len() < FACES.len() || suits.len() < SUITS.len())
    })
}

pub fn rule(runs: &[Run], pages: &[Page], lengths: &[usize], may_repeat: bool, sheet: &mut Sheet<'_>) {
    let (kept, hands) = read(runs, pages, lengths);
    let first = &runs[kept[0]];
    let hands = match hands {
        Ok(hands) => hands,
        Err(NoHands::Absent) => return sheet.absent("cards", first, "five random cards"),
        Err(NoHands::Unreadable) => {
            let why = "some words change from run to run, but not as four suits with their faces would";
            return ["cards", "deck"]
                .into_iter()
                .for_each(|check| sheet.ambiguous(check, first, "the cards", why));
        }
    };
    let (faces, suits) = seen(&hands);
    let listed = |names: &BTreeSet<&str>| joined(&Vec::from_iter(names), ", ");
    let is_invalid =
        |face: &str| face == "null" || face.parse::<u32>().is_ok_and(|pips| !(2..=10).contains(&pips));
    for (run, hand) in kept.iter().zip(&hands) {
        let names: Vec<String> =
            hand.iter().take(2 * HAND).map(|card| format!("{} {}", card.face, card.suit)).collect();
        let (cause, detail) = if hand.len() != HAND {
            ("the hand is not five cards", format!("it has {}: {}", hand.len(), names.join(", ")))
        } else if let Some(card) = hand.iter().find(|card| is_invalid(card.face) || card.suit == "null") {
            ("a card that does not exist is dealt", format!("{} {}", card.face, card.suit))
        } else if !may_repeat && hand.iter().collect::<HashSet<_>>().len() < HAND {
            ("a card is dealt twice", names.join(", "))
        } else {
            sheet.pass("cards");
            continue;
        };
        let shown = pages[*run].text.lines().take(40).collect::<Vec<_>>().join("\n");
        sheet.fail_unless_cut_short("cards", &runs[*run], Finding::new(cause).detail(detail).output(shown));
    }
    if faces.len() > FACES.len() || suits.len() > SUITS.len() {
        let why = format!("the faces seem to be {}, and the suits {}", listed(&faces), listed(&suits));
        sheet.ambiguous("cards", first, "the cards", &why);
    }
    let varies = |part: fn(&Card<'_>, &Card<'_>) -> bool| {
        hands.iter().any(|hand| hand.iter().any(|card| part(card, &hand[0])))
    };
    let fault = if hands[0].len() > 1
        && !(varies(|one, other| one.face != other.face) && varies(|one, other| one.suit != other.suit))
    {
        Finding::new("every card of a hand has the same face or the same suit")
    } else if hands.len() >= HANDS_FOR_EVERY_FACE && (faces.len() < FACES.len() || suits.len() < SUITS.len())
    {
        let came = if faces.len() < FACES.len() { listed(&faces) } else { listed(&suits) };
        Finding::new("some cards can never be drawn")
            .detail(format!("only {came} came up in {} hands", hands.len()))
    } else {
        return sheet.pass("deck");
    };
    sheet.fail("deck", fault.on(first));
}
