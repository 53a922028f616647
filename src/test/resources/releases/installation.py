"""A released server in a throwaway home, and a transcript of what it answers."""

import io
import json
import os
import re
import signal
import socket
import subprocess
import time
import urllib.error
import urllib.request
import zipfile
from pathlib import Path
from typing import Any, Callable, NamedTuple

ADMIN_PASSWORD = "admin-password-for-tests"
Json = Any
# A field's name, its file name or None, and its content.
Part = tuple[str, str | None, str | bytes]


class Reply(NamedTuple):
    status: int
    headers: Any
    body: bytes

    def json(self) -> Json:
        return json.loads(self.body)


class KeepRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *_: Any) -> None:
        return None


def zipped(files: dict[str, str]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return buffer.getvalue()


def until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 600
    while not condition():
        assert time.monotonic() < deadline, "waited for ten minutes"
        time.sleep(0.2)


class Installation:
    def __init__(self, release: Path, root: Path, work: Path) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.home = work / "home"
        self.log = work / "log"
        self.java = ["java", f"@{release}/setup/java.options", f"-Dsimpan.root={root}", "-jar",
                     f"{release}/target/quarkus-app/quarkus-run.jar"]
        self.environment = {
            "PATH": os.environ["PATH"], "LC_ALL": "C.UTF-8", "SIMPAN_HOME": str(self.home),
            "SIMPAN_PORT": str(self.port), "SIMPAN_ADMIN_PASSWORD": ADMIN_PASSWORD,
            "SIMPAN_POOL_MIB": "0", "SIMPAN_RATE_LIMITS": "off",
            "SIMPAN_CGROUPS": "off"}  # Or the worker's row would name a path of this host.
        self.process: subprocess.Popen[bytes] | None = None
        self.people: dict[str, dict[str, str]] = {"visitor": {}}

    def serve(self, slots: int, search_seconds: int) -> None:
        self.stop()
        settings = {"SIMPAN_SLOTS": str(slots), "SIMPAN_SEARCH_SECONDS": str(search_seconds)}
        with self.log.open("w") as log:
            process = self.process = subprocess.Popen(
                [*self.java, "serve"], env=self.environment | settings, stdout=log, stderr=log)
        until(lambda: process.poll() is not None or "is running at" in self.log.read_text())
        assert process.poll() is None, self.log.read_text()

    def stop(self, how: signal.Signals = signal.SIGTERM) -> None:
        if self.process:
            self.process.send_signal(how)
            self.process.wait()
            self.process = None

    def command(self, *arguments: str) -> None:
        subprocess.run([*self.java, *arguments], env=self.environment, check=True)

    def postgres(self, *command: str) -> str:
        cluster = self.home / "postgres"
        login = {"PGHOST": "127.0.0.1", "PGPORT": (cluster / "simpan.port").read_text(),
                 "PGUSER": "simpan", "PGPASSWORD": (cluster / "simpan.password").read_text()}
        return subprocess.check_output(command, env=self.environment | login, text=True)

    def sql(self, statement: str) -> str:
        return self.postgres("psql", "-XAtc", statement).strip()

    def send(self, who: str, request: str, data: Json = None, parts: list[Part] | None = None,
             fields: dict[str, str] | None = None) -> Reply:
        method, path = request.split(" ")
        headers, body = dict(self.people[who]), None
        if data is not None:
            headers["Content-Type"], body = "application/json", json.dumps(data).encode()
        elif fields is not None:
            body = urllib.parse.urlencode(fields).encode()
        elif parts is not None:
            headers["Content-Type"], body = "multipart/form-data; boundary=-part-", b""
            for name, file_name, content in parts:
                named = f'; filename="{file_name}"' if file_name else ""
                body += f'---part-\r\nContent-Disposition: form-data; name="{name}"{named}\r\n\r\n'.encode()
                body += (content if isinstance(content, bytes) else content.encode()) + b"\r\n"
            body += b"---part---\r\n"
        asked = urllib.request.Request(f"http://127.0.0.1:{self.port}{path}", body, headers, method=method)
        opener = urllib.request.build_opener(KeepRedirects, urllib.request.ProxyHandler({}))
        try:
            answer = opener.open(asked, timeout=600)
        except urllib.error.HTTPError as refusal:
            answer = refusal
        return Reply(answer.status, answer.headers, answer.read())

    def do(self, who: str, request: str, **body: Any) -> Reply:
        reply = self.send(who, request, **body)
        assert reply.status < 400, (request, reply)
        return reply

    def sign_in(self, name: str, password: str) -> None:
        login = {"username": name, "password": password}
        token = self.do("visitor", "POST /api/v1/tokens", data=login | {"name": "노트북"}).json()["token"]
        cookie = self.do("visitor", "POST /signin", fields=login).headers["Set-Cookie"]
        self.people[name] = {"Authorization": f"Bearer {token}", "Cookie": cookie.split(";")[0]}


class Transcript:
    """Requests with their replies, in the form that README.md describes."""

    def __init__(self, server: Installation, folder: Path) -> None:
        self.server = server
        self.folder = folder
        self.lines: list[Json] = []

    def api(self, who: str, request: str, varying: tuple[str, ...] = (), **body: Any) -> Json:
        """Keeps the JSON, but only the type of each field that may differ from run to run."""
        sent = dict(body)
        if "parts" in body:
            sent["parts"] = [(name, file, (self.folder / file).read_bytes() if text is None else text)
                             for name, file, text in body["parts"]]
        reply = self.server.send(who, request, **sent)
        found = reply.json() if reply.body else None
        self.add(who, request, reply, body | ({"json": blurred(found, varying)} if found else {}))
        return found

    def file(self, who: str, path: str) -> None:
        reply = self.server.do(who, f"GET {path}")
        self.add(who, f"GET {path}", reply, {"text": reply.body.decode()})

    def page(self, who: str, path: str, *patterns: str) -> None:
        reply = self.server.do(who, f"GET {path}")
        for pattern in patterns:
            assert re.search(pattern, reply.body.decode()), (path, pattern)
        self.add(who, f"GET {path}", reply, {"shows": patterns})

    def add(self, who: str, request: str, reply: Reply, more: Json) -> None:
        self.lines.append({"as": who, "request": request, "status": reply.status} | more)

    def save(self, name: str) -> None:
        lines = (json.dumps(line, ensure_ascii=False, separators=(",", ":")) for line in self.lines)
        (self.folder / name).write_text("\n".join(lines) + "\n")


def blurred(value: Json, varying: tuple[str, ...]) -> Json:
    if isinstance(value, list):
        return [blurred(item, varying) for item in value]
    if not isinstance(value, dict):
        # A flood would double the transcripts, and a killed worker's task may be called queued.
        loose = isinstance(value, str) and (len(value) > 10_000 or value == "running")
        return "<string>" if loose else value
    types = {str: "<string>", int: "<number>", list: "<array>"}
    return {name: types.get(type(item), "<any>") if name in varying else blurred(item, varying)
            for name, item in value.items()}
