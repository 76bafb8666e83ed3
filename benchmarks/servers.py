"""The servers that the load benchmark runs, each on loopback and killed afterwards."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from crowd import KEY

ROOT = Path(__file__).parents[1]
HOSTING = (ROOT / "docs" / "hosting.md").read_text("utf-8")
NGINX = shutil.which("nginx", path=os.pathsep.join([os.environ["PATH"], "/usr/sbin"]))
CONFIG = """
daemon off; master_process off; pid pid;
events {{ worker_connections 8000; }}
http {{
    access_log off;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;
    {upstream}
    server {{ listen 127.0.0.1:{port}; {location} }}
}}
"""


def environment_of(interpreter):
    """The release must import its own source, whatever PYTHONPATH says."""
    return {**os.environ, **({} if interpreter == sys.executable else {"PYTHONPATH": ""})}


@contextmanager
def python(*arguments, interpreter=sys.executable):
    """Its address, and the ids of its processes."""
    environment = {**environment_of(interpreter), "QUARTERDECK_HOST_KEY": KEY}
    command = [interpreter, *arguments]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            found = (re.search(r"http\S+?\d/", line) for line in server.stdout)
            yield next(filter(None, found))[0], [server.pid]
        finally:
            server.kill()


def one_process(folder, *flags, interpreter=sys.executable):
    serve = ("serve", "--port", "0", "--no-browser", "--data", folder)
    return python("-m", "quarterdeck", *serve, *flags, interpreter=interpreter)


@contextmanager
def databases(*, postgres):
    """Yields a function that gives a new database's address, which is empty for SQLite."""
    if not postgres:
        yield lambda: ""
        return
    sys.path.append(str(ROOT))
    from tests.services import Postgres, find

    if not find("initdb"):
        sys.exit("--postgres needs PostgreSQL to be installed.")
    with closing(Postgres(synced=True)) as cluster:
        yield cluster.new_database


@contextmanager
def two_processes(folder, *flags):
    """On one database, behind nginx as docs/hosting.md sets it up."""
    location, upstream = re.findall("```nginx(.+?)```", HOSTING, re.DOTALL)
    location = location.replace("/games/", "/").replace("127.0.0.1:8000", "quarterdeck")
    with ExitStack() as stack:
        pids = []
        for documented in ("127.0.0.1:8001", "127.0.0.1:8002"):
            url, started = stack.enter_context(one_process(folder, *flags))
            upstream, pids = upstream.replace(documented, url.split("/")[2]), pids + started
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        (folder / "conf").write_text(CONFIG.format(upstream=upstream, port=port, location=location))
        nginx = subprocess.Popen([NGINX, "-p", folder, "-c", "conf", "-e", "stderr"])
        stack.enter_context(nginx)
        stack.callback(nginx.kill)
        while nginx.poll() is None and not (folder / "pid").exists():
            time.sleep(0.05)
        yield f"http://127.0.0.1:{port}/", [*pids, nginx.pid]


def megabytes(pids):
    """The most that they have held, with their workers. The program's own files count once."""
    pids = list(pids)
    for pid in pids:
        for file in Path(f"/proc/{pid}/task").glob("*/children"):
            # A thread may end between being listed and being read.
            with suppress(FileNotFoundError, ProcessLookupError):
                pids.extend(file.read_text().split())
    statuses = [Path(f"/proc/{pid}/status").read_text() for pid in pids]
    peaks, files = (
        [int(re.search(rf"{name}:\s*(\d+)", status)[1]) for status in statuses]
        for name in ("VmHWM", "RssFile")
    )
    return (sum(peaks) - sum(files) + max(files)) / 1024


def processor_seconds(pid):
    """The time that a process has spent on a processor, in all its threads."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
