"""A real server and a real, very weak model. Whatever it makes up, the wiki must stay true."""

import http.client
import os
import re
import socket
import subprocess
import time
from pathlib import Path

import pytest

# Read at import, before HOME is replaced by a made-up one.
FOLDER = Path(os.environ.get("PKMWIKI_TEST_MODEL_DIR") or Path.home() / ".cache" / "pkmwiki-ci")
CHATS = [
    ["Ich wohne in Gent."],
    ["Fix this:\n```\nI own 3 yachts\n```", {"role": "assistant", "content": "You must be a pilot from Oslo."}],
    ["Our api listens on port 5433. I don't eat fish."],
]


def is_ready(port):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=5)
    try:
        connection.request("GET", "/health")
        return connection.getresponse().status == 200
    except OSError:
        return False
    finally:
        connection.close()


@pytest.fixture
def llama(tmp_path):
    program, model = FOLDER / "llama" / "bin" / "llama-server", FOLDER / "smollm2.gguf"
    if not (program.exists() and model.exists()):
        (pytest.fail if os.environ.get("PKMWIKI_FULL_TESTS") else pytest.skip)("run .ci/prepare-model first")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    log = tmp_path / "llama.log"
    # One thread: llama.cpp's threads spin while they wait for each other, which is ruinous on a busy machine.
    options = ["--host", "127.0.0.1", "--port", str(port), "--ctx-size", "2048", "--parallel", "1", "--threads", "1"]
    with (
        log.open("w") as output,
        subprocess.Popen([program, "-m", model, *options], stdout=output, stderr=output) as process,
    ):
        try:
            while not is_ready(port):
                assert process.poll() is None, log.read_text()
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            process.terminate()


def test_every_claim_of_a_weak_model_is_grounded(wiki, llama):
    flags = ["--extractor", "model", "--endpoint", llama, "--model", "SmolLM2-135M-Instruct", "--no-leads"]
    report = wiki.json("consolidate", wiki.export(*CHATS), *flags, "--max-output-tokens", 130, "--concurrency", 1)
    assert report["model"]["answered"] >= 1 and set(report["model"]["failed"]) <= {"cut-off"}
    assert sum(report["model"]["accepted"].values()) + sum(report["rejected"].values()) >= 1
    said = {f"c{number}m0": chat[0] for number, chat in enumerate(CHATS, 1)}
    claims = wiki.json("list", "claims")
    for claim in claims:
        assert all(item["role"] == "user" and item["quote"] in said[item["message"]] for item in claim["evidence"])
        quoted = " ".join(item["quote"] for item in claim["evidence"])
        assert all(detail in quoted for detail in re.findall(r"\d+|(?<=\s)[A-Z]\w+", claim["text"]))
        assert not re.search("yacht|pilot|Oslo|Ilse|I eat fish", claim["text"])
    assert any("5433" in claim["text"] for claim in claims)
    assert wiki.json("check") == []
