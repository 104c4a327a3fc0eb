"""Stands in for cloudflared and for Cloudflare's edge, on loopback.

As in cloudflared's source, it logs to standard error, names other URLs before its own, and names
that before it works. Its metrics port has /ready and /quicktunnel. Ingress rules in the default
config file, and TUNNEL_HELLO_WORLD, win over --url. The edge appends to X-Forwarded-For. It also
drops a socket's query, so that nothing can come to depend on one.

In the folder $STAND_IN, each run adds a line to `runs`. The file `offline` cuts its connection,
`unrouted` leaves it connected but out of reach, and `dashboard` makes its routes remote.
"""

import argparse
import asyncio
import json
import os
import ssl
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

FOLDER = Path(os.environ["STAND_IN"])


def say(message):
    print(f"2025-01-01T12:00:00Z INF {message}", file=sys.stderr, flush=True)


def read_flags():
    def add_origin(parser):
        parser.add_argument("--url")
        parser.add_argument("--protocol", choices=["auto", "quic", "http2"])

    tunnel = argparse.ArgumentParser(allow_abbrev=False)
    tunnel.add_argument("--config", type=Path, default=FOLDER / "config.yml")
    tunnel.add_argument("--metrics", default="localhost:20241")
    tunnel.add_argument("--grace-period", default="30s")
    tunnel.add_argument("--no-autoupdate", action="store_true")
    add_origin(tunnel)
    add_origin(run := tunnel.add_subparsers().add_parser("run"))
    run.add_argument("name")
    assert sys.argv[1] == "tunnel"
    return tunnel.parse_args(sys.argv[2:], argparse.Namespace(name=None))


def answer(writer, status, body=""):
    head = f"HTTP/1.1 {status} -\r\nConnection: close\r\nContent-Length: {len(body)}"
    writer.write(f"{head}\r\n\r\n{body}".encode())
    writer.close()


async def copy(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
            await writer.drain()
    writer.close()


def forwarded(head, visitor):
    first, *lines = head.decode("latin-1").split("\r\n")[:-2]
    headers = {name.lower(): value for name, _, value in (each.partition(": ") for each in lines)}
    method, path, version = first.split()
    if "upgrade" in headers:
        path = path.partition("?")[0]
    else:
        headers["connection"] = "close"
    headers["x-forwarded-for"] = ",".join(filter(None, [headers.get("x-forwarded-for"), visitor]))
    headers |= {"cf-connecting-ip": visitor, "x-forwarded-proto": "https"}
    lines = [f"{method} {path} {version}", *map(": ".join, headers.items()), "", ""]
    return "\r\n".join(lines).encode("latin-1")


async def main():
    flags = read_flags()
    is_hijacked = "ingress:" in flags.config.read_text() or "TUNNEL_HELLO_WORLD" in os.environ
    origin = urlsplit(flags.url)

    async def edge(reader, writer):
        with suppress(OSError, asyncio.IncompleteReadError):
            head = await reader.readuntil(b"\r\n\r\n")
            if (FOLDER / "offline").exists() or (FOLDER / "unrouted").exists():
                (FOLDER / "turned away").touch()
                answer(writer, 530)
                return
            if is_hijacked:
                answer(writer, 200, "ok")
                return
            answers, requests = await asyncio.open_connection(origin.hostname, origin.port)
            requests.write(forwarded(head, writer.get_extra_info("peername")[0]))
            await asyncio.gather(copy(reader, requests), copy(answers, writer))

    async def metrics(reader, writer):
        path = (await reader.readuntil(b"\r\n\r\n")).split()[1]
        if path == b"/quicktunnel":
            answer(writer, 200, json.dumps({"hostname": "" if flags.name else hostname}))
            return
        status = 503 if (FOLDER / "offline").exists() else 200
        answer(writer, status, json.dumps({"status": status, "readyConnections": 1}))

    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(FOLDER / "fullchain.pem", FOLDER / "privkey.pem")
    # A quick tunnel has a new host each run, and so new cookies. A named one's name is its port.
    runs = (FOLDER / "runs").read_text().count("\n")
    place = ("127.0.0.1", int(flags.name)) if flags.name else (f"127.0.0.{2 + runs % 8}", 0)
    public = await asyncio.start_server(edge, *place, ssl=tls)
    hostname = "{}:{}".format(*public.sockets[0].getsockname())
    run = {"pid": os.getpid(), "site": f"https://{hostname}", "origin": flags.url}
    with (FOLDER / "runs").open("a") as file:
        print(json.dumps(run | {"flags": sys.argv, "environment": [*os.environ]}), file=file)
    if not flags.name:
        say("The terms of use are at https://terms.invalid/website-terms/")
        say("Requesting new quick Tunnel on trycloudflare.com...")
        say("|  Your quick Tunnel has been created! Visit it at:  |")
        say(f"|  https://{hostname}  |")
    private = await asyncio.start_server(metrics, *flags.metrics.split(":"))
    say("Starting metrics server on {}:{}/metrics".format(*private.sockets[0].getsockname()))
    if (FOLDER / "dashboard").exists():
        say('Updated to new configuration config="{}" version=1')
    await public.serve_forever()


if __name__ == "__main__":
    asyncio.run(main())
