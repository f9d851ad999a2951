"""The Thirty Years' War jobs, in icepool."""

from icepool import Die, d6

import peer

COHESION = 4
PIKEMEN = 2
SWORDSMEN = 1

Losses = tuple[int, int]


def fight_round(losses: Losses, roll: int) -> Losses:
    """Both sides' losses after a round in which the pikemen's die leads by `roll`."""
    pikes, swords = losses
    if COHESION in losses:
        return losses
    # Any loss puts a unit in disorder, which costs it 1.
    lead = roll + (PIKEMEN - (pikes > 0)) - (SWORDSMEN - (swords > 0))
    loss = (abs(lead) + 1) // 2
    if lead > 0:
        return pikes, min(swords + loss, COHESION)
    return min(pikes + loss, COHESION), swords


def fight() -> Die[Losses]:
    """Pikemen against heavy swordsmen, until one side routs."""
    fresh: Die[Losses] = Die([(0, 0)])
    return fresh.map(fight_round, d6 - d6, star=False, repeat="inf")


if __name__ == "__main__":
    peer.main({"fight": lambda: peer.time_odds(fight)})
