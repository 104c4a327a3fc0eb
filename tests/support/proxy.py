"""A real nginx on loopback, with the configuration in docs/hosting.md."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.support.server import until

DOC = Path(__file__).parents[2] / "docs/hosting.md"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def find_or_install(program, package):
    def find():
        return shutil.which(program, path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))

    if not find() and os.geteuid() == 0 and shutil.which("apt-get"):
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        wait = ["apt-get", "-o", "DPkg::Lock::Timeout=300"]
        for words in (["update"], ["install", "-y", "--no-install-recommends", package]):
            subprocess.run([*wait, *words], env=quiet, capture_output=True)
    return find() or pytest.skip(f"Install {package}.")


def certificate(folder):
    """For the first few loopback addresses. Returns the file to trust."""
    names = ",".join(f"IP:127.0.0.{number}" for number in range(1, 10))
    request = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 "
        f"-subj /CN=tenfold -addext subjectAltName={names} -keyout privkey.pem -out fullchain.pem"
    )
    openssl = find_or_install("openssl", "openssl")
    subprocess.run([openssl, *request.split()], cwd=folder, check=True, capture_output=True)
    return folder / "fullchain.pem"


def is_listening(port, host="127.0.0.1"):
    with suppress(OSError), socket.create_connection((host, port)):
        return True
    return False


@contextmanager
def running(command, port):
    with subprocess.Popen(command) as process:
        try:
            until(lambda: process.poll() is not None or is_listening(port))
            assert process.poll() is None
            yield process
        finally:
            process.terminate()


def nginx(folder, port, first, second, changes=None):
    """Before two ports, with the folder's certificate. Only those differ from the page's."""
    site = re.search(r"```nginx\n(.*?)```", DOC.read_text("utf-8"), re.S)[1]
    for written, here in {
        "listen 443": f"listen 127.0.0.1:{port}",
        ":8010;": f":{first};",
        ":8011;": f":{second};",
        "/etc/ssl/tenfold": str(folder),
        **(changes or {}),
    }.items():
        assert written in site
        site = site.replace(written, here)
    paths = "".join(f"{kind}_temp_path {folder}/{kind};\n" for kind in TEMPORARY)
    process = f"daemon off; master_process off; pid {folder}/pid;"
    settings = folder / "nginx.conf"
    settings.write_text(
        f"{process} events {{}} http {{ access_log {folder}/access; {paths} {site} }}"
    )
    program = find_or_install("nginx", "nginx")
    return running([program, "-e", "stderr", "-p", folder, "-c", settings], port)
