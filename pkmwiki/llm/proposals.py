"""Turn a model's answer about a window into claims and playbook runs, through the gate."""

import re
from collections.abc import Sequence
from typing import Any

from pkmwiki.extraction.change_cues import mark_changes
from pkmwiki.extraction.evidence import cite
from pkmwiki.extraction.mentions import annotate
from pkmwiki.gate import admit, admit_runs
from pkmwiki.gate.grounding import missing_detail
from pkmwiki.gate.replies import restates_reply
from pkmwiki.gate.runs import success_after
from pkmwiki.gate.words import cased_tokens, is_english, tokens
from pkmwiki.language import guess_language
from pkmwiki.llm.exchange import field, items, one_line
from pkmwiki.llm.known import KnownClaims, has_basis, roots
from pkmwiki.llm.locating import locate, next_user_words
from pkmwiki.llm.reading import VERDICTS
from pkmwiki.llm.refusal import Refusal
from pkmwiki.llm.structure import with_entity, with_relation
from pkmwiki.llm.windows import Window
from pkmwiki.llm.wording import finish_wording, is_statement, respelled
from pkmwiki.model import KINDS, Claim, Evidence, Run, Step
from pkmwiki.ontology import Ontology
from pkmwiki.playbooks.finding import find_runs
from pkmwiki.text import claim_id, digest

MAX_PROPOSALS = 200  # in one answer
_ARTICLE = re.compile(r"^(?:an?|the) ", re.IGNORECASE)
_JOINERS = dict.fromkeys((0x200C, 0x200D))  # invisible, but part of Persian and Indic spelling


