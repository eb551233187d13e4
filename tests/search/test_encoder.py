"""The encoder, its download and its vectors. No test reaches the network. The chats are made up."""

import json
import shutil

import pytest
from support import chat, cli, reply, take

from pkmwiki import Wiki
from pkmwiki.actions.encoding import vector_cache
from pkmwiki.language import encoder_download, vectors
from pkmwiki.language.encoder import DEFAULT, Encoder, EncoderError, encoder_folder
from pkmwiki.store import layout, lock

PUPPY = chat("puppy", "03-01", "My puppy keeps vomiting after meals", reply("Feed smaller portions."), title="Puppy")
TAXES = chat("taxes", "03-02", "When are quarterly taxes due?", reply("On 15 April."), title="Taxes")
BY_MEANING = "what to do about the sick dog"


@pytest.fixture
def wiki(tmp_path):
    return Wiki(tmp_path / "wiki")


@pytest.fixture
def default_encoder(monkeypatch):
    monkeypatch.delenv("PKMWIKI_ENCODER")


def chats_found(wiki, query=BY_MEANING):
    return {hit["evidence"][0]["conversation"] for hit in wiki.search(query) if hit["evidence"]}


def stored_vectors(wiki):
    path = layout.cache_folder(wiki.root) / "vectors.sqlite"
    return len(vector_cache(wiki.root).keys()) if path.exists() else 0


def test_a_chat_is_found_by_its_meaning(wiki, with_encoder, monkeypatch):
    take(wiki, PUPPY, TAXES)
    assert (chats_found(wiki), wiki.status()["encoder"]) == ({"puppy"}, DEFAULT)
    assert "smaller portions" in wiki.context(BY_MEANING)["text"]
    assert wiki.search("zeppelin moorings") == []
    monkeypatch.setenv("PKMWIKI_ENCODER", "off")
    assert (chats_found(wiki), wiki.status()["encoder"]) == (set(), None)


def test_vectors_obey_scopes_and_forget(wiki, with_encoder):
    take(wiki, PUPPY, TAXES)
    before = vector_cache(wiki.root).keys()
    wiki.set_chat("puppy", save_scope="chat")
    assert (chats_found(wiki), chats_found(Wiki(wiki.root, scopes=["user"]))) == ({"puppy"}, set())
    wiki.forget("conversation/plain/puppy")
    assert stored_vectors(wiki) == 0
    wiki.consolidate()
    assert set() < vector_cache(wiki.root).keys() < before


def test_a_stopped_run_goes_on_where_it_was_and_holds_no_lock(wiki, with_encoder, monkeypatch):
    monkeypatch.setattr(vectors, "_SAVE_EVERY", 1)
    told = []

    def stop(done, total):
        told.append((done, total, lock.is_taken(wiki.root)))
        if len(told) == 1:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        take(wiki, PUPPY, TAXES, vector_progress=stop)
    take(wiki, PUPPY, TAXES, vector_progress=stop)
    assert (len(told), any(locked for *_, locked in told)) == (stored_vectors(wiki), False)
    assert chats_found(wiki) == {"puppy"}


def test_remember_needs_no_encoder(wiki, with_encoder, monkeypatch):
    take(wiki, TAXES)
    with monkeypatch.context() as patch:
        patch.setattr(Encoder, "load", lambda _: pytest.fail("the encoder was loaded"))
        assert wiki.remember("I keep bees.")["status"] == "PERSISTED"
    assert wiki.search("bees")[0]["title"] == "I keep bees."


def test_damaged_vectors_are_computed_again(wiki, with_encoder):
    take(wiki, PUPPY, TAXES)
    (layout.cache_folder(wiki.root) / "vectors.sqlite").write_bytes(b"damaged" * 1000)
    assert chats_found(wiki, "quarterly taxes") == {"taxes"}
    wiki.consolidate()
    assert chats_found(wiki) == {"puppy"}


