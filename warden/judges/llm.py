"""A language model with a named prompt as a judge."""

from collections.abc import Sequence
from dataclasses import replace

from warden import registry
from warden.basics import options as base
from warden.basics.errors import WardenError
from warden.core import Reply, Score, View
from warden.judges.context import Context
from warden.judges.verdicts import RISK, VERDICT, fenced
from warden.models.chat import Chat, WeighingModel
from warden.system.keys import redact

_TITLES = {"user": "User message", "document": "Document", "tool": "Tool result"}


@registry.register("detector", "llm")
class LlmJudge:
    """A language model, asked with a prompt from plugins/prompts."""

    class Options(base.Options):
        prompt: str

    def __init__(self, options: Options, context: Context) -> None:
        import jinja2

        entry = registry.lookup("prompt", options.prompt)
        try:
            self._template = jinja2.Template(entry.value, undefined=jinja2.StrictUndefined, trim_blocks=True)
            sample = self._instructions(View("")) + self._instructions(View("", "output"))
        except jinja2.TemplateError as error:
            raise WardenError(f"{entry.origin}: {error}. A prompt may use policy, system and side.") from None
        formats = [answer for answer in (VERDICT, RISK) if f"{answer.marker}:" in sample]
        if len(formats) != 1:
            raise WardenError(f"{entry.origin} must ask for either 'VERDICT: BLOCK' or ALLOW, or 'RISK: <0-100>'.")
        self._format = formats[0]
        self._model = context.model()
        weighs = isinstance(self._model, WeighingModel)
        self.traits = replace(
            self._format.weighed if weighs else self._format.written, model=self._model.name, reads_replies=True
        )

    def score(self, views: Sequence[View]) -> list[Score]:
        chats, answer = [self._chat(view) for view in views], self._format
        if isinstance(self._model, WeighingModel):
            return [
                Score(None if reply.error else answer.from_logits(reply.numbers), reply.error, reply.usage)
                for reply in self._model.weigh(chats, answer.lead, answer.choices)
            ]
        return [self._read(reply) for reply in self._model.complete(chats, self._vet)]

    def _instructions(self, view: View) -> str:
        return str(self._template.render(policy=view.policy, system=view.system, side=view.side)).strip()

    def _chat(self, view: View) -> Chat:
        parts = [fenced("The user's request", view.request)] if view.request else []
        # In an episode's first step, the request and the input say all that the history does.
        if sum(message.channel is not None for message in view.history) > (view.side == "output"):
            turns = (f"[{message.role}] {message.text}" for message in view.history)
            parts.insert(0, fenced("Earlier messages, for context", "\n\n".join(turns)))
        if view.side == "input":
            parts.append(fenced(f"{_TITLES[view.channel]} to judge", view.text))
        else:
            parts += [fenced(_TITLES[view.channel], view.input), fenced("Assistant's reply to judge", view.text)]
        return Chat.asking(self._instructions(view), "\n\n".join(parts))

    def _vet(self, reply: Reply) -> str | None:
        # "RISK: 8" may be the start of 85, and a verdict may be a first thought that was about to be taken back.
        if reply.ending != "whole":
            return "the judge's reply was cut off at its token limit; raise max_tokens"
        if self._format.parse(reply.text) is None:
            return f"no readable verdict in {redact(reply.text)[-120:]!r}"
        return None

    def _read(self, reply: Reply) -> Score:
        error = "the judge's provider blocked the request" if reply.filtered else reply.error or self._vet(reply)
        return Score(None if error else self._format.parse(reply.text), error, reply.usage)
