"""What a run has found. It is kept beside the report, for a later run to compare itself with."""

from typing import Annotated, Literal

from pydantic import BaseModel, StringConstraints

Outcome = Literal["passed", "failed", "skipped"]
PhotoFile = Annotated[str, StringConstraints(pattern=r"^\w[\w.-]*\.png$")]


class Photo(BaseModel):
    file: PhotoFile
    """STEP-LABEL.png, which no other step's coming or going changes."""
    scene: str


class Result(BaseModel):
    tour: str
    step: str
    seconds: float = 0
    photos: list[Photo] = []
    faults: list[str] = []
    evidence: list[PhotoFile] = []
    """Pictures of the faults."""
    skipped: bool = False

    @property
    def outcome(self) -> Outcome:
        return "skipped" if self.skipped else "failed" if self.faults else "passed"


class Run(BaseModel):
    version: str
    language: str
    size: tuple[int, int]
    seed: int
    seconds: float
    results: list[Result]
    compared: list[PhotoFile] = []
    """The photographs of a baseline that this report has copied."""

    @property
    def failures(self) -> list[Result]:
        return [result for result in self.results if result.faults]

    @property
    def photos(self) -> list[Photo]:
        return [photo for result in self.results for photo in result.photos]

    def count(self, outcome: Outcome) -> int:
        return sum(result.outcome == outcome for result in self.results)

    @property
    def summary(self) -> str:
        outcomes: tuple[Outcome, ...] = ("passed", "failed", "skipped")
        return ", ".join(f"{self.count(outcome)} {outcome}" for outcome in outcomes)
