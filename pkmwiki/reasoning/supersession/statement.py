"""A claim as it was said at one moment, and the keys under which it meets the claims that it can change."""

from typing import NamedTuple

from pkmwiki.language import groups, parse, table
from pkmwiki.model import Claim
from pkmwiki.ontology import Ontology
from pkmwiki.reasoning.supersession.meaning import Meaning, read_meaning
from pkmwiki.reasoning.supersession.moments import LEDGER, Moment
from pkmwiki.reasoning.supersession.properties import SPEAKER, Property
from pkmwiki.reasoning.supersession.vocabulary import Terms, term

NOT_ACTUAL = frozenset({"unsure", "future", "formerly", "temporary"})
CORRECTING = frozenset({"correction", "actually"})
_SIGNS = CORRECTING | {"change", "now"}
_TYPES = {"lives_in": {"place"}, "works_at": {"company", "organization", "startup"}}


class Keys(NamedTuple):
    """Two claims bear on each other only if one seeks a key that the other has."""

    has: frozenset[str]
    seeks: frozenset[str]


class Statement(NamedTuple):
    claim: Claim
    moment: Moment
    meaning: Meaning
    marks: Terms  # those of its words, and the cues of its message
    properties: tuple[Property, ...]

    @property
    def has_sign(self) -> bool:
        """Whether it says that something has changed: "now", "switched", "oops"."""
        return not _SIGNS.isdisjoint(self.marks)

    @property
    def adds(self) -> bool:
        """Whether it comes on top of what was said before."""
        return "addition" in self.marks and "change" not in self.meaning.marks

    @property
    def is_past(self) -> bool:
        """Whether it tells what happened, which stays true whatever happens next."""
        marks = self.meaning.marks
        is_event = self.claim.kind == "event" and marks.isdisjoint(("change", "now", "lasting"))
        return is_event or "formerly" in marks or ("occasion" in marks and bool(self.meaning.values))


def is_hedged(old: Statement, new: Statement) -> bool:
    """ "I will pay $900" may not come true, where "the wedding will be on May 3 instead" is settled."""
    is_settled = "future" in old.marks or (new.has_sign and new.meaning.subject and not new.meaning.person)
    return bool(new.marks & NOT_ACTUAL - ({"future"} if is_settled else set()))


Keyed = tuple[Statement, Keys]


def make_statement(claim: Claim, moment: Moment, ontology: Ontology) -> Statement:
    subject = claim.subject.removeprefix("entity/")
    meaning = read_meaning(claim.text, claim.mentions, claim.speaker, subject)
    found = {(one.holder, one.name): one for one in sorted(meaning.properties, key=lambda one: not one.needs_sign)}
    for cue in moment.cues:
        if cue.startswith("new ") and (renewed := _renewed(meaning, cue.removeprefix("new "), found)):
            found[SPEAKER, renewed.name] = renewed
    if claim.object and not meaning.denied and _is_single(claim.predicate, ontology):
        holder = SPEAKER if meaning.person == SPEAKER and claim.speaker else subject
        if (holder, claim.predicate) not in found or found[holder, claim.predicate].needs_sign:
            found[holder, claim.predicate] = Property(holder, claim.predicate, _value_of(claim))
    return Statement(claim, moment, meaning, meaning.marks.union(moment.cues), tuple(found.values()))


def _is_single(predicate: str, ontology: Ontology) -> bool:
    found = ontology.properties.get(predicate) or ontology.properties.get(predicate.partition("_")[0] + "_*")
    return bool(found and found.single)


def _value_of(claim: Claim) -> Terms:
    is_entity = claim.object.startswith("entity/")
    if not is_entity and claim.predicate in ("salary", "rent", "budget") and (values := parse(claim.object).values):
        return frozenset({values[0].norm})  # "52k" is "52,000 a year"
    text = claim.object.removeprefix("entity/").partition("--")[0].replace("-", " ") if is_entity else claim.object
    return frozenset(term(word) for word in text.casefold().replace(",", "").split())


def _renewed(meaning: Meaning, thing: str, found: dict[tuple[str, str], Property]) -> Property | None:
    """In "Switched banks. I'm with Pellin", the name is the bank's."""
    name = table("changes.renewed").get(thing, thing if thing == "manager" else term(thing))
    if hinted := found.get((SPEAKER, name)):
        return hinted._replace(needs_sign=False)
    if meaning.person not in (SPEAKER, "") or meaning.denied or meaning.endings or not meaning.names:
        return None
    is_bare = meaning.terms - {name} <= meaning.names.keys()
    is_typed = set(meaning.names.values()) <= _TYPES.get(name, set(meaning.names.values()) - {"tool", "service"})
    return Property(SPEAKER, name, frozenset(meaning.names)) if is_bare and is_typed else None


def keys(statement: Statement) -> Keys:
    """A plain claim seeks only its own property and wording. One that speaks of a change seeks its words too."""
    meaning, moment = statement.meaning, statement.moment
    kinds = [*meaning.values, *(["name"] if meaning.names else [])]
    own = [f"property {one.holder} {one.name}" for one in statement.properties]
    if meaning.values and not statement.is_past:
        own.append(f"wording {' '.join(sorted(meaning.terms))}")
    has = [*own, *(f"word {word}" for word in (*meaning.terms, *map(term, meaning.kinds)))]
    seeks = [*own, *(f"word {ending.head}" for ending in meaning.endings)]
    has += (f"{kind} {word}" for kind in kinds for word in meaning.terms)
    has += (f"{kind} " for kind in meaning.values if kind in groups("changes.units"))
    has += (f"stage {name}" for name in meaning.stages)
    seeks += (f"stage {name}" for name in meaning.outgrown)
    if meaning.denied:
        # A denial must be met in every word, so one of them is enough to find the claim by.
        seeks.append(f"word {max(meaning.denied, key=lambda word: (len(word), word))}")
    if statement.has_sign:
        seeks += (f"{kind} {word}" for kind in kinds for word in meaning.main or [""])
        seeks += (f"word {term(kind)}" for kind in meaning.kinds)
        seeks += [f"word {meaning.chosen[-1]}"] if len(meaning.chosen) > 1 else []
    voice = _voice(statement.claim)
    has, seeks = [voice + key for key in has], [voice + key for key in seeks]
    if meaning.values and moment.chat != LEDGER:
        has.append(f"{voice}chat {moment.chat}")  # by this a correction finds the values that were just given
        seeks += has[-1:] if statement.marks & CORRECTING else []
    return Keys(frozenset(has), frozenset(seeks))


def _voice(claim: Claim) -> str:
    return f"{claim.scope}|{claim.speaker.casefold()}|"
