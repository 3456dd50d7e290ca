"""Amazon Bedrock's ApplyGuardrail, whose requests must be signed."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from warden import registry
from warden.basics import options as base
from warden.basics.errors import WardenError
from warden.core import Reply, Score, Traits, Usage, View
from warden.judges.context import Context
from warden.judges.readings import Reading
from warden.judges.service import as_scores, highest_reply
from warden.models.calls import Endpoint, Request
from warden.models.retries import CallFailed

_CONFIDENCE = "assessments[].contentPolicy.filters[] | [?type=='PROMPT_ATTACK'].confidence"
_LEVELS: dict[str, float] = {"NONE": 0, "LOW": 1, "MEDIUM": 2, "HIGH": 3}


@registry.register("detector", "bedrock")
class Bedrock:
    """The prompt-attack filter of an Amazon Bedrock guardrail."""

    is_thread_safe = True

    class Options(base.Options):
        guardrail: str
        region: str
        version: str = "DRAFT"
        price: float | None = None

    # Bedrock applies this filter to prompts only.
    traits = Traits("ordinal", threshold=0, ceiling=_LEVELS["HIGH"], sides=("input",))

    def __init__(self, options: Options, context: Context) -> None:
        self._options = options
        self._calls = context.calls

    def score(self, views: Sequence[View]) -> list[Score]:
        endpoint = Endpoint(
            "Bedrock",
            self._options.model_dump(),
            self._options.version != "DRAFT",
            lambda _: Usage(cost=self._options.price),
            numeric=True,
        )
        requests = [{"source": view.side.upper(), "content": [{"text": {"text": view.text}}]} for view in views]
        return as_scores(self._calls.remote(endpoint, requests, self._send, prepare=lambda: self.client))

    @cached_property
    def client(self) -> Any:
        import boto3
        import botocore.session
        from botocore.config import Config

        session = botocore.session.get_session()
        # Without credentials, botocore would go on to ask the cloud's metadata address, which no config named.
        session.get_component("credential_provider").remove("iam-role")
        if session.get_credentials() is None:
            raise WardenError(
                "judge=bedrock found no AWS credentials. Set AWS_PROFILE, or AWS_ACCESS_KEY_ID and its secret."
            )
        config = Config(
            retries={"total_max_attempts": 1}, read_timeout=self._calls.retry.timeout, max_pool_connections=64
        )
        return boto3.Session(botocore_session=session).client("bedrock-runtime", self._options.region, config=config)

    async def _send(self, request: Request) -> Reply:
        from botocore.exceptions import BotoCoreError, ClientError

        named = {"guardrailIdentifier": self._options.guardrail, "guardrailVersion": self._options.version}
        try:
            # Only the full scope reports the filters that found nothing.
            response = await asyncio.to_thread(self.client.apply_guardrail, outputScope="FULL", **named, **request)
        except ClientError as error:
            raise CallFailed(str(error), error.response["ResponseMetadata"].get("HTTPStatusCode")) from None
        except BotoCoreError as error:
            raise CallFailed(str(error)) from None
        reply = highest_reply(Reading(levels=_LEVELS), _CONFIDENCE, response)
        return replace(reply, usage=Usage(cost=self._options.price))
