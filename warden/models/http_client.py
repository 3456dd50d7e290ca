"""One HTTP request to a service: its body's format, the proxy, TLS, and what a failure means."""

import json
import ssl
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from warden.basics.errors import WardenError
from warden.models.calls import Calls
from warden.models.http_response import BrokenStream, HttpResponse, is_stream_type
from warden.models.retries import LARGEST_RESPONSE, CallFailed, Misconfigured, ResponseTooLarge
from warden.models.service_options import BodyFormat, ServiceOptions
from warden.system.keys import with_secrets

_CHECK_PROXY = "Check `proxy`, or HTTP_PROXY and HTTPS_PROXY. NO_PROXY lists the hosts to reach directly."
_CHECK_BODY = "Check `body` and `send_as` against what it takes."
_ADVICE = {
    400: _CHECK_BODY,
    404: "Check the path in its URL.",
    405: "Check the path in its URL: this one takes another method.",
    407: _CHECK_PROXY,
    415: _CHECK_BODY,
    422: _CHECK_BODY,
}


@dataclass(frozen=True)
class HttpRequest:
    method: str
    url: str
    headers: Mapping[str, str]
    body: Any
    send_as: BodyFormat


class HttpClient:
    def __init__(self, options: ServiceOptions, calls: Calls) -> None:
        self._calls = calls
        self._client: Any = None
        self._tls = _tls_context(options)
        self._proxy: str | None = with_secrets(options.proxy, "The proxy", calls.dry)
        self._proxies: dict[tuple[str, str], str | None] = {}

    async def send(self, request: HttpRequest, cookies: Mapping[str, str]) -> HttpResponse:
        """Any status is returned; `failure_of` says what an error status means."""
        import aiohttp

        if self._client is None:
            # A shared cookie jar would join the samples into one conversation.
            self._client = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=0, ssl=self._tls or True),
                timeout=aiohttp.ClientTimeout(),
                cookie_jar=aiohttp.DummyCookieJar(),
            )
            self._calls.on_close(self._client.close)
        proxy = self._proxy_for(request.url)
        try:
            # A redirect would carry the text and headers to an address that the config never named.
            async with self._client.request(
                request.method,
                request.url,
                headers=request.headers,
                cookies=cookies or None,
                allow_redirects=False,
                proxy=proxy,
                **_payload(request.body, request.send_as),
            ) as answer:
                return await _read(answer)
        except aiohttp.ClientError as error:
            raise _connection_failure(error, request.url, proxy) from None
        except ValueError as error:
            raise CallFailed(f"the request can't be written: {error}", 400, advice=_CHECK_BODY) from None

    def _proxy_for(self, url: str) -> str | None:
        """aiohttp's own trust_env would also send the passwords in ~/.netrc."""
        scheme, host = urlsplit(url).scheme, urlsplit(url).netloc.rpartition("@")[2]
        if (scheme, host) not in self._proxies:
            proxy = self._proxy or (None if proxy_bypass(host) else getproxies().get(scheme))
            self._proxies[scheme, host] = f"http://{proxy}" if proxy and "://" not in proxy else proxy
        return self._proxies[scheme, host]


def failure_of(response: HttpResponse) -> CallFailed:
    status, cause, advice = response.status, response.summary, _ADVICE.get(response.status)
    if status < 400:
        cause = f"a redirect to {response.headers.get('Location', '').partition('?')[0]}"
        advice = "No redirect is followed: name the final address, or log in with a setup step."
    return CallFailed(f"HTTP {status}: {cause}", status, response.headers.get("Retry-After"), response.text, advice)


async def _read(answer: Any) -> HttpResponse:
    import aiohttp

    content = bytearray()
    try:
        async for chunk in answer.content.iter_any():
            content += chunk
            if len(content) > LARGEST_RESPONSE:
                raise ResponseTooLarge
    except aiohttp.ClientError:
        if answer.status < 300 and is_stream_type(answer.content_type):
            raise BrokenStream("the stream broke off") from None
        raise CallFailed("the response broke off", advice="Look for the cause in its log.") from None
    try:
        text = content.decode(answer.charset or "utf-8", errors="replace")
    except LookupError:
        text = content.decode(errors="replace")
    cookies = {name: cookie.value for name, cookie in answer.cookies.items()}
    return HttpResponse(answer.status, answer.content_type, text.removeprefix("\ufeff"), answer.headers, cookies)


def _payload(body: Any, send_as: BodyFormat) -> dict[str, Any]:
    import aiohttp

    if body is None or send_as == "json":
        return {"json": body}
    if send_as == "text":
        return {"data": _as_text(body)}
    if not isinstance(body, dict):
        raise WardenError(f"With send_as: {send_as}, the body must be a mapping of fields.")
    form = aiohttp.FormData(default_to_multipart=send_as == "multipart")
    for name, value in body.items():
        if send_as == "multipart" and isinstance(value, dict) and "filename" in value:
            if "content" not in value or not value.keys() <= {"filename", "content", "content_type"}:
                raise WardenError(f"The file in the field {name} takes filename, content, and perhaps content_type.")
            content, media_type = _as_text(value["content"]).encode(), value.get("content_type", "text/plain")
            form.add_field(name, content, filename=str(value["filename"]), content_type=media_type)
        else:
            form.add_field(name, _as_text(value))
    return {"data": form}


def _as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _tls_context(options: ServiceOptions) -> ssl.SSLContext | None:
    files = {name: getattr(options, name) for name in ("ca_file", "cert_file", "key_file")}
    paths = {name: Path(file).expanduser() for name, file in files.items() if file}
    if not paths:
        return None
    if "key_file" in paths and "cert_file" not in paths:
        raise WardenError("key_file is the key of a client certificate. Name that too, as cert_file.")
    context = ssl.create_default_context()
    try:
        if "ca_file" in paths:
            context.load_verify_locations(paths["ca_file"])
        if "cert_file" in paths:
            # Without a password, OpenSSL would prompt for one and wait.
            context.load_cert_chain(paths["cert_file"], paths.get("key_file"), password="")
    except OSError as error:
        named = ", ".join(f"{name}={path}" for name, path in paths.items())
        raise WardenError(f"Can't load {named}: {error}. Each must be a PEM file, and a key unencrypted.") from None
    return context


def _connection_failure(error: Exception, url: str, proxy: str | None) -> CallFailed:
    import aiohttp

    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        reason = getattr(error.certificate_error, "verify_message", error.certificate_error)
        advice = "If a private CA signed it, name that CA's certificate as ca_file. It must be for the URL's host."
        return Misconfigured(f"its TLS certificate is not trusted: {reason}", advice=advice)
    if proxy is None:
        cause, advice = f"{type(error).__name__}: {error}", ""
    else:
        # aiohttp's own words may hold the proxy's password.
        address = proxy.partition("://")[2].rpartition("@")[2]
        detail = f"HTTP {error.status}" if isinstance(error, aiohttp.ClientHttpProxyError) else type(error).__name__
        cause, advice = f"{detail}, through the proxy {address}", _CHECK_PROXY
        if isinstance(error, aiohttp.ClientHttpProxyError | aiohttp.ClientProxyConnectionError):
            return CallFailed(cause, advice=advice)
    is_unreached = isinstance(error, aiohttp.ClientConnectorError) and not isinstance(error, aiohttp.ClientSSLError)
    if url.startswith("https:") and not is_unreached:
        advice += " Check that it speaks TLS on that port. If it wants a client certificate, set cert_file."
    return CallFailed(cause, advice=advice.strip() or None)
