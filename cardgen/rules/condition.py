"""What a vessel can lose in any game, and what she has lost so far in a campaign."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from cardgen.core.record import Record
from cardgen.language.messages import card_or_game_text, gettext, translated
from cardgen.read.spelling import fold
from cardgen.rules.cost import Cost

WEAPONS = "weapons"  # the key of the track that her weapons make, in every game


class Part(Record):
    """One of a track's named parts, such as a row of masts, or the weapons of one kind at one place."""

    name: str
    size: int
    place: str = ""  # such as "fore port"
    key: str = ""  # what `damage` calls it, which is unique in its track. `DamageTrack.of` fills it in
    # For a sheet to find it by: a weapon's number on the plan, its place from 1 in the card's list, and how it faces.
    number: int = 0
    item: int = 0
    facings: tuple[str, ...] = ()
    # What its key has beside its name.
    is_placed: bool = False
    ordinal: int = 0
    in_print: str = ""  # its name in the project's language, where a formula has worded it

    @property
    def printed_key(self) -> str:
        """With as much of its place and number as its key needs to tell it apart."""
        name = self.in_print or card_or_game_text(self.name)
        if self.is_placed:
            # Translators: A weapon and where it stands, as in "ballista at fore port".
            name = gettext("%(weapon)s at %(place)s", weapon=name, place=" ".join(map(translated, self.place.split())))
        return gettext("%(part)s no. %(number)s", part=name, number=self.ordinal) if self.ordinal else name


class DamageTrack(Record):
    key: str  # what `damage` calls it
    label: str
    size: int  # with all its parts together
    parts: tuple[Part, ...] = ()
    spreads: bool = False  # a bare number is shared evenly among its parts
    state: str = ""  # for one thing that is either whole or lost, the word for lost, such as "fallen"
    in_print: str = ""  # its label in the project's language, where a formula has worded it

    @classmethod
    def of(cls, key: str, label: str, parts: Sequence[Part], *, spreads: bool = False) -> "DamageTrack":
        """A part's key is its name, with its place and then a number where those are needed to tell it apart."""
        names = Counter(fold(part.name) for part in parts)
        keys = [f"{own.name} at {own.place}" if own.place and names[fold(own.name)] > 1 else own.name for own in parts]
        uses, met, keyed = Counter(map(fold, keys)), Counter[str](), []
        for part, own in zip(parts, keys, strict=True):
            met[fold(own)] += 1
            ordinal = met[fold(own)] if uses[fold(own)] > 1 else 0
            numbered = f"{own} no. {ordinal}" if ordinal else own
            keyed.append(replace(part, key=numbered, is_placed=own != part.name, ordinal=ordinal))
        return cls(key, label, sum(part.size for part in parts), tuple(keyed), spreads)


class Loss(Record):
    track: DamageTrack
    lost: int
    by_part: tuple[int, ...] = ()  # one for each of the track's parts

    @property
    def parts(self) -> list[tuple[Part, int]]:
        """Those that have lost any."""
        return [(part, lost) for part, lost in zip(self.track.parts, self.by_part, strict=True) if lost]


class Condition(Record):
    """What a fleet's unit says has happened to her. It is false for a vessel that is as good as new."""

    losses: tuple[Loss, ...] = ()  # in the order of her tracks
    log: tuple[str, ...] = ()
    is_wrecked: bool = False
    taken_by: str = ""  # her captor, where her old fleet still lists her
    unfit: str = ""  # why her losses keep her out of battle, as in "she has no crew left"
    whole_cost: Cost | None = None  # what she costs undamaged, if her game has lowered her cost

    def __bool__(self) -> bool:
        return bool(self.losses or self.log or self.is_gone)

    @property
    def is_gone(self) -> bool:
        return self.is_wrecked or bool(self.taken_by)

    @property
    def is_absent(self) -> bool:
        """Whether she is left out of battles, kits and her fleet's cost."""
        return self.is_gone or bool(self.unfit)

    @property
    def as_written(self) -> dict[str, int | dict[str, int]]:
        """Her losses as a unit's `damage` would give them, with every part named."""
        return {own.track.key: {part.key: lost for part, lost in own.parts} or own.lost for own in self.losses}

    def lost(self, key: str, item: int = 0, *, number: int = 0, facing: str = "") -> int:
        """On one track, or on those of its parts that have this `item`, `number` and facing."""
        if not (loss := next((loss for loss in self.losses if loss.track.key == key), None)):
            return 0
        if not (item or number or facing):
            return loss.lost
        return sum(
            lost
            for part, lost in loss.parts
            if item in (0, part.item) and number in (0, part.number) and facing in ("", *part.facings)
        )
