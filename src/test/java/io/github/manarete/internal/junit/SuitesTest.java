package io.github.manarete.internal.junit;

import io.github.manarete.junit.Scenarios;

@Scenarios({"seeds", "src/test/suites"})
class SuitesTest {}
