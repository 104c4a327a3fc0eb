"""Discord's REST API and gateway on loopback, in the ways that simcord differs from Discord.

It pins with PIN_MESSAGES alone, refuses a reply after 3 s, honours nonces, and answers a rate limit
as Discord does. It also holds each message to Discord's limits, and can stall or lose an answer.
"""

import asyncio
import itertools
import json
import time
from collections import Counter
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

import discord
import yarl
from aiohttp import web

TOKEN = "a-bot-token-for-tests"
BOT, GUILD = "900000000000000001", "900000000000000002"
EPHEMERAL = 64
_FIRST_ID = 1_400_000_000_000_000_000


def point_at(url, set=setattr):
    """Make discord.py talk to a stand-in."""
    set(discord.http.Route, "BASE", f"{url}/api")
    gateway = yarl.URL(f"{url}/gateway").with_scheme("ws")
    set(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)


def user(id, name):
    return {"id": id, "username": name, "discriminator": "0", "avatar": None}


def controls(message):
    return [each for row in message["components"] for each in row["components"]]


def _json(data, status=200, **headers):
    body = json.dumps(data).encode()  # discord.py wants the type with no charset
    return web.Response(body=body, status=status, headers=headers, content_type="application/json")


def _refusal(status, code):
    return _json({"code": code, "message": "Refused"}, status)


def must_fit(body):
    def fits(text, most):
        return 0 < len(text.encode("utf-16-le")) // 2 <= most

    rows = body.get("components") or []
    ids = [each["custom_id"] for row in rows for each in row["components"]]
    assert "content" not in body or fits(body["content"], 2_000)
    assert len(rows) <= 5
    assert len(ids) == len(set(ids))
    for row in rows:
        assert 0 < len(row["components"]) <= 5
        for control in row["components"]:
            assert fits(control["custom_id"], 100)
            if control["type"] == 2:
                assert fits(control["label"], 80)
                continue
            options = control["options"]
            assert len({each["value"] for each in options}) == len(options) <= 25
            assert sum(each["default"] for each in options) <= control["max_values"] <= len(options)
            assert all(
                fits(o["label"], 100) and fits(o.get("description", "-"), 100) for o in options
            )


@dataclass
class Exchange:
    """An interaction, and what the bot made of it."""

    payload: dict
    sent: float = field(default_factory=time.monotonic)
    acknowledged: float | None = None
    """After how many seconds."""
    callback: dict | None = None
    reply: dict | None = None
    followups: list = field(default_factory=list)
    done: asyncio.Event = field(default_factory=asyncio.Event)


