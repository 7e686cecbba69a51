package io.github.manarete.internal.drools.rulebase;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Looks up the classes that DRL can see, remembering misses too. Not safe to share between threads. */
final class Classes {
    private final ClassLoader loader;
    private final Map<String, Optional<Class<?>>> known = new HashMap<>();

    Classes(ClassLoader loader) {
        this.loader = loader;
    }

    /** The thread's class loader, through which a host's rules see its own classes, if it can see ours too. */
    static ClassLoader hostLoader() {
        ClassLoader context = Thread.currentThread().getContextClassLoader();
        boolean seesOurs = context != null
                && new Classes(context).find(Classes.class.getName()).equals(Optional.of(Classes.class));
        return seesOurs ? context : Classes.class.getClassLoader();
    }

    ClassLoader loader() {
        return loader;
    }

    /** The class with a name as source code writes it, where a dot also joins a nested class to its owner. */
    Optional<Class<?>> find(String name) {
        return known.computeIfAbsent(name, this::load);
    }

    private Optional<Class<?>> load(String name) {
        StringBuilder binary = new StringBuilder(name);
        boolean inClass = false;
        for (int at = 0; at < name.length(); at++) {
            inClass |= (at == 0 || name.charAt(at - 1) == '.') && Character.isUpperCase(name.charAt(at));
            if (inClass && name.charAt(at) == '.') {
                binary.setCharAt(at, '$');
            }
        }
        try {
            return Optional.of(Class.forName(binary.toString(), false, loader));
        } catch (ClassNotFoundException | NoClassDefFoundError e) {
            return Optional.empty();
        }
    }
}
