"""The far ends of tunnels, on loopback, and the people who come through them."""

import getpass
import json
import os
import re
import shlex
import ssl
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import httpx
import psutil
from websockets.sync.client import connect

from tests.support.proxy import certificate, find_or_install, running
from tests.support.server import free_port, until

DOC = Path(__file__).parents[2] / "docs/sharing.md"


class Outside:
    """A folder of keys and programs. A server that starts now finds no others on its path."""

    def __init__(self, folder, monkeypatch):
        self.folder = folder
        trusted = certificate(folder)
        self.trust = ssl.create_default_context(cafile=trusted)
        (folder / "bin").mkdir()
        (folder / "runs").touch()
        (folder / "config.yml").write_text("ingress:\n  - service: hello_world\n")
        self.program("cloudflared", sys.executable, Path(__file__).with_name("cloudflared.py"))
        monkeypatch.setenv("PATH", f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}")
        monkeypatch.setenv("STAND_IN", str(folder))
        monkeypatch.setenv("SSL_CERT_FILE", str(trusted))
        monkeypatch.setenv("no_proxy", "*")

    def program(self, name, *command):
        path = self.folder / "bin" / name
        path.write_text(f'#!/bin/sh\nexec {shlex.join(map(str, command))} "$@"\n')
        path.chmod(0o700)

    @property
    def runs(self):
        """Those of the stand-in for cloudflared."""
        return [json.loads(line) for line in (self.folder / "runs").read_text().splitlines()]

    def sshd(self, remote_port):
        """The host `far` leads to it, with a key that is restricted as the manual says."""
        folder, port = self.folder, free_port()
        ssh = find_or_install("ssh", "openssh-client")
        if os.geteuid() == 0 and not Path("/usr/sbin/sshd").exists():
            # Or installing it for this test would open the machine's port 22 for good.
            Path("/etc/ssh/sshd_not_to_be_run").touch()
        sshd = find_or_install("sshd", "openssh-server")
        for name in ("host_key", "user_key"):
            making = ["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / name]
            subprocess.run(making, check=True)
        limits = re.search(r"^restrict\S+", DOC.read_text("utf-8"), re.M)[0]
        limits = limits.replace("8010", str(remote_port))
        (folder / "allowed").write_text(f"{limits} {(folder / 'user_key.pub').read_text()}")
        (folder / "known").write_text(f"[127.0.0.1]:{port} {(folder / 'host_key.pub').read_text()}")
        (folder / "sshd_config").write_text(
            f"ListenAddress 127.0.0.1:{port}\nHostKey {folder}/host_key\nPidFile none\n"
            f"AuthorizedKeysFile {folder}/allowed\nStrictModes no\nUsePAM no\n"
            "AuthenticationMethods publickey\n"
        )
        (folder / "ssh_config").write_text(
            f"Host far\nHostName 127.0.0.1\nPort {port}\nUser {getpass.getuser()}\n"
            f"IdentityFile {folder}/user_key\nIdentitiesOnly yes\nIdentityAgent none\n"
            f"UserKnownHostsFile {folder}/known\nGlobalKnownHostsFile none\n"
        )
        self.program("ssh", ssh, "-F", folder / "ssh_config")
        if os.geteuid() == 0:
            Path("/run/sshd").mkdir(exist_ok=True)  # as its service would
        return running([sshd, "-D", "-e", "-f", folder / "sshd_config"], port)

    def browser(self, site, address="127.0.0.1"):
        transport = httpx.HTTPTransport(verify=self.trust, local_address=address)
        return httpx.Client(
            base_url=site, transport=transport, headers={"Origin": site}, timeout=30
        )

    def socket(self, browser, path):
        site = browser.headers["Origin"]
        cookies = {"Cookie": "; ".join(map("=".join, browser.cookies.items()))}
        url = site.replace("https", "wss") + path
        return connect(url, ssl=self.trust, origin=site, additional_headers=cookies, proxy=None)


def shown(server):
    """The addresses that the server has printed."""
    return re.findall(r"Friends can reach Tenfold at (\S+)", server.log)


def address(server, number=1):
    return until(lambda: shown(server)[number - 1 :])[0]


def child(server, name):
    (found,) = (p for p in psutil.Process(server.process.pid).children(True) if p.name() == name)
    return found


def has_ended(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    return True
