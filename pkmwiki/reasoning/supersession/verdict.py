"""What a newer claim does to an older one."""

from typing import NamedTuple


class Verdict(NamedTuple):
    status: str  # what the older claim becomes
    is_guess: bool = False  # it holds only if the newer claim fits no other old one as well
    is_implied: bool = False  # it rests on how lives usually go, so it is too weak for a dispute or an edit
    is_loose: bool = False  # "the course is over" holds only if few claims are about a course


CONFLICT = Verdict("superseded")
GUESS = Verdict("superseded", is_guess=True)
IMPLIED = Verdict("superseded", is_implied=True)
ASSUMED = Verdict("superseded", is_guess=True, is_implied=True)
ASSUMED_OVER = Verdict("retracted", is_guess=True, is_implied=True)
CONTRADICTED = Verdict("disputed")
ENDED = Verdict("retracted")
LAPSED = Verdict("retracted", is_implied=True)
