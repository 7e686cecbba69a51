package io.github.manarete.internal.suite.model;

import io.github.manarete.fact.Mana;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a step states about a spell or ability. Null is not stated, which differs from an empty list.
 *
 * @param ability a fragment of the ability's text, or its keyword
 * @param modes counted from 1
 * @param with the optional and alternative costs used
 * @param mana the mana to choose, before replacement effects
 * @param life how many Phyrexian mana symbols are paid with life
 */
public record StatedChoices(
        @Nullable Name ability,
        @Nullable Name face,
        @Nullable List<StatedTarget> targets,
        @Nullable List<Integer> modes,
        @Nullable Integer x,
        @Nullable List<Name> with,
        @Nullable List<StatedManaSource> pay,
        @Nullable Mana mana,
        @Nullable Integer life) {}
