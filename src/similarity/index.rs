//! The features of a whole class, numbered, and who has each.

use std::collections::{HashMap, HashSet};

use super::feature::{EvidenceKind, Key};
use super::parallel::in_parallel;
use super::program::ComparedProgram;

/// Up to this many programs, every pair is compared.
const ALL_PAIRS: usize = 200;
/// In a larger class, each is compared with this many others: those who share most of its rarest features.
const NEIGHBOURS: usize = 40;
/// How many holders of one program's features are looked at to find them, which keeps the time linear.
const HOLDERS_SEEN: usize = 30_000;
/// Programs are parsed this many at a time, so that only their features' numbers pile up.
const BATCH: usize = 256;

pub struct Index {
    pub numbers: HashMap<Key, u32>,
    /// By feature.
    pub kinds: Vec<EvidenceKind>,
    /// By feature: the programs that have it.
    pub holders: Vec<Vec<u32>>,
    /// By program.
    pub profiles: Vec<Profile>,
}

/// The numbers of one program's features, each once.
pub struct Profile {
    pub whole: Vec<u32>,
    /// Those of each file, where there are several.
    pub files: Vec<Vec<u32>>,
}

impl Index {
    /// Leaves out every feature of `base`.
    pub fn of(programs: &[ComparedProgram], base: &ComparedProgram, jobs: usize) -> Self {
        let given: HashSet<Key> = keys(base).into_iter().flatten().collect();
        let mut index =
            Self { numbers: HashMap::new(), kinds: Vec::new(), holders: Vec::new(), profiles: Vec::new() };
        for batch in programs.chunks(BATCH) {
            for mut files in in_parallel(batch, jobs, |share| share.iter().map(keys).collect()) {
                files.iter_mut().for_each(|keys| keys.retain(|key| !given.contains(key)));
                index.add(files);
            }
        }
        index
    }

    fn add(&mut self, files: Vec<Vec<Key>>) {
        let mut number = |key: Key| {
            *self.numbers.entry(key).or_insert_with(|| {
                self.kinds.push(key.0);
                self.holders.push(Vec::new());
                self.kinds.len() as u32 - 1
            })
        };
        let mut files: Vec<Vec<u32>> =
            files.into_iter().map(|keys| keys.into_iter().map(&mut number).collect()).collect();
        let mut whole = files.concat();
        whole.sort_unstable();
        whole.dedup();
        whole.iter().for_each(|&feature| self.holders[feature as usize].push(self.profiles.len() as u32));
        // The last list is of mistakes, and no file.
        files.truncate(if files.len() > 2 { files.len() - 1 } else { 0 });
        self.profiles.push(Profile { whole, files });
    }

    /// The pairs worth comparing, each once and in order.
    pub fn candidates(&self, jobs: usize) -> Vec<(usize, usize)> {
        let count = self.profiles.len();
        if count <= ALL_PAIRS {
            return (0..count).flat_map(|one| (one + 1..count).map(move |other| (one, other))).collect();
        }
        let mut pairs = in_parallel(&Vec::from_iter(0..count), jobs, |share| {
            let mut shared = vec![0.0; count];
            let pairs = |&one: &usize| {
                self.neighbours(one, &mut shared)
                    .into_iter()
                    .map(move |other| (one.min(other), one.max(other)))
            };
            share.iter().flat_map(pairs).collect()
        });
        pairs.sort_unstable();
        pairs.dedup();
        pairs
    }

    /// `shared` is room for a sum a program, and is left as zeros.
    fn neighbours(&self, one: usize, shared: &mut [f32]) -> Vec<usize> {
        let mut lists: Vec<&Vec<u32>> =
            self.profiles[one].whole.iter().map(|&feature| &self.holders[feature as usize]).collect();
        lists.sort_by_key(|holders| holders.len());
        let (mut met, mut left) = (Vec::new(), HOLDERS_SEEN);
        for holders in lists {
            let rarity = (1.0 + shared.len() as f32 / holders.len() as f32).ln();
            for other in holders.iter().take(left).map(|&other| other as usize).filter(|&other| other != one)
            {
                met.extend((shared[other] == 0.0).then_some(other));
                shared[other] += rarity;
            }
            left = left.saturating_sub(holders.len());
        }
        let mut met: Vec<(f32, usize)> =
            met.into_iter().map(|other| (std::mem::take(&mut shared[other]), other)).collect();
        if met.len() > NEIGHBOURS {
            met.select_nth_unstable_by(NEIGHBOURS, |first, second| {
                second.0.total_cmp(&first.0).then(first.1.cmp(&second.1))
            });
        }
        met.into_iter().take(NEIGHBOURS).map(|(_, other)| other).collect()
    }
}

fn keys(program: &ComparedProgram) -> Vec<Vec<Key>> {
    let mut files: Vec<Vec<Key>> = program
        .features()
        .into_iter()
        .map(|file| file.into_iter().map(|feature| feature.key).collect())
        .collect();
    for keys in &mut files {
        keys.sort_unstable();
        keys.dedup();
    }
    files
}
