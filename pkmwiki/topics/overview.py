"""Choose what to show of a topic, from the digests of its chats. Pages, the site and `context` share this."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from pkmwiki.digests.quotes import citation_key, quotes_in
from pkmwiki.model import SECTIONS, USER, ArticleSentence, Conversation, Entity, Finding, Quote
from pkmwiki.projects.identity import is_log
from pkmwiki.scopes import Scope
from pkmwiki.text import shortened

_MOST_FINDINGS = 5
_MOST_RELATED = 6
_LINE = 160
_EXCERPT_CHARACTERS, _EXCERPT_LINES = 900, 24
_LAST_MARKER = re.compile(r"\s*\n\s*\w{1,2}\.$")  # the "4." of an item that was cut off
_FENCE = re.compile(r"^( *)```.*", re.MULTILINE)
# A first line that reads alone: a sentence, and not "Here is the code:", "Step 1", "Sure!" or a heading.
_STATEMENT = re.compile(r"[^\W\d_][^\n]{15,}?[.。!](?![^\s\u3000-\u9fff])")
_MARKUP = re.compile(r"```\w*|\*\*|`|[\u2500-\u257f]+|^-{3,}$|^\s*(?:#+|[-*>])\s", re.MULTILINE)


def newest_first(chats: Iterable[Conversation]) -> list[Conversation]:
    return sorted(chats, key=lambda chat: (chat.started_at or "", chat.key), reverse=True)


def may_show(entity: Entity, chat: Conversation) -> bool:
    """A page quotes only chats that its own readers may read. A project's page also has its logs."""
    return chat.scope in (entity.scope, USER) or (is_log(chat) and Scope.parse(chat.scope).is_project)


def best_findings(names: Sequence[str], chats: Sequence[Conversation]) -> list[tuple[Conversation, Finding]]:
    """Those whose question or chat is about the topic, one from a chat at most. Confirmed ones and fixes lead."""
    from pkmwiki.language import stems

    wanted = [found for name in names if (found := set(stems(name)))]

    def names_it(text: str) -> bool:
        said = set(stems(text))
        return any(name <= said for name in wanted)

    def worth(chat: Conversation, finding: Finding) -> tuple[int, str]:
        about = _question(finding)
        proof = 2 * finding.confirmed + (finding.kind != "answer")
        # A chat may stray from its title after its first question.
        is_titled = names_it(chat.label) and (bool(proof) or finding.about in (None, *chat.digest.asked[:1]))
        is_told = names_it(finding.passage.text)
        if not (is_titled or names_it(about) or (proof and is_told)) or _opens_with(finding.passage.text, "hedge"):
            return 0, ""
        is_whole = excerpt(finding.passage.text) == finding.passage.text
        sets_a_role = _opens_with(about, "role")
        relevance = 2 * is_titled + names_it(about) + is_told
        return max(1, relevance + proof + is_whole - sets_a_role), finding.at or chat.started_at or ""

    ranked = [(worth(chat, one), chat, one) for chat in newest_first(chats)[:200] for one in chat.digest.findings]
    best: dict[str, tuple[Conversation, Finding]] = {}
    said: set[str] = set()
    for (score, _), chat, finding in sorted(ranked, key=lambda item: item[0], reverse=True):
        texts = {finding.passage.text, _question(finding)} - {""}
        if score and chat.key not in best and said.isdisjoint(texts):
            best[chat.key] = chat, finding
            said |= texts
    # A short topic's list of chats already says how each ended.
    return list(best.values())[: min(_MOST_FINDINGS, (len(chats) + 1) // 2)]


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
    return asked if (is_weak or outcome in shown) and asked and not is_the_title else outcome


def _reads_alone(passage: str) -> bool:
    is_sentence = bool(_STATEMENT.match(passage.replace("**", "", 2)[: 2 * _LINE]))
    return is_sentence and not (_opens_with(passage[:40], "announces") or _opens_with(passage, "hedge"))


def _opens_with(text: str, cue: str) -> bool:
    """Whether a text's start has one of the digests' phrases. A digest does not record its language."""
    from pkmwiki.language import ANY_LANGUAGE, phrases

    return bool(phrases(f"digests.{cue}", language=ANY_LANGUAGE).search(text[:_LINE]))


def _fit(finding: Finding, chat: Conversation, names: Sequence[str]) -> tuple[bool, ...]:
    """How well a finding stands for its chat under a topic. A page has many lines, so this does not stem."""

    def names_it(text: str) -> bool:
        return any(re.search(rf"(?<![a-z]){re.escape(name.casefold())}", text.casefold()) for name in names)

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
