import json
import socket
import subprocess
import sys

import pytest

from tests import forking

# These load so little that a fork would save nothing.
LIGHT = ("roll", "raises", "odds")


def run(*arguments, fresh=False):
    """Unlike a fork, a `fresh` process does its own imports, and has its own hash seed."""
    command = [sys.executable, "-m", "quarterdeck", *map(str, arguments)]
    if fresh or arguments[0] in LIGHT:
        return subprocess.run(command, capture_output=True, text=True, timeout=60)
    return forking.run(command, timeout=60)


def report(*arguments, fresh=False):
    return json.loads(run(*arguments, "--json", fresh=fresh).stdout)


def refusal(*arguments):
    done = run(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert "Traceback" not in done.stderr
    return done.stderr


def test_roll():
    assert run("roll", "2d6+3", "--faces", "4,6").stdout == "2d6+3 [4 6] = 13\n"
    assert run("roll", "-1d4", "+", "5", "--faces=2").stdout == "-1d4 + 5 [2] = 3\n"
    assert report("roll", "4k2", "--faces", "10,3,8,6,5")["total"] == 23
    assert report("roll", "20d20", "--seed", 5) == report("roll", "--seed=5", "20d20")


def test_a_pipe_that_lacks_a_character_still_gets_the_roll(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert run("roll", "d6−1", "--faces", "4").stdout == "d6?1 [4] = 3\n"


def test_raises():
    assert report("raises", 9, 1, 3) == {
        "raises": 1,
        "sets": [[9, 1]],
        "unused": [3],
        "reroll": {"die": 1, "gain": 0.1, "loss": 0},
    }
    assert report("raises", 2, 6, 6, 8, 10, "--target", 15)["raises"] == 2
    assert run("raises", "10,5,1", "--double").stdout.startswith("2 Raises: [10+5 (1)]\n")


def test_odds():
    found = report("odds", "2k2", "--at-least", 15)
    assert (found["exact"], found["at_least"]) == (True, pytest.approx(0.278))
    assert found["distribution"]["2"] == pytest.approx(0.01)
    assert [each["mean"] for each in report("odds", "1d4", "-1d4")] == [2.5, -2.5]
    seven = next(line for line in run("odds", "2d6").stdout.splitlines() if "16.67%" in line)
    # A pipe on Windows has no block character.
    bar = "#" if sys.platform == "win32" else "█"
    assert seven.split() == ["7", "16.67%", "58.33%", bar * 40]


def test_lookup():
    assert len(report("lookup", "7sea2/heroes", fresh=True)) == 5
    (ennio,) = report("lookup", "7sea2/heroes", "ENNIO")
    assert (ennio["traits"]["Panache"], ennio["skills"]["Weapon (Sword)"]) == (5, 3)
    assert "Finesse 4" in run("lookup", "7sea2/heroes", "azu").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["roll", "2d6+$"], "2d6+$\n    ^"),
        (["roll", "2d6", "--faces", "1,seven"], "“seven” isn't a face"),
        (["roll", "1d6", "--faces", "1", "--seed", "1"], "not both"),
        (["roll", "1d6", "--seed", "x"], "--seed"),
        (["odds", "1d6", "5d10>7"], "5d10>=8"),
        (["odds", "2d6", "--atleast", "7"], "no option “--atleast”"),
        (["roll"], "Missing argument"),
        (["raises", "4", "-1"], "can't show “-1”"),
        (["lookup", "7sea2/dragons"], "7sea2/heroes"),
        (["lookup", "7sea2/ships"], "empty until a pack adds to it"),
        (["lookup", "7sea2/heroes", "Zorro"], "“Zorro”"),
    ],
)
def test_bad_input_exits_2_with_its_cause(arguments, cause):
    assert cause in refusal(*arguments)


def test_a_port_in_use_is_named_and_leaves_no_folder(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in refusal(
            "serve", "--port", port, "--data", tmp_path / "d"
        )
    assert not (tmp_path / "d").exists()


def test_an_unusable_data_folder_is_named(tmp_path):
    (tmp_path / "file").touch()
    assert "can't be written" in refusal("serve", "--port", 0, "--data", tmp_path / "file" / "d")
    (tmp_path / "quarterdeck.sqlite3").write_text("Not a database at all. " * 20)
    assert "not a database" in refusal("serve", "--port", 0, "--data", tmp_path)


def test_a_roll_loads_no_heavy_library():
    script = (
        "import atexit, sys, quarterdeck.cli;"
        "atexit.register(lambda: print(*sys.modules)); quarterdeck.cli.main()"
    )
    loaded = subprocess.check_output(
        [sys.executable, "-c", script, "roll", "2d6"], text=True
    ).split()
    assert "lark" in loaded
    assert not {"fastapi", "numpy", "pydantic", "sqlalchemy", "rich"} & set(loaded)


@pytest.mark.parametrize("command", ["serve", "odds", "pack add"])
def test_a_command_describes_itself(command):
    described = run(*command.split(), "--help")
    assert described.returncode == 0 and f"Usage: quarterdeck {command}" in described.stdout
