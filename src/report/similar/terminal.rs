//! What `fairmark similar` prints.

use serde::Serialize;

use super::ranked_class::{CAUTION, RankedClass};
use crate::model::count;
use crate::report::files::printable_json;
use crate::report::style::{STRONG, paint};
use crate::report::{no_workflow_commands, plain_line};
use crate::similarity::{NOTABLE, Ranking, SimilarPair, Stretch};

const FORMAT: u32 = 1;
/// Of each cluster, and of those that come next.
const PAIRS_SHOWN: usize = 5;
const PARTS_SHOWN: usize = 3;

pub fn json(ranking: &Ranking) -> String {
    #[derive(Serialize)]
    struct RankingFile<'a> {
        format: u32,
        threshold: f64,
        #[serde(flatten)]
        ranking: &'a Ranking,
    }
    printable_json(&RankingFile { format: FORMAT, threshold: NOTABLE, ranking })
}

pub fn text(comparison: &RankedClass<'_>) -> String {
    let Ranking { pairs, clusters } = comparison.ranking;
    let mut text = String::new();
    for cluster in clusters {
        text +=
            &format!("{} {}", paint(STRONG, format!("{} alike:", cluster.len())), line(&cluster.join(", ")));
        for (place, pair) in comparison.within(cluster).take(PAIRS_SHOWN).enumerate() {
            text += &headline(pair);
            // The rest of a cluster has much the same to say.
            text.extend(
                details(pair).iter().filter(|_| place == 0).map(|detail| line(&format!("        {detail}"))),
            );
        }
        let more = comparison.within(cluster).count().saturating_sub(PAIRS_SHOWN);
        text += &if more > 0 { format!("  and {}\n\n", count(more, "more pair")) } else { "\n".to_owned() };
    }
    let notable = comparison.notable().count();
    if pairs.len() > notable {
        text += &format!("{}\n", paint(STRONG, format!("The closest below {NOTABLE:.2}")));
        text.extend(pairs[notable..].iter().take(PAIRS_SHOWN).map(headline));
        text += "\n";
    }
    let compared = paint(STRONG, count(comparison.programs.len(), "submission"));
    text + &match notable {
        0 => format!("{compared}: no pair is alike enough to be worth a look\n"),
        _ => format!(
            "{compared}: {} in {} worth a look\n{CAUTION}\n",
            count(notable, "pair"),
            count(clusters.len(), "cluster")
        ),
    }
}

fn headline(pair: &SimilarPair) -> String {
    line(&format!("  {:.2}  {} and {}", pair.rounded(), pair.a, pair.b))
}

fn details(pair: &SimilarPair) -> Vec<String> {
    let Some(explanation) = &pair.explanation else { return Vec::new() };
    let mut parts: Vec<&[Stretch; 2]> = explanation.parts.iter().collect();
    parts.sort_by_key(|[ours, _]| std::cmp::Reverse(ours.last_line - ours.first_line));
    let place = |stretch: &Stretch| format!("{}:{}-{}", stretch.file, stretch.first_line, stretch.last_line);
    let parts = parts
        .into_iter()
        .take(PARTS_SHOWN)
        .map(|[ours, theirs]| format!("{} matches {}", place(ours), place(theirs)));
    explanation.evidence.iter().cloned().chain(parts).collect()
}

fn line(text: &str) -> String {
    no_workflow_commands(&plain_line(text)) + "\n"
}
