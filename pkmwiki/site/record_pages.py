"""The pages of claims, playbooks and notes."""

import re

from markupsafe import Markup, escape

from pkmwiki.model import LIVE, RETIRED, Claim, Evidence, Playbook, Step
from pkmwiki.site.addresses import href
from pkmwiki.site.view import Link, PageData, Source, View, area_address
from pkmwiki.text import shortened

_LONGEST_CHAIN = 20


def _chain(view: View, claim: Claim, *, forward: bool) -> list[str]:
    """The claims that came after this one or before it, nearest first."""
    found = [claim.id]
    for key in found:
        step = view.claims[key].superseded_by if forward else view.claims[key].supersedes
        if len(found) <= _LONGEST_CHAIN:
            found += [other for other in step if other in view.claims and other not in found]
    return found[1:]


def claim_page(view: View, key: str) -> PageData:
    claim = view.claims[key]
    retired = claim.status in RETIRED
    later = _chain(view, claim, forward=True) if retired else []
    value = None if retired else view.value(claim)
    is_listed = claim.area and claim.status in LIVE
    context = view.page_context(key) | {
        "claim": view.row(claim),
        "key": claim.key,
        "kind": claim.kind,
        "retired": retired,
        "area": Link(claim.area, href(area_address(claim.area)) if is_listed else ""),
        "valid_from": claim.valid_from,
        "valid_until": claim.valid_until,
        "quotes": [view.quote(evidence, claim.speaker) for evidence in claim.evidence],
        "later": view.rows(later),
        "earlier": view.rows(other for other in _chain(view, claim, forward=False) if other not in later),
        "disputes": view.rows(claim.disputes),
        "outdated_by": view.rows(claim.outdated_by),
        "entities": [view.link(entity) for entity in view.entities_of(claim)],
        "property": view.predicate_label(claim.predicate) if value else "",
        "value": value._replace(url="") if value and not value.family else value,
    }
    title = shortened(claim.text, 80)
    return PageData("claims", "claim", title if claim.status == "current" else f"({claim.status}) {title}", context)


def _with_parameters(command: str, playbook: Playbook) -> Markup:
    """The command, with the places to fill in marked."""
    names = "|".join(re.escape(parameter.name) for parameter in playbook.parameters)
    if not names:
        return escape(command)
    pieces = re.split(rf"(<(?:{names})>|\{{\{{?(?:{names})\}}?\}})", command)
    return Markup().join(Markup("<var>{}</var>").format(text) if n % 2 else text for n, text in enumerate(pieces))


def playbook_page(view: View, key: str) -> PageData:
    playbook = view.playbooks[key]

    def quote(evidence: Evidence) -> Source:
        return view.quote(view.selection.redactor.evidence(evidence))

    def shown(step: Step) -> dict[str, object]:
        source = quote(step.evidence[-1]).url if step.evidence else ""
        return {"text": step.text, "command": _with_parameters(step.command, playbook), "source": source}

    runs = [quote(run.evidence[0]) for run in playbook.runs]
    context = view.page_context(key) | {
        "title": view.title(key),
        "status": playbook.status,
        "retired": playbook.status in RETIRED,
        "steps": [shown(step) for step in playbook.steps],
        "parameters": playbook.parameters,
        "pitfalls": [shown(step) for step in playbook.pitfalls],
        "runs": [run._replace(text=shortened(run.text, 300)) for run in runs],
        "last_run": max((run.at for run in runs if run.at), default=None),
    }
    return PageData("playbooks", "playbook", view.title(key), context)


def note_page(view: View, key: str) -> PageData:
    context = view.page_context(key) | {"title": view.title(key)}
    # The page's heading is its title, so the same heading at the top of the text would stand twice.
    first, _, rest = Markup(context["own_text"]).partition(Markup("</h2>"))
    if first.startswith("<h2") and first.striptags() == view.title(key):
        context["own_text"] = rest
    return PageData("notes", "note", view.title(key), context)
