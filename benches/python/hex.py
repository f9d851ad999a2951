"""The hex game's jobs, in icepool."""

from icepool import Die, d6

import peer

ELEMENTS = 5
SUPPORTS = 4 + 4
RATING = 3

Fate = tuple[int, int, bool]
UNHARMED: Die[Fate] = Die([(0, 0, False)])


def suffer(losses: int) -> Die[Fate]:
    """The elements lost, the retreat, and whether the leader dies."""
    lost, retreat = (losses + 1) // 2, losses // 2
    if lost >= ELEMENTS:
        return Die([(ELEMENTS, 0, True)])
    sixes: Die[int] = lost @ (d6 == 6)
    return sixes.map(lambda count: (lost, retreat, count > 0))


def fates(lead: int) -> Die[tuple[Fate, Fate]]:
    """What becomes of the attacker and the defender when the attacker leads by this."""
    attacker = UNHARMED if lead > 0 else suffer(max(-lead, 1))
    defender = UNHARMED if lead < 0 else suffer(max(lead, 1))
    return attacker.map(
        lambda a: defender.map(lambda d: (a, d), star=False), star=False
    )


def assault() -> Die[tuple[Fate, Fate]]:
    """Five elements and two supports of four against five, with leaders."""
    success = d6 <= RATING
    return ((ELEMENTS + SUPPORTS) @ success - ELEMENTS @ success).map(fates)


if __name__ == "__main__":
    peer.main({"assault": lambda: peer.time_odds(assault)})
