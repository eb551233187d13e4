"""Find the secrets in a text, and replace them."""

import re
import string
from collections.abc import Iterator
from typing import NamedTuple

from pkmwiki.screening import patterns
from pkmwiki.screening.generated import generated_secrets
from pkmwiki.screening.judges import JUDGES, Candidate
from pkmwiki.screening.tables import password_cells

MASK = "[masked]"

_TOKEN_BYTES = (string.ascii_letters + string.digits + "_-").encode()
_TO_RUNS = bytes(ord("a") if byte in _TOKEN_BYTES else ord(" ") for byte in range(256))
_LONG_RUN = b"a" * 16
_TOKEN_PREFIX = 48  # how far before its first long run a token may start
_REACH_BEFORE = 200
_SPACE = re.compile(r"\s|\Z")
# Most long runs are names in code or lines of dashes, and need no closer look.
_NAME_OR_RULER = re.compile(r"(?!sk-|gl|xox)(?:[A-Z]?[a-z]{2,12}+(?![a-z])|[^A-Za-z0-9])++")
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
    for secret in sorted([*_by_shape(text, folded), *_by_context(text, folded), *_in_other_scripts(text)]):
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
        start = max(start, folded.rfind(b" ", start, run))
        if _NAME_OR_RULER.fullmatch(text, run, done):
            continue
        for token in patterns.token_shapes().finditer(text, start, done):
            if not re.fullmatch(r"(?i).{0,16}?(?:x{12,30}|your[a-z_-]+)", token[0]):
                yield Secret(*token.span())
        yield from (Secret(*span) for span in generated_secrets(text, start, done))


def _by_context(text: str, folded: bytes) -> Iterator[Secret]:
    speaks_of_passwords = False
    for finder, hints in patterns.hint_groups():
        resume = 0
        while found := finder.search(folded, resume):
            anchor = found.start()
            resume = anchor + 1
            for hint, offset in hints[found[0]]:
                at = anchor - offset
                speaks_of_passwords = speaks_of_passwords or hint == b"pass"
                for rule in patterns.rules_for(hint) if at >= 0 and folded.startswith(hint, at) else ():
                    if match := rule.pattern.match(text, at):
                        for secret in _judge(rule, match):
                            yield secret
                            resume = max(resume, secret.end)
    if speaks_of_passwords:  # spares most texts another pass
        yield from (Secret(*span) for span in password_cells(text, folded))


def _in_other_scripts(text: str) -> Iterator[Secret]:
    for hint in () if text.isascii() else patterns.hints_in_other_scripts():
        for rule in patterns.rules_for(hint.encode()) if hint in text else ():
            for match in rule.pattern.finditer(text):
                yield from _judge(rule, match)


def _judge(rule: patterns.Rule, match: re.Match[str]) -> list[Secret]:
    # Searching for `before` is the costly part, so it comes last unless the secret is in it.
    holder = match if match.lastindex else _before(rule, match)
    if not holder:
        return []
    text, spans = match.string, [holder.span(holder.lastindex or 0)]
    if rule.each:
        spans = [value.span(value.lastindex or 0) for value in patterns.compiled(rule.each).finditer(text, *spans[0])]
    secrets = [
        Secret(start, secret_end, rule.judge == "spoken password")
        for start, end in spans
        if (secret_end := JUDGES[rule.judge](Candidate(text, holder.start(), start, end)))
    ]
    return [] if secrets and rule.before and not _before(rule, match) else secrets


def _before(rule: patterns.Rule, match: re.Match[str]) -> re.Match[str] | None:
    before = patterns.compiled(rf"(?:{rule.before})\Z")
    return before.search(match.string, max(0, match.start() - _REACH_BEFORE), match.start())
