//! Why two programs are alike: the parts that match, and the evidence in words.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::feature::{EvidenceKind, Feature, Key};
use super::program::ComparedProgram;
use crate::model::{clip, count};

/// A line matches when the other program has this share of its weight.
const LINE_SHARE: f32 = 0.5;
/// A part goes on over this many lines that do not match.
const GAP: u32 = 2;
/// A line's match must be this much better than any other, unless it goes on from the line before.
const CLEAR_LEAD: f32 = 1.3;
const MOST_PLACES: usize = 20;
/// What weighs less is too common to be worth quoting.
const QUOTED_WEIGHT: f32 = 1.0;
const QUOTES: usize = 4;
const LONGEST_QUOTE: usize = 60;
/// Some 15 MB.
const MOST_RECENT_FEATURES: usize = 200_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    /// A sentence for each kind of evidence that there is.
    pub evidence: Vec<String>,
    /// Each stretch of the first program, with the one that it matches in the second.
    pub parts: Vec<[Stretch; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stretch {
    /// The path within the submission.
    pub file: String,
    /// From 1.
    pub first_line: u32,
    pub last_line: u32,
}

/// What a feature weighs in this class, and how many have it.
pub type Rarity<'a> = &'a dyn Fn(Key) -> (f32, usize);

/// A file's number and a line of it.
type FileLine = (usize, u32);
type PlacedFeatures = [(FileLine, Feature)];

/// Lines that lie together in one file, by its number.
#[derive(Clone, Copy, PartialEq)]
struct LineRun {
    file: usize,
    first: u32,
    last: u32,
}

impl LineRun {
    fn is_near(&self, (file, line): FileLine) -> bool {
        self.file == file && line + GAP + 1 >= self.first && line <= self.last + GAP + 1
    }

    fn lies_in(&self, outer: &Self) -> bool {
        self != outer && self.file == outer.file && outer.first <= self.first && self.last <= outer.last
    }
}

/// The features of the programs that were explained last. In a cluster, each program is in many pairs.
#[derive(Default)]
pub struct RecentFeatures(HashMap<usize, Rc<PlacedFeatures>>);

impl RecentFeatures {
    fn of(&mut self, number: usize, program: &ComparedProgram) -> Rc<PlacedFeatures> {
        if self.0.values().map(|features| features.len()).sum::<usize>() > MOST_RECENT_FEATURES {
            self.0.clear();
        }
        let place = |(file, features): (usize, Vec<Feature>)| {
            features.into_iter().map(move |feature| ((file, feature.line), feature))
        };
        let placed = || program.features().into_iter().enumerate().flat_map(place).collect();
        Rc::clone(self.0.entry(number).or_insert_with(placed))
    }
}

/// `pair` numbers two of the class's programs.
pub fn explain(
    class: &[ComparedProgram],
    pair: [usize; 2],
    rarity: Rarity<'_>,
    recent: &mut RecentFeatures,
) -> Explanation {
    let programs = pair.map(|number| &class[number]);
    let [ours, theirs] = pair.map(|number| recent.of(number, &class[number]));
    let [in_ours, in_theirs] = [&ours, &theirs]
        .map(|features| features.iter().map(|(_, feature)| feature.key).collect::<BTreeSet<Key>>());
    let share = |evidence: EvidenceKind| {
        let weigh = |keys: &mut dyn Iterator<Item = &Key>| {
            keys.filter(|key| key.0 == evidence).map(|key| f64::from(rarity(*key).0)).sum::<f64>()
        };
        let smaller = weigh(&mut in_ours.iter()).min(weigh(&mut in_theirs.iter()));
        (100.0 * weigh(&mut in_ours.iter().filter(|key| in_theirs.contains(key))) / smaller.max(1.0)).round()
    };
    // An empty sum is -0, which `abs` keeps from being printed so.
    let mut evidence = vec![format!(
        "Beyond what the class has in common, they share {}% of the shorter one's structure and {}% of its tokens, names aside.",
        share(EvidenceKind::Structure).abs(),
        share(EvidenceKind::Tokens).abs()
    )];
    let shared: Vec<&Feature> =
        ours.iter().map(|(_, feature)| feature).filter(|feature| in_theirs.contains(&feature.key)).collect();
    let openings = [
        (EvidenceKind::Mistakes, "Both give the same wrong output on"),
        (EvidenceKind::Literals, "Both have the literals"),
        (EvidenceKind::Comments, "Both have the comments"),
        (EvidenceKind::Names, "Both use the names"),
        (EvidenceKind::Library, "From the library, both use"),
    ];
    evidence
        .extend(openings.into_iter().filter_map(|(kind, opening)| quotes(&shared, kind, opening, rarity)));
    let stretch = |program: &ComparedProgram, run: LineRun| Stretch {
        file: program.files[run.file].path.clone(),
        first_line: run.first,
        last_line: run.last,
    };
    let mut lines = matching_lines(&ours, &theirs, rarity);
    lines.retain(|&[(file, line), _]| !is_import(&programs[0].files[file].text, line));
    let parts = join(lines).into_iter();
    let parts = parts.map(|[one, other]| [stretch(programs[0], one), stretch(programs[1], other)]);
    Explanation { evidence, parts: parts.collect() }
}

/// In a small class even an import has weight, but to mark it would look like a charge.
fn is_import(text: &str, line: u32) -> bool {
    let opening =
        text.lines().nth((line as usize).saturating_sub(1)).and_then(|line| line.split_whitespace().next());
    matches!(opening, Some("import" | "from" | "#include" | "using"))
}

/// The rarest few that they share of one kind.
fn quotes(shared: &[&Feature], kind: EvidenceKind, opening: &str, rarity: Rarity<'_>) -> Option<String> {
    let telling =
        shared.iter().filter(|feature| feature.key.0 == kind && rarity(feature.key).0 >= QUOTED_WEIGHT);
    let mut quotes: Vec<(usize, &String)> =
        telling.filter_map(|feature| Some((rarity(feature.key).1, feature.quote.as_ref()?))).collect();
    quotes.sort_by_key(|&(holders, quote)| (holders, usize::MAX - quote.len(), quote));
    quotes.dedup();
    let shown = &quotes[..quotes.len().min(QUOTES)];
    let others = match shown.last()?.0.saturating_sub(2) {
        0 => "nobody else does".to_owned(),
        others => format!("so do at most {}", count(others, "other")),
    };
    let more = if quotes.len() > QUOTES {
        format!(" There are {} more.", quotes.len() - QUOTES)
    } else {
        String::new()
    };
    let shown: Vec<String> =
        shown.iter().map(|(_, quote)| format!("`{}`", clip(quote, LONGEST_QUOTE))).collect();
    Some(format!("{opening} {}; {others}.{more}", shown.join(", ")))
}

/// Each of our lines that matches, with the line of theirs that holds most of it.
fn matching_lines(ours: &PlacedFeatures, theirs: &PlacedFeatures, rarity: Rarity<'_>) -> Vec<[FileLine; 2]> {
    let mut places = HashMap::<u64, Vec<FileLine>>::new();
    theirs.iter().for_each(|(line, feature)| places.entry(feature.shape).or_default().push(*line));
    places.values_mut().for_each(Vec::dedup);
    // By line: its weight, how much of that they have, and where.
    let mut lines = BTreeMap::<FileLine, (f32, f32, BTreeMap<FileLine, f32>)>::new();
    for (line, feature) in ours.iter().filter(|(_, feature)| {
        !matches!(feature.key.0, EvidenceKind::Library | EvidenceKind::Names | EvidenceKind::Mistakes)
    }) {
        let (weight, (total, shared, partners)) = (rarity(feature.key).0, lines.entry(*line).or_default());
        *total += weight;
        if let Some(places) = places.get(&feature.shape) {
            *shared += weight;
            places.iter().take(MOST_PLACES).for_each(|place| *partners.entry(*place).or_default() += weight);
        }
    }
    let mut matched = Vec::<[FileLine; 2]>::new();
    for (line, (total, shared, partners)) in lines {
        let follows = |(file, number): FileLine| {
            matched
                .last()
                .is_some_and(|[_, last]| last.0 == file && (last.1..=last.1 + GAP + 1).contains(&number))
        };
        let mut partners: Vec<(f32, FileLine)> = partners
            .into_iter()
            .map(|(place, weight)| (if follows(place) { weight * CLEAR_LEAD } else { weight }, place))
            .collect();
        partners.sort_by(|one, other| other.0.total_cmp(&one.0));
        let Some(&(weight, partner)) = partners.first() else { continue };
        let is_clear =
            follows(partner) || partners.get(1).is_none_or(|(next, _)| weight >= next * CLEAR_LEAD);
        matched.extend(
            (is_clear && shared >= LINE_SHARE * total && shared >= QUOTED_WEIGHT).then_some([line, partner]),
        );
    }
    matched
}

/// Joins lines that lie together on both sides.
fn join(lines: Vec<[FileLine; 2]>) -> Vec<[LineRun; 2]> {
    let mut parts: Vec<[LineRun; 2]> = Vec::new();
    for pair in lines {
        let is_near = |part: &&mut [LineRun; 2]| part.iter().zip(pair).all(|(run, line)| run.is_near(line));
        match parts.iter_mut().rev().take(GAP as usize + 1).find(is_near) {
            Some(part) => {
                for (run, (_, line)) in part.iter_mut().zip(pair) {
                    (run.first, run.last) = (run.first.min(line), run.last.max(line));
                }
            }
            None => parts.push(pair.map(|(file, line)| LineRun { file, first: line, last: line })),
        }
    }
    // A stray line inside a longer part is that part's.
    let is_stray = |part: &[LineRun; 2]| {
        parts.iter().any(|other| part[0].lies_in(&other[0]) || part[1].lies_in(&other[1]))
    };
    parts.iter().filter(|part| !is_stray(part)).copied().collect()
}
