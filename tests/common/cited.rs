//! Notes the rules that tests cite as they run, for `.ci/citations`. The rulesets' own tests take this file in by its path.
#![allow(dead_code, reason = "each test binary uses a part")]

use std::collections::BTreeSet;
use std::fs::{self, OpenOptions};
use std::io::Write;
use std::path::Path;
use std::sync::Mutex;

use mitraille_battle::{Battle, Event};
use mitraille_core::{Detail, Rule, Step};

static NOTED: Mutex<BTreeSet<Rule>> = Mutex::new(BTreeSet::new());

/// Notes the rule of a refusal that the engine has just given.
pub(crate) fn rule(rule: Rule) -> Rule {
    if NOTED.lock().unwrap().insert(rule) {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
        fs::create_dir_all(folder).unwrap();
        let mut file = OpenOptions::new().create(true).append(true).open(folder.join("cited")).unwrap();
        // One write, so that the lines of two test binaries do not mingle.
        file.write_all(format!("{} {}\n", rule.ruleset(), rule.id()).as_bytes()).unwrap();
    }
    rule
}

pub(crate) fn steps(steps: &[Step]) {
    for step in steps {
        rule(step.rule);
        if let Detail::Cancelled { by, .. } | Detail::Prospect { cancelled_by: Some(by), .. } = step.detail {
            rule(by);
        }
    }
}

pub(crate) fn events<B: Battle>(events: &[Event<B>]) {
    for event in events {
        rule(event.rule);
        steps(&event.steps);
    }
}
