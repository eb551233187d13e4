"""Find the secrets in a text, and replace them."""

import re
import string
from collections.abc import Iterator
from typing import NamedTuple

from pkmwiki.screening import patterns
from pkmwiki.screening.judges import JUDGES, Candidate
from pkmwiki.screening.tables import password_cells

MASK = "[masked]"

_TOKEN_BYTES = (string.ascii_letters + string.digits + "_-").encode()
_TO_RUNS = bytes(ord("a") if byte in _TOKEN_BYTES else ord(" ") for byte in range(256))
_LONG_RUN = b"a" * 16
_TOKEN_PREFIX = 48  # how far before its first long run a token may start
_REACH_BEFORE = 200
_SPACE = re.compile(r"\s|\Z")
_MOST_PASSES = 8


class Secret(NamedTuple):
    start: int
    end: int
    spoken: bool = False  # the user said in a sentence that this is a password


def mask(text: str) -> str:
    """The text with `[masked]` in place of each secret. Masking it again changes nothing."""
    return mask_and_list(text)[0]


def mask_and_list(text: str) -> tuple[str, list[tuple[str, bool]]]:
    """The masked text, and each secret with whether it was spoken."""
    removed: list[tuple[str, bool]] = []
    # Masking one secret can bring another within a pattern's reach.
    for _ in range(_MOST_PASSES):
        secrets = find_secrets(text)
        if not secrets:
            break
        removed += [(text[start:end], spoken) for start, end, spoken in secrets]
        kept = zip([0, *(s.end for s in secrets)], [*(s.start for s in secrets), len(text)], strict=True)
        text = MASK.join(text[start:end] for start, end in kept)
    return text, removed


def find_secrets(text: str) -> list[Secret]:
    """In order, and without overlaps."""
    if len(text) < 8:
        return []
    text = text.replace("\xa0", " ").replace("\u202f", " ")  # text from web pages has no-break spaces
    # One byte for each character keeps the offsets, and bytes are searched much faster than any pattern.
    folded = text.encode("ascii", "replace").lower()
    merged: list[Secret] = []
    cells = (Secret(*span) for span in password_cells(text, folded))
    for secret in sorted([*_by_shape(text, folded), *_by_context(text, folded), *_in_other_scripts(text), *cells]):
        if merged and secret.start <= merged[-1].end:
            last = merged[-1]
            merged[-1] = Secret(last.start, max(last.end, secret.end), last.spoken or secret.spoken)
        else:
            merged.append(secret)
    return merged


def _by_shape(text: str, folded: bytes) -> Iterator[Secret]:
    runs = folded.translate(_TO_RUNS)
    done = 0
    while (run := runs.find(_LONG_RUN, done)) >= 0:
        start = max(done, run - _TOKEN_PREFIX)
        space = _SPACE.search(text, run)
        done = space.start() if space else len(text)
        for token in patterns.token_shapes().finditer(text, max(start, folded.rfind(b" ", start, run)), done):
            if not re.fullmatch(r"(?i).{0,16}?(?:x{12,30}|your[a-z_-]+)", token[0]):
                yield Secret(*token.span())


def _by_context(text: str, folded: bytes) -> Iterator[Secret]:
    for finder, hints in patterns.hint_groups():
        resume = 0
        while found := finder.search(folded, resume):
            resume = found.start() + 1
            for hint, offset in hints.items():
                at = found.start() - offset
                for rule in patterns.rules_for(hint) if at >= 0 and folded.startswith(hint, at) else ():
                    if (match := rule.pattern.match(text, at)) and (secret := _judge(rule, match)):
                        yield secret
                        resume = max(resume, secret.end)


def _in_other_scripts(text: str) -> Iterator[Secret]:
    for hint in () if text.isascii() else patterns.hints_in_other_scripts():
        for rule in patterns.rules_for(hint.encode()) if hint in text else ():
            yield from filter(None, (_judge(rule, match) for match in rule.pattern.finditer(text)))


def _judge(rule: patterns.Rule, match: re.Match[str]) -> Secret | None:
    # Searching for `before` is the costly part, so it comes last unless the secret is in it.
    holder = match if match.lastindex else _before(rule, match)
    if not holder:
        return None
    start, end = holder.span(holder.lastindex or 0)
    secret_end = JUDGES[rule.judge](Candidate(match.string, holder.start(), start, end))
    if not secret_end or (rule.before and not _before(rule, match)):
        return None
    return Secret(start, secret_end, rule.judge == "spoken password")


def _before(rule: patterns.Rule, match: re.Match[str]) -> re.Match[str] | None:
    return rule.before and rule.before.search(match.string, max(0, match.start() - _REACH_BEFORE), match.start())
