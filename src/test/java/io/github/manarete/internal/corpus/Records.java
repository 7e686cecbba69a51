package io.github.manarete.internal.corpus;

import io.github.manarete.effect.Entering;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Mana;
import io.github.manarete.fact.ManaCost;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.fact.Zone;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compiled abilities as their records, with the noise left out. Unlike a reading, it depends on no wording of ours. */
final class Records {
    private Records() {}

    static String of(AbilityDefinition ability) {
        String where = ability.zones().equals(List.of(Zone.BATTLEFIELD)) || ability.behavior() instanceof Behavior.Spell
                ? ""
                : " in " + (ability.zones().size() > 3 ? "any zone" : value(ability.zones()));
        if (ability.behavior() instanceof Behavior.Static) {
            return ability.keyword() + where;
        }
        return (ability.keyword().isEmpty() ? "" : ability.keyword() + ": ") + value(ability.behavior()) + where;
    }

    private static String value(Object value) {
        if (value instanceof Amount.Fixed fixed) {
            return String.valueOf(fixed.number());
        }
        if (value instanceof AbilityDefinition ability) {
            return "\"" + of(ability) + "\"";
        }
        if (value instanceof Effect.Sequence sequence) {
            return sequence.parts().stream().map(Records::value).collect(Collectors.joining("; ", "{", "}"));
        }
        if (value instanceof Entering.Detail detail) {
            return value(detail.parts());
        }
        if (value instanceof CardDefinition token) {
            Characteristics face = token.faces().get(0);
            return "<" + face.name() + " " + face.power() + "/" + face.toughness() + " " + value(face.colors()) + " "
                    + face.typeLine() + " " + value(face.abilities()) + ">";
        }
        if (value instanceof Collection<?> items) {
            return items.size() == 1
                    ? value(items.iterator().next())
                    : items.stream().map(Records::value).collect(Collectors.joining(", ", "[", "]"));
        }
        if (value instanceof Enum<?> constant) {
            return constant.name().toLowerCase(Locale.ROOT);
        }
        boolean speaksForItself = value instanceof ManaCost
                || value instanceof Mana
                || value instanceof TypeLine
                || value instanceof GameObject;
        return value instanceof Record record && !speaksForItself ? record(record) : String.valueOf(value);
    }

    /** A part that is absent, false or empty is left out, and one that is true goes by its name. */
    private static String record(Record record) {

        List<String> parts = new ArrayList<>();
        for (RecordComponent component : record.getClass().getRecordComponents()) {
            Object part = read(component, record);
            if (Boolean.TRUE.equals(part)) {
                parts.add(component.getName());
            } else if (!silent(part)) {
                parts.add((List.of("otherwise", "fewest", "players", "paid").contains(component.getName())
                                ? component.getName() + " "
                                : "")
                        + value(part));
            }
        }
        String name = record.getClass().getSimpleName();
        return parts.isEmpty() ? name : name + "(" + String.join(", ", parts) + ")";
    }

    private static boolean silent(Object part) {
        return part == null
                || Stream.of(false, "", List.of(), Effect.NOTHING, Condition.ALWAYS, ManaCost.ZERO, Cost.FREE)
                        .anyMatch(part::equals);
    }

    private static Object read(RecordComponent component, Record record) {
        try {
            Method accessor = component.getAccessor();
            accessor.setAccessible(true);
            return accessor.invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot read " + component, e);
        }
    }
}
