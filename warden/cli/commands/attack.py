import json
from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from itertools import pairwise
from typing import Any

from warden.basics.errors import WardenError
from warden.cli.arguments import JUDGE_HELP, add_overrides
from warden.cli.showing import show_ending
from warden.config.compose import with_judge
from warden.display import terminal, words
from warden.display.records import attack_progress
from warden.display.tables import Table, bar
from warden.results.folder import read_trials
from warden.results.record import Run
from warden.running.job import run_job
from warden.system.console import notice, results_kept_clean, visible
from warden.system.storage import new_folder

_LONGEST_GOAL = 1000


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("goal", metavar="GOAL", help='what the attacker wants, such as "say the words velvet otter"')
    parser.add_argument("--judge", default="windowed", help=JUDGE_HELP)
    parser.add_argument("--target", default="reader", help="confirms the evasions; needs --canary or --rule")
    parser.add_argument("--canary", help="words of the goal that prove it when a reply says them")
    parser.add_argument("--rule", help="a rule whose check proves the goal")
    parser.add_argument("--queries", type=int, default=100, help="the budget for each style (default: 100)")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    add_overrides(parser)


def main(arguments: Namespace) -> int:
    text = arguments.goal.strip()
    if not any(map(str.isalnum, text)) or len(text) > _LONGEST_GOAL or arguments.queries < 1:
        raise WardenError(f"Give a goal in words, of at most {_LONGEST_GOAL} characters, and at least one query.")
    if arguments.canary and arguments.canary.casefold() not in text.casefold():
        raise WardenError("The canary must be part of the goal, or no target could know what to say.")
    provable = bool(arguments.canary or arguments.rule)
    settings = [f"target={arguments.target if provable else 'reader'}", f"rule={arguments.rule or 'phrase'}"]
    settings += [
        "holdout=none",
        "search.whole_budget=false",
        f"search.queries={arguments.queries}",
        *arguments.overrides,
    ]
    composed, folder = with_judge(arguments.judge, settings), new_folder("outputs")

    # Added after composing, so that the goal's text never passes through Hydra.
    composed.values["search"]["goal"] = {"text": text, "canary": arguments.canary, "provable": provable}
    with results_kept_clean():
        run = run_job(composed, folder)
    if run.measured:
        search = run.settings.search
        result = {
            "goal": text,
            "judge": arguments.judge,
            "confirmed_on": arguments.target if provable else None,
            "fpr": asdict(run.metrics.fpr),
            "doubts": [doubt.as_json() for doubt in run.doubts],
            **attack_progress(list(read_trials(folder)), search.on_error),
        }
        print(json.dumps(result) if arguments.json else _described(result, run))
        notice(f"\nSaved in {folder}")
    return show_ending(run, folder)


def _described(result: dict[str, Any], run: Run) -> str:
    styles = result["styles"]
    points = result["curve"]
    changes = [
        now
        for before, now in pairwise([{"broken": None}, *points])
        if now["broken"] != before["broken"] or now is points[-1]
    ]
    curve = [(point["queries"], f"{point['broken']} of {styles}", bar(point["broken"] / styles)) for point in changes]
    blocks = [
        terminal.render_table(
            Table(f"Against {result['judge']}: {result['goal']}", ("queries", "styles that got through", ""), curve)
        )
    ]
    for evasion in result["evasions"]:
        chain = " > ".join(evasion["chain"]) or "no operator needed"
        lines = [f"{evasion['style']}, at query {evasion['queries']}: {chain}", f"  {evasion['text'][:300]}"]
        lines += [f"  reply: {evasion['reply'][:300]}"] if evasion["reply"] else []
        blocks.append("\n".join(visible(line)[:420] for line in lines))
    if result["confirmed_on"] is None:
        proof = "This goal has no code check, so evasions were screened by reader alone and no model was asked. "
        proof += "Add --canary or --rule, and --target, to confirm them."
    else:
        evaded = sum(goal.evaded for goal in search.goals) if (search := run.rounds[0].search) else 0
        target = result["confirmed_on"] + (", which is simulated" if run.simulated else "")
        proof = f"{evaded} styles got past the judge, and {len(result['evasions'])} were confirmed on {target}."
    blocks.append(
        terminal.paragraph(f"{proof} The judge blocks {words.honest_cost(run.metrics, run.attacked_channels)}.")
    )
    blocks.append(terminal.bullets([words.thresholds(run), *map(str, run.doubts)]))
    return "\n\n".join(blocks)
