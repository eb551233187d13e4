"""Cut a conversation into episodes, each the work on one goal."""

from pkmwiki.extraction.evidence import cite
from pkmwiki.extraction.voice import own_spans
from pkmwiki.model import Conversation, Evidence
from pkmwiki.playbooks import advice, objections, replies
from pkmwiki.playbooks.attempts import Attempt
from pkmwiki.playbooks.continuity import casts_doubt, changes_subject, continues
from pkmwiki.playbooks.cues import opens_with, says
from pkmwiki.playbooks.episode import REACH, Episode
from pkmwiki.playbooks.goals import Goal, read_goal
from pkmwiki.playbooks.objections import Kind
from pkmwiki.playbooks.replies import SETBACKS, Span, Verdict
from pkmwiki.playbooks.steps import without_repeats
from pkmwiki.playbooks.turns import Turn, brings_news, read_turns
from pkmwiki.toolcalls import shell
from pkmwiki.toolcalls.shell import Weight

_PATIENCE = 6  # turns within which advice must be said to work


def find_episodes(conversation: Conversation) -> list[Episode]:
    reader = _Reader(conversation)
    turns = list(read_turns(conversation))
    news = [brings_news(conversation, turn.position) for turn in turns]
    for number, turn in enumerate(turns, 1):
        turn.is_followed_up = any(news[number : number + _PATIENCE])
        reader.read(turn)
    for episode in reader.episodes:
        episode.steps = without_repeats(episode.steps, episode.setbacks)
    return reader.episodes


def _admits_defeat(turn: Turn, closing: str) -> bool:
    """Whether the assistant's last words in a turn say that the work did not succeed."""
    if says("gave_up", closing) or (says("retreats", closing) and not says("going_back", turn.text[:400])):
        return True
    # A look may fail because all is well, as a search for what was removed does. The closing words tell.
    return turn.attempts[-1].failure is not None and says("obstacles", closing)


