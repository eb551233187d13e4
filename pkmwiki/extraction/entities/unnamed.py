"""Find the speaker's own unnamed things that deserve a page: "my thesis", but not "my code" or "my friend"."""

from pkmwiki.extraction.entities.lexicon import Lexicon
from pkmwiki.extraction.entities.noun_phrases import (
    MAX_MODIFIERS,
    NounPhrase,
    phrase_ending,
    role_of,
    telling_modifiers,
)
from pkmwiki.extraction.entities.sentence import Sentence, Span


def unnamed_things(sentence: Sentence, names: list[Span], described: set[int], lexicon: Lexicon) -> list[Span]:
    """`described` holds the ends of the nouns that only describe a name."""
    spans = []
    for index, word in enumerate(sentence.low):
        phrase = _head_phrase(sentence, index, described, lexicon) if word in ("my", "our", "the") else None
        if not phrase or phrase.end in described or any(name.start < phrase.end <= name.end for name in names):
            continue
        telling = telling_modifiers(phrase, lexicon)
        # "My Audible app" is somebody else's, unlike "my Flask app".
        maker = next((name.type for name in names if name.end == phrase.end - 1), None)
        if maker == "tool" and phrase.noun.singular == "application":
            phrase = phrase._replace(noun=phrase.noun._replace(singular="app"))
        is_bought = phrase.noun.singular == "app" and maker not in (None, "tool")
        if not is_bought and _deserves_page(sentence, phrase, telling, lexicon):
            noun, is_animate = phrase.noun.singular, phrase.noun.type in lexicon.animate
            head = lexicon.synonyms[noun] if noun in lexicon.words["short_nouns"] else noun
            role = role_of(phrase, lexicon) if is_animate or not telling else ""
            role = noun if noun in lexicon.words["young"] else role
            name = " ".join([*telling, head])
            spans.append(Span(phrase.left, phrase.end, name, phrase.noun.type, sure=True, named=False, role=role))
    return spans


def _head_phrase(sentence: Sentence, left: int, described: set[int], lexicon: Lexicon) -> NounPhrase | None:
    """The phrase that starts here, if a noun of the ontology heads it: not so in "my dog food"."""
    low, found = sentence.low, None
    for end in range(left + 2, min(left + MAX_MODIFIERS + 3, sentence.length) + 1):
        following = low[end]
        is_head = lexicon.ends_phrase(following) or following in lexicon.property_words or following.endswith("ing")
        phrase = phrase_ending(sentence, end, lexicon) if is_head or end in described else None
        if phrase and phrase.left == left:
            found = phrase
            if not lexicon.nouns.starting(low, end) or following.endswith("s"):
                break
    return found


def _deserves_page(sentence: Sentence, phrase: NounPhrase, telling: list[str], lexicon: Lexicon) -> bool:
    noun, words, following = phrase.noun, lexicon.words, sentence.low[phrase.end]
    if noun.plural or noun.singular in words["pageless"] or (noun.singular in words["vague"] and not telling):
        return False
    if phrase.has(words["liking"]) or any("/" in word or word.endswith("ed") for word in telling):
        return False
    if noun.type in lexicon.animate and not lexicon.ends_phrase(following):  # "my teacher training"
        return following.endswith("ing") and noun.singular not in words["compounding"]
    if phrase.determiner != "the":
        return True
    is_deployed = any(word.lower() in words["deployment"] for word in telling)
    is_particular = bool(telling) and all(word.islower() and word not in words["impersonal"] for word in telling)
    if is_particular and noun.singular in words["understood"]:
        return True
    is_subject = phrase.left == 0 and not phrase.has(words["impersonal"])
    return lexicon.ontology.is_a(noun.type, ("service",)) and (is_deployed or is_subject)
