//! Where an input lies within the bounds of its spec.

use super::Generator;
use super::domain::Domain;
use crate::model::{Oddity, Reading};
use crate::spec::description::{Kind, Spec};
use crate::spec::formula::{Measure, Span};
use crate::spec::number::Number;

impl Spec {
    /// For each role, the least and the greatest in those of `inputs` that have this layout.
    pub fn spans(&self, inputs: &[impl AsRef<str>]) -> Vec<Option<Span>> {
        let documents = Vec::from_iter(
            inputs
                .iter()
                .filter_map(|it| self.parse(it.as_ref().into())),
        );
        let span = |column| self.measure_of(column).span(&documents);
        self.roles.iter().map(|it| span(it.place.column)).collect()
    }

    fn measured_name(&self, at: usize) -> String {
        let role = &self.roles[at];
        match self.measure_of(role.place.column) {
            Measure::Length(_) => format!("|{}|", role.name),
            _ => role.name.clone(),
        }
    }

    /// The values of `input` outside their `usual` spans, but for indices, which follow a size.
    pub fn oddities(&self, input: &str, usual: &[Option<Span>]) -> Vec<Oddity> {
        let both = self.spans(&[input]).into_iter().zip(usual).enumerate();
        let odd = both.filter_map(|(at, (own, usual))| {
            let ([low, high], usual) = own.zip(usual.as_ref())?;
            let value = Some(high)
                .filter(|it| *it > usual[1])
                .or(Some(low).filter(|it| *it < usual[0]))?;
            (!matches!(self.roles[at].kind, Kind::Index { .. })).then(|| Oddity {
                name: self.measured_name(at),
                value: value.to_string(),
                usual: usual.each_ref().map(Number::to_string),
            })
        });
        odd.collect()
    }
}

impl Generator {
    pub fn readings(&self, input: &str) -> Vec<Reading> {
        let (spec, spans) = (self.spec(), self.spec().spans(&[input]));
        let reading = |domain: &Domain| {
            let limit = domain.value(&domain.steps_within(&domain.hull[1], 1, false)?);
            let (name, is_long) = (
                spec.measured_name(domain.at),
                limit.floor().small().is_none(),
            );
            let count = |it: &Number| match is_long {
                true => it.floor().to_string().len() as u64,
                false => it.floor().clamped(i64::MAX).max(0) as u64,
            };
            Some(Reading {
                name: if is_long {
                    format!("digits of {name}")
                } else {
                    name
                },
                value: spans[domain.at].as_ref().map_or(0, |it| count(&it[1])),
                limit: (!domain.is_open).then(|| count(&limit)),
            })
        };
        let main = self.rules.domains.iter().filter(|it| it.is_main);
        main.filter_map(reading).collect()
    }

    /// The bounds that `input` meets, by name.
    pub fn boundaries(&self, input: &str) -> Vec<String> {
        let spans = self
            .spec()
            .spans(&[input])
            .into_iter()
            .zip(&self.rules.domains);
        let varied = spans.filter(|(_, it)| it.hull[0] < it.hull[1] && !it.is_index);
        let ends = varied.flat_map(|(span, domain)| {
            let met = (0..2)
                .filter(move |&end| span.as_ref().is_some_and(|it| it[end] == domain.hull[end]));
            met.map(|end| {
                format!(
                    "{} {}",
                    ["least", "greatest"][end],
                    self.spec().measured_name(domain.at)
                )
            })
        });
        ends.collect()
    }
}
