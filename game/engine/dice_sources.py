"""Where the faces of the dice come from."""

from collections import deque
from collections.abc import Iterable
from hashlib import blake2b
from typing import Protocol

from game.engine.dice import Die


class FaceSource(Protocol):
    def throw(self, die: Die, count: int, key: str) -> tuple[int, ...]:
        """`key` names the turn, purpose and actor, and how often they have been rolled for."""

    def whim(self, key: str) -> int:
        """A number by which a program may vary its play. It follows the seed, but uses no dice."""


class KeyedFaces:
    """Faces hashed from the seed and the key.

    They are the same on every Python, and giving orders in another sequence after an undo does
    not deal any roll a different face.
    """

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def throw(self, die: Die, count: int, key: str) -> tuple[int, ...]:
        sides, faces = len(die.faces), []
        for index in range(count):
            hashed = blake2b(f"{self._seed}|{key}|{index}".encode(), digest_size=8).digest()
            faces.append(die.low + int.from_bytes(hashed) % sides)
        return tuple(faces)

    def whim(self, key: str) -> int:
        return int.from_bytes(blake2b(f"{self._seed}|whim|{key}".encode(), digest_size=2).digest())


class SpreadFaces(KeyedFaces):
    """One of many sets of dice for trying a plan. Each four cover every die's faces evenly.

    A set is the mirror of its neighbour, so that luck cancels out in far fewer trials.
    """

    def __init__(self, seed: int, number: int) -> None:
        super().__init__(seed)
        self._four, self._place = divmod(number, 4)

    def throw(self, die: Die, count: int, key: str) -> tuple[int, ...]:
        sides = len(die.faces)
        first = super().throw(die, count, f"{key}|{self._four}")
        steps = ((face - die.low + self._place // 2 * (sides // 2)) % sides for face in first)
        return tuple(die.high - step if self._place % 2 else die.low + step for step in steps)


class WrongFaces(ValueError):
    """A script of faces ran out, or holds one that the die does not have."""


class ScriptedFaces:
    """Faces from a list, and when that runs out from another source, if there is one."""

    def __init__(self, faces: Iterable[int], then: FaceSource | None = None) -> None:
        self.left = deque(faces)
        self.then = then

    def throw(self, die: Die, count: int, key: str) -> tuple[int, ...]:
        if not self.left and self.then is not None:
            return self.then.throw(die, count, key)
        faces = tuple(self.left.popleft() for _ in range(min(count, len(self.left))))
        if any(face not in die.faces for face in faces):
            raise WrongFaces(f"a die that reads {die.low} to {die.high} cannot show {faces}: {key}")
        if len(faces) == count:
            return faces
        if self.then is None:
            raise WrongFaces(f"the scripted dice ran out at {key}")
        return faces + self.then.throw(die, count - len(faces), key)

    def whim(self, key: str) -> int:
        return 0 if self.then is None else self.then.whim(key)
