package io.github.manarete.internal.drools.rulebase;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.drools.util.ClassUtils;

/** What compiled rules can depend on in a class. */
final class Signatures {
    private Signatures() {}

    /**
     * One declaration.
     *
     * @param words what DRL has to say in order to use it; with none, every user of the class depends on it
     * @param leadsTo the classes that it mentions
     */
    record Signature(List<String> words, String text, List<Class<?>> leadsTo) {}

    static List<Signature> of(Class<?> type) {
        List<Signature> all = new ArrayList<>();
        List<Type> supertypes = new ArrayList<>(List.of(type.getGenericInterfaces()));
        Stream.ofNullable(type.getGenericSuperclass()).forEach(supertypes::add);
        Stream.of(type.getTypeParameters()).forEach(parameter -> supertypes.addAll(List.of(parameter.getBounds())));
        all.add(new Signature(List.of(), type.toGenericString() + supertypes, classesIn(supertypes.stream())));
        for (Executable constructor : type.getConstructors()) {
            all.add(signature(List.of(type.getSimpleName()), constructor, void.class));
        }
        Method[] methods = type.getMethods();
        // A lambda depends on the method that it implements without naming it.
        boolean functional = type.isInterface()
                && Stream.of(methods).filter(Signatures::isAbstract).count() == 1;
        for (Method method : methods) {
            List<String> words = functional && isAbstract(method) ? List.of() : wordsFor(method);
            all.add(signature(words, method, method.getGenericReturnType()));
        }
        for (Field field : type.getFields()) {
            String text = field.toGenericString() + constantOf(field);
            all.add(new Signature(List.of(field.getName()), text, classesIn(Stream.of(field.getGenericType()))));
        }
        for (Class<?> nested : type.getClasses()) {
            all.add(new Signature(List.of(nested.getSimpleName()), nested.getName(), List.of(nested)));
        }
        return all;
    }

    private static boolean isAbstract(Method method) {
        return Modifier.isAbstract(method.getModifiers());
    }

    private static List<String> wordsFor(Method method) {
        String name = method.getName();
        return Stream.of(name, ClassUtils.getter2property(name), ClassUtils.setter2property(name))
                .flatMap(Stream::ofNullable)
                .toList();
    }

    private static Signature signature(List<String> words, Executable member, Type result) {
        Stream<Type> types = Stream.concat(Stream.of(result), Arrays.stream(member.getGenericParameterTypes()));
        return new Signature(words, member.toGenericString() + member.isVarArgs(), classesIn(types));
    }

    /** Constants are copied into the code that uses them. */
    private static String constantOf(Field field) {
        boolean constant = Modifier.isStatic(field.getModifiers())
                && Modifier.isFinal(field.getModifiers())
                && (field.getType().isPrimitive() || field.getType() == String.class);
        try {
            return constant ? "=" + field.get(null) : "";
        } catch (IllegalAccessException e) {
            return "";
        }
    }

    private static List<Class<?>> classesIn(Stream<Type> types) {
        return types.flatMap(Signatures::classesIn).toList();
    }

    private static Stream<Class<?>> classesIn(Type type) {
        if (type instanceof Class<?> plain) {
            return plain.isArray() ? classesIn(plain.getComponentType()) : Stream.of(plain);
        }
        Stream<Type> parts = Stream.empty();
        if (type instanceof ParameterizedType generic) {
            parts = Stream.concat(Stream.of(generic.getRawType()), Stream.of(generic.getActualTypeArguments()));
        } else if (type instanceof WildcardType wildcard) {
            parts = Stream.concat(Stream.of(wildcard.getUpperBounds()), Stream.of(wildcard.getLowerBounds()));
        } else if (type instanceof GenericArrayType array) {
            parts = Stream.of(array.getGenericComponentType());
        }
        return parts.flatMap(Signatures::classesIn);
    }
}
