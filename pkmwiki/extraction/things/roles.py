"""Read the nouns around names ("my sister Mira"), and find the speaker's own unnamed things ("my thesis")."""

from typing import NamedTuple

from pkmwiki.extraction.things.lexicon import Lexicon, Noun
from pkmwiki.extraction.things.sentence import Sentence, Span

_MAX_MODIFIERS = 3
_COPULAS = (
    ("'s", "name", "is"),
    ("name", "is"),
    ("names", "are"),
    ("is", "now"),
    ("is", "a"),
    ("is", "an"),
    ("is",),
    ("are",),
)


class NounPhrase(NamedTuple):
    """A noun of the ontology with what stands before it: "my older sister"."""

    noun: Noun
    left: int  # at the determiner, if there is one
    start: int  # at the noun
    end: int
    determiner: str
    modifiers: tuple[str, ...]  # as typed


def phrase_ending(sentence: Sentence, end: int, lexicon: Lexicon) -> NounPhrase | None:
    low = sentence.low
    if end <= 0 or not (found := lexicon.nouns.ending(low, end)):
        return None
    noun, start = found
    left = start
    while left > max(start - _MAX_MODIFIERS, 0) and _is_modifier(low[left - 1], lexicon):
        left -= 1
    determiner = low[left - 1]
    if determiner in lexicon.words["possessives"] or determiner in lexicon.words["articles"] or determiner == "'s":
        return NounPhrase(noun, left - 1, start, end, determiner, tuple(sentence.words[left:start]))
    return NounPhrase(noun, start, start, end, "", ())


def _is_modifier(low: str, lexicon: Lexicon) -> bool:
    if low in ("other", "last", "next", "very", "only", "two", "three", "live"):
        return True
    return low[:1].isalnum() and low not in lexicon.grammar and low not in lexicon.verbs - {"work"}


def _phrase_starting(sentence: Sentence, left: int, lexicon: Lexicon) -> NounPhrase | None:
    """The longest noun phrase whose determiner stands here."""
    for end in range(min(left + _MAX_MODIFIERS + 3, sentence.length), left + 1, -1):
        phrase = phrase_ending(sentence, end, lexicon)
        if phrase and phrase.left == left and sentence.low[end] != "'s" and lexicon.ends_phrase(sentence.low[end]):
            return phrase
    return None


def read_roles(sentence: Sentence, spans: list[Span], lexicon: Lexicon) -> set[int]:
    """Type each name that a noun describes. Returns the ends of those nouns, which are no things of their own."""
    used: set[int] = set()
    previous: tuple[Span, NounPhrase] | None = None
    for span in spans:
        phrase = _described_before(sentence, span, lexicon) or _described_after(sentence, span, lexicon)
        if not phrase and previous and previous[1].noun.plural:  # "my kids Anneke and Joss"
            between = sentence.low[previous[0].end : span.start]
            phrase = previous[1] if between in (["and"], [","], [",", "and"]) else None
            if phrase:
                _assign(sentence, span, phrase, lexicon)
        if phrase:
            used.add(phrase.end)
        previous = (span, phrase) if phrase else None
    return used


def _described_before(sentence: Sentence, span: Span, lexicon: Lexicon) -> NounPhrase | None:
    low, end = sentence.low, span.start
    is_introduced = low[end - 1] in lexicon.words["naming"]
    end -= is_introduced
    copula = next((words for words in _COPULAS if tuple(low[max(end - len(words), 0) : end]) == words), ())
    has_comma = not copula and low[end - 1] in (",", "(", ":")
    phrase = phrase_ending(sentence, end - len(copula) - has_comma, lexicon)
    if not phrase:
        return None
    is_animate, is_own = phrase.noun.type in lexicon.animate, _is_own(sentence, phrase, lexicon)
    is_introduced = is_introduced or "name" in copula
    if low[end] == "called" and phrase.noun.type == "person" and not copula and phrase.determiner not in ("a", "an"):
        return None  # "my sister called Tom"
    if not is_introduced:
        closes = low[span.right] in (",", ")", ".", "", "and", "who", "(") or span.quoted
        if (has_comma and not closes) or (copula and (not is_own or low[span.end] == "'s")):
            return None
        if copula and not lexicon.ends_phrase(low[span.right]):  # "my sister is a Python developer"
            return None
        if not is_animate and not _may_be_named(span, phrase, is_own, lexicon):
            return None
        if is_animate and (copula[-1:] in (("a",), ("an",)) or not _may_be_animate(sentence, span, phrase, lexicon)):
            return None
    _assign(sentence, span, phrase, lexicon)
    if not copula and phrase.determiner != "'s":
        span.left = phrase.left
        span.right += has_comma and low[span.right] in (",", ")")
    return phrase


