package io.github.manarete.internal.drools.rulebase;

import java.net.URL;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The class path as confined DRL is compiled against it. Compiling leaves no trace in the classes for the inspector to
 * find: Drools initializes a class to read a static field, and the Java compiler copies constants. So Drools can load
 * only its own API and the allowed classes, and the Java compiler can read none of the host's.
 */
final class ConfinedView extends ClassLoader {
    private static final Pattern FOR_DROOLS = Pattern.compile("org/(drools/model|kie/api)/.+");
    private static final Pattern IN_SIGNATURES =
            Pattern.compile("(java|org/(drools|kie|jspecify)|io/github/manarete)/.+");
    private static final String CLASS = ".class";

    private final Set<String> hidden = new TreeSet<>();

    ConfinedView(ClassLoader host) {
        super("manarete-confined", host);
    }

    /** The classes that exist, were asked for and were not given. */
    synchronized List<Forbidden> hidden() {
        return hidden.stream().map(type -> new Forbidden(type, "")).toList();
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> found = super.loadClass(name, resolve);
        String type = name.replace('.', '/');
        if (AllowList.type(type) || FOR_DROOLS.matcher(type).matches()) {
            return found;
        }
        hide(type);
        throw new ClassNotFoundException(name);
    }

    @Override
    public @Nullable URL getResource(String name) {
        URL found = super.getResource(name);
        if (found == null
                || !name.endsWith(CLASS)
                || IN_SIGNATURES.matcher(name).matches()) {
            return found;
        }
        hide(name.substring(0, name.length() - CLASS.length()));
        return null;
    }

    private synchronized void hide(String type) {
        hidden.add(type);
    }
}
