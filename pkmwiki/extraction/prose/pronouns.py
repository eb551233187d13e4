"""Follow who "she" and what "it" stand for. A wrong guess makes a false claim, so doubt leaves the pronoun."""

from dataclasses import dataclass, field, replace

from pkmwiki.extraction.prose.people import Person, name_at, opens_with_name, people_in
from pkmwiki.extraction.prose.syntax import NOUN_OPENERS, OWN, Syntax, noun_phrase, read_syntax, skip_adverbs
from pkmwiki.extraction.prose.tagger import supplied
from pkmwiki.extraction.prose.tokens import CONTENT, Token, Tokens, at, borrowed, render
from pkmwiki.extraction.prose.values import is_date
from pkmwiki.extraction.prose.vocabulary import is_a, singular, words

_SEX = {"he": "male", "him": "male", "his": "male", "she": "female", "her": "female"}
_THIRD_PERSON = frozenset({*_SEX, "it", "its", "them", "their"})
# In a longer clause, too many nouns compete for the "it" that follows.
MAX_TOPIC_CLAUSE = 16


@dataclass(slots=True)
class Referents:
    people: list[Person] = field(default_factory=list)  # of the last clause that had any
    earlier: list[Person] = field(default_factory=list)  # of the one before that
    thing: Tokens = ()

    def resolve(self, tokens: list[Token]) -> list[Token]:
        """The clause with its first pronoun spelled out, where that is safe."""
        syntax = read_syntax(tokens) if self.people or self.thing else None
        if not syntax:
            return tokens
        if tokens[syntax.subject].word == "we" and syntax.base in words("mutual_verb") and len(self.people) == 1:
            alone = at(tokens, syntax.verb + 1).tag in ("preposition", "adverb", "")
            other = self.people[0].noun
            pair = [*borrowed(other), *supplied("and I")]
            return _swap(tokens, syntax.subject, pair) if other and alone and not people_in(tokens) else tokens
        index = loose_pronoun(tokens, syntax)
        word = tokens[index].word if index is not None else ""
        if index is None or word in ("them", "their"):
            return tokens
        if word in _SEX:
            noun = borrowed(self._meant(_SEX[word], {token.word for token in tokens[:index]}))
        else:
            noun = _definite(self.thing) if self.thing and _means_thing(tokens, index, syntax, self.thing) else []
        if noun and (word in ("his", "its") or (word == "her" and at(tokens, index + 1).tag in CONTENT)):
            noun.append(Token("'s", "'s", "genitive", glued=True))
        return _swap(tokens, index, noun) if noun else tokens

    def _meant(self, sex: str, taken: set[str]) -> Tokens:
        """The one person whom "he" or "she" can be. Someone further back counts only if their sex is known."""
        fitting = [one for one in self.people if one.sex in ("", sex) and at(one.noun, 0).word not in taken - OWN]
        fitting = fitting or [one for one in self.earlier if one.sex == sex]
        if len(fitting) != 1:
            return ()
        fitting[0].sex = sex
        return fitting[0].noun

    def notice(self, tokens: Tokens, mood: str) -> None:
        stated = mood == "statement"
        people = people_in(tokens) if mood != "fragment" or any(token.word in OWN for token in tokens) else []
        if people:
            known = {render(one.noun).lower(): one for one in (*self.earlier, *self.people) if one.noun}
            named = {render(one.noun).lower(): one for one in people}
            if named.keys() != {render(one.noun).lower() for one in self.people}:
                self.earlier = self.people
            self.people = [one if one.sex else known.get(name, one) for name, one in named.items()]
        if at(tokens, 0).source and at(tokens, 0).word == at(self.thing, 0).word:
            return  # still about the same thing
        rivals = (*NOUN_OPENERS, "name", "atom") if stated else ("possessive",)
        if any(token.tag in rivals for token in tokens) or (stated and at(tokens, 0).tag in CONTENT):
            self.thing = _topic(tokens, stated)


def loose_pronoun(tokens: Tokens, syntax: Syntax) -> int | None:
    """Where a pronoun stands that nothing before it in the clause explains."""
    if _THIRD_PERSON.isdisjoint([token.word for token in tokens]):
        return None
    nouns = single = people = 0
    for index, token in enumerate(tokens):
        if token.word in _THIRD_PERSON and token.tag != "name":
            if _is_empty_it(tokens, index):
                continue
            explained = people if token.word in _SEX else single if token.word == "it" else nouns
            is_object = (
                index == syntax.verb + 1 and token.word in ("him", "her") and at(tokens, index + 1).tag not in CONTENT
            )
            return None if explained and not (is_object and people == 1) else index
        naming = token.tag == "name" or (index == 0 and opens_with_name(tokens))
        people += naming or (token.tag == "word" and (is_a(token.word, "person", "pet") or token.word == "old"))
        if index > syntax.verb or token.word in ("its", "their"):
            plural = token.tag == "word" and singular(token.word) != token.word
            noun = token.tag in CONTENT and not token.form and token.word not in words("vague", "feeling")
            nouns += noun
            single += noun and not plural
        elif index < syntax.finite and any(later.word in ("its", "their") for later in tokens[index:]):
            nouns += token.tag in CONTENT
    return None


