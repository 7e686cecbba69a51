package io.github.manarete.internal.suite.model;

import io.github.manarete.fact.Mana;
import org.jspecify.annotations.Nullable;

/** One mana ability to activate for a payment, with the mana to choose and a fragment of its text if stated. */
public record StatedManaSource(
        Reference object, @Nullable Mana mana, @Nullable Name ability) {}
