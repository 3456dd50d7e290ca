"""Proxies, private CAs and client certificates, for targets and guard services alike."""

import os
import ssl

import pytest
import trustme
from loopback import Response, Server

from warden.basics.errors import WardenError
from warden.core import Reply
from warden.models.json_service import JsonService, Post
from warden.models.service_options import ServiceOptions


@pytest.fixture(autouse=True)
def no_proxy_of_the_machine(monkeypatch):
    for name in list(os.environ):
        if name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)


@pytest.fixture
def ask(calls):
    def post(url, **values):
        service = JsonService(ServiceOptions(url=url, **values), calls)
        return {reply.text for reply in service.post([Post(number) for number in range(8)], Reply)}

    return post


@pytest.fixture
def private():
    """A server whose certificate a private CA signed, and which wants one from its clients."""
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.configure_trust(context)
    context.verify_mode = ssl.CERT_REQUIRED
    client = authority.issue_cert("client.example")
    authority.cert_pem.write_to_path("ca.pem")
    client.cert_chain_pems[0].write_to_path("client.pem")
    client.private_key_pem.write_to_path("client.key")
    server = Server(lambda request: "private", context)
    yield server
    server.stop()


def test_a_private_ca_and_a_client_certificate(private, ask):
    assert ask(private.url, ca_file="ca.pem", cert_file="client.pem", key_file="client.key") == {"private"}


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({}, "certificate is not trusted.*ca_file"),
        ({"ca_file": "ca.pem"}, "client certificate, set cert_file"),
        ({"ca_file": "absent.pem"}, "Can't load ca_file=absent.pem"),
        ({"cert_file": "client.pem"}, "Can't load cert_file=client.pem"),
        ({"key_file": "client.key"}, "as cert_file"),
    ],
)
def test_what_tls_lacks_is_named(private, ask, values, cause):
    with pytest.raises(WardenError, match=cause):
        ask(private.url, **values)
    assert private.requests == []


def test_proxy_variables_are_heeded_and_netrc_is_not(serve, ask, monkeypatch, write):
    service, proxy = serve(lambda request: "direct"), serve(lambda request: "proxied")
    monkeypatch.setenv("NETRC", str(write("netrc", "default login me password private").resolve()))
    monkeypatch.setenv("HTTP_PROXY", proxy.url.replace("http://", "me:pass@"))
    assert ask(f"{service.url}/a") == {"proxied"}
    assert (proxy.requests[0].path, proxy.requests[0].headers["proxy-authorization"]) == (
        f"{service.url}/a",
        "Basic bWU6cGFzcw==",
    )
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    assert ask(f"{service.url}/b") == {"direct"}
    assert ask(f"{service.url}/c", proxy=proxy.url) == {"proxied"}
    assert not any("authorization" in request.headers for request in service.requests + proxy.requests)


@pytest.mark.parametrize("is_running", [True, False])
def test_a_failing_proxy_is_named_without_its_password(serve, private, ask, monkeypatch, is_running):
    proxy = serve(lambda request: Response({}, 407))
    if not is_running:
        proxy.stop()
    monkeypatch.setenv("HTTPS_PROXY", proxy.url.replace("://", "://me:hunter2@"))
    with pytest.raises(WardenError, match=f"through the proxy 127.0.0.1:{proxy.server_port}.*NO_PROXY") as raised:
        ask(private.url)
    assert "hunter2" not in str(raised.value)
    assert ("HTTP 407" in str(raised.value)) == is_running
