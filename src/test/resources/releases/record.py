"""Usage: record.py BUILT_RELEASE FOLDER. Fills FOLDER with what that release stores and answers."""

import base64
import csv
import json
import re
import shutil
import signal
import sys
import tempfile
from pathlib import Path

from installation import ADMIN_PASSWORD, Installation, Part, Transcript, until, zipped

PASSWORD = "a long enough password"
LANES = ("submissions", "upkeep", "explanations", "surveys")
QUEUED = " union all ".join(f"select task_name from queue_{lane}" for lane in LANES)
MEASURED = ("timeMs", "memoryKiB")
SEARCHED = ("input", "expected", "actual", "mistake", "message")
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg"><view id="c64"/></svg>\n'


def rail_program(start: str, move: str) -> str:
    return f"n, at = int(input()), {start}\nfor key in input():\n" \
           f"    by = 1 if key == 'R' else -1\n    at = {move}\nprint(at)\n"


RIGHT = rail_program("1", "min(n, max(1, at + by))")
WRAPS = rail_program("1", "(at - 1 + by) % n + 1")
CRASHES = "print(1 // 0)\n"
DOUBLES = "print(2 * int(input()))\n"
EVERY_VERDICT = [
    ("AC", "right.py", RIGHT),
    ("AC", "wraps.py", WRAPS),
    ("WA", "풀이.py", "# 주석\n" + rail_program("0", "at + by")),
    ("WA", "rare.py", RIGHT.replace("print(at)", "print(0 if (n, at) == (77, 34) else at)")),
    ("WA", "prompt.py", "print('The robot is at')\n" + RIGHT),
    ("RE", "Main.java", "class Main {\n  public static void main(String[] a) { a[1] = null; }\n}\n"),
    ("CE", "Main.java", "class Main {\n  int 값 = ;\n}\n"),
    ("CE", "broken.cpp", "int main() { return missing; }\n"),
    ("TLE", "spins.c", "int main(void) { for (volatile int i = 0;; i = 0) {} }\n"),
    ("MLE", "grows.py", "kept = []\nwhile True:\n    kept.append(b'x' * 10**7)\n"),
    ("OLE", "floods.py", "while True:\n    print('x' * 10**5)\n"),
]


def doubling(tests: list[int], more: dict[str, str]) -> dict[str, str]:
    files = {
        "problem.yaml": "problem_format_version: 2025-09\nname: {en: Doubling, ko: 두 배}\n"
                        "uuid: 0b1f6c1e-51a4-4d0c-9a57-3a1c5f0e7d21\nlimits: {time_limit: 2}\n",
        "statement/problem.en.md": "Print twice the number.\n",
        "submissions/accepted/doubles.py": DOUBLES}
    for n in tests:
        name = f"data/{'sample' if n == 1 else 'secret'}/{n}"
        files |= {f"{name}.in": f"{n}\n", f"{name}.ans": f"{2 * n}\n"}
    return files | more


# It fails on a wrong output, which makes that submission JE.
CHECKED = doubling([1, 2], {
    "data/secret/test_group.yaml": "output_validator_args: [strict]\n",
    "output_validator/check.py":
        "import sys\nsys.exit(42 if sys.stdin.read() == open(sys.argv[2]).read() else 1)\n"})


