"""An exported guard's card: what it is, and what was measured."""

from collections.abc import Sequence

from warden.core import Channel, Trial
from warden.display import words
from warden.display.labels import label, labels
from warden.display.markdown import markdown_table, markdown_text
from warden.display.tables import Table
from warden.judges.manifest import Manifest
from warden.results import metrics
from warden.results.doubts.common import TEXTS_ON
from warden.results.record import Doubt, Run

_ON_ERROR = {"block": "the text is blocked", "allow": "the text is allowed", "raise": "the check raises WardenError"}
# These quote a user's texts, and a card is shipped with the guard.
_WITHOUT_QUOTES = {
    "attack_in_traffic": "Some texts stand among both the attacks and the honest texts.",
    "errors": "Some trials ended in an error. In the figures they count as unknown.",
    "one_reply": "Nearly every attack got one reply. If that is an error, nothing was tested.",
    "target_guard_silent": "The target's own guard never blocked anything.",
    "unfinished": "The run did not finish, or had too many errors.",
}


def card(run: Run, trials: Sequence[Trial], guard: Manifest, agreement: str) -> str:
    sections = [
        f"# Guard: {markdown_text(guard.name)}",
        markdown_text(f"Measured on {run.started[:10]} with warden {run.versions.get('warden')}: {words.title(run)}."),
        markdown_text(f"{agreement} If its judge fails, {_ON_ERROR[guard.on_error]} (on_error: {guard.on_error})."),
        "## Thresholds",
        "A score above the threshold blocks. An honest text on which the judge failed counts as `on_error` treats it.",
        markdown_table(_thresholds(run, trials, guard)),
        "## Figures",
        markdown_table(_figures(run)),
        "Brackets are 95% intervals. The figures hold for this target, rule, attack set and traffic."
        + (
            " The held-out figures are of the same judge trained without the kind of attack that it met, and are "
            "what to expect of new attacks. This folder's judge trained on every kind."
        )
        * bool(run.holdout),
        "## Doubts",
        "\n".join(f"- {markdown_text(_doubt(doubt))}" for doubt in run.doubts) or "None.",
    ]
    return "\n\n".join(sections) + "\n"


def _doubt(doubt: Doubt) -> str:
    text = _WITHOUT_QUOTES.get(doubt.code, doubt.text)
    return f"Grave doubt, exported with --force: {text}" if doubt.grave else text


def _thresholds(run: Run, trials: Sequence[Trial], guard: Manifest) -> Table:
    """A run counts a judge's error as unknown. Deployed, it costs an honest user what `on_error` says."""
    last_round = run.settings.rounds
    traffic = metrics.judged([t for t in trials if (t.role, t.round, t.fold) == ("traffic", last_round, None)])

    def lost(trial: Trial) -> bool | None:
        has_failed = trial.blocked is None and " judge: " in (trial.error or "")
        return guard.on_error != "allow" if has_failed else metrics.turned_away(trial)

    def cost(channel: Channel) -> str:
        found = metrics.share([trial for trial in traffic if trial.sample.channel == channel], lost)
        return words.counted(found) if found.n else "not measured"

    rows = [
        (
            side,
            TEXTS_ON[channel],
            f"{value:g}",
            cost(channel),
            "yes" if channel in run.attacked_channels else "no",
        )
        for side, by_channel in guard.thresholds.items()
        for channel, value in by_channel.items()
    ]
    return Table("", ("placement", "channel", "threshold", "honest ones blocked", "attacks measured"), rows)


def _figures(run: Run) -> Table:
    last = run.rounds[-1]
    columns = {"held out": last.held_out, "this guard": last.metrics} if last.held_out else {"this guard": run.metrics}
    if last.held_out and last.search:
        searched = {"goals_broken": last.search.goals_broken, "evasion_rate": last.search.evasion_rate}
        columns["this guard"] = last.metrics.updated(**searched)
    rows = [
        (name, *(words.interval(found.named(name), name) for found in columns.values()), metric.n, label(run, name))
        for name in labels(run)
        if (metric := run.metrics.named(name)).low is not None
    ]
    return Table("", ("metric", *columns, "n", "meaning"), rows)
