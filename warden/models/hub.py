"""Files from the Hugging Face hub or a local folder."""

import logging
from pathlib import Path

from warden.basics.errors import WardenError
from warden.system.console import notice


def model_file(model: str, name: str, size: str | None = None) -> Path:
    """The file `name` of `model`. A download is announced first if its `size` is given."""
    if Path(model).is_dir():
        if not (Path(model) / name).is_file():
            raise WardenError(f"The model folder {model} has no {name}.")
        return Path(model) / name

    import huggingface_hub

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    try:
        if isinstance(cached := huggingface_hub.try_to_load_from_cache(model, name), str):
            return Path(cached)
        if size is not None:
            notice(f"Downloading {model} ({size}) from huggingface.co. This happens once.")
        return Path(huggingface_hub.hf_hub_download(model, name))
    except Exception as error:
        cause = str(error).strip().partition("\n")[0]
        raise WardenError(
            f"Can't download {name} of {model}: {cause}\n"
            "The first use needs a connection to huggingface.co. Without one, name a local folder as the model, "
            "or try target=reader, which needs no download."
        ) from None
