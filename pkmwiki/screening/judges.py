"""Decide whether a value in a secret's place is one, rather than code, a placeholder or an ordinary word.

A judge is given the match and the value's span, and answers with the end of the secret, or None.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from pkmwiki.screening.generated import is_generated
from pkmwiki.screening.patterns import shape, words

_ADDITION = re.compile(r"[\d!@#$%^&+=]")


class Candidate(NamedTuple):
    text: str
    lead_start: int  # where the words that announce it begin
    start: int
    end: int

    @property
    def value(self) -> str:
        return self.text[self.start : self.end]

    @property
    def lead(self) -> str:
        return self.text[self.lead_start : self.start]

    @property
    def is_quoted(self) -> bool:
        return self.text[self.start - 1 : self.start] in tuple("\"'“‘`") or self.lead.endswith("**")

    def is_preceded_by(self, name: str) -> bool:
        return bool(shape(name).search(self.text, max(0, self.lead_start - 40), self.lead_start))

    def without_closers(self) -> "Candidate":
        """An unquoted value in code runs on into the brackets and commas around it."""
        return self if self.is_quoted else self._replace(end=self.start + len(self.value.rstrip(",.)}]:")))


def _is(name: str, value: str) -> bool:
    return bool(shape(name).fullmatch(value[:300]))


def _is_stand_in(value: str) -> bool:
    return not value.strip() or "[masked" in value or _is("PLACEHOLDER", value)


def _is_ordinary(word: str) -> bool:
    return word.lower() in words("ordinary") or _is("DESCRIPTION", word)


def is_strong(value: str) -> bool:
    """Has what people add to a word to make a password of it."""
    if len(value) < 6 or " " in value or not _ADDITION.search(value.rstrip("!")) or not any(map(str.isalpha, value)):
        return False
    return not (_is_stand_in(value) or _is("TECHNICAL", value) or _is("CODE", value))


def _is_unmistakable(value: str) -> bool:
    """Reads as a password even with little to announce it, which `user2`, `Windows11` and `ada@host` do not."""
    return value.isascii() and _is("CHOSEN", value) and is_strong(value) and not _is("NOT_CHOSEN", value)


def _is_random(value: str, shortest: int) -> bool:
    if len(value) < shortest or " " in value or _is("CODE", value) or _is("NAME", value) or _is_stand_in(value):
        return False
    return any(map(str.isalpha, value)) and value.isascii() and not re.search(r"[(){}<>\[\]]", value[:8])


def _is_variable(value: str) -> bool:
    return bool(re.fullmatch(r"(?i)[a-z_]*(?:pass|pw|hash)[a-z_]*\d?", value))


def _is_phrase(value: str) -> bool:
    return words("grammar").isdisjoint(re.findall(r"\w+", value.lower()))


def _token(found: Candidate) -> int | None:
    return None if _is_stand_in(found.value) else found.end


def _given(found: Candidate) -> int | None:
    """The syntax leaves no doubt that a password stands here."""
    in_prose = not found.is_quoted and found.lead.endswith(" ") and found.value.lower().strip(".,") in words("grammar")
    return None if in_prose or _is_stand_in(found.value) or found.value in ("flag", "option") else found.end


def _random(found: Candidate) -> int | None:
    found = found.without_closers()
    return found.end if _is_random(found.value, 10) else None


def _assigned_password(found: Candidate) -> int | None:
    whole, found = found, found.without_closers()
    value, lead = found.value, found.lead
    if value.lower() in words("ordinary") or any(map(_is_stand_in, {whole.value, value})):
        return None
    if found.is_quoted:
        is_label = " " in value and (not _is_phrase(value) or value[0].isupper() or value != value.strip())
        is_code = value.startswith(("/", "./", "^")) or (value.endswith("()") and not is_strong(value[:-2]))
        return None if is_label or is_code or _is_variable(value) else found.end
    if _is("CODE", value) and not (is_strong(re.sub(r"[(\[<.]", "", value)) and re.search(r"\d.*\W|[!@#%^]", value)):
        return None
    if lead.endswith("=") and lead.isupper():  # a variable of the environment
        return None if value.isupper() and "_" in value and not is_strong(value) else found.end
    if _is_variable(value):
        return None
    if is_strong(value):
        return found.end
    if re.match(r"(?i)(?:pass|pw)\b", lead):  # too often a count of tests, or another abbreviation
        return None
    is_setting = whole == found and (
        lead.endswith("=") or (":" in lead and shape("LINE_END").match(found.text, found.end))
    )
    is_word = bool(re.fullmatch(r"[a-z]{4,}|[A-Za-z]+(?:-[A-Za-z]+)+", value)) and not _is_ordinary(value)
    return found.end if (is_setting and is_word) or (value.isdigit() and len(value) >= 4) else None


def _assigned_secret(found: Candidate) -> int | None:
    in_environment = found.lead.isupper() and found.lead.endswith("=")
    chosen = found.is_quoted or in_environment or is_strong(found.value)
    return _random(found) or (_assigned_password(found) if chosen and len(found.value) >= 8 else None)


def _strong(found: Candidate) -> int | None:
    return found.end if is_strong(found.value) else None


def _strong_in_code(found: Candidate) -> int | None:
    found = found.without_closers()
    return None if _is_variable(found.value) else _strong(found)


def _unmistakable(found: Candidate) -> int | None:
    return found.end if _is_unmistakable(found.value) else None


def _literal(found: Candidate) -> int | None:
    """A string in a password's place in code. It may be plain words, but not a name or a message."""
    value = found.value
    if _is("APP_PASSWORD", value) or _strong_in_code(found):
        return found.end
    is_words = bool(re.fullmatch(r"[a-z]{6,}|[a-z]+(?:[ -][a-z]+)+", value)) and _is_phrase(value)
    is_name = _is_stand_in(value) or _is_variable(value) or _is_ordinary(value)
    return found.end if found.is_quoted and is_words and not is_name else None


