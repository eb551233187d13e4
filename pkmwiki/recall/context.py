"""Write what an agent should know before it answers, within a budget."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date, timedelta
from typing import TYPE_CHECKING, Any, NamedTuple

from pkmwiki.language import stems, stop_stems
from pkmwiki.marks import as_recalled, defused
from pkmwiki.model import LIVE, USER, Claim, LeadSentence, Playbook
from pkmwiki.projects import projects_of
from pkmwiki.reasoning.timeline import has_passed
from pkmwiki.recall import profile
from pkmwiki.recall.budget import Line, Section, clipped, count_tokens, pack
from pkmwiki.recall.weights import MOOD, weigh
from pkmwiki.scopes import Scope

if TYPE_CHECKING:
    from pkmwiki.search.answers import Answer
    from pkmwiki.search.hits import Hit

RECENT_DAYS = 14
MOST_RECENT = 16
_INSTRUCTIONS_SHARE = 0.5  # at most, unless the rest leaves more
_WEAKEST = 0.5  # a hit with less than this share of the best one's score does not fit the query
_SHORTEST_ID = 6
_NOTE_TOKENS = 100
_SURELY_SHOWN = 3
_PROFILE_BESIDE_A_QUERY = 30  # lines; a budget is a limit, and filler costs an agent attention
_ALL_FOR_THE_QUERY = 600  # tokens; of a larger budget, part is kept for the profile
_KEPT_FOR_THE_PROFILE = 0.6
_LOOSE_MATCHES = "No close match. These may be unrelated"
_DISPLAY_ORDER = ("profile", "here", "upcoming", "recent", "notes", "playbooks")


class Instructions(NamedTuple):
    """Text that the owner wrote for agents to follow."""

    id: str
    heading: str
    text: str


class Material(NamedTuple):
    """All of it is what the reader may see."""

    today: str
    claims: Sequence[Claim]
    playbooks: Sequence[Playbook] = ()
    instructions: Sequence[Instructions] = ()
    hits: Sequence["Hit"] = ()
    cites: Mapping[str, int] = {}
    summaries: Sequence[LeadSentence] = ()
    peer: str = ""
    query: str = ""
    projects: Mapping[str, str] = {}  # their names, by their cues
    playbook_notes: Mapping[str, str] = {}  # the owner's own text, by the playbook's id
    answers: Sequence["Answer"] = ()
    topic_sections: Sequence[Section] = ()  # the page of the topic that the query names, in brief
    project_sections: Sequence[Section] = ()  # a project's briefing, or the fixes for an error; they come first


def write_context(material: Material, budget: int, *, basic: bool = False) -> dict[str, Any]:
    """The owner's instructions, then what answers the query, then what is known of the user."""
    writer = _Writer(material)
    fitting = [] if basic else [*material.project_sections, *material.topic_sections, *writer.fitting_sections()]
    background = writer.basic_sections() if basic else writer.background_sections()
    peer = material.peer.removeprefix("peer:")
    who = f"the peer {peer}, except where the owner speaks" if peer else "the user"
    preface = f'"I" is {who}. Today is {material.today}.'
    frame = count_tokens(f"\n\n{as_recalled(preface)}") + 1
    needed = frame + sum(count_tokens(line.text) + 1 for one in (*fitting, *background) for line in one.lines[:50])
    needed += budget if material.answers else 0
    share = max(int(budget * _INSTRUCTIONS_SHARE), budget - needed) if budget > 2 * frame else budget
    orders = _fit_instructions(material.instructions, share)
    room = budget - frame - sum(count_tokens(f"{text}\n\n") for text in orders.values())
    if material.answers and not basic:
        fitting = writer.with_passages(fitting, room)
    chosen = pack([*fitting, *background], room)
    background.sort(key=lambda section: _DISPLAY_ORDER.index(section.name))
    shown = [section for section in (*fitting, *background) if chosen[section.name]]
    blocks = ["\n".join([f"## {s.heading}", *(line.text for line in chosen[s.name])]) for s in shown]
    text = "\n\n".join([*orders.values(), *([as_recalled("\n\n".join([preface, *blocks]))] if blocks else ())])
    items = [{"id": key, "type": "note", "section": "instructions"} for key in orders]
    items += [
        {"id": key, "type": line.type, "section": section.name}
        for section in shown
        for line in chosen[section.name]
        for key in line.ids
    ]
    return {"text": text, "tokens": count_tokens(text), "items": items}


def _fit_instructions(files: Sequence[Instructions], budget: int) -> dict[str, str]:
    """Short files are whole, and long ones share what they leave."""
    fitted = {}
    waiting = sorted((file for file in files if file.text.strip()), key=lambda file: len(file.text))
    for place, file in enumerate(waiting):
        heading = f"# {defused(file.heading)}\n"
        room = budget // (len(waiting) - place) - count_tokens(f"{heading}\n\n")
        if text := clipped(defused(file.text).strip(), room):
            fitted[file.id] = heading + text
            budget -= count_tokens(f"{heading}{text}\n\n")
    return {file.id: fitted[file.id] for file in files if file.id in fitted}


