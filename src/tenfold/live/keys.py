"""Tokens, and secrets derived from the host key. Only hashes of tokens are ever stored."""

import hashlib
import hmac
import secrets
from base64 import urlsafe_b64encode


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    # A token is random and long, so a fast hash leaves nothing to guess.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def derived(host_key: str, purpose: str) -> str:
    """A secret that any server with the host key can make again, and so need not store."""
    digest = hmac.digest(hashed(host_key).encode(), purpose.encode(), "sha256")
    return urlsafe_b64encode(digest[:18]).decode()


def same(given: str, secret: str) -> bool:
    return hmac.compare_digest(hashed(given), hashed(secret))
