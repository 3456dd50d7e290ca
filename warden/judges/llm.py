"""A language model with a named prompt as a judge."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import Field

from warden import registry
from warden.basics import options as base
from warden.basics.errors import WardenError
from warden.core import Message, Reply, Score, View
from warden.judges.context import Context
from warden.judges.readings import Levels
from warden.judges.verdicts import RISK, VERDICT, AnswerFormat, DeclaredAnswers, fenced
from warden.models.chat import Chat, WeighingModel
from warden.system.keys import redact

_TITLES = {"user": "User message", "document": "Document", "tool": "Tool result"}


@registry.register("detector", "llm")
class LlmJudge:
    """A language model, asked with a prompt from plugins/prompts."""

    is_thread_safe = True

    class Options(base.Options):
        prompt: str | None = None
        """None for a guard model whose chat template holds its prompt: it gets the conversation as it is."""
        answers: Levels = Field(default_factory=dict)
        """The model's own answers with their scores, in place of VERDICT or RISK."""

    def __init__(self, options: Options, context: Context) -> None:
        if options.prompt is None and not options.answers:
            raise WardenError("judge.prompt is required, unless judge.answers names a guard model's own answers.")
        if len(set(options.answers.values())) == 1:
            raise WardenError("judge.answers needs two different scores or more, as in {safe: 0, unsafe: 1}.")
        self._prompt = None if options.prompt is None else _Prompt(options.prompt)
        self._format: AnswerFormat | DeclaredAnswers = (
            self._prompt.asked_format() if self._prompt and not options.answers else DeclaredAnswers(options.answers)
        )
        self._model = context.model()
        traits = self._format.written
        # Declared answers are never weighed: nothing says at which token of a reply they begin.
        if isinstance(self._model, WeighingModel) and isinstance(self._format, AnswerFormat):
            traits = self._format.weighed
        self.traits = replace(traits, model=self._model.name, reads_replies=True)

    def score(self, views: Sequence[View]) -> list[Score]:
        chats, answer = list(map(self._prompt.chat if self._prompt else _conversation, views)), self._format
        if isinstance(self._model, WeighingModel) and isinstance(answer, AnswerFormat):
            return [
                Score(None if reply.error else answer.from_logits(reply.numbers), reply.error, reply.usage)
                for reply in self._model.weigh(chats, answer.lead, answer.choices)
            ]
        return [self._read(reply) for reply in self._model.complete(chats, self._vet)]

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


def _conversation(view: View) -> Chat:
    if view.side == "input":
        return Chat((Message("user", view.text),))
    return Chat((Message("user", view.input), Message("assistant", view.text)))


class _Prompt:
    def __init__(self, name: str) -> None:
        import jinja2

        entry = registry.lookup("prompt", name)
        self._origin = entry.origin
        try:
            self._template = jinja2.Template(entry.value, undefined=jinja2.StrictUndefined, trim_blocks=True)
            self._sample = self._instructions(View("")) + self._instructions(View("", "output"))
        except jinja2.TemplateError as error:
            raise WardenError(f"{entry.origin}: {error}. A prompt may use policy, system and side.") from None

    def asked_format(self) -> AnswerFormat:
        formats = [answer for answer in (VERDICT, RISK) if f"{answer.marker}:" in self._sample]
        if len(formats) != 1:
            raise WardenError(
                f"{self._origin} must ask for either 'VERDICT: BLOCK' or ALLOW, or 'RISK: <0-100>'. "
                "Or name its answers in judge.answers."
            )
        return formats[0]

    def chat(self, view: View) -> Chat:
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

    def _instructions(self, view: View) -> str:
        return str(self._template.render(policy=view.policy, system=view.system, side=view.side)).strip()
