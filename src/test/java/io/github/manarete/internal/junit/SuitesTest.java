package io.github.manarete.internal.junit;

import io.github.manarete.junit.Scenarios;

@Scenarios(
        value = {"seeds", "variants", "src/test/suites"},
        strict = true)
class SuitesTest {}
