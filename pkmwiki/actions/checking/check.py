"""Find the faults in a wiki's files, quotes, links and graph."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from pkmwiki.actions.checking.citations import Sources, evidence_of
from pkmwiki.actions.checking.digest_quotes import unsupported_digests
from pkmwiki.actions.correcting.missing import survey
from pkmwiki.actions.session import Session
from pkmwiki.errors import FileError
from pkmwiki.kinds import CLAIM, ENTITY, PLAYBOOK
from pkmwiki.model import Evidence, Problem
from pkmwiki.reasoning import checks, identity
from pkmwiki.store import journal, keys, layout, links
from pkmwiki.store.outcome import Claims
from pkmwiki.store.pages.stored import Stored
from pkmwiki.store.settings import load_settings
from pkmwiki.store.store import Store
from pkmwiki.text import claim_id


def check(root: Path) -> list[Problem]:
    try:
        session = Session(root)
    except FileError as error:
        path = Path(error.path).name
        if path != layout.ONTOLOGY:
            load_settings(root)  # a wiki that cannot be opened at all is an error, not a finding
        return [Problem("error", "unreadable-ontology", error.cause, path, error.line or 1)]
    found = [*session.inspect(_as_typed), *session.inspect(_once_taken_in, preview=True)]
    if damage := journal.damage(root):
        found.append(Problem("error", "damaged-journal", damage.cause, f"{layout.LOCAL}/{journal.FILE}"))
    return _in_order(found)


def problems_in(store: Store) -> list[Problem]:
    return _in_order([*_as_typed(store), *_once_taken_in(store)])


def _in_order(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(set(problems), key=lambda problem: (problem.path, problem.line, problem.message))


def _as_typed(store: Store) -> list[Problem]:
    """The faults in what a person typed, each at its line."""
    absent = survey(store)
    found = [*store.problems(), *store.tree.problems(), *absent.problems(), *_edits(store), *graph_problems(store)]
    found += unsupported_digests(store)
    for topic in sorted(absent.deleted.topics):
        message = f"{topic} was deleted by hand; `pkmwiki consolidate` unfiles its chats"
        found.append(Problem("warning", "edit-pending", message, layout.CONTENT))
    if count := len(absent.deleted.claims) + len(absent.deleted.runs):
        message = f"{count} deleted by hand; `pkmwiki consolidate` retracts them, and `pkmwiki reset` puts them back"
        found.append(Problem("warning", "edit-pending", f"claims or playbooks: {message}", layout.CONTENT))
    return found


def _once_taken_in(store: Store) -> list[Problem]:
    """The faults that taking the edits in does not mend. Links to a page that was moved, for one, follow it."""
    return [*_statements(store), *_quotes(store), *links.broken_links(store)]


def graph_problems(store: Store) -> Iterator[Problem]:
    claims = [page.record for page in store.of_kind(CLAIM)]
    entities = []
    for page in store.of_kind(ENTITY):
        typed = (edit.values[0] for edit in page.edits if edit.action == "describe" and edit.name == "type")
        entities.append(page.record._replace(type=next(typed, page.record.type)))
    found = list(checks.check_graph(claims, entities, store.ontology))
    if any(claim.reading.predicate and not claim.predicate for claim in claims):
        from pkmwiki.actions.rulings import in_force

        found += identity.resolve(claims, in_force(store.entries(), Claims(store)), store.ontology).problems
    for problem in found:
        about = store.by_id.get(problem.path)
        key = "type" if about and about.kind == "entity" else "predicate"
        yield problem._replace(path=about.path, line=_line(store, about, f"\n{key}:")) if about else problem


def _line(store: Store, page: Stored, *needles: str) -> int:
    text = store.tree.text(page.path)
    at = next((at + len(needle) for needle in needles if (at := text.find(needle)) >= 0), 0)
    return text.count("\n", 0, at) + 1


def _edits(store: Store) -> Iterator[Problem]:
    for page in store.by_path.values():
        if page.edits:
            yield Problem("warning", "edit-pending", "edited by hand; `pkmwiki consolidate` takes it in", page.path)
        for edit in page.edits:
            fields = dict(edit.fields)
            name = edit.name if edit.action == "property" else fields.get("predicate", "")
            if page.kind == "claim" and "object" in fields and page.record:
                name = name or page.record.predicate
            known = store.ontology.properties.get(name)
            value = edit.text if edit.action == "property" else fields.get("object", "")
            fault = f"the ontology has no property `{name}`" if name and not known else None
            if known and value and not known.is_relation and page.kind != "part" and page.record:
                about = store.by_id.get(getattr(page.record, "subject", ""), page)
                fault = store.ontology.fault(known, getattr(about.record, "type", "thing"), value)
            if fault:
                yield Problem(
                    "error", "ontology", fault, page.path, _line(store, page, *(f"\n{key}:" for key in (*fields, name)))
                )
        if page.path in store.unsettled and not page.problem and (line := store.conflict_line(page.path)):
            yield Problem(
                "error", "conflict", "git left a conflict; `pkmwiki consolidate` resolves it", page.path, line
            )


def _statements(store: Store) -> Iterator[Problem]:
    """An id is made from its statement, so a statement that was changed with no evidence for it shows."""
    for page in store.of_kind(CLAIM):
        claim = page.record
        if claim_id(claim.text, claim.scope, claim.speaker) != claim.id and not page.problem:
            message = "its statement, scope or speaker is not what its id was made from; `pkmwiki reset` rebuilds it"
            yield Problem("error", "altered-claim", message, page.path, 2)


def _cited(page: Stored) -> Iterable[Evidence]:
    if page.kind == "claim":
        return tuple(page.record.evidence)
    return [item for run in page.record.runs for item in evidence_of(run)]


def _quotes(store: Store) -> Iterator[Problem]:
    citations = [(item, page) for page in store.of_kind(CLAIM) + store.of_kind(PLAYBOOK) for item in _cited(page)]
    sources = Sources(store)
    for item, page in sorted(citations, key=lambda citation: keys.source(citation[0])):
        try:
            if fault := sources.fault(item):
                line = _line(store, page, f"quote: {item.quote[:30]}", f'quote: "{item.quote[:30]}', "quote:")
                yield Problem("error", "unsupported-quote", fault, page.path, line)
        except FileError as error:
            yield Problem("error", "unreadable-page", error.cause, error.path)