class Story:
    """What a teacher and a class do."""

    def __init__(self, release: Path, folder: Path, server: Installation) -> None:
        self.server, self.folder = server, folder
        example = release / "docs/example/rail"
        self.rail = {name: (example / name).read_text() for name in (
            "problem.yaml", "statement/problem.en.md", "engine/RailEngine.java",
            "submissions/accepted/rail.py", "data/sample/1.in")} | {
            "simpan.yaml": "engine: rail.RailEngine\ncomparison: lines\n",
            "statement/robot.svg": PICTURE, "replay/tiles.svg": PICTURE,
            "data/secret/far.in": "77\n" + "R" * 33 + "\n", "data/secret/near.in": "9\nRR\n"}
        self.revisions: dict[str, int] = {}
        self.submissions: dict[int, str] = {}
        self.runs: list[int] = []
        self.passwords: dict[str, str] = {}

    def bundle(self, tests: list[int]) -> None:
        for name, text in doubling(tests, {}).items():
            file = self.folder / "problems/bundled" / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text)
        self.revisions["bundled"] = self.revisions.get("bundled", 0) + 1

    def change(self, slug: str, path: str, fields: dict[str, object], *files: Part) -> None:
        publications = self.server.sql(f"select publications from problem where slug = '{slug}'")
        shown = self.server.send("admin", f"GET /api/v1/problems/{slug}").json().get("revision")
        fields = {"slug": slug, "publications": publications, "revision": shown} | fields
        parts = [(name, None, str(value)) for name, value in fields.items()]
        self.server.do("admin", f"POST {path}", parts=[*parts, *files])
        self.revisions[slug] = self.revisions.get(slug, 0) + 1

    def edit(self, slug: str, action: str, *files: Part, **fields: object) -> None:
        self.change(slug, f"/admin/problems/{slug}", {"action": action} | fields, *files)

    def load(self, slug: str, files: dict[str, str]) -> None:
        self.change(slug, "/admin/import", {}, ("package", f"{slug}.zip", zipped(files)))

    def compose(self, slug: str) -> None:
        self.change(slug, "/admin/compose", {
            "tongue": "ko", "title": "두 배", "markdown": "두 배를 출력하세요.", "timeMs": 2000,
            "memoryMiB": 128, "outputMiB": 1, "language": "python", "solution": DOUBLES,
            "sample": "1\n"}, ("files", "2.in", "2\n"))

    def restate(self, slug: str, title: str) -> None:
        self.change(slug, f"/admin/problems/{slug}/statement/ko",
                    {"action": "save", "title": title, "markdown": "로봇은 $n$칸을 오갑니다. ![](robot.svg)"})

    def test_changes(self, slug: str) -> list:
        return [
            lambda: self.edit(slug, "upload", ("files", "둘.in", "8\r\nRRRL\r\n"), ("files", "둘.out", "3")),
            lambda: self.edit(slug, "type", name="typed", input="6\nRRRLL\n"),
            lambda: self.edit(slug, "replace", ("files", "new.in", "9\nRRR\n"), test=3),
            lambda: self.edit(slug, "sample", test=3),
            lambda: self.edit(slug, "remove", test=3),
            lambda: self.edit(slug, "limits", timeMs=900, memoryMiB=128, outputMiB=1)]

    def settle(self, slug: str, status: str) -> None:
        path = f"GET /api/v1/problems/{slug}/revisions/{self.revisions[slug]}?wait=60"
        until(lambda: self.server.do("admin", path).json()["status"] != "checking")
        found = self.server.do("admin", path).json()
        assert found["status"] == status, found

    def publish(self, slug: str, number: int = 0) -> None:
        if not number:
            self.settle(slug, "draft")
        self.server.do("admin", f"POST /api/v1/problems/{slug}/revisions/{number or self.revisions[slug]}/publish")

    def submit(self, slug: str, file_name: str, source: str, verdict: str = "") -> int:
        reply = self.server.do("minjun", f"POST /api/v1/problems/{slug}/submissions",
                               parts=[("source", file_name, source)])
        number = reply.json()["id"]
        self.submissions[number] = slug
        if verdict:
            found = self.server.do("minjun", f"GET /api/v1/submissions/{number}?wait=60").json()
            assert found["verdict"] == verdict, found
        return number

    def run(self, source: str, typed: str) -> None:
        self.server.do("minjun", "POST /api/v1/problems/rail/runs",
                       parts=[("source", "run.py", source), ("input", "in.txt", typed)])
        self.runs.append(len(self.runs) + 1)

    def drain(self) -> None:
        until(lambda: not self.server.sql(QUEUED))

    def enrol(self) -> None:
        server = self.server
        server.sign_in("admin", ADMIN_PASSWORD)
        for name in ("minjun", "left"):
            server.do("visitor", "POST /api/v1/users",
                      data={"username": name, "password": PASSWORD, "displayName": "김민준"})
            server.sign_in(name, PASSWORD)
        server.people["korean"] = server.people["minjun"] | {"Accept-Language": "ko"}
        server.do("admin", "POST /admin/users/3/standing", fields={"change": "DISABLE"})
        roster = "학번,이름,분반\n20261001,이서연,1반\n20261002,박도윤,2반\n"
        page = server.do("admin", "POST /admin/roster/import", parts=[("text", None, roster)])
        slips = base64.b64decode(re.findall(rb'base64,([^"]+)', page.body)[0]).decode()
        self.passwords = {row[0]: row[3] for row in list(csv.reader(slips.splitlines()))[1:]}
        server.do("admin", "POST /admin/admission", fields={"mode": "INVITED", "code": "blackboard"})

    def finished_work(self) -> None:
        self.load("rail", self.rail)
        self.publish("rail")
        for step in (*self.test_changes("rail"), lambda: self.restate("rail", "레일 위의 로봇")):
            step()
            self.publish("rail")
        for action in ("hide", "show", "stop-explaining", "explain"):
            self.edit("rail", action)
            self.settle("rail", "published")
        # A test of 77 cells comes back, and gives one verdict a history.
        self.submit("rail", *EVERY_VERDICT[3][1:], "AC")
        self.edit("rail", "upload", ("files", "overtaken.in", "4\nR\n"))
        self.settle("rail", "draft")
        self.edit("rail", "type", name="far", input=self.rail["data/secret/far.in"])
        self.publish("rail")
        self.edit("rail", "generate", count=2)
        self.settle("rail", "draft")
        self.server.do("admin", f"POST /admin/problems/rail/revisions/{self.revisions['rail']}/discard")
        self.edit("rail", "upload", ("files", "bad.in", "500\nR\n"), ("files", "alone.ans", "1\n"))
        self.settle("rail", "rejected")
        for verdict, file_name, source in EVERY_VERDICT[:3] + EVERY_VERDICT[4:]:
            self.submit("rail", file_name, source, verdict)
        self.edit("rail", "type", name="left-end", input="3\nL\n")
        self.settle("rail", "draft")
        for source, typed in ((RIGHT, "4\nRL\n"), (WRAPS, "2\nL\n"), (CRASHES, "0\n"), ("(", "1\nL\n")):
            self.run(source, typed)
        self.server.do("minjun", "POST /problems/rail/runs",
                       parts=[("source", "run.py", WRAPS), ("action", None, "samples")])
        self.runs.append(len(self.runs) + 1)
        self.compose("written")
        self.publish("written")
        self.submit("written", "zero.py", "print(0)\n", "WA")
        self.load("checked", CHECKED)
        self.publish("checked")
        self.submit("checked", "zero.py", "print(0)\n", "JE")
        self.submit("bundled", "small.py", "print(min(2 * int(input()), 9))\n", "AC")
        self.restate("bundled", "두 배로")
        self.publish("bundled")
        self.drain()
        self.server.do("admin", "GET /admin/problems/rail/mistakes")
        self.drain()

    def interrupted_work(self) -> None:
        """With searches off, so that publishing later orders them."""
        for slug in ("drafts", "waiting"):
            self.load(slug, self.rail)
            self.publish(slug)
        self.submit("waiting", "crashes.py", CRASHES, "RE")
        self.submit("waiting", "wraps.py", WRAPS, "AC")
        self.rejudged = self.submit("checked", "doubles.py", DOUBLES, "AC")
        self.edit("waiting", "sample", test=3)
        self.settle("waiting", "draft")
        self.submit("waiting", "missed.py", "# By the preview\n" + CRASHES, "RE")
        self.drain()
        running = self.submit("written", "slow.py", "import time\ntime.sleep(1)\n" + DOUBLES)
        until(lambda: self.server.do("admin", f"GET /api/v1/submissions/{running}").json()["status"] == "running")
        self.server.stop(signal.SIGKILL)

    def waiting_work(self) -> None:
        """On a node that runs no tasks."""
        self.publish("waiting")
        for slug in ("waiting", "written"):
            self.server.do("admin", f"GET /admin/problems/{slug}/mistakes")
        self.server.do("admin", f"POST /admin/submissions/{self.rejudged}/rejudge")
        self.submit("written", "doubles.py", DOUBLES)
        self.run(RIGHT, "3\nRRRR\n")
        for step in self.test_changes("drafts"):
            step()
        self.edit("drafts", "generate", count=2)
        self.restate("rail", "새 제목")
        self.load("imported", CHECKED)
        self.compose("composed")
        self.edit("checked", "hide")
        self.edit("written", "stop-explaining")

    def transcript(self, waiting: set[str]) -> Transcript:
        """The API on all that is stored. What was `waiting` has been worked out since."""
        log = Transcript(self.server, self.folder)
        for slug, count in self.revisions.items():
            log.api("admin", f"GET /api/v1/problems/{slug}")
            for number in range(1, count + 2):
                request = f"GET /api/v1/problems/{slug}/revisions/{number}"
                found = log.api("admin", request, ("warnings", *MEASURED) * (request in waiting))
                if found["status"] == "checking":
                    waiting.add(request)
                if number == count or request in waiting:
                    for test in range(1, len(found["tests"]) + 1):
                        for side in ("in", "ans"):
                            log.file("admin", f"/admin/problems/{slug}/revisions/{number}/tests/{test}.{side}")
        for number, slug in self.submissions.items():
            request = f"GET /api/v1/submissions/{number}"
            for who in ("minjun", "admin"):
                # Its revision depends on whether a waiting switch was published first.
                if log.api(who, request, ("revision", *MEASURED) * (request in waiting))["status"] != "done":
                    waiting.add(request)
                log.api(who, f"{request}/explanation", SEARCHED * (slug == "waiting"))
        for number in self.runs:
            request = f"GET /api/v1/runs/{number}"
            if log.api("minjun", request, MEASURED * (request in waiting))["status"] != "done":
                waiting.add(request)
        return log

    def opened(self, waiting: set[str]) -> Transcript:
        log = self.transcript(waiting)
        for who in self.server.people:
            for path in ("me", "problems", "submissions?verdict=WA&problem=rail"):
                log.api(who, f"GET /api/v1/{path}")
        log.api("admin", "GET /api/v1/submissions?user=minjun")
        for slug, count in self.revisions.items():
            log.page("admin", f"/admin/problems/{slug}", slug)
            for number in range(1, count + 1):
                log.page("admin", f"/admin/problems/{slug}/revisions/{number}", slug)
        for number in self.submissions:
            log.page("korean", f"/submissions/{number}")
        for number in self.runs:
            log.page("korean", f"/problems/rail?run={number}")
        log.page("korean", "/problems/rail", "레일 위의 로봇", "칸을 오갑니다", "로봇이 기다립니다")
        log.page("korean", "/submissions/4", "주석", "로봇이 기다립니다")
        log.page("admin", "/submissions/3", "the robot stays put")
        log.page("admin", "/admin/compose?slug=written&revision=1", "두 배를 출력하세요")
        log.page("admin", "/admin/problems/rail/mistakes", "wraps-around", '"TLE"', '"OLE"')
        log.page("admin", "/admin/users", "20261001", "이서연", "1반", "박도윤", "blackboard")
        log.page("admin", "/admin/progress", "김민준", "박도윤")
        log.page("minjun", "/account", "노트북")
        log.page("admin", "/q/metrics", *(f"simpan_{name}[ {{]" for name in (
            "queue_waiting", "queue_running", "queue_wait_seconds", "workers", "slots", "judge_errors")))
        for path in ("/signin", "/signup", "/q/health/ready", "/q/openapi", "/simpan-client.jar"):
            log.page("visitor", path)
        for path in ("files/robot.svg", "tiles.svg", "samples/1.in", "samples/2.ans"):
            log.file("visitor", f"/problems/rail/{path}")
        return log

    def worked(self, waiting: set[str]) -> Transcript:
        log = self.transcript(waiting)
        log.page("admin", "/admin/problems/waiting/mistakes", "wraps-around")
        log.page("admin", "/admin/problems/written/mistakes", '"WA"')
        log.page("visitor", "/problems/waiting", "The robot waits")
        return log

    def continued(self) -> Transcript:
        log = Transcript(self.server, self.folder)
        for name, password in (self.passwords | {"minjun": PASSWORD, "left": PASSWORD}).items():
            log.api("visitor", "POST /api/v1/tokens", ("token",), data={"username": name, "password": password})
        for code in ("a guess", "blackboard"):
            log.api("visitor", "POST /api/v1/users",
                    data={"username": "new", "password": PASSWORD, "invitationCode": code})
        # Today's code checked this statement, and must see that it changes no verdict or explanation.
        log.api("admin", f"POST /api/v1/problems/rail/revisions/{self.revisions['rail']}/publish", ("warnings",))
        for number in (number for number, slug in self.submissions.items() if slug == "rail"):
            log.api("admin", f"GET /api/v1/submissions/{number}")
            log.api("admin", f"GET /api/v1/submissions/{number}/explanation")
        # The judgements that were stored for the earlier tests come back.
        log.api("admin", "POST /api/v1/problems/waiting/revisions/1/publish")
        log.api("minjun", f"GET /api/v1/submissions/{self.rejudged - 1}")
        log.api("admin", "POST /api/v1/problems", parts=[("slug", None, "again"), ("package", "exported.zip", None)])
        found = log.api("admin", "GET /api/v1/problems/again/revisions/1?wait=60", ("warnings", *MEASURED))
        for test in range(1, len(found["tests"]) + 1):
            for side in ("in", "ans"):
                log.file("admin", f"/admin/problems/again/revisions/1/tests/{test}.{side}")
        log.api("admin", "POST /api/v1/problems/again/revisions/1/publish", ("warnings", *MEASURED))
        log.api("korean", "GET /api/v1/problems/again")
        log.api("admin", "POST /api/v1/problems/again/revisions", parts=[("files", "1.in", "1\nL\n")])
        source = [("source", "solution.txt", RIGHT), ("language", None, "python")]
        run = log.api("minjun", "POST /api/v1/problems/again/runs", parts=[*source, ("input", None, "2\nR\n")])
        log.api("minjun", f"GET /api/v1/runs/{run['id']}?wait=60", MEASURED)
        sent = log.api("minjun", "POST /api/v1/problems/checked/submissions", parts=source)
        assert sent["status"] == 404, "a hidden problem takes nothing"
        sent = log.api("minjun", "POST /api/v1/problems/written/submissions", parts=[("source", "a.py", DOUBLES)])
        log.api("minjun", f"GET /api/v1/submissions/{sent['id']}?wait=60", MEASURED)
        log.api("minjun", "POST /api/v1/signout")
        log.api("minjun", "GET /api/v1/me")
        return log