class Judge:
    """Holds what has been accepted and refused of one answer."""

    def __init__(self, window: Window, shown: Sequence[Claim], known: KnownClaims, ontology: Ontology) -> None:
        self.window, self.known, self.ontology = window, known, ontology
        self.conversation = window.conversation
        self.shown = {claim.key: claim for claim in shown}
        self.claims: dict[str, Claim] = {}
        self.runs: dict[str, Run] = {}
        self.found_here = known.found_in(window)
        self.verdicts: dict[str, str] = {}  # by the key of a claim that was found here
        self.refusals: list[Refusal] = []
        self.repeats = 0

    def weigh(self, answer: dict[str, Any]) -> None:
        for review in items(answer, "reviews")[:MAX_PROPOSALS]:
            self._weigh_review(field(review, "claim").rpartition("-")[2], field(review, "verdict"))
        for proposal in items(answer, "claims")[:MAX_PROPOSALS]:
            self._weigh_claim(proposal)
        for proposal in items(answer, "playbooks")[:MAX_PROPOSALS]:
            self._weigh_playbook(proposal)

    def _refuse(self, cause: str, what: str, text: object, quote: str) -> None:
        self.refusals.append(Refusal(cause, what, one_line(text), one_line(quote), self.conversation.key))

    @property
    def verdicts_by_message(self) -> list[tuple[str, str, str]]:
        """A message's id, a claim's key and the verdict. They hold no words, so they may outlive `forget`."""
        found = self.verdicts.items()
        return sorted({(said.message, key, one) for key, one in found for said in self.found_here[key].evidence})

    def _weigh_review(self, key: str, verdict: str) -> None:
        if key not in self.found_here or verdict not in VERDICTS:
            self._refuse("malformed" if key in self.found_here else "claim-not-shown", "review", key, "")
        elif key not in self.known.ruled:
            self.verdicts[key] = verdict

    def _weigh_claim(self, proposal: Any) -> None:
        text, quote = " ".join(field(proposal, "text").split()), field(proposal, "quote")
        if not text or not quote or not text.translate(_JOINERS).isprintable():
            return self._refuse("malformed", "claim", text or proposal, quote)
        candidates = [self._candidate(text, proposal, place) for place in locate(quote, self.window)]
        admitted, rejected = admit(candidates, self.window.transcript)
        if not admitted:
            return self._refuse(rejected[0].cause if rejected else "quote-not-found", "claim", text, quote)
        claim = min(admitted, key=lambda claim: claim.evidence[0].standing)
        said = self.conversation.messages[claim.evidence[0].position].text
        # A few words, such as "No como carne", can pass for English where their message does not.
        english = is_english(tokens(text)) and guess_language(said) in ("en", "")
        if not is_statement(text, field(proposal, "kind"), english=english):
            return self._refuse("not-a-statement", "claim", text, quote)
        old = self._reworded(claim, field(proposal, "rewords").rpartition("-")[2])
        dismissed = {key for key, verdict in self.verdicts.items() if verdict != "keep"} | ({old.key} if old else set())
        twin = self.known.twin(claim, dismissed)
        claim = finish_wording(claim, self.ontology, english=english)
        claim = mark_changes(annotate(claim, self.ontology, said), said)
        claim = claim._replace(id=claim_id(claim.text, claim.scope, claim.speaker))
        claim = self._with_replacements(self._with_structure(claim, proposal), proposal, said)
        replaces = claim.evidence[0].replaces
        is_sure = not claim.evidence[0].standing
        if old and not twin and is_sure and old.id != claim.id:
            self.verdicts[old.key] = "reworded"
        if claim.key in self.found_here and not twin and is_sure:
            self.verdicts[claim.key] = "keep"  # the rules found the same words, and held them back
        if twin and replaces and is_sure and twin.key not in self.known.ruled:
            # The rules found the fact, and the model adds what it corrects.
            evidence = next(item for item in twin.evidence if item[:3] == claim.evidence[0][:3])
            claim = twin._replace(evidence=(evidence._replace(replaces=replaces),))
        elif twin or claim.id in self.claims:
            self.repeats += 1
            return None
        self.claims[claim.id] = claim
        return None

    def _reworded(self, claim: Claim, key: str) -> Claim | None:
        """The claim found here that this one words better. It must speak of the same thing, in the same message."""
        old = self.found_here.get(key)
        if not old or key in self.known.ruled or roots(old.text).isdisjoint(roots(claim.text)):
            return None
        return old if any(said.message == claim.evidence[0].message for said in old.evidence) else None

    def _candidate(self, text: str, proposal: Any, place: Evidence) -> Claim:
        referent, kind = field(proposal, "referent"), field(proposal, "kind")
        if referent.lower() not in text.lower():
            referent = _ARTICLE.sub("", referent)  # "a kiln" may have become "my kiln"
        text, mended = respelled(text, place.quote, self.conversation.messages)
        place = place._replace(derived=mended)
        if place.role == "user" and restates_reply(text, place, self.conversation.messages, place.position):
            names = (word for word in cased_tokens(text) if missing_detail(word, [place.quote]))
            place = place._replace(derived=tuple((name, "the assistant's question") for name in names))
        elif referent and referent.lower() in text.lower() and referent.lower() not in place.quote.lower():
            place = place._replace(derived=(*mended, (referent, "the words before the quote")))
        evidence = (place, *(next_user_words(place, self.window) if place.role == "assistant" else ()))
        speaker = self.conversation.messages[evidence[-1].position].name if evidence[-1].role == "user" else ""
        return Claim(text, evidence, kind if kind in KINDS else "fact", self.conversation.scope, speaker)

    def _with_structure(self, claim: Claim, proposal: Any) -> Claim:
        for key, what, add in (("entities", "entity", with_entity), ("relations", "relation", with_relation)):
            for part in items(proposal, key)[:8]:
                claim, cause = add(claim, part, self.ontology)
                if cause:
                    words = " ".join(map(str, part.values())) if isinstance(part, dict) else part
                    self._refuse(cause, what, words, claim.evidence[0].quote)
        return claim

    def _with_replacements(self, claim: Claim, proposal: Any, said: str) -> Claim:
        keys = set()
        for key in filter(None, map(str, items(proposal, "replaces")[:8])):
            old = self.shown.get(key.rpartition("-")[2])
            if old and has_basis(claim, old, said):
                keys.add(old.key)
            else:
                cause = "no-basis-to-supersede" if old else "claim-not-shown"
                self._refuse(cause, "supersession", old.text if old else key, claim.evidence[0].quote)
        return claim._replace(evidence=(claim.evidence[0]._replace(replaces=tuple(sorted(keys))), *claim.evidence[1:]))

    def _weigh_playbook(self, proposal: Any) -> None:
        goal, quote = " ".join(field(proposal, "goal").split()), field(proposal, "quote")
        requests, steps = locate(quote, self.window), self._steps(items(proposal, "steps")[:MAX_PROPOSALS])
        if not requests or not steps:
            return self._refuse("quote-not-found", "playbook", goal, quote)
        last, chat = steps[-1].evidence[0], self.conversation
        evidence = [requests[0]]
        if success := success_after(last.position, self.window.transcript):
            position, start, end = success
            evidence.append(cite(chat, position, chat.messages[position].text[start:end], start))
        key = digest(chat.key, requests[0].message, last.message)
        run = Run(key, goal, steps, tuple(evidence), scope=chat.scope, project=chat.project)
        for rejection in admit_runs([run], self.window.transcript)[1]:
            return self._refuse(rejection.cause, "playbook", goal, quote)
        used = {step.evidence[0].message for step in steps}
        found = (step for other in (*find_runs(chat), *self.runs.values()) for step in other.steps)
        if any(item.message in used for step in found for item in step.evidence):
            self.repeats += 1
        else:
            self.runs[key] = run
        return None

    def _steps(self, proposals: list[Any]) -> tuple[Step, ...]:
        """The steps in the assistant's own words; none if one of them is not there."""
        steps: list[Step] = []
        for proposal in proposals:
            places = locate(field(proposal, "quote") or field(proposal, "command"), self.window)
            after = steps[-1].evidence[0].position if steps else 0
            if not places:
                return ()
            place = min(places, key=lambda place: (place.role != "assistant", place.position < after))
            steps.append(Step(place.quote, field(proposal, "command"), (place,)))
        return tuple(steps)
