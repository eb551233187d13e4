"""A scripted OpenAI-compatible server on loopback, and a wiki that is driven through the command line."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import pairwise

import pytest
from click.testing import CliRunner

from pkmwiki.cli import main
from pkmwiki.llm import dispatch


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append({"path": self.path, "key": self.headers["Authorization"], "body": body})
        answer = self.server.script.pop(0) if self.server.script else self.server.answer
        answer = answer(body) if callable(answer) else answer
        if answer is None:
            return  # hang up
        status, payload, headers = answer if isinstance(answer, tuple) else (200, self.server.completion(answer), {})
        data = payload if isinstance(payload, bytes) else json.dumps(payload).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(data), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    """It gives the answers in `script`, and then `answer` for ever. An answer is the model's JSON or text,
    a (status, body, headers) triple, None to hang up, or a function from the request's body to one of those."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.flags = ["--extractor", "model", "--endpoint", self.url, "--model", "stand-in"]
        self.requests, self.script, self.answer = [], [], {"claims": [], "sentences": []}

    @staticmethod
    def completion(answer, finish_reason="stop", **message):
        content = answer if isinstance(answer, str | None) else json.dumps(answer)
        return {"choices": [{"message": {"content": content, **message}, "finish_reason": finish_reason}]}

    @staticmethod
    def echo(body):
        """A model that proposes each of the user's messages as it stands."""
        lines = body["messages"][1]["content"].splitlines()
        said = [line for label, line in pairwise(lines) if label.startswith("[user")]
        return {"claims": [{"quote": line, "text": line} for line in said], "sentences": []}

    @property
    def prompts(self):
        return [request["body"]["messages"][1]["content"] for request in self.requests]

    def handle_error(self, *_):
        pass  # a client that timed out has gone


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(dispatch, "FIRST_WAIT", 0.001)
    with Server() as running:
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield running
        running.shutdown()


class Workspace:
    def __init__(self, folder):
        self.folder, self.root, self.count = folder, folder / "wiki", 0

    def export(self, *chats):
        """A file of chats, a day apart. A chat is a list of messages, and a text alone is the user's message."""
        rows = []
        for chat in chats:
            self.count += 1
            messages = [{"role": "user", "content": item} if isinstance(item, str) else item for item in chat]
            messages = [{"id": f"c{self.count}m{index}", **message} for index, message in enumerate(messages)]
            rows.append(
                {"id": f"c{self.count}", "created_at": f"2026-03-{self.count:02}T09:00:00Z", "messages": messages}
            )
        path = self.folder / f"chats-{self.count}.jsonl"
        path.write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
        return path

    def run(self, *arguments, status=0):
        result = CliRunner().invoke(main, ["--wiki", str(self.root), *map(str, arguments)], catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    def json(self, *arguments, status=0):
        return json.loads(self.run(*arguments, "--json", status=status).stdout)

    def claims(self):
        return {claim["text"]: claim["status"] for claim in self.json("list", "claims")}

    def files(self, folder=""):
        return {path: path.read_bytes() for path in (self.root / folder).rglob("*") if path.is_file()}

    def holds(self, text, folder=""):
        return any(text.lower().encode() in data.lower() for data in self.files(folder).values())


@pytest.fixture
def wiki(tmp_path, monkeypatch):
    for name in ("PKMWIKI_API_KEY", "OPENAI_API_KEY"):
        monkeypatch.delenv(name, raising=False)
    return Workspace(tmp_path)


@pytest.fixture
def settings(made_up_home):
    def write(text):
        path = made_up_home / ".config" / "pkmwiki" / "settings.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    return write