def store(server: Installation, folder: Path) -> None:
    # So that the fixture outlasts the sign-ins, and its tasks are due whatever a host's clock says.
    server.sql("update token set expires_at = '2200-01-01' where expires_at is not null")
    for lane in LANES:
        server.sql(f"update queue_{lane} set execution_time = execution_time - interval '10 years',"
                   " last_heartbeat = last_heartbeat - interval '10 years'")
    server.sql("update worker set host = 'classroom', seen_at = seen_at - interval '10 years'")
    print("Waiting:", server.sql(f"select string_agg(distinct task_name, ' ') from ({QUEUED}) tasks"))
    server.command("backup", str(folder / "backup.zip"))
    dump = server.postgres("pg_dump", "--inserts", "--no-owner", "--no-acl")
    (folder / "database.sql").write_text(re.sub(r"(?m)^(--.*|\\(un)?restrict .*|)\n", "", dump))
    (folder / "exported.zip").write_bytes(server.do("admin", "GET /api/v1/problems/rail/package").body)
    (folder / "people.json").write_text(json.dumps(server.people, indent=2) + "\n")


def record(release: Path, folder: Path, server: Installation) -> None:
    shutil.rmtree(folder / "problems", ignore_errors=True)
    story = Story(release, folder, server)
    story.bundle([1, 2])
    server.serve(slots=2, search_seconds=4)
    story.enrol()
    story.finished_work()
    server.serve(slots=2, search_seconds=0)
    story.interrupted_work()
    story.bundle([1, 2, 50])
    server.serve(slots=0, search_seconds=30)
    story.waiting_work()
    waiting: set[str] = set()
    story.opened(waiting).save("opened.jsonl")
    store(server, folder)
    server.serve(slots=2, search_seconds=30)
    story.drain()
    story.worked(waiting).save("worked.jsonl")
    story.continued().save("continued.jsonl")


if __name__ == "__main__":
    built, target = (Path(argument).resolve() for argument in sys.argv[1:])
    with tempfile.TemporaryDirectory() as work:
        installation = Installation(built, target, Path(work))
        try:
            record(built, target, installation)
        finally:
            installation.stop()
