"""Compare a command that failed with those that were run after it."""

from collections.abc import Iterator

from pkmwiki.toolcalls import shell, syntax
from pkmwiki.toolcalls.operations import CHECKS, Operation, operations, selects
from pkmwiki.toolcalls.tidying import in_brief, without_viewing
from pkmwiki.toolcalls.wordlists import words


def may_cure(part: Operation) -> bool:
    """Whether a command may have ended another's error, as opposed to checking on it or saving work."""
    program = part.name.split()[0]
    is_aside = program in words("interpreters") or shell.longest_entry(part.name.split(), words("no_cures"))
    return part.purpose not in CHECKS and not is_aside


def repeats(later: str, earlier: str) -> bool:
    """Whether a command tries again what an earlier one was for: its operation, or a check of the same files."""
    after, before = operations(later), operations(earlier)
    main = [part for part in before if part.purpose in CHECKS] or before[-1:]
    if main and {part.name for part in main} <= {part.name for part in after}:
        return True
    targets = {word for part in main for word in part.text.split()[1:] if "/" in word and len(word) > 6}
    return any(part.purpose in CHECKS and targets.intersection(part.text.split()) for part in after)


def narrows(later: str, earlier: str) -> bool:
    """Whether a command runs only some of an earlier one's tests, so that its success proves nothing."""
    before = {word for part in operations(earlier) if part.purpose == "test" for word in part.text.split()}
    added = {word for part in operations(later) if part.purpose == "test" for word in part.text.split()} - before
    return bool(before) and any(map(selects, added))


def replacing(later: str, earlier: str) -> Iterator[str]:
    """What a command that worked has in place of one that failed. Nothing if it is the same, or a part of it."""
    before = {in_brief(part.text): part.name for part in operations(earlier)}
    if not before:  # it only looked, so the one part that changed is the lesson
        old, new = (
            [" ".join(one.words) for one in syntax.parse(without_viewing(c)).commands] for c in (earlier, later)
        )
        programs = {text.partition(" ")[0] for text in old if text not in new}
        changed = [text for text in new if text not in old]
        yield from ([text for text in changed if text.partition(" ")[0] in programs] or changed)[-1:]
    for part in operations(later) if before else ():
        text = in_brief(part.text)
        if text not in before and (part.name in before.values() or part.purpose in CHECKS or may_cure(part)):
            dropped = next((old.removesuffix(text) for old in before if old.endswith(f" {text}")), "")
            yield f"{text}  # without {dropped.strip()}" if dropped else text
