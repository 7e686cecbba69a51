package io.github.manarete.internal.scenario.model;

import java.util.List;

/** One item of {@code steps}. Its answers join the queue when it begins. */
public record ScenarioStep(int line, Instruction instruction, List<ScriptedAnswer> answers) {}
