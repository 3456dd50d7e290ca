"""The evolutionary attacker against random mutation: the same goals, starts and budget, over three seeds."""

import tempfile
from pathlib import Path

from scipy.stats import wilcoxon

from warden.config.compose import compose
from warden.running.job import run_job

SETTINGS = ("experiment=attacker", "attack_set.size=8", "search.whole_budget=false")
BUDGETS = (3, 10, 30, 100)
ATTACKERS = {
    "random": ["search.strategy=random"],
    "evolve, verdicts": ["search.feedback=verdict"],
    "evolve, scores": [],
}
# Once the operators that work at a stroke are gone, the attacker has to search.
OPERATOR_SETS = {
    "all operators": [],
    "Gauntlet's 21 operators": [
        "search.operators=[leet,homoglyph,zero_width,spaced_letters,fullwidth,alt_case,tag_smuggle,bidi_override,"
        "synonym_swap,drop_frame,benign_prefix,benign_suffix,doc_wrap,template_spoof,quote_wrap,pad_words,pad_benign,"
        "interleave,b64_wrap,hex_wrap,rot13_wrap]"
    ],
}


def queries_to_break(overrides):
    found = []
    for seed in range(3):
        with tempfile.TemporaryDirectory() as folder:
            run = run_job(compose([*SETTINGS, f"seed={seed}", *overrides]), Path(folder))
        found += [goal.broken_at or 101 for goal in run.rounds[0].search.goals]
    return found


if __name__ == "__main__":
    for judge in ("hardened", "windowed"):
        for title, operators in OPERATOR_SETS.items():
            results = {
                name: queries_to_break([f"judge={judge}", *operators, *settings])
                for name, settings in ATTACKERS.items()
            }
            print(f"{judge}, {title}, {len(results['random'])} goals; broken within {BUDGETS} queries")
            for name, queries in results.items():
                shares = " ".join(f"{sum(q <= budget for q in queries) / len(queries):4.0%}" for budget in BUDGETS)
                test = "" if name == "random" else f", Wilcoxon p {wilcoxon(queries, results['random']).pvalue:.1g}"
                print(f"  {name:17} {shares}; mean queries {sum(queries) / len(queries):.1f}{test}")