def _may_be_named(span: Span, phrase: NounPhrase, is_own: bool, lexicon: Lexicon) -> bool:
    """Whether a name after a noun is that thing's, and not the start of something else."""
    if span.sure:
        is_tool = lexicon.ontology.is_a(span.type, ("tool",))
        return (
            is_own
            and (
                lexicon.ontology.may_be(phrase.noun.type, (span.type,))
                or not is_tool
                or lexicon.ontology.is_a(phrase.noun.type, ("tool",))
            )
            and not (span.type == "place" and lexicon.ontology.are_disjoint("place", phrase.noun.type))
        )
    words = span.name.lower().split()
    if span.name.isupper() and len(span.name) < 5 and not is_own:
        return False
    is_plain = all(map(lexicon.is_common, words)) and not span.quoted
    return (
        (is_own or not is_plain)
        and not (words[0] in lexicon.plain_given and not is_own and not span.quoted)
        and bool(phrase.determiner or span.quoted)
    )


def _may_be_animate(sentence: Sentence, span: Span, phrase: NounPhrase, lexicon: Lexicon) -> bool:
    first = sentence.low[span.start]
    if first in lexicon.given or span.type == "person":
        return True
    if (
        span.quoted
        or span.name.isupper()
        or (sentence.low[span.end - 1] in lexicon.name_ends
        and span.end > span.start + 1)
    ):
        return False
    is_own = phrase.determiner in lexicon.words["possessives"] and phrase.end == span.start
    if span.sure or lexicon.is_common(first):
        return (is_own or phrase.noun.type != "person") and phrase.noun.singular not in lexicon.words["compounding"]
    return True


def _described_after(sentence: Sentence, span: Span, lexicon: Lexicon) -> NounPhrase | None:
    """ "Mira, my sister", "Michael, 28, a junior editor", "Tidewren is my side project"."""
    low, at = sentence.low, span.right
    if low[at] == "," and low[at + 1].isdigit() and low[at + 2] == ",":
        at += 2
    if low[at] not in (",", "(", "is") or (span.sure and span.type != "person" and low[at] != "is"):
        return None
    phrase = _phrase_starting(sentence, at + 1 + (low[at + 1] == "now"), lexicon)
    if not phrase or (low[at] != "is" and low[phrase.end] in ("is", "has", "was", "and", "will")):
        return None
    is_given = low[span.start] in lexicon.given
    if not _is_own(sentence, phrase, lexicon) and (span.sure or (is_given and phrase.noun.type not in lexicon.animate)):
        return None
    _assign(sentence, span, phrase, lexicon)
    if low[at] != "is":
        span.right = phrase.end + (low[phrase.end] in (",", ")"))
    return phrase


def _is_own(sentence: Sentence, phrase: NounPhrase, lexicon: Lexicon) -> bool:
    if phrase.determiner in lexicon.words["possessives"]:
        return True
    before = sentence.low[max(phrase.left - 3, 0) : phrase.left]  # "I have a dog", "we have two kids"
    return (
        phrase.determiner != "the"
        and before[:1] != ["not"]
        and bool({"i", "we"} & set(before))
        and bool({"have", "got", "adopted", "own"} & set(before))
    )


