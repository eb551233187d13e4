"""Choose what to show of a topic, from the digests of its chats. Pages, the site and `context` share this."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from pkmwiki.digests.quotes import citation_key, quotes_in
from pkmwiki.model import SECTIONS, USER, ArticleSentence, Conversation, Entity, Finding, Quote
from pkmwiki.projects.identity import is_log
from pkmwiki.scopes import Scope
from pkmwiki.text import cut_to, shortened, width

_MOST_FINDINGS = 5
_MOST_RELATED = 6
_LINE = 160
_DEFINITION = 0.5  # the worth of "X is a…": it may end a page's findings, but never leads them
_ONLY_TOLD = 0.75  # the worth of an answer that opens with the topic, though nobody asked about it by name
_SHARED = 0.6  # taken off a finding's worth for each other topic that its chat is under
_EXCERPT_CHARACTERS, _EXCERPT_LINES = 900, 24
_LAST_MARKER = re.compile(r"\s*\n\s*\w{1,2}\.$")  # the "4." of an item that was cut off
_FENCE = re.compile(r"^( *)```.*", re.MULTILINE)
# A first line that reads alone: a sentence, and not "Here is the code:", "Step 1", "Sure!" or a heading.
_STATEMENT = re.compile(r"[^\W\d_][^\n]{15,}?[.。!](?![^\s\u3000-\u9fff])")
_SENTENCE_BREAK = re.compile(r"\n[\W\d]*?(?=\*\*|[^\W\d])|(?<=[^\W\d][.!?]) +(?=[A-Z])|[。！？](?!\n)")
_MARKUP = re.compile(r"```\w*|\*\*|`|[\u2500-\u257f]+|^-{3,}$|^\s*(?:#+|[-*>])\s", re.MULTILINE)


def newest_first(chats: Iterable[Conversation]) -> list[Conversation]:
    return sorted(chats, key=lambda chat: (chat.started_at or "", chat.key), reverse=True)


def may_show(entity: Entity, chat: Conversation) -> bool:
    """A page quotes only chats that its own readers may read. A project's page also has its logs."""
    return chat.scope in (entity.scope, USER) or (is_log(chat) and Scope.parse(chat.scope).is_project)


