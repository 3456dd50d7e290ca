"""Check YAML options against a class's or function's signature, with messages that name the mend."""

import inspect
from collections.abc import Callable, Mapping
from typing import Any, TypeVar, get_type_hints

from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from warden.basics.errors import WardenError, unknown


class Options(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, defer_build=True, allow_inf_nan=False, coerce_numbers_to_str=True
    )


M = TypeVar("M", bound=BaseModel)


def parse(model: type[M], values: object, where: str) -> M:
    try:
        return model.model_validate(values)
    except ValidationError as error:
        problems = []
        for problem in error.errors():
            place = ".".join(str(part) for part in (where, *problem["loc"]) if part != "")
            if problem["type"] == "extra_forbidden" and len(problem["loc"]) == 1:
                problems.append(f"{place}: {unknown('field', str(problem['loc'][0]), model.model_fields)}")
            elif problem["type"] == "extra_forbidden":
                problems.append(f"{place}: unknown field. Check its spelling.")
            elif problem["type"] == "missing" or problem["input"] is None:
                problems.append(f"{place} is required: add {place}=... or set it in YAML.")
            else:
                problems.append(f"{place}: {problem['msg']}.")
        raise WardenError("\n".join(problems)) from None


def keyword_options(function: Callable[..., Any], values: Mapping[str, Any], where: str) -> dict[str, Any]:
    """Validate `values` as the arguments of `function` that follow its first."""
    hints = get_type_hints(function, include_extras=True)
    fields: dict[str, Any] = {
        name: (hints.get(name, Any), ... if parameter.default is parameter.empty else parameter.default)
        for name, parameter in list(inspect.signature(function).parameters.items())[1:]
    }
    if not fields and not values:
        return {}
    return dict(parse(create_model("Options", __base__=Options, **fields), values, where))
