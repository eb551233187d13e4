"""What the ledger says about topics, once later entries have overridden earlier ones.

| action | data |
|---|---|
| topic | the entity `target` is a topic, with a `name`, `type` and `scope`. Chats call it `said`, if that differs |
| | `own`: the owner made it. `joins`: it proved to be this other entity |
| | `model`: this model chose the name, from these `quotes` |
| file | the owner filed the chat `target` under `values`, and under nothing else |
| unfile | the owner deleted the topic `target`. `chats` holds a digest of the key of each chat that it had |
| filed | every chat until now has been looked at, with the `encoder` if one is named |
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from pkmwiki.model import USER, Conversation, Entity, Ruling
from pkmwiki.projects.identity import is_log
from pkmwiki.reasoning.descriptions import with_aliases
from pkmwiki.reasoning.entity_rulings import EntityRulings, follow
from pkmwiki.reasoning.referents import SCOPE_MARK
from pkmwiki.store.ledger import Entry
from pkmwiki.text import digest, slug

ACTIONS = ("topic", "file", "unfile", "filed")
TYPE = "topic"  # of a subject that is not known to be any other kind of thing


class Topic(NamedTuple):
    id: str
    name: str
    type: str = TYPE
    scope: str = USER
    said: tuple[str, ...] = ()  # each name that chats have had for it, the latest first
    is_own: bool = False
    is_named_by_model: bool = False


def topic_id(name: str, scope: str) -> str:
    """The id that an entity of this name gets from claims, so that both have one page."""
    mark = "" if scope == USER else f"{SCOPE_MARK}{slug(scope, 24)}"
    return f"entity/{slug(name) or f'thing-{digest(name, length=6)}'}{mark}"


def entry_data(entity: Entity, **more: object) -> dict[str, object]:
    return {"target": entity.id, "name": entity.name, "type": entity.type, "scope": entity.scope, **more}


class Decisions:
    def __init__(self, entries: Iterable[Entry], rulings: Iterable[Ruling]) -> None:
        self.ruled = EntityRulings(rulings)
        self.recorded: dict[str, Topic] = {}  # also those that were merged or deleted
        self.deleted: dict[str, frozenset[str]] = {}
        self.pinned: dict[str, tuple[str, ...]] = {}  # by the key of a chat
        self.joins: dict[str, str] = {}
        self.encoders: set[str] = set()  # that the wiki was filed with; "" stands for words alone
        for entry in sorted((one for one in entries if one.action in ACTIONS), key=lambda one: (one.at, one.position)):
            self._apply(entry)
        self._links = self.joins | self.ruled.merges
        self._absorbed: dict[str, list[Topic]] = defaultdict(list)
        for key in sorted(self._links.keys() & self.recorded.keys()):
            self._absorbed[self.current(key)].append(self.recorded[key])

    def _apply(self, entry: Entry) -> None:
        data, target = entry.data, entry.data.get("target", "")
        if entry.action == "filed":
            self.encoders |= {"", data.get("encoder", "")}
        elif entry.action == "file":
            self.pinned[target] = tuple(data.get("values", ()))
        elif entry.action == "unfile":
            self.deleted[target] = frozenset(data.get("chats", ()))
            self.pinned = {chat: tuple(key for key in held if key != target) for chat, held in self.pinned.items()}
        elif data.get("joins"):
            self.joins[target] = data["joins"]
        else:
            old = self.recorded.get(target) or Topic(target, "")
            said = tuple(dict.fromkeys((data.get("said", data["name"]), *old.said)))
            if "model" in data and (old.is_own or not old.name):
                return
            namers = ("own" in data, "model" in data)
            self.recorded[target] = Topic(target, data["name"], data["type"], data["scope"], said, *namers)
            if "own" in data:
                self.deleted.pop(target, None)

    def current(self, entity_id: str) -> str:
        """The entity that another has been merged into, or else itself."""
        return follow(entity_id, self._links)

    def topics(self) -> list[Topic]:
        return list(filter(None, map(self.topic, sorted({*self.recorded, *self._absorbed}))))

    def topic(self, entity_id: str) -> Topic | None:
        """With the names of those that were merged into it. None if it is no topic, or was itself merged."""
        absorbed = self._absorbed.get(entity_id, [])
        topic = self.recorded.get(entity_id) or next(iter(absorbed), None)
        if not topic or self.current(entity_id) != entity_id:
            return None
        return topic._replace(id=entity_id, said=(*topic.said, *(name for one in absorbed for name in one.said)))

    def is_named_by_owner(self, topic: Topic) -> bool:
        return topic.is_own or topic.id in self.ruled.names or topic.id in self._absorbed

    def entity(self, topic: Topic) -> Entity:
        """The topic's page, for as long as no claim is about it."""
        name = self.ruled.names.get(topic.id) or self.ruled.split_names.get(topic.id) or topic.name
        entity = Entity(topic.id, name, self.ruled.types.get(topic.id, topic.type), scope=topic.scope)
        aliases = [topic.said[0]] if name == topic.name else []
        entity = entity._replace(corrections=self.ruled.corrections(topic.id))
        return with_aliases(entity, aliases + [one.name for one in self._absorbed.get(topic.id, ())], self.ruled)

    def filing(self, chat: Conversation) -> tuple[str, ...]:
        """The topics that a chat belongs under, given those that it is under now."""
        ids = dict.fromkeys(map(self.current, self.pinned.get(chat.key, chat.topics)))
        # A topic of one scope says nothing of another's chats, unless the owner or a project put them there.
        is_free = chat.key in self.pinned or is_log(chat)
        fitting = (key for key in ids if is_free or key not in self.recorded or self.recorded[key].scope == chat.scope)
        return tuple(key for key in fitting if key not in self.deleted)
