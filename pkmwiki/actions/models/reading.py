"""Make the request for each job, judge its answer, and keep what passes the moment it comes.

Nothing here holds the wiki's lock, so a `remember` never waits for a model.
"""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from pkmwiki.actions.models.answers import reading_entry
from pkmwiki.actions.models.rejections import record_refusals
from pkmwiki.actions.models.snapshot import Snapshot
from pkmwiki.actions.models.writing import Written, keep_article, keep_digest, keep_survey
from pkmwiki.llm.articles import Subject, article_request
from pkmwiki.llm.config import ModelConfig
from pkmwiki.llm.digests import DigestJob, digest_request
from pkmwiki.llm.dispatch import Dispatcher
from pkmwiki.llm.exchange import Reply, Request, read_answer
from pkmwiki.llm.known import KnownClaims
from pkmwiki.llm.proposals import Judge
from pkmwiki.llm.reading import reading_request
from pkmwiki.llm.refusal import Refusal
from pkmwiki.llm.survey import Survey, survey_request
from pkmwiki.llm.windows import Window
from pkmwiki.model import Claim
from pkmwiki.reasoning.referents import name_key
from pkmwiki.screening import mask
from pkmwiki.store.ledger import Entry, save_entry

Job = Window | DigestJob | Subject | Survey
# The list that shows an answer to be one for its job.
_WANTED = {Window: "claims", DigestJob: "findings", Subject: "sentences", Survey: "merges"}
_COUNTED_AS = {"keep": "confirmed", "passing": "marked_passing", "reject": "set_aside", "reworded": "reworded"}


class ModelRun:
    def __init__(self, root: Path, config: ModelConfig, snapshot: Snapshot) -> None:
        self.root, self.config, self.ontology = root, config, snapshot.ontology
        self.known = KnownClaims(snapshot.claims, snapshot.ruled)
        self.names = {name_key(entity.name) for entity in snapshot.entities}
        self.entries: list[Entry] = []
        self.refusals: list[Refusal] = []
        self.accepted: Counter[str] = Counter()
        self.failed: Counter[str] = Counter()
        self.details: dict[str, str] = {}  # the first message of each kind of failure
        self.answered = 0
        self._shown: dict[str, Sequence[Claim]] = {}

    def request_for(self, job: Job) -> Request:
        if isinstance(job, Subject):
            request = article_request(job)
        elif isinstance(job, DigestJob):
            request = digest_request(job)
        elif isinstance(job, Survey):
            request = survey_request(job, self.ontology)
        else:
            self._shown[job.id] = self.known.relevant(job)
            request = reading_request(job, self._shown[job.id], self.ontology)
        # Transcripts are masked on import, but a hand edit may have put a secret on a page since.
        return request._replace(material=mask(request.material))

    def ask(self, dispatcher: Dispatcher[Job], jobs: Iterable[Job], progress: Callable[[int, int], None]) -> None:
        waiting = deque(jobs)
        total = len(waiting)
        for done, (job, reply) in enumerate(dispatcher.run(waiting, self.request_for), 1):
            halves = job.halves() if isinstance(job, Window) and _overflowed(reply) else []
            waiting.extendleft(reversed(halves))
            total += len(halves)
            if not halves:
                self.take(job, reply)
            progress(done, total)

    def take(self, job: Job, reply: Reply) -> None:
        """Judge a reply and keep what passes. A job that failed is asked again by the next run."""
        answer, whole = read_answer(reply.text)
        if reply.failure or answer is None or not isinstance(answer.get(_WANTED[type(job)]), list):
            self.fail(reply.failure or ("not-json" if whole else "cut-off"), reply.detail)
            return
        if not whole:
            self.fail("cut-off", "the finished part of the answer was kept")
        if isinstance(job, Subject):
            self._keep(keep_article(job, answer, self.config.name, self.names))
        elif isinstance(job, DigestJob):
            self._keep(keep_digest(job, answer, self.config.name))
        elif isinstance(job, Survey):
            self._keep(keep_survey(job, answer, self.config.name, self.ontology))
        else:
            # Asking again is of use only if less can be asked at once.
            self.take_reading(job, answer, finished=whole or not job.halves())

    def fail(self, cause: str, detail: str = "") -> None:
        self.failed[cause] += 1
        if detail:
            self.details.setdefault(cause, detail)

    def take_reading(self, window: Window, answer: dict[str, Any], *, finished: bool = True) -> Judge:
        shown = self._shown.pop(window.id) if window.id in self._shown else self.known.relevant(window)
        judge = Judge(window, shown, self.known, self.ontology)
        judge.weigh(answer)
        claims, runs = judge.claims.values(), judge.runs.values()
        if finished or claims or runs:
            chat, spans = window.conversation.key, window.spans if finished else {}
            entry = reading_entry(chat, spans, self.config.name, claims, runs, judge.verdicts_by_message)
            self._keep(Written([entry], judge.refusals, {}))
        for claim in claims:
            self.known.add(claim)
            self.accepted["proposed" if claim.evidence[0].standing else "claims"] += 1
        changes = (one for key, one in judge.verdicts.items() if one != "keep" or judge.found_here[key].is_held_back)
        self.accepted.update(_COUNTED_AS[verdict] for verdict in changes)
        self.accepted.update(playbooks=len(runs), already_known=judge.repeats)
        return judge

    def _keep(self, written: Written) -> None:
        for entry in written.entries:
            save_entry(self.root, entry)
        record_refusals(self.root, written.refusals)
        self.entries += written.entries
        self.refusals += written.refusals
        self.accepted.update(written.counts)
        self.answered += 1

    def requests(self, jobs: Iterable[Job]) -> Iterator[Request]:
        return map(self.request_for, jobs)


def _overflowed(reply: Reply) -> bool:
    return reply.failure in ("too-long", "cut-off") or not read_answer(reply.text)[1]
