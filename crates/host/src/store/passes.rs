//! Tokens and invitations, by their hashes. A seat has one of each at most.

use mitraille::Side;
use rusqlite::{Connection, OptionalExtension, Result, Row, params};

use super::matches::MatchId;
use crate::refusal::Refusal;
use crate::secret::Hash;

/// A seat at a match. Spectators share the one that has no side.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub(crate) id: MatchId,
    pub(crate) side: Option<Side>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pass {
    Token,
    Invitation,
}

impl Place {
    fn of(row: &Row<'_>) -> Result<Self> {
        Ok(Self { id: row.get(0)?, side: row.get::<_, Option<u8>>(1)?.and_then(|side| side.try_into().ok()) })
    }
}

/// Any earlier one of that kind, for that side, stops working.
pub(crate) fn grant(database: &Connection, place: Place, pass: Pass, hash: Hash) -> Result<()> {
    let side = place.side.map(|side| side.index() as u8);
    let insert = "INSERT OR REPLACE INTO passes (hash, match, side, is_invitation) SELECT ?, id, ?, ? FROM matches WHERE id = ?";
    database.execute(insert, params![hash, side, pass == Pass::Invitation, place.id]).map(drop)
}

pub(crate) fn find(database: &Connection, pass: Pass, hash: Hash) -> Result<Option<Place>> {
    let mut select =
        database.prepare_cached("SELECT match, side FROM passes WHERE hash = ? AND is_invitation = ?")?;
    select.query_one(params![hash, pass == Pass::Invitation], Place::of).optional()
}

/// Gives the seat of an `invitation` to `token`, unless it was used with another `claim`.
pub(crate) fn redeem(
    database: &Connection,
    invitation: Hash,
    claim: Hash,
    token: Hash,
) -> Result<Result<Place, Refusal>> {
    let update = "UPDATE passes SET claim = ?1 WHERE hash = ?2 AND is_invitation AND coalesce(claim, ?1) = ?1 RETURNING match, side";
    match database.query_one(update, [claim, invitation], Place::of).optional()? {
        Some(place) => grant(database, place, Pass::Token, token).map(|()| Ok(place)),
        None => Ok(Err(Refusal::UsedInvitation)),
    }
}
