package io.github.manarete.internal.suite.model;

import java.util.List;

/** One item of {@code steps}. Its answers join the queue when it begins. */
public record ScenarioStep(int line, StepInstruction instruction, List<ScriptedAnswer> answers) {}
