"""What the gate accepted of a model's answers, kept in the ledger so that nothing is paid for twice.

A `model-read` entry holds the claims and runs found in some stretches of one chat, with the verdicts on what the rules
found there. It holds no refused proposal.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any

from pkmwiki.actions.models import kept_writing
from pkmwiki.actions.models.damage import readable
from pkmwiki.actions.models.verdicts import Verdicts
from pkmwiki.extraction.extractor import Proposals
from pkmwiki.gate import sift
from pkmwiki.model import Claim, Conversation, Evidence, Mention, Reading, Run, Step
from pkmwiki.store.ledger import Entry, new_entry

READ = "model-read"
REJECTED_FILE = "rejected.jsonl"  # in .pkmwiki/


class KeptAnswers:
    """The ledger's readings, oldest first. This is the model's `Extractor`: it proposes what was kept."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.readings: defaultdict[str, list[Entry]] = defaultdict(list)  # by a conversation's key
        ours = (entry for entry in entries if entry.action == READ)
        for entry in sorted(ours, key=lambda entry: (entry.at, entry.position, entry.id)):
            self.readings[str(entry.data.get("chat"))].append(entry)

    def extract(self, conversation: Conversation) -> Proposals:
        found = [_proposals(entry, conversation) for entry in self.readings.get(conversation.key, ())]
        return Proposals(
            [claim for part in found for claim in part.claims], [run for part in found for run in part.runs]
        )

    def verdicts(self, chat: str) -> Verdicts:
        """The newest verdict on each claim of a chat."""
        found: dict[tuple[str, str], str] = {}
        for entry in self.readings.get(chat, ()):
            with readable(entry):
                found |= {(str(message), str(key)): str(one) for message, key, one in entry.data.get("verdicts", ())}
        return found

    def spans_read(self, chat: str, by_model: str = "") -> dict[str, list[tuple[int, int]]]:
        spans = defaultdict(list)
        for entry in self.readings.get(chat, ()):
            with readable(entry):
                for message, span in (
                    entry.data.get("read", {}).items() if by_model in ("", entry.data["model"]) else ()
                ):
                    start, end = span.split("-")
                    spans[message].append((int(start), int(end)))
        return spans


def reading_entry(
    chat: str,
    spans: Mapping[str, tuple[int, int]],
    model: str,
    claims: Iterable[Claim],
    runs: Iterable[Run],
    verdicts: Sequence[tuple[str, str, str]],
) -> Entry:
    read = {message: f"{start}-{end}" for message, (start, end) in spans.items()}
    found = {"claims": [_claim_values(claim) for claim in claims], "runs": [_run_values(run) for run in runs]}
    return new_entry(READ, {"chat": chat, "model": model, "read": read, "verdicts": verdicts, **found})


def after_forgetting(
    entry: Entry, transcript: Callable[[str], Conversation | None], claim_keys: Collection[str]
) -> Entry | None:
    """The entry without what was forgotten, or None if nothing of it is left.

    `transcript` gives a chat by its key as extraction sees it afterwards;
    `claim_keys` are those of the claims that are left.
    """
    with readable(entry):
        if entry.action != READ:
            return kept_writing.after_forgetting(entry, transcript, claim_keys)
        conversation = transcript(entry.data["chat"])
        if conversation is None:
            return None
        claims, runs = sift([KeptAnswers([entry])], conversation)
        if (len(claims), len(runs)) == (len(entry.data.get("claims", ())), len(entry.data.get("runs", ()))):
            return entry
        kept = new_entry(READ, {"claims": list(map(_claim_values, claims)), "runs": list(map(_run_values, runs))})
        wordless = {key: value for key, value in entry.data.items() if key in ("chat", "model", "read", "verdicts")}
        return entry._replace(data=wordless | dict(kept.data))


def _proposals(entry: Entry, conversation: Conversation) -> Proposals:
    if "claims" not in entry.data and "runs" not in entry.data:
        return Proposals([], [])
    positions = {message.id: position for position, message in enumerate(conversation.messages)}

    def evidence(items: Any) -> tuple[Evidence, ...]:
        return tuple(_read_evidence(item, conversation, positions) for item in items)

    with readable(entry):
        claims = [_read_claim(item, evidence(item["evidence"]), conversation) for item in entry.data.get("claims", ())]
        runs = [
            Run(
                str(item["key"]),
                str(item["goal"]),
                tuple(Step(str(s["text"]), str(s["command"]), evidence(s["evidence"])) for s in item["steps"]),
                evidence(item["evidence"]),
                scope=conversation.scope,
                project=conversation.project,
            )
            for item in entry.data.get("runs", ())
        ]
    return Proposals(claims, runs)


def _claim_values(claim: Claim) -> dict[str, Any]:
    values = {
        "text": claim.text,
        "kind": claim.kind,
        "speaker": claim.speaker,
        "valid_from": claim.valid_from,
        "valid_until": claim.valid_until,
        "mentions": [mention._asdict() for mention in claim.mentions],
        "reading": claim.reading.predicate and claim.reading._asdict(),
        "evidence": _evidence_values(claim.evidence),
    }
    return {key: value for key, value in values.items() if value}


def _read_claim(item: Any, evidence: tuple[Evidence, ...], conversation: Conversation) -> Claim:
    mentions = tuple(Mention(**{**one, "aliases": tuple(one["aliases"])}) for one in item.get("mentions", ()))
    return Claim(
        str(item["text"]),
        evidence,
        str(item["kind"]),
        conversation.scope,
        str(item.get("speaker", "")),
        mentions,
        Reading(**item.get("reading", {})),
        item.get("valid_from"),
        item.get("valid_until"),
    )


def _run_values(run: Run) -> dict[str, Any]:
    steps = [{"text": s.text, "command": s.command, "evidence": _evidence_values(s.evidence)} for s in run.steps]
    return {"key": run.key, "goal": run.goal, "steps": steps, "evidence": _evidence_values(run.evidence)}


def _evidence_values(evidence: Iterable[Evidence]) -> list[dict[str, Any]]:
    """Without what the transcript can tell again."""
    kept = ("message", "role", "quote", "offset", "derived", "standing", "cues", "replaces")
    return [{key: value for key in kept if (value := getattr(item, key))} for item in evidence]


def _read_evidence(item: Any, conversation: Conversation, positions: Mapping[str, int]) -> Evidence:
    position = positions.get(item["message"])
    at = (None if position is None else conversation.messages[position].at) or conversation.started_at
    return Evidence(
        conversation.source,
        conversation.id,
        str(item["message"]),
        str(item["role"]),
        at,
        str(item["quote"]),
        int(item.get("offset", 0)),
        position or 0,
        tuple((str(words), str(origin)) for words, origin in item.get("derived", ())),
        str(item.get("standing", "")),
        tuple(map(str, item.get("cues", ()))),
        tuple(map(str, item.get("replaces", ()))),
    )
