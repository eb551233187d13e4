"""List what the ontology lacks, and add it once it has been tried on the wiki's claims."""

import re
import tempfile
import textwrap
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

import yaml

from pkmwiki.actions import rulings
from pkmwiki.actions.history.reset import reset
from pkmwiki.actions.models.damage import readable
from pkmwiki.actions.models.kept_writing import KeptWriting
from pkmwiki.actions.session import Session
from pkmwiki.decoding import decode
from pkmwiki.errors import FileError, NotFoundError
from pkmwiki.extraction.mentions import annotate
from pkmwiki.kinds import CLAIM
from pkmwiki.model import LIVE, Claim, Ruling
from pkmwiki.ontology import Ontology, load_ontology
from pkmwiki.reasoning import identity, lifecycle
from pkmwiki.reasoning.suggest import suggest_properties
from pkmwiki.store.files import read_if_there, write_durably
from pkmwiki.store.layout import ONTOLOGY, inside

Json = dict[str, Any]


def suggestions(root: Path) -> list[Json]:
    """The properties that recur in the claims, then the types and properties that a model proposed."""
    store = Session(root).read()
    recurring = suggest_properties([page.record for page in store.of_kind(CLAIM)], store.ontology)
    found: list[Json] = [one._asdict() | {"examples": list(one.examples)} for one in recurring]
    survey = KeptWriting(store.entries()).survey
    if not survey:
        return found
    known = {*store.ontology.types, *store.ontology.properties, *(one["name"] for one in found)}
    texts = {page.record.key: page.record.text for page in store.of_kind(CLAIM)}
    with readable(survey):
        for term in (term for term in survey.data.get("terms", ()) if term["name"] not in known):
            examples = [texts[key] for key in term["claims"] if key in texts]
            entry = {term["section"]: {term["name"]: term["entry"]}}
            snippet = yaml.safe_dump(entry, default_flow_style=None, allow_unicode=True)
            found += [{"name": term["name"], "count": len(examples), "examples": examples, "yaml": snippet}]
    return found


def extend_ontology(root: Path, names: Collection[str] = ()) -> list[Json]:
    """Try the named suggestions, or all. Those that help some claim and harm none are written, and the wiki reset."""
    offered = suggestions(root)
    if unknown := set(names).difference(one["name"] for one in offered):
        raise NotFoundError(f"nothing is suggested by the name {min(unknown)!r}; see `pkmwiki ontology suggest`")
    session = Session(root)
    draft = session.inspect(lambda _: session.draft(), preview=True)
    claims, decisions = list(draft.claims.values()), rulings.in_force(draft.entries.values(), draft.claims)
    text = decode(read_if_there(inside(root, ONTOLOGY)) or b"", ONTOLOGY).replace("\r\n", "\n")
    before, results = _read_with(session.ontology, claims, decisions), []
    for suggestion in (one for one in offered if not names or one["name"] in names):
        extended, gained = _with_entry(text, suggestion["yaml"]), list[str]()
        try:
            after = _read_with(_load(extended), claims, decisions)
            gained = [new.text for old, new in zip(before, after, strict=True) if _meaning(old) != _meaning(new)]
            cause = _harm(before, after) or ("" if gained else "no claim would be read differently")
        except FileError as error:
            cause = f"{ONTOLOGY} would not load: {error.cause}"
        if not cause:
            text, before = extended, after
        results.append({"name": suggestion["name"], "applied": not cause, "cause": cause, "claims": gained})
    if any(result["applied"] for result in results):
        write_durably(root, ONTOLOGY, text.encode())
        reset(root)
    return results


def _with_entry(text: str, snippet: str) -> str:
    """The file with the snippet's entry first in its section. The text is edited, so that comments stay."""
    heading, _, entry = snippet.partition("\n")
    section = re.search(rf"^{heading}[ \t]*(?:#.*)?\n(?=(?:[ \t]*(?:#.*)?\n)*( *))", f"{text.rstrip()}\n", re.MULTILINE)
    if not section:
        return f"{text.rstrip()}\n\n{snippet}".lstrip()
    entry = textwrap.indent(textwrap.dedent(entry), section[1] or "  ")
    return f"{text[: section.end() - 1]}\n{entry}{text[section.end() :]}"


def _load(text: str) -> Ontology:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, ONTOLOGY)
        path.write_text(text, encoding="utf-8")
        return load_ontology(path)


def _read_with(ontology: Ontology, claims: Sequence[Claim], decisions: Sequence[Ruling]) -> list[Claim]:
    read = [annotate(claim, ontology, claim.evidence[0].quote) for claim in claims]
    settled = lifecycle.settle(identity.resolve(read, decisions, ontology).claims, decisions, ontology)
    return sorted(settled, key=lambda claim: claim.id)


def _meaning(claim: Claim) -> tuple[object, ...]:
    return claim.predicate, claim.object, claim.mentions


def _harm(before: Sequence[Claim], after: Sequence[Claim]) -> str:
    """A newer value may supersede an older one, as that is what a property is for. Nothing else may be lost."""
    said = {claim.id: {item[:2] for item in claim.evidence} for claim in after}
    for old, new in zip(before, after, strict=True):
        if old.status in LIVE and old.predicate and old.predicate != new.predicate:
            return f"“{old.text}” would no longer set `{old.predicate}`"
        is_rival = any(said[new.id] & said.get(other, set()) for other in new.superseded_by)
        if old.status == "current" and (new.status == "disputed" or is_rival):
            return f"“{old.text}” would be at odds with another claim; perhaps several values can hold"
    return ""