def _fallback(found: Candidate) -> int | None:
    return _literal(found) or (_token(found) if is_generated(found.value) else None)


def _wireless(found: Candidate) -> int | None:
    is_word = found.value.isalpha() and "p" in found.lead.lower()[-10:] and not _is_ordinary(found.value)
    return _token(found) if is_word or found.value.isdigit() or is_strong(found.value) else None


def _recovery_code(found: Candidate) -> int | None:
    """One code of a list may have no digit, but then others do."""
    is_listed = bool(re.search(r"\d\w|[a-z]\d", found.text[found.lead_start : found.end + 24]))
    has_digit = any(map(str.isdigit, found.value))
    is_code = has_digit or (is_listed and not any(map(_is_ordinary, found.value.split("-"))))
    return _token(found) if is_code and not _is("TECHNICAL", found.value) else None


def _long_key(found: Candidate) -> int | None:
    """Little ties the value to the word, so it must look generated, and a mere "key" is not enough."""
    if found.lead.lower().startswith("key") and not found.is_preceded_by("SECRET_KEY"):
        return None
    return found.end if _is("GENERATED", found.value) and _is_random(found.value, 20) else None


def _spoken_password(found: Candidate) -> int | None:
    value, lead = found.value, found.lead.lower()
    if _is_stand_in(value) or _is("TECHNICAL", value):
        return None
    is_stated = bool(re.search(r"\b(?:is|was|be)\b|['’]s ", lead))
    is_stated = is_stated or (lead.rstrip("\"'` ").endswith(" to") and found.is_preceded_by("SETTING"))
    is_owned = found.is_preceded_by("OWNED") or bool(shape("OWNED").search(lead))
    # After "my password is", what looks like code is a password all the same.
    if is_strong(value) or (is_owned and is_stated and is_strong(re.sub(r"[.(\[<{]", "", value))):
        return found.end
    if value.isdigit() and len(value) >= 4:
        return found.end
    if _is("CODE", value) or not (is_stated or (is_owned and found.text[found.lead_start - 1] == " ")):
        return None
    if found.is_quoted:
        return found.end if _is_phrase(value) and value.lower() not in words("ordinary") else None
    more = shape("MORE_WORDS").match(found.text, found.end)
    if more and (is_owned or "phrase" in lead) and is_stated and _is_phrase(value + more[0]):
        unusual = [word for word in (value + more[0]).split() if not _is_ordinary(word)]
        if len(unusual) >= 3:
            return more.end()
    is_word = len(value) >= 4 and not _is_ordinary(value.rstrip("!")) and not any(map(_is_ordinary, value.split("-")))
    return found.end if is_word and shape("CLAUSE_END").match(found.text, found.end) else None


def _spoken_key(found: Candidate) -> int | None:
    is_plain = bool(re.fullmatch(r"[\w.~+/=-]+", found.value)) and any(map(str.isdigit, found.value))
    return (
        found.end if is_plain and _is_random(found.value, 12) and not found.is_preceded_by("NOT_SECRET_KEY") else None
    )


JUDGES: dict[str, Callable[[Candidate], int | None]] = {
    "token": _token,
    "given": _given,
    "random": _random,
    "strong": _strong,
    "strong in code": _strong_in_code,
    "unmistakable": _unmistakable,
    "literal": _literal,
    "fallback": _fallback,
    "wireless": _wireless,
    "recovery code": _recovery_code,
    "long key": _long_key,
    "words": lambda found: found.end if _is_phrase(found.value) else None,
    "assigned password": _assigned_password,
    "assigned secret": _assigned_secret,
    "spoken password": _spoken_password,
    "spoken key": _spoken_key,
}
