package io.github.manarete.internal.cards.drl;

import io.github.manarete.effect.Abilities;
import io.github.manarete.effect.CardBuilder;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Characteristics;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.reflect.TypeUtils;
import org.jspecify.annotations.Nullable;

/**
 * A public method, constructor or constant that DRL can make a value with.
 *
 * @param parameters for a method that is not static, its receiver comes first
 * @param imported whether DRL knows it by its bare name
 */
record Factory(Member member, Class<?> result, List<Type> parameters, boolean imported) {
    private static final String EFFECT = Abilities.class.getPackageName();
    private static final String FACT = AbilityDefinition.class.getPackageName();
    private static final Pattern IMPORT = Pattern.compile("import static ([\\w.]+)\\.\\*;");

    /** What the prelude imports, and the ways to make whatever that takes. */
    static List<Factory> all() {
        List<Class<?>> imported = importedClasses();
        List<Factory> all = new ArrayList<>();
        Set<Class<?>> seen = new HashSet<>(Set.of(CardBuilder.class, Characteristics.class));
        Deque<Class<?>> waiting = new ArrayDeque<>(imported);
        while (!waiting.isEmpty()) {
            Class<?> type = waiting.remove();
            if (isPublic(type) && seen.add(type)) {
                waiting.addAll(List.of(type.getClasses()));
                for (Factory factory : declaredBy(type, imported.contains(type))) {
                    all.add(factory);
                    factory.parameters.forEach(parameter -> waiting.add(raw(element(parameter))));
                }
            }
        }
        all.sort(Comparator.comparing(factory -> factory.member.toString()));
        return all;
    }

    private static List<Class<?>> importedClasses() {
        try (InputStream in = Factory.class.getResourceAsStream("/META-INF/manarete/rules/prelude.drl")) {
            List<Class<?>> classes = new ArrayList<>();
            for (String name : IMPORT.matcher(
                            new String(Objects.requireNonNull(in).readAllBytes(), StandardCharsets.UTF_8))
                    .results()
                    .map(found -> found.group(1))
                    .toList()) {
                classes.add(Class.forName(name));
            }
            return classes;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("the prelude imports a class that does not exist", e);
        }
    }

    static boolean isPublic(Class<?> type) {
        return Modifier.isPublic(type.getModifiers())
                && (type.getPackageName().equals(EFFECT)
                        || type.getPackageName().startsWith(FACT));
    }

    private static List<Factory> declaredBy(Class<?> type, boolean imported) {
        List<Factory> factories = new ArrayList<>();
        for (Method method : type.getDeclaredMethods()) {
            List<Type> parameters = new ArrayList<>(List.of(method.getGenericParameterTypes()));
            if (isStatic(method)) {
                Class<?> result = method.getReturnType().isArray() ? List.class : method.getReturnType();
                factories.add(new Factory(method, result, parameters, imported));
            } else if (type.isRecord() && method.getReturnType() == type && type != AbilityDefinition.class) {
                parameters.add(0, type);
                factories.add(new Factory(method, type, parameters, false));
            }
        }
        Stream.of(type.getDeclaredFields())
                .filter(Factory::isStatic)
                .forEach(field -> factories.add(new Factory(field, field.getType(), List.of(), imported)));
        if (type.isRecord() && type != AbilityDefinition.class) {
            Stream.of(type.getConstructors())
                    .forEach(each ->
                            factories.add(new Factory(each, type, List.of(each.getGenericParameterTypes()), false)));
        }
        factories.removeIf(factory -> !Modifier.isPublic(factory.member.getModifiers())
                || factory.result.isEnum()
                || !(isPublic(factory.result) || (imported && factory.result == List.class)));
        return factories;
    }

    private static boolean isStatic(Member member) {
        return Modifier.isStatic(member.getModifiers());
    }

    static Class<?> raw(Type type) {
        return Objects.requireNonNullElse(TypeUtils.getRawType(type, null), Object.class);
    }

    /** What a list or an array holds; any other type itself. */
    static Type element(Type type) {
        if (type instanceof Class<?> plain) {
            return plain.isArray() ? plain.getComponentType() : plain;
        }
        return raw(type) == List.class
                ? TypeUtils.getTypeArguments(type, List.class)
                        .values()
                        .iterator()
                        .next()
                : type;
    }

    /** The type as DRL names it. The prelude's static imports bring in the types nested in their classes. */
    static String nameOf(Class<?> type) {
        Class<?> outer = type.getEnclosingClass();
        if (outer == null) {
            return type.getPackageName().equals(EFFECT) ? type.getName() : type.getSimpleName();
        }
        return (outer.getPackageName().equals(EFFECT) ? "" : nameOf(outer) + ".") + type.getSimpleName();
    }

    boolean hasReceiver() {
        return member instanceof Method && !isStatic(member);
    }

    boolean spreads(int parameter) {
        return member instanceof Executable executable && executable.isVarArgs() && parameter == parameters.size() - 1;
    }

    /** What it makes of these, with lists for arrays; null if it does not take them. */
    @Nullable
    Object make(List<@Nullable Object> arguments) {
        try {
            @Nullable
            Object[] values = arguments.stream().skip(hasReceiver() ? 1 : 0).toArray();
            int last = parameters.size() - 1;
            if (spreads(last) && arguments.get(last) instanceof List<?> items) {
                values[values.length - 1] =
                        items.toArray((Object[]) Array.newInstance(raw(element(parameters.get(last))), 0));
            }
            if (member instanceof Method method) {
                Object made = method.invoke(hasReceiver() ? arguments.get(0) : null, values);
                return made instanceof Object[] array ? List.of(array) : made;
            }
            return member instanceof Constructor<?> constructor
                    ? constructor.newInstance(values)
                    : ((Field) member).get(null);
        } catch (ReflectiveOperationException | RuntimeException e) {
            return null;
        }
    }

    /** The call. One that is not of the vocabulary proper weighs more, so that it is a last resort. */
    Code code(List<Code> arguments) {
        String owner = nameOf(member.getDeclaringClass());
        if (member instanceof Constructor) {
            return Code.call("new " + owner, arguments).heavier(4);
        }
        if (hasReceiver()) {
            return arguments.get(0).then(member.getName(), arguments.subList(1, arguments.size()));
        }
        String name = imported ? member.getName() : owner + "." + member.getName();
        if (member instanceof Method method && method.getReturnType().isArray()) {
            return Code.call("List.of", Code.call(name, arguments));
        }
        return member instanceof Field
                ? Code.word(name)
                : Code.call(name, arguments).heavier(imported ? 0 : 1);
    }
}
