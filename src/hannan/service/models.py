"""The requests and replies. Their docstrings and descriptions are the OpenAPI document's."""

import math
from datetime import datetime
from typing import Annotated, Any, Literal, cast

from pydantic import BaseModel, ConfigDict, Field

MAX_BATCH = 10_000
MAX_PAGE = 10_000

_TICKET_LIFE = "The seconds for which a ticket is pending; null for ever."
_VALUE = {
    "anyOf": [
        {"type": ["number", "string", "boolean", "null"]},
        {"type": "array", "items": {"type": "string"}, "description": "Tags."},
        {"type": "array", "items": {"type": "number"}, "description": "A vector."},
    ]
}
Features = Annotated[
    dict[str, Any],
    Field(
        description="Numbers, texts, booleans, lists of tags and vectors, by name.",
        json_schema_extra={"additionalProperties": cast(Any, _VALUE)},
    ),
]
Outcome = Literal["counted", "repeat"]
Range = Annotated[list[float], Field(min_length=2, max_length=2)]


def _example(**body: Any) -> ConfigDict:
    """What the explorer offers to send."""
    return ConfigDict(json_schema_extra={"examples": [body]})


class _Request(BaseModel):
    # A misspelt field must not pass for an absent one, nor the text "1" for a number.
    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)


class _Choice(_Request):
    available: list[str] | None = Field(default=None, description="The arms to choose among.")


class DecisionRequest(_Choice):
    """What one decision depends on."""

    model_config = _example(key="ada", context={"country": "DE", "likes": ["outdoor", "sale"]})
    context: Features | None = None
    key: str | None = Field(default=None, description="The same key gets the same ticket again.")


class BatchRequest(_Choice):
    """Several decisions, made together or not at all."""

    model_config = _example(count=3)
    count: int = Field(ge=0, le=MAX_BATCH)
    contexts: list[Features | None] | None = Field(
        default=None, max_length=MAX_BATCH, description="One for each decision."
    )
    keys: list[str | None] | None = Field(
        default=None, max_length=MAX_BATCH, description="One for each decision."
    )


class SlateRequest(_Choice):
    """A choice of several distinct arms."""

    model_config = _example(size=2)
    size: int = Field(ge=1, le=MAX_BATCH)
    context: Features | None = None


class Reward(_Request):
    """How a decision turned out."""

    reward: float


class TicketReward(Reward):
    """How one of several decisions turned out."""

    id: int = Field(ge=1)


class Rewards(_Request):
    """Several rewards, counted together or not at all."""

    rewards: list[TicketReward] = Field(max_length=MAX_BATCH)


class Event(_Request):
    """An amount that adds to the reward of a ticket, which its `id` or its `key` names."""

    model_config = _example(key="ada", amount=80, event="order-1")
    id: int | None = Field(default=None, ge=1)
    key: str | None = None
    amount: float = Field(description="Negative for a refund.")
    event: str | None = Field(default=None, description="Its name, by which it counts only once.")


class Change(_Request):
    """Settings to set. Null stands for the default, except in `expire_after`."""

    model_config = _example(uniform_share=0.5)
    method: str | None = None
    feedback_range: Range | None = None
    discount: float | None = None
    uniform_share: float | None = None
    expire_after: float | None = Field(default=None, description=_TICKET_LIFE)
    expired_reward: float | None = None

    def keywords(self) -> dict[str, Any]:
        """The fields that were sent, as `Decider` takes them."""
        given = self.model_dump(exclude_unset=True)
        return given | ({"expire_after": math.inf} if given.get("expire_after", 0) is None else {})


class NewDecider(Change):
    """The arms, as names or as names with their features, and any settings."""

    model_config = _example(arms=["old", "new"])
    arms: list[str] | dict[str, Features | None]
    seed: int | None = None


class NewArm(_Request):
    """Features replace any that the arm has."""

    model_config = _example(features={"kind": "shoes", "price": 35})
    features: Features | None = None


class Pruning(_Request):
    """Which decisions to delete from the log. What was learnt from them stays."""

    model_config = _example(older_than=30 * 86_400)
    older_than: float | None = Field(default=None, description="Their least age in seconds.")
    keep: int | None = Field(default=None, description="How many of the latest to spare.")
    keys: bool = Field(default=False, description="Whether to forget their keys too.")


class Ticket(BaseModel):
    """One decision. Report its reward under its id."""

    id: int
    arm: str
    probability: float = Field(description="The probability with which the arm was chosen.")


class Tickets(BaseModel):
    """The decisions of a batch or a slate, in order."""

    tickets: list[Ticket]


class Resolution(BaseModel):
    """Whether the reward was counted now, or had been already."""

    outcome: Outcome


class Resolutions(BaseModel):
    """An outcome for each reward, in order."""

    outcomes: list[Outcome]


class Arms(BaseModel):
    """The names of the arms, oldest first."""

    arms: list[str]
    features: dict[str, Features] = Field(description="Those of the arms that have any.")


class ArmAdded(BaseModel):
    """False if the arm was there already."""

    added: bool


class ArmRemoved(BaseModel):
    """False if the arm was gone already."""

    removed: bool


class Deleted(BaseModel):
    """How many deciders, or rows of the log, were deleted."""

    deleted: int


class Forgotten(BaseModel):
    """How many decisions lost their key and their context."""

    forgotten: int


class Settings(BaseModel):
    """The settings that are in force."""

    method: str
    feedback_range: Range | None
    discount: float
    uniform_share: float
    expire_after: float | None = Field(description=_TICKET_LIFE)
    expired_reward: float | None


class ArmStatus(BaseModel):
    """How an arm has done since it was added."""

    arm: str
    probability: float = Field(description="Its probability in the next decision.")
    decisions: int
    pending: int
    resolved: int
    expired: int
    mean_reward: float | None
    recent_reward: float | None
    silence: str = Field(description="How a ticket that gets no reward is read.")
    context: str | None = Field(default=None, description="Which features matter to it, in words.")
    note: str | None = Field(default=None, description="Its trouble, for as long as that lasts.")


class Status(BaseModel):
    """A decider's settings, and how each of its arms is doing."""

    name: str
    settings: Settings
    arms: list[ArmStatus]


class Winner(BaseModel):
    """Whether one arm is better than all the others."""

    arm: str | None = Field(description="The winner; null while there is none.")
    leader: str | None = Field(description="The arm that is nearest to winning.")
    decisions: int = Field(description="How many decisions the test has read.")
    text: str = Field(description="Why, in words.")


class Difference(BaseModel):
    """An arm's mean reward less the control's, with an interval that holds at every look."""

    arm: str
    difference: float | None
    low: float | None
    high: float | None
    relative: float | None = Field(description="The difference as a share of the control's mean.")
    relative_low: float | None
    relative_high: float | None


class Comparison(BaseModel):
    """Each other arm beside the control."""

    control: str | None = Field(description="Null if there are no arms.")
    arms: list[Difference]


class LoggedDecision(Ticket):
    """A row of the log."""

    time: datetime
    reward: float | None
    status: Literal["pending", "resolved", "expired"]
    available: list[str]
    context: Features | None = None
    key: str | None = None
    slate: int | None = Field(default=None, description="The id of the first ticket of its slate.")


class LogPage(BaseModel):
    """Decisions in the order of their ids. An empty page is the end, for now."""

    decisions: list[LoggedDecision]
    next_after: int = Field(description="The value of `after` that gives the next page.")


class Names(BaseModel):
    """The names of the deciders that are served."""

    deciders: list[str]


class Health(BaseModel):
    """Every decider can be written."""

    status: Literal["ok"]
