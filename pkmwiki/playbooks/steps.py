"""Turn the attempts that stand into steps that can be followed another day."""

import re
from collections.abc import Iterator, Sequence

from pkmwiki.model import Conversation, Step
from pkmwiki.playbooks.attempts import Attempt
from pkmwiki.playbooks.episode import REACH, Episode
from pkmwiki.toolcalls import operations, shell, tidying
from pkmwiki.toolcalls.folders import located, portable
from pkmwiki.toolcalls.wordlists import entry

_VERSION = re.compile(r"(?<![\d.])\d+\.\d+\.\d+(?:-(?:alpha|beta|rc)[\d.]*)?(?![\d.])")


def without_repeats(steps: Sequence[Attempt], setbacks: Sequence[int]) -> list[Attempt]:
    """A step that was done again counts where it was last done, unless something was built on the first time."""
    kept: list[Attempt] = []  # from the last step back
    for attempt in reversed(steps):
        later = kept[: -REACH - 1 : -1]
        again = next((n for n, other in enumerate(later) if other.deed == attempt.deed), None)
        if again is None or _mattered(attempt, later[:again], setbacks):
            kept.append(attempt)
    return kept[::-1]


def _mattered(attempt: Attempt, between: Sequence[Attempt], setbacks: Sequence[int]) -> bool:
    if shell.sets_scene(attempt.step.command):
        return bool(between)
    if not attempt.acts:
        return False
    if any(shell.sets_scene(other.step.command) for other in between):
        return True  # the same words, aimed at something else
    following = next((other for other in between if other.acts), None)
    return following is not None and not any(attempt.position < at < following.position for at in setbacks)


def finished(episode: Episode, conversation: Conversation) -> Iterator[Step]:
    here, edited, version = "", set(), released_version(episode, conversation)
    for attempt in _with_lookups(episode):
        if attempt.edited not in edited:  # a file is one step, however often it was edited
            step = located(tidied(attempt.step, conversation), attempt.place, here)
            yield _for_any_version(step, version) if version else step
        edited |= {attempt.edited} - {""}
        if attempt.place.end != attempt.place.start:
            here = attempt.place.end


def released_version(episode: Episode, conversation: Conversation) -> str:
    """The number of the version that a project's log released. The next release has another."""
    parts = (part for attempt in episode.steps for part in operations.operations(attempt.step.command))
    found = (_VERSION.search(part.text) for part in parts if part.purpose == "release" and conversation.project)
    return next((version[0] for version in found if version), "")


def _for_any_version(step: Step, version: str) -> Step:
    """A release's commit may also have held that day's other work, which is left out."""
    command = step.command
    if "git commit" in command and version not in command:
        command = tidying.in_brief(command)
    command = re.sub(r"git add(?: [^\s&;|]+){4,}", "git add <files>", command).replace(version, "<version>")
    text = shell.describe(command) if "<message>" in command else step.text.replace(version, "<version>")
    text = re.sub(r" [-–(] ?\d{4}-\d\d-\d\d\)?", " …", text)  # the day of that release, in a changelog's heading
    cited = step.evidence[0]._replace(derived=(*step.evidence[0].derived, ("<version>", version)))
    return Step(text, command, (cited, *step.evidence[1:]) if "<version>" in command + text else step.evidence)


def tidied(step: Step, conversation: Conversation) -> Step:
    """Without the path of one clone, and what was only added to read the output. The evidence keeps both."""
    command = tidying.without_viewing(portable(conversation, step.command))
    return step._replace(command=tidying.in_brief(command, with_subject=True))


def _with_lookups(episode: Episode) -> list[Attempt]:
    """A process id means something else tomorrow. It gives way to a placeholder, and to the look that found it."""
    names: dict[str, str] = {}
    steps: list[Attempt] = []
    for attempt in episode.steps:
        step = attempt.step
        for kind, pattern in entry("fleeting").items():
            for found in reversed(list(re.finditer(pattern, step.command))):
                value = found[1]
                count = sum(name.startswith(f"<{kind}") for name in names.values())
                name = names.setdefault(value, f"<{kind}-{count + 1}>" if count else f"<{kind}>")
                look = _source(value.split()[0], attempt, episode.looks)
                if look and look not in episode.steps and all(look.step.evidence != s.step.evidence for s in steps):
                    steps.append(look._replace(step=look.step._replace(text=f"Find {name}")))
                cited = step.evidence[0]._replace(derived=(*step.evidence[0].derived, (name, value)))
                command = step.command[: found.start(1)] + name + step.command[found.end(1) :]
                step = Step(step.text.replace(value, name), command, (cited, *step.evidence[1:]))
        steps.append(attempt._replace(step=step))
    return steps


def _source(value: str, user: Attempt, looks: Sequence[Attempt]) -> Attempt | None:
    whole = re.compile(rf"(?<![\w.-]){re.escape(value)}(?![\w.-])")
    earlier = [look for look in looks if look.position < user.position][-REACH:]
    return next((a for a in reversed(earlier) if whole.search(a.output) and not whole.search(a.step.command)), None)