class _Writer:
    def __init__(self, material: Material) -> None:
        self._material, self._today = material, material.today
        self._claims = {claim.id: claim for claim in material.claims}
        self._own_scope = material.peer or USER
        self._profile_heading = "About the peer" if material.peer else "About the user"
        self._others_heading = "From the wiki's owner" if material.peer else "About this project or chat"
        holding = [claim for claim in material.claims if profile.holds(claim, material.today) and not claim.speaker]
        self._weights = weigh(holding, material.cites)
        self._holding = profile.in_order_of(self._weights, holding)
        self._notes = [claim for claim in self._holding if Scope.parse(claim.scope).is_agent]
        self._facts = [claim for claim in self._holding if not Scope.parse(claim.scope).is_agent]
        ids = [*self._claims, *(book.id for book in material.playbooks)]
        self._sharing = Counter(key.rpartition("-")[2][:_SHORTEST_ID] for key in ids)

    def fitting_sections(self) -> list[Section]:
        asked_for = next((book for book in self._fitting_playbooks() if _asks_for(self._material.query, book)), None)
        return [
            Section("claims", "Claims that fit the query", self._lines(self._fitting_claims()), 0.2),
            Section("steps", "Playbook that fits the query", [self._steps(asked_for)] if asked_for else [], 0.1),
        ]

    def with_passages(self, fitting: list[Section], room: int) -> list[Section]:
        """The passages get the room that the other sections for the query leave, and lead if they match best."""
        from pkmwiki.recall.passages import best_passages

        taken = pack(fitting, room, rounds=1)
        others = [section._replace(lines=taken[section.name], share=1.0) for section in fitting if taken[section.name]]
        told = [self._claims[key].text for line in taken["claims"] for key in line.ids]
        answers = [answer.without(told) if answer.who == "user" else answer for answer in self._material.answers]
        is_close = any(answer.is_close for answer in answers[:_SURELY_SHOWN])
        passages = Section("excerpts", "From past chats" if is_close else _LOOSE_MATCHES, [], 1.0)
        room -= int(max(0, room - _ALL_FOR_THE_QUERY) * _KEPT_FOR_THE_PROFILE)
        room -= sum(section.tokens() for section in (*others, passages))
        lines = [Line(one.quoted(), (one.id,), one.type) for one in best_passages(answers, room)]
        best_claim = max((hit["score"] for hit in self._material.hits if hit["id"] in self._claims), default=0)
        place = next((place for place, section in enumerate(others) if section.name == "claims"), len(others))
        others.insert(place if answers[0].hit["score"] > best_claim else len(others), passages._replace(lines=lines))
        return others

    def background_sections(self) -> list[Section]:
        """In the order in which they are served from the budget."""
        claims, fitting = self._fitting_claims(), list(self._fitting_playbooks())
        facts = [claim for claim in self._facts if claim not in claims[:_SURELY_SHOWN]]
        own = [claim for claim in facts if claim.scope == self._own_scope]
        upcoming = sorted(filter(_is_ahead, own), key=lambda claim: claim.valid_until or "")
        recent = self._recent(claim for claim in (own if self._material.peer else facts) if not _is_ahead(claim))
        placed = {claim.id for claim in (*upcoming, *recent)}
        lasting = list(profile.without_repeats(claim for claim in own if claim.id not in placed))
        if self._material.hits:
            lasting = [claim for claim in lasting[:_PROFILE_BESIDE_A_QUERY] if self._weights[claim.id].part != MOOD]
        others = [claim for claim in facts if claim.scope != self._own_scope and claim.id not in placed]
        notes = sorted(self._notes, key=profile.last_said, reverse=True)
        return [
            Section("profile", self._profile_heading, self._lines(lasting, is_profile=True), 0.2),
            Section("recent", "Recently remembered", self._lines(recent), 0.1),
            Section("here", self._others_heading, self._lines(others), 0.1),
            Section("notes", "Your own notes", self._lines(notes), 0.08),
            Section("upcoming", "Upcoming", self._lines(upcoming), 0.05),
            Section("playbooks", "Playbooks (read one for its steps)", self._playbook_index(fitting), 0.06),
        ]

    def basic_sections(self) -> list[Section]:
        """Only short notes. Those that fit the query come first."""
        places = {claim.id: place for place, claim in enumerate(self._fitting_claims())}

        def in_order(claims: Iterable[Claim]) -> list[Claim]:
            return sorted(claims, key=lambda claim: places.get(claim.id, len(places)))

        holding = {claim.id for claim in self._holding}
        summaries = [one for one in self._material.summaries if holding.issuperset(one.claims)]
        summed = {key for sentence in summaries for key in sentence.claims}
        facts = in_order(claim for claim in self._facts if claim.id not in summed)
        own = [claim for claim in facts if claim.scope == self._own_scope]
        lines = [Line(f"- {_flat(sentence.text)}", sentence.claims) for sentence in summaries] + profile.compacted(own)
        others = profile.compacted([claim for claim in facts if claim.scope != self._own_scope])
        sections = [
            Section("profile", self._profile_heading, lines, 0.5),
            Section("here", self._others_heading, others, 0.2),
            Section("notes", "Your own notes", profile.compacted(in_order(self._notes)), 0.3),
        ]
        return [s._replace(lines=[line._replace(text=_flat(line.text)) for line in s.lines]) for s in sections]

    def _recent(self, claims: Iterable[Claim]) -> list[Claim]:
        """A short memory leaves this list after two weeks, and then competes for a place in the profile."""
        since = (date.fromisoformat(self._today) - timedelta(RECENT_DAYS)).isoformat()
        fresh = (c for c in claims if any(e.source == "remember" and (e.at or "") >= since for e in c.evidence))
        return sorted(fresh, key=profile.last_said, reverse=True)[:MOST_RECENT]

    def _strong(self, *types: str) -> list["Hit"]:
        hits = self._material.hits
        best = max((hit["score"] for hit in hits if hit["type"] != "entity"), default=0)
        return [hit for hit in hits if hit["type"] in types and hit["score"] >= _WEAKEST * best]

    def _fitting_claims(self) -> list[Claim]:
        found = (self._claims.get(hit["id"]) for hit in self._strong("claim"))
        return [claim for claim in found if claim and claim.status in LIVE]

    def _fitting_playbooks(self) -> Iterator[Playbook]:
        current = {book.id: book for book in self._material.playbooks if book.status == "current"}
        return (current[hit["id"]] for hit in self._strong("playbook") if hit["id"] in current)

    def _lines(self, claims: Iterable[Claim], *, is_profile: bool = False) -> list[Line]:
        """The profile is read as a whole, so it goes by part of life or area, and spends nothing on ids and days."""
        groups = ((c, (self._weights[c.id].part or c.area) if is_profile else "") for c in claims)
        return [Line(self._claim_line(claim, is_profile), (claim.id,), group=group) for claim, group in groups]

    def _claim_line(self, claim: Claim, is_brief: bool) -> str:
        day = profile.last_said(claim)[0][: 7 if is_brief else 10]
        marks = {
            "disputed": claim.status == "disputed",
            "may be outdated": bool(claim.outdated_by),
            "its date has passed": has_passed(claim, self._today),
            "agent's report": claim.is_report and not Scope.parse(claim.scope).is_agent,
            f"said by {claim.speaker}": claim.speaker not in claim.text,
            "said by the wiki's owner": self._material.peer and claim.scope == USER,
        }
        marks |= {f"in {self._material.projects.get(cue, 'one project')}": True for cue in sorted(projects_of(claim))}
        details = ["" if is_brief else self._short(claim.id), "" if day in claim.text else day]
        details += [mark for mark, applies in marks.items() if applies]
        tail = ", ".join(filter(None, details))
        return _flat(f"- {claim.text} [{tail}]" if tail else f"- {claim.text}")

    def _short(self, record_id: str) -> str:
        key = record_id.rpartition("-")[2]
        return key[:_SHORTEST_ID] if self._sharing[key[:_SHORTEST_ID]] == 1 else key

    def _playbook_index(self, fitting: Sequence[Playbook]) -> list[Line]:
        cites = self._material.cites
        current = (book for book in self._material.playbooks if book.status == "current")
        ordered = sorted(current, key=lambda book: (book not in fitting, -len(book.runs) - cites.get(book.id, 0)))
        return [Line(_flat(f"- {book.title} [{self._short(book.id)}]"), (book.id,), "playbook") for book in ordered]

    def _steps(self, book: Playbook) -> Line:
        def told(text: str, command: str) -> str:
            # A command of several lines would be wrong on one.
            shown = command and ("(read the playbook for the command)" if "\n" in command else f"`{command}`")
            return defused(": ".join(filter(None, (_flat(text).rstrip("."), shown))))

        lines = [_flat(f"{book.title} [{self._short(book.id)}]")]
        lines += [f"{number}. {told(step.text, step.command)}" for number, step in enumerate(book.steps, 1)]
        lines += [f"Failed before: {told(step.text, step.command)}" for step in book.pitfalls]
        if note := self._material.playbook_notes.get(book.id, "").strip():
            lines.insert(1, f"The owner's note: {clipped(_flat(note), _NOTE_TOKENS)}")
        return Line("\n".join(lines), (book.id,), "playbook")


def _asks_for(query: str, book: Playbook) -> bool:
    """Steps are there to be run, so one word in common is not enough to put them before an agent."""

    def terms(*texts: str) -> set[str]:
        return set(stems(" ".join(texts))) - stop_stems()

    asked, title = terms(query), terms(re.sub(r"<\w+>", "", book.title))
    values = (value for parameter in book.parameters for value in parameter.values)
    told = title | terms(*(run.goal for run in book.runs), *values)
    return 2 * len(asked & told) > len(asked) or 2 * len(asked & title) > len(title)


def _is_ahead(claim: Claim) -> bool:
    return claim.kind == "plan" and bool(claim.valid_until)


def _flat(text: str) -> str:
    """One line, so that recalled text cannot pass for a heading or another item."""
    return defused(" ".join(text.split()))