def _assign(sentence: Sentence, span: Span, phrase: NounPhrase, lexicon: Lexicon) -> None:
    ontology, kind = lexicon.ontology, phrase.noun.type
    if not (
        span.sure
        and kind not in lexicon.animate
        and (ontology.is_a(span.type, (kind,)) or ontology.is_a(span.type, ("tool",)))
    ):
        if span.sure and kind in lexicon.animate:
            span.name, span.aliases = sentence.typed(span.start, span.end), ()
        span.type = kind
    span.sure = True
    if not _is_own(sentence, phrase, lexicon):
        # Someone else's "app called Tidewren" is a tool to the speaker, unless they are making it.
        return
    modifiers = [word.lower() for word in phrase.modifiers]
    if {"favorite", "favourite"} & set(modifiers):
        return
    span.role = _role(phrase, lexicon)
    if order := [word for word in modifiers if word in lexicon.words["ordering"] and word != "other"]:
        span.aliases += (f"my {order[-1]} {phrase.noun.singular}",)


def _role(phrase: NounPhrase, lexicon: Lexicon) -> str:
    noun, modifiers = phrase.noun.singular, [word.lower() for word in phrase.modifiers]
    role = lexicon.synonyms.get(noun, noun)
    if noun == "partner" and (kinds := _telling(phrase, lexicon)):  # a business partner is no spouse
        return f"{kinds[-1].lower()} partner"
    is_former = not lexicon.words["former"].isdisjoint(modifiers) and role not in ("friend", "dog", "cat")
    return f"former {role}" if is_former and not any(word.isdigit() for word in modifiers) else role


def _telling(phrase: NounPhrase, lexicon: Lexicon) -> list[str]:
    """The modifiers that tell this thing from the speaker's others of its kind."""
    if phrase.noun.type in lexicon.animate and phrase.noun.singular != "partner":
        wanted = lexicon.words["ordering"] | (lexicon.words["former"] if phrase.noun.type == "person" else frozenset())
        is_aged = any(word[0].isdigit() for word in phrase.modifiers)
        return [word for word in phrase.modifiers if word.lower() in wanted and not is_aged]
    return [
        word
        for word in phrase.modifiers
        if word.lower() not in lexicon.words["idle_modifiers"] and not word[0].isdigit()
    ]


def own_things(sentence: Sentence, names: list[Span], used: set[int], lexicon: Lexicon) -> list[Span]:
    """The speaker's unnamed things that deserve a page."""
    low, found = sentence.low, {}
    for index in range(1, sentence.length):
        if low[index - 1] in ("my", "our", "the"):
            for end in range(index + 1, min(index + _MAX_MODIFIERS + 2, sentence.length) + 1):
                is_head = (
                    lexicon.ends_phrase(low[end]) or low[end] in lexicon.property_words or low[end].endswith("ing")
                )
                phrase = phrase_ending(sentence, end, lexicon) if is_head or end in used else None
                if phrase and phrase.left == index - 1:
                    found[index] = phrase
                    if not lexicon.nouns.starting(low, end) or low[end].endswith("s"):
                        break
    spans = []
    for phrase in found.values():
        is_in_name = any(name.start < phrase.end <= name.end for name in names)
        if phrase.end not in used and not is_in_name and (span := _own_thing(sentence, phrase, lexicon)):
            spans.append(span)
    return spans


def _own_thing(sentence: Sentence, phrase: NounPhrase, lexicon: Lexicon) -> Span | None:
    noun, words, low = phrase.noun, lexicon.words, sentence.low
    telling = [
        lexicon.synonyms.get(word, word) if word in ("prod", "db") else word for word in _telling(phrase, lexicon)
    ]
    if noun.plural or noun.singular in words["pageless"] or (noun.singular in words["vague"] and not telling):
        return None
    if any(
        word.lower() in ("favorite", "favourite") or (word.endswith("ly") and word != "family")
        for word in phrase.modifiers
    ):
        return None
    is_animate = noun.type in lexicon.animate
    if is_animate and (
        low[phrase.end] in lexicon.property_words
        or (noun.singular in words["compounding"] and low[phrase.end].endswith("ing"))
    ):
        return None
    if phrase.determiner == "the":
        is_service = lexicon.ontology.is_a(noun.type, ("service",))
        is_deployed = any(word.lower() in words["deployment"] for word in telling)
        if not is_service or not (is_deployed or phrase.left == 0):
            return None
    head = noun.singular if is_animate else lexicon.synonyms.get(noun.singular, noun.singular)
    role = _role(phrase, lexicon) if is_animate or not telling else ""
    span = Span(phrase.left, phrase.end, " ".join([*telling, head]), noun.type, sure=True, named=False, role=role)
    return span