class StandIn:
    def __init__(self):
        self.url = ""
        self.messages = {}
        """By id: those in channels and direct messages, whose channel has its user's id."""
        self.exchanges = {}
        self.requests = Counter()
        self.faults = []
        self.identified = []
        self.answering = asyncio.Event()
        """Clear it to stall every request."""
        self.answering.set()
        self.intercept = lambda request: None
        """May give (status, code) to refuse a request, or "lose" to do it and lose the answer."""
        self.sockets = []
        self._ids = itertools.count(_FIRST_ID)
        self._sequence = itertools.count(1)
        self._nonces = {}

    def forget_nonces(self):
        """As Discord does after some minutes."""
        self._nonces.clear()

    def posted(self, channel):
        return [each for each in self.messages.values() if each["channel_id"] == channel]

    @asynccontextmanager
    async def running(self):
        app = web.Application(middlewares=[self._guard], client_max_size=10**7)
        message = "/api/channels/{channel}/messages"
        app.add_routes(
            [
                web.get("/gateway", self._gateway),
                web.get("/gateway/", self._gateway),
                web.get("/api/users/@me", self._me),
                web.get("/api/oauth2/applications/@me", self._application),
                web.put("/api/applications/{id}/commands", self._commands),
                web.post("/api/users/@me/channels", self._direct),
                web.post(message, self._post),
                web.get(message, self._history),
                web.put(message + "/pins/{id}", self._pin),
                web.patch(message + "/{id}", self._edit),
                web.delete(message + "/{id}", self._delete),
                web.post("/api/interactions/{id}/{token}/callback", self._callback),
                web.patch("/api/webhooks/{app}/{id}/messages/@original", self._reply),
                web.post("/api/webhooks/{app}/{id}", self._follow_up),
            ]
        )
        runner = web.AppRunner(
            app, access_log=None, shutdown_timeout=0.1, handler_cancellation=True
        )
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
        try:
            yield self
        finally:
            await runner.cleanup()
        assert not self.faults, self.faults

    # What people do.

    async def command(self, who, channel, name, **options):
        given = [{"name": key, "type": 3, "value": value} for key, value in options.items()]
        subcommand = {"name": name, "type": 1, "options": given}
        data = {"id": "1", "name": "tenfold", "type": 1, "options": [subcommand]}
        return await self.answered(self.interaction(who, channel, 2, data))

    async def tap(self, who, message, control, values=None):
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        data |= {"values": values} if values is not None else {}
        return await self.answered(self.interaction(who, message["channel_id"], 3, data, message))

    def interaction(self, who, channel, kind, data, message=None):
        id = str(next(self._ids))
        member = {"user": who, "roles": [], "flags": 0, "joined_at": None, "permissions": "0"}
        payload = {
            "id": id,
            "token": id,
            "type": kind,
            "data": data,
            "version": 1,
            "application_id": BOT,
            "guild_id": GUILD,
            "member": member,
            "channel": {"id": channel, "type": 0, "name": "table", "position": 0},
            "app_permissions": str(discord.Permissions.all().value),
            "attachment_size_limit": 10**7,
        }
        return payload | ({"message": message} if message else {})

    async def deliver(self, payload):
        exchange = self.exchanges.setdefault(payload["id"], Exchange(payload))
        await self._dispatch(self.sockets[-1], "INTERACTION_CREATE", payload)
        return exchange

    async def answered(self, payload):
        exchange = await self.deliver(payload)
        await exchange.done.wait()
        return exchange

    # What the bot does.

    @web.middleware
    async def _guard(self, request, handler):
        if not request.path.startswith("/api/"):
            return await handler(request)
        await self.answering.wait()
        self.requests[request.method, handler.__name__] += 1
        is_open = request.path.startswith(("/api/interactions", "/api/webhooks"))
        if not is_open and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _refusal(401, 0)
        verdict = self.intercept(request)
        if verdict == (429, 0):
            return _json({"retry_after": 0.05, "global": False}, 429, Via="1.1 google")
        if isinstance(verdict, tuple):
            return _refusal(*verdict)
        try:
            response = await handler(request)
        except AssertionError as fault:
            self.faults.append((request.path, fault))
            return _refusal(400, 50035)
        return _refusal(503, 0) if verdict == "lose" else response

    async def _gateway(self, request):
        await (socket := web.WebSocketResponse()).prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41_250}})
        try:
            async for frame in socket:
                sent = frame.json()
                if sent["op"] == 1:
                    await socket.send_json({"op": 11})
                elif sent["op"] == 2:
                    self.identified.append(sent["d"]["intents"])
                    ready = {"user": user(BOT, "Tenfold"), "guilds": [], "session_id": "a"}
                    ready["resume_gateway_url"] = self.url.replace("http", "ws") + "/gateway"
                    await self._dispatch(socket, "READY", ready)
                    self.sockets.append(socket)
        finally:
            with suppress(ValueError):
                self.sockets.remove(socket)
        return socket

    async def _dispatch(self, socket, name, data):
        await socket.send_json({"op": 0, "t": name, "s": next(self._sequence), "d": data})

    async def _me(self, request):
        return _json(user(BOT, "Tenfold"))

    async def _application(self, request):
        about = {"id": BOT, "name": "Tenfold", "description": "", "icon": None, "verify_key": ""}
        rights = {"bot_public": False, "bot_require_code_grant": False}
        return _json(about | rights | {"owner": user("1", "Host")})

    async def _commands(self, request):
        return _json([])

    async def _direct(self, request):
        id = str((await request.json())["recipient_id"])
        return _json({"id": id, "type": 1, "recipients": [user(id, "Someone")]})

    async def _body(self, request):
        if request.content_type == "application/json":
            body, files = await request.json(), {}
        else:
            form = await request.post()
            body = json.loads(form["payload_json"])
            files = {f.filename: f.file.read() for f in form.values() if hasattr(f, "file")}
        must_fit(body)
        return body | ({"files": files} if "attachments" in body else {})

    def _message(self, channel, body):
        blank = {"content": "", "components": [], "files": {}, "flags": 0, "pinned": False}
        fixed = {
            "id": str(next(self._ids)),
            "channel_id": channel,
            "author": user(BOT, "Tenfold"),
            "type": 0,
            "attachments": [],
            "embeds": [],
            "edited_timestamp": None,
        }
        return blank | body | fixed

    async def _post(self, request):
        body = await self._body(request)
        if not (body.get("enforce_nonce") and body["nonce"] in self._nonces):
            message = self._message(request.match_info["channel"], body)
            self.messages[message["id"]] = self._nonces[body.get("nonce")] = message
        return _json(_public(self._nonces[body.get("nonce")]))

    async def _history(self, request):
        after, most = int(request.query["after"]), int(request.query["limit"])
        later = [m for m in self.posted(request.match_info["channel"]) if int(m["id"]) > after]
        return _json([_public(each) for each in reversed(later[:most])])

    async def _edit(self, request):
        if not (message := self.messages.get(request.match_info["id"])):
            return _refusal(404, 10008)
        message |= await self._body(request) | {"attachments": []}
        return _json(_public(message))

    async def _delete(self, request):
        found = self.messages.pop(request.match_info["id"], None)
        return web.Response(status=204) if found else _refusal(404, 10008)

    async def _pin(self, request):
        self.messages[request.match_info["id"]]["pinned"] = True
        return web.Response(status=204)

    async def _callback(self, request):
        exchange, body = self.exchanges[request.match_info["id"]], await request.json()
        if exchange.acknowledged is not None:
            return _refusal(400, 40060)
        if (seconds := time.monotonic() - exchange.sent) > 3:
            exchange.done.set()
            return _refusal(404, 10062)
        exchange.acknowledged, exchange.callback = seconds, body
        source = exchange.payload.get("message", {"flags": 0})
        if body["type"] in (5, 6):
            flags = source["flags"] if body["type"] == 6 else body["data"]["flags"]
            assert flags & EPHEMERAL, "The answer would be public."
        else:
            exchange.done.set()
        return _json({"interaction": {"id": exchange.payload["id"], "type": 2}})

    async def _reply(self, request):
        exchange, body = self.exchanges[request.match_info["id"]], await self._body(request)
        channel = exchange.payload["channel"]["id"]
        exchange.reply = _public(self._message(channel, body | {"flags": EPHEMERAL}))
        exchange.done.set()
        return _json(exchange.reply)

    async def _follow_up(self, request):
        exchange, body = self.exchanges[request.match_info["id"]], await self._body(request)
        assert body["flags"] & EPHEMERAL, "The answer would be public."
        exchange.followups.append(body)
        return _json(_public(self._message(exchange.payload["channel"]["id"], body)))


def _public(message):
    return {key: value for key, value in message.items() if key != "files"}
