package org.example.cards;

import io.github.manarete.junit.Scenarios;

@Scenarios(value = "src/test/suites", rules = "src/main/drl")
class CardsTest {}
