"""The Chouannerie's jobs, in icepool."""

from icepool import Die, d6

import peer

MUSKETS = 40
NEEDED = 5


def volley() -> Die[int]:
    """The hits of forty muskets that each need a 5."""
    return MUSKETS @ (d6 >= NEEDED)


if __name__ == "__main__":
    peer.main({"volley": lambda: peer.time_odds(volley)})
