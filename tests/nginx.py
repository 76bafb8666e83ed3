"""Debian's nginx on loopback, and the settings that docs/hosting.md gives for it."""

import re
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.server import eventually
from tests.services import needed

HOSTING = (Path(__file__).parents[1] / "docs" / "hosting.md").read_text("utf-8")
LOCATION, UPSTREAM = re.findall("```nginx(.+?)```", HOSTING, re.DOTALL)
CONFIG = """
daemon off; master_process off; pid pid; error_log stderr;
events {{}}
http {{
    access_log access.log;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;
    {above}
    ssl_certificate cert; ssl_certificate_key key;
    server {{ listen 127.0.0.1:{port} ssl; {within} }}
}}
"""


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def nginx(folder, port, within, above=""):
    """With HTTPS, and those settings `within` and `above` its server block."""
    certify = "req -x509 -newkey rsa:2048 -nodes -subj /CN=quarterdeck.test -keyout key -out cert"
    subprocess.run(
        [needed("openssl"), *certify.split()], cwd=folder, check=True, capture_output=True
    )
    (folder / "nginx.conf").write_text(CONFIG.format(port=port, within=within, above=above))
    command = [needed("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command) as proxy:
        try:
            eventually(lambda: is_listening(port))
            yield
        finally:
            proxy.kill()
