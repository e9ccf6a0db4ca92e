"""A recorded battle being watched. It runs no rule."""

from game.engine.text import Text
from game.saves.autosave import Autosave
from game.saves.saved import Saved
from game.session.playback import Playback, Viewpoint
from game.session.session import Session


class Replay(Session):
    """An unfinished battle keeps its secrets."""

    def __init__(self, saved: Saved) -> None:
        playback = Playback(saved.history)
        self._finished = playback.state.over
        playback.viewpoint = Viewpoint(all_seeing=self._finished)
        playback.seek(0)
        super().__init__(saved, playback)

    @property
    def finished(self) -> bool:
        return self._finished

    def keep(self) -> None:
        autosave = Autosave(self.saved)
        autosave.close()
        if autosave.trouble:
            self.notices.append(Text("ui-not-written", cause=autosave.trouble))
