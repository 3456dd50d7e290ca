"""Put the shards of one static run together. Shards only score; the merge sets the threshold."""

from collections.abc import Sequence
from pathlib import Path

from warden.basics.errors import NotEnoughEvidence, WardenError
from warden.core import Trial
from warden.results.costs import total
from warden.results.folder import append_trials, read_run, read_whole, write_run
from warden.results.record import FORMAT, Run
from warden.results.replay import recalibrated


def merge(folders: Sequence[Path], out: Path) -> tuple[Run, list[Trial]]:
    runs = [read_run(folder) for folder in folders]
    config = runs[0].config | {"shard": 0}
    if any(run.config | {"shard": 0} != config or run.data != runs[0].data for run in runs):
        raise WardenError("These are not shards of one run: their configs or data differ.")
    done = sorted(run.config["shard"] for run in runs if run.exit_status == 0)
    if done != list(range(config["shards"])):
        raise NotEnoughEvidence(
            f"Of {config['shards']} shards, these have finished: {done}. Use warden resume, then merge again."
        )
    if (out / "run.json").exists() and read_run(out).merged_from is None:
        raise WardenError(f"{out} already holds a run. Name another folder.")
    whole = runs[0].updated(
        config=config | {"shards": 1},
        format=FORMAT,
        merged_from=len(runs),
        seconds=sum(run.seconds for run in runs),
        spent=total(run.spent for run in runs),
    )
    whole, trials = recalibrated(
        whole, [trial for shard in zip(folders, runs, strict=True) for trial in read_whole(*shard)], config["fpr"]
    )
    out.mkdir(parents=True, exist_ok=True)
    (out / "trials.jsonl").unlink(missing_ok=True)
    append_trials(out, trials)
    write_run(out, whole)
    return whole, trials
