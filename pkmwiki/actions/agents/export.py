"""Write the wiki's knowledge in forms that other tools read."""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pkmwiki import days
from pkmwiki.actions.agents import export_skills
from pkmwiki.actions.agents.access import Access
from pkmwiki.actions.agents.project_view import ProjectView, with_cautions
from pkmwiki.actions.looking.browse import PLURALS, describe
from pkmwiki.actions.looking.lookup import visible
from pkmwiki.actions.session import Session
from pkmwiki.errors import FileError, PkmwikiError, RefusedError
from pkmwiki.model import ME, USER, Claim, Message, Viewer, conversation_key
from pkmwiki.recall import profile
from pkmwiki.store import layout
from pkmwiki.store.files import read_if_there
from pkmwiki.store.settings import FORMAT
from pkmwiki.store.store import Store

FORMS = ("skills", "memory", "json", "graphml", "rdf")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def export(access: Access, form: str, out: Path | None, *, force: bool = False) -> dict[str, Any]:
    if form not in FORMS:
        raise PkmwikiError(f"{form!r} is not a form of export; use one of {', '.join(FORMS)}, mkdocs")
    store = Session(access.root).read()
    if form in ("json", "graphml", "rdf"):
        text = {"json": _as_json, "graphml": _as_graphml, "rdf": _as_turtle}[form](store, access.viewer)
        return _write(store.root, {out: text}, force) if out else {"text": text}
    if not out:
        raise PkmwikiError(f"exporting {form} needs a folder to write to")
    viewer = access.as_recalled().viewer
    if form == "skills":
        return _export_skills(store, access, out.expanduser().absolute(), force)
    files = _memory_files(store, viewer, access.peer or USER)
    return _write(store.root, {out / name: text for name, text in files.items()}, force)


def _export_skills(store: Store, access: Access, out: Path, force: bool) -> dict[str, Any]:
    """Only current playbooks. The skill of one that has since been rejected or retracted is removed."""
    pages, view = visible(store, "playbook", access.as_recalled().viewer), ProjectView(store, access)
    current = [page for page in pages if page.record.status == "current"]
    wanted = [page for page in current if not access.project or view.is_followed_here(page.record)]
    skills = export_skills.skills([page._replace(record=with_cautions(page.record)) for page in wanted])
    files = {out / name: text for name, text in skills.items()}
    result = _write(store.root, files, force)
    try:
        removed = export_skills.outdated(out, {page.id for page in pages if page not in current}, files)
        for path in removed:
            path.unlink()
            if not any(path.parent.iterdir()):  # files that the owner put beside it stay
                path.parent.rmdir()
    except OSError as error:
        raise FileError(str(error.filename), error.strerror or str(error)) from None
    return result | {"removed": [str(path) for path in removed]}


def _write(root: Path, files: Mapping[Path, str], force: bool) -> dict[str, Any]:
    """Nothing is written if any file would be overwritten: another tool's `USER.md` may be its only copy."""
    data = {path.expanduser().absolute(): text.encode("utf-8", "replace") for path, text in files.items()}
    try:
        for path, content in data.items():
            if path.resolve() in (root / layout.SETTINGS, root / layout.ONTOLOGY) or any(
                root / folder in path.resolve().parents for folder in (layout.CONTENT, layout.LOCAL)
            ):
                raise RefusedError(f"{path} would be among the wiki's own files; export somewhere else")
            if not force and read_if_there(path) not in (None, content):
                raise RefusedError(f"{path} exists, so nothing was written; give --force to replace it")
        for path, content in data.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    except OSError as error:
        raise FileError(str(error.filename), error.strerror or str(error)) from None
    return {"files": [str(path) for path in data]}


