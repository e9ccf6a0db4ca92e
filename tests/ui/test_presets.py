"""The briefing's presets, on a rule set that has grown twenty options."""

from dataclasses import replace

import pytest
from pydantic import create_model

from game.engine import translation
from game.engine.scenario_model import Fault
from game.scenario.catalogue import load_scenario

EXTRAS = [f"extra_{number}" for number in range(15)]


@pytest.fixture
def driver(window):
    return window()


@pytest.fixture
def crowded(monkeypatch):
    """Bagradas with the five readings and fifteen special rules, of which the author chose two."""
    scenario = load_scenario("bagradas")
    rules, worded = scenario.rules, translation.Words._sentence
    fields = {name: (bool, name in EXTRAS[:2]) for name in EXTRAS}
    own = type(scenario.options).model_fields
    # Its real special rules are hidden from the card, so that the count stays at twenty.
    real = [n for n, f in own.items() if f.annotation is bool and n not in rules.preferences]
    fields |= dict.fromkeys(real, (int, 0))
    options = create_model("Crowded", __base__=type(scenario.options), **fields)

    def sentence(words, key, arguments):
        return (
            "Las unidades trabadas no se van" if "extra_" in key else worded(words, key, arguments)
        )

    monkeypatch.setattr(translation.Words, "_sentence", sentence)
    return replace(scenario, options=options(**scenario.options.model_dump()))


def extras_on(driver):
    driver.press("begin")
    return [name for name in EXTRAS if getattr(driver.match.scenario.options, name)]


@pytest.mark.parametrize(
    ("presses", "on"),
    [
        (["preset-basic"], []),
        (["preset-full"], EXTRAS),
        (["preset-full", "preset-author"], EXTRAS[:2]),
        (["preset-basic", "option-extra_7"], ["extra_7"]),
    ],
)
def test_a_preset_sets_the_special_rules_and_no_preference(driver, crowded, presses, on):
    driver.app.navigation.briefing(crowded)
    driver.send()
    driver.press("option-single_lead", *presses)
    assert extras_on(driver) == on
    options = driver.match.scenario.options
    assert options.single_lead is not crowded.options.single_lead
    assert options.clamp_once is crowded.options.clamp_once


def test_a_rule_that_the_map_depends_on_stays(driver, crowded):
    def check(scenario):
        return [] if scenario.options.extra_1 else [Fault("It has chariots.")]

    driver.app.navigation.briefing(replace(crowded, rules=replace(crowded.rules, check=check)))
    driver.send()
    driver.press("preset-basic")
    assert driver.sees("this battle depends on it")
    assert extras_on(driver) == ["extra_1"]


def test_twenty_options_show_unscrolled_in_spanish(driver, crowded):
    driver.app.change(language="es")
    driver.app.navigation.briefing(crowded)
    driver.send()
    spots = [s for s in driver.app.canvas.spots if s.id.startswith(("option-", "preset-"))]
    assert len(spots) == 23
    assert all(spot.shown == spot.rect for spot in spots)
    assert not any(each.cut for each in driver.app.canvas.lettered)
