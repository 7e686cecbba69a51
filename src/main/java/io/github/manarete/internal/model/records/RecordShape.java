package io.github.manarete.internal.model.records;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The components of a record class, and the way to make one. Safe to share between threads. */
public final class RecordShape {
    private static final ClassValue<RecordShape> SHAPES = new ClassValue<>() {
        @Override
        protected RecordShape computeValue(Class<?> type) {
            return new RecordShape(type);
        }
    };

    private final List<Component> components = new ArrayList<>();
    private final List<Field> fields = new ArrayList<>();
    private final Constructor<?> constructor;

    /** One component, as it is declared. */
    public record Component(String name, Type type, boolean nullable) {}

    private RecordShape(Class<?> type) {
        RecordComponent[] declared = type.getRecordComponents();
        for (RecordComponent component : declared) {
            boolean nullable = component.getAnnotatedType().isAnnotationPresent(Nullable.class);
            components.add(new Component(component.getName(), component.getGenericType(), nullable));
            fields.add(fieldOf(component));
        }
        try {
            constructor = type.getDeclaredConstructor(
                    Arrays.stream(declared).map(RecordComponent::getType).toArray(Class<?>[]::new));
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException("every record has a canonical constructor", e);
        }
        constructor.setAccessible(true);
    }

    /** Calling accessors instead would have the JDK generate a class for each. */
    private static Field fieldOf(RecordComponent component) {
        try {
            Field field = component.getDeclaringRecord().getDeclaredField(component.getName());
            field.setAccessible(true);
            return field;
        } catch (NoSuchFieldException e) {
            throw new IllegalStateException("every component has a field", e);
        }
    }

    public static RecordShape of(Class<?> recordClass) {
        return SHAPES.get(recordClass);
    }

    public List<Component> components() {
        return Collections.unmodifiableList(components);
    }

    public @Nullable Object[] values(Object record) {
        @Nullable Object[] values = new Object[fields.size()];
        try {
            for (int place = 0; place < values.length; place++) {
                values[place] = fields.get(place).get(record);
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot read " + record.getClass().getName(), e);
        }
        return values;
    }

    /** @throws IllegalArgumentException if the record's constructor does not take these values */
    public Object make(@Nullable Object[] values) {
        try {
            return constructor.newInstance(values);
        } catch (ReflectiveOperationException e) {
            Throwable cause = e instanceof InvocationTargetException ? e.getCause() : e;
            throw new IllegalArgumentException(
                    "no " + constructor.getDeclaringClass().getSimpleName() + " has these values", cause);
        }
    }
}
