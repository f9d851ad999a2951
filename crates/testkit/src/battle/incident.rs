use std::fmt::{self, Debug};

use mitraille_battle::{Battle, Save};
use mitraille_core::Side;

use super::moves::{Finding, Move};
use super::position::Position;
use crate::Breach;
use crate::breach::{Problem, without_panic};

/// A save with a longer history than this would bury the message that it comes with.
const MOST_PRINTED: usize = 2000;

/// The point in a game at which a law broke. Its `Debug` gives the save as JSON, to paste into a file.
#[derive(Clone)]
pub struct Incident<B: Battle> {
    position: Position<B>,
    culprit: Option<Box<Move<B::Action>>>,
    faces: Vec<u8>,
    save: Save<B>,
}

impl<B: Battle> Incident<B> {
    /// The game up to the decision at which the law broke.
    pub fn save(&self) -> &Save<B> {
        &self.save
    }

    /// The action at fault, which is not in the save, and who tried it; none if the state itself is at fault.
    pub fn action(&self) -> Option<(Side, &B::Action)> {
        self.culprit.as_ref().map(|culprit| (culprit.side, &culprit.action))
    }

    /// The faces that the action at fault rolled, for [`Game::apply_with`](mitraille_battle::Game::apply_with).
    pub fn faces(&self) -> &[u8] {
        &self.faces
    }

    pub(super) fn parts(&self) -> (&Position<B>, Option<&Move<B::Action>>) {
        (&self.position, self.culprit.as_deref())
    }

    pub(super) fn breach(position: Position<B>, finding: Finding<B::Action>, seed: u64) -> Breach<Self> {
        let Finding { problem, culprit, .. } = finding;
        let (mut game, mut faces) = (position.origin().clone(), Vec::new());
        // Either may fail, that being the breach, and what it had done by then is what is wanted.
        without_panic(|| position.replay_in(&mut game)).ok();
        if let Some(culprit) = &culprit {
            without_panic::<_, Problem>(|| Ok(culprit.make(&mut position.battle.clone(), &mut faces))).ok();
        }
        problem.in_case(Self { position, culprit, faces, save: game.save() }, seed)
    }
}

impl<B: Battle> Debug for Incident<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let culprit = self.action().map(|(side, action)| {
            format!("side {} with {action:?} and faces {:?}", side.index(), self.faces)
        });
        let actions = self.position.moves.len();
        write!(f, "{}, after {actions} actions", culprit.as_deref().unwrap_or("the state"))?;
        match serde_json::to_string(&self.save) {
            Ok(json) if actions <= MOST_PRINTED => write!(f, ", in this save:\n{json}"),
            _ => Ok(()),
        }
    }
}
