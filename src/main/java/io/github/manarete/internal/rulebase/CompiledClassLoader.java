package io.github.manarete.internal.rulebase;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Defines the classes that were compiled at run time. One KieBase holds it, and they go when that does. */
final class CompiledClassLoader extends ClassLoader {
    private final Map<String, byte[]> classes = new HashMap<>();

    CompiledClassLoader(List<Compiled> all, ClassLoader parent) {
        super("manarete-rules", parent);
        all.forEach(compiled -> classes.putAll(compiled.classes()));
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }
}
