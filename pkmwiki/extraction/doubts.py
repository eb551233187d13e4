"""Say why a statement that seems worth keeping should be held back. A false claim costs more than a missing one."""

import re

from pkmwiki.extraction.prose.reader import Statement
from pkmwiki.extraction.prose.scoring import margin
from pkmwiki.extraction.prose.syntax import FIRST_PERSON, NOUN_OPENERS, OWN, SPEAKER, Syntax, read_syntax
from pkmwiki.extraction.prose.tokens import Tokens, at, has_phrase, render
from pkmwiki.extraction.prose.vocabulary import given_names, is_a, words
from pkmwiki.extraction.spans import Span, find_cues
from pkmwiki.extraction.voice import asks_anything
from pkmwiki.language import phrases
from pkmwiki.model import Conversation

# In a message with more prose than this, only plain statements about the speaker are trusted.
LONG_MESSAGE = 1200
# Code in one of this many earlier messages shows that a task is under way.
_TASK_REACH = 6
# A request that is no longer than this cannot hold the text that it speaks of.
_ANNOUNCEMENT = 120
# Links and soft hyphens come with a text that was published. Nobody types them into a chat.
_PUBLISHED = re.compile(r"\]\(https?:|\N{SOFT HYPHEN}")
_PATH = re.compile(r"[/\\]\w+[/\\]")
# A statement that is kept by this much is plainly a fact, whatever went before it.
_PLAIN_MARGIN = 3
_OF_A_LIFE = frozenset({"health", "life noun", "own life", "naming", "for a living"})
_UNPAIRED = frozenset('"“”`()[]{}|')
_SELF_DESCRIPTIONS = frozenset({"is a", "is trait", "has dear", "has belonging", "decides", "own thing"})
_LASTING = _SELF_DESCRIPTIONS | {"lives", "likes", "undertakes", "has a goal", "has other", "has system"}
_ANCHORS = frozenset(
    {"calendar date", "amount", "setting", "new value", "known subject", "the dear", "someone lives", "aside"}
    | {"something changes", "change word", "news of a change", "in passing", "instructions"}
    | {"the system", "the occasion", "own thing"}
)
_TASK_TALK = frozenset({"wants", "thinks", "works on the task", "has artefact", "has passing", "own artefact"})
_BEYOND_THE_TASK = {"calendar date", "amount", "new value", "own particulars", "habit", "health", "life noun"}
_CUE_DOUBTS = {"wished_for": "imagined", "guest": "guest"}


class ChatDoubts:
    """The doubts are `guest`, `imagined`, `pasted`, `unclear`, `impersonal` and `passing`; docs/claims.md has more."""

    def __init__(self, conversation: Conversation, spans: dict[str, list[Span]]) -> None:
        self._messages, self._spans = conversation.messages, spans
        self._searched = 0
        self._lasting: dict[str, str] = {}  # by speaker, the doubt that holds for the rest of the chat

    def about(self, statement: Statement, position: int) -> str:
        """Empty if there is none. Ask in the order of the messages."""
        if statement.requested:
            return ""
        message = self._messages[position]
        for earlier in self._messages[self._searched : position + 1]:
            for cue in find_cues(earlier.text, self._spans.get(earlier.id, []), *_CUE_DOUBTS):
                self._lasting[earlier.name] = _CUE_DOUBTS[cue.name]
        self._searched = position + 1
        if doubt := self._lasting.get(message.name):
            return doubt
        if not message.origin and _seems_pasted(statement, message.text, self._spans[message.id]):
            return "pasted"
        if self._was_announced(position):
            return "pasted"
        if doubt := _doubt_in_itself(statement):
            return doubt
        if self._was_asked_for(statement, position):
            return "passing"
        is_shouted = render(statement.tokens).isupper()
        return "passing" if (is_shouted or self._is_mid_task(position)) and not _outlasts_task(statement) else ""

    def _was_announced(self, position: int) -> bool:
        """Whether the message asks for nothing, and is the text that "can you proofread my bio?" promised."""
        message, before = self._messages[position], self._messages[max(0, position - 2)]
        if position < 2 or before.role != "user" or message.name or len(before.text) > _ANNOUNCEMENT:
            return False
        is_announcement = find_cues(before.text, self._spans.get(before.id, []), "announcing")
        return (
            bool(is_announcement)
            and ":" not in before.text
            and not asks_anything(message.text, self._spans[message.id])
        )

    def _was_asked_for(self, statement: Statement, position: int) -> bool:
        """Whether it only fills in a detail that the assistant needs for an errand: "The start time is 10:00"."""
        before = self._messages[max(0, position - 1)]
        if before.role != "assistant" or any(token.word in FIRST_PERSON for token in statement.tokens):
            return False
        return len(before.text) < 2 * _ANNOUNCEMENT and bool(phrases("voice.asking_for_details").search(before.text))

    def _is_mid_task(self, position: int) -> bool:
        """Whether the user answers code that the assistant has just given."""
        message, replies = self._messages[position], self._messages[max(0, position - _TASK_REACH) : position]
        if message.origin or message.name:
            return False
        return any(one.role == "assistant" and "```" in one.text for one in replies)


