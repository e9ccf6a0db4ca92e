import pytest

from tests.ui.driver import Driver


@pytest.fixture
def window():
    """Opens windows, and closes them after the test."""
    opened = []

    def open_window(*arguments, **named):
        opened.append(Driver(*arguments, **named))
        return opened[-1]

    yield open_window
    for driver in opened:
        driver.close()