def best_findings(names: Sequence[str], chats: Sequence[Conversation]) -> list[tuple[Conversation, Finding]]:
    """Those whose question or chat is about the topic, one from a chat at most. Confirmed ones and fixes lead.

    A chat that is under many topics counts for less, so that their pages do not all open with the same finding.
    """
    from pkmwiki.language import stems

    wanted = [found for name in names if (found := set(stems(name)))]

    def names_it(text: str) -> bool:
        said = set(stems(text))
        return any(name <= said for name in wanted)

    def worth(chat: Conversation, finding: Finding) -> tuple[float, str]:
        about, text = _question(finding), finding.passage.text
        proof = 3 * finding.confirmed + 1.5 * (finding.kind != "answer")
        # A chat may stray from its title after its first question.
        is_titled = names_it(chat.label) and (bool(proof) or finding.about in (None, *chat.digest.asked[:1]))
        is_told, is_asked = names_it(text), names_it(about)
        when = finding.at or chat.started_at or ""
        if not (is_titled or is_asked or is_told) or _is_no_answer(text):
            return 0, ""
        if not (is_titled or is_asked or proof):
            return _ONLY_TOLD * (_mention(text[: _LINE // 2], names) >= 0), when
        if _asks_what_it_is(about, wanted):
            return _DEFINITION, when
        relevance = 2 * is_titled + is_asked + is_told - _SHARED * min(4, len(chat.topics[1:]))
        is_generic = _opens_with(about, "role") or _opens_with(about, "definition")
        return max(1, relevance + proof + (excerpt(text) == text) - 2 * is_generic), when

    ranked = [(worth(chat, one), chat, one) for chat in newest_first(chats)[:200] for one in chat.digest.findings]
    best: dict[str, tuple[Conversation, Finding]] = {}
    said: set[str] = set()
    for (score, _), chat, finding in sorted(ranked, key=lambda item: item[0], reverse=True):
        texts = {finding.passage.text, _question(finding)} - {""}
        if (score > _DEFINITION or (score and best)) and chat.key not in best and said.isdisjoint(texts):
            best[chat.key] = chat, finding
            said |= texts
    # A short topic's list of chats already says how each ended.
    return list(best.values())[: min(_MOST_FINDINGS, (len(chats) + 1) // 2)]


def _is_no_answer(passage: str) -> bool:
    """It says that there is no telling, or it is what was offered in place of an answer."""
    return _opens_with(passage, "hedge") or _opens_with(cut_to(passage, 14), "consolation")


def _asks_what_it_is(question: str, names: Sequence[set[str]]) -> bool:
    from pkmwiki.language import parse

    if not _opens_with(question, "definition"):
        return False
    said = set(parse(question).content_stems)
    return any(name & said and sum(term.isascii() or len(term) > 1 for term in said - name) <= 3 for name in names)


def _question(finding: Finding) -> str:
    """As a page shows it, so without a name that stands far into something pasted."""
    return one_line(finding.about.text) if finding.about else ""


def article(
    entity: Entity, chats: Iterable[Conversation]
) -> dict[str, list[tuple[ArticleSentence, list[tuple[Conversation, Quote]]]]]:
    """By section, a model's sentences with the quotes that they cite. One whose quotes these chats lack is left out."""
    if not entity.article:
        return {}
    quotes = {citation_key(chat.key, quote): (chat, quote) for chat in chats for quote in quotes_in(chat.digest)}
    standing = [(one, [quotes[key] for key in one.quotes]) for one in entity.article if quotes.keys() >= {*one.quotes}]
    return {name: held for name in SECTIONS if (held := [pair for pair in standing if pair[0].section == name])}


def related_topics(entity_id: str, chats: Sequence[Conversation]) -> list[str]:
    """The topics that share most chats with this one."""
    shared = Counter(key for chat in chats for key in chat.topics if key != entity_id)
    ranked = sorted(shared, key=lambda key: (-shared[key], key))
    return [key for key in ranked if shared[key] > 1][:_MOST_RELATED]


def digest_line(chat: Conversation, shown: Collection[Quote] = (), names: Sequence[str] = ()) -> Quote | None:
    """What came of a chat. What it asked says more if that is shown already, or does not read alone."""
    digest = chat.digest
    outcome = next((quote for quote in digest.ended if quote.role != "user"), digest.outcome)  # not "that worked"
    asked = next(iter(digest.asked), None)
    if is_log(chat):
        is_weak = not outcome or outcome.text.partition("\n")[0].rstrip("* ").endswith((":", "："))
    else:
        # A chat may stray, so its last reply can be about anything. Its title is about its first question.
        finding = max(digest.findings, key=lambda one: _fit(one, chat, names), default=None)
        is_weak = True  # a chat with no finding ended in a refusal or a question
        if finding and any(_fit(finding, chat, names)):
            outcome, asked = finding.passage, finding.about or asked
            is_weak = not _reads_alone(outcome.text)
    is_the_title = chat.label == digest.title and asked in digest.asked[:1]
    line = asked if (is_weak or outcome in shown) and asked and not is_the_title else outcome
    if is_log(chat) or not line or not names or _mention(chat.label, names) >= 0:
        return line
    # The title does not say why the chat is under this topic, so the line should.
    quotes = (line, *digest.asked, *(one.passage for one in digest.findings))
    return next(filter(None, (_from_mention(quote, names) for quote in quotes)), line)


def _mention(text: str, names: Sequence[str]) -> int:
    """Where a text first has one of the names, or -1. A page has many lines, so this does not stem."""
    found = re.search(rf"(?<![a-z])(?:{'|'.join(map(re.escape, names))})", text, re.IGNORECASE) if names else None
    return found.start() if found else -1


def _from_mention(quote: Quote, names: Sequence[str]) -> Quote | None:
    """A quote from the sentence on that has one of the names, unless that is code or too long for a line."""
    at = _mention(quote.text, names)
    if at < 0 or quote.text.count("```", 0, at) % 2:
        return None
    if width(quote.text[:at]) < _LINE * 0.8 and not _opens_with(quote.text[:at], "role"):
        return quote
    start = max((found.end() for found in _SENTENCE_BREAK.finditer(quote.text, 0, at + 1)), default=0)
    rest = quote._replace(text=quote.text[start:], offset=quote.offset + start)
    return rest if start <= at and width(quote.text[start:at]) < _LINE * 0.8 else None


def _reads_alone(passage: str) -> bool:
    is_sentence = bool(_STATEMENT.match(passage.replace("**", "", 2)[: 2 * _LINE]))
    return is_sentence and not (_opens_with(passage[:40], "announces") or _opens_with(passage, "hedge"))


def _opens_with(text: str, cue: str) -> bool:
    """Whether a text's start has one of the digests' phrases. A digest does not record its language."""
    from pkmwiki.language import ANY_LANGUAGE, phrases

    return bool(phrases(f"digests.{cue}", language=ANY_LANGUAGE).search(text[:_LINE]))


def _fit(finding: Finding, chat: Conversation, names: Sequence[str]) -> tuple[bool, ...]:
    """How well a finding stands for its chat under a topic."""

    def names_it(text: str) -> bool:
        return _mention(text, names) >= 0

    is_opening = finding.about in chat.digest.asked[:1]
    is_asked = names_it(finding.about.text if finding.about else "") or (is_opening and names_it(chat.label))
    is_told = names_it(finding.passage.text)
    return is_asked or (is_opening and is_told), is_told, finding.confirmed, is_opening


def excerpt(passage: str) -> str:
    """The first lines of a long passage, with any code block closed."""
    head = "\n".join(passage.split("\n")[:_EXCERPT_LINES])[:_EXCERPT_CHARACTERS]
    if head == passage:
        return passage
    head = max(head.rpartition("\n")[0], head[: head.rfind(". ") + 1], head[: len(head) // 2], key=len).rstrip()
    head = _LAST_MARKER.sub("", head)
    indents = _FENCE.findall(head)
    return f"{head}\n{indents[-1]}…\n{indents[-1]}```" if len(indents) % 2 else f"{head}\n…"


def one_line(text: str, limit: int = _LINE) -> str:
    """The start of a passage, without its Markdown."""
    return shortened(_MARKUP.sub("", text[: limit * 4]), limit)
