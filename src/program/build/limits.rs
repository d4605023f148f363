//! The limits that one program runs under.

use std::time::Duration;

use super::language::{Allowance, Language};
use crate::model::Limits;
use crate::program::run::RunLimits;

const MB: u64 = 1 << 20;
/// What a runtime that limits its own heap may hold besides: stacks, code, the collector's tables.
const BEYOND_HEAP: u64 = 1536 * MB;

/// A problem's limits, and the user's replacements, to which no allowance is added.
#[derive(Debug, Clone, Copy)]
pub struct Judging {
    pub limits: Limits,
    pub time: Option<Duration>,
    pub memory_bytes: Option<u64>,
}

impl Judging {
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            time: None,
            memory_bytes: None,
        }
    }

    fn allowance(&self, usual: Allowance) -> Allowance {
        Some(usual)
            .filter(|_| self.limits.has_allowances)
            .unwrap_or_default()
    }

    pub fn memory(&self, language: &Language) -> u64 {
        let allowance = self.allowance(language.memory);
        let allowed =
            self.limits.memory_bytes * u64::from(allowance.times) + u64::from(allowance.plus) * MB;
        self.memory_bytes.unwrap_or(allowed)
    }

    pub(super) fn run_limits(&self, language: &Language) -> RunLimits {
        let allowance = self.allowance(language.time);
        let allowed =
            self.limits.time * allowance.times.into() + Duration::from_secs(allowance.plus.into());
        let memory = self.memory(language);
        RunLimits {
            cpu: self.time.unwrap_or(allowed),
            resident_bytes: memory
                + if language.limits_own_heap {
                    BEYOND_HEAP
                } else {
                    0
                },
            stack_bytes: Some(memory),
            output_bytes: self.limits.output_bytes,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::build::Languages;

    #[test]
    fn allowances_follow_the_judge_unless_a_limit_is_replaced() {
        let limits = Limits {
            time: Duration::from_secs(2),
            memory_bytes: 128 * MB,
            output_bytes: MB,
            has_allowances: true,
        };
        let languages = Languages::new(&toml::Table::new()).unwrap();
        let of = |judging: Judging, id| {
            let language = languages.named(id).unwrap();
            (
                judging.run_limits(language).cpu.as_secs(),
                judging.memory(language) / MB,
            )
        };
        let ids = [
            "c", "cpp", "rust", "java", "kotlin", "python", "pypy", "node", "go",
        ];
        assert_eq!(
            ids.map(|id| of(Judging::new(limits), id)),
            [
                (2, 128),
                (2, 128),
                (2, 144),
                (5, 272),
                (5, 272),
                (8, 288),
                (8, 384),
                (8, 256),
                (4, 640)
            ]
        );
        let strict = Limits {
            has_allowances: false,
            ..limits
        };
        assert_eq!(of(Judging::new(strict), "python"), (2, 128));
        let replaced = Judging {
            limits,
            time: Some(Duration::from_secs(1)),
            memory_bytes: Some(64 * MB),
        };
        assert_eq!(of(replaced, "python"), (1, 64));
    }
}
