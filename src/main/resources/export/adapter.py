#!/usr/bin/env python3
"""Calls the programs in the folders beside it in their own conventions, and answers in the ICPC's.

conventions.txt names the convention of the checker and of the interactor. With neither, the
program is an input validator that accepts by ending normally. Partial points count as a rejection.
"""
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ACCEPT, REJECT = 42, 43
HERE = Path(__file__).resolve().parent
CONVENTIONS = dict(line.split() for line in (HERE / "conventions.txt").read_text().splitlines())


def sources(role, *endings):
    return sorted(str(path) for path in (HERE / role).rglob("*") if path.suffix in endings)


def build(role):
    folder = str(HERE / role)
    if cpp := sources(role, ".cpp", ".cc", ".cxx", ".C"):
        subprocess.run(["g++", "-O2", "-std=gnu++20", "-I", folder, "-o", folder + "/program", *cpp], check=True)
    elif c := sources(role, ".c"):
        subprocess.run(["gcc", "-O2", "-o", folder + "/program", *c, "-lm"], check=True)


def command(role):
    if (HERE / role / "program").exists():
        return [str(HERE / role / "program")]
    if java := sources(role, ".java"):
        return ["java", java[0]]
    return [sys.executable, sources(role, ".py")[0]]


def by_testlib(convention, done, full):
    said = done.stderr.decode(errors="replace")
    status = re.search(r"^(?:points (\S+)|partially correct \((\d+)\)|ok\b|wrong |FAIL\b)", said, re.M)
    if status and (status[2] or (status[1] and done.returncode == 7)):
        points = float(status[1] or status[2])
        return points == 1 or points >= 100 if convention == "hydro-testlib" else points >= full
    if done.returncode not in (0, 1, 2, 4, 8):
        sys.exit(said)
    return done.returncode == 0


def check(given, answer, output, feedback, full):
    convention = CONVENTIONS["checker"]
    work = output.parent
    arguments = {
        "icpc": [given, answer, feedback],
        "hydro-kattis": [given, answer, work],
        "hustoj": [given, answer, output],
        "qduoj": [given, output],
        "lemon": [given, output, answer, f"{full:g}", "score", "message"],
        "syzoj": [],
    }.get(convention, [given, output, answer])
    if convention == "syzoj":
        shutil.copy(given, work / "input")
        shutil.copy(answer, work / "answer")
    with open(output, "rb") as stdin:
        done = subprocess.run([*command("checker"), *arguments], stdin=stdin, capture_output=True, cwd=work)
    if done.stderr:
        (feedback / "judgemessage.txt").write_bytes(done.stderr)
    if convention.endswith("testlib"):
        return by_testlib(convention, done, full)
    if convention == "lemon":
        return float((work / "score").read_text()) >= full
    if convention == "syzoj":
        return float(done.stdout) >= 100
    return done.returncode == (ACCEPT if convention in ("icpc", "hydro-kattis") else 0)


def interact(given, answer, output, feedback, full):
    convention = CONVENTIONS["interactor"]
    arguments = [given, answer, feedback] if convention == "icpc" else [given, output, answer]
    done = subprocess.run([*command("interactor"), *arguments], stderr=subprocess.PIPE, restore_signals=False)
    return done.returncode == ACCEPT if convention == "icpc" else by_testlib(convention, done, full)


def accepts(arguments):
    if not CONVENTIONS:
        return subprocess.run([*command("validator"), *arguments]).returncode in (0, ACCEPT)
    given, answer, feedback = (Path(os.path.abspath(path)) for path in arguments[:3])
    full = float(arguments[3]) if len(arguments) > 3 else 100
    with tempfile.TemporaryDirectory() as work:
        output = Path(work, "user_out")
        output.write_bytes(b"" if "interactor" in CONVENTIONS else sys.stdin.buffer.read())
        if "interactor" in CONVENTIONS and not interact(given, answer, output, feedback, full):
            return False
        return "checker" not in CONVENTIONS or check(given, answer, output, feedback, full)


if sys.argv[1:] == ["--build"]:
    for part in ("checker", "interactor", "validator"):
        build(part)
else:
    sys.exit(ACCEPT if accepts(sys.argv[1:]) else REJECT)