def _seems_pasted(statement: Statement, text: str, spans: list[Span]) -> bool:
    if len(text) < LONG_MESSAGE // 2:
        return False
    if not statement.features:
        return True  # an "always ..." among many orders belongs to a prompt that was written for one task
    start = max(token.start for token in statement.tokens)
    if start > spans[0][1] and _PUBLISHED.search(text):
        return True
    is_long = sum(end - start for start, end in spans) > LONG_MESSAGE
    is_personal = any(token.word in SPEAKER | OWN for token in statement.tokens[:6])
    return is_long and (not is_personal or bool(_PUBLISHED.search(text)))


def _outlasts_task(statement: Statement) -> bool:
    """In the middle of a task, "I restarted it" and "we are on the last step" tell only how the task stands."""
    tokens, features = statement.tokens, statement.features
    syntax = read_syntax(tokens)
    if not syntax or not features or not {"calendar date", "setting", "habit", "amount"}.isdisjoint(features):
        return True
    is_technical = any(is_a(token.word, "programming", "trouble", "platform") for token in tokens)
    if not is_technical and (margin(features) >= _PLAIN_MARGIN or not _OF_A_LIFE.isdisjoint(features)):
        return True
    said = {token.word for token in tokens[syntax.verb :]}
    if syntax.tense == "past" and features[0] != "decides":
        of_life = not {"own life", "health", "life noun"}.isdisjoint(features) and features[0] == "changes"
        return of_life or "ago" in said or (syntax.base in words("replacing_verb") and "name" in features)
    if tokens[syntax.subject].word == "we":
        return syntax.base in words("life_verb", "replacing_verb") and syntax.tense != "ongoing"
    if features[0] in ("is somewhere", "does"):
        return "name" in features
    if features[0] == "own other" and any(is_a(token.word, "handle") for token in tokens[: syntax.finite]):
        return True
    return features[0] in _LASTING or "someone lives" in features or "own particulars" in features


def _doubt_in_itself(statement: Statement) -> str:
    tokens, features = statement.tokens, statement.features
    syntax = read_syntax(tokens)
    # In "they extended the deadline to May 3", it does not matter who did.
    is_news = "news of a change" in features or ("to the speaker" in features and "something happened" in features)
    is_anyones_news = is_news and "they" in features and "loose pronoun" not in features
    is_unclear = syntax and not is_anyones_news and _needs_context(tokens, syntax)
    if _is_cut_short(tokens) or "no verb" in features or is_unclear:
        return "unclear"
    if not syntax or not features:
        return ""
    if _is_impersonal(tokens, syntax, features):
        return "impersonal"
    return "passing" if _is_task_talk(tokens, syntax, features) else ""


def _is_cut_short(tokens: Tokens) -> bool:
    last, before = tokens[-1], at(tokens, len(tokens) - 2)
    if any(token.tag == "mark" and token.word in _UNPAIRED for token in tokens):
        return True
    if tokens[0].word == "having":
        return True
    if last.tag in NOUN_OPENERS or last.word in words("unfinished"):
        return last.word not in ("each", "both", "all", "either")
    return last.tag == "auxiliary" and before.tag == "subject" and len(tokens) < 4


