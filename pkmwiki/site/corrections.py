"""Tell `correct.js` what can be corrected on a page. The public site offers nothing."""

import json

from markupsafe import Markup

from pkmwiki.model import ME
from pkmwiki.site.view import View

NAMES_SCRIPT = "assets/entity-names.js"
_HINT = Markup('<noscript><p class="meta">To correct this, run <code>pkmwiki edit {}</code></p></noscript>')


def target_of(view: View, key: str) -> str:
    """What a command may call the page. Nothing if that would give a private name away."""
    if key in view.claims:
        return view.claims[key].key
    path = view.selection.pages[key].path
    return "" if key in view.selection.unnamed else path.removeprefix("content/").removesuffix(".md")


def panel(view: View, key: str) -> str:
    if view.public or not (target := target_of(view, key)):
        return ""
    record = view.claims.get(key) or view.playbooks.get(key)
    facts = {"kind": "owner" if key == ME else key.partition("/")[0], "target": target}
    facts["status"] = record.status if record else ""
    if key in view.claims and view.claims[key].outdated_by:
        facts["status"] = "doubted"
    if key in view.conversations:
        facts["topics"] = json.dumps(
            [view.title(topic) for topic in view.conversations[key].topics], ensure_ascii=False
        )
    attributes = Markup().join(Markup(' data-{}="{}"').format(*fact) for fact in facts.items() if fact[1])
    return f'<div id="correct"{attributes}>{_HINT.format(target)}</div>'


def names_script(view: View) -> str:
    """The entities that another can be merged into, or a chat be filed under."""
    named = (key for key in view.ranked_entities if key != ME and not view.public)
    names = [[view.title(key), target_of(view, key)] for key in named if target_of(view, key)]
    return f"site.entityNames = {json.dumps(names, separators=(',', ':'))};"
