//! How programs hang together through their closest pairs: the clusters, and the chains within them.

/// A pair of programs and its score.
pub type Link = (f64, (usize, usize));

/// The programs joined pair by pair, from the closest pair down.
pub struct Links {
    /// By program: the one that it was put under, and the score of the pair that did so.
    above: Vec<Option<(usize, f64)>>,
    /// By pair: whether it joined programs that were apart.
    pub joins: Vec<bool>,
}

impl Links {
    /// `pairs` has the highest score first.
    pub fn of(pairs: &[Link], programs: usize) -> Self {
        let mut links = Self { above: vec![None; programs], joins: Vec::new() };
        let mut sizes = vec![1; programs];
        for &(score, (one, other)) in pairs {
            let mut tops = [one, other].map(|program| links.top(program, 0.0));
            // The smaller goes under the larger, which keeps every path to a top short.
            tops.sort_by_key(|&top| sizes[top]);
            links.joins.push(tops[0] != tops[1]);
            if tops[0] != tops[1] {
                links.above[tops[0]] = Some((tops[1], score));
                sizes[tops[1]] += sizes[tops[0]];
            }
        }
        links
    }

    /// The same for all programs that pairs of at least this score connect.
    pub fn top(&self, mut program: usize, least: f64) -> usize {
        while let Some((above, _)) = self.above[program].filter(|(_, score)| *score >= least) {
            program = above;
        }
        program
    }

    /// The weakest pair in the strongest chain of pairs from one program to the other.
    pub fn chain(&self, (mut one, mut other): (usize, usize)) -> f64 {
        let mut weakest = 1.0;
        while one != other {
            let score = |program: usize| self.above[program].map_or(-1.0, |(_, score)| score);
            if score(other) > score(one) {
                (one, other) = (other, one);
            }
            let Some(above) = self.above[one] else { return 0.0 };
            (one, weakest) = above;
        }
        weakest
    }
}