def _memory_files(store: Store, viewer: Viewer, own_scope: str) -> dict[str, str]:
    """`USER.md` has who the user is and what they prefer, and `MEMORY.md` the rest. The weightiest come first."""
    today = days.today().isoformat()
    holding = (page.record for page in visible(store, "claim", viewer) if profile.holds(page.record, today))
    entries: dict[str, list[str]] = {"USER.md": [], "MEMORY.md": []}
    for claim in profile.weightiest_first(holding, {}):
        is_personal = claim.kind in ("identity", "preference") or (claim.subject == ME and claim.predicate)
        is_users = is_personal and claim.scope == own_scope and not claim.speaker
        entries["USER.md" if is_users else "MEMORY.md"] += [line.text[2:] for line in profile.compacted([claim])]
    return {name: "\n§\n".join(dict.fromkeys(texts)) + "\n" * bool(texts) for name, texts in entries.items()}


def _as_json(store: Store, viewer: Viewer) -> str:
    everything: dict[str, Any] = {"format": FORMAT}
    for plural, kind in PLURALS.items():
        everything[plural] = []
        for page in visible(store, kind, viewer):
            row = describe(page, store, viewer) | {"own_text": page.own_text, "visibility": page.visibility or None}
            if kind == "conversation":
                row["messages"] = list(map(_message_json, store.transcript(page.path).messages))
            everything[plural].append(row)
    return json.dumps(everything, indent=1) + "\n"


def _message_json(message: Message) -> dict[str, Any]:
    return message._asdict() | {
        "tool_calls": [call._asdict() for call in message.tool_calls],
        "citations": [citation._asdict() for citation in message.citations],
        "pictures": [{"name": picture.name, "file": picture.file or None} for picture in message.pictures],
    }


def _as_turtle(store: Store, viewer: Viewer) -> str:
    from pkmwiki.actions.agents.export_rdf import as_turtle

    return as_turtle(store, viewer)


def _as_graphml(store: Store, viewer: Viewer) -> str:
    """Every page is a node. Edges are the relations between entities, and what ties each claim to the rest."""
    import networkx

    from pkmwiki.reasoning.graph import build_graph

    pages = {kind: visible(store, kind, viewer) for kind in PLURALS.values()}
    claims, entities = ([page.record for page in pages[kind]] for kind in ("claim", "entity"))
    graph: networkx.MultiDiGraph[str] = networkx.MultiDiGraph()
    nodes = {}
    for kind, found in pages.items():
        for page in found:
            row = describe(page, store, viewer)
            nodes[page.id] = _xml(page.id)
            label = row.get("text") or row.get("name") or row.get("title") or page.id
            kept = {key: row[key] for key in ("type", "kind", "status", "scope", "said_at", "path") if row.get(key)}
            graph.add_node(_xml(page.id), page=kind, label=_xml(label), **{k: _xml(v) for k, v in kept.items()})
    edges = [edge for claim in claims for edge in _claim_edges(claim)]
    for page in pages["playbook"]:
        chats = (conversation_key(e.source, e.conversation) for run in page.record.runs for e in run.evidence)
        edges += [(page.id, chat, {"label": "evidence"}) for chat in dict.fromkeys(chats)]
    for start, end, data in build_graph(claims, entities, store.ontology).edges(data=True):
        edges.append((start, end, {"label": data["predicate"], "rule": data["rule"] or "stated"}))
    for number, (start, end, data) in enumerate(edges):
        if start in nodes and end in nodes:
            graph.add_edge(nodes[start], nodes[end], key=f"e{number}", **data)
    return "\n".join(['<?xml version="1.0" encoding="utf-8"?>', *networkx.generate_graphml(graph), ""])


def _claim_edges(claim: Claim) -> Iterator[tuple[str, str, dict[str, str]]]:
    chats = tuple(dict.fromkeys(conversation_key(said.source, said.conversation) for said in claim.evidence))
    ends = {"about": claim.entities, "supersedes": claim.supersedes, "disputes": claim.disputes, "evidence": chats}
    return ((claim.id, end, {"label": label}) for label, ids in ends.items() for end in ids)


def _xml(text: str) -> str:
    return _NOT_XML.sub("", text)
