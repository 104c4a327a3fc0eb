"""`ssh -R` to a machine of the host's, where a proxy adds TLS."""

import subprocess

from tenfold.core.refusal import Invalid
from tenfold.web.tunnel.program import Program, find

_INSTALL = "Install OpenSSH's client, as with `apt install openssh-client`, and try again."
_OPTIONS = (
    "BatchMode=yes",  # nobody is there to answer a question
    "ConnectTimeout=15",
    "ExitOnForwardFailure=yes",
    "ServerAliveInterval=10",
    "ServerAliveCountMax=3",
    "ControlPath=none",  # a shared connection would keep the forward after Tenfold has gone
    "ClearAllForwardings=no",
    "ForwardAgent=no",
    "ForwardX11=no",
    "Tunnel=no",
)
_CONFLICTS = ("remoteforward ", "forkafterauthentication yes")


class Ssh(Program):
    name = "ssh"

    def __init__(self, destination: str, remote_port: int, public_url: str) -> None:
        self._start = [find("ssh", _INSTALL), *(f"-o{option}" for option in _OPTIONS)]
        self._destination, self._remote_port = destination, remote_port
        self._public_url = public_url
        self.warning = (
            f"Whoever runs the proxy at {public_url} can see all that passes through it, "
            "secrets included."
        )
        self._check_settings()

    def command(self, port: int) -> list[str]:
        forward = f"127.0.0.1:{self._remote_port}:127.0.0.1:{port}"
        return [*self._start, "-N", "-R", forward, "--", self._destination]

    async def site(self) -> str:
        return self._public_url

    def _check_settings(self) -> None:
        """No option clears the forwards in the host's own settings, and leaves Tenfold's."""
        asking = [*self._start, "-G", "--", self._destination]
        answer = subprocess.run(
            asking, capture_output=True, text=True, errors="replace", env=self.environment()
        )
        if answer.returncode:
            raise Invalid(f"ssh cannot use {self._destination}: {answer.stderr.strip()}")
        for line in answer.stdout.splitlines():
            if line.startswith(_CONFLICTS):
                raise Invalid(
                    f"Your ssh settings for {self._destination} have `{line}`, so the tunnel "
                    "would publish more than Tenfold, or outlive it. Give it a Host of its own."
                )
