package io.github.manarete.internal.model.state;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Zone;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How the vocabulary, which knows no rule base, speaks of a keyword: by an ability that does nothing, and whose text is
 * the keyword's id. A {@link Glossary} puts the definition in its place. A reference may be of the same kind as the
 * ability that it stands for, so that it can be given a condition or a limit like any other.
 */
public final class KeywordReferences {
    /** A keyword with its number, its mana cost or both, in lower case. */
    static final Pattern WITH_VALUES = Pattern.compile("(.+?)(?: (\\d{1,6}))?(?:(?: ?[—-] ?| )((?:\\{[^{}]++})++))?");

    private KeywordReferences() {}

    /** The id of the keyword in such as "Kindle 2" or "ward {1}". */
    public static String withoutValues(String text) {
        Matcher parts = WITH_VALUES.matcher(id(text));
        return parts.matches() ? parts.group(1) : id(text);
    }

    /** Whether it is a reference to a keyword with its number or cost, as {@code keyword("kindle 2")} is. */
    public static boolean hasValues(AbilityDefinition ability) {
        String keyword = ability.keyword();
        char last = keyword.isEmpty() ? ' ' : keyword.charAt(keyword.length() - 1);
        return (last == '}' || Character.isDigit(last)) && is(ability);
    }

    /** In lower case, and without the exclamation mark that some have. */
    public static String id(String name) {
        return name.toLowerCase(Locale.ROOT).replace("!", "").replace('’', '\'');
    }

    public static AbilityDefinition to(String name) {
        return AbilityDefinition.of(id(name), new Behavior.Static()).withKeyword(id(name));
    }

    public static boolean is(AbilityDefinition ability) {
        if (ability.keyword().isEmpty()) {
            return false;
        }
        Behavior behavior = ability.behavior();
        return behavior instanceof Behavior.Static
                || (behavior instanceof Behavior.Continuous continuous
                        && continuous.modifications().isEmpty())
                || (behavior instanceof Behavior.Activated activated
                        && activated.effect().equals(Effect.NOTHING))
                || (behavior instanceof Behavior.Triggered triggered
                        && triggered.events() == null
                        && triggered.effect().equals(Effect.NOTHING));
    }

    /** One of a keyword's abilities, with whatever was done to the reference. */
    static AbilityDefinition adjusted(AbilityDefinition meant, AbilityDefinition reference) {
        return new AbilityDefinition(
                reference.key(),
                meant.text(),
                reference.keyword().equals(reference.text()) ? meant.keyword() : reference.keyword(),
                reference.zones().equals(List.of(Zone.BATTLEFIELD)) ? meant.zones() : reference.zones(),
                adjusted(meant.behavior(), reference.behavior()));
    }

    private static Behavior adjusted(Behavior meant, Behavior reference) {
        if (meant instanceof Behavior.Triggered own && reference instanceof Behavior.Triggered given) {
            return new Behavior.Triggered(
                    own.events(),
                    given.condition().equals(Condition.ALWAYS) ? own.condition() : given.condition(),
                    own.effect(),
                    own.oneOrMore() || given.oneOrMore(),
                    own.onceEachTurn() || given.onceEachTurn());
        }
        if (meant instanceof Behavior.Activated own && reference instanceof Behavior.Activated given) {
            return new Behavior.Activated(
                    own.cost().plus(given.cost()),
                    own.effect(),
                    given.speed(),
                    given.condition().equals(Condition.ALWAYS) ? own.condition() : given.condition(),
                    given.timesEachTurn() == 0 ? own.timesEachTurn() : given.timesEachTurn());
        }
        return meant instanceof Behavior.Continuous own
                        && reference instanceof Behavior.Continuous given
                        && !given.condition().equals(Condition.ALWAYS)
                ? new Behavior.Continuous(own.affected(), own.modifications(), given.condition(), false)
                : meant;
    }
}
