from dataclasses import dataclass, field


@dataclass(slots=True)
class Guide:
    done: list[str] = field(default_factory=list)
    skipped: bool = False