class _Reader:
    def __init__(self, conversation: Conversation) -> None:
        self.conversation = conversation
        self.episodes: list[Episode] = []
        self.last_answer = ""
        self.offered: list[list[Attempt]] = []  # advice that waits for the user's word
        self.to_resume: list[Attempt] = []  # advised steps after the one that failed
        self.to_redo: list[Attempt] = []  # advised steps that have just failed

    def read(self, turn: Turn) -> None:
        self.to_redo = []
        verdict, sentence = replies.judge(turn.text)
        if verdict in (Verdict.NONE, Verdict.PLEASED):
            verdict = self._verdict_by_answer(turn) or verdict
        goal = read_goal(turn.text)
        named = self._naming(turn)
        if named and self._read_dictation(turn, *named):
            return
        if self.episodes:
            self.episodes[-1].drop_dead_ends()
            if self._read_objection(turn, goal, bool(named)) or (not named and self._read_retry(turn, verdict)):
                return
            if named:
                verdict, sentence = Verdict.WORKED, named[1]
            elif verdict is Verdict.REPORTED:
                verdict = self._weigh_report(turn)
            elif changes_subject(self.episodes[-1], turn, verdict, goal, sentence):
                verdict = Verdict.NONE
            elif verdict is Verdict.NONE and casts_doubt(self.episodes[-1], turn, goal):
                verdict = Verdict.PARTIAL
            self._hear(self.episodes[-1], verdict, self._cite(turn, sentence), turn.text)
            if named:
                self._name(named[0], self._cite(turn, sentence))
                goal = None
        if not self.episodes or not continues(
            self.episodes[-1],
            turn,
            verdict,
            goal,
            was_asked="?" in self.last_answer[-200:],
            was_advised=bool(self.offered),
        ):
            self.episodes.append(Episode(turn.position, goal))
            self.offered, self.to_resume = [], []
        elif self.episodes[-1].steps and opens_with("adding", turn.text):
            self.episodes[-1].extended_at = self.episodes[-1].extended_at or turn.position
        self._work(self.episodes[-1], turn)
        if (
            verdict is Verdict.ABANDONED
            and self.episodes[-1].position != turn.position
            and not says("instead", turn.text)
        ):
            self.episodes[-1].steps = []  # they only put things back

    def _read_objection(self, turn: Turn, goal: Goal | None, is_named: bool) -> bool:
        """Take out what the user objects to. True if that deals with the whole turn."""
        worked = [episode for episode in self.episodes[-_PATIENCE:] if episode.steps or episode.edited]
        if not worked:
            return False
        said = [self.conversation.messages[position].text[:200] for position in turn.answers[:1]]
        answer = "\n".join([*said, *(attempt.step.command for attempt in turn.attempts[:3])])
        for objection in objections.read_objections(turn.text, answer):
            # Harm is often noticed late, so more words of an earlier job's command than chance gives point at that job.
            chance = 1 if objection.kind is Kind.BAN else 2
            episode = max(reversed(worked), key=lambda e: max(chance, objections.shared_words(turn.text, e.steps)))
            if objection.kind is Kind.BAN:
                banned = objections.banned(objection, episode.steps)
                if not banned:
                    continue
                episode.drop(banned, self._cite(turn, objection.sentence), "You said not to")
                episode.steps = [attempt for attempt in episode.steps if attempt not in banned]
                if is_named:
                    return False
                episode.in_order, episode.confirmation, episode.naming, episode.name = False, None, None, None
                if episode is self.episodes[-1] and objections.offers_way(objection, turn.text):
                    self._work(episode, turn)  # the same job, done another way
                    return True
            episode.dropped += [attempt for attempt in episode.steps if attempt.acts]
            episode.steps, episode.looks, episode.is_unwanted = [], [], True
            # What follows puts things right. It is a procedure only if the user asks for it as a job of its own.
            is_own_job = bool(goal and goal.stated) and not opens_with("undoing", goal.title if goal else "")
            self.episodes.append(Episode(turn.position, goal, is_unwanted=not is_own_job))
            self.offered, self.to_resume = [], []
            self._work(self.episodes[-1], turn)
            return True
        return False

    def _read_retry(self, turn: Turn, verdict: Verdict) -> bool:
        """Another go at a failed step is the same job, whatever the words: "fixed the token" is no verdict on it."""
        episode = self.episodes[-1]
        stuck = episode.stuck_at
        if not stuck or verdict in (*SETBACKS, Verdict.ABANDONED) or turn.opens_new_subject:
            return False
        if says("skipping", turn.text) and says("exception", turn.text):
            # The step is excused, not abolished.
            text = f"{stuck.step.text} (failed once, and was skipped that time)"
            episode.add(stuck._replace(step=stuck.step._replace(text=text)))
        elif not says("retry", turn.text) and not any(
            shell.is_retry(attempt.step.command, stuck.step.command) for attempt in turn.attempts if attempt.acts
        ):
            return False
        self._work(episode, turn)
        return True

    def _naming(self, turn: Turn) -> tuple[str, Span] | None:
        """A request to remember counts only in the user's own words, not in something that they pasted."""
        named = replies.naming(turn.text)
        if not named:
            return None
        message = self.conversation.messages[turn.position]
        spans = own_spans(self.conversation._replace(messages=(message,))).get(message.id, [])
        return named if any(start <= named[1].offset < end for start, end in spans) else None

    def _cite(self, turn: Turn, span: Span) -> Evidence:
        return cite(self.conversation, turn.position, span.text, span.offset)

    def _answer(self, turn: Turn) -> str:
        return self.conversation.messages[turn.answers[0]].text[:200] if turn.answers else ""

    def _verdict_by_answer(self, turn: Turn) -> Verdict | None:
        """People report in endless ways, but assistants answer in few: "Sorry", or "Glad to hear it"."""
        answer = self._answer(turn)
        if opens_with("regret", answer):
            return Verdict.FAILED
        is_statement = "?" not in turn.text and not says("praise", turn.text) and not turn.attempts
        is_open = bool(self.episodes and self.episodes[-1].steps and not self.episodes[-1].confirmation)
        if is_statement and is_open and opens_with("puzzled", answer):
            return Verdict.PARTIAL
        if replies.is_welcomed(turn.text, answer):
            return Verdict.REPORTED
        return None

    def _weigh_report(self, turn: Turn) -> Verdict:
        offered = [attempt for group in self.offered for attempt in group]
        # A calm report counts when it follows commands or a cure, and leaves the assistant nothing more to do.
        goes_on = turn.attempts or any("```" in self.conversation.messages[n].text for n in turn.answers)
        is_vague = offered and not any(attempt.step.command for attempt in offered)
        if goes_on or (is_vague and not (self.episodes[-1].goal and self.episodes[-1].goal.trouble)):
            return Verdict.NONE
        return Verdict.WORKED

    def _hear(self, episode: Episode, verdict: Verdict, said: Evidence, text: str) -> None:
        if self.offered:
            self._hear_of_advice(episode, verdict, said, text)
        if verdict is Verdict.WORKED and episode.steps:
            episode.in_order, episode.confirmation = True, episode.confirmation or said
        elif verdict in (*SETBACKS, Verdict.ABANDONED):
            episode.in_order, episode.confirmation, episode.doubted_at = False, None, said.position
            in_vain = verdict is Verdict.FAILED and episode.goal and episode.goal.trouble and not episode.advised
            if in_vain or verdict is Verdict.ABANDONED:
                episode.drop(episode.steps, said)
                episode.steps = []

    def _hear_of_advice(self, episode: Episode, verdict: Verdict, said: Evidence, text: str) -> None:
        groups = self.offered
        steps = [attempt for group in groups for attempt in group]
        if verdict in (Verdict.NONE, Verdict.PLEASED):
            return
        self.offered, episode.advised = [], True
        if verdict in (Verdict.FAILED, Verdict.ABANDONED) or (
            verdict is Verdict.PARTIAL and says("failed", text[:200])
        ):
            pieces = groups if len(groups) > 1 else [[attempt] for attempt in steps]
            meant = replies.step_meant(text, len(pieces))
            if meant is not None and not self._is_choice(steps):
                episode.steps += [attempt for piece in pieces[:meant] for attempt in piece]
                self.to_resume = [attempt for piece in pieces[meant + 1 :] for attempt in piece]
                steps, verdict = pieces[meant], Verdict.FAILED
            if verdict is not Verdict.PARTIAL:
                episode.drop(steps, said)
                self.to_redo = steps
                return
        elif self._is_choice(steps) and (meant := replies.step_meant(text, len(groups))) is not None:
            steps = groups[meant]
        for attempt in (*steps, *self.to_resume):
            if attempt.weight > Weight.LOOK:
                episode.add(attempt)
        self.to_resume = []

    def _is_choice(self, steps: list[Attempt]) -> bool:
        return advice.offers_choice(self.conversation.messages[steps[0].position].text)

    def _work(self, episode: Episode, turn: Turn) -> None:
        if any(attempt.acts for attempt in turn.attempts) and replies.makes_exception(turn.text):
            episode.is_unwanted = True
        remarks = {position: self.conversation.messages[position].text for position in turn.answers}
        by_position: list[tuple[int, Attempt | None]] = [(position, None) for position in turn.answers]
        by_position += [(attempt.position, attempt) for attempt in turn.attempts]
        for position, attempt in sorted(by_position, key=lambda pair: pair[0]):
            if attempt:
                episode.take(attempt)
            elif turn.attempts and episode.steps:
                self._hear_remark(episode, position, remarks[position])
        last = self.last_answer = remarks[turn.answers[-1]] if turn.answers else ""
        if any(attempt.acts for attempt in turn.attempts):
            self.offered = []
            if turn.answers and turn.answers[-1] > turn.attempts[-1].position and _admits_defeat(turn, last[:200]):
                episode.in_order = False
        elif turn.answers and not episode.confirmation and not any(attempt.edited for attempt in turn.attempts):
            self._offer(episode, turn)

    def _offer(self, episode: Episode, turn: Turn) -> None:
        if not turn.is_followed_up:
            self.offered = []
        elif groups := advice.read_advice(self.conversation, turn.answers[-1]):
            if says("redo", self.last_answer[-300:]):
                self.to_resume[:0] = self.to_redo
            was_followed = says("followed", turn.text[:80])
            self.offered = self.offered + groups if was_followed and len(self.offered) < REACH else groups

    def _hear_remark(self, episode: Episode, position: int, text: str) -> None:
        """The assistant may see that its last step, though it ran, led nowhere."""
        sentence = next((span for span in replies.sentences(text)[:2] if says("dead_end", span.text)), None)
        last = episode.steps[-1]
        if (
            sentence
            and last.acts
            and not (episode.pitfalls and episode.pitfalls[-1].evidence[0].position > last.position)
        ):
            said = cite(self.conversation, position, sentence.text, sentence.offset)
            episode.drop([episode.steps.pop()], said)
            episode.in_order = False

    def _read_dictation(self, turn: Turn, name: str, sentence: Span) -> bool:
        """Steps that the user spells out while asking to remember them."""
        steps = [attempt for group in advice.read_advice(self.conversation, turn.position) for attempt in group]
        if len(steps) < 2 or not name:
            return False
        said = self._cite(turn, sentence)
        self.episodes.append(Episode(turn.position, None, steps, confirmation=said, name=name, naming=said))
        self.offered = []
        return True

    def _name(self, name: str, said: Evidence) -> None:
        worked = [episode for episode in self.episodes[-REACH:] if episode.steps] or self.episodes[-1:]
        stems = {word[:5] for word in name.lower().split() if len(word) > 3}
        episode = max(
            reversed(worked), key=lambda e: sum(stem in e.goal.title.lower() for stem in stems) if e.goal else 0
        )
        # A user who gives one order at a time means the whole series.
        for earlier in reversed(worked[: next(n for n, other in enumerate(worked) if other is episode)]):
            if len(earlier.steps) > 1 or earlier.confirmation or not earlier.in_order or len(episode.steps) >= REACH:
                break
            episode.steps[:0], earlier.steps = earlier.steps, []
        if not episode.steps or (episode.goal and episode.goal.asks):
            episode.steps = sorted(episode.steps + episode.looks, key=lambda attempt: attempt.position)
        episode.name, episode.naming, episode.in_order = name, said, True
        episode.confirmation = episode.confirmation or said