def _needs_context(tokens: Tokens, syntax: Syntax) -> bool:
    """As "I like number 2", "I have another price change", "I get: ..." and "they moved it" do."""
    subject, said = tokens[syntax.subject], tokens[syntax.verb + 1 :]
    is_unnamed = syntax.finite == syntax.subject + 1 and subject.word in words("counting", "vague")
    is_one_more = at(said, 0).word == "another" and not is_a(at(said, 1).word, "person", "pet", "belonging")
    if is_unnamed or is_one_more or has_phrase(said, "list_item") or at(said, 1).word == "same":
        return True
    if at(said, 0).tag == "subject" and syntax.base in words("liking_verb") and said[0].word in SPEAKER:
        return True  # two sentences that ran together
    verb = tokens[syntax.verb]
    is_unlisted = verb.tag == "word" and not verb.form and at(said, 0).form == "past"
    if said and said[-1].word in words("generic") and words("sizing").issuperset(one.word for one in said[:-1]):
        return True  # "I'm building a very big system"
    if _points_outside(said) or (subject.word in SPEAKER and (verb.tag == "name" or is_unlisted)):
        return True
    if subject.word in SPEAKER:
        return at(said, 0).word == ":" and syntax.base in words("mental_verb") | {"get"}
    return subject.tag == "subject" and subject.word != "there"


def _points_outside(said: Tokens) -> bool:
    """As in "I combined these clips", "I took photos, there" and "I never used one"."""
    content = [token.word for token in said if token.tag != "adverb"]
    if content[:1] in (["these"], ["those"]) and not is_a(at(said, 1).word, "period"):
        return True
    return content[-2:] == [",", "there"] or (content[-1:] == ["one"] and bool(at(said, len(content) - 2).form))


def _is_impersonal(tokens: Tokens, syntax: Syntax, features: tuple[str, ...]) -> bool:
    """Whether nothing ties the statement to the speaker: no "I" or "my", no person, no date, setting or change."""
    subject = tokens[syntax.subject]
    if any(token.word in FIRST_PERSON for token in tokens) or subject.word in given_names():
        return False
    if features[0] == "the artefact" and "calendar date" not in features:
        return "known subject" not in features
    if "named subject" in features and "impersonal" in features:
        # "Napoleon lost at Waterloo. Why?"
        return syntax.tense == "past" or {"someone lives", "new value"}.isdisjoint(features)
    if "short" in features:
        says_more = features[0].startswith("the ") or syntax.base != "be" or "number" in features
        is_terse = subject.word != "the" and says_more
        if is_terse or "date" in features:  # "rent's 1,290", "Bellwether runs on Django"
            return False
    return _ANCHORS.isdisjoint(features)


def _is_task_talk(tokens: Tokens, syntax: Syntax, features: tuple[str, ...]) -> bool:
    """Whether it tells of the chat at hand, as a wish or a mood does unless a date, an amount or a habit is in it."""
    main = features[0]
    if "coding agent" in features:
        is_habitual = syntax.base in words("life_verb", "liking_verb") or "habit" in features
        is_plain = not syntax.subject and "task word" not in features
        return not (main in _SELF_DESCRIPTIONS or (is_habitual and is_plain) or "setting" in features)
    is_feeling = syntax.subject > 0 and tokens[1].word == "feel"  # "I feel like I'm ..."
    is_guess = syntax.subject > 0 and has_phrase(tokens[:3], "hedge") and syntax.base in ("be", "have")
    is_guess = is_guess and tokens[syntax.subject].word in SPEAKER and _BEYOND_THE_TASK.isdisjoint(features)
    if is_feeling or is_guess or _PATH.search(tokens[syntax.subject].text):
        return True
    if (syntax.base, at(tokens, syntax.verb + 1).word) == ("get", "no"):
        return True
    if syntax.tense == "future" and any(token.word in ("probably", "maybe") for token in tokens[: syntax.verb]):
        return True
    if main == "is something":
        is_bare = all(token.tag in ("word", "adverb", "determiner") for token in tokens[syntax.verb + 1 :])
        return (
            is_bare and "health" not in features and syntax.tense == "present" and tokens[-1].word not in words("trait")
        )
    if syntax.base == "need" and tokens[syntax.subject].word in SPEAKER:
        return (_BEYOND_THE_TASK - {"life noun"} | {"name"}).isdisjoint(features)
    if main not in _TASK_TALK:
        return False
    is_for_today = any(token.word in ("today", "tonight") for token in tokens)
    return is_for_today or _BEYOND_THE_TASK.isdisjoint(features)