def test_a_texts_vector_does_not_depend_on_its_neighbours(with_encoder):
    encoder = Encoder(with_encoder)
    assert (encoder.encode(["a sick dog"])[0] == encoder.encode(["a sick dog", *["tax " * 50] * 5])[0]).all()


@pytest.mark.parametrize(
    ("text", "is_read"),
    [
        ("Fix the build", True),
        ("Hoe laat is het?", True),
        ("怎么修复 Docker 的构建", False),
        ("Как дела", False),
        ("12 ?", False),
    ],
)
def test_the_english_encoder_gets_only_latin_script(with_encoder, text, is_read):
    assert Encoder(with_encoder).can_read(text) == is_read


def test_without_an_encoder_it_says_so_once(wiki, default_encoder):
    assert ["encoder download" in cli(wiki, "consolidate").stderr for _ in range(2)] == [True, False]
    assert wiki.status()["encoder"] is None


def test_a_broken_encoder_is_named_once_and_words_still_work(wiki, default_encoder, caplog):
    (folder := encoder_folder(DEFAULT)).mkdir(parents=True)
    for name in ("model.onnx", "tokenizer.json"):
        (folder / name).write_bytes(b"cut short")
    take(wiki, TAXES)
    assert (chats_found(wiki, "taxes"), wiki.status()["encoder"]) == ({"taxes"}, None)
    assert caplog.text.count("Working on words alone") == 1


def serve_from(monkeypatch, folder):
    """Stands in for the hub."""

    def fetch(repository, file, revision, local_dir):
        assert (repository, revision) == (DEFAULT, encoder_download.PINS[DEFAULT].revision)
        return shutil.copy(folder / ("model.onnx" if file.endswith(".onnx") else file), local_dir)

    monkeypatch.setattr("huggingface_hub.hf_hub_download", fetch)


def test_a_download_is_used_from_then_on(wiki, with_encoder, monkeypatch):
    monkeypatch.delenv("PKMWIKI_ENCODER")
    take(wiki, PUPPY, TAXES)
    serve_from(monkeypatch, with_encoder)
    assert json.loads(cli(wiki, "encoder", "download", "--json").stdout)["path"] == str(encoder_folder(DEFAULT))
    wiki.consolidate()
    assert chats_found(wiki) == {"puppy"}


@pytest.mark.parametrize("served", [None, b"something else"])
def test_a_failed_download_leaves_nothing(wiki, default_encoder, monkeypatch, tmp_path, served):
    for name in ("model.onnx", "tokenizer.json") if served else ():
        (tmp_path / name).write_bytes(served)
    serve_from(monkeypatch, tmp_path)
    with pytest.raises(EncoderError, match="not the pinned one" if served else "could not download"):
        wiki.download_encoder()
    assert list(encoder_folder(DEFAULT).parent.iterdir()) == []


def test_the_first_run_at_a_terminal_asks_once(wiki, default_encoder, monkeypatch):
    monkeypatch.setattr("pkmwiki.cli.encoder.is_at_terminal", lambda: True)
    assert ["Download it" in cli(wiki, "consolidate", input="n\n").stderr for _ in range(2)] == [True, False]
    assert not encoder_folder(DEFAULT).exists()


def test_only_the_users_own_settings_name_an_encoder(wiki, with_encoder, monkeypatch):
    monkeypatch.delenv("PKMWIKI_ENCODER")
    wiki.init()
    (path := layout.user_settings_path()).parent.mkdir(parents=True)
    path.write_text(f"encoder: {with_encoder}\n")
    assert wiki.status()["encoder"] == DEFAULT
    path.write_text("encoder: off\n")
    assert wiki.status()["encoder"] is None
    with (wiki.root / "pkmwiki.yaml").open("a") as settings:
        settings.write(f"encoder: {with_encoder}\n")
    assert "unknown setting `encoder`" in cli(wiki, "status", code=1).output
