//! What is chosen for a whole list at once: edges, distinct records, and the places of markers.

use super::Walk;
use crate::spec::constraint::Network;
use crate::spec::format::Column;
use crate::spec::generate::chooser::{Chooser, Graph};
use crate::spec::generate::domain::{Domain, Order};
use crate::spec::number::Number;

/// Fewer records than this are found by trying again.
const MANY: usize = 30;

impl<C: Chooser> Walk<'_, C> {
    pub(super) fn draw_edges(&mut self, network: &Network, graph: Graph) -> Option<()> {
        let [u, v] = network.ends.map(|it| self.values.rules.at(it));
        let vertices = (self.values).count(&network.last.clone().plus(1 - network.first))?;
        let drawn = self.chooser.edges(Graph { vertices, ..graph })?;
        for (end, at) in [u, v].into_iter().enumerate() {
            self.lists[at].drawn = drawn
                .iter()
                .map(|it| (it[end] as i64 + network.first).into())
                .collect();
        }
        Some(())
    }

    /// Each record is one number, with a digit for each column.
    pub(super) fn draw_records(&mut self, columns: &[Column], len: usize) -> Option<()> {
        let (rules, mut digits, mut room) = (self.values.rules, Vec::new(), 1_i64);
        for domain in columns.iter().map(|it| &rules.domains[rules.at(*it)]) {
            (len >= MANY && domain.is_steady && self.lists[domain.at].drawn.is_empty())
                .then_some(())?;
            let [low, high] = self
                .values
                .range(domain, self.budget)?
                .map(|it| it.clamped(1 << 61));
            // The greatest values stand for a range too wide to multiply.
            let width = (high - low + 1).min(1 << (61 / columns.len()));
            digits.push((domain.at, high + 1 - width, width));
            room *= width;
        }
        let order = Order {
            is_distinct: true,
            ..Order::default()
        };
        let domain = Domain {
            at: digits[0].0,
            order,
            ..Domain::default()
        };
        let records = self
            .chooser
            .list(&domain, &[0, room - 1].map(Into::into), len)?;
        for (at, low, width) in digits {
            room /= width;
            let digit = |it: &Number| (low + it.clamped(i64::MAX) / room % width).into();
            self.lists[at].drawn = records.iter().map(digit).collect();
        }
        Some(())
    }

    /// Puts in the markers of the latest word of role `at`, or those of its `whole` list.
    pub(super) fn place_markers(&mut self, at: usize, whole: bool) {
        let markers = self.values.rules.domains[at]
            .markers
            .iter()
            .filter(|it| it.2 == whole && !self.budget.is_exact);
        let (markers, words) = (Vec::from_iter(markers), &self.lists[at].words);
        let words = words
            .iter()
            .rev()
            .take(if whole { usize::MAX } else { 1 })
            .filter(|_| !markers.is_empty());
        let mut free: Vec<usize> = words.cloned().flatten().collect();
        for (letter, times, _) in markers {
            for _ in 0..free.len().min(*times.start()) {
                let place = free.swap_remove(self.chooser.option(free.len()));
                self.text
                    .replace_range(place..=place, char::from(*letter).encode_utf8(&mut [0]));
            }
        }
    }
}
