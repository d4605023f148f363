//! Greedy set cover. Its weights put first kills before all else, so that the room left goes to
//! records, boundaries and further kills, which catch the programs that no model describes.

use std::collections::BTreeMap;

use super::goals::{Goal, Goals};
use super::pool::Pool;
use crate::model::Mistake;

/// What meeting `goal` once more is worth, when `times` tests already do.
fn worth(goal: &Goal, times: u32) -> f64 {
    let again = 0.5_f64.powi(times as i32);
    match (goal, times) {
        (Goal::Program, 0) => 1e8,
        // There are hundreds of edits, which must not crowd out the large inputs.
        (Goal::Variant(Mistake::OnOneLine(_), _), 0) => 3e2,
        (Goal::Variant(..), 0) => 1e5,
        (Goal::Record(..) | Goal::Slowest(_) | Goal::Essential, 0) => 1e3,
        (Goal::Boundary(_) | Goal::Smallest | Goal::Largest, 0) => 1e2,
        (Goal::Program, _) => 8.0 * again,
        // A fault with many variants depends on loop order, and has more that nobody has modelled.
        (Goal::Variant(_, variants), _) => 8.0 * again / (*variants as f64).sqrt(),
        (Goal::Spread, _) => 0.6 * again,
        (Goal::Family, _) => 0.2 * again,
        _ => 0.1 * again,
    }
}

/// The places of at most `most` tests.
pub fn select(goals: &Goals, pool: &Pool, most: usize) -> Vec<usize> {
    let sizes: Vec<u64> = pool.iter().map(|candidate| candidate.size.units).collect();
    if pool.is_for_additions {
        return first_kills(goals, &sizes, &pool.barred, most);
    }
    cover(goals, &sizes, &pool.barred, most)
}

/// Each fails something that none before it does, and is the smallest of those that fail as much.
fn first_kills(goals: &Goals, sizes: &[u64], barred: &[usize], most: usize) -> Vec<usize> {
    let mut unmet = Vec::from_iter(&goals.0);
    let mut chosen = Vec::new();
    while chosen.len() < most {
        let mut gains = BTreeMap::<usize, f64>::new();
        for (goal, places) in &unmet {
            for place in places.iter().filter(|place| !barred.contains(place)) {
                *gains.entry(*place).or_default() += worth(goal, 0);
            }
        }
        let best = gains
            .into_iter()
            .max_by(|a, b| a.1.total_cmp(&b.1).then(sizes[b.0].cmp(&sizes[a.0])));
        let Some((best, _)) = best else {
            break;
        };
        unmet.retain(|(_, places)| !places.contains(&best));
        chosen.push(best);
    }
    chosen
}

/// Of candidates that are worth the same, the larger is taken, since it holds more situations.
fn cover(goals: &Goals, sizes: &[u64], barred: &[usize], most: usize) -> Vec<usize> {
    let mut chosen = Vec::new();
    let mut times = vec![0; goals.0.len()];
    while chosen.len() < most {
        let mut gains = vec![0.0_f64; sizes.len()];
        for ((goal, places), &times) in goals.0.iter().zip(&times) {
            let worth = worth(goal, times);
            places.iter().for_each(|&place| gains[place] += worth);
        }
        let left =
            (0..sizes.len()).filter(|place| !chosen.contains(place) && !barred.contains(place));
        let Some(best) =
            left.max_by(|&a, &b| gains[a].total_cmp(&gains[b]).then(sizes[a].cmp(&sizes[b])))
        else {
            break;
        };
        for ((_, places), times) in goals.0.iter().zip(&mut times) {
            *times += u32::from(places.binary_search(&best).is_ok());
        }
        chosen.push(best);
    }
    chosen
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Fault;

    #[test]
    fn an_addition_is_the_smallest_that_fails_something_new() {
        let mut goals = Goals::default();
        goals.add(Goal::Program, [0, 1, 2]);
        goals.add(Goal::Program, [0, 1, 2, 3]);
        goals.add(Goal::Program, []);
        assert_eq!(first_kills(&goals, &[1, 9, 5, 1], &[0], 30), [2]);
    }

    #[test]
    fn first_kills_come_before_boundaries_and_those_before_second_kills() {
        let variant = |id| {
            Goal::Variant(
                Mistake::Modelled(Fault {
                    id,
                    explanation: crate::locale::Phrase("verdict-wrong-answer"),
                }),
                1,
            )
        };
        let mut goals = Goals::default();
        goals.add(variant("a"), [0, 1, 2]);
        goals.add(variant("b"), [1, 2]);
        goals.add(Goal::Boundary(Default::default()), [3]);
        goals.add(Goal::Program, [4]);
        assert_eq!(cover(&goals, &[9, 5, 1, 1, 1, 99], &[], 4), [4, 1, 3, 2]);
    }
}
