"""A claim as words, and the stretches of them that name things."""

from dataclasses import dataclass

from pkmwiki.language import parse
from pkmwiki.language.speakers import in_first_person
from pkmwiki.model import Mention

# A claim is one sentence. Anything longer is read only this far, so that the work on it is bounded.
MAX_CHARACTERS = 2000
_QUOTES = {"“": '"', "”": '"', "‘": "'"}
_PADDING = ["", "", ""]


class Sentence:
    """`words` are as typed and `low` in lower case, with contractions spelled out and a named speaker as "I".

    Both lists end in empty strings, so that a rule may look a little past either end.
    """

    def __init__(self, text: str, speaker: str = "", context: str = "") -> None:
        text = in_first_person(text[:MAX_CHARACTERS], speaker)
        self.text, self.speaker = text, speaker
        tokens = parse(text).tokens
        self.length = len(tokens)
        self.words = ["I" if token.norm == "i" else token.text for token in tokens] + _PADDING
        self.low = [_QUOTES.get(token.norm, token.norm) for token in tokens] + _PADDING
        self.bounds = [(token.start, token.end) for token in tokens]
        context = context[:MAX_CHARACTERS] or text
        # Whether the writer does without capitals, so that their absence says nothing.
        self.is_hasty = context[:1].islower() or " i " in context or text[1:].replace(" I ", " ").islower()

    def typed(self, start: int, end: int) -> str:
        return self.text[self.bounds[start][0] : self.bounds[end - 1][1]]

    def opens_sentence(self, index: int) -> bool:
        return self.low[index - 1] in ("", ".", "!", "?", ":", '"', "-", "*")


@dataclass(eq=False, slots=True)
class Span:
    """A thing at words `start` to `end`. Its phrase, "my sister Mira", runs from `left` to `right`."""

    start: int
    end: int
    name: str
    type: str = ""  # empty while nothing but a capital speaks for it
    sure: bool = False  # the type is more than a guess
    named: bool = True
    role: str = ""
    aliases: tuple[str, ...] = ()
    quoted: bool = False
    left: int = -1
    right: int = -1

    def __post_init__(self) -> None:
        self.left, self.right = self.start, self.end

    def mention(self, untyped: str) -> Mention:
        return Mention(self.name, self.type or untyped, self.named, self.role, self.aliases)