def _is_empty_it(tokens: Tokens, index: int) -> bool:
    """As in "it's my first year" and "I find it hard to ..."."""
    first, second, third = (at(tokens, index + step).word for step in range(3))
    hard = second in ("hard", "difficult", "easier", "easy") and bool(third)
    return first == "it" and (hard or (second, third) == ("is", "my"))


def _swap(tokens: list[Token], index: int, noun: list[Token]) -> list[Token]:
    pronoun, rest = tokens[index], tokens[index + 1 :]
    noun = [replace(token, start=pronoun.start, end=pronoun.end) for token in noun]
    if index and noun[0].tag in NOUN_OPENERS:
        noun[0] = replace(noun[0], text=noun[0].word)
    if rest and rest[0].glued and rest[0].tag == "auxiliary":  # "she's" becomes "Mira is"
        rest[0] = replace(rest[0], text=rest[0].word, glued=False)
    return [*tokens[:index], *noun, *rest]


def _means_thing(tokens: Tokens, index: int, syntax: Syntax, thing: Tokens) -> bool:
    """Tells a pronoun from the empty "it" of "it is hard to sleep"."""
    if index != syntax.subject:
        return (
            index == syntax.verb + 1 and syntax.base not in words("mental_verb") and syntax.base not in ("make", "do")
        )
    if index or tokens[index].word == "its":
        return not index
    rest = skip_adverbs(tokens, syntax.verb + 1)
    after = at(tokens, rest)
    if syntax.base != "be":
        return syntax.base not in words("mental_verb", "effect_verb") and syntax.tense != "ongoing"
    if is_date(tokens, rest):
        return is_a(at(thing, len(thing) - 1).word, "occasion")  # else it only tells the day
    if after.word in ("a", "an", "one"):
        end = noun_phrase(tokens, rest)
        return at(tokens, end).word != "to" and not any(token.word in words("vague") for token in tokens[rest:end])
    done = after.form in ("past", "participle") and after.word not in words("feeling")
    return after.tag in ("preposition", "number", "name") or after.word in words("trait") or after.word == "due" or done


def _definite(noun: Tokens) -> list[Token]:
    copy = borrowed(noun)
    return [*supplied("the"), *copy[1:]] if copy[0].word in ("a", "an") else copy


def _topic(tokens: Tokens, stated: bool) -> Tokens:
    """The thing that a clause is about: its subject, its object, or the one thing of the speaker's that it names."""
    syntax = read_syntax(tokens) if stated else None
    if syntax and tokens[syntax.subject].tag != "subject":
        subject = tokens[syntax.subject : min(noun_phrase(tokens, syntax.subject), syntax.finite)]
        whole = at(tokens, syntax.subject + len(subject)).tag != "preposition"
        owner = max((index for index, token in enumerate(subject) if token.tag == "genitive"), default=0)
        return subject if whole and _is_thing(subject) and not people_in(subject[owner:]) else ()
    if len(tokens) > MAX_TOPIC_CLAUSE:
        return ()
    openers = [index for index, token in enumerate(tokens) if token.tag in NOUN_OPENERS or token.tag == "atom"]
    start = openers[0] if openers else 0
    direct = syntax is not None and start == syntax.verb + 1 and syntax.base != "be"
    end = noun_phrase(tokens, start)
    known = syntax or at(tokens, start).word in OWN
    if not openers or not (direct or (len(openers) == 1 and known)):
        return ()
    if at(tokens, end).word in ("called", "named"):
        return name_at(tokens, end + 1)
    phrase = tokens[start:end]
    whole = at(tokens, end).word != "of" and all(token.tag != "genitive" for token in phrase)
    return phrase if whole and _is_thing(phrase) else ()


def _is_thing(phrase: Tokens) -> bool:
    head = at(phrase, len(phrase) - 1)
    plural = head.tag == "word" and singular(head.word) != head.word
    return head.tag in CONTENT and not plural and not is_a(head.word, "person", "vague", "period")
