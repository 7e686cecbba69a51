package io.github.manarete.internal.model.check;

import io.github.manarete.fact.Context;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Mana;
import io.github.manarete.fact.ManaCost;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.internal.model.records.RecordShape;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How the components of one of the engine's record classes are marked. */
record Components(RecordShape shape, List<Component> all) {
    private static final String ENGINE = "io.github.manarete.";
    private static final List<String> OWN = List.of(ENGINE + "internal.", ENGINE + "effect.", ENGINE + "fact.");

    private static final ClassValue<Components> BY_CLASS = new ClassValue<>() {
        @Override
        protected Components computeValue(Class<?> type) {
            return new Components(
                    RecordShape.of(type),
                    Stream.of(type.getRecordComponents())
                            .map(component -> {
                                Expects expects = component.getAnnotation(Expects.class);
                                return new Component(
                                        expects == null ? null : expects.value(),
                                        component.isAnnotationPresent(VariableName.class));
                            })
                            .toList());
        }
    };

    private static final ClassValue<Boolean> FOREIGN = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return OWN.stream().noneMatch(type.getName()::startsWith);
        }
    };

    record Component(Expects.@Nullable Sort expected, boolean variable) {}

    static Components of(Record record) {
        return BY_CLASS.get(record.getClass());
    }

    /** Whether it is a user's own class or lambda, of which nothing is known. */
    static boolean opaque(Object value) {
        if (!(value instanceof Record || value instanceof Enum<?>)) {
            return true;
        }
        return FOREIGN.get(value.getClass());
    }

    /** Whether no effect that is yet to be carried out can be inside it. */
    static boolean plain(Object value) {
        return value instanceof String
                || value instanceof Number
                || value instanceof Boolean
                || value instanceof ManaCost
                || value instanceof Mana
                || value instanceof TypeLine
                || value instanceof Entity
                || value instanceof Context
                || value instanceof Event;
    }
}
