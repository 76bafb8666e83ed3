import json
import sys
from pathlib import Path

from tests.server import KEY, Caller, Server

HOME, VPN = "127.0.0.2", "127.0.0.3"


class Computer:
    """A GM's computer, with a VPN and a home network, and cloudflared once it is installed."""

    def __init__(self, folder, *flags):
        self.bin, self.adapters = folder / "bin", folder / "adapters.json"
        self.bin.mkdir()
        self.connect(tun0=VPN, wlan0=HOME)
        command = (sys.executable, "-m", "tests.web.hosting.with_adapters")
        environment = {"ADAPTERS": str(self.adapters), "PATH": str(self.bin)}
        self.server = Server(folder / "data", *flags, command=command, fixed=False, **environment)
        self.host = Caller(self.server.url, KEY)

    def connect(self, **adapters):
        (new := self.adapters.with_suffix(".new")).write_text(json.dumps(adapters))
        new.replace(self.adapters)

    def install_cloudflared(self):
        source = Path(__file__).with_name("cloudflared.py").read_text()
        (program := self.bin / "cloudflared").write_text(f"#!{sys.executable}\n{source}")
        program.chmod(0o755)

    def choose(self, **choice):
        return self.host.http.post("/hosting", json=choice)

    def stop(self):
        self.server.process.terminate()
        self.server.process.wait(30)
        self.server.kill()
