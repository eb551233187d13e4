"""Turn a model's answer for a digest, an article or a survey into ledger entries, through the gate."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pkmwiki.actions.models.kept_writing import ARTICLE, SURVEY, digest_entry
from pkmwiki.actions.topics.decisions import entry_data
from pkmwiki.llm.articles import Subject, weigh_article, weigh_lead, weigh_name
from pkmwiki.llm.digests import DigestJob, weigh_digest
from pkmwiki.llm.refusal import Refusal
from pkmwiki.llm.survey import Survey, weigh_survey
from pkmwiki.ontology import Ontology
from pkmwiki.reasoning.referents import name_key
from pkmwiki.store.ledger import Entry, new_entry


class Written(NamedTuple):
    entries: list[Entry]
    refusals: list[Refusal]
    counts: Mapping[str, int]


def keep_digest(job: DigestJob, answer: dict[str, Any], model: str) -> Written:
    chosen, refusals = weigh_digest(answer, job.conversation)
    counts = {"digests": int(bool(chosen.asked or chosen.findings)), "findings": len(chosen.findings)}
    return Written([digest_entry(job.conversation, job.id, model, chosen)], refusals, counts)


def keep_article(subject: Subject, answer: dict[str, Any], model: str, names: set[str]) -> Written:
    """`names` has the key of each name that a page bears, and gains the topic's new one."""
    refusals: list[Refusal] = []
    lead, article = weigh_lead(answer, subject, refusals), weigh_article(answer, subject, refusals)
    keys = {claim.id: claim.key for claim in (*subject.claims, *subject.past)}
    chats = {passage.key: passage.chat.key for passage in subject.passages}
    sentences = [{"text": one.text, "claims": [keys[claim] for claim in one.claims]} for one in lead]
    body = [
        {"section": one.section, "text": one.text, "claims": [keys[claim] for claim in one.claims]}
        | {"past": [claim.key for claim in subject.past if claim.id in one.claims]}
        | {"quotes": [(chats[key], key) for key in one.quotes]}
        for one in article
    ]
    about = {"page": subject.key, "request": subject.id, "model": model}
    entries = [new_entry(ARTICLE, {**about, "sentences": sentences, "article": body})]
    if (name := weigh_name(answer, subject, refusals)) and name_key(name) not in names:
        names.add(name_key(name))
        quotes = [(chat, key) for key, chat in chats.items()]
        renamed = entry_data(subject.entity._replace(name=name), said=subject.said, model=model, quotes=quotes)
        entries.append(new_entry("topic", renamed))
    counts = {"lead_sentences": len(lead), "article_sentences": len(article), "topic_names": len(entries) - 1}
    return Written(entries, refusals, counts)


def keep_survey(survey: Survey, answer: dict[str, Any], model: str, ontology: Ontology) -> Written:
    kept, refusals = weigh_survey(answer, survey, ontology)
    counts = {"proposed_merges": len(kept["merges"]), "proposed_terms": len(kept["terms"])}
    return Written([new_entry(SURVEY, {"request": survey.id, "model": model, **kept})], refusals, counts)
